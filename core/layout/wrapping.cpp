// Wrapping works on the finished drawing, flowing downwards, much as a typesetter breaks a galley into columns.
//
// A cut is a horizontal line that meets no box. Of all such lines, dynamic programming picks those that make columns of
// about one height and that cross few edges and few frames, so that cuts fall between modules where they can. Each
// slice then moves to the right of the one before. An edge that is cut leaves the foot of its column, climbs in the
// channel between the two, and comes down into the next. Several such edges keep their order, and so do not cross.
// How wide the columns get is only known afterwards, so a few heights are tried, and the one that fits best is kept.

#include "core/base/range.h"
#include "core/layout/drawing.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <set>
#include <span>

namespace quantscope {
namespace {

constexpr double channelSpacing = 7;
constexpr double channelMargin = 18;
/// How far a frame that is cut reaches beyond the cut, above with room for its title again.
constexpr double frameHeadroom = 22;
constexpr double frameFootroom = 6;
constexpr double frameSideRoom = 14;
/// A frame's title and its first box stay together.
constexpr double frameHead = 60;
/// More would make a bundle that nobody can follow.
constexpr std::size_t mostEdgesInACut = 12;
constexpr double costOfCutEdge = 0.04;
/// Both are tried. With the higher one, a frame is cut only if it is much taller than a column.
constexpr std::array costsOfCutFrame{0.25, 3.0};
/// So many cuts are considered in the height of one column.
constexpr double cutsPerColumn = 32;
/// Times the estimated height. A large drawing has so many cuts that the estimate serves.
constexpr std::array heightsToTry{1.0, 0.7, 0.85, 1.2, 1.45};
constexpr std::size_t mostBoxesForTrials = 500;
/// A cut through a frame is worth it if the drawing can then be shown this much larger.
constexpr double zoomPerCutFrame = 1.15;

double bottomOf(const Rect& rect)
{
    return rect.corner.y + rect.size.height;
}

void transpose(Drawing& drawing)
{
    const auto turnPoint = [](Point& point) { std::swap(point.x, point.y); };
    const auto turnRect = [&](Rect& rect) {
        turnPoint(rect.corner);
        std::swap(rect.size.width, rect.size.height);
    };
    std::ranges::for_each(drawing.boxes, turnRect);
    std::ranges::for_each(drawing.frames, turnRect, &Drawing::Frame::rect);
    turnRect(drawing.bounds);
    for (Drawing::Net& net : drawing.nets) {
        turnPoint(net.start);
        std::ranges::for_each(net.ends, turnPoint);
        for (Polyline& line : net.lines)
            std::ranges::for_each(line, turnPoint);
    }
}

/// Counts the spans of heights that hold a given height.
class SpanCounter {
public:
    void add(double top, double bottom)
    {
        m_tops.push_back(top);
        m_bottoms.push_back(bottom);
    }

    void sort()
    {
        std::ranges::sort(m_tops);
        std::ranges::sort(m_bottoms);
    }

