#include "core/runtime/loading.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/onnx/onnx_file.h"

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

template <class... Arguments>
Ort::Session load(const Arguments&... arguments)
{
    try {
        return Ort::Session(environment(), arguments...);
    } catch (const Ort::Exception& error) {
        throw Error("ONNX Runtime cannot load the model: {}", trimmed(error.what()));
    }
}

} // namespace

Ort::SessionOptions optionsFor(GraphOptimizationLevel level)
{
    // Providers log through the environment, so it has to exist before them.
    environment();
    Ort::SessionOptions options;
    options.DisablePerSessionThreads();
    options.SetGraphOptimizationLevel(level);
    return options;
}

Ort::Session loadFile(const Path& file, const Ort::SessionOptions& options)
{
    return load(file.c_str(), options);
}

Ort::Session loadGraph(const Graph& graph, const Ort::SessionOptions& options, const TemporaryFile& scratch)
{
    if (graph.constantBytes() <= largestCopiedModel) {
        const std::string bytes = serializeOnnx(graph);
        return load(bytes.data(), bytes.size(), options);
    }
    const Path file = scratch.path() / "model.onnx";
    create_directories(scratch.path());
    concerning(phrase("Cannot write {}", toUtf8(file)),
               [&] { writeOnnxFile(graph, file, true, Durability::SurvivesCrash); });
    return loadFile(file, options);
}

Tensor viewOf(Ort::ConstValue value, std::shared_ptr<const void> owner)
{
    if (!value || !value.IsTensor())
        return {};
    const auto info = value.GetTensorTypeAndShapeInfo();
    const auto type = static_cast<ElementType>(info.GetElementType());
    if (bitsOf(type) == 0)
        return {};
    const std::size_t size = (info.GetElementCount() * bitsOf(type) + 7) / 8;
    return {type, info.GetShape(), {static_cast<const char*>(value.GetTensorRawData()), size}, std::move(owner)};
}

} // namespace quantscope
