#include "core/analysis/verdict.h"

#include "core/base/text.h"
#include "core/onnx/onnx_file.h"

#include "core/analysis/backend_run.h"
#include "core/analysis/output_evaluation.h"
#include "core/analysis/plan_costs.h"
#include "core/plan/explain.h"
#include "core/runtime/providers.h"
#include <cmath>
#include <numeric>

namespace quantscope {

namespace {

/// Safe weights can be chosen only where they are stored.
Finding saturationFinding(const std::vector<Saturation>& layers, bool hasStoredWeights = true)
{
    std::vector<std::string> nodes(layers.size());
    std::ranges::transform(layers, nodes.begin(), &Saturation::node);
    const Saturation worst =
        std::ranges::max(layers, {}, [](const Saturation& layer) { return layer.share.value_or(-1); });
    const Message cpus("x86 CPUs without VNNI, such as AMD's before Zen 4");
    const auto overflowing = static_cast<std::size_t>(
        std::ranges::count_if(layers, [](const Saturation& layer) { return layer.share > 0; }));
    std::vector<Message> sentences;
    if (overflowing > 0) {
        sentences = {
            Message("Sums overflow in {} on {}.", countOf(overflowing, "layer", "layers"), cpus),
            Message("The node '{}' is worst, with {:.3g}% wrong results.", worst.node, 100 * worst.share.value_or(0))};
    } else {
        sentences = {Message("Sums can overflow in {} on {}.", countOf(layers.size(), "layer", "layers"), cpus)};
        if (worst.share)
            sentences.push_back(Message("That does not happen on these samples."));
    }
    sentences.push_back(
        hasStoredWeights
            ? Message("The default weights and uint8 weights never overflow.")
            : Message("Their weights are computed as the model runs, and are safe only with uint8 activations."));
    const Message message = Message::list(std::move(sentences), " ");
    return Finding::of(codes::saturation, message, std::move(nodes))
        .because(Message("In '{}', {} of {} pairs of neighbouring weights add up to more than 128.", worst.node,
                         worst.riskyPairs, worst.pairs));
}

/// The kernel of a matrix product takes over the Add of a bias, and does it in float.
bool isBiasOfMatrixKernel(const Node& node, const NodeRun& run)
{
    return infoOf(node).algebra == Algebra::Sum && run.kernel.find("MatMul") != std::string::npos;
}

bool departsFromPlan(const Node& node, const NodePlan& planned, const NodeRun& run)
{
    // The runtime moves these across Q and DQ as it likes, which changes no value.
    if (run.kernel.empty() || behaviourOf(node) == Behaviour::Rearranging || behaviourOf(node) == Behaviour::Clamp)
        return false;
    if (!run.isInteger)
        return !planned.kernel.empty();
    return !planned.isQuantized() && (hasWeights(node) || planned.reason == Reason::Marked);
}

/// Puts the plan's reasons in place of the general ones, and reports where the runtime departs from the plan.
void compareWithPlan(const Outcome& outcome, Verdict& verdict)
{
    const Model& model = outcome.model;
    std::erase_if(verdict.nodes, [&](const NodeRun& run) {
        return hasNothingToQuantize(outcomeOf(model, outcome.plan, run.node).reason);
    });
    std::vector<std::string> surprises;
    for (NodeRun& run : verdict.nodes) {
        const NodePlan& planned = outcomeOf(model, outcome.plan, run.node);
        const Node& node = model.source()[run.node];
        if (!planned.isQuantized() && isBiasOfMatrixKernel(node, run))
            run.isInteger = false;
        // Such a node has a finding of its own.
        if (std::ranges::count(verdict.fallbacks, run.node, &Fallback::node) > 0)
            continue;
        if (!run.isInteger && !run.kernel.empty() && planned.kernel.empty())
            run.setReason(precisionExplanationOf(model, outcome.recipe, outcome.plan, run.node));
        if (run.isInteger && !planned.isQuantized() && behaviourOf(node) == Behaviour::Rearranging)
            run.setReason(Message("The plan has it in float. It only moves values, so the runtime rounds them before "
                                  "it and not behind it, with the same result."));
        if (departsFromPlan(node, planned, run))
            surprises.push_back(node.name);
    }
    if (surprises.empty())
        return;
    const Message runtime =
        outcome.plan.target.runsHere
            ? Message("ONNX Runtime {}", verdict.runtime ? verdict.runtime->version : runtimeVersion())
            : Message::verbatim(outcome.plan.target.title);
    verdict.findings.push_back(
        Finding::of(codes::fusion, Message("{} does not run {} as planned.", runtime, someOf(surprises)), surprises));
}

/// The bytes of each different form in which the readers of some equal weights get them.
std::vector<std::uint64_t> storedForms(const Outcome& outcome, const std::vector<ValueId>& values)
{
    const Graph& graph = outcome.model.tidied();
    // The type, the scales, and whether a kernel such as MatMulNBits has packed the integers in its own way.
    std::set<std::tuple<ElementType, std::vector<float>, bool>> forms;
    const auto onlyStores = [&](const Use& use) { return outcome.plan.nodes[use.node].storesWeightsOnly; };
    const bool hasStoringReader =
        std::ranges::any_of(values, [&](ValueId id) { return std::ranges::any_of(graph[id].uses, onlyStores); });
    for (const ValueId id : values) {
        for (const Use& use : graph[id].uses) {
            const InputEdge& edge = outcome.plan.nodes[use.node].feeds[use.slot];
            if (!edge.quantizer) {
                forms.insert({edge.isHalf ? ElementType::Float16 : graph.constantOf(id)->stored().type(), {}, false});
                continue;
            }
            Encoding encoding = outcome.quantization.numbers.encodings[edge.quantizer];
            std::ranges::sort(encoding.scales);
            const NodePlan& reader = outcome.plan.nodes[use.node];
            const bool isPacked =
                outcome.plan.form == Form::Operators && reader.mode == Mode::WeightOnly && !reader.kernel.empty();
            forms.insert({encoding.type, encoding.scales, isPacked && hasStoringReader});
        }
    }
    std::vector<std::uint64_t> sizes;
    sizes.reserve(forms.size());
    for (const auto& [type, scales, isPacked] : forms)
        sizes.push_back(graph.constantOf(values.front())->size() * bitsOf(type) / 8);
    return sizes;
}

void findDuplicates(const Outcome& outcome, Verdict& verdict)
{
    const Graph& graph = outcome.model.tidied();
    for (const std::vector<ValueId>& values : sharedWeights(graph, outcome.model.ties())) {
        const std::vector<std::uint64_t> sizes = storedForms(outcome, values);
        if (sizes.size() < 2)
            continue;
        const std::uint64_t wasted =
            std::accumulate(sizes.begin(), sizes.end(), std::uint64_t{0}) - std::ranges::min(sizes);
        verdict.findings.push_back(
            Finding::of(codes::duplicateWeight,
                        Message("'{}' is stored {} times, because its readers need different encodings. That costs {}.",
                                graph[values.front()].name, sizes.size(), byteSize(wasted))));
    }
}

void adviseOnComputedWeights(const Model& model, Verdict& verdict)
{
    const auto hasComputedWeight = [&](const Saturation& layer) {
        const NodeId source = model.source().findNode(layer.node);
        const NodeId id = source ? model.tidiedNode(source) : NodeId();
        return id && !model.tidied().constantOf(model.tidied()[id].input(weightSlot));
    };
    for (Finding& finding : verdict.findings) {
        if (finding.is(codes::saturation) && std::ranges::all_of(verdict.saturation, hasComputedWeight))
            finding = saturationFinding(verdict.saturation, false);
    }
}

/// The nodes outside bodies run on every sample, so there a tensor without a range is one without elements.
bool handlesOnlyEmptyTensors(const Outcome& outcome, NodeId sourceNode)
{
    const Model& model = outcome.model;
    return outcome.statistics.data.count > 0 && !outcome.statistics.nonFinite && model.missingOperators().empty() &&
           model.tidied()[model.tidiedNode(sourceNode)].scope == mainScope;
}

void findUncalibrated(const Outcome& outcome, Verdict& verdict)
{
    std::vector<std::string> names;
    std::vector<std::string> withEmptyTensors;
    PlanSummary summary = summarize(outcome.model, outcome.plan);
    for (const NodeId id : summary.leftFloat[Reason::NotCalibrated]) {
        const bool isHarmless = handlesOnlyEmptyTensors(outcome, id) && !hasWeights(outcome.model.source()[id]);
        (isHarmless ? withEmptyTensors : names).push_back(outcome.model.source()[id].name);
    }
    if (!withEmptyTensors.empty()) {
        const Message note(
            "A tensor at {} is empty in every sample, as a cache is on the first step. It has no range, so "
            "its nodes stay in float.",
            someOf(withEmptyTensors));
        verdict.findings.push_back(Finding::of(codes::notCalibrated, note, withEmptyTensors).handled());
    }
    if (names.empty())
        return;
    const Message nodes = countOf(names.size(), "node", "nodes");
    const Message message =
        outcome.statistics.data.count > 0
            ? Message("No calibration sample reached {}. Left in float: {}.", nodes, someOf(names))
            : Message("Without samples there are no ranges for {}. Left in float: {}.", nodes, someOf(names));
    verdict.findings.push_back(Finding::of(codes::notCalibrated, message, names));
}

} // namespace

const OutputFigures& Verdict::worstOutput() const
{
    return *std::ranges::min_element(outputs, {}, [this](const OutputFigures& output) {
        return std::pair(!isJudged(output.meaning.task.role), snrOf(output).rank());
    });
}

const OutputFigures& Verdict::headlineOutput() const
{
    const auto quoted = std::ranges::find(outputs, assessment.output, &OutputFigures::name);
    return quoted == outputs.end() ? worstOutput() : *quoted;
}

std::vector<JudgedOutput> Verdict::judgedOutputs() const
{
    std::vector<JudgedOutput> judged;
    judged.reserve(outputs.size());
    for (const OutputFigures& output : outputs)
        judged.push_back(
            {output.name, output.meaning.task.role, snrOf(output), output.task, !output.meaning.hasFigures});
    return judged;
}

OutputMeanings Verdict::meanings() const
{
    OutputMeanings all(outputs.size());
    std::ranges::transform(outputs, all.begin(), &OutputFigures::meaning);
    return all;
}

Verdict runStaticChecks(const Graph& source, const Graph& quantized, const Target& target, SampleSet* samples,
                        const Progress& progress, const BackendExecutor* backend)
{
    progress.report(phrase("Tracing the kernels"));
    const Graph executed = backend ? backend->executed(quantized, progress) : executedGraph(quantized, target);
    Verdict verdict{.isPredicted = !target.runsHere && !backend,
                    .kernels = countKernels(executed, quantized),
                    .nodes = traceExecution(source, quantized, executed, target),
                    .saturation = predictSaturation(source, executed, samples, progress),
                    .violations = validate(quantized, target)};
    if (samples)
        verdict.evaluation = samples->label();
    if (!verdict.saturation.empty())
        verdict.findings.push_back(saturationFinding(verdict.saturation));
    if (backend)
        verdict.runtime = runtimeUsedBy(*backend, target);
    findFallbacks(source, quantized, target, backend, verdict);
    return verdict;
}

Verdict evaluateQuantization(const Outcome& outcome, SampleSet* samples, const Path& file, const Progress& progress,
                             LayerMetric* layers)
{
    const Quantization& quantization = outcome.quantization;
    const Target& target = outcome.plan.target;
    const QuantizedForms forms{
        quantization.graph, quantization.measured(), file, !target.runsHere,
        loadOnBackend(outcome.runtime, target, outcome.model.source(), quantization.graph, progress)};
    Verdict verdict;
    const ReferenceSource reference = [&] {
        return outcome.reference ? outcome.reference() : std::make_shared<const Reference>(outcome.model);
    };
    std::unique_ptr<OutputEvaluation> evaluation;
    inParallel({[&] {
                    verdict = runStaticChecks(outcome.model.source(), quantization.graph, target, samples, progress,
                                              forms.backend.get());
                },
                [&] {
                    evaluation =
                        std::make_unique<OutputEvaluation>(outcome.model, forms, samples ? reference : nullptr, layers);
                }});
    // The plan has warned of what concerns the whole model.
    std::erase_if(verdict.violations, [](const Violation& violation) { return violation.node.empty(); });
    verdict.calibration = quantization.numbers.calibration;
    if (file.empty())
        verdict.setBytes(quantization.graph, serializedSize(quantization.graph));
    adviseOnComputedWeights(outcome.model, verdict);
    compareWithPlan(outcome, verdict);
    evaluation->measure(samples, verdict, progress, outcome.meanings, outcome.recipe.tasks);
    verdict.cost = costAsExecuted(outcome.model, outcome.plan, verdict.nodes, samples, progress);
    findDuplicates(outcome, verdict);
    findFigureBeyondPrediction(target, verdict);

    findUncalibrated(outcome, verdict);
    return verdict;
}

Verdict evaluateQuantization(const Outcome& outcome, SampleSet* samples, const Path& file, const Progress& progress)
{
    return evaluateQuantization(outcome, samples, file, progress, nullptr);
}

} // namespace quantscope
