#include "core/analysis/worst_samples.h"

#include "core/analysis/picture_comparison.h"
#include "core/samples/preview.h"
#include "core/tasks/class_names.h"
#include "core/tasks/shapes.h"
#include "core/text/token_text.h"

#include <cmath>
#include <utility>

namespace quantscope {
namespace {

// Every result holds these samples, and a project holds many results.

constexpr std::size_t mostSampleScores = 4096;
constexpr std::size_t longestPhotoSide = 448;
constexpr std::size_t longestOutputSide = 768;
constexpr std::size_t mostTokensKept = 512;
constexpr std::size_t valuesCompared = 96;

std::optional<PictureComparison> shrunkPicturesOf(const Tensor& expected, const Tensor& actual)
{
    std::optional<PictureComparison> pictures = comparePictures(expected, actual);
    if (pictures) {
        for (Picture* picture : {&pictures->reference, &pictures->actual, &pictures->difference})
            *picture = shrunkTo(std::move(*picture), longestOutputSide);
    }
    return pictures;
}

std::optional<ValueComparison> valuesAroundLargestError(const Tensor& expected, const Tensor& actual,
                                                        const Padding& padding)
{
    if (!expected.isNumeric() || !actual.isNumeric() || expected.size() == 0 || expected.dims() != actual.dims())
        return std::nullopt;
    const auto [exact, rounded] = padding.removedFrom(asFloats(expected), asFloats(actual));
    const std::span<const float> wanted = exact.floats();
    const std::span<const float> given = rounded.floats();
    std::size_t worst = 0;
    float largest = 0;
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        if (const float error = std::abs(given[index] - wanted[index]); error > largest) {
            largest = error;
            worst = index;
        }
    }
    const std::size_t count = std::min(valuesCompared, wanted.size());
    const std::size_t first = std::min(worst - std::min(worst, count / 2), wanted.size() - count);
    const auto stretchOf = [&](std::span<const float> all) {
        const std::span<const float> stretch = all.subspan(first, count);
        return std::vector(stretch.begin(), stretch.end());
    };
    return ValueComparison{first, wanted.size(), stretchOf(wanted), stretchOf(given)};
}

std::vector<std::int64_t> classesShownIn(const SampleFigures& sample)
{
    std::vector<std::int64_t> labels;
    labels.reserve(sample.classes.size());
    for (const ClassRating& rating : sample.classes)
        labels.push_back(rating.label);
    if (sample.trueClass)
        labels.push_back(*sample.trueClass);
    if (!sample.detections)
        return labels;
    const BoxMatching& boxes = sample.detections->boxes;
    for (const auto& [expected, actual] : boxes.kept)
        labels.push_back(expected.label);
    for (const std::vector<Detection>* objects : {&boxes.lost, &boxes.added})
        std::ranges::transform(*objects, std::back_inserter(labels), &Detection::label);
    return labels;
}

} // namespace

WorstSamples::WorstSamples(const Model& model, const OutputMeaning& meaning, const SampleSet& samples)
    : m_meaning(meaning), m_samples(&samples), m_classNames(findClassNames(model, samples, meaning))
{
}

void WorstSamples::add(std::size_t index, const TaskSample& sample, const Snr& snr, SampleOutcome outcome)
{
    if (m_scores.size() < mostSampleScores) {
        const double unknown = std::numeric_limits<double>::quiet_NaN();
        const double decibels = snr.state == Snr::State::Exact ? exactDb : snr.value().value_or(unknown);
        m_scores.push_back(
            static_cast<float>(isScoredBySnr(m_meaning.task.role) ? decibels : outcome.score.value_or(unknown)));
    }

    const bool isPlain =
        figuresOf(m_meaning).empty() || (snr.rank() == -std::numeric_limits<double>::infinity() && !outcome.severity);
    // Unlike the noise, the SNR itself also orders the samples that are far gone.
    const double severity =
        isPlain ? std::pow(10.0, -snr.rank() / 10) : outcome.severity.value_or(outcome.loss.noise());
    const auto position = std::ranges::upper_bound(m_worst, severity, std::greater(), &RankedSample::severity);
    if (std::cmp_greater_equal(position - m_worst.begin(), worstSamplesKept) || !(severity > 0))
        return;

    const Message label = m_samples->describe(index);
    SampleFigures figures{.name = label.text(),
                          .snr = snr,
                          .label = label,
                          .index = index,
                          .remark = outcome.remark,
                          .excerpt = m_samples->textOf(index).excerpt};
    illustrate(figures, sample, std::move(outcome));
    m_worst.insert(position, {severity, std::move(figures)});
    m_worst.resize(std::min(m_worst.size(), worstSamplesKept));
}

