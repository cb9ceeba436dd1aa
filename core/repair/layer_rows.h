#pragma once

// Private to this folder.

#include "core/target/operators.h"

#include <Eigen/Core>

namespace quantscope {

/// A convolution or matrix product as one product of matrices for each group. A row holds the inputs that one place of
/// the result sums over, in the order of the integer kernel.
class LayerRows {
public:
    /// Nothing for a layer that has no such form here.
    static std::optional<LayerRows> of(const Node& layer, const Dims& weight);

    const SumOrder& order() const { return m_order; }
    std::size_t groups() const { return m_groups; }
    /// How many places a result has.
    std::size_t placesIn(const Tensor& result) const { return result.size() / m_order.channels; }

    /// These write a column for each of `places`: all groups' inputs one after another, or all channels' results.
    void gatherInputs(const Tensor& input, const Dims& result, std::span<const std::size_t> places,
                      Eigen::Ref<Eigen::MatrixXf> columns) const;
    void gatherResults(const Tensor& result, std::span<const std::size_t> places,
                       Eigen::Ref<Eigen::MatrixXf> columns) const;

private:
    SumOrder m_order;
    std::size_t m_groups = 1;
    /// Of a convolution, by spatial axis. Empty for a matrix product.
    Dims m_kernel;
    Dims m_strides;
    Dims m_dilations;
    Dims m_pads;
    std::string m_autoPad;
};

} // namespace quantscope
