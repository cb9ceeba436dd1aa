#include "core/repair/wiring.h"

#include "core/base/contains.h"
#include "core/repair/balancing.h"

#include <numeric>
#include <utility>

namespace quantscope {
namespace {

class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : m_parents(count) { std::iota(m_parents.begin(), m_parents.end(), 0); }

    std::size_t find(std::size_t item)
    {
        while (m_parents[item] != item)
            item = m_parents[item] = m_parents[m_parents[item]];
        return item;
    }

    /// The lower root stays.
    void join(std::size_t one, std::size_t other)
    {
        const auto [low, high] = std::minmax({find(one), find(other)});
        m_parents[high] = low;
    }

private:
    std::vector<std::size_t> m_parents;
};

bool isAnyOf(const Node& node, std::initializer_list<std::string_view> operators)
{
    return node.domain.empty() && contains(operators, node.op);
}

class Tracer {
public:
    Tracer(const Model& model, const Plan& plan, const Statistics& statistics)
        : m_model(model), m_plan(plan), m_graph(model.tidied()), m_channels(statistics.channels),
          m_firstWires(m_graph.values().size()), m_wires(numberWires()), m_tensors(m_graph.values().size())
    {
        for (const ValueId id : m_graph.values().ids()) {
            const Value& value = m_graph[id];
            const bool isReadInBody =
                std::ranges::any_of(value.uses, [&](const Use& use) { return m_graph[use.node].scope != mainScope; });
            if (!value.producer || value.isOutput || value.scope != mainScope || isReadInBody)
                pin(id);
        }
        for (const NodeId id : m_graph.main().nodes)
            trace(id);
    }

    std::vector<ScalableGroup> groups()
    {
        std::vector<ScalableGroup> groups;
        std::map<std::size_t, std::size_t> groupOfRoot;
        std::map<std::size_t, std::size_t> numberOfWire;
        for (const ValueId id : activationsOf(m_graph)) {
            const auto [entry, isNew] = groupOfRoot.emplace(m_tensors.find(id.index()), groups.size());
            ScalableGroup& group = isNew ? groups.emplace_back() : groups[entry->second];
            Wires wires(countOf(id));
            for (std::size_t channel = 0; channel < wires.size(); ++channel) {
                if (const std::size_t root = m_wires.find(m_firstWires[id] + channel); root != pinned) {
                    const auto [number, isFirst] = numberOfWire.emplace(root, group.wireCount);
                    group.wireCount += isFirst ? 1 : 0;
                    wires[channel] = number->second;
                }
            }
            if (std::ranges::any_of(wires, &std::optional<std::size_t>::has_value))
                group.tensors[id] = std::move(wires);
        }
        for (const Follower& follower : m_followers) {
            ScalableGroup& group = groups[groupOfRoot.at(m_tensors.find(follower.tensor.index()))];
            if (group.tensors.contains(follower.tensor))
                group.followers.push_back(follower);
        }
        std::erase_if(groups, [](const ScalableGroup& group) { return group.wireCount < 2; });
        return groups;
    }

private:
    static constexpr std::size_t pinned = 0;

    std::size_t numberWires()
    {
        std::size_t count = 1;
        for (const ValueId id : m_graph.values().ids())
            m_firstWires[id] = std::exchange(count, count + countOf(id));
        return count;
    }

    std::size_t countOf(ValueId id) const { return id ? m_channels[id].size() : 0; }
    std::int64_t rankOf(ValueId id) const { return std::ssize(m_graph[id].shape.value_or(Shape())); }
    /// Counted from the end, as broadcasting does. 0 where that is unknown.
    std::int64_t axisOf(ValueId id) const
    {
        const std::int64_t axis = m_channels[id].axis();
        if (countOf(id) == 0 || (axis >= 0 && rankOf(id) <= axis))
            return 0;
        return axis < 0 ? axis : axis - rankOf(id);
    }
    bool hasChannelsFirst(ValueId id) const
    {
        return countOf(id) > 0 && (m_channels[id].axis() == 1 || rankOf(id) == 2);
    }

    void pin(ValueId id)
    {
        for (std::size_t channel = 0; channel < countOf(id); ++channel)
            m_wires.join(pinned, m_firstWires[id] + channel);
    }

    void link(ValueId part, ValueId whole, std::size_t offset = 0)
    {
        for (std::size_t channel = 0; channel < countOf(part); ++channel)
            m_wires.join(m_firstWires[part] + channel, m_firstWires[whole] + offset + channel);
        m_tensors.join(part.index(), whole.index());
    }