    std::size_t at(double y) const
    {
        const auto begun = std::ranges::lower_bound(m_tops, y) - m_tops.begin();
        const auto ended = std::ranges::lower_bound(m_bottoms, y) - m_bottoms.begin();
        return static_cast<std::size_t>(begun - ended);
    }

private:
    std::vector<double> m_tops;
    std::vector<double> m_bottoms;
};

struct Cut {
    double y = 0;
    double cost = 0;
};

/// Behind each box's labels and behind each frame. Of those that lie close together, only the cheapest.
std::vector<Cut> possibleCuts(const Drawing& drawing, double roomAfter, double columnHeight, double costOfCutFrame)
{
    SpanCounter obstacles;
    SpanCounter frames;
    SpanCounter edges;
    std::vector<double> heights;
    for (const Rect& box : drawing.boxes) {
        obstacles.add(box.corner.y - channelSpacing, bottomOf(box) + roomAfter - 2);
        heights.push_back(bottomOf(box) + roomAfter - 1);
    }
    for (const auto& [group, rect] : drawing.frames) {
        obstacles.add(rect.corner.y, std::min(rect.corner.y + frameHead, bottomOf(rect)));
        obstacles.add(bottomOf(rect) - frameHeadroom, bottomOf(rect));
        frames.add(rect.corner.y, bottomOf(rect));
        heights.push_back(bottomOf(rect) + 3);
    }
    for (const Drawing::Net& net : drawing.nets) {
        // The branches of a fork start as one line.
        std::set<std::pair<double, double>> starts;
        for (const Polyline& line : net.lines) {
            if (starts.emplace(line.front().x, line.front().y).second)
                edges.add(std::min(line.front().y, line.back().y), line.back().y);
        }
    }
    for (SpanCounter* counter : {&obstacles, &frames, &edges})
        counter->sort();

    std::map<long, Cut> cheapest;
    for (const double y : heights) {
        if (obstacles.at(y) > 0 || edges.at(y) == 0 || edges.at(y) > mostEdgesInACut)
            continue;
        const Cut cut{y, costOfCutEdge * static_cast<double>(edges.at(y)) +
                             costOfCutFrame * static_cast<double>(frames.at(y))};
        Cut& best = cheapest.emplace(std::lround(y * cutsPerColumn / columnHeight), cut).first->second;
        best = cut.cost < best.cost ? cut : best;
    }
    std::vector<Cut> cuts;
    cuts.reserve(cheapest.size());
    for (const auto& [place, cut] : cheapest)
        cuts.push_back(cut);
    return cuts;
}

/// The heights at which the columns begin, and then that at which the last one ends.
std::vector<double> chooseCuts(std::vector<Cut> cuts, const Rect& bounds, double columnHeight)
{
    cuts.insert(cuts.begin(), {bounds.corner.y});
    cuts.push_back({bottomOf(bounds)});
    // The cheapest way to end a column at each cut, and the cut at which that column begins.
    std::vector<double> costs(cuts.size(), std::numeric_limits<double>::max());
    std::vector<std::size_t> beginnings(cuts.size());
    costs.front() = 0;
    for (std::size_t end = 1; end < cuts.size(); ++end) {
        for (std::size_t begin = end; begin-- > 0;) {
            // The tallest column decides the zoom, so too much height is worse than too little.
            const double excess = (cuts[end].y - cuts[begin].y) / columnHeight - 1;
            const double cost = costs[begin] + cuts[end].cost + excess * excess * (excess > 0 ? 4 : 1);
            if (cost < costs[end]) {
                costs[end] = cost;
                beginnings[end] = begin;
            }
            if (excess > 1)
                break;
        }
    }
    std::vector<double> chosen{cuts.back().y};
    for (std::size_t end = cuts.size() - 1; end > 0; end = beginnings[end])
        chosen.push_back(cuts[beginnings[end]].y);
    std::ranges::reverse(chosen);
    return chosen;
}

class ColumnMaker {
public:
    ColumnMaker(Drawing drawing, std::vector<double> cuts, const LayoutProblem& problem, double roomForLabels)
        : m_drawing(std::move(drawing)), m_cuts(std::move(cuts)), m_columns(m_cuts.size() - 1), m_problem(problem),
          m_roomForLabels(roomForLabels)
    {
    }

    Drawing run() &&
    {
        splitLines();
        straightenLandings();
        measureContents();
        splitFrames();
        placeColumns();
        moveContents();
        for (std::size_t column = 0; column + 1 < m_columns.size(); ++column)
            leadOver(column);
        return std::move(m_drawing);
    }

private:
    struct Crossing {
        double x = 0;
        std::size_t net = 0;

        /// The rightmost comes first.
        bool operator<(const Crossing& other) const { return std::pair(-x, net) < std::pair(-other.x, other.net); }
    };
    struct Column {
        Range across{std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest()};
        /// How far frames that are cut reach above and below it.
        double headroom = 0;
        double footroom = 0;
        /// The edges that leave its foot, each with the lines that continue it in the next column.
        std::map<Crossing, std::vector<std::size_t>> crossings{};
        Point shift{};
    };
    struct Line {
        std::size_t column = 0;
        std::size_t net = 0;
        Polyline points{};
    };

    std::size_t columnAt(double y) const
    {
        const auto innerCuts = m_cuts.begin() + 1;
        return static_cast<std::size_t>(std::upper_bound(innerCuts, m_cuts.end() - 1, y) - innerCuts);
    }

    void widen(std::size_t column, double left, double right)
    {
        Range& across = m_columns[column].across;
        across = {std::min(across.low, left), std::max(across.high, right)};
    }

