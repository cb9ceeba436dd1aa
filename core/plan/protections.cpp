// The places where integers are known to do harm.

#include "core/graph/traversal.h"
#include "core/ops/signal_paths.h"
#include "core/plan/steps.h"
#include <cmath>
#include <numbers>
#include <ranges>

namespace quantscope {

namespace {

using Protections = IdVector<NodeId, bool>;
using Flags = IdVector<ValueId, bool>;

constexpr double mixedRangeRatio = 64;
/// Within two 8-bit steps of zero, rounding changes a logarithm or a quotient by a quarter or more.
constexpr double nearZeroShare = 2.0 / 255;

/// Over an angle of up to two turns each way, an 8-bit step is a tenth of a radian.
constexpr double largestCoarseAngle = 4 * std::numbers::pi;

bool any(const std::vector<ValueId>& ids, const Flags& flags)
{
    return std::ranges::any_of(ids, [&](ValueId id) { return id && flags[id]; });
}

void set(const std::vector<ValueId>& ids, Flags& flags)
{
    for (const ValueId id : ids) {
        if (id)
            flags[id] = true;
    }
}

/// A mean of squares, what leads to it, and everything up to where it scales the data.
void protectNormalizations(const Blocks& blocks, Protections& protections)
{
    for (const Block& block : blocks.all()) {
        for (const NodeId id : block.varianceNodes)
            protections[id] = true;
    }
}

/// The residual sums of a transformer, and the normalizations beside them. Every layer adds to the stream, and a few
/// of its channels grow far beyond the rest.
void protectResidualStreams(const Graph& graph, const Blocks& blocks, Protections& protections)
{
    const auto protectIfNormalization = [&](NodeId id, NodeId sum) {
        const std::optional<BlockKind> kind = id ? infoOf(graph[id]).fuses : std::nullopt;
        if (kind == BlockKind::LayerNorm || kind == BlockKind::RmsNorm)
            protections[id] = protections[sum] = true;
    };
    for (const Block& block : blocks.all()) {
        if (block.kind != BlockKind::Residual)
            continue;
        const NodeId sum = block.nodes.front();
        for (const ValueId tensor : {graph[sum].input(0), graph[sum].input(1), graph[sum].output()}) {
            protectIfNormalization(graph[tensor].producer, sum);
            for (const Use& use : graph[tensor].uses)
                protectIfNormalization(use.node, sum);
        }
    }
}

/// A row of attention probabilities adds up to 1, so over hundreds of tokens most of them lie below one 8-bit step. The
/// scores go into an exponential, which turns their rounding error into a relative one.
void protectAttention(const Graph& graph, const Blocks& blocks, Protections& protections)
{
    for (const Block& block : blocks.all()) {
        // An operator that is all of the block has no integer kernel anyway, and may have weights to round.
        if (block.kind != BlockKind::Attention || infoOf(graph[block.nodes.front()]).fuses)
            continue;
        for (const NodeId id : block.nodes)
            protections[id] = true;
    }
}

/// Such as boxes beside scores. Before a layer, the weights have learnt the difference, and float would cost more.
void protectMixedTails(const Graph& graph, const CalibrationSummary& summary, const DataFlow& flow,
                       Protections& protections)
{
    Flags isMixed(graph.values().size(), false);
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        if (!flow.carriesData(id) || flow.precedesLayer(id) ||
            !(joinsMixedRanges(node, summary) || any(node.inputs, isMixed)))
            continue;
        protections[id] = true;
        set(node.outputs, isMixed);
    }
}

/// These nodes, and all that lead to them from the last layer or input before.
void protectBackToLayers(const Graph& graph, Flags isNeededExactly, Protections& protections)
{
    std::ranges::for_each(graph.order() | std::views::reverse, [&](NodeId id) {
        const Node& node = graph[id];
        if (isLearntLayer(graph, node) || !any(node.outputs, isNeededExactly) || !node.bodies().empty())
            return;
        protections[id] = true;
        for (const std::size_t slot : floatDataSlots(graph, node))
            isNeededExactly[node.inputs[slot]] = true;
    });
    // What only moves a layer's result has nothing left to lose.
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        if (behaviourOf(node) != Behaviour::Rearranging || blendsValues(node) || !node.input(0))
            continue;
        const NodeId producer = graph[node.input(0)].producer;
        if (producer && !protections[producer])
            protections[id] = false;
    }
}

