#include "core/runtime/loading.h"

#include "core/base/budget.h"
#include "core/base/error.h"
#include "core/base/process.h"
#include "core/base/text.h"
#include "core/onnx/onnx_file.h"
#include "core/runtime/fixed_noise.h"
#include "core/runtime/observers.h"
#include "core/runtime/session.h"

namespace quantscope {

namespace {

/// Those of the oldest runtime that Quantscope builds with.
constexpr std::int64_t surelyRunnableOpset = 25;
constexpr std::int64_t surelyRunnableIrVersion = 13;

/// Newer builds of the runtime would report to their maker. This runs as the library loads, before there are threads,
/// and the programs that Quantscope starts inherit it.
// NOLINTNEXTLINE(bugprone-throwing-static-initialization): only a lack of memory could throw here.
[[maybe_unused]] const bool isTelemetryOff = (platform::setEnvironmentVariable("ORT_DISABLE_TELEMETRY", "1"), true);

std::string smallestModel(std::int64_t opset)
{
    return serializeOnnx(parseOnnxText(fmt::format(
        R"(<ir_version: 10, opset_import: ["": {}]> g (float[1] x) => (float[1] y) {{ y = Neg(x) }})", opset)));
}

/// The first load that names a domain adds it to a table of the whole process, which other loads read without a lock.
/// So ours are added before any other load can begin.
void introduceOwnOperators(const Ort::Env& environment)
{
    Ort::SessionOptions options;
    options.SetIntraOpNumThreads(1);
    options.SetGraphOptimizationLevel(ORT_DISABLE_ALL);
    ObserverOp::registerWith(options);
    NoiseOp::registerWith(options);
    const std::string model = smallestModel(surelyRunnableOpset);
    const Ort::Session first(environment, model.data(), model.size(), options);
}

const Ort::Env& environment()
{
    static const Ort::Env shared = [] {
        // Failures arrive as exceptions; the log would only repeat them.
        Ort::Env made(ORT_LOGGING_LEVEL_FATAL, "quantscope");
        made.DisableTelemetryEvents();
        introduceOwnOperators(made);
        return made;
    }();
    return shared;
}

template <class... Arguments>
Ort::Session load(const Arguments&... arguments)
{
    try {
        return Ort::Session(environment(), arguments...);
    } catch (const Ort::Exception& error) {
        throw Error("ONNX Runtime cannot load the model: {}", causeOf(error));
    }
}

} // namespace

Ort::SessionOptions optionsFor(GraphOptimizationLevel level)
{
    // Providers log through the environment, so it has to exist before them.
    environment();
    Ort::SessionOptions options;
    options.SetIntraOpNumThreads(1);
    options.SetGraphOptimizationLevel(level);
    return options;
}

Ort::Session loadFile(const Path& file, const Ort::SessionOptions& options)
{
    return load(file.c_str(), options);
}

Message causeOf(const Ort::Exception& error)
{
    const std::string_view text = trimmed(error.what());
    if (text.find("bad_alloc") != std::string_view::npos ||
        text.find("Failed to allocate memory") != std::string_view::npos)
        return Message("out of memory");
    return Message::verbatim(joined(split(text, "\n"), " "));
}

const Path& scratchFolder(std::optional<TemporaryFile>& scratch)
{
    if (scratch)
        return scratch->path();
    const TemporaryFile& made = scratch.emplace();
    try {
        return made.asFolder();
    } catch (const Error& error) {
        throw Error("Cannot write temporary files in {}: {}. Set TMPDIR to a folder that you can write to",
                    toUtf8(made.path().parent_path()), error.message());
    }
}

std::int64_t newestRunnableOpset()
{
    // The runtime does not tell, so it is tried on an empty model.
    static const std::int64_t newest = [] {
        for (std::int64_t opset = surelyRunnableOpset + 1;; ++opset) {
            const std::string model = smallestModel(opset);
            try {
                load(model.data(), model.size(), optionsFor(ORT_DISABLE_ALL));
            } catch (const Error&) {
                return opset - 1;
            }
            if (opset == 2 * surelyRunnableOpset)
                return opset;
        }
    }();
    return newest;
}

bool isNewerThanRuntime(const Graph& graph)
{
    return graph.header().irVersion > surelyRunnableIrVersion ||
           (graph.opset() > surelyRunnableOpset && graph.opset() > newestRunnableOpset());
}

Ort::Session loadGraph(const Graph& graph, Ort::SessionOptions& options, std::optional<TemporaryFile>& scratch)
{
    // Most opsets only add types and operators. The runtime still refuses a node that uses one of those.
    if (isNewerThanRuntime(graph)) {
        GraphParts parts = graph.parts();
        parts.header.irVersion = std::min(parts.header.irVersion, surelyRunnableIrVersion);
        parts.header.opsets[""] = std::min(graph.opset(), newestRunnableOpset());
        return loadGraph(Graph(std::move(parts)), options, scratch);
    }
    requireRunnableNesting(graph);
    if (graph.constantBytes() <= Budget::weightsCopiedToRuntime) {
        std::vector<ValueId> weights;
        const std::string bytes = serializeWithoutWeights(graph, weights);
        std::vector<Ort::Value> values;
        values.reserve(weights.size());
        for (const ValueId id : weights)
            values.push_back(borrow(*graph.constantOf(id)));
        if (!weights.empty())
            options.AddExternalInitializers(graph.namesOf(weights), values);
        return load(bytes.data(), bytes.size(), options);
    }
    const Path file = scratchFolder(scratch) / "model.onnx";
    concerning(phrase("Cannot write {}", toUtf8(file)),
               [&] { writeOnnxFile(graph, file, true, Durability::SurvivesCrash); });
    return loadFile(file, options);
}

namespace {

/// scikit-learn's ZipMap gives a map from class to probability for each row. This gives the rows as one matrix.
Tensor rowsOfMaps(Ort::ConstValue sequence)
{
    const Ort::AllocatorWithDefaultOptions allocator;
    const std::size_t rows = sequence.GetCount();
    std::vector<float> values;
    for (std::size_t row = 0; row < rows; ++row) {
        const Ort::Value map = sequence.GetValue(static_cast<int>(row), allocator);
        if (map.GetTypeInfo().GetONNXType() != ONNX_TYPE_MAP)
            return {};
        const Ort::Value probabilities = map.GetValue(1, allocator);
        std::ranges::copy(viewOf(probabilities.GetConst(), nullptr).floats(), std::back_inserter(values));
    }
    if (rows == 0 || values.size() % rows != 0)
        return {};
    const Dims dims{static_cast<std::int64_t>(rows), static_cast<std::int64_t>(values.size() / rows)};
    return Tensor::fromFloats(dims, std::move(values));
}

/// A number for each string, so that the names of classes can be compared as their numbers are.
Tensor numbersOfStrings(Ort::ConstValue strings)
{
    const auto info = strings.GetTensorTypeAndShapeInfo();
    std::vector<double> numbers(info.GetElementCount());
    for (std::size_t index = 0; index < numbers.size(); ++index)
        numbers[index] = static_cast<std::uint32_t>(std::hash<std::string>()(strings.GetStringTensorElement(index)));
    return Tensor::fromDoubles(ElementType::Int64, info.GetShape(), numbers);
}

} // namespace

Tensor resultOf(Ort::ConstValue value, std::shared_ptr<const void> owner)
{
    if (value && !value.IsTensor() && value.HasValue() && value.GetTypeInfo().GetONNXType() == ONNX_TYPE_SEQUENCE)
        return rowsOfMaps(value);
    if (value && value.IsTensor() &&
        value.GetTensorTypeAndShapeInfo().GetElementType() == ONNX_TENSOR_ELEMENT_DATA_TYPE_STRING)
        return numbersOfStrings(value);
    return viewOf(value, std::move(owner));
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

Ort::Value borrow(const Tensor& tensor)
{
    if (tensor.type() == ElementType::String) {
        const Ort::AllocatorWithDefaultOptions allocator;
        Ort::Value copy = Ort::Value::CreateTensor(allocator, tensor.dims().data(), tensor.dims().size(),
                                                   ONNX_TENSOR_ELEMENT_DATA_TYPE_STRING);
        std::size_t index = 0;
        for (const std::string& text : stringsOf(tensor))
            copy.FillStringTensorElement(text.c_str(), index++);
        return copy;
    }
    static const auto memory = Ort::MemoryInfo::CreateCpu(OrtDeviceAllocator, OrtMemTypeDefault);
    // The runtime never writes to an input, and copies an initializer.
    return Ort::Value::CreateTensor(memory, const_cast<char*>(tensor.bytes().data()), tensor.bytes().size(),
                                    tensor.dims().data(), tensor.dims().size(),
                                    static_cast<ONNXTensorElementDataType>(tensor.type()));
}

} // namespace quantscope
