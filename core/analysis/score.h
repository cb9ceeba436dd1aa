#pragma once

#include "core/analysis/assessment.h"
#include "core/evaluate/latency.h"

namespace quantscope {

/// How one quantization does on some samples.
struct Score {
    /// Of the worst evaluation tensor.
    Snr snr{};
    /// The task's loss in decibels, averaged with the SNR of each feature tensor. It is for comparing two scores.
    double meritDb = 0;
    /// Of the output that holds class scores, or else of the first that has any figures.
    TaskFigures task{};
    std::optional<Latency> latency{};
    std::vector<JudgedOutput> outputs{};
    /// The task's loss alone, as an error over a signal.
    double loss = 0;
};

} // namespace quantscope
