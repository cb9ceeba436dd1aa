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

    bool operator==(const Adaptation&) const = default;
};

} // namespace quantscope