/// 256 levels cannot address the fractions of a pixel across an image.
void protectCoordinates(const Graph& graph, Protections& protections)
{
    Flags isGrid(graph.values().size(), false);
    for (const NodeId id : graph.order()) {
        if (hasTrait(graph[id], Trait::SamplesAtCoordinates) && graph[id].input(1)) {
            protections[id] = true;
            isGrid[graph[id].input(1)] = true;
        }
    }
    protectBackToLayers(graph, std::move(isGrid), protections);
}

/// All that leads to these tensors from the model's inputs, layers included.
void protectBackToInputs(const Graph& graph, Flags isNeededExactly, Protections& protections)
{
    std::ranges::for_each(graph.order() | std::views::reverse, [&](NodeId id) {
        const Node& node = graph[id];
        if (!any(node.outputs, isNeededExactly) || hasTrait(node, Trait::IgnoresValues))
            return;
        protections[id] = node.bodies().empty();
        set(node.dependencies(), isNeededExactly);
        for (const ScopeId body : node.bodies())
            set(graph[body].outputs, isNeededExactly);
    });
}

/// A spectrum spans many orders of magnitude, and the logarithm gives the smallest as much weight as the largest.
void protectSpectrograms(const Graph& graph, Protections& protections)
{
    Flags isLogSpectrum(graph.values().size(), false);
    for (const NodeId id : endsOfSpectrograms(graph))
        set(graph[id].outputs, isLogSpectrum);
    protectBackToInputs(graph, std::move(isLogSpectrum), protections);
}

/// By tensor: nothing but a Sin or Cos uses it, directly or behind linear steps.
Flags tensorsThatAreOnlyAngles(const Graph& graph)
{
    Flags isOnlyAngle(graph.values().size(), false);
    const auto makesAngles = [&](const Use& use) {
        const Node& reader = graph[use.node];
        const OpCategory category = infoOf(reader).category;
        const bool isLinear = category != OpCategory::Activation && category != OpCategory::Normalization;
        return hasTrait(reader, Trait::IsPeriodic) || hasTrait(reader, Trait::IgnoresValues) ||
               (isLinear && std::ranges::all_of(reader.outputs, [&](ValueId id) { return !id || isOnlyAngle[id]; }));
    };
    std::ranges::for_each(graph.order() | std::views::reverse, [&](NodeId id) {
        for (const ValueId result : graph[id].outputs) {
            if (result && !graph[result].isOutput && graph[result].scope == mainScope)
                isOnlyAngle[result] = std::ranges::all_of(graph[result].uses, makesAngles);
        }
    });
    return isOnlyAngle;
}

/// A Sin or Cos turns an angle's absolute error into its own, however large the angle is. A layer that computes an
/// angle is protected too if it is the first one, if its result serves nothing else, or if the angle is large. That
/// spares the layers of a vocoder, whose Snake activations add a little of the sine to each result.
void protectAngles(const Graph& graph, const CalibrationSummary* summary, Protections& protections)
{
    const Flags isOnlyAngle = tensorsThatAreOnlyAngles(graph);
    Flags followsLayer(graph.values().size(), false);
    Flags isAngle(graph.values().size(), false);
    Flags isLargeAngle(graph.values().size(), false);
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        if (!hasTrait(node, Trait::IgnoresValues) &&
            (isLearntLayer(graph, node) || any(node.dependencies(), followsLayer)))
            set(node.outputs, followsLayer);
        if (hasTrait(node, Trait::IsPeriodic) && node.input(0)) {
            protections[id] = isAngle[node.input(0)] = true;
            isLargeAngle[node.input(0)] = summary && summary->absMaxOf(node.input(0)) > largestCoarseAngle;
        }
    }
    std::ranges::for_each(graph.order() | std::views::reverse, [&](NodeId id) {
        const Node& node = graph[id];
        if (!any(node.outputs, isAngle) || !node.bodies().empty() || hasTrait(node, Trait::IgnoresValues))
            return;
        const bool isLarge = any(node.outputs, isLargeAngle);
        if (isLearntLayer(graph, node) && any(node.dependencies(), followsLayer)) {
            const bool servesOnlyAngles = any(node.outputs, isOnlyAngle);
            protections[id] = isLarge || servesOnlyAngles;
            for (const ValueId input : node.dependencies())
                isAngle[input] = isAngle[input] || (servesOnlyAngles && graph[input].producer &&
                                                    isLearntLayer(graph, graph[graph[input].producer]));
            return;
        }
        protections[id] = true;
        set(node.dependencies(), isAngle);
        if (isLarge)
            set(node.dependencies(), isLargeAngle);
    });
}

