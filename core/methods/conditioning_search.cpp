// Chooses a conditioning for each group of products.
//
// Two things are measured. conditioning_forms.cpp gives the error that each form leaves at the group's own results. A
// probe gives the group's sensitivity: it rounds that one input in the float model, and divides the task's loss by the
// error at the results. Small losses add up, so any choice of forms has the loss
//
//     Σ over the groups of  sensitivity · error(form).
//
// From the cheapest forms, the search keeps taking the change that removes the most loss for its cost. It stops when
// the model is as good as float, or when the next change would cost too much time.

#include "core/methods/conditioning_search.h"

#include "core/analysis/probes.h"
#include "core/evaluate/input_walk.h"
#include "core/samples/decoder_steps.h"
#include "core/samples/padding.h"

#include <Eigen/Core>
#include <cmath>
#include <deque>
#include <mutex>

namespace quantscope {
namespace {

constexpr std::size_t typicalTokens = 96;

/// A probe's error should be large enough to measure, and small enough for the loss to grow in step with it.
constexpr double errorOfProbe = 1e-3;
constexpr std::int64_t tokensOfProbe = 64;
/// All probes together take about this share of one float pass over the calibration samples.
constexpr double passesForProbes = 0.6;

/// The added nodes may take this share of the time that the products take in float, or that one while the loss is
/// several times the goal. Integer kernels save about 0.7 of it.
constexpr double usualShareOfTime = 0.18;
constexpr double mostShareOfTime = 0.35;
constexpr double lossFarFromGoal = 3;
/// One percent of that time has to remove this many percent of the loss.
constexpr double leastReturn = 1.5;
/// Where only weights are rounded, a form has to remove this share of the error for each node that it adds to a layer.
constexpr double leastGainOfPart = 0.04;

/// The token with the largest sum of squares, which a single channel can decide, and that with the largest sum of
/// magnitudes.
Tensor largestRowsOf(const Tensor& rows)
{
    const Eigen::Map<const Eigen::MatrixXf> tokens(rows.floats().data(), rows.dims()[1], rows.dims()[0]);
    std::array<std::size_t, 2> largest{};
    tokens.colwise().squaredNorm().maxCoeff(largest.data());
    tokens.cwiseAbs().colwise().sum().maxCoeff(&largest[1]);
    return rowsAt(rows, largest);
}

std::vector<SeenInputs> seeInputs(MethodContext& context, const std::vector<ProductGroup>& groups)
{
    const Graph& graph = context.graph();
    const std::span<const Sample> samples = context.bench().scorer->inputs();
    std::vector<NodeId> readers;
    std::vector<std::size_t> groupOf;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        std::ranges::copy(groups[group].readers, std::back_inserter(readers));
        groupOf.resize(readers.size(), group);
    }

    std::vector<SeenInputs> seen(groups.size());
    std::vector<std::mutex> locks(groups.size());
    std::vector<Tensor> typical(readers.size() * samples.size());
    std::vector<Tensor> largest = typical;
    const auto read = [&](std::size_t reader, std::size_t sample, const Tensor& rows) {
        const std::size_t at = reader * samples.size() + sample;
        typical[at] = rowsAt(rows, spreadPositions((typicalTokens - 1) / samples.size() + 1,
                                                   static_cast<std::size_t>(rows.dims()[0]), 7919 * (sample + 1)));
        largest[at] = largestRowsOf(rows);
        const ChannelSample channels = ChannelSample::of(rows, -1);
        const std::scoped_lock lock(locks[groupOf[reader]]);
        seen[groupOf[reader]].channels.add(channels);
    };
    InputWalk(graph, samples, context.progress()).read(readers, {}, read);

