#include "core/runs/run.h"

#include "core/runs/setting_words.h"

namespace quantscope {
namespace {

Message makerOf(const Run& run)
{
    return run.isOfFile() ? Message::verbatim(toUtf8(run.comparedFile.filename())) : Message("the recipe");
}

/// For contents that differ under the same name.
Change newVersionOf(const Message& subject, const Message& summary)
{
    return {.subject = subject, .before = Message("as it was"), .after = Message("changed"), .summary = summary};
}

/// What has given the figures that count.
Message evidenceOfRun(const Run& run)
{
    const Verdict& verdict = run.verdict();
    if (verdict.runtime)
        return verdict.runtime->shortMessage();
    return verdict.isPredicted ? Message("a simulation") : Message("Quantscope's own runtime ({})", run.provider);
}

Message otherSamplesMessage(const Run& one, const Run& other)
{
    const Message first = one.verdict().evaluation.shortMessage();
    const Message second = other.verdict().evaluation.shortMessage();
    if (first == second)
        return Message("They were measured on different samples, or on samples that were prepared differently.");
    Message fact("Run {} was measured on {}, and run {} on {}.", one.number, first, other.number, second);
    if (one.samples != other.samples)
        return fact;
    return Message("{} Choose separate evaluation samples to measure every run on the same ones.", fact);
}

std::string fullTitleOfTarget(const Recipe& recipe)
{
    return recipe.chip.empty() ? titleOfTarget(recipe) : titleOfTarget(recipe) + ' ' + recipe.chip;
}

std::vector<Rule> tunedRulesOf(Recipe recipe)
{
    std::erase_if(recipe.rules, [](const Rule& rule) { return !rule.isTuned || !rule.isEnabled; });
    return std::move(recipe.rules);
}

/// A tuned recipe is known by its goal, and any other by its first change.
Message labelFor(const Recipe& recipe, const Recipe& start, const Difference& difference)
{
    // The effort moves the calibration method with it, which is no second change to the user.
    Recipe withEffort = start;
    withEffort.setEffort(recipe.effort);
    if (withEffort == recipe && start.effort != recipe.effort)
        return difference.changes.front().summary;
    const std::vector<Rule> tuned = tunedRulesOf(recipe);
    if (tuned.empty() || tuned == tunedRulesOf(start))
        return difference.summary(1);
    return recipe.goals.empty() ? Message("Tuned") : Message("Tuned for {}", recipe.goals.front().message());
}

} // namespace

bool Run::hasFinding(Code code) const
{
    return std::ranges::any_of(verdict().findings, [&](const Finding& finding) { return finding.is(code); });
}

void Run::rename(const std::string& given)
{
    isNamedByUser = !given.empty();
    name = isNamedByUser ? given : label.text(Audience::Window);
}

Difference differenceBetween(const Run& before, const Run& after)
{
    const bool areRecipes = !before.isOfFile() && !after.isOfFile();
    Difference difference = areRecipes ? differenceBetween(before.recipe, after.recipe)
                                       : differenceBetween(before.recipe.forJudging(), after.recipe.forJudging());
    std::vector<Change>& changes = difference.changes;
    if (!areRecipes)
        difference.sameSettings = 0;

    if (before.comparedFile != after.comparedFile)
        changes.insert(changes.begin(), {.subject = Message("Quantized model"),
                                         .before = makerOf(before),
                                         .after = makerOf(after),
                                         .summary = Message("Quantized model: {}", makerOf(after))});
    else if (before.comparedFingerprint != after.comparedFingerprint)
        changes.push_back(newVersionOf(Message("Quantized model"), Message("Another version of {}", makerOf(after))));
    if (before.modelFingerprint != after.modelFingerprint)
        changes.push_back(newVersionOf(Message("Float model"), Message("Another version of the model")));
    if (before.data != after.data)
        std::ranges::move(changesOfData(before.data, after.data), std::back_inserter(changes));
    else if (before.samples != after.samples)
        changes.push_back(newVersionOf(Message("Files of the samples"), Message("The samples have changed")));

    const Message evidence = evidenceOfRun(after);
    if (changes.empty() && evidenceOfRun(before) != evidence)
        changes.push_back({.subject = Message("Evidence"),
                           .before = evidenceOfRun(before),
                           .after = evidence,
                           .summary = Message("Measured with {}", evidence)});
    return difference;
}

bool haveSameSamples(const Run& one, const Run& other)
{
    if (one.samples.evaluation != other.samples.evaluation)
        return false;
    if (!one.data.evaluationPath.empty() && !other.data.evaluationPath.empty())
        return true;
    // Of a single set, a run that calibrates is measured on the part that it holds out, and any other on the whole.
    const auto partOf = [](const Run& run) {
        const DataLabel& used = run.verdict().evaluation;
        return std::pair(used.count, used.kinship == DataLabel::Kinship::HeldBack);
    };
    return partOf(one) == partOf(other) && (partOf(one).second || one.samples.calibration == other.samples.calibration);
}

Message whyNotComparable(const Run& one, const Run& other)
{
    std::vector<Message> reasons;
    if (one.modelFingerprint != other.modelFingerprint)
        reasons.push_back(Message("They are of different versions of the float model."));
    if (!haveSameSamples(one, other))
        reasons.push_back(otherSamplesMessage(one, other));
    if (one.recipe.target != other.recipe.target || one.recipe.chip != other.recipe.chip)
        reasons.push_back(Message("Run {} is for {}, and run {} for {}.", one.number, fullTitleOfTarget(one.recipe),
                                  other.number, fullTitleOfTarget(other.recipe)));
    if (evidenceOfRun(one) != evidenceOfRun(other))
        reasons.push_back(Message("The figures of run {} come from {}, and those of run {} from {}.", one.number,
                                  evidenceOfRun(one), other.number, evidenceOfRun(other)));
    if (reasons.empty())
        return {};
    return Message("Runs {} and {} cannot be compared directly. {}", one.number, other.number,
                   Message::list(reasons, " "));
}

Message whyNotComparable(const std::vector<const Run*>& runs)
{
    for (const Run* run : runs) {
        if (Message why = whyNotComparable(*runs.front(), *run); !why.empty())
            return why;
    }
    return {};
}

Recipe recipeToRestore(const Run& run, Recipe present)
{
    if (present.goals.empty() || present.tasks != run.recipe.tasks || present.metricCommand != run.recipe.metricCommand)
        present.goals = run.recipe.goals;
    if (!run.isOfFile()) {
        Recipe restored = run.recipe;
        restored.goals = present.goals;
        return restored;
    }
    present.target = run.recipe.target;
    present.chip = run.recipe.chip;
    present.runtime = run.recipe.runtime;
    present.shapes = run.recipe.shapes;
    present.lastOpset = run.recipe.lastOpset;
    present.tasks = run.recipe.tasks;
    present.metricCommand = run.recipe.metricCommand;
    return present;
}

void describeRun(Run& run, const Run* parent)
{
    run.parent = parent ? parent->number : 0;
    if (run.isOfFile()) {
        run.change = Message("A file of another tool");
        run.label = makerOf(run);
    } else if (!parent) {
        run.change = Message("The first run");
        run.label = run.recipe == run.recipe.forJudging() ? Message("Default") : Message("Starting recipe");
    } else if (const Difference difference = differenceBetween(*parent, run); difference.changes.empty()) {
        run.change = Message("No change that has an effect");
        run.label = Message("Same as run {}", parent->number);
    } else {
        run.change = difference.summary();
        run.label = labelFor(run.recipe, parent->recipe, difference);
    }
    run.rename({});
}

} // namespace quantscope
