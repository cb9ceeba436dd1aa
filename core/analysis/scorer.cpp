#include "core/analysis/scorer.h"

#include "core/backend/backend_executor.h"
#include "core/base/contains.h"

#include <cmath>
#include <ranges>

namespace quantscope {
namespace {

Tensor inOwnScale(const Tensor& tensor, ValueId id, const QuantizationParameters& parameters)
{
    if (!parameters.gains.contains(id))
        return tensor;
    PerChannelValues inverse = parameters.gains.at(id);
    for (float& gain : inverse.values)
        gain = 1 / gain;
    return scaled(tensor, inverse);
}

/// The first float tensor that a node reads from another node, if any.
ValueId computedInputOf(const Graph& graph, const Node& node)
{
    for (const ValueId input : node.dependencies()) {
        if (graph[input].producer && isFloat(graph[input].type))
            return input;
    }
    return {};
}

bool holdsStream(const SampleSet& samples)
{
    return std::ranges::any_of(std::views::iota(std::size_t{0}, samples.size()),
                               [&](std::size_t index) { return samples.continuesStream(index); });
}

std::vector<ValueId> fetchedFor(const Graph& graph, const Objective& objective, const std::vector<ValueId>& features,
                                const SampleSet& samples)
{
    std::vector<ValueId> fetched = objective.tensors();
    // The next sample needs the state, which the objective may leave out.
    if (holdsStream(samples))
        std::ranges::copy_if(graph.main().outputs, std::back_inserter(fetched),
                             [&](ValueId id) { return !contains(objective.tensors(), id); });
    fetched.insert(fetched.end(), features.begin(), features.end());
    return fetched;
}

SampleSet thinned(SampleSet samples, std::size_t count)
{
    samples.thin(count);
    return samples;
}

} // namespace

std::vector<ValueId> featureTensors(const Graph& graph, const std::vector<ValueId>& evaluated, const Workload& workload)
{
    constexpr double mostClasses = 4096;
    std::vector<ValueId> features;
    const auto add = [&](ValueId id) {
        if (workload.elements[id] > 0 && !graph[id].isOutput && !contains(features, id) && !contains(evaluated, id))
            features.push_back(id);
    };
    for (ValueId id : evaluated) {
        if (workload.elements[id] > mostClasses)
            continue;
        // Walks back as far as the input of the last layer.
        while (graph[id].producer) {
            const Node& node = graph[graph[id].producer];
            id = computedInputOf(graph, node);
            if (!id || !node.bodies().empty())
                break;
            if (hasTrait(node, Trait::GivesProbabilities) || hasWeights(node))
                add(id);
            if (hasWeights(node))
                break;
        }
    }
    return features;
}

class Scorer::ScoreMetric : public Metric {
public:
    ScoreMetric(const Scorer& scorer, const QuantizationParameters& parameters)
        : m_scorer(scorer), m_parameters(parameters), m_meter(scorer.m_objective, &scorer.m_samples),
          m_features(scorer.m_featureCount)
    {
    }

    void add(const SampleResults& results) override
    {
        std::vector<Tensor> actual = results.actual.front();
        for (std::size_t at = 0; at < actual.size(); ++at) {
            if (const ValueId id = m_scorer.m_fetched[at]; !m_scorer.m_graph[id].isOutput)
                actual[at] = inOwnScale(actual[at], id, m_parameters);
        }
        m_meter.add(results.index, results.inputs, results.expected, actual);

        const Padding padding(results.inputs);
        const std::size_t first = actual.size() - m_features.size();
        for (std::size_t at = 0; at < m_features.size(); ++at) {
            const auto [exact, rounded] = padding.removedFrom(results.expected[first + at], actual[first + at]);
            m_features[at].add(exact, rounded);
        }
    }

