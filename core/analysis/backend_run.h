#pragma once

// What a verdict says of a backend and of the user's own runtime.

#include "core/analysis/verdict.h"
#include "core/backend/backend_executor.h"

namespace quantscope {

/// Loads a quantized graph with all its outputs. Null if `runtime` is empty.
std::shared_ptr<const BackendExecutor> loadOnBackend(const Path& runtime, const Target& target, const Graph& source,
                                                     const Graph& quantized, const Progress& progress);

RuntimeUsed runtimeUsedBy(const BackendExecutor& backend, const Target& target);

/// Sets the verdict's fallbacks, and adds their finding. Without a `backend`, they are predicted.
void findFallbacks(const Graph& source, const Graph& quantized, const Target& target, const BackendExecutor* backend,
                   Verdict& verdict);

/// Adds a finding if the predicted outputs are more exact than the backend's own rounding may allow.
void findFigureBeyondPrediction(const Target& target, Verdict& verdict);

} // namespace quantscope
