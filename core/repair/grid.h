#pragma once

// Private to this folder.

#include "core/calibration/encoding.h"

#include <algorithm>
#include <cmath>

namespace quantscope {

/// The values that weights with one scale can take, counted in steps from zero.
class Grid {
public:
    Grid(const Encoding& encoding, std::size_t group, IntegerLimits limits, float width = 1)
        : m_scale(encoding.scales[group] * width),
          m_lowest(static_cast<float>(limits.lowest - encoding.zeroPointOf(group))),
          m_highest(static_cast<float>(limits.highest - encoding.zeroPointOf(group)))
    {
    }
    Grid(const Encoding& encoding, std::size_t group) : Grid(encoding, group, usableLimits(encoding)) {}

    /// Symmetric weights leave out the one integer without a positive twin, unless they have only 16.
    static IntegerLimits usableLimits(const Encoding& encoding)
    {
        const IntegerLimits limits = limitsOf(encoding.type);
        return {limits.lowest + (encoding.isSymmetric && bitsOf(encoding.type) > 4 ? 1 : 0), limits.highest};
    }

    float scale() const { return m_scale; }
    float lowest() const { return m_lowest; }
    float highest() const { return m_highest; }
    float nearestStep(float steps) const { return std::clamp(std::rint(steps), m_lowest, m_highest); }

    /// The nearest step that a kernel can add to `partner` without saturating.
    static float beside(float partner, float step)
    {
        return std::clamp(step, -largestSum - partner, largestSum - partner);
    }

private:
    static constexpr float largestSum = 128;

    float m_scale;
    float m_lowest;
    float m_highest;
};

} // namespace quantscope
