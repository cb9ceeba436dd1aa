#include "ui/canvas/picking.h"

#include <algorithm>

namespace quantscope {
namespace {

constexpr double sidewaysReach = 4000;

bool passesThrough(const QPolygonF& line, const QRectF& spot)
{
    for (qsizetype index = 1; index < line.size(); ++index) {
        if (QRectF(line[index - 1], line[index]).normalized().marginsAdded({0.5, 0.5, 0.5, 0.5}).intersects(spot))
            return true;
    }
    return false;
}

std::optional<std::size_t> nearestOf(const Scene& scene, const std::vector<std::size_t>& cards, const QPointF& point)
{
    if (cards.empty())
        return std::nullopt;
    return std::ranges::min(
        cards, {}, [&](std::size_t card) { return (scene.cards[card].rect.center() - point).manhattanLength(); });
}

} // namespace

Hit pick(const Scene& scene, const QPointF& point, double slack)
{
    const auto isOnMark = [&](const QRectF& rect) {
        return QRectF(rect.topLeft(), QSizeF(metrics::foldMarkWidth, metrics::headerHeight)).contains(point);
    };
    const QRectF spot(point - QPointF(slack, slack), point + QPointF(slack, slack));
    if (const auto card = nearestOf(scene, scene.cardIndex.touching(spot), point))
        return {.card = card, .isOnFoldMark = scene.cards[*card].module && isOnMark(scene.cards[*card].rect)};
    for (const std::size_t frame : scene.frameIndex.touching(spot)) {
        if (scene.frames[frame].titleRect.contains(point))
            return {.frame = frame, .isOnFoldMark = isOnMark(scene.frames[frame].titleRect)};
    }
    return {.wire = wireThrough(scene, spot)};
}

std::optional<std::size_t> wireThrough(const Scene& scene, const QRectF& area)
{
    for (const std::size_t piece : scene.pieceIndex.touching(area)) {
        if (passesThrough(scene.pieces[piece].line, area))
            return scene.pieces[piece].wire;
    }
    return std::nullopt;
}

std::optional<std::size_t> neighbourOf(const Scene& scene, std::size_t card, Qt::Key key)
{
    const Card& from = scene.cards[card];
    const bool isVerticalKey = key == Qt::Key_Up || key == Qt::Key_Down;
    const bool isForwards = key == Qt::Key_Down || key == Qt::Key_Right;
    if (isVerticalKey != scene.view.isHorizontal)
        return nearestOf(scene, isForwards ? from.after : from.before, from.rect.center());

    const QPointF across = (isVerticalKey ? QPointF(0, 1) : QPointF(1, 0)) * (isForwards ? 1 : -1);
    const QRectF beside = from.rect | from.rect.translated(across * sidewaysReach);
    std::vector<std::size_t> candidates = scene.cardIndex.touching(beside.marginsAdded({20, 20, 20, 20}));
    std::erase_if(candidates, [&](std::size_t other) {
        return QPointF::dotProduct(scene.cards[other].rect.center() - from.rect.center(), across) < 1;
    });
    return nearestOf(scene, candidates, from.rect.center());
}

std::optional<std::size_t> nearestCard(const Scene& scene, const QRectF& area)
{
    std::vector<std::size_t> cards = scene.cardIndex.touching(area);
    std::erase_if(cards,
                  [&](std::size_t card) { return scene.cards[card].sourceNodes.empty() || scene.cards[card].isAdded; });
    return nearestOf(scene, cards, area.center());
}

} // namespace quantscope
