#pragma once

// The MACs of one run, as Workload::total() counts them, from which work is cut down.

namespace quantscope {

/// A run takes about half a second, so a search for the causes of the error follows fewer suspects.
constexpr double macsOfHeavyModel = 2e10;
/// A run takes over a second, so the methods and tuning get by with fewer samples and probes.
constexpr double macsOfVeryHeavyModel = 5e10;

} // namespace quantscope
