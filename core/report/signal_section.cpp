#include "core/explain/error_shares.h"
#include "core/report/markup.h"
#include "core/report/module_bands.h"
#include "core/report/run_words.h"
#include "core/report/sections.h"
#include "core/report/signal_loss.h"
#include "core/runs/run.h"

#include <algorithm>

namespace quantscope {
namespace {

/// The Layer SNR chart as SVG. Labels of drops get rows of their own above the lines.
class SignalFigure {
public:
    SignalFigure(const SignalPath& path, std::span<const SignalLevels> levels, std::optional<double> goalDb,
                 std::size_t labelRows)
        : m_path(path), m_axis(snrAxisFor(path, levels, goalDb)), m_top(8 + rowHeight * static_cast<double>(labelRows)),
          m_bottom(m_top + plotHeight)
    {
    }

    void drawGround(std::span<const ModuleBand> bands)
    {
        for (std::size_t at = 0; at < bands.size(); ++at)
            drawBand(bands[at], at % 2 == 1);
        for (const auto& [db, label] : m_axis.ticks(5))
            m_svg +=
                svgLine(left, yOf(db), right, yOf(db), "grid") + svgText(left - 8, yOf(db), label.text(), "faint end");
    }

    void drawGoal(double db, bool isUsers)
    {
        m_svg += svgLine(left, yOf(db), right, yOf(db), "goal");
        m_endLabels.push_back({yOf(db), describeSnrGoal(db, isUsers).text(), "faint"});
    }

    /// Without a `marker`, it is the only line, and its points have tooltips.
    void drawLine(const SignalLevels& levels, const Verdict& verdict, int run, std::optional<std::size_t> marker)
    {
        constexpr double markerDistance = 110;
        std::string points;
        std::string marks;
        double nextMarker = left + markerDistance / 2;
        for (const std::size_t place : m_path.stations) {
            const std::optional<double> level = levels[place];
            if (!level)
                continue;
            const double x = xOf(static_cast<double>(place));
            points += fmt::format("{:.1f},{:.1f} ", x, yOf(*level));
            if (!marker) {
                marks +=
                    fmt::format(R"(<circle class="point" cx="{:.1f}" cy="{:.1f}" r="4"><title>{}: {}</title></circle>)",
                                x, yOf(*level), escaped(m_path.tensors[place]->name),
                                m_path.tensors[place]->figures.cumulative.text());
            } else if (x >= nextMarker || place == m_path.stations.back()) {
                marks += svgMarker(x, yOf(*level), *marker);
                nextMarker = x + markerDistance;
            }
        }
        const std::string colour = marker ? classOfRun(*marker) : "";
        m_svg += fmt::format(R"(<polyline class="{}" points="{}"/>{})", colour, points, marks);
        if (const std::optional<double> end = levels[m_path.stations.back()]) {
            const Message level = describeEndLevel(*end, verdict);
            m_endLabels.push_back(
                {yOf(*end), marker ? phrase("Run {}: {}", run, level) : level.text(), "bold " + colour});
        }
    }

    /// Near the right end, a label has no room to the right of its leader.
    bool isLabelledLeft(const SnrDrop& drop) const { return xOf(static_cast<double>(drop.to)) > right - 220; }

    void drawDrop(const SnrDrop& drop, const std::string& culprit, std::size_t row)
    {
        const double x = xOf(static_cast<double>(drop.to));
        const double y = yOf(drop.afterDb);
        const double labelY = 8 + rowHeight * static_cast<double>(row);
        const bool pointsLeft = isLabelledLeft(drop);
        m_svg += svgLine(x, y, x, labelY - 6, "wire");
        m_svg += svgLine(xOf(static_cast<double>(drop.from)), yOf(drop.beforeDb), x, y, "drop");
        m_svg += fmt::format(R"(<circle class="drop" cx="{:.1f}" cy="{:.1f}" r="4"/>)", x, y);
        m_labels += svgText(pointsLeft ? x - 6 : x + 6, labelY, phrase("{} at {}", drop.message(), culprit),
                            pointsLeft ? "drop bold halo end" : "drop bold halo");
    }

    std::string finish() &&
    {
        std::ranges::stable_sort(m_endLabels, {}, &EndLabel::y);
        double highest = m_top;
        for (const EndLabel& label : m_endLabels) {
            const double y = std::max(label.y, highest);
            m_labels += svgText(right + 12, y, label.text, label.classes);
            highest = y + rowHeight;
        }
        return startOfSvg(width, std::max(m_bottom + 30, highest), phrase("SNR along the graph")) + m_svg + m_labels +
               "</svg>\n";
    }

private:
    static constexpr double width = 1006;
    static constexpr double left = 50;
    static constexpr double right = width - 215;
    static constexpr double plotHeight = 180;
    static constexpr double rowHeight = 17;
    static constexpr double letterWidth = 7;

    struct EndLabel {
        double y = 0;
        std::string text{};
        std::string classes{};
    };

    double xOf(double place) const
    {
        return left + (place + 0.5) / static_cast<double>(m_path.tensors.size()) * (right - left);
    }
    double yOf(double db) const { return m_bottom - m_axis.heightOf(db) * plotHeight; }

