#include "ui/plots/snr_drawing.h"

#include "core/explain/error_shares.h"
#include "ui/base/painting.h"
#include "ui/base/panel.h"
#include "ui/base/strings.h"
#include "ui/plots/snr_chart.h"

#include <QPainter>

namespace quantscope {
namespace {

constexpr double reachOfClick = 8;
constexpr double remarkPadding = 10;
/// With this much room for each tensor, all of them are drawn as dots.
constexpr double widthForEveryTensor = 12;

int heightOfBands()
{
    return scaled(17);
}

/// Moves labels apart that would overlap, and keeps them between `top` and `bottom` as far as they fit.
void spreadOut(std::vector<double>& centres, double distance, double top, double bottom)
{
    double highest = top + distance / 2;
    for (double& centre : centres) {
        centre = std::max(centre, highest);
        highest = centre + distance;
    }
    double lowest = bottom - distance / 2;
    for (std::size_t at = centres.size(); at-- > 0;) {
        centres[at] = std::min(centres[at], lowest);
        lowest = centres[at] - distance;
    }
}

} // namespace

SnrDrawing::SnrDrawing(const SnrContents& contents, const QRect& canvas, Range places, std::vector<bool> isSelected,
                       const Theme& theme)
    : m_contents(contents), m_canvas(canvas), m_places(places), m_isSelected(std::move(isSelected)), m_theme(theme),
      m_area(canvas)
{
    double widestEnd = sizeOfPieces(legendOfDots()).width();
    for (const EndLabel& label : endLabels())
        widestEnd = std::max(widestEnd, sizeOfPieces(label.pieces).width() + (label.marker ? scaled(14) : 0));
    const int bottom = contents.bands.empty() ? 8 : heightOfBands() + 9;
    m_area = canvas.adjusted(scaled(54), scaled(9), -static_cast<int>(widestEnd) - 18, -bottom);
    if (placeLabels())
        return;
    // The remark gets a line of its own, so that it hides nothing.
    m_area.setTop(m_area.top() + scaled(21));
    placeLabels();
    m_remark = QRectF(panelPadding, 2, canvas.width() - 2 * panelPadding, scaled(17));
}

double SnrDrawing::xOf(double place) const
{
    return m_area.left() + (place - m_places.low) / (m_places.high - m_places.low) * m_area.width();
}

double SnrDrawing::yOf(double db) const
{
    return m_area.bottom() - m_contents.axis.heightOf(db) * (m_area.height() - 1);
}

QPolygonF SnrDrawing::polygonOf(const SnrLine& line) const
{
    QPolygonF polygon;
    for (const std::size_t place : m_contents.path.stations) {
        if (const std::optional<double> level = line.levels[place])
            polygon << pointOf(place, *level);
    }
    return polygon;
}

QRectF SnrDrawing::rectOf(const ModuleBand& band) const
{
    const double left = std::max<double>(xOf(static_cast<double>(band.first) - 0.5), m_area.left());
    const double right = std::min<double>(xOf(static_cast<double>(band.last) + 0.5), m_area.right() + 1);
    return {std::round(left), m_area.bottom() + 4.0, std::max(std::round(right) - std::round(left), 0.0),
            static_cast<double>(heightOfBands())};
}

QColor SnrDrawing::colourOfLine(const SnrLine& line) const
{
    if (m_contents.isStale && &line == m_contents.lines.data())
        return m_theme.outline;
    return line.marker ? m_theme.colourOfRun(*line.marker) : m_theme.ink;
}

std::vector<TextPiece> SnrDrawing::piecesOfDrop(std::size_t drop) const
{
    const bool isSelected = m_isSelected[m_contents.drops[drop].culprit];
    return {{toQt(m_contents.drops[drop].message()), TextRole::Pill, colourOfLoss()},
            {m_contents.culprits[static_cast<qsizetype>(drop)], isSelected ? TextRole::Pill : TextRole::Caption,
             isSelected ? m_theme.accent : m_theme.ink}};
}

std::vector<TextPiece> SnrDrawing::piecesOfRemark() const
{
    return {{m_contents.headline, TextRole::Strong, m_contents.isWarning ? m_theme.below : m_theme.ink},
            {m_contents.detail, TextRole::Body, m_theme.faintInk}};
}

std::vector<std::size_t> SnrDrawing::dottedPlaces() const
{
    const SignalPath& path = m_contents.path;
    if (m_contents.lines.size() > 1)
        return {};
    if (m_canvas.width() / (m_places.high - m_places.low) < widthForEveryTensor)
        return path.branches;
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < path.tensors.size(); ++place) {
        if (!std::ranges::binary_search(path.stations, place))
            places.push_back(place);
    }
    return places;
}

