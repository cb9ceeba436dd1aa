#include "core/runtime/session.h"

#include "core/base/contains.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/graph/constants.h"
#include "core/graph/graph_editor.h"
#include "core/graph/traversal.h"
#include "core/onnx/onnx_file.h"
#include "core/runtime/taps.h"

namespace quantscope {

namespace {

constexpr std::size_t smallestLentWeight = 1U << 16U;

bool isMissing(const Graph& graph, const Node& node)
{
    const bool isKnown = node.domain.empty() || node.domain.starts_with("ai.onnx.") ||
                         node.domain.starts_with("com.microsoft") || node.domain.starts_with("com.ms.");
    return !isKnown && !graph.header().functions.contains({node.domain, node.op});
}

/// Without custom operators and all that depends on them, and with whatever they read as further outputs.
Graph runnablePart(const Graph& graph)
{
    std::vector<NodeId> missing;
    for (const NodeId id : graph.order()) {
        if (isMissing(graph, graph[id]))
            missing.push_back(outermostNode(graph, id));
    }
    if (missing.empty())
        return graph;
    const IdVector<NodeId, bool> isBlocked = flagged(graph, nodesDownstream(graph, missing));
    const auto isLost = [&](ValueId id) { return graph[id].producer && isBlocked[graph[id].producer]; };
    GraphEditor editor(graph);
    std::vector<ValueId>& outputs = editor.main().outputs;
    std::erase_if(outputs, isLost);
    for (const NodeId id : graph.main().nodes) {
        for (const ValueId input : isBlocked[id] ? graph[id].dependencies() : std::vector<ValueId>()) {
            if (!isLost(input) && !graph.constantOf(input) && !contains(outputs, input))
                outputs.push_back(input);
        }
    }
    return std::move(editor).finish();
}

/// Turns large weights into inputs, and returns the values for those. The runtime then cannot repack them, which
/// costs some speed.
Sample lendWeights(const Graph& graph, GraphParts& parts)
{
    Sample lent;
    for (const ValueId id : graph.values().ids()) {
        const NodeId producer = graph[id].producer;
        const std::optional<Tensor> tensor =
            !producer || graph[producer].is("Constant") ? storedTensor(graph, id) : std::nullopt;
        if (!tensor || tensor->byteCount() < smallestLentWeight || !tensor->isNumeric() || graph[id].isOutput)
            continue;
        lent[graph[id].name] = *tensor;
        parts.values[id] = {graph[id].name, tensor->type(), shapeOf(tensor->dims())};
        if (!graph[id].isInput)
            parts.scopes[mainScope].inputs.push_back(id);
        if (producer) {
            parts.nodes[producer].attributes = {{"value", Tensor::fromFloats({}, {0})}};
            parts.nodes[producer].outputs = {
                parts.values.add({.name = "quantscope/lent/" + graph[id].name, .scope = graph[id].scope})};
        }
    }
    return lent;
}

/// The runtime runs the latest of a node's producers first. Left where they are, all weights would be dequantized
/// before the first layer runs.
void listWeightNodesFirst(GraphParts& parts)
{
    std::ranges::stable_partition(parts.nodes, [&](const Node& node) {
        return node.bodies().empty() &&
               std::ranges::none_of(node.dependencies(), [&](ValueId id) { return !!parts.values[id].producer; });
    });
}

Ort::Value borrow(const Tensor& tensor)
{
    static const auto memory = Ort::MemoryInfo::CreateCpu(OrtDeviceAllocator, OrtMemTypeDefault);
    // The runtime never writes to an input.
    return Ort::Value::CreateTensor(memory, const_cast<char*>(tensor.bytes().data()), tensor.bytes().size(),
                                    tensor.dims().data(), tensor.dims().size(),
                                    static_cast<ONNXTensorElementDataType>(tensor.type()));
}

} // namespace

struct Session::Loaded {
    std::vector<std::string> results{};
    /// Those of the results that are outputs, and those that are inside bodies.
    std::set<std::string> fetched{};
    std::set<std::string> tapped{};
    Sample lent{};
    Taps taps{};
    std::mutex tapping{};
    TemporaryFile scratch{};
    Ort::Session session{nullptr};
};

Session::Session(const Graph& graph, const std::vector<ValueId>& results, Optimization optimization,
                 Footprint footprint)
    : m_loaded(std::make_unique<Loaded>())
{
    Loaded& loaded = *m_loaded;
    loaded.results = graph.namesOf(results);
    const Graph runnable = runnablePart(graph);
    GraphParts parts = runnable.parts();
    for (const std::string& name : loaded.results) {
        const ValueId id = runnable.findValue(name);
        if (id && runnable[id].scope != mainScope) {
            loaded.tapped.insert(name);
            loaded.taps.attach(id, parts);
        } else if (id && loaded.fetched.insert(name).second && !runnable[id].isOutput) {
            parts.scopes[mainScope].outputs.push_back(id);
            // A file's annotation of its shape may be stale, and would now be binding.
            if (runnable[id].producer)
                parts.values[id] = {name};
        }
    }
    Ort::SessionOptions options = optionsFor(optimization == Optimization::Full ? ORT_ENABLE_ALL : ORT_DISABLE_ALL);
    if (footprint == Footprint::Small) {
        options.DisableCpuMemArena();
        options.DisableMemPattern();
    }
    if (optimization == Optimization::None &&
        (footprint == Footprint::Small || runnable.constantBytes() > largestCopiedModel)) {
        loaded.lent = lendWeights(runnable, parts);
        listWeightNodesFirst(parts);
    }
    addCurrentProvider(options);
    if (!loaded.tapped.empty())
        loaded.taps.registerWith(options);
    loaded.session = loadGraph(Graph(std::move(parts)), options, loaded.scratch);
}

Session::Session(const Path& file, std::vector<std::string> results) : m_loaded(std::make_unique<Loaded>())
{
    Ort::SessionOptions options = optionsFor(ORT_ENABLE_ALL);
    addCurrentProvider(options);
    m_loaded->session = loadFile(file, options);
    m_loaded->fetched = {results.begin(), results.end()};
    m_loaded->results = std::move(results);
}

Session::~Session() = default;

std::vector<Tensor> Session::run(const Sample& sample, const Progress& progress) const
{
    Loaded& loaded = *m_loaded;
    if (loaded.fetched.empty() && loaded.tapped.empty())
        return std::vector<Tensor>(loaded.results.size());
    // A run needs an output, even if only bodies are of interest.
    const std::vector<std::string> fetched = loaded.fetched.empty()
                                                 ? loaded.session.GetOutputNames()
                                                 : std::vector(loaded.fetched.begin(), loaded.fetched.end());
    std::vector<const char*> resultNames(fetched.size());
    std::ranges::transform(fetched, resultNames.begin(), [](const std::string& name) { return name.c_str(); });

    const auto lock = loaded.tapped.empty() ? std::unique_lock<std::mutex>() : std::unique_lock(loaded.tapping);
    for (const std::string& name : loaded.tapped)
        loaded.taps.take(name);
    Ort::RunOptions options;
    const std::stop_callback interrupt(progress.stop, [&] { options.SetTerminate(); });
    // An input that is also a result would point into memory that only the sample keeps alive.
    Sample known = sample;
    known.insert(loaded.lent.begin(), loaded.lent.end());
    try {
        std::vector<const char*> inputNames;
        std::vector<Ort::Value> inputs;
        for (const auto& [name, tensor] : known) {
            inputNames.push_back(name.c_str());
            inputs.push_back(borrow(tensor));
        }
        auto results = loaded.session.Run(options, inputNames.data(), inputs.data(), inputs.size(), resultNames.data(),
                                          resultNames.size());
        for (std::size_t index = 0; index < results.size(); ++index) {
            const auto owner = std::make_shared<const Ort::Value>(std::move(results[index]));
            known.emplace(fetched[index], viewOf(owner->GetConst(), owner));
        }
    } catch (const Ort::Exception& error) {
        progress.throwIfCancelled();
        throw Error("ONNX Runtime cannot run the model: {}", trimmed(error.what()));
    }
    for (const std::string& name : loaded.tapped)
        known[name] = loaded.taps.take(name);
    std::vector<Tensor> tensors(loaded.results.size());
    std::ranges::transform(loaded.results, tensors.begin(), [&](const std::string& name) { return known[name]; });
    return tensors;
}

Graph optimizedByRuntime(const Graph& graph)
{
    const TemporaryFile scratch;
    const Path optimized = scratch.path() / "optimized.onnx";
    create_directories(scratch.path());
    Ort::SessionOptions options = optionsFor(ORT_ENABLE_EXTENDED);
    options.SetOptimizedModelFilePath(optimized.c_str());
    options.AddConfigEntry("session.disable_prepacking", "1");
    if (graph.constantBytes() > largestCopiedModel)
        options.AddConfigEntry("session.optimized_model_external_initializers_file_name", "optimized.data");
    loadGraph(runnablePart(graph), options, scratch);
    return readOnnxFile(optimized).graph;
}

std::vector<std::string> missingOperators(const Graph& graph)
{
    std::set<std::string> names;
    for (const Node& node : graph.nodes()) {
        if (isMissing(graph, node))
            names.insert(node.domain + "::" + node.op);
    }
    return {names.begin(), names.end()};
}

} // namespace quantscope
