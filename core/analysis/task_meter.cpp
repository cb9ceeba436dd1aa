#include "core/analysis/task_meter.h"

#include "core/samples/preview.h"

#include <cmath>
#include <numeric>

namespace quantscope {
namespace {

constexpr std::int64_t shortestPictureSide = 8;
/// A longer list of rows with fewer entries than this holds boxes or points.
constexpr std::size_t fewestClassesInLists = 5;

bool isPicture(const Tensor& tensor)
{
    const Dims& dims = tensor.dims();
    const auto isChannelCount = [](std::int64_t size) { return size == 1 || size == 3; };
    return dims.size() == 4 && dims[0] > 0 && dims[2] >= shortestPictureSide &&
           ((isChannelCount(dims[1]) && dims[3] >= shortestPictureSide) ||
            (isChannelCount(dims[3]) && dims[1] >= shortestPictureSide));
}

bool holdsProbabilities(std::span<const float> scores)
{
    return std::ranges::min(scores) >= 0 && std::abs(std::accumulate(scores.begin(), scores.end(), 0.0) - 1) < 0.01;
}

std::vector<double> logProbabilities(std::span<const float> scores, bool areProbabilities)
{
    constexpr double smallestProbability = 1e-9;
    std::vector<double> logs(scores.begin(), scores.end());
    if (areProbabilities)
        std::ranges::transform(logs, logs.begin(),
                               [&](double value) { return std::log(std::max(value, smallestProbability)); });
    const double largest = std::ranges::max(logs);
    double sum = 0;
    for (const double value : logs)
        sum += std::exp(value - largest);
    const double shift = largest + std::log(sum);
    for (double& value : logs)
        value -= shift;
    return logs;
}

/// Among equal scores the first wins, as with ArgMax.
std::ptrdiff_t rankOf(std::span<const float> scores, std::size_t label)
{
    return std::ranges::count_if(scores, [&](float score) { return score > scores[label]; }) +
           std::ranges::count(scores.first(label), scores[label]);
}

} // namespace

ClassLayout ClassLayout::of(const Tensor& output)
{
    Dims dims = output.dims();
    while (dims.size() > 2 && dims.back() == 1)
        dims.pop_back();
    if (!isFloat(output.type()) || output.size() == 0 || dims.empty() || dims.size() > 3 || dims.back() < 2)
        return {};
    const auto classes = static_cast<std::size_t>(dims.back());
    if (dims.size() == 3 && classes < fewestClassesInLists &&
        !holdsProbabilities(output.converted(ElementType::Float32).floats().first(classes)))
        return {};
    return {output.size() / classes, classes};
}

std::size_t labelledOutput(std::span<const Tensor> outputs)
{
    return std::ranges::find_if(outputs, [](const Tensor& output) { return ClassLayout::of(output).rows > 0; }) -
           outputs.begin();
}

void TaskMeter::add(const Tensor& reference, const Tensor& actual, std::span<const std::int64_t> labels)
{
    if (reference.dims() != actual.dims() || reference.size() == 0 || !reference.isNumeric() || !actual.isNumeric())
        return;
    if (!isFloat(reference.type())) {
        const std::vector<double> expected = reference.toDoubles();
        const std::vector<double> given = actual.toDoubles();
        for (std::size_t index = 0; index < expected.size(); ++index)
            m_agreement.add(expected[index] == given[index] ? 1 : 0);
        return;
    }
    const Tensor wide = reference.converted(ElementType::Float32);
    const Tensor otherWide = actual.converted(ElementType::Float32);
    const std::span<const float> expected = wide.floats();
    const std::span<const float> given = otherWide.floats();
    double product = 0;
    double power = 0;
    double otherPower = 0;
    double error = 0;
    for (std::size_t index = 0; index < expected.size(); ++index) {
        const double one = expected[index];
        const double other = given[index];
        product += one * other;
        power += one * one;
        otherPower += other * other;
        error += (one - other) * (one - other);
    }
    if (std::isfinite(error) && power > 0)
        m_cosine.add(otherPower > 0 ? product / std::sqrt(power * otherPower) : 0);
    if (isPicture(reference) && std::isfinite(error)) {
        const auto [low, high] = std::ranges::minmax(expected);
        m_pictureRange = {std::min<double>(m_pictureRange.low, low), std::max<double>(m_pictureRange.high, high)};
        m_pictureError.add(error / static_cast<double>(expected.size()), static_cast<double>(expected.size()));
    }
    const auto [rows, classes] = ClassLayout::of(reference);
    for (std::size_t row = 0; row < rows; ++row)
        addScores(expected.subspan(row * classes, classes), given.subspan(row * classes, classes),
                  labels.empty() ? std::nullopt : std::optional(labels[row]));
}

void TaskMeter::addScores(std::span<const float> reference, std::span<const float> actual,
                          std::optional<std::int64_t> label)
{
    const auto isNan = [](float score) { return std::isnan(score); };
    const auto firstOf = [](std::span<const float> scores) {
        return std::ranges::max_element(scores) - scores.begin();
    };
    m_agreement.add(firstOf(reference) == firstOf(actual) && std::ranges::none_of(actual, isNan) ? 1 : 0);
    for (std::size_t model = 0; label && model < 2; ++model) {
        const std::span<const float> scores = model == 0 ? reference : actual;
        const std::ptrdiff_t rank =
            isNan(scores[*label]) ? std::numeric_limits<std::ptrdiff_t>::max() : rankOf(scores, *label);
        m_top1.at(model).add(rank < 1 ? 1 : 0);
        m_top5.at(model).add(rank < 5 ? 1 : 0);
    }
    const bool areProbabilities = holdsProbabilities(reference);
    const std::vector<double> expected = logProbabilities(reference, areProbabilities);
    const std::vector<double> given = logProbabilities(actual, areProbabilities);
    double divergence = 0;
    for (std::size_t index = 0; index < expected.size(); ++index)
        divergence += std::exp(expected[index]) * (expected[index] - given[index]);
    if (std::isfinite(divergence))
        m_divergence.add(std::max(divergence, 0.0));
}

TaskFigures TaskMeter::figures() const
{
    const auto accuracyOf = [this](std::size_t model) -> std::optional<Accuracy> {
        const std::optional<double> top1 = m_top1.at(model).value();
        return top1 ? std::optional(Accuracy{*top1, m_top5.at(model).value().value_or(0)}) : std::nullopt;
    };
    TaskFigures figures{m_agreement.value(), accuracyOf(0), accuracyOf(1), m_divergence.value(), m_cosine.value()};
    const double peak = m_pictureRange.high - m_pictureRange.low;
    if (const double error = m_pictureError.value().value_or(0); error > 0 && peak > 0)
        figures.psnr = 10 * std::log10(peak * peak / error);
    return figures;
}

std::optional<PictureComparison> comparePictures(const Tensor& reference, const Tensor& actual)
{
    if (!isPicture(reference) || reference.dims() != actual.dims() || !isFloat(reference.type()) ||
        !isFloat(actual.type()))
        return std::nullopt;
    const std::vector<double> expected = reference.toDoubles();
    std::vector<double> errors = actual.toDoubles();
    std::ranges::transform(errors, expected, errors.begin(),
                           [](double one, double other) { return std::abs(one - other); });
    const auto [low, high] = std::ranges::minmax(expected);
    const double largest = std::ranges::max(errors);
    return PictureComparison{
        pictureOf(reference, {low, high}), pictureOf(actual, {low, high}),
        pictureOf(Tensor::fromDoubles(ElementType::Float32, reference.dims(), errors), {0, largest}), largest};
}

} // namespace quantscope
