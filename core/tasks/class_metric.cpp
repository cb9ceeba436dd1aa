// For class scores: how often the first class is the float model's, the KL divergence, and the top-1 and top-5 accuracy
// against labels. An output of integers holds the classes themselves, and gets only the first of these.
//
// The loss is the KL divergence. Where a model is sure of itself, a few doubtful samples would decide that alone, so
// the error of the logits counts too.

#include "core/base/contains.h"
#include "core/tasks/metrics.h"
#include "core/tasks/scores.h"

#include <cmath>
#include <numeric>

namespace quantscope {

namespace {

/// How many classes score above this one. Among equal scores the first wins, as with ArgMax.
std::size_t rankOf(std::span<const float> scores, std::size_t label)
{
    const float own = scores[label];
    if (std::isnan(own))
        return std::numeric_limits<std::size_t>::max();
    return std::ranges::count_if(scores, [&](float score) { return score > own; }) +
           std::ranges::count(scores.first(label), own);
}

/// Softmax ignores what all logits have in common.
LossPart centredErrorOf(std::span<const float> expected, std::span<const float> actual)
{
    const auto centred = [](std::span<const float> logits) {
        const float mean = std::accumulate(logits.begin(), logits.end(), 0.0F) / static_cast<float>(logits.size());
        std::vector<float> values(logits.size());
        std::ranges::transform(logits, values.begin(), [&](float logit) { return logit - mean; });
        return values;
    };
    return squaredErrorOf(centred(expected), centred(actual));
}

/// The three likeliest classes of the float model, and behind them the quantized model's first if it is not among
/// those.
std::vector<ClassRating> likeliestClasses(std::span<const float> expected, const ScoreComparison& scores)
{
    constexpr std::size_t classesRated = 3;
    std::vector<std::size_t> labels(expected.size());
    std::iota(labels.begin(), labels.end(), 0);
    const std::size_t count = std::min(classesRated, labels.size());
    const auto placeOf = [&](std::size_t label) {
        return std::pair(std::isnan(expected[label]) ? std::numeric_limits<float>::infinity() : -expected[label],
                         label);
    };
    std::ranges::partial_sort(labels, labels.begin() + static_cast<std::ptrdiff_t>(count), {}, placeOf);
    labels.resize(count);
    if (!contains(labels, scores.actualBest()))
        labels.push_back(scores.actualBest());

    const auto probabilityOf = [](double surprise) {
        return std::isnan(surprise) ? 0.0F : static_cast<float>(std::exp(-surprise));
    };
    std::vector<ClassRating> ratings;
    for (const std::size_t label : labels) {
        const auto [ofFloat, ofQuantized] = scores.surpriseAt(label);
        ratings.push_back({static_cast<std::int64_t>(label), probabilityOf(ofFloat), probabilityOf(ofQuantized)});
    }
    return ratings;
}

class ClassMetric : public OneOutputMetric {
public:
    using OneOutputMetric::OneOutputMetric;

    void report(TaskFigures& figures) const override
    {
        if (m_tally.empty())
            return;
        const Tally::Sums total = m_tally.total();
        if (total[Labelled] > 0) {
            for (const auto& [figure, own, ofFloat] :
                 {std::tuple(Figure::Top1, Top1, FloatTop1), std::tuple(Figure::Top5, Top5, FloatTop5)}) {
                TaskFigure accuracy = m_tally.mean(figure, own, Labelled);
                accuracy.floatValue = total[ofFloat] / total[Labelled];
                figures.add(withDoubtOfShare(accuracy, total[Labelled]));
            }
            figures.add(top1Drop(total[Labelled]));
        }
        figures.add(withDoubtOfShare(m_tally.mean(Figure::Top1Agreement, Agreeing, Rows), total[Rows]));
        figures.add(m_tally.mean(Figure::Kl, Divergence, RowsWithDivergence));
    }

