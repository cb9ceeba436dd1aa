#pragma once

#include "core/analysis/tensor_meter.h"
#include "core/analysis/verdict.h"

namespace quantscope {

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
    /// Equalization gave its channels other scales, and the figures are those of the tensor in the quantized model.
    bool isRescaled = false;

    /// "uint8", or "fused".
    std::string typeText() const { return isFused ? phrase("fused") : nameOf(heldAs); }
};

/// What a quantized model makes of one tensor of the tidied graph.
struct Counterpart {
    /// Of an activation: the tensor that holds it after its own rounding, in floats or in integers.
    ValueId value{};
    std::optional<Encoding> encoding{};
    bool isHalf = false;
    bool isFused = false;
    /// Of a constant: its integers, unless they are just what the encoding rounds it to.
    std::optional<Tensor> integers{};
    /// Of an activation: what the quantized model multiplies each channel by.
    std::optional<PerChannelValues> gains{};
    /// Of a constant: its floats after such rescaling.
    std::optional<Tensor> rescaled{};
    /// Of a weight: its layer rounds the other operand over the range of each run.
    bool hasDynamicInput = false;

    /// Of an activation: the model holds it divided by 2 to this power, so that it fits float16.
    int halfExponent = 0;
    /// Of an activation: an attention mask in it is cut off at the low end of its range, on purpose.
    bool cutsOffMask = false;
    /// Of the weight of a conditioned layer in a compared file: its type, which is all that is read of it.
    ElementType conditionedAs = ElementType::Undefined;

    /// The numbers that a tensor of the quantized model stands for.
    Tensor realValues(const Tensor& held) const
    {
        return encoding && holdsSteps(held.type()) ? dequantized(held, *encoding) : held;
    }
};

using Counterparts = IdVector<ValueId, Counterpart>;

struct Analysis {
    Verdict verdict{};
    /// Every float32 activation that the user's file names, in graph order.
    std::vector<TensorReport> tensors{};
    /// Every constant that is not held as float32.
    std::vector<TensorReport> constants{};
    /// The other tool's model, with its origins, if this is a comparison.
    std::shared_ptr<const Graph> compared{};
    /// And what it makes of each tensor.
    std::shared_ptr<const Counterparts> counterparts{};
    /// Its files, as they were when they were read.
    FileWatch comparedFiles{};
};

/// Compares the outputs and every tensor on the way.
Analysis analyze(const Outcome& outcome, SampleSet& samples, const Progress& progress = {});

/// Of every constant that is not held as float32.
std::vector<TensorReport> measureConstants(const Model& model, const Counterparts& counterparts);

} // namespace quantscope
