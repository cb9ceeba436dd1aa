#include "core/findings/diagnosis_context.h"
#include "core/plan/explain.h"

#include <cmath>

namespace quantscope {
namespace {

constexpr double steps = 255;

Snr snrUnder(const Histogram& values, const Encoding& encoding)
{
    std::vector<float> centres;
    const std::vector<Histogram::Bin> bins = values.bins();
    centres.reserve(bins.size());
    for (const Histogram::Bin& bin : bins)
        centres.push_back(static_cast<float>(bin.centre()));
    const Tensor onGrid = roundTrip(Tensor::fromFloats({std::ssize(centres)}, centres), encoding);
    std::vector<float> rounded(onGrid.floats().begin(), onGrid.floats().end());
    for (std::size_t index = 0; index < bins.size(); ++index) {
        const auto weight = static_cast<float>(std::sqrt(bins[index].count));
        centres[index] *= weight;
        rounded[index] *= weight;
    }
    SnrMeter meter;
    meter.add(centres, rounded);
    return meter.result();
}

/// Puts the figures behind each kind of hazard into words.
class HazardEvidence {
public:
    explicit HazardEvidence(const DiagnosisContext& context)
        : m_context(context), m_graph(context.graph), m_seen(context.statistics.summary())
    {
    }

    const CalibrationSummary& seen() const { return m_seen; }

    Message evidenceOf(const AutomaticRule& rule) const
    {
        switch (rule.kind) {
        case Protection::Mask:
            return ofMask(rule.nodes);
        case Protection::Normalization:
            return ofNormalization(rule.nodes);
        case Protection::Coordinates:
            return ofCoordinates(rule.nodes);
        case Protection::NearZero:
            return ofNearZero(rule.nodes);
        case Protection::MixedRanges:
            return ofMixedRanges(m_graph[rule.nodes.front()]);
        case Protection::Spectrogram:
            return ofNearZero(rule.nodes);
        case Protection::Angles:
            return ofAngles(rule.nodes);
        case Protection::Overflow:
            return ofOverflow(rule.nodes);
        case Protection::ResidualStream:
            return Message("These nodes hold no matrix products, so 16 bits cost little there.");
        case Protection::Attention:
            return ofAttention(rule.nodes);
        case Protection::Fragile:
            break;
        }
        const std::vector<RepairStep>& repairs = m_context.analysis.verdict.repairs;
        const auto step = std::ranges::find(repairs, "sensitive_layers", &RepairStep::method);
        return step == repairs.end()
                   ? Message()
                   : Message("Keeping them out of 8 bits gained {:.1f} dB on calibration samples.", step->gainDb);
    }

    Message ofMixedRanges(const Node& concat) const
    {
        const Encoding encoding =
            encodeRange(m_context.statistics.values[concat.output()].extremes(), ElementType::UInt8);
        std::vector<ValueId> inputs = concat.dependencies();
        std::erase_if(inputs, [&](ValueId id) { return m_seen.absMaxOf(id) == 0; });
        if (inputs.empty())
            return {};
        const auto [narrow, wide] = std::ranges::minmax(inputs, {}, [&](ValueId id) { return m_seen.absMaxOf(id); });
        return Message("'{}' reaches {:.3g} and '{}' only {:.3g}. With one 8-bit scale, they keep {} and {}.",
                       m_graph[wide].name, m_seen.absMaxOf(wide), m_graph[narrow].name, m_seen.absMaxOf(narrow),
                       snrUnder(m_context.statistics.values[wide], encoding).message(),
                       snrUnder(m_context.statistics.values[narrow], encoding).message());
    }

private:
    Message ofMask(const std::vector<NodeId>& nodes) const
    {
        double lowest = 0;
        for (const NodeId id : nodes) {
            for (const ValueId input : m_graph[id].dependencies()) {
                const std::span<const float> stored =
                    m_graph.constantOf(input) ? m_graph.constantOf(input)->floats() : std::span<const float>();
                lowest = std::min(lowest, stored.empty() ? m_seen.extremes[input].value_or(Range()).low
                                                         : std::ranges::min(stored));
            }
        }
        if (std::isinf(lowest))
            return Message("The mask is minus infinity, which no range can hold.");
        return Message("The mask reaches {:.3g}, which makes an 8-bit step {:.3g}.", lowest, -lowest / steps);
    }

    Message ofAttention(const std::vector<NodeId>& nodes) const
    {
        const auto softmax =
            std::ranges::find_if(nodes, [&](NodeId id) { return hasTrait(m_graph[id], Trait::GivesProbabilities); });
        if (softmax == nodes.end() || m_context.statistics.values[m_graph[*softmax].output()].count() == 0)
            return {};
        const ValueId probabilities = m_graph[*softmax].output();
        const Histogram& values = m_context.statistics.values[probabilities];
        return Message("With 8-bit steps from 0 to 1, '{}' would keep {}.", m_graph[probabilities].name,
                       snrUnder(values, encodeRange({0, 1}, ElementType::UInt8)).message());
    }

