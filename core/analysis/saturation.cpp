#include "core/analysis/saturation.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/calibration/encoding.h"
#include "core/runtime/session.h"
#include <cmath>
#include <mutex>

namespace quantscope {

namespace {

/// Each layer checks about this many pairs on a sample, in rows that are spread over its input.
constexpr std::size_t pairsPerSample = 1U << 23U;
constexpr std::size_t fewestRows = 16;

struct RiskyPair {
    std::uint32_t channel;
    std::uint32_t term;
    std::int8_t first;
    std::int8_t second;
};

/// One uint8 input times one int8 weight.
struct Product {
    NodeId node;
    ValueId input;
    ValueId zeroPoint;
    ValueId weight;
    bool isConvolution = false;
    SumOrder order{};
    std::vector<RiskyPair> risky{};
    std::size_t results = 0;
    std::size_t wrongResults = 0;
};

std::vector<Product> productsOf(const Graph& graph, NodeId id)
{
    // The slots of the input's zero point and of the weight. Dynamic kernels have no zero point there.
    constexpr std::size_t none = 99;
    static const std::map<std::string, std::pair<std::size_t, std::size_t>> slots = {
        {"QLinearConv", {2, 3}},
        {"QLinearMatMul", {2, 3}},
        {"QGemm", {2, 3}},
        {"MatMulInteger", {2, 1}},
        {"ConvInteger", {2, 1}},
        {"MatMulIntegerToFloat", {4, 1}},
        {"QAttention", {6, 1}},
        {"DynamicQuantizeMatMul", {none, 1}},
        {"DynamicQuantizeLSTM", {none, 1}}};
    const Node& node = graph[id];
    if (!slots.contains(node.op))
        return {};
    const auto [zeroPoint, weight] = slots.at(node.op);
    std::vector<Product> products{
        {id, node.input(0), node.input(zeroPoint), node.input(weight), node.op.find("Conv") != std::string::npos}};
    if (node.op == "DynamicQuantizeLSTM")
        products.push_back({id, node.output() ? node.output() : node.outputs.back(), {}, node.input(2)});
    std::erase_if(products, [&](const Product& product) {
        const Tensor* stored = graph.constantOf(product.weight);
        if (!stored || stored->type() != ElementType::Int8 || stored->size() == 0 || !product.input ||
            graph[product.input].type == ElementType::Int8)
            return true;
        // Depthwise kernels widen before they add.
        const auto groups = node.attribute<std::int64_t>("group", 1);
        return product.isConvolution && groups > 1 && stored->dims()[0] == groups && stored->dims()[1] == 1;
    });
    return products;
}

void findRiskyPairs(const Graph& graph, Product& product)
{
    const Tensor& weight = *graph.constantOf(product.weight);
    const bool hasRows = graph[product.node].attribute<std::int64_t>("transB", 0) != 0;
    product.order = hasRows ? SumOrder::ofRows(weight.dims()) : SumOrder::ofColumns(weight.dims());
    if (product.isConvolution)
        product.order = SumOrder::ofConvolution(weight.dims());
    const auto* values = reinterpret_cast<const std::int8_t*>(weight.bytes().data());
    product.order.forEachPair([&](std::size_t channel, std::size_t term, std::size_t one, std::size_t other) {
        if (std::abs(values[one] + values[other]) > 128) [[unlikely]]
            product.risky.push_back(
                {static_cast<std::uint32_t>(channel), static_cast<std::uint32_t>(term), values[one], values[other]});
    });
}

/// The rows that a kernel multiplies by the weight: a matrix's own, or a convolution's patches, group after group.
class Rows {
public:
    Rows(const Node& node, const Product& product, const Dims& weight, Tensor input, std::uint8_t padding)
        : m_input(std::move(input)), m_order(product.order), m_padding(padding),
          m_isTransposed(node.attribute<std::int64_t>("transA", 0) != 0)
    {
        const Dims& dims = m_input.dims();
        if (!product.isConvolution) {
            m_count = m_input.size() / m_order.depth;
            return;
        }
        const std::size_t rank = weight.size() - 2;
        if (dims.size() != weight.size() || node.attribute<std::int64_t>("channels_last", 0) != 0)
            return;
        const Dims strides = node.attribute("strides", Dims(rank, 1));
        const Dims dilations = node.attribute("dilations", Dims(rank, 1));
        const Dims pads = node.attribute("pads", Dims(2 * rank, 0));
        const auto padded = node.attribute<std::string>("auto_pad", "");
        m_count = dims[0];
        for (std::size_t index = 0; index < rank; ++index) {
            Axis axis{dims[index + 2], weight[index + 2], strides[index], dilations[index], pads[index]};
            const std::int64_t reach = (axis.window - 1) * axis.dilation + 1;
            axis.steps = (axis.size + pads[index] + pads[index + rank] - reach) / axis.stride + 1;
            if (padded.starts_with("SAME")) {
                axis.steps = (axis.size + axis.stride - 1) / axis.stride;
                axis.before = (std::max<std::int64_t>((axis.steps - 1) * axis.stride + reach - axis.size, 0) +
                               (padded == "SAME_LOWER" ? 1 : 0)) /
                              2;
            }
            m_axes.insert(m_axes.begin(), axis);
            m_count *= axis.steps;
        }
    }

    std::size_t count() const { return m_count; }

