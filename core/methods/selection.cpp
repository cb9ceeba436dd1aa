#include "core/methods/selection.h"

#include "core/base/digest.h"
#include "core/methods/method.h"
#include "core/methods/names.h"
#include "core/plan/explain.h"

#include <cmath>

namespace quantscope {
namespace {

constexpr BinaryFormat proposalFormat{"quantscope-proposal", 1};
constexpr BinaryFormat scoreFormat{"quantscope-score", 1};

/// A score with the samples that it was measured on. With none, the model has no float result to measure at.
struct MeasuredScore {
    MethodScore score{};
    std::size_t samplesUsed = 0;
    std::size_t samplesWanted = 0;

    std::string serialize() const
    {
        BinaryWriter file(scoreFormat);
        file.real(score.meritDb);
        file.real(score.snrDb);
        file.flag(score.failsTask);
        file.flag(score.passesTask);
        file.flag(score.isAsGoodAsFloat);
        file.flag(score.isOfProducts);
        file.integer(samplesUsed);
        file.integer(samplesWanted);
        return std::move(file).finish();
    }

    static MeasuredScore parse(std::string_view bytes)
    {
        BinaryReader file(bytes, scoreFormat);
        return {{file.real(), file.real(), file.flag(), file.flag(), file.flag(), file.flag()},
                file.integer(),
                file.integer()};
    }
};

Finding budgetFinding(Message message)
{
    return Finding::of(codes::budget, std::move(message)).handled();
}

Message notApplied(std::string_view method, const Message& why)
{
    return Message("The method {} was asked for but not applied, because {}.", nameOfMethod(method), why);
}

/// By the name of each method that the recipe rules out: why.
std::map<std::string, Message> conflictsOf(const Recipe& recipe)
{
    std::map<std::string, Message> conflicts;
    for (const std::unique_ptr<Method>& method : allMethods()) {
        if (std::optional<Message> why = method->conflict(recipe))
            conflicts.emplace(method->info().name, std::move(*why));
    }
    return conflicts;
}

/// Proposals and scores are cached, each by the adjustments that it builds on. The decisions are made anew from them.
class MethodSelector {
public:
    MethodSelector(const MethodSubject& subject, const MethodCache& cache, const Progress& progress)
        : m_subject(subject), m_cache(cache), m_progress(progress), m_context(subject, progress)
    {
        // A name that is no method's must not go unnoticed, and an alias stands for its method.
        for (const auto& [name, isAskedFor] : subject.settings.methods) {
            if (canonicalMethodName(name) != name)
                throw Error("The method '{}' is called '{}' in a recipe", name, canonicalMethodName(name));
        }
    }

    MethodSelection run() &&
    {
        for (; m_position < allMethods().size(); ++m_position) {
            const Method& method = *allMethods()[m_position];
            if (isWanted(method)) {
                consider(method);
                ++m_considered;
            }
        }
        m_selection.adjustments = m_context.adjustments();
        if (!m_selection.adjustments.samples().empty())
            m_selection.reconstruction = finalReconstruction();
        return std::move(m_selection);
    }

private:
    bool isWanted(const Method& method) const
    {
        const MethodInfo info = method.info();
        if (!info.partOf.empty())
            return false;
        const bool isInPreset = m_subject.usesPreset && !m_context.isRefused(info.name) && !m_context.isSettled() &&
                                (m_subject.settings.effort >= info.effort || method.suitsStandardEffort(m_context));
        return isInPreset || m_context.isAskedFor(info.name);
    }

    /// For work that the cache does not spare. What is measured on the way can add a method to the total, or take one.
    void reportTrying()
    {
        const auto later = std::span(allMethods()).subspan(m_position + 1);
        const auto laterWanted = std::ranges::count_if(later, [&](const auto& method) { return isWanted(*method); });
        m_progress.report(phrase("Trying repairs"), m_considered,
                          m_considered + 1 + static_cast<std::size_t>(laterWanted));
        if (!std::exchange(m_isTrying, true))
            reportGain();
    }

    void addGain(double gainDb)
    {
        m_gainDb += std::isfinite(gainDb) ? gainDb : 0;
        reportGain();
    }

