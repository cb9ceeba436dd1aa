#pragma once

#include "core/export/qdq_writer.h"
#include "core/methods/bias_error.h"

#include <mutex>

namespace quantscope {

/// The float model's side of bias correction: the sums of each layer's channels on some samples. No mark changes them,
/// so they are kept from one correction to the next. Several threads may use it at once.
class FloatSums {
public:
    /// One for each sample.
    using OfLayer = std::vector<ChannelSums>;

    /// With the layer's channels scaled as in `parameters`. If they are not known yet, it runs the float model for the
    /// sums of all layers. Every call has to give the same graph and samples.
    std::shared_ptr<const OfLayer> of(NodeId layer, const Graph& graph, const QuantizationParameters& parameters,
                                      std::span<const Sample> samples, const Progress& progress);

private:
    /// A layer, and what its channels are multiplied by.
    using Key = std::pair<NodeId, std::vector<float>>;

    std::mutex m_lock;
    std::map<Key, std::shared_ptr<const OfLayer>> m_sums;
};

/// The sums of a layer's result. What a Relu or Clip behind the layer cuts off counts as its bound.
ChannelSums channelSumsOfLayer(const Graph& graph, const Node& layer, const Tensor& result);

/// The axis of a layer's result along which its bias runs.
std::int64_t resultChannelAxis(const Node& layer);

} // namespace quantscope
