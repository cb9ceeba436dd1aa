#include "ui/panels/findings_panel.h"

#include "ui/base/icons.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/panels/awaited_results.h"
#include "ui/panels/cell_delegates.h"

#include <QHBoxLayout>
#include <QHeaderView>

namespace quantscope {

FindingsPanel::FindingsPanel(Workspace& workspace, QWidget* parent)
    : QTreeWidget(parent), m_workspace(workspace),
      m_awaited(new AwaitedResults(workspace, "noFindings", tr("Choose samples to see what causes the error.")))
{
    named(this, "findings", tr("Findings"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setAlternatingRowColors(true);
    setFrameShape(QFrame::NoFrame);
    setItemDelegateForColumn(0, new ParagraphDelegate(this, panelPadding - 4));
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_awaited->setSentenceForResult(tr("The analysis has found nothing that needs your attention."));
    cover(*viewport(), *m_awaited);
    connect(&workspace.results, &Results::changed, this, &FindingsPanel::reload);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item && m_shown)
            m_workspace.selectNamed(m_shown->analysis().verdict.findings[indexOfTopLevelItem(item)].nodes, this);
    });
}

void FindingsPanel::reload()
{
    const Results& results = m_workspace.results;
    if (m_shown != results.current()) {
        m_shown = nullptr;
        clear();
        setColumnWidth(1, 0);
        m_shown = results.current();
        const std::span<const Finding> findings =
            m_shown ? m_shown->analysis().verdict.findings : std::span<const Finding>();
        for (const Finding& finding : findings)
            addFinding(finding);
        m_awaited->setVisible(findings.empty());
        emit openCountChanged(static_cast<int>(std::ranges::count(findings, false, &Finding::isProtected)));
    }
    // A fix holds a whole recipe, and would take back the edits since.
    for (int row = 0; row < topLevelItemCount(); ++row) {
        if (QWidget* buttons = itemWidget(topLevelItem(row), 1))
            buttons->setEnabled(!results.isStale());
    }
}

void FindingsPanel::addFinding(const Finding& finding)
{
    const QString headline = toQt(finding.diagnostic.message);
    auto* row =
        new QTreeWidgetItem(this, {finding.grounds.empty() ? headline : headline + ' ' + toQt(finding.grounds)});
    row->setToolTip(0, plainToolTip(toQt(abridged(finding.nodes, 12))));
    if (!finding.isProtected) {
        row->setIcon(0, iconNamed("exclamation-triangle-fill", &Theme::below));
        row->setData(0, cell::headlineRole, headline.size());
        addButton(*row, finding);
        return;
    }
    // It must not look like praise beside a poor result, so it is muted and has no green tick.
    row->setIcon(0, iconNamed("info-circle", &Theme::faintInk));
    row->setData(0, cell::mutedRole, true);
    auto* note = new TextLabel(tr("Taken care of"), TextRole::Body, &Theme::faintInk);
    note->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    note->setContentsMargins(8, 0, panelPadding, 0);
    setItemWidget(row, 1, note);
    setColumnWidth(1, std::max(columnWidth(1), note->sizeHint().width()));
}

void FindingsPanel::addButton(QTreeWidgetItem& row, const Finding& finding)
{
    const bool callsForTuning =
        (finding.is(codes::lowSnr) || finding.is(codes::errorSource)) && m_workspace.results.comparedFile().empty();
    if (!finding.fix && !callsForTuning)
        return;
    const QString title = finding.fix ? toQt(finding.fix->label) : tr("Tune…");
    QPushButton* button = makeButton("fix-" + toQt(finding.kind),
                                     plainMenuText(fontMetrics().elidedText(title, Qt::ElideMiddle, scaled(400))),
                                     finding.fix ? "magic" : "bullseye", ButtonKind::Small);
    button->setAccessibleName(title);
    button->setToolTip(plainToolTip(title));
    connect(button, &QPushButton::clicked, this, [this, fix = finding.fix] {
        if (fix)
            m_workspace.apply(*fix);
        else
            emit tuningWanted();
    });
    auto* holder = new QWidget;
    auto* layout = new QHBoxLayout(holder);
    layout->setContentsMargins(8, 3, panelPadding, 3);
    layout->addWidget(button, 0, Qt::AlignRight | Qt::AlignVCenter);
    setItemWidget(&row, 1, holder);
    setColumnWidth(1, std::max(columnWidth(1), holder->sizeHint().width()));
}

} // namespace quantscope
