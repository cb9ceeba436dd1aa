// Another tool's model keeps the names of some tensors and invents others. A tensor is matched by its name if it can
// be. For the rest, both models run on one sample, and tensors of equal shape are paired greedily by the SNR between
// about a thousand of their values, the best pair first. Constants are always paired that way, after dequantizing.

#include "core/analysis/matching.h"

#include "core/numeric/conditioning_nodes.h"
#include "core/ops/operators.h"
#include "core/runtime/session.h"
#include "core/validation/kernel_weights.h"
#include "core/validation/stored_encodings.h"
#include <tuple>

namespace quantscope {

namespace {

/// Unrelated tensors of positive values agree to about 3 dB.
constexpr double weakestMatchDb = 8;
constexpr std::size_t comparedValues = 1024;

/// A few values from all over a tensor.
struct TensorSketch {
    ValueId id;
    Dims dims;
    std::vector<float> values{};
};

TensorSketch sketchOf(ValueId id, const Tensor& tensor)
{
    TensorSketch sketch{id, tensor.dims()};
    const std::span<const float> values = tensor.floats();
    // An odd stride does not fall in step with rows and channels.
    for (std::size_t index = 0; index < values.size(); index += (values.size() / comparedValues) | 1U)
        sketch.values.push_back(values[index]);
    return sketch;
}

/// Pairs that agree best first, and each tensor once.
std::map<ValueId, ValueId> pairUp(const std::vector<TensorSketch>& wanted, const std::vector<TensorSketch>& offered)
{
    std::vector<std::tuple<double, ValueId, ValueId>> pairs;
    for (const TensorSketch& one : wanted) {
        for (const TensorSketch& other : offered) {
            if (one.dims != other.dims || one.values.size() != other.values.size())
                continue;
            SnrMeter meter;
            meter.add(one.values, other.values);
            const Snr snr = meter.result();
            if (snr.state != Snr::State::NoSignal && snr.rank() >= weakestMatchDb && !one.values.empty())
                pairs.emplace_back(-snr.rank(), one.id, other.id);
        }
    }
    std::ranges::sort(pairs);
    std::map<ValueId, ValueId> matches;
    std::set<ValueId> taken;
    for (const auto& [rank, one, other] : pairs) {
        if (!matches.contains(one) && taken.insert(other).second)
            matches[one] = other;
    }
    return matches;
}

class TensorMatcher {
public:
    TensorMatcher(const Model& model, const Graph& quantized)
        : m_graph(model.tidied()), m_quantized(quantized), m_encodings(encodingsOf(quantized)),
          m_matches(m_graph.values().size())
    {
    }

    Counterparts run(const Sample* sample, const Progress& progress) &&
    {
        std::vector<ValueId> unmatched;
        for (const ValueId id : activationsOf(m_graph)) {
            if (const ValueId found = m_quantized.findValue(m_graph[id].name))
                match(id, roundedFormOf(found));
            else
                unmatched.push_back(id);
        }
        if (sample && !unmatched.empty())
            matchByValues(unmatched, *sample, progress);
        matchConstants();
        noteConditionedWeights();
        return std::move(m_matches);
    }

private:
    /// The integers that a float tensor is rounded to, or came from.
    ValueId roundedFormOf(ValueId id) const
    {
        if (const Node* conversion = dequantizerOf(m_quantized, id); conversion && m_encodings[conversion->input(0)])
            return conversion->input(0);
        for (const Use& use : m_quantized[id].uses) {
            if (const Node& consumer = m_quantized[use.node];
                isQuantize(consumer) && use.slot == 0 && m_encodings[consumer.output()])
                return consumer.output();
        }
        return id;
    }

    void match(ValueId id, ValueId found)
    {
        m_matches[id] = {found, m_encodings[found], m_quantized[found].type == ElementType::Float16};
        // A scale per channel would have to be checked against every sample's shape.
        if (m_encodings[found].value_or(Encoding()).axis)
            m_matches[id] = {};
        m_taken.insert(found);
    }

    void matchByValues(const std::vector<ValueId>& unmatched, const Sample& sample, const Progress& progress)
    {
        std::vector<ValueId> candidates;
        for (const ValueId id : m_quantized.values().ids()) {
            const Value& value = m_quantized[id];
            const std::optional<Encoding>& encoding = m_encodings[id];
            const bool isComparable = encoding ? !encoding->axis : isFloat(value.type) && roundedFormOf(id) == id;
            if (value.producer && isComparable && !m_taken.contains(id) && !isStored(m_quantized, id))
                candidates.push_back(id);
        }
        const auto sketches = [&](const Graph& graph, const std::vector<ValueId>& ids) {
            const std::vector<Tensor> tensors = Session(graph, ids, Optimization::None).run(sample, progress);
            std::vector<TensorSketch> all;
            for (std::size_t index = 0; index < ids.size(); ++index) {
                const Tensor& tensor = tensors[index];
                if (isFloat(tensor.type()))
                    all.push_back(sketchOf(ids[index], tensor.converted(ElementType::Float32)));
                else if (&graph == &m_quantized && holdsSteps(tensor.type()))
                    all.push_back(sketchOf(
                        ids[index], dequantized(tensor, m_encodings[ids[index]].value_or(Encoding{.scales = {1}}))));
            }
            return all;
        };
        for (const auto& [id, found] : pairUp(sketches(m_graph, unmatched), sketches(m_quantized, candidates)))
            match(id, found);
    }

