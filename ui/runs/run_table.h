#pragma once

#include "ui/runs/run_model.h"

#include <QTreeView>

class QSortFilterProxyModel;

namespace quantscope {

class RunDelegate;

/// The runs with their figures. Space or a click ticks one, and Enter or a double-click restores it.
class RunTable : public QTreeView {
    Q_OBJECT

public:
    explicit RunTable(Runs& runs, QWidget* parent = nullptr);

    void refresh(const Run* leading, const Yardstick& yardstick);

    /// 0 if there is none.
    int selectedRun() const;
    void selectRun(int number);
    /// The ticked runs. While fewer than two are ticked, the selected one counts too.
    std::vector<int> comparedRuns() const;
    void renameSelected();
    bool isRenaming() const { return state() == EditingState; }
    /// In the viewport.
    QRect rectOf(int number, RunModel::Column column) const;

signals:
    /// By the user or by selectRun().
    void runSelected();
    void removalWanted();

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    int runAt(const QModelIndex& index) const;
    void toggleTick(int number);
    void fitColumns();

    Runs& m_runs;
    RunModel* m_model;
    QSortFilterProxyModel* m_sorted;
    RunDelegate* m_delegate;
    bool m_isRefreshing = false;
};

} // namespace quantscope
