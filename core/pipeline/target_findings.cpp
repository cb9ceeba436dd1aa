#include "core/pipeline/target_findings.h"

#include "core/plan/explain.h"

namespace quantscope {

std::optional<Finding> findCostOfFloatMarks(Stages& stages, const Draft& draft, const Progress& progress)
{
    constexpr double leastGainDb = 1;
    const Plan& plan = *draft.plan;
    if (!plan.target.runsFloat32AsFloat16 || !plan.target.offers(Precision::Int16, plan.mode))
        return std::nullopt;
    Recipe changed = draft.recipe;
    std::vector<NodeId> marked;
    std::set<std::string> subjects;
    for (const NodeId id : stages.model()->tidied().order()) {
        const std::optional<std::size_t> rule = plan.nodes[id].rule;
        if (!rule || !plan.nodes[id].isMarkedFloat() || changed.rules[*rule].isTuned)
            continue;
        marked.push_back(id);
        changed.rules[*rule].setMark({Precision::Int16});
        subjects.insert(changed.rules[*rule].selector.terms.begin(), changed.rules[*rule].selector.terms.end());
    }
    const Draft inIntegers = marked.empty() ? draft : stages.draft(changed);
    if (marked.empty() || inIntegers.plan->hasErrors())
        return std::nullopt;

    const Progress quiet{progress.stop};
    const std::optional<Snr> asMarked = stages.estimate(stages.prepare(draft, quiet), quiet);
    const std::optional<Snr> asInt16 = stages.estimate(stages.prepare(inIntegers, quiet), quiet);
    if (!asMarked || !asInt16 || asInt16->rank() < asMarked->rank() + leastGainDb)
        return std::nullopt;
    const Message names = someOf({subjects.begin(), subjects.end()}, 2);
    return Finding::of(codes::floatMarks,
                       Message("{} computes float nodes in float16, which is less exact for {} than int16.",
                               plan.target.title, names),
                       sourceNamesOf(*stages.model(), marked))
        .because(Message("In simulation, the worst output has {} as marked, and {} with int16.", asMarked->message(),
                         asInt16->message()))
        .withFix(Fix::ofRecipe(Message("Mark {} {}", names, nameOf(Precision::Int16)), changed));
}

std::optional<Finding> findOpenShapes(Stages& stages, const Draft& draft, const Progress& progress)
{
    if (!draft.plan->has(codes::needsFixedShapes))
        return std::nullopt;
    const std::shared_ptr<const SampleShapes> shapes = stages.sampleShapes({progress.stop});
    if (!shapes->areEqual && !shapes->canBePadded)
        return Finding::of(codes::openShapes,
                           Message("The samples have several shapes, so none can be chosen for the model. "
                                   "Give samples in the one shape that you will deploy."));
    // They would have been taken from the samples, had the model allowed it.
    if (shapes->areEqual && draft.recipe.shapes.empty())
        return Finding::of(codes::openShapes,
                           Message("The model does not load with the shapes of the samples fixed, because it has a "
                                   "branch for other shapes. Export it for one shape alone."));
    Recipe fixed = draft.recipe;
    fixed.shapes.insert(shapes->largest.begin(), shapes->largest.end());
    const Message message = shapes->areEqual ? Message("Some inputs still have an open shape.")
                                             : Message("The samples have several lengths, so the model's shapes were "
                                                       "left open. Shorter ones can be padded.");
    return Finding::of(codes::openShapes, message)
        .withFix(Fix::ofRecipe(Message("Fix the shapes to those of the largest sample"), fixed));
}

} // namespace quantscope
