#pragma once

// Analyses that follow each other after edits. Each starts from what the one before has left in a LayerMemory.

#include "core/analysis/layer_memory.h"

namespace quantscope {

/// Only the tensors and the constants, and so with an empty verdict. It runs neither the deployed model nor the checks.
Analysis analyzeLayers(const Outcome& outcome, SampleSet& samples, LayerMemory* memory, const Progress& progress);

/// As analyze() in analysis.h. After analyzeLayers() with the same memory, it measures no tensor again.
Analysis analyze(const Outcome& outcome, SampleSet& samples, LayerMemory* memory, const Progress& progress);

} // namespace quantscope
