// A spectrogram is a linear transform of the waveform, its power or magnitude, any filters that add up neighbouring
// frequencies, and a logarithm or a root. Exporters spell each step in many ways: the transform as STFT, Conv, MatMul
// or Einsum, and the power as Mul, Pow, Abs or a norm. So the steps are not matched by their shapes. Instead each
// tensor gets the stage that its values have reached, and whatever makes a network of them, such as an activation
// function, ends that.

#include "core/ops/signal_paths.h"

#include "core/ops/learnt_weights.h"
#include "core/ops/operators.h"

#include <ranges>

namespace quantscope {
namespace {

/// Where tensors of several stages meet, the latest counts.
enum class SignalStage {
    /// It does not depend on the values of an input.
    Fixed,
    Input,
    /// Sums of the input with weights that are not negative. That is framing, or filters on a given power spectrum.
    Summed,
    Transformed,
    Power,
    Features,
};

bool hasOnlyNonNegativeWeights(const Graph& graph, const Node& node)
{
    const std::vector<LearntWeight> weights = learntWeightsOf(graph, node);
    return !weights.empty() && std::ranges::all_of(weights, [&](const LearntWeight& weight) {
        return std::ranges::all_of(graph.constantOf(node.inputs[weight.slot])->floats(),
                                   [](float value) { return value >= 0; });
    });
}

/// In a sinusoid under any smooth window, the sum of a value's two neighbours is a fixed multiple of that value. Of
/// random or learnt weights, that explains next to nothing.
bool holdsSinusoids(const Tensor& weight)
{
    constexpr std::int64_t shortestWave = 16;
    constexpr double mostUnexplained = 0.25;
    const auto lastAxis =
        std::ranges::find_if(weight.dims() | std::views::reverse, [](std::int64_t size) { return size > 1; });
    if (weight.type() != ElementType::Float32 || lastAxis == weight.dims().rend() || *lastAxis < shortestWave)
        return false;
    const auto length = static_cast<std::size_t>(*lastAxis);
    double energy = 0;
    double unexplained = 0;
    for (std::span<const float> rest = weight.floats(); !rest.empty(); rest = rest.subspan(length)) {
        double ofValues = 0;
        double ofSums = 0;
        double ofProducts = 0;
        for (std::size_t at = 1; at + 1 < length; ++at) {
            const double value = rest[at];
            const double sum = rest[at - 1] + rest[at + 1];
            ofValues += value * value;
            ofSums += sum * sum;
            ofProducts += value * sum;
        }
        energy += ofValues;
        unexplained += ofValues > 0 ? ofSums - ofProducts * ofProducts / ofValues : 0;
    }
    return unexplained < mostUnexplained * energy;
}

bool isFrequencyTransform(const Graph& graph, const Node& node)
{
    return hasTrait(node, Trait::IsFixedTransform) ||
           std::ranges::any_of(learntWeightsOf(graph, node), [&](const LearntWeight& weight) {
               return holdsSinusoids(*graph.constantOf(node.inputs[weight.slot]));
           });
}

bool takesPower(const Graph& graph, const Node& node)
{
    return hasTrait(node, Trait::TakesMagnitude) || isSquare(graph, node);
}

SignalStage stageBehindLayer(const Graph& graph, const Node& node, SignalStage stage)
{
    // Filters that the graph computes itself are not learnt.
    const bool isFilter =
        learntWeightsOf(graph, node).empty() ? stage == SignalStage::Power : hasOnlyNonNegativeWeights(graph, node);
    if (stage == SignalStage::Power)
        return isFilter ? stage : SignalStage::Features;
    return isFilter && stage != SignalStage::Transformed ? SignalStage::Summed : SignalStage::Transformed;
}

SignalStage stageBehind(const Graph& graph, const Node& node, SignalStage stage)
{
    const OpInfo& info = infoOf(node);
    if (stage == SignalStage::Fixed || info.has(Trait::IgnoresValues))
        return SignalStage::Fixed;
    const bool looksUpTable = isEmbeddingLookup(node) && graph.constantOf(node.input(0));
    const bool isNonlinear = info.category == OpCategory::Activation &&
                             (info.behaviour != Behaviour::Clamp || stage == SignalStage::Transformed);
    if (stage == SignalStage::Features || isNonlinear || looksUpTable || info.has(Trait::TakesLogarithm) ||
        info.behaviour == Behaviour::Recurrent || info.weightSlots.mask != 0)
        return SignalStage::Features;
    if (info.has(Trait::IsFixedTransform))
        return std::max(stage, SignalStage::Transformed);
    if (isLearntLayer(graph, node))
        return stageBehindLayer(graph, node, stage);
    return takesPower(graph, node) && stage == SignalStage::Transformed ? SignalStage::Power : stage;
}

/// The furthest stage of all that the node reads, or that its bodies give.
SignalStage stageArrivingAt(const Graph& graph, const Node& node, const IdVector<ValueId, SignalStage>& stages)
{
    SignalStage arriving = SignalStage::Fixed;
    for (const ValueId input : node.dependencies())
        arriving = std::max(arriving, stages[input]);
    for (const ScopeId body : node.bodies()) {
        for (const ValueId result : graph[body].outputs)
            arriving = std::max(arriving, stages[result]);
    }
    return arriving;
}

} // namespace

IdVector<ValueId, bool> tensorsFeedingSoftmax(const Graph& graph)
{
    IdVector<ValueId, bool> feeds(graph.values().size(), false);
    std::ranges::for_each(graph.order() | std::views::reverse, [&](NodeId id) {
        const Node& node = graph[id];
        const bool leadsOn = !hasWeights(node) &&
                             std::ranges::any_of(node.outputs, [&](ValueId result) { return result && feeds[result]; });
        if (!leadsOn && !hasTrait(node, Trait::NormalizesScores) && infoOf(node).fuses != BlockKind::Attention)
            return;
        for (std::size_t slot = 0; slot < node.inputs.size(); ++slot) {
            if (const ValueId input = node.inputs[slot];
                input && graph[input].type == ElementType::Float32 && isDataSlot(node, slot))
                feeds[input] = true;
        }
    });
    return feeds;
}

Tensor possibleMaskOf(const Graph& graph, ValueId id)
{
    constexpr std::size_t largestMaskElements = 1U << 22U;
    const Value& value = graph[id];
    const bool isFilled = value.producer && hasTrait(graph[value.producer], Trait::Fills);
    const Tensor stored =
        isFilled ? graph[value.producer].attribute("value", Tensor()) : value.constant.value_or(Tensor());
    return stored.size() <= largestMaskElements ? stored : Tensor();
}

IdVector<NodeId, bool> nodesDependingOnSamples(const Graph& graph)
{
    IdVector<NodeId, bool> depends(graph.nodes().size(), false);
    const auto fromSamples = [&](ValueId id) {
        return graph[id].producer ? depends[graph[id].producer] : graph[id].isInput;
    };
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        depends[id] = !hasTrait(node, Trait::IgnoresValues) && std::ranges::any_of(node.dependencies(), fromSamples);
    }
    return depends;
}

