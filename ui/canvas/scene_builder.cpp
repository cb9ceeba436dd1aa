// Decides which cards, frames and wires a scene has. card_maker.cpp writes the cards, and scene_placing.cpp places all.

#include "core/graph/constants.h"
#include "core/validation/fusion.h"
#include "ui/base/strings.h"
#include "ui/canvas/card_maker.h"
#include "ui/canvas/card_text.h"
#include "ui/canvas/scene_placing.h"
#include "ui/canvas/view_choices.h"

#include <algorithm>
#include <cmath>

namespace quantscope {
namespace {

constexpr std::size_t noCard = std::numeric_limits<std::size_t>::max();
/// Blocks are for an overview, so a model opens folded as soon as it would no longer fit the window.
constexpr std::size_t mostUnfoldedNodesAmongBlocks = 120;

class SceneBuilder {
public:
    SceneBuilder(const Subject& subject, const Model& model, const ViewSettings& view)
        : m_graph(*subject.graph), m_model(model), m_scene{subject, asDrawn(view), modulePathsOf(model.source())},
          m_maker(m_scene.subject, model, m_scene.view), m_blockOfNode(m_graph.nodes().size(), nullptr),
          m_cardOfNode(m_graph.nodes().size(), noCard), m_wireOfValue(m_graph.values().size(), noCard)
    {
    }

    Scene run(const Progress& progress) &&
    {
        const Scope& scope = m_graph[m_scene.subject.scope];
        groupNodes(scope);
        joinAndHideNodes();
        for (const ValueId input : scope.inputs) {
            if (!m_graph[input].constant)
                addWire(input, addCard(m_maker.ofTerminal(Card::Kind::Input, input), 0));
        }
        addModules();
        for (const NodeId id : m_scene.modules[rootModule].nodes) {
            if (!m_scene.isHidden[id])
                connectInputs(id);
        }
        for (const ValueId output : scope.outputs)
            connect(output, addCard(m_maker.ofTerminal(Card::Kind::Output, output), 0), {});
        placeScene(m_scene, std::move(m_problem), m_widestLabel, progress);
        return std::move(m_scene);
    }

private:
    std::string_view pathOf(NodeId id) const
    {
        const Subject::Kind kind = m_scene.subject.kind;
        if (kind == Subject::Kind::Source)
            return m_scene.paths[id];
        // What quantization added goes into the module of the node that it serves.
        const Node& node = m_graph[id];
        return kind == Subject::Kind::Function || node.origins.empty() ? node.name
                                                                       : m_scene.paths[node.origins.front()];
    }

    void groupNodes(const Scope& scope)
    {
        ViewSettings& view = m_scene.view;
        std::vector<NodeId> nodes;
        std::vector<std::string_view> paths;
        for (const NodeId id : scope.nodes) {
            if (!isConstantNode(m_graph, id)) {
                nodes.push_back(id);
                paths.push_back(view.showsModules ? pathOf(id) : std::string_view());
            }
        }
        m_scene.modules = findModules(m_graph, nodes, paths);
        if (!view.folded && view.showsModules)
            view.folded = view.showsBlocks ? foldedAtFirst(m_scene.modules, mostUnfoldedNodesAmongBlocks)
                                           : foldedAtFirst(m_scene.modules);
    }

    /// The other graphs show what is written or run, node by node.
    bool drawsBlocks() const { return m_scene.view.showsBlocks && m_scene.subject.kind == Subject::Kind::Source; }

    void joinAndHideNodes()
    {
        m_scene.isHidden = m_scene.view.showsShapeArithmetic ? IdVector<NodeId, bool>(m_graph.nodes().size(), false)
                                                             : shapeArithmeticOf(m_graph);
        if (!drawsBlocks())
            return;
        m_blocks = displayBlocksOf(m_graph, m_model.sourceBlocks(), m_scene.modules);
        for (const DisplayBlock& block : m_blocks) {
            if (std::ranges::any_of(block.nodes, [&](NodeId id) -> bool { return m_scene.isHidden[id]; }))
                continue;
            for (const NodeId id : block.nodes)
                m_blockOfNode[id] = &block;
        }
    }

    /// A block is drawn where its main node is.
    bool startsCard(NodeId id) const
    {
        return !m_scene.isHidden[id] && (!m_blockOfNode[id] || m_blockOfNode[id]->main == id);
    }

    void addModules()
    {
        const std::set<std::string> folded = m_scene.view.folded.value_or(std::set<std::string>());
        // By module: the group in the layout that its cards go to, unless it is folded away.
        IdVector<ModuleId, std::size_t> groups(m_scene.modules.size(), noCard);
        for (const ModuleId id : m_scene.modules.ids()) {
            const Module& module = m_scene.modules[id];
            const std::size_t outer = module.parent ? groups[module.parent] : 0;
            if (outer == noCard)
                continue;
            const auto cards = static_cast<std::size_t>(
                std::ranges::count_if(module.nodes, [&](NodeId node) { return startsCard(node); }));
            // A frame around a single card would say nothing.
            if (!module.parent || cards < 2)
                groups[id] = outer;
            else if (!folded.contains(module.prefix))
                groups[id] = addFrame({Fold::Kind::Module, module.prefix}, titleOf(module), module.nodes, outer);
            else
                addCardFor(module.nodes, m_maker.ofModule(id, module, cards), outer);
            if (groups[id] != noCard)
                addOwnNodes(module, groups[id]);
        }
    }

