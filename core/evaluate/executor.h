#pragma once

#include "core/runtime/session.h"

namespace quantscope {

/// Runs one model. A way of running models, such as a simulation or a device, implements this and nothing else.
class Executor {
public:
    Executor() = default;
    virtual ~Executor() = default;
    Executor(const Executor&) = delete;
    Executor& operator=(const Executor&) = delete;

    /// Returns the tensors that it was made to give, and shows `observer` those that it was made to observe.
    /// Several threads may call it at once.
    virtual std::vector<Tensor> run(const Sample& inputs, const Progress& progress,
                                    const TensorObserver& observer) const = 0;
    /// Runs it, and returns only how long that took.
    virtual double millisecondsOfRun(const Sample& inputs, const Progress& progress) const;
};

/// How ONNX Runtime runs a quantized graph.
enum class Execution {
    /// Every node as it is written, so Q and DQ round in float.
    Simulated,
    /// With the integer kernels that it fuses for this CPU.
    CpuKernels,
};

/// Runs a model in ONNX Runtime.
class RuntimeExecutor : public Executor {
public:
    RuntimeExecutor(const Graph& graph, const std::vector<ValueId>& results, Execution execution,
                    const std::vector<ValueId>& observed = {});
    /// Loads a file as a user's program would.
    RuntimeExecutor(const Path& file, std::vector<std::string> results);
    explicit RuntimeExecutor(std::shared_ptr<const Session> session);

    std::vector<Tensor> run(const Sample& inputs, const Progress& progress,
                            const TensorObserver& observer) const override;

private:
    std::shared_ptr<const Session> m_session;
};

} // namespace quantscope
