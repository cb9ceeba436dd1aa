#include "core/plan/explain.h"
#include "ui/base/strings.h"
#include "ui/canvas/card_text.h"
#include "ui/canvas/graph_canvas.h"
#include "ui/canvas/picking.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

#include <algorithm>

namespace quantscope {
namespace {

constexpr double pickingSlack = 3;

QString toolTipOfValue(const Scene& scene, ValueId id, const Workspace& workspace)
{
    const Value& value = (*scene.subject.graph)[id];
    QString text = toQt(value.name) + '\n' + formatType(value);
    const bool isOpen = scene.subject.kind == Subject::Kind::Source && !fixedDimsOf(value.shape);
    if (const Dims* dims = isOpen ? workspace.costs.sampleShapeOf(id) : nullptr)
        text += '\n' + GraphCanvas::tr("%1 in one of the samples").arg(toQt(formatDims(*dims)));
    return text;
}

QString toolTipOfCard(const Scene& scene, const Card& card, const Workspace& workspace)
{
    const Graph& graph = *scene.subject.graph;
    const Document& document = workspace.document;
    QStringList lines;
    if (card.module)
        lines << toQt(scene.modules[card.module].prefix + '*');
    for (const NodeId id : card.kind == Card::Kind::Block ? card.sourceNodes : std::vector{card.node}) {
        if (id)
            lines << toQt(graph[id].name);
    }
    if (card.node && scene.subject.kind == Subject::Kind::Source)
        lines << toQt(explanationOf(*document.model(), document.recipe(), *document.plan(), card.node));
    if (card.fold || card.canEnter)
        lines << GraphCanvas::tr("A double-click opens it.");
    return lines.join('\n');
}

QString toolTipOf(const Scene& scene, const Hit& hit, const Workspace& workspace)
{
    if (hit.wire)
        return toolTipOfValue(scene, scene.wires[*hit.wire].value, workspace);
    if (hit.frame) {
        const Fold& fold = scene.frames[*hit.frame].fold;
        return toQt(fold.kind == Fold::Kind::Module ? fold.name + '*' : fold.name);
    }
    if (!hit.card)
        return {};
    const Card& card = scene.cards[*hit.card];
    return card.value ? toolTipOfValue(scene, card.value, workspace) : toolTipOfCard(scene, card, workspace);
}

} // namespace

bool GraphCanvas::viewportEvent(QEvent* event)
{
    if (const auto* help = dynamic_cast<QHelpEvent*>(event); help && m_scene && event->type() == QEvent::ToolTip) {
        const Hit hit = pick(*m_scene, toScene(help->pos()), pickingSlack / zoom());
        QToolTip::showText(help->globalPos(), plainToolTip(toolTipOf(*m_scene, hit, m_workspace)), viewport());
        return true;
    }
    return Viewport::viewportEvent(event);
}

void GraphCanvas::mousePressEvent(QMouseEvent* event)
{
    if (!m_scene)
        return;
    m_pressPosition = m_lastPosition = event->position();
    if (event->button() != Qt::RightButton) {
        m_drag = event->button() == Qt::LeftButton ? Drag::Undecided : Drag::Pan;
        return;
    }
    // The context menu acts on what was clicked, or on the whole selection if that is part of it.
    const Hit hit = pick(*m_scene, toScene(event->position()), pickingSlack / zoom());
    if (hit.frame)
        selectNodes(m_scene->frames[*hit.frame].sourceNodes, false);
    else if (hit.card && !m_overlay.cards[*hit.card].isSelected)
        selectCard(*hit.card, false);
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_scene)
        return;
    if (m_drag == Drag::None) {
        const auto wire = pick(*m_scene, toScene(event->position()), pickingSlack / zoom()).wire;
        if (std::exchange(m_overlay.hoveredWire, wire) != wire)
            viewport()->update();
        return;
    }
    if (m_drag == Drag::Undecided) {
        if ((event->position() - m_pressPosition).manhattanLength() < QApplication::startDragDistance())
            return;
        m_drag = event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier) ? Drag::Band : Drag::Pan;
    }
    if (m_drag == Drag::Pan) {
        viewport()->setCursor(Qt::ClosedHandCursor);
        panBy(event->position() - m_lastPosition);
    }
    m_lastPosition = event->position();
    viewport()->update();
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    const Drag drag = std::exchange(m_drag, Drag::None);
    const bool extend = event->modifiers().testFlag(Qt::ControlModifier);
    viewport()->unsetCursor();
    if (m_scene && drag == Drag::Undecided)
        click(event->position(), extend);
    else if (m_scene && drag == Drag::Band)
        selectBand(extend);
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (!m_scene)
        return;
    const Hit hit = pick(*m_scene, toScene(event->position()), pickingSlack / zoom());
    // On the fold mark, the first click has done it already.
    if (hit.isOnFoldMark || event->button() != Qt::LeftButton)
        return;
    if (hit.frame)
        toggleFold(m_scene->frames[*hit.frame]);
    else if (hit.card)
        open(*hit.card);
}