    std::unique_ptr<TaskMetric> clone() const override { return std::make_unique<ClassMetric>(*this); }

private:
    /// Where no answer flips, the bootstrap finds no doubt. Yet so few trials would also miss a small share of flips.
    TaskFigure top1Drop(double trials) const
    {
        TaskFigure drop = m_tally.figure(
            Figure::Top1Drop, [](const Tally::Sums& sums) { return (sums[FloatTop1] - sums[Top1]) / sums[Labelled]; });
        const double unseen = withDoubtOfShare({}, trials).interval.value_or(Range()).high;
        const Range drawn = drop.interval.value_or(Range{drop.value, drop.value});
        drop.interval = Range{std::min(drawn.low, drop.value - unseen), std::max(drawn.high, drop.value + unseen)};
        return drop;
    }

protected:
    SampleOutcome compare(const Tensor& expected, const Tensor& actual, const TaskSample& sample) override
    {
        Tally::Sums sums(SumCount);
        SampleOutcome outcome;
        if (isFloat(typeIn(sample))) {
            const std::size_t rows = ClassLayout::ofScores(expected).rows;
            const std::size_t width = expected.size() / rows;
            outcome.places.resize(tokensInText(sample, rows));
            for (std::size_t row = 0; row < rows; ++row) {
                if (sample.padding.covers(rows) && !sample.padding.isReal(row))
                    continue;
                addRow(expected.floats().subspan(row * width, width), actual.floats().subspan(row * width, width),
                       sample, row, sums, outcome);
            }
        } else {
            addClasses(sample.expected[meaning().output].toDoubles(), sample.actual[meaning().output].toDoubles(),
                       sample.padding, sums);
            outcome.severity = 1 - sums[Agreeing] / sums[Rows];
        }
        if (outcome.remark.empty() && sums[RowsWithDivergence] > 0)
            outcome.remark = Message("KL {:.2g}", sums[Divergence] / sums[RowsWithDivergence]);
        outcome.score = sums[Agreeing] / sums[Rows];
        m_tally.add(sums);
        return outcome;
    }

private:
    enum Sum : std::size_t {
        Rows,
        Agreeing,
        RowsWithDivergence,
        Divergence,
        Labelled,
        FloatTop1,
        FloatTop5,
        Top1,
        Top5,
        SumCount
    };

    static void addClasses(const std::vector<double>& expected, const std::vector<double>& actual,
                           const Padding& padding, Tally::Sums& sums)
    {
        for (std::size_t index = 0; index < expected.size(); ++index) {
            if (padding.covers(expected.size()) && !padding.isReal(index))
                continue;
            ++sums[Rows];
            sums[Agreeing] += expected[index] == actual[index] ? 1 : 0;
        }
    }

    void addRow(std::span<const float> expected, std::span<const float> actual, const TaskSample& sample,
                std::size_t position, Tally::Sums& sums, SampleOutcome& outcome) const
    {
        const bool areProbabilities = meaning().holdsProbabilities;
        if (expected.size() == 1) {
            addRow(bothClassesOf(expected[0], areProbabilities), bothClassesOf(actual[0], areProbabilities), sample,
                   position, sums, outcome);
            return;
        }

        const ScoreComparison scores(expected, actual, areProbabilities);
        ++sums[Rows];
        sums[Agreeing] += scores.agrees() ? 1 : 0;
        if (std::isfinite(scores.divergence())) {
            ++sums[RowsWithDivergence];
            sums[Divergence] += scores.divergence();
        }
        const std::optional<std::int64_t> label =
            sample.labels.empty() ? std::nullopt : std::optional(sample.labels[position]);
        const bool isFirstChange = !scores.agrees() && outcome.remark.empty();
        if (isFirstChange)
            outcome.remark = Message("class {} instead of {}", scores.actualBest(), scores.expectedBest());
        if (!sample.wantsOnlyLoss && (isFirstChange || outcome.classes.empty())) {
            outcome.classes = likeliestClasses(expected, scores);
            outcome.trueClass = label;
        }
        if (position < outcome.places.size())
            outcome.places[position] = changeOf(scores);

        if (areProbabilities) {
            const float least = leastProbabilityInLoss / std::sqrt(static_cast<float>(expected.size()));
            outcome.loss.add({{{1, ScoreComparison(expected, actual, true, least).divergence()}}});
        } else {
            outcome.loss.add({{{1, scores.divergence()}, centredErrorOf(expected, actual)}});
        }

        if (!label)
            return;
        ++sums[Labelled];
        for (const auto& [row, top1, top5] :
             {std::tuple(expected, FloatTop1, FloatTop5), std::tuple(actual, Top1, Top5)}) {
            const std::size_t rank = rankOf(row, static_cast<std::size_t>(*label));
            sums[top1] += rank < 1 ? 1 : 0;
            sums[top5] += rank < 5 ? 1 : 0;
        }
    }

    Tally m_tally;
};

} // namespace

std::unique_ptr<TaskMetric> makeClassMetric(const OutputMeaning& meaning)
{
    return std::make_unique<ClassMetric>(meaning);
}

} // namespace quantscope
