#include "ui/help/help_window.h"

#include "ui/base/icons.h"
#include "ui/base/panel.h"
#include "ui/base/widgets.h"
#include "ui/help/manual.h"
#include "ui/help/manual_view.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QScreen>
#include <QScrollBar>
#include <QShortcut>
#include <QStackedWidget>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace quantscope {
namespace {

constexpr int addressRole = Qt::UserRole;
constexpr int excerptRole = Qt::UserRole + 1;

/// A match's title, with its excerpt below.
class MatchDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {0, scaled(44)}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme theme(option.palette);
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, theme.accentTint);
        const QRect room = option.rect.adjusted(panelPadding, scaled(6), -scaled(6), -scaled(6));
        const auto write = [&](int role, TextRole type, const QColor& colour, Qt::Alignment place) {
            painter->setFont(fontFor(type));
            painter->setPen(colour);
            painter->drawText(
                room, static_cast<int>(place),
                painter->fontMetrics().elidedText(index.data(role).toString(), Qt::ElideRight, room.width()));
        };
        write(Qt::DisplayRole, TextRole::Strong, theme.ink, Qt::AlignTop);
        write(excerptRole, TextRole::Caption, theme.faintInk, Qt::AlignBottom);
        painter->restore();
    }
};

} // namespace

void showHelp(QWidget* parent, const QString& page)
{
    QWidget* owner = parent->window();
    auto* help = owner->findChild<HelpWindow*>(QString(), Qt::FindDirectChildrenOnly);
    if (!help)
        help = new HelpWindow(owner);
    // It has to have its size before it can scroll to a heading.
    help->show();
    if (!page.isEmpty() || help->address().isEmpty())
        help->visit(page);
    help->raise();
    help->activateWindow();
}

HelpWindow::HelpWindow(QWidget* parent)
    : QDialog(parent), m_back(makeIconButton("manualBack", tr("Back"), "arrow-left")),
      m_forward(makeIconButton("manualForward", tr("Forward"), "arrow-right")),
      m_search(named(new QLineEdit, "manualSearch", tr("Search the manual"))), m_side(new QStackedWidget),
      m_contents(named(new QTreeWidget, "manualContents", tr("Contents"))),
      m_matches(named(new QListWidget, "manualMatches", tr("Sections that match"))),
      m_noMatch(new EmptyState("manualNoMatch")), m_view(new ManualView)
{
    setObjectName("manual");
    setWindowTitle(tr("Quantscope Manual"));
    resize(QSize(scaled(1040), scaled(720)).boundedTo(screen()->availableSize() * 0.9));
    listContents();
    m_matches->setItemDelegate(new MatchDelegate(m_matches));
    m_matches->setFrameShape(QFrame::NoFrame);
    m_noMatch->setMessage(tr("No section has all of these words. The manual is in English."));
    m_side->addWidget(m_contents);
    m_side->addWidget(m_matches);
    m_side->addWidget(m_noMatch);
    m_side->setFixedWidth(scaled(270));

    auto* parts = new QHBoxLayout;
    parts->addWidget(m_side);
    parts->addWidget(makeDivider(Qt::Vertical));
    parts->addWidget(m_view, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(makeBar());
    layout->addWidget(makeDivider());
    layout->addLayout(parts, 1);
    m_search->setFocus();

    connect(m_view, &QTextBrowser::anchorClicked, this, &HelpWindow::follow);
    connect(m_contents, &QTreeWidget::currentItemChanged, this,
            [this](const QTreeWidgetItem* item) { visit(item->data(0, addressRole).toString()); });
    connect(m_matches, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item)
            visit(item->data(addressRole).toString());
    });
}

