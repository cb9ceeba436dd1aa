// Keeping some nodes in float removes their own rounding. It does not keep them from amplifying the error that reaches
// them, as a logarithm does with that of a rounded layer before it. So a protection counts as having worked only if the
// model's outputs are good, or if the signal that leaves its nodes is not much worse than the one that enters.

#include "core/findings/diagnosis_context.h"
#include "core/graph/traversal.h"
#include "core/ops/learnt_weights.h"

namespace quantscope {
namespace {

constexpr double goodOutputDb = 30;
constexpr double ruinedDb = 15;
constexpr double toleratedLossDb = 10;
constexpr std::size_t samplesToCheck = 4;

/// The activations that a rule's nodes take from other nodes, and those that they give.
struct Border {
    std::vector<ValueId> entries{};
    std::vector<ValueId> exits{};
};

Border borderOf(const DiagnosisContext& context, const AutomaticRule& rule)
{
    const Graph& graph = context.graph;
    const IdVector<NodeId, bool> isInside = flagged(graph, rule.nodes);
    // The infinities of a mask have no SNR.
    const auto isMeasurable = [&](ValueId id) {
        return id && context.statistics.values[id].count() > 0 && context.statistics.values[id].nonFiniteCount() == 0;
    };
    Border border;
    for (const NodeId id : rule.nodes) {
        std::ranges::copy_if(graph[id].inputs, std::back_inserter(border.entries), [&](ValueId input) {
            return isMeasurable(input) && !(graph[input].producer && isInside[graph[input].producer]);
        });
        std::ranges::copy_if(graph[id].outputs, std::back_inserter(border.exits), [&](ValueId result) {
            return isMeasurable(result) &&
                   (graph[result].isOutput ||
                    std::ranges::any_of(graph[result].uses, [&](const Use& use) { return !isInside[use.node]; }));
        });
    }
    return border;
}

/// The cumulative SNR of each tensor as a float node reads it or writes it, so before any rounding for other readers.
std::map<ValueId, Snr> measureTensors(const DiagnosisContext& context, const std::set<ValueId>& wanted)
{
    const Graph& simulated = context.quantization.measured();
    std::vector<ValueId> ids;
    std::vector<ValueId> counterparts;
    for (const ValueId id : wanted) {
        const ValueId counterpart = context.plan.values[id].produced ? context.quantization.measuredCounterparts()[id]
                                                                     : simulated.findValue(context.graph[id].name);
        if (counterpart) {
            ids.push_back(id);
            counterparts.push_back(counterpart);
        }
    }
    const Session exact(context.quantization.numbers.floats, ids, Optimization::None, Footprint::Small);
    const Session rounded(simulated, counterparts, Optimization::None, Footprint::Small);
    std::vector<SnrMeter> meters(ids.size());
    for (const Sample& sample : context.samples.loadSome(samplesToCheck)) {
        const std::vector<Tensor> expected = exact.run(sample);
        const std::vector<Tensor> actual = rounded.run(sample);
        for (std::size_t index = 0; index < ids.size(); ++index)
            meters[index].add(expected[index], actual[index]);
    }
    std::map<ValueId, Snr> figures;
    for (std::size_t index = 0; index < ids.size(); ++index)
        figures[ids[index]] = meters[index].result();
    return figures;
}

std::vector<NodeId> feedersOf(const DiagnosisContext& context, std::vector<ValueId> open)
{
    const Graph& graph = context.graph;
    std::set<NodeId> seen;
    while (!open.empty()) {
        const NodeId producer = graph[open.back()].producer;
        open.pop_back();
        if (producer && seen.insert(producer).second && !isLearntLayer(graph, graph[producer]))
            std::ranges::copy(graph[producer].dependencies(), std::back_inserter(open));
    }
    std::erase_if(seen, [&](NodeId id) { return !context.plan.nodes[id].isQuantized(); });
    return {seen.begin(), seen.end()};
}

} // namespace

std::map<Protection, FailedProtection> findFailedProtections(const DiagnosisContext& context)
{
    const Verdict& verdict = context.analysis.verdict;
    if (context.isForeign || verdict.snrOf(verdict.worstOutput()).rank() >= goodOutputDb)
        return {};
    std::map<Protection, Border> borders;
    std::set<ValueId> wanted;
    for (const AutomaticRule& rule : context.plan.automatic) {
        // The sensitive nodes are protected only because that was measured to help, and a residual stream has no one
        // entry.
        if (!rule.isEnabled || rule.kind == Protection::Fragile || rule.kind == Protection::ResidualStream)
            continue;
        const Border& border = borders[rule.kind] = borderOf(context, rule);
        wanted.insert(border.entries.begin(), border.entries.end());
        wanted.insert(border.exits.begin(), border.exits.end());
    }
    if (wanted.empty())
        return {};

    std::map<ValueId, Snr> figures = measureTensors(context, wanted);
    const auto rankOf = [&](ValueId id) { return figures[id].rank(); };
    std::map<Protection, FailedProtection> failed;
    for (const auto& [kind, border] : borders) {
        if (border.entries.empty() || border.exits.empty())
            continue;
        const ValueId entry = std::ranges::min(border.entries, {}, rankOf);
        const ValueId exit = std::ranges::min(border.exits, {}, rankOf);
        if (rankOf(exit) < ruinedDb && rankOf(exit) < rankOf(entry) - toleratedLossDb)
            failed[kind] = {
                Message("Protecting these nodes was not enough, because they amplify the error that reaches them: "
                        "'{}' goes in with {}, and '{}' comes out with {}.",
                        context.graph[entry].name, figures[entry].message(), context.graph[exit].name,
                        figures[exit].message()),
                feedersOf(context, border.entries)};
    }
    return failed;
}

} // namespace quantscope
