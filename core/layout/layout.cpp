#include "core/layout/layout.h"

#include "core/layout/level.h"

#include <algorithm>
#include <ranges>

namespace quantscope {
namespace {

using namespace layout;

constexpr double groupPadding = 14;
/// Keeps the labels of an edge that enters or leaves a group clear of its title and its frame.
constexpr double portPadding = 7;
constexpr double groupRoom = 9;

/// How one link of a group belongs to a net.
struct LinkRole {
    std::size_t net = 0;
    /// For each of the link's targets, which target of the net it is, if it is a box.
    std::vector<std::size_t> netTargets{};
    /// The port where it leaves the group.
    std::size_t exit = none;
    /// The parent's link, and the target of it that leads in here if the net enters the group.
    std::size_t outerLink = none;
    std::size_t outerTarget = none;
};

struct Group {
    Level level{};
    std::vector<LinkRole> roles{};
    std::size_t itemInParent = none;
    LevelLayout result{};
    Size size{};
    /// Of the contents from the group's corner, and of that corner in the drawing.
    Point inset{};
    Point corner{};
};

Size turned(Size size, bool turn)
{
    return turn ? Size{size.height, size.width} : size;
}

void turn(Point& point)
{
    std::swap(point.x, point.y);
}

/// Everything flows downwards in here. A horizontal layout is mirrored on the way in and on the way out.
class Composer {
public:
    explicit Composer(const LayoutProblem& problem) : m_problem(problem), m_groups(problem.groups.size())
    {
        for (const LayoutProblem::Box& box : problem.boxes)
            m_boxItems.push_back(
                addItem(box.group, {turned(box.size, problem.isHorizontal), Item::Pin::Free, problem.roomBeside,
                                    problem.roomBefore, problem.roomAfter, box.weight}));
        for (std::size_t group = 1; group < m_groups.size(); ++group)
            m_groups[group].itemInParent = addItem(parentOf(group), {.roomBefore = groupRoom, .roomAfter = groupRoom});
        for (std::size_t net = 0; net < problem.nets.size(); ++net)
            addNet(net);
    }

    Layout run(const Progress& progress) &&
    {
        for (std::size_t index = m_groups.size(); index-- > 0;) {
            progress.throwIfCancelled();
            Group& group = m_groups[index];
            Layers layers = assignRanks(group.level);
            orderRanks(group.level, layers, progress);
            assignPositions(group.level, layers);
            group.result = route(group.level, layers);
            enclose(index);
        }
        Layout layout{.nets = std::vector<Route>(m_problem.nets.size())};
        for (std::size_t index = 0; index < m_groups.size(); ++index)
            collect(index, layout);
        for (std::size_t box = 0; box < m_boxItems.size(); ++box) {
            const Group& group = m_groups[m_problem.boxes[box].group];
            layout.boxes.push_back({group.corner + group.inset + group.result.corners[m_boxItems[box]],
                                    group.level.items[m_boxItems[box]].size});
        }
        if (m_problem.isHorizontal)
            mirror(layout);
        return layout;
    }

private:
    std::size_t parentOf(std::size_t group) const { return m_problem.groups[group].parent; }

    std::size_t addItem(std::size_t group, const Item& item)
    {
        m_groups[group].level.items.push_back(item);
        return m_groups[group].level.items.size() - 1;
    }

    bool hasLink(std::size_t group, std::size_t net) const
    {
        return !m_groups[group].roles.empty() && m_groups[group].roles.back().net == net;
    }

    void addLink(std::size_t group, std::size_t net, std::size_t source)
    {
        m_groups[group].level.links.push_back({{source}});
        m_groups[group].roles.push_back({net});
    }

    /// To the link of the net that is being added, which is the group's last.
    std::size_t addTarget(std::size_t group, std::size_t item, std::size_t netTarget)
    {
        m_groups[group].level.links.back().targets.push_back({item});
        m_groups[group].roles.back().netTargets.push_back(netTarget);
        return m_groups[group].roles.back().netTargets.size() - 1;
    }

    void addNet(std::size_t net)
    {
        const LayoutProblem::Net& wanted = m_problem.nets[net];
        std::size_t outermost = m_problem.boxes[wanted.source].group;
        addLink(outermost, net, m_boxItems[wanted.source]);
        for (std::size_t target = 0; target < wanted.targets.size(); ++target) {
            // Of two groups, the later one cannot be the other's ancestor, so it is the one to climb from.
            std::vector<std::size_t> toEnter;
            const std::size_t destination = m_problem.boxes[wanted.targets[target]].group;
            for (std::size_t group = destination; !hasLink(group, net);) {
                if (group > outermost)
                    group = parentOf(toEnter.emplace_back(group));
                else
                    outermost = leave(outermost, net);
            }
            std::ranges::for_each(toEnter | std::views::reverse, [&](std::size_t group) { enter(group, net); });
            addTarget(destination, m_boxItems[wanted.targets[target]], target);
        }
    }

