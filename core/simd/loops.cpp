#include "core/simd/loops.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

// These loops wait for memory, so wider vectors than AVX2's would gain little.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3 | HWY_AVX3_DL)
#define HWY_TARGET_INCLUDE "core/simd/loops.cpp"
#include <hwy/foreach_target.h> // NOLINT(misc-header-include-cycle): it includes this file once for each instruction set.

#include <hwy/highway.h>
#include <utility>

HWY_BEFORE_NAMESPACE();
namespace quantscope::simd::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Wide = hn::ScalableTag<float>;
using Single = hn::CappedTag<float, 1>;

constexpr float infinity = std::numeric_limits<float>::infinity();

/// Calls `step(tag, index)` for whole vectors, and then for each value that is left.
template <class Step>
HWY_INLINE void inVectors(std::size_t count, const Step& step)
{
    std::size_t index = 0;
    for (; index + hn::Lanes(Wide()) <= count; index += hn::Lanes(Wide()))
        step(Wide(), index);
    for (; index < count; ++index)
        step(Single(), index);
}

/// Lists the keys of whole vectors. Counting a run of zeros would make each step wait for the one before, so they take
/// turns among the spare keys.
template <class Tag>
void listKeys(Tag tag, std::span<const float> values, std::uint32_t* keys, KeyBounds& bounds)
{
    constexpr int exponentShift = 23;
    const hn::RebindToUnsigned<Tag> bits;
    auto lowest = hn::Set(tag, bounds.lowest);
    auto highest = hn::Set(tag, bounds.highest);
    // One less, so that an exponent of zero wraps around and is never the least.
    auto first = hn::Set(bits, 255);
    auto last = hn::Zero(bits);
    auto spare = hn::Iota(bits, keyCount);
    for (std::size_t index = 0; index < values.size(); index += hn::Lanes(tag)) {
        const auto value = hn::LoadU(tag, &values[index]);
        const auto exponent = hn::ShiftRight<exponentShift>(hn::BitCast(bits, hn::Abs(value)));
        first = hn::Min(first, hn::Sub(exponent, hn::Set(bits, 1)));
        last = hn::Max(last, exponent);
        const auto isFinite = hn::Lt(hn::Abs(value), hn::Set(tag, infinity));
        lowest = hn::Min(lowest, hn::IfThenElse(isFinite, value, hn::Set(tag, infinity)));
        highest = hn::Max(highest, hn::IfThenElse(isFinite, value, hn::Set(tag, -infinity)));
        const auto key = hn::ShiftRight<keyShift>(hn::BitCast(bits, value));
        hn::StoreU(hn::IfThenElse(hn::Eq(key, hn::Zero(bits)), spare, key), bits, keys + index);
        spare = hn::And(hn::Add(spare, hn::Set(bits, hn::Lanes(tag))), hn::Set(bits, keyCount + spareKeys - 1));
    }
    bounds = {hn::GetLane(hn::MinOfLanes(tag, lowest)), hn::GetLane(hn::MaxOfLanes(tag, highest)),
              std::min(bounds.firstExponent, hn::GetLane(hn::MinOfLanes(bits, first)) + 1),
              std::max(bounds.lastExponent, hn::GetLane(hn::MaxOfLanes(bits, last)))};
}

KeyBounds countKeys(std::span<const float> values, std::uint32_t* counts)
{
    constexpr std::size_t stretch = 1024;
    std::array<std::uint32_t, stretch> keys{};
    KeyBounds bounds{.firstExponent = 256};
    while (!values.empty()) {
        const std::size_t whole = std::min(stretch, values.size() - values.size() % hn::Lanes(Wide()));
        const std::span<const float> part = whole > 0 ? values.first(whole) : values;
        if (whole > 0)
            listKeys(Wide(), part, keys.data(), bounds);
        else
            listKeys(Single(), part, keys.data(), bounds);
#pragma GCC unroll 8
        for (std::size_t index = 0; index < part.size(); ++index)
            ++counts[keys[index]];
        values = values.subspan(part.size());
    }
    for (std::size_t spare = keyCount; spare < keyCount + spareKeys; ++spare)
        counts[0] += std::exchange(counts[spare], 0);
    return bounds;
}