    void addOwnNodes(const Module& module, std::size_t group)
    {
        for (const NodeId id : module.ownNodes) {
            if (!startsCard(id))
                continue;
            if (const DisplayBlock* block = m_blockOfNode[id])
                addBlock(*block, group);
            else
                addCardFor({id}, m_maker.ofNode(id, drawsBlocks()), group);
        }
    }

    void addBlock(const DisplayBlock& block, std::size_t group)
    {
        const std::string& name = m_graph[block.main].name;
        if (!m_scene.view.openedBlocks.contains(name)) {
            addCardFor(block.nodes, m_maker.ofBlock(block), group);
            return;
        }
        const std::size_t inner = addFrame({Fold::Kind::Block, name}, titleOf(block), block.nodes, group);
        for (const NodeId id : block.nodes)
            addCardFor({id}, m_maker.ofNode(id, false), inner);
    }

    std::size_t addFrame(Fold fold, const QString& title, const std::vector<NodeId>& nodes, std::size_t parent)
    {
        const int depth = parent == 0 ? 1 : m_scene.frames[parent - 1].depth + 1;
        m_scene.frames.push_back({std::move(fold), title, m_scene.subject.sourceNodesOf(nodes), depth});
        m_problem.groups.push_back({parent, {m_maker.widthOfFrameTitle(title), metrics::frameTitleHeight}});
        return m_problem.groups.size() - 1;
    }

    void addCardFor(const std::vector<NodeId>& nodes, Card card, std::size_t group)
    {
        if (card.node) {
            const std::string op = operatorBehind(m_graph[card.node]);
            m_scene.categories.emplace(infoOfType(op).category, op);
        }
        const std::size_t index = addCard(std::move(card), group, nodes.size());
        for (const NodeId id : nodes)
            m_cardOfNode[id] = index;
    }

    std::size_t addCard(Card card, std::size_t group, std::size_t weight = 1)
    {
        if (!card.isAdded) {
            for (const NodeId node : card.sourceNodes)
                m_scene.cardOfSourceNode.emplace(node, m_scene.cards.size());
        }
        // An even width keeps a centred edge on a whole pixel.
        m_problem.boxes.push_back({{2 * std::ceil(card.rect.width() / 2), card.rect.height()}, group, weight});
        m_scene.cards.push_back(std::move(card));
        return m_scene.cards.size() - 1;
    }

    bool isDrawnAsWire(ValueId value) const
    {
        if (!value || storedTensor(m_graph, value))
            return false;
        const NodeId producer = m_graph[value].producer;
        return !producer || !m_scene.isHidden[producer];
    }

    void connectInputs(NodeId id)
    {
        const Node& node = m_graph[id];
        for (std::size_t slot = 0; slot < node.inputs.size(); ++slot) {
            if (isDrawnAsWire(node.inputs[slot]))
                connect(node.inputs[slot], m_cardOfNode[id], {id, slot});
        }
        for (const ValueId captured : node.captures) {
            if (isDrawnAsWire(captured))
                connect(captured, m_cardOfNode[id], {});
        }
    }

    void connect(ValueId value, std::size_t card, Use use)
    {
        if (m_wireOfValue[value] == noCard) {
            const NodeId producer = m_graph[value].producer;
            const std::size_t source = producer ? m_cardOfNode[producer] : noCard;
            if (source == card)
                return;
            const bool isOuter = m_graph[value].scope != m_scene.subject.scope;
            const Card::Kind terminal = isOuter ? Card::Kind::Captured : Card::Kind::Input;
            addWire(value, source != noCard ? source : addCard(m_maker.ofTerminal(terminal, value), 0));
        }
        const std::size_t index = m_wireOfValue[value];
        Wire& wire = m_scene.wires[index];
        if (wire.source == card)
            return;
        const std::size_t end = m_scene.cards[card].fold
                                    ? m_endsAtFolds.try_emplace({index, card}, wire.ends.size()).first->second
                                    : wire.ends.size();
        if (end == wire.ends.size())
            addEnd(index, card);
        if (use.node)
            wire.ends[end].uses.push_back(use);
    }

    void addEnd(std::size_t index, std::size_t card)
    {
        Wire& wire = m_scene.wires[index];
        wire.ends.push_back({card});
        m_problem.nets[index].targets.push_back(card);
        m_scene.cards[card].before.push_back(wire.source);
        m_scene.cards[wire.source].after.push_back(card);
    }

    void addWire(ValueId value, std::size_t source)
    {
        const QString label = labelOfShape(m_graph[value].shape);
        m_widestLabel = std::max(m_widestLabel, m_labelWidths(label));
        m_wireOfValue[value] = m_scene.wires.size();
        m_scene.wires.push_back({value, source, label});
        m_problem.nets.push_back({source});
    }

    const Graph& m_graph;
    const Model& m_model;
    Scene m_scene;
    CardMaker m_maker;
    LayoutProblem m_problem;
    std::vector<DisplayBlock> m_blocks;
    IdVector<NodeId, const DisplayBlock*> m_blockOfNode;
    IdVector<NodeId, std::size_t> m_cardOfNode;
    IdVector<ValueId, std::size_t> m_wireOfValue;
    /// By wire and card. A wire enters a folded module or a block once, however many nodes in it read the tensor.
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> m_endsAtFolds;
    double m_widestLabel = 0;
    TextWidths m_labelWidths{metrics::smallFont()};
};

} // namespace

Scene buildScene(const Subject& subject, const Model& model, const ViewSettings& view, const Progress& progress)
{
    return SceneBuilder(subject, model, view).run(progress);
}

} // namespace quantscope
