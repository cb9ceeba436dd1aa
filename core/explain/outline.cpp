#include "core/explain/outline.h"

#include "core/base/contains.h"
#include "core/base/text.h"
#include "core/graph/constants.h"
#include "core/ops/learnt_weights.h"
#include "core/ops/operators.h"
#include "core/plan/explain.h"

namespace quantscope {
namespace {

/// A longer chain no longer gives an overview.
constexpr std::size_t mostPartBoxes = 40;

std::string parentOfRole(const std::string& name)
{
    const std::size_t end = name.find('/') == std::string::npos ? name.rfind('.') : name.rfind('/');
    return end == std::string::npos ? std::string() : name.substr(0, end);
}

/// A box that is being put together.
struct BoxDraft {
    std::string title;
    std::vector<NodeId> nodes;
    /// Those of one layer, which stand for the others.
    std::vector<NodeId> drawn;
    std::optional<std::size_t> stack{};

    void absorb(const BoxDraft& other)
    {
        nodes.insert(nodes.end(), other.nodes.begin(), other.nodes.end());
        drawn.insert(drawn.end(), other.drawn.begin(), other.drawn.end());
    }
};

class OutlineBuilder {
public:
    OutlineBuilder(const Model& model, const ModelStructure& structure)
        : m_model(model), m_source(model.source()), m_structure(structure), m_positions(m_source.nodes().size()),
          m_blockKinds(m_source.nodes().size()), m_carriesData(m_source.values().size(), false)
    {
        for (std::size_t position = 0; position < m_source.order().size(); ++position)
            m_positions[m_source.order()[position]] = position;
        followData();
        for (const Block& block : model.sourceBlocks().all()) {
            using enum BlockKind;
            if (contains(std::array{LayerNorm, RmsNorm, Gelu, Silu}, block.kind))
                std::ranges::for_each(block.nodes, [&](NodeId id) { m_blockKinds[id] = block.kind; });
        }
    }

    std::vector<OutlineBox> build() const
    {
        const std::vector<BoxDraft> drafts = draftsInOrder();
        std::vector<OutlineBox> boxes{terminalOf(m_source.requiredInputs())};
        for (const BoxDraft& draft : drafts)
            boxes.push_back(boxOf(draft));
        boxes.push_back(terminalOf(m_source.main().outputs));
        addSkips(drafts, boxes);
        return boxes;
    }

private:
    /// Data starts at float inputs and at learnt weights. A mask that is made from integers is none.
    void followData()
    {
        for (const ValueId input : m_source.requiredInputs())
            m_carriesData[input] = isFloat(m_source[input].type);
        for (const NodeId id : m_source.order()) {
            const bool hasData = hasLearntWeights(id) || readsData(id);
            for (const ValueId result : m_source[id].outputs) {
                if (result)
                    m_carriesData[result] = hasData && !isInteger(m_source[result].type);
            }
        }
    }

    bool readsData(NodeId id) const
    {
        return std::ranges::any_of(m_source[id].dependencies(), [&](ValueId input) { return m_carriesData[input]; });
    }

    bool worksOnData(NodeId id) const { return hasLearntWeights(id) || (readsData(id) && computes(id)); }

    bool isLayer(NodeId id) const { return isLearntSourceLayer(m_model, id); }

    bool hasLearntWeights(NodeId id) const
    {
        const NodeId tidied = m_model.tidiedNode(id);
        return tidied && !learntWeightsOf(m_model.tidied(), m_model.tidied()[tidied]).empty();
    }

    bool isWeighted(const BoxDraft& draft) const
    {
        return std::ranges::any_of(draft.drawn, [&](NodeId id) { return hasLearntWeights(id); });
    }

    /// It makes new floats, and does not only move them or work on shapes.
    bool computes(NodeId id) const
    {
        const Node& node = m_source[id];
        return node.output() && isFloat(m_source[node.output()].type) && infoOf(node).movement == Movement::None &&
               (behaviourOf(node) != Behaviour::Rearranging || blendsValues(node) || hasLearntWeights(id));
    }

