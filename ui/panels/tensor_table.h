#pragma once

#include "ui/document/workspace.h"

#include <QAbstractTableModel>
#include <QWidget>

class QLineEdit;
class QSortFilterProxyModel;
class QTableView;

namespace quantscope {

class AwaitedResults;

/// One row for each measured activation and constant. A node's share of the error and its cost stand at its result.
class TensorModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column {
        Position,
        Name,
        Operator,
        Type,
        Local,
        Cumulative,
        Change,
        Sensitivity,
        Clipped,
        Share,
        Macs,
        Parameters,
        Bytes,
        Time,
        ColumnCount
    };
    /// Numbers for sorting, where the display has text.
    static constexpr int sortRole = Qt::UserRole;
    /// A row's name, operator and type, each on a line of its own.
    static constexpr int filterRole = Qt::UserRole + 1;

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
    void announceFigures();
    Cell cellAt(const QModelIndex& index) const;
    Cell nodeCellAt(int row, int column) const;
    QString operatorAt(int row) const;
    bool isConstant(int row) const { return std::cmp_greater_equal(row, m_shown->analysis().tensors.size()); }

    const Workspace& m_workspace;
    std::shared_ptr<const Measurement> m_shown;
    /// The rows' ids are those of this model, which may outlast the document's for a moment.
    std::shared_ptr<const Model> m_model;
    std::vector<const TensorReport*> m_rows;
};

class TensorTable : public QWidget {
    Q_OBJECT

public:
    explicit TensorTable(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void setUpColumns();
    void updateColumns();
    void fitColumns();
    void placeFilter();
    void publishSelection();
    void followSelection(const QObject* origin);

    Workspace& m_workspace;
    TensorModel* m_model;
    QSortFilterProxyModel* m_proxy;
    QTableView* m_view;
    QLineEdit* m_filter;
    AwaitedResults* m_awaited;
    bool m_isFollowing = false;
};

} // namespace quantscope
