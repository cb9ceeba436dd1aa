#include "core/analysis/verdict.h"
#include "core/base/error.h"
#include "core/runtime/session.h"
#include "core/tidy/passes.h"
#include <chrono>

namespace quantscope {

namespace {

/// Fused and simulated results differ at rounding ties. Beyond this, something else is at work.
constexpr double toleratedGapDb = 3;
constexpr double negligibleErrorDb = 60;
/// Below this, the error is more than a sixth of the signal.
constexpr double poorDb = 15;

/// Timing a larger float model would take a second copy of its weights, repacked by the runtime.
constexpr std::uint64_t largestTimedModel = 1U << 31U;

/// The user's own file, unless the runtime lacks kernels for its bfloat16.
std::unique_ptr<Session> openReference(const Model& model, Optimization optimization)
{
    try {
        return std::make_unique<Session>(model.source(), model.source().main().outputs, optimization);
    } catch (const Error&) {
        return std::make_unique<Session>(model.tidied(), model.tidied().main().outputs, optimization);
    }
}

/// One of the two quantized models. In a stream, it gets its own state back, so that drift shows.
struct Contender {
    const Session& session;
    std::vector<SnrMeter> meters;
    std::vector<Tensor> last{};

    void run(const SampleSet& samples, std::size_t index, const Sample& sample, const std::vector<Tensor>& expected,
             const Progress& progress)
    {
        last = session.run(samples.continuesStream(index) ? samples.withCarriedState(sample, last) : sample, progress);
        for (std::size_t output = 0; output < expected.size(); ++output)
            meters[output].add(expected[output], last[output]);
    }
};

Latency timeInTurn(const Session& reference, const Session& deployed, const Sample& sample, const Progress& progress)
{
    const auto milliseconds = [&](const Session& session) {
        const auto start = std::chrono::steady_clock::now();
        session.run(sample, progress);
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    };
    std::vector<double> floats;
    std::vector<double> integers;
    for (double spent = 0; floats.size() < 3 || (floats.size() < 15 && spent < 500);
         spent += floats.back() + integers.back()) {
        floats.push_back(milliseconds(reference));
        integers.push_back(milliseconds(deployed));
    }
    std::ranges::sort(floats);
    std::ranges::sort(integers);
    return {floats[floats.size() / 2], integers[integers.size() / 2]};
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
    const Snr& snr = verdict.isPredicted ? worst.simulated : worst.deployed;
    if (snr.state == Snr::State::ShapeDiffers)
        findings.push_back({"shape_differs",
                            {},
                            phrase("The shape of the output '{}' depends on the data and has changed, so there is no "
                                   "SNR for it. Judge this model by its task.",
                                   worst.name)});
    else if (snr.rank() < poorDb)
        findings.push_back(
            {"low_snr",
             {},
             phrase("The output '{}' is poor ({}). Sensitivity shows which nodes to mark int16 or float32.", worst.name,
                    snr.text())});
    if (verdict.calibration.isRandom || verdict.evaluation.isRandom)
        findings.push_back(
            {"random_data", {}, phrase("These results come from RANDOM data. Use real samples before you ship.")});
}

} // namespace

void measureOutputs(const Model& model, const Graph& deployed, const Graph& simulated, const Path& file,
                    SampleSet* samples, Verdict& verdict, const Progress& progress)
{
    const std::vector<std::string> names = model.source().namesOf(model.source().main().outputs);
    const auto open = [&](const Graph& graph, Optimization optimization) {
        std::vector<ValueId> outputs(names.size());
        std::ranges::transform(names, outputs.begin(), [&](const std::string& name) { return graph.findValue(name); });
        return Session(graph, outputs, optimization);
    };
    const Session loaded = [&] {
        try {
            return file.empty() || !missingOperators(deployed).empty() ? open(deployed, Optimization::Full)
                                                                       : Session(file, names);
        } catch (const Error& error) {
            if (!verdict.isPredicted)
                throw;
            verdict.findings.push_back(
                {"other_target",
                 {},
                 phrase("The file is for another target, and loads here only with optimizations off. {}",
                        error.what())});
            return open(deployed, Optimization::None);
        }
    }();
    if (!samples)
        return;

    const std::string stage = phrase("Comparing outputs");
    progress.report(stage, 0, samples->size());
    const bool isTimed = model.source().constantBytes() <= largestTimedModel;
    const std::unique_ptr<Session> reference = openReference(model, isTimed ? Optimization::Full : Optimization::None);
    const Session unfused = open(simulated, Optimization::None);
    Contender asWritten{unfused, std::vector<SnrMeter>(names.size())};
    Contender asDeployed{loaded, asWritten.meters};
    for (std::size_t index = 0; index < samples->size(); ++index) {
        const Sample sample = samples->load(index);
        concerning(samples->nameOf(index), [&] {
            const std::vector<Tensor> expected = reference->run(sample, progress);
            if (index == 0)
                checkConversion(model, sample, expected, verdict);
            asWritten.run(*samples, index, sample, expected, progress);
            asDeployed.run(*samples, index, sample, expected, progress);
        });
        if (index == 0 && isTimed && !verdict.isPredicted && model.missingOperators().empty())
            verdict.latency = timeInTurn(*reference, loaded, sample, progress);
        progress.report(stage, index + 1, samples->size());
    }
    for (std::size_t output = 0; output < names.size(); ++output)
        verdict.outputs.push_back(
            {names[output], asWritten.meters[output].result(), asDeployed.meters[output].result()});
    verdict.evaluation = samples->label();
    addFindings(verdict);
}

} // namespace quantscope