    OutlineBox terminalOf(const std::vector<ValueId>& values) const
    {
        std::vector<std::string> names = m_source.namesOf(values);
        const std::size_t more = names.size() > 1 ? names.size() - 1 : 0;
        names.resize(1);
        return {OutlineBox::Kind::Terminal, more > 0 ? fmt::format("{} +{}", names.front(), more) : names.front()};
    }

    /// The modules in which layers side by side read one tensor, as an attention's query, key and value do.
    std::set<std::string> branchingModulesOf(const std::vector<BoxDraft>& roles) const
    {
        std::set<std::pair<std::string, ValueId>> inputs;
        std::set<std::string> modules;
        for (const BoxDraft& role : roles) {
            const auto layer = std::ranges::find_if(role.drawn, [&](NodeId id) { return isLayer(id); });
            const std::string parent = parentOfRole(role.title);
            if (layer != role.drawn.end() && !parent.empty() &&
                !inputs.emplace(parent, m_source[*layer].input(0)).second)
                modules.insert(parent);
        }
        return modules;
    }

    std::vector<BoxDraft> draftsOfStack(std::size_t index) const
    {
        std::vector<BoxDraft> roles;
        for (const LayerRole& role : m_structure.stacks[index].roles) {
            const auto first = std::ranges::find_if_not(role.nodesByLayer, &std::vector<NodeId>::empty);
            roles.push_back({role.name, role.nodes(), *first, index});
        }
        // A branching module is one box up to where its own nodes have joined the branches.
        std::set<std::string> open = branchingModulesOf(roles);
        std::vector<BoxDraft> drafts;
        for (BoxDraft& role : roles) {
            const bool joinsBranches = open.erase(role.title) > 0;
            if (!joinsBranches && open.contains(parentOfRole(role.title)))
                role.title = parentOfRole(role.title);
            const bool continuesGlue = !drafts.empty() && !isWeighted(role) && !isWeighted(drafts.back());
            if (continuesGlue || (!drafts.empty() && drafts.back().title == role.title))
                drafts.back().absorb(role);
            else
                drafts.push_back(std::move(role));
        }
        return drafts;
    }

    std::vector<BoxDraft> draftsOfParts() const
    {
        std::vector<BoxDraft> parts;
        for (const ModelPart& part : m_structure.parts) {
            if (std::ranges::any_of(part.nodes, [&](NodeId id) { return worksOnData(id); }))
                parts.push_back({part.name, part.nodes, part.nodes});
        }
        const std::size_t perBox = (parts.size() + mostPartBoxes - 1) / mostPartBoxes;
        std::vector<BoxDraft> drafts;
        for (std::size_t index = 0; index < parts.size(); ++index) {
            if (index % perBox == 0) {
                drafts.push_back(parts[index]);
                continue;
            }
            drafts.back().absorb(parts[index]);
            drafts.back().title = parts[index - index % perBox].title + " … " + parts[index].title;
        }
        return drafts;
    }

    std::vector<BoxDraft> draftsInOrder() const
    {
        std::multimap<std::size_t, BoxDraft> ordered;
        for (BoxDraft& part : draftsOfParts()) {
            const auto first = std::ranges::find_if(part.drawn, [&](NodeId id) { return worksOnData(id); });
            ordered.emplace(m_positions[*first], std::move(part));
        }
        for (std::size_t stack = 0; stack < m_structure.stacks.size(); ++stack) {
            const std::size_t position = m_positions[m_structure.stacks[stack].layers.front().nodes.back()];
            for (BoxDraft& draft : draftsOfStack(stack))
                ordered.emplace(position, std::move(draft));
        }
        std::vector<BoxDraft> drafts;
        for (auto& [position, draft] : ordered)
            drafts.push_back(std::move(draft));
        return drafts;
    }