    Message ofNormalization(const std::vector<NodeId>& nodes) const
    {
        const ValueId widest =
            m_graph[std::ranges::max(nodes, {}, [&](NodeId id) { return m_seen.absMaxOf(m_graph[id].output()); })]
                .output();
        const Histogram& values = m_context.statistics.values[widest];
        return Message(
            "'{}' reaches {:.3g}, which makes an 8-bit step {:.3g}, while half of its values are below {:.3g}.",
            m_graph[widest].name, m_seen.absMaxOf(widest), m_seen.absMaxOf(widest) / steps,
            2 * values.magnitudeQuantile(0.5));
    }

    Message ofCoordinates(const std::vector<NodeId>& nodes) const
    {
        const auto sampler =
            std::ranges::find_if(nodes, [&](NodeId id) { return hasTrait(m_graph[id], Trait::SamplesAtCoordinates); });
        if (sampler == nodes.end())
            return {};
        const Node& node = m_graph[*sampler];
        const Range grid = m_seen.extremes[node.input(1)].value_or(Range{-1, 1});
        std::int64_t side = 0;
        const Shape shape = m_graph[node.input(0)].shape.value_or(Shape());
        for (std::size_t axis = 2; axis < shape.size(); ++axis)
            side = std::max(side, shape[axis].size);
        const double pixelsPerUnit = static_cast<double>(side > 0 ? side : 1000) / 2;
        // Just below 1, float16 has steps of 2^-11.
        return Message("Across {} pixels, 8 bits move in steps of {:.2g} pixels, and float16 in steps of {:.2g}.",
                       2 * pixelsPerUnit, (grid.high - grid.low) / steps * pixelsPerUnit, 0x1p-11 * pixelsPerUnit);
    }

    Message ofAngles(const std::vector<NodeId>& nodes) const
    {
        double widest = 0;
        for (const NodeId id : nodes) {
            const Range angles = hasTrait(m_graph[id], Trait::IsPeriodic)
                                     ? m_seen.extremes[m_graph[id].input(0)].value_or(Range())
                                     : Range();
            widest = std::max(widest, angles.high - angles.low);
        }
        return widest > 0 ? Message("The angles span {:.3g} radians, which makes an 8-bit step {:.2g}.", widest,
                                    widest / steps)
                          : Message();
    }

    Message ofOverflow(const std::vector<NodeId>& nodes) const
    {
        std::vector<ValueId> tensors;
        for (const NodeId id : nodes) {
            std::ranges::copy(m_graph[id].dependencies(), std::back_inserter(tensors));
            tensors.push_back(m_graph[id].output());
        }
        const ValueId largest = std::ranges::max(tensors, {}, [&](ValueId id) { return id ? m_seen.absMaxOf(id) : 0; });
        return Message("'{}' reaches {:.0f}, and float16 ends at 65504.", m_graph[largest].name,
                       m_seen.absMaxOf(largest));
    }

    Message ofNearZero(const std::vector<NodeId>& nodes) const
    {
        for (const NodeId id : nodes) {
            if (const ValueId input = singularInputOf(m_graph, m_graph[id]);
                input && m_seen.smallest[input] < 2 * m_seen.absMaxOf(input) / steps)
                return Message("{} reads '{}', which gets as small as {:.2g}, while an 8-bit step would be {:.2g}.",
                               m_graph[id].name, m_graph[input].name, m_seen.smallest[input],
                               m_seen.absMaxOf(input) / steps);
        }
        return {};
    }

