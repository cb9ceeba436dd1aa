#include "core/tuning/tuner.h"

#include "core/analysis/selections.h"
#include "core/onnx/onnx_file.h"
#include "core/plan/edits.h"
#include "core/plan/explain.h"
#include "core/tuning/promotion.h"
#include <cmath>

namespace quantscope {
namespace {

constexpr std::size_t probedSamples = 16;
constexpr double effortOfProbes = 4e11;
constexpr std::size_t mostScoredSamples = 1000;
constexpr std::size_t pointsOnCurve = 6;
/// Timings scatter, so a recipe with more float has to be this much faster to win.
constexpr double clearlyCheaper = 0.95;
constexpr double littleGain = 0.75;

struct Candidate {
    Promotion promotion;
    Precision precision = Precision::Float32;
};

std::string nounOf(Cost cost)
{
    if (cost == Cost::BitOperations)
        return phrase("bit operations");
    return cost == Cost::Latency ? phrase("latency") : phrase("size");
}

/// What nodes can be promoted to, the cheapest first.
std::vector<Precision> betterPrecisions(const Plan& plan)
{
    std::vector<Precision> precisions;
    if (std::ranges::any_of(plan.nodes, [](const NodePlan& node) { return bitsOf(node.weights) == 4; }))
        precisions.push_back(plan.defaultPrecision);
    const IntegerSupport* wide = plan.target.supportFor(Precision::Int16, plan.mode);
    if (plan.mode == Mode::Static && plan.defaultPrecision == Precision::Int8 && wide && !wide->kernels.empty())
        precisions.push_back(Precision::Int16);
    precisions.push_back(plan.target.runsFloat32AsFloat16 && plan.target.hasFloat16 ? Precision::Float16
                                                                                    : Precision::Float32);
    return precisions;
}

std::size_t conversionsIn(const Graph& graph, const Plan& plan)
{
    std::size_t count = 0;
    for (const ValueId id : graph.values().ids()) {
        std::set<Precision> precisions;
        const auto add = [&](NodeId node) {
            precisions.insert(node && (plan.nodes[node].isStatic() || !isInteger(plan.nodes[node].precision))
                                  ? plan.nodes[node].precision
                                  : Precision::Float32);
        };
        add(graph[id].producer);
        for (const Use& use : graph[id].uses) {
            if (plan.nodes[use.node].reason != Reason::NotData)
                add(use.node);
        }
        if (graph[id].isOutput)
            add({});
        count += graph[id].constant || graph[id].type != ElementType::Float32 ? 0 : precisions.size() - 1;
    }
    return count;
}

class Tuner {
public:
    Tuner(const TuningSubject& subject, const Goal& goal, const TuningListener& listener, const Progress& progress)
        : m_subject(subject), m_graph(subject.model.tidied()), m_listener(listener), m_progress(progress),
          m_given(subject.recipe)
    {
        std::erase_if(m_given.rules, [](const Rule& rule) { return rule.isTuned; });
        // The search makes its own choice of fragile nodes.
        m_start = subject.evidence && !subject.evidence->fragile.empty() && m_given.protects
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
        hireReferees(std::move(calibration), std::move(evaluation));
        if (m_given != m_start)
            add(m_given, m_subject.evidence->fragile.size());
        search(noise, m_cost);
        // Where integers gain little time, the estimate cannot order the choices, and so passes most of them over.
        if (m_cost == Cost::Latency && m_candidates.front().promotion.cost > littleGain)
            search(noise, Cost::BitOperations);
        return ranked();
    }

private:
    void search(const NoiseMap& noise, Cost estimated)
    {
        findCandidates(noise, estimated);
        const Goal& goal = m_tuning.goal;
        if (goal.hasFloor())
            findFirst([&](const TradeOff& point) { return shortfallOf(point) <= 0; });
        if (goal.budget)
            findFirst([&](const TradeOff& point) { return point.cost > goal.budget; });
        const double lowest = m_candidates.front().promotion.cost;
        for (std::size_t step = 0; step < pointsOnCurve; ++step) {
            // Most of what happens, happens early.
            const double share = std::pow(static_cast<double>(step) / (pointsOnCurve - 1), 2);
            const auto next =
                std::ranges::lower_bound(m_candidates, std::lerp(lowest, m_candidates.back().promotion.cost, share), {},
                                         [](const Candidate& one) { return one.promotion.cost; });
            measure(std::min<std::size_t>(next - m_candidates.begin(), m_candidates.size() - 1));
        }
    }

