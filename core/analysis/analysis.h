#pragma once

#include "core/analysis/tensor_meter.h"
#include "core/export/qdq_writer.h"
#include "core/runtime/kernels.h"

namespace quantscope {

class Session;

struct OutputFigures {
    std::string name{};
    /// With Q/DQ computed in float.
    Snr simulated{};
    /// With the runtime's default options, which fuse integer kernels.
    Snr deployed{};
};

/// Something about a result that the user should know.
struct Finding {
    /// Stable, for programs.
    std::string kind{};
    std::vector<std::string> nodes{};
    std::string message{};
};

/// How a quantized model does as a whole, against the user's own file.
struct Verdict {
    std::vector<OutputFigures> outputs{};
    KernelCounts kernels{};
    std::uint64_t bytes = 0;
    DataLabel calibration{};
    DataLabel evaluation{};
    std::vector<Finding> findings{};

    /// The output with the lowest deployed SNR.
    const OutputFigures& worstOutput() const;
};

struct TensorReport {
    /// In the tidied graph.
    ValueId value{};
    std::string name{};
    /// The source node that computes it, or for a constant the first that reads it. None for an input.
    NodeId node{};
    ElementType heldAs = ElementType::Float32;
    std::optional<Encoding> encoding{};
    TensorFigures figures{};
    /// It exists only inside an integer kernel, and is rounded behind the Relu or Clip that follows.
    bool isFused = false;

    /// "uint8", or "fused".
    std::string typeText() const { return isFused ? phrase("fused") : nameOf(heldAs); }
};

struct Analysis {
    Verdict verdict{};
    /// Every float32 activation that the user's file names, in graph order.
    std::vector<TensorReport> tensors{};
    /// Every constant that is not held as float32.
    std::vector<TensorReport> constants{};
};

/// Compares the outputs. `deployed` returns the model's outputs in order.
Verdict judge(const Model& model, const Plan& plan, const Quantization& quantization, const Session& deployed,
              SampleSet& samples, const Progress& progress = {});

/// Compares the outputs and every tensor on the way.
Analysis analyze(const Model& model, const Plan& plan, const Quantization& quantization, SampleSet& samples,
                 const Progress& progress = {});

} // namespace quantscope
