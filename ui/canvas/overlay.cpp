#include "ui/canvas/overlay.h"

#include "core/plan/explain.h"
#include "ui/base/theme.h"

#include "core/graph/traversal.h"
#include "core/validation/fusion.h"
#include <algorithm>

namespace quantscope {
namespace {

class OverlayMaker {
public:
    OverlayMaker(const Scene& scene, const Workspace& workspace)
        : m_scene(scene), m_workspace(workspace), m_model(*workspace.document.model()),
          m_plan(*workspace.document.plan()), m_results(workspace.results),
          m_colouring(workspace.document.view().colouring < Colouring::ErrorShare ? workspace.document.view().colouring
                                                                                  : Colouring::Operator),
          m_selected(flagged(m_model.source(), workspace.selection.nodes())), m_fallsBack(fallbacks())
    {
    }

    Overlay run(const std::vector<NodeId>& found) const
    {
        const Document& document = m_workspace.document;
        Overlay overlay{document.model(), document.plan(), m_colouring,
                        document.view().mode == ViewMode::Preview && m_results.comparedFile().empty() &&
                            m_scene.subject.kind == Subject::Kind::Source,
                        m_results.isStale()};
        const Flags isFound = flagged(m_model.source(), found);
        overlay.cards.reserve(m_scene.cards.size());
        for (const Card& card : m_scene.cards) {
            CardLook& look = overlay.cards.emplace_back();
            addPrecisions(card, look);
            if (look.fallsBack)
                look.badge = QString::fromUtf8(onCpu);
            overlay.showsPartitions = overlay.showsPartitions || !look.partition.isEmpty();
            overlay.showsFallbacks = overlay.showsFallbacks || look.fallsBack;
            addFigure(card, look);
            look.isSelected = isSelected(card);
            look.isFound = std::ranges::any_of(card.sourceNodes, [&](NodeId id) { return isFound[id]; });
        }
        for (const Frame& frame : m_scene.frames)
            overlay.selectedFrames.push_back(m_workspace.selection.nodes().size() > 1 &&
                                             allSelected(m_scene.sourceNodesOf(frame.module)));
        if (const Focus& focus = m_workspace.selection.focus(); focus.graph == m_scene.subject.graph && focus.value) {
            if (const auto wire = std::ranges::find(m_scene.wires, focus.value, &Wire::value);
                wire != m_scene.wires.end())
                overlay.selectedWire = wire - m_scene.wires.begin();
        }
        return overlay;
    }

private:
    using Flags = IdVector<NodeId, bool>;

    /// As measured or predicted on the written model, and until then as planned.
    Flags fallbacks() const
    {
        Flags flags(m_model.source().nodes().size(), false);
        if (const Verdict* verdict = m_results.verdict(); verdict && !m_results.isStale()) {
            for (const Fallback& fallback : verdict->fallbacks)
                flags[fallback.node] = true;
        } else if (!m_plan.target.operators.empty() && m_model.obstacle().empty()) {
            for (const NodeId id : flags.ids())
                flags[id] = outcomeOf(m_model, m_plan, id).fallback.has_value();
        }
        return flags;
    }

    void addExecution(const Node& node, CardLook& look) const
    {
        if (const std::optional<Precision> precision = executedPrecision(*m_scene.subject.graph, node))
            ++look.mix[static_cast<std::size_t>(*precision)];
        const auto place = node.attribute<std::string>(runsOnAttribute, "");
        look.fallsBack = look.fallsBack || place == onCpu;
        if (const Verdict* verdict = m_results.verdict();
            verdict && verdict->runtime && verdict->runtime->partitions > 1)
            look.partition = QString::fromStdString(place).section(' ', 1);
    }

    bool allSelected(const std::vector<NodeId>& nodes) const
    {
        return !nodes.empty() && std::ranges::all_of(nodes, [&](NodeId id) { return m_selected[id]; });
    }

    bool isSelected(const Card& card) const
    {
        const Focus& focus = m_workspace.selection.focus();
        // In a derived graph several cards can stand for one source node, and only the one that was clicked counts.
        if (focus.graph == m_scene.subject.graph && card.kind != Card::Kind::Module)
            return card.node ? card.node == focus.node : card.value == focus.value;
        return !card.isAdded && std::ranges::any_of(card.sourceNodes, [&](NodeId id) { return m_selected[id]; });
    }