std::vector<TextPiece> SnrDrawing::legendOfDots() const
{
    if (dottedPlaces().empty())
        return {};
    return {{"•", TextRole::Strong, m_theme.outline},
            {SnrChart::tr("other tensors"), TextRole::Caption, m_theme.faintInk}};
}

std::vector<SnrDrawing::EndLabel> SnrDrawing::endLabels() const
{
    std::vector<EndLabel> labels;
    if (const std::optional<double> goal = m_contents.goalDb)
        labels.push_back({yOf(*goal), {{m_contents.goalText, TextRole::Caption, m_theme.ink}}});
    for (const SnrLine& line : m_contents.lines) {
        const std::optional<double> level =
            m_contents.path.stations.empty() ? std::nullopt : line.levels[m_contents.path.stations.back()];
        if (!level)
            continue;
        const bool missesGoal = m_contents.lines.size() == 1 && level < m_contents.goalDb && !m_contents.isStale;
        const QColor colour = missesGoal ? m_theme.below : colourOfLine(line);
        const bool isNamed = line.run != 0 && (line.marker || m_contents.lines.size() > 1);
        labels.push_back({yOf(*level),
                          {{isNamed ? SnrChart::tr("Run %1").arg(line.run) : QString(), TextRole::Caption, colour},
                           {toQt(describeEndLevel(*level, line.analysis->verdict)), TextRole::Pill, colour}},
                          line.marker});
    }
    std::ranges::stable_sort(labels, {}, &EndLabel::y);
    return labels;
}

std::vector<QRectF> SnrDrawing::placesForRemark() const
{
    constexpr int step = 12;
    const std::vector<TextPiece> pieces = piecesOfRemark();
    const double lineHeight = scaled(16);
    const QSizeF twoLines(std::max(sizeOfPieces({pieces[0]}).width(), sizeOfPieces({pieces[1]}).width()) +
                              2 * remarkPadding,
                          2 * lineHeight + remarkPadding);
    const QSizeF oneLine(sizeOfPieces(pieces).width() + 2 * remarkPadding, lineHeight + 6);
    std::vector<QRectF> places;
    for (const QSizeF& size : m_contents.subject ? std::array{oneLine, twoLines} : std::array{twoLines, oneLine}) {
        const double wantedLeft = m_contents.subject ? xOf(static_cast<double>(m_contents.subject->first)) + scaled(32)
                                                     : m_area.center().x() - size.width() / 2;
        for (const double top : {m_area.top() + 1.0, m_area.bottom() - size.height() - 1}) {
            for (int shift = 0; shift < m_area.width(); shift += step) {
                places.emplace_back(QPointF(std::round(wantedLeft + shift), top), size);
                places.emplace_back(QPointF(std::round(wantedLeft - shift), top), size);
            }
        }
    }
    return places;
}

bool SnrDrawing::placeLabels()
{
    LabelPlacer placer(QRectF(m_area).adjusted(0, -6, 0, 0));
    for (const SnrLine& line : m_contents.lines)
        placer.keepLineFree(polygonOf(line));
    if (const std::optional<double> goal = m_contents.goalDb)
        placer.keepFree({static_cast<double>(m_area.left()), yOf(*goal) - 1, static_cast<double>(m_area.width()), 2});

    // The lowest first, so that the leaders of a steep fall do not cross.
    m_dropLabels.assign(m_contents.drops.size(), {});
    for (std::size_t drop = m_dropLabels.size(); drop-- > 0;) {
        const QPointF point = pointOf(m_contents.drops[drop].to, m_contents.drops[drop].afterDb);
        if (point.x() < m_area.left() || point.x() > m_area.right())
            continue;
        const QSizeF size = sizeOfPieces(piecesOfDrop(drop));
        m_dropLabels[drop] =
            placer.takeNear(point - QPointF(0, scaled(12)), size, scaled(24), scaled(96)).value_or(QRectF());
        // No other label may lie on its leader.
        if (const QRectF& label = m_dropLabels[drop]; !label.isEmpty()) {
            const QPointF end(std::clamp(point.x(), label.left(), label.right()), label.center().y());
            placer.keepFree(QRectF(point, end).normalized().adjusted(-2, -2, 2, 2));
        }
    }
    const std::optional<QRectF> remark = placer.takeFirstFree(placesForRemark());
    m_remark = remark.value_or(QRectF());
    return remark.has_value();
}

const SnrDrop* SnrDrawing::dropAt(const QPointF& position) const
{
    for (std::size_t at = 0; at < m_dropLabels.size(); ++at) {
        const SnrDrop& drop = m_contents.drops[at];
        if (m_dropLabels[at].contains(position) ||
            QLineF(position, pointOf(drop.to, drop.afterDb)).length() < reachOfClick)
            return &drop;
    }
    return nullptr;
}

