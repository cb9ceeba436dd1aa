#include "core/findings/inquiry.h"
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
class Witness {
public:
    explicit Witness(const Inquiry& inquiry)
        : m_inquiry(inquiry), m_graph(inquiry.graph), m_seen(inquiry.statistics.evidence())
    {
    }

    const Evidence& seen() const { return m_seen; }

    std::string evidenceOf(const AutomaticRule& rule) const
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
        case Protection::Fragile:
            break;
        }
        const std::vector<RepairStep>& repairs = m_inquiry.analysis.verdict.repairs;
        const auto step = std::ranges::find(repairs, "fragile", &RepairStep::kind);
        return step == repairs.end()
                   ? ""
                   : phrase("Keeping them out of 8 bits gained {:.1f} dB on calibration samples.", step->gainDb);
    }

    std::string ofMixedRanges(const Node& concat) const
    {
        const Encoding encoding =
            encodeRange(m_inquiry.statistics.values[concat.output()].extremes(), ElementType::UInt8);
        std::vector<ValueId> inputs = concat.dependencies();
        std::erase_if(inputs, [&](ValueId id) { return m_seen.reachOf(id) == 0; });
        if (inputs.empty())
            return {};
        const auto [narrow, wide] = std::ranges::minmax(inputs, {}, [&](ValueId id) { return m_seen.reachOf(id); });
        return phrase("'{}' reaches {:.3g} and '{}' only {:.3g}. With one 8-bit scale, they keep {} and {}.",
                      m_graph[wide].name, m_seen.reachOf(wide), m_graph[narrow].name, m_seen.reachOf(narrow),
                      snrUnder(m_inquiry.statistics.values[wide], encoding).text(),
                      snrUnder(m_inquiry.statistics.values[narrow], encoding).text());
    }

private:
    std::string ofMask(const std::vector<NodeId>& nodes) const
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
        return phrase("The mask reaches {:.3g}, which makes an 8-bit step {:.3g}.", lowest, -lowest / steps);
    }

    std::string ofNormalization(const std::vector<NodeId>& nodes) const
    {
        const ValueId widest =
            m_graph[std::ranges::max(nodes, {}, [&](NodeId id) { return m_seen.reachOf(m_graph[id].output()); })]
                .output();
        const Histogram& values = m_inquiry.statistics.values[widest];
        return phrase(
            "'{}' reaches {:.3g}, which makes an 8-bit step {:.3g}, while half of its values are below {:.3g}.",
            m_graph[widest].name, m_seen.reachOf(widest), m_seen.reachOf(widest) / steps,
            2 * values.magnitudeQuantile(0.5));
    }

    std::string ofCoordinates(const std::vector<NodeId>& nodes) const
    {
        const auto sampler = std::ranges::find_if(nodes, [&](NodeId id) { return m_graph[id].is("GridSample"); });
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
        return phrase("Across {} pixels, 8 bits move in steps of {:.2g} pixels, and float16 in steps of {:.2g}.",
                      2 * pixelsPerUnit, (grid.high - grid.low) / steps * pixelsPerUnit, 0x1p-11 * pixelsPerUnit);
    }

    std::string ofNearZero(const std::vector<NodeId>& nodes) const
    {
        for (const NodeId id : nodes) {
            if (const ValueId input = singularInputOf(m_graph, m_graph[id]);
                input && m_seen.smallest[input] < 2 * m_seen.reachOf(input) / steps)
                return phrase("{} reads '{}', which gets as small as {:.2g}, while an 8-bit step would be {:.2g}.",
                              m_graph[id].name, m_graph[input].name, m_seen.smallest[input],
                              m_seen.reachOf(input) / steps);
        }
        return {};
    }

    const Inquiry& m_inquiry;
    const Graph& m_graph;
    Evidence m_seen;
};

std::string headlineOf(Protection kind, const std::string& node)
{
    switch (kind) {
    case Protection::Mask:
        return phrase("An attention mask passes through {}. In 8 bits, all scores beside it round to one value.", node);
    case Protection::Normalization:
        return phrase("{} is inside a normalization that is written out. In 8 bits, its small squares round to zero.",
                      node);
    case Protection::Coordinates:
        return phrase("{} samples at computed coordinates. They do not fit 8 bits, and float16 is unsafe too.", node);
    case Protection::NearZero:
        return phrase("{} takes a logarithm of, or divides by, values near zero. Rounding those changes the result "
                      "without bound.",
                      node);
    case Protection::MixedRanges:
        return phrase(
            "{} joins very different ranges, such as boxes and scores. With one scale, the small ones round to zero.",
            node);
    case Protection::Fragile:
        break;
    }
    return phrase("A few nodes, such as {}, cause most of the error.", node);
}

bool isExposed(const Plan& plan, NodeId id, Protection kind)
{
    const Precision precision = plan.nodes[id].precision;
    const bool isHalf =
        precision == Precision::Float16 || (precision == Precision::Float32 && plan.target.runsFloat32AsFloat16);
    return precision == Precision::Int8 || (kind == Protection::Coordinates && isHalf);
}

/// Those that only carry on the rounding of a layer before them are not the cause.
std::vector<NodeId> withoutLeadingFollowers(const Inquiry& inquiry, const std::vector<NodeId>& nodes)
{
    return {
        std::ranges::find_if(nodes, [&](NodeId id) { return inquiry.plan.nodes[id].reason != Reason::FollowsInput; }),
        nodes.end()};
}

/// The node that the hazard is about.
NodeId centreOf(const Graph& graph, const AutomaticRule& rule)
{
    const auto found = std::ranges::find_if(rule.nodes, [&](NodeId id) {
        return rule.kind == Protection::NearZero ? !!singularInputOf(graph, graph[id])
                                                 : rule.kind == Protection::Coordinates && graph[id].is("GridSample");
    });
    return found == rule.nodes.end() ? rule.nodes.front() : *found;
}

} // namespace

void findHazards(const Inquiry& inquiry)
{
    const Plan& plan = inquiry.plan;
    const Graph& graph = inquiry.graph;
    const Witness witness(inquiry);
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
        if (rule.kind == Protection::Fragile && isOpen && std::ranges::any_of(inquiry.recipe.rules, &Rule::isTuned))
            continue;
        inquiry.findings.push_back(
            {nameIn(protectionNames, rule.kind), sourceNamesOf(inquiry.model, rule.nodes),
             headlineOf(rule.kind, graph[centreOf(graph, rule)].name), witness.evidenceOf(rule),
             isOpen ? std::optional(inquiry.marking(withoutLeadingFollowers(inquiry, rule.nodes), rule.precision))
                    : std::nullopt,
             !isOpen});
    }
    // Before a layer, no automatic rule applies: the weights may have learnt the difference.
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        if (!covered.contains(id) && plan.nodes[id].precision == Precision::Int8 &&
            joinsMixedRanges(node, witness.seen()) && !inquiry.quantization.numbers.gains.contains(node.output()))
            inquiry.findings.push_back({"mixed_ranges", sourceNamesOf(inquiry.model, {id}),
                                        headlineOf(Protection::MixedRanges, node.name), witness.ofMixedRanges(node),
                                        inquiry.marking(inquiry.nodesRounding(node.output()))});
    }
}

} // namespace quantscope