    for (std::size_t group = 0, first = 0; group < groups.size(); ++group) {
        const std::size_t count = groups[group].readers.size() * samples.size();
        seen[group].typical = stackedRows(std::span(typical).subspan(first, count));
        seen[group].largest = stackedRows(std::span(largest).subspan(first, count));
        first += count;
        // Calibration has seen all samples, but it may have taken another axis for that of the channels.
        for (const NodeId id : groups[group].readers) {
            const ChannelStatistics& calibrated = context.subject().statistics.channels[graph[id].input(0)];
            if (calibrated.axis() == -1 && calibrated.size() == seen[group].channels.size())
                seen[group].channels.merge(calibrated);
        }
    }
    return seen;
}

/// A group with the forms that it can take.
struct GroupChoice {
    ProductGroup group;
    std::vector<ConditioningForm> forms{};
    /// The task's loss over the error at the group's results.
    double sensitivity = 0;
    const ConditioningForm* chosen = nullptr;
};

std::vector<Sample> samplesForProbes(MethodContext& context, std::size_t probes)
{
    const auto tokensIn = [](const Sample& sample) {
        const Tensor* ids = tokenIdsOf(sample);
        return ids ? static_cast<double>(ids->size()) : 1;
    };
    // On average, half of the model lies behind a probe.
    double affordable = passesForProbes * static_cast<double>(context.subject().statistics.data.count) /
                        (static_cast<double>(probes) / 2);
    std::vector<Sample> samples;
    for (const Sample& whole : context.bench().scorer->inputs()) {
        Sample sample = firstTokensOf(context.graph(), whole, tokensOfProbe);
        affordable -= tokensIn(sample) / tokensIn(whole);
        if (affordable < 0 && !samples.empty())
            break;
        samples.push_back(std::move(sample));
    }
    return samples;
}

void measureSensitivities(MethodContext& context, std::vector<GroupChoice>& choices)
{
    const Graph& graph = context.graph();
    std::vector<Probe> probes;
    std::deque<Encoding> encodings;
    std::vector<double> errors;
    for (const GroupChoice& choice : choices) {
        const ConditioningForm form = std::ranges::min(choice.forms, {}, [](const ConditioningForm& one) {
            return one.conditioning ? std::abs(std::log(one.inputError / errorOfProbe)) : HUGE_VAL;
        });
        Probe& probe = probes.emplace_back(Probe{.competes = false});
        errors.push_back(form.inputError);
        if (!form.conditioning)
            continue;
        const Encoding& encoding = encodings.emplace_back(encodeRange(form.conditioning->range, ElementType::UInt8));
        for (const NodeId id : choice.group.layers)
            probe.activations.push_back(
                {graph[id].input(0), {id, 0}, {.encoding = &encoding, .conditioned = {form.conditioning}}});
    }
    const MethodContext::Bench& bench = context.bench();
    const std::vector<Sample> samples = samplesForProbes(context, probes.size());
    const Testbed testbed{graph,   bench.evaluated,          bench.workload,
                          samples, context.subject().budget, context.meanings()};
    const std::vector<ProbeFigures> figures = measureProbes(testbed, probes, HUGE_VAL, {}, context.progress());
    for (std::size_t index = 0; index < choices.size(); ++index)
        choices[index].sensitivity = errors[index] > 0 ? figures[index].noise / errors[index] : 0;
}

double lossOf(const std::vector<GroupChoice>& choices)
{
    double loss = 0;
    for (const GroupChoice& choice : choices)
        loss += choice.sensitivity * choice.chosen->error();
    return loss;
}

/// `floatCost` is that of the products in float. Without it, time counts only for the order of the changes.
void improveUntil(double goal, std::optional<double> floatCost, std::vector<GroupChoice>& choices)
{
    double loss = lossOf(choices);
    double cost = 0;
    for (const GroupChoice& choice : choices)
        cost += choice.chosen->cost;
    while (loss > goal) {
        const double share = loss > lossFarFromGoal * goal ? mostShareOfTime : usualShareOfTime;
        const double costLeft = floatCost ? share * *floatCost - cost : HUGE_VAL;
        double bestReturn = floatCost ? leastReturn * loss / *floatCost : 0;
        std::pair<GroupChoice*, const ConditioningForm*> best;
        for (GroupChoice& choice : choices) {
            for (const ConditioningForm& form : choice.forms) {
                const double gain = choice.sensitivity * (choice.chosen->error() - form.error());
                const double price = std::max(form.cost - choice.chosen->cost, 1.0);
                if (price <= std::max(costLeft, 1.0) && gain / price > bestReturn) {
                    bestReturn = gain / price;
                    best = {&choice, &form};
                }
            }
        }
        const auto [choice, form] = best;
        if (!choice)
            return;
        loss += choice->sensitivity * (form->error() - choice->chosen->error());
        cost += form->cost - choice->chosen->cost;
        choice->chosen = form;
    }
}

/// The last change may have gone well beyond the goal, and made earlier ones needless.
void spareWhatIsNeedless(double goal, std::vector<GroupChoice>& choices)
{
    double room = goal - lossOf(choices);
    for (GroupChoice& choice : choices) {
        const ConditioningForm* before = choice.chosen;
        const auto addedLoss = [&](const ConditioningForm& form) {
            return choice.sensitivity * (form.error() - before->error());
        };
        for (const ConditioningForm& form : choice.forms) {
            if (form.cost < choice.chosen->cost && addedLoss(form) < room)
                choice.chosen = &form;
        }
        room -= addedLoss(*choice.chosen);
    }
}

double errorWithPriceOfParts(const ConditioningForm& form)
{
    if (!form.conditioning)
        return form.error();
    const int parts = (form.conditioning->gains.empty() ? 0 : 1) + (form.conditioning->hadamardBlock > 0 ? 1 : 0);
    return form.error() * (1 + leastGainOfPart * parts);
}

} // namespace

