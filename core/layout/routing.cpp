#include "core/base/range.h"
#include "core/layout/level.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace quantscope::layout {
namespace {

constexpr double laneSpacing = 7;
constexpr double terminalSpacing = 36;
constexpr double terminalInset = 8;
/// Each end of a curve is straight for this long, so that arrowheads sit squarely.
constexpr double stub = 4;
/// Edges cross a gap sideways on tracks. Many of them move closer together.
constexpr double trackSpacing = 7;
constexpr double trackMargin = 4;
constexpr double mostRoomForTracks = 98;

/// The vertical extent of one rank.
struct Band {
    double top = 0;
    double bottom = 0;
};

/// The stretch on which a link runs sideways in the gap below a rank.
struct Traverse {
    std::size_t link = 0;
    double from = 0;
    Range span{};
};

/// By link, counted from the top. Traverses that overlap get tracks of their own. Of two that lead the same way, the
/// one that starts further along that way turns first, so they do not cross.
std::map<std::size_t, std::size_t> assignTracks(std::vector<Traverse> traverses)
{
    const auto turningOrder = [](const Traverse& traverse) {
        const bool leadsRight = traverse.span.high - traverse.from > traverse.from - traverse.span.low;
        return std::pair(!leadsRight, leadsRight ? -traverse.from : traverse.from);
    };
    std::ranges::stable_sort(traverses, {}, [](const Traverse& traverse) { return traverse.span.low; });
    std::map<std::size_t, std::size_t> tracks;
    for (auto first = traverses.begin(); first != traverses.end();) {
        auto last = first;
        for (double reach = first->span.high; last != traverses.end() && last->span.low <= reach + stub; ++last)
            reach = std::max(reach, last->span.high);
        std::ranges::stable_sort(first, last, {}, turningOrder);
        for (std::size_t track = 0; first != last; ++first)
            tracks[first->link] = track++;
    }
    return tracks;
}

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

    double startOf(const Step& step) const
    {
        return isItem(step.upper) ? m_result.links[step.link].start.x : m_x[step.upper];
    }

    std::vector<Traverse> traversesBelow(const std::vector<std::size_t>& rank) const
    {
        std::map<std::size_t, Traverse> byLink;
        for (const std::size_t vertex : rank) {
            for (const std::size_t index : m_layers.vertices[vertex].below) {
                const Step& step = m_layers.steps[index];
                const double from = startOf(step);
                const double to = step.target == none ? m_x[step.lower] : m_result.links[step.link].ends[step.target].x;
                if (std::abs(to - from) < 1e-3)
                    continue;
                Range& span = byLink.emplace(step.link, Traverse{step.link, from, {from, from}}).first->second.span;
                span = {std::min(span.low, to), std::max(span.high, to)};
            }
        }
        std::vector<Traverse> traverses;
        traverses.reserve(byLink.size());
        for (const auto& [link, traverse] : byLink)
            traverses.push_back(traverse);
        return traverses;
    }

    /// Notes where each link turns in the gap below a rank, and returns the room that those turns take.
    double placeTracks(std::size_t rank, double roomAfter)
    {
        const std::map<std::size_t, std::size_t> tracks = assignTracks(traversesBelow(m_layers.ranks[rank]));
        if (tracks.empty())
            return 0;
        double lastTrack = 0;
        for (const auto& [link, track] : tracks)
            lastTrack = std::max(lastTrack, static_cast<double>(track));
        const double spacing = std::min(trackSpacing, mostRoomForTracks / std::max(lastTrack, 1.0));
        for (const auto& [link, track] : tracks)
            m_bends[{rank, link}] = std::round(roomAfter + trackMargin + spacing * static_cast<double>(track));
        return 2 * trackMargin + std::ceil(spacing * lastTrack);
    }

    /// A gap holds the room after one rank, then the tracks, and then the room before the next rank.
    void placeBands()
    {
        double y = 0;
        double roomAbove = 0;
        for (const auto& rank : m_layers.ranks) {
            Item largest;
            for (const std::size_t vertex : rank) {
                const Item item = isItem(vertex) ? m_level.items[vertex] : Item();
                largest.size.height = std::max(largest.size.height, item.size.height);
                largest.roomBefore = std::max(largest.roomBefore, item.roomBefore);
                largest.roomAfter = std::max(largest.roomAfter, item.roomAfter);
            }
            if (!m_bands.empty())
                y += std::round(std::max(roomAbove + largest.roomBefore, 2 * stub));
            roomAbove = largest.roomAfter + placeTracks(m_bands.size(), largest.roomAfter);
            m_bands.push_back({y, y + largest.size.height});
            y += largest.size.height;
        }
        m_result.size.height = y;
    }

    /// Draws a link across the gap below a rank. One that runs in a lane has no track, and turns late.
    void crossGap(std::size_t link, std::size_t rank, Point from, Point to)
    {
        const auto track = m_bends.find({rank, link});
        const double length = to.y - from.y;
        draw(m_result.links[link], from, to,
             track == m_bends.end() ? std::max(length / 2, length - 2 * stub) : std::min(track->second, length));
    }

    /// Continues a straight line where there is one.
    static void draw(Route& route, Point from, Point to, double bend = 0)
    {
        if (from == to)
            return;
        Curve* last = route.curves.empty() ? nullptr : &route.curves.back();
        if (last && last->to == from && std::abs(last->from.x - to.x) < 1e-6 && std::abs(from.x - to.x) < 1e-6)
            last->to = to;
        else
            route.curves.push_back({from, to, bend});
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
        crossGap(link, rankOf(item) - 1, from, bendEnd);
        draw(route, bendEnd, end);
    }

    void drawStep(const Step& step)
    {
        Route& route = m_result.links[step.link];
        const Point from{startOf(step), m_bands[rankOf(step.upper)].bottom};
        if (step.target != none) {
            reachTarget(step.link, step.target, from);
            return;
        }
        const Band band = m_bands[rankOf(step.lower)];
        crossGap(step.link, rankOf(step.upper), from, {m_x[step.lower], band.top});
        draw(route, {m_x[step.lower], band.top}, {m_x[step.lower], band.bottom});
    }

    void drawLane(std::size_t index)
    {
        const Link& link = m_level.links[index];
        Route& route = m_result.links[index];
        const std::size_t first = rankOf(link.source.item);
        const Point start{route.start.x, m_bands[first].bottom};
        const Point entry{m_laneX[index], m_bands[first + 1].top};
        crossGap(index, first, start, entry);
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
    /// By rank and link: how far below the rank the link turns aside.
    std::map<std::pair<std::size_t, std::size_t>, double> m_bends;
    LevelLayout m_result;
};

} // namespace

LevelLayout route(const Level& level, const Layers& layers)
{
    return Router(level, layers).run();
}

} // namespace quantscope::layout
