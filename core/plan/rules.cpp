#include "core/plan/explain.h"
#include "core/plan/steps.h"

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

void report(const Recipe& recipe, std::size_t index, std::string problem, bool isFatal, Plan& plan)
{
    std::string rule = formatRule(recipe.rules[index]);
    if (recipe.rules[index].selector.terms.size() > 3)
        rule = abridged(recipe.rules[index].selector.terms);
    (isFatal ? plan.errors : plan.warnings).push_back(phrase("Rule {} ({}): {}", index + 1, rule, problem));
    plan.rules[index].problem = std::move(problem);
    plan.rules[index].isFatal = isFatal;
}

struct Tally {
    std::size_t honoured = 0;
    std::vector<NodeId> refused{};
    std::vector<NodeId> idle{};
};

std::string listWithReason(const Model& model, const Recipe& recipe, const Plan& plan, const std::vector<NodeId>& nodes)
{
    std::vector<std::string> names;
    names.reserve(nodes.size());
    for (const NodeId id : nodes)
        names.push_back(model.source()[id].name);
    const std::string reason = explain(model, recipe, plan, nodes.front());
    return nodes.size() == 1 ? phrase("{}. {}", names[0], reason)
                             : phrase("{}. {}: {}", abridged(names), names[0], reason);
}

} // namespace

void resolveRules(const Model& model, const Recipe& recipe, Plan& plan)
{
    plan.rules.resize(recipe.rules.size());
    for (std::size_t index = 0; index < recipe.rules.size(); ++index) {
        const Rule& rule = recipe.rules[index];
        try {
            if (rule.isEnabled && !plan.target.offers(rule.precision, plan.mode))
                throw Error("the target {} has no {}{}", plan.target.name, nameOf(rule.precision),
                            plan.mode == Mode::Static ? "" : phrase(" in {} mode", nameIn(modeNames, plan.mode)));
            if (rule.isEnabled)
                plan.rules[index].matches = selectNodes(model.source(), rule.selector);
        } catch (const Error& error) {
            report(recipe, index, error.what(), true, plan);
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
        if (hasNothingToQuantize(outcome.reason))
            tallies[*rule].idle.push_back(id);
        else if (outcome.precision == recipe.rules[*rule].precision)
            ++tallies[*rule].honoured;
        else
            tallies[*rule].refused.push_back(id);
    }

    for (std::size_t index = 0; index < tallies.size(); ++index) {
        const Tally& tally = tallies[index];
        if (plan.rules[index].matches.empty())
            continue;
        if (plan.rules[index].governed == 0)
            report(recipe, index, phrase("later rules override it on every node that it matches"), false, plan);
        else if (!tally.refused.empty())
            report(recipe, index, phrase("it cannot apply to {}", listWithReason(model, recipe, plan, tally.refused)),
                   tally.honoured == 0 && outcomeOf(model, plan, tally.refused.front()).rule == index, plan);
        else if (tally.honoured == 0)
            report(recipe, index, phrase("it has no effect on {}", listWithReason(model, recipe, plan, tally.idle)),
                   false, plan);
    }
}

} // namespace quantscope
