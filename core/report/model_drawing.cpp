#include "core/explain/error_shares.h"
#include "core/layout/drawing.h"
#include "core/plan/explain.h"
#include "core/report/markup.h"
#include "core/report/sections.h"
#include "core/report/signal_path.h"

#include <algorithm>
#include <bitset>
#include <ranges>

namespace quantscope {
namespace {

/// More would not fit on a page, so neighbours share a box then.
constexpr std::size_t mostParts = 12;
constexpr Size partSize{240, 44};
constexpr Size terminalSize{150, 22};

/// The boxes that a tensor comes from: the inputs' first, and then the parts'.
using Sources = std::bitset<mostParts + 1>;

/// For a model without modules, each node that has a measured tensor.
std::vector<TopModule> singleNodesOf(const Graph& graph, const Analysis& analysis)
{
    std::vector<TopModule> parts;
    for (const TensorReport& tensor : analysis.tensors) {
        if (tensor.node && (parts.empty() || parts.back().nodes.front() != tensor.node))
            parts.push_back({.title = graph[tensor.node].name, .nodes = {tensor.node}});
    }
    return parts;
}

std::vector<TopModule> fewPartsOf(std::span<const TopModule> modules)
{
    const std::size_t perPart = (modules.size() + mostParts - 1) / mostParts;
    std::vector<TopModule> parts;
    for (std::size_t first = 0; first < modules.size(); first += perPart) {
        const std::span group = modules.subspan(first, std::min(perPart, modules.size() - first));
        TopModule& part = parts.emplace_back();
        part.title = group.size() == 1
                         ? group.front().title
                         : phrase("{} to {}", cutAtFront(group.front().title, 12), cutAtFront(group.back().title, 12));
        for (const TopModule& module : group)
            part.nodes.insert(part.nodes.end(), module.nodes.begin(), module.nodes.end());
    }
    return parts;
}

/// For the inputs' box, for each part and for the outputs' box: the earlier boxes that it reads. A node of no part only
/// passes on what it reads.
std::vector<Sources> findSourcesOfBoxes(const Graph& graph, const std::vector<TopModule>& parts)
{
    IdVector<NodeId, std::size_t> boxOfNode(graph.nodes().size());
    for (std::size_t part = 0; part < parts.size(); ++part) {
        for (const NodeId id : parts[part].nodes)
            boxOfNode[id] = part + 1;
    }
    IdVector<ValueId, Sources> sourcesOfValue(graph.values().size());
    for (const ValueId input : graph.requiredInputs())
        sourcesOfValue[input].set(0);
    std::vector<Sources> sourcesOfBox(parts.size() + 2);
    for (const NodeId id : graph.order()) {
        Sources sources;
        for (const ValueId value : feedersOf(graph, graph[id]))
            sources |= sourcesOfValue[value];
        if (const std::size_t box = boxOfNode[id]; box != 0) {
            sourcesOfBox[box] |= sources;
            sources = Sources().set(box);
        }
        for (const ValueId output : graph[id].outputs) {
            if (output)
                sourcesOfValue[output] = sources;
        }
    }
    for (const ValueId output : graph.main().outputs)
        sourcesOfBox.back() |= sourcesOfValue[output];
    return sourcesOfBox;
}

LayoutProblem problemOfBoxes(const std::vector<Sources>& sourcesOfBox)
{
    LayoutProblem problem{.roomBefore = 10, .roomAfter = 6};
    for (std::size_t box = 0; box < sourcesOfBox.size(); ++box) {
        const bool isTerminal = box == 0 || box + 1 == sourcesOfBox.size();
        problem.boxes.push_back({isTerminal ? terminalSize : partSize});
        LayoutProblem::Net net{box};
        for (std::size_t target = box + 1; target < sourcesOfBox.size(); ++target) {
            if (sourcesOfBox[target][box])
                net.targets.push_back(target);
        }
        if (!net.targets.empty())
            problem.nets.push_back(std::move(net));
    }
    return problem;
}

std::string svgOfNet(const Drawing::Net& net)
{
    std::string path;
    for (const Polyline& line : net.lines) {
        for (const Point& point : line)
            path += fmt::format("{}{:.1f} {:.1f}", &point == line.data() ? 'M' : 'L', point.x, point.y);
    }
    std::string svg = fmt::format(R"(<path class="wire" d="{}"/>)", path);
    for (const Point& end : net.ends)
        svg += fmt::format(R"(<path class="arrow" d="M{:.1f} {:.1f}l-3.5-6h7z"/>)", end.x, end.y);
    return svg;
}

std::string svgOfRect(const Rect& rect, double radius, std::string_view classes)
{
    return fmt::format(R"(<rect class="{}" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="{}"/>)", classes,
                       rect.corner.x, rect.corner.y, rect.size.width, rect.size.height, radius);
}

std::string svgOfTerminal(const Rect& rect, const std::vector<std::string>& names)
{
    const std::string title = names.size() > 1 ? fmt::format("{} +{}", cutAtFront(names.front(), 16), names.size() - 1)
                                               : cutAtFront(joined(names), 20);
    return svgOfRect(rect, rect.size.height / 2, "edge") +
           svgText(rect.corner.x + rect.size.width / 2, rect.corner.y + rect.size.height / 2, title, "middle");
}

/// "12 int8, 2 float32", or for another tool's file only how many nodes there are.
std::string describePrecisionsOf(const TopModule& part, const ReportContents& contents)
{
    std::map<std::string, std::size_t> counts;
    for (const NodeId id : contents.plan ? part.nodes : std::vector<NodeId>()) {
        if (const NodePlan& outcome = outcomeOf(contents.model, *contents.plan, id);
            !hasNothingToQuantize(outcome.reason))
            ++counts[badgeOf(outcome)];
    }
    std::vector<std::string> kinds = byCount(counts);
    if (kinds.size() > 2)
        kinds = {kinds[0], kinds[1], "…"};
    return kinds.empty() ? counted(part.nodes.size(), "node", "nodes") : joined(kinds);
}

/// At the last of its tensors.
std::string describeSnrAfter(const TopModule& part, const Analysis& analysis)
{
    const std::set<NodeId> nodes(part.nodes.begin(), part.nodes.end());
    for (const TensorReport& tensor : std::views::reverse(analysis.tensors)) {
        if (nodes.contains(tensor.node) && tensor.figures.cumulative.value())
            return tensor.figures.cumulative.text();
    }
    return {};
}

std::string svgOfPart(const Rect& rect, const TopModule& part, const ReportContents& contents)
{
    const double share = contents.shares ? contents.shares->sumOf(part.nodes).total() : 0;
    const std::string_view colour = classOfShare(share);
    const double left = rect.corner.x + 9;
    const double right = rect.corner.x + rect.size.width - 9;
    const double upper = rect.corner.y + rect.size.height / 4;
    const double lower = upper + rect.size.height / 2;
    return svgOfRect(rect, 5, "card") + svgOfRect({rect.corner, {rect.size.width, rect.size.height / 2}}, 5, colour) +
           svgOfRect(rect, 5, "edge") +
           svgText(left, upper, cutAtFront(part.title, 28), fmt::format("bold {}", colour)) +
           svgText(right, upper, share > 0 ? percentOf(share).text() : "", fmt::format("bold end {}", colour)) +
           svgText(left, lower, describePrecisionsOf(part, contents), "faint") +
           svgText(right, lower, describeSnrAfter(part, contents.analysis), "faint end");
}

} // namespace

std::string modelDrawing(const ReportContents& contents, std::span<const TopModule> modules)
{
    const Graph& graph = contents.model.source();
    const std::vector<TopModule> parts =
        modules.size() > 1 ? fewPartsOf(modules) : fewPartsOf(singleNodesOf(graph, contents.analysis));
    if (parts.empty())
        return {};
    const LayoutProblem problem = problemOfBoxes(findSourcesOfBoxes(graph, parts));
    const Drawing drawing = drawingOf(problem, computeLayout(problem));

    std::string svg;
    for (const Drawing::Net& net : drawing.nets)
        svg += svgOfNet(net);
    svg += svgOfTerminal(drawing.boxes.front(), graph.namesOf(graph.requiredInputs()));
    for (std::size_t part = 0; part < parts.size(); ++part)
        svg += svgOfPart(drawing.boxes[part + 1], parts[part], contents);
    svg += svgOfTerminal(drawing.boxes.back(), graph.namesOf(graph.main().outputs));
    const Rect& bounds = drawing.bounds;
    return startOfSvg(bounds.size.width, bounds.size.height, phrase("The model's modules")) +
           fmt::format(R"svg(<g transform="translate({:.1f} {:.1f})">{}</g></svg>)svg", -bounds.corner.x,
                       -bounds.corner.y, svg);
}

} // namespace quantscope