    std::vector<std::uint8_t> at(std::size_t row) const
    {
        if (!m_axes.empty())
            return patchAt(row);
        // A stack of weights meets the same row again and again.
        std::vector<std::uint8_t> terms(m_order.terms());
        for (std::size_t term = 0; term < terms.size(); ++term)
            terms[term] =
                m_input.bytes()[m_isTransposed ? term * m_count + row : row * m_order.depth + term % m_order.depth];
        return terms;
    }

private:
    struct Axis {
        std::int64_t size, window, stride, dilation, before, steps = 0;
    };

    std::vector<std::uint8_t> patchAt(std::size_t row) const
    {
        const auto channels = static_cast<std::size_t>(m_input.dims()[1]);
        std::vector<std::uint8_t> terms(channels * m_order.positions, m_padding);
        for (std::size_t position = 0; position < m_order.positions; ++position) {
            auto step = static_cast<std::int64_t>(row);
            auto tap = static_cast<std::int64_t>(position);
            std::int64_t offset = 0;
            std::int64_t plane = 1;
            bool isInside = true;
            for (const Axis& axis : m_axes) {
                const std::int64_t place =
                    step % axis.steps * axis.stride + tap % axis.window * axis.dilation - axis.before;
                isInside = isInside && place >= 0 && place < axis.size;
                offset += place * plane;
                plane *= axis.size;
                step /= axis.steps;
                tap /= axis.window;
            }
            for (std::size_t channel = 0; isInside && channel < channels; ++channel)
                terms[channel / m_order.depth * m_order.terms() + position * m_order.depth + channel % m_order.depth] =
                    m_input.bytes()[(step * channels + channel) * plane + offset];
        }
        return terms;
    }

    Tensor m_input;
    SumOrder m_order;
    std::uint8_t m_padding;
    bool m_isTransposed;
    /// The innermost first.
    std::vector<Axis> m_axes;
    std::size_t m_count = 0;
};

void countWrongResults(const Graph& graph, Tensor input, const Tensor& zeroPoint, Product& product)
{
    const Node& node = graph[product.node];
    if (input.type() == ElementType::Float32 && input.size() > 0) {
        const auto [low, high] = std::ranges::minmax(input.floats());
        input = std::isfinite(high - low) ? quantized(input, encodeRange({low, high}, ElementType::UInt8)) : Tensor();
    }
    if (input.type() != ElementType::UInt8)
        return;
    const Rows rows(node, product, graph.constantOf(product.weight)->dims(), input,
                    zeroPoint.size() > 0 ? zeroPoint.bytes()[0] : 0);
    const SumOrder& order = product.order;
    const std::size_t channelsPerGroup = order.channels / node.attribute<std::int64_t>("group", 1);
    const std::size_t checked = std::min(
        rows.count(), std::max(fewestRows, pairsPerSample / (product.risky.size() + order.terms() + order.channels)));
    for (std::size_t index = 0; index < checked; ++index) {
        const std::vector<std::uint8_t> terms = rows.at(index * rows.count() / checked);
        std::vector<char> isWrong(order.channels);
        for (const RiskyPair& pair : product.risky) {
            const std::uint8_t* inputs = &terms[pair.channel / channelsPerGroup * order.terms() + pair.term];
            const int sum = inputs[0] * pair.first + inputs[1] * pair.second;
            if (pair.term % 2 == 0 && (sum > 32767 || sum < -32768))
                isWrong[pair.channel] = 1;
        }
        product.wrongResults += std::ranges::count(isWrong, 1);
        product.results += order.channels;
    }
}

void measure(const Graph& executed, std::vector<Product>& products, SampleSet& samples, const Progress& progress)
{
    std::vector<ValueId> values;
    for (const Product& product : products)
        values.insert(values.end(), {product.input, product.zeroPoint ? product.zeroPoint : product.input});
    const Session session(executed, values, Optimization::None);
    std::vector<std::mutex> locks(products.size());
    samples.forEach(phrase("Counting saturation"), progress, [&](std::size_t, const Sample& sample) {
        const std::vector<Tensor> tensors = session.run(sample, progress);
        for (std::size_t at = 0; at < products.size(); ++at) {
            const std::scoped_lock lock(locks[at]);
            countWrongResults(executed, tensors[2 * at], products[at].zeroPoint ? tensors[2 * at + 1] : Tensor(),
                              products[at]);
        }
        return Conclusion();
    });
}

} // namespace

std::vector<Saturation> predictSaturation(const Graph& source, const Graph& executed, SampleSet* samples,
                                          const Progress& progress)
{
    std::vector<Product> products;
    for (const NodeId id : executed.order())
        std::ranges::move(productsOf(executed, id), std::back_inserter(products));
    parallelFor(products.size(), [&](std::size_t at) { findRiskyPairs(executed, products[at]); });
    std::erase_if(products, [](const Product& product) { return product.risky.empty(); });
    if (samples && !products.empty())
        measure(executed, products, *samples, progress);
    std::vector<Saturation> layers;
    layers.reserve(products.size());
    for (const Product& product : products) {
        const Node& node = executed[product.node];
        const auto layer = std::ranges::find_if(
            node.origins, [&](NodeId id) { return hasWeights(source[id]) || !productsOf(source, id).empty(); });
        layers.push_back({layer == node.origins.end() ? node.name : source[*layer].name, product.risky.size(),
                          product.order.channels * (product.order.terms() / product.order.pairStep())});
        if (product.results > 0)
            layers.back().share = static_cast<double>(product.wrongResults) / static_cast<double>(product.results);
    }
    return layers;
}

} // namespace quantscope