    void reportGain() const
    {
        if (m_isTrying && m_subject.onGain)
            m_subject.onGain(m_gainDb);
    }

    void consider(const Method& method)
    {
        const MethodInfo info = method.info();
        const bool isAskedFor = m_context.isAskedFor(info.name);
        const bool isTried = info.leastGainDb && canMeasure();
        if (!isAskedFor && info.leastGainDb && !isTried)
            return;
        if (method.conflict(m_subject.settings))
            return;
        if (const std::optional<Message> obstacle = method.obstacle(m_context)) {
            reportNotApplied(info, *obstacle);
            return;
        }
        if (method.isCovered(m_context) || (!isAskedFor && !method.isPromising(m_context)))
            return;
        if (std::optional<Message> limitation = method.limitation(m_context))
            m_selection.findings.push_back(budgetFinding(std::move(*limitation)));

        const std::shared_ptr<const Adjustment> adjustment = proposalOf(method);
        if (adjustment)
            decideOn(adjustment, info, isTried);
        else
            reportNotApplied(info, Message("it found nothing to change in this model with these settings"));
        for (const std::string_view part : partsAskedFor(info)) {
            if (adjustment && !adjustment->uses(part))
                reportNotApplied(part, Message("no layer of this model can take it"));
        }
    }

    std::vector<std::string_view> partsAskedFor(const MethodInfo& whole) const
    {
        std::vector<std::string_view> parts;
        for (const std::unique_ptr<Method>& method : allMethods()) {
            if (method->info().partOf == whole.name && m_subject.settings.asksFor(method->info().name))
                parts.push_back(method->info().name);
        }
        return parts;
    }

    void decideOn(const std::shared_ptr<const Adjustment>& adjustment, const MethodInfo& info, bool isTried)
    {
        Adjustments trial = m_context.adjustments();
        trial.add(info.name, adjustment);
        RepairStep step{.kind = std::string(info.formerName.empty() ? info.name : info.formerName),
                        .what = adjustment->describe().text(),
                        .isKept = true,
                        .method = std::string(info.name),
                        .description = adjustment->describe(),
                        .isAskedFor = m_context.isAskedFor(info.name),
                        .isMeasured = isTried};
        std::optional<MethodScore> score;
        if (isTried) {
            score = scoreOf(trial).score;
            step.gainDb = score->meritDb - m_context.score().value_or(MethodScore()).meritDb;
            step.isKept = step.isAskedFor || step.gainDb >= info.leastGainDb;
        }
        if (step.isKept) {
            // A method that is fitted to the samples gains far more on those than on others, so it promises nothing.
            if (score && trial.samples().empty())
                addGain(score->snrDb - m_context.score().value_or(*score).snrDb);
            m_context.keep(std::move(trial), score);
            m_selection.reconstruction = m_latestReconstruction;
        }
        if (isTried || step.isAskedFor)
            m_selection.steps.push_back(std::move(step));
    }

    void reportNotApplied(const MethodInfo& info, const Message& why)
    {
        reportNotApplied(info.name, why);
        for (const std::string_view part : partsAskedFor(info))
            reportNotApplied(part, why);
    }

    void reportNotApplied(std::string_view method, const Message& why)
    {
        if (m_subject.settings.asksFor(method))
            m_selection.findings.push_back(Finding::of(codes::methodNotApplied, notApplied(method, why)));
    }

    /// Gives the context the score that the next method has to beat, if there can be one.
    bool canMeasure()
    {
        if (m_context.score() || m_isUnmeasurable)
            return !m_isUnmeasurable;
        const std::uint64_t mostWeights = m_subject.budget.weightsForMethods;
        if (m_subject.settings.effort != Effort::Best && m_context.graph().constantBytes() > mostWeights) {
            const Message note("Above {} of weights, only the effort best tries repairs beyond ranges",
                               byteSize(mostWeights));
            m_selection.findings.push_back(budgetFinding(Message("{}.", note)));
            return stopMeasuring(note);
        }
        const MeasuredScore start = m_context.plan().hasErrors() ? MeasuredScore() : scoreOf(m_context.adjustments());
        if (start.samplesUsed == 0)
            return stopMeasuring(
                Message("No repairs beyond ranges, since there is no float result to measure them on"));
        if (start.samplesUsed < start.samplesWanted)
            m_selection.findings.push_back(budgetFinding(
                Message("The repairs were tried on {} of the {} samples, because the float results of more would "
                        "take over {}.",
                        start.samplesUsed, start.samplesWanted, byteSize(m_subject.budget.keptBaseline))));
        m_context.keep(m_context.adjustments(), start.score);
        return true;
    }

