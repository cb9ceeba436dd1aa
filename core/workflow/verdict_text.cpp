#include "core/workflow/verdict_text.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/plan/explain.h"
#include "core/runtime/providers.h"
#include <cmath>

namespace quantscope {

namespace {

using NodesByCause = std::map<std::string, std::vector<NodeId>>;

/// The reason speaks of one node, so a group of several names one that it can refer to.
std::string describeGroup(const Graph& source, const std::vector<NodeId>& nodes, const std::string& why)
{
    std::map<std::string, std::size_t> counts;
    for (const NodeId id : nodes)
        ++counts[source[id].op];
    std::string operators = abridged(byCount(counts), 8);
    if (why.empty())
        return operators;
    return nodes.size() == 1 ? phrase("{}. {}", operators, why)
                             : phrase("{}, such as '{}'. {}", operators, source[nodes.front()].name, why);
}

/// A predicted kernel has no row in the table of operators, but then the MACs tell.
bool predictsWeightsOnly(const Verdict& verdict)
{
    return verdict.isPredicted && verdict.kernels.integerLayers > 0 && verdict.cost &&
           verdict.cost->macs.narrow + verdict.cost->macs.wide == 0;
}

/// The integer layers that read float activations, and whose MACs therefore count as float.
std::size_t weightOnlyLayersOf(const Verdict& verdict)
{
    if (predictsWeightsOnly(verdict))
        return verdict.kernels.integerLayers;
    std::size_t layers = 0;
    for (const auto& [op, count] : verdict.kernels.operators) {
        const IntegerSignature& kernel = infoOfType(op).integer;
        layers += kernel.isPacked && kernel.role == IntegerSignature::Role::Layer ? count : 0;
    }
    return layers;
}

std::string describeKernels(const Verdict& verdict)
{
    const KernelCounts& kernels = verdict.kernels;
    const std::size_t layers = kernels.integerLayers + kernels.floatLayers;
    const std::string basis =
        verdict.isPredicted || verdict.ranOnBackend()
            ? phrase("predicted from the target file")
            : phrase("as ONNX Runtime {} optimizes it", verdict.runtime ? verdict.runtime->version : runtimeVersion());
    const std::size_t weightOnly = weightOnlyLayersOf(verdict);
    if (weightOnly > 0 && weightOnly == kernels.integerLayers)
        return phrase("{} of {} convolutions and matrix products read quantized weights and float activations ({})",
                      weightOnly, layers, basis);
    const std::string text = phrase("{} of {} convolutions and matrix products run in {} ({})", kernels.integerLayers,
                                    layers, kernels.hasFloat8 ? phrase("8 bits") : phrase("integers"), basis);
    return weightOnly == 0 ? text : phrase("{}. In {} of them, only the weights are quantized", text, weightOnly);
}

void describeNodes(const Graph& source, const Verdict& verdict, std::vector<ReportLine>& lines)
{
    std::set<NodeId> onCpu;
    for (const Fallback& fallback : verdict.fallbacks)
        onCpu.insert(fallback.node);
    NodesByCause integers;
    NodesByCause weightsOnly;
    NodesByCause floats;
    for (const NodeRun& run : verdict.nodes) {
        const std::string why = run.reason.textOr(run.why);
        if (run.isInteger && (infoOfType(run.kernel).integer.isPacked || predictsWeightsOnly(verdict)))
            weightsOnly[why].push_back(run.node);
        else if (run.isInteger)
            integers[why].push_back(run.node);
        else if (!run.kernel.empty() && !onCpu.contains(run.node))
            floats[why].push_back(run.node);
    }
    const auto list = [&](const std::string& heading, const NodesByCause& groups) {
        for (const auto& [why, nodes] : groups)
            lines.push_back({heading, describeGroup(source, nodes, why)});
    };
    list(verdict.kernels.hasFloat8 ? phrase("In 8 bits") : phrase("In integers"), integers);
    list(phrase("Weight-only"), weightsOnly);
    list(phrase("In float"), floats);
}

/// To three digits, and never with an exponent.
std::string roundedTime(double milliseconds)
{
    const int decimals =
        milliseconds > 0 ? std::clamp(2 - static_cast<int>(std::floor(std::log10(milliseconds))), 0, 6) : 0;
    return fmt::format("{:.{}f}", milliseconds, decimals);
}

Message describeEvaluation(const DataLabel& samples)
{
    if (samples.count == 0)
        return Message::byAudience(Message("nothing, since there are no samples (--data gives them)"),
                                   Message("nothing, since there are no samples"));
    if (samples.kinship == DataLabel::Kinship::Same)
        return Message::byAudience(
            Message("on {} of the calibration samples (--eval gives unseen ones)", samples.count),
            Message("on {} of the calibration samples. Choose evaluation samples to measure on unseen ones",
                    samples.count));
    if (samples.kinship == DataLabel::Kinship::HeldBack)
        return Message("on {} that calibration did not see",
                       countOf(samples.count, "held-out sample", "held-out samples"));
    return Message("on {}", samples.message());
}

std::string describeLatency(const Latency& latency)
{
    const std::string spread = latency.spread.high > 0 ? phrase(" (single runs gave {:.2f}× to {:.2f}×)",
                                                                latency.spread.low, latency.spread.high)
                                                       : "";
    const std::string text =
        phrase("{} ms, {:.2f}× the float model's {} ms on one thread of this {}{}", roundedTime(latency.quantizedMs),
               latency.ratio(), roundedTime(latency.floatMs), currentProvider(), spread);
    constexpr double widestTrustedSpread = 1.5;
    return latency.spread.high > widestTrustedSpread * latency.spread.low
               ? phrase("{}. The runs disagree, so this machine may be too busy to time the model", text)
               : text;
}

void describeCost(const CostFigures& cost, std::vector<ReportLine>& lines)
{
    lines.push_back({phrase("MACs"), phrase("{} for one sample: {} in 8 bits, {} in 16-bit integers and {} in float",
                                            formatCount(cost.totalMacs), formatPercent(cost.macs.narrow),
                                            formatPercent(cost.macs.wide), formatPercent(cost.macs.floats))});
    lines.push_back(
        {phrase("Cost"), phrase("{:.2f}× the bit operations of a model that is all 8-bit, and {} between precisions",
                                cost.bitOperations, counted(cost.conversions, "conversion", "conversions"))});
}

/// Its role and its figures, and then its SNR.
void describeOutput(const Verdict& verdict, const OutputFigures& output, std::vector<ReportLine>& lines)
{
    const std::string figures = describe(output.task);
    lines.push_back({phrase("Task"), figures.empty()
                                         ? phrase("{}: {}", output.name, roleMessage(output.meaning))
                                         : phrase("{}: {}. {}", output.name, roleMessage(output.meaning), figures)});
    std::string snr =
        phrase("{}: {} deployed, {} simulated", output.name, output.deployed.text(), output.simulated.text());
    if (verdict.runtime)
        snr = phrase("{}: {} on {}, {} simulated", output.name, output.deployed.text(), verdict.runtime->shortMessage(),
                     output.simulated.text());
    else if (verdict.isPredicted)
        snr = phrase("{}: {} simulated, {} on ONNX Runtime's CPU kernels", output.name, output.simulated.text(),
                     output.deployed.text());
    lines.push_back({phrase("Output SNR"), snr});
}

void describeUnjudged(const Verdict& verdict, std::vector<ReportLine>& lines)
{
    std::vector<std::string> parts;
    for (const OutputRole role : {OutputRole::State, OutputRole::Ignore}) {
        std::vector<std::string> names;
        Snr lowest;
        for (const OutputFigures& output : verdict.outputs) {
            if (output.meaning.task.role != role)
                continue;
            names.push_back(output.name);
            lowest = std::ranges::min(lowest, verdict.snrOf(output), {}, &Snr::rank);
        }
        if (!names.empty())
            parts.push_back(role == OutputRole::State
                                ? phrase("{} as state (lowest SNR: {})", abridged(names), lowest.text())
                                : phrase("{} as ignored", abridged(names)));
    }
    if (!parts.empty())
        lines.push_back({phrase("Not judged"), joined(parts, "; ")});
}

void describeFallbacks(const Graph& source, const Verdict& verdict, std::vector<ReportLine>& lines)
{
    if (verdict.runtime && verdict.ranOnBackend())
        lines.push_back({phrase("Partitions"),
                         phrase("{} on {}, and {} on the CPU", verdict.runtime->partitions,
                                verdict.runtime->targetTitle, counted(verdict.fallbacks.size(), "node", "nodes"))});
    NodesByCause groups;
    for (const Fallback& fallback : verdict.fallbacks)
        groups[fallback.reason.text()].push_back(fallback.node);
    for (const auto& [cause, nodes] : groups)
        lines.push_back({phrase("On the CPU"), describeGroup(source, nodes, cause)});
}

} // namespace

Message verdictMessage(const Verdict& verdict, std::uint64_t floatBytes)
{
    std::vector<Message> sentences{verdict.assessment.message()};
    if (const std::optional<Latency> latency = verdict.latency; latency && latency->isSlower())
        sentences.push_back(Message("It is SLOWER than float here, and takes {:.2f}× the time.", latency->ratio()));
    if (floatBytes > 0 && verdict.bytes > floatBytes)
        sentences.push_back(Message("It is LARGER than float, at {:.2f}× the size.",
                                    static_cast<double>(verdict.bytes) / static_cast<double>(floatBytes)));
    if (verdict.evaluation.isRandom && !verdict.outputs.empty())
        sentences.push_back(Message("That was measured on RANDOM data."));
    return Message::list(std::move(sentences), " ");
}

std::vector<ReportLine> describeVerdict(const Verdict& verdict, std::uint64_t floatBytes, Audience audience)
{
    std::vector<ReportLine> lines{{phrase("Verdict"), verdictMessage(verdict, floatBytes).text(audience)}};
    if (!verdict.nextStep.advice.empty())
        lines.push_back({phrase("Next"), verdict.nextStep.advice.text(audience)});
    return lines;
}

Message roleMessage(const OutputMeaning& meaning)
{
    return meaning.isGuessed ? Message("{} (guessed)", meaning.task.text()) : Message::verbatim(meaning.task.text());
}

std::string describe(const SampleFigures& sample)
{
    const std::string name =
        sample.excerpt.empty() ? sample.shortName() : fmt::format("{} \"{}\"", sample.shortName(), sample.excerpt);
    return phrase("{} ({})", name, sample.remark.empty() ? sample.snr.text() : sample.remark.text());
}

std::vector<ReportLine> describeExecution(const Graph& source, const Verdict& verdict, std::uint64_t floatBytes)
{
    const KernelCounts& kernels = verdict.kernels;
    std::vector<ReportLine> lines;
    if (verdict.runtime)
        lines.push_back({phrase("Runtime"), verdict.runtime->message().text()});
    lines.push_back({phrase("Kernels"), describeKernels(verdict)});
    if (verdict.cost)
        describeCost(*verdict.cost, lines);
    describeNodes(source, verdict, lines);
    describeFallbacks(source, verdict, lines);
    const auto spansBatch = [](const auto& entry) { return infoOfType(entry.first).has(Trait::RangeSpansBatch); };
    if (std::ranges::any_of(kernels.operators, spansBatch))
        lines.push_back(
            {phrase("Note"),
             phrase("A dynamic range spans the whole batch, so a sample's result depends on the others in it.")});

    if (const std::optional<Latency> latency = verdict.latency)
        lines.push_back({phrase("Latency"), describeLatency(*latency)});
    lines.push_back({phrase("Size"),
                     floatBytes == 0 ? formatBytes(verdict.bytes)
                                     : phrase("{}, {:.2f}× the float model", formatBytes(verdict.bytes),
                                              static_cast<double>(verdict.bytes) / static_cast<double>(floatBytes))});
    std::vector<std::string> parts;
    parts.reserve(verdict.storage.size());
    for (const StoragePart& part : verdict.storage)
        parts.push_back(phrase("{} {}", formatBytes(part.bytes), part.label.textOr(part.what)));
    lines.push_back({phrase("Bytes"), joined(parts)});
    std::map<std::string, std::vector<std::string>> nodesByMessage;
    for (const Violation& violation : verdict.violations)
        nodesByMessage[violation.reason.textOr(violation.message)].push_back(violation.node);
    for (const auto& [message, nodes] : nodesByMessage)
        lines.push_back(
            {phrase("Violation"), nodes.front().empty() ? message : phrase("{}: {}", abridged(nodes), message)});
    return lines;
}

std::vector<ReportLine> describeQuality(const Recipe& recipe, const Verdict& verdict, Audience audience,
                                        bool withRejected)
{
    constexpr std::size_t worstSamplesNamed = 3;
    std::vector<ReportLine> lines;
    if (verdict.calibration.count > 0)
        lines.push_back({phrase("Calibrated"), phrase("by {} on {}", nameIn(calibrationMethodNames, recipe.calibration),
                                                      verdict.calibration.text())});
    for (const RepairStep& step : verdict.repairs) {
        if (!step.isKept && !withRejected && step.kind != "skipped")
            continue;
        std::string text = describe(step);
        // This is what --method and --no-method take.
        if (audience == Audience::CommandLine && !step.method.empty())
            text += fmt::format(" [{}]", step.method);
        lines.push_back({step.isKept ? phrase("Repaired") : phrase("Not kept"), text});
    }
    lines.push_back({phrase("Measured"), describeEvaluation(verdict.evaluation).text(audience)});
    for (const OutputFigures& output : verdict.outputs) {
        if (isJudged(output.meaning.task.role))
            describeOutput(verdict, output, lines);
    }
    describeUnjudged(verdict, lines);
    if (verdict.evaluation.count < 2 || verdict.outputs.empty())
        return lines;
    std::vector<std::string> worst;
    for (const SampleFigures& sample : verdict.headlineOutput().worstSamples)
        worst.push_back(describe(sample));
    worst.resize(std::min(worst.size(), worstSamplesNamed));
    if (!worst.empty())
        lines.push_back({phrase("Worst"), joined(worst)});
    return lines;
}

std::string describe(const RepairStep& step)
{
    std::string what = step.description.textOr(step.what);
    if (step.kind == "skipped")
        return what;
    if (!step.isMeasured)
        return phrase("{}: as asked for", what);
    std::string remark;
    if (step.isAskedFor)
        remark = phrase(", as asked for");
    else if (!step.isKept && step.gainDb >= 0.05)
        remark = phrase(", too little for this repair");
    // Adding zero turns -0 into 0.
    return phrase("{}: {:+.1f} dB on calibration samples{}", what, std::round(10 * step.gainDb) / 10 + 0.0, remark);
}

std::string describe(const TaskFigures& task)
{
    std::vector<std::string> parts;
    for (const TaskFigure& figure : task.all) {
        // The two accuracies, and the counts of boxes, say these already.
        if (figure.figure != Figure::Top1Drop && figure.figure != Figure::BoxRecall)
            parts.push_back(figure.message().text());
    }
    return joined(parts);
}

std::string describe(const Model& model, const AutomaticRule& rule)
{
    const std::string nodes = counted(originsOf(model, rule.nodes).size(), "node", "nodes");
    return rule.isEnabled ? phrase("{}: {} in {}", titleOf(rule.kind), nodes, nameOf(rule.precision))
                          : phrase("{}: {}, switched off", titleOf(rule.kind), nodes);
}

Message integerLayersMessage(const Verdict& verdict)
{
    const KernelCounts& kernels = verdict.kernels;
    const std::size_t layers = kernels.integerLayers + kernels.floatLayers;
    if (kernels.integerLayers > 0 && weightOnlyLayersOf(verdict) == kernels.integerLayers)
        return Message("{} of {} layers on integer weights", kernels.integerLayers, layers);
    return Message("{} of {} layers in integers", kernels.integerLayers, layers);
}

std::string describe(const Saturation& layer)
{
    return phrase("{} of {} pairs of weights can saturate{}", layer.riskyPairs, layer.pairs,
                  layer.share ? phrase("; {:.3g}% of its results are wrong", 100 * *layer.share) : "");
}

} // namespace quantscope
