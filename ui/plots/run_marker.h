#pragma once

#include "ui/document/runs.h"

#include <algorithm>

namespace quantscope {

/// A run's place among the ticked ones, for paintRunMarker(). Nothing if it is not ticked.
inline std::optional<std::size_t> markerOf(const Runs& runs, int number)
{
    const std::vector<const Run*> ticked = runs.ticked();
    const auto found = std::ranges::find(ticked, number, &Run::number);
    return found == ticked.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - ticked.begin()));
}

} // namespace quantscope
