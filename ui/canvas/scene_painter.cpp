// Chooses what is in sight and how much of it to draw. card_painter.cpp and wire_painter.cpp draw the parts.

#include "ui/canvas/scene_painter.h"

#include "ui/base/painting.h"
#include "ui/canvas/card_colours.h"
#include "ui/canvas/scene_ink.h"

#include <QPainter>

#include <algorithm>

namespace quantscope {
namespace {

constexpr double smallestZoomForRows = 0.45;
constexpr double smallestZoomForTitles = 0.28;
constexpr double smallestZoomForShapes = 0.12;
/// With more cards in sight than these, all their text, or their round corners, would make panning stutter.
constexpr std::size_t mostCardsWithRows = 110;
constexpr std::size_t mostCardsWithShapes = 220;

/// Straight pieces can be millions of pixels long. Since all stretches run along the axes, this bends none.
QPointF keptWithin(const QRectF& area, const QPointF& point)
{
    return {std::clamp(point.x(), area.left(), area.right()), std::clamp(point.y(), area.top(), area.bottom())};
}

class ScenePainter {
public:
    ScenePainter(QPainter& painter, const Scene& scene, const Overlay& overlay, const Theme& theme, const QRectF& area,
                 double zoom)
        : m_painter(painter), m_scene(scene), m_overlay(overlay), m_theme(theme), m_area(area),
          m_near(area.adjusted(-metrics::labelReach, -40, metrics::labelReach, 40)), m_zoom(zoom),
          m_cards(scene.cardIndex.touching(m_near)), m_pieces(scene.pieceIndex.touching(m_near))
    {
    }

    void paint()
    {
        if (m_zoom < smallestZoomForShapes || isCrowded(mostCardsWithShapes)) {
            paintOutline();
            return;
        }
        SceneInk ink(m_painter, m_scene, m_overlay, m_theme, detail());
        m_painter.setRenderHint(QPainter::Antialiasing);
        std::vector<std::size_t> frames = m_scene.frameIndex.touching(m_area);
        std::ranges::sort(frames);
        for (const std::size_t frame : frames)
            paintFrame(ink, frame);
        const std::set<std::size_t> wires = paintLines(ink);
        for (const std::size_t frame : frames)
            paintFrameTitle(ink, frame);
        for (const std::size_t card : m_cards)
            paintCard(ink, card);
        for (const std::size_t card : m_cards) {
            if (m_overlay.cards[card].isSelected)
                paintSelectionRing(ink, card);
        }
        if (ink.detail == SceneInk::Detail::Everything) {
            for (const std::size_t wire : wires)
                decorateWire(ink, wire, m_near);
        }
    }

private:
    /// A drawing that is saved has a zoom of 1, and is never too crowded.
    bool isCrowded(std::size_t most) const { return m_cards.size() > most && m_zoom < 1; }

    SceneInk::Detail detail() const
    {
        if (m_zoom < smallestZoomForTitles)
            return SceneInk::Detail::Shapes;
        const bool isLegible = m_zoom >= 0.7;
        return m_zoom < smallestZoomForRows || (!isLegible && isCrowded(mostCardsWithRows))
                   ? SceneInk::Detail::Titles
                   : SceneInk::Detail::Everything;
    }

    /// Plain blocks and lines in device pixels, each pixel of a crowd drawn about once.
    void paintOutline()
    {
        const QTransform toDevice = m_painter.transform();
        m_painter.save();
        m_painter.resetTransform();
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        paintOutlineOfWires(toDevice);
        QRect last;
        std::vector<std::pair<QRect, QColor>> highlights;
        for (const std::size_t index : m_cards) {
            const QRectF exact = toDevice.mapRect(m_scene.cards[index].rect);
            const QRect rect(qRound(exact.x()), qRound(exact.y()), std::max(2, qRound(exact.width())),
                             std::max(1, qRound(exact.height())));
            if (const CardLook& look = m_overlay.cards[index]; look.isSelected || look.isFound)
                highlights.emplace_back(rect.adjusted(-1, -1, 1, 1), look.isSelected ? m_theme.accent : m_theme.found);
            else if (std::exchange(last, rect) != rect)
                m_painter.fillRect(rect, colourFromAfar(m_scene, m_overlay, m_theme, index));
        }
        for (const auto& [rect, colour] : highlights)
            m_painter.fillRect(rect, colour);
        m_painter.restore();
    }

