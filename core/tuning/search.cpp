// Mixed-precision search: which nodes get more bits, so that a goal is met at the least cost.
//
// Measuring a recipe takes a whole quantization, so only a few can be tried. The noise of each rounding is measured
// once, on its own (noise_map.h). Taking noises to add up, promotion.h then gives the sets of nodes with the least
// noise for each cost. Those candidates are in order, so a bisection over real measurements finds the first that meets
// the goal, and a few more draw the curve.
//
// A vendor's backend takes seconds for each sample, so the search runs in simulation. Only its choice is run on the
// backend, and if that misses the goal there, the next best is.

#include "core/tuning/search.h"

#include "core/analysis/plan_costs.h"
#include "core/analysis/scorer.h"
#include "core/analysis/selections.h"
#include "core/graph/traversal.h"
#include "core/onnx/onnx_file.h"
#include "core/plan/edits.h"
#include "core/plan/explain.h"
#include "core/tuning/ladder.h"
#include <bit>
#include <cmath>

namespace quantscope {
namespace {

constexpr std::size_t probedSamples = 16;
constexpr std::size_t samplesForTaskFloor = 64;
constexpr double macsForProbes = 4e11;
constexpr std::size_t mostScoredSamples = 1000;
constexpr std::size_t pointsOnCurve = 6;
/// Timings scatter, so a recipe with more float has to be this much faster to win.
constexpr double clearlyCheaper = 0.95;
constexpr double littleGain = 0.75;
constexpr std::size_t mostConfirmations = 4;

struct PromotionCandidate {
    Promotion promotion;
    Ladder ladder{};
};

class Tuner {
public:
    Tuner(const TuningProblem& problem, const Goal& goal, const TuningListener& listener, const Progress& progress)
        : m_problem(problem), m_graph(problem.model.tidied()), m_listener(listener), m_progress(progress),
          m_given(problem.recipe)
    {
        std::erase_if(m_given.rules, [](const Rule& rule) { return rule.isTuned; });
        // The search makes its own choice of sensitive nodes.
        m_start = problem.summary && !problem.summary->fragile.empty() && m_given.protects
                      ? withProtection(m_given, Protection::Fragile, false)
                      : m_given;
        m_plan = planOf(m_start);
        m_tuning.goal = goal;
        m_tuning.goal.cost = m_cost = goal.cost.value_or(usualCost(m_plan));
        if (!goal.hasFloor() && !goal.budget)
            throw Error("Tuning needs a floor to meet, or a budget");
        if (m_cost == Cost::Latency && !m_plan.target.runsHere)
            throw Error("The latency of {} cannot be measured here. Tune for size or bit operations",
                        m_plan.target.title);
    }

    Tuning run(SampleSet calibration, SampleSet evaluation) &&
    {
        const NoiseMap noise = measureNoiseOn(calibration.loadSome(probedSamples, m_progress));
        prepareScorers(std::move(calibration), std::move(evaluation));
        if (m_given != m_start)
            add(m_given, m_problem.summary->fragile.size());
        const std::vector<Ladder> ladders = laddersFor(m_plan, m_cost);
        if (ladders.empty())
            throw Error("{} has no wider precision for tuning to give to a node", m_plan.target.fullTitle());
        search(noise, m_cost, ladders);
        // Where integers gain little time, the estimate cannot order the choices, and so passes most of them over.
        if (m_cost == Cost::Latency && m_candidates.front().promotion.cost > littleGain)
            search(noise, Cost::BitOperations, ladders);
        // The estimates take 16 bits to be exact, and so never reach for more.
        const auto reachesFloor = [&](const TradeOff& point) { return shortfallOf(point) <= 0; };
        if (ladders.size() > 1 && std::ranges::none_of(m_tuning.points, reachesFloor)) {
            const PromotionCandidate widest = m_candidates.back();
            search(noise, m_cost, {ladders.back()});
            if (widest.ladder.size() > 1 && !isQuantized(widest.ladder.back().precision) &&
                std::ranges::none_of(m_tuning.points, reachesFloor)) {
                layCandidatesOver(widest);
                measureCandidates();
            }
        }
        if (!m_problem.runtime.empty())
            confirmChoice();
        return ranked();
    }

private:
    void search(const NoiseMap& noise, Cost estimated, const std::vector<Ladder>& ladders)
    {
        findCandidates(noise, estimated, ladders);
        measureCandidates();
    }

