#pragma once

#include "core/analysis/analysis.h"

namespace quantscope {

/// The full analysis of a quantized model that any tool made from `model`. Failures name the file. With a
/// `runtime`, that gives the deployed figures.
Analysis compare(const Model& model, const Path& quantized, const Target& target, SampleSet& samples,
                 const Progress& progress = {}, const MeaningSource& meanings = {}, const Path& runtime = {});

/// What can be said of a quantized model without its float original. With samples, also how often it saturates.
Verdict validateModel(const Model& quantized, const Target& target, SampleSet* samples, const Progress& progress = {},
                      const Path& runtime = {});

} // namespace quantscope
