#include "core/workflow/model_trial.h"

#include "core/base/budget.h"
#include "core/tasks/scores.h"
#include "core/tasks/shapes.h"
#include "core/workflow/sample_text.h"

#include <cmath>

namespace quantscope {
namespace {

/// Of the first image of a batch.
std::vector<float> probabilitiesIn(const Tensor& output, bool areProbabilities)
{
    const Tensor floats = asFloats(output);
    const ClassLayout layout = ClassLayout::ofScores(output);
    if (layout.rows == 0)
        return {};
    std::span<const float> row = floats.floats().first(floats.size() / layout.rows);
    const std::array<float, 2> both = bothClassesOf(row.front(), areProbabilities);
    if (row.size() == 1)
        row = both;
    const ScoreComparison scores(row, row, areProbabilities);
    std::vector<float> probabilities(row.size());
    for (std::size_t label = 0; label < row.size(); ++label) {
        const double surprise = scores.surpriseAt(label).second;
        probabilities[label] = std::isnan(surprise) ? 0 : static_cast<float>(std::exp(-surprise));
    }
    return probabilities;
}

} // namespace

bool ModelTrial::isPossible() const
{
    return m_model->obstacleMessage().empty() && m_model->missingOperators().empty() &&
           m_model->source().constantBytes() <= Budget().weightsKeptLoaded;
}

std::vector<Tensor> ModelTrial::run(const Sample& sample, const Progress& progress)
{
    const Graph& graph = m_model->tidied();
    std::call_once(m_loading, [&] { m_session = quickestSession(graph, graph.main().outputs); });
    return m_session->run(sample, progress);
}

std::optional<OutputMeaning> ModelTrial::meaningFor(const Sample& image, const Progress& progress)
{
    if (!imageAmong(image) || !isPossible())
        return std::nullopt;
    const std::scoped_lock lock(m_finding);
    if (m_meaning)
        return m_meaning;
    const Example example{image, run(image, progress)};
    for (const OutputMeaning& meaning : findMeanings(m_model->tidied(), {}, {}, {&example, 1})) {
        const OutputRole role = meaning.task.role;
        const bool ratesWholeImages =
            role == OutputRole::Classes && ClassLayout::ofScores(example.outputs[meaning.output]).rows ==
                                               PlaneLayout::of(imageAmong(image)->dims()).images;
        if (meaning.hasFigures && (role == OutputRole::Detections || (ratesWholeImages && !m_meaning)))
            m_meaning = meaning;
    }
    // Boxes on anchors that are not known can be neither drawn nor mirrored.
    if (m_meaning && m_meaning->detector.boxCoding == DetectorLayout::Boxes::OnUnknownAnchors)
        m_meaning.reset();
    return m_meaning;
}

Sighting ModelTrial::look(const Sample& image, const OutputMeaning& meaning, const Progress& progress)
{
    const std::vector<Tensor> outputs = run(image, progress);
    if (meaning.task.role == OutputRole::Detections)
        return {DetectorOutput(meaning.detector, image, outputs).detect(0, leastDetectionScore)};
    return {{}, probabilitiesIn(outputs[meaning.output], meaning.holdsProbabilities)};
}

Message describeSighting(const Sighting& sighting, const ClassNames& names)
{
    const auto best = std::ranges::max_element(sighting.probabilities);
    if (best != sighting.probabilities.end())
        return Message("The float model answers {}, with a probability of {:.0f}%.",
                       nameOfClass(names, best - sighting.probabilities.begin()), 100 * *best);
    if (sighting.objects.empty())
        return Message("The float model finds no object here.");
    return Message("The float model finds {} here.", countOf(sighting.objects.size(), "object", "objects"));
}

} // namespace quantscope
