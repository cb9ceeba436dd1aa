#pragma once

#include "core/runs/run.h"

namespace quantscope {

/// How much a history may hold.
struct HistoryLimits {
    std::size_t runs = 100;
    /// Beyond this much memory, runs lose their details, and beyond the second limit they go.
    std::size_t bytesWithDetails = 200'000'000;
    std::size_t bytes = 300'000'000;
    /// Once a file has grown to this size, the remaining runs are written without their details.
    std::size_t fileBytesWithDetails = 50'000'000;
};

/// The runs of one project, and what the user has chosen among them. Copies share their analyses.
struct History {
    /// By rising number.
    std::vector<Run> runs{};
    std::set<int> ticked{};
    /// The run that the present figures are compared with, or 0.
    int baseline = 0;
    /// The run of a recipe that was shown last, which is the parent of the next one. It is 0 if there is none.
    int latestShown = 0;
    /// The highest number that was ever given.
    int lastNumber = 0;

    /// Null if there is none.
    const Run* find(int number) const;
    Run* find(int number);
    /// The newest run that has measured what `wanted` describes. Its samples count only if they are known, and its
    /// goals never, since they change no figure.
    const Run* findMeasured(const Run& wanted, const std::optional<SampleIdentity>& samples) const;

    /// Numbers and names a new run. One that repeats an earlier run only renews that one's figures. Returns the number.
    int add(Run run, int parent);
    void remove(int number);

    /// The most wanted first: those that are shown or compared with, ticked, named by the user, and then the newest.
    std::vector<const Run*> byWorth(int shown = 0) const;
    /// Keeps to the limits, at the cost of the least wanted runs. The run `shown` stays whole.
    void trim(int shown, const HistoryLimits& limits = {});
};

} // namespace quantscope
