#pragma once

// What sets two recipes apart, in the words of the window's controls.

#include "core/recipe/recipe.h"
#include "core/samples/sample_set.h"

namespace quantscope {

/// One rule or setting that is not the same in two recipes.
struct Change {
    enum class Kind { Added, Removed, Changed };

    Kind kind = Kind::Changed;
    /// "/warp/*", "Tuned: 318 nodes" or "Effort".
    Message subject{};
    /// "float16" or "standard". The side that lacks a rule or a setting says "default".
    Message before{};
    Message after{};
    /// Of a rule, on each side that has it.
    std::optional<Mark> markBefore{};
    std::optional<Mark> markAfter{};
    /// The change in a few words: "/warp/* in float16" or "Effort: best".
    Message summary{};

    bool isOfRule() const { return markBefore || markAfter; }
};

struct Difference {
    /// The rules come first. One that is switched off counts as absent.
    std::vector<Change> changes{};
    std::size_t sameRules = 0;
    /// Among those that either recipe moves from their defaults, and those of the toolbar.
    std::size_t sameSettings = 0;

    /// "/warp/* in float16; Effort: best", with the number of any further changes. Empty without changes.
    Message summary(std::size_t shown = 3) const;
    /// "1 rule changed" or "2 rules and 1 setting changed". Empty without changes.
    Message countMessage() const;
};

Difference differenceBetween(const Recipe& before, const Recipe& after);
/// One change for the samples, and one for how they are prepared, as far as those differ.
std::vector<Change> changesOfData(const DataChoice& before, const DataChoice& after);

} // namespace quantscope
