#include "core/analysis/analysis.h"

#include "core/base/parallel.h"
#include "core/runtime/session.h"

#include <algorithm>

namespace quantscope {
namespace {

class Analyzer {
public:
    Analyzer(const Model& model, const Plan& plan, const Quantization& quantization)
        : m_model(model), m_graph(model.tidied()), m_plan(plan), m_quantization(quantization)
    {
    }

    std::vector<TensorReport> measureActivations(SampleSet& samples, const Progress& progress) const
    {
        std::vector<ValueId> values = activationsOf(m_graph);
        std::erase_if(values, [&](ValueId id) {
            return !m_model.source().findValue(m_graph[id].name) || !m_quantization.counterparts[id];
        });
        std::vector<ValueId> counterparts;
        std::vector<TensorMeter> meters;
        for (const ValueId id : values) {
            counterparts.push_back(m_quantization.counterparts[id]);
            meters.emplace_back(roundingOf(id), channelAxisOf(id));
        }

        const std::string stage = phrase("Comparing layers");
        progress.report(stage, 0, samples.size());
        const Session reference(m_graph, values, Optimization::None);
        const Session simulated(m_quantization.graph, counterparts, Optimization::None);
        for (std::size_t index = 0; index < samples.size(); ++index) {
            const Sample sample = samples.load(index);
            const std::vector<Tensor> expected = reference.run(sample, progress);
            const std::vector<Tensor> actual = simulated.run(sample, progress);
            parallelFor(meters.size(), [&](std::size_t at) { meters[at].add(expected[at], actual[at]); });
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
            reports[at] =
                reportOf(values[at], measureConstant(*m_graph.constantOf(values[at]), roundingOf(values[at])));
        });
        return reports;
    }

private:
    Rounding roundingOf(ValueId id) const
    {
        if (const QuantizerId quantizer = m_plan.values[id].primary())
            return {&m_quantization.encodings[quantizer]};
        const auto isHalved = [&](const Use& use) { return m_plan.nodes[use.node].feeds[use.slot].isHalf; };
        return {nullptr, m_plan.values[id].isHalf ||
                             (m_graph.constantOf(id) && std::ranges::any_of(m_graph[id].uses, isHalved))};
    }

    /// Sequences of rank 3 have their features last; pictures and matrices have them on axis 1.
    std::int64_t channelAxisOf(ValueId id) const
    {
        const Value& value = m_graph[id];
        const bool isConvolved = value.producer && m_graph[value.producer].is("Conv");
        return value.shape && value.shape->size() == 3 && !isConvolved ? 2 : 1;
    }

    TensorReport reportOf(ValueId id, TensorFigures figures) const
    {
        const Value& value = m_graph[id];
        TensorReport report{.value = id, .name = value.name, .figures = std::move(figures)};
        report.isFused = absorbedClampOf(m_graph, m_plan, id) != NodeId();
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
    const Plan& m_plan;
    const Quantization& m_quantization;
};

Verdict judgeInMemory(const Model& model, const Plan& plan, const Quantization& quantization, SampleSet& samples,
                      const Progress& progress)
{
    const Session deployed(quantization.graph, quantization.graph.main().outputs, Optimization::Full);
    return judge(model, plan, quantization, deployed, samples, progress);
}

} // namespace

Analysis analyze(const Model& model, const Plan& plan, const Quantization& quantization, SampleSet& samples,
                 const Progress& progress)
{
    const Analyzer analyzer(model, plan, quantization);
    return {judgeInMemory(model, plan, quantization, samples, progress), analyzer.measureActivations(samples, progress),
            analyzer.measureConstants()};
}

} // namespace quantscope
