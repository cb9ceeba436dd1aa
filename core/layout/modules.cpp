#include "core/layout/modules.h"

#include "core/base/limits.h"

#include <algorithm>
#include <unordered_map>

namespace quantscope {
namespace {

constexpr std::size_t largestUnfoldedModel = 400;
constexpr std::size_t boxesWorthSeeing = 6;
constexpr std::size_t mostBoxesAtFirst = 120;

/// "/a/b/c" after "/a/" gives "/a/b/". Empty if the name has no further module.
std::string_view nextPrefix(std::string_view name, std::size_t known)
{
    const char separator = name.find('/') == std::string_view::npos ? '.' : '/';
    const std::size_t end = name.find(separator, known + 1);
    return end == std::string_view::npos || end + 1 == name.size() ? std::string_view() : name.substr(0, end + 1);
}

/// Splits a module's nodes into parts, each a single node or nodes with one prefix, such that the parts form no cycle.
/// It sorts the prefixes topologically, and where that gets stuck, cuts off as much of one prefix as is ready.
class Partitioner {
public:
    struct Part {
        std::string_view prefix{};
        std::vector<NodeId> nodes{};
    };

    Partitioner(const Graph& graph, const std::vector<NodeId>& nodes, const IdVector<NodeId, std::string_view>& names,
                std::size_t known)
        : m_nodes(nodes), m_members(nodes.size())
    {
        std::unordered_map<std::string_view, std::size_t> byPrefix;
        std::unordered_map<std::size_t, std::size_t> positions;
        for (std::size_t position = 0; position < nodes.size(); ++position) {
            const std::string_view prefix = nextPrefix(names[nodes[position]], known);
            const std::size_t bundle =
                prefix.empty() ? m_bundles.size() : byPrefix.emplace(prefix, m_bundles.size()).first->second;
            if (bundle == m_bundles.size())
                m_bundles.push_back({prefix});
            m_bundles[bundle].members.push_back(position);
            m_members[position].bundle = bundle;
            positions.emplace(nodes[position].index(), position);
            for (const ValueId input : graph[nodes[position]].dependencies()) {
                const auto producer = positions.find(graph[input].producer.index());
                if (producer != positions.end() && m_members[producer->second].bundle != bundle) {
                    m_members[producer->second].consumers.push_back(position);
                    ++m_members[position].waiting;
                    ++m_bundles[bundle].waiting;
                }
            }
        }
    }

    std::vector<Part> run() &&
    {
        for (std::size_t bundle = 0; bundle < m_bundles.size(); ++bundle) {
            if (m_bundles[bundle].waiting == 0)
                m_ready.insert(bundle);
        }
        for (std::size_t first = 0; first < m_nodes.size();) {
            if (m_members[first].isPlaced)
                ++first;
            else
                place(m_ready.empty() ? m_members[first].bundle : m_ready.extract(m_ready.begin()).value());
        }
        return std::move(m_parts);
    }

private:
    /// `waiting` counts inputs from other bundles that are not placed yet.
    struct Member {
        std::size_t bundle = 0;
        std::size_t waiting = 0;
        bool isPlaced = false;
        std::vector<std::size_t> consumers{};
    };
    struct Bundle {
        std::string_view prefix{};
        std::vector<std::size_t> members{};
        std::size_t placed = 0;
        std::size_t waiting = 0;
    };

    void place(std::size_t index)
    {
        Bundle& bundle = m_bundles[index];
        Part& part = m_parts.emplace_back(Part{bundle.prefix});
        for (; bundle.placed < bundle.members.size() && m_members[bundle.members[bundle.placed]].waiting == 0;
             ++bundle.placed) {
            const std::size_t position = bundle.members[bundle.placed];
            part.nodes.push_back(m_nodes[position]);
            m_members[position].isPlaced = true;
            for (const std::size_t consumer : m_members[position].consumers) {
                --m_members[consumer].waiting;
                if (--m_bundles[m_members[consumer].bundle].waiting == 0)
                    m_ready.insert(m_members[consumer].bundle);
            }
        }
    }

