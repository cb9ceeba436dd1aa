#include "core/analysis/output_findings.h"

#include "core/onnx/onnx_tools.h"
#include "core/ops/op_info.h"
#include "core/plan/explain.h"
#include "core/tidy/passes.h"

namespace quantscope {
namespace {

/// Fused and simulated results differ at rounding ties. Beyond this, something else is at work.
constexpr double toleratedGapDb = 3;
constexpr double negligibleErrorDb = 60;
/// Below this, the error is more than a sixth of the signal.
constexpr double poorDb = 15;

Message causeOfGap(const Verdict& verdict)
{
    if (verdict.isPredicted)
        return Message(" That says nothing about the target. The file is not meant for a CPU, where its weights can "
                       "saturate. To try it on one, switch the optimizations off.");
    if (verdict.ranOnBackend())
        return Message(" The backend's figure is the one to trust.");
    for (const auto& [kernel, count] : verdict.kernels.operators) {
        if (infoOfType(kernel).has(Trait::RoundsInside))
            return Message(" {} also rounds its input to 8 bits, which is not simulated.", kernel);
    }
    return {};
}

std::optional<Finding> findGapToSimulation(const Verdict& verdict)
{
    const OutputFigures* worst = nullptr;
    for (const OutputFigures& output : verdict.outputs) {
        const double tolerated = std::min(output.simulated.rank() - toleratedGapDb, negligibleErrorDb);
        if (output.deployed.rank() >= tolerated || !isJudged(output.meaning.task.role) ||
            output.meaning.detector.isAfterNms)
            continue;
        if (!worst || output.deployed.rank() < worst->deployed.rank())
            worst = &output;
    }
    if (!worst)
        return std::nullopt;
    return Finding::of(codes::deployedDiffers,
                       Message("The output '{}' is worse on {} ({}) than simulated ({}).{}", worst->name,
                               verdict.runtime ? verdict.runtime->shortMessage() : Message("ONNX Runtime's kernels"),
                               worst->deployed.message(), worst->simulated.message(), causeOfGap(verdict)));
}

std::optional<Finding> findPoorOutput(const Verdict& verdict)
{
    // Where a task's own figure says that all is well, or where it stands in for the SNR, the SNR is no warning.
    std::vector<const OutputFigures*> suspects;
    for (const OutputFigures& output : verdict.outputs) {
        const OutputRole role = output.meaning.task.role;
        const bool hasTaskFigure =
            role != OutputRole::Values && (!output.task.all.empty() || !output.meaning.hasFigures);
        const bool isFine = hasTaskFigure && verdict.assessment.grade == Grade::Good;
        const bool isOfIdleDetector = verdict.assessment.lacksObjects && role == OutputRole::Detections;
        if (isJudged(role) && !output.meaning.detector.isAfterNms && !isOfIdleDetector && !isFine)
            suspects.push_back(&output);
    }
    if (suspects.empty())
        return std::nullopt;
    const OutputFigures& worst =
        *std::ranges::min(suspects, {}, [&](const OutputFigures* output) { return verdict.snrOf(*output).rank(); });
    const Snr& snr = verdict.snrOf(worst);
    if (snr.state == Snr::State::ShapeDiffers)
        return Finding::of(codes::shapeDiffers,
                           Message("The shape of the output '{}' depends on the data and has changed, so there is no "
                                   "SNR for it. Judge this model by its task.",
                                   worst.name));
    if (snr.state == Snr::State::OrderDiffers)
        return Finding::of(codes::orderDiffers,
                           Message("The items in the output '{}' are picked by their values, and others were picked, "
                                   "so there is no SNR for it. Judge this model by its task.",
                                   worst.name));
    const Assessment& assessment = verdict.assessment;
    const bool hasTaskFigure = assessment.output == worst.name && assessment.headline && !worst.task.all.empty();
    if (snr.rank() < poorDb || (hasTaskFigure && assessment.grade == Grade::Broken))
        return Finding::of(codes::lowSnr,
                           Message("The output '{}' is poor ({}). Tuning finds the nodes that need more bits.",
                                   worst.name, hasTaskFigure ? assessment.headline->message() : snr.message()));
    return std::nullopt;
}

std::optional<Finding> findUnusedBoxLabels(const Verdict& verdict)
{
    const auto lacksMap = [](const OutputFigures& output) {
        return output.task.find(Figure::BoxF1) && !output.task.find(Figure::Map);
    };
    if (!verdict.evaluation.skippedFiles.contains(".json") || std::ranges::none_of(verdict.outputs, lacksMap))
        return std::nullopt;
    const Message offer(
        "A JSON file lies among the images. If it holds their true boxes in COCO's format, {} to get the mAP.",
        Message::byAudience(Message("give it with --labels"), Message("choose it as the labels")));
    return Finding::of(codes::labels, offer).handled();
}

Snr agreementOf(const Tensor& expected, const Tensor& actual)
{
    SnrMeter meter;
    meter.add(expected, actual);
    return meter.result();
}

/// The first node of the user's file whose result the conversion changes.
std::vector<std::string> firstChangedNode(const Graph& source, const Graph& converted, const Sample& sample)
{
    std::vector<std::string> names = source.namesOf(activationsOf(source));
    std::erase_if(names, [&](const std::string& name) {
        return !converted.findValue(name) || !source[source.findValue(name)].producer;
    });
    const auto tensorsOf = [&](const Graph& graph) {
        return Session(graph, graph.findValues(names), Optimization::None, Footprint::Small).run(sample);
    };
    const std::vector<Tensor> before = tensorsOf(source);
    const std::vector<Tensor> after = tensorsOf(converted);
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (agreementOf(before[index], after[index]).rank() < negligibleErrorDb)
            return {source[source[source.findValue(names[index])].producer].name};
    }
    return {};
}

std::vector<Finding> findChangedOutputs(const Model& model, const Graph& converted, const Sample& sample,
                                        const std::vector<Tensor>& expected)
{
    const std::vector<ValueId>& outputs = converted.main().outputs;
    const std::vector<Tensor> actual = Session(converted, outputs, Optimization::None).run(sample);
    const bool isByTidying = converted.opset() == model.tidied().opset();
    std::vector<Finding> findings;
    for (std::size_t output = 0; output < actual.size(); ++output) {
        const Snr agreement = agreementOf(expected[output], actual[output]);
        if (agreement.rank() >= negligibleErrorDb)
            continue;
        const std::string& name = converted[outputs[output]].name;
        const Message message =
            isByTidying
                ? Message("Converting from opset {} alone changes the output '{}' ({}). Export the model with opset 13 "
                          "or later.",
                          model.source().opset(), name, agreement.message())
                : Message("Raising the opset from {} to {} alone changes the output '{}' ({}). 16-bit and 4-bit "
                          "integers and blocks need that opset, so keep to 8 bits, or export the model with it.",
                          model.source().opset(), converted.opset(), name, agreement.message());
        const std::vector<std::string> nodes =
            findings.empty() ? firstChangedNode(model.source(), converted, sample) : findings[0].nodes;
        // Without such a node, the outputs differ only by how the runtime optimizes the user's file.
        if (nodes.empty() && !isByTidying)
            return {};
        findings.push_back(Finding::of(codes::conversionDiffers, message, nodes));
        if (!nodes.empty())
            findings.back().because(Message("The first node whose result changes is {}.", nodes.front()));
    }
    return findings;
}

} // namespace