    void drawBand(const ModuleBand& band, bool isStriped)
    {
        const double x = xOf(static_cast<double>(band.first) - 0.5);
        const double bandWidth = xOf(static_cast<double>(band.last) + 0.5) - x;
        if (isStriped)
            m_svg += fmt::format(R"(<rect class="stripe" x="{:.1f}" y="{}" width="{:.1f}" height="{}"/>)", x, m_top,
                                 bandWidth, plotHeight);
        const std::string_view colour = classOfShare(band.share.value_or(0));
        const std::string title = band.share ? fmt::format("{} {}", band.title, percentOf(*band.share)) : band.title;
        m_svg += fmt::format(
            R"(<rect class="{}" x="{:.1f}" y="{}" width="{:.1f}" height="20" rx="2"><title>{}</title></rect>)", colour,
            x, m_bottom + 6, std::max(bandWidth - 1, 0.5), escaped(title));
        for (const std::string& text : {title, band.title}) {
            if (static_cast<double>(text.size()) * letterWidth > bandWidth)
                continue;
            m_svg += svgText(x + bandWidth / 2, m_bottom + 16, text, fmt::format("middle {}", colour));
            break;
        }
    }

    const SignalPath& m_path;
    SnrAxis m_axis;
    double m_top;
    double m_bottom;
    std::string m_svg;
    /// These lie above all else.
    std::string m_labels;
    std::vector<EndLabel> m_endLabels;
};

std::string worstTensorsOf(const Analysis& analysis)
{
    std::vector<const TensorReport*> rounded;
    for (const TensorReport& tensor : analysis.tensors) {
        if (tensor.figures.local.value())
            rounded.push_back(&tensor);
    }
    if (rounded.empty())
        return {};
    std::ranges::stable_sort(rounded, {}, [](const TensorReport* tensor) { return tensor->figures.local.rank(); });
    std::vector<std::vector<std::string>> rows{
        {phrase("Worst tensors"), phrase("Type"), phrase("Local"), phrase("Cumulative"), phrase("Clipped")}};
    for (const TensorReport* tensor : rounded)
        rows.push_back({tensor->name, tensor->typeText(), tensor->figures.local.text(),
                        tensor->figures.cumulative.text(), phrase("{:.3g}%", 100 * tensor->figures.clipped)});
    const std::string note =
        phrase("Cumulative compares the two models at a tensor. Local is that tensor's own rounding and clipping.");
    return element("p", note, "faint") + tableOf(std::move(rows));
}

} // namespace

std::string signalSection(const ReportContents& contents, std::span<const TopModule> modules)
{
    const Graph& source = contents.model.source();
    const Verdict& verdict = contents.analysis.verdict;
    const SignalPath path = findSignalPath(source, contents.analysis, &contents.model.sourceBlocks());
    if (path.stations.empty())
        return {};
    const SignalLevels levels = levelsAlong(path, contents.analysis);
    const SignalLoss loss = findSignalLoss(source, path, contents.shares);
    const std::optional<double> goal = snrGoalOf(verdict.assessment);

    SignalFigure figure(path, {&levels, 1}, goal, loss.drops.size());
    figure.drawGround(bandsAlong(path, modules, contents.shares));
    if (goal)
        figure.drawGoal(*goal, !verdict.assessment.goals.empty());
    figure.drawLine(levels, verdict, 0, std::nullopt);
    // A label lies above those that it points to, so that no leader crosses it.
    std::vector<SnrDrop> fromTop = loss.drops;
    if (!fromTop.empty() && figure.isLabelledLeft(fromTop.back()))
        std::ranges::reverse(fromTop);
    for (std::size_t row = 0; row < fromTop.size(); ++row)
        figure.drawDrop(fromTop[row], shortNameOf(source, path, fromTop[row].culprit), row);

    const std::string legend = phrase("The line is the signal-to-noise ratio (SNR) against the float model, from the "
                                      "input to the output. Each fall of 3 dB doubles the error.");
    return element("h2", phrase("Where is the signal lost?")) + element("p", loss.summary.text()) +
           std::move(figure).finish() + element("p", legend, "faint") +
           folded(phrase("The tensors that lose most to their own rounding"), worstTensorsOf(contents.analysis));
}

std::string signalsOfRuns(const ReportContents& contents, std::span<const TopModule> modules)
{
    const Graph& source = contents.model.source();
    const SignalPath path = findSignalPath(source, contents.analysis, &contents.model.sourceBlocks());
    if (path.stations.empty())
        return {};
    std::vector<SignalLevels> levels;
    std::vector<RunSignal> runs;
    const std::vector<const Run*> listed = newestFirst(contents.runs);
    for (const Run* run : listed) {
        runs.push_back(signalOfRun(run->number, path, *run->analysis));
        levels.push_back(runs.back().levels);
    }
    const std::optional<double> goal =
        snrGoalOf(assess(contents.analysis.verdict.judgedOutputs(), contents.goalsOfRuns));

    SignalFigure figure(path, levels, goal, 0);
    figure.drawGround(bandsAlong(path, modules));
    if (goal)
        figure.drawGoal(*goal, !contents.goalsOfRuns.empty());
    for (std::size_t place = runs.size(); place-- > 0;)
        figure.drawLine(levels[place], listed[place]->verdict(), runs[place].number, place);
    const Remark remark = compareSignals(source, path, runs).remark;
    const std::string sentence =
        whyNotComparable(contents.runs).empty() ? fmt::format("{} {}", remark.headline, remark.detail) : "";
    return element("h3", phrase("Layer SNR")) + element("p", sentence) + std::move(figure).finish();
}

} // namespace quantscope
