#include "core/export/hard_sigmoid.h"

#include "core/ops/op_info.h"

namespace quantscope {

void spellOutHardSigmoid(GraphEditor& editor, NodeId id)
{
    const Node node = editor[id];
    const bool isSwish = hasTrait(node, Trait::IsHardSwish);
    if (!isSwish && !hasTrait(node, Trait::IsHardSigmoid))
        return;
    const ValueId x = node.input(0);
    const ElementType type = editor[x].type;
    const auto number = [&](const char* suffix, double value) {
        return editor.addConstant(node.name + suffix, Tensor::fromDoubles(type, {}, std::array{value}));
    };

    const ValueId slope = number("_alpha", isSwish ? 1.0 / 6 : node.attribute("alpha", 0.2F));
    const ValueId offset = number("_beta", node.attribute("beta", 0.5F));
    const ValueId line =
        editor.derive("Add", {editor.derive("Mul", {x, slope}, "_scaled", type), offset}, "_shifted", type);
    std::vector<ValueId> inputs{line, number("_min", 0), number("_max", 1)};
    if (isSwish)
        inputs = {x, editor.derive("Clip", inputs, "_clipped", type)};
    editor[id].op = isSwish ? "Mul" : "Clip";
    editor[id].inputs = std::move(inputs);
    editor[id].attributes.clear();
}

} // namespace quantscope
