#include "core/runtime/session.h"

#include "core/base/budget.h"
#include "core/base/contains.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/platform.h"
#include "core/base/text.h"
#include "core/graph/constants.h"
#include "core/graph/graph_editor.h"
#include "core/graph/traversal.h"
#include "core/onnx/onnx_file.h"
#include "core/ops/operators.h"
#include "core/runtime/fixed_noise.h"
#include "core/runtime/observers.h"

namespace quantscope {

namespace {

constexpr std::size_t smallestLentWeight = 1U << 16U;
/// The runtime copies weights several times as it optimizes. From this size on, those copies decide our peak.
constexpr std::uint64_t smallestBulkyModel = 50'000'000;
/// Each of the optimizer's hundred passes sorts the nodes, in a time that is quadratic in those that end the graph.
constexpr std::size_t mostEndsWorthOptimizing = 1500;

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
        if (!isBlocked[id])
            continue;
        for (const ValueId input : graph[id].dependencies()) {
            if (!isLost(input) && !graph.constantOf(input) && !contains(outputs, input))
                outputs.push_back(input);
        }
    }
    return std::move(editor).finish();
}

/// Turns large weights into inputs, and returns the values for those. So all sessions share one copy. The runtime then
/// cannot repack them, which costs matrix products some speed, so theirs are lent only with `isAll`.
Sample lendWeights(const Graph& graph, bool isAll, GraphParts& parts)
{
    const auto repacks = [&](const Use& use) { return hasWeights(graph[use.node]) && !isConvolution(graph[use.node]); };
    Sample lent;
    for (const ValueId id : graph.values().ids()) {
        const NodeId producer = graph[id].producer;
        const std::optional<Tensor> tensor = directlyStoredTensor(graph, id);
        if (!tensor || tensor->byteCount() < smallestLentWeight || !tensor->isNumeric() || graph[id].isOutput ||
            (!isAll && std::ranges::any_of(graph[id].uses, repacks)))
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
        return node.bodies().empty() && !ObserverOp::isObserver(node) &&
               std::ranges::none_of(node.dependencies(), [&](ValueId id) { return !!parts.values[id].producer; });
    });
}

} // namespace

struct Session::Loaded {
    std::vector<std::string> results{};
    /// Those of the results that are outputs.
    std::set<std::string> fetched{};
    /// Observers are numbered: first the caller's, then one for each of these results, which are inside bodies.
    std::size_t observedCount = 0;
    std::vector<std::string> observedResults{};
    bool isBulky = false;
    Sample lent{};
    std::optional<TemporaryFile> scratch{};
    Ort::Session session{nullptr};
};

Session::Session(const Graph& graph, const std::vector<ValueId>& results, Optimization optimization,
                 Footprint footprint, const std::vector<ValueId>& observed)
    : m_loaded(std::make_unique<Loaded>())
{
    Loaded& loaded = *m_loaded;
    loaded.results = graph.namesOf(results);
    loaded.observedCount = observed.size();
    const Graph runnable = withFixedNoise(runnablePart(graph));
    GraphParts parts = runnable.parts();
    // The runtime crashes on a CastLike of a float16 constant.
    for (Node& node : parts.nodes)
        spellOutCast(runnable, node);
    for (const std::string& name : loaded.results) {
        const ValueId id = runnable.findValue(name);
        if (id && runnable[id].scope != mainScope) {
            ObserverOp::attach(id, observed.size() + loaded.observedResults.size(), parts);
            loaded.observedResults.push_back(name);
        } else if (id && loaded.fetched.insert(name).second && !runnable[id].isOutput) {
            parts.scopes[mainScope].outputs.push_back(id);
            // A file's annotation of its shape may be stale, and would now be binding.
            if (runnable[id].producer)
                parts.values[id] = {name};
        }
    }
    for (std::size_t index = observed.size(); index-- > 0;) {
        if (const ValueId id = runnable.findValue(graph[observed[index]].name))
            ObserverOp::attach(id, index, parts);
    }

    Ort::SessionOptions options = optionsFor(optimization == Optimization::Full ? ORT_ENABLE_ALL : ORT_DISABLE_ALL);
    if (footprint == Footprint::Small)
        options.DisableCpuMemArena();
    // Planning the memory takes quadratic time, and the plan comes on top of what the first run took.
    if (footprint == Footprint::Small || optimization == Optimization::None)
        options.DisableMemPattern();
    if (optimization == Optimization::None) {
        loaded.lent = lendWeights(
            runnable, footprint == Footprint::Small || runnable.constantBytes() > Budget::weightsCopiedToRuntime,
            parts);
        listWeightNodesFirst(parts);
    }
    // The arena would round their memory up, and keep that of the weights which optimization replaces.
    options.AddConfigEntry("session.use_device_allocator_for_initializers", "1");
    addCurrentProvider(options);
    if (!loaded.observedResults.empty() || !observed.empty())
        ObserverOp::registerWith(options);
    if (runnable.header().opsets.contains(NoiseOp::domainName))
        NoiseOp::registerWith(options);
    loaded.session = loadGraph(Graph(std::move(parts)), options, loaded.scratch);
    loaded.isBulky = optimization == Optimization::Full && runnable.constantBytes() >= smallestBulkyModel;
    if (loaded.isBulky)
        platform::releaseFreedMemory();
}

