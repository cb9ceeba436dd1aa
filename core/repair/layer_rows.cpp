#include "core/repair/layer_rows.h"

namespace quantscope {

namespace {

/// How a convolution's kernel lies on its input.
struct Window {
    const Dims& kernel;
    const Dims& strides;
    const Dims& dilations;
    const Dims& pads;
    const Dims& input;
    const Dims& result;

    /// Within one channel of the input. Nothing for a tap that falls on the padding.
    std::optional<std::size_t> offsetOf(std::int64_t place, std::int64_t tap) const
    {
        std::int64_t offset = 0;
        for (std::int64_t axis = std::ssize(kernel) - 1, stride = 1; axis >= 0; stride *= input[axis-- + 2]) {
            const std::int64_t along =
                place % result[axis + 2] * strides[axis] + tap % kernel[axis] * dilations[axis] - pads[axis];
            if (along < 0 || along >= input[axis + 2])
                return std::nullopt;
            offset += along * stride;
            place /= result[axis + 2];
            tap /= kernel[axis];
        }
        return offset;
    }
};

} // namespace

std::optional<LayerRows> LayerRows::of(const Node& layer, const Dims& weight)
{
    const bool isPlainProduct = isMatrixProduct(layer) && weight.size() == 2 &&
                                layer.attribute<std::int64_t>("transA", 0) == 0 && layer.attribute("alpha", 1.0F) == 1;
    if (!isPlainProduct && (!layer.is("Conv") || weight.size() <= 2))
        return std::nullopt;
    LayerRows rows;
    rows.m_order = sumOrderOf(layer, weight);
    rows.m_groups = static_cast<std::size_t>(layer.attribute<std::int64_t>("group", 1));
    rows.m_kernel.assign(weight.begin() + 2, weight.end());
    rows.m_strides = layer.attribute("strides", Dims(rows.m_kernel.size(), 1));
    rows.m_dilations = layer.attribute("dilations", Dims(rows.m_kernel.size(), 1));
    rows.m_pads = layer.attribute("pads", Dims(rows.m_kernel.size(), 0));
    rows.m_autoPad = layer.attribute<std::string>("auto_pad", "");
    return rows;
}

void LayerRows::gatherInputs(const Tensor& input, const Dims& result, std::span<const std::size_t> places,
                             Eigen::Ref<Eigen::MatrixXf> columns) const
{
    const std::span<const float> values = input.floats();
    if (m_kernel.empty()) {
        for (Eigen::Index column = 0; column < std::ssize(places); ++column)
            columns.col(column) =
                Eigen::Map<const Eigen::VectorXf>(&values[places[column] * m_order.depth], columns.rows());
        return;
    }
    const Dims& dims = input.dims();
    Dims pads = m_pads;
    for (std::size_t axis = 0; m_autoPad.starts_with("SAME") && axis < m_kernel.size(); ++axis) {
        const std::int64_t total =
            std::max<std::int64_t>(0, (result[axis + 2] - 1) * m_strides[axis] +
                                          (m_kernel[axis] - 1) * m_dilations[axis] + 1 - dims[axis + 2]);
        pads[axis] = m_autoPad == "SAME_UPPER" ? total / 2 : total - total / 2;
    }
    const std::size_t plane = elementCount({dims.begin() + 2, dims.end()});
    const std::size_t resultPlane = elementCount({result.begin() + 2, result.end()});
    const Window window{m_kernel, m_strides, m_dilations, pads, dims, result};
    for (Eigen::Index column = 0; column < std::ssize(places); ++column) {
        const std::size_t start = places[column] / resultPlane * dims[1] * plane;
        for (std::size_t tap = 0; tap < m_order.positions; ++tap) {
            const std::optional<std::size_t> offset = window.offsetOf(
                static_cast<std::int64_t>(places[column] % resultPlane), static_cast<std::int64_t>(tap));
            for (std::size_t group = 0; group < m_groups; ++group) {
                float* terms =
                    &columns(static_cast<Eigen::Index>(group * m_order.terms() + tap * m_order.depth), column);
                for (std::size_t depth = 0; depth < m_order.depth; ++depth)
                    terms[depth] = offset ? values[start + (group * m_order.depth + depth) * plane + *offset] : 0;
            }
        }
    }
}

void LayerRows::gatherResults(const Tensor& result, std::span<const std::size_t> places,
                              Eigen::Ref<Eigen::MatrixXf> columns) const
{
    const std::size_t plane = m_kernel.empty() ? 1 : elementCount({result.dims().begin() + 2, result.dims().end()});
    const std::span<const float> values = result.floats();
    for (Eigen::Index column = 0; column < std::ssize(places); ++column) {
        const std::size_t start = places[column] / plane * m_order.channels * plane + places[column] % plane;
        for (Eigen::Index channel = 0; channel < columns.rows(); ++channel)
            columns(channel, column) = values[start + channel * plane];
    }
}

} // namespace quantscope
