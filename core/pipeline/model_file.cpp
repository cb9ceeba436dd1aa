#include "core/pipeline/model_file.h"

#include "core/plan/explain.h"

#include "core/export/staged_model.h"
#include <algorithm>

namespace quantscope {

Verdict exportModel(const Outcome& outcome, SampleSet* samples, const Path& path, const Progress& progress)
{
    const Model& model = outcome.model;
    try {
        requireSomethingToQuantize(model, outcome.plan);
    } catch (const Error& error) {
        if (!outcome.statistics.nonFinite)
            throw;
        throw Error("{}\n  {}", error.message(), outcome.statistics.nonFinite->message());
    }
    progress.report(phrase("Writing"));
    StagedModel file(outcome.quantization.graph, path, outcome.recipe.usesExternalData, model.files());
    Verdict verdict = concerning(phrase("{} was not written", toUtf8(path)),
                                 [&] { return evaluateQuantization(outcome, samples, file.stagedPath(), progress); });
    if (!verdict.violations.empty()) {
        const Violation& first = verdict.violations.front();
        throw Error("{} was not written, because it would break the rules of {} at {}. {}", toUtf8(path),
                    outcome.plan.target.fullTitle(), first.node, first.reason);
    }
    verdict.setBytes(outcome.quantization.graph, file.bytes());
    progress.throwIfCancelled();
    model.mappedFiles().requireUnchanged();
    file.commit();
    return verdict;
}

void requireSomethingToQuantize(const Model& model, const Plan& plan)
{
    const auto isDecided = [](const NodePlan& node) {
        return node.precision != Precision::Float32 || node.reason == Reason::Marked;
    };
    if (std::ranges::any_of(plan.nodes, isDecided))
        return;
    std::vector<Message> causes;
    for (const auto& [reason, nodes] : summarize(model, plan).leftFloat)
        causes.push_back(Message("\n  {}, such as {}: {}", countOf(nodes.size(), "node", "nodes"),
                                 model.source()[nodes.front()].name, reasonOf(model, plan, nodes.front())));
    throw Error("No node of {} would be quantized.{}", toUtf8(model.path()), Message::list(causes, ""));
}

} // namespace quantscope
