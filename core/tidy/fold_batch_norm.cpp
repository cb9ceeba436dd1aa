#include "core/graph/graph_editor.h"
#include "core/tidy/passes.h"

#include <algorithm>
#include <cmath>

namespace quantscope {
namespace {

/// y = gain · x + shift, for each channel.
struct Affine {
    std::vector<double> gain;
    std::vector<double> shift;
};

std::span<const float> floatsOf(const Graph& graph, ValueId id)
{
    const Tensor* tensor = graph.constantOf(id);
    return tensor ? tensor->floats() : std::span<const float>();
}

std::optional<Affine> affineOf(const Graph& graph, const Node& norm)
{
    const auto scale = floatsOf(graph, norm.input(1));
    const auto offset = floatsOf(graph, norm.input(2));
    const auto mean = floatsOf(graph, norm.input(3));
    const auto variance = floatsOf(graph, norm.input(4));
    const std::size_t channels = scale.size();
    if (channels == 0 || offset.size() != channels || mean.size() != channels || variance.size() != channels ||
        norm.outputs.size() != 1 || norm.attribute<std::int64_t>("training_mode", 0) != 0)
        return std::nullopt;
    const double epsilon = norm.attribute("epsilon", 1e-5F);
    Affine affine;
    for (std::size_t channel = 0; channel < channels; ++channel) {
        affine.gain.push_back(scale[channel] / std::sqrt(variance[channel] + epsilon));
        affine.shift.push_back(offset[channel] - mean[channel] * affine.gain.back());
    }
    return affine;
}

/// Finds the output channel of a weight from its position.
struct WeightLayout {
    std::size_t channelsPerGroup = 0;
    std::size_t channelStride = 0;
    std::size_t groups = 1;
    std::size_t groupStride = 0;

    std::size_t channelOf(std::size_t index) const
    {
        return index / groupStride * channelsPerGroup + index / channelStride % channelsPerGroup;
    }
};

std::optional<WeightLayout> layoutOf(const Node& layer, const Tensor& weight)
{
    const Dims& dims = weight.dims();
    if (weight.floats().empty() || dims.size() < 2)
        return std::nullopt;
    const auto rows = static_cast<std::size_t>(dims[0]);
    const auto columns = static_cast<std::size_t>(dims[1]);
    const bool isGemm = layer.is("Gemm") && layer.attribute("beta", 1.0F) == 1.0F;
    if (layer.is("Conv") || (isGemm && layer.attribute<std::int64_t>("transB", 0) != 0))
        return WeightLayout{rows, weight.size() / rows, 1, weight.size()};
    const auto groups = static_cast<std::size_t>(layer.attribute<std::int64_t>("group", 1));
    if ((isGemm || layer.is("ConvTranspose")) && groups > 0 && rows % groups == 0)
        return WeightLayout{columns, weight.size() / rows / columns, groups, weight.size() / groups};
    return std::nullopt;
}

class Folder {
public:
    explicit Folder(const Graph& graph) : m_graph(graph), m_editor(graph) {}

    Graph run() &&
    {
        for (const NodeId id : m_graph.main().nodes) {
            const Node& norm = m_graph[id];
            if (!norm.is("BatchNormalization") || !norm.input(0) || m_graph.soleReader(norm.input(0)) != id)
                continue;
            const NodeId layer = m_graph[norm.input(0)].producer;
            if (const std::optional<Affine> affine = affineOf(m_graph, norm); affine && layer)
                fold(layer, id, *affine);
        }
        return std::move(m_editor).finish();
    }

private:
    void fold(NodeId layerId, NodeId normId, const Affine& affine)
    {
        const Node& layer = m_graph[layerId];
        const Tensor* weight = m_graph.constantOf(layer.input(1));
        const std::optional<WeightLayout> layout = weight ? layoutOf(layer, *weight) : std::nullopt;
        const std::size_t channels = affine.gain.size();
        const auto bias = floatsOf(m_graph, layer.input(2));
        if (!layout || layout->channelsPerGroup * layout->groups != channels ||
            (layer.input(2) && bias.size() != channels))
            return;

        std::vector<float> weights(weight->size());
        for (std::size_t index = 0; index < weights.size(); ++index)
            weights[index] = static_cast<float>(weight->floats()[index] * affine.gain[layout->channelOf(index)]);
        std::vector<float> biases(channels);
        for (std::size_t channel = 0; channel < channels; ++channel) {
            const double old = bias.empty() ? 0 : bias[channel];
            biases[channel] = static_cast<float>(old * affine.gain[channel] + affine.shift[channel]);
        }

        const Node& norm = m_graph[normId];
        const ValueId newWeight = replace(layer.input(1), Tensor::fromFloats(weight->dims(), std::move(weights)));
        const ValueId newBias = replace(layer.input(2) ? layer.input(2) : norm.input(2),
                                        Tensor::fromFloats({static_cast<std::int64_t>(channels)}, std::move(biases)));
        Node& merged = m_editor[layerId];
        merged.inputs = {merged.inputs[0], newWeight, newBias};
        merged.outputs = norm.outputs;
        merged.origins.insert(merged.origins.end(), norm.origins.begin(), norm.origins.end());
        m_editor[normId].inputs.clear();
        m_editor[normId].outputs.clear();
    }

    /// Keeps the name, unless something else still needs the old numbers.
    ValueId replace(ValueId old, const Tensor& tensor)
    {
        if (!m_graph.soleReader(old))
            return m_editor.addConstant(m_graph[old].name + "_folded", tensor);
        m_editor.makeConstant(old, tensor);
        m_editor[old].isDerived = true;
        return old;
    }

    const Graph& m_graph;
    GraphEditor m_editor;
};

} // namespace

Graph foldBatchNorm(const Graph& graph)
{
    return Folder(graph).run();
}

} // namespace quantscope
