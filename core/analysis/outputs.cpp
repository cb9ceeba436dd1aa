#include "core/analysis/selections.h"
#include "core/analysis/verdict.h"
#include "core/base/error.h"
#include "core/runtime/session.h"
#include "core/tidy/passes.h"
#include <utility>

namespace quantscope {

namespace {

/// Fused and simulated results differ at rounding ties. Beyond this, something else is at work.
constexpr double toleratedGapDb = 3;
constexpr double negligibleErrorDb = 60;
/// Below this, the error is more than a sixth of the signal.
constexpr double poorDb = 15;

/// Timing a larger float model would take a second copy of its weights, repacked by the runtime.
constexpr std::uint64_t largestTimedModel = 1U << 31U;

constexpr std::size_t worstSamplesKept = 5;

std::vector<ValueId> valuesNamed(const Graph& graph, const std::vector<std::string>& names)
{
    std::vector<ValueId> values(names.size());
    std::ranges::transform(names, values.begin(), [&](const std::string& name) { return graph.findValue(name); });
    return values;
}

/// The user's own file, unless the runtime lacks kernels for its bfloat16.
std::unique_ptr<Session> openReference(const Model& model, const std::vector<std::string>& names,
                                       Optimization optimization)
{
    try {
        return std::make_unique<Session>(model.source(), valuesNamed(model.source(), names), optimization);
    } catch (const Error&) {
        return std::make_unique<Session>(model.tidied(), valuesNamed(model.tidied(), names), optimization);
    }
}

/// One of the two quantized models. In a stream, it gets its own state back, so that drift shows.
struct Contender {
    const Session& session;
    std::vector<SnrMeter> meters;
    std::vector<Tensor> last{};

    void run(const SampleSet& samples, std::size_t index, const Sample& sample, const Progress& progress)
    {
        last = session.run(samples.continuesStream(index) ? samples.withCarriedState(sample, last) : sample, progress);
    }

