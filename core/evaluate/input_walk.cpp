#include "core/evaluate/input_walk.h"

#include "core/base/contains.h"
#include "core/base/parallel.h"
#include "core/graph/traversal.h"
#include "core/ops/learnt_weights.h"
#include "core/ops/operators.h"
#include "core/runtime/subgraph_session.h"
#include "core/samples/padding.h"

#include <random>

namespace quantscope {

InputWalk::InputWalk(const Graph& graph, std::span<const Sample> samples, const Progress& progress)
    : m_graph(graph), m_progress(progress), m_lifetimes(graph, {}), m_samples(samples),
      m_tensors(samples.begin(), samples.end())
{
}

void InputWalk::read(std::span<const NodeId> layers, NodeId next, const Reader& reader)
{
    std::size_t stop = next ? m_lifetimes.positionOf(next) : m_position;
    while (stop > m_position && !m_lifetimes.crossingAt(stop))
        --stop;
    std::size_t end = stop;
    std::vector<ValueId> results = m_lifetimes.resultsOf(m_position, stop);
    std::vector<ValueId> inputs;
    for (const NodeId id : layers) {
        end = std::max(end, m_lifetimes.positionOf(id) + 1);
        inputs.push_back(m_graph[id].input(0));
        // A node runs only if a result depends on it.
        if (const ValueId result = m_graph[outermostNode(m_graph, id)].output(); !contains(results, result))
            results.push_back(result);
    }
    const SubgraphSession stretch(m_graph, std::span(m_graph.main().nodes).subspan(m_position, end - m_position),
                                  results, Optimization::None, {}, inputs);

    const auto isSpent = [&](const auto& entry) {
        const ValueId id = m_graph.findValue(entry.first);
        return !id || !m_lifetimes.isNeededFrom(id, stop) ||
               (m_graph[id].producer && m_lifetimes.positionOf(m_graph[id].producer) >= stop);
    };
    parallelFor(m_tensors.size(), [&](std::size_t sample) {
        const Padding padding(m_samples[sample]);
        stretch.run(m_tensors[sample], m_progress, [&](std::size_t layer, const Tensor& input) {
            const Node& node = m_graph[layers[layer]];
            const Dims& weight = m_graph.constantOf(node.input(weightSlot))->dims();
            const std::int64_t channels = weight[summedAxisOf(m_graph, layers[layer])];
            if (const Tensor real = padding.removedFrom(input); !real.floats().empty())
                reader(layer, sample, real.reshaped({std::ssize(real.floats()) / channels, channels}));
        });
        std::erase_if(m_tensors[sample], isSpent);
    });
    m_position = stop;
}

Tensor rowsAt(const Tensor& matrix, std::span<const std::size_t> rows)
{
    const auto width = static_cast<std::size_t>(matrix.dims().back());
    return Tensor::filled({std::ssize(rows), matrix.dims().back()}, [&](float* copy) {
        for (const std::size_t row : rows)
            copy = std::ranges::copy(matrix.floats().subspan(row * width, width), copy).out;
    });
}

Tensor stackedRows(std::span<const Tensor> matrices)
{
    Dims dims{0, 0};
    for (const Tensor& matrix : matrices) {
        if (!matrix.floats().empty())
            dims = {dims[0] + matrix.dims()[0], matrix.dims()[1]};
    }
    return Tensor::filled(dims, [&](float* copy) {
        for (const Tensor& matrix : matrices)
            copy = std::ranges::copy(matrix.floats(), copy).out;
    });
}

std::vector<std::size_t> spreadPositions(std::size_t count, std::size_t available, std::size_t seed)
{
    std::vector<std::size_t> positions(std::min(count, available));
    std::minstd_rand generator(static_cast<std::uint32_t>(seed));
    for (std::size_t at = 0; at < positions.size(); ++at)
        positions[at] = at * available / positions.size() + generator() % (available / positions.size());
    return positions;
}

} // namespace quantscope
