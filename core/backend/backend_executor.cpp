#include "core/backend/backend_executor.h"

#include "core/backend/runner_process.h"
#include "core/base/contains.h"
#include "core/onnx/onnx_file.h"
#include "core/onnx/onnx_tools.h"
#include "core/target/fallbacks.h"
#include "core/validation/kernels.h"

namespace quantscope {
namespace {

/// Each one holds the model, and compiles it anew.
constexpr std::size_t mostProcesses = 4;
constexpr const char* modelFileName = "model.onnx";

Graph withOutputs(const Graph& graph, const std::vector<std::string>& names)
{
    GraphParts parts = graph.parts();
    std::vector<ValueId>& outputs = parts.scopes[mainScope].outputs;
    for (const ValueId id : graph.findValues(names)) {
        if (!id || graph[id].scope != mainScope)
            throw Error("it cannot give the tensors inside an If, Loop or Scan");
        if (!contains(outputs, id))
            outputs.push_back(id);
    }
    return Graph(std::move(parts));
}

Tensor tensorFrom(const protocol::Object& described)
{
    if (described.is_null())
        return {};
    const auto& bytes = described.at("bytes").get_binary();
    return Tensor::fromBytes(described.at("type").get<ElementType>(), described.at("dims").get<Dims>(),
                             {bytes.begin(), bytes.end()});
}

/// The runtime adds to a node's name when it replaces the node: "_token_3", or "/MatMulAddFusion".
NodeId nodeKnownAs(const Graph& graph, std::string name)
{
    if (const NodeId id = graph.findNode(name))
        return id;
    name.erase(std::min(name.rfind("_token_"), name.size()));
    // The added part may end in a slash itself.
    for (int suffixes = 0; suffixes < 3 && !name.empty(); ++suffixes) {
        if (const NodeId id = graph.findNode(name))
            return id;
        const std::size_t slash = name.rfind('/');
        name.erase(slash == std::string::npos ? 0 : slash);
    }
    return {};
}

} // namespace

BackendExecutor::BackendExecutor(const Path& runtime, const Target& target, const Graph& graph,
                                 std::vector<std::string> results, const Progress& progress)
    : m_installation(findRuntime(runtime)), m_target(target), m_plugIn(m_installation.plugInFor(target)),
      m_results(std::move(results))
{
    progress.report(target.runsHere ? phrase("Loading the model into the runtime")
                                    : phrase("Compiling for {}", target.fullTitle()));
    concerning(title(), [&] {
        const Graph complete = withOutputs(graph, m_results);
        writeOnnxFile(complete, m_folder.asFolder() / modelFileName, needsExternalData(complete),
                      Durability::SurvivesCrash);
    });
    const protocol::Object& description = m_idle.emplace_back(start(progress))->description();
    m_version = description.at("version");
    for (const protocol::Object& described : description.at("parts")) {
        Part& part = m_parts.emplace_back(Part{described.at("provider") != m_target.provider});
        part.nodes = described.at("nodes").get<std::vector<std::string>>();
    }
}

BackendExecutor::~BackendExecutor() = default;

std::string BackendExecutor::title() const
{
    return m_target.runsHere ? phrase("The runtime {}", toUtf8(m_installation.path))
                             : phrase("The backend for {} in {}", m_target.fullTitle(), toUtf8(m_installation.path));
}

std::unique_ptr<RunnerProcess> BackendExecutor::start(const Progress& progress, const Path& optimized) const
{
    protocol::Object request{{"library", m_installation.library.string()},
                             {"model", (m_folder.path() / modelFileName).string()},
                             {"provider", m_plugIn.empty() ? "" : m_target.provider},
                             {"plug_in", m_plugIn.string()},
                             {"options", m_target.providerOptions}};
    if (!optimized.empty())
        request["optimized"] = optimized.string();
    return concerning(phrase("{} cannot load the model", title()),
                      [&] { return std::make_unique<RunnerProcess>(m_folder.path(), request, progress); });
}

void BackendExecutor::release(std::unique_ptr<RunnerProcess> process) const
{
    const std::scoped_lock lock(m_lock);
    if (process)
        m_idle.push_back(std::move(process));
    --m_busy;
    m_released.notify_one();
}

BackendExecutor::Outputs BackendExecutor::runInProcess(const Sample& inputs, const Progress& progress) const
{
    protocol::Object request{{"inputs", protocol::Object::object()}, {"outputs", m_results}};
    for (const auto& [name, tensor] : inputs) {
        if (!tensor.isNumeric())
            throw Error("{} cannot be given the input '{}', because that holds no numbers", title(), name);
        request["inputs"][name] = protocol::tensor(static_cast<int>(tensor.type()), tensor.dims(), tensor.bytes());
    }

    std::unique_ptr<RunnerProcess> process;
    {
        std::unique_lock lock(m_lock);
        m_released.wait(lock, [&] { return m_busy < mostProcesses; });
        ++m_busy;
        if (!m_idle.empty()) {
            process = std::move(m_idle.back());
            m_idle.pop_back();
        }
    }
    protocol::Object answer;
    try {
        if (!process)
            process = start(progress);
        answer =
            concerning(phrase("{} cannot run the model", title()), [&] { return process->ask(request, progress); });
    } catch (...) {
        release(nullptr);
        throw;
    }
    release(std::move(process));

    Outputs outputs{.milliseconds = answer.at("milliseconds")};
    std::ranges::transform(answer.at("outputs"), std::back_inserter(outputs.tensors), tensorFrom);
    return outputs;
}

std::vector<Tensor> BackendExecutor::run(const Sample& inputs, const Progress& progress,
                                         const TensorObserver& /*observer*/) const
{
    return runInProcess(inputs, progress).tensors;
}

double BackendExecutor::millisecondsOfRun(const Sample& inputs, const Progress& progress) const
{
    return runInProcess(inputs, progress).milliseconds;
}

std::size_t BackendExecutor::partitionCount() const
{
    return std::ranges::count(m_parts, false, &Part::isOnCpu);
}

Placement BackendExecutor::placementIn(const Graph& typed) const
{
    const IdVector<NodeId, std::optional<Message>> predicted = predictFallbacks(typed, m_target);
    Placement placement{IdVector<NodeId, std::optional<Message>>(typed.nodes().size()),
                        IdVector<NodeId, std::size_t>(typed.nodes().size(), 0)};
    std::size_t partition = 0;
    for (const Part& part : m_parts) {
        partition += part.isOnCpu ? 0 : 1;
        for (const std::string& name : part.nodes) {
            const NodeId id = nodeKnownAs(typed, name);
            if (id && part.isOnCpu)
                placement.fallbacks[id] = predicted[id].value_or(Message("The backend has refused it."));
            else if (id)
                placement.partitions[id] = partition;
        }
    }
    return placement;
}

Graph BackendExecutor::executed(const Graph& graph, const Progress& progress) const
{
    if (!m_target.runsHere) {
        const Graph typed = inferShapes(graph);
        return predictedGraph(typed, m_target, placementIn(typed));
    }
    const Path optimized = m_folder.path() / "optimized.onnx";
    start(progress, optimized);
    return withTracedOrigins(readOnnxFile(optimized).graph, graph);
}

} // namespace quantscope