void WorstSamples::illustrate(SampleFigures& figures, const TaskSample& sample, SampleOutcome outcome) const
{
    const Tensor& expected = sample.expected[m_meaning.output];
    const Tensor& actual = sample.actual[m_meaning.output];
    figures.isBgr = m_samples->putsBlueFirst();
    if (outcome.boxes) {
        figures.detections =
            BoxComparison{shrunkTo(inputPictureOf(sample.inputs), longestPhotoSide), std::move(*outcome.boxes)};
        return;
    }

    figures.pictures = shrunkPicturesOf(expected, actual);
    figures.masks = std::move(outcome.masks);
    if (figures.pictures && !figures.masks)
        return;

    figures.photo = shrunkTo(inputPictureOf(sample.inputs), longestPhotoSide);
    figures.tokens = tokensOf(figures.index, sample, outcome.places);
    // Where each token has a result of its own, those say what changed.
    if (!outcome.places.empty() && !figures.tokens.empty())
        return;
    figures.classes = std::move(outcome.classes);
    figures.trueClass = outcome.trueClass;
    if (figures.classes.empty() && !figures.masks)
        figures.values = valuesAroundLargestError(expected, actual, sample.padding);
}

std::vector<TokenChange> WorstSamples::tokensOf(std::size_t index, const TaskSample& sample,
                                                const std::vector<PlaceChange>& places) const
{
    std::vector<std::string> spelled = m_samples->textOf(index).tokens;
    // Samples that come as arrays have no vocabulary, so their tokens go by their ids.
    if (const Tensor* ids = tokenIdsOf(sample.inputs); spelled.empty() && ids) {
        const std::vector<double> numbers = ids->toDoubles();
        for (std::size_t place = 0; place < places.size() && sample.padding.isReal(place); ++place)
            spelled.push_back(fmt::format("{:.0f}", numbers[place]));
    }
    const TokenReader reader(spelled);
    const auto answerOf = [&](std::int64_t answer) {
        if (m_classNames.byLabel.contains(answer))
            return m_classNames.byLabel.at(answer);
        const std::string token = m_meaning.task.role == OutputRole::Tokens ? m_samples->spellingOf(answer) : "";
        return token.empty() ? std::to_string(answer) : reader.textOf(token);
    };

    std::vector<TokenChange> tokens;
    for (std::size_t place = 0; place < std::min(spelled.size(), mostTokensKept); ++place) {
        const PlaceChange change = place < places.size() ? places[place] : PlaceChange();
        TokenChange& token = tokens.emplace_back(TokenChange{reader.textOf(spelled[place]), change.error});
        if (change.expected != change.actual) {
            token.expected = answerOf(change.expected);
            token.actual = answerOf(change.actual);
        }
    }
    return tokens;
}

void WorstSamples::report(OutputFigures& figures) const
{
    figures.sampleScores = m_scores;
    figures.classNames.areGuessed = m_classNames.areGuessed;
    for (const RankedSample& sample : m_worst) {
        figures.worstSamples.push_back(sample.figures);
        for (const std::int64_t label : classesShownIn(sample.figures)) {
            if (const auto named = m_classNames.byLabel.find(label); named != m_classNames.byLabel.end())
                figures.classNames.byLabel.insert(*named);
        }
    }
}

} // namespace quantscope
