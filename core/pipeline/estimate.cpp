#include "core/pipeline/estimate.h"

#include "core/analysis/selections.h"

namespace quantscope {

std::shared_ptr<const Scorer> OutputEstimator::scorerFor(SampleSet samples, const OutputMeanings& meanings,
                                                         const Progress& progress)
{
    const std::scoped_lock lock(m_preparing);
    samples.thin(mostSamples);
    // The estimate is an SNR, so all that matters of a role is whether it counts.
    OutputMeanings plain;
    std::string digest = samples.digest(progress);
    for (const OutputMeaning& meaning : meanings) {
        plain.push_back(
            {meaning.output, meaning.name, {isJudged(meaning.task.role) ? OutputRole::Values : OutputRole::Ignore}});
        digest += plain.back().task.text();
    }
    if (digest == m_digest)
        return m_scorer;

    const Graph& graph = m_model.tidied();
    const std::vector<ValueId> evaluated = evaluationTensors(graph, samples.load(0), progress);
    std::shared_ptr<const Scorer> scorer;
    if (!evaluated.empty() && std::ranges::all_of(evaluated, [&](ValueId id) { return graph[id].isOutput; }))
        scorer = std::make_shared<const Scorer>(graph, ScoredTensors{evaluated, {}, plain}, std::move(samples),
                                                mostSamples, m_budget, progress);
    m_scorer = scorer;
    m_digest = digest;
    return scorer;
}

std::optional<Snr> OutputEstimator::estimate(const Plan& plan, const OutputMeanings& meanings,
                                             const std::function<Quantization()>& quantize, SampleSet samples,
                                             const Progress& progress)
{
    // Loading a larger model takes most of the time, and the full analysis has to do that again.
    if (m_model.tidied().constantBytes() > m_budget.weightsKeptQuantized)
        return std::nullopt;
    progress.report(phrase("Estimating"));
    const std::shared_ptr<const Scorer> scorer = scorerFor(std::move(samples), meanings, progress);
    if (!scorer)
        return std::nullopt;
    return scorer->score(plan, quantize(), progress).snr;
}

Reconstruction biasesThatStillApply(const Reconstruction& ofDefaults, const Graph& graph, const Plan& plan)
{
    Reconstruction kept;
    for (const auto& [id, bias] : ofDefaults.constants) {
        const NodePlan& consumer = plan.nodes[graph[id].uses.front().node];
        if (consumer.precision == plan.defaultPrecision || consumer.reason != Reason::Marked)
            kept.constants[id] = bias;
    }
    return kept;
}

} // namespace quantscope