    Plan planOf(const Recipe& recipe) const
    {
        Plan plan = makePlan(m_subject.model, recipe, m_subject.target, m_subject.evidence);
        plan.requireUsable();
        return plan;
    }

    NoiseMap measureNoiseOn(const std::vector<Sample>& samples)
    {
        m_judged = judgedTensors(m_graph, samples.front(), m_progress);
        if (m_judged.empty())
            throw Error("The model has no float results whose error could be measured");
        m_workload = measureWorkload(m_graph, samples.front(), m_progress);
        const Numbers numbers = plainNumbers(m_subject.model, m_plan, m_start, m_subject.statistics, m_subject.repairs);
        return measureNoise(m_plan, numbers, {numbers.floats, m_judged, m_workload, samples}, effortOfProbes,
                            m_progress);
    }

    void findCandidates(const NoiseMap& noise, Cost estimated)
    {
        m_candidates.clear();
        m_pointOf.clear();
        const CostModel costs(m_graph, m_workload, estimated);
        const auto isIntegerLayer = [&](NodeId id) {
            return m_workload.products[id] > 0 && isInteger(m_plan.nodes[id].precision);
        };
        const auto layers = std::ranges::count_if(m_graph.order(), isIntegerLayer);
        std::vector<Candidate> all;
        for (const Precision precision : betterPrecisions(m_plan)) {
            const Promotions promotions(
                m_graph, m_plan, withAllPromoted(m_subject.model, m_start, m_plan, m_subject.evidence, precision),
                m_start, noise, costs);
            all.push_back({promotions.none(), precision});
            for (Promotion& promotion : promotions.frontier()) {
                // The float model meets any floor, and is no answer.
                if (isInteger(precision) || std::ranges::count_if(promotion.nodes, isIntegerLayer) < layers)
                    all.push_back({std::move(promotion), precision});
            }
        }
        std::ranges::stable_sort(all, {}, [](const Candidate& one) { return one.promotion.cost; });
        for (Candidate& candidate : all) {
            if (m_candidates.empty() || candidate.promotion.noise < m_candidates.back().promotion.noise)
                m_candidates.push_back(std::move(candidate));
        }
        // The estimate may be wrong that promoting some nodes costs nothing.
        if (!m_candidates.front().promotion.nodes.empty())
            m_candidates.insert(m_candidates.begin(), {{.cost = m_candidates.front().promotion.cost}});
    }

    void hireReferees(SampleSet calibration, SampleSet evaluation)
    {
        m_referee = std::make_unique<Referee>(m_graph, m_judged, std::vector<ValueId>(), std::move(evaluation),
                                              mostScoredSamples, m_progress);
        m_tuning.evaluation = m_referee->samples().label();
        m_tuning.evaluation.count = m_referee->inputs().size();
        if (m_plan.target.runsHere && m_subject.model.missingOperators().empty())
            m_referee->startTiming();
        else if (m_cost == Cost::Latency)
            throw Error(
                "ONNX Runtime cannot run all of the model, so it has no latency. Tune for size or bit operations");
        if (m_tuning.evaluation.count < probedSamples && m_tuning.evaluation.kinship != DataLabel::Kinship::Same &&
            m_subject.evidence) {
            m_second = std::make_unique<Referee>(m_graph, m_judged, std::vector<ValueId>(), std::move(calibration),
                                                 probedSamples, m_progress);
            m_tuning.calibrationSamples = m_second->inputs().size();
        }
        for (const ValueId id : m_judged) {
            if (!m_graph[id].isOutput)
                m_tuning.standIns.push_back(m_graph[id].name);
        }
    }

