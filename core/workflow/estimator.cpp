#include "core/workflow/estimator.h"

#include "core/analysis/selections.h"

namespace quantscope {
namespace {

constexpr std::size_t mostSamples = 32;
/// Loading a larger model takes most of the time, and the full analysis has to do that again.
constexpr std::uint64_t largestModel = 500'000'000;

/// A layer with a precision of its own no longer makes the error that its bias was to undo.
Fit biasesThatStillApply(const Fit& ofDefaults, const Graph& graph, const Plan& plan)
{
    Fit kept;
    for (const auto& [id, bias] : ofDefaults.constants) {
        const NodePlan& reader = plan.nodes[graph[id].uses.front().node];
        if (reader.precision == plan.defaultPrecision || reader.reason != Reason::Marked)
            kept.constants[id] = bias;
    }
    return kept;
}

} // namespace

std::shared_ptr<const Referee> Estimator::refereeFor(SampleSet samples, const Progress& progress)
{
    const std::scoped_lock lock(m_hiring);
    samples.thin(mostSamples);
    const std::string digest = samples.digest(progress);
    if (digest == m_digest)
        return m_referee;
    const Graph& graph = m_model.tidied();
    const std::vector<ValueId> judged = judgedTensors(graph, samples.load(0), progress);
    const bool judgesOutputs =
        !judged.empty() && std::ranges::all_of(judged, [&](ValueId id) { return graph[id].isOutput; });
    m_referee = judgesOutputs ? std::make_shared<const Referee>(graph, judged, std::vector<ValueId>(),
                                                                std::move(samples), mostSamples, progress)
                              : nullptr;
    m_digest = digest;
    return m_referee;
}

std::optional<Snr> Estimator::estimate(const Recipe& recipe, const Plan& plan, const Statistics& statistics,
                                       const Repairs& repairs, SampleSet samples, const Progress& progress)
{
    if (repairs.compensatesRounding || m_model.tidied().constantBytes() > largestModel)
        return std::nullopt;
    progress.report(phrase("Estimating"));
    const std::shared_ptr<const Referee> referee = refereeFor(std::move(samples), progress);
    if (!referee)
        return std::nullopt;
    const auto withoutFitting = [&](const std::string& key, const std::function<Fit()>&) {
        return m_cache.knownFit(key).value_or(biasesThatStillApply(*repairs.fit, m_model.tidied(), plan));
    };
    return referee
        ->score(plan, quantize(m_model, plan, recipe, statistics, repairs, progress, withoutFitting), progress)
        .snr;
}

} // namespace quantscope
