#include "core/analysis/analysis.h"
#include "core/onnx/onnx_file.h"
#include "core/plan/explain.h"
#include "core/runtime/session.h"

#include <algorithm>

namespace quantscope {
namespace {

/// Fused and simulated results differ at rounding ties. Beyond this, something else is at work.
constexpr double toleratedGapDb = 3;
constexpr double negligibleErrorDb = 60;
/// Below this, the error is more than a sixth of the signal.
constexpr double poorDb = 15;

std::vector<OutputFigures> compareOutputs(const Graph& source, const Graph& quantized, const Session& deployed,
                                          SampleSet& samples, const Progress& progress)
{
    const std::string stage = phrase("Comparing outputs");
    progress.report(stage, 0, samples.size());
    const Session reference(source, source.main().outputs, Optimization::Full);
    const Session simulated(quantized, quantized.main().outputs, Optimization::None);
    std::vector<SnrMeter> simulatedMeters(source.main().outputs.size());
    std::vector<SnrMeter> deployedMeters = simulatedMeters;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const Sample sample = samples.load(index);
        concerning(samples.nameOf(index), [&] {
            const std::vector<Tensor> expected = reference.run(sample, progress);
            for (const auto& [session, meters] :
                 {std::pair(&simulated, &simulatedMeters), std::pair(&deployed, &deployedMeters)}) {
                const std::vector<Tensor> actual = session->run(sample, progress);
                for (std::size_t output = 0; output < expected.size(); ++output)
                    (*meters)[output].add(expected[output], actual[output]);
            }
        });
        progress.report(stage, index + 1, samples.size());
    }
    std::vector<OutputFigures> outputs;
    for (const std::string& name : source.namesOf(source.main().outputs))
        outputs.push_back({name, simulatedMeters[outputs.size()].result(), deployedMeters[outputs.size()].result()});
    return outputs;
}

std::vector<Finding> findSurprises(const Verdict& verdict, const PlanSummary& planned)
{
    std::vector<Finding> findings;
    // The runtime merges layers that are alike, so only a surplus on either side is a surprise.
    if (verdict.kernels.integerLayers > planned.integerLayers ||
        (verdict.kernels.integerLayers < planned.integerLayers &&
         verdict.kernels.floatLayers > planned.layers - planned.integerLayers))
        findings.push_back({"fusion",
                            {},
                            phrase("The plan has {} with integer kernels, but ONNX Runtime {} runs {}.",
                                   counted(planned.integerLayers, "layer", "layers"), runtimeVersion(),
                                   verdict.kernels.integerLayers)});
    for (const OutputFigures& output : verdict.outputs) {
        if (output.deployed.rank() < std::min(output.simulated.rank() - toleratedGapDb, negligibleErrorDb))
            findings.push_back({"deployed_differs",
                                {},
                                phrase("The output '{}' is worse deployed ({}) than simulated ({}).", output.name,
                                       output.deployed.text(), output.simulated.text())});
    }
    const OutputFigures& worst = verdict.worstOutput();
    if (worst.deployed.state == Snr::State::ShapeDiffers)
        findings.push_back({"shape_differs",
                            {},
                            phrase("The shape of the output '{}' depends on the data and has changed, so there is no "
                                   "SNR for it. Judge this model by its task.",
                                   worst.name)});
    else if (worst.deployed.rank() < poorDb)
        findings.push_back(
            {"low_snr",
             {},
             phrase("The output '{}' is poor ({}). Sensitivity shows which nodes to mark int16 or float32.", worst.name,
                    worst.deployed.text())});
    if (verdict.calibration.isRandom || verdict.evaluation.isRandom)
        findings.push_back(
            {"random_data", {}, phrase("These results come from RANDOM data. Use real samples before you ship.")});
    return findings;
}

} // namespace

const OutputFigures& Verdict::worstOutput() const
{
    return *std::ranges::min_element(outputs, {}, [](const OutputFigures& output) { return output.deployed.rank(); });
}

Verdict judge(const Model& model, const Plan& plan, const Quantization& quantization, const Session& deployed,
              SampleSet& samples, const Progress& progress)
{
    Verdict verdict{compareOutputs(model.source(), quantization.graph, deployed, samples, progress),
                    countKernels(quantization.graph), serializeOnnx(quantization.graph).size(),
                    quantization.calibration, samples.label()};
    verdict.findings = findSurprises(verdict, summarize(model, plan));
    return verdict;
}

} // namespace quantscope
