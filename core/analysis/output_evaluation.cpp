#include "core/analysis/output_evaluation.h"

#include "core/analysis/objective.h"
#include "core/analysis/output_findings.h"
#include "core/analysis/output_metric.h"
#include "core/backend/backend_executor.h"
#include "core/base/error.h"
#include "core/base/platform.h"
#include "core/evaluate/evaluator.h"
#include "core/graph/graph_editor.h"
#include "core/samples/decoder_steps.h"
#include "core/validation/stored_encodings.h"

namespace quantscope {
namespace {

void addFindings(const std::vector<Finding>& findings, Verdict& verdict)
{
    verdict.findings.insert(verdict.findings.end(), findings.begin(), findings.end());
}

/// On short texts, dequantizing the weights anew would take longer than the rest of each run.
Graph withWeightsDequantized(const Graph& graph)
{
    GraphEditor editor(graph);
    for (const Node& node : graph.nodes()) {
        const Tensor* integers = isDequantize(node) ? graph.constantOf(node.input(0)) : nullptr;
        if (!integers || integers->dims().size() != 2 || !isInteger(integers->type()) ||
            graph[node.output()].type != ElementType::Float32 || graph[node.output()].isOutput)
            continue;
        if (const std::optional<Encoding> encoding = encodingOf(graph, node))
            editor.makeConstant(node.output(), dequantized(*integers, *encoding));
    }
    return std::move(editor).finish();
}

/// Runs a decoder on a prompt, and then on single tokens with its own cache.
class SteppingExecutor : public Executor {
public:
    SteppingExecutor(DecoderSteps decoder, const Executor& model) : m_decoder(std::move(decoder)), m_model(model) {}