    /// The nodes that a candidate promotes get the top rung of `base`, and all others get what `base` gives them. That
    /// puts float nodes among 16-bit ones.
    void layCandidatesOver(const PromotionCandidate& base)
    {
        for (PromotionCandidate& candidate : m_candidates) {
            const IdVector<NodeId, bool> isOnTop = flagged(m_graph, candidate.promotion.nodes);
            PromotionCandidate mixed = base;
            mixed.promotion.cost = candidate.promotion.cost;
            for (std::size_t at = 0; at < mixed.promotion.nodes.size(); ++at) {
                if (isOnTop[mixed.promotion.nodes[at]])
                    mixed.promotion.rungs[at] = base.ladder.size() - 1;
            }
            candidate = std::move(mixed);
        }
        m_pointOf.clear();
    }

    void measureCandidates()
    {
        const Goal& goal = m_tuning.goal;
        const std::size_t perBisection = 1 + std::bit_width(m_candidates.size() - 1);
        const std::size_t afterFloor = (goal.budget ? perBisection : 0) + pointsOnCurve;
        m_stepsLeft = perBisection + afterFloor;
        if (goal.hasFloor())
            findFirst([&](const TradeOff& point) { return shortfallOf(point) <= 0; });
        m_stepsLeft = afterFloor;
        if (goal.budget)
            findFirst([&](const TradeOff& point) { return point.cost > goal.budget; });
        m_stepsLeft = pointsOnCurve;
        const double lowest = m_candidates.front().promotion.cost;
        for (std::size_t step = 0; step < pointsOnCurve; ++step) {
            // Most of what happens, happens early.
            const double share = std::pow(static_cast<double>(step) / (pointsOnCurve - 1), 2);
            const auto next =
                std::ranges::lower_bound(m_candidates, std::lerp(lowest, m_candidates.back().promotion.cost, share), {},
                                         [](const PromotionCandidate& one) { return one.promotion.cost; });
            measure(std::min<std::size_t>(next - m_candidates.begin(), m_candidates.size() - 1));
        }
    }

    void confirmChoice()
    {
        for (std::size_t round = 0; round < mostConfirmations; ++round) {
            const Recipe recipe = ranked().choice().recipe;
            TradeOff& point = *std::ranges::find(m_tuning.points, recipe, &TradeOff::recipe);
            if (point.snrBeforeConfirming)
                return;
            m_progress.report(phrase("Tuning: confirming on {}", m_plan.target.fullTitle()));
            const Progress quiet{m_progress.stop};
            const Plan plan = planOf(recipe);
            const Quantization quantization = m_problem.quantize(recipe, plan, quiet);
            const std::optional<Latency> latency = point.score.latency;
            point.snrBeforeConfirming = point.score.snr;
            point.score = m_scorer->scoreOn(m_problem.runtime, plan, quantization, quiet);
            point.score.latency = latency;
            point.assessment = assessmentOf(point.score, {}, quantization);
            point.meetsGoal = shortfallOf(point) <= 0 && isAffordable(point);
            if (m_listener)
                m_listener(ranked());
            // Without a floor, the simulation's order stands.
            if (!m_tuning.goal.hasFloor())
                break;
        }
        m_choosesConfirmed = true;
    }

    Plan planOf(const Recipe& recipe) const
    {
        Plan plan = makePlan(m_problem.model, recipe, m_problem.target, m_problem.summary);
        plan.requireUsable();
        return plan;
    }

    NoiseMap measureNoiseOn(const std::vector<Sample>& samples)
    {
        m_evaluated = evaluationTensors(m_graph, samples.front(), m_progress);
        if (Objective(m_graph, m_evaluated, m_problem.meanings).evaluated().empty())
            throw Error("The model has no float results whose error could be measured");
        m_workload = measureWorkload(m_graph, samples.front(), m_progress);
        const QuantizationParameters parameters = m_problem.parametersOf(m_start, m_plan);
        const Testbed testbed{parameters.floats, m_evaluated,      m_workload,
                              samples,           m_problem.budget, m_problem.meanings};
        return measureNoise(m_plan, parameters, testbed, macsForProbes, m_progress);
    }