/// Returns false if a value is not finite.
template <class Tag, class Vector>
HWY_INLINE bool extend(Tag tag, Vector value, Vector& low, Vector& high, Vector& negative, Vector& positive)
{
    const auto isFinite = hn::Lt(hn::Abs(value), hn::Set(tag, infinity));
    low = hn::Min(low, hn::IfThenElse(isFinite, value, hn::Set(tag, infinity)));
    high = hn::Max(high, hn::IfThenElse(isFinite, value, hn::Set(tag, -infinity)));
    const auto finite = hn::IfThenElseZero(isFinite, value);
    const auto below = hn::Min(finite, hn::Zero(tag));
    const auto above = hn::Max(finite, hn::Zero(tag));
    negative = hn::Add(negative, hn::Mul(below, below));
    positive = hn::Add(positive, hn::Mul(above, above));
    return hn::AllTrue(tag, isFinite);
}

/// With whole vectors of one channel's values.
template <class Tag>
HWY_INLINE void extendChannel(Tag tag, std::span<const float> values, std::size_t channel, Extents& extents)
{
    auto low = hn::Set(tag, extents.lows[channel]);
    auto high = hn::Set(tag, extents.highs[channel]);
    auto negative = hn::Zero(tag);
    auto positive = hn::Zero(tag);
    bool isFinite = extents.isFinite;
    for (std::size_t index = 0; index < values.size(); index += hn::Lanes(tag))
        isFinite = extend(tag, hn::LoadU(tag, &values[index]), low, high, negative, positive) && isFinite;
    extents.isFinite = isFinite;
    extents.lows[channel] = hn::GetLane(hn::MinOfLanes(tag, low));
    extents.highs[channel] = hn::GetLane(hn::MaxOfLanes(tag, high));
    extents.negativeSquares[channel] += hn::GetLane(hn::SumOfLanes(tag, negative));
    extents.positiveSquares[channel] += hn::GetLane(hn::SumOfLanes(tag, positive));
}

/// With one value for each channel.
void extendByRow(const float* row, Extents& extents)
{
    inVectors(extents.lows.size(), [&](auto tag, std::size_t at) HWY_ATTR {
        auto low = hn::LoadU(tag, &extents.lows[at]);
        auto high = hn::LoadU(tag, &extents.highs[at]);
        auto negative = hn::LoadU(tag, &extents.negativeSquares[at]);
        auto positive = hn::LoadU(tag, &extents.positiveSquares[at]);
        if (!extend(tag, hn::LoadU(tag, row + at), low, high, negative, positive))
            extents.isFinite = false;
        hn::StoreU(low, tag, &extents.lows[at]);
        hn::StoreU(high, tag, &extents.highs[at]);
        hn::StoreU(negative, tag, &extents.negativeSquares[at]);
        hn::StoreU(positive, tag, &extents.positiveSquares[at]);
    });
}

void extendAll(std::span<const float> values, std::size_t runLength, Extents& extents)
{
    const std::size_t channels = extents.lows.size();
    const std::size_t whole = runLength - runLength % hn::Lanes(Wide());
    for (std::size_t first = 0; first < values.size(); first += channels * runLength) {
        if (runLength == 1)
            extendByRow(&values[first], extents);
        for (std::size_t channel = 0; runLength > 1 && channel < channels; ++channel) {
            const std::span<const float> run = values.subspan(first + channel * runLength, runLength);
            extendChannel(Wide(), run.first(whole), channel, extents);
            extendChannel(Single(), run.subspan(whole), channel, extents);
        }
    }
}

template <class Tag, class Vector>
HWY_INLINE void storeSteps(Tag tag, Vector steps, Vector scale, Vector, float* rounded)
{
    hn::StoreU(hn::Mul(steps, scale), tag, rounded);
}

template <class Tag, class Vector>
HWY_INLINE void storeSteps(Tag, Vector steps, Vector, Vector zeroPoint, std::uint8_t* integers)
{
    const hn::RebindToSigned<Tag> words;
    const hn::Rebind<std::uint8_t, Tag> bytes;
    const auto integer = hn::ConvertTo(words, hn::Add(steps, zeroPoint));
    hn::StoreU(hn::DemoteTo(bytes, hn::And(integer, hn::Set(words, 0xff))), bytes, integers);
}

