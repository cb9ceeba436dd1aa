#pragma once

// A scale on a channel passes through Relu, pooling, Concat and sums, from the layer that makes it to those that read
// it.

#include "core/calibration/statistics.h"

namespace quantscope {

/// Channels that have to be scaled together share a number. One that cannot be scaled has none.
using Wires = std::vector<std::optional<std::size_t>>;

/// A constant that has to follow the scales of some channels.
struct Follower {
    NodeId node{};
    ValueId constant{};
    /// The constant's axis that runs along the channels.
    std::int64_t axis = 0;
    /// It takes the channels in, and so is divided by their scales. Otherwise it makes them, and is
    /// multiplied.
    bool absorbs = false;
    /// It is a weight that the node multiplies with, and not a shift.
    bool isWeight = false;
    /// The tensor whose channels they are.
    ValueId tensor{};
};

/// Tensors whose channels can take any positive scales without a change to the model's results.
struct ScalableGroup {
    std::size_t wireCount = 0;
    std::map<ValueId, Wires> tensors{};
    std::vector<Follower> followers{};
};

/// In graph order, within the main scope.
std::vector<ScalableGroup> findScalableGroups(const Model& model, const Plan& plan, const Statistics& statistics);

} // namespace quantscope
