#pragma once

// The points of the Layer SNR chart.
//
// A line through every tensor is a sawtooth: it jumps between branches, and a Sigmoid or a Softmax has quite another
// SNR than the tensors around it. So the line follows the *main path*, which is the longest way from an input to the
// worst output. It has one *station* for each layer, at the tensor that the layer reads. A short residual branch, such
// as an attention block, counts as one layer. The stations follow from the graph and not from the figures, so the lines
// of several runs can be laid over each other.

#include "core/analysis/analysis.h"

namespace quantscope {

/// It points into the analysis that it was found for.
struct SignalPath {
    /// Those that some sample computes, in graph order. A *place* is a position in this list.
    std::vector<const TensorReport*> tensors{};
    /// The same in the source graph.
    std::vector<ValueId> values{};
    /// The places of the stations, ascending.
    std::vector<std::size_t> stations{};
    /// The places that the layers on other branches read.
    std::vector<std::size_t> branches{};
    /// The patterns of the source graph. It may be null.
    const Blocks* blocks = nullptr;

    /// The node at a place, or the whole block if it is part of a convolution with its normalization and activation.
    /// Empty for an input.
    std::vector<NodeId> nodesAt(std::size_t place) const;
};

/// Linear in the size of the graph.
SignalPath findSignalPath(const Graph& source, const Analysis& analysis, const Blocks* blocks = nullptr);

/// What a node's results are computed from, the results of its bodies included.
std::vector<ValueId> feedersOf(const Graph& graph, const Node& node);

/// One run's cumulative SNR at each place, as it is drawn: see levelOf().
using SignalLevels = std::vector<std::optional<double>>;

/// A tensor without error is drawn at this level, and one that is not finite at the other.
constexpr double cleanLevelDb = 100;
constexpr double lostLevelDb = -10;

/// The SNR within those two bounds. Nothing for a tensor that cannot be compared.
std::optional<double> levelOf(const Snr& snr);

/// Of any analysis of the same model. Tensors are matched by name, since another target tidies the graph differently.
SignalLevels levelsAlong(const SignalPath& path, const Analysis& analysis);

struct SnrAxis {
    Range span{};
    /// Tensors without error lie at its top, which therefore stands for no number.
    bool endsInClean = false;

    /// From 0 at its bottom to 1 at its top.
    double heightOf(double level) const;

    struct Tick {
        double db = 0;
        Message label{};
    };
    /// About so many, ascending.
    std::vector<Tick> ticks(std::size_t count) const;
};

/// All stations of these runs can be seen on it, and the goal.
SnrAxis snrAxisFor(const SignalPath& path, std::span<const SignalLevels> runs, std::optional<double> goalDb);

} // namespace quantscope
