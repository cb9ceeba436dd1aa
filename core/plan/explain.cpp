#include "core/plan/explain.h"

#include "core/graph/constants.h"
#include "core/ops/learnt_weights.h"
#include "core/target/operators.h"

#include <algorithm>

namespace quantscope {
namespace {

std::string sourceNameOf(const Model& model, NodeId tidiedNode)
{
    const Node& node = model.tidied()[tidiedNode];
    return node.origins.empty() ? node.name : model.source()[node.origins.front()].name;
}

Message howItRuns(const Model& model, const Plan& plan, const NodePlan& outcome)
{
    if (outcome.foldedInto)
        return Message("The output range of {} does its clamping.", sourceNameOf(model, outcome.foldedInto));
    if (outcome.storesWeightsOnly && outcome.reason == Reason::Marked)
        return Message("It computes in float, on weights that are stored as {}.", nameOf(outcome.weights));
    if (outcome.storesWeightsOnly && outcome.reason != Reason::SlowKernel && outcome.reason != Reason::UnusableBias)
        return Message(
            "No integer kernel takes it as it is, so it computes in float, on weights that are stored as {}.",
            nameOf(outcome.weights));
    if (outcome.storesWeightsOnly)
        return Message("So it computes in float, on weights that are stored as {}.", nameOf(outcome.weights));
    if (outcome.kernelObstacle)
        return Message("It computes in float on rounded values: {}.", outcome.kernelObstacle->message);
    if (!outcome.kernel.empty() && outcome.precision == Precision::Float8)
        return Message("It runs in FP8, as {}.", outcome.kernel);
    if (!outcome.kernel.empty() && outcome.mode == Mode::Static)
        return Message("It runs on integers, as {}.", outcome.kernel);
    if (!outcome.kernel.empty() && outcome.conditioning)
        return Message("It runs on {} weights, as {}.", nameOf(outcome.weights), outcome.kernel);
    if (!outcome.kernel.empty())
        return Message("It runs on {} weights, as {}, and needs no calibration.", nameOf(outcome.weights),
                       outcome.kernel);
    if (outcome.mode == Mode::WeightOnly)
        return Message("Its weight is stored as {}, but the target has no kernel for that and computes in float.",
                       nameOf(outcome.weights));
    if (isQuantized(outcome.precision))
        return Message("Its tensors are rounded to {}, but the target has no kernel for that and computes in float.",
                       nameOf(outcome.precision));
    if (outcome.feeds.size() > weightSlot && outcome.feeds[weightSlot].quantizer &&
        plan.quantizers[outcome.feeds[weightSlot].quantizer].role == Quantizer::Role::Weight)
        return Message("It shares its weight with an integer node, and reads the one rounded copy.");
    if (std::ranges::any_of(outcome.feeds, &InputEdge::shift))
        return Message("Its input is scaled by a power of two, so that its result fits float16.");
    if (std::ranges::any_of(outcome.feeds, [](const InputEdge& edge) { return edge.isGuarded && !edge.quantizer; }))
        return Message(
            "A copy of its input keeps the backend from merging it into the layer before it, as a coarse table.");
    if (!outcome.kernel.empty() && std::ranges::any_of(outcome.feeds, &InputEdge::isGuarded))
        return Message("A copy of its gate keeps the backend from merging the two into a kernel that can be wrong.");
    if (std::ranges::any_of(outcome.feeds, &InputEdge::isGuarded))
        return Message("A copy of its input keeps the runtime from fusing it into an integer kernel.");
    return {};
}

/// Names the quantized node that computes the tensor, or else the first that reads it.
Message whyRounded(const Model& model, const Plan& plan, ValueId id)
{
    const Value& value = model.tidied()[id];
    const QuantizerId quantizer = plan.values[id].primary();
    const std::string type = nameOf(plan.quantizers[quantizer].type);
    const auto reader = std::ranges::find_if(
        value.uses, [&](const Use& use) { return plan.nodes[use.node].feeds[use.slot].quantizer == quantizer; });
    NodeId cause = plan.values[id].produced ? value.producer : NodeId();
    if (!cause && reader != value.uses.end())
        cause = reader->node;
    if (!cause)
        return Message("It is rounded to {}.", type);
    if (plan.nodes[cause].foldedInto)
        cause = plan.nodes[cause].foldedInto;
    const NodePlan& planned = plan.nodes[cause];
    const bool runsInIntegers = !planned.kernel.empty() && isInteger(planned.activations);
    return runsInIntegers
               ? Message("It is rounded to {}, because {} runs in integers.", type, sourceNameOf(model, cause))
               : Message("It is rounded to {}, because {} is quantized.", type, sourceNameOf(model, cause));
}

/// The command line switches a rule off by its name, and the window lists it by its title.
Message protectedBy(Protection protection)
{
    return Message::byAudience(Message("The automatic rule {} protects it.", nameIn(protectionNames, protection)),
                               Message("The automatic rule \"{}\" protects it.", headingOf(protection)));
}

Conversion conversionThrough(const Plan& plan, ValueId value, const InputEdge& edge)
{
    Conversion conversion{.isHalf = edge.isHalf};
    const QuantizerId produced = plan.values[value].produced;
    if (produced && produced != edge.quantizer)
        conversion.integerTypes.push_back(plan.quantizers[produced].type);
    if (edge.quantizer)
        conversion.integerTypes.push_back(plan.quantizers[edge.quantizer].type);
    if (edge.isDynamic)
        conversion.integerTypes.push_back(ElementType::UInt8);
    return conversion;
}

} // namespace

Code codeOf(Reason reason)
{
    switch (reason) {
    case Reason::Default:
        return {"default"};
    case Reason::Marked:
        return {"marked"};
    case Reason::Overridden:
        return {"overridden"};
    case Reason::FollowsInput:
        return {"follows_input"};
    case Reason::NoKernel:
        return {"no_kernel"};
    case Reason::FloatInput:
        return {"float_input"};
    case Reason::AfterLastLayer:
        return {"after_last_layer"};
    case Reason::SlowKernel:
        return {"slow_kernel"};
    case Reason::SmallTable:
        return {"small_embedding"};
    case Reason::Protected:
        return {"protected"};
    case Reason::NotFloat32:
        return {"not_float32"};
    case Reason::NotData:
        return {"not_data"};
    case Reason::UnknownOperator:
        return {"unknown_operator"};
    case Reason::NoWeights:
        return {"no_weights"};
    case Reason::NotCalibrated:
        return {"not_calibrated"};
    case Reason::ControlFlow:
        return {"control_flow"};
    case Reason::UnusableBias:
        return {"unusable_bias"};
    case Reason::ExtremeConstant:
        return {"extreme_constant"};
    case Reason::ModelObstacle:
        return {"model_obstacle"};
    case Reason::Constant:
        return {"constant"};
    case Reason::Removed:
        return {"removed"};
    case Reason::FallsBack:
        return {"falls_back"};
    case Reason::UnevenBlocks:
        return {"uneven_blocks"};
    }
    return codes::failure;
}

bool hasNothingToQuantize(Reason reason)
{
    return reason == Reason::Constant || reason == Reason::Removed || reason == Reason::NotData ||
           reason == Reason::ControlFlow;
}

std::string badgeOf(const NodePlan& outcome)
{
    if (!isQuantized(outcome.precision))
        return nameOf(outcome.precision);
    if (outcome.activations == ElementType::Float32)
        return fmt::format("w{}", bitsOf(outcome.weights));
    const bool hasNarrowerWeights =
        holdsSteps(outcome.weights) && bitsOf(outcome.weights) < bitsOf(outcome.activations);
    const std::string widths = hasNarrowerWeights
                                   ? fmt::format("w{}a{}", bitsOf(outcome.weights), bitsOf(outcome.activations))
                                   : nameOf(outcome.precision);
    return outcome.mode == Mode::Dynamic ? phrase("dyn{}", bitsOf(outcome.weights)) : widths;
}

const NodePlan& outcomeOf(const Model& model, const Plan& plan, NodeId sourceNode)
{
    static const NodePlan constant{.reason = Reason::Constant};
    static const NodePlan removed{.reason = Reason::Removed};
    if (isLiteral(model.source()[sourceNode]))
        return constant;
    const NodeId tidied = model.tidiedNode(sourceNode);
    return tidied ? plan.nodes[tidied] : removed;
}

ValueId roundedResultOf(const Model& model, const Plan& plan, NodeId sourceNode)
{
    const Graph& graph = model.tidied();
    const NodeId node = model.tidiedNode(sourceNode);
    if (!node || !graph[node].output())
        return model.tidiedValue(model.source()[sourceNode].output());
    if (const NodeId clamp = absorbedClampOf(graph, plan, graph[node].output()))
        return graph[clamp].output();
    const ValueId sameName = model.tidiedValue(model.source()[sourceNode].output());
    return sameName ? sameName : graph[node].output();
}

Message messageOf(Reason reason, const Target& target)
{
    switch (reason) {
    case Reason::Default:
        return Message("This is the recipe's default.");
    case Reason::Marked:
        return Message("A rule marks it.");
    case Reason::FollowsInput:
        return Message("It takes the precision of its input, which saves a conversion.");
    case Reason::NoKernel:
        return Message("{} has no integer kernel for it.", target.title);
    case Reason::FloatInput:
        return Message("It stays in float, because its input is float and converting that would save no time.");
    case Reason::AfterLastLayer:
        return Message("It comes after the last layer, where integers would cost accuracy and save no conversion.");
    case Reason::NotFloat32:
        return Message("Its tensors are not known to be float32, so it is left as it is.");
    case Reason::NotData:
        return Message("It computes shapes, indices or parameters, which must stay exact.");
    case Reason::UnknownOperator:
        return Message("Quantscope cannot give this operator another precision.");
    case Reason::Overridden:
        return Message("The overrides of its tensors decide that.");
    case Reason::SlowKernel:
        return Message("Its dynamic kernel is slower than float.");
    case Reason::SmallTable:
        return Message("Its table or weight is too small to be worth rounding.");
    case Reason::Protected:
        return Message("An automatic rule protects it.");
    case Reason::NoWeights:
        return Message("It has no stored weights, and here only those are quantized.");
    case Reason::NotCalibrated:
        return Message("Neither a calibration sample nor an override gives it a range.");
    case Reason::ControlFlow:
        return Message("Each node in its bodies has a precision of its own.");
    case Reason::UnusableBias:
        return Message("An integer layer needs a constant, unscaled bias with one value per channel.");
    case Reason::ExtremeConstant:
        return Message("One of its constants is too large for that precision.");
    case Reason::ModelObstacle:
        return Message("The model cannot be quantized.");
    case Reason::Constant:
        return Message("A constant takes the precision of each node that reads it.");
    case Reason::Removed:
        return Message("It does nothing at run time, so it is removed or computed in advance.");
    case Reason::FallsBack:
        return Message("{} does not run it, so it falls back to the CPU.", target.title);
    case Reason::UnevenBlocks:
        return Message("Its weight does not divide into whole blocks of a size that {} takes.", target.title);
    }
    return {};
}

Message reasonOf(const Model& model, const Plan& plan, NodeId sourceNode)
{
    const Reason reason = outcomeOf(model, plan, sourceNode).reason;
    if (reason == Reason::Protected)
        return protectedBy(outcomeOf(model, plan, sourceNode).protection);
    if (reason != Reason::NotFloat32)
        return messageOf(reason, plan.target);
    const Graph& graph = model.tidied();
    for (const ValueId input : graph[model.tidiedNode(sourceNode)].dependencies()) {
        if (const ElementType type = graph[input].type; isFloat(type) && type != ElementType::Float32)
            return Message("It computes in {}, and only float32 can be quantized. Export the model in float32.",
                           nameOf(type));
    }
    return messageOf(reason, plan.target);
}

Message messageOf(Protection protection)
{
    switch (protection) {
    case Protection::Mask:
        return Message("It carries an attention mask, beside which all scores would round to zero.");
    case Protection::Normalization:
        return Message("It is inside a normalization, whose squares and quotients need float.");
    case Protection::Coordinates:
        return Message("It handles the coordinates of a GridSample, which 8 bits would move by fractions of a pixel.");
    case Protection::NearZero:
        return Message("It leads to a logarithm or a divisor near zero, where rounding errors grow without bound.");
    case Protection::MixedRanges:
        return Message("It holds values of very different ranges, and the small ones would round to zero.");
    case Protection::Fragile:
        return Message("It is among the few nodes that were measured to cause most of the error.");
    case Protection::Spectrogram:
        return Message("It computes a spectrogram, whose quiet parts would round to zero.");
    case Protection::Angles:
        return Message(
            "It computes the angle of a Sin or Cos, which would pass on all of that angle's rounding error.");
    case Protection::Overflow:
        return Message("Its values would overflow float16, which ends at 65504.");
    case Protection::ResidualStream:
        return Message("It carries a transformer's residual stream, which every layer would round again.");
    case Protection::Attention:
        return Message("It handles attention scores or probabilities, most of which lie below one 8-bit step.");
    }
    return {};
}

Message headingOf(Protection protection)
{
    const std::array titles{Message("Attention masks"),        Message("Normalizations"),
                            Message("Sampling coordinates"),   Message("Log and Div near zero"),
                            Message("Mixed ranges"),           Message("Sensitive nodes"),
                            Message("Spectrograms"),           Message("Angles"),
                            Message("Float16 overflows"),      Message("Residual streams"),
                            Message("Attention probabilities")};
    return titles.at(static_cast<std::size_t>(protection));
}

Message messageOf(const Conditioning& conditioning)
{
    std::vector<Message> parts;
    if (!conditioning.outliers.empty())
        parts.push_back(Message("{} outlier channels apart in a float product", conditioning.outliers.size()));
    if (!conditioning.gains.empty())
        parts.push_back(Message("smoothing"));
    if (conditioning.hadamardBlock > 0)
        parts.push_back(Message("Hadamard blocks of {}", conditioning.hadamardBlock));
    if (conditioning.scalesTokens)
        parts.push_back(Message("a scale per token"));
    return Message::list(std::move(parts));
}

Message conditioningSummaryOf(const Conditionings& conditionings)
{
    const auto countWith = [&](bool (*has)(const Conditioning&)) {
        return std::ranges::count_if(conditionings, [&](const auto& entry) { return has(*entry.second); });
    };
    std::vector<Message> parts;
    if (const auto count = countWith([](const Conditioning& one) { return !one.outliers.empty(); }))
        parts.push_back(Message("outlier channels apart in {}", count));
    if (const auto count = countWith([](const Conditioning& one) { return !one.gains.empty(); }))
        parts.push_back(Message("smoothing in {}", count));
    if (const auto count = countWith([](const Conditioning& one) { return one.hadamardBlock > 0; }))
        parts.push_back(Message("Hadamard blocks in {}", count));
    if (const auto count = countWith([](const Conditioning& one) { return one.scalesTokens; }))
        parts.push_back(Message("scales per token in {}", count));
    return Message("{} ({})", countOf(conditionings.size(), "layer", "layers"), Message::list(std::move(parts)));
}

NodeId conditionedReaderOf(const Graph& tidied, const Plan& plan, ValueId id)
{
    const auto use = std::ranges::find_if(
        tidied[id].uses, [&](const Use& one) { return plan.nodes[one.node].conditioning && one.slot <= weightSlot; });
    return use == tidied[id].uses.end() ? NodeId() : use->node;
}

Conditionings conditioningsOf(const Plan& plan)
{
    Conditionings conditionings;
    for (const NodeId id : plan.nodes.ids()) {
        if (plan.nodes[id].conditioning)
            conditionings[id] = plan.nodes[id].conditioning;
    }
    return conditionings;
}

bool conditionsAnyLayer(const Plan& plan)
{
    return std::ranges::any_of(plan.nodes, [](const NodePlan& node) { return node.conditioning != nullptr; });
}

std::vector<NodeId> originsOf(const Model& model, const std::vector<NodeId>& tidiedNodes)
{
    std::set<NodeId> origins;
    for (const NodeId id : tidiedNodes)
        origins.insert(model.tidied()[id].origins.begin(), model.tidied()[id].origins.end());
    return {origins.begin(), origins.end()};
}

std::vector<std::string> sourceNamesOf(const Model& model, const std::vector<NodeId>& tidiedNodes)
{
    std::vector<std::string> names;
    for (const NodeId id : originsOf(model, tidiedNodes))
        names.push_back(model.source()[id].name);
    return names;
}

std::vector<std::string> fallbackNamesOf(const Model& model, const Plan& plan)
{
    std::vector<std::string> names;
    for (const NodeId id : model.source().order()) {
        if (outcomeOf(model, plan, id).fallback)
            names.push_back(model.source()[id].name);
    }
    return names;
}

Message explanationOf(const Model& model, const Recipe& recipe, const Plan& plan, NodeId sourceNode)
{
    std::vector<Message> sentences;
    if (const NodeId tidied = model.tidiedNode(sourceNode)) {
        std::vector<std::string> others;
        for (const NodeId origin : model.tidied()[tidied].origins) {
            if (origin != sourceNode)
                others.push_back(model.source()[origin].name);
        }
        if (!others.empty())
            sentences.push_back(Message("It is merged with {}.", someOf(others)));
    }
    sentences.push_back(precisionExplanationOf(model, recipe, plan, sourceNode));
    return Message::list(std::move(sentences), " ");
}

Message precisionExplanationOf(const Model& model, const Recipe& recipe, const Plan& plan, NodeId sourceNode)
{
    const NodePlan& outcome = outcomeOf(model, plan, sourceNode);
    std::vector<Message> sentences;
    if (outcome.reason == Reason::Marked && outcome.rule) {
        const Selector& selector = recipe.rules[*outcome.rule].selector;
        sentences.push_back(selector.kind == Selector::Kind::Nodes
                                ? Message("Rule {} marks it.", *outcome.rule + 1)
                                : Message("Rule {}, {}, marks it.", *outcome.rule + 1, formatSelector(selector)));
    } else if (outcome.reason == Reason::Protected) {
        sentences.push_back(protectedBy(outcome.protection));
        sentences.push_back(messageOf(outcome.protection));
    } else {
        sentences.push_back(reasonOf(model, plan, sourceNode));
    }
    if (Message running = howItRuns(model, plan, outcome); !running.empty())
        sentences.push_back(std::move(running));
    if (outcome.conditioning)
        sentences.push_back(
            Message("Its operands are conditioned to round well: {}.", messageOf(*outcome.conditioning)));
    if (outcome.fallback && outcome.reason != Reason::FallsBack)
        sentences.push_back(Message("It falls back to the CPU."));
    if (outcome.fallback)
        sentences.push_back(*outcome.fallback);
    return Message::list(std::move(sentences), " ");
}

Message tensorExplanationOf(const Model& model, const Plan& plan, ValueId tidiedValue)
{
    const Graph& graph = model.tidied();
    const ValuePlan& planned = plan.values[tidiedValue];
    if (!planned.primary()) {
        if (const NodeId clamp = absorbedClampOf(graph, plan, tidiedValue))
            return Message("It is rounded behind the {} that follows.", graph[clamp].op);
        if (const NodeId reader = conditionedReaderOf(graph, plan, tidiedValue);
            reader && plan.nodes[reader].isStatic())
            return Message("It stays float, and {} rounds a conditioned copy: {}.", sourceNameOf(model, reader),
                           messageOf(*plan.nodes[reader].conditioning));
        if (planned.halfExponent > 0)
            return Message("It would overflow float16, so the model holds it divided by {}.",
                           1LL << planned.halfExponent);
        return planned.isHalf ? Message("It is held as float16, because the node that computes it runs in float16.")
                              : Message("It is not rounded, because no node needs it in integers.");
    }
    const Quantizer& quantizer = plan.quantizers[planned.primary()];
    if (quantizer.role == Quantizer::Role::Bias)
        return Message("Its scale is the input's times the weight's.");
    if (quantizer.given)
        return Message("An override decides its encoding.");
    if (quantizer.conditioned.changesWeight())
        return Message("It is conditioned before it is rounded: {}.", messageOf(*quantizer.conditioned.by));
    if (quantizer.guardedSums)
        return Message("Its scales keep neighbouring weights at a sum of 128 at most, so that no CPU overflows.");
    if (planned.cutsOffMask && !quantizer.isUserRange)
        return Message("Its range ends well below the lowest attention score, and the mask saturates there.");
    if (quantizer.fixedRange)
        return quantizer.isUserRange ? Message("The recipe sets its range.")
                                     : Message("The kernel demands this range.");
    if (quantizer.rangeOf && quantizer.rangeOf != tidiedValue)
        return Message("It is rounded with the range of the tensor '{}', so that no conversion is needed between them.",
                       graph[quantizer.rangeOf].name);
    return whyRounded(model, plan, tidiedValue);
}

std::string explain(const Model& model, const Recipe& recipe, const Plan& plan, NodeId sourceNode)
{
    return explanationOf(model, recipe, plan, sourceNode).text();
}

std::string explainPrecision(const Model& model, const Recipe& recipe, const Plan& plan, NodeId sourceNode)
{
    return precisionExplanationOf(model, recipe, plan, sourceNode).text();
}

std::string explainTensor(const Model& model, const Plan& plan, ValueId tidiedValue)
{
    return tensorExplanationOf(model, plan, tidiedValue).text();
}

std::string describe(Reason reason, const Target& target)
{
    return messageOf(reason, target).text();
}

std::string describe(Protection protection)
{
    return messageOf(protection).text();
}

std::string titleOf(Protection protection)
{
    return headingOf(protection).text();
}

Conversion conversionInto(const Model& model, const Plan& plan, NodeId sourceNode, std::size_t slot)
{
    const NodeId tidied = model.tidiedNode(sourceNode);
    const ValueId value = model.tidiedValue(model.source()[sourceNode].input(slot));
    if (!tidied || !value)
        return {};
    // The slot can have moved, and opset conversion can have put a helper of the same origin in front.
    std::optional<Use> best;
    for (const Use& use : model.tidied()[value].uses) {
        const std::vector<NodeId>& origins = model.tidied()[use.node].origins;
        if (std::ranges::find(origins, sourceNode) != origins.end() && (!best || use.slot == slot))
            best = use;
    }
    if (!best)
        return {};
    Conversion conversion = conversionThrough(plan, value, plan.nodes[best->node].feeds[best->slot]);
    if (best->slot == 0)
        conversion.conditioning = plan.nodes[best->node].conditioning;
    return conversion;
}

Conversion conversionOfOutput(const Model& model, const Plan& plan, ValueId sourceOutput)
{
    const ValueId value = model.tidiedValue(sourceOutput);
    return value ? conversionThrough(plan, value, {plan.values[value].produced}) : Conversion{};
}

PlanSummary summarize(const Model& model, const Plan& plan)
{
    PlanSummary summary;
    for (const NodeId id : model.source().nodes().ids()) {
        const NodePlan& outcome = outcomeOf(model, plan, id);
        if (hasNothingToQuantize(outcome.reason))
            continue;
        ++summary.nodes[outcome.precision];
        if (outcome.precision == Precision::Float32 && outcome.reason != Reason::Marked)
            summary.leftFloat[outcome.reason].push_back(id);
    }
    for (const NodeId id : model.tidied().nodes().ids()) {
        if (countsAsLayer(infoOf(model.tidied()[id]))) {
            ++summary.layers;
            summary.integerLayers += plan.nodes[id].kernel.empty() ? 0 : 1;
        }
    }
    return summary;
}

} // namespace quantscope
