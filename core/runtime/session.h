#pragma once

#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/graph/graph.h"

#include "core/runtime/providers.h"
#include <memory>

namespace quantscope {

enum class Optimization {
    /// Every node runs as written, so Q/DQ is simulated in float.
    None,
    /// ONNX Runtime's default, which fuses integer kernels.
    Full,
};

enum class Footprint {
    Usual,
    /// For one of many sessions: it keeps no memory between runs, and without optimization it copies no weights.
    Small,
};

/// A model loaded into ONNX Runtime, but for custom operators and what depends on them.
class Session {
public:
    /// run() returns the values in `results`, which need not be outputs of the graph, nor of its main scope.
    Session(const Graph& graph, const std::vector<ValueId>& results, Optimization optimization,
            Footprint footprint = Footprint::Usual);

    /// Loads a file with default options. run() returns the outputs with these names.
    Session(const Path& file, std::vector<std::string> results);

    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// A result that was not computed, or is not a tensor of numbers, comes back with an undefined type.
    /// That of a body which ran several times is one long vector.
    std::vector<Tensor> run(const Sample& sample, const Progress& progress = {}) const;

private:
    struct Loaded;
    std::unique_ptr<Loaded> m_loaded;
};

/// The graph that ONNX Runtime executes for `graph`, before it specializes that for one CPU.
Graph optimizedByRuntime(const Graph& graph);

/// "domain::Type" for each kind of custom operator in the graph, which the runtime cannot run.
std::vector<std::string> missingOperators(const Graph& graph);

} // namespace quantscope
