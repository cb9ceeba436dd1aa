#include "core/ops/stored_tensors.h"

#include "core/graph/constants.h"
#include "core/ops/op_info.h"

namespace quantscope {

bool isStored(const Graph& graph, ValueId id)
{
    while (id && graph[id].producer && !isLiteral(graph[graph[id].producer])) {
        const Node& node = graph[graph[id].producer];
        const bool handsOn = hasTrait(node, Trait::ConvertsWithScale) || hasTrait(node, Trait::KeepsWeightStored);
        id = handsOn ? node.input(0) : ValueId();
    }
    return storedTensor(graph, id).has_value();
}

} // namespace quantscope
