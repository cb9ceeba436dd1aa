#include "ui/canvas/overlay.h"

#include "core/graph/traversal.h"
#include "core/plan/explain.h"
#include "core/validation/fusion.h"
#include "ui/canvas/view_choices.h"

#include <algorithm>

namespace quantscope {
namespace {

void addToMix(CardLook& look, const NodeBadge& badge, double macs)
{
    ++look.mix[static_cast<std::size_t>(badge.precision)];
    const Precision arithmetic = badge.arithmetic();
    const std::size_t wider = arithmetic == Precision::Int16 ? 1 : 2;
    look.widths[isEightBit(arithmetic) ? 0 : wider] += std::max(macs, 1.0);
}

class OverlayMaker {
public:
    OverlayMaker(const Scene& scene, const Workspace& workspace)
        : m_scene(scene), m_workspace(workspace), m_model(*workspace.document.model()),
          m_plan(*workspace.document.plan()), m_results(workspace.results),
          m_colouring(asDrawn(workspace.document.view()).colouring), m_amounts(amountsOf(workspace, m_colouring)),
          m_selected(flagged(m_model.source(), workspace.selection.nodes())), m_fallsBack(fallbacks())
    {
        // The nodes of a function's body have no figures of their own.
        if (scene.subject.kind == Subject::Kind::Function)
            m_amounts.reset();
        if (!m_amounts && (m_colouring == Colouring::ErrorShare || isCost(m_colouring)))
            m_colouring = Colouring::Operator;
    }

    Overlay run(const std::vector<NodeId>& found) const
    {
        const Document& document = m_workspace.document;
        Overlay overlay{.model = document.model(), .plan = document.plan(), .colouring = m_colouring};
        overlay.showsConversions = document.view().mode == ViewMode::Preview && m_results.comparedFile().empty() &&
                                   m_scene.subject.kind == Subject::Kind::Source;
        overlay.isStale = m_results.areLayersStale();
        overlay.areAmountsStale = m_colouring == Colouring::ErrorShare && m_workspace.explanations.isStale();
        overlay.total = m_amounts ? m_amounts->total : 0;
        const Flags isFound = flagged(m_model.source(), found);
        overlay.cards.reserve(m_scene.cards.size());
        for (const Card& card : m_scene.cards) {
            CardLook& look = overlay.cards.emplace_back(lookOf(card));
            look.isFound = std::ranges::any_of(card.sourceNodes, [&](NodeId id) { return isFound[id]; });
            overlay.showsPartitions = overlay.showsPartitions || !look.partition.isEmpty();
            overlay.showsFallbacks = overlay.showsFallbacks || look.fallsBack;
            if (!look.fallsBack && !look.badge.isEmpty() && (card.module || (look.main && look.main->computesInFloat)))
                overlay.weightsOnlyBadge = look.badge;
        }
        for (const Frame& frame : m_scene.frames)
            overlay.frames.push_back({m_workspace.selection.nodes().size() > 1 && allSelected(frame.sourceNodes),
                                      m_amounts ? m_amounts->of(frame.sourceNodes) : 0});
        addWires(overlay);
        return overlay;
    }

private:
    using Flags = IdVector<NodeId, bool>;

    CardLook lookOf(const Card& card) const
    {
        CardLook look{.isSelected = isSelected(card)};
        if (card.value)
            return look;
        if (m_scene.subject.kind == Subject::Kind::Executed)
            addExecution(card, look);
        else if (!card.isAdded)
            addBadges(card, look);
        if (look.fallsBack)
            look.badge = QString::fromUtf8(onCpu);
        if (card.isAdded)
            return look;
        look.amount = m_amounts ? m_amounts->of(card.sourceNodes) : 0;
        if (m_results.current() && m_scene.subject.kind != Subject::Kind::Function)
            addFigure(card, look);
        return look;
    }

    void addWires(Overlay& overlay) const
    {
        const Graph& graph = *m_scene.subject.graph;
        const Focus& focus = m_workspace.selection.focus();
        const Subject::Kind kind = m_scene.subject.kind;
        for (std::size_t index = 0; index < m_scene.wires.size(); ++index) {
            const ValueId id = m_scene.wires[index].value;
            if (focus.graph == m_scene.subject.graph && focus.value == id)
                overlay.selectedWire = index;
            const std::optional<Shape>& shape = graph[id].shape;
            if (kind == Subject::Kind::Function || (shape && std::ranges::all_of(*shape, &Dimension::isFixed)))
                continue;
            const ValueId inSource = kind == Subject::Kind::Source ? id : m_model.source().findValue(graph[id].name);
            if (const Dims* dims = inSource ? m_workspace.costs.sampleShapeOf(inSource) : nullptr)
                overlay.sampleShapes.emplace_hint(overlay.sampleShapes.end(), index, *dims);
        }
    }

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

