#include "core/plan/edits.h"

#include "core/graph/constants.h"
#include "core/plan/explain.h"

#include <algorithm>

namespace quantscope {

Recipe withMark(Recipe recipe, const Selector& selector, Precision precision)
{
    return withMark(std::move(recipe), selector, Mark{precision});
}

Recipe withMark(Recipe recipe, const Selector& selector, Mark mark)
{
    std::erase_if(recipe.rules, [&](const Rule& rule) { return rule.selector == selector; });
    recipe.rules.push_back(Rule::of(selector, mark));
    return recipe;
}

std::vector<Rule> shortRulesFor(const Model& model, const Plan& plan, const std::vector<NodeId>& nodes,
                                Precision precision)
{
    const Graph& source = model.source();
    const std::vector<NodeId> origins = originsOf(model, nodes);
    struct Module {
        std::size_t wanted = 0;
        bool holdsOthers = false;
    };
    std::map<std::string, Module> modules;
    for (const NodeId id : source.nodes().ids()) {
        const NodePlan& outcome = outcomeOf(model, plan, id);
        const bool isWanted = std::ranges::binary_search(origins, id);
        const bool isHarmless =
            hasNothingToQuantize(outcome.reason) || (outcome.precision == precision && !isQuantized(precision));
        for (const Selector& selector : enclosingModules(source[id].name)) {
            Module& module = modules[selector.terms[0]];
            module.wanted += isWanted ? 1 : 0;
            module.holdsOthers = module.holdsOthers || !(isWanted || isHarmless);
        }
    }
    std::vector<Rule> rules;
    Rule rest{{Selector::Kind::Nodes}, precision};
    for (const NodeId id : origins) {
        std::optional<Rule> widest;
        std::size_t covered = 1;
        for (const Selector& selector : enclosingModules(source[id].name)) {
            if (const Module& module = modules[selector.terms[0]]; !module.holdsOthers && module.wanted > covered) {
                widest = {selector, precision};
                covered = module.wanted;
            }
        }
        if (!widest)
            rest.selector.terms.push_back(source[id].name);
        else if (std::ranges::find(rules, *widest) == rules.end())
            rules.push_back(*widest);
    }
    if (!rest.selector.terms.empty())
        rules.push_back(std::move(rest));
    return rules;
}

Recipe withProtection(Recipe recipe, Protection protection, bool isOn)
{
    if (isOn && !recipe.protects) {
        recipe.protects = true;
        for (const auto& [kind, name] : protectionNames)
            recipe.unprotected.insert(kind);
    }
    if (isOn)
        recipe.unprotected.erase(protection);
    else
        recipe.unprotected.insert(protection);
    return recipe;
}

Recipe withoutMarks(Recipe recipe, const Model& model, const Plan& plan, const std::vector<NodeId>& sourceNodes)
{
    const Graph& graph = model.source();
    const std::set<NodeId> cleared(sourceNodes.begin(), sourceNodes.end());
    const auto isCleared = [&](NodeId id) { return cleared.contains(id) || isConstantNode(graph, id); };
    std::vector<Rule> kept;
    for (std::size_t index = 0; index < recipe.rules.size(); ++index) {
        Rule& rule = recipe.rules[index];
        const std::vector<NodeId>& matches = plan.rules[index].matches;
        if (!matches.empty() && std::ranges::all_of(matches, isCleared))
            continue;
        if (!matches.empty() && rule.selector.kind == Selector::Kind::Nodes)
            std::erase_if(rule.selector.terms,
                          [&](const std::string& name) { return cleared.contains(graph.findNode(name)); });
        kept.push_back(std::move(rule));
    }
    recipe.rules = std::move(kept);
    return recipe;
}

bool canSetRange(const Plan& plan, ValueId value)
{
    if (!value || !plan.values[value].primary())
        return false;
    const Quantizer& quantizer = plan.quantizers[plan.values[value].primary()];
    return quantizer.role == Quantizer::Role::Activation && (!quantizer.fixedRange || quantizer.isUserRange);
}

Recipe withRange(Recipe recipe, const Model& model, const Plan& plan, ValueId value, std::optional<Range> range)
{
    const Quantizer& quantizer = plan.quantizers[plan.values[value].primary()];
    std::erase_if(recipe.ranges, [&](const auto& entry) {
        const ValueId other = model.tidiedValue(model.source().findValue(entry.first));
        return canSetRange(plan, other) && plan.quantizers[plan.values[other].primary()].rangeOf == quantizer.rangeOf;
    });
    if (const Range usable = quantizer.usableRange(range.value_or(Range())); usable.low < usable.high)
        recipe.ranges[model.tidied()[value].name] = usable;
    return recipe;
}

} // namespace quantscope