    /// Marks only the nodes that do not follow by themselves.
    Recipe recipeOf(const Candidate& candidate) const
    {
        constexpr int roundsOfCare = 6;
        const std::vector<NodeId>& wanted = candidate.promotion.nodes;
        std::vector<NodeId> marked;
        Recipe recipe = m_start;
        Plan plan = m_plan;
        const auto lags = [&](NodeId id) {
            return id && std::ranges::find(wanted, id) != wanted.end() &&
                   plan.nodes[id].precision == m_plan.nodes[id].precision &&
                   plan.nodes[id].weights == m_plan.nodes[id].weights;
        };
        const auto mark = [&] {
            recipe.rules = m_start.rules;
            for (Rule& rule : shortRulesFor(m_subject.model, plan, marked, candidate.precision)) {
                rule.isTuned = true;
                recipe.rules.push_back(std::move(rule));
            }
            plan = planOf(recipe);
        };
        for (int round = 0; round <= roundsOfCare && std::ranges::any_of(wanted, lags); ++round) {
            for (const NodeId id : wanted) {
                const auto mayLead = [&](ValueId input) { return lags(m_graph[input].producer); };
                if (lags(id) && (round == roundsOfCare || hasWeights(m_graph[id]) ||
                                 std::ranges::none_of(m_graph[id].dependencies(), mayLead)))
                    marked.push_back(id);
            }
            mark();
        }
        // More modules are whole once the followers have followed.
        mark();
        return recipe;
    }

    const TradeOff& measure(std::size_t candidate)
    {
        if (!m_pointOf.contains(candidate))
            m_pointOf[candidate] =
                add(recipeOf(m_candidates[candidate]), m_candidates[candidate].promotion.nodes.size());
        return m_tuning.points[m_pointOf[candidate]];
    }

    std::size_t add(const Recipe& recipe, std::size_t promotedNodes)
    {
        if (const auto known = std::ranges::find(m_tuning.points, recipe, &TradeOff::recipe);
            known != m_tuning.points.end())
            return known - m_tuning.points.begin();
        const Model& model = m_subject.model;
        const Plan plan = planOf(recipe);
        const std::string stage = phrase("Tuning: recipe {}", m_tuning.points.size() + 1);
        m_progress.report(stage);
        const Progress quiet{m_progress.stop};
        const Quantization quantization = quantize(model, plan, recipe, m_subject.statistics, m_subject.repairs, quiet);
        TradeOff point{recipe, m_referee->score(plan, quantization, quiet)};
        if (const Snr other = m_second ? m_second->score(plan, quantization, quiet).snr : Snr();
            other.rank() < point.score.snr.rank())
            point.score.snr = other;
        const Goal& goal = m_tuning.goal;
        if (goal.leastAgreement && !point.score.task.agreement)
            throw Error("No output of the model holds class scores, so there is no agreement to tune for");
        if (goal.mostTop1Drop && !point.score.task.top1Drop())
            throw Error("A top-1 drop needs class scores and labels. Give a labels file, or pictures in class folders");
        if (goal.mostTop1Drop && point.score.task.floatAccuracy.value_or(Accuracy()).top1 == 0)
            throw Error("The float model gets no sample right, so the labels cannot be its classes, numbered from 0");
        point.size = static_cast<double>(serializedSize(quantization.graph)) /
                     static_cast<double>(model.sizeOnDisk() > 0 ? model.sizeOnDisk() : serializedSize(model.source()));
        point.bitOperations = bitOperationsOf(m_graph, plan, m_workload);
        point.cost =
            std::array{point.score.latency.value_or(Latency{1, 1}).ratio(), point.size, point.bitOperations}.at(
                static_cast<std::size_t>(m_cost));
        point.promotedNodes = promotedNodes;
        point.conversions = conversionsIn(m_graph, plan);
        point.meetsGoal = shortfallOf(point) <= 0 && isAffordable(point);
        m_tuning.points.push_back(std::move(point));
        if (m_listener)
            m_listener(ranked());
        return m_tuning.points.size() - 1;
    }

