#pragma once

// FP8 in the form E4M3: a sign, four bits of exponent with a bias of 7, and three of mantissa. It has no infinity.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <utility>

namespace quantscope {

class Float8 {
public:
    static constexpr double largest = 448;
    /// Below this, the values are evenly spaced.
    static constexpr double smallestNormal = 0x1p-6;
    static constexpr int mantissaBits = 3;

    Float8() = default;

    /// Takes the nearest value, with ties going to the even one. Larger values saturate, as in QuantizeLinear.
    explicit Float8(double value) : m_bits(std::signbit(value) ? signBit : 0)
    {
        const double magnitude = std::min(std::abs(value), largest);
        if (std::isnan(value)) {
            m_bits = notANumber;
            return;
        }
        const int exponent = std::ilogb(std::max(magnitude, smallestNormal));
        // The leading one adds 1 to the exponent's field, and rounding up may carry into it again.
        const auto steps = static_cast<int>(std::rint(std::ldexp(magnitude, mantissaBits - exponent)));
        m_bits |= static_cast<std::uint8_t>(((exponent + bias - 1) << mantissaBits) + steps);
    }

    explicit operator double() const
    {
        const int unsignedBits = m_bits & notANumber;
        if (std::cmp_equal(unsignedBits, notANumber))
            return std::numeric_limits<double>::quiet_NaN();
        const int exponent = std::max(unsignedBits >> mantissaBits, 1);
        const int steps = unsignedBits - ((exponent - 1) << mantissaBits);
        return std::ldexp((m_bits & signBit) != 0 ? -steps : steps, exponent - bias - mantissaBits);
    }

    std::uint8_t bits() const { return m_bits; }

private:
    static constexpr int bias = 7;
    static constexpr std::uint8_t signBit = 0x80;
    static constexpr std::uint8_t notANumber = 0x7F;

    std::uint8_t m_bits = 0;
};

} // namespace quantscope
