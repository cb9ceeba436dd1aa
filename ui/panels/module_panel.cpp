#include "ui/panels/module_panel.h"

#include "core/graph/constants.h"
#include "core/plan/explain.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/canvas/scene_painter.h"

#include <QHeaderView>

#include <algorithm>

namespace quantscope {
namespace {

/// Selecting rows one by one is slow, and nobody scrolls through more.
constexpr std::size_t mostFollowedRows = 500;

} // namespace

ModuleModel::ModuleModel(const Workspace& workspace, QObject* parent)
    : QAbstractItemModel(parent), m_workspace(workspace)
{
    connect(&workspace.document, &Document::aboutToChangeModel, this, [this] { setTree({}); });
    connect(&workspace.document, &Document::opened, this, [this] {
        m_jobs.start([graph = m_workspace.source()](const Progress&) { return buildTree(*graph); },
                     [this](const Tree& tree) { setTree(tree); });
    });
}

ModuleModel::Tree ModuleModel::buildTree(const Graph& graph)
{
    std::vector<NodeId> nodes = graph.main().nodes;
    std::erase_if(nodes, [&](NodeId id) { return isConstantNode(graph, id); });
    std::vector<std::string_view> names(nodes.size());
    std::ranges::transform(nodes, names.begin(), [&](NodeId id) { return std::string_view(graph[id].name); });

    Tree tree{findModules(graph, nodes, names)};
    for (std::size_t index = 0; index < tree.items.size(); ++index) {
        if (!tree.items[index].module)
            continue;
        const Module& module = tree.modules[tree.items[index].module];
        std::map<NodeId, Item> inFileOrder;
        for (const ModuleId child : module.children)
            inFileOrder[tree.modules[child].nodes.front()] = {child};
        for (const NodeId node : module.ownNodes)
            inFileOrder[node] = {.node = node};
        for (auto& [first, item] : inFileOrder) {
            item.parent = index;
            item.row = static_cast<int>(tree.items[index].children.size());
            tree.items[index].children.push_back(tree.items.size());
            tree.items.push_back(item);
        }
    }
    return tree;
}

void ModuleModel::setTree(Tree tree)
{
    beginResetModel();
    m_tree = std::move(tree);
    endResetModel();
}

std::vector<NodeId> ModuleModel::nodesAt(const QModelIndex& index) const
{
    const Item& item = itemAt(index);
    return item.module ? m_tree.modules[item.module].nodes : std::vector{item.node};
}

std::vector<QModelIndex> ModuleModel::rowsFor(const std::vector<NodeId>& nodes) const
{
    const std::set<NodeId> wanted(nodes.begin(), nodes.end());
    const auto isWanted = [&](NodeId id) { return wanted.contains(id); };
    std::vector<QModelIndex> rows;
    std::vector<std::size_t> open = wanted.empty() ? std::vector<std::size_t>() : m_tree.items.front().children;
    for (std::size_t next = 0; next < open.size(); ++next) {
        const Item& item = m_tree.items[open[next]];
        if (item.module ? std::ranges::all_of(m_tree.modules[item.module].nodes, isWanted) : isWanted(item.node))
            rows.push_back(createIndex(item.row, 0, open[next]));
        else
            open.insert(open.end(), item.children.begin(), item.children.end());
    }
    return rows;
}

QModelIndex ModuleModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, itemAt(parent).children[row]) : QModelIndex();
}

QModelIndex ModuleModel::parent(const QModelIndex& child) const
{
    const std::size_t parent = itemAt(child).parent;
    return parent == 0 ? QModelIndex() : createIndex(m_tree.items[parent].row, 0, parent);
}

int ModuleModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(itemAt(parent).children.size());
}

QVariant ModuleModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const Item& item = itemAt(index);
    const std::string name =
        item.module ? m_tree.modules[item.module].prefix + '*' : (*m_workspace.source())[item.node].name;
    if (role == Qt::ToolTipRole)
        return plainToolTip(toQt(name));
    if (index.column() == 1)
        return precisionsAt(index);
    return toQt(item.module ? m_tree.modules[item.module].title
                            : name.substr(m_tree.modules[m_tree.items[item.parent].module].prefix.size()));
}

QString ModuleModel::precisionsAt(const QModelIndex& index) const
{
    const Document& document = m_workspace.document;
    std::set<std::pair<Precision, QString>> badges;
    bool isMarked = false;
    for (const NodeId id : nodesAt(index)) {
        const NodePlan& outcome = outcomeOf(*document.model(), *document.plan(), id);
        const std::string badge = document.badgeFor(outcome);
        if (!hasNothingToQuantize(outcome.reason) && outcome.reason != Reason::ModelObstacle)
            badges.emplace(outcome.precision,
                           badge == nameOf(outcome.precision) ? shortNameOf(outcome.precision) : toQt(badge));
        isMarked = isMarked || outcome.reason == Reason::Marked;
    }
    QStringList names;
    for (const auto& [precision, badge] : badges)
        names << badge;
    return names.join(' ') + (isMarked ? "*" : "");
}

ModulePanel::ModulePanel(Workspace& workspace, QWidget* parent)
    : QTreeView(parent), m_workspace(workspace), m_model(new ModuleModel(workspace, this))
{
    named(this, "moduleTree", tr("Modules"));
    setModel(m_model);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setTextElideMode(Qt::ElideMiddle);
    setSelectionMode(ExtendedSelection);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, fontMetrics().horizontalAdvance("f32 i16*") + 10);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &ModulePanel::publishSelection);
    connect(&workspace.selection, &Selection::changed, this, &ModulePanel::followSelection);
    connect(&workspace.document, &Document::planChanged, viewport(), qOverload<>(&QWidget::update));
}

void ModulePanel::publishSelection()
{
    if (m_isFollowing)
        return;
    std::set<NodeId> nodes;
    for (const QModelIndex& row : selectionModel()->selectedRows())
        std::ranges::copy(m_model->nodesAt(row), std::inserter(nodes, nodes.end()));
    m_workspace.selectNodes({nodes.begin(), nodes.end()}, this);
}

void ModulePanel::followSelection(const QObject* origin)
{
    if (origin == this)
        return;
    std::vector<QModelIndex> rows = m_model->rowsFor(m_workspace.selection.nodes());
    rows.resize(std::min(rows.size(), mostFollowedRows));
    QItemSelection selection;
    for (const QModelIndex& row : rows)
        selection.select(row, row.siblingAtColumn(1));
    m_isFollowing = true;
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    m_isFollowing = false;
    if (!rows.empty())
        scrollTo(rows.front());
}

} // namespace quantscope