    const DiagnosisContext& m_context;
    const Graph& m_graph;
    CalibrationSummary m_seen;
};

Message headlineOf(Protection kind, const std::string& node)
{
    switch (kind) {
    case Protection::Mask:
        return Message("An attention mask passes through {}. In 8 bits, all scores beside it round to one value.",
                       node);
    case Protection::Normalization:
        return Message("{} is inside a normalization that is written out. In 8 bits, its small squares round to zero.",
                       node);
    case Protection::Coordinates:
        return Message("{} samples at computed coordinates. They do not fit 8 bits, and float16 is unsafe too.", node);
    case Protection::NearZero:
        return Message("{} takes a logarithm of, or divides by, values near zero. Rounding those changes the result "
                       "without bound.",
                       node);
    case Protection::MixedRanges:
        return Message(
            "{} joins very different ranges, such as boxes and scores. With one scale, the small ones round to zero.",
            node);
    case Protection::Spectrogram:
        return Message("{} ends a spectrogram. In 8 bits, all but the loudest frequencies round to zero before it.",
                       node);
    case Protection::Angles:
        return Message("{} takes a computed angle. The rounding error of that angle would reach the result in full.",
                       node);
    case Protection::Overflow:
        return Message("{} computes in float16, whose values end at 65504. Beyond that, results are wrong.", node);
    case Protection::ResidualStream:
        return Message("{} is on a transformer's residual stream. In 8 bits, the errors of all layers add up there.",
                       node);
    case Protection::Attention:
        return Message("{} is part of an attention block. In 8 bits, its many small probabilities round to zero.",
                       node);
    case Protection::Fragile:
        break;
    }
    return Message("{} and the other sensitive nodes cause much of the error in 8 bits.", node);
}

Code codeOf(Protection kind)
{
    return {std::ranges::find(protectionNames, kind, &Named<Protection>::value)->name};
}

bool isExposed(const Plan& plan, NodeId id, Protection kind)
{
    const Precision precision = plan.nodes[id].precision;
    if (kind == Protection::Overflow)
        return computesInHalf(plan, id);
    return isEightBit(precision) ||
           (kind == Protection::Coordinates && !isQuantized(precision) && computesInHalf(plan, id));
}

/// Those that only carry on the rounding of a layer before them are not the cause.
std::vector<NodeId> withoutLeadingFollowers(const DiagnosisContext& context, const std::vector<NodeId>& nodes)
{
    return {
        std::ranges::find_if(nodes, [&](NodeId id) { return context.plan.nodes[id].reason != Reason::FollowsInput; }),
        nodes.end()};
}

/// The node that the hazard is about.
NodeId centreOf(const Graph& graph, const AutomaticRule& rule)
{
    const auto found = std::ranges::find_if(rule.nodes, [&](NodeId id) {
        if (rule.kind == Protection::NearZero)
            return static_cast<bool>(singularInputOf(graph, graph[id]));
        if (rule.kind == Protection::Spectrogram || rule.kind == Protection::Angles)
            return hasTrait(graph[id], rule.kind == Protection::Angles ? Trait::IsPeriodic : Trait::TakesLogarithm);
        if (rule.kind == Protection::Fragile)
            return hasWeights(graph[id]);
        return rule.kind == Protection::Coordinates && hasTrait(graph[id], Trait::SamplesAtCoordinates);
    });
    if (found != rule.nodes.end())
        return *found;
    return rule.kind == Protection::Spectrogram ? rule.nodes.back() : rule.nodes.front();
}

void reportScaledTensors(const DiagnosisContext& context, const CalibrationSummary& seen)
{
    const Graph& graph = context.graph;
    std::vector<NodeId> producers;
    for (const ValueId id : graph.values().ids()) {
        if (context.plan.values[id].halfExponent > 0)
            producers.push_back(graph[id].producer);
    }
    if (producers.empty())
        return;
    const ValueId largest =
        graph[std::ranges::max(producers, {}, [&](NodeId id) { return seen.absMaxOf(graph[id].output()); })].output();
    const std::vector<std::string> names = sourceNamesOf(context.model, producers);
    context.report(
        codeOf(Protection::Overflow), names,
        Message("The results of {} would overflow float16, so they are scaled by a power of two.", someOf(names)),
        Message("'{}' reaches {:.0f}, and float16 ends at 65504.", graph[largest].name, seen.absMaxOf(largest)), {},
        true);
}

} // namespace

void findHazards(const DiagnosisContext& context)
{
    const Plan& plan = context.plan;
    const Graph& graph = context.graph;
    const HazardEvidence evidence(context);
    const std::map<Protection, FailedProtection> failed = findFailedProtections(context);
    std::set<NodeId> covered;
    for (const AutomaticRule& rule : plan.automatic) {
        covered.insert(rule.nodes.begin(), rule.nodes.end());
        const bool isOpen = std::ranges::any_of(rule.nodes, [&](NodeId id) {
            return isExposed(plan, id, rule.kind) && plan.nodes[id].reason != Reason::Protected &&
                   plan.nodes[id].reason != Reason::FollowsInput;
        });
        const NodePlan& centre = plan.nodes[centreOf(graph, rule)];
        if (!isOpen && (centre.reason != Reason::Protected || !rule.isEnabled))
            continue;
        // Tuning has weighed them already.
        if (rule.kind == Protection::Fragile && isOpen && std::ranges::any_of(context.recipe.rules, &Rule::isTuned))
            continue;
        if (const auto failure = failed.find(rule.kind); !isOpen && failure != failed.end()) {
            const auto& [grounds, feeders] = failure->second;
            context.report(codeOf(rule.kind), sourceNamesOf(context.model, rule.nodes),
                           headlineOf(rule.kind, graph[centreOf(graph, rule)].name), grounds,
                           feeders.empty() ? std::nullopt : context.marking(feeders));
            continue;
        }
        context.report(codeOf(rule.kind), sourceNamesOf(context.model, rule.nodes),
                       headlineOf(rule.kind, graph[centreOf(graph, rule)].name), evidence.evidenceOf(rule),
                       isOpen ? context.marking(withoutLeadingFollowers(context, rule.nodes), rule.precision)
                              : std::nullopt,
                       !isOpen);
    }
    reportScaledTensors(context, evidence.seen());
    // Before a layer, no automatic rule applies: the weights may have learnt the difference.
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        if (!covered.contains(id) && plan.nodes[id].precision == Precision::Int8 &&
            joinsMixedRanges(node, evidence.seen()) && !context.quantization.numbers.gains.contains(node.output()))
            context.report(codeOf(Protection::MixedRanges), sourceNamesOf(context.model, {id}),
                           headlineOf(Protection::MixedRanges, node.name), evidence.ofMixedRanges(node),
                           context.marking(context.nodesRounding(node.output())));
    }
}

} // namespace quantscope