std::optional<std::size_t> SnrDrawing::stationAt(const QPointF& position) const
{
    std::optional<std::size_t> nearest;
    double least = reachOfClick;
    for (const std::size_t place : m_contents.path.stations) {
        const std::optional<double> level = m_contents.lines.front().levels[place];
        if (const double distance = level ? QLineF(position, pointOf(place, *level)).length() : least;
            distance < least) {
            least = distance;
            nearest = place;
        }
    }
    return nearest;
}

const ModuleBand* SnrDrawing::bandAt(const QPointF& position) const
{
    const auto found =
        std::ranges::find_if(m_contents.bands, [&](const ModuleBand& band) { return rectOf(band).contains(position); });
    return found == m_contents.bands.end() ? nullptr : &*found;
}

void SnrDrawing::paintGround(QPainter& painter) const
{
    painter.setClipRect(m_area);
    for (std::size_t at = 1; at < m_contents.bands.size(); at += 2) {
        const QRectF band = rectOf(m_contents.bands[at]);
        painter.fillRect(QRectF(band.left(), m_area.top(), band.width(), m_area.height()), m_theme.stripe);
    }
    constexpr double leastWidth = 6;
    for (auto first = std::ranges::find(m_isSelected, true); first != m_isSelected.end();) {
        const auto end = std::find(first, m_isSelected.end(), false);
        const double left = xOf(static_cast<double>(first - m_isSelected.begin()) - 0.5);
        const double right = xOf(static_cast<double>(end - m_isSelected.begin()) - 0.5);
        const double width = std::max(right - left, leastWidth);
        painter.fillRect(QRectF((left + right - width) / 2, m_area.top(), width, m_area.height()), m_theme.accentTint);
        first = std::find(end, m_isSelected.end(), true);
    }
}

void SnrDrawing::paintData(QPainter& painter) const
{
    paintBands(painter);
    paintEndLabels(painter);
    painter.save();
    painter.setClipRect(m_area.adjusted(-5, -6, 5, 3));
    if (const std::optional<double> goal = m_contents.goalDb) {
        QPen dashed(m_theme.faintInk, 1);
        dashed.setDashPattern({5, 4});
        painter.setPen(dashed);
        const double y = std::floor(yOf(*goal)) + 0.5;
        painter.drawLine(QLineF(m_area.left(), y, m_area.right(), y));
    }
    paintDots(painter);
    // The first line lies on top.
    for (std::size_t at = m_contents.lines.size(); at-- > 0;)
        paintLine(painter, m_contents.lines[at]);
    paintDrops(painter);
    painter.restore();
    paintRemark(painter);
}

void SnrDrawing::paintBands(QPainter& painter) const
{
    for (const ModuleBand& band : m_contents.bands) {
        const QRectF rect = rectOf(band).adjusted(0, 0, -1, 0);
        if (rect.width() < 1)
            continue;
        const QColor fill = m_theme.fillOfShare(m_contents.isStale ? 0 : band.share.value_or(0));
        paintBox(painter, rect, fill, {}, 2);
        std::vector<TextPiece> pieces{{toQt(band.title), TextRole::Pill, m_theme.textOn(fill)}};
        if (band.share)
            pieces.push_back({toQt(percentOf(*band.share)), TextRole::Caption, m_theme.textOn(fill)});
        const double room = rect.width() - 4;
        if (sizeOfPieces(pieces).width() > room)
            pieces.resize(1);
        const double width = std::min(sizeOfPieces(pieces).width(), room);
        if (width == sizeOfPieces(pieces).width() || room > scaled(32))
            paintPieces(painter, {rect.center().x() - width / 2, rect.top(), width, rect.height()}, pieces);
    }
}

