#include "core/workflow/verdict_text.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/runtime/providers.h"

namespace quantscope {

namespace {

void describeNodes(const Graph& source, const Verdict& verdict, std::vector<ReportLine>& lines)
{
    std::map<std::string, std::size_t> integers;
    std::map<std::string, std::map<std::string, std::size_t>> floatsByCause;
    for (const NodeRun& run : verdict.nodes) {
        if (run.isInteger)
            ++integers[source[run.node].op];
        else if (!run.kernel.empty())
            ++floatsByCause[run.why][source[run.node].op];
    }
    if (!integers.empty())
        lines.push_back({phrase("In integers"), abridged(byCount(integers), 8)});
    for (const auto& [why, operators] : floatsByCause)
        lines.push_back({phrase("In float"), phrase("{}. {}", abridged(byCount(operators), 6), why)});
}

} // namespace

std::vector<ReportLine> describeExecution(const Graph& source, const Verdict& verdict, std::uint64_t floatBytes)
{
    const KernelCounts& kernels = verdict.kernels;
    std::vector<ReportLine> lines{
        {phrase("Kernels"), phrase("{} of {} convolutions and matrix products run in integers ({})",
                                   kernels.integerLayers, kernels.integerLayers + kernels.floatLayers,
                                   verdict.isPredicted ? phrase("predicted from the target file")
                                                       : phrase("as ONNX Runtime {} optimizes it", runtimeVersion()))}};
    describeNodes(source, verdict, lines);
    if (kernels.operators.contains("DynamicQuantizeLinear") || kernels.operators.contains("DynamicQuantizeMatMul"))
        lines.push_back(
            {phrase("Note"),
             phrase("A dynamic range spans the whole batch, so a sample's result depends on the others in it.")});
    if (const std::optional<Latency> latency = verdict.latency)
        lines.push_back(
            {phrase("Latency"), phrase("{:.3g} ms, {:.2f}× the float model's {:.3g} ms on this {}{}",
                                       latency->quantizedMs, latency->ratio(), latency->floatMs, currentProvider(),
                                       latency->ratio() > 1.1 ? phrase(": SLOWER than float") : "")});
    lines.push_back({phrase("Size"),
                     floatBytes == 0 ? formatBytes(verdict.bytes)
                                     : phrase("{}, {:.2f}× the float model", formatBytes(verdict.bytes),
                                              static_cast<double>(verdict.bytes) / static_cast<double>(floatBytes))});
    std::vector<std::string> parts;
    parts.reserve(verdict.storage.size());
    for (const StoragePart& part : verdict.storage)
        parts.push_back(phrase("{} {}", formatBytes(part.bytes), part.what));
    lines.push_back({phrase("Bytes"), joined(parts)});
    std::map<std::string, std::vector<std::string>> nodesByMessage;
    for (const Violation& violation : verdict.violations)
        nodesByMessage[violation.message].push_back(violation.node);
    for (const auto& [message, nodes] : nodesByMessage)
        lines.push_back(
            {phrase("Violation"), nodes.front().empty() ? message : phrase("{}: {}", abridged(nodes), message)});
    return lines;
}

std::string describe(const Saturation& layer)
{
    return phrase("{} of {} pairs of weights can saturate{}", layer.riskyPairs, layer.pairs,
                  layer.share ? phrase("; {:.2g}% of its results are wrong", 100 * *layer.share) : "");
}

} // namespace quantscope