    bool stopMeasuring(const Message& why)
    {
        m_isUnmeasurable = true;
        if (m_subject.usesPreset)
            m_selection.steps.push_back(
                {.kind = "skipped", .what = why.text(), .description = why, .isMeasured = false});
        return false;
    }

    std::optional<std::string> find(const std::string& key) const
    {
        return m_cache.find ? m_cache.find(key) : std::nullopt;
    }

    void store(const std::string& key, std::string bytes) const
    {
        if (m_cache.store)
            m_cache.store(key, std::move(bytes));
    }

    std::unique_ptr<Adjustment> proposalOf(const Method& method)
    {
        std::string wishes;
        for (const std::string_view name : method.heededWishes())
            wishes += fmt::format("{}{}", m_subject.settings.asksFor(name), m_subject.settings.refuses(name));
        const std::string key = digestOfAll(m_subject.isForRepairs ? "repair" : "proposal", method.info().name, wishes,
                                            m_context.score() ? m_context.objectiveKey() : "",
                                            m_context.adjustments().reconstructionKey(m_context.inputs()));
        if (const std::optional<std::string> bytes = find(key)) {
            BinaryReader file(*bytes, proposalFormat);
            return file.flag() ? method.read(file, m_context) : nullptr;
        }
        reportTrying();
        std::unique_ptr<Adjustment> adjustment = method.propose(m_context);
        BinaryWriter file(proposalFormat);
        file.flag(adjustment != nullptr);
        if (adjustment)
            adjustment->write(file);
        store(key, std::move(file).finish());
        return adjustment;
    }

    MeasuredScore scoreOf(const Adjustments& adjustments)
    {
        m_latestReconstruction = nullptr;
        const std::string key =
            digestOfAll("score", m_context.objectiveKey(), adjustments.reconstructionKey(m_context.inputs()));
        if (const std::optional<std::string> bytes = find(key))
            return MeasuredScore::parse(*bytes);
        reportTrying();
        MeasuredScore measured;
        if (const Scorer* scorer = m_context.bench().scorer.get())
            measured = {measure(adjustments, *scorer), scorer->inputs().size(), scorer->samples().size()};
        store(key, measured.serialize());
        return measured;
    }

    MethodScore measure(const Adjustments& adjustments, const Scorer& scorer)
    {
        Plan plan = m_context.planWith(adjustments);
        const QuantizationInputs inputs{m_subject.model, plan, m_subject.settings, m_subject.statistics};
        QuantizationParameters parameters = adjustments.parametersFor(inputs);
        if (!adjustments.samples().empty()) {
            m_latestReconstruction =
                std::make_shared<const Reconstruction>(adjustments.reconstruct(inputs, parameters, m_progress));
            m_latestReconstruction->applyTo(parameters);
            reportTrying();
        }
        return m_context.measure(std::move(plan), std::move(parameters), scorer);
    }

    std::shared_ptr<const Reconstruction> finalReconstruction() const
    {
        const Adjustments& adjustments = m_selection.adjustments;
        const QuantizationInputs inputs = m_context.inputs();
        const std::string key = adjustments.reconstructionKey(inputs);
        std::shared_ptr<const Reconstruction> reconstruction = m_selection.reconstruction;
        if (!reconstruction) {
            if (const std::optional<std::string> bytes = find(key))
                return std::make_shared<const Reconstruction>(parseReconstruction(*bytes));
            reconstruction = std::make_shared<const Reconstruction>(
                adjustments.reconstruct(inputs, adjustments.parametersFor(inputs), m_progress));
        }
        if (m_cache.store)
            store(key, serializeReconstruction(*reconstruction));
        return reconstruction;
    }

