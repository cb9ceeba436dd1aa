#include "core/analysis/storage.h"

#include "core/graph/constants.h"
#include "core/ops/operators.h"

#include <algorithm>

namespace quantscope {
namespace {

/// A float that multiplies integer sums or embedding rows, or the scale of a dynamic input.
bool scalesIntegers(const Graph& graph, const Node& consumer)
{
    const NodeId behindLookup = isEmbeddingLookup(consumer) ? graph.soleConsumer(consumer.output()) : NodeId();
    const Node& product = behindLookup ? graph[behindLookup] : consumer;
    if (infoOf(product).algebra != Algebra::Product)
        return false;
    NodeId before = graph[product.input(0)].producer;
    // A zero point is subtracted first.
    if (before && infoOf(graph[before]).algebra == Algebra::Difference)
        before = graph[graph[before].input(0)].producer;
    if (!before)
        return false;
    const OpInfo& info = infoOf(graph[before]);
    if (info.movement != Movement::Convert)
        return info.integer.role == IntegerSignature::Role::DynamicQuantize;
    const ElementType converted = graph[graph[before].input(0)].type;
    return holdsSteps(converted) && bitsOf(converted) <= 16;
}

struct StorageKind {
    /// Orders parts of equal size, alike in every language.
    std::string key;
    Message label;
};

StorageKind storageKindOf(const Graph& graph, const Value& value, const Tensor& tensor)
{
    Use use = value.uses.empty() ? Use() : value.uses.front();
    // The scales and zero points of blocks can lie behind a Cast or a Transpose.
    if (use.node && infoOf(graph[use.node]).movement != Movement::None && graph[use.node].output()) {
        const std::vector<Use>& next = graph[graph[use.node].output()].uses;
        if (!next.empty() && infoOf(graph[next.front().node]).integer.isPacked)
            use = next.front();
    }
    if (use.node && (isScaleOrZeroPointSlot(graph[use.node], use.slot) ||
                     (isFloat(tensor.type()) && scalesIntegers(graph, graph[use.node]))))
        return {"scales", Message("scales and zero points")};
    if (tensor.dims().size() < 2 || tensor.type() == ElementType::Int64 || tensor.type() == ElementType::Bool)
        return {"biases", Message("biases and other constants")};
    const auto bits = use.node ? graph[use.node].attribute<std::int64_t>("bits", 0) : 0;
    if (bits > 0)
        return {std::to_string(bits), Message("{}-bit weights", bits)};
    return {nameOf(tensor.type()), Message("{} weights", nameOf(tensor.type()))};
}

StoragePart storagePart(const Message& label, std::uint64_t bytes)
{
    return {label.text(), bytes, label};
}

} // namespace

std::vector<StoragePart> storageOf(const Graph& graph, std::uint64_t fileBytes)
{
    std::map<std::string, StoragePart> partsByKey;
    std::uint64_t rest = fileBytes;
    for (const ValueId id : graph.values().ids()) {
        const std::optional<Tensor> tensor = directlyStoredTensor(graph, id);
        if (!tensor)
            continue;
        const auto [key, label] = storageKindOf(graph, graph[id], *tensor);
        if (!partsByKey.contains(key))
            partsByKey[key] = storagePart(label, 0);
        partsByKey[key].bytes += tensor->byteCount();
        rest -= std::min<std::uint64_t>(rest, tensor->byteCount());
    }
    std::vector<StoragePart> parts{storagePart(Message("the graph"), rest)};
    for (const auto& [key, part] : partsByKey)
        parts.push_back(part);
    std::ranges::stable_sort(parts, std::greater(), &StoragePart::bytes);
    return parts;
}

} // namespace quantscope
