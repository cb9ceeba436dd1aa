#pragma once

#include "core/layout/module_paths.h"
#include "ui/canvas/node_facts.h"

#include <QAbstractItemModel>

namespace quantscope {

/// The modules of the model, with their nodes as leaves, and below a node its bodies.
class ModuleModel : public QAbstractItemModel {
    Q_OBJECT

public:
    static constexpr int nameColumn = 0;
    static constexpr int badgeColumn = 1;
    static constexpr int firstFigureColumn = 2;
    /// What the columns from `firstFigureColumn` on add up.
    static constexpr std::array figures{Colouring::ErrorShare, Colouring::Macs, Colouring::Parameters, Colouring::Bytes,
                                        Colouring::Time};

    ModuleModel(const Workspace& workspace, QObject* parent);

    std::vector<NodeId> nodesAt(const QModelIndex& index) const { return itemAt(index).nodes; }
    /// Empty for a module, and for a node whose name says it.
    QString operatorAt(const QModelIndex& index) const;
    /// One for each precision among the row's nodes.
    std::vector<NodeBadge> badgesAt(const QModelIndex& index) const;
    /// Nothing while the column's figures are not known.
    std::optional<double> amountAt(const QModelIndex& index) const;
    bool hasFigures(int column) const { return amountsIn(column).has_value(); }
    bool holdsBodies(const QModelIndex& index) const { return itemAt(index).node && hasChildren(index); }
    /// The fewest rows that cover these nodes.
    std::vector<QModelIndex> rowsFor(const std::vector<NodeId>& nodes) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return firstFigureColumn + int{figures.size()}; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// Badges or figures have changed, and the rows have not.
    void figuresChanged();

private:
    /// A module, a node or a body.
    struct Item {
        std::string title{};
        /// A node's name, or the glob of a module.
        std::string fullName{};
        std::vector<NodeId> nodes{};
        NodeId node{};
        std::size_t parent = 0;
        int row = 0;
        std::vector<std::size_t> children{};
    };
    /// The first is the root.
    using Items = std::vector<Item>;
    class TreeBuilder;

    void setItems(Items items);
    void forgetFigures();
    const Item& itemAt(const QModelIndex& index) const { return m_items[index.isValid() ? index.internalId() : 0]; }
    const std::optional<NodeAmounts>& amountsIn(int column) const;
    QString textAt(const QModelIndex& index) const;

    const Workspace& m_workspace;
    JobRunner m_jobs{this};
    Items m_items = Items(1);
    /// By column, and added up only once a column is looked at.
    mutable std::map<int, std::optional<NodeAmounts>> m_amounts;
};

} // namespace quantscope
