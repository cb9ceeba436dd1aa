#pragma once

#include "core/runtime/session.h"

namespace quantscope {

/// The fastest of several runs in turn on one sample, since other work on the machine only ever adds time.
struct Latency {
    double floatMs = 0;
    double quantizedMs = 0;

    double ratio() const { return quantizedMs / floatMs; }
};

/// Both sessions have run before.
Latency timeInTurn(const Session& reference, const Session& deployed, const Sample& sample, const Progress& progress);

} // namespace quantscope
