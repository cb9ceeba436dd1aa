#pragma once

// What the canvas and the Modules panel both say about a source node, so that the two never disagree.

#include "ui/document/workspace.h"

namespace quantscope {

struct NodeBadge {
    Precision precision = Precision::Float32;
    /// Only where the precision does not say it all, such as "w4a8".
    QString detail{};
    /// Only its weights are integers.
    bool computesInFloat = false;
    bool isMarked = false;

    /// "i8", or the detail. It has no star.
    QString text() const;
    /// For its colour.
    Precision arithmetic() const { return computesInFloat ? Precision::Float32 : precision; }
};

/// As planned, or as it runs in another tool's file. Nothing for a node that has nothing to quantize.
std::optional<NodeBadge> badgeOfNode(const Workspace& workspace, NodeId sourceNode);

/// "i8" for int8, and so on.
QString shortNameOf(Precision precision);

/// Each node's share of the error, MACs, parameters, bytes or seconds. A node includes its bodies.
struct NodeAmounts {
    IdVector<NodeId, double> byNode{};
    double total = 0;

    /// The nodes have to be in one scope.
    double of(const std::vector<NodeId>& sourceNodes) const;
};

/// Nothing for a colouring that does not add up, and while its figures are not known.
std::optional<NodeAmounts> amountsOf(const Workspace& workspace, Colouring colouring);

/// "41%", "5.5 M", "1.2 MB" or "2.3 ms".
QString formatAmount(Colouring colouring, double amount);
/// With what it is of, where no column says so: "41% of error" or "5.5 M MACs".
QString describeAmount(Colouring colouring, double amount);

} // namespace quantscope
