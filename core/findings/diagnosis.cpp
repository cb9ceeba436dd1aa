#include "core/findings/diagnosis.h"

#include "core/base/short_name.h"
#include "core/base/text.h"
#include "core/findings/diagnosis_context.h"
#include "core/plan/edits.h"
#include "core/plan/explain.h"

namespace quantscope {
namespace {

/// A button has no room for long names, and its finding gives them anyway.
Message briefly(std::vector<std::string> subjects, std::size_t nodeCount)
{
    constexpr std::size_t mostLetters = 32;
    std::ranges::transform(subjects, subjects.begin(), shortPathOf);
    for (std::size_t named = std::min<std::size_t>(subjects.size(), 2); named > 0; --named) {
        if (joined({subjects.begin(), subjects.begin() + static_cast<std::ptrdiff_t>(named)}).size() <= mostLetters)
            return someOf(subjects, named);
    }
    return countOf(nodeCount, "node", "nodes");
}

} // namespace

void DiagnosisContext::report(Code code, std::vector<std::string> nodes, Message message, Message grounds,
                              std::optional<Fix> fix, bool isHandled) const
{
    findings.push_back(Finding::of(code, std::move(message), std::move(nodes))
                           .because(std::move(grounds))
                           .withFix(std::move(fix))
                           .handled(isHandled));
}

std::optional<Fix> DiagnosisContext::changing(Message label, Recipe changed) const
{
    if (isForeign)
        return std::nullopt;
    return Fix::ofRecipe(std::move(label), std::move(changed));
}

std::optional<Fix> DiagnosisContext::marking(const std::vector<NodeId>& nodes, std::optional<Precision> precision) const
{
    if (isForeign)
        return std::nullopt;
    const Precision wanted =
        precision.value_or(plan.mode == Mode::Static ? saferPrecision(plan.target) : Precision::Float32);
    Recipe marked = recipe;
    std::vector<std::string> subjects;
    for (const Rule& rule : shortRulesFor(model, plan, nodes, wanted)) {
        marked = withMark(std::move(marked), rule.selector, wanted);
        subjects.insert(subjects.end(), rule.selector.terms.begin(), rule.selector.terms.end());
    }
    const Message subject = Message::byAudience(someOf(subjects, 2), briefly(subjects, originsOf(model, nodes).size()));
    return changing(Message("Mark {} {}", subject, nameOf(wanted)), std::move(marked));
}

std::vector<NodeId> DiagnosisContext::nodesRounding(ValueId id) const
{
    std::vector<NodeId> nodes;
    const auto add = [&](NodeId node) {
        if (node && isEightBit(plan.nodes[node].precision))
            nodes.push_back(node);
    };
    add(graph[id].producer);
    if (graph[id].producer)
        add(plan.nodes[graph[id].producer].foldedInto);
    for (const Use& use : graph[id].uses)
        add(use.node);
    return nodes;
}

void diagnose(const DiagnosisContext& context)
{
    findDataProblems(context);
    findHazards(context);
    findRangeProblems(context);
    findRuntimeProblems(context);
    findErrorSource(context);
    // Wrong data explains all else, causes come before symptoms, and what is taken care of comes last.
    std::ranges::stable_sort(context.findings, {}, [](const Finding& finding) {
        const bool isSymptom = finding.is(codes::lowSnr) || finding.is(codes::sparseData);
        return std::tuple(finding.isProtected, isSymptom, !finding.is(codes::inputNormalization));
    });
}

void diagnose(const Outcome& outcome, const DataChoice& data, SampleSet& samples, Analysis& analysis,
              const Budget& budget, const Progress& progress)
{
    diagnose({outcome.model, outcome.model.tidied(), outcome.recipe, outcome.plan, outcome.statistics,
              outcome.quantization, data, samples, analysis, analysis.verdict.findings, false, budget, progress});
}

} // namespace quantscope