std::vector<NodeId> endsOfSpectrograms(const Graph& graph)
{
    const auto mayBelong = [&](const Node& node) {
        return hasTrait(node, Trait::TakesLogarithm) || takesPower(graph, node);
    };
    // This spares all other models the reading of their weights.
    if (std::ranges::none_of(graph.nodes(), mayBelong))
        return {};
    IdVector<ValueId, SignalStage> stages(graph.values().size(), SignalStage::Fixed);
    for (const ValueId input : graph.requiredInputs())
        stages[input] = SignalStage::Input;

    IdVector<ValueId, bool> holdsFrequencies(graph.values().size(), false);
    std::vector<NodeId> ends;
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        const SignalStage arriving = stageArrivingAt(graph, node, stages);
        const SignalStage leaving = stageBehind(graph, node, arriving);
        const bool isSpectrum =
            std::ranges::any_of(node.dependencies(), [&](ValueId input) { return holdsFrequencies[input]; });
        const bool isLogarithm = hasTrait(node, Trait::TakesLogarithm) &&
                                 (arriving == SignalStage::Power || arriving == SignalStage::Summed);
        // Other networks square and sum their features too, so without a logarithm the transform has to be a real one.
        const bool isFilterOrRoot =
            takesHighRoot(graph, node) || (leaving == arriving && !learntWeightsOf(graph, node).empty());
        if (isLogarithm || (isSpectrum && arriving == SignalStage::Power && isFilterOrRoot))
            ends.push_back(id);
        const bool givesSpectrum =
            isSpectrum || (leaving == SignalStage::Transformed && isFrequencyTransform(graph, node));
        for (const ValueId result : node.outputs) {
            if (!result)
                continue;
            stages[result] = leaving;
            holdsFrequencies[result] = givesSpectrum;
        }
    }
    return ends;
}

} // namespace quantscope
