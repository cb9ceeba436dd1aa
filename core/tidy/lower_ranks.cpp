// A backend takes only so many axes, and some of its kernels take fewer. Often the axes can be merged without changing
// what is computed: those that stay neighbours in a shuffle, and those that an operator treats alike.

#include "core/graph/graph_editor.h"
#include "core/onnx/onnx_tools.h"
#include "core/ops/op_info.h"
#include "core/tidy/target_passes.h"

#include <algorithm>
#include <numeric>

namespace quantscope {
namespace {

/// What a Transpose does: the shape of its input, and the order in which it takes those axes.
struct Shuffle {
    Dims dims;
    Dims order;
};

/// The same shuffle with the fewest axes. Those of size 1 go, and neighbours that stay neighbours become one.
Shuffle withMergedAxes(const Shuffle& shuffle)
{
    Dims order = shuffle.order;
    std::erase_if(order, [&](std::int64_t axis) { return shuffle.dims.at(axis) == 1; });
    Dims ascending = order;
    std::ranges::sort(ascending);

    Shuffle merged;
    std::map<std::int64_t, std::int64_t> mergedAxisOf;
    for (std::size_t index = 0; index < ascending.size(); ++index) {
        const auto place = std::ranges::find(order, ascending[index]);
        const bool staysBehindNeighbour = index > 0 && place != order.begin() && *(place - 1) == ascending[index - 1];
        if (!staysBehindNeighbour) {
            mergedAxisOf[*place] = std::ssize(merged.dims);
            merged.dims.push_back(1);
        }
        merged.dims.back() *= shuffle.dims[*place];
    }
    for (const std::int64_t axis : order) {
        if (mergedAxisOf.contains(axis))
            merged.order.push_back(mergedAxisOf.at(axis));
    }
    return merged;
}

class RankLowerer {
public:
    RankLowerer(const Graph& graph, const Adaptation& adaptation)
        : m_graph(graph), m_adaptation(adaptation), m_editor(graph)
    {
    }

    Rewritten run() &&
    {
        std::size_t count = 0;
        for (const NodeId id : m_graph.main().nodes) {
            m_editor.moveTo(mainScope, m_graph[id].origins);
            if (lowerShuffle(id) || lowerElementWise(id) || lowerNormalization(id))
                ++count;
        }
        return {count > 0 ? inferShapes(std::move(m_editor).finish()) : m_graph, count};
    }

private:
    /// Empty unless the shape is fixed and has elements, since a Reshape takes a 0 for "as it is".
    Dims dimsOf(ValueId id) const
    {
        const Dims dims = id ? fixedDimsOf(m_graph[id].shape).value_or(Dims()) : Dims();
        return elementCount(dims) > 0 ? dims : Dims();
    }

    bool isReshape(NodeId id) const
    {
        return id && infoOf(m_graph[id]).movement == Movement::Reshape && !dimsOf(m_graph[id].output()).empty();
    }

    void reshapeTo(NodeId id, const Dims& dims)
    {
        const ValueId shape = m_editor.addShape(m_graph[id].name + "_shape", dims);
        Node& node = m_editor[id];
        node.op = "Reshape";
        node.inputs = {node.input(0), shape};
        node.attributes.clear();
    }

    /// A Transpose between two Reshapes, such as a pixel shuffle or the windows of an attention.
    bool lowerShuffle(NodeId id)
    {
        const Node& node = m_graph[id];
        if (infoOf(node).movement != Movement::Permute)
            return false;
        const Shuffle shuffle{dimsOf(node.input(0)), node.attribute("perm", Dims())};
        const std::size_t highest = m_adaptation.highestRank.value_or(shuffle.dims.size());
        const NodeId before = m_graph[node.input(0)].producer;
        const NodeId after = m_graph.soleConsumer(node.output());
        if (shuffle.dims.size() <= highest || shuffle.order.size() != shuffle.dims.size() || !isReshape(before) ||
            !isReshape(after) || !m_graph.soleConsumer(node.input(0)))
            return false;
        const Shuffle merged = withMergedAxes(shuffle);
        if (merged.dims.empty() || merged.dims.size() > highest)
            return false;
        // A Reshape between two shuffles is the first one's last step, and gets its shape from the second.
        reshapeTo(before, merged.dims);
        reshapeTo(after, dimsOf(m_graph[after].output()));
        m_editor[id].attributes = {{"perm", merged.order}};
        m_editor[node.input(0)].shape.reset();
        m_editor[node.output()].shape.reset();
        return true;
    }

    /// It then works between two Reshapes, with its leading axes merged.
    bool lowerElementWise(NodeId id)
    {
        const Node& node = m_graph[id];
        const Dims dims = dimsOf(node.output());
        const std::size_t rank = rankToLowerTo(node);
        if (rank == 0 || !hasTrait(node, Trait::ElementWise))
            return false;

        const auto isWholeOrNumber = [&](ValueId input) {
            const std::optional<Dims> given = fixedDimsOf(m_graph[input].shape);
            return dimsOf(input) == dims || (given && elementCount(*given) == 1 && given->size() <= rank);
        };
        if (!std::ranges::all_of(node.dependencies(), isWholeOrNumber))
            return false;

        const auto kept = dims.end() - static_cast<std::ptrdiff_t>(rank - 1);
        Dims merged{std::reduce(dims.begin(), kept, std::int64_t{1}, std::multiplies())};
        merged.insert(merged.end(), kept, dims.end());
        runReshaped(id, merged);
        return true;
    }

    /// An InstanceNormalization treats all axes behind the channels alike.
    bool lowerNormalization(NodeId id)
    {
        const Dims dims = dimsOf(m_graph[id].output());
        if (infoOf(m_graph[id]).gainAxis != 1 || rankToLowerTo(m_graph[id]) < 3)
            return false;
        runReshaped(id, {dims[0], dims[1], -1});
        return true;
    }

    /// 0 unless the node has more axes than its kernel takes, though not more than the target does.
    std::size_t rankToLowerTo(const Node& node) const
    {
        const auto limit = m_adaptation.lowerRanks.find(node.op);
        const std::size_t rank = dimsOf(node.output()).size();
        const bool needsLowering = limit != m_adaptation.lowerRanks.end() && rank > limit->second;
        return needsLowering && rank <= m_adaptation.highestRank ? limit->second : 0;
    }

    /// The inputs that have the shape of the result are reshaped, and the result gets its shape back.
    void runReshaped(NodeId id, const Dims& merged)
    {
        const Node& node = m_graph[id];
        const Dims dims = dimsOf(node.output());
        for (std::size_t slot = 0; slot < node.inputs.size(); ++slot) {
            if (dimsOf(node.inputs[slot]) == dims) {
                const ValueId operand = m_editor.reshape(node.inputs[slot], merged, "_merged");
                m_editor[id].inputs[slot] = operand;
            }
        }
        const Value& result = m_graph[node.output()];
        const ValueId computed = m_editor.addValue(result.name + "_merged", result.type);
        m_editor[id].outputs = {computed};
        m_editor.compute("Reshape", {computed, m_editor.addShape(result.name + "_shape", dims)}, node.output());
    }

    const Graph& m_graph;
    const Adaptation& m_adaptation;
    GraphEditor m_editor;
};

} // namespace

Rewritten lowerRanks(const Graph& graph, const Adaptation& adaptation)
{
    return RankLowerer(graph, adaptation).run();
}

} // namespace quantscope
