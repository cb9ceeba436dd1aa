#include "core/findings/diagnosis.h"

#include "core/findings/inquiry.h"
#include "core/plan/edits.h"

namespace quantscope {

Fix Inquiry::marking(const std::vector<NodeId>& nodes, std::optional<Precision> precision) const
{
    const Precision wanted =
        precision.value_or(plan.mode == Mode::Static ? saferPrecision(plan.target) : Precision::Float32);
    Recipe marked = recipe;
    std::vector<std::string> subjects;
    for (const Rule& rule : shortRulesFor(model, plan, nodes, wanted)) {
        marked = withMark(std::move(marked), rule.selector, wanted);
        subjects.insert(subjects.end(), rule.selector.terms.begin(), rule.selector.terms.end());
    }
    return {phrase("Mark {} {}", abridged(subjects, 2), nameOf(wanted)), std::move(marked)};
}

std::vector<NodeId> Inquiry::nodesRounding(ValueId id) const
{
    std::vector<NodeId> nodes;
    const auto add = [&](NodeId node) {
        if (node && plan.nodes[node].precision == Precision::Int8)
            nodes.push_back(node);
    };
    add(graph[id].producer);
    if (graph[id].producer)
        add(plan.nodes[graph[id].producer].foldedInto);
    for (const Use& use : graph[id].uses)
        add(use.node);
    return nodes;
}

void diagnose(const Outcome& outcome, const DataChoice& data, SampleSet& samples, Analysis& analysis)
{
    std::vector<Finding>& findings = analysis.verdict.findings;
    const Inquiry inquiry{outcome.model,
                          outcome.model.tidied(),
                          outcome.recipe,
                          outcome.plan,
                          outcome.statistics,
                          outcome.quantization,
                          data,
                          samples,
                          analysis,
                          findings};

    findDataProblems(inquiry);
    findHazards(inquiry);
    findRangeProblems(inquiry);
    findRuntimeProblems(inquiry);
    // Wrong data explains all else, causes come before symptoms, and what is taken care of comes last.
    std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
        return std::tuple(finding.isProtected, finding.kind == "low_snr" || finding.kind == "sparse_data",
                          finding.kind != "normalisation");
    });
}

} // namespace quantscope
