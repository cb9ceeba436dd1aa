#pragma once

#include "core/runtime/session.h"

namespace quantscope {

/// The fastest of several runs in turn on one thread, since other work on the machine only ever adds time.
struct Latency {
    double floatMs = 0;
    double quantizedMs = 0;

    double ratio() const { return quantizedMs / floatMs; }
};

/// Calls `work`, and returns how long it took.
double millisecondsOf(const std::function<void()>& work);

/// Runs the two until there are enough `earlier` runs on samples of this shape.
Latency timeInTurn(const Session& reference, const Session& deployed, const Sample& sample, const Progress& progress,
                   std::vector<Latency> earlier = {});

} // namespace quantscope
