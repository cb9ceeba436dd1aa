#include "ui/runs/run_table.h"

#include "ui/base/painting.h"
#include "ui/base/widgets.h"
#include "ui/document/runs.h"
#include "ui/plots/labels.h"
#include "ui/runs/run_delegate.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>

#include <numeric>

namespace quantscope {
namespace {

/// Its headings stand exactly above their cells. The one that the table is sorted by is stressed.
class RunHeader : public QHeaderView {
public:
    explicit RunHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {}

protected:
    void paintSection(QPainter* painter, const QRect& rect, int column) const override
    {
        const Theme theme(palette());
        const bool isSortedBy = column == sortIndicatorSection() && column != RunModel::Number;
        painter->fillRect(rect, theme.paper);
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, isSortedBy ? theme.accent : theme.divider);
        painter->setFont(fontFor(TextRole::Caption));
        painter->setPen(isSortedBy ? theme.accent : theme.faintInk);
        painter->drawText(RunDelegate::roomIn(rect, column),
                          model()->headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).toInt(),
                          model()->headerData(column, Qt::Horizontal).toString());
    }
};

} // namespace

RunTable::RunTable(Runs& runs, QWidget* parent)
    : QTreeView(parent), m_runs(runs), m_model(new RunModel(runs, this)), m_sorted(new QSortFilterProxyModel(this)),
      m_delegate(new RunDelegate(*m_model, *m_sorted, this))
{
    named(this, "runTable", tr("Runs"));
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(RunModel::sortRole);
    setHeader(new RunHeader(this));
    setModel(m_sorted);
    setItemDelegate(m_delegate);
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::CustomContextMenu);
    setSortingEnabled(true);
    sortByColumn(RunModel::Number, Qt::DescendingOrder);
    header()->setSectionsMovable(false);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setFixedHeight(scaled(22));
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        if (!m_isRefreshing)
            emit runSelected();
    });
}

void RunTable::refresh(const Run* leading, const Yardstick& yardstick)
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    m_model->refresh(leading, yardstick);
    if (leading && !selectionModel()->hasSelection())
        selectRun(leading->number);
    fitColumns();
}

int RunTable::runAt(const QModelIndex& index) const
{
    return index.isValid() ? m_model->rowAt(m_sorted->mapToSource(index).row()).number : 0;
}

int RunTable::selectedRun() const
{
    return runAt(currentIndex());
}

void RunTable::selectRun(int number)
{
    if (const QModelIndex index = m_sorted->mapFromSource(m_model->indexOf(number, RunModel::Name)); index.isValid())
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

std::vector<int> RunTable::comparedRuns() const
{
    std::vector<int> numbers;
    std::ranges::transform(m_runs.ticked(), std::back_inserter(numbers), &Run::number);
    if (const int selected = selectedRun(); numbers.size() < 2 && selected != 0 && !m_runs.isTicked(selected))
        numbers.insert(numbers.begin(), selected);
    return numbers;
}

void RunTable::renameSelected()
{
    if (currentIndex().isValid())
        edit(currentIndex().siblingAtColumn(RunModel::Name));
}

QRect RunTable::rectOf(int number, RunModel::Column column) const
{
    return visualRect(m_sorted->mapFromSource(m_model->indexOf(number, column)));
}

void RunTable::toggleTick(int number)
{
    m_runs.setTicked(number, !m_runs.isTicked(number));
}

void RunTable::fitColumns()
{
    using enum RunModel::Column;
    std::array<int, ColumnCount> widths{};
    for (const RunModel::Column column : {Tick, Number, Quality, OutputSnr, FileSize, BitOperations, Macs, HowKnown})
        widths[column] = m_delegate->widthOf(column);
    if (m_model->hasLatencies())
        widths[Latency] = m_delegate->widthOf(Latency);
    if (m_model->yardstick().figure == Figure::SnrDb)
        widths[OutputSnr] = 0;
    const auto roomForTexts = [&] { return viewport()->width() - std::reduce(widths.begin(), widths.end()); };
    for (const RunModel::Column column : {Macs, Latency, FileSize}) {
        if (roomForTexts() < scaled(360))
            widths[column] = 0;
    }
    const int room = std::max(roomForTexts(), scaled(100));
    // A run is found by its name, and the Difference panel tells what changed too.
    const int mostForName = std::max(room * 2 / 3, room - m_delegate->widthOf(WhatChanged));
    widths[Name] = room < scaled(300) ? room : std::min(m_delegate->widthOf(Name), mostForName);
    widths[WhatChanged] = room - widths[Name];
    for (int column = 0; column < ColumnCount; ++column) {
        const int width = widths[static_cast<std::size_t>(column)];
        setColumnHidden(column, width == 0);
        if (width > 0)
            setColumnWidth(column, width);
    }
}

void RunTable::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QTreeView::drawRow(painter, option, index);
    if (hasKeyboardFocus(*this) && index.row() == currentIndex().row())
        paintFocusRing(*painter, QRectF(0, option.rect.top(), viewport()->width(), option.rect.height()),
                       Theme(palette()));
}

void RunTable::keyPressEvent(QKeyEvent* event)
{
    const int number = selectedRun();
    const int key = number == 0 || isRenaming() ? 0 : event->key();
    if (key == Qt::Key_Space)
        toggleTick(number);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        m_runs.restore(number);
    else if (key == Qt::Key_F2)
        renameSelected();
    else if (key == Qt::Key_Delete)
        emit removalWanted();
    else
        QTreeView::keyPressEvent(event);
}

void RunTable::mousePressEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->position().toPoint());
    if (event->button() == Qt::LeftButton && index.isValid() && index.column() == RunModel::Tick)
        toggleTick(runAt(index));
    else if (index.isValid())
        QTreeView::mousePressEvent(event);
}

void RunTable::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->position().toPoint());
    if (event->button() == Qt::LeftButton && index.isValid() && index.column() != RunModel::Tick)
        m_runs.restore(runAt(index));
    else
        mousePressEvent(event);
}

void RunTable::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    fitColumns();
}

} // namespace quantscope
