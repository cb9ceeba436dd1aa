#include "core/explain/rounded_tensors.h"

#include "core/base/contains.h"
#include "core/graph/traversal.h"
#include "core/ops/operators.h"

namespace quantscope {
namespace {

bool roundsAlike(const Rounding& one, const Rounding& other)
{
    if (one.isDynamic || other.isDynamic)
        return one.isDynamic == other.isDynamic;
    if (one.encoding && other.encoding)
        return *one.encoding == *other.encoding && one.conditioned == other.conditioned;
    return !one.encoding && !other.encoding && one.isHalf == other.isHalf;
}

class RoundingCollector {
public:
    explicit RoundingCollector(const ExplainedModel& subject)
        : m_subject(subject), m_graph(subject.parameters.floats), m_plan(subject.plan),
          m_isLeftOut(flagged(m_graph, subject.leftOut)), m_isInConvolution(m_graph.nodes().size(), false),
          m_roundingsOf(m_graph.values().size())
    {
        for (const Block& block : subject.model.blocks().all()) {
            for (const NodeId id : block.nodes)
                m_isInConvolution[id] = m_isInConvolution[id] || block.kind == BlockKind::Convolution;
        }
    }

    std::vector<RoundedTensor> collect() &&
    {
        for (const NodeId id : m_graph.order()) {
            if (m_isLeftOut[id])
                continue;
            addInputs(id);
            addResults(id);
        }
        for (RoundedTensor& tensor : m_tensors) {
            if (!tensor.isStored())
                blame(tensor);
        }
        return std::move(m_tensors);
    }

private:
    /// The position of the entry that rounds the tensor in this way already.
    std::optional<std::size_t> entryOf(const RoundingSite& site) const
    {
        for (const std::size_t entry : m_roundingsOf[site.value]) {
            if (roundsAlike(m_tensors[entry].main.rounding, site.rounding))
                return entry;
        }
        return std::nullopt;
    }

    std::size_t addActivation(const RoundingSite& site)
    {
        m_roundingsOf[site.value].push_back(m_tensors.size());
        m_tensors.push_back({.main = site});
        return m_tensors.size() - 1;
    }

    void addInputs(NodeId id)
    {
        // With all of these in one initializer, GCC 14 warns falsely of an uninitialized member.
        RoundedTensor stored{.side = Cause::Side::Weights};
        stored.blamed.push_back(id);
        stored.rounders.push_back(id);
        const auto sizeOf = [&](ValueId constant) { return constant ? m_graph.constantOf(constant)->size() : 0; };
        for (std::size_t slot = 0; slot < m_plan.nodes[id].feeds.size(); ++slot) {
            if (!m_graph[id].input(slot))
                continue;
            const RoundingSite site = siteOfInput(m_plan, m_subject.parameters, {id, slot});
            if (!site.rounding)
                continue;
            if (!m_graph.constantOf(site.value)) {
                addReader(site);
                continue;
            }
            stored.sites.push_back(site);
            if (sizeOf(site.value) > sizeOf(stored.main.value))
                stored.main = site;
        }
        if (stored.main.value)
            m_tensors.push_back(std::move(stored));
    }

    void addReader(const RoundingSite& site)
    {
        const std::optional<std::size_t> known = entryOf(site);
        RoundedTensor& tensor = m_tensors[known ? *known : addActivation(site)];
        // What its producer has rounded needs no second rounding on the way into a reader.
        if (tensor.main.reader.node && tensor.main.value == site.value)
            tensor.sites.push_back(site);
        if (m_plan.nodes[site.reader.node].precision != Precision::Float32)
            tensor.rounders.push_back(site.reader.node);
    }

    void addResults(NodeId id)
    {
        for (const ValueId result : m_graph[id].outputs) {
            if (!result)
                continue;
            const RoundingSite site = roundingOfResult(m_plan, m_subject.parameters.encodings, result);
            if (!site.rounding)
                continue;
            const ValueId input = m_graph[id].input(0);
            const std::optional<std::size_t> moved =
                input && onlyMoves(id) ? entryOf({input, {}, site.rounding}) : std::nullopt;
            if (moved) {
                m_roundingsOf[result].push_back(*moved);
                continue;
            }
            RoundedTensor& tensor = m_tensors[addActivation(site)];
            tensor.rounders = {id};
            if (const NodeId layer = m_plan.nodes[id].foldedInto)
                tensor.rounders.push_back(layer);
            // Rows of a table that lie on this grid already lose nothing more.
            if (!picksFromSameGrid(id, site.rounding))
                tensor.sites = {site};
        }
    }

    bool onlyMoves(NodeId id) const
    {
        return behaviourOf(m_graph[id]) == Behaviour::Rearranging && !blendsValues(m_graph[id]);
    }

    bool picksFromSameGrid(NodeId id, const Rounding& rounding) const
    {
        return onlyMoves(id) && m_graph.constantOf(m_graph[id].input(0)) &&
               roundsAlike(siteOfInput(m_plan, m_subject.parameters, {id, 0}).rounding, rounding);
    }

    /// It is a layer, or the bias, the normalization or the activation that belongs to one.
    bool endsLayer(NodeId id) const
    {
        const auto comesFromLayer = [&](ValueId input) {
            return m_graph[input].producer && hasWeights(m_graph[m_graph[input].producer]);
        };
        return hasWeights(m_graph[id]) || m_isInConvolution[id] ||
               std::ranges::any_of(m_graph[id].dependencies(), comesFromLayer);
    }

    void blame(RoundedTensor& tensor) const
    {
        const NodeId producer = tensor.main.reader.node ? NodeId() : m_graph[tensor.main.value].producer;
        std::vector<NodeId> layers;
        for (const NodeId id : tensor.rounders) {
            const bool isProducer = id == producer || (producer && id == m_plan.nodes[producer].foldedInto);
            if (!isProducer && hasWeights(m_graph[id]) && !contains(layers, id))
                layers.push_back(id);
        }
        // In another tool's file, a float node's result counts as rounded if the next node takes integers.
        const bool roundsForItself =
            producer && m_plan.nodes[producer].precision != Precision::Float32 && endsLayer(producer);
        if (roundsForItself || (producer && layers.empty())) {
            const NodeId layer = m_plan.nodes[producer].foldedInto;
            tensor.blamed = {layer ? layer : producer};
            tensor.side = Cause::Side::Output;
        } else {
            tensor.blamed = layers.empty() ? std::vector{tensor.main.reader.node} : layers;
        }
    }

    const ExplainedModel& m_subject;
    const Graph& m_graph;
    const Plan& m_plan;
    IdVector<NodeId, bool> m_isLeftOut;
    IdVector<NodeId, bool> m_isInConvolution;
    std::vector<RoundedTensor> m_tensors;
    /// The positions in `m_tensors` of each activation's roundings.
    IdVector<ValueId, std::vector<std::size_t>> m_roundingsOf;
};

} // namespace

std::vector<RoundedTensor> roundedTensorsOf(const ExplainedModel& subject)
{
    std::vector<RoundedTensor> tensors = RoundingCollector(subject).collect();
    std::erase_if(tensors, [](const RoundedTensor& tensor) { return tensor.sites.empty(); });
    return tensors;
}

NodeId sourceNodeOf(const Model& model, NodeId tidiedNode)
{
    const std::vector<NodeId>& origins = model.tidied()[tidiedNode].origins;
    return origins.empty() ? NodeId() : origins.front();
}

} // namespace quantscope