// libonnx's converter has changed the meaning of operators before, and the runtime's kernels differ between opsets. No
// mark could repair either.
std::vector<Finding> findConversionChanges(const Model& model, std::int64_t finalOpset, const Sample& sample,
                                           const std::vector<Tensor>& expected)
{
    const Graph& tidied = model.tidied();
    if (computesInHalf(model.source()))
        return {};
    std::vector<Finding> findings;
    if (tidied.opset() != model.source().opset())
        findings = findChangedOutputs(model, tidied, sample, expected);
    if (!findings.empty() || finalOpset <= tidied.opset())
        return findings;
    try {
        return findChangedOutputs(model, convertOpset(inferShapes(tidied), finalOpset), sample, expected);
    } catch (const Error&) {
        // Another tool's file got to its opset in some other way, which cannot be checked by itself.
        return {};
    }
}

std::vector<Finding> findRandomOperators(const Model& model)
{
    const std::vector<std::string> names = sourceNamesOf(model, randomNodesOf(model.tidied()));
    if (names.empty())
        return {};
    const Message message(
        "The model draws random numbers in {}. Both models got the same ones here, so the figures show "
        "only what quantization changes. The file draws its own.",
        someOf(names));
    return {Finding::of(codes::randomOperators, message, names).handled()};
}

std::vector<Finding> findOutputProblems(const Verdict& verdict)
{
    std::vector<Finding> findings;
    if (std::optional<Finding> gap = findGapToSimulation(verdict))
        findings.push_back(std::move(*gap));
    if (std::optional<Finding> poor = findPoorOutput(verdict))
        findings.push_back(std::move(*poor));
    for (const OutputFigures& output : verdict.outputs) {
        if (output.task.find(Figure::BoxesKept) && !output.task.find(Figure::BoxF1))
            findings.push_back(Finding::of(
                codes::noBoxes,
                Message("The float model finds no object with a score of {:g} or more in these samples, so there is no "
                        "box F1. Check the pre-processing, and use images that show its objects.",
                        leastDetectionScore)));
    }
    if (std::optional<Finding> unused = findUnusedBoxLabels(verdict))
        findings.push_back(std::move(*unused));
    if (verdict.calibration.isRandom || verdict.evaluation.isRandom)
        findings.push_back(Finding::of(
            codes::randomData, Message("These results come from RANDOM data. Use real samples before you ship.")));
    return findings;
}

} // namespace quantscope
