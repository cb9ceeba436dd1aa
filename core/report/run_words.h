#pragma once

// Words about several runs, which the Runs page and the report share.

#include "core/runs/run.h"

namespace quantscope {

/// What the user has called it, or else its automatic name.
Message nameOf(const Run& run);

/// The order in which runs are listed and get their markers.
std::vector<const Run*> newestFirst(std::vector<const Run*> runs);

/// "All on the same 36 evaluation samples", or that they are not. Empty without runs.
Message describeSamplesOf(std::span<const Run> runs);

/// "The same in both: 2 rules and 6 settings". Empty if nothing is.
Message describeSameness(const Difference& difference);

/// "8-bit 96%, 16-bit 3%, float 1%".
Message describeMacs(const MacShares& macs);

} // namespace quantscope