    /// It has one value for each channel of `tensor`, and broadcasts along the other axes.
    bool isPerChannel(ValueId constant, ValueId tensor) const
    {
        const Tensor* values = ownConstant(m_model, constant);
        return values && axisOf(tensor) < 0 && values->size() == countOf(tensor) &&
               ChannelLayout::of(values->dims(), axisOf(tensor)).channels == values->size();
    }

    bool isAlike(ValueId operand, ValueId result) const
    {
        return countOf(operand) == countOf(result) && axisOf(operand) < 0 && axisOf(operand) == axisOf(result);
    }

    void trace(NodeId id)
    {
        const Node& node = m_graph[id];
        if (node.is("Shape") || node.is("Size"))
            return;
        m_isTraced.clear();
        if (node.outputs.size() == 1 && node.output() && node.input(0)) {
            traceLayer(id);
            traceNormalization(id);
            traceArithmetic(id);
            traceMovement(node);
        }
        for (std::size_t slot = 0; slot < node.inputs.size(); ++slot) {
            if (!m_isTraced.contains(slot))
                pin(node.inputs[slot]);
        }
        if (!m_isTraced.contains(resultSlot))
            std::ranges::for_each(node.outputs, [this](ValueId result) { pin(result); });
    }

    void follow(NodeId id, std::size_t constantSlot, std::int64_t axis, std::size_t tensorSlot, bool isWeight)
    {
        const Node& node = m_graph[id];
        const bool absorbs = tensorSlot != resultSlot;
        m_followers.push_back({id, node.inputs[constantSlot], axis, absorbs, isWeight,
                               absorbs ? node.inputs[tensorSlot] : node.output()});
        m_isTraced.insert(tensorSlot);
    }

    void pass(const Node& node, std::size_t slot)
    {
        link(node.inputs[slot], node.output());
        m_isTraced.insert({slot, resultSlot});
    }

    void traceLayer(NodeId id)
    {
        const Node& node = m_graph[id];
        const Tensor* weight = ownConstant(m_model, node.input(weightSlot));
        const bool isNorm = isGainAndShift(m_graph, node);
        if (!weight || (!isNorm && behaviourOf(node) != Behaviour::Layer) ||
            node.attribute<std::int64_t>("transA", 0) != 0)
            return;
        const Dims& dims = weight->dims();
        const std::optional<std::int64_t> outAxis = channelAxis(node, dims);
        if (!outAxis)
            return;
        const auto runsAlong = [&](ValueId tensor, std::int64_t axis) {
            return (isMatrixProduct(node) ? axisOf(tensor) == -1 : hasChannelsFirst(tensor)) &&
                   std::cmp_equal(countOf(tensor), dims[axis]);
        };
        if (const std::int64_t inAxis = isNorm || isDepthwise(node, dims) ? 0 : 1 - *outAxis;
            runsAlong(node.input(0), inAxis))
            follow(id, weightSlot, inAxis, 0, true);
        const Tensor* bias = ownConstant(m_model, node.input(biasSlot));
        const bool hasFittingBias = bias && !bias->dims().empty() && bias->dims().back() == dims[*outAxis];
        if (!runsAlong(node.output(), *outAxis) || (node.input(biasSlot) && !hasFittingBias))
            return;
        follow(id, weightSlot, *outAxis, resultSlot, true);
        if (bias)
            follow(id, biasSlot, -1, resultSlot, false);
    }

    void traceNormalization(NodeId id)
    {
        const Node& node = m_graph[id];
        const auto isVector = [&](std::size_t slot) {
            const Tensor* values = ownConstant(m_model, node.input(slot));
            return values && values->dims() == Dims{static_cast<std::int64_t>(countOf(node.output()))};
        };
        const bool fits = isAnyOf(node, {"LayerNormalization", "RMSNormalization"})
                              ? axisOf(node.output()) == -1
                              : node.is("InstanceNormalization") && hasChannelsFirst(node.output());
        if (!fits || !isVector(1) || (node.input(2) && !isVector(2)))
            return;
        for (std::size_t slot = 1; node.input(slot); ++slot)
            follow(id, slot, 0, resultSlot, false);
    }

