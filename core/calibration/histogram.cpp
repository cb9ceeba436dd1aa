#include "core/calibration/histogram.h"

#include "core/simd/loops.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <memory>
#include <numeric>

namespace quantscope {
namespace {

constexpr unsigned pageShift = 23;
constexpr unsigned binShift = simd::keyShift;
constexpr std::size_t negativePages = 256;
constexpr std::size_t nonFinitePage = 255;
/// From this many values on, it pays to count into a table of all bins first. That has 32 bits for each.
constexpr std::size_t fewestForTable = 4096;
constexpr std::size_t mostForTable = std::size_t{1} << 31U;

void addPeak(float peak, std::span<float> peaks)
{
    for (float& kept : peaks) {
        if (peak > kept)
            std::swap(peak, kept);
    }
}

double growthOf(std::span<const float> peaks)
{
    const std::size_t count = std::ranges::find(peaks, 0.0F) - peaks.begin();
    double sum = 0;
    for (std::size_t index = 0; index + 1 < count; ++index)
        sum += std::log(peaks[index] / peaks[count - 1]);
    return count > 1 ? sum / static_cast<double>(count - 1) : 0;
}

double magnitudeAt(std::size_t exponent, std::size_t bin)
{
    return std::bit_cast<float>(static_cast<std::uint32_t>((exponent << pageShift) + (bin << binShift)));
}

} // namespace

std::size_t Histogram::startOfPage(std::size_t page)
{
    if (m_pages[page] == 0) [[unlikely]] {
        m_counts.resize(m_counts.size() + binsPerPage);
        m_pages[page] = static_cast<std::uint16_t>(m_counts.size() / binsPerPage);
    }
    return (m_pages[page] - std::size_t{1}) * binsPerPage;
}

std::span<const std::uint64_t> Histogram::countsOfPage(std::size_t page) const
{
    if (m_pages[page] == 0)
        return {};
    return std::span(m_counts).subspan((m_pages[page] - std::size_t{1}) * binsPerPage, binsPerPage);
}

Range Histogram::countFew(std::span<const float> values)
{
    float lowest = std::numeric_limits<float>::infinity();
    float highest = -lowest;
    for (const float value : values) {
        const auto bits = std::bit_cast<std::uint32_t>(value);
        const std::size_t start = startOfPage(bits >> pageShift);
        ++m_counts[start + (bits >> binShift) % binsPerPage];
        if (std::isfinite(value)) [[likely]] {
            lowest = std::min(lowest, value);
            highest = std::max(highest, value);
        }
    }
    return {lowest, highest};
}

Range Histogram::countMany(std::span<const float> values)
{
    thread_local const auto ownTable = std::make_unique<simd::KeyCounts>();
    simd::KeyCounts& table = *ownTable;
    const simd::KeyBounds bounds = simd::countKeys(values, table);
    const auto collect = [&](std::size_t page) {
        const std::span<std::uint32_t, binsPerPage> counts(&table[page * binsPerPage], binsPerPage);
        if (std::accumulate(counts.begin(), counts.end(), 0U, std::bit_or()) == 0)
            return;
        const std::size_t start = startOfPage(page);
        for (std::size_t bin = 0; bin < binsPerPage; ++bin)
            m_counts[start + bin] += counts[bin];
        std::ranges::fill(counts, 0);
    };
    try {
        for (const std::size_t firstPage : {std::size_t{0}, negativePages}) {
            collect(firstPage);
            for (std::size_t exponent = bounds.firstExponent; exponent <= bounds.lastExponent; ++exponent)
                collect(firstPage + exponent);
        }
    } catch (const std::bad_alloc&) {
        std::ranges::fill(table, 0);
        throw;
    }
    return {bounds.lowest, bounds.highest};
}

void Histogram::add(std::span<const float> values)
{
    float lowest = std::numeric_limits<float>::infinity();
    float highest = -lowest;
    for (std::size_t first = 0; first < values.size(); first += mostForTable) {
        const std::span<const float> part = values.subspan(first, std::min(mostForTable, values.size() - first));
        const Range range = part.size() < fewestForTable ? countFew(part) : countMany(part);
        lowest = std::min(lowest, static_cast<float>(range.low));
        highest = std::max(highest, static_cast<float>(range.high));
    }
    // Adding zero turns -0 into 0, which would otherwise depend on the order of the values.
    m_lowest = std::min(m_lowest, lowest + 0.0F);
    m_highest = std::max(m_highest, highest + 0.0F);
    addPeak(-lowest, m_lowPeaks);
    addPeak(highest, m_highPeaks);
    m_count += values.size();
}

void Histogram::merge(const Histogram& other)
{
    for (std::size_t page = 0; page < pageCount; ++page) {
        const auto counts = other.countsOfPage(page);
        const std::size_t start = counts.empty() ? 0 : startOfPage(page);
        for (std::size_t bin = 0; bin < counts.size(); ++bin)
            m_counts[start + bin] += counts[bin];
    }
    m_count += other.m_count;
    m_lowest = std::min(m_lowest, other.m_lowest);
    m_highest = std::max(m_highest, other.m_highest);
    for (std::size_t index = 0; index < m_lowPeaks.size(); ++index) {
        addPeak(other.m_lowPeaks.at(index), m_lowPeaks);
        addPeak(other.m_highPeaks.at(index), m_highPeaks);
    }
}

Histogram Histogram::rectified() const
{
    Histogram result = *this;
    result.m_pages = {};
    result.m_counts = {};
    result.m_lowPeaks = {};
    for (std::size_t page = 0; page < pageCount; ++page) {
        const auto counts = countsOfPage(page);
        for (std::size_t bin = 0; bin < counts.size(); ++bin) {
            const bool isCut = page >= negativePages && (page < negativePages + nonFinitePage || bin == 0);
            if (counts[bin] == 0)
                continue;
            const std::size_t place = isCut ? result.startOfPage(0) : result.startOfPage(page) + bin;
            result.m_counts[place] += counts[bin];
            if (isCut) {
                result.m_lowest = 0;
                result.m_highest = std::max(m_highest, 0.0F);
            }
        }
    }
    return result;
}

void Histogram::write(BinaryWriter& file) const
{
    file.integer(m_counts.size() / binsPerPage);
    for (std::size_t page = 0; page < pageCount; ++page) {
        if (m_pages[page] != 0)
            file.integer(page);
        for (const std::uint64_t count : countsOfPage(page))
            file.integer(count);
    }
    file.real(m_lowest);
    file.real(m_highest);
    file.floats(m_lowPeaks);
    file.floats(m_highPeaks);
}

Histogram Histogram::read(BinaryReader& file)
{
    Histogram histogram;
    file.each([&] {
        const std::size_t start = histogram.startOfPage(file.integerBelow(pageCount));
        for (std::size_t bin = 0; bin < binsPerPage; ++bin)
            histogram.m_count += histogram.m_counts[start + bin] = file.integer();
    });
    histogram.m_lowest = static_cast<float>(file.real());
    histogram.m_highest = static_cast<float>(file.real());
    for (Peaks* peaks : {&histogram.m_lowPeaks, &histogram.m_highPeaks}) {
        const std::vector<float> stored = file.floats();
        BinaryReader::require(stored.size() == peaks->size());
        std::ranges::copy(stored, peaks->begin());
    }
    return histogram;
}

std::uint64_t Histogram::nonFiniteCount() const
{
    std::uint64_t total = 0;
    for (const std::size_t page : {nonFinitePage, negativePages + nonFinitePage}) {
        const auto counts = countsOfPage(page);
        total = std::accumulate(counts.begin(), counts.end(), total);
    }
    return total;
}

Range Histogram::extremes() const
{
    return m_lowest <= m_highest ? Range{m_lowest, m_highest} : Range{};
}

Range Histogram::growth() const
{
    return {growthOf(m_lowPeaks), growthOf(m_highPeaks)};
}

std::vector<Histogram::Bin> Histogram::bins() const
{
    const auto magnitudes = [&](std::size_t firstPage, double largest) {
        std::vector<Bin> side;
        for (std::size_t exponent = 0; exponent < nonFinitePage; ++exponent) {
            const auto counts = countsOfPage(firstPage + exponent);
            for (std::size_t bin = 0; bin < counts.size(); ++bin) {
                const double high = exponent + bin == 0 ? 0 : std::min(magnitudeAt(exponent, bin + 1), largest);
                if (counts[bin] > 0)
                    side.push_back({magnitudeAt(exponent, bin), high, static_cast<double>(counts[bin])});
            }
        }
        return side;
    };
    std::vector<Bin> all = magnitudes(negativePages, -m_lowest);
    std::ranges::reverse(all);
    for (Bin& bin : all)
        bin = {-bin.high, -bin.low, bin.count};
    const std::vector<Bin> positive = magnitudes(0, m_highest);
    all.insert(all.end(), positive.begin(), positive.end());
    return all;
}

double Histogram::quantile(double fraction) const
{
    const Range limits = extremes();
    double remaining = fraction * static_cast<double>(count());
    for (const Bin& bin : bins()) {
        if (remaining <= bin.count)
            return std::clamp(bin.low + (bin.high - bin.low) * remaining / bin.count, limits.low, limits.high);
        remaining -= bin.count;
    }
    return limits.high;
}

double Histogram::magnitudeQuantile(double fraction) const
{
    double remaining = fraction * static_cast<double>(count());
    for (std::size_t exponent = 0; exponent < nonFinitePage; ++exponent) {
        for (const std::size_t page : {exponent, negativePages + exponent}) {
            const auto counts = countsOfPage(page);
            remaining -= static_cast<double>(std::accumulate(counts.begin(), counts.end(), std::uint64_t{0}));
        }
        if (remaining < 0)
            return magnitudeAt(exponent, 0);
    }
    return 0;
}

std::vector<double> Histogram::resampled(Range range, std::size_t binCount) const
{
    return resample(bins(), range, binCount);
}

std::vector<double> resample(std::span<const Histogram::Bin> bins, Range range, std::size_t binCount)
{
    std::vector<double> counts(binCount);
    const auto last = static_cast<double>(binCount - 1);
    const double perUnit = range.high > range.low ? static_cast<double>(binCount) / (range.high - range.low) : 0;
    for (const Histogram::Bin& bin : bins) {
        const double from = (bin.low - range.low) * perUnit;
        const double to = (bin.high - range.low) * perUnit;
        const auto first = static_cast<std::size_t>(std::clamp(from, 0.0, last));
        const auto final = static_cast<std::size_t>(std::clamp(to, 0.0, last));
        double start = from;
        for (std::size_t index = first; index <= final; ++index) {
            const double end = index == final ? to : static_cast<double>(index + 1);
            counts[index] += first == final ? bin.count : bin.count * (end - start) / (to - from);
            start = end;
        }
    }
    return counts;
}

} // namespace quantscope