    void addPrecisions(const Card& card, CardLook& look) const
    {
        const Subject& subject = m_scene.subject;
        if (subject.kind == Subject::Kind::Executed && !card.value) {
            const std::vector<NodeId> nodes = card.node ? std::vector{card.node} : m_scene.modules[card.module].nodes;
            for (const NodeId id : nodes)
                addExecution((*subject.graph)[id], look);
            return;
        }
        if (card.isAdded || !m_model.obstacle().empty())
            return;
        look.fallsBack = std::ranges::any_of(card.sourceNodes, [&](NodeId id) { return m_fallsBack[id]; });
        if (m_results.comparedGraph())
            addComparedPrecisions(card, look);
        else
            addPlannedPrecisions(card, look);
    }

    void addComparedPrecisions(const Card& card, CardLook& look) const
    {
        for (const NodeId id : card.sourceNodes) {
            if (const NodeRun* run = m_results.current()->runOf(id); run && !run->kernel.empty())
                ++look.mix[static_cast<std::size_t>(run->isInteger ? Precision::Int8 : Precision::Float32)];
        }
    }

    void addPlannedPrecisions(const Card& card, CardLook& look) const
    {
        for (const NodeId id : card.sourceNodes) {
            const NodePlan& outcome = outcomeOf(m_model, m_plan, id);
            if (!hasNothingToQuantize(outcome.reason))
                ++look.mix[static_cast<std::size_t>(outcome.precision)];
            look.isMarked = look.isMarked || outcome.reason == Reason::Marked;
            if (const std::string badge = m_workspace.document.badgeFor(outcome); badge != nameOf(outcome.precision))
                look.badge = QString::fromStdString(badge);
        }
    }

    void addFigure(const Card& card, CardLook& look) const
    {
        if (!m_results.current() || card.isAdded || m_scene.subject.kind == Subject::Kind::Function)
            return;
        std::optional<Snr> worst;
        for (const NodeId id : card.sourceNodes) {
            if (const std::optional<Snr> snr = figureOf(id); snr && (!worst || snr->rank() < worst->rank()))
                worst = snr;
        }
        if (m_colouring == Colouring::Sensitivity && card.kind == Card::Kind::Module) {
            const auto whole = m_results.moduleSensitivity().find(m_scene.modules[card.module].prefix + '*');
            worst = whole == m_results.moduleSensitivity().end() ? worst : whole->second.task;
        }
        if (worst) {
            look.figure = worst->value();
            look.state = worst->state;
        }
    }

    std::optional<Snr> figureOf(NodeId id) const
    {
        if (m_colouring == Colouring::Sensitivity)
            return m_results.sensitivity().contains(id) ? std::optional(m_results.sensitivity().at(id).task)
                                                        : std::nullopt;
        const TensorReport* report = m_results.current()->ofNode(id);
        if (!report)
            return std::nullopt;
        if (m_colouring != Colouring::Change)
            return m_colouring == Colouring::LocalSnr ? report->figures.local : report->figures.cumulative;
        const std::optional<double> change = m_results.changeOf(report->value);
        return change ? std::optional(Snr{Snr::State::Measured, *change}) : std::nullopt;
    }

    const Scene& m_scene;
    const Workspace& m_workspace;
    const Model& m_model;
    const Plan& m_plan;
    const Results& m_results;
    Colouring m_colouring;
    Flags m_selected;
    Flags m_fallsBack;
};

} // namespace

std::optional<Precision> CardLook::precision() const
{
    const auto* commonest = std::ranges::max_element(mix);
    return *commonest > 0 ? std::optional(static_cast<Precision>(commonest - mix.begin())) : std::nullopt;
}

Overlay makeOverlay(const Scene& scene, const Workspace& workspace, const std::vector<NodeId>& found)
{
    return OverlayMaker(scene, workspace).run(found);
}

QColor colourOfFigure(Colouring colouring, double figure)
{
    if (colouring == Colouring::Change)
        return divergingColour(figure / largestColouredChange);
    return heatColour((bestColouredSnr - figure) / (bestColouredSnr - worstColouredSnr));
}

} // namespace quantscope
