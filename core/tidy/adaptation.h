#pragma once

#include "core/target/target.h"

namespace quantscope {

/// What a recipe and its target change in a model before it is planned. The results stay the same.
struct Adaptation {
    /// By input. The empty name stands for every input whose shape is open.
    std::map<std::string, Dims> shapes{};
    std::optional<std::int64_t> lastOpset{};
    std::set<Rewrite> rewrites{};
    /// What follows from fixed shapes is computed in advance, even if the file has fixed them itself.
    bool foldsShapes = false;
    /// For Rewrite::Ranks: the most axes that the target takes at all, and by type for operators that take fewer.
    std::optional<std::size_t> highestRank{};
    std::map<std::string, std::size_t> lowerRanks{};

    bool operator==(const Adaptation&) const = default;
};

/// Fails if the input cannot be fixed to this shape.
void requireFittingShape(const Value& input, const Dims& dims);

/// What the target alone asks for.
Adaptation adaptationFor(const Target& target);

} // namespace quantscope
