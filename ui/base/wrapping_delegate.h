#pragma once

#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace quantscope {

/// Makes a tree's rows as high as their text needs at the width of its column.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView* view) : QStyledItemDelegate(view), m_view(view)
    {
        view->setWordWrap(true);
        view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        connect(view->header(), &QHeaderView::sectionResized, this, [this] { emit sizeHintChanged({}); });
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem sized = option;
        sized.rect = {0, 0, m_view->columnWidth(index.column()), 1};
        return QStyledItemDelegate::sizeHint(sized, index) + QSize(0, 4);
    }

private:
    QTreeView* m_view;
};

} // namespace quantscope
