#pragma once

#include "core/base/budget.h"
#include "core/export/qdq_writer.h"

namespace quantscope {

/// Where the budget held a reconstruction back.
struct ReconstructionLimits {
    std::size_t samplesGiven = 0;
    /// Those that reached the last layer.
    std::size_t samplesUsed = 0;
    /// Layers whose inputs GPTQ cut into parts, each with a Hessian of its own.
    std::size_t layersTooWide = 0;
    /// Layers whose Hessian was formed from fewer positions than GPTQ would like.
    std::size_t layersThinned = 0;
};

/// What fitting each layer's result to the float model's, on some samples, changed in the parameters of one plan.
struct Reconstruction {
    /// Names all that it was computed from.
    std::string key{};
    std::map<ValueId, Tensor> constants{};
    std::map<QuantizerId, Encoding> encodings{};
    ReconstructionLimits limits{};
    std::map<QuantizerId, Tensor> integers{};

    static Reconstruction between(const QuantizationParameters& before, const QuantizationParameters& after,
                                  std::string key);

    void applyTo(QuantizationParameters& parameters) const;
};

/// For the cache. The bytes hold ids, and so suit only the engine and the model that they were written for.
std::string serializeReconstruction(const Reconstruction& reconstruction);
Reconstruction parseReconstruction(std::string_view bytes);

void writeEncoding(const Encoding& encoding, BinaryWriter& file);
Encoding readEncoding(BinaryReader& file);
void writeTensor(const Tensor& tensor, BinaryWriter& file);
Tensor readTensor(BinaryReader& file);

class ReconstructionMemory;

struct ReconstructionOptions {
    bool usesGptq = false;
    bool correctsBiases = true;
    Budget budget{};
    /// Without GPTQ, a reconstruction can start from what an earlier one on the same samples has left here.
    std::shared_ptr<ReconstructionMemory> memory{};
};

/// Walks the float model and the quantized one side by side, so that each integer layer of the main scope is fitted to
/// what the fitted layers before it really give. It adds to `parameters.fitted`.
ReconstructionLimits reconstructLayers(const Model& model, const Plan& plan, std::span<const Sample> samples,
                                       const ReconstructionOptions& options, QuantizationParameters& parameters,
                                       const Progress& progress);

} // namespace quantscope
