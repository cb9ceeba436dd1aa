#include "core/analysis/plan_costs.h"
#include "core/base/contains.h"
#include "core/findings/diagnosis_context.h"
#include "core/graph/traversal.h"
#include "core/ops/learnt_weights.h"
#include "core/plan/data_flow.h"
#include "core/plan/edits.h"
#include "core/plan/explain.h"
#include "core/tuning/promotion.h"
#include "core/validation/stored_encodings.h"
#include <utility>

namespace quantscope {
namespace {

/// A tensor at which kernels and simulation agree this much less than at all before it is where they part.
constexpr double suddenDropDb = 10;
constexpr double closeAgreementDb = 50;
constexpr std::size_t samplesForLocating = 4;
/// Islands are worth a word if their conversions take this share of the time, and the model gains less than this.
constexpr double costlyConversions = 0.15;
constexpr double disappointingLatency = 0.9;

/// Below this many milliseconds, the runtime's own overhead decides.
constexpr double shortestMeaningfulMs = 0.25;

std::vector<NodeId> tidiedNodesNamed(const Model& model, const std::vector<std::string>& names)
{
    std::vector<NodeId> nodes;
    for (const std::string& name : names) {
        if (const NodeId source = model.source().findNode(name); source && model.tidiedNode(source))
            nodes.push_back(model.tidiedNode(source));
    }
    return nodes;
}

std::optional<Fix> fixForSaturation(const DiagnosisContext& context, const std::vector<std::string>& names)
{
    const std::vector<NodeId> nodes = tidiedNodesNamed(context.model, names);
    Recipe recipe = context.recipe;
    recipe.usesFullRange = false;
    for (const NodeId id : nodes) {
        for (const std::size_t slot : storedWeightSlots(context.graph, context.graph[id]))
            recipe.overrides.erase(context.graph[context.graph[id].inputs[slot]].name);
    }
    return recipe == context.recipe ? context.marking(nodes) : context.changing(Message("Use default weights"), recipe);
}

/// The results of Q nodes and the model's outputs, in graph order. Reading those keeps no kernel from fusing.
std::vector<ValueId> checkpointsOf(const Graph& graph)
{
    std::vector<ValueId> values;
    for (const NodeId id : graph.main().nodes) {
        const Node& node = graph[id];
        const bool isKnownQuantizer = isQuantize(node) && encodingOf(graph, node);
        for (const ValueId result : node.outputs) {
            if (result && !node.origins.empty() && (isKnownQuantizer || graph[result].isOutput))
                values.push_back(result);
        }
    }
    return values;
}

/// How well the kernels agree with the simulation at each checkpoint.
std::vector<SnrMeter> compareAt(const Graph& graph, const std::vector<ValueId>& values, SampleSet& samples)
{
    const Session simulation(graph, values, Optimization::None);
    const Session kernels(graph, values, Optimization::Full);
    std::vector<SnrMeter> meters(values.size());
    for (const Sample& sample : samples.loadSome(samplesForLocating)) {
        const std::vector<Tensor> simulated = simulation.run(sample);
        const std::vector<Tensor> deployed = kernels.run(sample);
        for (std::size_t index = 0; index < values.size(); ++index) {
            const Node& producer = graph[graph[values[index]].producer];
            const std::optional<Encoding> encoding = isQuantize(producer) ? encodingOf(graph, producer) : std::nullopt;
            if (!simulated[index].isNumeric() || !deployed[index].isNumeric())
                continue;
            if (encoding)
                meters[index].add(dequantized(simulated[index], *encoding), dequantized(deployed[index], *encoding));
            else if (isFloat(simulated[index].type()))
                meters[index].add(simulated[index], deployed[index]);
        }
    }
    return meters;
}

void locateDisagreement(const DiagnosisContext& context, Finding& finding)
{
    const Graph& graph = context.quantization.measured();
    const std::vector<ValueId> values = checkpointsOf(graph);
    const std::vector<SnrMeter> meters = compareAt(graph, values, context.samples);
    const auto blame = [&](std::size_t index) {
        finding.nodes = {context.model.source()[graph[graph[values[index]].producer].origins.front()].name};
        finding.because(
            Message("The kernels first depart from the simulation at the node '{}', where the two agree only to {}.",
                    finding.nodes[0], meters[index].result().message()));
    };
    const auto agreementOf = [](const SnrMeter& meter) { return meter.result().rank(); };
    double lowest = closeAgreementDb;
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (agreementOf(meters[index]) < lowest - suddenDropDb)
            blame(index);
        lowest = std::min(lowest, agreementOf(meters[index]));
    }
    // Without a sudden drop, they drift apart from the first place where they no longer agree closely.
    const double drifted = std::max(closeAgreementDb, lowest + suddenDropDb);
    const auto first =
        std::ranges::find_if(meters, [&](const SnrMeter& meter) { return agreementOf(meter) < drifted; });
    if (finding.nodes.empty() && first != meters.end())
        blame(first - meters.begin());
    if (const std::vector<NodeId> nodes = tidiedNodesNamed(context.model, finding.nodes); !nodes.empty())
        finding.fix = context.marking(nodes, Precision::Float32);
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
        if (followsInteger[id] && !plan.nodes[id].isQuantized() && flow.carriesData(id) && flow.precedesLayer(id))
            nodes.push_back(id);
    }
    return nodes;
}

