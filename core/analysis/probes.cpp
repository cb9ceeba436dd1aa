// Measures how much each of many small sets of roundings harms a model's outputs, each in an otherwise float model.
//
// Two things keep that affordable. A probe starts from the stage that holds its roundings, on float tensors that were
// computed once. And the samples are dealt out in rounds, as in the successive halving of hyperparameter searches:
// all probes get a few, and only the worst get more.

#include "core/analysis/probes.h"

#include "core/analysis/objective.h"
#include "core/base/error.h"
#include "core/evaluate/evaluator.h"
#include "core/evaluate/staged_graph.h"

#include <cmath>
#include <numeric>

namespace quantscope {
namespace {

constexpr std::size_t probesPerReport = 8;

struct ProbeRound {
    std::size_t probes = 0;
    /// Including those of the rounds before.
    std::size_t samples = 0;
};

std::vector<ProbeRound> planRounds(const Testbed& testbed, std::size_t probes, double macs)
{
    constexpr std::array<std::size_t, 2> survivors{12, 6};
    constexpr std::size_t growthOfSamples = 4;

    // On average, half of the model lies behind a probe.
    const double macsPerSample = static_cast<double>(probes) * testbed.workload.total(testbed.graph) / 2;
    const std::size_t available = testbed.samples.size();
    const double affordable = std::clamp(macs / macsPerSample, 1.0, static_cast<double>(available));
    std::vector<ProbeRound> rounds{{probes, static_cast<std::size_t>(affordable)}};
    for (const std::size_t count : survivors)
        rounds.push_back({std::min(count, probes), std::min(available, growthOfSamples * rounds.back().samples)});
    return rounds;
}

std::size_t runsIn(const std::vector<ProbeRound>& rounds)
{
    std::size_t runs = 0;
    std::size_t samplesBefore = 0;
    for (const ProbeRound& round : rounds) {
        runs += round.probes * (round.samples - samplesBefore);
        samplesBefore = round.samples;
    }
    return runs;
}

/// The float result, plus what rounding the activations adds to rounding the weights. That saves a third run.
Tensor withActivationsAlone(const Tensor& exact, const Tensor& weights, const Tensor& both)
{
    if (!isFloat(exact.type()) || exact.dims() != weights.dims() || exact.dims() != both.dims())
        return both;
    const Tensor wideExact = exact.converted(ElementType::Float32);
    const Tensor wideWeights = weights.converted(ElementType::Float32);
    const Tensor wideBoth = both.converted(ElementType::Float32);
    std::vector<float> values(exact.size());
    for (std::size_t index = 0; index < values.size(); ++index)
        values[index] = wideExact.floats()[index] + (wideBoth.floats()[index] - wideWeights.floats()[index]);
    return Tensor::fromFloats(exact.dims(), std::move(values));
}

/// The SNR of one probe. Its first candidate has all roundings. A second one, if any, has only those of the weights.
class ProbeMetric : public Metric {
public:
    ProbeMetric(const Probe& probe, const Objective& objective)
        : m_probe(probe), m_whole(objective), m_weights(objective), m_activations(objective)
    {
    }

    bool hasTwoParts() const { return !m_probe.weights.empty() && !m_probe.activations.empty(); }

    void add(const SampleResults& results) override
    {
        const std::vector<Tensor>& both = results.actual.front();
        m_whole.add(results.index, results.inputs, results.expected, both);
        ++m_samples;
        if (results.actual.size() == 1)
            return;

        const std::vector<Tensor>& weights = results.actual.back();
        std::vector<Tensor> activations;
        activations.reserve(both.size());
        for (std::size_t output = 0; output < both.size(); ++output)
            activations.push_back(withActivationsAlone(results.expected[output], weights[output], both[output]));
        m_weights.add(results.index, results.inputs, results.expected, weights);
        m_activations.add(results.index, results.inputs, results.expected, activations);
        m_plainBoth = plainSnrOf(m_whole);
        m_taskBoth = taskSnrOf(m_whole);
    }

