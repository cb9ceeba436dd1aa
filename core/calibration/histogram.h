#pragma once

#include "core/base/binary.h"
#include "core/base/range.h"

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace quantscope {

/// Counts floats by their sign, exponent and top eight mantissa bits. So it needs no range in advance, every bin
/// is at most 0.4% of its values wide, and the result does not depend on order or on how the data was split.
class Histogram {
public:
    /// Values between `low` and `high`; exact zeros have a bin of no width.
    struct Bin {
        double low = 0;
        double high = 0;
        double count = 0;

        double centre() const { return (low + high) / 2; }
    };

    /// Takes one sample's values.
    void add(std::span<const float> values);
    void merge(const Histogram& other);
    /// What a Relu makes of these values.
    Histogram rectified() const;

    void write(BinaryWriter& file) const;
    static Histogram read(BinaryReader& file);

    /// Of finite values. NaN and infinities are only counted.
    std::uint64_t count() const { return m_count - nonFiniteCount(); }
    std::uint64_t nonFiniteCount() const;
    Range extremes() const;
    /// How far a sample that breaks the record at each end is expected to do so, as the logarithm of a factor. It comes
    /// from the gaps between the most extreme samples, by Hill's estimator.
    Range growth() const;

    /// The bins that are not empty, in ascending order.
    std::vector<Bin> bins() const;

    /// The value that `fraction` of all values lie below.
    double quantile(double fraction) const;
    /// The same for their magnitudes, to the nearest power of two below.
    double magnitudeQuantile(double fraction) const;

    /// Counts in equal bins across `range`. Values outside it go to the bins at its ends.
    std::vector<double> resampled(Range range, std::size_t binCount) const;

    std::size_t memoryBytes() const { return m_counts.size() * sizeof(std::uint64_t); }

private:
    static constexpr std::size_t pageCount = 512;
    static constexpr std::size_t binsPerPage = 256;

    /// The largest magnitudes that single samples reached at one end, falling.
    using Peaks = std::array<float, 6>;

    /// These return the lowest and the highest finite value.
    Range countFew(std::span<const float> values);
    Range countMany(std::span<const float> values);
    std::size_t startOfPage(std::size_t page);
    std::span<const std::uint64_t> countsOfPage(std::size_t page) const;

    /// A page holds the bins of one sign and exponent. 0 until it is first needed, then 1 + its position.
    std::array<std::uint16_t, pageCount> m_pages{};
    std::vector<std::uint64_t> m_counts;
    std::uint64_t m_count = 0;
    Peaks m_lowPeaks{};
    Peaks m_highPeaks{};
    float m_lowest = std::numeric_limits<float>::infinity();
    float m_highest = -std::numeric_limits<float>::infinity();
};

/// Spreads each bin's count evenly over the equal bins across `range` that it overlaps.
std::vector<double> resample(std::span<const Histogram::Bin> bins, Range range, std::size_t binCount);

} // namespace quantscope
