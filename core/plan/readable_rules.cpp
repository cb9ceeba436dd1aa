// Finding the fewest selectors that cover some nodes and no others is a set cover problem. This takes the usual greedy
// way: of all selectors that match no forbidden node, always the one that covers the most of what is left.

#include "core/plan/readable_rules.h"

#include "core/graph/traversal.h"
#include "core/layout/module_paths.h"
#include "core/plan/explain.h"
#include "core/recipe/node_finder.h"

#include <algorithm>
#include <set>

namespace quantscope {

namespace {

/// A stretch is harder to picture than a module or a type, so it has to cover this many times as much.
constexpr double handicapOfStretches = 1.5;
/// Fewer nodes are as easy to read by name.
constexpr std::size_t fewestNodesInRule = 3;

/// "/layer.3/attention/*" becomes "/layer.*/attention/*".
std::string acrossLayers(const std::string& glob)
{
    std::string general;
    for (std::size_t at = 0; at < glob.size(); ++at) {
        const std::size_t end = std::min(glob.find_first_not_of("0123456789", at), glob.size());
        const bool isLayerNumber = end > at && at > 0 && glob[at - 1] == '.' && glob.compare(end, 1, "/") == 0 &&
                                   general.find('*') == std::string::npos;
        general += isLayerNumber ? '*' : glob[at];
        at = isLayerNumber ? end - 1 : at;
    }
    return general;
}

class RuleCover {
public:
    RuleCover(const Model& model, const Plan& plan, const std::vector<NodeId>& nodes,
              const std::vector<NodeId>& harmless)
        : m_graph(model.source()), m_finder(m_graph, &model.sourceBlocks()), m_isAllowed(m_graph.nodes().size(), false),
          m_isLeft(flagged(m_graph, originsOf(model, nodes)))
    {
        const IdVector<NodeId, bool> isHarmless = flagged(m_graph, originsOf(model, harmless));
        for (const NodeId id : m_graph.nodes().ids())
            m_isAllowed[id] = m_isLeft[id] || isHarmless[id] || hasNothingToQuantize(outcomeOf(model, plan, id).reason);

        addModules();
        addKinds(model.sourceBlocks());
        addStretches();
    }

    std::vector<Selector> choose() &&
    {
        const IdVector<NodeId, bool> isWanted = m_isLeft;
        std::vector<Candidate> taken;
        while (!m_candidates.empty()) {
            const auto best =
                std::ranges::max_element(m_candidates, {}, [&](const Candidate& one) { return worthOf(one); });
            if (gainOf(*best) >= fewestNodesInRule ||
                (gainOf(*best) > 1 && best->selector.kind == Selector::Kind::Glob)) {
                taken.push_back(*best);
                for (const NodeId id : best->nodes)
                    m_isLeft[id] = false;
            }
            m_candidates.erase(best);
            std::erase_if(m_candidates, [&](const Candidate& one) { return gainOf(one) < 2; });
        }

        std::vector<Selector> chosen = withoutCovered(taken, isWanted);
        Selector rest{Selector::Kind::Nodes};
        for (const NodeId id : m_graph.order()) {
            if (m_isLeft[id])
                rest.terms.push_back(m_graph[id].name);
        }
        if (!rest.terms.empty())
            chosen.push_back(std::move(rest));
        return chosen;
    }

private:
    struct Candidate {
        Selector selector;
        std::vector<NodeId> nodes;
    };

    /// A later choice can take in all of an earlier one, which would then be a rule without effect.
    std::vector<Selector> withoutCovered(const std::vector<Candidate>& taken,
                                         const IdVector<NodeId, bool>& isWanted) const
    {
        IdVector<NodeId, int> covers(m_graph.nodes().size(), 0);
        for (const Candidate& candidate : taken) {
            for (const NodeId id : candidate.nodes)
                ++covers[id];
        }
        std::vector<Selector> needed;
        for (const Candidate& candidate : taken) {
            if (std::ranges::any_of(candidate.nodes, [&](NodeId id) { return isWanted[id] && covers[id] == 1; })) {
                needed.push_back(candidate.selector);
                continue;
            }
            for (const NodeId id : candidate.nodes)
                --covers[id];
        }
        return needed;
    }

    std::size_t gainOf(const Candidate& candidate) const
    {
        return std::ranges::count_if(candidate.nodes, [&](NodeId id) { return m_isLeft[id]; });
    }

