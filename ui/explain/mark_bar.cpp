#include "ui/explain/mark_bar.h"

#include "core/base/contains.h"
#include "ui/base/painting.h"
#include "ui/base/panel.h"
#include "ui/base/strings.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QMenu>
#include <QPainter>

namespace quantscope {

MarkBar::MarkBar(Inquiry& inquiry, QWidget* parent)
    : QWidget(parent), m_inquiry(inquiry), m_pattern(new TextLabel({}, TextRole::Pattern)),
      m_matches(new TextLabel({}, TextRole::Body, &Theme::faintInk)),
      m_copy(makeButton("copySuspects", tr("Copy the names"), "clipboard")),
      m_mark(makeButton("markSuspects", {}, "stack")), m_marks(new QMenu(this))
{
    m_pattern->setObjectName("suspectPattern");
    m_pattern->setElideMode(Qt::ElideLeft);
    m_pattern->setContentsMargins(8, 0, 8, 0);
    m_pattern->setFixedHeight(scaled(24));
    m_matches->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_mark->setMenu(m_marks);
    QPushButton* show = makeButton("showSuspects", tr("Show in graph"), "diagram-3");

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(panelPadding, 8, panelPadding, 8);
    layout->setSpacing(8);
    layout->addWidget(m_pattern);
    layout->addWidget(m_matches, 1);
    layout->addWidget(show);
    layout->addWidget(m_copy);
    layout->addWidget(m_mark);

    connect(show, &QPushButton::clicked, this, [this] {
        // The canvas can scroll to the selection only once it has its size.
        emit m_inquiry.workspace().actionWanted("page-graph");
        m_inquiry.selectInWorkspace();
    });
    connect(m_copy, &QPushButton::clicked, this, &MarkBar::copyNames);
    connect(m_marks, &QMenu::aboutToShow, this, &MarkBar::offerMarks);
    connect(&inquiry, &Inquiry::choiceChanged, this, &MarkBar::showChoice);
}

void MarkBar::showChoice()
{
    const ShareRow* row = m_inquiry.row();
    if (!row)
        return;
    m_pattern->setText(toQt(formatSelector(m_inquiry.selector())));
    const Message nodes = countOf(row->whole.nodes.size(), "node", "nodes");
    m_matches->setText(row->stack ? tr("matches %1 %2").arg(toQt(nodes), toQt(row->remark))
                                  : tr("matches %1").arg(toQt(nodes)));
    m_mark->setText(row->stack ? tr("Mark in every layer") : tr("Mark"));
    m_mark->setVisible(!m_inquiry.isOfForeignFile());
    m_copy->setVisible(m_inquiry.isOfForeignFile());
    update();
}

void MarkBar::offerMarks()
{
    std::vector<Mark> marks = widerMarksFor(*m_inquiry.workspace().document.plan());
    if (!contains(marks, Mark{Precision::Float32}))
        marks.push_back({Precision::Float32});
    m_marks->clear();
    for (const Mark mark : marks) {
        QAction* action = m_marks->addAction(tr("%1: %2").arg(toQt(mark.name()), toQt(meaningOf(mark))));
        action->setObjectName("markSuspects-" + toQt(mark.name()));
        connect(action, &QAction::triggered, this, [this, mark] {
            if (m_inquiry.row())
                m_inquiry.workspace().mark(Selector(m_inquiry.selector()), mark);
        });
    }
}

void MarkBar::copyNames()
{
    QStringList names;
    for (const NodeId id : m_inquiry.row()->whole.nodes)
        names << toQt((*m_inquiry.workspace().source())[id].name);
    QApplication::clipboard()->setText(names.join('\n'));
}

void MarkBar::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintBox(painter, m_pattern->geometry(), Theme(palette()).well);
}

} // namespace quantscope
