#include "core/methods/reconstruction_memory.h"

#include "core/evaluate/stage_bounds.h"

namespace quantscope {

std::vector<std::size_t> checkpointPositions(const Graph& graph)
{
    constexpr double costOfOtherNodes = 0.01;
    const Lifetimes lifetimes(graph, graph.main().outputs);
    const std::vector<std::size_t> bounds =
        stageBounds(graph, lifetimes, [&](NodeId id) { return hasWeights(graph[id]) ? 1 : costOfOtherNodes; }, {});

    // A cut inside a residual block would hold the block's input again.
    std::vector<std::size_t> positions;
    for (std::size_t index = 1; index + 1 < bounds.size(); ++index) {
        const std::optional<std::size_t> crossing = lifetimes.crossingAt(bounds[index]);
        const bool isBulge = index > 1 && crossing > lifetimes.crossingAt(bounds[index - 1]) &&
                             crossing > lifetimes.crossingAt(bounds[index + 1]);
        if (!isBulge)
            positions.push_back(bounds[index]);
    }
    return positions;
}

Checkpoint::Tensors Checkpoint::tensorsOf(LayerWalk& walk,
                                          const std::function<const Encoding*(const std::string&)>& gridOf)
{
    Tensors tensors(walk.sampleCount());
    walk.forEachSample([&](std::size_t sample, LayerWalk::Activations& activations) {
        for (const auto& [name, tensor] : activations.rounded) {
            const Encoding* grid = tensor.floats().empty() ? nullptr : gridOf(name);
            tensors[sample][name] = grid ? Held{quantized(tensor, *grid), *grid} : Held{tensor};
        }
    });
    return tensors;
}

void Checkpoint::restoreTensors(LayerWalk& walk) const
{
    walk.limitTo(samples.size());
    walk.forEachSample([&](std::size_t sample, LayerWalk::Activations& activations) {
        activations.rounded.clear();
        for (const auto& [name, held] : samples[sample])
            activations.rounded[name] = held.encoding ? dequantized(held.tensor, *held.encoding) : held.tensor;
    });
}

std::uint64_t Checkpoint::byteCount() const
{
    std::uint64_t bytes = 0;
    for (const auto& tensors : samples) {
        for (const auto& [name, held] : tensors)
            bytes += held.tensor.byteCount();
    }
    return bytes;
}

std::pair<std::size_t, std::shared_ptr<const Checkpoint>>
ReconstructionMemory::latestAmong(const std::map<std::size_t, std::string>& keys)
{
    const std::scoped_lock lock(m_lock);
    std::vector<std::shared_ptr<const Checkpoint>> valid;
    std::size_t latest = 0;
    for (const auto& [position, key] : keys) {
        if (const auto found = std::ranges::find(m_checkpoints, key, &Checkpoint::key); found != m_checkpoints.end()) {
            valid.push_back(*found);
            latest = position;
        }
    }
    m_checkpoints = valid;
    return {latest, valid.empty() ? nullptr : valid.back()};
}

void ReconstructionMemory::add(Checkpoint checkpoint, std::uint64_t mostBytes)
{
    const std::scoped_lock lock(m_lock);
    m_checkpoints.push_back(std::make_shared<const Checkpoint>(std::move(checkpoint)));
    std::ranges::stable_sort(m_checkpoints, {}, &Checkpoint::byteCount);
    std::uint64_t bytes = 0;
    std::erase_if(m_checkpoints, [&](const auto& kept) {
        bytes += kept->byteCount();
        return bytes > mostBytes;
    });
}

} // namespace quantscope