void GraphCanvas::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_scene && key >= Qt::Key_Left && key <= Qt::Key_Down)
        step(key, event->modifiers().testFlag(Qt::ShiftModifier));
    else if (m_scene && (key == Qt::Key_Return || key == Qt::Key_Enter))
        openCurrent();
    else if (key == Qt::Key_Escape)
        m_workspace.selection.set({}, this);
    else
        Viewport::keyPressEvent(event);
}

void GraphCanvas::click(const QPointF& position, bool extend)
{
    const Hit hit = pick(*m_scene, toScene(position), pickingSlack / zoom());
    if (hit.frame && hit.isOnFoldMark)
        toggleFold(m_scene->frames[*hit.frame]);
    else if (hit.frame)
        selectNodes(m_scene->frames[*hit.frame].sourceNodes, extend);
    else if (hit.card && hit.isOnFoldMark)
        open(*hit.card);
    else if (hit.card)
        selectCard(*hit.card, extend);
    else if (hit.wire && !extend)
        m_workspace.selection.set({.focus = {m_scene->subject.graph, {}, m_scene->wires[*hit.wire].value}}, this);
    else if (!extend)
        m_workspace.selection.set({}, this);
}

void GraphCanvas::open(std::size_t card)
{
    const Card& shown = m_scene->cards[card];
    if (shown.fold)
        toggleFold(*shown.fold, shown.sourceNodes, shown.rect);
    else if (shown.canEnter || shown.kind == Card::Kind::Captured)
        emit cardOpened(card);
}

/// Enter opens what can be opened, and otherwise folds the innermost module around the selection.
void GraphCanvas::openCurrent()
{
    const std::optional<std::size_t> card = currentCard();
    if (!card)
        return;
    const Card& shown = m_scene->cards[*card];
    const auto outermostSelected = std::ranges::find_if(m_overlay.frames, &FrameLook::isSelected);
    std::vector<std::size_t> around = m_scene->frameIndex.touching(shown.rect);
    if (outermostSelected != m_overlay.frames.end())
        around = {static_cast<std::size_t>(outermostSelected - m_overlay.frames.begin())};
    else if (shown.fold || shown.canEnter || shown.value)
        around.clear();
    if (around.empty()) {
        open(*card);
        return;
    }
    const Frame& frame = m_scene->frames[std::ranges::max(around)];
    selectNodes(frame.sourceNodes, false);
    toggleFold(frame);
}

void GraphCanvas::selectCard(std::size_t index, bool extend)
{
    const Card& card = m_scene->cards[index];
    m_cursor = index;
    if (extend || card.module)
        selectNodes(card.sourceNodes, extend);
    else
        m_workspace.selection.set({card.sourceNodes, {m_scene->subject.graph, card.node, card.value}}, this);
}

/// Extending by nodes that are all selected already takes them out instead.
void GraphCanvas::selectNodes(const std::vector<NodeId>& nodes, bool extend)
{
    std::vector<NodeId> all = extend ? m_workspace.selection.nodes() : std::vector<NodeId>();
    const std::set<NodeId> before(all.begin(), all.end());
    std::ranges::copy_if(nodes, std::back_inserter(all), [&](NodeId id) { return !before.contains(id); });
    if (all.size() == before.size()) {
        const std::set<NodeId> toggled(nodes.begin(), nodes.end());
        std::erase_if(all, [&](NodeId id) { return toggled.contains(id); });
    }
    m_workspace.selectNodes(std::move(all), this);
}

void GraphCanvas::selectBand(bool extend)
{
    std::set<NodeId> nodes;
    if (extend)
        nodes.insert(m_workspace.selection.nodes().begin(), m_workspace.selection.nodes().end());
    for (const std::size_t card :
         m_scene->cardIndex.touching(QRectF(toScene(m_pressPosition), toScene(m_lastPosition)).normalized()))
        nodes.insert(m_scene->cards[card].sourceNodes.begin(), m_scene->cards[card].sourceNodes.end());
    m_workspace.selectNodes({nodes.begin(), nodes.end()}, this);
}

void GraphCanvas::step(int key, bool extend)
{
    const std::optional<std::size_t> from = currentCard();
    const std::optional<std::size_t> to =
        from ? neighbourOf(*m_scene, *from, static_cast<Qt::Key>(key)) : nearestCard(*m_scene, visibleArea());
    if (!to)
        return;
    if (extend && m_overlay.cards[*to].isSelected)
        m_cursor = to;
    else
        selectCard(*to, extend);
    revealCard(*to);
}

} // namespace quantscope