    SnrMeter add(std::size_t output, const Tensor& expected, bool isReordered)
    {
        SnrMeter meter;
        meter.add(expected, last[output]);
        if (isReordered && meter.result().state == Snr::State::Measured)
            meter.refuse(Snr::State::OrderDiffers);
        meters[output].merge(meter);
        return meter;
    }
};

void keepIfAmongWorst(SampleFigures sample, const Tensor& expected, const Tensor& actual,
                      std::vector<SampleFigures>& worst)
{
    const auto rankOf = [](const SampleFigures& figures) { return figures.snr.rank(); };
    const auto place = std::ranges::upper_bound(worst, rankOf(sample), {}, rankOf);
    if (std::cmp_greater_equal(place - worst.begin(), worstSamplesKept) || sample.snr.noise() == 0)
        return;
    sample.pictures = comparePictures(expected, actual);
    worst.insert(place, std::move(sample));
    worst.resize(std::min(worst.size(), worstSamplesKept));
}

/// libonnx's converter has changed the meaning of operators before, and no mark could repair that.
void checkConversion(const Model& model, const Sample& sample, const std::vector<Tensor>& expected, Verdict& verdict)
{
    const Graph& tidied = model.tidied();
    if (tidied.opset() == model.source().opset() || computesInHalf(model.source()))
        return;
    const std::vector<Tensor> actual = Session(tidied, tidied.main().outputs, Optimization::None).run(sample);
    for (std::size_t output = 0; output < actual.size(); ++output) {
        SnrMeter meter;
        meter.add(expected[output], actual[output]);
        if (meter.result().rank() < negligibleErrorDb)
            verdict.findings.push_back(
                {"conversion_differs",
                 {},
                 phrase("Converting from opset {} alone changes the output '{}' ({}). Export the model with opset 13 "
                        "or later.",
                        model.source().opset(), tidied[tidied.main().outputs[output]].name, meter.result().text())});
    }
}

std::string causeOfGap(const Verdict& verdict)
{
    if (verdict.isPredicted)
        return phrase(" The file is for another target, and its weights can saturate on a CPU. Try it out with "
                      "optimizations off.");
    const bool roundsAsItRuns =
        verdict.kernels.operators.contains("MatMulNBits") || verdict.kernels.operators.contains("DynamicQuantizeLSTM");
    return roundsAsItRuns
               ? phrase(" MatMulNBits and the LSTM kernel also round their inputs to 8 bits, which is not simulated.")
               : "";
}

void addFindings(Verdict& verdict)
{
    std::vector<Finding>& findings = verdict.findings;
    std::vector<OutputFigures> differing = verdict.outputs;
    std::erase_if(differing, [](const OutputFigures& output) {
        return output.deployed.rank() >= std::min(output.simulated.rank() - toleratedGapDb, negligibleErrorDb);
    });
    if (!differing.empty()) {
        const OutputFigures output =
            std::ranges::min(differing, {}, [](const OutputFigures& figures) { return figures.deployed.rank(); });
        findings.push_back({"deployed_differs",
                            {},
                            phrase("The output '{}' is worse on ONNX Runtime's kernels ({}) than simulated ({}).{}",
                                   output.name, output.deployed.text(), output.simulated.text(), causeOfGap(verdict))});
    }
    const OutputFigures& worst = verdict.worstOutput();
    const Snr& snr = verdict.snrOf(worst);
    if (snr.state == Snr::State::ShapeDiffers)
        findings.push_back({"shape_differs",
                            {},
                            phrase("The shape of the output '{}' depends on the data and has changed, so there is no "
                                   "SNR for it. Judge this model by its task.",
                                   worst.name)});
    else if (snr.state == Snr::State::OrderDiffers)
        findings.push_back({"order_differs",
                            {},
                            phrase("The items in the output '{}' are picked by their values, and others were picked, "
                                   "so there is no SNR for it. Judge this model by its task.",
                                   worst.name)});
    else if (snr.rank() < poorDb)
        findings.push_back({"low_snr",
                            {},
                            phrase("The output '{}' is poor ({}). Tuning finds the nodes that need more bits.",
                                   worst.name, snr.text())});
    if (verdict.calibration.isRandom || verdict.evaluation.isRandom)
        findings.push_back(
            {"random_data", {}, phrase("These results come from RANDOM data. Use real samples before you ship.")});
}

/// Runs the three models on each sample. The reference and the simulation also tell what they picked.
class OutputMeter {
public:
    OutputMeter(const Model& model, const Graph& simulated, const Session& deployed, Verdict& verdict)
        : m_model(model), m_verdict(verdict), m_selections(model.source()),
          m_isTimed(model.source().constantBytes() <= largestTimedModel),
          m_reference(
              openReference(model, fetchedFrom(model.tidied()), m_isTimed ? Optimization::Full : Optimization::None)),
          m_unfused(simulated, valuesNamed(simulated, fetchedFrom(simulated)), Optimization::None),
          m_asWritten{m_unfused, std::vector<SnrMeter>(outputs().size())}, m_asDeployed{deployed, m_asWritten.meters},
          m_tasks(outputs().size())
    {
        for (const ValueId id : outputs())
            verdict.outputs.push_back({model.source()[id].name});
    }

