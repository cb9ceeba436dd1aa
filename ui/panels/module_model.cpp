#include "ui/panels/module_model.h"

#include "ui/base/strings.h"
#include "ui/canvas/view_choices.h"

#include <algorithm>

namespace quantscope {

class ModuleModel::TreeBuilder {
public:
    explicit TreeBuilder(const Graph& graph) : m_graph(graph), m_paths(modulePathsOf(graph)) {}

    Items run() &&
    {
        addContents(modulesOf(m_graph, m_paths), rootModule, 0);
        return std::move(m_items);
    }

private:
    std::size_t add(Item item, std::size_t parent)
    {
        item.parent = parent;
        item.row = static_cast<int>(m_items[parent].children.size());
        m_items[parent].children.push_back(m_items.size());
        m_items.push_back(std::move(item));
        return m_items.size() - 1;
    }

    void addContents(const ModuleTree& modules, ModuleId id, std::size_t parent)
    {
        const Module& module = modules[id];
        // Without a module, the entry is the node itself.
        std::map<NodeId, ModuleId> inFileOrder;
        for (const ModuleId child : module.children)
            inFileOrder[modules[child].nodes.front()] = child;
        for (const NodeId node : module.ownNodes)
            inFileOrder[node] = {};
        for (const auto& [node, child] : inFileOrder) {
            if (child) {
                const Module& inner = modules[child];
                addContents(modules, child, add({shortTitleOf(inner), inner.prefix + '*', inner.nodes}, parent));
            } else {
                addNode(node, module.prefix, parent);
            }
        }
    }

    void addNode(NodeId id, const std::string& prefix, std::size_t parent)
    {
        const Node& node = m_graph[id];
        const std::string title = m_paths[id] == node.name ? node.name.substr(prefix.size()) : node.name;
        const std::size_t item = add({title, node.name, {id}, id}, parent);
        for (const Attribute& attribute : node.attributes) {
            if (const auto* body = std::get_if<ScopeId>(&attribute.value)) {
                const ModuleTree modules = modulesOf(m_graph, m_paths, *body);
                addContents(modules, rootModule,
                            add({attribute.name, attribute.name, modules[rootModule].nodes}, item));
            }
        }
    }

    const Graph& m_graph;
    ModulePaths m_paths;
    Items m_items = Items(1);
};

ModuleModel::ModuleModel(const Workspace& workspace, QObject* parent)
    : QAbstractItemModel(parent), m_workspace(workspace)
{
    connect(&workspace.document, &Document::aboutToChangeModel, this, [this] {
        m_jobs.cancel();
        setItems(Items(1));
    });
    connect(&workspace.document, &Document::opened, this, [this] {
        m_jobs.start([graph = m_workspace.source()](const Progress&) { return TreeBuilder(*graph).run(); },
                     [this](const Items& items) { setItems(items); });
    });
    connect(&workspace.results, &Results::changed, this, &ModuleModel::forgetFigures);
    connect(&workspace.costs, &Costs::changed, this, &ModuleModel::forgetFigures);
    connect(&workspace.explanations, &Explanations::changed, this, &ModuleModel::forgetFigures);
}

void ModuleModel::setItems(Items items)
{
    beginResetModel();
    m_items = std::move(items);
    m_amounts.clear();
    endResetModel();
}

void ModuleModel::forgetFigures()
{
    m_amounts.clear();
    emit figuresChanged();
}

const std::optional<NodeAmounts>& ModuleModel::amountsIn(int column) const
{
    const auto [entry, isNew] = m_amounts.try_emplace(column);
    if (isNew && m_items.size() > 1)
        entry->second = amountsOf(m_workspace, figures[static_cast<std::size_t>(column - firstFigureColumn)]);
    return entry->second;
}

std::optional<double> ModuleModel::amountAt(const QModelIndex& index) const
{
    const std::optional<NodeAmounts>& amounts = amountsIn(index.column());
    return amounts ? std::optional(amounts->of(itemAt(index).nodes)) : std::nullopt;
}

QString ModuleModel::operatorAt(const QModelIndex& index) const
{
    const Item& item = itemAt(index);
    const std::string op = item.node ? (*m_workspace.source())[item.node].op : std::string();
    return item.title.find(op) == std::string::npos ? toQt(op) : QString();
}

std::vector<NodeBadge> ModuleModel::badgesAt(const QModelIndex& index) const
{
    std::vector<NodeBadge> badges;
    for (const NodeId id : itemAt(index).nodes) {
        const std::optional<NodeBadge> badge = badgeOfNode(m_workspace, id);
        if (!badge)
            continue;
        const auto known = std::ranges::find(badges, badge->precision, &NodeBadge::precision);
        if (known == badges.end()) {
            badges.push_back(*badge);
            continue;
        }
        known->isMarked = known->isMarked || badge->isMarked;
        if (known->detail != badge->detail)
            known->detail.clear();
    }
    std::ranges::sort(badges, std::greater(), &NodeBadge::precision);
    return badges;
}

std::vector<QModelIndex> ModuleModel::rowsFor(const std::vector<NodeId>& nodes) const
{
    const std::set<NodeId> wanted(nodes.begin(), nodes.end());
    const auto isWanted = [&](NodeId id) { return wanted.contains(id); };
    std::vector<QModelIndex> rows;
    if (wanted.empty())
        return rows;
    std::vector<std::size_t> open = m_items.front().children;
    for (std::size_t next = 0; next < open.size(); ++next) {
        const Item& item = m_items[open[next]];
        if (!item.nodes.empty() && std::ranges::all_of(item.nodes, isWanted))
            rows.push_back(createIndex(item.row, 0, open[next]));
        else
            std::ranges::copy(item.children, std::back_inserter(open));
    }
    return rows;
}

QModelIndex ModuleModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent)
               ? createIndex(row, column, itemAt(parent).children[static_cast<std::size_t>(row)])
               : QModelIndex();
}

