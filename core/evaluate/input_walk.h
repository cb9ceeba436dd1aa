#pragma once

#include "core/base/progress.h"
#include "core/runtime/lifetimes.h"

#include <functional>

namespace quantscope {

/// Takes samples through a float graph a stretch at a time, and shows what its matrix products read. Between stretches
/// it holds only the tensors that later nodes need, so its memory does not grow with the depth of the model.
class InputWalk {
public:
    /// Gets one layer's input on one sample, as a matrix with a row for each token that is not padding. It is called on
    /// several threads, and may not keep the tensor.
    using Reader = std::function<void(std::size_t layer, std::size_t sample, const Tensor& rows)>;

    /// The graph has to outlive it.
    InputWalk(const Graph& graph, std::span<const Sample> samples, const Progress& progress);

    /// Runs as far as the last of these layers. The next call may ask for `next` and any layers behind that.
    void read(std::span<const NodeId> layers, NodeId next, const Reader& reader);

private:
    const Graph& m_graph;
    const Progress& m_progress;
    Lifetimes m_lifetimes;
    std::span<const Sample> m_samples;
    /// For each sample, what the nodes from `m_position` on need.
    std::vector<Sample> m_tensors;
    std::size_t m_position = 0;
};

/// Copies these rows of a matrix.
Tensor rowsAt(const Tensor& matrix, std::span<const std::size_t> rows);
/// Matrices of one width, one below the other. Those without values are left out.
Tensor stackedRows(std::span<const Tensor> matrices);
/// One position from each of `count` equal stretches. A fixed step would fall in line with an image's rows.
std::vector<std::size_t> spreadPositions(std::size_t count, std::size_t available, std::size_t seed);

} // namespace quantscope
