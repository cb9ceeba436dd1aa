#include "core/base/contains.h"
#include "core/findings/inquiry.h"
#include "core/plan/data_flow.h"
#include "core/plan/explain.h"
#include "core/tuning/promotion.h"
#include "core/validation/stored_encodings.h"
#include <utility>

namespace quantscope {
namespace {

/// A tensor at which kernels and simulation agree this much less than at all before it is where they part.
constexpr double suddenDropDb = 10;
constexpr double closeAgreementDb = 50;
/// Islands are worth a word if their conversions take this share of the time, and the model gains less than this.
constexpr double costlyConversions = 0.15;
constexpr double disappointingLatency = 0.9;
constexpr double slowerLatency = 1.1;
/// Below this many milliseconds, the runtime's own overhead decides.
constexpr double shortestMeaningfulMs = 5;

std::vector<NodeId> tidiedNodesNamed(const Model& model, const std::vector<std::string>& names)
{
    std::vector<NodeId> nodes;
    for (const std::string& name : names) {
        if (const NodeId source = model.source().findNode(name); source && model.tidiedNode(source))
            nodes.push_back(model.tidiedNode(source));
    }
    return nodes;
}

Fix fixForSaturation(const Inquiry& inquiry, const std::vector<std::string>& names)
{
    const std::vector<NodeId> nodes = tidiedNodesNamed(inquiry.model, names);
    Recipe recipe = inquiry.recipe;
    recipe.usesFullRange = false;
    for (const NodeId id : nodes) {
        for (const std::size_t slot : storedWeightSlots(inquiry.graph, inquiry.graph[id]))
            recipe.overrides.erase(inquiry.graph[inquiry.graph[id].inputs[slot]].name);
    }
    return recipe == inquiry.recipe ? inquiry.marking(nodes) : Fix{phrase("Use weights that cannot saturate"), recipe};
}

/// Reading the results of Q nodes keeps no kernel from fusing.
void locateDisagreement(const Inquiry& inquiry, Finding& finding)
{
    const Graph& graph = inquiry.quantization.simulated();
    std::vector<ValueId> values;
    for (const NodeId id : graph.main().nodes) {
        if (isQuantize(graph[id]) && encodingOf(graph, graph[id]) && !graph[id].origins.empty())
            values.push_back(graph[id].output());
    }
    const Sample sample = inquiry.samples.load(0);
    const std::vector<Tensor> simulated = Session(graph, values, Optimization::None).run(sample);
    const std::vector<Tensor> deployed = Session(graph, values, Optimization::Full).run(sample);
    double lowest = closeAgreementDb;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const Node& conversion = graph[graph[values[index]].producer];
        const Encoding encoding = encodingOf(graph, conversion).value_or(Encoding());
        if (!simulated[index].isNumeric() || !deployed[index].isNumeric())
            continue;
        SnrMeter meter;
        meter.add(dequantized(simulated[index], encoding), dequantized(deployed[index], encoding));
        if (const Snr snr = meter.result(); snr.rank() < lowest - suddenDropDb) {
            finding.nodes = {inquiry.model.source()[conversion.origins.front()].name};
            finding.evidence = phrase("They part at {}, where they agree only to {}.", finding.nodes[0], snr.text());
        }
        lowest = std::min(lowest, meter.result().rank());
    }
    if (const std::vector<NodeId> nodes = tidiedNodesNamed(inquiry.model, finding.nodes); !nodes.empty())
        finding.fix = inquiry.marking(nodes, Precision::Float32);
}

/// The float nodes that have integer nodes both before and behind them.
std::vector<NodeId> islandNodes(const Graph& graph, const Plan& plan)
{
    const DataFlow flow(graph);
    IdVector<NodeId, bool> followsInteger(graph.nodes().size(), false);
    std::vector<NodeId> nodes;
    for (const NodeId id : graph.order()) {
        for (const ValueId input : graph[id].dependencies()) {
            const NodeId producer = graph[input].producer;
            followsInteger[id] =
                followsInteger[id] || (producer && (plan.values[input].produced || followsInteger[producer]));
        }
        if (followsInteger[id] && !isInteger(plan.nodes[id].precision) && flow.carriesData(id) &&
            flow.precedesLayer(id))
            nodes.push_back(id);
    }
    return nodes;
}

Fix fixForSpeed(const Inquiry& inquiry, const CostModel& costs)
{
    const Evidence evidence = inquiry.statistics.evidence();
    const NoiseMap silence{{}, IdVector<NodeId, double>(inquiry.graph.nodes().size())};
    const Promotions promotions(
        inquiry.graph, inquiry.plan,
        withAllPromoted(inquiry.model, inquiry.recipe, inquiry.plan, &evidence, Precision::Float32), inquiry.recipe,
        silence, costs);
    const std::vector<NodeId> nodes = promotions.cheapest().nodes;
    const auto layers = std::ranges::count_if(nodes, [&](NodeId id) { return hasWeights(inquiry.graph[id]); });
    if (!nodes.empty() && std::cmp_less(layers, summarize(inquiry.model, inquiry.plan).integerLayers))
        return inquiry.marking(nodes, Precision::Float32);
    Recipe recipe{.target = inquiry.recipe.target, .mode = Mode::WeightOnly, .rules = inquiry.recipe.rules};
    std::erase_if(recipe.rules,
                  [&](const Rule& rule) { return !inquiry.plan.target.offers(rule.precision, Mode::WeightOnly); });
    return {phrase("Quantize the weights alone"), recipe};
}

void findSlowness(const Inquiry& inquiry)
{
    const Latency latency = inquiry.analysis.verdict.latency.value_or(Latency{1, 0});
    if (latency.ratio() < disappointingLatency || inquiry.plan.mode != Mode::Static)
        return;
    const Graph& graph = inquiry.graph;
    const Workload workload = measureWorkload(graph, inquiry.samples.load(0));
    const CostModel costs(graph, workload, Cost::Latency);
    const std::vector<NodeId> islands = islandNodes(graph, inquiry.plan);
    std::set<ValueId> shores;
    for (const NodeId id : islands) {
        std::ranges::copy_if(graph[id].dependencies(), std::inserter(shores, shores.end()),
                             [&](ValueId input) { return !!inquiry.plan.values[input].produced; });
        std::ranges::copy_if(graph[id].outputs, std::inserter(shores, shores.end()),
                             [&](ValueId result) { return result && inquiry.plan.values[result].primary(); });
    }
    double share = 0;
    for (const ValueId id : shores)
        share += costs.ofConversion(id);
    const std::string timing = phrase("The model takes {:.2f}× the float model's time.", latency.ratio());
    if (share >= costlyConversions) {
        const std::vector<std::string> names = sourceNamesOf(inquiry.model, islands);
        inquiry.findings.push_back(
            {"float_islands", names,
             phrase("Float nodes between integer ones, such as {}, need conversions that eat up what integers save.",
                    names.front()),
             phrase("{} {} would take an estimated {:.2f}× of it.", timing,
                    counted(shores.size(), "conversion", "conversions"), share),
             fixForSpeed(inquiry, costs)});
    } else if (latency.ratio() > slowerLatency && latency.floatMs >= shortestMeaningfulMs) {
        inquiry.findings.push_back({"slower",
                                    {},
                                    phrase("The quantized model is slower than the float one here."),
                                    timing,
                                    fixForSpeed(inquiry, costs)});
    }
}

} // namespace

void findRuntimeProblems(const Inquiry& inquiry)
{
    const Verdict& verdict = inquiry.analysis.verdict;
    const Finding* saturation = nullptr;
    for (Finding& finding : inquiry.findings) {
        if (finding.kind == "saturation") {
            finding.fix = fixForSaturation(inquiry, finding.nodes);
            if (std::ranges::any_of(verdict.saturation, [](const Saturation& layer) { return layer.share > 0; }))
                saturation = &finding;
        } else if (finding.kind == "deployed_differs" && !verdict.isPredicted) {
            try {
                locateDisagreement(inquiry, finding);
            } catch (const Error& error) {
                finding.evidence = phrase("The place could not be found: {}", error.what());
            }
            if (saturation && !finding.nodes.empty() && contains(saturation->nodes, finding.nodes[0]))
                finding.fix = saturation->fix;
        }
    }
    findSlowness(inquiry);
}

} // namespace quantscope
