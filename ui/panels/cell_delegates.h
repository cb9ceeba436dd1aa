#pragma once

// How the panels' lists and tables draw their cells.

#include <QStyledItemDelegate>

class QHeaderView;
class QListView;
class QTableView;
class QTextLayout;
class QTreeView;

namespace quantscope {

/// What a cell can have besides its text.
namespace cell {
/// So many characters are a headline. The rest follows on a new line, muted.
constexpr int headlineRole = Qt::UserRole + 10;
/// True for text that is muted as a whole.
constexpr int mutedRole = Qt::UserRole + 11;
/// The Precision, as an int, whose colour the text's pill has.
constexpr int pillRole = Qt::UserRole + 12;
/// The length of a bar before the text, from 0 to 1.
constexpr int barRole = Qt::UserRole + 13;
/// True if that bar is a share of the error.
constexpr int isErrorRole = Qt::UserRole + 14;
} // namespace cell

/// Gives a long table that can be sorted the look of the panels: stripes, low rows, and no grid or frame.
void styleAsList(QTableView& table);

/// Shows all of a text, on as many lines as its column needs. Even a name without spaces is broken, and not cut off.
class ParagraphDelegate : public QStyledItemDelegate {
public:
    /// The cell's contents start `inset` pixels from its left edge.
    explicit ParagraphDelegate(QTreeView* view, int inset = 0);
    explicit ParagraphDelegate(QTableView* view, int inset = 0);
    explicit ParagraphDelegate(QListView* view, int inset = 0);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;

private:
    ParagraphDelegate(QAbstractItemView* view, QHeaderView* header, int inset);

    /// For the icon and the tick, without the text.
    QStyleOptionViewItem frameOf(const QStyleOptionViewItem& option, const QModelIndex& index) const;
    int widthOfCell(const QModelIndex& index) const;
    QRect roomForText(const QStyleOptionViewItem& frame) const;
    /// Returns the height.
    static int layOut(QTextLayout& layout, const QStyleOptionViewItem& frame, const QModelIndex& index, int width);

    QAbstractItemView* m_view;
    /// Null for a list.
    QHeaderView* m_header;
    int m_inset;
};

/// Draws the text as a pill, if the cell has a `pillRole`.
class PillDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

/// Draws a figure at the right of its cell, and before it a bar of the length of `barRole`.
class BarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace quantscope
