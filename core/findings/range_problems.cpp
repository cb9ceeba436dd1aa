#include "core/findings/diagnosis_context.h"
#include "core/methods/responses.h"
#include "core/plan/edits.h"
#include "core/plan/explain.h"

#include <cmath>

namespace quantscope {
namespace {

constexpr std::size_t mostNamedTensors = 5;
/// Beside a channel this much wider, the typical one keeps about a dozen of the 256 levels.
constexpr double outlierRatio = 20;
constexpr std::size_t fewestChannels = 4;
/// Above this, nobody needs to hear of outliers.
constexpr double fineDb = 40;
/// Clipping is heavy where it alone leaves less than this.
constexpr double heavyClippingDb = 20;
/// The most that an int32 bias may hold, less what rounding its scale can take off.
constexpr double fullBias = 0.999 * largestBias;

struct Suspect {
    ValueId value;
    /// Larger is worse.
    double severity = 0;
    Message evidence{};
    Range range{};
};

void keepWorst(std::vector<Suspect>& suspects)
{
    std::ranges::stable_sort(suspects, std::greater(), &Suspect::severity);
    suspects.resize(std::min(suspects.size(), mostNamedTensors));
}

std::vector<NodeId> nodesAround(const DiagnosisContext& context, const std::vector<Suspect>& suspects)
{
    std::set<NodeId> nodes;
    for (const Suspect& suspect : suspects)
        std::ranges::copy(context.nodesRounding(suspect.value), std::inserter(nodes, nodes.end()));
    return {nodes.begin(), nodes.end()};
}

Message andOthers(std::size_t count)
{
    return count > 1 ? Message(" The same goes for {}.", countOf(count - 1, "other tensor", "other tensors"))
                     : Message();
}

bool isRoundedTo8Bits(const DiagnosisContext& context, ValueId id)
{
    const QuantizerId quantizer = context.plan.values[id].primary();
    const NodeId producer = context.graph[id].producer;
    const bool onlyMoves =
        context.plan.values[id].produced && behaviourOf(context.graph[producer]) == Behaviour::Rearranging;
    return quantizer && bitsOf(context.plan.quantizers[quantizer].type) == 8 && !context.graph.constantOf(id) &&
           !onlyMoves;
}

void findOutlierChannels(const DiagnosisContext& context)
{
    const Verdict& verdict = context.analysis.verdict;
    if (context.statistics.channels.size() == 0 || verdict.snrOf(verdict.worstOutput()).rank() >= fineDb)
        return;
    const auto& gains = context.quantization.numbers.gains;
    std::vector<Suspect> suspects;
    for (const ValueId id : context.graph.values().ids()) {
        const ChannelStatistics& channels = context.statistics.channels[id];
        if (!isRoundedTo8Bits(context, id))
            continue;
        std::vector<std::pair<double, std::size_t>> reaches;
        for (std::size_t channel = 0; channel < channels.size(); ++channel) {
            if (channels.absMax(channel) > 0)
                reaches.emplace_back(channels.absMax(channel) * (gains.contains(id) ? gains.at(id).values[channel] : 1),
                                     channel);
        }
        if (reaches.size() < fewestChannels)
            continue;
        std::ranges::sort(reaches);
        const double typical = reaches[(reaches.size() - 1) / 2].first;
        const auto [widest, channel] = reaches.back();
        const float step = context.quantization.numbers.encodings[context.plan.values[id].primary()].scales[0];
        if (widest >= outlierRatio * typical)
            suspects.push_back(
                {id, widest / typical,
                 Message("Channel {} reaches {:.3g}. A typical channel reaches {:.3g}, and so spans {:.2g} steps.",
                         channel, widest, typical, typical / step)});
    }
    const std::size_t count = suspects.size();
    if (count == 0)
        return;
    keepWorst(suspects);
    const std::vector<NodeId> nodes = nodesAround(context, suspects);
    std::optional<Fix> fix = context.marking(nodes);
    if (context.recipe.effort == Effort::Fast) {
        Recipe recipe = context.recipe;
        recipe.setEffort(Effort::Standard);
        fix = context.changing(Message("Raise the effort to standard"), recipe);
    }
    context.report(
        codes::outlierChannels, sourceNamesOf(context.model, nodes),
        Message(
            "Most channels of the tensor '{}' get only a few of the 256 steps, because a few others are far wider.{}",
            context.graph[suspects[0].value].name, andOthers(count)),
        suspects[0].evidence, fix);
}

/// On the evaluation samples if they were looked at inside the model, and otherwise on the calibration samples.
std::optional<Suspect> clippingOf(const DiagnosisContext& context, ValueId id, const TensorReport* report)
{
    const Range held = context.quantization.numbers.encodings[context.plan.values[id].primary()].range();
    if (report) {
        const TensorFigures& figures = report->figures;
        const Range seen = figures.floatValues.range;
        const double margin = (held.high - held.low) / 4;
        if (figures.local.rank() >= heavyClippingDb || (seen.low > held.low - margin && seen.high < held.high + margin))
            return std::nullopt;
        return Suspect{id, -figures.local.rank(),
                       Message("Its range is {:.3g} to {:.3g}, but the evaluation samples reach {:.3g} to {:.3g}. "
                               "{:.3g}% are cut off, which leaves {}.",
                               held.low, held.high, seen.low, seen.high, 100 * figures.clipped,
                               figures.local.message()),
                       seen};
    }
    const Histogram& values = context.statistics.values[id];
    double signal = 0;
    double error = 0;
    for (const Histogram::Bin& bin : values.bins()) {
        signal += bin.count * std::pow(bin.centre(), 2);
        error += bin.count * std::pow(bin.centre() - std::clamp(bin.centre(), held.low, held.high), 2);
    }
    const double db = 10 * std::log10(signal / error);
    if (context.quantization.numbers.gains.contains(id) || !(db < heavyClippingDb))
        return std::nullopt;
    const Range seen = values.extremes();
    return Suspect{id, -db,
                   Message("Its range is {:.3g} to {:.3g}, but the calibration samples reach {:.3g} to {:.3g}, which "
                           "leaves {:.1f} dB.",
                           held.low, held.high, seen.low, seen.high, db),
                   seen};
}

void findHeavyClipping(const DiagnosisContext& context)
{
    std::map<ValueId, const TensorReport*> reports;
    for (const TensorReport& report : context.analysis.tensors)
        reports[report.value] = &report;
    std::vector<Suspect> suspects;
    for (const ValueId id : context.graph.values().ids()) {
        if (!canSetRange(context.plan, id) || context.plan.values[id].cutsOffMask ||
            !context.model.source().findValue(context.graph[id].name))
            continue;
        const std::optional<Suspect> suspect = clippingOf(context, id, reports[id]);
        // A function behind it may be flat where it is cut off.
        if (suspect && (context.plan.quantizers[context.plan.values[id].primary()].isUserRange ||
                        responseTo(context.graph, id, context.statistics.values[id]).empty()))
            suspects.push_back(*suspect);
    }
    const std::size_t count = suspects.size();
    if (count == 0)
        return;
    keepWorst(suspects);
    Recipe recipe = context.recipe;
    for (const Suspect& suspect : suspects) {
        recipe.overrides.erase(context.graph[suspect.value].name);
        recipe = withRange(std::move(recipe), context.model, context.plan, suspect.value, suspect.range);
    }
    context.report(codes::clipping, sourceNamesOf(context.model, nodesAround(context, suspects)),
                   Message("The tensor '{}' loses much of its signal to clipping.{}",
                           context.graph[suspects[0].value].name, andOthers(count)),
                   suspects[0].evidence,
                   context.changing(
                       Message("Widen {} to all that was seen", countOf(suspects.size(), "range", "ranges")), recipe));
}

void findBiasOverflow(const DiagnosisContext& context)
{
    const QuantizationParameters& numbers = context.quantization.numbers;
    // With a scale for each channel and 8-bit inputs, only weights that are nothing beside their bias lose precision.
    std::map<bool, std::pair<std::vector<NodeId>, Message>> byHarm;
    for (const QuantizerId id : context.plan.quantizers.ids()) {
        const Quantizer& bias = context.plan.quantizers[id];
        if (bias.role != Quantizer::Role::Bias)
            continue;
        const std::span<const float> values = numbers.floats.constantOf(bias.value)->floats();
        const std::vector<float>& scales = numbers.encodings[id].scales;
        std::vector<float> large;
        for (std::size_t channel = 0; channel < values.size(); ++channel) {
            if (std::abs(values[channel]) >= fullBias * scales[channel % scales.size()])
                large.push_back(values[channel]);
        }
        if (large.empty())
            continue;
        auto& [nodes, evidence] = byHarm[!bias.axis || bitsOf(context.plan.quantizers[bias.input].type) > 8];
        nodes.push_back(context.graph[bias.value].uses.front().node);
        if (evidence.empty())
            evidence = Message("In '{}', {} of {} channels fill int32, such as one with {:.3g}.",
                               context.graph[bias.value].name, large.size(), values.size(), large[0]);
    }
    for (const auto& [isHarmful, found] : byHarm) {
        const auto& [nodes, evidence] = found;
        const std::vector<std::string> names = sourceNamesOf(context.model, nodes);
        context.report(codes::biasOverflow, names,
                       isHarmful
                           ? Message("The bias of {} would overflow int32, so the weights were given a coarser scale.",
                                     someOf(names))
                           : Message("The bias of {} would overflow int32, so the weights of those channels, which are "
                                     "tiny, were given a coarser scale.",
                                     someOf(names)),
                       evidence, isHarmful ? context.marking(nodes, Precision::Float32) : std::nullopt, !isHarmful);
    }
}

} // namespace

void findRangeProblems(const DiagnosisContext& context)
{
    findOutlierChannels(context);
    findHeavyClipping(context);
    findBiasOverflow(context);
}

} // namespace quantscope
