#include "core/explain/reasons.h"

#include "core/plan/explain.h"

namespace quantscope {
namespace {

Message placeOf(Cause::Side side)
{
    switch (side) {
    case Cause::Side::Input:
        return Message("in its input");
    case Cause::Side::Output:
        return Message("in its output");
    case Cause::Side::Weights:
        break;
    }
    return Message("in its weights");
}

/// "2.5" or "40".
std::string factorText(double ratio)
{
    constexpr double needsNoDecimal = 9.95;
    return ratio < needsNoDecimal ? fmt::format("{:.1f}", ratio) : fmt::format("{:.0f}", ratio);
}

Message causeMessage(const Cause& cause)
{
    const Message place = placeOf(cause.side);
    const std::string factor = factorText(cause.ratio);
    switch (cause.kind) {
    case Cause::Kind::OutlierChannels:
        if (cause.outliers > 1)
            return Message("because {} channels {} are up to {} times as wide as all the others, and stretch their "
                           "{}-bit range.",
                           cause.outliers, place, factor, cause.bits);
        return Message("because channel {} {} is {} times as wide as all the others, and stretches their {}-bit range.",
                       cause.channel, place, factor, cause.bits);
    case Cause::Kind::ClippedChannels:
        return Message("because channel {} {} is {} times as wide as the others, and the {}-bit range cuts it off.",
                       cause.channel, place, factor, cause.bits);
    case Cause::Kind::UnevenChannels:
        return Message("because channel {} {} is {} times as wide as the typical one, which is left with a small part "
                       "of the {}-bit range.",
                       cause.channel, place, factor, cause.bits);
    case Cause::Kind::LongTail:
        return Message("because 99% of the values {} need a range that is {} times narrower than their {}-bit range.",
                       place, factor, cause.bits);
    case Cause::Kind::Clipping:
        return Message("because some values {} lie outside the calibrated range, and are cut off.", place);
    case Cause::Kind::FewBits:
        return Message("because the values {} have only {} bits.", place, cause.bits);
    case Cause::Kind::Plain:
        return Message("because the values {} are rounded to {} bits, which leaves them {:.0f} dB. No channel stands "
                       "out.",
                       place, cause.bits, cause.snrDb);
    case Cause::Kind::Conditioned:
        return Message("because the values {} are rounded to {} bits. They are conditioned first, and keep {:.0f} dB.",
                       place, cause.bits, cause.snrDb);
    case Cause::Kind::Unknown:
        break;
    }
    return Message("mostly because the values {} are rounded to {} bits.", place, cause.bits);
}

} // namespace

Why whyOf(double share, const Cause& cause)
{
    if (cause.hazard)
        return {Message("It causes {} of the error.", percentOf(share)), messageOf(*cause.hazard)};
    return {Message("It causes {} of the error,", percentOf(share)), causeMessage(cause)};
}

Why whyOf(double share, const std::string& part, double shareOfPart, const Cause& cause)
{
    if (cause.hazard || percentOf(share).text() == percentOf(shareOfPart).text())
        return whyOf(share, cause);
    return {Message("It causes {} of the error.", percentOf(share)),
            Message("{} arises in {}, {}", percentOf(shareOfPart), part, causeMessage(cause))};
}

Message caveatOf(const ErrorShares& shares, const Graph& source)
{
    std::vector<Message> sentences;
    if (shares.beyondSimulation > 0)
        sentences.push_back(Message("The runtime's kernels cause {} of the error, and the Findings tab says how. These "
                                    "shares divide only the rest.",
                                    percentOf(shares.beyondSimulation)));
    std::vector<std::string> names;
    for (const NodeId id : shares.leftOut) {
        if (id.index() < source.nodes().size())
            names.push_back(source[id].name);
    }
    if (!names.empty())
        sentences.push_back(
            Message("The shares leave out {}, because this file has rescaled their channels or hides their scales.",
                    someOf(names)));
    return sentences.empty() ? Message() : Message::list(sentences, " ");
}

Message methodOf(const ErrorShares& shares, const Graph& source)
{
    const Message samples = countOf(shares.samples, "sample", "samples");
    const Message method =
        shares.isByTask ? Message("Each rounding was simulated alone on {}, and judged by the task's loss.", samples)
                        : Message("Each rounding was simulated alone on {}.", samples);
    const Message caveat = caveatOf(shares, source);
    return caveat.empty() ? method : Message::list({method, caveat}, " ");
}

} // namespace quantscope
