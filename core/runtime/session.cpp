#include "core/runtime/session.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/onnx/onnx_file.h"

#include <onnxruntime_cxx_api.h>

namespace quantscope {
namespace {

/// All sessions share one pool, which sleeps between runs so that the cores are free for statistics.
const Ort::Env& environment()
{
    static const Ort::Env shared = [] {
        Ort::ThreadingOptions threading;
        threading.SetGlobalSpinControl(0);
        // Failures arrive as exceptions; the log would only repeat them.
        return Ort::Env(threading, ORT_LOGGING_LEVEL_FATAL, "quantscope");
    }();
    return shared;
}

Ort::SessionOptions optionsFor(GraphOptimizationLevel level)
{
    Ort::SessionOptions options;
    options.DisablePerSessionThreads();
    options.SetGraphOptimizationLevel(level);
    return options;
}

template <class... Arguments>
Ort::Session load(const Arguments&... arguments)
{
    try {
        return Ort::Session(environment(), arguments...);
    } catch (const Ort::Exception& error) {
        throw Error("ONNX Runtime cannot load the model: {}", trimmed(error.what()));
    }
}

Ort::Value borrow(const Tensor& tensor)
{
    static const auto memory = Ort::MemoryInfo::CreateCpu(OrtDeviceAllocator, OrtMemTypeDefault);
    // The runtime never writes to an input.
    return Ort::Value::CreateTensor(memory, const_cast<char*>(tensor.bytes().data()), tensor.bytes().size(),
                                    tensor.dims().data(), tensor.dims().size(),
                                    static_cast<ONNXTensorElementDataType>(tensor.type()));
}

Tensor adopt(Ort::Value result)
{
    if (!result || !result.IsTensor())
        return {};
    const auto info = result.GetTensorTypeAndShapeInfo();
    const auto type = static_cast<ElementType>(info.GetElementType());
    if (bitsOf(type) == 0)
        return {};
    const auto owner = std::make_shared<const Ort::Value>(std::move(result));
    const std::size_t size = (info.GetElementCount() * bitsOf(type) + 7) / 8;
    return {type, info.GetShape(), {static_cast<const char*>(owner->GetTensorRawData()), size}, owner};
}

} // namespace

struct Session::Loaded {
    Ort::Session session;
};

Session::Session(const Graph& graph, const std::vector<ValueId>& results, Optimization optimization)
    : m_results(graph.namesOf(results))
{
    const std::string bytes = serializeOnnx(graph, results);
    const auto options = optionsFor(optimization == Optimization::Full ? ORT_ENABLE_ALL : ORT_DISABLE_ALL);
    m_loaded = std::make_unique<Loaded>(load(bytes.data(), bytes.size(), options));
}

Session::Session(const Path& file, std::vector<std::string> results)
    : m_loaded(std::make_unique<Loaded>(load(file.c_str(), optionsFor(ORT_ENABLE_ALL)))), m_results(std::move(results))
{
}

Session::~Session() = default;

std::vector<Tensor> Session::run(const Sample& sample, const Progress& progress) const
{
    std::vector<Tensor> tensors;
    if (m_results.empty())
        return tensors;
    std::vector<const char*> resultNames;
    resultNames.reserve(m_results.size());
    for (const std::string& name : m_results)
        resultNames.push_back(name.c_str());

    Ort::RunOptions options;
    const std::stop_callback interrupt(progress.stop, [&] { options.SetTerminate(); });
    try {
        std::vector<const char*> inputNames;
        std::vector<Ort::Value> inputs;
        for (const auto& [name, tensor] : sample) {
            inputNames.push_back(name.c_str());
            inputs.push_back(borrow(tensor));
        }
        auto results = m_loaded->session.Run(options, inputNames.data(), inputs.data(), inputs.size(),
                                             resultNames.data(), resultNames.size());
        for (std::size_t index = 0; index < results.size(); ++index) {
            // An input that is also a result would point into memory that only the sample keeps alive.
            const auto input = sample.find(m_results[index]);
            tensors.push_back(input == sample.end() ? adopt(std::move(results[index])) : input->second);
        }
    } catch (const Ort::Exception& error) {
        progress.throwIfCancelled();
        throw Error("ONNX Runtime cannot run the model: {}", trimmed(error.what()));
    }
    return tensors;
}

Graph optimizedByRuntime(const Graph& graph)
{
    const TemporaryFile optimized;
    Ort::SessionOptions options = optionsFor(ORT_ENABLE_EXTENDED);
    options.SetOptimizedModelFilePath(optimized.path().c_str());
    options.AddConfigEntry("session.save_model_format", "ONNX");
    const std::string bytes = serializeOnnx(graph);
    load(bytes.data(), bytes.size(), options);
    return readOnnxFile(optimized.path()).graph;
}

std::string runtimeVersion()
{
    return Ort::GetVersionString();
}

} // namespace quantscope
