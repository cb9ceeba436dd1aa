#include "ui/canvas/scene.h"

#include <algorithm>

namespace quantscope {
namespace {

QFont fontOf(int pixels, bool isBold)
{
    QFont font;
    font.setPixelSize(pixels);
    font.setBold(isBold);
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

std::vector<NodeId> Scene::sourceNodesOf(ModuleId module) const
{
    if (subject.kind == Subject::Kind::Source)
        return modules[module].nodes;
    std::set<NodeId> nodes;
    for (const NodeId id : modules[module].nodes)
        std::ranges::copy(subject.sourceNodesOf(id), std::inserter(nodes, nodes.end()));
    return {nodes.begin(), nodes.end()};
}

QFont metrics::titleFont()
{
    return fontOf(11, false);
}

QFont metrics::moduleFont()
{
    return fontOf(11, true);
}

QFont metrics::smallFont(bool isBold)
{
    return fontOf(9, isBold);
}

} // namespace quantscope
