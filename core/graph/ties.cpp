#include "core/graph/ties.h"

#include "core/graph/graph_editor.h"
#include "core/graph/traversal.h"
#include <tuple>

namespace quantscope {

namespace {

bool isLarge(const Tensor* tensor)
{
    return tensor && tensor->size() >= fewestTiedElements && tensor->isNumeric();
}

bool areCrosswise(const Dims& one, const Dims& other)
{
    return one.size() == 2 && other == Dims{one[1], one[0]};
}

bool isTransposeOf(const Tensor& one, const Tensor& other)
{
    const int width = bitsOf(one.type());
    if (!areCrosswise(one.dims(), other.dims()) || width > 32)
        return false;
    constexpr std::size_t tile = 64;
    const auto rows = static_cast<std::size_t>(one.dims()[0]);
    const auto columns = static_cast<std::size_t>(one.dims()[1]);
    const std::string_view left = one.bytes();
    const std::string_view right = other.bytes();
    for (std::size_t top = 0; top < rows; top += tile) {
        for (std::size_t column = 0; column < columns; ++column) {
            for (std::size_t row = top; row < std::min(top + tile, rows); ++row) {
                if (bitsAt(left, width, row * columns + column) != bitsAt(right, width, column * rows + row))
                    return false;
            }
        }
    }
    return true;
}

/// Whether `copy` is `first` transposed, or else in the same order. Nothing if they are not tied.
std::optional<bool> relationOf(const Tensor& first, const Tensor& copy)
{
    const Tensor& one = first.stored();
    const Tensor& other = copy.stored();
    const bool isCrossed = first.isStoredTransposed() != copy.isStoredTransposed();
    const bool isPlain = !first.isStoredTransposed() && !copy.isStoredTransposed();
    if ((isPlain || one.dims() == other.dims()) &&
        (one.bytes().data() == other.bytes().data() || one.bytes() == other.bytes()))
        return isCrossed;
    return isTransposeOf(one, other) ? std::optional(!isCrossed) : std::nullopt;
}

/// Transposing moves neither the first element nor the last.
auto keyOf(const Tensor& tensor)
{
    const Tensor& stored = tensor.stored();
    const int width = bitsOf(stored.type());
    return std::tuple(tensor.type(), stored.type(), stored.size(), bitsAt(stored.bytes(), width, 0),
                      bitsAt(stored.bytes(), width, stored.size() - 1));
}

/// Other tools want the scale and zero point of a Q or DQ as they stand in the file.
bool canDerive(const Graph& graph, ValueId id, const Tie& tie)
{
    const auto isParameter = [&](const Use& use) {
        return use.slot > 0 && graph[use.node].op.ends_with("uantizeLinear");
    };
    return (!tie.isTransposed && graph.constantOf(id)->dims() == graph.constantOf(tie.first)->dims()) ||
           std::ranges::none_of(graph[id].uses, isParameter);
}

void deriveCopy(const Graph& graph, ValueId id, const Tie& tie, GraphEditor& editor)
{
    const Value& copy = graph[id];
    const Dims& dims = graph.constantOf(id)->dims();
    editor.moveTo(copy.scope);
    editor[id].constant.reset();
    if (tie.isTransposed) {
        editor.compute("Transpose", {tie.first}, id, {{"perm", Dims{1, 0}}});
    } else if (dims != graph.constantOf(tie.first)->dims()) {
        const std::vector<double> sizes(dims.begin(), dims.end());
        const ValueId shape = editor.addConstant(copy.name + "_shape",
                                                 Tensor::fromDoubles(ElementType::Int64, {std::ssize(dims)}, sizes));
        editor.compute("Reshape", {tie.first, shape}, id);
    } else if (copy.isOutput) {
        editor.compute("Identity", {tie.first}, id);
    } else {
        for (const Use& use : copy.uses)
            editor[use.node].inputs[use.slot] = tie.first;
    }
}

} // namespace

IdVector<ValueId, Tie> findTies(const Graph& graph, std::size_t lowestRank)
{
    std::vector<std::pair<ValueId, const Tensor*>> constants;
    for (const ValueId id : graph.values().ids()) {
        if (const Tensor* tensor = graph.constantOf(id); isLarge(tensor) && tensor->dims().size() >= lowestRank)
            constants.emplace_back(id, tensor);
    }
    // Vectors lead, since scales are vectors.
    std::ranges::stable_partition(constants, [](const auto& entry) { return entry.second->dims().size() == 1; });
    IdVector<ValueId, Tie> ties(graph.values().size());
    std::map<decltype(keyOf({})), std::vector<std::pair<ValueId, const Tensor*>>> firsts;
    for (const auto& [id, tensor] : constants) {
        auto& candidates = firsts[keyOf(*tensor)];
        for (const auto& [first, contents] : candidates) {
            if (const std::optional<bool> isTransposed = relationOf(*contents, *tensor)) {
                ties[first] = {first};
                ties[id] = {first, *isTransposed};
                break;
            }
        }
        if (!ties[id].first)
            candidates.emplace_back(id, tensor);
    }
    return ties;
}

std::vector<std::vector<ValueId>> sharedWeights(const Graph& graph, const IdVector<ValueId, Tie>& ties)
{
    std::vector<std::vector<ValueId>> groups;
    std::map<ValueId, std::size_t> positions;
    for (const ValueId id : graph.values().ids()) {
        const ValueId first = ties[id].first ? ties[id].first : id;
        const bool isShared =
            isLarge(graph.constantOf(id)) && graph.constantOf(id)->dims().size() > 1 && graph[id].uses.size() > 1;
        if (!ties[id].first && !isShared)
            continue;
        if (positions.emplace(first, groups.size()).second)
            groups.emplace_back();
        groups[positions[first]].push_back(id);
    }
    return groups;
}

Graph storeConstantsOnce(const Graph& graph)
{
    const IdVector<ValueId, Tie> ties = findTies(graph, 1);
    GraphEditor editor(graph);
    for (const ValueId id : ties.ids()) {
        if (const ValueId first = ties[id].first; first && first != id && canDerive(graph, id, ties[id])) {
            editor[first].scope = commonScope(graph, editor[first].scope, graph[id].scope);
            deriveCopy(graph, id, ties[id], editor);
        }
    }
    for (const ValueId id : ties.ids()) {
        const Tensor tensor = editor[id].constant.value_or(Tensor());
        const Tensor& stored = tensor.stored();
        if (stored.type() == tensor.type() || tensor.size() < fewestTiedElements)
            continue;
        editor.moveTo(editor[id].scope);
        editor[id].constant.reset();
        const ValueId narrow = editor.addConstant(graph[id].name + '_' + nameOf(stored.type()),
                                                  tensor.isStoredTransposed() ? stored.transposed() : stored);
        editor.cast(narrow, tensor.type(), id);
    }
    return std::move(editor).finish();
}

} // namespace quantscope
