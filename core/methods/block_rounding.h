#pragma once

#include "core/calibration/encodings.h"

#include <Eigen/Core>

namespace quantscope {

/// Of a matrix in blocks.
RoundedWeight transposed(const RoundedWeight& weight);

/// GPTQ for matrices with a scale for each block, which share one input. Its Hessian is factorized once for all.
class BlockRounding {
public:
    /// `inputs` has a row for each token. A sum of more than `mostTerms` is cut into parts with a Hessian each.
    BlockRounding(const Tensor& inputs, std::size_t mostTerms);

    /// The quantizer's blocks run along the axis that the product sums over.
    RoundedWeight rounded(const Tensor& weight, const Quantizer& quantizer) const;

private:
    struct Part {
        /// The input channels, from the quietest to the loudest, and the factor L of their Hessian.
        std::vector<Eigen::Index> channels;
        Eigen::MatrixXf factor;
    };

    /// These take the summed axis first.
    Encoding encodingFor(const Tensor& weight, const Quantizer& quantizer) const;
    Tensor integersFor(const Tensor& weight, const Encoding& encoding) const;

    /// What an error in each input channel's weights counts when scales are chosen.
    Eigen::ArrayXf m_importance;
    std::vector<Part> m_parts;
};

} // namespace quantscope
