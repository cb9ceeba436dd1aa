#include "core/workflow/sample_viewer.h"

#include "core/analysis/picture_comparison.h"
#include "core/samples/preview.h"
#include "core/tasks/class_names.h"
#include "core/tasks/shapes.h"

#include <algorithm>

namespace quantscope {
namespace {

constexpr std::size_t longestViewedSide = 1024;
constexpr std::size_t stretchesInCurve = 200;

std::vector<Range> curveOf(const Sample& sample)
{
    const auto numbersIn = [](const auto& input) { return input.second.isNumeric() ? input.second.size() : 0; };
    const auto largest = std::ranges::max_element(sample, {}, numbersIn);
    if (largest == sample.end() || numbersIn(*largest) == 0)
        return {};
    const std::vector<double> values = largest->second.toDoubles();
    std::vector<Range> curve(std::min(stretchesInCurve, values.size()));
    for (std::size_t index = 0; index < curve.size(); ++index) {
        const std::size_t first = index * values.size() / curve.size();
        const std::size_t end = (index + 1) * values.size() / curve.size();
        const auto [low, high] = std::ranges::minmax(std::span(values).subspan(first, end - first));
        curve[index] = {low, high};
    }
    return curve;
}

} // namespace

SampleViewer::SampleViewer(SampleSet samples, std::shared_ptr<ModelTrial> trial)
    : m_samples(std::move(samples)), m_trial(std::move(trial))
{
}

ViewedSample SampleViewer::view(std::size_t index, const Progress& progress)
{
    const std::scoped_lock lock(m_reading);
    progress.throwIfCancelled();
    ViewedSample viewed{toUtf8(pathFromUtf8(m_samples.describe(index).text()).filename()), m_samples.textOf(index)};
    viewed.index = index;
    if (!viewed.text.tokens.empty()) {
        viewed.remark =
            Message("The model receives this text as {}.", countOf(viewed.text.tokens.size(), "token", "tokens"));
        return viewed;
    }

    const Sample sample = m_samples.load(index);
    viewed.picture = shrunkTo(inputPictureOf(sample, m_samples.putsBlueFirst()), longestViewedSide);
    if (viewed.picture.rgb.empty())
        viewed.curve = curveOf(sample);
    if (m_trial->isPossible() && !m_samples.label().isRandom)
        tryOnModel(sample, viewed, progress);
    return viewed;
}

ViewedSample SampleViewer::viewTellingOne(std::size_t index, const Progress& progress)
{
    constexpr std::size_t mostSamplesSearched = 6;
    ViewedSample first = view(index, progress);
    if (!first.isOfDetector || !first.objects.empty())
        return first;
    for (std::size_t next = index + 1; next < std::min(size(), index + mostSamplesSearched); ++next) {
        if (ViewedSample other = view(next, progress); !other.objects.empty())
            return other;
    }
    return first;
}

void SampleViewer::tryOnModel(const Sample& sample, ViewedSample& viewed, const Progress& progress)
{
    try {
        const std::optional<OutputMeaning> meaning = m_trial->meaningFor(sample, progress);
        if (!meaning) {
            // Looking for a meaning has run it on any image.
            if (!imageAmong(sample))
                m_trial->run(sample, progress);
            return;
        }
        const Sighting sighting = m_trial->look(sample, *meaning, progress);
        viewed.classNames = findClassNames(m_trial->model(), m_samples, *meaning);
        viewed.objects = sighting.objects;
        viewed.isOfDetector = meaning->task.role == OutputRole::Detections;
        viewed.remark = describeSighting(sighting, viewed.classNames);
    } catch (const Error& error) {
        viewed.trouble = Message("The float model cannot run on {}, so check the sizes and the other options below. {}",
                                 viewed.name, error.message());
    }
}

} // namespace quantscope
