#include "core/analysis/backend_run.h"

#include "core/onnx/onnx_tools.h"
#include "core/target/fallbacks.h"

namespace quantscope {
namespace {

/// Qualcomm's chips sit beside ARM cores, so on x86 its library can only simulate one.
#ifdef __x86_64__
constexpr bool simulatesChips = true;
#else
constexpr bool simulatesChips = false;
#endif

/// A Q, a DQ or a guard has the origins of the node that it serves, which may well run elsewhere.
bool onlyServes(const Node& node)
{
    const auto isFirstInput = [&](ValueId id) { return id == node.input(0); };
    const bool joinsOne = infoOf(node).movement == Movement::Join && node.inputs.size() == 1;
    return hasTrait(node, Trait::ConvertsWithScale) || joinsOne ||
           (hasTrait(node, Trait::CanGuard) && std::ranges::all_of(node.inputs, isFirstInput));
}

} // namespace

Message RuntimeUsed::shortMessage() const
{
    return provider.empty() ? Message("ONNX Runtime {}", version) : Message("the {} backend", targetTitle);
}

Message RuntimeUsed::message() const
{
    if (provider.empty())
        return Message("ONNX Runtime {} on the CPU, from {}.", version, toUtf8(path));
    const Message named("{} through {} in ONNX Runtime {}, from {}.", targetTitle, provider, version, toUtf8(path));
    return isSimulator ? Message("{} On x86 this backend is a simulator and no device, so it gives no latency.", named)
                       : named;
}

std::shared_ptr<const BackendExecutor> loadOnBackend(const Path& runtime, const Target& target, const Graph& source,
                                                     const Graph& quantized, const Progress& progress)
{
    if (runtime.empty())
        return nullptr;
    return std::make_shared<const BackendExecutor>(runtime, target, quantized, source.namesOf(source.main().outputs),
                                                   progress);
}

RuntimeUsed runtimeUsedBy(const BackendExecutor& backend, const Target& target)
{
    return {.path = backend.installation().path,
            .version = backend.version(),
            .provider = target.runsHere ? "" : target.provider,
            .targetTitle = target.fullTitle(),
            .isSimulator = simulatesChips && !target.chip.empty(),
            .partitions = backend.partitionCount()};
}

void findFallbacks(const Graph& source, const Graph& quantized, const Target& target, const BackendExecutor* backend,
                   Verdict& verdict)
{
    if (target.runsHere || (target.operators.empty() && !backend))
        return;
    const Graph typed = inferShapes(quantized);
    const IdVector<NodeId, std::optional<Message>> reasons =
        backend ? backend->placementIn(typed).fallbacks : predictFallbacks(typed, target);
    IdVector<NodeId, std::optional<Message>> bySource(source.nodes().size());
    for (const NodeId id : typed.order()) {
        for (const NodeId origin : typed[id].origins) {
            if (reasons[id] && !onlyServes(typed[id]))
                bySource[origin] = reasons[id];
        }
    }
    std::vector<std::string> names;
    for (const NodeId id : source.order()) {
        if (const std::optional<Message>& reason = bySource[id]) {
            verdict.fallbacks.push_back({id, *reason});
            names.push_back(source[id].name);
        }
    }
    for (NodeRun& run : verdict.nodes) {
        if (bySource[run.node] && !run.kernel.empty()) {
            run.isInteger = false;
            run.setReason(Message("It falls back to the CPU."));
        }
    }
    if (names.empty())
        return;
    const Message message = backend
                                ? Message("{} leaves {} to the CPU: {}. Each switch between the two costs time.",
                                          target.fullTitle(), countOf(names.size(), "node", "nodes"), someOf(names))
                                : Message("{} will leave {} to the CPU: {}. Each switch between the two costs time.",
                                          target.fullTitle(), countOf(names.size(), "node", "nodes"), someOf(names));
    verdict.findings.push_back(Finding::of(codes::fallback, message, names)
                                   .because(Message("{}: {}", names.front(), verdict.fallbacks.front().reason)));
}

void findFigureBeyondPrediction(const Target& target, Verdict& verdict)
{
    if (!verdict.isPredicted || !target.predictsUpToDb || verdict.outputs.empty())
        return;
    if (const Snr& snr = verdict.worstOutput().simulated; snr.value() > target.predictsUpToDb)
        verdict.findings.push_back(Finding::of(
            codes::beyondPrediction,
            Message("{} may not reach the predicted {}, because its own rounding is not simulated. That matters above "
                    "{:.0f} dB. Measure on the backend itself.",
                    target.title, snr.message(), *target.predictsUpToDb)));
}

} // namespace quantscope
