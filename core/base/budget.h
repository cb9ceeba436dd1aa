#pragma once

#include <cstddef>
#include <cstdint>

namespace quantscope {

/// How much memory the engine may spend on each kind of work. The numbers are fixed rather than taken from the machine,
/// so that the same job gives the same file everywhere. limits.h has what is refused outright.
struct Budget {
    // These can change a result. They are part of every cache key, and a finding says when one of them applied.

    /// Trying a method holds the weights up to four times over. Above this, a preset below `best` only chooses ranges.
    std::uint64_t weightsForMethods = UINT64_MAX;
    /// The samples and float results that an evaluator keeps between candidates. Later samples are left out.
    std::uint64_t keptBaseline = 1U << 29U;
    /// The activations that bias correction, and GPTQ, carry from layer to layer. Later samples are left out.
    std::uint64_t activationsForBiasCorrection = 500'000'000;
    std::uint64_t activationsForGptq = 3'000'000'000;
    /// The input values that GPTQ holds at once to form Hessians from.
    std::uint64_t valuesForHessian = 100'000'000;
    /// GPTQ cuts a sum over more inputs than this into parts, and passes errors on only within each.
    std::uint64_t hessianSize = 12'288;
    /// Timing a float model takes a second copy of its weights. Above this, there is no latency.
    std::uint64_t weightsForTiming = 1U << 31U;
    /// A tensor with more channels has no statistics for each. Statistics files depend on this, so it is a constant.
    static constexpr std::size_t channelsWithStatistics = 16'384;

    // These only trade memory for time, or limit what is drawn.

    /// Up to this size of weights, the float model stays loaded between jobs.
    std::uint64_t weightsKeptLoaded = 400'000'000;
    /// Up to this size of weights, a quantized model is kept for the next job, and a quick estimate is worth making.
    std::uint64_t weightsKeptQuantized = 500'000'000;
    /// The float activations between stages that are held at once while sensitivity is measured.
    std::uint64_t activationsBetweenStages = 400'000'000;
    /// The float activations of the evaluation samples that are kept from one edit to the next.
    std::uint64_t keptFloatActivations = 400'000'000;
    /// The same for those of the quantized model, once for measuring and once for bias correction.
    std::uint64_t keptRoundedActivations = 100'000'000;
    /// While models are compared, each runs on a thread of its own. Samples that take more than this for each thread
    /// are not compared side by side too.
    static constexpr std::size_t activationsPerThread = 250'000'000;
    /// Up to this size of float weights, a session may hold its own copy of them to save time. A simulation then keeps
    /// its weights dequantized.
    static constexpr std::uint64_t weightsCopiedFreely = 1U << 28U;
    /// Above this, weights reach the runtime where they lie or through a mapped file, and are not copied.
    static constexpr std::uint64_t weightsCopiedToRuntime = 1U << 29U;
    /// The most channels whose ranges are plotted.
    static constexpr std::size_t channelsPlotted = 8'192;
};

} // namespace quantscope
