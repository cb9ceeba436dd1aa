#include "core/analysis/layer_metric.h"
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

} // namespace

LayerMetric::LayerMetric(const Model& model, const Counterparts& counterparts)
    : m_model(model), m_counterparts(counterparts), m_values(comparableActivations(model, counterparts)),
      m_locks(m_values.size()),
      m_baseline(std::make_shared<RuntimeExecutor>(model.tidied(), m_values, Execution::Simulated))
{
    const IdVector<ValueId, std::int64_t> axes = channelAxesOf(model.tidied());
    for (const ValueId id : m_values) {
        m_observed.push_back(counterparts[id].value);
        m_meters.emplace_back(roundingOf(counterparts[id]), axes[id]);
    }
}

Conclusion LayerMetric::observe(std::size_t layer, const Tensor& expected, const Tensor& actual)
{
    const Counterpart& counterpart = m_counterparts[m_values[layer]];
    const Tensor exact = intendedValues(expected, counterpart);
    const Tensor rounded = counterpart.realValues(actual);
    const std::scoped_lock lock(m_locks[layer]);
    return [this, layer, errors = m_meters[layer].count(exact, rounded)] { m_meters[layer].add(errors); };
}

std::vector<TensorReport> LayerMetric::reports() const
{
    std::vector<TensorReport> reports(m_values.size());
    parallelFor(reports.size(), [&](std::size_t at) {
        reports[at] = reportOf(m_model, m_values[at], m_counterparts[m_values[at]], m_meters[at].figures());
    });
    return reports;
}

std::vector<TensorReport> measureConstants(const Model& model, const Counterparts& counterparts)
{
    const Graph& graph = model.tidied();
    std::vector<ValueId> values;
    for (const ValueId id : graph.values().ids()) {
        if (graph.constantOf(id) && roundingOf(counterparts[id]))
            values.push_back(id);
    }
    std::vector<TensorReport> reports(values.size());
    parallelFor(values.size(), [&](std::size_t at) {
        const Counterpart& counterpart = counterparts[values[at]];
        const Tensor constant =
            counterpart.rescaled.value_or(intendedValues(*graph.constantOf(values[at]), counterpart));
        const Tensor actual = counterpart.realValues(counterpart.integers.value_or(Tensor()));
        reports[at] =
            reportOf(model, values[at], counterpart, measureConstant(constant, roundingOf(counterpart), actual));
    });
    return reports;
}

} // namespace quantscope
