#pragma once

// What a run gives up to save room, or because the model is no longer the one that it measured.

#include "core/runs/run.h"

namespace quantscope {

/// About as much memory as it takes, without any compared graph.
std::size_t memoryOf(const Analysis& analysis);

/// Keeps the verdict and each activation's SNR, and drops histograms, constants and the pictures of samples.
Run withoutDetails(Run run);
Run withoutComparedGraph(Run run);

/// A run of another version of the model keeps its recipe and its verdict, and loses all that refers to nodes.
Run fittedTo(const Model& model, Run run);

/// The analysis with the value ids of this model's tidied graph, and without the tensors that the graph lacks. It is
/// the same object if nothing has to change.
std::shared_ptr<const Analysis> withValuesOf(const Model& model, std::shared_ptr<const Analysis> analysis);

} // namespace quantscope
