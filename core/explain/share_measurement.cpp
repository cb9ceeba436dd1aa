// The errors of different roundings are nearly independent, so their powers add up at the outputs. A rounding's share
// is therefore the loss that it causes alone, in an otherwise float model, over the sum of all such losses.
//
// Each trial reruns the model, so one for every rounding would take a time that grows with the square of the model's
// size. A large model is therefore cut into a few stretches of neighbouring roundings, and only a stretch that holds a
// visible share is cut further. The roundings of a harmless stretch divide its share equally.

#include "core/explain/share_measurement.h"

#include "core/analysis/heavy_models.h"
#include "core/analysis/objective.h"
#include "core/calibration/channels.h"
#include "core/explain/tensor_profile.h"
#include "core/plan/explain.h"
#include "core/samples/padding.h"

#include <cmath>
#include <numeric>

namespace quantscope {
namespace {

/// A few seconds of two cores.
constexpr double macsForShares = 1.5e11;
/// Fused and unfused float kernels differ by this much, whatever is rounded.
constexpr double noiseOfFloats = 1e-12;

/// How finely a model can be searched.
struct SearchWidth {
    /// Of the weights, and as many of the activations.
    std::size_t firstStretches = 0;
    /// A stretch with more of the error than this is cut further.
    double visibleShare = 0;
};

SearchWidth searchWidthFor(double macsPerRun, std::size_t roundings)
{
    constexpr std::size_t fewRoundings = 96;
    if (macsPerRun > macsOfHeavyModel)
        return {6, 0.08};
    return {roundings <= fewRoundings ? fewRoundings : 24, 0.015};
}

/// Neighbouring roundings of one kind, by their positions among all.
struct RoundingStretch {
    std::vector<std::size_t> members;
    double noise = 0;
};

void appendPieces(const std::vector<std::size_t>& members, std::size_t most, std::vector<RoundingStretch>& stretches)
{
    const std::size_t count = std::min(most, members.size());
    const std::size_t first = stretches.size();
    stretches.resize(first + count);
    for (std::size_t at = 0; at < members.size(); ++at)
        stretches[first + at * count / members.size()].members.push_back(members[at]);
}

void measureStretchNoise(std::vector<RoundingStretch>& stretches, const std::vector<RoundedTensor>& tensors,
                         const Testbed& testbed, const Progress& progress)
{
    std::vector<Probe> probes(stretches.size(), {.competes = false});
    for (std::size_t index = 0; index < stretches.size(); ++index) {
        for (const std::size_t member : stretches[index].members)
            std::ranges::copy(tensors[member].sites, std::back_inserter(probes[index].activations));
    }
    const std::vector<ProbeFigures> figures =
        measureProbes(testbed, probes, std::numeric_limits<double>::max(), {}, progress);
    for (std::size_t index = 0; index < stretches.size(); ++index) {
        const double noise = std::isfinite(figures[index].noise) ? figures[index].noise : 1;
        stretches[index].noise = noise > noiseOfFloats ? noise : 0;
    }
}

/// The loss that each rounding causes alone.
std::vector<double> noiseOfEach(const std::vector<RoundedTensor>& tensors, const Testbed& testbed,
                                const Progress& progress)
{
    constexpr std::size_t piecesOfStretch = 4;
    const SearchWidth width = searchWidthFor(testbed.workload.total(testbed.graph), tensors.size());
    std::vector<std::size_t> weights;
    std::vector<std::size_t> activations;
    for (std::size_t index = 0; index < tensors.size(); ++index)
        (tensors[index].isStored() ? weights : activations).push_back(index);
    std::vector<RoundingStretch> stretches;
    appendPieces(weights, width.firstStretches, stretches);
    appendPieces(activations, width.firstStretches, stretches);

    std::size_t rounds = 1;
    for (std::size_t reach = width.firstStretches; reach < std::max(weights.size(), activations.size()); ++rounds)
        reach *= piecesOfStretch;

    std::vector<double> noises(tensors.size());
    for (std::size_t round = 0; !stretches.empty(); ++round) {
        const auto report = [&](const std::string&, std::size_t done, std::size_t total) {
            constexpr std::size_t percent = 100;
            const std::size_t ofRound = total > 0 ? percent * done / total : 0;
            progress.report(phrase("Looking for causes"), (percent * round + ofRound) / rounds, percent);
        };
        measureStretchNoise(stretches, tensors, testbed, {progress.stop, report});
        for (const auto& [members, noise] : stretches) {
            for (const std::size_t member : members)
                noises[member] = noise / static_cast<double>(members.size());
        }
        const double visible = width.visibleShare * std::accumulate(noises.begin(), noises.end(), 0.0);
        for (const auto& [members, noise] : std::exchange(stretches, {})) {
            if (members.size() > 1 && noise > visible)
                appendPieces(members, piecesOfStretch, stretches);
        }
    }
    return noises;
}

/// The rounding that gives a node the largest part of its share.
struct WorstRounding {
    const RoundedTensor* tensor = nullptr;
    double share = 0;
};

/// Runs the float model once more, and looks at the values of these tensors.
std::map<const RoundedTensor*, TensorProfile> profilesOf(const std::set<const RoundedTensor*>& tensors,
                                                         const Testbed& testbed, const Progress& progress)
{
    const Graph& graph = testbed.graph;
    const IdVector<ValueId, std::int64_t> axes = channelAxesOf(graph);
    std::map<const RoundedTensor*, TensorProfile> profiles;
    std::map<ValueId, std::vector<TensorProfile*>> ofActivations;
    for (const RoundedTensor* tensor : tensors) {
        progress.throwIfCancelled();
        const RoundingSite& site = tensor->main;
        TensorProfile& profile = profiles.try_emplace(tensor, site, sharedScaleAxisOf(graph, site, axes)).first->second;
        if (const Tensor* constant = graph.constantOf(site.value))
            profile.add(*constant);
        else
            ofActivations[site.value].push_back(&profile);
    }

    std::vector<ValueId> observed = activationsOf(graph);
    std::erase_if(observed, [&](ValueId id) { return !ofActivations.contains(id); });
    if (observed.empty())
        return profiles;
    const Session session(graph, {}, Optimization::None, Footprint::Small, observed);
    for (const Sample& sample : testbed.samples) {
        const Padding padding(sample);
        session.run(sample, progress, [&](std::size_t index, const Tensor& values) {
            for (TensorProfile* profile : ofActivations[observed[index]])
                profile->add(padding.removedFrom(values));
        });
    }
    return profiles;
}

std::map<NodeId, Cause> causesOf(const std::map<NodeId, WorstRounding>& worst, const Testbed& testbed,
                                 const Progress& progress)
{
    // This also bounds the number of tensors that are looked at.
    constexpr double shareWorthLooking = 0.003;
    std::set<const RoundedTensor*> notable;
    for (const auto& [id, rounding] : worst) {
        if (rounding.share >= shareWorthLooking)
            notable.insert(rounding.tensor);
    }
    const std::map<const RoundedTensor*, TensorProfile> profiles = profilesOf(notable, testbed, progress);

    std::map<NodeId, Cause> causes;
    for (const auto& [id, rounding] : worst) {
        const RoundedTensor& tensor = *rounding.tensor;
        Cause& cause = causes[id] = {.tensor = testbed.graph[tensor.main.value].name,
                                     .side = tensor.side,
                                     .bits = tensor.main.rounding.format().bits()};
        if (const auto profile = profiles.find(&tensor); profile != profiles.end())
            profile->second.diagnose(cause);
    }
    return causes;
}

void addHazards(const ExplainedModel& subject, std::map<NodeId, Cause>& causes)
{
    for (const AutomaticRule& rule : subject.plan.automatic) {
        // That rule knows no more than the shares do.
        if (rule.isEnabled || rule.kind == Protection::Fragile)
            continue;
        for (const NodeId id : rule.nodes) {
            const auto cause = causes.find(sourceNodeOf(subject.model, id));
            if (cause != causes.end() && !cause->second.hazard && isEightBit(subject.plan.nodes[id].precision))
                cause->second.hazard = rule.kind;
        }
    }
}

} // namespace

std::size_t samplesForShares(const Graph& graph, const Workload& workload, std::size_t roundedTensors)
{
    constexpr double mostSamples = 12;
    constexpr std::size_t usualTrials = 128;
    // On average, half of the model lies behind a rounding.
    const auto trials = static_cast<double>(std::clamp<std::size_t>(roundedTensors, 1, usualTrials));
    return static_cast<std::size_t>(std::clamp(macsForShares / (trials * workload.total(graph) / 2), 1.0, mostSamples));
}

ErrorShares measureErrorShares(const ExplainedModel& subject, const std::vector<RoundedTensor>& tensors,
                               const Testbed& testbed, const Progress& progress)
{
    ErrorShares shares{.samples = testbed.samples.size(),
                       .isByTask = Objective(testbed.graph, testbed.judged, testbed.meanings).isByTask(),
                       .leftOut = originsOf(subject.model, subject.leftOut)};
    const std::vector<double> noises = noiseOfEach(tensors, testbed, progress);

    double total = 0;
    std::map<NodeId, WorstRounding> worst;
    for (std::size_t index = 0; index < tensors.size(); ++index) {
        const RoundedTensor& tensor = tensors[index];
        const double part = noises[index] / static_cast<double>(tensor.blamed.size());
        for (const NodeId blamed : tensor.blamed) {
            const NodeId id = sourceNodeOf(subject.model, blamed);
            if (!id || part == 0)
                continue;
            shares.bySourceNode[id] += tensor.isStored() ? ErrorShare{part, 0} : ErrorShare{0, part};
            total += part;
            if (part > worst[id].share)
                worst[id] = {&tensor, part};
        }
    }
    for (auto& [id, share] : shares.bySourceNode) {
        share = {share.weights / total, share.activations / total};
        worst[id].share /= total;
    }
    shares.causes = causesOf(worst, testbed, progress);
    addHazards(subject, shares.causes);
    return shares;
}

double shareBeyondSimulation(const Verdict& verdict)
{
    // Where hardly anything is rounded, the order of float sums alone would count.
    constexpr double fineDb = 60;
    constexpr double mostOfIt = 0.6;
    const OutputFigures& output = verdict.worstOutput();
    const Snr& deployed = verdict.snrOf(output);
    if (!deployed.value() || deployed.db > fineDb)
        return 0;
    const double share = 1 - output.simulated.noise() / deployed.noise();
    return share >= mostOfIt ? share : 0;
}

} // namespace quantscope
