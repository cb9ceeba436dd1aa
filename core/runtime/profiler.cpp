#include "core/runtime/profiler.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/runtime/loading.h"

#include <nlohmann/json.hpp>

#include <chrono>

namespace quantscope {
namespace {

constexpr std::size_t fewestProfiledRuns = 2;
constexpr std::size_t mostProfiledRuns = 8;
constexpr std::chrono::milliseconds enoughProfiling{300};

/// Where the runtime changes a node's layout, it names the new node after the old one or after its result.
NodeId nodeOfKernel(const Graph& graph, std::string name)
{
    if (const NodeId id = graph.findNode(name))
        return id;
    name = name.substr(0, name.rfind("_token_"));
    if (!name.ends_with("_nchwc"))
        return graph.findNode(name);
    const ValueId result = graph.findValue(name.substr(0, name.rfind("_nchwc")));
    return result ? graph[result].producer : NodeId();
}

/// Adds up the runtime's events run by run, and keeps the lowest sum of each node.
IdVector<NodeId, double> fastestTimesIn(const Json& events, const Graph& graph)
{
    constexpr std::string_view kernelSuffix = "_kernel_time";
    IdVector<NodeId, double> fastest(graph.nodes().size());
    std::map<NodeId, double> ofThisRun;
    bool isFirstRun = true;
    for (const Json& event : events) {
        const std::string name = event.value("name", "");
        if (name == "model_run") {
            for (const auto& [id, seconds] : std::exchange(ofThisRun, {}))
                fastest[id] = isFirstRun ? seconds : std::min(fastest[id], seconds);
            isFirstRun = false;
        } else if (name.ends_with(kernelSuffix)) {
            const NodeId id = nodeOfKernel(graph, name.substr(0, name.size() - kernelSuffix.size()));
            // The time of an If or a Loop is that of the nodes inside it.
            if (id && graph[id].bodies().empty())
                ofThisRun[id] += 1e-6 * event.value("dur", 0.0);
        }
    }
    return fastest;
}

void runRepeatedly(Ort::Session& session, const Sample& sample, const Progress& progress)
{
    std::vector<const char*> inputNames;
    std::vector<Ort::Value> inputs;
    for (const auto& [name, tensor] : sample) {
        inputNames.push_back(name.c_str());
        inputs.push_back(borrow(tensor));
    }
    const std::vector<std::string> outputs = session.GetOutputNames();
    std::vector<const char*> outputNames(outputs.size());
    std::ranges::transform(outputs, outputNames.begin(), [](const std::string& name) { return name.c_str(); });

    Ort::RunOptions options;
    const std::stop_callback interrupt(progress.stop, [&] { options.SetTerminate(); });
    const auto end = std::chrono::steady_clock::now() + enoughProfiling;
    for (std::size_t run = 0; run < mostProfiledRuns; ++run) {
        if (run >= fewestProfiledRuns && std::chrono::steady_clock::now() > end)
            break;
        session.Run(options, inputNames.data(), inputs.data(), inputs.size(), outputNames.data(), outputNames.size());
    }
}

} // namespace

IdVector<NodeId, double> profileNodes(const Graph& executed, const Sample& sample, const Progress& progress)
{
    // The events name nodes, and the runtime adds suffixes to the names that it finds.
    GraphParts parts = executed.parts();
    for (const NodeId id : parts.nodes.ids())
        parts.nodes[id].name = fmt::format("node{}", id.index());
    const Graph named(std::move(parts));

    std::optional<TemporaryFile> scratch;
    Ort::SessionOptions options = optionsFor(ORT_ENABLE_ALL);
    options.EnableProfiling((scratchFolder(scratch) / "profile").c_str());
    Ort::Session session = loadGraph(named, options, scratch);
    try {
        runRepeatedly(session, sample, progress);
        const Ort::AllocatorWithDefaultOptions allocator;
        const Path file = pathFromUtf8(session.EndProfilingAllocated(allocator).get());
        const Json events = Json::parse(readFile(file), nullptr, false);
        if (!events.is_array())
            throw Error("ONNX Runtime wrote a profile that cannot be read");
        return fastestTimesIn(events, named);
    } catch (const Ort::Exception& error) {
        progress.throwIfCancelled();
        throw Error("ONNX Runtime cannot run the model: {}", causeOf(error));
    }
}

} // namespace quantscope