QModelIndex ModuleModel::parent(const QModelIndex& child) const
{
    const std::size_t parent = itemAt(child).parent;
    return parent == 0 ? QModelIndex() : createIndex(m_items[parent].row, 0, parent);
}

int ModuleModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(itemAt(parent).children.size());
}

QString ModuleModel::textAt(const QModelIndex& index) const
{
    if (index.column() == nameColumn)
        return toQt(itemAt(index).title);
    if (index.column() == badgeColumn) {
        QStringList texts;
        for (const NodeBadge& badge : badgesAt(index))
            texts << badge.text() + (badge.isMarked ? "*" : "");
        return texts.join(' ');
    }
    const double amount = amountAt(index).value_or(0);
    return amount > 0 ? formatAmount(figures[static_cast<std::size_t>(index.column() - firstFigureColumn)], amount)
                      : QString();
}

QVariant ModuleModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole)
        return textAt(index);
    if (role == Qt::AccessibleDescriptionRole && index.column() == nameColumn)
        return operatorAt(index);
    if (role != Qt::ToolTipRole)
        return {};
    // It has the figures of the columns that a narrow panel leaves out.
    QStringList lines{toQt(itemAt(index).fullName) + ' ' + operatorAt(index)};
    for (int column = badgeColumn; column < columnCount(); ++column) {
        if (const QString text = textAt(index.siblingAtColumn(column)); !text.isEmpty())
            lines << headerData(column, Qt::Horizontal, Qt::ToolTipRole).toString() + ": " + text;
    }
    return plainToolTip(lines.join('\n'));
}

QVariant ModuleModel::headerData(int section, Qt::Orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter | (section < firstFigureColumn ? Qt::AlignLeft : Qt::AlignRight));
    if ((role != Qt::DisplayRole && role != Qt::ToolTipRole) || section < 0 || section >= columnCount())
        return {};
    if (section < firstFigureColumn)
        return section == nameColumn ? tr("Modules") : tr("Type");
    const Colouring figure = figures[static_cast<std::size_t>(section - firstFigureColumn)];
    return figure == Colouring::ErrorShare && role == Qt::DisplayRole ? tr("Error") : titleOf(figure);
}

} // namespace quantscope
