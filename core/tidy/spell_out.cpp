#include "core/graph/graph_editor.h"
#include "core/onnx/onnx_tools.h"
#include "core/ops/operators.h"
#include "core/tidy/passes.h"

namespace quantscope {
namespace {

constexpr std::string_view activationPrefix = "activation";
/// FusedConv can add a residual before its activation.
constexpr std::size_t residualSlot = 3;
/// For a model that has none but the runtime's operators.
constexpr std::int64_t defaultOpset = 13;

/// Turns a fused layer into the plain one, which keeps its name, and the steps behind it.
class LayerUnfuser {
public:
    LayerUnfuser(const Graph& graph, NodeId id, GraphEditor& editor)
        : m_graph(graph), m_id(id), m_node(graph[id]), m_editor(editor), m_plain(infoOfType(infoOf(m_node).plainType)),
          m_activation(m_node.attribute<std::string>("activation", ""))
    {
    }

    bool isPossible() const
    {
        const Tensor* weight = m_graph.constantOf(m_node.input(weightSlot));
        if (!weight || !m_node.output() ||
            (!m_activation.empty() && infoOfType(m_activation).category != OpCategory::Activation))
            return false;
        if (m_plain.weights != WeightKind::Matrix)
            return true;
        const auto isSet = [&](const char* name) { return m_node.attribute<std::int64_t>(name, 0) != 0; };
        return weight->dims().size() == 2 && !isSet("transA") && !isSet("transBatchA") && !isSet("transBatchB");
    }

    void run()
    {
        m_type = m_graph.constantOf(m_node.input(weightSlot))->type();
        m_editor[m_node.output()].type = m_type;
        Node& layer = m_editor[m_id];
        layer.op = m_plain.type;
        layer.domain.clear();
        layer.inputs.resize(std::min(layer.inputs.size(), residualSlot));
        std::erase_if(layer.attributes, [&](const Attribute& attribute) {
            return m_plain.weights == WeightKind::Matrix || attribute.name.starts_with(activationPrefix);
        });
        m_last = m_id;
        if (m_plain.weights == WeightKind::Matrix)
            moveFactorsToWeight();
        if (m_node.input(residualSlot))
            append("Add", {m_node.input(residualSlot)}, {});
        if (!m_activation.empty())
            appendActivation();
    }

private:
    ValueId scalar(const std::string& suffix, double value)
    {
        return m_editor.addConstant(m_node.name + suffix, Tensor::fromDoubles(m_type, {}, std::vector{value}));
    }

    /// Folding constants then takes these nodes away.
    void moveFactorsToWeight()
    {
        ValueId weight = m_node.input(weightSlot);
        if (m_node.attribute<std::int64_t>("transB", 0) != 0)
            weight = m_editor.derive("Transpose", {weight}, "_transposed", m_type);
        if (const float alpha = m_node.attribute("alpha", 1.0F); alpha != 1)
            weight = m_editor.derive("Mul", {weight, scalar("_alpha", alpha)}, "_scaled", m_type);
        m_editor[m_id].inputs[weightSlot] = weight;
    }

    /// The new node takes over the fused node's result.
    void append(const std::string& op, std::vector<ValueId> operands, std::vector<Attribute> attributes)
    {
        const ValueId before = m_editor.addValue(m_graph[m_node.output()].name + "_before_" + op, m_type);
        m_editor[m_last].outputs = {before};
        operands.insert(operands.begin(), before);
        m_last = m_editor.addNode(
            {m_node.name + '/' + op, op, std::move(operands), {m_node.output()}, std::move(attributes)});
    }

    /// FusedConv lists the activation's parameters in order, and FusedGemm has them as activation_alpha and so on.
    void appendActivation()
    {
        const std::vector<float> listed = m_node.attribute("activation_params", std::vector<float>());
        if (infoOfType(m_activation).behaviour == Behaviour::Clamp && listed.size() == 2) {
            append(m_activation, {scalar("_min", listed[0]), scalar("_max", listed[1])}, {});
            return;
        }
        std::vector<Attribute> attributes;
        for (std::size_t index = 0; index < std::min<std::size_t>(listed.size(), 2); ++index)
            attributes.push_back({index == 0 ? "alpha" : "beta", listed[index]});
        for (const Attribute& attribute : m_node.attributes) {
            if (attribute.name.starts_with(activationPrefix) && std::holds_alternative<float>(attribute.value) &&
                attribute.name.size() > activationPrefix.size())
                attributes.push_back({attribute.name.substr(activationPrefix.size() + 1), attribute.value});
        }
        append(m_activation, {}, std::move(attributes));
    }

    const Graph& m_graph;
    NodeId m_id;
    const Node& m_node;
    GraphEditor& m_editor;
    const OpInfo& m_plain;
    std::string m_activation;
    ElementType m_type = ElementType::Float32;
    NodeId m_last;
};

} // namespace

Graph spellOutOperators(const Graph& graph)
{
    const auto hasPlainForm = [](const Node& node) { return !infoOf(node).plainType.empty(); };
    if (std::ranges::none_of(graph.nodes(), hasPlainForm))
        return graph;
    GraphEditor editor(graph);
    editor.header().opsets.emplace("", defaultOpset);
    for (const NodeId id : graph.order()) {
        if (!hasPlainForm(graph[id]))
            continue;
        editor.moveTo(graph[id].scope, graph[id].origins);
        if (hasTrait(graph[id], Trait::TakesTypeOfOperand))
            spellOutCast(graph, editor[id]);
        else if (infoOf(graph[id]).fuses == BlockKind::Attention)
            splitAttention(graph, id, editor);
        else if (LayerUnfuser unfuser(graph, id, editor); unfuser.isPossible())
            unfuser.run();
    }
    return inferShapes(std::move(editor).finish());
}

} // namespace quantscope
