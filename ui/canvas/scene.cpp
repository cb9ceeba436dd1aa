#include "ui/canvas/scene.h"

#include <algorithm>

namespace quantscope {
namespace {

QFont canvasFont(int pixels, QFont::Weight weight)
{
    QFont font;
    font.setPixelSize(pixels);
    font.setWeight(weight);
    // Hinted widths change with the zoom, and text would then leave its box.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

std::vector<NodeId> Subject::sourceNodesOf(NodeId id) const
{
    if (kind == Kind::Source)
        return {id};
    return kind == Kind::Function ? callers : (*graph)[id].origins;
}

std::vector<NodeId> Subject::sourceNodesOf(const std::vector<NodeId>& ids) const
{
    if (kind == Kind::Source)
        return ids;
    std::set<NodeId> nodes;
    for (const NodeId id : ids)
        std::ranges::copy(sourceNodesOf(id), std::inserter(nodes, nodes.end()));
    return {nodes.begin(), nodes.end()};
}

QFont metrics::titleFont()
{
    return canvasFont(12, QFont::DemiBold);
}

QFont metrics::smallFont(bool isBold)
{
    return canvasFont(11, isBold ? QFont::DemiBold : QFont::Normal);
}

QFont metrics::conversionFont()
{
    return canvasFont(10, QFont::Medium);
}

} // namespace quantscope
