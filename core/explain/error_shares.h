#pragma once

// Which nodes cause a quantized model's error, and why. It is plain data, so a run can keep it.

#include "core/base/json.h"
#include "core/graph/graph.h"

#include <span>

namespace quantscope {

enum class Protection;

/// A part of the error at the outputs, from 0 to 1.
struct ErrorShare {
    double weights = 0;
    double activations = 0;

    double total() const { return weights + activations; }
    ErrorShare& operator+=(const ErrorShare& other)
    {
        weights += other.weights;
        activations += other.activations;
        return *this;
    }
    bool operator==(const ErrorShare&) const = default;
};

/// The tensor whose rounding gives a node most of its share, and what is wrong with it.
struct Cause {
    /// What the tensor is to the node.
    enum class Side { Input, Output, Weights };
    enum class Kind {
        /// Its values were not looked at.
        Unknown,
        /// Nothing in it stands out.
        Plain,
        /// A few channels are `ratio` times as wide as all others, and set the range.
        OutlierChannels,
        /// The same, but the range ends before those channels do.
        ClippedChannels,
        /// The widest channel is `ratio` times as wide as the median one.
        UnevenChannels,
        /// The range is `ratio` times as wide as 99% of the values need.
        LongTail,
        /// The values reach `ratio` times as far as the range.
        Clipping,
        /// It has 4 bits or fewer.
        FewBits,
        /// It is conditioned, and this is the error that remains.
        Conditioned,
    };

    /// Its name in the tidied graph.
    std::string tensor{};
    Side side = Side::Input;
    Kind kind = Kind::Unknown;
    int bits = 8;
    /// The widest channel, and how many stand out with it.
    std::size_t channel = 0;
    std::size_t outliers = 0;
    double ratio = 0;
    /// What its own rounding leaves of it.
    double snrDb = 0;
    /// The automatic rule that would keep the node out of 8 bits, but is switched off.
    std::optional<Protection> hazard{};

    bool hasOutliers() const { return kind == Kind::OutlierChannels || kind == Kind::ClippedChannels; }
    bool operator==(const Cause&) const = default;
};

struct ErrorShares {
    /// They add up to 1. A node that causes no error is absent, so the map is empty if nothing is rounded.
    std::map<NodeId, ErrorShare> bySourceNode{};
    /// For each of those nodes.
    std::map<NodeId, Cause> causes{};
    /// How many samples they were measured on.
    std::size_t samples = 0;
    /// They are shares of a task's loss, and not of the plain squared error.
    bool isByTask = false;
    /// The nodes of another tool's file that could not be measured: it has rescaled their channels, or their scales
    /// could not be read.
    std::vector<NodeId> leftOut{};
    /// The part of the deployed model's error that its simulation lacks, as when kernels overflow. The shares divide
    /// the rest.
    double beyondSimulation = 0;

    ErrorShare of(NodeId sourceNode) const
    {
        const auto found = bySourceNode.find(sourceNode);
        return found == bySourceNode.end() ? ErrorShare() : found->second;
    }
    ErrorShare sumOf(std::span<const NodeId> sourceNodes) const
    {
        ErrorShare sum;
        for (const NodeId id : sourceNodes)
            sum += of(id);
        return sum;
    }
    /// Null for a node that causes no error.
    const Cause* causeOf(NodeId sourceNode) const
    {
        const auto found = causes.find(sourceNode);
        return found == causes.end() ? nullptr : &found->second;
    }
    /// The graph has all their nodes. Shares that were read from a file may be of another one.
    bool fits(const Graph& source) const
    {
        return bySourceNode.empty() || bySourceNode.rbegin()->first.index() < source.nodes().size();
    }
    bool operator==(const ErrorShares&) const = default;
};

/// "41%", or "<1%". A share of the error is an estimate, so it gets fewer digits than formatPercent() gives.
Message percentOf(double share);

/// Nodes are written by their ids, so the result fits only the model that was measured.
Json toJson(const ErrorShares& shares);
ErrorShares readErrorShares(const JsonReader& root);

} // namespace quantscope
