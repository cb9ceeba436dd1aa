#include "core/explain/tensor_map.h"

#include "core/calibration/channels.h"
#include "core/plan/explain.h"

#include <cmath>

namespace quantscope {
namespace {

constexpr std::size_t mostMapRows = 128;
/// With a huge number of channels there are fewer rows.
constexpr std::size_t mostMapCells = 1U << 21U;

void fillCells(TensorMap& map, std::span<const float> exact, std::span<const float> held, std::size_t runLength,
               std::size_t valuesPerPosition)
{
    map.values.resize(map.rows * map.channels);
    map.errors.resize(map.values.size());
    map.slicedValues.resize(map.values.size() * map.slices);
    map.slicedErrors.resize(map.slicedValues.size());
    map.reaches.resize(map.channels);
    map.largestErrors.resize(map.channels);
    for (std::size_t index = 0; index < exact.size(); ++index) {
        if (isMaskOrNotFinite(exact[index]) || !std::isfinite(held[index]))
            continue;
        const std::size_t run = index / runLength;
        const std::size_t channel = run % map.channels;
        const std::size_t position = (run / map.channels * runLength + index % runLength) / valuesPerPosition;
        const std::size_t cell = position * map.rows / map.positions * map.channels + channel;
        const float value = std::abs(exact[index]);
        const float error = std::abs(held[index] - exact[index]);
        map.values[cell] = std::max(map.values[cell], value);
        map.errors[cell] = std::max(map.errors[cell], error);
        if (map.slices > 0) {
            const std::size_t slice = cell * map.slices + index % valuesPerPosition * map.slices / valuesPerPosition;
            map.slicedValues[slice] = std::max(map.slicedValues[slice], value);
            map.slicedErrors[slice] = std::max(map.slicedErrors[slice], error);
        }
        map.reaches[channel] = std::max(map.reaches[channel], map.values[cell]);
        map.largestErrors[channel] = std::max(map.largestErrors[channel], map.errors[cell]);
    }
}

std::size_t positionOfLargest(std::span<const float> values)
{
    return static_cast<std::size_t>(std::ranges::max_element(values) - values.begin());
}

Message remarkOnWidest(const TensorMap& map)
{
    const std::size_t cell = positionOfLargest(map.values);
    const std::size_t channel = cell % map.channels;
    if (map.hasPositionsAcross)
        return Message("Position {} reaches {:.3g}", channel, map.values[cell]);
    if (map.tokens.empty())
        return Message("Channel {} reaches {:.3g}", channel, map.values[cell]);
    return Message("Channel {} reaches {:.3g} at “{}”", channel, map.values[cell], map.tokens[cell / map.channels]);
}

void addRemarks(TensorMap& map, const RoundingSite& site)
{
    const std::size_t mostWrong = positionOfLargest(map.largestErrors);
    map.errorRemark = map.hasPositionsAcross
                          ? Message("Position {} is off by {:.2g}", mostWrong, map.largestErrors[mostWrong])
                          : Message("Channel {} is off by up to {:.2g}", mostWrong, map.largestErrors[mostWrong]);
    map.widestRemark = remarkOnWidest(map);

    const NumberFormat format = site.rounding.format();
    const double widest = std::ranges::max(map.reaches);
    // A calibrated range seldom ends exactly at the largest value.
    constexpr double slack = 1.1;
    constexpr double smallPart = 0.25;
    if (site.rounding.conditioned)
        map.rangeRemark =
            Message("It is conditioned before it is rounded: {}.", messageOf(*site.rounding.conditioned.by));
    else if (map.reachOfRange && widest > slack * *map.reachOfRange)
        map.rangeRemark = Message("The {}-bit range cuts it off at {:.3g}.", format.bits(), *map.reachOfRange);
    else if (map.reachOfRange && widest < smallPart * *map.reachOfRange)
        map.rangeRemark =
            Message("That is only {} of the {}-bit range.", percentOf(widest / *map.reachOfRange), format.bits());
    else if (!map.outliers.channels.empty())
        map.rangeRemark = Message("It stretches the {}-bit range for all.", format.bits());
    if (map.outliers.channels.empty())
        return;

    const Message others = countOf(map.channels - map.outliers.channels.size(), "channel", "channels");
    const double part = map.outliers.reachOfOthers / map.reachOfRange.value_or(widest);
    constexpr double mostOfTheRange = 0.75;
    map.othersRemark = part < mostOfTheRange
                           ? Message("The other {} stay within {:.3g}, which is {} of the range.", others,
                                     map.outliers.reachOfOthers, percentOf(part))
                           : Message("The other {} stay within {:.3g}.", others, map.outliers.reachOfOthers);
}

} // namespace

TensorMap mapOf(const Tensor& values, const RoundingSite& site, std::int64_t channelAxis, bool isStored,
                std::vector<std::string> tokens)
{
    const Tensor rounded = site.rounded(values);
    if (values.floats().empty() || rounded.floats().size() != values.size())
        return {};
    ChannelLayout layout = ChannelLayout::of(values.dims(), channelAxis);
    const bool hasPositionsAcross = layout.channels <= 1 && !isStored && values.dims().size() <= 3;
    if (layout.channels == 0 || hasPositionsAcross)
        layout = {values.size(), 1};

    const bool isImage = !isStored && channelAxis == 1 && values.dims().size() > 3;
    const std::size_t valuesPerPosition = isImage ? ChannelLayout::of(values.dims(), 2).runLength : 1;
    TensorMap map{.rowKind = isImage ? TensorMap::Rows::ImageRows : TensorMap::Rows::Positions,
                  .channels = layout.channels,
                  .positions = values.size() / layout.channels / valuesPerPosition};
    const std::size_t rowsThatFit = std::max<std::size_t>(mostMapCells / map.channels, 1);
    if (!isStored && tokens.size() == map.positions && map.positions <= rowsThatFit) {
        map.rowKind = TensorMap::Rows::Tokens;
        map.rows = map.positions;
        map.tokens = std::move(tokens);
    } else {
        map.rowKind = isStored ? TensorMap::Rows::Weights : map.rowKind;
        map.rows = std::min({map.positions, mostMapRows, rowsThatFit});
    }
    if (map.rowKind == TensorMap::Rows::ImageRows)
        map.slices = std::min({valuesPerPosition, mostMapRows, rowsThatFit / map.rows});
    fillCells(map, values.floats(), rounded.floats(), layout.runLength, valuesPerPosition);
    map.hasPositionsAcross = hasPositionsAcross;
    if (sharesScaleAlong(site, channelAxis) && !hasPositionsAcross) {
        map.outliers = findOutlierChannels(map.reaches);
        map.hasWideChannel = !map.outliers.channels.empty() || unevennessOf(map.reaches) > 0;
    }
    map.reachOfRange = reachOfRangeAt(site);
    addRemarks(map, site);
    return map;
}

} // namespace quantscope
