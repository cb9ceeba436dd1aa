#include "ui/runs/run_delegate.h"

#include "ui/base/icons.h"
#include "ui/base/painting.h"
#include "ui/base/panel.h"
#include "ui/plots/labels.h"

#include <QAbstractProxyModel>
#include <QApplication>
#include <QPainter>

#include <cmath>

namespace quantscope {
namespace {

constexpr int cellPadding = 5;

/// Numbers stand at the right of their cells, so they need more room to what follows.
int paddingBehind(int column)
{
    return column == RunModel::BitOperations ? 3 * cellPadding : cellPadding;
}

QRectF centredStrip(const QRectF& room, double left, double width, double height)
{
    return {left, std::round(room.center().y() - height / 2), width, height};
}

QColor colourOfNumber(const RunRow& row, int column, const Theme& theme)
{
    if (column == RunModel::Number)
        return theme.faintInk;
    const bool missesGoal = column == RunModel::OutputSnr && row.missedGoal && row.missedGoal->figure == Figure::SnrDb;
    return missesGoal ? theme.below : theme.ink;
}

} // namespace

RunDelegate::RunDelegate(const RunModel& model, const QAbstractProxyModel& sorted, QObject* parent)
    : QStyledItemDelegate(parent), m_model(model), m_sorted(sorted)
{
}

QRectF RunDelegate::roomIn(const QRect& cell, int column)
{
    return cell.adjusted(cellPadding, 0, -paddingBehind(column), 0);
}

int RunDelegate::widestTextOf(RunModel::Column column, const QFont& font) const
{
    const QFontMetrics metrics(font);
    int widest = 0;
    for (int row = 0; row < m_model.rowCount(); ++row)
        widest = std::max(widest, metrics.horizontalAdvance(m_model.index(row, column).data().toString()) + 2);
    return widest;
}

int RunDelegate::widthOf(RunModel::Column column) const
{
    int width = widestTextOf(column, fontFor(TextRole::Body));
    if (column == RunModel::Tick)
        width = scaled(42);
    else if (column == RunModel::Name)
        width = widestTextOf(column, fontFor(TextRole::Strong)) +
                static_cast<int>(pillSize(RunModel::tr("in use")).width()) + scaled(16);
    else if (column == RunModel::WhatChanged)
        width += scaled(56);
    else if (column == RunModel::Quality)
        width = widestTextOf(column, fontFor(TextRole::Strong)) + scaled(122);
    else if (column == RunModel::Macs)
        width = scaled(72);
    else if (column == RunModel::HowKnown)
        width += scaled(20) + panelPadding;
    else if (column != RunModel::Number)
        width += scaled(8);
    const QString heading = m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
    return std::max(width, QFontMetrics(fontFor(TextRole::Caption)).horizontalAdvance(heading) + 4) + cellPadding +
           paddingBehind(column);
}

QSize RunDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const
{
    return {0, scaled(29)};
}

void RunDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Theme theme(QApplication::palette());
    const RunRow& row = m_model.rowAt(m_sorted.mapToSource(index).row());
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const QRectF room = roomIn(option.rect, index.column());
    const QString text = index.data().toString();
    painter->save();
    const QColor ground = index.row() % 2 == 1 ? theme.stripe : theme.paper;
    painter->fillRect(option.rect, isSelected ? theme.accentTint : ground);
    switch (index.column()) {
    case RunModel::Tick:
        paintTick(*painter, option, row, theme);
        break;
    case RunModel::Name:
        paintName(*painter, room, row, theme);
        break;
    case RunModel::WhatChanged:
        paintPieces(*painter, room,
                    {{row.origin.isEmpty() ? QString() : row.origin + ' ', TextRole::Caption, theme.faintInk},
                     {text, TextRole::Body, row.origin.isEmpty() || text == row.name ? theme.faintInk : theme.ink}});
        break;
    case RunModel::Quality:
        paintQuality(*painter, room, row, text, theme);
        break;
    case RunModel::Macs: {
        const MacShares macs = row.cost.value_or(CostFigures()).macs;
        paintMacBar(*painter, centredStrip(room, room.left(), room.width() - scaled(6), scaled(8)), macs.narrow,
                    macs.wide, macs.floats, theme);
        break;
    }
    case RunModel::HowKnown:
        paintEvidence(*painter, room, row, theme);
        break;
    default:
        painter->setFont(fontFor(TextRole::Body));
        painter->setPen(colourOfNumber(row, index.column(), theme));
        painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter, text);
    }
    painter->restore();
}

