#include "core/base/contains.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/graph/constants.h"
#include "core/graph/traversal.h"
#include "core/layout/module_paths.h"
#include "core/ops/blocks.h"
#include "core/recipe/node_finder.h"

#include <re2/re2.h>

#include <algorithm>
#include <set>

namespace quantscope {
namespace {

using Kind = Selector::Kind;

std::string literally(std::string_view text)
{
    return RE2::QuoteMeta(std::string(text));
}

std::string globToRegex(std::string_view glob)
{
    std::string regex = "(?s)^";
    for (std::size_t at = 0; at < glob.size(); ++at) {
        const std::size_t close = glob[at] == '[' ? glob.find(']', at + 2) : std::string_view::npos;
        if (glob[at] == '*' || glob[at] == '?') {
            regex += glob[at] == '*' ? ".*" : ".";
        } else if (close != std::string_view::npos) {
            // Exporters put brackets into names, so "[0]" is a set of characters and also just itself.
            const std::string_view written = glob.substr(at, close - at + 1);
            std::string set(written);
            set[1] = set[1] == '!' ? '^' : set[1];
            regex += fmt::format("(?:{}|{})", RE2(set, RE2::Quiet).ok() ? set : literally(written), literally(written));
            at = close;
        } else {
            at += glob[at] == '\\' && at + 1 < glob.size() ? 1 : 0;
            regex += literally(glob.substr(at, 1));
        }
    }
    return regex + '$';
}

std::vector<std::string> nodeNames(const Graph& graph)
{
    std::vector<std::string> names;
    for (const Node& node : graph.nodes())
        names.push_back(node.name);
    return names;
}

[[noreturn]] void failUnmatched(const Graph& graph, const std::string& term, const std::vector<std::string>& candidates)
{
    if (const ValueId tensor = graph.findValue(term)) {
        const Value& value = graph[tensor];
        const NodeId related = value.producer || value.uses.empty() ? value.producer : value.uses.front().node;
        if (related)
            throw Error("'{}' matches no node. It is a tensor of the node '{}'", term, graph[related].name);
    }
    throw Error("'{}' matches no node. Nearest: {}", term, joined(nearestNames(term, candidates)));
}

/// What every name that the selector matches starts with, as far as that is plain to see.
std::string literalStartOf(const Selector& selector)
{
    const std::string& pattern = selector.terms.front();
    if (selector.kind == Kind::Glob)
        return pattern.substr(0, pattern.find_first_of("*?[\\"));
    const std::size_t start = pattern.starts_with("^(?:") ? 4 : 1;
    const bool mayHaveOtherStart = pattern.find('|') != std::string::npos || (start > 1 && !pattern.ends_with(')'));
    if (!pattern.starts_with('^') || mayHaveOtherStart)
        return {};
    const std::size_t end = std::min(pattern.find_first_of(R"(\.^$*+?()[]{})", start), pattern.size());
    // A repetition may leave out the letter before it, which can take several bytes.
    const bool isRepeated =
        end < pattern.size() && std::string_view("*?{").find(pattern[end]) != std::string_view::npos;
    return isRepeated || pattern.find(')') < pattern.size() - 1 ? std::string() : pattern.substr(start, end - start);
}

[[noreturn]] void failUnmatchedPattern(const Graph& graph, const std::string& pattern,
                                       const std::vector<NodeId>& inAnyCase)
{
    const std::vector<std::string> kinds = namesIn(blockKindNames);
    if (constexpr std::string_view prefix = "block:"; pattern.starts_with(prefix)) {
        for (const std::string& kind : split(pattern.substr(prefix.size()), ",")) {
            if (!contains(kinds, kind))
                throw Error("'{}' is no kind of block; the kinds are {}", kind, joined(kinds));
        }
    }
    if (const std::string lower = lowerCase(pattern);
        lower.starts_with("block:") || lower.starts_with("blocks:") || contains(kinds, lower))
        throw Error("'{}' matches no node. For blocks, write block:KIND, where the kinds are {}", pattern,
                    joined(kinds));

    if (!inAnyCase.empty())
        throw Error("'{}' matches no node, because case matters. Nearest: {}", pattern, graph[inAnyCase.front()].name);
    std::set<std::string> candidates;
    for (const Node& node : graph.nodes()) {
        candidates.insert(node.name);
        if (node.op == pattern)
            throw Error("'{}' matches no node's name. For the operator type, write op:{}", pattern, pattern);
    }
    for (const std::string& path : modulePathsOf(graph)) {
        for (const Selector& module : enclosingModules(path))
            candidates.insert(module.terms.front());
    }
    failUnmatched(graph, pattern, {candidates.begin(), candidates.end()});
}

std::vector<NodeId> selectByOperator(const Graph& graph, const std::vector<std::string>& types)
{
    std::set<std::string> present;
    std::vector<NodeId> found;
    for (const NodeId id : graph.nodes().ids()) {
        present.insert(graph[id].op);
        if (std::ranges::find(types, graph[id].op) != types.end())
            found.push_back(id);
    }
    for (const std::string& type : types) {
        if (!present.contains(type))
            throw Error("the operator '{}' matches no node. Nearest: {}", type,
                        joined(nearestNames(type, {present.begin(), present.end()})));
    }
    return found;
}

std::vector<NodeId> selectByBlock(const Blocks& blocks, const std::vector<std::string>& kinds)
{
    std::map<std::string, std::set<NodeId>> present;
    for (const Block& block : blocks.all())
        present[nameIn(blockKindNames, block.kind)].insert(block.nodes.begin(), block.nodes.end());
    std::set<NodeId> found;
    for (const std::string& kind : kinds) {
        valueIn(blockKindNames, kind);
        if (!present.contains(kind))
            throw Error("the model has no block of the kind '{}'", kind);
        found.insert(present[kind].begin(), present[kind].end());
    }
    return {found.begin(), found.end()};
}

std::string escapedForGlob(std::string_view text)
{
    std::string escaped;
    for (const char letter : text) {
        if (std::string_view("*?[\\").find(letter) != std::string_view::npos)
            escaped += '\\';
        escaped += letter;
    }
    return escaped;
}

} // namespace

std::vector<NodeId> NodeFinder::matching(const std::string& regex, std::string_view prefix) const
{
    const RE2 compiled(regex, RE2::Quiet);
    if (!compiled.ok())
        throw Error("'{}' is not a valid regular expression: {}", regex, compiled.error());
    if (m_names.empty()) {
        for (const NodeId id : m_graph.nodes().ids()) {
            const Node& node = m_graph[id];
            m_names.emplace_back(node.name, id);
            if (!node.nameInFile.empty() && node.nameInFile != node.name)
                m_names.emplace_back(node.nameInFile, id);
        }
        std::ranges::sort(m_names);
    }
    const auto startOf = [&](const auto& entry) { return entry.first.substr(0, prefix.size()); };
    std::set<NodeId> found;
    for (const auto& [name, id] : std::ranges::equal_range(m_names, prefix, {}, startOf)) {
        // Where RE2 takes the string_view of Abseil, that of the standard library does not convert.
        if (RE2::PartialMatch({name.data(), name.size()}, compiled))
            found.insert(id);
    }
    return {found.begin(), found.end()};
}

std::vector<NodeId> NodeFinder::matchingModulePaths(const std::string& regex) const
{
    if (m_modulePaths.size() == 0)
        m_modulePaths = modulePathsOf(m_graph);
    const RE2 compiled(regex, RE2::Quiet);
    std::vector<NodeId> found;
    for (const NodeId id : m_modulePaths.ids()) {
        if (m_modulePaths[id] != m_graph[id].name && RE2::PartialMatch(m_modulePaths[id], compiled))
            found.push_back(id);
    }
    return found;
}

std::vector<NodeId> NodeFinder::selectByPattern(const Selector& selector) const
{
    const std::string& pattern = selector.terms.front();
    const std::string regex = selector.kind == Kind::Glob ? globToRegex(pattern) : pattern;
    std::vector<NodeId> found = matching(regex, literalStartOf(selector));
    // Names come first, so that derived modules never change what a rule about names means.
    if (found.empty() && selector.kind == Kind::Glob && pattern.find('/') != std::string::npos)
        found = matchingModulePaths(regex);
    if (found.empty() && m_suggestions.isWanted())
        failUnmatchedPattern(m_graph, pattern, matching("(?i)" + regex, {}));
    if (found.empty())
        throw Error("'{}' matches no node", pattern);
    return found;
}

NodeId NodeFinder::namedNode(const std::string& name) const
{
    const NodeId id = m_graph.findNode(name);
    if (!id && m_suggestions.isWanted())
        failUnmatched(m_graph, name, nodeNames(m_graph));
    if (!id)
        throw Error("'{}' matches no node", name);
    return id;
}

std::vector<NodeId> NodeFinder::select(const Selector& selector) const
{
    const std::vector<std::string>& terms = selector.terms;
    if (selector.kind == Kind::Block)
        return m_blocks ? selectByBlock(*m_blocks, terms) : selectByBlock(Blocks(m_graph), terms);
    if (selector.kind == Kind::Glob || selector.kind == Kind::Regex)
        return selectByPattern(selector);
    if (selector.kind == Kind::Operator)
        return selectByOperator(m_graph, terms);
    if (selector.kind == Kind::Between) {
        const NodeId first = namedNode(terms.front());
        std::vector<NodeId> between = nodesBetween(m_graph, first, namedNode(terms.back()));
        if (between.empty())
            throw Error("no path leads from '{}' to '{}', so no node is between them", terms.front(), terms.back());
        return between;
    }
    std::set<NodeId> found;
    for (const std::string& name : terms)
        found.insert(namedNode(name));
    return {found.begin(), found.end()};
}

std::vector<NodeId> selectNodes(const Graph& graph, const Selector& selector)
{
    return NodeFinder(graph).select(selector);
}

std::vector<NodeId> selectNodes(const Graph& graph, const Blocks& blocks, const Selector& selector)
{
    return NodeFinder(graph, &blocks).select(selector);
}

Selector selectorFor(const Graph& graph, const std::vector<NodeId>& nodes)
{
    // Constants and the insides of bodies are not on the canvas, so they cannot be picked and do not count.
    const auto pickable = [&](std::vector<NodeId> ids) {
        std::erase_if(
            ids, [&](NodeId id) { return isConstantNode(graph, id) || graph[id].scope != graph[nodes.front()].scope; });
        std::ranges::sort(ids);
        return ids;
    };
    if (nodes.size() > 1) {
        const NodeFinder finder(graph);
        const std::vector<NodeId> wanted = pickable(nodes);
        for (const Selector& module : enclosingModules(modulePathsOf(graph)[nodes.front()])) {
            if (pickable(finder.select(module)) == wanted)
                return module;
        }
    }
    Selector listed{Kind::Nodes};
    for (const NodeId id : std::set(nodes.begin(), nodes.end()))
        listed.terms.push_back(graph[id].name);
    return listed;
}

std::vector<Selector> enclosingModules(const std::string& nodeName)
{
    const char separator = nodeName.find('/') == std::string::npos ? '.' : '/';
    std::vector<Selector> modules;
    for (std::size_t end = nodeName.size(); end > 1; --end) {
        if (nodeName[end - 1] == separator && end < nodeName.size())
            modules.push_back({Kind::Glob, {escapedForGlob(nodeName.substr(0, end)) + '*'}});
    }
    return modules;
}

} // namespace quantscope