    std::size_t leave(std::size_t group, std::size_t net)
    {
        LinkRole& role = m_groups[group].roles.back();
        role.exit = addItem(group, {.pin = Item::Pin::Bottom});
        addTarget(group, role.exit, none);
        addLink(parentOf(group), net, m_groups[group].itemInParent);
        role.outerLink = m_groups[parentOf(group)].roles.size() - 1;
        return parentOf(group);
    }

    void enter(std::size_t group, std::size_t net)
    {
        addLink(group, net, addItem(group, {.pin = Item::Pin::Top}));
        LinkRole& role = m_groups[group].roles.back();
        role.outerTarget = addTarget(parentOf(group), m_groups[group].itemInParent, none);
        role.outerLink = m_groups[parentOf(group)].roles.size() - 1;
    }

    /// Sizes the group's frame, and tells the parent where its ports are.
    void enclose(std::size_t index)
    {
        Group& group = m_groups[index];
        const Size contents = group.result.size;
        const Size title = m_problem.groups[index].title;
        const auto padding = [&](Item::Pin pin) {
            return std::ranges::count(group.level.items, pin, &Item::pin) > 0 ? portPadding : groupPadding;
        };
        const double top = padding(Item::Pin::Top);
        group.inset = m_problem.isHorizontal ? Point{title.height + groupPadding / 2, top}
                                             : Point{groupPadding, title.height + top - groupPadding / 2};
        if (index == 0)
            group.inset = {groupPadding, groupPadding};
        const Size least = turned(title, m_problem.isHorizontal);
        group.size = {std::max(least.width, group.inset.x + contents.width + groupPadding),
                      std::max(least.height, group.inset.y + contents.height + padding(Item::Pin::Bottom))};
        if (index == 0)
            return;

        Level& outer = m_groups[parentOf(index)].level;
        outer.items[group.itemInParent].size = group.size;
        for (const Item& item : group.level.items)
            outer.items[group.itemInParent].weight += item.weight;
        const auto offsetOf = [&](std::size_t port) {
            return group.inset.x + group.result.corners[port].x - group.size.width / 2;
        };
        for (std::size_t link = 0; link < group.roles.size(); ++link) {
            const LinkRole& role = group.roles[link];
            if (role.exit != none)
                outer.links[role.outerLink].source.offset = offsetOf(role.exit);
            else if (role.outerTarget != none)
                outer.links[role.outerLink].targets[role.outerTarget].offset =
                    offsetOf(group.level.links[link].source.item);
        }
    }

    void collect(std::size_t index, Layout& layout)
    {
        Group& group = m_groups[index];
        if (index > 0) {
            const Group& parent = m_groups[parentOf(index)];
            group.corner = parent.corner + parent.inset + parent.result.corners[group.itemInParent];
        }
        layout.groups.push_back({group.corner, group.size});
        for (std::size_t link = 0; link < group.roles.size(); ++link)
            collectLink(index, link, layout.nets[group.roles[link].net]);
    }

    void collectLink(std::size_t index, std::size_t link, Route& route) const
    {
        const Group& group = m_groups[index];
        const LinkRole& role = group.roles[link];
        const Route& local = group.result.links[link];
        const LayoutProblem::Net& net = m_problem.nets[role.net];
        const Point origin = group.corner + group.inset;
        if (m_problem.boxes[net.source].group == index)
            route.start = origin + local.start;
        route.ends.resize(net.targets.size());
        route.approaches.resize(net.targets.size());
        for (std::size_t target = 0; target < role.netTargets.size(); ++target) {
            if (const std::size_t netTarget = role.netTargets[target]; netTarget != none) {
                route.ends[netTarget] = origin + local.ends[target];
                route.approaches[netTarget] = {origin + local.approaches[target].from,
                                               origin + local.approaches[target].to};
            }
        }
        for (const Curve& curve : local.curves)
            route.curves.push_back({origin + curve.from, origin + curve.to, curve.bend});

        // Straight on from a port to the frame.
        if (role.exit != none) {
            const Point port = origin + group.result.corners[role.exit];
            route.curves.push_back({port, {port.x, group.corner.y + group.size.height}});
        } else if (role.outerTarget != none) {
            const Point port = origin + local.start;
            route.curves.push_back({{port.x, group.corner.y}, port});
        }
    }

    static void mirror(Layout& layout)
    {
        for (auto* rects : {&layout.boxes, &layout.groups}) {
            for (Rect& rect : *rects) {
                turn(rect.corner);
                rect.size = turned(rect.size, true);
            }
        }
        for (Route& route : layout.nets) {
            turn(route.start);
            std::ranges::for_each(route.ends, turn);
            for (auto* curves : {&route.curves, &route.approaches}) {
                for (Curve& curve : *curves) {
                    turn(curve.from);
                    turn(curve.to);
                }
            }
        }
    }

    const LayoutProblem& m_problem;
    std::vector<Group> m_groups;
    std::vector<std::size_t> m_boxItems;
};

} // namespace

Layout computeLayout(const LayoutProblem& problem, const Progress& progress)
{
    return Composer(problem).run(progress);
}

} // namespace quantscope
