// A pattern for the same part of several layers is made of what their paths have in common, with a wildcard for the
// layer's number. Since a glob's * also crosses slashes, each candidate is tried on the graph before it is trusted.

#include "core/base/text.h"
#include "core/explain/structure.h"
#include "core/graph/constants.h"
#include "core/recipe/node_finder.h"

namespace quantscope {
namespace {

/// Some texts that differ only in one number.
struct NumberedTexts {
    std::string before{};
    std::vector<std::string> numbers{};
    std::string after{};
};

bool isDigitAt(const std::string& text, std::size_t position)
{
    return position < text.size() && text[position] >= '0' && text[position] <= '9';
}

std::optional<NumberedTexts> splitAtNumber(const std::vector<std::string>& texts)
{
    const std::string& first = texts.front();
    std::size_t start = first.size();
    for (const std::string& text : texts)
        start = std::min(start, static_cast<std::size_t>(std::ranges::mismatch(first, text).in1 - first.begin()));
    while (start > 0 && isDigitAt(first, start - 1))
        --start;

    NumberedTexts split{.before = first.substr(0, start)};
    for (const std::string& text : texts) {
        std::size_t end = start;
        while (isDigitAt(text, end))
            ++end;
        if (end == start || (!split.numbers.empty() && text.substr(end) != split.after))
            return std::nullopt;
        split.numbers.push_back(text.substr(start, end - start));
        split.after = text.substr(end);
    }
    return split;
}

/// The start that all these paths share, up to the end of a module's name.
std::string commonModuleOf(const ModulePaths& paths, const std::vector<NodeId>& nodes)
{
    std::string common = paths[nodes.front()];
    const char separator = common.find('/') == std::string::npos ? '.' : '/';
    for (const NodeId id : nodes)
        common.erase(std::ranges::mismatch(common, paths[id]).in1, common.end());
    return common.substr(0, common.rfind(separator) + 1);
}

std::string escapedForRegex(std::string_view text)
{
    std::string escaped;
    for (const char letter : text) {
        if (std::string_view(R"(\.^$*+?()[]{}|)").find(letter) != std::string_view::npos)
            escaped += '\\';
        escaped += letter;
    }
    return escaped;
}

/// The easiest to read first. With `isModule`, the texts are the starts of names, and otherwise whole ones.
void addPatterns(const std::vector<std::string>& texts, bool isModule, std::vector<Selector>& patterns)
{
    const std::optional<NumberedTexts> split = splitAtNumber(texts);
    if (!split)
        return;
    const auto& [before, numbers, after] = *split;
    const auto addGlob = [&](const std::string& wildcard) {
        patterns.push_back({Selector::Kind::Glob, {split->before + wildcard + split->after + (isModule ? "*" : "")}});
    };
    const std::string digits = joined(numbers, "");
    if (digits.size() == numbers.size()) {
        addGlob("?");
        addGlob('[' + digits + ']');
    }
    addGlob("*");
    for (const std::string& number : {std::string(R"(\d+)"), '(' + joined(numbers, "|") + ')'}) {
        const std::string start = '^' + escapedForRegex(before) + number + escapedForRegex(after);
        patterns.push_back({Selector::Kind::Regex, {isModule ? start : start + '$'}});
        if (isModule)
            patterns.push_back({Selector::Kind::Regex, {start + "[^/]+$"}});
    }
}

bool matchesExactly(const Graph& source, const NodeFinder& finder, const Selector& selector,
                    const std::vector<NodeId>& sortedNodes)
{
    try {
        std::vector<NodeId> matches = finder.select(selector);
        std::erase_if(matches, [&](NodeId id) { return isConstantNode(source, id); });
        return matches == sortedNodes;
    } catch (const Error&) {
        // It matches nothing, as a regular expression does on paths that the file does not hold.
        return false;
    }
}

} // namespace

Selector selectorAcrossLayers(const Graph& source, const ModulePaths& paths,
                              const std::vector<std::vector<NodeId>>& nodesByLayer)
{
    std::vector<NodeId> all;
    std::vector<std::string> modules;
    std::vector<std::string> names;
    for (const std::vector<NodeId>& nodes : nodesByLayer) {
        if (nodes.empty())
            continue;
        all.insert(all.end(), nodes.begin(), nodes.end());
        modules.push_back(commonModuleOf(paths, nodes));
        names.push_back(paths[nodes.front()]);
    }
    std::ranges::sort(all);

    std::vector<Selector> patterns;
    if (modules.size() > 1)
        addPatterns(modules, true, patterns);
    if (names.size() > 1 && names.size() == all.size())
        addPatterns(names, false, patterns);
    std::ranges::stable_sort(patterns, {}, &Selector::kind);
    const NodeFinder finder(source);
    for (const Selector& pattern : patterns) {
        if (matchesExactly(source, finder, pattern, all))
            return pattern;
    }
    return selectorFor(source, all);
}

} // namespace quantscope
