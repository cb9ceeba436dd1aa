#pragma once

#include "core/backend/installation.h"
#include "core/evaluate/executor.h"
#include "core/validation/fusion.h"

#include <condition_variable>
#include <mutex>

namespace quantscope {

class RunnerProcess;

/// Runs a model in the user's own ONNX Runtime, on the target's provider. That happens in helper processes, one for
/// each of a few threads, so a stop takes effect at once and a crash is only an error.
class BackendExecutor : public Executor {
public:
    /// Loads the model, and fails if the runtime refuses it. `results` need not be outputs, but only outputs leave the
    /// backend's partitions as they would be deployed.
    BackendExecutor(const Path& runtime, const Target& target, const Graph& graph, std::vector<std::string> results,
                    const Progress& progress);
    ~BackendExecutor() override;

    /// It observes nothing.
    std::vector<Tensor> run(const Sample& inputs, const Progress& progress,
                            const TensorObserver& observer) const override;
    double millisecondsOfRun(const Sample& inputs, const Progress& progress) const override;

    const RuntimeInstallation& installation() const { return m_installation; }
    const Target& target() const { return m_target; }
    /// Of ONNX Runtime.
    const std::string& version() const { return m_version; }
    /// The parts that the provider runs. 0 on the CPU.
    std::size_t partitionCount() const;

    /// What the runtime executes for the graph that this was made with, as executedGraph() gives it.
    Graph executed(const Graph& graph, const Progress& progress) const;
    /// Where the provider has put the nodes of that graph. `typed` is that graph with its types.
    Placement placementIn(const Graph& typed) const;

private:
    /// Some nodes that one provider runs, by the names that the runtime has for them.
    struct Part {
        bool isOnCpu = false;
        std::vector<std::string> nodes{};
    };
    struct Outputs {
        std::vector<Tensor> tensors{};
        double milliseconds = 0;
    };

    /// Starts a process and has it load the model. With a path, it also writes the optimized graph there.
    std::unique_ptr<RunnerProcess> start(const Progress& progress, const Path& optimized = {}) const;
    Outputs runInProcess(const Sample& inputs, const Progress& progress) const;
    void release(std::unique_ptr<RunnerProcess> process) const;
    /// "The runtime /opt/env, on Qualcomm HTP v73".
    std::string title() const;

    RuntimeInstallation m_installation;
    Target m_target;
    Path m_plugIn;
    TemporaryFile m_folder;
    std::vector<std::string> m_results;
    std::string m_version;
    std::vector<Part> m_parts;

    mutable std::mutex m_lock;
    mutable std::condition_variable m_released;
    mutable std::vector<std::unique_ptr<RunnerProcess>> m_idle;
    mutable std::size_t m_busy = 0;
};

} // namespace quantscope
