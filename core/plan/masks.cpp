// An attention mask lowers some scores so far that a Softmax gives them no weight. No integer range can span such a
// mask and still tell the other scores apart. So its nodes either stay in float, or the range ends a little below the
// lowest score that counts, and the mask saturates there.

#include "core/ops/signal_paths.h"
#include "core/plan/steps.h"

#include <ranges>

namespace quantscope {
namespace {

/// A score that lies this far below the others gets a weight of e⁻²⁰, which no format here can tell from zero.
constexpr double maskDepth = 20;

bool holdsMask(const Planning& planning, ValueId id)
{
    const Tensor stored = possibleMaskOf(planning.graph, id);
    if (std::ranges::any_of(stored.floats(), [](float number) { return number <= mildestMask; }))
        return true;
    return planning.summary && planning.summary->extremes[id].value_or(Range()).low <= mildestMask;
}

/// Everything from where a mask arises up to the Softmax that it serves.
struct MaskedPart {
    IdVector<NodeId, bool> nodes;
    IdVector<ValueId, bool> tensors;

    explicit MaskedPart(const Planning& planning)
        : nodes(planning.graph.nodes().size(), false), tensors(planning.graph.values().size(), false)
    {
        const Graph& graph = planning.graph;
        const IdVector<ValueId, bool> feedsSoftmax = tensorsFeedingSoftmax(graph);
        for (const ValueId id : graph.values().ids())
            tensors[id] = feedsSoftmax[id] && holdsMask(planning, id);
        for (const NodeId id : graph.order()) {
            const Node& node = graph[id];
            const bool isSoftmax = hasTrait(node, Trait::NormalizesScores);
            const bool leadsOn = !hasWeights(node) && std::ranges::any_of(node.outputs, [&](ValueId result) {
                return result && feedsSoftmax[result];
            });
            nodes[id] = (isSoftmax || leadsOn) &&
                        std::ranges::any_of(node.inputs, [&](ValueId input) { return input && tensors[input]; });
            for (const ValueId result : node.outputs) {
                if (result && nodes[id] && !isSoftmax)
                    tensors[result] = true;
            }
        }
    }
};

/// Of the values that no mask has lowered, with zero.
Range unmaskedRangeOf(const Planning& planning, ValueId id)
{
    const Tensor* constant = planning.graph.constantOf(id);
    if (!constant)
        return {std::min(planning.summary->lowestUnmasked[id], 0.0),
                std::max(planning.summary->extremes[id].value_or(Range()).high, 0.0)};
    Range range;
    for (const double value : constant->floats()) {
        if (value > mildestMask)
            range = {std::min(range.low, value), std::max(range.high, value)};
    }
    return range;
}

} // namespace

IdVector<NodeId, bool> nodesWithMask(const Planning& planning, const DataFlow& flow)
{
    const Graph& graph = planning.graph;
    IdVector<NodeId, bool> nodes = MaskedPart(planning).nodes;
    if (!planning.plan.target.rewrites.contains(Rewrite::Masks))
        return nodes;
    // Such a target would also quantize the zeros and ones that a mask is made from, and these have to stay exact.
    std::ranges::for_each(graph.order() | std::views::reverse, [&](NodeId id) {
        for (const ValueId input : graph[id].dependencies()) {
            const NodeId producer = graph[input].producer;
            if (nodes[id] && producer && !flow.followsLayer(producer))
                nodes[producer] = true;
        }
    });
    return nodes;
}

void cutOffMasks(const Planning& planning, const DataFlow& flow)
{
    Plan& plan = planning.plan;
    const Graph& graph = planning.graph;
    if (!planning.summary || !planning.recipe.applies(Protection::Mask) ||
        !plan.target.rewrites.contains(Rewrite::Masks))
        return;
    const MaskedPart masked(planning);
    const auto holdsScores = [&](ValueId id) { return graph[id].producer && flow.followsLayer(graph[id].producer); };
    // Other samples may spread half as far again at each end.
    const auto roomyRangeOf = [&](ValueId id) {
        const Range seen = unmaskedRangeOf(planning, id);
        const double room = (seen.high - seen.low) / 2;
        return Range{seen.low - room, seen.high + room};
    };

    // A mask alone has to take the highest score below the lowest.
    double widestScores = 0;
    for (const ValueId id : graph.values().ids()) {
        if (masked.tensors[id] && holdsScores(id))
            widestScores = std::max(widestScores, roomyRangeOf(id).high - roomyRangeOf(id).low);
    }
    for (Quantizer& quantizer : plan.quantizers) {
        const ValueId id = quantizer.rangeOf;
        if (!id || !masked.tensors[id] || quantizer.given || quantizer.fixedRange ||
            !(graph.constantOf(id) || planning.summary->extremes[id]))
            continue;
        const Range roomy = roomyRangeOf(id);
        quantizer.fixedRange = Range{roomy.low - maskDepth - (holdsScores(id) ? 0 : widestScores), roomy.high};
        plan.values[quantizer.value].cutsOffMask = true;
    }
}

} // namespace quantscope
