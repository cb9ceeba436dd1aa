#include "core/analysis/storage.h"

#include "core/base/error.h"
#include "core/graph/constants.h"

namespace quantscope {

namespace {

/// An integer operator takes a scale, or a zero point, in this slot.
bool isParameterSlot(const Node& node, std::size_t slot)
{
    const std::string& op = node.op;
    if (op == "QuantizeLinear" || op == "DequantizeLinear")
        return slot > 0;
    if (op == "QLinearConcat")
        return slot % 3 != 2;
    if (op.starts_with("QLinear") || op == "QGemm")
        return op == "QGemm" ? slot % 3 != 0 : slot != 0 && slot != 8 && (slot != 3 || node.inputs.size() < 6);
    if (op == "DynamicQuantizeLSTM")
        return slot >= 8;
    return slot >= 2 && (op.find("Integer") != std::string::npos || op == "MatMulNBits" ||
                         op == "GatherBlockQuantized" || op == "DynamicQuantizeMatMul");
}

/// A float that multiplies integer sums or rows, or the scale of a dynamic input.
bool scalesIntegers(const Graph& graph, const Node& reader)
{
    const Node& mul =
        reader.is("Gather") && graph.soleReader(reader.output()) ? graph[graph.soleReader(reader.output())] : reader;
    NodeId before = mul.is("Mul") ? graph[mul.input(0)].producer : NodeId();
    if (before && graph[before].is("Sub"))
        before = graph[graph[before].input(0)].producer;
    return before && (graph[before].is("DynamicQuantizeLinear") ||
                      (graph[before].is("Cast") && bitsOf(graph[graph[before].input(0)].type) == 8 &&
                       isInteger(graph[graph[before].input(0)].type)));
}

std::string kindOf(const Graph& graph, const Value& value, const Tensor& tensor)
{
    const Use use = value.uses.empty() ? Use() : value.uses.front();
    if (use.node && (isParameterSlot(graph[use.node], use.slot) ||
                     (isFloat(tensor.type()) && scalesIntegers(graph, graph[use.node]))))
        return phrase("scales and zero points");
    if (tensor.dims().size() < 2 || tensor.type() == ElementType::Int64 || tensor.type() == ElementType::Bool)
        return phrase("biases and other constants");
    const auto bits = use.node ? graph[use.node].attribute<std::int64_t>("bits", 0) : 0;
    return bits > 0 ? phrase("{}-bit weights", bits) : phrase("{} weights", nameOf(tensor.type()));
}

} // namespace

std::vector<StoragePart> storageOf(const Graph& graph, std::uint64_t fileBytes)
{
    std::map<std::string, std::uint64_t> bytesByKind;
    std::uint64_t rest = fileBytes;
    for (const ValueId id : graph.values().ids()) {
        const NodeId producer = graph[id].producer;
        if (const std::optional<Tensor> tensor =
                !producer || graph[producer].is("Constant") ? storedTensor(graph, id) : std::nullopt) {
            bytesByKind[kindOf(graph, graph[id], *tensor)] += tensor->byteCount();
            rest -= std::min<std::uint64_t>(rest, tensor->byteCount());
        }
    }
    std::vector<StoragePart> parts{{phrase("the graph"), rest}};
    for (const auto& [kind, bytes] : bytesByKind)
        parts.push_back({kind, bytes});
    std::ranges::stable_sort(parts, std::greater(), &StoragePart::bytes);
    return parts;
}

} // namespace quantscope