    void findCandidates(const NoiseMap& noise, Cost estimated, const std::vector<Ladder>& ladders)
    {
        m_candidates.clear();
        m_pointOf.clear();
        const CostModel costs(m_graph, m_workload, estimated);
        const auto isIntegerLayer = [&](NodeId id) {
            return m_workload.macsOf(id) > 0 && m_plan.nodes[id].isQuantized();
        };
        const auto layers = std::ranges::count_if(m_graph.order(), isIntegerLayer);
        std::vector<PromotionCandidate> all;
        for (const Ladder& ladder : ladders) {
            std::vector<Plan> rungs;
            for (const Mark mark : ladder)
                rungs.push_back(withAllPromoted(m_problem.model, m_start, m_plan, m_problem.summary, mark));
            const Promotions promotions(m_graph, m_plan, rungs, m_start, noise, costs);
            all.push_back({promotions.none(), ladder});
            for (Promotion& promotion : promotions.frontier()) {
                std::ptrdiff_t floatLayers = 0;
                for (std::size_t at = 0; at < promotion.nodes.size(); ++at)
                    floatLayers +=
                        isIntegerLayer(promotion.nodes[at]) && !isQuantized(ladder[promotion.rungs[at]].precision) ? 1
                                                                                                                   : 0;
                // The float model meets any floor, and is no answer.
                if (floatLayers < layers || isQuantized(ladder.back().precision))
                    all.push_back({std::move(promotion), ladder});
            }
        }
        std::ranges::stable_sort(all, {}, [](const PromotionCandidate& one) { return one.promotion.cost; });
        for (PromotionCandidate& candidate : all) {
            if (m_candidates.empty() || candidate.promotion.noise < m_candidates.back().promotion.noise)
                m_candidates.push_back(std::move(candidate));
        }
        // The estimate may be wrong that promoting some nodes costs nothing.
        if (!m_candidates.front().promotion.nodes.empty())
            m_candidates.insert(m_candidates.begin(), {{.cost = m_candidates.front().promotion.cost}});
    }

    void prepareScorers(SampleSet calibration, SampleSet evaluation)
    {
        m_scorer = std::make_unique<Scorer>(m_graph, ScoredTensors{m_evaluated, {}, m_problem.meanings},
                                            std::move(evaluation), mostScoredSamples, m_problem.budget, m_progress);
        m_tuning.evaluation = m_scorer->samples().label();
        m_tuning.evaluation.count = m_scorer->inputs().size();
        m_tuning.samplesLeftOut = m_scorer->samples().size() - m_scorer->inputs().size();
        if (m_plan.target.runsHere && m_problem.model.missingOperators().empty())
            m_scorer->startTiming();
        else if (m_cost == Cost::Latency)
            throw Error(
                "ONNX Runtime cannot run all of the model, so it has no latency. Tune for size or bit operations");
        // Among a dozen recipes, one meets a floor by luck, and more easily so on a figure that jumps.
        const auto isOfTask = [](const FigureGoal& goal) {
            return goal.figure != Figure::SnrDb && goal.figure != Figure::Script && !infoOf(goal.figure).needsLabels;
        };
        const std::size_t enough =
            std::ranges::any_of(m_tuning.goal.figures, isOfTask) ? samplesForTaskFloor : probedSamples;
        if (m_tuning.evaluation.count < enough && m_tuning.evaluation.kinship != DataLabel::Kinship::Same &&
            m_problem.summary) {
            m_calibrationScorer =
                std::make_unique<Scorer>(m_graph, ScoredTensors{m_evaluated, {}, m_problem.meanings},
                                         std::move(calibration), enough, m_problem.budget, m_progress);
            m_tuning.calibrationSamples = m_calibrationScorer->inputs().size();
        }
        for (const ValueId id : m_evaluated) {
            if (!m_graph[id].isOutput)
                m_tuning.standIns.push_back(m_graph[id].name);
        }
    }

    Recipe recipeOf(const PromotionCandidate& candidate) const
    {
        return withPromotion(m_problem.model, m_start, m_plan, candidate.promotion, candidate.ladder,
                             [this](const Recipe& recipe) { return planOf(recipe); });
    }