    const std::vector<NodeId>& m_nodes;
    std::vector<Member> m_members;
    std::vector<Bundle> m_bundles;
    std::set<std::size_t> m_ready;
    std::vector<Part> m_parts;
};

/// The longest prefix that all the nodes share, so that a module never holds just one module.
std::string_view sharedPrefix(const std::vector<NodeId>& nodes, const IdVector<NodeId, std::string_view>& names,
                              std::string_view prefix)
{
    for (;;) {
        const std::string_view longer = nextPrefix(names[nodes.front()], prefix.size());
        const auto shares = [&](NodeId id) { return nextPrefix(names[id], prefix.size()) == longer; };
        if (longer.empty() || !std::ranges::all_of(nodes, shares))
            return prefix;
        prefix = longer;
    }
}

std::size_t boxesIn(const Module& module)
{
    return module.children.size() + module.ownNodes.size();
}

} // namespace

ModuleTree findModules(const Graph& graph, const std::vector<NodeId>& nodes, const std::vector<std::string_view>& names)
{
    IdVector<NodeId, std::string_view> nameOf(graph.nodes().size());
    for (std::size_t index = 0; index < nodes.size(); ++index)
        nameOf[nodes[index]] = names[index];
    ModuleTree modules;
    modules.add({.prefix = nodes.empty() ? "" : std::string(sharedPrefix(nodes, nameOf, "")), .nodes = nodes});
    std::vector<std::size_t> depths{0};
    for (std::size_t index = 0; index < modules.size(); ++index) {
        const ModuleId id(index);
        if (depths[index] == limits::moduleNesting) {
            modules[id].ownNodes = modules[id].nodes;
            continue;
        }
        const std::size_t known = modules[id].prefix.size();
        for (Partitioner::Part& part : Partitioner(graph, modules[id].nodes, nameOf, known).run()) {
            if (part.nodes.size() == 1) {
                modules[id].ownNodes.push_back(part.nodes.front());
                continue;
            }
            const std::string prefix(sharedPrefix(part.nodes, nameOf, part.prefix));
            const std::size_t start = prefix[known] == '/' ? known + 1 : known;
            const std::string title = prefix.substr(start, prefix.size() - start - 1);
            const ModuleId child =
                modules.add({.prefix = prefix, .title = title, .parent = id, .nodes = std::move(part.nodes)});
            modules[id].children.push_back(child);
            depths.push_back(depths[index] + 1);
        }
    }
    return modules;
}

std::set<std::string> foldedAtFirst(const ModuleTree& modules)
{
    return foldedAtFirst(modules, largestUnfoldedModel);
}

std::set<std::string> foldedAtFirst(const ModuleTree& modules, std::size_t mostUnfoldedNodes)
{
    if (modules[rootModule].nodes.size() <= mostUnfoldedNodes)
        return {};
    std::set<std::string> folded;
    for (const Module& module : modules) {
        if (module.parent)
            folded.insert(module.prefix);
    }
    // Open the largest module while there is little to see, or while it holds most of the model.
    std::vector<ModuleId> shown = modules[rootModule].children;
    std::size_t boxes = boxesIn(modules[rootModule]);
    while (!shown.empty()) {
        const ModuleId largest = std::ranges::max(shown, {}, [&](ModuleId id) { return modules[id].nodes.size(); });
        const Module& module = modules[largest];
        const bool holdsMost = 2 * module.nodes.size() > modules[rootModule].nodes.size();
        if (!holdsMost && (boxes >= boxesWorthSeeing || boxes + boxesIn(module) > mostBoxesAtFirst))
            break;
        folded.erase(module.prefix);
        boxes += boxesIn(module) - 1;
        std::erase(shown, largest);
        shown.insert(shown.end(), module.children.begin(), module.children.end());
    }
    return folded;
}

} // namespace quantscope
