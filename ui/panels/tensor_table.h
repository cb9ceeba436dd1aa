#pragma once

#include "ui/document/workspace.h"

#include <QAbstractTableModel>
#include <QWidget>

class QSortFilterProxyModel;
class QTableView;

namespace quantscope {

/// One row for each measured activation and constant.
class TensorModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Position, Name, Operator, Type, Local, Cumulative, Change, Sensitivity, Clipped, ColumnCount };
    /// Numbers for sorting, where the display has text.
    static constexpr int sortRole = Qt::UserRole;

    TensorModel(const Workspace& workspace, QObject* parent);

    const TensorReport& tensorAt(int row) const { return *m_rows[row]; }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Cell {
        QString text{};
        QVariant key{};
    };

    void reload();
    Cell cellAt(const QModelIndex& index) const;

    const Workspace& m_workspace;
    std::shared_ptr<const Measurement> m_shown;
    std::vector<const TensorReport*> m_rows;
};

class TensorTable : public QWidget {
    Q_OBJECT

public:
    explicit TensorTable(Workspace& workspace, QWidget* parent = nullptr);

private:
    void updateColumns();
    void publishSelection();
    void followSelection(const QObject* origin);

    Workspace& m_workspace;
    TensorModel* m_model;
    QSortFilterProxyModel* m_proxy;
    QTableView* m_view;
    bool m_isFollowing = false;
};

} // namespace quantscope
