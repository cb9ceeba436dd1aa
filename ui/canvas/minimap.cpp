#include "ui/canvas/minimap.h"

#include "ui/base/painting.h"
#include "ui/base/widgets.h"
#include "ui/canvas/card_colours.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace quantscope {
namespace {

constexpr double longSide = 170;
constexpr double shortSide = 56;
/// In a narrower canvas it would meet the legend.
constexpr int narrowestCanvas = 520;
constexpr int margin = 12;
constexpr double inset = 6;

} // namespace

Minimap::Minimap(GraphCanvas& canvas) : QWidget(&canvas), m_canvas(canvas)
{
    named(this, "minimap", tr("Minimap"));
    setCursor(Qt::PointingHandCursor);
    canvas.viewport()->installEventFilter(this);
    connect(&canvas, &GraphCanvas::cameraChanged, this, &Minimap::place);
    connect(&canvas, &GraphCanvas::overlayChanged, this, [this] {
        m_map = {};
        place();
    });
    hide();
}

bool Minimap::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        m_map = {};
    else if (event->type() == QEvent::Resize)
        place();
    return false;
}

void Minimap::place()
{
    const auto& scene = m_canvas.scene();
    setVisible(scene && !m_canvas.visibleArea().contains(scene->bounds) && m_canvas.width() >= narrowestCanvas);
    if (!scene)
        return;
    const QSize wanted = scene->bounds.size()
                             .scaled(longSide, std::min(longSide, m_canvas.height() / 3.0), Qt::KeepAspectRatio)
                             .expandedTo({shortSide, shortSide})
                             .toSize();
    setGeometry(
        {m_canvas.viewport()->geometry().bottomRight() - QPoint(wanted.width() + margin, wanted.height() + margin),
         wanted});
    update();
}

QTransform Minimap::sceneToMap() const
{
    const QRectF& bounds = m_canvas.scene()->bounds;
    return QTransform()
        .translate(inset, inset)
        .scale((width() - 2 * inset) / bounds.width(), (height() - 2 * inset) / bounds.height())
        .translate(-bounds.left(), -bounds.top());
}

void Minimap::drawMap()
{
    const Theme theme(palette());
    const Scene& scene = *m_canvas.scene();
    const Overlay& overlay = m_canvas.overlay();
    const QTransform toMap = sceneToMap();
    m_map = QPixmap(size() * devicePixelRatioF());
    m_map.setDevicePixelRatio(devicePixelRatioF());
    m_map.fill(Qt::transparent);
    QPainter painter(&m_map);
    const auto rectOf = [&](std::size_t card) { return toMap.mapRect(scene.cards[card].rect).toAlignedRect(); };
    QRect last;
    for (std::size_t card = 0; card < scene.cards.size(); ++card) {
        if (const QRect rect = rectOf(card); std::exchange(last, rect) != rect)
            painter.fillRect(rect, colourFromAfar(scene, overlay, theme, card));
    }
    for (std::size_t card = 0; card < scene.cards.size(); ++card) {
        if (const CardLook& look = overlay.cards[card]; look.isSelected || look.isFound)
            painter.fillRect(rectOf(card).adjusted(-1, -1, 1, 1), look.isSelected ? theme.accent : theme.found);
    }
}

void Minimap::paintEvent(QPaintEvent*)
{
    if (!m_canvas.scene())
        return;
    if (m_map.deviceIndependentSize().toSize() != size())
        drawMap();
    const Theme theme(palette());
    QPainter painter(this);
    paintBox(painter, rect(), theme.paper, theme.outline, cardRadius);
    painter.drawPixmap(0, 0, m_map);
    // The part in sight can be thinner than a line.
    const QRectF inSight = sceneToMap().mapRect(m_canvas.visibleArea()).adjusted(-2, -2, 2, 2);
    QColor tint = theme.accent;
    tint.setAlpha(36);
    paintBox(painter, inSight & QRectF(rect()).adjusted(2, 2, -2, -2), tint, theme.accent, 3);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    if (m_canvas.scene())
        m_canvas.centreOn(sceneToMap().inverted().map(event->position()));
}

} // namespace quantscope
