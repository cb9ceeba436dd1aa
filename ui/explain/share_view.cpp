#include "ui/explain/share_view.h"

#include "ui/base/painting.h"
#include "ui/base/panel.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace quantscope {
namespace {

/// The last layer's column is this much wider than its tile.
constexpr int marginBehindLayers = 10;

int shareRowHeight()
{
    return scaled(32);
}

/// Solid for activations, and hatched for weights.
void paintShareBar(QPainter& painter, const QRectF& rect, bool isOfWeights, const QColor& colour, const Theme& theme)
{
    constexpr double radius = 2;
    if (!isOfWeights) {
        paintBox(painter, rect, colour, {}, radius);
        return;
    }
    paintBox(painter, rect, theme.paper, colour, radius);
    painter.save();
    painter.setClipRect(rect.adjusted(1, 1, -1, -1), Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colour);
    constexpr int spacing = 5;
    for (int offset = 0; offset < rect.width() + rect.height(); offset += spacing)
        painter.drawLine(QLineF(rect.x() + offset, rect.top(), rect.x() + offset - rect.height(), rect.bottom()));
    painter.restore();
}

class ShareDelegate : public QStyledItemDelegate {
public:
    ShareDelegate(const Inquiry& inquiry, const ShareModel& model, QObject* parent)
        : QStyledItemDelegate(parent), m_inquiry(inquiry), m_model(model)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme theme(option.palette);
        const auto position = static_cast<std::size_t>(index.row());
        const ShareRow& row = m_inquiry.rows()[position];
        const bool isChosen = position == m_inquiry.rowIndex();
        painter->save();
        const QColor ground = index.row() % 2 == 0 ? theme.stripe : theme.paper;
        painter->fillRect(option.rect, isChosen ? theme.accentTint : ground);
        if (index.column() == ShareModel::Name) {
            paintName(*painter, option.rect, row, isChosen, theme);
            if (isChosen && option.widget->hasFocus() &&
                option.widget->window()->testAttribute(Qt::WA_KeyboardFocusChange))
                paintFocusRing(*painter, option.rect.adjusted(5, 2, -2, -2), theme);
        } else if (index.column() == ShareModel::Share) {
            paintShare(*painter, option.rect, row.whole.share, isChosen, theme);
        } else if (const Suspects* layer = m_model.layerAt(index)) {
            const int margin = index.column() + 1 == m_model.columnCount() ? marginBehindLayers : 0;
            paintTile(*painter, option.rect.adjusted(0, 0, -margin, 0), layer->share.total(),
                      isChosen && layer == &m_inquiry.suspects(), theme);
        }
        painter->restore();
    }

private:
    static void paintName(QPainter& painter, const QRect& cell, const ShareRow& row, bool isChosen, const Theme& theme)
    {
        if (isChosen)
            painter.fillRect(QRect(cell.topLeft(), QSize(3, cell.height())), theme.accent);
        QRect room = cell.adjusted(panelPadding, 0, -8, 0);
        const QString remark = toQt(row.remark);
        const int remarkWidth = QFontMetrics(fontFor(TextRole::Body)).horizontalAdvance(' ' + remark);
        painter.setFont(fontFor(isChosen ? TextRole::Strong : TextRole::Body));
        painter.setPen(theme.ink);
        const QString name = painter.fontMetrics().elidedText(toQt(row.name), Qt::ElideLeft, room.width());
        painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, name);

        room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(name));
        painter.setFont(fontFor(TextRole::Body));
        painter.setPen(theme.faintInk);
        if (remarkWidth <= room.width())
            painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, ' ' + remark);
    }

    void paintShare(QPainter& painter, const QRect& cell, const ErrorShare& share, bool isChosen,
                    const Theme& theme) const
    {
        const bool isStale = !m_inquiry.isCurrent();
        const double fullWidth = (cell.width() - scaled(56)) / m_inquiry.rows().front().whole.share.total();
        QRectF bar(cell.x(), cell.center().y() - scaled(7), 0, scaled(15));
        for (const bool isOfWeights : {false, true}) {
            const double width = std::round(fullWidth * (isOfWeights ? share.weights : share.activations));
            if (width < 1)
                continue;
            bar.setWidth(std::max(width, 3.0));
            paintShareBar(painter, bar, isOfWeights, isStale ? theme.outline : theme.hot, theme);
            bar.moveLeft(bar.right() + 1);
        }
        QFont font = fontFor(isChosen ? TextRole::PanelTitle : TextRole::Body);
        font.setStrikeOut(isStale);
        painter.setFont(font);
        painter.setPen(isStale ? theme.faintInk : theme.ink);
        painter.drawText(QRectF(bar.x() + 7, cell.y(), scaled(48), cell.height()), Qt::AlignVCenter,
                         toQt(percentOf(share.total())));
    }

    void paintTile(QPainter& painter, const QRect& cell, double share, bool isChosen, const Theme& theme) const
    {
        const bool hasRoom = cell.width() >= scaled(30);
        const int gap = hasRoom ? 2 : 0;
        const QRectF tile = cell.adjusted(gap, scaled(5), -std::max(gap, 1), -scaled(5));
        const QColor fill = theme.fillOfShare(m_inquiry.isCurrent() ? share : 0);
        paintBox(painter, tile, fill, {}, 3);
        if (isChosen)
            paintFocusRing(painter, tile.adjusted(-gap, -2, gap, 2), theme);
        if (!hasRoom)
            return;
        constexpr double large = 0.1;
        painter.setFont(fontFor(share >= large ? TextRole::Pill : TextRole::Caption));
        painter.setPen(fill == theme.fillOfShare(0) ? theme.faintInk : theme.textOn(fill));
        painter.drawText(tile, Qt::AlignCenter, toQt(percentOf(share)));
    }

    const Inquiry& m_inquiry;
    const ShareModel& m_model;
};

