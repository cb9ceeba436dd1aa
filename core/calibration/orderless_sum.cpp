#include "core/calibration/orderless_sum.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace quantscope {
namespace {

constexpr int placeBits = 24;
constexpr int mantissaBits = 23;
/// Of the least float above zero.
constexpr int leastExponent = -149;

} // namespace

void OrderlessSum::add(float term)
{
    const auto bits = std::bit_cast<std::uint32_t>(std::abs(term));
    const int exponent = static_cast<int>(bits >> mantissaBits);
    const int shift = std::max(exponent - 1, 0);
    const std::uint64_t mantissa = bits % (1U << mantissaBits) + (exponent > 0 ? 1U << mantissaBits : 0);
    OrderlessSum one;
    one.m_upper = (mantissa << (shift % placeBits)) >> placeBits;
    one.m_lower = (mantissa << (shift % placeBits)) % (1U << placeBits);
    one.m_place = shift / placeBits;
    merge(one);
}

void OrderlessSum::merge(const OrderlessSum& other)
{
    const OrderlessSum lesser = other.m_place > m_place ? std::exchange(*this, other) : other;
    if (lesser.m_place == m_place) {
        m_upper += lesser.m_upper;
        m_lower += lesser.m_lower;
    } else if (lesser.m_place + 1 == m_place) {
        m_lower += lesser.m_upper;
    }
}

double OrderlessSum::value() const
{
    return std::ldexp(std::ldexp(static_cast<double>(m_upper), placeBits) + static_cast<double>(m_lower),
                      m_place * placeBits + leastExponent);
}

void OrderlessSum::write(BinaryWriter& file) const
{
    file.integer(m_upper);
    file.integer(m_lower);
    file.integer(m_place);
}

OrderlessSum OrderlessSum::read(BinaryReader& file)
{
    OrderlessSum sum;
    sum.m_upper = file.integer();
    sum.m_lower = file.integer();
    sum.m_place = static_cast<int>(file.integerBelow(256 / placeBits + 1));
    return sum;
}

} // namespace quantscope
