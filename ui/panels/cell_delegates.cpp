#include "ui/panels/cell_delegates.h"

#include "ui/base/fonts.h"
#include "ui/base/painting.h"

#include <QApplication>
#include <QHeaderView>
#include <QListView>
#include <QPainter>
#include <QTableView>
#include <QTextLayout>
#include <QTreeView>

namespace quantscope {
namespace {

constexpr int cellMargin = 4;
/// Nobody reads more of one cell, and laying it out would take long.
constexpr qsizetype longestParagraph = 2000;

/// The selection and the focus ring.
void paintCellGround(QPainter& painter, QStyleOptionViewItem option)
{
    option.text.clear();
    QApplication::style()->drawControl(QStyle::CE_ItemViewItem, &option, &painter, option.widget);
}

} // namespace

void styleAsList(QTableView& table)
{
    table.setSortingEnabled(true);
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setTextElideMode(Qt::ElideLeft);
    table.setTabKeyNavigation(false);
    table.setAlternatingRowColors(true);
    table.setWordWrap(false);
    table.setShowGrid(false);
    table.setFrameShape(QFrame::NoFrame);
    table.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table.verticalHeader()->hide();
    table.verticalHeader()->setMinimumSectionSize(scaled(22));
    table.verticalHeader()->setDefaultSectionSize(scaled(22));
    table.horizontalHeader()->setHighlightSections(false);
}

ParagraphDelegate::ParagraphDelegate(QTreeView* view, int inset) : ParagraphDelegate(view, view->header(), inset)
{
    connect(m_header, &QHeaderView::sectionResized, this, [this] { emit sizeHintChanged({}); });
}

ParagraphDelegate::ParagraphDelegate(QTableView* view, int inset)
    : ParagraphDelegate(view, view->horizontalHeader(), inset)
{
    connect(m_header, &QHeaderView::sectionResized, view, &QTableView::resizeRowsToContents);
}

ParagraphDelegate::ParagraphDelegate(QListView* view, int inset) : ParagraphDelegate(view, nullptr, inset)
{
    view->setResizeMode(QListView::Adjust);
    view->setWordWrap(true);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

ParagraphDelegate::ParagraphDelegate(QAbstractItemView* view, QHeaderView* header, int inset)
    : QStyledItemDelegate(view), m_view(view), m_header(header), m_inset(inset)
{
    view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
}

QStyleOptionViewItem ParagraphDelegate::frameOf(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyleOptionViewItem frame = option;
    initStyleOption(&frame, index);
    frame.text.clear();
    frame.showDecorationSelected = true;
    frame.rect.adjust(m_inset, 0, 0, 0);
    return frame;
}

int ParagraphDelegate::widthOfCell(const QModelIndex& index) const
{
    const auto* tree = qobject_cast<QTreeView*>(m_view);
    if (!m_header || (tree && tree->isFirstColumnSpanned(index.row(), index.parent())))
        return m_view->viewport()->width();
    return m_header->sectionSize(index.column());
}

QRect ParagraphDelegate::roomForText(const QStyleOptionViewItem& frame) const
{
    return m_view->style()
        ->subElementRect(QStyle::SE_ItemViewItemText, &frame, m_view)
        .adjusted(cellMargin, 0, -cellMargin, 0);
}

int ParagraphDelegate::layOut(QTextLayout& layout, const QStyleOptionViewItem& frame, const QModelIndex& index,
                              int width)
{
    QString text = index.data().toString().left(longestParagraph);
    const int headline = std::min(index.data(cell::headlineRole).toInt(), static_cast<int>(text.size()));
    if (headline > 0) {
        if (headline < text.size())
            text[headline] = QChar::LineSeparator;
        QTextCharFormat strong;
        strong.setFontWeight(QFont::DemiBold);
        QTextCharFormat muted;
        muted.setForeground(Theme(frame.palette).faintInk);
        layout.setFormats({{0, headline, strong}, {headline, static_cast<int>(text.size()) - headline, muted}});
    }
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setText(text.replace('\n', QChar::LineSeparator));
    layout.setFont(frame.font);
    layout.setTextOption(wrapping);
    const int lineHeight = std::max(scaled(16), frame.fontMetrics.height());
    int height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(std::max(width, scaled(40)));
        line.setPosition({0, height + (lineHeight - line.height()) / 2});
        height += lineHeight;
    }
    layout.endLayout();
    return height;
}

void ParagraphDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QStyleOptionViewItem frame = frameOf(option, index);
    QStyleOptionViewItem whole = frame;
    whole.rect = option.rect;
    m_view->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &whole, painter, m_view);
    paintCellGround(*painter, frame);

    const Theme theme(option.palette);
    const QRect room = roomForText(frame);
    QTextLayout layout;
    const int height = layOut(layout, frame, index, room.width());
    painter->save();
    painter->setClipRect(option.rect, Qt::IntersectClip);
    painter->setPen(index.data(cell::mutedRole).toBool() ? theme.faintInk : theme.ink);
    // Beside a longer text in the same row, a heading stays at the top.
    const bool isAtTop = frame.displayAlignment.testFlag(Qt::AlignTop);
    layout.draw(painter, QPoint(room.x(), room.y() + (isAtTop ? scaled(4) : (room.height() - height) / 2)));
    painter->restore();
}

QSize ParagraphDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyleOptionViewItem sized = option;
    sized.rect = {0, 0, widthOfCell(index), scaled(24)};
    const QStyleOptionViewItem frame = frameOf(sized, index);
    QTextLayout layout;
    const int padding = scaled(index.data(cell::headlineRole).isValid() ? 14 : 8);
    return {sized.rect.width(), layOut(layout, frame, index, roomForText(frame).width()) + padding};
}

bool ParagraphDelegate::editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                                    const QModelIndex& index)
{
    QStyleOptionViewItem inset = option;
    inset.rect.adjust(m_inset, 0, 0, 0);
    return QStyledItemDelegate::editorEvent(event, model, inset, index);
}

void PillDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QVariant precision = index.data(cell::pillRole);
    if (!precision.isValid()) {
        QStyledItemDelegate::paint(painter, option, index);
        return;
    }
    QStyleOptionViewItem filled = option;
    initStyleOption(&filled, index);
    paintCellGround(*painter, filled);
    const Theme theme(option.palette);
    const QRect pill = QStyle::alignedRect(Qt::LeftToRight, filled.displayAlignment, pillSize(filled.text).toSize(),
                                           option.rect.adjusted(cellMargin, 0, -cellMargin, 0));
    paintPill(*painter, pill, filled.text, theme.fillOf(static_cast<Precision>(precision.toInt())), theme);
}

QSize PillDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const
{
    return {qCeil(pillSize(index.data().toString()).width()) + 2 * cellMargin, scaled(24)};
}

void BarDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyleOptionViewItem figure = option;
    initStyleOption(&figure, index);
    figure.displayAlignment = Qt::AlignRight | Qt::AlignVCenter;
    QApplication::style()->drawControl(QStyle::CE_ItemViewItem, &figure, painter, option.widget);

    const double length = index.data(cell::barRole).toDouble();
    const int room = option.rect.width() - option.fontMetrics.horizontalAdvance("00.0 ms") - 4 * cellMargin;
    if (length <= 0 || room <= 0)
        return;
    const Theme theme(option.palette);
    const QRectF bar(option.rect.x() + 2 * cellMargin, option.rect.center().y() - scaled(3),
                     std::max(2.0, room * std::min(length, 1.0)), scaled(8));
    paintBox(*painter, bar, index.data(cell::isErrorRole).toBool() ? theme.hot : theme.outline, {}, 2);
}

} // namespace quantscope
