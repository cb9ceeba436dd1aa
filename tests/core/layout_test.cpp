#include "core/layout/drawing.h"
#include "core/layout/modules.h"
#include "tests/support/fixtures.h"

#include <QRectF>

#include <algorithm>
#include <random>

using namespace quantscope;
using namespace quantscope::test;

namespace {

constexpr double tolerance = 0.01;

QRectF rectOf(const Rect& rect)
{
    return {rect.corner.x, rect.corner.y, rect.size.width, rect.size.height};
}

QRectF insideOf(const Rect& rect)
{
    return rectOf(rect).adjusted(tolerance, tolerance, -tolerance, -tolerance);
}

/// Groups are runs of neighbouring boxes and nets lead forwards, so there is no cycle.
LayoutProblem randomProblem(unsigned seed, std::size_t boxes, std::size_t reach)
{
    std::mt19937 random(seed);
    const auto below = [&](std::size_t limit) { return static_cast<std::size_t>(random() % limit); };
    LayoutProblem problem{.isHorizontal = seed % 2 == 1, .roomBeside = static_cast<double>(below(60))};
    std::size_t group = 0;
    for (std::size_t box = 0; box < boxes; ++box) {
        while (below(5) == 0)
            group = problem.groups[group].parent;
        while (below(6) == 0) {
            problem.groups.push_back({group, {static_cast<double>(40 + below(200)), 20}});
            group = problem.groups.size() - 1;
        }
        problem.boxes.push_back({{static_cast<double>(30 + below(150)), static_cast<double>(20 + below(70))}, group});
        for (std::size_t nets = box + 1 < boxes ? below(3) : 0; nets > 0; --nets) {
            LayoutProblem::Net& net = problem.nets.emplace_back(LayoutProblem::Net{box});
            for (std::size_t targets = 1 + below(3); targets > 0; --targets)
                net.targets.push_back(box + 1 + below(std::min(reach, boxes - box - 1)));
        }
    }
    return problem;
}

bool isInside(const LayoutProblem& problem, std::size_t group, std::size_t ancestor)
{
    while (group != ancestor && group != 0)
        group = problem.groups[group].parent;
    return group == ancestor;
}

std::string faultOfBoxes(const LayoutProblem& problem, const Layout& layout)
{
    for (std::size_t box = 0; box < layout.boxes.size(); ++box) {
        const QRectF rect = insideOf(layout.boxes[box]);
        for (std::size_t other = 0; other < box; ++other) {
            if (rect.intersects(rectOf(layout.boxes[other])))
                return "two boxes overlap";
        }
        for (std::size_t group = 0; group < layout.groups.size(); ++group) {
            const QRectF frame = rectOf(layout.groups[group]);
            if (isInside(problem, problem.boxes[box].group, group) ? !frame.contains(rect) : frame.intersects(rect))
                return "a box is on the wrong side of a frame";
        }
    }
    for (std::size_t group = 1; group < layout.groups.size(); ++group) {
        if (!rectOf(layout.groups[problem.groups[group].parent]).contains(insideOf(layout.groups[group])))
            return "a frame leaves its parent";
    }
    return {};
}

bool liesOn(Point point, const Curve& curve)
{
    const QRectF span = QRectF(QPointF(curve.from.x, curve.from.y), QPointF(curve.to.x, curve.to.y)).normalized();
    return span.adjusted(-tolerance, -tolerance, tolerance, tolerance).contains(point.x, point.y);
}

std::string faultOfNet(const LayoutProblem& problem, const Layout& layout, std::size_t net)
{
    const Route& route = layout.nets[net];
    const auto touches = [&](Point point, std::size_t box) {
        return rectOf(layout.boxes[box]).adjusted(-1, -1, 1, 1).contains(point.x, point.y);
    };
    if (!touches(route.start, problem.nets[net].source))
        return "an edge misses its source";
    for (std::size_t target = 0; target < route.ends.size(); ++target) {
        const auto reaches = [&](const Curve& curve) { return liesOn(route.ends[target], curve); };
        if (!touches(route.ends[target], problem.nets[net].targets[target]) ||
            std::ranges::none_of(route.curves, reaches))
            return "an edge misses its target";
    }
    for (const Curve& curve : route.curves) {
        const auto continues = [&](const Curve& other) { return &other != &curve && liesOn(curve.from, other); };
        if (!touches(curve.from, problem.nets[net].source) && std::ranges::none_of(route.curves, continues))
            return "an edge has a gap";
        if (problem.isHorizontal ? curve.to.x < curve.from.x - tolerance : curve.to.y < curve.from.y - tolerance)
            return "an edge runs backwards";
        const QRectF span = QRectF(QPointF(curve.from.x, curve.from.y), QPointF(curve.to.x, curve.to.y))
                                .normalized()
                                .adjusted(0, 0, 1e-4, 1e-4);
        if (std::ranges::any_of(layout.boxes, [&](const Rect& box) { return insideOf(box).intersects(span); }))
            return "an edge passes through a box";
    }
    return {};
}

std::string faultOf(const LayoutProblem& problem)
{
    const Layout layout = computeLayout(problem);
    std::string fault = layout == computeLayout(problem) ? faultOfBoxes(problem, layout) : "two runs differ";
    for (std::size_t net = 0; fault.empty() && net < problem.nets.size(); ++net)
        fault = faultOfNet(problem, layout, net);
    return fault;
}

QRectF spanOf(Point from, Point to)
{
    return QRectF(QPointF(from.x, from.y), QPointF(to.x, to.y)).normalized().adjusted(0, 0, 1e-4, 1e-4);
}

/// Follows the lines from the net's start, for as long as one begins on another.
std::string faultOfLines(const Drawing& drawing, const Drawing::Net& net)
{
    std::vector<Curve> reached{{net.start, net.start}};
    const auto isReached = [&](Point point) {
        return std::ranges::any_of(reached, [&](const Curve& stretch) { return liesOn(point, stretch); });
    };
    for (std::vector<Polyline> lines = net.lines; !lines.empty();) {
        const auto next = std::ranges::find_if(lines, [&](const Polyline& line) { return isReached(line.front()); });
        if (next == lines.end())
            return "an edge has a gap";
        for (std::size_t index = 1; index < next->size(); ++index) {
            const QRectF span = spanOf((*next)[index - 1], (*next)[index]);
            if (std::min(span.width(), span.height()) > tolerance)
                return "an edge is slanted";
            if (std::ranges::any_of(drawing.boxes, [&](const Rect& box) { return insideOf(box).intersects(span); }))
                return "an edge passes through a box";
            if (!rectOf(drawing.bounds).contains(span))
                return "an edge leaves the drawing";
            reached.push_back({(*next)[index - 1], (*next)[index]});
        }
        lines.erase(next);
    }
    return std::ranges::all_of(net.ends, isReached) ? "" : "an edge misses its target";
}

std::string faultOfDrawing(const LayoutProblem& problem, const Drawing& drawing)
{
    for (std::size_t box = 0; box < drawing.boxes.size(); ++box) {
        const QRectF rect = insideOf(drawing.boxes[box]);
        const auto overlaps = [&](const Rect& other) { return rect.intersects(rectOf(other)); };
        if (std::ranges::count_if(drawing.boxes, overlaps) > 1 || !rectOf(drawing.bounds).contains(rect))
            return "a box overlaps another, or leaves the drawing";
        const auto holdsIt = [&](const Drawing::Frame& frame) {
            return frame.group == problem.boxes[box].group && rectOf(frame.rect).contains(rect);
        };
        if (problem.boxes[box].group > 0 && std::ranges::none_of(drawing.frames, holdsIt))
            return "a box has lost its frame";
    }
    std::string fault;
    for (std::size_t net = 0; fault.empty() && net < drawing.nets.size(); ++net)
        fault = faultOfLines(drawing, drawing.nets[net]);
    return fault;
}

Drawing wrappedOn(Size page, const LayoutProblem& problem)
{
    return wrapped(drawingOf(problem, computeLayout(problem)), problem, {page});
}

LayoutProblem chain(std::size_t length)
{
    LayoutProblem problem{.boxes = std::vector<LayoutProblem::Box>(length, {{80, 20}})};
    for (std::size_t box = 1; box < length; ++box)
        problem.nets.push_back({box - 1, {box}});
    return problem;
}

ModuleTree modulesOf(const Graph& graph)
{
    std::vector<std::string_view> names;
    for (const NodeId id : graph.main().nodes)
        names.emplace_back(graph[id].name);
    return findModules(graph, graph.main().nodes, names);
}

/// A chain of nodes with these names gives this outline.
std::string outlineOf(const std::vector<std::string>& names)
{
    std::string body;
    for (std::size_t index = 0; index < names.size(); ++index)
        body += fmt::format("[\"{}\"] t{} = Neg(t{})\n", names[index], index + 1, index);
    std::vector<std::string> parts;
    for (const Module& module :
         modulesOf(graphFrom(fmt::format("g (float[1] t0) => (float[1] t{}) {{ {} }}", names.size(), body))))
        parts.push_back(fmt::format("{}:{}", module.title, module.nodes.size()));
    return joined(parts, " ");
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    static void keepsItsPromisesOnRandomGraphs()
    {
        for (unsigned seed = 0; seed < 200; ++seed) {
            const std::string fault = faultOf(randomProblem(seed, 2 + seed % 60, 1 + seed % 13));
            QVERIFY2(fault.empty(), fmt::format("seed {}: {}", seed, fault).c_str());
        }
    }

    static void sendsNestedSkipsToLanes()
    {
        LayoutProblem problem = chain(400);
        for (std::size_t box = 0; box < 190; ++box)
            problem.nets[box].targets.push_back(399 - box);
        QCOMPARE(faultOf(problem), "");
        problem.isHorizontal = true;
        QCOMPARE(faultOf(problem), "");
    }

    static void keepsTheTrunkStraightPastSkipsAndThroughGroups()
    {
        LayoutProblem problem = chain(41);
        for (std::size_t first = 0; first < 40; first += 4) {
            problem.nets[first].targets.push_back(first + 4);
            problem.groups.push_back({0, {50, 20}});
            for (std::size_t box = first + 1; box <= first + 4; ++box)
                problem.boxes[box] = {{40 + 30 * static_cast<double>(box % 4), 20}, problem.groups.size() - 1};
        }
        const Layout layout = computeLayout(problem);
        for (const Rect& box : layout.boxes)
            QVERIFY(std::abs(rectOf(box).center().x() - rectOf(layout.boxes[0]).center().x()) < tolerance);
    }

    static void drawsASharedMaskAsOneTrunk()
    {
        LayoutProblem problem = chain(50000);
        problem.boxes.push_back({{80, 20}});
        problem.nets.push_back({50000});
        for (std::size_t box = 10; box < 50000; box += 50)
            problem.nets.back().targets.push_back(box);
        QVERIFY(computeLayout(problem).nets.back().curves.size() < 4 * problem.nets.back().targets.size());
    }

    static void givesOverlappingBendsTracksOfTheirOwn()
    {
        LayoutProblem problem{.boxes = std::vector<LayoutProblem::Box>(8, {{200, 20}})};
        for (std::size_t box = 0; box < 7; ++box)
            problem.nets.push_back({box, {7}});
        std::vector<QRectF> sideways;
        for (const Drawing::Net& net : drawingOf(problem, computeLayout(problem)).nets) {
            for (const Polyline& line : net.lines) {
                if (line.size() == 4)
                    sideways.push_back(spanOf(line[1], line[2]).adjusted(0, -2, 0, 2));
            }
        }
        QCOMPARE(sideways.size(), 6U);
        for (const QRectF& one : sideways)
            QCOMPARE(std::ranges::count_if(sideways, [&](const QRectF& other) { return one.intersects(other); }), 1);
    }

    static void keepsEdgesWholeWhenItWraps()
    {
        int wrappedOnes = 0;
        for (unsigned seed = 0; seed < 120; ++seed) {
            const LayoutProblem problem = randomProblem(seed, 2 + seed % 90, 1 + seed % 5);
            const Drawing drawing = wrappedOn({600, 300}, problem);
            const std::string fault = faultOfDrawing(problem, drawing);
            QVERIFY2(fault.empty(), fmt::format("seed {}: {}", seed, fault).c_str());
            wrappedOnes += drawing.boxes == computeLayout(problem).boxes ? 0 : 1;
        }
        QVERIFY(wrappedOnes > 30);
    }

    static void wrapsALongChainToTheShapeOfThePage()
    {
        const Size size = wrappedOn({1200, 600}, chain(2000)).bounds.size;
        QVERIFY(size.width / size.height > 1.4);
        QVERIFY(size.width / size.height < 3);
        QVERIFY(wrappedOn({1200, 600}, chain(8)).boxes == computeLayout(chain(8)).boxes);
    }

    static void wrapsBetweenGroups()
    {
        LayoutProblem problem = chain(40);
        for (std::size_t box = 0; box < 40; ++box) {
            if (box % 4 == 0)
                problem.groups.push_back({0, {50, 20}});
            problem.boxes[box].group = problem.groups.size() - 1;
        }
        const Drawing drawing = wrappedOn({1200, 600}, problem);
        QVERIFY(drawing.bounds.size.height < 900);
        QCOMPARE(drawing.frames.size(), 10U);
    }

    static void findsModulesInEveryKindOfPath()
    {
        QCOMPARE(outlineOf({"/in/A", "/warp/A", "/warp/b/A", "/warp/b/B", "/Out"}), ":5 warp:3 b:2");
        QCOMPARE(outlineOf({"first", "a.b.c", "a.b.d", "x/y", "x/z"}), ":5 a.b:2 x:2");
    }

    static void splitsAModuleThatIsCalledTwice()
    {
        QCOMPARE(outlineOf({"/m/A", "/m/B", "/other", "/m/C", "/m/D"}), ":5 m:2 m:2");
    }

    static void foldsLargeModelsOnly()
    {
        QVERIFY(foldedAtFirst(modulesOf(transformer(2))).empty());
        QVERIFY(foldedAtFirst(modulesOf(transformer(20))).contains("/layer.7/"));
    }
};

QTEST_GUILESS_MAIN(LayoutTest)
#include "layout_test.moc"
