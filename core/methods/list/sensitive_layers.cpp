// Keeps the few nodes that cause most of the error out of 8 bits. It is a small round of tuning: each rounding's share
// of the output error is measured, and tuning/promotion.cpp finds the set that removes the most of it at a small cost.

#include "core/methods/method.h"
#include "core/plan/explain.h"
#include "core/tuning/promotion.h"

namespace quantscope {
namespace {

/// The chosen nodes may add this share to the cost, or that one if the model fails its task, and take this share of the
/// layers.
constexpr double usualAddedCost = 0.125;
constexpr double addedCostForTask = 0.4;
constexpr double mostShareOfLayers = 0.14;
/// What measuring the shares may take, beyond the least that is needed.
constexpr double macsForProbes = 2e11;

std::vector<NodeId> findSensitiveNodes(MethodContext& context)
{
    const MethodContext::Bench& bench = context.bench();
    if (!bench.scorer)
        return {};
    const MethodSubject& subject = context.subject();
    const Graph& graph = context.graph();
    const Plan& plan = context.plan();
    const QuantizationParameters parameters = context.adjustments().parametersFor(context.inputs());
    const Testbed testbed{parameters.floats,      bench.evaluated, bench.workload,
                          bench.scorer->inputs(), subject.budget,  context.meanings()};
    const NoiseMap noise = measureNoise(plan, parameters, testbed, macsForProbes, context.progress());

    const CalibrationSummary summary = subject.statistics.summary();
    Plan promoted = withAllPromoted(subject.model, subject.settings, plan, &summary, saferPrecision(plan.target));
    // A table costs no time in float, but it is often most of the file.
    for (const NodeId id : graph.order()) {
        if (isEmbeddingLookup(graph[id]) && graph.constantOf(graph[id].input(0)))
            promoted.nodes[id] = plan.nodes[id];
    }
    const double mostAddedCost = context.score().value_or(MethodScore()).failsTask ? addedCostForTask : usualAddedCost;
    const double mostLayers = mostShareOfLayers * static_cast<double>(summarize(subject.model, plan).integerLayers);
    const auto isLayer = [&](NodeId id) { return hasWeights(graph[id]); };

    Promotion best{.noise = std::numeric_limits<double>::infinity()};
    // Without a price for each layer, the cheapest choices would be those with many small ones.
    for (const double weight : {0.25, 4.0}) {
        const double pricePerLayer = weight * mostAddedCost / std::max(mostLayers, 1.0);
        const Promotions promotions(graph, plan, promoted, subject.settings, noise,
                                    CostModel(graph, bench.workload, Cost::Latency, pricePerLayer));
        const double mostCost = (1 + mostAddedCost) * promotions.none().cost;
        for (const Promotion& choice : promotions.frontier()) {
            const auto layers = static_cast<double>(std::ranges::count_if(choice.nodes, isLayer));
            const bool isAffordable = choice.cost - pricePerLayer * layers <= mostCost && layers <= mostLayers;
            if (isAffordable && choice.noise < best.noise)
                best = choice;
        }
    }
    return best.nodes;
}

class SensitiveLayersAdjustment : public Adjustment {
public:
    explicit SensitiveLayersAdjustment(std::vector<NodeId> nodes) : m_nodes(std::move(nodes)) {}

    void informPlan(CalibrationSummary& summary) const override { summary.fragile = m_nodes; }

    Message describe() const override
    {
        return Message("Keeping {} out of 8 bits", countOf(m_nodes.size(), "sensitive node", "sensitive nodes"));
    }

    void write(BinaryWriter& file) const override
    {
        file.each(m_nodes, [&](NodeId id) { file.integer(id.index()); });
    }

private:
    std::vector<NodeId> m_nodes;
};

class SensitiveLayersMethod : public Method {
public:
    MethodInfo info() const override
    {
        // It costs speed, so it has to remove a good third of the error.
        return {.name = "sensitive_layers",
                .formerName = "fragile",
                .title = Message("Sensitive layers"),
                .leastGainDb = 2};
    }

    std::optional<Message> conflict(const Recipe& recipe) const override
    {
        if (recipe.mode != Mode::Static)
            return Message("it is for static quantization with 8-bit activations");
        if (!recipe.applies(Protection::Fragile))
            return Message("the automatic rule that would keep its nodes out of 8 bits is switched off");
        return std::nullopt;
    }

    std::optional<Message> obstacle(const MethodContext& context) const override
    {
        if (!isEightBit(context.plan().defaultPrecision))
            return Message("it is for static quantization with 8-bit activations");
        return std::nullopt;
    }

    bool isPromising(const MethodContext& context) const override { return context.isPoorAt8Bits(); }

    std::unique_ptr<Adjustment> propose(MethodContext& context) const override
    {
        std::vector<NodeId> nodes = findSensitiveNodes(context);
        if (nodes.empty())
            return nullptr;
        return std::make_unique<SensitiveLayersAdjustment>(std::move(nodes));
    }

    std::unique_ptr<Adjustment> read(BinaryReader& file, MethodContext& /*context*/) const override
    {
        std::vector<NodeId> nodes;
        file.each([&] { nodes.emplace_back(file.integer()); });
        return std::make_unique<SensitiveLayersAdjustment>(std::move(nodes));
    }
};

} // namespace

std::unique_ptr<Method> makeSensitiveLayersMethod()
{
    return std::make_unique<SensitiveLayersMethod>();
}

} // namespace quantscope
