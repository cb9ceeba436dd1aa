#include "ui/panels/selection_tensors.h"

#include "core/base/contains.h"
#include "core/graph/constants.h"
#include "core/plan/explain.h"
#include "ui/base/strings.h"

#include <ranges>

namespace quantscope {
namespace {

/// A menu of more would not fit the screen. The details list the rest.
constexpr std::size_t mostTensorsInGroup = 24;

class TensorLister {
public:
    explicit TensorLister(const Workspace& workspace)
        : m_workspace(workspace), m_model(*workspace.document.model()), m_focus(workspace.selection.focus()),
          m_graph(*m_focus.graph), m_isSource(&m_graph == &m_model.source())
    {
    }

    SelectionTensors list() &&
    {
        if (m_focus.value) {
            addShown(storedTensor(m_graph, m_focus.value) ? TensorGroup::Weights : TensorGroup::Output, m_focus.value);
            return std::move(m_tensors);
        }
        const std::vector<NodeId> nodes = m_isSource ? m_workspace.selection.nodes() : std::vector{m_focus.node};
        addResults(nodes);
        addOperands(m_focus.node, nodes);
        for (const NodeId id : nodes)
            addOperands(id, nodes);
        addGuiltyTensor();
        for (std::vector<ListedTensor>& group : m_tensors) {
            std::ranges::stable_partition(group, [&](const ListedTensor& tensor) {
                return tensor.tidied && isFloat(m_model.tidied()[tensor.tidied].type);
            });
        }
        return std::move(m_tensors);
    }

private:
    void add(TensorGroup group, const ListedTensor& tensor)
    {
        std::vector<ListedTensor>& listed = m_tensors.at(static_cast<std::size_t>(group));
        if (listed.size() < mostTensorsInGroup && m_names.insert(tensor.name).second)
            listed.push_back(tensor);
    }

    void addShown(TensorGroup group, ValueId id)
    {
        if (id) {
            const std::string& name = m_graph[id].name;
            add(group, {toQt(name), id, m_isSource ? m_model.tidiedValue(id) : m_model.tidied().findValue(name)});
        }
    }

    void addTidied(TensorGroup group, ValueId id)
    {
        if (id)
            add(group, {toQt(m_model.tidied()[id].name), m_graph.findValue(m_model.tidied()[id].name), id});
    }

    /// A result is rounded behind a BatchNorm or Relu that its node absorbs, so that one comes first.
    void addResults(const std::vector<NodeId>& nodes)
    {
        for (const NodeId id : m_workspace.selection.nodes() | std::views::reverse)
            addTidied(TensorGroup::Output, roundedResultOf(m_model, *m_workspace.document.plan(), id));
        for (const NodeId id : nodes | std::views::reverse) {
            for (const ValueId output : m_graph[id].outputs)
                addShown(TensorGroup::Output, output);
        }
    }

    void addOperands(NodeId id, const std::vector<NodeId>& nodes)
    {
        for (const ValueId input : m_graph[id].inputs) {
            if (input && storedTensor(m_graph, input))
                addShown(TensorGroup::Weights, input);
            else if (input && !contains(nodes, m_graph[input].producer))
                addShown(TensorGroup::Input, input);
        }
    }

    /// Tidying may have made it, so that the user's file lacks it.
    void addGuiltyTensor()
    {
        const ValueId guilty = guiltyTensorOfSelection(m_workspace);
        const auto isListed = [&](const std::vector<ListedTensor>& group) {
            return std::ranges::count(group, guilty, &ListedTensor::tidied) > 0;
        };
        if (guilty && std::ranges::none_of(m_tensors, isListed))
            addTidied(m_model.tidied().constantOf(guilty) ? TensorGroup::Weights : TensorGroup::Input, guilty);
    }

    const Workspace& m_workspace;
    const Model& m_model;
    const Focus& m_focus;
    const Graph& m_graph;
    bool m_isSource;
    SelectionTensors m_tensors;
    std::set<QString> m_names;
};

} // namespace

SelectionTensors tensorsOfSelection(const Workspace& workspace)
{
    const Focus& focus = workspace.selection.focus();
    return focus.graph && (focus.node || focus.value) ? TensorLister(workspace).list() : SelectionTensors();
}

ValueId guiltyTensorOfSelection(const Workspace& workspace)
{
    const ErrorShares* shares = workspace.explanations.shares();
    const std::vector<NodeId>& nodes = workspace.selection.nodes();
    if (!shares || nodes.empty())
        return {};
    return workspace.explanations.guiltyTensorOf(
        std::ranges::max(nodes, {}, [&](NodeId id) { return shares->of(id).total(); }));
}

} // namespace quantscope
