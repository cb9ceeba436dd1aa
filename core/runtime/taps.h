#pragma once

// Private to this folder.

#include "core/runtime/loading.h"
#include <mutex>

namespace quantscope {

/// A body's tensors cannot be outputs of the model, so an operator of our own reads them as the body runs.
class Taps : public Ort::CustomOpBase<Taps, struct TapKernel> {
public:
    /// Adds a node that reads `value`.
    void attach(ValueId value, GraphParts& parts);
    void registerWith(Ort::SessionOptions& options);

    void record(const std::string& name, const Tensor& tensor) const;
    /// What a tensor held since the last call: undefined if its body did not run, and one long vector if it ran again.
    Tensor take(const std::string& name);

    // ONNX Runtime calls these, by these names.
    // NOLINTBEGIN(readability-identifier-naming)
    void* CreateKernel(const OrtApi& api, const OrtKernelInfo* info) const;
    static const char* GetName() { return "Tap"; }
    static std::size_t GetInputTypeCount() { return 1; }
    static std::size_t GetOutputTypeCount() { return 1; }
    static ONNXTensorElementDataType GetInputType(std::size_t) { return ONNX_TENSOR_ELEMENT_DATA_TYPE_UNDEFINED; }
    static ONNXTensorElementDataType GetOutputType(std::size_t) { return ONNX_TENSOR_ELEMENT_DATA_TYPE_UNDEFINED; }
    // NOLINTEND(readability-identifier-naming)

private:
    struct Seen {
        ElementType type = ElementType::Undefined;
        Dims dims{};
        std::string bytes{};
    };

    Ort::CustomOpDomain m_domain{"quantscope"};
    mutable std::mutex m_recording;
    mutable std::map<std::string, Seen> m_seen;
};

struct TapKernel {
    const Taps& taps;
    std::string name;

    void Compute(OrtKernelContext* context) const; // NOLINT(readability-identifier-naming)
};

} // namespace quantscope