    Assessment assessmentOf(const Score& score, const std::optional<Score>& onCalibration,
                            const Quantization& quantization) const
    {
        const std::vector<FigureGoal>& goals = m_tuning.goal.figures;
        std::optional<TaskFigure> script;
        if (m_problem.scriptOf && std::ranges::count(goals, Figure::Script, &FigureGoal::figure) > 0)
            script = m_problem.scriptOf(quantization.graph);
        std::vector<JudgedOutput> outputs = score.outputs;
        if (!m_tuning.standIns.empty() && std::ranges::count(goals, Figure::SnrDb, &FigureGoal::figure) > 0)
            outputs.push_back({m_tuning.standIns.front(), OutputRole::Values, score.snr});

        // A goal holds for its worst output, and so for the worse of the two sets.
        if (onCalibration && !goals.empty())
            outputs.insert(outputs.end(), onCalibration->outputs.begin(), onCalibration->outputs.end());
        Assessment assessment = assess(outputs, goals, script);
        for (const GoalOutcome& outcome : assessment.goals) {
            if (!outcome.figure && score.snr.state != Snr::State::NotFinite)
                throw Error("The goal {} cannot be checked, because these samples give no {}", outcome.goal.text(),
                            infoOf(outcome.goal.figure).title);
        }
        return assessment;
    }

    const TradeOff& measure(std::size_t candidate)
    {
        if (!m_pointOf.contains(candidate))
            m_pointOf[candidate] =
                add(recipeOf(m_candidates[candidate]), m_candidates[candidate].promotion.nodes.size());
        --m_stepsLeft;
        return m_tuning.points[m_pointOf[candidate]];
    }

    std::size_t add(const Recipe& recipe, std::size_t promotedNodes)
    {
        if (const auto known = std::ranges::find(m_tuning.points, recipe, &TradeOff::recipe);
            known != m_tuning.points.end())
            return known - m_tuning.points.begin();
        const Model& model = m_problem.model;
        const Plan plan = planOf(recipe);
        // The total is an upper bound for this search. It falls where a step finds its recipe measured already.
        const std::size_t left = std::min(m_stepsLeft, m_candidates.size() - m_pointOf.size());
        m_progress.report(phrase("Tuning"), m_tuning.points.size(),
                          m_candidates.empty() ? 0 : m_tuning.points.size() + left);
        const Progress quiet{m_progress.stop};
        const Quantization quantization = m_problem.quantize(recipe, plan, quiet);
        TradeOff point{recipe, m_scorer->score(plan, quantization, quiet)};
        std::optional<Score> onCalibration;
        if (m_calibrationScorer) {
            onCalibration = m_calibrationScorer->score(plan, quantization, quiet);
            point.score.snr = std::ranges::min(point.score.snr, onCalibration->snr, {}, &Snr::rank);
        }
        const Goal& goal = m_tuning.goal;
        if (goal.leastAgreement && !point.score.task.agreement)
            throw Error("No output of the model holds class scores, so there is no agreement to tune for");
        if (goal.mostTop1Drop && !point.score.task.top1Drop())
            throw Error("A top-1 drop needs class scores and labels. Give a labels file, or images in class folders");
        if (goal.mostTop1Drop && point.score.task.floatAccuracy.value_or(Accuracy()).top1 == 0)
            throw Error("The float model gets no sample right, so the labels cannot be its classes, numbered from 0");
        point.assessment = assessmentOf(point.score, onCalibration, quantization);
        point.size = static_cast<double>(serializedSize(quantization.graph)) /
                     static_cast<double>(model.sizeOnDisk() > 0 ? model.sizeOnDisk() : serializedSize(model.source()));
        point.bitOperations = bitOperationsOf(m_graph, plan, m_workload);
        point.cost = costOf(point);
        point.promotedNodes = promotedNodes;
        point.conversions = conversionsIn(m_graph, plan);
        point.meetsGoal = shortfallOf(point) <= 0 && isAffordable(point);
        m_tuning.points.push_back(std::move(point));
        if (m_listener)
            m_listener(ranked());
        return m_tuning.points.size() - 1;
    }

