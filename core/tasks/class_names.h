#pragma once

#include "core/samples/sample_set.h"
#include "core/tasks/changes.h"
#include "core/tasks/meaning.h"
#include "core/tidy/model.h"

namespace quantscope {

/// From the model's metadata as Ultralytics writes it, from Hugging Face's config.json, or from a classes.txt beside
/// the model or the samples. Names only decorate a result, so a file that cannot be read gives none.
ClassNames findClassNames(const Model& model, const SampleSet& samples, const OutputMeaning& meaning);

} // namespace quantscope
