#pragma once

// The rule of rounding, as ONNX defines it for QuantizeLinear:
//
//     q = clamp(rint(x / scale) + zeroPoint, lowest, highest), with ties going to the even integer.
//
// For FP8, the nearest E4M3 value takes the place of the nearest integer.
//
// Everything that rounds a number goes through a Grid. simd::roundToGrids() is the same rule for many values at once,
// and rounding_nodes.h has it as nodes of a graph.

#include "core/graph/float8.h"
#include "core/numeric/encoding.h"

#include <algorithm>
#include <cmath>

namespace quantscope {

/// The values that elements with one scale can take, counted in steps from zero. `Real` has to hold each step exactly.
template <class Real>
class BasicGrid {
public:
    /// `width` stretches the encoding's scale.
    BasicGrid(const Encoding& encoding, std::size_t group, IntegerLimits limits, float width = 1)
        : m_scale(encoding.scales[group] * width),
          m_lowest(static_cast<Real>(limits.lowest - encoding.zeroPointOf(group))),
          m_highest(static_cast<Real>(limits.highest - encoding.zeroPointOf(group))),
          m_isFloat8(encoding.type == ElementType::Float8E4M3FN)
    {
    }

    float scale() const { return m_scale; }
    Real lowest() const { return m_lowest; }
    Real highest() const { return m_highest; }

    Real nearestStep(float steps) const
    {
        if (m_isFloat8)
            return static_cast<Real>(static_cast<double>(Float8(steps)));
        return std::clamp<Real>(std::rint(steps), m_lowest, m_highest);
    }
    Real stepOf(float value) const { return nearestStep(value / m_scale); }
    float valueOf(Real step) const { return static_cast<float>(step) * m_scale; }

private:
    float m_scale;
    Real m_lowest;
    Real m_highest;
    bool m_isFloat8;
};

/// For up to 16 bits.
using Grid = BasicGrid<float>;
/// For an int32 bias too.
using WideGrid = BasicGrid<double>;

/// The integers that a method may give a weight. Symmetric ones leave out the one without a positive twin, unless they
/// have only 16.
inline IntegerLimits weightLimitsOf(const Encoding& encoding)
{
    IntegerLimits limits = limitsOf(encoding.type);
    if (encoding.isSymmetric && !encoding.format().isSubByte())
        ++limits.lowest;
    return limits;
}

/// The nearest step that a kernel can add to `neighbour` without saturating: 255 · 128 still fits 16 bits.
inline float saturationSafeStep(float neighbour, float step)
{
    constexpr float largestSum = 128;
    return std::clamp(step, -largestSum - neighbour, largestSum - neighbour);
}

} // namespace quantscope
