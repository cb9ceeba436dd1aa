// What the canvas shows, and where. graph_canvas_input.cpp has the gestures.

#include "ui/canvas/graph_canvas.h"

#include "ui/base/painting.h"
#include "ui/base/widgets.h"
#include "ui/canvas/picking.h"
#include "ui/canvas/scene_painter.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace quantscope {
namespace {

/// For the start at the worst card, which should show much of what surrounds it.
constexpr double surveyingZoom = 0.85;

QPointF topMiddleOf(const QRectF& rect)
{
    return {rect.center().x(), rect.top()};
}

} // namespace

GraphCanvas::GraphCanvas(Workspace& workspace, QWidget* parent) : Viewport(parent), m_workspace(workspace)
{
    named(this, "canvas", tr("Model graph"));
    setAccessibleDescription(
        tr("Arrow keys move along edges. Enter opens a module or a block. Keys 1 to 4 set the precision."));
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    connect(&workspace.document, &Document::aboutToOpen, this, [this] { m_found.clear(); });
    connect(&workspace.document, &Document::aboutToChangeModel, this, [this] { setScene(nullptr, false); });
    connect(&workspace.document, &Document::viewChanged, this, &GraphCanvas::refresh);
    // Results announce every change of the plan too, since it makes them stale.
    connect(&workspace.results, &Results::changed, this, &GraphCanvas::refresh);
    connect(&workspace.results, &Results::sensitivityChanged, this, &GraphCanvas::refresh);
    connect(&workspace.explanations, &Explanations::changed, this, &GraphCanvas::refresh);
    connect(&workspace.costs, &Costs::measured, this, &GraphCanvas::refresh);
    connect(&workspace.selection, &Selection::changed, this, [this](const QObject* origin) {
        if (origin != this)
            m_cursor.reset();
        refresh();
    });
}

void GraphCanvas::refresh()
{
    m_overlay = m_scene ? makeOverlay(*m_scene, m_workspace, m_found) : Overlay();
    viewport()->update();
    emit overlayChanged();
}

void GraphCanvas::setScene(std::shared_ptr<const Scene> scene, bool keepPlace)
{
    std::optional<Anchor> anchor = std::exchange(m_toggled, std::nullopt);
    const bool startsAnew = isAtStart() && !anchor;
    if (!anchor && m_scene)
        anchor = anchorInMiddle();
    m_scene = std::move(scene);
    m_cursor.reset();
    if (m_scene)
        setBounds(m_scene->bounds);
    refresh();
    if (!m_scene)
        return;
    if (keepPlace && anchor && !startsAnew)
        restore(*anchor);
    else
        showStart();
}

void GraphCanvas::showStart()
{
    if (m_scene->cards.empty() || fittingCamera().zoom >= metrics::readableZoom) {
        startAt(std::nullopt);
        return;
    }
    if (m_overlay.colouring != Colouring::ErrorShare || m_overlay.total <= 0) {
        startAt(cameraAtInputs());
        return;
    }
    const auto worst = std::ranges::max_element(m_overlay.cards, {}, &CardLook::amount) - m_overlay.cards.begin();
    const QPointF wanted = m_scene->cards[static_cast<std::size_t>(worst)].rect.center();
    // No more of the view than need be lies beyond the drawing.
    const auto within = [](double centre, double from, double to, double extent) {
        return to - from <= extent ? (from + to) / 2 : std::clamp(centre, from + extent / 2, to - extent / 2);
    };
    const QRectF& bounds = m_scene->bounds;
    const QSizeF room = QSizeF(viewport()->size()) / surveyingZoom;
    startAt(Camera{surveyingZoom, within(wanted.x(), bounds.left(), bounds.right(), room.width()),
                   within(wanted.y(), bounds.top(), bounds.bottom(), room.height())});
}

void GraphCanvas::resizeEvent(QResizeEvent* event)
{
    if (m_scene && isAtStart())
        showStart();
    else
        Viewport::resizeEvent(event);
    emit resized();
}

bool GraphCanvas::hasContentsIn(const QRectF& area) const
{
    // The figures of a card reach to its right.
    return m_scene && (!m_scene->cardIndex.touching(area.adjusted(-metrics::tagWidth, -4, 4, 4)).empty() ||
                       !m_scene->frameIndex.touching(area).empty() || wireThrough(*m_scene, area));
}

std::optional<GraphCanvas::Anchor> GraphCanvas::anchorInMiddle() const
{
    std::optional<std::size_t> card = currentCard();
    if (!card || m_scene->cards[*card].sourceNodes.empty() || !visibleArea().intersects(m_scene->cards[*card].rect))
        card = nearestCard(*m_scene, visibleArea());
    if (!card)
        return std::nullopt;
    const Card& shown = m_scene->cards[*card];
    return Anchor{shown.sourceNodes.front(), {}, toView(topMiddleOf(shown.rect))};
}

