#pragma once

#include "core/base/binary.h"

namespace quantscope {

/// Adds floats that are not negative, to the same bits in any order and grouping. It cuts each at fixed binary places,
/// and adds up the pieces in the two highest places as integers. A term loses at most 2⁻²³ of the largest one.
class OrderlessSum {
public:
    void add(float term);
    void merge(const OrderlessSum& other);
    double value() const;

    void write(BinaryWriter& file) const;
    static OrderlessSum read(BinaryReader& file);

private:
    std::uint64_t m_upper = 0;
    std::uint64_t m_lower = 0;
    /// Of `m_lower`.
    int m_place = 0;
};

} // namespace quantscope