/// Plain captions. Where the layers are many and narrow, only some have their number.
class ShareHeader : public QHeaderView {
public:
    explicit ShareHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent)
    {
        setMinimumSectionSize(1);
        setSectionResizeMode(Fixed);
        setFixedHeight(scaled(26));
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const Theme theme(palette());
        QPainter painter(viewport());
        painter.fillRect(rect(), theme.paper);
        painter.fillRect(0, height() - 1, width(), 1, theme.divider);
        painter.setFont(fontFor(TextRole::Caption));
        painter.setPen(theme.faintInk);
        int freeFrom = 0;
        for (int section = 0; section < count(); ++section) {
            const int margin = section >= ShareModel::FirstLayer && section + 1 == count() ? marginBehindLayers : 0;
            const QRect cell(sectionViewportPosition(section), 0, sectionSize(section) - margin, height());
            const QString title = model()->headerData(section, Qt::Horizontal).toString();
            const int titleWidth = painter.fontMetrics().horizontalAdvance(title);
            int left = cell.center().x() - titleWidth / 2;
            if (section < ShareModel::FirstLayer)
                left = cell.x() + (section == ShareModel::Name ? panelPadding : 0);
            else if (section == ShareModel::FirstLayer)
                left = std::min(left, cell.right() - titleWidth);
            if (left < freeFrom)
                continue;
            painter.drawText(QRect(left, 0, titleWidth + 1, height()), Qt::AlignVCenter, title);
            freeFrom = left + titleWidth + 6;
        }
    }
};

} // namespace

ShareModel::ShareModel(const Inquiry& inquiry, QObject* parent) : QAbstractTableModel(parent), m_inquiry(inquiry) {}

void ShareModel::reload()
{
    beginResetModel();
    m_rowCount = static_cast<int>(m_inquiry.rows().size());
    m_layerCount = 0;
    for (const ShareRow& row : m_inquiry.rows())
        m_layerCount = std::max(m_layerCount, static_cast<int>(row.layers.size()));
    endResetModel();
}

const Suspects* ShareModel::layerAt(const QModelIndex& index) const
{
    const std::vector<Suspects>& layers = m_inquiry.rows()[static_cast<std::size_t>(index.row())].layers;
    const auto layer = static_cast<std::size_t>(index.column() - FirstLayer);
    return index.column() >= FirstLayer && layer < layers.size() && !layers[layer].nodes.empty() ? &layers[layer]
                                                                                                 : nullptr;
}

QVariant ShareModel::data(const QModelIndex& index, int role) const
{
    const bool isKnown = index.isValid() && static_cast<std::size_t>(index.row()) < m_inquiry.rows().size();
    if (!isKnown || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const ShareRow& row = m_inquiry.rows()[static_cast<std::size_t>(index.row())];
    const Suspects* suspects = index.column() < FirstLayer ? &row.whole : layerAt(index);
    if (!suspects)
        return {};
    const ErrorShare& share = suspects->share;
    if (role == Qt::DisplayRole)
        return toQt(index.column() == Name ? row.title() : percentOf(share.total()));

    QString subject = toQt(row.title());
    if (row.stack && suspects != &row.whole) {
        const LayerStack& stack = m_inquiry.workspace().explanations.structure()->stacks[*row.stack];
        subject =
            tr("%1 in %2")
                .arg(toQt(row.name), toQt(stack.layers[static_cast<std::size_t>(index.column() - FirstLayer)].name));
    }
    return plainToolTip(tr("%1\n%2 of the error comes from its activations, and %3 from its weights.")
                            .arg(subject, toQt(percentOf(share.activations)), toQt(percentOf(share.weights))));
}

QVariant ShareModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const std::shared_ptr<const ModelStructure>& structure = m_inquiry.workspace().explanations.structure();
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || !structure)
        return {};
    if (section == Share)
        return tr("Share of the output error");
    if (section == Name && m_inquiry.grouping() == Grouping::Layer)
        return structure->stacks.empty() ? tr("Module") : tr("Layer");
    if (section == Name)
        return m_inquiry.grouping() == Grouping::Role ? tr("Role") : tr("Node");

    // With several stacks, the numbers are those of the chosen row.
    const std::size_t stack = m_inquiry.row() ? m_inquiry.row()->stack.value_or(0) : 0;
    const auto layer = static_cast<std::size_t>(section - FirstLayer);
    if (stack >= structure->stacks.size() || layer >= structure->stacks[stack].numbers.size())
        return {};
    const QString number = toQt(structure->stacks[stack].numbers[layer]);
    return layer == 0 ? tr("layer %1").arg(number) : number;
}