void protectNearZero(const Graph& graph, const CalibrationSummary& summary, const Protections& coveredAlready,
                     Protections& protections)
{
    Flags isNearZero(graph.values().size(), false);
    for (const NodeId id : graph.order()) {
        const ValueId input = singularInputOf(graph, graph[id]);
        if (input && !coveredAlready[id] && summary.smallest[input] < nearZeroShare * summary.absMaxOf(input))
            protections[id] = isNearZero[input] = true;
    }
    protectBackToLayers(graph, std::move(isNearZero), protections);
}

/// Where float is float16, the residual stream gets 16 bits. Other targets keep a normalization in float anyway.
void protectTransformerBlocks(const Planning& planning, std::map<Protection, Protections>& found)
{
    const Target& target = planning.plan.target;
    if (saferPrecision(target) == Precision::Int16)
        protectResidualStreams(planning.graph, planning.model.blocks(), found[Protection::ResidualStream]);
    if (target.conditionsLayers)
        protectAttention(planning.graph, planning.model.blocks(), found[Protection::Attention]);
}

/// The other rules need the wide span of a float.
bool fitsSixteenBits(Protection kind, const Target& target)
{
    return kind == Protection::Coordinates || kind == Protection::Fragile || kind == Protection::Angles ||
           kind == Protection::ResidualStream ||
           (kind == Protection::Mask && target.rewrites.contains(Rewrite::Masks)) || target.isIntegerOnly;
}

} // namespace

bool joinsMixedRanges(const Node& node, const CalibrationSummary& summary)
{
    if (infoOf(node).movement != Movement::Join)
        return false;
    std::vector<double> magnitudes;
    for (const ValueId input : node.dependencies()) {
        if (const double magnitude = summary.absMaxOf(input); magnitude > 0)
            magnitudes.push_back(magnitude);
    }
    return !magnitudes.empty() && std::ranges::max(magnitudes) >= mixedRangeRatio * std::ranges::min(magnitudes);
}

ValueId singularInputOf(const Graph& graph, const Node& node)
{
    return singularOperandOf(graph, node);
}

Precision saferPrecision(const Target& target)
{
    return (target.runsFloat32AsFloat16 || target.isIntegerOnly) && target.offers(Precision::Int16, Mode::Static)
               ? Precision::Int16
               : Precision::Float32;
}

void findProtections(const Planning& planning, const DataFlow& flow)
{
    const Graph& graph = planning.graph;
    Plan& plan = planning.plan;

    std::map<Protection, Protections> found;
    for (const auto& [kind, name] : protectionNames)
        found[kind] = Protections(graph.nodes().size(), false);
    // These two can hold layers, so they concern every mode.
    const bool isStatic = plan.mode == Mode::Static;
    protectSpectrograms(graph, found[Protection::Spectrogram]);
    protectAngles(graph, isStatic ? planning.summary : nullptr, found[Protection::Angles]);
    // Float16 harms these too.
    const bool roundsActivations = isStatic || plan.hasHalfRemainder;
    if (roundsActivations) {
        found[Protection::Mask] = nodesWithMask(planning, flow);
        protectNormalizations(planning.model.blocks(), found[Protection::Normalization]);
        protectCoordinates(graph, found[Protection::Coordinates]);
    }
    if (isStatic && plan.defaultPrecision == Precision::Int8)
        protectTransformerBlocks(planning, found);
    if (const CalibrationSummary* summary = isStatic ? planning.summary : nullptr) {
        const bool keepsSpectrograms = planning.recipe.applies(Protection::Spectrogram);
        Protections covered = found[Protection::Normalization];
        for (const NodeId id : graph.order())
            covered[id] = covered[id] || (found[Protection::Spectrogram][id] && keepsSpectrograms);
        protectNearZero(graph, *summary, covered, found[Protection::NearZero]);
        protectMixedTails(graph, *summary, flow, found[Protection::MixedRanges]);
        found[Protection::Fragile] = flagged(graph, summary->fragile);
    }
    for (const auto& [kind, protections] : found) {
        AutomaticRule rule{.kind = kind, .isEnabled = planning.recipe.applies(kind)};
        if (isStatic && fitsSixteenBits(kind, plan.target))
            rule.precision = saferPrecision(plan.target);
        for (const NodeId id : graph.order()) {
            if (protections[id] && flow.carriesData(id))
                rule.nodes.push_back(id);
        }
        const auto matters = [&](NodeId id) { return roundsActivations || !learntWeightsOf(graph, graph[id]).empty(); };
        if (std::ranges::any_of(rule.nodes, matters))
            plan.automatic.push_back(std::move(rule));
    }
}

} // namespace quantscope
