#include "core/report/cost_points.h"
#include "core/report/markup.h"
#include "core/report/run_words.h"
#include "core/report/sections.h"
#include "core/workflow/result_summary.h"

#include <algorithm>

namespace quantscope {
namespace {

using RunList = std::vector<const Run*>;

std::string qualityCellOf(const Verdict& verdict, const Yardstick& yardstick)
{
    const std::optional<double> value = figureOf(verdict, yardstick.figure);
    if (!value)
        return "–";
    const bool isMet = yardstick.isMetBy(verdict);

    return element("b", valueOf(yardstick.figure, *value).text()) +
           goalBarOf(yardstick.fillOf(*value), yardstick.fillOfBound(), isMet) +
           element("span", isMet ? "✓" : "", "met");
}

/// An automatic name often says all that has changed.
std::string originOfRun(const Run& run, const std::string& name)
{
    std::string change = run.change.text(Audience::Window);
    if (run.parent == 0)
        return change;
    return change == name ? phrase("From run {}", run.parent) : phrase("From run {}: {}", run.parent, change);
}

std::string tableOfRuns(const RunList& runs, const Yardstick& yardstick)
{
    std::vector<std::vector<std::string>> rows{{phrase("Run"), phrase("Name"), yardstick.title().text(), phrase("SNR"),
                                                phrase("Size"), phrase("Cost vs 8-bit"), phrase("MACs"),
                                                phrase("Evidence")}};
    std::ranges::transform(rows[0], rows[0].begin(), escaped);
    for (std::size_t place = 0; place < runs.size(); ++place) {
        const Run& run = *runs[place];
        const Verdict& verdict = run.verdict();
        const std::string name = nameOf(run).text(Audience::Window);
        rows.push_back({fmt::format(R"(<svg viewBox="0 0 12 12" aria-hidden="true">{}</svg>{})", svgMarker(6, 6, place),
                                    run.number),
                        element("b", name) + element("small", originOfRun(run, name)),
                        qualityCellOf(verdict, yardstick), escaped(verdict.snrOf(verdict.worstOutput()).text()),
                        costMessage(static_cast<double>(verdict.bytes), Cost::Size).text(),
                        verdict.cost ? costMessage(verdict.cost->bitOperations, Cost::BitOperations).text() : "–",
                        verdict.cost ? macBarOf(verdict.cost->macs) : "–",
                        escaped(summarize(verdict).evidence.title.text())});
    }
    return tableOfMarkup(rows, "runs");
}

/// One column for each run, and one row for each rule or setting that is not the same in all.
std::string tableOfDifferences(const RunList& runs)
{
    std::vector<std::vector<std::string>> rows{{phrase("Rule or setting")}};
    for (std::size_t place = 0; place < runs.size(); ++place) {
        rows[0].push_back(phrase("Run {}", runs[place]->number));
        for (const Change& change : differenceBetween(*runs.front(), *runs[place]).changes) {
            const std::string subject = change.subject.text(Audience::Window);
            auto row =
                std::find_if(rows.begin() + 1, rows.end(), [&](const auto& cells) { return cells[0] == subject; });
            if (row == rows.end()) {
                row = rows.emplace(rows.end(), runs.size() + 1, change.before.text(Audience::Window));
                row->front() = subject;
            }
            (*row)[place + 1] = change.after.text(Audience::Window);
        }
    }
    if (rows.size() == 1)
        return element("p", phrase("Their rules and settings are the same."));
    for (std::vector<std::string>& row : rows)
        std::ranges::transform(row, row.begin(), escaped);
    return tableOfMarkup(rows);
}

/// The runs as points of quality against cost, as SVG.
class CostFigure {
public:
    CostFigure(const RunList& runs, const Yardstick& yardstick)
        : m_runs(runs), m_yardstick(yardstick), m_cost(usualCostOf(runs)),
          m_candidates(costPointsOf(runs, yardstick, m_cost)), m_costs(costAxisFor(m_candidates)),
          m_qualities(qualityAxisFor(m_candidates, yardstick))
    {
    }

    std::string draw() const
    {
        return startOfSvg(right + 6, bottom + 44, phrase("Quality against cost")) + goal() + axes() + points() +
               "</svg>\n";
    }

private:
    static constexpr double left = 62;
    static constexpr double right = 480;
    static constexpr double top = 20;
    static constexpr double bottom = 200;

    double xOf(double cost) const
    {
        return left + (cost - m_costs.low) / (m_costs.high - m_costs.low) * (right - left);
    }
    double yOf(double quality) const
    {
        return bottom - (quality - m_qualities.low) / (m_qualities.high - m_qualities.low) * (bottom - top);
    }

