// For segmentation: the intersection over union of the pixels that the two models give to a class, averaged over the
// classes that occur. One channel on its own holds the score of the foreground, and integers hold the classes.
//
// The loss is the KL divergence at each pixel.

#include "core/tasks/metrics.h"
#include "core/tasks/scores.h"

#include <cmath>

namespace quantscope {

namespace {

/// Neighbouring pixels err alike, so the loss looks at no more than this many of a sample.
constexpr std::size_t mostPixelsInLoss = 16'384;
/// A map of integers may number its classes in any way. Those from here on count as one.
constexpr float mostSegmentClasses = 4096;

/// The first image's classes, at every so many pixels that it can be stored with each result.
MaskComparison thinnedMasks(const std::vector<std::size_t>& expected, const std::vector<std::size_t>& actual,
                            const PlaneLayout& layout)
{
    constexpr std::size_t longestMaskSide = 384;
    const std::size_t step = (std::max(layout.width, layout.height) + longestMaskSide - 1) / longestMaskSide;
    MaskComparison masks{(layout.width + step - 1) / step, (layout.height + step - 1) / step};
    for (std::size_t row = 0; row < layout.height; row += step) {
        for (std::size_t column = 0; column < layout.width; column += step) {
            masks.expected.push_back(static_cast<std::uint16_t>(expected[row * layout.width + column]));
            masks.actual.push_back(static_cast<std::uint16_t>(actual[row * layout.width + column]));
        }
    }
    return masks;
}

/// Of a map that holds one value for each pixel. It has no images if it has fewer than two axes.
PlaneLayout layoutOfMap(Dims dims)
{
    if (dims.size() == 4 && dims.back() == 1)
        dims.pop_back();
    return PlaneLayout::of(dims, false);
}

class SegmentationMetric : public OneOutputMetric {
public:
    using OneOutputMetric::OneOutputMetric;

    void report(TaskFigures& figures) const override
    {
        figures.add(m_tally.figure(Figure::MeanIou, [](const Tally::Sums& sums) {
            double total = 0;
            double classes = 0;
            for (std::size_t at = 0; at < sums.size(); at += 2) {
                total += sums[at + 1] > 0 ? sums[at] / sums[at + 1] : 0;
                classes += sums[at + 1] > 0 ? 1 : 0;
            }
            return total / classes;
        }));
    }

    std::unique_ptr<TaskMetric> clone() const override { return std::make_unique<SegmentationMetric>(*this); }

protected:
    SampleOutcome compare(const Tensor& expected, const Tensor& actual, const TaskSample& sample) override
    {
        const bool holdsScores = isFloat(typeIn(sample));
        PlaneLayout layout = PlaneLayout::of(expected.dims(), meaning().hasChannelsLast);
        const bool isMap = !holdsScores || expected.dims().size() < 4;
        const PlaneLayout shown = isMap ? layoutOfMap(expected.dims()) : layout;
        if (isMap)
            layout = {1, 1, 1, expected.size()};

        SampleOutcome outcome;
        if (holdsScores)
            outcome.loss.parts.push_back(lossOf(expected.floats(), actual.floats(), layout));
        if (sample.wantsOnlyLoss)
            return outcome;

        const std::vector<std::size_t> wanted = classesOf(expected.floats(), layout, holdsScores);
        const std::vector<std::size_t> given = classesOf(actual.floats(), layout, holdsScores);
        // For each class, the intersection and then the union.
        Tally::Sums sums(2 * (std::max(std::ranges::max(wanted), std::ranges::max(given)) + 1));
        double changed = 0;
        for (std::size_t pixel = 0; pixel < wanted.size(); ++pixel) {
            const bool isSame = wanted[pixel] == given[pixel];
            ++sums[2 * wanted[pixel] + 1];
            ++sums[isSame ? 2 * wanted[pixel] : 2 * given[pixel] + 1];
            changed += isSame ? 0 : 1;
        }
        m_tally.add(sums);
        outcome.severity = changed / static_cast<double>(wanted.size());
        outcome.remark = Message("{:.1f}% of the pixels change their class", 100 * *outcome.severity);
        outcome.score = 1 - *outcome.severity;
        if (shown.images > 0)
            outcome.masks = thinnedMasks(wanted, given, shown);
        return outcome;
    }

private:
    std::vector<std::size_t> classesOf(std::span<const float> values, const PlaneLayout& layout, bool holdsScores) const
    {
        std::vector<std::size_t> classes(layout.images * layout.pixels());
        if (layout.channels == 1) {
            const float threshold = meaning().holdsProbabilities ? 0.5F : 0.0F;
            std::ranges::transform(values, classes.begin(), [&](float value) {
                return holdsScores ? static_cast<std::size_t>(value > threshold)
                                   : static_cast<std::size_t>(std::clamp(value + 1, 0.0F, mostSegmentClasses));
            });
            return classes;
        }

        std::vector<float> best(classes.size(), -std::numeric_limits<float>::infinity());
        for (std::size_t plane = 0; plane < layout.images * layout.channels; ++plane) {
            const std::size_t image = plane / layout.channels;
            for (std::size_t pixel = 0; pixel < layout.pixels(); ++pixel) {
                const std::size_t place = image * layout.pixels() + pixel;
                if (const float score = values[layout.indexOf(image, plane % layout.channels, pixel)];
                    score > best[place]) {
                    best[place] = score;
                    classes[place] = plane % layout.channels;
                }
            }
        }
        return classes;
    }

    LossPart lossOf(std::span<const float> expected, std::span<const float> actual, const PlaneLayout& layout) const
    {
        const bool areProbabilities = meaning().holdsProbabilities;
        const auto scoresAt = [&](std::span<const float> values, std::size_t place) {
            std::vector<float> scores(layout.channels);
            for (std::size_t channel = 0; channel < scores.size(); ++channel)
                scores[channel] = values[layout.indexOf(place / layout.pixels(), channel, place % layout.pixels())];
            const std::array<float, 2> both = bothClassesOf(scores[0], areProbabilities);
            return scores.size() > 1 ? scores : std::vector(both.begin(), both.end());
        };
        const std::size_t places = layout.images * layout.pixels();
        // An odd step does not fall in line with the usual widths.
        const std::size_t step = (places / mostPixelsInLoss) | 1U;
        LossPart loss;
        for (std::size_t place = 0; place < places; place += step) {
            ++loss.signal;
            loss.error += ScoreComparison(scoresAt(expected, place), scoresAt(actual, place), areProbabilities,
                                          leastProbabilityInLoss)
                              .divergence();
        }
        return loss;
    }

    Tally m_tally;
};

} // namespace

std::unique_ptr<TaskMetric> makeSegmentationMetric(const OutputMeaning& meaning)
{
    return std::make_unique<SegmentationMetric>(meaning);
}

} // namespace quantscope