    std::vector<StoredWeight> storedWeights() const
    {
        std::vector<StoredWeight> weights;
        const auto add = [&](const StoredWeight& weight) {
            const Dims& dims = weight.integers.dims();
            const Encoding& encoding = weight.encoding;
            const bool fits =
                encoding.axis.value_or(0) >= 0 && encoding.axis < std::ssize(dims) &&
                elementCount(parameterDims(dims, encoding.axis, encoding.blockSize)) == encoding.scales.size();
            if (fits)
                weights.push_back(weight);
            return fits;
        };
        // Such a weight says nothing without the nodes around its layer, however like the float one it looks.
        const auto isConditioned = [&](ValueId id) { return id && isConditionedWeight(m_quantized[id], m_graph); };
        for (const ValueId id : m_quantized.values().ids()) {
            const Tensor* integers = m_quantized.constantOf(id);
            if (const std::optional<Encoding>& encoding = m_encodings[id]; integers && encoding && !isConditioned(id))
                add({*integers, *encoding});
        }
        // These kernels have no `transB`, so they may hold the transpose of a weight that the float model reads that
        // way.
        const bool mayBeTransposed = std::ranges::any_of(
            m_graph.nodes(), [](const Node& node) { return node.attribute<std::int64_t>("transB", 0) != 0; });
        for (const Node& node : m_quantized.nodes()) {
            const std::optional<StoredWeight> weight = weightInsideKernel(m_quantized, node);
            if (weight && !isConditioned(node.input(weightSlot)) && add(*weight) && mayBeTransposed &&
                weight->integers.dims().size() == 2)
                add(withAxesSwapped(*weight));
        }
        return weights;
    }

    void matchConstants()
    {
        std::vector<TensorSketch> wanted;
        for (const ValueId id : m_graph.values().ids()) {
            if (const Tensor* constant = m_graph.constantOf(id);
                constant && constant->size() > 1 && constant->type() == ElementType::Float32)
                wanted.push_back(sketchOf(id, *constant));
        }
        // The ids of these sketches are positions in `stored`.
        const std::vector<StoredWeight> stored = storedWeights();
        std::vector<TensorSketch> offered;
        offered.reserve(stored.size());
        for (const StoredWeight& weight : stored)
            offered.push_back(sketchOf(ValueId(offered.size()), dequantized(weight.integers, weight.encoding)));
        for (const auto& [id, found] : pairUp(wanted, offered)) {
            const StoredWeight& weight = stored[found.index()];
            m_matches[id] = {
                .encoding = weight.encoding, .integers = weight.integers, .hasDynamicInput = weight.hasDynamicInput};
        }
    }

    /// They are known by their names, and only their width is of use.
    void noteConditionedWeights()
    {
        for (const Value& stored : m_quantized.values()) {
            const ValueId id = floatWeightOfConditioned(stored, m_graph);
            for (const Use& use : id ? stored.uses : std::vector<Use>()) {
                const Node& reader = m_quantized[use.node];
                if (reader.attribute<std::int64_t>("bits", 0) == 4)
                    m_matches[id].conditionedAs = ElementType::Int4;
                else if (holdsSteps(stored.type) && m_matches[id].conditionedAs == ElementType::Undefined)
                    m_matches[id].conditionedAs = stored.type;
            }
        }
    }

    const Graph& m_graph;
    const Graph& m_quantized;
    IdVector<ValueId, std::optional<Encoding>> m_encodings;
    Counterparts m_matches;
    std::set<ValueId> m_taken;
};

/// Tools name a node that replaces another by adding suffixes.
NodeId nodeNamedLike(const Graph& source, std::string name)
{
    while (!source.findNode(name) && name.rfind('_') != std::string::npos)
        name.resize(name.rfind('_'));
    return source.findNode(name);
}

} // namespace

Counterparts matchTensors(const Model& model, const Graph& quantized, const Sample& sample, const Progress& progress)
{
    return TensorMatcher(model, quantized).run(&sample, progress);
}

Counterparts matchTensorsByName(const Model& model, const Graph& quantized)
{
    return TensorMatcher(model, quantized).run(nullptr, {});
}

Graph withMatchedOrigins(const Model& model, const Graph& quantized, const Counterparts& matches)
{
    const Graph& tidied = model.tidied();
    GraphParts parts = quantized.parts();
    const auto originsOf = [&](ValueId id) {
        return id && tidied[id].producer ? tidied[tidied[id].producer].origins : std::vector<NodeId>();
    };
    for (const ValueId id : tidied.values().ids()) {
        NodeId producer = matches[id].value ? quantized[matches[id].value].producer : NodeId();
        if (producer && isQuantize(quantized[producer]))
            producer = quantized[quantized[producer].input(0)].producer;
        if (!producer || !tidied[id].producer)
            continue;
        const Node& original = tidied[tidied[id].producer];
        const bool wasDropped =
            behaviourOf(original) == Behaviour::Clamp && behaviourOf(quantized[producer]) != Behaviour::Clamp;
        parts.nodes[producer].origins = originsOf(wasDropped ? original.input(0) : id);
    }
    for (Node& node : parts.nodes) {
        const NodeId named = nodeNamedLike(model.source(), node.name);
        const NodeId merged = named ? model.tidiedNode(named) : NodeId();
        if (merged &&
            (node.origins.empty() || (model.source()[named].name == node.name && model.source()[named].op == node.op)))
            node.origins = tidied[merged].origins;
    }
    return Graph(std::move(parts));
}

} // namespace quantscope
