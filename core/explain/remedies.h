#pragma once

// Changes to a recipe that take away the error of some nodes. Ids are those of the user's file.

#include "core/explain/rounded_tensors.h"
#include "core/explain/share_table.h"

namespace quantscope {

struct Remedy {
    /// "Keep its activations in float".
    Message title{};
    /// What it costs.
    Message description{};
    /// What applying it does: "Adds one rule."
    Message change{};
    /// The whole recipe afterwards, and a name for it among others: "output/dense in 6 layers as w8".
    Recipe recipe{};
    Message name{};
    /// The rules that it adds. There are none if it changes a default instead.
    std::vector<Rule> rules{};
    /// What its nodes become, and the precision whose colour suits that.
    std::string badge{};
    Precision colour = Precision::Float32;
};

struct RemedyProblem {
    const Model& model;
    const Recipe& recipe;
    const Plan& plan;
    /// What roundedTensorsOf() gives for that plan.
    const std::vector<RoundedTensor>& tensors;
    const ModelStructure& structure;
    const ErrorShares& shares;
    /// Plans another recipe with the same calibration.
    std::function<Plan(const Recipe&)> planOf;
};

/// For one row of a table of shares, from the narrowest change to the widest. Each is one that the target can run.
std::vector<Remedy> remediesFor(const RemedyProblem& problem, std::span<const ShareRow> rows, std::size_t row);

/// The marks that the plan's target offers for a node, from the cheapest to the most exact.
std::vector<Mark> widerMarksFor(const Plan& plan);
/// "8-bit weights, float activations".
Message meaningOf(Mark mark);

} // namespace quantscope
