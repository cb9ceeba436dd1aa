#include "ui/canvas/scene_placing.h"

#include "core/layout/drawing.h"
#include "ui/canvas/view_choices.h"

#include <algorithm>
#include <cmath>

namespace quantscope {
namespace {

/// A sample's shape may be longer than the label that it replaces.
constexpr double shortestLabelRoom = 70;

/// On whole pixels, which keeps lines sharp. Many coordinates lie at a half, and must all go the same way.
QPointF scenePointOf(Point point)
{
    return {std::floor(point.x + 0.51), std::floor(point.y + 0.51)};
}

QRectF sceneRectOf(const Rect& rect)
{
    return {scenePointOf(rect.corner), QSizeF(std::round(rect.size.width), std::round(rect.size.height))};
}

template <class Items, class RectOf>
SpanIndex indexOf(const Items& items, const RectOf& rectOf, bool isHorizontal)
{
    std::vector<QRectF> rects(items.size());
    std::ranges::transform(items, rects.begin(), rectOf);
    return {rects, isHorizontal};
}

void leaveRoomForLabels(LayoutProblem& problem, const Scene& scene, double labelRoom)
{
    using namespace metrics;
    const bool hasFigures = scene.subject.hasData || isCost(scene.view.colouring);
    problem.isHorizontal = scene.view.isHorizontal;
    if (problem.isHorizontal) {
        problem.roomBeside = hasFigures ? 2 * tagLineHeight + 12 : 0;
        problem.roomBefore = 16;
        problem.roomAfter = labelRoom + textInset;
    } else {
        problem.roomBeside = hasFigures ? tagWidth + textInset : 32;
        problem.roomBefore = 13;
        problem.roomAfter = 2 * labelHeight;
    }
}

void placeFrames(Scene& scene, const LayoutProblem& problem, const Drawing& drawing)
{
    const std::vector<Frame> whole = std::exchange(scene.frames, {});
    for (const auto& [group, rect] : drawing.frames) {
        Frame& frame = scene.frames.emplace_back(whole[group - 1]);
        frame.rect = sceneRectOf(rect);
        frame.titleRect = {frame.rect.topLeft(), QSizeF(problem.groups[group].title.width, metrics::frameTitleHeight)};
    }
}

void placeWires(Scene& scene, const Drawing& drawing)
{
    using namespace metrics;
    const QPointF toLabel = scene.view.isHorizontal ? QPointF(conversionWidth / 2 + 8, 0) : QPointF(0, labelHeight + 2);
    for (std::size_t index = 0; index < scene.wires.size(); ++index) {
        Wire& wire = scene.wires[index];
        const Drawing::Net& net = drawing.nets[index];
        wire.labelPoint = scenePointOf(net.start) + toLabel;
        for (std::size_t end = 0; end < wire.ends.size(); ++end)
            wire.ends[end].point = scenePointOf(net.ends[end]);
        for (const Polyline& line : net.lines) {
            WirePiece& piece = scene.pieces.emplace_back(WirePiece{index, QPolygonF(std::ssize(line))});
            std::ranges::transform(line, piece.line.begin(), scenePointOf);
        }
    }
}

/// Where a line passes a height on its way up or down.
std::vector<double> passagesOf(const QPolygonF& line, double y)
{
    std::vector<double> passages;
    for (qsizetype index = 1; index < line.size(); ++index) {
        if ((line[index - 1].y() <= y) != (line[index].y() <= y))
            passages.push_back(line[index].x());
    }
    return passages;
}

/// An edge that enters a frame at its very left would run through the chevron, so the title starts behind it.
void moveTitleAside(const Scene& scene, Frame& frame)
{
    const double y = frame.titleRect.center().y();
    const double reach = frame.rect.left() + 2 * metrics::foldMarkWidth;
    double left = frame.rect.left();
    for (const std::size_t index : scene.pieceIndex.touching({left, y, reach - left, 0})) {
        for (const double x : passagesOf(scene.pieces[index].line, y))
            left = x < reach ? std::max(left, x) : left;
    }
    if (left + frame.titleRect.width() <= frame.rect.right())
        frame.titleRect.moveLeft(left);
}

/// Up to the nearest card or edge on each side. An edge that starts beside this one keeps room for its own label.
void measureRoomForLabel(const Scene& scene, Wire& wire)
{
    using namespace metrics;
    const QPointF place = wire.labelPoint;
    const QRectF strip(place.x() - labelReach, place.y(), 2 * labelReach, 0);
    const auto stopAt = [&](double x, double keptFree) {
        double& room = x < place.x() ? wire.roomLeft : wire.roomRight;
        room = std::min(room, std::max(std::abs(x - place.x()) - keptFree, 0.0));
    };
    for (const std::size_t card : scene.cardIndex.touching(strip))
        stopAt(std::clamp(place.x(), scene.cards[card].rect.left(), scene.cards[card].rect.right()), 0);
    for (const std::size_t index : scene.pieceIndex.touching(strip)) {
        const WirePiece& piece = scene.pieces[index];
        const bool hasLabelHere = std::abs(scene.wires[piece.wire].labelPoint.y() - place.y()) < labelHeight;
        for (const double x : passagesOf(piece.line, place.y())) {
            const double distance = std::abs(x - place.x());
            // Labels prefer the right, so a neighbour at the left may fill all but the room for this badge.
            const double share = x < place.x() ? distance - conversionWidth / 2 - 2 : conversionWidth / 2;
            if (distance > 1)
                stopAt(x, hasLabelHere ? std::max(share, std::min(distance / 2, conversionWidth / 2)) : 0);
        }
    }
}

} // namespace

void placeScene(Scene& scene, LayoutProblem problem, double widestLabel, const Progress& progress)
{
    const double labelRoom = std::max(widestLabel, shortestLabelRoom);
    leaveRoomForLabels(problem, scene, labelRoom);
    const double labelsBeside = problem.isHorizontal ? 0 : metrics::conversionWidth / 2 + labelRoom + 6;
    Drawing drawing = drawingOf(problem, computeLayout(problem, progress));
    if (scene.view.wraps)
        drawing = wrapped(std::move(drawing), problem,
                          {{scene.subject.page.width(), scene.subject.page.height()}, labelsBeside});

    for (std::size_t index = 0; index < scene.cards.size(); ++index)
        scene.cards[index].rect = sceneRectOf(drawing.boxes[index]);
    placeFrames(scene, problem, drawing);
    placeWires(scene, drawing);
    scene.cardIndex = indexOf(scene.cards, &Card::rect, problem.isHorizontal);
    scene.frameIndex = indexOf(scene.frames, &Frame::rect, problem.isHorizontal);
    scene.pieceIndex =
        indexOf(scene.pieces, [](const WirePiece& piece) { return piece.line.boundingRect(); }, problem.isHorizontal);

    for (Frame& frame : scene.frames)
        moveTitleAside(scene, frame);
    scene.bounds = sceneRectOf(drawing.bounds);
    for (Wire& wire : scene.wires) {
        wire.roomLeft = wire.roomRight = metrics::labelReach;
        if (!problem.isHorizontal)
            measureRoomForLabel(scene, wire);
        scene.bounds.setRight(std::max(scene.bounds.right(), std::ceil(wire.labelPoint.x() + labelsBeside)));
        wire.roomLeft = std::min(wire.roomLeft, wire.labelPoint.x() - scene.bounds.left());
    }
}

} // namespace quantscope
