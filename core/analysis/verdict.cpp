#include "core/analysis/verdict.h"

#include "core/base/text.h"
#include "core/onnx/onnx_file.h"

#include "core/analysis/outputs.h"
#include "core/plan/explain.h"
#include "core/runtime/providers.h"
#include <cmath>
#include <numeric>

namespace quantscope {

namespace {

Finding saturationFinding(const std::vector<Saturation>& layers)
{
    Finding finding{"saturation"};
    for (const Saturation& layer : layers)
        finding.nodes.push_back(layer.node);
    const Saturation worst =
        std::ranges::max(layers, {}, [](const Saturation& layer) { return layer.share.value_or(-1); });
    std::string onSamples = worst.share ? phrase(" None does on these samples.") : "";
    if (worst.share > 0)
        onSamples = phrase(" On these samples that happens in {}, worst {} with {:.3g}% of its results wrong.",
                           std::ranges::count_if(layers, [](const Saturation& layer) { return layer.share > 0; }),
                           worst.node, 100 * worst.share.value_or(0));
    finding.message = phrase(
        "{} can saturate on x86 CPUs without VNNI, such as AMD's before Zen 4.{} Default or uint8 weights cannot.",
        counted(layers.size(), "layer", "layers"), onSamples);
    finding.evidence = phrase("In {}, {} of {} pairs of neighbouring weights add up to more than 128.", worst.node,
                              worst.riskyPairs, worst.pairs);
    return finding;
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
        // These kernels take over the Add of a bias, and do it in float.
        if (!isInteger(planned.precision) && node.is("Add") && run.kernel.find("MatMul") != std::string::npos)
            run.isInteger = false;
        if (!run.isInteger && !run.kernel.empty() && planned.kernel.empty())
            run.why = explainPrecision(model, outcome.recipe, outcome.plan, run.node);
        // The runtime moves these across Q and DQ as it likes, which changes no value.
        if (run.kernel.empty() || behaviourOf(node) == Behaviour::Rearranging || behaviourOf(node) == Behaviour::Clamp)
            continue;
        if (run.isInteger ? !isInteger(planned.precision) && (hasWeights(node) || planned.reason == Reason::Marked)
                          : !planned.kernel.empty())
            surprises.push_back(node.name);
    }
    if (!surprises.empty())
        verdict.findings.push_back(
            {"fusion", surprises,
             phrase("{} does not run {} as planned.",
                    verdict.isPredicted ? outcome.plan.target.title : phrase("ONNX Runtime {}", runtimeVersion()),
                    abridged(surprises))});
}

/// The bytes of each different form in which the readers of some equal weights get them.
std::vector<std::uint64_t> storedForms(const Outcome& outcome, const std::vector<ValueId>& values)
{
    const Graph& graph = outcome.model.tidied();
    std::set<std::pair<ElementType, std::vector<float>>> forms;
    for (const ValueId id : values) {
        for (const Use& use : graph[id].uses) {
            const Feed& feed = outcome.plan.nodes[use.node].feeds[use.slot];
            if (!feed.quantizer) {
                forms.insert({feed.isHalf ? ElementType::Float16 : graph.constantOf(id)->stored().type(), {}});
                continue;
            }
            Encoding encoding = outcome.quantization.numbers.encodings[feed.quantizer];
            std::ranges::sort(encoding.scales);
            forms.insert({encoding.type, encoding.scales});
        }
    }
    std::vector<std::uint64_t> sizes;
    sizes.reserve(forms.size());
    for (const auto& [type, scales] : forms)
        sizes.push_back(graph.constantOf(values.front())->size() * bitsOf(type) / 8);
    return sizes;
}

void findDuplicates(const Outcome& outcome, Verdict& verdict)
{
    const Graph& graph = outcome.model.tidied();
    for (const std::vector<ValueId>& values : sharedWeights(graph, outcome.model.ties())) {
        const std::vector<std::uint64_t> sizes = storedForms(outcome, values);
        if (sizes.size() > 1)
            verdict.findings.push_back(
                {"duplicate_weight",
                 {},
                 phrase("'{}' is stored {} times, because its readers need different encodings. That costs {}.",
                        graph[values.front()].name, sizes.size(),
                        formatBytes(std::accumulate(sizes.begin(), sizes.end(), std::uint64_t{0}) -
                                    std::ranges::min(sizes)))});
    }
}

void findUncalibrated(const Outcome& outcome, Verdict& verdict)
{
    std::vector<std::string> names;
    PlanSummary summary = summarize(outcome.model, outcome.plan);
    for (const NodeId id : summary.leftFloat[Reason::NotCalibrated])
        names.push_back(outcome.model.source()[id].name);
    const std::string nodes = counted(names.size(), "node", "nodes");
    if (!names.empty())
        verdict.findings.push_back(
            {"not_calibrated", names,
             outcome.statistics.data.count > 0
                 ? phrase("No calibration sample reached {}. Left in float: {}.", nodes, abridged(names))
                 : phrase("Without samples there are no ranges for {}. Left in float: {}.", nodes, abridged(names))});
}

} // namespace

const OutputFigures& Verdict::worstOutput() const
{
    return *std::ranges::min_element(outputs, {}, [this](const OutputFigures& output) { return snrOf(output).rank(); });
}

Verdict audit(const Graph& source, const Graph& quantized, const Target& target, SampleSet* samples,
              const Progress& progress)
{
    progress.report(phrase("Tracing the kernels"));
    const Graph executed = executedGraph(quantized, target);
    Verdict verdict{.isPredicted = !target.runsHere,
                    .kernels = countKernels(executed),
                    .nodes = traceExecution(source, quantized, executed, target),
                    .saturation = predictSaturation(source, executed, samples, progress),
                    .violations = validate(quantized, target)};
    if (samples)
        verdict.evaluation = samples->label();
    if (!verdict.saturation.empty())
        verdict.findings.push_back(saturationFinding(verdict.saturation));
    return verdict;
}

Verdict judge(const Outcome& outcome, SampleSet* samples, const Path& file, const Progress& progress,
              LayerMeter* layers)
{
    const Quantization& quantization = outcome.quantization;
    const Target& target = outcome.plan.target;
    const Candidate candidate{quantization.graph, quantization.simulated(), file, !target.runsHere};
    Verdict verdict;
    const ReferenceSource reference = [&] {
        return outcome.reference ? outcome.reference() : std::make_shared<const Reference>(outcome.model);
    };
    std::unique_ptr<OutputMeter> meter;
    inParallel({[&] { verdict = audit(outcome.model.source(), quantization.graph, target, samples, progress); },
                [&] {
                    meter =
                        std::make_unique<OutputMeter>(outcome.model, candidate, samples ? reference : nullptr, layers);
                }});
    // The plan has warned of what concerns the whole model.
    std::erase_if(verdict.violations, [](const Violation& violation) { return violation.node.empty(); });
    verdict.calibration = quantization.numbers.calibration;
    if (file.empty())
        verdict.setBytes(quantization.graph, serializedSize(quantization.graph));
    compareWithPlan(outcome, verdict);
    meter->measure(samples, verdict, progress);
    findDuplicates(outcome, verdict);

    findUncalibrated(outcome, verdict);
    return verdict;
}

} // namespace quantscope