    std::string goal() const
    {
        if (!m_yardstick.bound)
            return {};
        const double y = yOf(*m_yardstick.bound);
        const Range zone = m_yardstick.isLowerBetter() ? Range{y, bottom} : Range{top, y};
        return fmt::format(R"(<rect class="zone" x="{}" y="{:.1f}" width="{}" height="{:.1f}"/>)", left, zone.low,
                           right - left, zone.high - zone.low) +
               svgLine(left, y, right, y, "goal") +
               svgText(right - 4, y + 10, phrase("Goal {}", valueOf(m_yardstick.figure, *m_yardstick.bound)),
                       "faint end");
    }

    std::string axes() const
    {
        std::string svg = svgLine(left, bottom, right, bottom, "wire") +
                          svgText(left, top - 12, m_yardstick.title().text(), "faint") +
                          svgText((left + right) / 2, bottom + 33, axisTitleOf(m_cost).text(), "faint middle");
        for (const double tick : qualityTicksWithin(m_qualities, 4, m_yardstick))
            svg += svgLine(left, yOf(tick), right, yOf(tick), "grid") +
                   svgText(left - 8, yOf(tick), valueOf(m_yardstick.figure, tick).text(), "faint end");
        for (const double tick : ticksWithin(m_costs, 4))
            svg += tick < 0 ? "" : svgText(xOf(tick), bottom + 14, costMessage(tick, m_cost).text(), "faint middle");
        return svg;
    }

    std::string points() const
    {
        constexpr double labelWidth = 48;
        constexpr double labelHeight = 14;
        std::string svg;
        std::vector<Point> labels;
        for (const CostPoint& candidate : m_candidates) {
            const Point point{xOf(candidate.cost), yOf(candidate.quality)};
            Point label{point.x + (point.x > right - labelWidth - 10 ? -labelWidth : 10), point.y};
            const auto isInTheWay = [&](const Point& other) {
                return std::abs(other.x - label.x) < labelWidth && std::abs(other.y - label.y) < labelHeight;
            };
            while (std::ranges::any_of(labels, isInTheWay))
                label.y += 1;
            labels.push_back(label);
            const auto place =
                static_cast<std::size_t>(std::ranges::find(m_runs, candidate.run, &Run::number) - m_runs.begin());
            svg += svgMarker(point.x, point.y, place) +
                   svgText(label.x, label.y, phrase("Run {}", candidate.run), "halo " + classOfRun(place));
        }
        return svg;
    }

    const RunList& m_runs;
    const Yardstick& m_yardstick;
    Cost m_cost;
    std::vector<CostPoint> m_candidates;
    Range m_costs;
    Range m_qualities;
};

/// Which run to choose, as far as the goals decide that.
std::string conclusionOf(const RunList& runs, const Yardstick& yardstick)
{
    if (yardstick.goals.empty())
        return {};
    const Message goals = shortMessageOf(yardstick.goals);
    const Cost cost = usualCostOf(runs);
    const std::vector<CostPoint> candidates = costPointsOf(runs, yardstick, cost);
    const CostPoint* cheapest = cheapestThatMeetsGoals(candidates, yardstick);
    if (!cheapest)
        return phrase("None of them meets the goal ({}).", goals);
    return cost == Cost::Size ? phrase("Run {} is the smallest that meets the goal ({}).", cheapest->run, goals)
                              : phrase("Run {} is the cheapest that meets the goal ({}).", cheapest->run, goals);
}

/// The leading run against each of the others.
std::string comparisonsOf(const RunList& runs, const Yardstick& yardstick)
{
    std::string markup;
    for (const Run* other : std::span(runs).subspan(1)) {
        if (const Message obstacle = whyNotComparable(*runs.front(), *other); !obstacle.empty()) {
            markup += element("p", obstacle.text(Audience::Window), "warning");
            continue;
        }
        const Remark remark =
            compareResults(runs.front()->number, runs.front()->verdict(), other->verdict(), yardstick);
        markup += enclosed("p", element("span", phrase("Against run {}:", other->number), "faint") +
                                    escaped(fmt::format("{} {}", remark.headline, remark.detail)));
    }
    return markup;
}

} // namespace

std::string runsSection(const ReportContents& contents, std::span<const TopModule> modules)
{
    const RunList runs = newestFirst(contents.runs);
    if (runs.size() < 2)
        return {};
    const Yardstick yardstick = yardstickFor(verdictsOf(contents.runs), contents.goalsOfRuns);
    const std::string conclusion = whyNotComparable(runs).empty() ? conclusionOf(runs, yardstick) : "";
    const std::string costs = element("h3", phrase("Quality against cost")) + CostFigure(runs, yardstick).draw();
    const std::string differences = element("h3", phrase("What differs")) + tableOfDifferences(runs);
    return element("h2", phrase("{} runs compared", runs.size())) + enclosed("p", element("b", conclusion)) +
           comparisonsOf(contents.runs, yardstick) + tableOfRuns(runs, yardstick) +
           enclosed("div", enclosed("div", costs) + enclosed("div", differences), "columns") +
           signalsOfRuns(contents, modules) +
           element("p", phrase("The verdict above, and all that follows, is of run {}.", contents.runs.front()->number),
                   "faint");
}

} // namespace quantscope