    static Range acrossOf(const Rect& rect) { return {rect.corner.x, rect.corner.x + rect.size.width}; }

    /// A part of a frame needs only the width of what lies in its column, and that of its title.
    Range narrowed(Range frame, Range contents, std::size_t group) const
    {
        const Size title = m_problem.groups[group].title;
        const double least = m_problem.isHorizontal ? title.height : title.width;
        const double roomBefore = m_problem.isHorizontal ? title.height + frameFootroom : frameSideRoom;
        const double low = std::max(frame.low, std::min(contents.low - roomBefore, frame.high - least));
        return {low, std::min(frame.high, std::max(contents.high + frameSideRoom, low + least))};
    }

    /// Inner frames first, so that each outer one reaches further beyond a cut.
    void splitFrames()
    {
        std::ranges::reverse(m_drawing.frames);
        for (const auto& [group, rect] : m_drawing.frames) {
            const std::size_t first = columnAt(rect.corner.y);
            const std::size_t last = columnAt(bottomOf(rect));
            for (std::size_t index = first; index <= last; ++index) {
                Column& column = m_columns[index];
                column.headroom += index > first ? frameHeadroom : 0;
                column.footroom += index < last ? frameFootroom : 0;
                const double top = index > first ? m_cuts[index] - column.headroom : rect.corner.y;
                const double bottom = index < last ? m_cuts[index + 1] + column.footroom : bottomOf(rect);
                const Range across = first == last ? acrossOf(rect) : narrowed(acrossOf(rect), column.across, group);
                m_frames.push_back({index, {group, {{across.low, top}, {across.high - across.low, bottom - top}}}});
                widen(index, across.low, across.high);
            }
        }
        std::ranges::reverse(m_frames);
    }

    /// Only the vertical stretches of a line can cross a cut.
    void splitLine(std::size_t net, const Polyline& points)
    {
        Line line{columnAt(points.front().y), net};
        for (const Point& point : points) {
            while (line.column + 1 < m_columns.size() && point.y >= m_cuts[line.column + 1]) {
                const Point crossing{point.x, m_cuts[line.column + 1]};
                line.points.push_back(crossing);
                m_lines.push_back(line);
                m_columns[line.column].crossings[{point.x, net}].push_back(m_lines.size());
                line = {line.column + 1, net, {crossing}};
            }
            line.points.push_back(point);
        }
        m_lines.push_back(std::move(line));
    }

    void splitLines()
    {
        for (std::size_t net = 0; net < m_drawing.nets.size(); ++net) {
            for (const Polyline& line : std::exchange(m_drawing.nets[net].lines, {}))
                splitLine(net, line);
        }
    }

    /// An edge that would turn aside as soon as it has come down lands where it is going instead.
    void straightenLandings()
    {
        constexpr std::size_t pointsOfBend = 4;
        for (const Column& column : m_columns) {
            for (const auto& [crossing, lines] : column.crossings) {
                Polyline& points = m_lines[lines.front()].points;
                if (lines.size() == 1 && points.size() == pointsOfBend)
                    points = {{points.back().x, points.front().y}, points.back()};
            }
        }
    }

    void measureContents()
    {
        for (const Line& line : m_lines) {
            for (const Point& point : line.points)
                widen(line.column, point.x, point.x);
        }
        for (const Rect& box : m_drawing.boxes)
            widen(columnAt(box.corner.y), box.corner.x, box.corner.x + box.size.width + m_problem.roomBeside);
        for (const Drawing::Net& net : m_drawing.nets)
            widen(columnAt(net.start.y), net.start.x, net.start.x + m_roomForLabels);
    }

    static double widthOfChannel(const Column& column)
    {
        return channelSpacing * static_cast<double>(column.crossings.size());
    }

    void placeColumns()
    {
        Range down;
        double x = channelMargin;
        for (std::size_t index = 0; index < m_columns.size(); ++index) {
            Column& column = m_columns[index];
            column.shift = {std::round(x - column.across.low), -std::round(m_cuts[index])};
            x += column.across.high - column.across.low + widthOfChannel(column) + 2 * channelMargin;
            const double above = index > 0 ? column.headroom + widthOfChannel(m_columns[index - 1]) : 0;
            const double length = m_cuts[index + 1] - m_cuts[index] + column.footroom + widthOfChannel(column);
            down = {std::min(down.low, -above - channelMargin), std::max(down.high, length + channelMargin)};
        }
        m_drawing.bounds = {{0, down.low}, {x - channelMargin, down.high - down.low}};
    }

