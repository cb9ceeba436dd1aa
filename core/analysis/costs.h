#pragma once

#include <cstddef>
#include <string>

namespace quantscope {

/// How a model's multiply-accumulates (MACs) divide among the kinds of arithmetic. The three add up to 1.
struct MacShares {
    /// 8 bits and below.
    double narrow = 0;
    /// 16-bit integers.
    double wide = 0;
    /// Float16 and float32, also where only the weights are stored as integers.
    double floats = 0;

    bool operator==(const MacShares&) const = default;
};

/// What a quantized model costs on any hardware, for one sample.
struct CostFigures {
    MacShares macs{};
    double totalMacs = 0;
    /// Each MAC times the widths of its two factors. A model that is all 8-bit has 1, and one in float32 has 16.
    double bitOperations = 0;
    /// The places where a tensor passes from one precision to another.
    std::size_t conversions = 0;

    bool operator==(const CostFigures&) const = default;
};

/// What one node costs, or several together.
struct NodeCost {
    double macs = 0;
    /// The numbers in its weights and biases.
    double parameters = 0;
    /// What those take in the quantized model, without their scales.
    double bytes = 0;
    /// For one sample of the quantized model, on one thread of this machine.
    double seconds = 0;

    NodeCost& operator+=(const NodeCost& other);
};

/// "512", "12.3 k", "5.5 M" or "1.08 G".
std::string formatCount(double count);
/// "41 µs", "2.3 ms" or "1.2 s".
std::string formatSeconds(double seconds);
/// "97%", "0.4%" or "<0.1%". Only all of it is "100%", and only nothing is "0%".
std::string formatPercent(double share);

} // namespace quantscope
