#pragma once

#include "core/explain/tensor_profile.h"

namespace quantscope {

/// One rounded tensor as a table of magnitudes, with a column for each channel.
struct TensorMap {
    /// What a row stands for.
    enum class Rows { Tokens, Positions, ImageRows, Weights };

    Rows rowKind = Rows::Positions;
    std::size_t rows = 0;
    std::size_t channels = 0;
    /// Of an image, each of its rows is one position. Neighbouring positions share a row of the map where there are
    /// many, which shows the largest of them.
    std::size_t positions = 0;
    /// Row by row: the float values, and what rounding changes in them.
    std::vector<float> values{};
    std::vector<float> errors{};
    /// Of an image, the same with each cell cut into this many slices from left to right, so that a column which is
    /// drawn wide enough shows its channel as a picture. Any other tensor has none.
    std::size_t slices = 0;
    std::vector<float> slicedValues{};
    std::vector<float> slicedErrors{};
    /// One for each row, if those are tokens of a text.
    std::vector<std::string> tokens{};

    /// The largest of each channel.
    std::vector<float> reaches{};
    std::vector<float> largestErrors{};
    OutlierChannels outliers{};
    /// The widest channel is an outlier, or far wider than the typical one.
    bool hasWideChannel = false;
    /// The tensor has one channel, as a sound does, so the columns are its positions instead.
    bool hasPositionsAcross = false;
    /// The largest magnitude that the rounding holds, if the whole tensor has one range.
    std::optional<double> reachOfRange{};

    /// Three remarks for a chart of `reaches`: on the widest channel, on what follows from it, and on the others. The
    /// last two may be empty.
    Message widestRemark{};
    Message rangeRemark{};
    Message othersRemark{};
    /// The same for a chart of `largestErrors`.
    Message errorRemark{};

    std::size_t firstPositionOf(std::size_t row) const { return (row * positions + rows - 1) / rows; }
};

/// `tokens` are used if there is one for each position. It is empty if the tensor holds no floats.
TensorMap mapOf(const Tensor& values, const RoundingSite& site, std::int64_t channelAxis, bool isStored,
                std::vector<std::string> tokens = {});

} // namespace quantscope