    ProbeFigures figures() const
    {
        ProbeFigures figures{
            .whole = plainSnrOf(m_whole), .noise = m_whole.noise(), .samples = m_samples, .task = taskSnrOf(m_whole)};
        std::tie(figures.weights, figures.activations) = partsOf(figures.whole, m_plainBoth, plainSnrOf);
        std::tie(figures.taskWeights, figures.taskActivations) = partsOf(figures.task, m_taskBoth, taskSnrOf);
        return figures;
    }

private:
    /// Fused and unfused float kernels differ by about `floatNoiseDb`, whatever is rounded.
    static Snr plainSnrOf(const ObjectiveMeter& meter)
    {
        constexpr double floatNoiseDb = 115;
        const Snr worst = worstOf(meter.meters());
        return worst.value() > floatNoiseDb ? Snr() : worst;
    }

    static Snr taskSnrOf(const ObjectiveMeter& meter)
    {
        return plainSnrOf(meter).state == Snr::State::Exact ? Snr() : meter.taskSnr();
    }

    /// That of the weights, and that of the activations.
    std::pair<Snr, Snr> partsOf(const Snr& whole, const Snr& both, Snr (*snrOf)(const ObjectiveMeter&)) const
    {
        if (!hasTwoParts())
            return {m_probe.weights.empty() ? Snr() : whole, m_probe.activations.empty() ? Snr() : whole};
        // The parts keep their shares of the whole, as that is measured on more samples.
        const double shift = whole.value() && both.value() ? whole.db - both.db : 0;
        std::pair parts{snrOf(m_weights), snrOf(m_activations)};
        parts.first.db += shift;
        parts.second.db += shift;
        return parts;
    }

    const Probe& m_probe;
    ObjectiveMeter m_whole;
    /// These four come from the same samples, which are the first ones.
    ObjectiveMeter m_weights;
    ObjectiveMeter m_activations;
    Snr m_plainBoth;
    Snr m_taskBoth;
    std::size_t m_samples = 0;
};

/// Each further object of one class tells less than the one before.
double varietyOf(const std::vector<Detection>& objects)
{
    std::map<std::int64_t, double> counts;
    for (const Detection& object : objects)
        ++counts[object.label];
    double variety = 0;
    for (const auto& [label, count] : counts)
        variety += std::sqrt(count);
    return variety;
}

class ProbeSweep {
public:
    ProbeSweep(const Testbed& testbed, const std::vector<Probe>& probes, std::size_t expectedRuns,
               const ProbeListener& listener, const Progress& progress)
        : m_testbed(testbed), m_probes(probes), m_listener(listener), m_progress(progress),
          m_objective(testbed.graph, testbed.judged, testbed.meanings),
          m_staged(
              testbed.graph, m_objective.tensors(),
              [&](NodeId id) { return testbed.workload.costOf(testbed.graph, id); },
              [&](ValueId id) { return testbed.workload.elements[id]; }),
          m_expectedRuns(expectedRuns)
    {
        for (const Probe& probe : probes)
            m_metrics.emplace_back(probe, m_objective);
    }

    ProbeFigures figuresOf(std::size_t probe) const { return m_metrics[probe].figures(); }

    /// Many probes get only the first sample or two, and an image without objects would tell them nothing.
    std::vector<Sample> mostTellingFirst(std::span<const Sample> samples) const
    {
        const OutputMeanings& meanings = m_objective.meanings();
        const auto detector = std::ranges::find(meanings, OutputRole::Detections,
                                                [](const OutputMeaning& meaning) { return meaning.task.role; });
        if (detector == meanings.end())
            return {samples.begin(), samples.end()};

        std::multimap<double, Sample, std::greater<>> ranked;
        for (const Sample& sample : samples) {
            Sample tensors = m_staged.runAllStages(sample, m_progress);
            std::vector<Tensor> outputs;
            for (const OutputMeaning& meaning : meanings)
                outputs.push_back(tensors[meaning.name]);
            ranked.emplace(
                varietyOf(DetectorOutput(detector->detector, sample, outputs).detect(0, leastDetectionScore)), sample);
        }
        std::vector<Sample> ordered;
        for (const auto& [variety, sample] : ranked)
            ordered.push_back(sample);
        return ordered;
    }