    Score score() const
    {
        Score score{
            .snr = worstOf(m_meter.meters()), .meritDb = decibelsOf(1, m_meter.noise()), .outputs = m_meter.outputs()};
        score.loss = m_meter.noise();
        for (const SnrMeter& meter : m_features)
            score.meritDb += decibelsOf(1, meter.result().noise());
        score.meritDb /= static_cast<double>(1 + m_features.size());

        const auto interest = [](const JudgedOutput& output) {
            return std::tuple(output.task.accuracy.has_value(), output.task.divergence.has_value(),
                              !output.task.all.empty());
        };
        score.task = std::ranges::max_element(score.outputs, {}, interest)->task;
        return score;
    }

private:
    const Scorer& m_scorer;
    const QuantizationParameters& m_parameters;
    ObjectiveMeter m_meter;
    std::vector<SnrMeter> m_features;
};

Scorer::Scorer(const Graph& graph, ScoredTensors tensors, SampleSet samples, std::size_t count, const Budget& budget,
               const Progress& progress)
    : m_graph(graph), m_objective(graph, tensors.evaluated, std::move(tensors.meanings)),
      m_featureCount(tensors.features.size()), m_fetched(fetchedFor(graph, m_objective, tensors.features, samples)),
      m_samples(thinned(std::move(samples), count)),
      m_evaluator(Evaluator::withKeptBaseline(RuntimeExecutor(quickestSession(graph, m_fetched, {}, m_samples.size())),
                                              m_samples, budget.keptBaseline, progress))
{
    if (!holdsStream(m_samples))
        return;
    std::vector<std::size_t> places;
    places.reserve(graph.main().outputs.size());
    for (const ValueId id : graph.main().outputs)
        places.push_back(std::ranges::find(m_fetched, id) - m_fetched.begin());
    m_evaluator.setPlacesOfOutputs(std::move(places));
}

void Scorer::startTiming()
{
    m_timedFloatModel = std::make_unique<RuntimeExecutor>(m_graph, m_graph.main().outputs, Execution::CpuKernels);
    m_timedFloatModel->run(inputs().front(), {}, {});
}

std::vector<std::string> Scorer::namesIn(const Plan& plan, const Quantization& quantization) const
{
    std::vector<std::string> names;
    names.reserve(m_fetched.size());
    for (const ValueId id : m_fetched) {
        const ValueId counterpart = quantization.measuredCounterparts()[id];
        const bool keepsName = m_graph[id].isOutput || absorbedClampOf(m_graph, plan, id) || !counterpart;
        names.push_back(keepsName ? m_graph[id].name : quantization.measured()[counterpart].name);
    }
    return names;
}

Score Scorer::scoreOf(const Executor& candidate, const Quantization& quantization, const Progress& progress) const
{
    ScoreMetric metric(*this, quantization.numbers);
    m_evaluator.evaluate({&candidate}, {&metric}, progress);
    return metric.score();
}

Score Scorer::score(const Plan& plan, const Quantization& quantization, const Progress& progress) const
{
    const bool hasOnlyOutputs = std::ranges::all_of(m_fetched, [&](ValueId id) { return m_graph[id].isOutput; });
    // Only the Q/DQ form has the tensors inside the model.
    const Graph& graph = plan.target.runsHere && hasOnlyOutputs ? quantization.graph : quantization.measured();
    const RuntimeExecutor candidate(graph, graph.findValues(namesIn(plan, quantization)),
                                    plan.target.runsHere ? Execution::CpuKernels : Execution::Simulated);
    Score score = scoreOf(candidate, quantization, progress);
    if (m_timedFloatModel)
        score.latency = measureLatency(*m_timedFloatModel, candidate, inputs().front(), progress);
    return score;
}

Score Scorer::scoreOn(const Path& runtime, const Plan& plan, const Quantization& quantization,
                      const Progress& progress) const
{
    const std::vector<std::string> names = namesIn(plan, quantization);
    const auto isInFile = [&](const std::string& name) { return !!quantization.graph.findValue(name); };
    const Graph& graph = std::ranges::all_of(names, isInFile) ? quantization.graph : quantization.measured();
    return scoreOf(BackendExecutor(runtime, plan.target, graph, names, {progress.stop}), quantization, progress);
}

} // namespace quantscope
