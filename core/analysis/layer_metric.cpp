#include "core/analysis/layer_metric.h"

#include "core/base/digest.h"
#include "core/graph/graph_digest.h"
#include "core/numeric/encoding_digest.h"

#include <cmath>

namespace quantscope {
namespace {

Rounding roundingOf(const Counterpart& counterpart)
{
    return {counterpart.encoding ? &*counterpart.encoding : nullptr, counterpart.isHalf};
}

template <class Change>
Tensor withEachValue(const Tensor& tensor, const Change& change)
{
    if (!tensor.isNumeric())
        return tensor;
    const Tensor floats = tensor.converted(ElementType::Float32);
    return Tensor::filled(tensor.dims(),
                          [&](float* values) { std::ranges::transform(floats.floats(), values, change); });
}

/// What the quantized model is meant to hold of a tensor of the float model.
Tensor intendedValues(const Tensor& exact, const Counterpart& counterpart)
{
    if (counterpart.cutsOffMask && counterpart.encoding) {
        const auto floor = static_cast<float>(counterpart.encoding->range().low);
        return withEachValue(exact, [floor](float value) { return std::max(value, floor); });
    }
    if (counterpart.halfExponent != 0)
        return withEachValue(exact, [&](float value) { return std::ldexp(value, -counterpart.halfExponent); });
    return counterpart.gains ? scaled(exact, *counterpart.gains) : exact;
}

std::vector<ValueId> comparableActivations(const Model& model, const Counterparts& counterparts)
{
    std::vector<ValueId> values = activationsOf(model.tidied());
    std::erase_if(values, [&](ValueId id) {
        return !model.source().findValue(model.tidied()[id].name) || !counterparts[id].value;
    });
    return values;
}

TensorReport reportOf(const Model& model, ValueId id, const Counterpart& counterpart, TensorFigures figures)
{
    const Graph& graph = model.tidied();
    const Value& value = graph[id];
    TensorReport report{
        .value = id, .name = value.name, .encoding = counterpart.encoding, .figures = std::move(figures)};
    report.isFused = counterpart.isFused;
    report.isRescaled = counterpart.gains || counterpart.rescaled || counterpart.halfExponent != 0;
    if (!value.constant)
        report.node = model.source()[model.source().findValue(value.name)].producer;
    else if (const std::vector<NodeId>& origins = graph[value.uses.front().node].origins; !origins.empty())
        report.node = origins.front();
    if (counterpart.encoding)
        report.heldAs = counterpart.encoding->type;
    else if (counterpart.isHalf)
        report.heldAs = ElementType::Float16;
    return report;
}

/// Names a tensor of the float model together with how the quantized one holds it.
std::string keyOfHolding(ValueId id, const Counterpart& counterpart)
{
    Digest digest;
    digest.add(id.index()).add(counterpart.isHalf).add(counterpart.halfExponent).add(counterpart.cutsOffMask);
    digest.add(counterpart.encoding ? digestOf(*counterpart.encoding) : "");
    digest.add(counterpart.gains ? digestOfAll(counterpart.gains->axis, counterpart.gains->values) : "");
    digest.add(counterpart.rescaled ? digestOf(*counterpart.rescaled) : "");
    digest.add(counterpart.integers ? digestOf(*counterpart.integers) : "");
    return digest.text();
}

TensorFigures figuresOfConstant(const Tensor& exact, const Counterpart& counterpart)
{
    const Tensor constant = counterpart.rescaled.value_or(intendedValues(exact, counterpart));
    const Tensor actual = counterpart.realValues(counterpart.integers.value_or(Tensor()));
    return measureConstant(constant, roundingOf(counterpart), actual);
}

} // namespace

LayerMetric::LayerMetric(const Model& model, const Counterparts& counterparts)
    : LayerMetric(model, counterparts, model.tidied(), nullptr)
{
}

LayerMetric::LayerMetric(const Model& model, const Counterparts& counterparts, const Graph& simulated,
                         LayerMemory* memory)
    : m_model(model), m_counterparts(counterparts), m_values(comparableActivations(model, counterparts)),
      m_memory(memory), m_knownOwn(m_values.size()), m_known(m_values.size())
{
    if (m_memory)
        recall(simulated);
    startMeters();
}

void LayerMetric::recall(const Graph& simulated)
{
    m_resumption = m_memory->resumptionOf(simulated, lineagesOf(simulated), m_counterparts);
    for (std::size_t at = 0; at < m_values.size(); ++at) {
        const Counterpart& counterpart = m_counterparts[m_values[at]];
        m_ownKeys.push_back(keyOfHolding(m_values[at], counterpart));
        m_keys.push_back(digestOfAll(m_ownKeys.back(), m_resumption.lineages[counterpart.value]));
        m_knownOwn[at] = m_memory->ownFigures.find(m_ownKeys.back());
        m_known[at] = m_memory->activations.find(m_keys.back());
    }
}

void LayerMetric::startMeters()
{
    const IdVector<ValueId, std::int64_t> axes = channelAxesOf(m_model.tidied());
    std::vector<ValueId> floats;
    for (std::size_t at = 0; at < m_values.size(); ++at) {
        if (m_known[at])
            continue;
        const ValueId id = m_values[at];
        m_measured.push_back(at);
        floats.push_back(id);
        m_observed.push_back(m_counterparts[id].value);
        m_meters.emplace_back(roundingOf(m_counterparts[id]), axes[id]).setOwnFigures(m_knownOwn[at]);
    }
    m_locks = std::vector<std::mutex>(m_measured.size());
    if (!m_memory)
        m_baseline = std::make_shared<RuntimeExecutor>(m_model.tidied(), floats, Execution::Simulated);
    else if (!floats.empty())
        m_baseline = m_memory->floatModel(floats);
}

std::unique_ptr<Executor> LayerMetric::simulation(const Graph& simulated, const std::vector<ValueId>& results) const
{
    const Footprint footprint = footprintOfSimulation(m_model);
    if (m_memory)
        return std::make_unique<ResumingExecutor>(simulated, results, footprint, m_observed, m_resumption);
    return std::make_unique<RuntimeExecutor>(
        std::make_shared<Session>(simulated, results, Optimization::None, footprint, m_observed));
}

Conclusion LayerMetric::observe(std::size_t layer, const Tensor& expected, const Tensor& actual)
{
    const Counterpart& counterpart = m_counterparts[m_values[m_measured[layer]]];
    const Tensor exact = intendedValues(expected, counterpart);
    const Tensor rounded = counterpart.realValues(actual);
    const std::scoped_lock lock(m_locks[layer]);
    return [this, layer, errors = m_meters[layer].count(exact, rounded)] { m_meters[layer].add(errors); };
}

std::vector<TensorReport> LayerMetric::reports() const
{
    std::vector<std::shared_ptr<const OwnFigures>> own = m_knownOwn;
    std::vector<std::shared_ptr<const TensorFigures>> figures = m_known;
    parallelFor(m_measured.size(), [&](std::size_t layer) {
        figures[m_measured[layer]] = std::make_shared<const TensorFigures>(m_meters[layer].figures());
        if (m_memory)
            own[m_measured[layer]] = m_meters[layer].ownFigures();
    });
    if (m_memory) {
        m_memory->ownFigures.replace(m_ownKeys, own);
        m_memory->activations.replace(m_keys, figures);
    }

    std::vector<TensorReport> reports;
    reports.reserve(m_values.size());
    for (std::size_t at = 0; at < m_values.size(); ++at)
        reports.push_back(reportOf(m_model, m_values[at], m_counterparts[m_values[at]], *figures[at]));
    return reports;
}

Footprint footprintOfSimulation(const Model& model)
{
    return model.source().constantBytes() > Budget::weightsCopiedFreely ? Footprint::Small : Footprint::Usual;
}

std::vector<TensorReport> measureConstants(const Model& model, const Counterparts& counterparts)
{
    return measureConstants(model, counterparts, nullptr);
}

std::vector<TensorReport> measureConstants(const Model& model, const Counterparts& counterparts, LayerMemory* memory)
{
    const Graph& graph = model.tidied();
    std::vector<ValueId> values;
    for (const ValueId id : graph.values().ids()) {
        if (graph.constantOf(id) && roundingOf(counterparts[id]))
            values.push_back(id);
    }
    std::vector<std::string> keys(values.size());
    std::vector<std::shared_ptr<const TensorFigures>> figures(values.size());
    std::vector<TensorReport> reports(values.size());
    parallelFor(values.size(), [&](std::size_t at) {
        const Counterpart& counterpart = counterparts[values[at]];
        if (memory) {
            keys[at] = keyOfHolding(values[at], counterpart);
            figures[at] = memory->constants.find(keys[at]);
        }
        if (!figures[at])
            figures[at] =
                std::make_shared<const TensorFigures>(figuresOfConstant(*graph.constantOf(values[at]), counterpart));
        reports[at] = reportOf(model, values[at], counterpart, *figures[at]);
    });
    if (memory)
        memory->constants.replace(keys, figures);
    return reports;
}

} // namespace quantscope
