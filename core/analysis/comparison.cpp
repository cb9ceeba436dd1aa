#include "core/analysis/comparison.h"

#include "core/analysis/backend_run.h"
#include "core/analysis/matching.h"
#include "core/analysis/output_evaluation.h"
#include "core/analysis/plan_costs.h"
#include "core/analysis/rescaled_channels.h"
#include "core/base/text.h"
#include "core/export/target_arithmetic.h"
#include "core/onnx/onnx_file.h"
#include "core/onnx/onnx_tools.h"
#include "core/tidy/passes.h"

namespace quantscope {

namespace {

constexpr std::size_t samplesForScales = 8;

void requireSameInterface(const Graph& source, const Graph& quantized)
{
    const auto sorted = [](std::vector<std::string> names) {
        std::ranges::sort(names);
        return names;
    };
    const std::vector<std::string> inputs = sorted(source.namesOf(source.requiredInputs()));
    const std::vector<std::string> others = sorted(quantized.namesOf(quantized.requiredInputs()));
    if (inputs != others)
        throw Error("its inputs are {}, but the float model's are {}", someOf(others, 6), someOf(inputs, 6));
    for (const std::string& name : source.namesOf(source.main().outputs)) {
        if (!quantized.findValue(name))
            throw Error("it lacks the float model's output '{}'", name);
    }
}

void findCopies(const Graph& graph, Verdict& verdict)
{
    const IdVector<ValueId, Tie> ties = findTies(graph);
    std::vector<std::string> names;
    std::uint64_t bytes = 0;
    for (const ValueId id : ties.ids()) {
        if (ties[id].first && ties[id].first != id) {
            names.push_back(graph[id].name);
            bytes += graph.constantOf(id)->byteCount();
        }
    }
    if (!names.empty())
        verdict.findings.push_back(
            Finding::of(codes::duplicateWeight, Message("The file is {} larger than it needs to be, because it stores "
                                                        "some weights twice. The copies are named {}.",
                                                        byteSize(bytes), someOf(names))));
}

/// The SNR cannot tell this at 4 bits, where rounding alone leaves about 20 dB.
bool differsOnlyByRounding(const Tensor& weight, const Counterpart& counterpart)
{
    return counterpart.integers && !hasRescaledChannels(weight, counterpart.realValues(*counterpart.integers));
}

/// Other scales for a tensor's channels need other weights around it.
bool hasSameWeights(const Graph& graph, const std::vector<TensorReport>& constants, const Counterparts& counterparts)
{
    constexpr double leastMatchDb = 28;
    IdVector<ValueId, bool> isSame(graph.values().size(), false);
    for (const TensorReport& report : constants)
        isSame[report.value] = report.figures.cumulative.rank() >= leastMatchDb ||
                               differsOnlyByRounding(*graph.constantOf(report.value), counterparts[report.value]);
    return std::ranges::all_of(graph.nodes(), [&](const Node& node) {
        return !hasWeights(node) || !graph.constantOf(node.input(weightSlot)) || isSame[node.input(weightSlot)];
    });
}

/// A weight or a bias beside a rescaled tensor differs from the float model's on purpose, and not only by rounding.
void leaveOutRescaled(const Graph& graph, const Counterparts& counterparts, std::vector<TensorReport>& constants)
{
    const auto isRescaled = [&](ValueId id) { return id && counterparts[id].gains.has_value(); };
    const auto carriesScales = [&](const Use& use) {
        return isRescaled(graph[use.node].input(0)) != isRescaled(graph[use.node].output()) ||
               (hasWeights(graph[use.node]) && isRescaled(graph[use.node].output()));
    };
    std::erase_if(constants, [&](const TensorReport& report) {
        return std::ranges::any_of(graph[report.value].uses, carriesScales);
    });
}

/// `simulated` has the tensors of `graph` under their names.
Counterparts counterpartsIn(const Graph& simulated, const Graph& graph, Counterparts counterparts)
{
    for (Counterpart& counterpart : counterparts) {
        if (counterpart.value)
            counterpart.value = simulated.findValue(graph[counterpart.value].name);
    }
    return counterparts;
}

} // namespace

Analysis compare(const Model& model, const Path& quantized, const Target& target, SampleSet& samples,
                 const Progress& progress, const MeaningSource& meanings, const Path& runtime)
{
    if (model.isQuantized())
        throw Error("{} is quantized. The float model comes first", toUtf8(model.path()));
    progress.report(phrase("Reading the quantized model"));
    const OnnxFile file = readOnnxFile(quantized);
    const auto measure = [&] {
        requireSameInterface(model.source(), file.graph);
        const Graph typed = inferShapes(liftConstants(file.graph));
        Counterparts counterparts = matchTensors(model, typed, samples.load(0), progress);
        const Graph graph = withMatchedOrigins(model, typed, counterparts);

        Analysis analysis{.constants = measureConstants(model, counterparts)};
        std::vector<std::string> rescaled;
        if (!hasSameWeights(model.tidied(), analysis.constants, counterparts))
            rescaled = findRescaledChannels(model, graph, samples.loadSome(samplesForScales, progress), counterparts,
                                            progress);
        leaveOutRescaled(model.tidied(), counterparts, analysis.constants);
        const Graph simulated = withTargetArithmetic(graph, target).value_or(graph);
        const Counterparts inSimulation = counterpartsIn(simulated, graph, counterparts);
        LayerMetric layers(model, inSimulation);
        const QuantizedForms forms{
            graph, simulated, {}, !target.runsHere, loadOnBackend(runtime, target, model.source(), graph, progress)};
        std::unique_ptr<OutputEvaluation> evaluation;
        inParallel({[&] {
                        analysis.verdict =
                            runStaticChecks(model.source(), graph, target, &samples, progress, forms.backend.get());
                    },
                    [&] {
                        evaluation = std::make_unique<OutputEvaluation>(
                            model, forms, [&] { return std::make_shared<const Reference>(model); }, &layers);
                    }});
        std::uint64_t bytes = 0;
        for (const Path& part : file.files)
            bytes += fileSize(part);
        analysis.verdict.setBytes(graph, bytes);
        evaluation->measure(&samples, analysis.verdict, progress, meanings);
        analysis.verdict.cost = costAsExecuted(model, graph, counterparts, analysis.verdict.nodes, samples, progress);
        findCopies(graph, analysis.verdict);
        if (!rescaled.empty()) {
            const Message message("The channels of {} have other scales in this file, as after equalization. Their "
                                  "figures allow for that. The weights that hold these scales get no figures.",
                                  someOf(rescaled));
            analysis.verdict.findings.push_back(Finding::of(codes::rescaled, message).handled());
        }
        analysis.tensors = layers.reports();
        analysis.compared = std::make_shared<const Graph>(graph);
        analysis.counterparts = std::make_shared<const Counterparts>(counterparts);
        analysis.comparedFiles = file.watch;
        return analysis;
    };
    return file.watch.guard([&] { return concerning(toUtf8(quantized), measure); });
}

Verdict validateModel(const Model& quantized, const Target& target, SampleSet* samples, const Progress& progress,
                      const Path& runtime)
{
    return concerning(toUtf8(quantized.path()), [&] {
        if (!quantized.isQuantized())
            throw Error("it is not quantized, so there is nothing to check");
        const Graph graph = liftConstants(withOwnOrigins(quantized.source()));
        const auto backend = loadOnBackend(runtime, target, quantized.source(), graph, progress);
        Verdict verdict = runStaticChecks(quantized.source(), graph, target, samples, progress, backend.get());
        verdict.setBytes(graph, quantized.sizeOnDisk());
        findCopies(graph, verdict);
        return verdict;
    });
}

} // namespace quantscope
