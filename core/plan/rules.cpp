#include "core/ops/learnt_weights.h"
#include "core/plan/explain.h"
#include "core/plan/steps.h"
#include "core/recipe/node_finder.h"

#include <algorithm>

namespace quantscope {
namespace {

using RuleByNode = IdVector<NodeId, std::optional<std::size_t>>;

RuleByNode winningRules(const Model& model, const Plan& plan)
{
    RuleByNode winners(model.source().nodes().size());
    for (std::size_t index = 0; index < plan.rules.size(); ++index) {
        for (const NodeId id : plan.rules[index].matches)
            winners[id] = index;
    }
    return winners;
}

void reportRule(const Recipe& recipe, std::size_t index, const Diagnostic& problem, Plan& plan)
{
    const Rule& rule = recipe.rules[index];
    const Message name =
        rule.selector.terms.size() > 3 ? someOf(rule.selector.terms) : Message::verbatim(formatRule(rule));
    plan.report({problem.code, Message("Rule {} ({}): {}", index + 1, name, problem.message), problem.severity});
    RuleReport& report = plan.rules[index];
    report.diagnostic = problem;
    report.problem = problem.message.text();
    report.isFatal = problem.severity == Severity::Error;
}

struct Tally {
    std::size_t honoured = 0;
    std::vector<NodeId> refused{};
    std::vector<NodeId> idle{};
};

Message listWithReason(const Model& model, const Recipe& recipe, const Plan& plan, const std::vector<NodeId>& nodes)
{
    std::vector<std::string> names;
    names.reserve(nodes.size());
    for (const NodeId id : nodes)
        names.push_back(model.source()[id].name);
    // It has the mark's precision, so only the width of its weights can be amiss.
    const NodePlan& outcome = outcomeOf(model, plan, nodes.front());
    const Message reason = outcome.reason == Reason::Marked && !outcome.kernel.empty()
                               ? Message("Its kernel, {}, takes no weights of that width.", outcome.kernel)
                               : explanationOf(model, recipe, plan, nodes.front());
    return nodes.size() == 1 ? Message("{}. {}", names[0], reason)
                             : Message("{}. {}: {}", someOf(names), names[0], reason);
}

/// Fails unless the target can give some node this mark.
void requireOffered(const Plan& plan, Mark mark)
{
    const Target& target = plan.target;
    const IntegerSupport* support = target.supportFor(mark.precision, mark.isWeightOnly ? Mode::WeightOnly : plan.mode);
    const auto isWanted = [&](ElementType type) { return bitsOf(type) == mark.weightBits; };
    bool isOffered = target.offers(mark.precision, plan.mode);
    if (mark.isWeightOnly)
        isOffered = !target.needsKernels || (support && std::ranges::any_of(support->weights, isWanted));
    else if (mark.weightBits > 0)
        isOffered = isOffered && plan.mode != Mode::WeightOnly && std::ranges::any_of(support->weights, isWanted);
    if (!isOffered)
        throw Error("the target {} has no {}{}", target.nameWithChip(), mark.name(),
                    plan.mode == Mode::Static ? Message() : Message(" in {} mode", nameIn(modeNames, plan.mode)));
}

bool isHonoured(const Node& node, const NodePlan& outcome, Mark mark)
{
    const bool hasOtherWidth = mark.weightBits > 0 && hasWeights(node) && holdsSteps(outcome.weights) &&
                               bitsOf(outcome.weights) != mark.weightBits;
    return outcome.precision == mark.precision && !hasOtherWidth;
}

} // namespace

void resolveRules(const Model& model, const Recipe& recipe, Plan& plan)
{
    plan.rules.resize(recipe.rules.size());
    const NodeFinder finder(model.source(), &model.sourceBlocks());
    for (std::size_t index = 0; index < recipe.rules.size(); ++index) {
        const Rule& rule = recipe.rules[index];
        try {
            if (rule.isEnabled)
                requireOffered(plan, rule.mark());
            if (rule.isEnabled)
                plan.rules[index].matches = finder.select(rule.selector);
        } catch (const Error& error) {
            reportRule(recipe, index, {codes::invalidRule, error.message(), Severity::Error}, plan);
        }
    }
    const RuleByNode winners = winningRules(model, plan);
    for (const NodeId id : model.tidied().nodes().ids()) {
        for (const NodeId origin : model.tidied()[id].origins)
            plan.nodes[id].rule = std::max(plan.nodes[id].rule, winners[origin]);
    }
}

void reviewRules(const Model& model, const Recipe& recipe, Plan& plan)
{
    const RuleByNode winners = winningRules(model, plan);
    std::vector<Tally> tallies(recipe.rules.size());
    for (const NodeId id : winners.ids()) {
        const std::optional<std::size_t> rule = winners[id];
        if (!rule)
            continue;
        ++plan.rules[*rule].governed;
        const NodePlan& outcome = outcomeOf(model, plan, id);
        const Mark mark = recipe.rules[*rule].mark();
        const bool lacksWeights =
            outcome.reason == Reason::NoWeights ||
            (outcome.reason == Reason::Protected && learntWeightsOf(model.source(), model.source()[id]).empty());
        if (hasNothingToQuantize(outcome.reason) || (mark.isWeightOnly && lacksWeights))
            tallies[*rule].idle.push_back(id);
        else if (isHonoured(model.source()[id], outcome, mark))
            ++tallies[*rule].honoured;
        else
            tallies[*rule].refused.push_back(id);
    }

    for (std::size_t index = 0; index < tallies.size(); ++index) {
        const Tally& tally = tallies[index];
        if (plan.rules[index].matches.empty())
            continue;
        if (plan.rules[index].governed == 0) {
            reportRule(recipe, index,
                       {codes::shadowedRule, Message("later rules override it on every node that it matches")}, plan);
        } else if (!tally.refused.empty()) {
            const bool isFatal = tally.honoured == 0 && outcomeOf(model, plan, tally.refused.front()).rule == index;
            const Message problem("it cannot apply to {}", listWithReason(model, recipe, plan, tally.refused));
            reportRule(recipe, index, {codes::refusedRule, problem, isFatal ? Severity::Error : Severity::Warning},
                       plan);
        } else if (tally.honoured == 0) {
            const Message problem("it has no effect on {}", listWithReason(model, recipe, plan, tally.idle));
            reportRule(recipe, index, {codes::idleRule, problem}, plan);
        }
    }
}

} // namespace quantscope