    /// Measures candidates until it is known where `holds` starts to hold.
    void findFirst(const std::function<bool(const TradeOff&)>& holds)
    {
        if (holds(measure(0)))
            return;
        for (std::size_t low = 0, high = m_candidates.size(); high - low > 1;) {
            const std::size_t middle = (low + high) / 2;
            (holds(measure(middle)) ? high : low) = middle;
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
        return std::max({goal.leastSnrDb ? *goal.leastSnrDb - point.score.snr.rank() : 0,
                         goal.leastAgreement ? *goal.leastAgreement - 100 * task.agreement.value_or(0) - slack : 0,
                         goal.mostTop1Drop ? task.top1Drop().value_or(0) - *goal.mostTop1Drop - slack : 0});
    }

    bool isBetter(const TradeOff& one, const TradeOff& other) const
    {
        if (isAffordable(one) != isAffordable(other))
            return isAffordable(one);
        if (!isAffordable(one))
            return one.cost < other.cost;
        if (shortfallOf(one) != shortfallOf(other))
            return shortfallOf(one) < shortfallOf(other);
        if (!m_tuning.goal.hasFloor() || !one.meetsGoal)
            return one.score.snr.rank() > other.score.snr.rank();
        return one.cost < other.cost * (m_cost == Cost::Latency ? clearlyCheaper : 1);
    }

    Tuning ranked() const
    {
        Tuning tuning = m_tuning;
        std::ranges::stable_sort(tuning.points, {}, &TradeOff::promotedNodes);
        const TradeOff* best = tuning.points.data();
        for (const TradeOff& point : tuning.points)
            best = isBetter(point, *best) ? &point : best;
        const Recipe chosen = best->recipe;
        std::ranges::stable_sort(tuning.points, {}, &TradeOff::cost);
        tuning.chosen = std::ranges::find(tuning.points, chosen, &TradeOff::recipe) - tuning.points.begin();
        return tuning;
    }

    const TuningSubject& m_subject;
    const Graph& m_graph;
    const TuningListener& m_listener;
    const Progress& m_progress;
    Recipe m_given;
    Recipe m_start;
    Plan m_plan;
    Cost m_cost = Cost::Latency;
    std::vector<ValueId> m_judged;
    Workload m_workload;
    /// By rising estimates of cost, and falling ones of noise.
    std::vector<Candidate> m_candidates;
    std::map<std::size_t, std::size_t> m_pointOf;
    std::unique_ptr<Referee> m_referee;
    std::unique_ptr<Referee> m_second;
    Tuning m_tuning;
};

} // namespace

std::string Goal::text() const
{
    std::vector<std::string> parts;
    if (leastSnrDb)
        parts.push_back(phrase("at least {:g} dB", *leastSnrDb));
    if (leastAgreement)
        parts.push_back(phrase("at least {:g}% agreement", *leastAgreement));
    if (mostTop1Drop)
        parts.push_back(phrase("a top-1 drop of at most {:g} points", *mostTop1Drop));
    if (budget)
        parts.push_back(phrase("at most {:g}× the {}", *budget, nounOf(cost.value_or(Cost::Latency))));
    return joined(parts);
}

std::string Tuning::summary() const
{
    const TradeOff& point = choice();
    std::vector<std::string> figures{point.score.snr.text()};
    if (const std::optional<double> agreement = point.score.task.agreement; agreement && goal.leastAgreement)
        figures.push_back(phrase("{:.1f}% agreement", 100 * *agreement));
    if (const std::optional<double> drop = point.score.task.top1Drop(); drop && goal.mostTop1Drop)
        figures.push_back(phrase("a top-1 drop of {:.1f} points from {:.1f}%", *drop,
                                 100 * point.score.task.floatAccuracy.value_or(Accuracy()).top1));
    std::string result = phrase("{} at {:.3g}× the {}, with {} promoted, on {}", joined(figures), point.cost,
                                nounOf(goal.cost.value_or(Cost::Latency)),
                                counted(point.promotedNodes, "node", "nodes"), evaluation.shortText());
    if (calibrationSamples > 0)
        result += phrase(" and {}", counted(calibrationSamples, "calibration sample", "calibration samples"));
    if (!standIns.empty())
        result += phrase(". For outputs without an SNR, it is measured at {}", abridged(standIns));
    return point.meetsGoal
               ? phrase("The goal of {} is met: {}.", goal.text(), result)
               : phrase("The goal of {} cannot be met by any quantized model that tuning found. The nearest is {}.",
                        goal.text(), result);
}

Tuning tune(const TuningSubject& subject, const Goal& goal, SampleSet calibration, SampleSet evaluation,
            const TuningListener& listener, const Progress& progress)
{
    return Tuner(subject, goal, listener, progress).run(std::move(calibration), std::move(evaluation));
}

} // namespace quantscope