    void addExecution(const Card& card, CardLook& look) const
    {
        const Graph& graph = *m_scene.subject.graph;
        const Verdict* verdict = m_results.verdict();
        for (const NodeId id : card.node ? std::vector{card.node} : m_scene.modules[card.module].nodes) {
            if (const std::optional<Precision> precision = executedPrecision(graph, graph[id])) {
                addToMix(look, {*precision}, 0);
                if (card.node)
                    look.main = NodeBadge{*precision};
            }
            const auto place = graph[id].attribute<std::string>(runsOnAttribute, "");
            look.fallsBack = look.fallsBack || place == onCpu;
            if (verdict && verdict->runtime && verdict->runtime->partitions > 1)
                look.partition = QString::fromStdString(place).section(' ', 1);
        }
    }

    void addBadges(const Card& card, CardLook& look) const
    {
        for (const NodeId id : card.sourceNodes) {
            look.fallsBack = look.fallsBack || m_fallsBack[id];
            const std::optional<NodeBadge> badge = badgeOfNode(m_workspace, id);
            if (!badge)
                continue;
            addToMix(look, *badge, card.module ? m_workspace.costs.of(id).macs : 0);
            look.isMarked = look.isMarked || badge->isMarked;
            if (card.module) {
                look.badge = badge->computesInFloat ? badge->detail : look.badge;
            } else if (!look.main) {
                look.main = badge;
                look.badge = badge->detail;
            } else if (badge->arithmetic() != look.main->arithmetic()) {
                look.other = badge;
            }
        }
    }

    bool allSelected(const std::vector<NodeId>& nodes) const
    {
        return !nodes.empty() && std::ranges::all_of(nodes, [&](NodeId id) { return m_selected[id]; });
    }

    bool isSelected(const Card& card) const
    {
        const Focus& focus = m_workspace.selection.focus();
        const bool hasFocus = focus.graph == m_scene.subject.graph;
        if (card.value)
            return hasFocus && card.value == focus.value;
        // In a derived graph several cards can stand for one source node, and only the one that was clicked counts.
        if (hasFocus && card.node && m_scene.subject.kind != Subject::Kind::Source)
            return card.node == focus.node;
        return !card.isAdded && std::ranges::any_of(card.sourceNodes, [&](NodeId id) { return m_selected[id]; });
    }

    void addFigure(const Card& card, CardLook& look) const
    {
        std::optional<Snr> shown;
        for (const NodeId id : card.sourceNodes) {
            const std::optional<Snr> snr = figureOf(id);
            if (!snr)
                continue;
            const bool replaces = !shown || (showsWorstFigure(m_colouring) ? snr->rank() < shown->rank()
                                                                           : snr->value() || !shown->value());
            shown = replaces ? snr : shown;
        }
        if (m_colouring == Colouring::Sensitivity && card.module) {
            const auto whole = m_results.moduleSensitivity().find(m_scene.modules[card.module].prefix + '*');
            shown = whole == m_results.moduleSensitivity().end() ? shown : whole->second.task;
        }
        if (shown) {
            look.figure = shown->value();
            look.state = shown->state;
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
    std::optional<NodeAmounts> m_amounts;
    Flags m_selected;
    Flags m_fallsBack;
};

} // namespace

std::optional<Precision> CardLook::precision() const
{
    if (main)
        return main->precision;
    const auto* commonest = std::ranges::max_element(mix);
    return *commonest > 0 ? std::optional(static_cast<Precision>(commonest - mix.begin())) : std::nullopt;
}

Overlay makeOverlay(const Scene& scene, const Workspace& workspace, const std::vector<NodeId>& found)
{
    return OverlayMaker(scene, workspace).run(found);
}

bool showsWorstFigure(Colouring colouring)
{
    return colouring == Colouring::LocalSnr || colouring == Colouring::CumulativeSnr ||
           colouring == Colouring::Sensitivity;
}

} // namespace quantscope
