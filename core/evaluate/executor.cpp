#include "core/evaluate/executor.h"
#include "core/evaluate/latency.h"

namespace quantscope {

double Executor::millisecondsOfRun(const Sample& inputs, const Progress& progress) const
{
    return millisecondsOf([&] { run(inputs, progress, {}); });
}

RuntimeExecutor::RuntimeExecutor(const Graph& graph, const std::vector<ValueId>& results, Execution execution,
                                 const std::vector<ValueId>& observed)
    : m_session(std::make_shared<Session>(graph, results,
                                          execution == Execution::Simulated ? Optimization::None : Optimization::Full,
                                          Footprint::Usual, observed))
{
}

RuntimeExecutor::RuntimeExecutor(const Path& file, std::vector<std::string> results)
    : m_session(std::make_shared<Session>(file, std::move(results)))
{
}

RuntimeExecutor::RuntimeExecutor(std::shared_ptr<const Session> session) : m_session(std::move(session)) {}

std::vector<Tensor> RuntimeExecutor::run(const Sample& inputs, const Progress& progress,
                                         const TensorObserver& observer) const
{
    return m_session->run(inputs, progress, observer);
}

} // namespace quantscope