    double worthOf(const Candidate& candidate) const
    {
        const auto gain = static_cast<double>(gainOf(candidate));
        return candidate.selector.kind == Selector::Kind::Between ? gain / handicapOfStretches : gain;
    }

    void offer(Selector selector)
    {
        std::vector<NodeId> nodes = m_finder.select(selector);
        if (std::ranges::all_of(nodes, [&](NodeId id) { return m_isAllowed[id]; }))
            m_candidates.push_back({std::move(selector), std::move(nodes)});
    }

    void addModules()
    {
        const ModulePaths paths = modulePathsOf(m_graph);
        std::set<std::string> wanted;
        std::set<std::string> forbidden;
        for (const NodeId id : m_graph.nodes().ids()) {
            for (const Selector& module : enclosingModules(paths[id])) {
                if (m_isLeft[id] || !m_isAllowed[id])
                    (m_isLeft[id] ? wanted : forbidden).insert(module.terms.front());
            }
        }
        std::set<std::string> general;
        for (const std::string& glob : wanted) {
            if (forbidden.contains(glob))
                continue;
            offer({Selector::Kind::Glob, {glob}});
            if (const std::string other = acrossLayers(glob); other != glob && general.insert(other).second)
                offer({Selector::Kind::Glob, {other}});
        }
    }

    void addKinds(const Blocks& blocks)
    {
        std::set<BlockKind> kinds;
        for (const Block& block : blocks.all())
            kinds.insert(block.kind);
        for (const BlockKind kind : kinds)
            offer({Selector::Kind::Block, {nameIn(blockKindNames, kind)}});

        std::set<std::string> types;
        for (const NodeId id : m_graph.nodes().ids()) {
            if (m_isLeft[id])
                types.insert(m_graph[id].op);
        }
        for (const std::string& type : types)
            offer({Selector::Kind::Operator, {type}});
    }

    /// The wanted node that lies farthest behind `first`, with no forbidden node on any path between the two.
    NodeId farthestEnd(std::span<const NodeId> fromFirst) const
    {
        std::map<NodeId, std::size_t> depths{{fromFirst.front(), 1}};
        std::set<NodeId> tainted;
        NodeId farthest = fromFirst.front();
        for (const NodeId id : fromFirst.subspan(1)) {
            std::size_t depth = 0;
            bool isTainted = !m_isAllowed[id];
            for (const ValueId input : m_graph[id].dependencies()) {
                const NodeId producer = m_graph[input].producer;
                if (const auto known = depths.find(producer); known != depths.end()) {
                    depth = std::max(depth, known->second + 1);
                    isTainted = isTainted || tainted.contains(producer);
                }
            }
            if (depth == 0)
                continue;
            depths[id] = depth;
            if (isTainted)
                tainted.insert(id);
            else if (m_isLeft[id] && depth >= depths[farthest])
                farthest = id;
        }
        return farthest;
    }

    /// Each starts at the first wanted node that the stretches before it have left.
    void addStretches()
    {
        constexpr std::size_t mostStretches = 200;
        const std::vector<NodeId>& order = m_graph.main().nodes;
        IdVector<NodeId, bool> isCovered(m_graph.nodes().size(), false);
        std::size_t tried = 0;
        for (std::size_t position = 0; position < order.size() && tried < mostStretches; ++position) {
            const NodeId first = order[position];
            if (!m_isLeft[first] || isCovered[first])
                continue;
            ++tried;
            const NodeId last = farthestEnd(std::span(order).subspan(position));
            if (last == first)
                continue;
            offer({Selector::Kind::Between, {m_graph[first].name, m_graph[last].name}});
            for (const NodeId id : nodesBetween(m_graph, first, last))
                isCovered[id] = true;
        }
    }

    const Graph& m_graph;
    NodeFinder m_finder;
    IdVector<NodeId, bool> m_isAllowed;
    IdVector<NodeId, bool> m_isLeft;
    std::vector<Candidate> m_candidates;
};

} // namespace

std::vector<Rule> readableRulesFor(const Model& model, const Plan& plan, const std::vector<NodeId>& nodes,
                                   const std::vector<NodeId>& harmless, Mark mark)
{
    std::vector<Rule> rules;
    for (Selector& selector : RuleCover(model, plan, nodes, harmless).choose())
        rules.push_back(Rule::of(std::move(selector), mark));
    return rules;
}

} // namespace quantscope
