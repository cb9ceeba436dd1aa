// quantscope-runner runs one model in the user's own ONNX Runtime, for the process that has started it. A vendor's
// library may crash, hang or print, and none of that reaches the other process. core/backend/protocol.h describes what
// the two say to each other.

#include "core/backend/protocol.h"
#include "core/base/process.h"

#include <onnxruntime_cxx_api.h>

#include <ctime>
#include <iostream>
#include <stdexcept>

namespace {

using quantscope::protocol::Object;
namespace platform = quantscope::platform;
namespace protocol = quantscope::protocol;

/// The versions of the C API are the runtime's minor versions. Each only adds functions at the end of the table.
constexpr std::uint32_t oldestApi = 16;
/// From here on, it takes plug-ins and tells which provider got which node.
constexpr std::uint32_t apiWithPartitions = 24;

struct LoadedApi {
    std::string version;
    std::uint32_t level = 0;
};

LoadedApi loadApi(const std::string& library)
{
    std::string failure;
    void* const symbol = platform::loadSymbol(library, "OrtGetApiBase", failure);
    if (!symbol)
        throw std::runtime_error(failure);
    const OrtApiBase* base = reinterpret_cast<decltype(&OrtGetApiBase)>(symbol)();
    for (std::uint32_t level = ORT_API_VERSION; level >= oldestApi; --level) {
        if (const OrtApi* api = base->GetApi(level)) {
            Ort::InitApi(api);
            return {base->GetVersionString(), level};
        }
    }
    throw std::runtime_error(std::string("its version is ") + base->GetVersionString() +
                             ", and 1.16 is the oldest that works");
}

/// 0 for a type whose elements are not whole bytes of a fixed number.
std::size_t bytesPerElement(ONNXTensorElementDataType type)
{
    switch (type) {
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_BOOL:
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT8:
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT8:
        return 1;
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_BFLOAT16:
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT16:
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT16:
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT16:
        return 2;
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT:
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT32:
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT32:
        return 4;
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_DOUBLE:
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64:
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT64:
        return 8;
    default:
        return 0;
    }
}

Object described(const Ort::Value& value)
{
    if (!value || !value.IsTensor())
        return {};
    const auto info = value.GetTensorTypeAndShapeInfo();
    const std::size_t width = bytesPerElement(info.GetElementType());
    if (width == 0)
        return {};
    return protocol::tensor(info.GetElementType(), info.GetShape(),
                            {static_cast<const char*>(value.GetTensorRawData()), width * info.GetElementCount()});
}

class Runner {
public:
    explicit Runner(const Object& request)
        : m_api(loadApi(request.at("library"))), m_environment(ORT_LOGGING_LEVEL_ERROR, "quantscope")
    {
        m_environment.DisableTelemetryEvents();
        const std::string model = request.at("model");
        const std::string provider = request.at("provider");
        m_hasProvider = !provider.empty();
        Ort::SessionOptions options = plainOptions();
        if (m_hasProvider)
            addProvider(request, options);
        m_session = Ort::Session(m_environment, model.c_str(), options);
        if (request.contains("optimized"))
            writeOptimized(model, request.at("optimized"));
    }

    Object describe() const
    {
        Object parts = Object::array();
        if (m_hasProvider) {
            for (const auto& part : m_session.GetEpGraphAssignmentInfo()) {
                Object nodes = Object::array();
                for (const auto& node : part.GetNodes())
                    nodes.push_back(node.GetName());
                parts.push_back({{"provider", part.GetEpName()}, {"nodes", std::move(nodes)}});
            }
        }
        return {{"version", m_api.version}, {"parts", std::move(parts)}};
    }