    void moveContents()
    {
        const auto move = [&](Point& point) { point = point + m_columns[columnAt(point.y)].shift; };
        std::ranges::for_each(m_drawing.boxes, move, &Rect::corner);
        for (Drawing::Net& net : m_drawing.nets) {
            move(net.start);
            std::ranges::for_each(net.ends, move);
        }
        m_drawing.frames.clear();
        for (auto& [column, frame] : m_frames) {
            frame.rect.corner = frame.rect.corner + m_columns[column].shift;
            m_drawing.frames.push_back(frame);
        }
        for (Line& line : m_lines) {
            for (Point& point : line.points)
                point = point + m_columns[line.column].shift;
            m_drawing.nets[line.net].lines.push_back(line.points);
        }
    }

    /// The rightmost edge turns first, climbs nearest to its column, and passes highest over the next.
    void leadOver(std::size_t index)
    {
        const Column& column = m_columns[index];
        const Column& next = m_columns[index + 1];
        double offset = 0;
        for (const auto& [crossing, lines] : column.crossings) {
            const Point from = Point{crossing.x, m_cuts[index + 1]} + column.shift;
            const Point to = m_lines[lines.front()].points.front();
            const double foot = from.y + column.footroom + channelMargin / 2 + offset;
            const double channel = std::round(column.across.high + column.shift.x + channelMargin + offset);
            const double head = to.y - next.headroom - widthOfChannel(column) - channelMargin / 3 + offset;
            m_drawing.nets[crossing.net].lines.push_back(
                {from, {from.x, foot}, {channel, foot}, {channel, head}, {to.x, head}, to});
            offset += channelSpacing;
        }
    }

    Drawing m_drawing;
    std::vector<double> m_cuts;
    std::vector<Column> m_columns;
    const LayoutProblem& m_problem;
    double m_roomForLabels;
    /// Each with its column.
    std::vector<std::pair<std::size_t, Drawing::Frame>> m_frames;
    std::vector<Line> m_lines;
};

Drawing wrappedDownwards(const Drawing& drawing, const LayoutProblem& problem, Size page, double roomForLabels)
{
    const auto meritOf = [&](const Drawing& candidate) {
        const Size size = candidate.bounds.size;
        const auto cutFrames = static_cast<double>(candidate.frames.size() - drawing.frames.size());
        return std::min({1.0, page.width / size.width, page.height / size.height}) /
               std::pow(zoomPerCutFrame, std::min(cutFrames, 4.0));
    };
    // As wide as the whole drawing is only the widest column.
    const Size size = drawing.bounds.size;
    const double usualWidth = 0.8 * size.width + 2 * channelMargin;
    const double estimate = std::max(page.height, std::sqrt(size.height * usualWidth * page.height / page.width));
    const std::size_t trials = drawing.boxes.size() > mostBoxesForTrials ? 1 : heightsToTry.size();
    Drawing best = drawing;
    for (const double factor : std::span(heightsToTry).first(trials)) {
        for (const double costOfCutFrame : std::span(costsOfCutFrame).first(std::min(trials, costsOfCutFrame.size()))) {
            const double height = factor * estimate;
            std::vector<double> cuts =
                chooseCuts(possibleCuts(drawing, problem.roomAfter, height, costOfCutFrame), drawing.bounds, height);
            if (cuts.size() == 2)
                continue;
            Drawing candidate = ColumnMaker(drawing, std::move(cuts), problem, roomForLabels).run();
            if (meritOf(candidate) > meritOf(best))
                best = std::move(candidate);
        }
    }
    return best;
}

} // namespace

Drawing wrapped(Drawing drawing, const LayoutProblem& problem, const Wrapping& wrapping)
{
    if (!problem.isHorizontal)
        return wrappedDownwards(drawing, problem, wrapping.page, wrapping.roomForLabels);
    transpose(drawing);
    drawing = wrappedDownwards(drawing, problem, {wrapping.page.height, wrapping.page.width}, wrapping.roomForLabels);
    transpose(drawing);
    return drawing;
}

} // namespace quantscope
