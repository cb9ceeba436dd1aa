#pragma once

#include "core/layout/modules.h"
#include "ui/document/workspace.h"

#include <QTreeView>

namespace quantscope {

/// The modules of the main graph, with their nodes as leaves.
class ModuleModel : public QAbstractItemModel {
    Q_OBJECT

public:
    ModuleModel(const Workspace& workspace, QObject* parent);

    std::vector<NodeId> nodesAt(const QModelIndex& index) const;
    /// The fewest rows that cover these nodes.
    std::vector<QModelIndex> rowsFor(const std::vector<NodeId>& nodes) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return 2; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    /// A module or a node.
    struct Item {
        ModuleId module{};
        NodeId node{};
        std::size_t parent = 0;
        int row = 0;
        std::vector<std::size_t> children{};
    };
    struct Tree {
        ModuleTree modules{};
        /// The first is the root.
        std::vector<Item> items{{rootModule}};
    };

    static Tree buildTree(const Graph& graph);
    void setTree(Tree tree);
    const Item& itemAt(const QModelIndex& index) const
    {
        return m_tree.items[index.isValid() ? index.internalId() : 0];
    }
    QString precisionsAt(const QModelIndex& index) const;

    const Workspace& m_workspace;
    JobRunner m_jobs{this};
    Tree m_tree;
};

class ModulePanel : public QTreeView {
    Q_OBJECT

public:
    explicit ModulePanel(Workspace& workspace, QWidget* parent = nullptr);

private:
    void publishSelection();
    void followSelection(const QObject* origin);

    Workspace& m_workspace;
    ModuleModel* m_model;
    bool m_isFollowing = false;
};

} // namespace quantscope
