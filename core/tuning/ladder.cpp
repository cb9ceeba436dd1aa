#include "core/tuning/ladder.h"

#include "core/graph/traversal.h"
#include "core/plan/explain.h"
#include "core/plan/readable_rules.h"

#include <algorithm>

namespace quantscope {

namespace {

bool isPlannedAlike(const NodePlan& one, const NodePlan& other)
{
    return one.precision == other.precision && one.weights == other.weights;
}

/// The promoted nodes that need a mark of their own. The others follow those by themselves, and a mark on them would
/// cost a guard or a conversion.
std::vector<NodeId> leadersAmong(const Graph& graph, const Plan& before, const std::vector<NodeId>& wanted,
                                 const std::function<Plan(const std::vector<NodeId>&)>& planWith)
{
    constexpr int roundsOfCare = 6;
    const IdVector<NodeId, bool> isWanted = flagged(graph, wanted);
    std::vector<NodeId> leaders;
    Plan plan = before;
    const auto lags = [&](NodeId id) { return id && isWanted[id] && isPlannedAlike(plan.nodes[id], before.nodes[id]); };
    for (int round = 0; round <= roundsOfCare && std::ranges::any_of(wanted, lags); ++round) {
        for (const NodeId id : wanted) {
            const auto mayLead = [&](ValueId input) { return lags(graph[input].producer); };
            if (lags(id) && (round == roundsOfCare || hasWeights(graph[id]) ||
                             std::ranges::none_of(graph[id].dependencies(), mayLead)))
                leaders.push_back(id);
        }
        plan = planWith(leaders);
    }
    return leaders;
}

} // namespace

std::vector<Ladder> laddersFor(const Plan& plan, Cost cost)
{
    const Target& target = plan.target;
    // On a CPU, float16 only makes the file smaller.
    const bool prefersHalf =
        target.hasFloat16 && (target.runsFloat32AsFloat16 || plan.hasHalfRemainder ||
                              (cost == Cost::Size && target.offers(Precision::Float16, plan.mode)));
    const Mark floats{prefersHalf ? Precision::Float16 : Precision::Float32};

    std::vector<Ladder> ladders;
    if (std::ranges::any_of(plan.nodes, [](const NodePlan& node) { return bitsOf(node.weights) == 4; }))
        ladders.push_back({{plan.defaultPrecision}});

    const IntegerSupport* wide = target.supportFor(Precision::Int16, plan.mode);
    if (plan.mode == Mode::Static && wide && !wide->kernels.empty()) {
        Ladder& ladder = ladders.emplace_back();
        if (plan.defaultPrecision == Precision::Int8)
            ladder.push_back({Precision::Int16});
        const auto isWide = [](ElementType type) { return bitsOf(type) == 16; };
        if (!isWide(wide->weights.front()) && std::ranges::any_of(wide->weights, isWide))
            ladder.push_back({Precision::Int16, 16});
        if (!target.isIntegerOnly)
            ladder.push_back(floats);
        if (ladder.empty())
            ladders.pop_back();
    }
    if (target.isIntegerOnly)
        return ladders;
    ladders.push_back({floats});
    if (prefersHalf && !target.runsFloat32AsFloat16)
        ladders.push_back({{Precision::Float32}});
    return ladders;
}

Recipe withPromotion(const Model& model, const Recipe& start, const Plan& plan, const Promotion& promotion,
                     const Ladder& ladder, const std::function<Plan(const Recipe&)>& planOf)
{
    const Graph& graph = model.tidied();
    IdVector<NodeId, std::size_t> rungs(graph.nodes().size());
    for (std::size_t index = 0; index < promotion.nodes.size(); ++index)
        rungs[promotion.nodes[index]] = promotion.rungs[index];

    // Later rules win, so a lower rung's rules may take in the nodes of the higher ones. With the plan that is meant,
    // they may also take in what it gives that mark anyway.
    const auto recipeWith = [&](const std::vector<NodeId>& marked, const Plan* meant) {
        Recipe recipe = start;
        for (std::size_t rung = 0; rung < ladder.size(); ++rung) {
            std::vector<NodeId> own = marked;
            std::erase_if(own, [&](NodeId id) { return rungs[id] != rung; });
            if (own.empty())
                continue;
            if (!meant) {
                recipe.rules.push_back(Rule::of({Selector::Kind::Nodes, sourceNamesOf(model, own)}, ladder[rung]));
                continue;
            }
            std::vector<NodeId> harmless = marked;
            std::erase_if(harmless, [&](NodeId id) { return rungs[id] <= rung; });
            std::ranges::copy_if(graph.order(), std::back_inserter(harmless), [&](NodeId id) {
                const NodePlan& planned = meant->nodes[id];
                const bool isUsers = planned.rule && *planned.rule < start.rules.size();
                return planned.precision == ladder[rung].precision && !isUsers &&
                       (!planned.isQuantized() || !holdsSteps(planned.weights));
            });
            for (Rule& rule : readableRulesFor(model, *meant, own, harmless, ladder[rung])) {
                rule.isTuned = true;
                recipe.rules.push_back(std::move(rule));
            }
        }
        return recipe;
    };

    const auto planWith = [&](const std::vector<NodeId>& marked) { return planOf(recipeWith(marked, nullptr)); };
    const std::vector<NodeId> leaders = leadersAmong(graph, plan, promotion.nodes, planWith);
    const Plan meant = planWith(leaders);
    return recipeWith(leaders, &meant);
}

} // namespace quantscope
