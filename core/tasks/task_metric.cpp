#include "core/tasks/metrics.h"

#include "core/simd/loops.h"

#include <cmath>

namespace quantscope {

namespace {

struct RoleMetric {
    OutputRole role;
    std::unique_ptr<TaskMetric> (*make)(const OutputMeaning&);
    std::vector<Figure> figures;
};

const RoleMetric* roleMetricOf(const OutputMeaning& meaning)
{
    using enum Figure;
    static const std::vector<RoleMetric> table{
        {OutputRole::Classes, makeClassMetric, {Top1Agreement, Kl, Top1, Top5, Top1Drop}},
        {OutputRole::Detections,
         makeBoxMetric,
         {BoxF1, BoxRecall, BoxesKept, BoxesLost, BoxesNew, ScoreError, ExtrasSnrDb, Map, Map50}},
        {OutputRole::Embedding, makeEmbeddingMetric, {Cosine, NeighboursKept}},
        {OutputRole::Tokens, makeTokenMetric, {PerplexityRatio, Perplexity, Kl, Top1Agreement}},
        {OutputRole::Segmentation, makeSegmentationMetric, {MeanIou}},
        {OutputRole::Image, makeImageMetric, {PsnrDb, Ssim}},
        {OutputRole::Audio, makeAudioMetric, {SiSdrDb}},
        {OutputRole::Values, makeValueMetric, {GroupSnrDb}},
    };
    const auto found = std::ranges::find(table, meaning.task.role, &RoleMetric::role);
    return found == table.end() || !meaning.hasFigures ? nullptr : &*found;
}

} // namespace

void Loss::add(const Loss& other)
{
    parts.resize(std::max(parts.size(), other.parts.size()));
    for (std::size_t index = 0; index < other.parts.size(); ++index) {
        parts[index].signal += other.parts[index].signal;
        parts[index].error += other.parts[index].error;
    }
}

double Loss::noise() const
{
    constexpr double mostNoise = 10;
    double sum = 0;
    for (const auto& [signal, error] : parts) {
        if (!std::isfinite(error))
            sum += mostNoise;
        else if (signal > 0)
            sum += std::min(error / signal, mostNoise);
    }
    return sum;
}

LossPart squaredErrorOf(std::span<const float> expected, std::span<const float> actual, double weight)
{
    // Floats sum a short stretch well enough and much faster, unless they overflow or underflow.
    constexpr std::size_t stretch = 1024;
    LossPart sums;
    for (std::size_t first = 0; first < expected.size(); first += stretch) {
        const std::size_t count = std::min(stretch, expected.size() - first);
        if (const auto [signal, error] = simd::energiesOf(expected.subspan(first, count), &actual[first]);
            std::isnormal(signal) && std::isnormal(error)) {
            sums.signal += signal;
            sums.error += error;
            continue;
        }
        for (std::size_t index = first; index < first + count; ++index) {
            if (const double value = expected[index]; std::isfinite(value)) {
                sums.signal += value * value;
                sums.error += (actual[index] - value) * (actual[index] - value);
            }
        }
    }
    return {sums.signal, weight * sums.error};
}

std::size_t tokensInText(const TaskSample& sample, std::size_t rows)
{
    const Tensor* ids = tokenIdsOf(sample.inputs);
    if (sample.wantsOnlyLoss || !ids || ids->size() != rows || ids->dims().empty() || ids->dims().back() < 2)
        return 0;
    return static_cast<std::size_t>(ids->dims().back());
}

SampleOutcome OneOutputMetric::add(const TaskSample& sample)
{
    const Tensor& expected = sample.expected[m_meaning.output];
    const Tensor& actual = sample.actual[m_meaning.output];
    if (!expected.isNumeric() || (expected.size() == 0 && actual.size() == 0))
        return {};
    if (expected.dims() != actual.dims() || !actual.isNumeric())
        return {{{{1, std::numeric_limits<double>::infinity()}}}};
    return compare(asFloats(expected), asFloats(actual), sample);
}

std::unique_ptr<TaskMetric> makeTaskMetric(const OutputMeaning& meaning)
{
    const RoleMetric* row = roleMetricOf(meaning);
    return row ? row->make(meaning) : nullptr;
}

std::vector<Figure> figuresOf(const OutputMeaning& meaning)
{
    const RoleMetric* row = roleMetricOf(meaning);
    std::vector<Figure> figures = row ? row->figures : std::vector<Figure>();
    std::erase_if(figures, [&](Figure figure) {
        const bool needsNextToken = figure == Figure::Perplexity || figure == Figure::PerplexityRatio;
        return (needsNextToken && meaning.task.detail != "next") ||
               (figure == Figure::ExtrasSnrDb && meaning.detector.extras.count == 0) ||
               (figure == Figure::GroupSnrDb && meaning.groups.bounds.empty());
    });
    return figures;
}

} // namespace quantscope