    void paintOutlineOfWires(const QTransform& toDevice)
    {
        std::vector<QLine> lines;
        for (const std::size_t index : m_pieces) {
            const QPolygonF& line = m_scene.pieces[index].line;
            if ((line.back() - line.front()).manhattanLength() * m_zoom < 2)
                continue;
            std::optional<QPoint> last;
            for (const QPointF& corner : line) {
                const QPoint point = toDevice.map(keptWithin(m_near, corner)).toPoint();
                if (last && (point - *last).manhattanLength() > 1)
                    lines.emplace_back(*last, point);
                last = point;
            }
        }
        m_painter.setPen(QPen(m_theme.frameOutline, 0));
        m_painter.drawLines(lines.data(), static_cast<int>(lines.size()));
    }

    /// Returns the wires that are in sight.
    std::set<std::size_t> paintLines(SceneInk& ink) const
    {
        std::set<std::size_t> wires;
        for (const std::size_t index : m_pieces) {
            WirePiece piece = m_scene.pieces[index];
            for (QPointF& point : piece.line)
                point = keptWithin(m_near, point);
            paintWireLine(ink, piece.wire, piece.line, m_zoom < 1);
            wires.insert(piece.wire);
        }
        return wires;
    }

    void paintFrame(SceneInk& ink, std::size_t index) const
    {
        const Frame& frame = m_scene.frames[index];
        const QRectF rect = frame.rect & m_near;
        const bool isSelected = m_overlay.frames[index].isSelected;
        ink.fill(rect, frameColour(frame, m_theme), cardRadius);
        ink.outline(rect,
                    QPen(isSelected ? m_theme.accent : m_theme.frameOutline, isSelected ? 2 : 1,
                         frame.fold.kind == Fold::Kind::Block && !isSelected ? Qt::DashLine : Qt::SolidLine),
                    cardRadius);
    }

    void paintFrameTitle(SceneInk& ink, std::size_t index) const
    {
        using namespace metrics;
        const Frame& frame = m_scene.frames[index];
        const QRectF line(frame.titleRect.topLeft(),
                          QPointF(frame.rect.right() - textInset - 4, frame.titleRect.bottom()));
        if (ink.detail == SceneInk::Detail::Shapes || !line.intersects(m_area))
            return;
        const auto coverEdges = [&](const QRectF& rect) {
            m_painter.fillRect(rect.adjusted(5, 5, -5, -5), frameColour(frame, m_theme));
        };
        coverEdges(frame.titleRect.adjusted(0, 0, -textInset, 0));
        ink.chevron({line.left() + foldMarkWidth / 2 + 2, line.center().y()}, true, m_theme.faintInk);
        ink.write(frame.titleRect.adjusted(foldMarkWidth + 2, 0, 0, 0), frame.title, SceneInk::Face::Title,
                  m_theme.ink);

        const double amount = m_overlay.frames[index].amount;
        if (amount <= 0 || ink.detail != SceneInk::Detail::Everything)
            return;
        const QString text = describeAmount(m_overlay.colouring, amount);
        const auto face = m_overlay.areAmountsStale ? SceneInk::Face::SmallStruck : SceneInk::Face::Small;
        const double width = ink.widthOf(text, face);
        if (width < line.width() - frame.titleRect.width()) {
            coverEdges({line.right() - width - textInset, line.top(), width + 2 * textInset, line.height()});
            ink.write(line, text, face, m_theme.faintInk, Qt::AlignRight);
        }
    }

    QPainter& m_painter;
    const Scene& m_scene;
    const Overlay& m_overlay;
    const Theme& m_theme;
    QRectF m_area;
    /// With all whose labels and figures may reach into the area.
    QRectF m_near;
    double m_zoom;
    std::vector<std::size_t> m_cards;
    std::vector<std::size_t> m_pieces;
};

} // namespace

void paintScene(QPainter& painter, const Scene& scene, const Overlay& overlay, const Theme& theme, const QRectF& area,
                double zoom)
{
    ScenePainter(painter, scene, overlay, theme, area, zoom).paint();
}

} // namespace quantscope