double lossAsGoodAsFloat(const OutputMeanings& meanings)
{
    // A KL divergence that changes the perplexity by half a percent, a cosine of 0.9996, and 35 dB.
    constexpr double ofTokens = 5e-3;
    constexpr double ofEmbeddings = 1e-3;
    constexpr double ofOthers = 3e-4;
    double goal = 0;
    for (const OutputMeaning& meaning : meanings) {
        const OutputRole role = meaning.task.role;
        if (role == OutputRole::Tokens)
            goal += ofTokens;
        else if (role == OutputRole::Embedding)
            goal += ofEmbeddings;
        else if (isJudged(role))
            goal += ofOthers;
    }
    return goal;
}

Conditionings findConditionings(MethodContext& context, const ConditioningWishes& wishes, bool sparesTime,
                                const std::set<ValueId>& reserved)
{
    const Graph& graph = context.graph();
    const Plan& plan = context.plan();
    const std::vector<ProductGroup> groups = productGroupsOf(context.subject().model, [&](NodeId id) {
        return canBeConditioned(graph, plan, id) && !reserved.contains(graph[id].input(0)) &&
               !reserved.contains(graph[id].output());
    });
    if (groups.empty() || !context.bench().scorer)
        return {};
    const Workload& workload = context.bench().workload;
    const std::vector<SeenInputs> seen = seeInputs(context, groups);
    std::vector<GroupChoice> choices(groups.size());
    parallelFor(groups.size(), [&](std::size_t at) {
        choices[at] = {groups[at], conditioningFormsOf(graph, plan, workload, groups[at], seen[at], wishes)};
    });
    std::erase_if(choices, [](const GroupChoice& choice) { return choice.forms.empty(); });

    // With rounded weights alone, the user has asked for size, and every layer gets its best form.
    const bool isStatic = plan.mode == Mode::Static;
    for (GroupChoice& choice : choices) {
        choice.chosen = &*std::ranges::min_element(choice.forms, {}, [&](const ConditioningForm& form) {
            return isStatic ? std::pair(form.cost, form.error()) : std::pair(errorWithPriceOfParts(form), form.cost);
        });
    }
    if (isStatic && !choices.empty()) {
        measureSensitivities(context, choices);
        double floatCost = 0;
        for (const NodeId id : graph.order())
            floatCost += canBeConditioned(graph, plan, id) ? workload.macsOf(id) : 0;
        const double goal = lossAsGoodAsFloat(context.meanings());
        improveUntil(goal, sparesTime ? std::optional(floatCost) : std::nullopt, choices);
        spareWhatIsNeedless(goal, choices);
    }

    Conditionings conditionings;
    for (const GroupChoice& choice : choices) {
        for (const NodeId id : choice.group.layers) {
            if (choice.chosen->conditioning)
                conditionings[id] = choice.chosen->conditioning;
        }
    }
    return conditionings;
}

} // namespace quantscope