ShareView::ShareView(Inquiry& inquiry, QWidget* parent)
    : QTableView(parent), m_inquiry(inquiry), m_model(new ShareModel(inquiry, this))
{
    named(this, "shares", tr("Shares of the error"));
    setHorizontalHeader(new ShareHeader(this));
    setModel(m_model);
    setItemDelegate(new ShareDelegate(inquiry, *m_model, this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(shareRowHeight());
    connect(&inquiry, &Inquiry::rowsChanged, this, [this] {
        const QScopedValueRollback following(m_isFollowing, true);
        m_model->reload();
        fitColumns();
        updateGeometry();
    });
    connect(&inquiry, &Inquiry::choiceChanged, this, &ShareView::followChoice);
    // The first row is current before anyone has clicked it.
    connect(this, &QTableView::clicked, this, &ShareView::chooseCell);
}

QSize ShareView::sizeHint() const
{
    return {scaled(600), horizontalHeader()->height() + m_model->rowCount() * shareRowHeight()};
}

QSize ShareView::minimumSizeHint() const
{
    return {scaled(300), horizontalHeader()->height() + shareRowHeight()};
}

void ShareView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void ShareView::fitColumns()
{
    constexpr std::size_t rowsMeasured = 50;
    const int room = viewport()->width();
    const int layers = m_model->columnCount() - ShareModel::FirstLayer;
    const int layerWidth = layers > 0 ? std::clamp(room * 2 / 5 / layers, 1, scaled(43)) : 0;
    const QFontMetrics metrics(fontFor(TextRole::Strong));
    int nameWidth = scaled(120);
    for (const ShareRow& row : std::span(m_inquiry.rows()).first(std::min(rowsMeasured, m_inquiry.rows().size())))
        nameWidth = std::max(nameWidth, metrics.horizontalAdvance(toQt(row.title())) + 2 * panelPadding);

    const int rest = room - layers * layerWidth - (layers > 0 ? marginBehindLayers : 0);
    nameWidth = std::min(nameWidth, rest / 2);
    setColumnWidth(ShareModel::Name, nameWidth);
    setColumnWidth(ShareModel::Share, rest - nameWidth);
    for (int layer = 0; layer < layers; ++layer)
        setColumnWidth(ShareModel::FirstLayer + layer, layerWidth + (layer + 1 == layers ? marginBehindLayers : 0));
}

void ShareView::chooseCell(const QModelIndex& index)
{
    std::optional<std::size_t> layer;
    if (m_model->layerAt(index))
        layer = static_cast<std::size_t>(index.column() - ShareModel::FirstLayer);
    m_inquiry.choose(static_cast<std::size_t>(index.row()), layer);
}

void ShareView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    if (!m_isFollowing && current.isValid()) {
        const QScopedValueRollback following(m_isFollowing, true);
        chooseCell(current);
    }
}

/// Up and down go to a row's worst layer, and left and right start from the layer that is shown.
QModelIndex ShareView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    if (action != MoveLeft && action != MoveRight)
        return QTableView::moveCursor(action, modifiers).siblingAtColumn(ShareModel::Name);
    const std::optional<std::size_t> layer = m_inquiry.layer();
    if (!layer)
        return currentIndex();
    const int step = action == MoveLeft ? -1 : 1;
    const int last = static_cast<int>(m_inquiry.row()->layers.size()) - 1;
    return currentIndex().siblingAtColumn(ShareModel::FirstLayer +
                                          std::clamp(static_cast<int>(*layer) + step, 0, last));
}

void ShareView::followChoice()
{
    if (!m_isFollowing && m_inquiry.row()) {
        const QScopedValueRollback following(m_isFollowing, true);
        setCurrentIndex(m_model->index(static_cast<int>(m_inquiry.rowIndex()), ShareModel::Name));
    }
    viewport()->update();
    horizontalHeader()->viewport()->update();
}

ShareLegend::ShareLegend(QWidget* parent) : QWidget(parent)
{
    setFont(fontFor(TextRole::Caption));
}

QSize ShareLegend::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(tr("activations") + tr("weights")) + scaled(46), scaled(16)};
}

void ShareLegend::paintEvent(QPaintEvent*)
{
    if (width() < sizeHint().width())
        return;
    const Theme theme(palette());
    QPainter painter(this);
    painter.setPen(theme.ink);
    int x = 0;
    for (const bool isOfWeights : {false, true}) {
        const QString title = isOfWeights ? tr("weights") : tr("activations");
        const int side = scaled(9);
        paintShareBar(painter, QRect(x, (height() - side) / 2, side, side), isOfWeights, theme.hot, theme);
        x += side + 4;
        painter.drawText(rect().adjusted(x, 0, 0, 0), Qt::AlignVCenter, title);
        x += fontMetrics().horizontalAdvance(title) + scaled(10);
    }
}

} // namespace quantscope