void RunDelegate::paintTick(QPainter& painter, const QStyleOptionViewItem& option, const RunRow& row,
                            const Theme& theme)
{
    const QRectF cell = option.rect;
    if (option.state.testFlag(QStyle::State_Selected))
        painter.fillRect(QRectF(cell.left(), cell.top(), 2, cell.height()), theme.accent);
    QStyleOptionViewItem box = option;
    box.rect = centredStrip(cell, cell.left() + panelPadding, scaled(14), scaled(14)).toRect();
    box.state.setFlag(row.marker ? QStyle::State_On : QStyle::State_Off);
    QApplication::style()->drawPrimitive(QStyle::PE_IndicatorItemViewItemCheck, &box, &painter, option.widget);
    if (row.marker)
        paintRunMarker(painter, {box.rect.right() + 1.0 + scaled(14), QRectF(box.rect).center().y()}, *row.marker,
                       theme);
}

void RunDelegate::paintName(QPainter& painter, const QRectF& room, const RunRow& row, const Theme& theme)
{
    const std::vector<TextPiece> name{{row.name, row.marker ? TextRole::Strong : TextRole::Body, theme.ink}};
    const QSizeF pill = row.state.isEmpty() ? QSizeF(0, 0) : pillSize(row.state);
    const double gap = row.state.isEmpty() ? 0 : 6;
    const double width = std::min(sizeOfPieces(name).width(), room.width() - pill.width() - gap);
    painter.setFont(fontFor(name.front().role));
    painter.setPen(theme.ink);
    // An automatic name ends in the precision, and begins like those of its neighbours.
    paintLine(painter, {room.left(), room.top(), std::ceil(width), room.height()}, Qt::AlignLeft, row.name,
              Qt::ElideMiddle);
    if (row.state.isEmpty())
        return;
    const QRectF rect = centredStrip(room, room.left() + width + gap, pill.width(), pill.height());
    QColor border = theme.accent;
    border.setAlphaF(0.35F);
    paintBox(painter, rect, theme.accentTint, border, rect.height() / 2);
    painter.setFont(fontFor(TextRole::Pill));
    painter.setPen(theme.accent);
    painter.drawText(rect, Qt::AlignCenter, row.state);
}

void RunDelegate::paintQuality(QPainter& painter, const QRectF& room, const RunRow& row, const QString& text,
                               const Theme& theme) const
{
    const double textWidth = widestTextOf(RunModel::Quality, fontFor(TextRole::Strong));
    painter.setFont(fontFor(TextRole::Strong));
    painter.setPen(theme.ink);
    painter.drawText(QRectF(room.left(), room.top(), textWidth, room.height()), Qt::AlignRight | Qt::AlignVCenter,
                     text);
    if (!row.quality)
        return;
    const Yardstick& yardstick = m_model.yardstick();
    const QRectF bar = centredStrip(room, room.left() + textWidth + scaled(7), scaled(92), scaled(6));
    // It has to show on the selected row too.
    QColor track = theme.outline;
    track.setAlphaF(0.3F);
    paintGoalBar(painter, bar, yardstick.fillOf(*row.quality), yardstick.fillOfBound(),
                 row.meetsGoals ? theme.good : theme.outline, track, theme);
    if (row.meetsGoals)
        paintIcon(painter, centredStrip(room, bar.right() + scaled(6), scaled(12), scaled(12)), "check-circle-fill",
                  theme.good);
}

void RunDelegate::paintEvidence(QPainter& painter, const QRectF& room, const RunRow& row, const Theme& theme)
{
    const bool hasCaveat = !row.caveat.isEmpty();
    const QColor usual = row.hasRun ? theme.ink : theme.faintInk;
    const QColor colour = hasCaveat ? theme.below : usual;
    const QString icon = row.hasRun ? "cpu" : "calculator";
    paintIcon(painter, centredStrip(room, room.left(), scaled(13), scaled(13)),
              hasCaveat ? "exclamation-triangle-fill" : icon, colour);
    paintPieces(painter, room.adjusted(scaled(18), 0, 0, 0), {{row.evidence, TextRole::Body, colour}});
}

} // namespace quantscope
