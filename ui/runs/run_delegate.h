#pragma once

#include "ui/base/theme.h"
#include "ui/runs/run_model.h"

#include <QStyledItemDelegate>

class QAbstractProxyModel;

namespace quantscope {

/// Paints the cells of the runs' table: markers, pills and bars.
class RunDelegate : public QStyledItemDelegate {
public:
    /// The view shows `sorted`, whose source is `model`.
    RunDelegate(const RunModel& model, const QAbstractProxyModel& sorted, QObject* parent);

    /// The part of a cell or of a heading that its text may take.
    static QRectF roomIn(const QRect& cell, int column);
    /// What a column needs for its heading and all its cells.
    int widthOf(RunModel::Column column) const;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    /// The table handles clicks on the ticks, over the whole of their cell.
    bool editorEvent(QEvent*, QAbstractItemModel*, const QStyleOptionViewItem&, const QModelIndex&) override
    {
        return false;
    }

private:
    int widestTextOf(RunModel::Column column, const QFont& font) const;
    static void paintTick(QPainter& painter, const QStyleOptionViewItem& option, const RunRow& row, const Theme& theme);
    static void paintName(QPainter& painter, const QRectF& room, const RunRow& row, const Theme& theme);
    void paintQuality(QPainter& painter, const QRectF& room, const RunRow& row, const QString& text,
                      const Theme& theme) const;
    static void paintEvidence(QPainter& painter, const QRectF& room, const RunRow& row, const Theme& theme);

    const RunModel& m_model;
    const QAbstractProxyModel& m_sorted;
};

} // namespace quantscope