    OutlineBox boxOf(const BoxDraft& draft) const
    {
        OutlineBox box{
            .title = draft.title, .nodes = draft.nodes, .nodesInLayer = draft.drawn.size(), .stack = draft.stack};
        std::vector<NodeId> layers;
        for (const NodeId id : draft.drawn) {
            if (isLayer(id))
                layers.push_back(id);
            if (!computes(id))
                continue;
            box.main = box.main ? box.main : id;
            const std::optional<BlockKind> block = m_blockKinds[id];
            const Message name = block ? titleOf(*block) : Message::verbatim(m_source[id].op);
            if (!contains(box.operators, name))
                box.operators.push_back(name);
        }
        if (!layers.empty())
            box.main = layers.front();
        else if (!box.main)
            box.main = draft.drawn.front();
        // A longer computation is better known by its module's name.
        constexpr std::size_t mostOperatorsOfGlue = 3;
        if (!isWeighted(draft) && box.operators.size() <= mostOperatorsOfGlue)
            box.kind = OutlineBox::Kind::Glue;
        if (layers.size() == 1) {
            box.kind = OutlineBox::Kind::Layer;
            box.weight = weightShapeOf(m_model, box.main);
        }
        return box;
    }

    /// The first box is that of the inputs, so each draft's box is one further on.
    void addSkips(const std::vector<BoxDraft>& drafts, std::vector<OutlineBox>& boxes) const
    {
        // The box that a tensor enters first: the one behind its producer's, or else its first reader's.
        std::map<ValueId, std::size_t> entered;
        for (std::size_t box = 1; box <= drafts.size(); ++box) {
            for (const NodeId id : drafts[box - 1].drawn) {
                for (const ValueId input : m_source[id].dependencies()) {
                    if (!computes(id) || !isFloat(m_source[input].type) || storedTensor(m_source, input))
                        continue;
                    const std::size_t from = entered.emplace(input, box).first->second;
                    if (from < box && boxes[from].stack == boxes[box].stack)
                        boxes[box].skipsFrom.insert(from);
                }
                for (const ValueId result : m_source[id].outputs)
                    entered.emplace(result, box + 1);
            }
        }
    }

    const Model& m_model;
    const Graph& m_source;
    const ModelStructure& m_structure;
    IdVector<NodeId, std::size_t> m_positions;
    IdVector<NodeId, std::optional<BlockKind>> m_blockKinds;
    IdVector<ValueId, bool> m_carriesData;
};

} // namespace

std::vector<OutlineBox> outlineOf(const Model& model, const ModelStructure& structure)
{
    return OutlineBuilder(model, structure).build();
}

std::vector<OutlineBox> withoutIdleBranches(const std::vector<OutlineBox>& outline, const Model& model,
                                            const Plan& plan)
{
    const Graph& source = model.source();
    std::set<ScopeId> idle;
    std::set<ScopeId> running;
    for (const NodeId id : source.order()) {
        const NodePlan& outcome = outcomeOf(model, plan, id);
        if (outcome.reason == Reason::NotCalibrated)
            idle.insert(source[id].scope);
        else if (outcome.isStatic())
            running.insert(source[id].scope);
    }
    const auto isIdle = [&](NodeId id) {
        for (; id && source[id].scope != mainScope; id = source[source[id].scope].owner) {
            if (idle.contains(source[id].scope) && !running.contains(source[id].scope))
                return true;
        }
        return false;
    };

    std::vector<OutlineBox> kept;
    std::map<std::size_t, std::size_t> positions;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        if (isIdle(outline[index].main))
            continue;
        positions[index] = kept.size();
        OutlineBox& box = kept.emplace_back(outline[index]);
        for (const std::size_t from : std::exchange(box.skipsFrom, {})) {
            if (positions.contains(from))
                box.skipsFrom.insert(positions[from]);
        }
    }
    return kept;
}

} // namespace quantscope
