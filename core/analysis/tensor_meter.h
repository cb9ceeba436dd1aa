#pragma once

#include "core/analysis/snr.h"
#include "core/calibration/histogram.h"
#include "core/calibration/rounding.h"

namespace quantscope {

/// Counts in equal bins. Values beyond the range are in the bins at its ends.
struct Distribution {
    Range range{};
    std::vector<double> counts{};
};

struct TensorFigures {
    /// The tensor's own rounding and clipping, applied to the float model's values.
    Snr local{};
    /// The quantized model against the float model, with Q/DQ simulated.
    Snr cumulative{};
    /// The share of values outside the encoding's range.
    double clipped = 0;

    /// These two have the same bins.
    Distribution floatValues{};
    Distribution quantizedValues{};
    /// These two make up the local error, and have the same bins.
    Distribution roundingErrors{};
    Distribution clippingErrors{};
    Distribution cumulativeErrors{};

    /// The extremes of each channel of the float values. Empty where there is no steady channel axis.
    std::vector<Range> channels{};
};

/// Those of a tensor's figures that follow from its float values and its own rounding, whatever the nodes before it do.
struct OwnFigures {
    /// Without the cumulative ones, and without the distributions of the values.
    TensorFigures figures{};
    Histogram floatValues{};
};

/// Gathers one tensor's figures over samples, in memory that does not grow with their number.
class TensorMeter {
public:
    TensorMeter(Rounding rounding, std::int64_t channelAxis)
        : m_rounding(std::move(rounding)), m_channelAxis(channelAxis)
    {
    }

    /// If these are known for the same samples, it counts only the rest.
    void setOwnFigures(std::shared_ptr<const OwnFigures> known) { m_own = std::move(known); }

    /// One sample's share of the two SNRs.
    struct Errors {
        SnrMeter local{};
        SnrMeter cumulative{};
    };

    /// Samples may come in any order. The result is left for add(), since a sum of floats depends on the order.
    Errors count(const Tensor& reference, const Tensor& actual);
    void add(const Errors& errors);
    TensorFigures figures() const;
    std::shared_ptr<const OwnFigures> ownFigures() const;

private:
    SnrMeter countLocal(const Tensor& reference, float* scratch);
    void addChannels(const Tensor& reference);

    Rounding m_rounding;
    std::int64_t m_channelAxis;
    Errors m_errors;
    Histogram m_floatValues;
    Histogram m_quantizedValues;
    Histogram m_roundingErrors;
    Histogram m_clippingErrors;
    Histogram m_cumulativeErrors;
    std::vector<Range> m_channels;
    bool m_hasSteadyChannels = true;
    std::shared_ptr<const OwnFigures> m_own;
};

/// The figures of a stored weight, bias or other constant, which is `actual` in the quantized model, or else just
/// rounded.
TensorFigures measureConstant(const Tensor& constant, const Rounding& rounding, const Tensor& actual = {});

struct ValueSummary {
    Range range{};
    double mean = 0;
    double deviation = 0;
    /// The share of values that are exactly zero.
    double zeros = 0;
};

/// Of the finite values of a numeric tensor.
ValueSummary summarizeValues(const Tensor& tensor);

} // namespace quantscope
