#pragma once

#include "core/analysis/snr.h"
#include "core/base/range.h"
#include "core/samples/picture.h"

namespace quantscope {

/// The shares of results whose true class is the first, or among the first five.
struct Accuracy {
    double top1 = 0;
    double top5 = 0;
};

/// What an output's error means for its task. Each is absent where it does not suit the output.
struct TaskFigures {
    /// For class scores, and for classes: the share of results with the float model's first class.
    std::optional<double> agreement{};
    std::optional<Accuracy> floatAccuracy{};
    std::optional<Accuracy> accuracy{};
    /// For class scores: the mean Kullback-Leibler divergence from the float model's probabilities, in nats.
    std::optional<double> divergence{};
    /// The mean over the samples.
    std::optional<double> cosine{};
    /// For pictures, with the float output's range as the peak.
    std::optional<double> psnr{};

    /// In points.
    std::optional<double> top1Drop() const
    {
        return accuracy && floatAccuracy ? std::optional(100 * (floatAccuracy->top1 - accuracy->top1)) : std::nullopt;
    }
};

/// How an output holds class scores: rows of them, along the last axis that is longer than 1.
struct ClassLayout {
    std::size_t rows = 0;
    std::size_t classes = 0;

    /// No rows if it does not look like class scores.
    static ClassLayout of(const Tensor& output);
};

/// Labels belong to the first output that holds class scores. Without one, this is the number of outputs.
std::size_t labelledOutput(std::span<const Tensor> outputs);

class TaskMeter {
public:
    /// `labels` has one for each row of class scores, or none.
    void add(const Tensor& reference, const Tensor& actual, std::span<const std::int64_t> labels = {});
    TaskFigures figures() const;

private:
    struct Mean {
        double sum = 0;
        double count = 0;

        void add(double value, double weight = 1)
        {
            sum += value * weight;
            count += weight;
        }
        std::optional<double> value() const { return count > 0 ? std::optional(sum / count) : std::nullopt; }
    };

    void addScores(std::span<const float> reference, std::span<const float> actual, std::optional<std::int64_t> label);

    Mean m_agreement;
    /// Of the float model, then the quantized one.
    std::array<Mean, 2> m_top1;
    std::array<Mean, 2> m_top5;
    Mean m_divergence;
    Mean m_cosine;
    Mean m_pictureError;
    Range m_pictureRange;
};

/// A picture output from both models. The first two share one scale of brightness.
struct PictureComparison {
    Picture reference{};
    Picture actual{};
    /// Black for no difference, and white for `largestDifference`.
    Picture difference{};
    double largestDifference = 0;
};

/// Nothing unless both are pictures of one size.
std::optional<PictureComparison> comparePictures(const Tensor& reference, const Tensor& actual);

} // namespace quantscope
