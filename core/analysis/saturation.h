#pragma once

#include "core/samples/sample_set.h"

namespace quantscope {

/// A layer whose uint8 × int8 kernel can saturate on an x86 CPU without VNNI.
struct Saturation {
    /// In the user's file, where the layer can be traced to that.
    std::string node{};
    /// The pairs of neighbouring weights that add up to more than 128, and all pairs.
    std::size_t riskyPairs = 0;
    std::size_t pairs = 0;
    /// The share of its results that are wrong on the samples. Absent if none reached it.
    std::optional<double> share{};
};

/// By arithmetic, so the answer is the same on every CPU. The origins in `executed` refer to `source`.
std::vector<Saturation> predictSaturation(const Graph& source, const Graph& executed, SampleSet* samples,
                                          const Progress& progress = {});

} // namespace quantscope