template <class Result>
void roundAll(std::span<const float> values, const Grids& grids, Result* results)
{
    const auto round = [from = values.data(), results](auto tag, std::size_t at, auto scale, auto lowest, auto highest,
                                                       auto zeroPoint) HWY_ATTR {
        const auto steps = hn::Min(hn::Max(hn::Div(hn::LoadU(tag, from + at), scale), lowest), highest);
        storeSteps(tag, hn::Round(steps), scale, zeroPoint, results + at);
    };
    const std::size_t channels = grids.scales.size();
    for (std::size_t first = 0; first < values.size(); first += channels * grids.runLength) {
        inVectors(grids.runLength == 1 ? channels : 0, [&](auto tag, std::size_t at) HWY_ATTR {
            round(tag, first + at, hn::LoadU(tag, &grids.scales[at]), hn::LoadU(tag, &grids.lowest[at]),
                  hn::LoadU(tag, &grids.highest[at]), hn::LoadU(tag, &grids.zeroPoints[at]));
        });
        for (std::size_t channel = 0; grids.runLength > 1 && channel < channels; ++channel) {
            const std::array grid{grids.scales[channel], grids.lowest[channel], grids.highest[channel],
                                  grids.zeroPoints[channel]};
            const std::size_t start = first + channel * grids.runLength;
            inVectors(grids.runLength, [&](auto tag, std::size_t at) HWY_ATTR {
                round(tag, start + at, hn::Set(tag, grid[0]), hn::Set(tag, grid[1]), hn::Set(tag, grid[2]),
                      hn::Set(tag, grid[3]));
            });
        }
    }
}

void roundToBytes(std::span<const float> values, const Grids& grids, std::uint8_t* integers)
{
    roundAll(values, grids, integers);
}

void roundToFloats(std::span<const float> values, const Grids& grids, float* rounded)
{
    roundAll(values, grids, rounded);
}

void dequantizeBytes(std::string_view integers, bool isSigned, std::int32_t zeroPoint, float scale, float* floats)
{
    // With its top bit flipped, a signed byte is an unsigned one that is 128 too high.
    const std::int32_t flip = isSigned ? 128 : 0;
    inVectors(integers.size(), [=](auto tag, std::size_t at) HWY_ATTR {
        const hn::RebindToSigned<decltype(tag)> words;
        const hn::Rebind<std::uint8_t, decltype(tag)> bytes;
        const auto stored =
            hn::PromoteTo(words, hn::LoadU(bytes, reinterpret_cast<const std::uint8_t*>(&integers[at])));
        const auto steps = hn::Sub(hn::Xor(stored, hn::Set(words, flip)), hn::Set(words, zeroPoint + flip));
        hn::StoreU(hn::Mul(hn::ConvertTo(tag, steps), hn::Set(tag, scale)), tag, floats + at);
    });
}

/// Of whole vectors.
template <class Tag>
HWY_INLINE Energies energiesIn(Tag tag, std::span<const float> reference, const float* actual)
{
    auto signal = hn::Zero(tag);
    auto error = hn::Zero(tag);
    for (std::size_t index = 0; index < reference.size(); index += hn::Lanes(tag)) {
        const auto exact = hn::LoadU(tag, &reference[index]);
        const auto difference = hn::Sub(hn::LoadU(tag, actual + index), exact);
        signal = hn::Add(signal, hn::Mul(exact, exact));
        error = hn::Add(error, hn::Mul(difference, difference));
    }
    return {hn::GetLane(hn::SumOfLanes(tag, signal)), hn::GetLane(hn::SumOfLanes(tag, error))};
}

Energies energiesOf(std::span<const float> reference, const float* actual)
{
    const std::size_t whole = reference.size() - reference.size() % hn::Lanes(Wide());
    const Energies most = energiesIn(Wide(), reference.first(whole), actual);
    const Energies rest = energiesIn(Single(), reference.subspan(whole), actual + whole);
    return {most.signal + rest.signal, most.error + rest.error};
}