    const MethodSubject& m_subject;
    const MethodCache& m_cache;
    const Progress& m_progress;
    MethodContext m_context;
    MethodSelection m_selection;
    bool m_isUnmeasurable = false;
    /// The present method's place among all, and the number of wanted ones before it.
    std::size_t m_position = 0;
    std::size_t m_considered = 0;
    bool m_isTrying = false;
    /// At the worst output, by the methods that are kept.
    double m_gainDb = 0;
    /// What the latest score was measured with, if it took one.
    std::shared_ptr<const Reconstruction> m_latestReconstruction;
};

} // namespace

bool hasFourBitWeights(const Plan& plan)
{
    return std::ranges::any_of(plan.nodes, [](const NodePlan& node) { return bitsOf(node.weights) == 4; });
}

bool presetApplies(const Recipe& recipe, const Plan& plan)
{
    return recipe.effort == Effort::Best ||
           (recipe.effort == Effort::Standard && (plan.needsCalibration() || plan.gainsFromSamples));
}

bool needsMethods(const Recipe& recipe, const Plan& plan)
{
    return presetApplies(recipe, plan) || std::ranges::any_of(withoutConflictingMethods(recipe).methods,
                                                              [](const auto& choice) { return choice.second; });
}

void warnOfConflictingMethods(const Recipe& recipe, Plan& plan)
{
    for (const auto& [method, why] : conflictsOf(recipe)) {
        if (recipe.asksFor(method))
            plan.warn(codes::methodNotApplied, notApplied(method, why));
    }
}

Recipe withoutConflictingMethods(Recipe recipe)
{
    for (const auto& [method, why] : conflictsOf(recipe)) {
        if (recipe.asksFor(method))
            recipe.methods.erase(method);
    }
    return recipe;
}

std::vector<RepairStep> stepsInEffect(const MethodSelection& selection, const QuantizationInputs& inputs,
                                      std::vector<Finding>& findings)
{
    std::vector<RepairStep> steps = selection.steps;
    for (const std::unique_ptr<Method>& method : allMethods()) {
        const std::string_view name = method->info().name;
        const auto step = std::ranges::find(steps, name, &RepairStep::method);
        if (step == steps.end())
            continue;
        const bool isIdle = step->isAskedFor && !method->affects(inputs.model.tidied(), inputs.plan);
        if (isIdle)
            findings.push_back(Finding::of(codes::methodNotApplied,
                                           notApplied(name, Message("all that it would change stays in float"))));
        const std::optional<Message> remainder = step->isKept ? method->describeIn(inputs.plan) : std::nullopt;
        const bool hasVanished = remainder && !method->affects(inputs.model.tidied(), inputs.plan);
        if (remainder) {
            step->description = *remainder;
            step->what = remainder->text();
        }
        if (isIdle || hasVanished || method->conflict(inputs.recipe))
            steps.erase(step);
    }
    return steps;
}

MethodSelection selectMethods(const MethodSubject& subject, const MethodCache& cache, const Progress& progress)
{
    return MethodSelector(subject, cache, progress).run();
}

std::vector<Finding> budgetFindingsOf(const ReconstructionLimits& limits, const Budget& budget)
{
    std::vector<Finding> findings;
    if (limits.samplesUsed < limits.samplesGiven)
        findings.push_back(budgetFinding(
            Message("Some layers were fitted to {} of the {} samples, because the activations of more would take "
                    "too much memory.",
                    limits.samplesUsed, limits.samplesGiven)));
    if (limits.layersTooWide > 0)
        findings.push_back(budgetFinding(
            Message("GPTQ rounded {} in parts of {} inputs at most, because one Hessian for all would be too large.",
                    countOf(limits.layersTooWide, "layer", "layers"), budget.hessianSize)));
    if (limits.layersThinned > 0)
        findings.push_back(budgetFinding(Message(
            "GPTQ looked at fewer positions in {}, to stay within {} of input values for each.",
            countOf(limits.layersThinned, "layer", "layers"), byteSize(budget.valuesForHessian * sizeof(float)))));
    return findings;
}

} // namespace quantscope