Session::Session(const Path& file, std::vector<std::string> results) : m_loaded(std::make_unique<Loaded>())
{
    Ort::SessionOptions options = optionsFor(ORT_ENABLE_ALL);
    addCurrentProvider(options);
    m_loaded->session = loadFile(file, options);
    m_loaded->fetched = {results.begin(), results.end()};
    m_loaded->results = std::move(results);
}

Session::~Session()
{
    const bool wasBulky = m_loaded->isBulky;
    m_loaded.reset();
    if (wasBulky)
        platform::releaseFreedMemory();
}

std::vector<Tensor> Session::run(const Sample& sample, const Progress& progress, const TensorObserver& observer) const
{
    Loaded& loaded = *m_loaded;
    const std::size_t observerCount = loaded.observedCount + loaded.observedResults.size();
    if (loaded.fetched.empty() && observerCount == 0)
        return std::vector<Tensor>(loaded.results.size());
    // A run needs an output, even if only the observed tensors are of interest.
    const std::vector<std::string> fetched = loaded.fetched.empty()
                                                 ? loaded.session.GetOutputNames()
                                                 : std::vector(loaded.fetched.begin(), loaded.fetched.end());
    std::vector<const char*> resultNames(fetched.size());
    std::ranges::transform(fetched, resultNames.begin(), [](const std::string& name) { return name.c_str(); });

    Ort::RunOptions options;
    const std::stop_callback interrupt(progress.stop, [&] { options.SetTerminate(); });
    // An input that is also a result would point into memory that only the sample keeps alive.
    Sample known = sample;
    known.insert(loaded.lent.begin(), loaded.lent.end());
    Sample inBodies;
    const TensorObserver distribute = [&](std::size_t index, const Tensor& tensor) {
        if (index >= loaded.observedCount)
            inBodies[loaded.observedResults[index - loaded.observedCount]] = tensor;
        else if (observer)
            observer(index, tensor);
    };
    ObservedRun observedRun(observerCount, distribute);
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
            known.emplace(fetched[index], resultOf(owner->GetConst(), owner));
        }
    } catch (const Ort::Exception& error) {
        progress.throwIfCancelled();
        throw Error("ONNX Runtime cannot run the model: {}", causeOf(error));
    }
    observedRun.finish();
    known.merge(inBodies);
    std::vector<Tensor> tensors(loaded.results.size());
    std::ranges::transform(loaded.results, tensors.begin(), [&](const std::string& name) { return known[name]; });
    return tensors;
}

std::unique_ptr<Session> quickestSession(const Graph& graph, const std::vector<ValueId>& results,
                                         const std::vector<ValueId>& observed)
{
    const auto open = [&](Optimization optimization) {
        return std::make_unique<Session>(graph, results, optimization, Footprint::Usual, observed);
    };
    if (graph.constantBytes() > Budget::weightsCopiedToRuntime || std::ranges::none_of(graph.nodes(), isConvolution) ||
        results.size() + observed.size() > mostEndsWorthOptimizing)
        return open(Optimization::None);
    try {
        return open(Optimization::Full);
    } catch (const Error&) {
        return open(Optimization::None);
    }
}

std::unique_ptr<Session> quickestSession(const Graph& graph, const std::vector<ValueId>& results,
                                         const std::vector<ValueId>& observed, std::size_t runs)
{
    // Optimizing this many bytes of weights takes about as long as it saves in one run.
    constexpr std::uint64_t weightsPaidByOneRun = 4'000'000;
    if (graph.constantBytes() > runs * weightsPaidByOneRun)
        return std::make_unique<Session>(graph, results, Optimization::None, Footprint::Usual, observed);
    return quickestSession(graph, results, observed);
}

Graph optimizedByRuntime(const Graph& graph)
{
    std::optional<TemporaryFile> scratch;
    const Path optimized = scratchFolder(scratch) / "optimized.onnx";
    Ort::SessionOptions options = optionsFor(ORT_ENABLE_EXTENDED);
    options.SetOptimizedModelFilePath(optimized.c_str());
    options.AddConfigEntry("session.disable_prepacking", "1");
    if (graph.constantBytes() > Budget::weightsCopiedToRuntime)
        options.AddConfigEntry("session.optimized_model_external_initializers_file_name", "optimized.data");
    try {
        loadGraph(runnablePart(graph), options, scratch);
    } catch (const Error& error) {
        // That is all that the runtime says of a full disk.
        if (std::string_view(error.what()).find("Protobuf serialization failed") != std::string_view::npos)
            throw Error("ONNX Runtime cannot write a temporary file in {}. Its disk may be full",
                        toUtf8(temporaryFolder()));
        throw;
    }
    return readOnnxFile(optimized).graph;
}

void requireRunnableNesting(const Graph& graph)
{
    for (const Scope& scope : graph.parts().scopes) {
        std::size_t depth = 0;
        for (NodeId owner = scope.owner; owner; owner = graph[graph[owner].scope].owner)
            ++depth;
        if (depth > limits::runnableBodyNesting)
            throw Error(
                "its If, Loop and Scan are nested more than {} levels deep, and the time that ONNX Runtime takes "
                "to load a model doubles with each level",
                limits::runnableBodyNesting);
    }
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