    void add(SampleSet& samples, std::size_t index, const Progress& progress)
    {
        const Sample sample = samples.load(index);
        const std::vector<Tensor> expected = concerning(samples.nameOf(index), [&] {
            std::vector<Tensor> results = m_reference->run(sample, progress);
            m_asWritten.run(samples, index, sample, progress);
            m_asDeployed.run(samples, index, sample, progress);
            return results;
        });
        if (index == 0)
            checkConversion(m_model, sample, expected, m_verdict);
        if (index == 0 && m_isTimed && !m_verdict.isPredicted && m_model.missingOperators().empty())
            m_verdict.latency = timeInTurn(*m_reference, m_asDeployed.session, sample, progress);
        const Contender& counting = m_verdict.isPredicted ? m_asWritten : m_asDeployed;
        const std::size_t labelled = labelledOutput(std::span(expected).first(outputs().size()));
        if (labelled == outputs().size() && samples.hasLabelsFile())
            throw Error("The labels would have no effect, because no output of the model holds class scores");
        for (std::size_t output = 0; output < outputs().size(); ++output) {
            const bool reordered = isReordered(output, expected);
            const SnrMeter written = m_asWritten.add(output, expected[output], reordered);
            const SnrMeter deployed = m_asDeployed.add(output, expected[output], reordered);
            keepIfAmongWorst({samples.nameOf(index), (m_verdict.isPredicted ? written : deployed).result()},
                             expected[output], counting.last[output], m_verdict.outputs[output].worstSamples);
            const auto [rows, classes] = ClassLayout::of(expected[output]);
            m_tasks[output].add(expected[output], counting.last[output],
                                output == labelled ? samples.labelsOf(index, rows, classes)
                                                   : std::vector<std::int64_t>());
        }
    }

    void finish()
    {
        for (std::size_t output = 0; output < outputs().size(); ++output) {
            OutputFigures& figures = m_verdict.outputs[output];
            figures.simulated = m_asWritten.meters[output].result();
            figures.deployed = m_asDeployed.meters[output].result();
            const Snr::State state = m_verdict.snrOf(figures).state;
            if (state != Snr::State::ShapeDiffers && state != Snr::State::OrderDiffers)
                figures.task = m_tasks[output].figures();
        }
    }

private:
    const std::vector<ValueId>& outputs() const { return m_model.source().main().outputs; }

    /// The outputs, then the choices. Where a graph has lost the name of one, an output stands in its place.
    std::vector<std::string> fetchedFrom(const Graph& graph) const
    {
        std::vector<std::string> names = m_model.source().namesOf(outputs());
        for (const std::string& name : m_model.source().namesOf(m_selections.choices()))
            names.push_back(graph.findValue(name) ? name : names.front());
        return names;
    }

    bool isReordered(std::size_t output, const std::vector<Tensor>& expected) const
    {
        const std::size_t first = outputs().size();
        return std::ranges::any_of(
            m_selections.ordering(outputs()[output], expected[output], std::span(expected).subspan(first)),
            [&](std::size_t choice) {
                return expected[first + choice].bytes() != m_asWritten.last[first + choice].bytes();
            });
    }

    const Model& m_model;
    Verdict& m_verdict;
    Selections m_selections;
    bool m_isTimed;
    std::unique_ptr<Session> m_reference;
    Session m_unfused;
    Contender m_asWritten;
    Contender m_asDeployed;
    std::vector<TaskMeter> m_tasks;
};

} // namespace

void measureOutputs(const Model& model, const Graph& deployed, const Graph& simulated, const Path& file,
                    SampleSet* samples, Verdict& verdict, const Progress& progress)
{
    const std::vector<std::string> names = model.source().namesOf(model.source().main().outputs);
    const Session loaded = [&] {
        try {
            return file.empty() || !missingOperators(deployed).empty()
                       ? Session(deployed, valuesNamed(deployed, names), Optimization::Full)
                       : Session(file, names);
        } catch (const Error& error) {
            if (!verdict.isPredicted)
                throw;
            verdict.findings.push_back(
                {"other_target",
                 {},
                 phrase("The file is for another target, and loads here only with optimizations off. {}",
                        error.what())});
            return Session(deployed, valuesNamed(deployed, names), Optimization::None);
        }
    }();
    if (!samples)
        return;

    const std::string stage = phrase("Comparing outputs");
    progress.report(stage, 0, samples->size());
    OutputMeter meter(model, simulated, loaded, verdict);
    for (std::size_t index = 0; index < samples->size(); ++index) {
        meter.add(*samples, index, progress);
        progress.report(stage, index + 1, samples->size());
    }
    meter.finish();
    verdict.evaluation = samples->label();
    addFindings(verdict);
}

} // namespace quantscope
