#include "ui/panels/module_panel.h"

#include "ui/base/fonts.h"
#include "ui/base/painting.h"
#include "ui/base/widgets.h"
#include "ui/panels/module_model.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace quantscope {
namespace {

/// Selecting rows one by one is slow, and nobody scrolls through more.
constexpr std::size_t mostFollowedRows = 500;
constexpr int narrowestModuleName = 116;
/// Names get this much more before a column appears that is neither the type nor the canvas's figure.
constexpr int roomForNestedNames = 64;

class ModuleDelegate : public QStyledItemDelegate {
public:
    ModuleDelegate(const ModuleModel& model, const Workspace& workspace, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model), m_workspace(workspace)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        // The option has no text yet, so this draws the ground, the selection and the focus.
        option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);
        const Theme theme(option.palette);
        const QRect room = option.rect.adjusted(3, 0, -4, 0);
        painter->save();
        painter->setClipRect(option.rect);
        if (index.column() == ModuleModel::nameColumn)
            paintName(*painter, room, index, theme);
        else if (index.column() == ModuleModel::badgeColumn)
            paintBadges(*painter, room, index, theme);
        else
            paintFigure(*painter, room, index, theme);
        painter->restore();
    }

private:
    void paintName(QPainter& painter, const QRect& room, const QModelIndex& index, const Theme& theme) const
    {
        painter.setFont(fontFor(m_model.hasChildren(index) ? TextRole::Strong : TextRole::Body));
        const QString name = painter.fontMetrics().elidedText(index.data().toString(), Qt::ElideLeft, room.width());
        painter.setPen(theme.ink);
        painter.drawText(room, Qt::AlignVCenter, name);
        const QRect rest = room.adjusted(painter.fontMetrics().horizontalAdvance(name) + scaled(6), 0, 0, 0);
        painter.setFont(fontFor(TextRole::Caption));
        painter.setPen(theme.faintInk);
        painter.drawText(rest, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(m_model.operatorAt(index), Qt::ElideRight, rest.width()));
    }

    /// Where their words do not fit, they are a bar of their colours.
    void paintBadges(QPainter& painter, const QRect& room, const QModelIndex& index, const Theme& theme) const
    {
        const std::vector<NodeBadge> badges = m_model.badgesAt(index);
        const auto textOf = [](const NodeBadge& badge) { return badge.text() + (badge.isMarked ? "*" : ""); };
        const auto sizeOf = [&](const NodeBadge& badge) { return pillSize(textOf(badge)) - QSizeF(scaled(6), 0); };
        double needed = 0;
        for (const NodeBadge& badge : badges)
            needed += sizeOf(badge).width() + 1;
        const bool fits = needed <= room.width() + 4;
        double x = room.left();
        for (const NodeBadge& badge : badges) {
            const QSizeF size(fits ? sizeOf(badge).width() : room.width() / static_cast<double>(badges.size()),
                              sizeOf(badge).height());
            paintPill(painter, {QPointF(x, QRectF(room).center().y() - size.height() / 2), size},
                      fits ? textOf(badge) : QString(badge.isMarked ? "*" : ""), theme.fillOf(badge.arithmetic()),
                      theme);
            x += size.width() + 1;
        }
    }

    void paintFigure(QPainter& painter, const QRect& room, const QModelIndex& index, const Theme& theme) const
    {
        QFont font = fontFor(TextRole::Caption);
        QColor colour = theme.ink;
        if (index.column() == ModuleModel::firstFigureColumn) {
            const QColor fill = theme.fillOfShare(m_model.amountAt(index).value_or(0));
            const bool isStale = m_workspace.explanations.isStale();
            font.setStrikeOut(isStale);
            colour = theme.faintInk;
            if (!isStale && fill != theme.fillOfShare(0)) {
                paintBox(painter, room.adjusted(0, 3, 3, -3), fill, {}, 3);
                colour = theme.textOn(fill);
            }
        }
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(room.adjusted(0, 0, -1, 0), Qt::AlignVCenter | Qt::AlignRight, index.data().toString());
    }

    const ModuleModel& m_model;
    const Workspace& m_workspace;
};

} // namespace

