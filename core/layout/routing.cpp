#include "core/layout/level.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace quantscope::layout {
namespace {

constexpr double laneSpacing = 7;
constexpr double terminalSpacing = 26;
constexpr double terminalInset = 8;
/// Each end of a curve is straight for this long, so that arrowheads sit squarely.
constexpr double stub = 4;

/// The vertical extent of one rank.
struct Band {
    double top = 0;
    double bottom = 0;
};

/// A terminal that routing may place, with the position of what it leads to.
struct Loose {
    double towards = 0;
    double* x = nullptr;
};

/// Keeps the order of the far ends, and a straight edge straight.
void spread(std::vector<Loose>& terminals, double centre, double width)
{
    if (terminals.size() < 2)
        return;
    std::ranges::stable_sort(terminals, {}, &Loose::towards);
    const auto straight =
        std::ranges::find_if(terminals, [&](const Loose& end) { return std::abs(end.towards - centre) < 0.5; });
    const auto last = static_cast<double>(terminals.size() - 1);
    const double middle = straight == terminals.end() ? last / 2 : static_cast<double>(straight - terminals.begin());
    const double spacing =
        std::clamp((width / 2 - terminalInset) / std::max(middle, last - middle), 0.0, terminalSpacing);
    for (std::size_t index = 0; index < terminals.size(); ++index)
        *terminals[index].x = centre + (static_cast<double>(index) - middle) * spacing;
}

class Router {
public:
    Router(const Level& level, const Layers& layers) : m_level(level), m_layers(layers), m_laneX(level.links.size()) {}

    LevelLayout run() &&
    {
        placeAcross();
        placeLanes();
        placeTerminals();
        placeBands();
        for (std::size_t item = 0; item < m_level.items.size(); ++item) {
            const Size size = m_level.items[item].size;
            const Band band = m_bands[rankOf(item)];
            m_result.corners.push_back({m_x[item] - size.width / 2, (band.top + band.bottom - size.height) / 2});
        }
        for (std::size_t link = 0; link < m_level.links.size(); ++link)
            leaveSource(link);
        for (const Step& step : m_layers.steps)
            drawStep(step);
        for (const std::size_t link : m_layers.laneLinks)
            drawLane(link);
        return std::move(m_result);
    }

private:
    std::size_t rankOf(std::size_t vertex) const { return m_layers.vertices[vertex].rank; }
    bool isItem(std::size_t vertex) const { return vertex < m_level.items.size(); }

    void placeAcross()
    {
        double left = std::numeric_limits<double>::max();
        double right = std::numeric_limits<double>::lowest();
        for (std::size_t vertex = 0; vertex < m_layers.vertices.size(); ++vertex) {
            const Item item = isItem(vertex) ? m_level.items[vertex] : Item();
            left = std::min(left, m_layers.vertices[vertex].x - item.size.width / 2);
            right = std::max(right, m_layers.vertices[vertex].x + item.size.width / 2 + item.roomBeside);
        }
        for (const Vertex& vertex : m_layers.vertices)
            m_x.push_back(vertex.x - left);
        m_result.size.width = m_x.empty() ? 0 : right - left;
    }

    std::size_t lastRankOf(const Link& link) const
    {
        return rankOf(std::ranges::max(link.targets, {}, [&](const Terminal& end) { return rankOf(end.item); }).item);
    }

    /// Links that do not overlap in ranks share a lane.
    void placeLanes()
    {
        std::vector<std::size_t> links = m_layers.laneLinks;
        std::ranges::stable_sort(links, {}, [&](std::size_t link) { return rankOf(m_level.links[link].source.item); });
        std::multimap<std::size_t, double> lanesByEnd;
        for (const std::size_t index : links) {
            const Link& link = m_level.links[index];
            if (!lanesByEnd.empty() && lanesByEnd.begin()->first <= rankOf(link.source.item))
                m_laneX[index] = lanesByEnd.extract(lanesByEnd.begin()).mapped();
            else
                m_laneX[index] = m_result.size.width += laneSpacing;
            lanesByEnd.emplace(lastRankOf(link), m_laneX[index]);
        }
    }

