#include "core/methods/product_groups.h"

#include "core/ops/learnt_weights.h"

#include <numeric>

namespace quantscope {
namespace {

/// By layer: the first one of its group.
std::vector<std::size_t> leadersOf(const Model& model, const std::vector<NodeId>& layers)
{
    const Graph& graph = model.tidied();
    std::vector<std::size_t> leaders(layers.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](std::size_t layer) {
        while (leaders[layer] != layer)
            layer = leaders[layer] = leaders[leaders[layer]];
        return layer;
    };
    // By operand, and by the length and the axis over which it is summed.
    std::map<std::tuple<ValueId, std::int64_t, bool>, std::size_t> firstReaders;
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        const Node& node = graph[layers[layer]];
        const ValueId weight = node.input(weightSlot);
        const std::int64_t axis = summedAxisOf(graph, layers[layer]);
        const std::int64_t channels = graph.constantOf(weight)->dims()[axis];
        const bool sumsRows = (axis == 0) != model.ties()[weight].isTransposed;
        for (const auto& operand :
             {std::tuple(node.input(0), channels, false), std::tuple(firstCopyOf(model, weight), channels, sumsRows)}) {
            const std::size_t one = leaderOf(firstReaders.emplace(operand, layer).first->second);
            const std::size_t other = leaderOf(layer);
            leaders[std::max(one, other)] = std::min(one, other);
        }
    }
    for (std::size_t layer = 0; layer < layers.size(); ++layer)
        leaders[layer] = leaderOf(layer);
    return leaders;
}

} // namespace

std::vector<ProductGroup> productGroupsOf(const Model& model, const std::function<bool(NodeId)>& isWanted)
{
    const Graph& graph = model.tidied();
    std::vector<NodeId> layers;
    std::ranges::copy_if(graph.order(), std::back_inserter(layers),
                         [&](NodeId id) { return isProductWithMatrix(graph, graph[id]) && isWanted(id); });
    std::map<std::size_t, ProductGroup> byLeader;
    const std::vector<std::size_t> leaders = leadersOf(model, layers);
    for (std::size_t layer = 0; layer < layers.size(); ++layer)
        byLeader[leaders[layer]].layers.push_back(layers[layer]);

    IdVector<ValueId, std::size_t> useCounts(graph.values().size());
    for (const ValueId id : graph.values().ids())
        useCounts[firstCopyOf(model, id)] += graph[id].uses.size();

    std::vector<ProductGroup> groups;
    for (auto& [leader, group] : byLeader) {
        std::set<ValueId> operands;
        std::size_t usesOfWeights = 0;
        for (const NodeId id : group.layers) {
            const ValueId weight = graph[id].input(weightSlot);
            group.channels = graph.constantOf(weight)->dims()[summedAxisOf(graph, id)];
            if (operands.insert(graph[id].input(0)).second)
                group.readers.push_back(id);
            if (operands.insert(firstCopyOf(model, weight)).second) {
                group.owners.push_back(id);
                usesOfWeights += useCounts[firstCopyOf(model, weight)];
            }
        }
        group.sharesWeights = usesOfWeights > group.layers.size();
        groups.push_back(std::move(group));
    }
    return groups;
}

ValueId firstCopyOf(const Model& model, ValueId weight)
{
    return model.ties()[weight].first ? model.ties()[weight].first : weight;
}

bool isMostlyProducts(const Graph& graph, const Workload& workload)
{
    // On long sequences, attention itself takes half of a transformer's work or more.
    constexpr double leastShare = 1.0 / 3;
    double ofProducts = 0;
    double ofLayers = 0;
    for (const NodeId id : graph.order()) {
        ofLayers += workload.macsOf(id);
        ofProducts += isProductWithMatrix(graph, graph[id]) ? workload.macsOf(id) : 0;
    }
    return ofProducts > leastShare * ofLayers;
}

} // namespace quantscope
