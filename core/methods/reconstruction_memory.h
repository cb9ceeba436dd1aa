#pragma once

#include "core/evaluate/layer_walk.h"
#include "core/methods/float_sums.h"

namespace quantscope {

/// The positions in the main scope that few tensors cross, and that lie about evenly among the layers. No plan changes
/// them.
std::vector<std::size_t> checkpointPositions(const Graph& graph);

/// A bias correction as it stood at one of those.
struct Checkpoint {
    /// A tensor that was rounded is held as its integers.
    struct Held {
        Tensor tensor{};
        std::optional<Encoding> encoding{};
    };

    using Tensors = std::vector<std::map<std::string, Held>>;

    /// Names all that the nodes before it did.
    std::string key{};
    /// For each sample, by name: the tensors of the quantized model that later nodes read.
    Tensors samples{};
    /// Those that were corrected so far.
    std::map<ValueId, Tensor> biases{};

    /// `gridOf` gives the integer encoding that holds a tensor's values exactly, or null.
    static Tensors tensorsOf(LayerWalk& walk, const std::function<const Encoding*(const std::string& name)>& gridOf);
    void restoreTensors(LayerWalk& walk) const;
    std::uint64_t byteCount() const;
};

/// What one bias correction leaves to the next on the same model and samples, so that an edit refits only the layers
/// behind it. It changes no result. Several threads may use it at once.
class ReconstructionMemory {
public:
    FloatSums floatSums;

    /// Takes keys by their positions, and returns the last that has a checkpoint, or else null. It drops the
    /// checkpoints of other recipes, whose keys are not among them.
    std::pair<std::size_t, std::shared_ptr<const Checkpoint>>
    latestAmong(const std::map<std::size_t, std::string>& keys);
    /// Beyond `mostBytes` in all, the largest ones are dropped.
    void add(Checkpoint checkpoint, std::uint64_t mostBytes);

private:
    std::mutex m_lock;
    std::vector<std::shared_ptr<const Checkpoint>> m_checkpoints;
};

} // namespace quantscope
