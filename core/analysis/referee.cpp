#include "core/analysis/referee.h"

#include "core/base/contains.h"
#include <atomic>
#include <cmath>

namespace quantscope {
namespace {

constexpr std::size_t mostKeptBytes = 1U << 29U;
/// Beyond this, the float runtime's own rounding decides.
constexpr double exactDb = 120;

Tensor inOwnScale(const Tensor& tensor, ValueId id, const Numbers& numbers)
{
    if (!numbers.gains.contains(id))
        return tensor;
    PerChannelValues inverse = numbers.gains.at(id);
    for (float& gain : inverse.values)
        gain = 1 / gain;
    return scaled(tensor, inverse);
}

double decibelsOf(double noise)
{
    return noise > 0 ? std::min(-10 * std::log10(noise), exactDb) : exactDb;
}

} // namespace

std::vector<ValueId> witnessesOf(const Graph& graph, const std::vector<ValueId>& judged, const Workload& workload)
{
    constexpr double mostClasses = 4096;
    std::vector<ValueId> witnesses;
    for (ValueId id : judged) {
        if (workload.elements[id] > mostClasses)
            continue;
        for (bool isBehindLayer = true; isBehindLayer && graph[id].producer;) {
            const Node& node = graph[graph[id].producer];
            const std::vector<ValueId> inputs = node.dependencies();
            const auto data = std::ranges::find_if(
                inputs, [&](ValueId input) { return graph[input].producer && isFloat(graph[input].type); });
            if (data == inputs.end() || !node.bodies().empty())
                break;
            id = *data;
            isBehindLayer = !hasWeights(node);
            if ((node.is("Softmax") || hasWeights(node)) && workload.elements[id] > 0 && !graph[id].isOutput &&
                !contains(witnesses, id) && !contains(judged, id))
                witnesses.push_back(id);
        }
    }
    return witnesses;
}

Referee::Referee(const Graph& graph, std::vector<ValueId> judged, std::vector<ValueId> witnesses, SampleSet samples,
                 std::size_t count, const Progress& progress)
    : m_graph(graph), m_fetched(graph.main().outputs), m_judged(std::move(judged)), m_witnesses(std::move(witnesses)),
      m_samples(std::move(samples))
{
    std::ranges::copy_if(m_judged, std::back_inserter(m_fetched), [&](ValueId id) { return !graph[id].isOutput; });
    m_fetched.insert(m_fetched.end(), m_witnesses.begin(), m_witnesses.end());
    m_samples.thin(count);
    const std::unique_ptr<Session> session = quickestSession(graph, m_fetched);
    std::atomic<std::size_t> bytes = 0;
    m_samples.forEach(phrase("Running the float model"), progress,
                      [&](std::size_t, const Sample& sample) -> Conclusion {
                          if (bytes >= mostKeptBytes)
                              return {};
                          // Copies, since a result keeps all of its session's memory.
                          std::vector<Tensor> expected = session->run(sample, progress);
                          for (Tensor& tensor : expected) {
                              if (tensor.type() != ElementType::Undefined)
                                  tensor = Tensor::fromBytes(tensor.type(), tensor.dims(), std::string(tensor.bytes()));
                          }
                          return [&, sample, expected = std::move(expected)] {
                              if (bytes >= mostKeptBytes)
                                  return;
                              bytes += byteCountOf(m_inputs.emplace_back(sample));
                              for (const Tensor& tensor : m_expected.emplace_back(expected))
                                  bytes += tensor.byteCount();
                          };
                      });
}

void Referee::startTiming()
{
    m_timed = std::make_unique<Session>(m_graph, m_graph.main().outputs, Optimization::Full);
    m_timed->run(m_inputs.front());
}

Score Referee::score(const Plan& plan, const Quantization& quantization, const Progress& progress) const
{
    const std::size_t outputs = m_graph.main().outputs.size();
    const bool isDeployed = plan.target.runsHere;
    // Only the Q/DQ form has the tensors inside the model.
    const Graph& graph = isDeployed && m_fetched.size() == outputs ? quantization.graph : quantization.simulated();
    std::vector<ValueId> fetched = graph.main().outputs;
    for (const ValueId id : std::span(m_fetched).subspan(outputs)) {
        const NodeId clamp = absorbedClampOf(m_graph, plan, id);
        fetched.push_back(clamp ? graph.findValue(m_graph[id].name) : quantization.counterparts[id]);
    }
    const Session session(graph, fetched, isDeployed ? Optimization::Full : Optimization::None);
    std::vector<SnrMeter> meters(m_fetched.size());
    TaskMeter task;
    std::vector<Tensor> last;
    const auto tally = [&](std::size_t index, const std::vector<Tensor>& actual) {
        const std::vector<Tensor>& expected = m_expected[index];
        last = actual;
        for (std::size_t at = 0; at < m_fetched.size(); ++at) {
            if (contains(m_judged, m_fetched[at]) || at >= outputs)
                meters[at].add(expected[at], inOwnScale(actual[at], m_fetched[at], quantization.numbers));
        }
        if (const std::size_t at = labelledOutput(std::span(expected).first(outputs));
            at < outputs && contains(m_judged, m_fetched[at])) {
            const auto [rows, classes] = ClassLayout::of(expected[at]);
            task.add(expected[at], actual[at], m_samples.labelsOf(index, rows, classes));
        } else if (isInteger(expected[0].type())) {
            task.add(expected[0], actual[0]);
        }
    };
    const auto start = [&](std::size_t index) {
        return [&, index]() -> Conclusion {
            const Sample inputs =
                m_samples.continuesStream(index) ? m_samples.withCarriedState(m_inputs[index], last) : m_inputs[index];
            return [&, index, actual = session.run(inputs, progress)] { tally(index, actual); };
        };
    };
    pipeline(m_inputs.size(), start, m_samples.independentRuns());
    const std::span<const SnrMeter> judged = std::span(meters).first(meters.size() - m_witnesses.size());
    Score score{worstOf(judged), decibelsOf(noiseOf(judged)), task.figures()};
    for (const SnrMeter& meter : std::span(meters).last(m_witnesses.size()))
        score.meritDb += decibelsOf(meter.result().noise());
    score.meritDb /= static_cast<double>(1 + m_witnesses.size());
    if (m_timed)
        score.latency = timeInTurn(*m_timed, session, m_inputs.front(), progress);
    return score;
}

} // namespace quantscope
