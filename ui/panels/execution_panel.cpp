#include "ui/panels/execution_panel.h"

#include "core/base/text.h"
#include "core/workflow/verdict_text.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/panels/awaited_results.h"
#include "ui/panels/cell_delegates.h"
#include "ui/panels/executed_nodes.h"

#include <QHeaderView>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QTableView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace quantscope {

ExecutionPanel::ExecutionPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_halves(new QSplitter),
      m_summary(named(new QTreeWidget, "execution", tr("Execution"))),
      m_nodes(named(new QTableView, "executedNodes", tr("How each node runs"))),
      m_awaited(new AwaitedResults(workspace, "noExecution",
                                   tr("Choose samples to see which nodes run in integers, and how fast.")))
{
    setUpSummary();
    setUpNodes();
    m_halves->addWidget(m_summary);
    m_halves->addWidget(m_nodes);
    m_halves->setChildrenCollapsible(false);
    m_halves->setSizes({5400, 4600});
    m_halves->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_halves);
    layout->addWidget(m_awaited);
    connect(&workspace.results, &Results::changed, this, &ExecutionPanel::reload);
    connect(&workspace.costs, &Costs::measured, this, &ExecutionPanel::followTimes);
}

void ExecutionPanel::setUpSummary()
{
    m_summary->setColumnCount(2);
    m_summary->setHeaderHidden(true);
    m_summary->setRootIsDecorated(false);
    m_summary->setAlternatingRowColors(true);
    m_summary->setFrameShape(QFrame::NoFrame);
    m_summary->setItemDelegateForColumn(0, new ParagraphDelegate(m_summary, panelPadding - 4));
    m_summary->setItemDelegateForColumn(1, new ParagraphDelegate(m_summary));
    m_summary->header()->resizeSection(0, scaled(112));
    connect(m_summary, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item && item->data(0, Qt::UserRole).isValid())
            m_workspace.selectNodes({NodeId(item->data(0, Qt::UserRole).toULongLong())}, this);
    });
}

void ExecutionPanel::setUpNodes()
{
    auto* model = new ExecutedNodes(m_workspace, this);
    auto* sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(model);
    sorted->setSortRole(ExecutedNodes::sortRole);
    m_nodes->setModel(sorted);
    styleAsList(*m_nodes);
    m_nodes->setSelectionMode(QAbstractItemView::SingleSelection);
    m_nodes->sortByColumn(ExecutedNodes::Macs, Qt::DescendingOrder);
    QHeaderView& header = *m_nodes->horizontalHeader();
    header.setSectionResizeMode(ExecutedNodes::Name, QHeaderView::Stretch);
    header.resizeSection(ExecutedNodes::Kernel, scaled(130));
    for (const int column : {ExecutedNodes::Macs, ExecutedNodes::Time}) {
        m_nodes->setItemDelegateForColumn(column, new BarDelegate(m_nodes));
        header.resizeSection(column, scaled(104));
    }
    followTimes();
    // A model that is reset has no selection, so this comes only from the user.
    connect(m_nodes->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this, model, sorted](const QItemSelection& selected) {
                if (!selected.isEmpty())
                    m_workspace.selectNodes({model->nodeAt(sorted->mapToSource(selected.front().topLeft()).row())},
                                            this);
            });
    connect(&m_workspace.selection, &Selection::changed, this, [this](const QObject* origin) {
        if (origin != this)
            m_nodes->clearSelection();
    });
}

void ExecutionPanel::followTimes()
{
    m_nodes->setColumnHidden(ExecutedNodes::Time, !m_workspace.costs.hasTimes());
}

void ExecutionPanel::addLine(const QString& heading, const QString& text, NodeId node)
{
    auto* line = new QTreeWidgetItem(m_summary, {heading, text});
    line->setData(0, cell::mutedRole, true);
    line->setTextAlignment(0, Qt::AlignTop);
    if (node)
        line->setData(0, Qt::UserRole, static_cast<qulonglong>(node.index()));
}

void ExecutionPanel::reload()
{
    const Results& results = m_workspace.results;
    if (std::exchange(m_shown, results.current()) != results.current()) {
        const QSignalBlocker blocker(m_summary);
        m_summary->clear();
        if (const Verdict* verdict = results.verdict()) {
            const Model& model = *m_workspace.document.model();
            const std::uint64_t floatBytes = model.isQuantized() ? 0 : model.sizeOnDisk();
            for (const auto& [heading, text] : describeExecution(model.source(), *verdict, floatBytes))
                addLine(toQt(heading), toQt(text));
            listSaturation(*verdict);
        }
    }
    for (int row = 0; row < m_summary->topLevelItemCount(); ++row)
        m_summary->topLevelItem(row)->setData(1, cell::mutedRole, results.isStale());
    m_halves->setVisible(m_shown != nullptr);
    m_awaited->setVisible(!m_shown);
}

void ExecutionPanel::listSaturation(const Verdict& verdict)
{
    if (verdict.isPredicted)
        return;
    addLine(tr("Saturation"), verdict.saturation.empty()
                                  ? tr("No layer can saturate.")
                                  : tr("%1 can saturate on x86 CPUs without VNNI.")
                                        .arg(toQt(counted(verdict.saturation.size(), "layer", "layers"))));
    for (const Saturation& layer : verdict.saturation)
        addLine({}, toQt(layer.node + ": " + describe(layer)), m_workspace.source()->findNode(layer.node));
}

} // namespace quantscope
