#include "core/validation/kernel_weights.h"

#include "core/graph/constants.h"
#include "core/ops/operators.h"
#include "core/validation/stored_encodings.h"

namespace quantscope {
namespace {

/// The columns of a matrix whose rows start `stride` elements apart, as the rows of a new one.
Tensor columnsAsRows(std::string_view bytes, ElementType type, std::int64_t rows, std::int64_t columns,
                     std::int64_t stride)
{
    const int bits = bitsOf(type);
    std::string swapped((rows * columns * bits + 7) / 8, '\0');
    for (std::int64_t row = 0; row < rows; ++row) {
        for (std::int64_t column = 0; column < columns; ++column)
            putBits(swapped, bits, column * rows + row, bitsAt(bytes, bits, row * stride + column));
    }
    return Tensor::fromBytes(type, {columns, rows}, std::move(swapped));
}

template <class Number>
std::vector<Number> columnsAsRows(const std::vector<Number>& matrix, std::size_t rows)
{
    const std::size_t columns = matrix.size() / rows;
    std::vector<Number> swapped(matrix.size());
    for (std::size_t index = 0; index < matrix.size(); ++index)
        swapped[index % columns * rows + index / columns] = matrix[index];
    return swapped;
}

/// Undoes what packWeight() does for MatMulNBits.
std::optional<StoredWeight> unpackedWeight(const Graph& graph, const Node& node)
{
    constexpr std::size_t scaleSlot = 2;
    constexpr std::size_t zeroPointSlot = 3;
    constexpr std::size_t groupIndexSlot = 4;
    const auto depth = node.attribute<std::int64_t>("K", 0);
    const auto channels = node.attribute<std::int64_t>("N", 0);
    const auto bits = node.attribute<std::int64_t>("bits", 4);
    const auto blockSize = node.attribute<std::int64_t>("block_size", 0);
    // A tensor may lie behind a Cast from float16, a Reshape of a tied table, or a copy into the node's scope.
    const auto storedIn = [&](std::size_t slot) {
        const ValueId id = node.input(slot);
        const Node* producer = id && graph[id].producer ? &graph[graph[id].producer] : nullptr;
        const Movement movement = producer ? infoOf(*producer).movement : Movement::None;
        const bool keepsValues = movement == Movement::Convert || movement == Movement::Reshape ||
                                 (movement == Movement::Permute && producer->attribute("perm", Dims()) == Dims{0, 1});
        return storedTensor(graph, keepsValues ? producer->input(0) : id);
    };
    const std::optional<Tensor> data = storedIn(weightSlot);
    const std::optional<Tensor> scales = storedIn(scaleSlot);
    if (!data || !scales || node.input(groupIndexSlot) || (bits != 4 && bits != 8))
        return std::nullopt;
    // The bounds keep the products below from overflowing.
    const std::int64_t stored = std::ssize(data->bytes()) * 8 / bits;
    if (depth <= 0 || channels <= 0 || blockSize <= 0 || depth > stored / channels || blockSize > stored / channels)
        return std::nullopt;
    const std::int64_t blocks = (depth + blockSize - 1) / blockSize;
    if (stored != channels * blocks * blockSize || std::cmp_not_equal(scales->size(), channels * blocks))
        return std::nullopt;

    std::vector<std::int64_t> zeroPoints(scales->size(), std::int64_t{1} << (bits - 1));
    if (node.input(zeroPointSlot)) {
        const std::optional<Tensor> points = storedIn(zeroPointSlot);
        const std::int64_t bytesPerChannel = (blocks * bits + 7) / 8;
        if (!points || points->type() != ElementType::UInt8 ||
            std::cmp_not_equal(points->size(), channels * bytesPerChannel))
            return std::nullopt;
        for (std::int64_t index = 0; index < channels * blocks; ++index) {
            const std::int64_t first = index / blocks * bytesPerChannel * 8 / bits;
            zeroPoints[index] = bitsAt(points->bytes(), static_cast<int>(bits), first + index % blocks);
        }
    }

    Encoding encoding{.type = bits == 4 ? ElementType::UInt4 : ElementType::UInt8, .axis = 0, .blockSize = blockSize};
    for (const double scale : columnsAsRows(scales->toDoubles(), channels))
        encoding.scales.push_back(static_cast<float>(scale));
    encoding.setZeroPoints(columnsAsRows(zeroPoints, channels));
    return StoredWeight{columnsAsRows(data->bytes(), encoding.type, channels, depth, blocks * blockSize), encoding};
}

/// Nothing unless a Transpose computes this tensor from a matrix.
ValueId matrixBeforeTranspose(const Graph& graph, ValueId id)
{
    if (!id || !graph[id].producer)
        return {};
    const Node& producer = graph[graph[id].producer];
    const bool swapsAxes =
        infoOf(producer).movement == Movement::Permute && producer.attribute("perm", Dims()) == Dims{1, 0};
    return swapsAxes ? producer.input(0) : ValueId();
}

/// Kernels take 8 bits, so 4-bit weights reach them through a Cast.
std::optional<Tensor> storedIntegers(const Graph& graph, ValueId id)
{
    const NodeId producer = id ? graph[id].producer : NodeId();
    if (!producer || infoOf(graph[producer]).movement != Movement::Convert)
        return storedTensor(graph, id);
    const std::optional<Tensor> narrow = storedTensor(graph, graph[producer].input(0));
    if (!narrow || !isInteger(narrow->type()) || !isInteger(graph[id].type))
        return std::nullopt;
    return Tensor::fromDoubles(graph[id].type, narrow->dims(), narrow->toDoubles());
}

/// A kernel that gives int32 sums is followed by a Cast, and by a Mul with the input's scale times the weight's.
ValueId weightScaleBehind(const Graph& graph, const Node& kernel)
{
    const NodeId cast = graph.soleConsumer(kernel.output());
    if (!cast || infoOf(graph[cast]).movement != Movement::Convert)
        return {};
    const NodeId scaling = graph.soleConsumer(graph[cast].output());
    if (!scaling || infoOf(graph[scaling]).algebra != Algebra::Product)
        return {};
    for (const ValueId factor : graph[scaling].inputs) {
        const NodeId product = graph[factor].producer;
        if (!product || infoOf(graph[product]).algebra != Algebra::Product)
            continue;
        for (const ValueId scale : graph[product].inputs) {
            if (storedTensor(graph, scale))
                return scale;
        }
    }
    return {};
}

} // namespace

std::optional<StoredWeight> weightInsideKernel(const Graph& graph, const Node& node)
{
    const IntegerSignature& signature = infoOf(node).integer;
    if (signature.isPacked && signature.weights == WeightKind::Matrix)
        return unpackedWeight(graph, node);
    if (!signature.weightZeroPointSlot)
        return std::nullopt;
    const ValueId beforeTranspose = matrixBeforeTranspose(graph, node.input(weightSlot));
    const std::optional<Tensor> integers =
        storedIntegers(graph, beforeTranspose ? beforeTranspose : node.input(weightSlot));
    if (!integers)
        return std::nullopt;
    const ValueId scale =
        signature.weightScaleSlot ? node.input(*signature.weightScaleSlot) : weightScaleBehind(graph, node);
    const bool hasChannelsFirst = signature.weights == WeightKind::Convolution || beforeTranspose;
    const std::int64_t axis = hasChannelsFirst ? 0 : std::ssize(integers->dims()) - 1;
    const std::optional<Encoding> encoding =
        readEncoding(graph, scale, node.input(*signature.weightZeroPointSlot), integers->type(), axis);
    if (!encoding)
        return std::nullopt;
    return StoredWeight{*integers, *encoding, true};
}

StoredWeight withAxesSwapped(const StoredWeight& matrix)
{
    const std::int64_t rows = matrix.integers.dims()[0];
    const std::int64_t columns = matrix.integers.dims()[1];
    StoredWeight swapped = matrix;
    swapped.integers = columnsAsRows(matrix.integers.bytes(), matrix.integers.type(), rows, columns, columns);
    Encoding& encoding = swapped.encoding;
    if (encoding.blockSize > 0) {
        const std::int64_t rowsOfScales = parameterDims(matrix.integers.dims(), encoding.axis, encoding.blockSize)[0];
        encoding.scales = columnsAsRows(encoding.scales, rowsOfScales);
        encoding.zeroPoints = columnsAsRows(encoding.zeroPoints, rowsOfScales);
    }
    if (encoding.axis)
        encoding.axis = 1 - *encoding.axis;
    return swapped;
}

} // namespace quantscope