    /// The inputs stay in the request, which is why that is not const.
    Object run(Object& request)
    {
        const auto memory = Ort::MemoryInfo::CreateCpu(OrtDeviceAllocator, OrtMemTypeDefault);
        std::vector<const char*> inputNames;
        std::vector<Ort::Value> inputs;
        for (auto& [name, tensor] : request.at("inputs").get_ref<Object::object_t&>()) {
            const std::vector<std::int64_t> dims = tensor.at("dims");
            auto& bytes = tensor.at("bytes").get_binary();
            inputNames.push_back(name.c_str());
            inputs.push_back(Ort::Value::CreateTensor(memory, bytes.data(), bytes.size(), dims.data(), dims.size(),
                                                      tensor.at("type").get<ONNXTensorElementDataType>()));
        }
        std::vector<const char*> outputNames;
        for (const Object& name : request.at("outputs"))
            outputNames.push_back(name.get_ref<const std::string&>().c_str());

        // The time on a core, which other programs on the machine do not add to.
        const std::clock_t start = std::clock();
        const std::vector<Ort::Value> results = m_session.Run(Ort::RunOptions(), inputNames.data(), inputs.data(),
                                                              inputs.size(), outputNames.data(), outputNames.size());
        const double milliseconds = 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;

        Object outputs = Object::array();
        for (const Ort::Value& result : results)
            outputs.push_back(described(result));
        return {{"outputs", std::move(outputs)}, {"milliseconds", milliseconds}};
    }

private:
    /// One thread, as in Quantscope's own runtime, whose sums depend on how many it has.
    static Ort::SessionOptions plainOptions()
    {
        Ort::SessionOptions options;
        options.SetIntraOpNumThreads(1);
        return options;
    }

    void addProvider(const Object& request, Ort::SessionOptions& options)
    {
        if (m_api.level < apiWithPartitions)
            throw std::runtime_error("its version is " + m_api.version +
                                     ", and a plug-in provider needs 1.24 or later");
        const std::string provider = request.at("provider");
        m_environment.RegisterExecutionProviderLibrary(provider.c_str(), request.at("plug_in").get<std::string>());
        std::vector<Ort::ConstEpDevice> devices = m_environment.GetEpDevices();
        std::erase_if(devices, [&](const Ort::ConstEpDevice& device) { return device.EpName() != provider; });
        if (devices.empty())
            throw std::runtime_error(provider + " finds no device on this machine");
        options.AddConfigEntry("session.record_ep_graph_assignment_info", "1");
        options.AppendExecutionProvider_V2(m_environment, {devices.front()},
                                           request.at("options").get<std::unordered_map<std::string, std::string>>());
    }

    /// Without the last level of optimization, which specializes the graph for one CPU.
    void writeOptimized(const std::string& model, const std::string& path) const
    {
        Ort::SessionOptions options = plainOptions();
        options.SetGraphOptimizationLevel(ORT_ENABLE_EXTENDED);
        options.SetOptimizedModelFilePath(path.c_str());
        options.AddConfigEntry("session.disable_prepacking", "1");
        options.AddConfigEntry("session.optimized_model_external_initializers_file_name", "optimized.data");
        const Ort::Session writer(m_environment, model.c_str(), options);
    }

    LoadedApi m_api;
    Ort::Env m_environment;
    Ort::Session m_session{nullptr};
    bool m_hasProvider = false;
};

void serve(const platform::Channel& channel)
{
    std::optional<Runner> runner;
    while (const std::optional<std::string> message = channel.receive()) {
        Object answer;
        try {
            Object request = protocol::decoded(*message);
            answer = runner ? runner->run(request) : runner.emplace(request).describe();
        } catch (const std::exception& error) {
            answer = {{"error", error.what()}};
        }
        channel.send(protocol::encoded(answer));
    }
}

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): the other process reports whatever ends this one.
int main(int argc, char** /*argv*/)
{
    if (argc > 1) {
        std::cerr << "Quantscope starts this program itself, for the option --runtime.\n";
        return 2;
    }
    platform::setEnvironmentVariable("ORT_DISABLE_TELEMETRY", "1");
    const platform::Channel channel = platform::Channel::toParent();
    channel.exitWhenClosed();
    serve(channel);
}