void SnrDrawing::paintDots(QPainter& painter) const
{
    const SignalLevels& levels = m_contents.lines.front().levels;
    QPolygonF dots;
    for (const std::size_t place : dottedPlaces()) {
        if (const std::optional<double> level = levels[place])
            dots << pointOf(place, *level);
    }
    painter.setPen(QPen(m_theme.buttonBorder, 3.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(dots);
}

void SnrDrawing::paintLine(QPainter& painter, const SnrLine& line) const
{
    const QPolygonF polygon = polygonOf(line);
    if (polygon.isEmpty())
        return;
    // Qt is slow to stroke a wide line with many bends, and quick with a thin one.
    const bool isDense = polygon.size() > m_area.width() / 2;
    painter.setPen(QPen(colourOfLine(line), isDense ? 1 : 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(polygon);
    if (!line.marker) {
        painter.setPen(QPen(colourOfLine(line), 6, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoint(polygon.back());
        return;
    }
    double next = polygon.front().x() + scaled(64);
    for (const QPointF& point : polygon) {
        if (point.x() < next && &point != &polygon.back())
            continue;
        paintRunMarker(painter, point, *line.marker, m_theme, 6);
        next = point.x() + scaled(96);
    }
}

void SnrDrawing::paintDrops(QPainter& painter) const
{
    for (const SnrDrop& drop : m_contents.drops) {
        painter.setPen(QPen(colourOfLoss(), 2.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(pointOf(drop.from, drop.beforeDb), pointOf(drop.to, drop.afterDb));
    }
    for (std::size_t at = 0; at < m_contents.drops.size(); ++at) {
        const SnrDrop& drop = m_contents.drops[at];
        const QPointF point = pointOf(drop.to, drop.afterDb);
        if (!m_dropLabels[at].isEmpty()) {
            paintLeader(painter, point, m_dropLabels[at]);
            paintPieces(painter, m_dropLabels[at], piecesOfDrop(at));
        }
        const bool isSelected = m_isSelected[drop.culprit];
        painter.setPen(QPen(isSelected ? m_theme.accent : m_theme.paper, isSelected ? 2 : 1));
        painter.setBrush(colourOfLoss());
        painter.drawEllipse(point, isSelected ? 5 : 3.5, isSelected ? 5 : 3.5);
    }
}

void SnrDrawing::paintLeader(QPainter& painter, const QPointF& point, const QRectF& label) const
{
    const double side = label.center().x() > point.x() ? 1 : -1;
    const QPointF end((side > 0 ? label.left() : label.right()) - 3 * side, std::floor(label.center().y()) + 0.5);
    const double slant = std::min(std::abs(end.y() - point.y()) / 1.5, std::abs(end.x() - point.x()));
    painter.setPen(QPen(m_theme.outline, 1));
    painter.drawPolyline(QPolygonF({point, {point.x() + side * slant, end.y()}, end}));
}

void SnrDrawing::paintEndLabels(QPainter& painter) const
{
    const std::vector<EndLabel> labels = endLabels();
    std::vector<double> centres;
    std::ranges::transform(labels, std::back_inserter(centres), &EndLabel::y);
    const double height = scaled(15);
    const std::vector<TextPiece> legend = legendOfDots();
    const QRectF corner(m_area.right() + 10, m_canvas.bottom() - height - 5, m_canvas.right() - m_area.right() - 10,
                        height);
    paintPieces(painter, corner, legend);
    spreadOut(centres, height, m_area.top() - 6, legend.empty() ? m_canvas.bottom() : corner.top());
    for (std::size_t at = 0; at < labels.size(); ++at) {
        QRectF room(QPointF(m_area.right() + 10, centres[at] - height / 2),
                    QPointF(m_canvas.right(), centres[at] + height / 2));
        if (const std::optional<std::size_t> marker = labels[at].marker) {
            paintRunMarker(painter, {room.left() + 4, centres[at]}, *marker, m_theme, 7);
            room.setLeft(room.left() + scaled(14));
        }
        paintPieces(painter, room, labels[at].pieces);
    }
}

void SnrDrawing::paintRemark(QPainter& painter) const
{
    const std::vector<TextPiece> pieces = piecesOfRemark();
    if (m_remark.top() < m_area.top()) {
        paintPieces(painter, m_remark, pieces);
        return;
    }
    if (const auto subject = m_contents.subject) {
        const QPointF point =
            pointOf(subject->first, m_contents.lines[subject->second].levels[subject->first].value_or(0));
        const bool isBeside = point.x() < m_remark.left() || point.x() > m_remark.right();
        painter.setPen(QPen(m_theme.outline, 1));
        if (!isBeside)
            painter.drawLine(point, {point.x(), m_remark.center().y()});
        else if (point.x() >= m_area.left() && point.x() <= m_area.right())
            paintLeader(painter, point, m_remark.adjusted(3, 0, -3, 0));
    }
    paintBox(painter, m_remark, m_contents.isWarning ? m_theme.belowGround : m_theme.paper, m_theme.divider);
    const QRectF room = m_remark.adjusted(remarkPadding, 0, 0, 0);
    if (m_remark.height() < 2 * scaled(16)) {
        paintPieces(painter, room, pieces);
        return;
    }
    const QRectF upper(room.left(), room.center().y() - scaled(16), room.width(), scaled(16));
    paintPieces(painter, upper, {pieces[0]});
    paintPieces(painter, upper.translated(0, scaled(16)), {pieces[1]});
}

} // namespace quantscope