ModulePanel::ModulePanel(Workspace& workspace, QWidget* parent)
    : QTreeView(parent), m_workspace(workspace), m_model(new ModuleModel(workspace, this))
{
    named(this, "moduleTree", tr("Modules"));
    setModel(m_model);
    setItemDelegate(new ModuleDelegate(*m_model, workspace, this));
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setIndentation(scaled(12));
    setSelectionMode(ExtendedSelection);
    header()->setStretchLastSection(false);
    header()->setMinimumHeight(scaled(30));
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setSectionResizeMode(ModuleModel::nameColumn, QHeaderView::Stretch);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &ModulePanel::publishSelection);
    connect(&workspace.selection, &Selection::changed, this, &ModulePanel::followSelection);
    connect(&workspace.document, &Document::viewChanged, this, &ModulePanel::chooseColumns);
    connect(m_model, &ModuleModel::figuresChanged, this, &ModulePanel::chooseColumns);
    connect(m_model, &ModuleModel::modelReset, this, &ModulePanel::chooseColumns);
    connect(m_model, &ModuleModel::modelReset, this, &ModulePanel::showBodies);
}

void ModulePanel::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    chooseColumns();
}

void ModulePanel::showEvent(QShowEvent* event)
{
    QTreeView::showEvent(event);
    chooseColumns();
}

void ModulePanel::chooseColumns()
{
    if (!isVisible())
        return;
    std::vector<int> columns{ModuleModel::badgeColumn};
    for (std::size_t index = 0; index < ModuleModel::figures.size(); ++index) {
        const bool isColouring = ModuleModel::figures[index] == m_workspace.document.view().colouring;
        columns.insert(isColouring ? columns.begin() : columns.end(),
                       ModuleModel::firstFigureColumn + static_cast<int>(index));
    }
    const QFontMetrics captions(fontFor(TextRole::Caption));
    // The scroll bar's room is always kept, or else a column would come and go with it.
    int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - scaled(narrowestModuleName);
    for (const int column : columns) {
        const QString caption = m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        const int wanted = std::max(captions.horizontalAdvance(caption) + scaled(12),
                                    scaled(column == ModuleModel::firstFigureColumn ? 44 : 60));
        const bool isEssential = column == columns.front() || column == ModuleModel::badgeColumn;
        const bool isShown = wanted + (isEssential ? 0 : scaled(roomForNestedNames)) <= room &&
                             (column == ModuleModel::badgeColumn || m_model->hasFigures(column));
        setColumnHidden(column, !isShown);
        if (isShown) {
            setColumnWidth(column, wanted);
            room -= wanted;
        }
    }
    viewport()->update();
}

/// Some models are all inside one If.
void ModulePanel::showBodies()
{
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (m_model->holdsBodies(m_model->index(row, 0)))
            expand(m_model->index(row, 0));
    }
}

void ModulePanel::publishSelection()
{
    if (m_isFollowing)
        return;
    std::set<NodeId> nodes;
    for (const QModelIndex& cell : selectionModel()->selectedIndexes()) {
        if (cell.column() == ModuleModel::nameColumn)
            std::ranges::copy(m_model->nodesAt(cell), std::inserter(nodes, nodes.end()));
    }
    m_workspace.selectNodes({nodes.begin(), nodes.end()}, this);
}

void ModulePanel::followSelection(const QObject* origin)
{
    if (origin == this)
        return;
    std::vector<QModelIndex> rows = m_model->rowsFor(m_workspace.selection.nodes());
    rows.resize(std::min(rows.size(), mostFollowedRows));
    QItemSelection selection;
    for (const QModelIndex& row : rows)
        selection.select(row, row.siblingAtColumn(m_model->columnCount() - 1));
    m_isFollowing = true;
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    m_isFollowing = false;
    if (!rows.empty())
        scrollTo(rows.front());
}

} // namespace quantscope
