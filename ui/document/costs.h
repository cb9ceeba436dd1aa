#pragma once

#include "core/analysis/costs.h"
#include "ui/base/job_runner.h"
#include "ui/document/document.h"

namespace quantscope {

class Results;
struct SampleProfile;

/// What the nodes of the open model cost. MACs, parameters and bytes follow each mark at once. The shapes come from the
/// first sample, and the times are measured after each analysis, both in the background.
class Costs : public QObject {
    Q_OBJECT

public:
    Costs(Document& document, Results& results, QObject* parent);

    /// Merged nodes count at the main one, such as the Conv of a Conv with its BatchNorm.
    NodeCost of(NodeId sourceNode) const;
    NodeCost of(const std::vector<NodeId>& sourceNodes) const;
    NodeCost total() const;
    /// There are none for a target that does not run on this machine.
    bool hasTimes() const { return m_seconds.size() > 0; }
    /// Of the present recipe. Nothing while the shapes are open and there is no sample.
    std::optional<CostFigures> planned() const;
    std::optional<MacShares> plannedShares() const;
    std::optional<MacShares> plannedShares(const std::vector<NodeId>& sourceNodes) const;
    /// Null without samples, and for a tensor that the first sample does not reach.
    const Dims* sampleShapeOf(ValueId sourceValue) const;

    JobRunner& jobs() { return m_timing; }

signals:
    /// Any figure, also with each new plan.
    void changed();
    /// Only shapes, MACs or times have arrived or gone, for views that follow the plan anyway.
    void measured();

private:
    /// The figures for one plan, made when they are first asked for.
    struct Table {
        std::shared_ptr<const Plan> plan{};
        IdVector<NodeId, NodeCost> nodes{};
        NodeCost total{};
        std::optional<CostFigures> figures{};
    };

    const Table& table() const;
    void profileModel();
    void timeNodes();
    void announce();

    Document& m_document;
    Results& m_results;
    JobRunner m_profiling{this};
    JobRunner m_timing{this};
    std::shared_ptr<const SampleProfile> m_profile;
    IdVector<NodeId, double> m_seconds;
    /// The plan whose times are known or under way.
    std::shared_ptr<const Plan> m_timedPlan;
    mutable Table m_table;
};

} // namespace quantscope
