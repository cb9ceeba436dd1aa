#include "ui/document/workspace.h"

#include "core/graph/constants.h"
#include "core/layout/module_paths.h"
#include "core/plan/edits.h"
#include "core/plan/explain.h"
#include "ui/base/strings.h"

#include <algorithm>

namespace quantscope {

Workspace::Workspace(QObject* parent) : QObject(parent)
{
    // Before any view hears of a new model, the ids of the old one are gone.
    connect(&document, &Document::aboutToOpen, this, [this] { selection.set({}, this); });
    // An adapted model has the same nodes, in a graph of its own.
    connect(&document, &Document::aboutToChangeModel, this, [this] {
        m_keptNodes = selection.nodes();
        m_keptSelector = selection.selector();
        selection.set({}, this);
    });
    const auto selectAgain = [this] {
        if (!m_keptNodes.empty())
            selectNodes(std::exchange(m_keptNodes, {}), this, m_keptSelector);
    };
    // Queued, so that every view has taken the new model first.
    connect(&document, &Document::opened, this, selectAgain, Qt::QueuedConnection);
}

std::shared_ptr<const Graph> Workspace::source() const
{
    const auto& model = document.model();
    return model ? std::shared_ptr<const Graph>(model, &model->source()) : nullptr;
}

void Workspace::selectNodes(std::vector<NodeId> nodes, const QObject* origin, std::optional<Selector> selector)
{
    const Focus focus = nodes.size() == 1 ? Focus{source(), nodes.front()} : Focus();
    selection.set({std::move(nodes), focus, std::move(selector)}, origin);
}

void Workspace::selectTensor(const TensorReport& tensor, const QObject* origin)
{
    const std::vector<NodeId> nodes = tensor.node ? std::vector{tensor.node} : std::vector<NodeId>();
    selection.set({nodes, {source(), tensor.node, source()->findValue(tensor.name)}}, origin);
}

void Workspace::selectEnclosingModule(const QObject* origin)
{
    const Graph& graph = document.model()->source();
    const std::set<NodeId> selected(selection.nodes().begin(), selection.nodes().end());
    for (const Selector& module : enclosingModules(modulePathsOf(graph)[selection.nodes().front()])) {
        std::vector<NodeId> nodes = quantscope::selectNodes(graph, module);
        const auto isNew = [&](NodeId id) { return !selected.contains(id) && !isConstantNode(graph, id); };
        if (std::ranges::includes(nodes, selected) && std::ranges::any_of(nodes, isNew)) {
            selectNodes(std::move(nodes), origin, module);
            return;
        }
    }
}

void Workspace::selectEnclosingBlock(const QObject* origin)
{
    const std::set<NodeId> selected(selection.nodes().begin(), selection.nodes().end());
    for (const Block* block : document.model()->sourceBlocks().containing(selection.nodes().front())) {
        const std::set<NodeId> nodes(block->nodes.begin(), block->nodes.end());
        if (nodes.size() > selected.size() && std::ranges::includes(nodes, selected)) {
            selectNodes(block->nodes, origin);
            return;
        }
    }
    emit noticed(tr("No larger pattern, such as a LayerNorm or an attention, holds the selection."));
}

ValueId Workspace::focusedTensor() const
{
    const Focus& focus = selection.focus();
    if (focus.value && focus.graph == source())
        return document.model()->tidiedValue(focus.value);
    if (!focus.graph || selection.nodes().empty())
        return {};
    return roundedResultOf(*document.model(), *document.plan(), selection.nodes().front());
}

void Workspace::mark(const Selector& selector, Mark wanted)
{
    const QString subject = selector.kind == Selector::Kind::Nodes
                                ? toQt(counted(selector.terms.size(), "node", "nodes"))
                                : toQt(formatSelector(selector));
    document.editRecipe(plainMenuText(tr("Mark %1 %2").arg(subject, toQt(wanted.name()))),
                        withMark(document.recipe(), selector, wanted));
}

void Workspace::markSelection(Mark wanted)
{
    if (const std::optional<Selector>& selector = selection.selector())
        mark(*selector, wanted);
    else if (!selection.nodes().empty())
        mark(selectorFor(*source(), selection.nodes()), wanted);
}

void Workspace::apply(const Fix& fix)
{
    // The edit replaces the findings that the fix belongs to.
    document.edit(plainMenuText(toQt(fix.label)), [fix](Project& project) {
        if (fix.recipe)
            project.recipe = *fix.recipe;
        else if (fix.data)
            project.data = fix.data;
    });
}

void Workspace::selectNamed(const std::vector<std::string>& names, const QObject* origin)
{
    std::vector<NodeId> nodes;
    for (const std::string& name : names) {
        if (const NodeId id = source()->findNode(name))
            nodes.push_back(id);
    }
    selectNodes(std::move(nodes), origin);
}

void Workspace::clearMarksOfSelection()
{
    document.editRecipe(tr("Clear marks"),
                        withoutMarks(document.recipe(), *document.model(), *document.plan(), selection.nodes()));
    for (const NodeId id : selection.nodes()) {
        if (const std::optional<std::size_t> rule = outcomeOf(*document.model(), *document.plan(), id).rule) {
            emit noticed(tr("Rule %1, %2, still applies here, because it covers other nodes too. Edit it, or give "
                            "these nodes a precision of their own.")
                             .arg(*rule + 1)
                             .arg(toQt(abridged(document.recipe().rules[*rule].selector.terms))));
            return;
        }
    }
}

} // namespace quantscope