    void traceArithmetic(NodeId id)
    {
        const Node& node = m_graph[id];
        const ValueId result = node.output();
        if (!isAnyOf(node, {"Add", "Sub", "Mul", "Div", "Max", "Min", "Sum"}) || node.inputs.size() != 2)
            return;
        const auto isGate = [&](ValueId value) {
            return m_graph.constantOf(value) ||
                   (m_graph[value].producer &&
                    isAnyOf(m_graph[m_graph[value].producer], {"Sigmoid", "HardSigmoid", "Tanh", "Softmax"}));
        };
        const std::size_t data = !node.is("Div") && isGate(node.inputs[0]) ? 1 : 0;
        const ValueId other = node.inputs[1 - data];
        // Rounded to 8 bits, a constant could not hold the scales.
        if (node.is("Mul") && m_plan.nodes[id].precision != Precision::Int8 && isPerChannel(other, result)) {
            follow(id, 1 - data, axisOf(result), resultSlot, false);

        } else if (!isAlike(node.inputs[data], result)) {
            return;
        } else if (node.is("Mul") || node.is("Div")) {
            pass(node, data);
        } else if (isPerChannel(other, result)) {
            pass(node, data);
            follow(id, 1 - data, axisOf(result), resultSlot, false);
        } else if (isAlike(other, result)) {
            pass(node, 0);
            pass(node, 1);
        }
    }

    void traceMovement(const Node& node)
    {
        const ValueId input = node.input(0);
        const ValueId result = node.output();
        if (node.is("Concat")) {
            traceConcat(node);
            return;
        }
        const bool keepsChannels =
            countOf(input) == countOf(result) && hasChannelsFirst(input) && hasChannelsFirst(result);
        const Tensor* padding = m_graph.constantOf(node.input(2));
        const bool padsWithZeros =
            node.is("Pad") &&
            (!node.input(2) || (padding && padding->isNumeric() && padding->toDoubles() == std::vector{0.0}));
        // Where these keep the first two axes, nothing moves between channels.
        if ((isAnyOf(node, {"Relu", "LeakyRelu", "PRelu", "Neg", "Abs"}) && isAlike(input, result)) ||
            (keepsChannels &&
             (isAnyOf(node, {"MaxPool", "AveragePool", "GlobalAveragePool", "GlobalMaxPool", "Resize"}) ||
              padsWithZeros || keepsTwoAxes(node))))
            pass(node, 0);
    }

    /// It drops or adds axes of length 1 behind the channels, or reduces over such axes.
    bool keepsTwoAxes(const Node& node) const
    {
        const auto endsInOnes = [&](ValueId id) {
            const Shape shape = m_graph[id].shape.value_or(Shape());
            return shape.size() >= 2 &&
                   std::all_of(shape.begin() + 2, shape.end(), [](const Dimension& axis) { return axis.size == 1; });
        };
        if (isAnyOf(node, {"Flatten", "Reshape", "Squeeze", "Unsqueeze"}))
            return endsInOnes(node.input(0)) && endsInOnes(node.output());
        const Tensor* given = m_graph.constantOf(node.input(1));
        const Dims listed = node.attribute("axes", Dims());
        const std::vector<double> axes = given ? given->toDoubles() : std::vector<double>(listed.begin(), listed.end());
        const auto rank = static_cast<double>(rankOf(node.input(0)));
        return isAnyOf(node, {"ReduceMean", "ReduceMax", "ReduceSum"}) && !axes.empty() &&
               std::ranges::all_of(axes, [&](double axis) { return (axis < 0 ? axis + rank : axis) >= 2; });
    }

    void traceConcat(const Node& node)
    {
        const ValueId result = node.output();
        const auto axis = node.attribute<std::int64_t>("axis", 0);
        const bool joinsChannels = (axis < 0 ? axis : axis - rankOf(result)) == axisOf(result);
        if (axisOf(result) == 0 || rankOf(result) == 0 ||
            std::ranges::any_of(node.inputs, [&](ValueId id) { return axisOf(id) != axisOf(result); }))
            return;
        m_isTraced.insert(resultSlot);
        for (std::size_t slot = 0, offset = 0; slot < node.inputs.size(); ++slot) {
            link(node.inputs[slot], result, offset);
            offset += joinsChannels ? countOf(node.inputs[slot]) : 0;
            m_isTraced.insert(slot);
        }
    }

    static constexpr std::size_t resultSlot = std::numeric_limits<std::size_t>::max();

    const Model& m_model;
    const Plan& m_plan;
    const Graph& m_graph;
    const IdVector<ValueId, ChannelStatistics>& m_channels;
    IdVector<ValueId, std::size_t> m_firstWires;
    DisjointSets m_wires;
    DisjointSets m_tensors;
    std::vector<Follower> m_followers;
    /// The slots of the current node whose scales are accounted for.
    std::set<std::size_t> m_isTraced;
};

} // namespace

std::vector<ScalableGroup> findScalableGroups(const Model& model, const Plan& plan, const Statistics& statistics)
{
    return statistics.channels.size() == 0 ? std::vector<ScalableGroup>() : Tracer(model, plan, statistics).groups();
}

} // namespace quantscope
