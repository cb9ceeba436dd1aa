#include "core/runtime/providers.h"

#include "core/base/error.h"
#include "core/base/process.h"
#include "core/base/text.h"
#include "core/runtime/loading.h"
#include <mutex>

namespace quantscope {

namespace {

constexpr std::string_view suffix = "ExecutionProvider";

struct Choice {
    std::mutex mutex;
    std::string provider = "CPU";
};

Choice& choice()
{
    static Choice shared;
    return shared;
}

auto dnnlOptions()
{
    OrtDnnlProviderOptions* options = nullptr;
    Ort::ThrowOnError(Ort::GetApi().CreateDnnlProviderOptions(&options));
    return std::shared_ptr<OrtDnnlProviderOptions>(options, Ort::GetApi().ReleaseDnnlProviderOptions);
}

void append(Ort::SessionOptions& options, const std::string& provider)
{
    try {
        // These predate the call that takes a name.
        if (provider == "CUDA")
            options.AppendExecutionProvider_CUDA_V2(*Ort::CUDAProviderOptions());
        else if (provider == "Tensorrt")
            options.AppendExecutionProvider_TensorRT_V2(*Ort::TensorRTProviderOptions());
        else if (provider == "ROCM")
            options.AppendExecutionProvider_ROCM({});
        else if (provider == "Dnnl")
            Ort::ThrowOnError(Ort::GetApi().SessionOptionsAppendExecutionProvider_Dnnl(options, dnnlOptions().get()));
        else if (provider != "CPU")
            options.AppendExecutionProvider(provider + std::string(suffix));
    } catch (const Ort::Exception& error) {
        throw Error("ONNX Runtime cannot start its {} provider: {}", provider, trimmed(error.what()));
    }
}

} // namespace

std::vector<std::string> availableProviders()
{
    std::vector<std::string> names = Ort::GetAvailableProviders();
    for (std::string& name : names)
        name = name.substr(0, name.rfind(suffix));
    return names;
}

void useProvider(const std::string& name)
{
    for (const std::string& provider : availableProviders()) {
        if (lowerCase(name) != lowerCase(provider) && lowerCase(name) != lowerCase(provider + std::string(suffix)))
            continue;
        Ort::SessionOptions trial = optionsFor(ORT_DISABLE_ALL);
        append(trial, provider);
        const std::scoped_lock lock(choice().mutex);
        choice().provider = provider;
        return;
    }
    throw Error("This ONNX Runtime {} has no provider '{}'. It has {}", runtimeVersion(), name,
                joined(availableProviders()));
}

std::string currentProvider()
{
    const std::scoped_lock lock(choice().mutex);
    return choice().provider;
}

void addCurrentProvider(Ort::SessionOptions& options)
{
    append(options, currentProvider());
}

std::filesystem::path runtimeLibrary()
{
    return std::filesystem::absolute(platform::libraryHolding(OrtGetApiBase()));
}

std::string runtimeVersion()
{
    return Ort::GetVersionString();
}

} // namespace quantscope
