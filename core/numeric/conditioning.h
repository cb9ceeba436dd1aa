#pragma once

// A transformer's layers read tensors in which a few channels, or a few tokens, are hundreds of times larger than the
// rest. One 8-bit scale then leaves the rest a step or two. Conditioning rewrites the product X·W so that it gives the
// same result from operands that round well:
//
//     X·W = t · (X·G·H / t)·(Hᵀ·G⁻¹·W) + X[:, outliers]·W[outliers, :]
//
// G is diagonal, with a gain for each channel and 0 at the outliers. H is orthogonal. t is one number for each token.
// Each of the four parts can be left out. Only the first product is rounded.

#include "core/numeric/encoding.h"

#include <memory>

namespace quantscope {

/// How the operands of a matrix product are prepared for rounding.
struct Conditioning {
    /// The length of the axis that the product sums over.
    std::int64_t channels = 0;
    /// These channels bypass the rounding, in a thin float product. They are in rising order.
    std::vector<std::int64_t> outliers{};
    /// Smoothing: each channel of the input is multiplied by its gain, and the weight is divided by it. May be empty.
    std::vector<float> gains{};
    /// Above 0, each block of this many channels is mixed by a Hadamard matrix. It is a power of two, up to 64.
    std::int64_t hadamardBlock = 0;
    /// Each token is divided by its largest magnitude as the model runs, and the result is multiplied by that.
    bool scalesTokens = false;
    /// Other nodes read the weight too, so it keeps its outlier rows. Then there are no gains and no Hadamard blocks.
    bool keepsWeights = false;
    /// Of the conditioned input.
    Range range{};

    bool changesWeights() const { return !keepsWeights && (!outliers.empty() || !gains.empty() || hadamardBlock > 0); }
    /// The diagonal of G. Empty if it would hold only ones.
    std::vector<float> inputFactors() const;
    /// One block of H.
    Tensor hadamardMatrix() const;

    bool operator==(const Conditioning&) const = default;
};

/// One operand of a product that may be conditioned. If it is not, the functions give back what they get.
struct Conditioned {
    std::shared_ptr<const Conditioning> by{};
    /// Of the weight: the axis that the product sums over. Without it, this is the input.
    std::optional<std::int64_t> weightAxis{};

    explicit operator bool() const { return by != nullptr; }
    bool changesWeight() const { return by && weightAxis && by->changesWeights(); }

    /// X·G·H, or Hᵀ·G⁻¹·W.
    Tensor transformed(const Tensor& values) const;
    /// The way back. The outlier channels are taken from `exact`.
    Tensor restored(const Tensor& transformed, const Tensor& exact) const;
    /// Rounds the result of transformed(), with a scale for each token where that applies.
    Tensor roundedAsTransformed(const Tensor& transformed, const Encoding& encoding) const;
    /// All three in turn: the operand with which the plain product gives what the conditioned one does.
    Tensor roundTrip(const Tensor& values, const Encoding& encoding) const;

    bool operator==(const Conditioned&) const = default;
};

/// Added to each token's largest magnitude, so that a token of zeros can be divided by it.
inline constexpr float leastTokenScale = 1e-20F;

} // namespace quantscope
