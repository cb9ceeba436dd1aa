#include "core/methods/hessian.h"

namespace quantscope {

Eigen::MatrixXf hessianOf(const Eigen::Ref<const Eigen::MatrixXf>& inputs, float damping)
{
    // Each entry of the diagonal also grows by this share times inputs / positions. With few positions most
    // correlations are chance, and this draws the result towards round-to-nearest.
    constexpr float ownDamping = 0.15F;
    const Eigen::Index terms = inputs.rows();
    Eigen::MatrixXf hessian = Eigen::MatrixXf::Zero(terms, terms);
    inStretches(terms, 2 * lazyBlockWidth, [&](Eigen::Index first, Eigen::Index count) {
        hessian.block(first, first, terms - first, count).noalias() =
            inputs.bottomRows(terms - first) * inputs.middleRows(first, count).transpose();
    });
    hessian.triangularView<Eigen::StrictlyUpper>() = hessian.transpose();
    hessian.diagonal() =
        hessian.diagonal().array() * (1 + ownDamping * static_cast<float>(terms) / static_cast<float>(inputs.cols())) +
        std::max(damping, std::numeric_limits<float>::min());
    return hessian;
}

Eigen::Index partLengthFor(Eigen::Index terms, std::size_t mostTerms)
{
    const Eigen::Index parts = (terms - 1) / std::max<Eigen::Index>(static_cast<Eigen::Index>(mostTerms), 2) + 1;
    const Eigen::Index length = (terms - 1) / parts + 1;
    return length + length % 2;
}

} // namespace quantscope