QWidget* HelpWindow::makeBar()
{
    m_search->setPlaceholderText(m_search->accessibleName());
    m_search->addAction(iconNamed("search", &Theme::faintInk), QLineEdit::LeadingPosition);
    m_search->setFixedWidth(scaled(270) - 2 * scaled(8));
    m_back->setShortcut(QKeySequence::Back);
    m_forward->setShortcut(QKeySequence::Forward);
    QPushButton* keys = makeButton("manualKeys", tr("Keys"), "keyboard", ButtonKind::Small);
    QPushButton* selectors = makeButton("manualSelectors", tr("Patterns"), "braces", ButtonKind::Small);

    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(scaled(8), scaled(6), scaled(8), scaled(6));
    row->setSpacing(scaled(8));
    row->addWidget(m_search);
    row->addSpacing(scaled(8));
    row->addWidget(m_back);
    row->addWidget(m_forward);
    row->addStretch();
    row->addWidget(keys);
    row->addWidget(selectors);

    connect(m_back, &QToolButton::clicked, this, [this] { stepThroughVisits(-1); });
    connect(m_forward, &QToolButton::clicked, this, [this] { stepThroughVisits(1); });
    connect(keys, &QPushButton::clicked, this, [this] { visit("window.md#mouse-and-keys"); });
    connect(selectors, &QPushButton::clicked, this, [this] { visit("recipes.md#selectors"); });
    connect(m_search, &QLineEdit::textChanged, this, &HelpWindow::search);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (m_matches->count() > 0)
            m_matches->setCurrentRow((m_matches->currentRow() + 1) % m_matches->count());
    });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    return bar;
}

void HelpWindow::listContents()
{
    m_contents->setHeaderHidden(true);
    m_contents->setFrameShape(QFrame::NoFrame);
    for (const ManualPage& page : manualPages()) {
        QTreeWidgetItem* parent = m_contents->invisibleRootItem();
        for (const ManualSection& section : page.sections) {
            if (section.level > 2 || !page.isForUsers())
                continue;
            auto* item = new QTreeWidgetItem(parent, {section.title});
            item->setData(0, addressRole, section.address);
            if (section.level == 1)
                parent = item;
        }
    }
}

QStringList HelpWindow::searchedWords() const
{
    return m_search->text().split(' ', Qt::SkipEmptyParts);
}

void HelpWindow::search()
{
    const QSignalBlocker blocker(m_matches);
    m_matches->clear();
    for (const auto& [page, section, excerpt] : searchManual(searchedWords())) {
        const QString pageTitle = page->sections.front().title;
        auto* item =
            new QListWidgetItem(section->level == 1 ? pageTitle : pageTitle + " › " + section->title, m_matches);
        item->setData(addressRole, section->address);
        item->setData(excerptRole, excerpt);
    }
    if (searchedWords().isEmpty()) {
        m_side->setCurrentWidget(m_contents);
        m_view->highlight({});
    } else if (m_matches->count() > 0) {
        m_side->setCurrentWidget(m_matches);
    } else {
        m_side->setCurrentWidget(m_noMatch);
    }
}

void HelpWindow::follow(const QUrl& link)
{
    if (!link.isRelative())
        QDesktopServices::openUrl(link);
    else
        visit(link.path().isEmpty() ? address().section('#', 0, 0) + link.toString() : link.toString());
}

void HelpWindow::visit(const QString& address)
{
    const QString known = findManualPage(address.section('#', 0, 0)) ? address : manualPages().front().file;
    if (known != this->address()) {
        if (!m_visits.empty()) {
            m_visits[m_place].scrolled = m_view->verticalScrollBar()->value();
            m_visits.resize(++m_place);
        }
        m_visits.push_back({known});
    }
    showVisit();
}

void HelpWindow::stepThroughVisits(int step)
{
    m_visits[m_place].scrolled = m_view->verticalScrollBar()->value();
    m_place = step < 0 ? m_place - 1 : m_place + 1;
    showVisit();
    m_view->verticalScrollBar()->setValue(m_visits[m_place].scrolled);
}

void HelpWindow::showVisit()
{
    const QString file = address().section('#', 0, 0);
    m_view->showPage(*findManualPage(file));
    m_view->scrollToHeading(address().section('#', 1));
    m_view->highlight(searchedWords());
    m_back->setEnabled(m_place > 0);
    m_forward->setEnabled(m_place + 1 < m_visits.size());

    // A minor heading is not listed, so its page stands for it.
    const QSignalBlocker blocker(m_contents);
    QTreeWidgetItem* listed = nullptr;
    for (QTreeWidgetItemIterator item(m_contents); *item; ++item) {
        if (const QString own = (*item)->data(0, addressRole).toString(); own == file || own == address())
            listed = *item;
    }
    m_contents->setCurrentItem(listed);
    if (listed)
        listed->setExpanded(true);
}

} // namespace quantscope