    void measure(std::span<const std::size_t> chosen, std::span<const Sample> samples, bool withParts)
    {
        while (!samples.empty() && !chosen.empty()) {
            const Evaluator evaluator =
                Evaluator::withKeptStages(m_staged, samples, m_testbed.budget.activationsBetweenStages, m_progress);
            for (std::size_t first = 0; first < chosen.size(); first += probesPerReport)
                measureAndReport(chosen.subspan(first, std::min(probesPerReport, chosen.size() - first)), evaluator,
                                 withParts);
            samples = samples.subspan(evaluator.inputs().size());
        }
    }

private:
    void measureAndReport(std::span<const std::size_t> probes, const Evaluator& evaluator, bool withParts)
    {
        m_progress.report(phrase("Measuring sensitivity"), m_doneRuns, m_expectedRuns);
        parallelFor(probes.size(), [&](std::size_t at) { measureOne(probes[at], evaluator, withParts); });
        m_doneRuns += probes.size() * evaluator.inputs().size();
        if (!m_listener)
            return;
        for (const std::size_t probe : probes)
            m_listener(probe, figuresOf(probe));
    }

    void measureOne(std::size_t index, const Evaluator& evaluator, bool withParts)
    {
        const Probe& probe = m_probes[index];
        ProbeMetric& metric = m_metrics[index];
        std::vector<RoundingSite> sites = probe.weights;
        sites.insert(sites.end(), probe.activations.begin(), probe.activations.end());
        const std::unique_ptr<Executor> whole = m_staged.altered(sites);
        if (withParts && metric.hasTwoParts())
            evaluator.evaluate({whole.get(), m_staged.altered(probe.weights).get()}, {&metric}, m_progress);
        else
            evaluator.evaluate({whole.get()}, {&metric}, m_progress);
    }

    const Testbed& m_testbed;
    const std::vector<Probe>& m_probes;
    const ProbeListener& m_listener;
    const Progress& m_progress;
    Objective m_objective;
    StagedGraph m_staged;
    std::deque<ProbeMetric> m_metrics;
    std::size_t m_expectedRuns;
    std::size_t m_doneRuns = 0;
};

} // namespace

RoundingSite siteOfInput(const Plan& plan, const QuantizationParameters& parameters, Use use)
{
    RoundingSite site = roundingOfInput(parameters.floats, plan, parameters.encodings, use);
    if (const auto fitted = parameters.fitted.find(site.value); fitted != parameters.fitted.end())
        site.fitted = &fitted->second;
    if (const auto stored = parameters.integers.find(plan.nodes[use.node].feeds[use.slot].quantizer);
        stored != parameters.integers.end())
        site.integers = &stored->second;
    return site;
}

std::vector<ProbeFigures> measureProbes(const Testbed& testbed, const std::vector<Probe>& probes, double macs,
                                        const ProbeListener& listener, const Progress& progress)
{
    if (probes.empty())
        return {};
    const std::vector<ProbeRound> rounds = planRounds(testbed, probes.size(), macs);
    ProbeSweep sweep(testbed, probes, runsIn(rounds), listener, progress);

    std::vector<std::size_t> chosen(probes.size());
    std::iota(chosen.begin(), chosen.end(), 0);
    const std::vector<Sample> samples = rounds.front().samples < testbed.samples.size()
                                            ? sweep.mostTellingFirst(testbed.samples)
                                            : std::vector(testbed.samples.begin(), testbed.samples.end());
    std::size_t samplesDone = 0;
    for (const ProbeRound& round : rounds) {
        chosen.resize(std::min(chosen.size(), round.probes));
        sweep.measure(chosen, std::span(samples).subspan(samplesDone, round.samples - samplesDone), samplesDone == 0);
        samplesDone = round.samples;
        std::erase_if(chosen, [&](std::size_t index) { return !probes[index].competes; });
        std::ranges::stable_sort(chosen, {}, [&](std::size_t index) { return sweep.figuresOf(index).task.rank(); });
    }

    std::vector<ProbeFigures> figures(probes.size());
    for (std::size_t index = 0; index < figures.size(); ++index)
        figures[index] = sweep.figuresOf(index);
    return figures;
}

} // namespace quantscope
