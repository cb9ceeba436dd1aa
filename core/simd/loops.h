#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

/// The loops that touch every value. Each is compiled for several instruction sets, and picks one as it first runs.
namespace quantscope::simd {

/// A float's sign, exponent and top eight mantissa bits are its key.
constexpr unsigned keyShift = 15;
constexpr std::size_t keyCount = std::size_t{1} << (32 - keyShift);
/// Room to work in, behind the counts. It has to hold zeros, and is left so.
constexpr std::size_t spareKeys = 32;
using KeyCounts = std::array<std::uint32_t, keyCount + spareKeys>;

struct KeyBounds {
    /// Of the finite values.
    float lowest = std::numeric_limits<float>::infinity();
    float highest = -std::numeric_limits<float>::infinity();
    /// Of all values, but for zeros and denormal numbers. There are none if the last is less than the first.
    std::uint32_t firstExponent = 1;
    std::uint32_t lastExponent = 0;
};

/// Adds 1 to `counts` at each value's key.
KeyBounds countKeys(std::span<const float> values, KeyCounts& counts);

/// By channel, of the finite values. A channel without any has an infinite low and high.
struct Extents {
    std::vector<float> lows{};
    std::vector<float> highs{};
    /// The sums of squares of the values on either side of zero.
    std::vector<float> negativeSquares{};
    std::vector<float> positiveSquares{};
    bool isFinite = true;
};

/// The values come in runs that belong to the channels in turn.
Extents extentsOf(std::span<const float> values, std::size_t channels, std::size_t runLength);

/// By channel, with channels as above: what an integer can hold, counted in steps from the zero point.
struct Grids {
    std::size_t runLength = 0;
    std::vector<float> scales{};
    std::vector<float> lowest{};
    std::vector<float> highest{};
    std::vector<float> zeroPoints{};
};

/// As QuantizeLinear does it, bit for bit on every CPU: to the integer's low byte, or with DequantizeLinear to a float.
void roundToGrids(std::span<const float> values, const Grids& grids, std::uint8_t* integers);
void roundToGrids(std::span<const float> values, const Grids& grids, float* rounded);

/// As DequantizeLinear does it, with one scale.
void dequantizeBytes(std::string_view integers, bool isSigned, std::int32_t zeroPoint, float scale, float* floats);

struct Energies {
    float signal = 0;
    float error = 0;
};

/// The sums of squares of `reference`, and of what `actual` differs from it by.
Energies energiesOf(std::span<const float> reference, const float* actual);

struct ClampedSum {
    double sum = 0;
    /// The number of values that lie strictly between the bounds.
    std::size_t within = 0;
};

/// Of the values, each clamped to the bounds. It has the same bits on every CPU.
ClampedSum clampedSumOf(std::span<const float> values, float low, float high);

/// Writes what `actual` differs from `reference` by to `within`, or adds it to `beyond` if it is more than `limit`.
/// Returns how many are within.
std::size_t splitDifferences(std::span<const float> reference, const float* actual, float limit, float* within,
                             std::vector<float>& beyond);

} // namespace quantscope::simd
