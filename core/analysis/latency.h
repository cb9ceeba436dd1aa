#pragma once

#include "core/runtime/session.h"

namespace quantscope {

/// Medians of runs in turn, after a warm-up, on one sample.
struct Latency {
    double floatMs = 0;
    double quantizedMs = 0;

    double ratio() const { return quantizedMs / floatMs; }
};

/// Both sessions have run before.
Latency timeInTurn(const Session& reference, const Session& deployed, const Sample& sample, const Progress& progress);

} // namespace quantscope
