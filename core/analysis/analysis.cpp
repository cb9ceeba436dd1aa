#include "core/analysis/analysis.h"

#include "core/base/parallel.h"
#include "core/runtime/session.h"

#include <algorithm>

namespace quantscope {
namespace {

class Analyzer {
public:
    Analyzer(const Model& model, const Graph& quantized, const Counterparts& counterparts)
        : m_model(model), m_graph(model.tidied()), m_quantized(quantized), m_counterparts(counterparts)
    {
    }

    std::vector<TensorReport> measureActivations(SampleSet& samples, const Progress& progress) const
    {
        std::vector<ValueId> values = activationsOf(m_graph);
        std::erase_if(values, [&](ValueId id) {
            return !m_model.source().findValue(m_graph[id].name) || !m_counterparts[id].value;
        });
        std::vector<ValueId> counterparts;
        const IdVector<ValueId, std::int64_t> axes = channelAxesOf(m_graph);
        std::vector<TensorMeter> meters;
        for (const ValueId id : values) {
            counterparts.push_back(m_counterparts[id].value);
            meters.emplace_back(roundingOf(id), axes[id]);
        }

        const std::string stage = phrase("Comparing layers");
        progress.report(stage, 0, samples.size());
        const Session reference(m_graph, values, Optimization::None);
        const Session simulated(m_quantized, counterparts, Optimization::None);
        for (std::size_t index = 0; index < samples.size(); ++index) {
            const Sample sample = samples.load(index);
            const std::vector<Tensor> expected = reference.run(sample, progress);
            const std::vector<Tensor> actual = simulated.run(sample, progress);
            parallelFor(meters.size(), [&](std::size_t at) {
                const std::optional<PerChannelValues>& gains = m_counterparts[values[at]].gains;
                meters[at].add(gains ? scaled(expected[at], *gains) : expected[at], realValues(values[at], actual[at]));
            });
            progress.report(stage, index + 1, samples.size());
        }
        std::vector<TensorReport> reports(values.size());
        parallelFor(values.size(), [&](std::size_t at) { reports[at] = reportOf(values[at], meters[at].figures()); });
        return reports;
    }

    std::vector<TensorReport> measureConstants() const
    {
        std::vector<ValueId> values;
        for (const ValueId id : m_graph.values().ids()) {
            if (m_graph.constantOf(id) && (roundingOf(id).encoding || roundingOf(id).isHalf))
                values.push_back(id);
        }
        std::vector<TensorReport> reports(values.size());
        parallelFor(values.size(), [&](std::size_t at) {
            const Tensor constant = m_counterparts[values[at]].rescaled.value_or(*m_graph.constantOf(values[at]));
            const std::optional<Tensor>& integers = m_counterparts[values[at]].integers;
            reports[at] =
                reportOf(values[at], measureConstant(constant, roundingOf(values[at]),
                                                     integers ? realValues(values[at], *integers) : Tensor()));
        });
        return reports;
    }

private:
    Rounding roundingOf(ValueId id) const
    {
        const Counterpart& counterpart = m_counterparts[id];
        return {counterpart.encoding ? &*counterpart.encoding : nullptr, counterpart.isHalf};
    }

    Tensor realValues(ValueId id, const Tensor& held) const
    {
        const std::optional<Encoding>& encoding = m_counterparts[id].encoding;
        return encoding && isInteger(held.type()) ? dequantized(held, *encoding) : held;
    }

    TensorReport reportOf(ValueId id, TensorFigures figures) const
    {
        const Value& value = m_graph[id];
        TensorReport report{.value = id, .name = value.name, .figures = std::move(figures)};
        report.isFused = m_counterparts[id].isFused;
        report.isRescaled = m_counterparts[id].gains || m_counterparts[id].rescaled;
        if (!value.constant)
            report.node = m_model.source()[m_model.source().findValue(value.name)].producer;
        else if (const std::vector<NodeId>& origins = m_graph[value.uses.front().node].origins; !origins.empty())
            report.node = origins.front();
        if (const Rounding rounding = roundingOf(id); rounding.encoding) {
            report.encoding = *rounding.encoding;
            report.heldAs = rounding.encoding->type;
        } else if (rounding.isHalf) {
            report.heldAs = ElementType::Float16;
        }
        return report;
    }

    const Model& m_model;
    const Graph& m_graph;
    const Graph& m_quantized;
    const Counterparts& m_counterparts;
};

Counterparts counterpartsOf(const Outcome& outcome)
{
    const Graph& graph = outcome.model.tidied();
    const Plan& plan = outcome.plan;
    const Numbers& numbers = outcome.quantization.numbers;
    Counterparts counterparts(graph.values().size());
    for (const ValueId id : graph.values().ids()) {
        Counterpart& counterpart = counterparts[id];
        counterpart.value = outcome.quantization.counterparts[id];
        counterpart.isFused = !!absorbedClampOf(graph, plan, id);
        const auto isHalved = [&](const Use& use) { return plan.nodes[use.node].feeds[use.slot].isHalf; };
        if (const QuantizerId quantizer = plan.values[id].primary())
            counterpart.encoding = numbers.encodings[quantizer];
        else
            counterpart.isHalf =
                plan.values[id].isHalf || (graph.constantOf(id) && std::ranges::any_of(graph[id].uses, isHalved));
        if (const auto gains = numbers.gains.find(id); gains != numbers.gains.end() && graph.constantOf(id))
            counterpart.rescaled = numbers.floats[id].constant;
        else if (gains != numbers.gains.end())
            counterpart.gains = gains->second;
        if (numbers.fitted.contains(id) && counterpart.encoding)
            counterpart.integers = quantized(numbers.fitted.at(id), *counterpart.encoding);
    }
    return counterparts;
}

} // namespace

Analysis analyze(const Outcome& outcome, SampleSet& samples, const Progress& progress)
{
    Analysis analysis{judge(outcome, &samples, {}, progress)};
    compareTensors(outcome.model, outcome.quantization.simulated(), counterpartsOf(outcome), samples, analysis,
                   progress);
    return analysis;
}

void compareTensors(const Model& model, const Graph& quantized, const Counterparts& counterparts, SampleSet& samples,
                    Analysis& analysis, const Progress& progress)
{
    const Analyzer analyzer(model, quantized, counterparts);
    analysis.tensors = analyzer.measureActivations(samples, progress);
    analysis.constants = analyzer.measureConstants();
}

} // namespace quantscope
