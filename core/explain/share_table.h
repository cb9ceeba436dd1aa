#pragma once

// Error shares, added up by role, by layer or by node. Ids are those of the user's file.

#include "core/explain/error_shares.h"
#include "core/explain/structure.h"

namespace quantscope {

/// A model without repeated layers has no roles, and its modules stand for its layers.
enum class Grouping { Role, Layer, Node };

/// Some nodes, with the error that they cause together.
struct Suspects {
    std::vector<NodeId> nodes{};
    ErrorShare share{};
    /// The one with the largest share. None if they cause no error.
    NodeId worst{};

    static Suspects of(std::vector<NodeId> nodes, const ErrorShares& shares);
};

struct ShareRow {
    /// "output/dense".
    std::string name{};
    /// "in 6 layers", or the operator of a node whose name lacks it. It may be empty.
    Message remark{};
    Suspects whole{};
    /// Of a role: its stack, and its part of each layer there.
    std::optional<std::size_t> stack{};
    std::vector<Suspects> layers{};

    /// The name with its remark.
    Message title() const;
    /// Its nodes in each layer, or all of them as one entry if it is no role.
    std::vector<std::vector<NodeId>> nodesByLayer() const;
    /// The numbers of the layers in which an outlier channel is to blame.
    std::vector<std::string> layersWithOutliers(const ModelStructure& structure, const ErrorShares& shares) const;
};

/// The largest share first. What causes next to no error is left out.
std::vector<ShareRow> shareRowsOf(const Graph& source, const ModelStructure& structure, const ErrorShares& shares,
                                  Grouping grouping);

/// The shortest true answer to "what causes the error?".
struct Headline {
    /// "Three nodes cause 79% of the error".
    Message text{};
    /// "Conv_47, Conv_44, Conv_41", or "output/dense in 6 layers".
    Message detail{};
    /// The table in which these are the first rows.
    Grouping grouping = Grouping::Node;
    std::vector<NodeId> nodes{};
};

Headline headlineOf(const Graph& source, const ModelStructure& structure, const ErrorShares& shares);

} // namespace quantscope
