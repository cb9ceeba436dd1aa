#pragma once

#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/graph/graph.h"

#include "core/runtime/providers.h"
#include <functional>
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

/// Gets each observed tensor once, with its position among them. It may not keep the tensor, whose memory is reused.
using TensorObserver = std::function<void(std::size_t index, const Tensor& tensor)>;

/// A model loaded into ONNX Runtime, but for custom operators and what depends on them.
/// In a graph, each random operator gives the same numbers on every run, and in every graph that has a node of its
/// name. A run takes one thread, since the runtime's sums depend on how many it has. Several threads may run it at
/// once.
class Session {
public:
    /// run() returns the values in `results`, which need not be outputs of the graph, nor of its main scope.
    /// The same holds for `observed`, which take the least memory if they are in graph order.
    Session(const Graph& graph, const std::vector<ValueId>& results, Optimization optimization,
            Footprint footprint = Footprint::Usual, const std::vector<ValueId>& observed = {});

    /// Loads a file with default options. run() returns the outputs with these names.
    Session(const Path& file, std::vector<std::string> results);

    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// ZipMap's probabilities come back as a matrix, and strings as a number for each. Any other result that is not a
    /// tensor of numbers, or that was not computed, has an undefined type.
    /// That of a body which ran several times is one long vector.
    std::vector<Tensor> run(const Sample& sample, const Progress& progress = {},
                            const TensorObserver& observer = {}) const;

private:
    struct Loaded;
    std::unique_ptr<Loaded> m_loaded;
};

/// For many runs of a float graph: optimized if that pays for copying its weights, which it does for convolutions.
std::unique_ptr<Session> quickestSession(const Graph& graph, const std::vector<ValueId>& results,
                                         const std::vector<ValueId>& observed = {});
/// The same for this many runs. The larger the weights are, the more runs it takes to pay.
std::unique_ptr<Session> quickestSession(const Graph& graph, const std::vector<ValueId>& results,
                                         const std::vector<ValueId>& observed, std::size_t runs);

/// The graph that ONNX Runtime executes for `graph`, before it specializes that for one CPU.
Graph optimizedByRuntime(const Graph& graph);

/// Fails if If, Loop and Scan lie so deep inside each other that the runtime would take minutes or years to load them.
void requireRunnableNesting(const Graph& graph);

/// Its opset or its file format is newer than the runtime knows, so its file does not load. As a graph it does.
bool isNewerThanRuntime(const Graph& graph);

/// "domain::Type" for each kind of custom operator in the graph, which the runtime cannot run.
std::vector<std::string> missingOperators(const Graph& graph);

} // namespace quantscope
