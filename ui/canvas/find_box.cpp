#include "ui/canvas/find_box.h"

#include "ui/base/fonts.h"
#include "ui/base/icons.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QToolButton>

namespace quantscope {
namespace {

/// While it is empty, it shows its key at the right, if there is room.
class FindField : public QLineEdit {
protected:
    void paintEvent(QPaintEvent* event) override
    {
        QLineEdit::paintEvent(event);
        const QString key = QKeySequence(QKeySequence::Find).toString(QKeySequence::NativeText);
        if (!text().isEmpty() || fontMetrics().horizontalAdvance(placeholderText() + key) + scaled(48) > width())
            return;
        QPainter painter(this);
        painter.setFont(fontFor(TextRole::Caption));
        painter.setPen(Theme(palette()).faintInk);
        painter.drawText(rect().adjusted(0, 0, -scaled(8), 0), Qt::AlignRight | Qt::AlignVCenter, key);
    }

    void resizeEvent(QResizeEvent* event) override
    {
        QLineEdit::resizeEvent(event);
        const QString full = FindBox::tr("Find a node or pattern");
        setPlaceholderText(fontMetrics().horizontalAdvance(full) + scaled(36) < width() ? full : FindBox::tr("Find"));
    }
};

} // namespace

FindBox::FindBox(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_field(named(new FindField, "findField", tr("Find nodes"))),
      m_count(makePlainLabel("findCount")), m_selectAll(named(new QToolButton, "selectFound", tr("Select all results")))
{
    m_field->addAction(iconNamed("search", &Theme::faintInk), QLineEdit::LeadingPosition);
    m_field->setToolTip(tr("Words, a glob such as /warp/*, re:EXPRESSION or op:Conv"));
    m_field->setClearButtonEnabled(true);
    m_field->setMinimumWidth(scaled(70));
    m_count->setWordWrap(false);
    m_count->setMinimumWidth(0);
    m_selectAll->setText(tr("All"));
    m_selectAll->setToolTip(tr("Select all results (Ctrl+Enter)"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(m_field, 1);
    layout->addWidget(m_count);
    layout->addWidget(m_selectAll);
    showCount();

    connect(m_field, &QLineEdit::textChanged, this, &FindBox::startSearch);
    connect(m_selectAll, &QToolButton::clicked, this, &FindBox::selectAll);
    connect(&workspace.document, &Document::aboutToOpen, this, [this] {
        m_field->clear();
        m_jobs.cancel();
        showResult({});
    });
}

QSize FindBox::sizeHint() const
{
    return {scaled(m_field->text().isEmpty() ? 240 : 320), m_field->sizeHint().height()};
}

void FindBox::activate()
{
    m_field->setFocus();
    m_field->selectAll();
}

void FindBox::startSearch()
{
    m_isSearching = m_workspace.source() != nullptr;
    m_whenFound = {};
    if (m_isSearching)
        m_jobs.start([graph = m_workspace.source(),
                      query = m_field->text().toStdString()](const Progress&) { return search(*graph, query); },
                     [this](const SearchResult& result) { showResult(result); });
}

void FindBox::showResult(SearchResult result)
{
    m_result = std::move(result);
    m_isSearching = false;
    m_position.reset();
    showCount();
    emit found(m_result.nodes);
    if (const std::function<void()> waiting = std::exchange(m_whenFound, {}))
        waiting();
}

void FindBox::showCount()
{
    const std::size_t count = m_result.nodes.size();
    m_count->setText(m_position ? tr("%1 of %2").arg(*m_position + 1).arg(count) : tr("%1 found").arg(count));
    m_count->setToolTip(plainToolTip(toQt(m_result.problem)));
    m_count->setVisible(!m_field->text().isEmpty());
    m_selectAll->setVisible(count > 0);
}

void FindBox::step(int direction)
{
    const std::size_t count = m_result.nodes.size();
    if (m_isSearching)
        m_whenFound = [this, direction] { step(direction); };
    if (m_isSearching || count == 0)
        return;
    const std::size_t from = m_position.value_or(direction > 0 ? count - 1 : 0);
    const std::size_t to = (from + count + direction) % count;
    m_position = to;
    showCount();
    m_workspace.selectNodes({m_result.nodes[to]}, this);
}

void FindBox::selectAll()
{
    if (m_isSearching)
        m_whenFound = [this] { selectAll(); };
    if (m_isSearching || m_result.nodes.empty())
        return;
    m_workspace.selectNodes(m_result.nodes, this, m_result.selector);
    emit finished();
}

void FindBox::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && (event->modifiers() & Qt::ControlModifier)) {
        selectAll();
    } else if (isEnter) {
        step(event->modifiers() & Qt::ShiftModifier ? -1 : 1);
    } else if (event->key() == Qt::Key_Escape) {
        m_field->clear();
        emit finished();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace quantscope
