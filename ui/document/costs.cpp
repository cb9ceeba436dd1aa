#include "ui/document/costs.h"

#include "core/analysis/plan_costs.h"
#include "core/pipeline/profiling.h"
#include "ui/document/results.h"

namespace quantscope {

Costs::Costs(Document& document, Results& results, QObject* parent)
    : QObject(parent), m_document(document), m_results(results)
{
    // Views that ask before opened() reaches this object must not get the figures of another graph.
    connect(&document, &Document::aboutToChangeModel, this, [this] {
        m_profiling.cancel();
        m_timing.cancel();
        m_profile = nullptr;
        m_seconds = {};
        m_table = {};
    });
    connect(&document, &Document::opened, this, &Costs::profileModel);
    connect(&document, &Document::dataChanged, this, &Costs::profileModel);
    connect(&document, &Document::planChanged, this, &Costs::changed);
    connect(&results, &Results::changed, this, &Costs::timeNodes);
}

NodeCost Costs::of(NodeId sourceNode) const
{
    const IdVector<NodeId, NodeCost>& nodes = table().nodes;
    return sourceNode.index() < nodes.size() ? nodes[sourceNode] : NodeCost();
}

NodeCost Costs::of(const std::vector<NodeId>& sourceNodes) const
{
    NodeCost sum;
    for (const NodeId id : sourceNodes)
        sum += of(id);
    return sum;
}

NodeCost Costs::total() const
{
    return table().total;
}

std::optional<CostFigures> Costs::planned() const
{
    return table().figures;
}

std::optional<MacShares> Costs::plannedShares() const
{
    const std::optional<CostFigures> figures = planned();
    return figures ? std::optional(figures->macs) : std::nullopt;
}

std::optional<MacShares> Costs::plannedShares(const std::vector<NodeId>& sourceNodes) const
{
    return planned() ? macSharesOf(*m_document.model(), *m_document.plan(), table().nodes, sourceNodes) : std::nullopt;
}

const Dims* Costs::sampleShapeOf(ValueId sourceValue) const
{
    if (!m_profile || sourceValue.index() >= m_profile->sourceDims.size())
        return nullptr;
    const std::optional<Dims>& dims = m_profile->sourceDims[sourceValue];
    return dims ? &*dims : nullptr;
}

const Costs::Table& Costs::table() const
{
    if (m_table.plan == m_document.plan())
        return m_table;
    m_table = {m_document.plan()};
    if (!m_table.plan)
        return m_table;
    const Model& model = *m_document.model();
    const std::optional<MacCounts> macs = m_profile ? m_profile->macs : countMacs(model.tidied(), nullptr);
    m_table.nodes = nodeCostsOf(model, *m_table.plan, macs ? &*macs : nullptr);
    for (const NodeId id : m_table.nodes.ids()) {
        m_table.nodes[id].seconds = hasTimes() ? m_seconds[id] : 0;
        m_table.total += m_table.nodes[id];
    }
    if (macs && !model.isQuantized())
        m_table.figures = costFiguresOf(model.tidied(), *m_table.plan, *macs);
    return m_table;
}

void Costs::profileModel()
{
    m_profiling.cancel();
    m_timing.cancel();
    m_profile = nullptr;
    m_seconds = {};
    m_timedPlan = nullptr;
    announce();
    const PipelineInputs inputs = m_document.inputsFor(m_document.data());
    if (!inputs.data.namesSamples())
        return;
    // A failure needs no message here, since the analysis meets the same sample and reports it.
    m_profiling.start(
        [model = m_document.model(), inputs](const Progress& progress) {
            return std::make_shared<const SampleProfile>(profileOnSample(*model, inputs, progress));
        },
        [this](const std::shared_ptr<const SampleProfile>& profile) {
            m_profile = profile;
            announce();
        });
}

void Costs::timeNodes()
{
    if (!m_document.model() || (m_timedPlan == m_document.plan() && m_results.comparedFile().empty()))
        return;
    m_timing.cancel();
    m_timedPlan = nullptr;
    const PipelineInputs inputs = m_document.inputsFor(m_document.data());
    if (!m_results.comparedFile().empty() || !canTimeNodes(*m_document.model(), *m_document.plan(), inputs)) {
        if (std::exchange(m_seconds, {}).size() > 0)
            announce();
        return;
    }
    const bool isReady = m_document.model()->isQuantized() || m_document.pipeline()->isPrepared(m_document.recipe());
    if (!m_results.current() || m_results.isStale() || !isReady)
        return;
    m_timedPlan = m_document.plan();
    m_timing.start([pipeline = m_document.pipeline(), recipe = m_document.recipe(),
                    inputs](const Progress& progress) { return timeSourceNodes(*pipeline, recipe, inputs, progress); },
                   [this](const IdVector<NodeId, double>& seconds) {
                       m_seconds = seconds;
                       announce();
                   });
}

void Costs::announce()
{
    m_table = {};
    emit measured();
    emit changed();
}

} // namespace quantscope