    void placeTerminals()
    {
        std::vector<double> sourceTowards = m_laneX;
        std::vector<std::vector<double>> targetTowards;
        for (const Link& link : m_level.links) {
            targetTowards.emplace_back(link.targets.size(), m_laneX[targetTowards.size()]);
            Route& route = m_result.links.emplace_back();
            route.start.x = m_x[link.source.item] + link.source.offset.value_or(0);
            for (const Terminal& target : link.targets)
                route.ends.push_back({m_x[target.item] + target.offset.value_or(0)});
            route.approaches.resize(link.targets.size());
        }
        for (const Step& step : m_layers.steps) {
            if (isItem(step.upper))
                sourceTowards[step.link] = m_x[step.lower] + step.lowerOffset;
            if (step.target != none)
                targetTowards[step.link][step.target] = m_x[step.upper] + step.upperOffset;
        }

        std::vector<std::vector<Loose>> leaving(m_level.items.size());
        std::vector<std::vector<Loose>> arriving(m_level.items.size());
        for (std::size_t index = 0; index < m_level.links.size(); ++index) {
            const Link& link = m_level.links[index];
            if (!link.source.offset)
                leaving[link.source.item].push_back({sourceTowards[index], &m_result.links[index].start.x});
            for (std::size_t target = 0; target < link.targets.size(); ++target) {
                if (!link.targets[target].offset)
                    arriving[link.targets[target].item].push_back(
                        {targetTowards[index][target], &m_result.links[index].ends[target].x});
            }
        }
        for (std::size_t item = 0; item < m_level.items.size(); ++item) {
            spread(leaving[item], m_x[item], m_level.items[item].size.width);
            spread(arriving[item], m_x[item], m_level.items[item].size.width);
        }
    }

    /// A gap grows with the widest bend in it, which would otherwise look flat.
    void placeBands()
    {
        double y = 0;
        double roomAbove = 0;
        double bendAbove = 0;
        for (const auto& rank : m_layers.ranks) {
            Item largest;
            double bend = 0;
            for (const std::size_t vertex : rank) {
                const Item item = isItem(vertex) ? m_level.items[vertex] : Item();
                largest.size.height = std::max(largest.size.height, item.size.height);
                largest.roomBefore = std::max(largest.roomBefore, item.roomBefore);
                largest.roomAfter = std::max(largest.roomAfter, item.roomAfter);
                for (const std::size_t index : m_layers.vertices[vertex].below) {
                    const Step& step = m_layers.steps[index];
                    bend =
                        std::max(bend, std::abs(m_x[step.lower] + step.lowerOffset - m_x[vertex] - step.upperOffset));
                }
            }
            if (!m_bands.empty())
                y += std::round(
                    std::max({roomAbove + largest.roomBefore, 2 * stub, std::min(4 * std::sqrt(bendAbove), 110.0)}));
            m_bands.push_back({y, y + largest.size.height});
            y += largest.size.height;
            roomAbove = largest.roomAfter;
            bendAbove = bend;
        }
        m_result.size.height = y;
    }

    /// Continues a straight line where there is one.
    static void draw(Route& route, Point from, Point to)
    {
        if (from == to)
            return;
        Curve* last = route.curves.empty() ? nullptr : &route.curves.back();
        if (last && last->to == from && std::abs(last->from.x - to.x) < 1e-6 && std::abs(from.x - to.x) < 1e-6)
            last->to = to;
        else
            route.curves.push_back({from, to});
    }

    void leaveSource(std::size_t link)
    {
        const std::size_t item = m_level.links[link].source.item;
        Route& route = m_result.links[link];
        route.start.y = m_result.corners[item].y + m_level.items[item].size.height;
        draw(route, route.start, {route.start.x, m_bands[rankOf(item)].bottom});
    }

    void reachTarget(std::size_t link, std::size_t target, Point from)
    {
        const std::size_t item = m_level.links[link].targets[target].item;
        Route& route = m_result.links[link];
        Point& end = route.ends[target];
        end.y = m_result.corners[item].y;
        const Point bendEnd{end.x, m_bands[rankOf(item)].top - (m_level.items[item].size.width > 0 ? stub : 0)};
        route.approaches[target] = {from, bendEnd};
        draw(route, from, bendEnd);
        draw(route, bendEnd, end);
    }

    void drawStep(const Step& step)
    {
        Route& route = m_result.links[step.link];
        const Point from{isItem(step.upper) ? route.start.x : m_x[step.upper], m_bands[rankOf(step.upper)].bottom};
        if (step.target != none) {
            reachTarget(step.link, step.target, from);
            return;
        }
        const Band band = m_bands[rankOf(step.lower)];
        draw(route, from, {m_x[step.lower], band.top});
        draw(route, {m_x[step.lower], band.top}, {m_x[step.lower], band.bottom});
    }

    void drawLane(std::size_t index)
    {
        const Link& link = m_level.links[index];
        Route& route = m_result.links[index];
        const std::size_t first = rankOf(link.source.item);
        const Point start{route.start.x, m_bands[first].bottom};
        const Point entry{m_laneX[index], m_bands[first + 1].top};
        draw(route, start, entry);
        draw(route, entry, {entry.x, m_bands[lastRankOf(link) - 1].bottom});
        for (std::size_t target = 0; target < link.targets.size(); ++target) {
            const std::size_t above = rankOf(link.targets[target].item) - 1;
            reachTarget(index, target, above == first ? start : Point{entry.x, m_bands[above].bottom});
        }
    }

    const Level& m_level;
    const Layers& m_layers;
    std::vector<double> m_x;
    std::vector<double> m_laneX;
    std::vector<Band> m_bands;
    LevelLayout m_result;
};

} // namespace

LevelLayout route(const Level& level, const Layers& layers)
{
    return Router(level, layers).run();
}

} // namespace quantscope::layout