/// The layers then run exactly as in the float model, and the file stays as small as it is. The weight-only mode would
/// not do, since it has the runtime dequantize the weights of convolutions on every run.
std::optional<Fix> fixByWeightsAlone(const DiagnosisContext& context)
{
    const Graph& source = context.model.source();
    std::vector<NodeId> layers;
    std::set<std::string> types;
    for (const NodeId id : context.graph.order()) {
        if (context.plan.nodes[id].isStatic() && !context.graph[id].origins.empty() &&
            !learntWeightsOf(context.graph, context.graph[id]).empty()) {
            layers.push_back(id);
            types.insert(source[mainOriginOf(source, context.graph[id])].op);
        }
    }
    if (layers.empty())
        return std::nullopt;

    // Their types are shorter to say, unless that would take in a node that is meant to be different.
    const IdVector<NodeId, bool> isChosen = flagged(context.graph, layers);
    const auto isSpared = [&](NodeId id) {
        const NodeId tidied = context.model.tidiedNode(id);
        return types.contains(source[id].op) && !(tidied && isChosen[tidied]);
    };
    Selector selector{Selector::Kind::Operator, {types.begin(), types.end()}};
    if (std::ranges::any_of(source.order(), isSpared))
        selector = {Selector::Kind::Nodes, sourceNamesOf(context.model, layers)};
    return context.changing(
        Message("Quantize the weights alone"),
        withMark(context.recipe, selector,
                 parseMarkName(bitsOf(context.plan.nodes[layers.front()].weights) == 4 ? "w4" : "w8")));
}

std::optional<Fix> fixForSpeed(const DiagnosisContext& context, const CostModel& costs, const Latency& latency)
{
    if (context.isForeign)
        return std::nullopt;
    // The estimate took integers to pay somewhere, so it cannot be trusted to say where they do.
    if (latency.isSlower())
        return fixByWeightsAlone(context);
    const CalibrationSummary summary = context.statistics.summary();
    const NoiseMap silence{{}, IdVector<NodeId, double>(context.graph.nodes().size())};
    const Promotions promotions(
        context.graph, context.plan,
        withAllPromoted(context.model, context.recipe, context.plan, &summary, Precision::Float32), context.recipe,
        silence, costs);
    const std::vector<NodeId> nodes = promotions.cheapest().nodes;
    const auto layers = std::ranges::count_if(nodes, [&](NodeId id) { return hasWeights(context.graph[id]); });
    if (!nodes.empty() && std::cmp_less(layers, summarize(context.model, context.plan).integerLayers))
        return context.marking(nodes, Precision::Float32);
    return fixByWeightsAlone(context);
}

void findSlowness(const DiagnosisContext& context)
{
    const Latency latency = context.analysis.verdict.latency.value_or(Latency{1, 0});
    if (latency.ratio() < disappointingLatency || context.plan.mode != Mode::Static)
        return;
    const Graph& graph = context.graph;
    const Workload workload = measureWorkload(graph, context.samples.load(0));
    const CostModel costs(graph, workload, Cost::Latency);
    const std::vector<NodeId> islands = islandNodes(graph, context.plan);
    std::set<ValueId> converted;
    for (const NodeId id : islands) {
        std::ranges::copy_if(graph[id].dependencies(), std::inserter(converted, converted.end()),
                             [&](ValueId input) { return !!context.plan.values[input].produced; });
        std::ranges::copy_if(graph[id].outputs, std::inserter(converted, converted.end()),
                             [&](ValueId result) { return result && context.plan.values[result].primary(); });
    }
    double share = 0;
    for (const ValueId id : converted)
        share += costs.ofConversion(id);
    const Message timing = Message("The model takes {:.2f}× the float model's time.", latency.ratio());
    if (share >= costlyConversions) {
        const std::vector<std::string> names = sourceNamesOf(context.model, islands);
        context.report(
            codes::floatIslands, names,
            latency.isSlower()
                ? Message("The model is slower than in float, because float nodes between integer ones, such as '{}', "
                          "need conversions.",
                          names.front())
                : Message("The model gains little speed, because float nodes between integer ones, such as '{}', "
                          "need conversions.",
                          names.front()),
            Message("{} About {:.0f}% of that float time goes into {}.", timing, 100 * share,
                    countOf(converted.size(), "conversion", "conversions")),
            fixForSpeed(context, costs, latency));
    } else if (latency.isSlower() && latency.floatMs >= shortestMeaningfulMs) {
        context.report(codes::slower, {}, Message("The quantized model is slower than the float one here."), timing,
                       fixForSpeed(context, costs, latency));
    }
}

} // namespace

void findRuntimeProblems(const DiagnosisContext& context)
{
    const Verdict& verdict = context.analysis.verdict;
    const Finding* saturation = nullptr;
    for (Finding& finding : context.findings) {
        if (finding.is(codes::saturation)) {
            finding.fix = fixForSaturation(context, finding.nodes);
            if (std::ranges::any_of(verdict.saturation, [](const Saturation& layer) { return layer.share > 0; }))
                saturation = &finding;
        } else if (finding.is(codes::deployedDiffers) && !verdict.isPredicted && !verdict.runtime) {
            try {
                locateDisagreement(context, finding);
            } catch (const Error& error) {
                finding.because(Message("The place could not be found: {}", error.message()));
            }
            if (saturation && !finding.nodes.empty() && contains(saturation->nodes, finding.nodes[0]))
                finding.fix = saturation->fix;
        }
    }
    findSlowness(context);
}

} // namespace quantscope
