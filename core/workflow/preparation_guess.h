#pragma once

#include "core/samples/sample_set.h"
#include "core/workflow/model_trial.h"

namespace quantscope {

struct PreparationGuess {
    /// Nothing if the model gives no clue.
    std::optional<PictureOptions> options{};
    /// What was chosen, and on which evidence.
    Message explanation{};
};

/// Finds out how the images of `spec` should be prepared, by trying the usual ways on the float model. It keeps the
/// size, the layout and the interpolation that the spec has. If they cannot be tried, the explanation says why.
PreparationGuess guessPreparation(ModelTrial& trial, const DataSpec& spec, const PictureDecoder& decoder,
                                  const Progress& progress = {});

} // namespace quantscope