ClampedSum clampedSumOf(std::span<const float> values, float low, float high)
{
    // The values take turns among this many sums, however wide the vectors are.
    constexpr std::size_t turns = 16;
    // Floats sum only a short stretch well enough.
    constexpr std::size_t stretch = 64 * turns;
    const hn::CappedTag<float, turns> tag;
    const auto lowest = hn::Set(tag, low);
    const auto highest = hn::Set(tag, high);
    ClampedSum result;
    while (values.size() >= turns) {
        const std::size_t count = std::min(stretch, values.size() - values.size() % turns);
        std::array<float, turns> sums{};
        for (std::size_t turn = 0; turn < turns; turn += hn::Lanes(tag)) {
            auto sum = hn::Zero(tag);
            for (std::size_t index = turn; index < count; index += turns) {
                const auto value = hn::LoadU(tag, &values[index]);
                const auto isLow = hn::Le(value, lowest);
                const auto isHigh = hn::Ge(value, highest);
                sum = hn::Add(sum, hn::IfThenElse(isLow, lowest, hn::IfThenElse(isHigh, highest, value)));
                result.within += hn::Lanes(tag) - hn::CountTrue(tag, hn::Or(isLow, isHigh));
            }
            hn::StoreU(sum, tag, &sums[turn]);
        }
        result.sum = std::accumulate(sums.begin(), sums.end(), result.sum);
        values = values.subspan(count);
    }
    for (const float value : values) {
        result.sum += std::clamp(value, low, high);
        result.within += value > low && value < high ? 1 : 0;
    }
    return result;
}

std::size_t splitDifferences(std::span<const float> reference, const float* actual, float limit, float* within,
                             std::vector<float>& beyond)
{
    // The rounding of the difference itself.
    constexpr float slack = 2e-7F;
    std::size_t kept = 0;
    inVectors(reference.size(), [&](auto tag, std::size_t at) HWY_ATTR {
        const auto exact = hn::LoadU(tag, &reference[at]);
        const auto difference = hn::Sub(hn::LoadU(tag, actual + at), exact);
        const auto isBeyond =
            hn::Gt(hn::Abs(difference), hn::Add(hn::Set(tag, limit), hn::Mul(hn::Set(tag, slack), hn::Abs(exact))));
        if (hn::AllFalse(tag, isBeyond)) {
            hn::StoreU(difference, tag, within + kept);
            kept += hn::Lanes(tag);
            return;
        }
        for (std::size_t index = at; index < at + hn::Lanes(tag); ++index) {
            const float own = actual[index] - reference[index];
            if (std::abs(own) > limit + slack * std::abs(reference[index]))
                beyond.push_back(own);
            else
                within[kept++] = own;
        }
    });
    return kept;
}

} // namespace
} // namespace quantscope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace quantscope::simd {

HWY_EXPORT(countKeys);
HWY_EXPORT(extendAll);
HWY_EXPORT(roundToBytes);
HWY_EXPORT(roundToFloats);
HWY_EXPORT(dequantizeBytes);
HWY_EXPORT(energiesOf);
HWY_EXPORT(clampedSumOf);
HWY_EXPORT(splitDifferences);

KeyBounds countKeys(std::span<const float> values, KeyCounts& counts)
{
    return HWY_DYNAMIC_DISPATCH(countKeys)(values, counts.data());
}

Extents extentsOf(std::span<const float> values, std::size_t channels, std::size_t runLength)
{
    constexpr float infinity = std::numeric_limits<float>::infinity();
    Extents extents{std::vector(channels, infinity), std::vector(channels, -infinity), std::vector<float>(channels),
                    std::vector<float>(channels)};
    if (channels > 0)
        HWY_DYNAMIC_DISPATCH(extendAll)(values, runLength, extents);
    return extents;
}

void roundToGrids(std::span<const float> values, const Grids& grids, std::uint8_t* integers)
{
    HWY_DYNAMIC_DISPATCH(roundToBytes)(values, grids, integers);
}

void roundToGrids(std::span<const float> values, const Grids& grids, float* rounded)
{
    HWY_DYNAMIC_DISPATCH(roundToFloats)(values, grids, rounded);
}

void dequantizeBytes(std::string_view integers, bool isSigned, std::int32_t zeroPoint, float scale, float* floats)
{
    HWY_DYNAMIC_DISPATCH(dequantizeBytes)(integers, isSigned, zeroPoint, scale, floats);
}

Energies energiesOf(std::span<const float> reference, const float* actual)
{
    return HWY_DYNAMIC_DISPATCH(energiesOf)(reference, actual);
}

ClampedSum clampedSumOf(std::span<const float> values, float low, float high)
{
    return HWY_DYNAMIC_DISPATCH(clampedSumOf)(values, low, high);
}

std::size_t splitDifferences(std::span<const float> reference, const float* actual, float limit, float* within,
                             std::vector<float>& beyond)
{
    return HWY_DYNAMIC_DISPATCH(splitDifferences)(reference, actual, limit, within, beyond);
}

} // namespace quantscope::simd
#endif