    double costOf(const TradeOff& point) const
    {
        switch (m_cost) {
        case Cost::Latency:
            return point.score.latency.value_or(Latency{1, 1}).ratio();
        case Cost::Size:
            return point.size;
        case Cost::BitOperations:
            break;
        }
        return point.bitOperations;
    }

    /// Measures candidates until it is known where `holds` starts to hold.
    void findFirst(const std::function<bool(const TradeOff&)>& holds)
    {
        if (holds(measure(0)))
            return;
        for (std::size_t low = 0, high = m_candidates.size(); high - low > 1;) {
            const std::size_t middle = (low + high) / 2;
            if (holds(measure(middle)))
                high = middle;
            else
                low = middle;
        }
    }

    bool isAffordable(const TradeOff& point) const { return point.cost <= m_tuning.goal.budget.value_or(point.cost); }

    /// By how much it misses the floor that it misses most, in that floor's unit.
    double shortfallOf(const TradeOff& point) const
    {
        // Shares of a few samples are not exact in binary.
        constexpr double slack = 1e-9;
        const Goal& goal = m_tuning.goal;
        const TaskFigures& task = point.score.task;
        double ofFigures = 0;
        for (const GoalOutcome& outcome : point.assessment.goals)
            ofFigures = std::max(ofFigures, outcome.shortfall());
        return std::max({ofFigures, goal.leastSnrDb ? *goal.leastSnrDb - point.score.snr.rank() : 0,
                         goal.leastAgreement ? *goal.leastAgreement - 100 * task.agreement.value_or(0) - slack : 0,
                         goal.mostTop1Drop ? task.top1Drop().value_or(0) - *goal.mostTop1Drop - slack : 0});
    }

    bool isBetter(const TradeOff& one, const TradeOff& other) const
    {
        if (m_choosesConfirmed && one.snrBeforeConfirming.has_value() != other.snrBeforeConfirming.has_value())
            return one.snrBeforeConfirming.has_value();
        if (isAffordable(one) != isAffordable(other))
            return isAffordable(one);
        if (!isAffordable(one))
            return one.cost < other.cost;
        if (shortfallOf(one) != shortfallOf(other))
            return shortfallOf(one) < shortfallOf(other);
        if (!m_tuning.goal.hasFloor() || !one.meetsGoal)
            return m_scorer->objective().isByTask() && !m_tuning.goal.leastSnrDb
                       ? one.score.meritDb > other.score.meritDb
                       : one.score.snr.rank() > other.score.snr.rank();
        return one.cost < other.cost * (m_cost == Cost::Latency ? clearlyCheaper : 1);
    }

    Tuning ranked() const
    {
        Tuning tuning = m_tuning;
        std::ranges::stable_sort(tuning.points, {}, &TradeOff::promotedNodes);
        const TradeOff* best = tuning.points.data();
        for (const TradeOff& point : tuning.points) {
            if (isBetter(point, *best))
                best = &point;
        }
        const Recipe chosen = best->recipe;
        std::ranges::stable_sort(tuning.points, {}, &TradeOff::cost);
        tuning.chosen = std::ranges::find(tuning.points, chosen, &TradeOff::recipe) - tuning.points.begin();
        return tuning;
    }

    const TuningProblem& m_problem;
    const Graph& m_graph;
    const TuningListener& m_listener;
    const Progress& m_progress;
    Recipe m_given;
    Recipe m_start;
    Plan m_plan;
    Cost m_cost = Cost::Latency;
    std::vector<ValueId> m_evaluated;
    Workload m_workload;
    /// By rising estimates of cost, and falling ones of noise.
    std::vector<PromotionCandidate> m_candidates;
    std::map<std::size_t, std::size_t> m_pointOf;
    /// The most candidates that the present search still looks at.
    std::size_t m_stepsLeft = 0;
    std::unique_ptr<Scorer> m_scorer;
    std::unique_ptr<Scorer> m_calibrationScorer;
    Tuning m_tuning;
    bool m_choosesConfirmed = false;
};

} // namespace

Tuning searchMarks(const TuningProblem& problem, const Goal& goal, SampleSet calibration, SampleSet evaluation,
                   const TuningListener& listener, const Progress& progress)
{
    return Tuner(problem, goal, listener, progress).run(std::move(calibration), std::move(evaluation));
}

} // namespace quantscope