    std::vector<Tensor> run(const Sample& sample, const Progress& progress, const TensorObserver&) const override
    {
        // So many show whether the cache works. Each further one would read all weights for a single token.
        constexpr std::int64_t steps = 4;
        return m_decoder.run(sample, steps, [&](const Sample& inputs) { return m_model.run(inputs, progress, {}); });
    }

private:
    DecoderSteps m_decoder;
    const Executor& m_model;
};

/// Null unless the model is a decoder that can take these samples in steps. One that fails in steps gets a finding.
std::unique_ptr<Executor> inSteps(const Graph& source, const Executor& floatModel, const Executor& deployed,
                                  SampleSet& samples, Verdict& verdict, const Progress& progress)
{
    const DecoderSteps decoder(source);
    if (!decoder.hasCache())
        return nullptr;
    const Sample first = samples.load(0);
    if (!decoder.suits(first))
        return nullptr;
    if (decoder.worksWith(first, [&](const Sample& inputs) { return floatModel.run(inputs, progress, {}); }))
        return std::make_unique<SteppingExecutor>(decoder, deployed);
    verdict.findings.push_back(Finding::of(
        codes::decoderSteps,
        Message("The model has a cache, but fed with its own it does not give what it gives in one pass. So "
                "it was calibrated and measured on whole texts only, and never token by token.")));
    return nullptr;
}

} // namespace

OutputEvaluation::OutputEvaluation(const Model& model, const QuantizedForms& forms, const ReferenceSource& reference,
                                   LayerMetric* layers)
    : m_model(model), m_layers(layers), m_deployedOpset(forms.deployed.opset()), m_deployed(forms.backend),
      m_backend(forms.backend)
{
    const auto loadOthers = [&] {
        if (!reference)
            return;
        m_reference = reference();
        loadSimulated(forms.simulated);
    };
    inParallel({[&] { loadDeployed(forms); }, loadOthers});
}

void OutputEvaluation::loadSimulated(const Graph& simulated)
{
    if (m_layers) {
        m_simulated = m_layers->simulation(simulated, simulated.findValues(m_reference->fetchedFrom(simulated)));
        return;
    }
    const Footprint footprint = footprintOfSimulation(m_model);
    const Graph graph = footprint == Footprint::Small ? simulated : withWeightsDequantized(simulated);
    m_simulated = std::make_unique<RuntimeExecutor>(std::make_shared<Session>(
        graph, graph.findValues(m_reference->fetchedFrom(graph)), Optimization::None, footprint));
}

void OutputEvaluation::loadDeployed(const QuantizedForms& forms)
{
    if (m_backend)
        return;
    if (isNewerThanRuntime(forms.deployed))
        m_loadingFindings.push_back(
            Finding::of(codes::newerOpset,
                        Message("The model has opset {}, and Quantscope's ONNX Runtime {} knows only up to {}, so it "
                                "has run the model as that. {}",
                                forms.deployed.opset(), runtimeVersion(), newestRunnableOpset(),
                                Message::byAudience(Message("--runtime measures it on a newer one."),
                                                    Message("Analysis > Runtime measures it on a newer one.")))));
    const std::vector<std::string> names = m_model.source().namesOf(m_model.source().main().outputs);
    const std::vector<ValueId> outputs = forms.deployed.findValues(names);
    // The CPU's optimizer takes FP8 for an integer type, and makes kernels that do not exist.
    const auto isFloat8 = [](const Value& value) { return value.type == ElementType::Float8E4M3FN; };
    if (forms.isPredicted && std::ranges::any_of(forms.deployed.values(), isFloat8)) {
        m_deployed =
            std::make_unique<RuntimeExecutor>(forms.simulated, forms.simulated.findValues(names), Execution::Simulated);
        return;
    }
    try {
        const bool loadsFile =
            !forms.file.empty() && missingOperators(forms.deployed).empty() && !isNewerThanRuntime(forms.deployed);
        if (loadsFile)
            m_deployed = std::make_unique<RuntimeExecutor>(forms.file, names);
        // The file itself would draw other noise than the float model.
        if (!loadsFile || !randomNodesOf(forms.deployed).empty())
            m_deployed = std::make_unique<RuntimeExecutor>(forms.deployed, outputs, Execution::CpuKernels);
    } catch (const Error& error) {
        if (!forms.isPredicted)
            throw;
        m_loadingFindings.push_back(
            Finding::of(codes::otherTarget,
                        Message("The file is for another target, and loads here only with optimizations off. {}",
                                error.message())));
        m_deployed = std::make_unique<RuntimeExecutor>(forms.deployed, outputs, Execution::Simulated);
    }
}

void OutputEvaluation::measure(SampleSet* samples, Verdict& verdict, const Progress& progress,
                               const MeaningSource& meanings, const OutputTasks& tasks) const
{
    addFindings(m_loadingFindings, verdict);
    if (!samples)
        return;
    // The runs come on top of what loading left behind.
    platform::releaseFreedMemory();

    OutputMetric outputs(m_model,
                         meanings ? meanings()
                                  : findMeanings(m_model.tidied(), *m_reference->executor(), *samples, tasks,
                                                 hintsOf(*samples), progress),
                         m_reference->selections(), *samples, verdict.isPredicted);
    Baseline baseline{.outputs = m_reference->executor()};
    std::vector<Metric*> metrics{&outputs};
    if (m_layers) {
        baseline.layers = m_layers->baseline();
        metrics.push_back(m_layers);
    }
    std::string activity = baseline.layers ? phrase("Comparing layers") : phrase("Comparing outputs");
    if (verdict.runtime)
        activity = phrase("Running on {}", verdict.runtime->shortMessage());
    const Evaluator evaluator(baseline, *samples, activity);
    const std::unique_ptr<Executor> stepping =
        inSteps(m_model.source(), *m_reference->executor(), *m_deployed, *samples, verdict, progress);
    evaluator.evaluate({m_simulated.get(), stepping ? stepping.get() : m_deployed.get()}, metrics, progress);

    verdict.outputs = outputs.figures();
    verdict.evaluation = samples->label();
    verdict.assessment = assess(verdict.judgedOutputs());
    const SampleResults& first = outputs.first();
    addFindings(outputs.findings(), verdict);
    addFindings(findConversionChanges(m_model, m_deployedOpset, first.inputs, first.expected), verdict);
    addFindings(findRandomOperators(m_model), verdict);
    addFindings(findOutputProblems(verdict), verdict);

    if (!verdict.isPredicted && !verdict.ranOnBackend() && m_model.missingOperators().empty())
        measureSpeed(first.inputs, stepping ? std::vector<Latency>() : outputs.times(), verdict, progress);
}

void OutputEvaluation::measureSpeed(const Sample& sample, const std::vector<Latency>& times, Verdict& verdict,
                                    const Progress& progress) const
{
    const Graph& source = m_model.source();
    if (!m_reference->isTimed()) {
        const Message message("The latency was not measured, because that would take a second copy of the float "
                              "model's weights ({}).",
                              byteSize(source.constantBytes()));
        verdict.findings.push_back(Finding::of(codes::budget, message).handled());
    } else if (m_backend) {
        const BackendExecutor floatModel(m_backend->installation().path, m_backend->target(), source,
                                         source.namesOf(source.main().outputs), progress);
        verdict.latency = measureLatency(floatModel, *m_backend, sample, progress);
    } else {
        verdict.latency = measureLatency(*m_reference->executor(), *m_deployed, sample, progress, times);
    }
}

} // namespace quantscope