void GraphCanvas::restore(const Anchor& anchor)
{
    // The node itself can be gone from a derived graph; the next one in the file is close by.
    const auto card = m_scene->cardOfSourceNode.lower_bound(anchor.sourceNode);
    if (card == m_scene->cardOfSourceNode.end()) {
        setCamera(camera());
        return;
    }
    QRectF rect = m_scene->cards[card->second].rect;
    for (const Frame& frame : m_scene->frames) {
        if (frame.fold == anchor.fold && frame.rect.contains(rect))
            rect = frame.rect;
    }
    panBy(anchor.position - toView(anchor.fold ? rect.topLeft() : topMiddleOf(rect)));
}

void GraphCanvas::toggleFold(const Fold& fold, const std::vector<NodeId>& sourceNodes, const QRectF& rect)
{
    // Hidden shape arithmetic has no card to hold on to.
    const auto shown = std::ranges::find_if(sourceNodes, [&](NodeId id) {
        return m_scene->subject.kind != Subject::Kind::Source || !m_scene->isHidden[id];
    });
    if (shown != sourceNodes.end()) {
        // A frame's corner can be far out of sight, and the folded card must not end up there.
        const QPointF corner = toView(rect.topLeft());
        const bool isInSight = QRectF(viewport()->rect()).contains(corner);
        m_toggled = {*shown, fold, isInSight ? corner : QRectF(viewport()->rect()).center()};
    }
    emit foldToggled(fold);
}

void GraphCanvas::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    viewport()->update();
}

void GraphCanvas::setFound(std::vector<NodeId> sourceNodes)
{
    m_found = std::move(sourceNodes);
    refresh();
}

void GraphCanvas::showInputs()
{
    if (m_scene && !m_scene->cards.empty())
        setCamera(cameraAtInputs());
}

Camera GraphCanvas::cameraAtInputs() const
{
    const bool isHorizontal = m_scene->view.isHorizontal;
    const QRectF& bounds = m_scene->bounds;
    // The inputs come first among the cards.
    const QRectF first = m_scene->cards.front().rect;
    const QSizeF room = viewport()->size();
    // Beside the first column there is nothing but further columns.
    const double leftmost = std::min(bounds.center().x(), bounds.left() + room.width() / 2);
    const double x = bounds.width() <= room.width() ? bounds.center().x() : std::max(first.center().x(), leftmost);
    const double y = bounds.height() <= room.height() ? bounds.center().y() : first.center().y();
    if (isHorizontal)
        return {1, std::min(bounds.center().x(), first.left() + room.width() / 2 - 16), y};
    return {1, x, std::min(bounds.center().y(), first.top() + room.height() / 2 - 16)};
}

void GraphCanvas::revealCard(std::size_t card)
{
    const QRectF rect = m_scene->cards[card].rect;
    if (zoom() < metrics::readableZoom || !visibleArea().contains(rect.marginsAdded({8, 8, 8, 8})))
        setCamera({std::max(zoom(), metrics::readableZoom), rect.center().x(), rect.center().y()});
}

void GraphCanvas::revealSelection()
{
    if (const std::optional<std::size_t> card = m_scene ? currentCard() : std::nullopt)
        revealCard(*card);
}

std::optional<std::size_t> GraphCanvas::currentCard() const
{
    if (m_cursor && m_overlay.cards[*m_cursor].isSelected)
        return m_cursor;
    const auto selected = std::ranges::find_if(m_overlay.cards, &CardLook::isSelected);
    return selected == m_overlay.cards.end() ? std::nullopt
                                             : std::optional<std::size_t>(selected - m_overlay.cards.begin());
}

void GraphCanvas::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme.background);
    if (!m_scene) {
        painter.setPen(theme.faintInk);
        painter.drawText(viewport()->rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
        return;
    }
    // Whole pixels keep text sharp, and the half puts one-pixel lines on them.
    const QPointF origin = toView({0, 0});
    painter.translate(std::floor(origin.x()) + 0.5, std::floor(origin.y()) + 0.5);
    painter.scale(zoom(), zoom());
    paintScene(painter, *m_scene, m_overlay, theme, visibleArea(), zoom());

    painter.resetTransform();
    if (m_drag == Drag::Band) {
        painter.setPen(QPen(theme.accent, 1, Qt::DashLine));
        painter.setBrush(theme.frameFill);
        painter.drawRect(QRectF(m_pressPosition, m_lastPosition).normalized());
    }
    if (hasKeyboardFocus(*this))
        paintFocusRing(painter, viewport()->rect(), theme);
}

} // namespace quantscope
