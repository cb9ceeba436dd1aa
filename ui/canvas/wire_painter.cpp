#include "core/plan/explain.h"
#include "ui/base/painting.h"
#include "ui/base/strings.h"
#include "ui/canvas/scene_ink.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace quantscope {
namespace {

constexpr double wireCornerRadius = 8;
constexpr double labelGap = 7;
/// A mask that feeds every layer is not worth comparing with itself in each frame.
constexpr std::size_t mostEndsWithOneBadge = 16;

QString shortTypeName(ElementType type)
{
    if (isFloat(type) || type == ElementType::Float8E4M3FN)
        return QStringLiteral("f%1").arg(bitsOf(type));
    return QStringLiteral("%1%2").arg(limitsOf(type).lowest < 0 ? 'i' : 'u').arg(bitsOf(type));
}

/// "u8", "u8›u16" for a tensor that is rounded twice, or "OH›u8" for one that is conditioned first. Empty if it stays
/// as it is.
QString stepsOf(const Conversion& conversion)
{
    QStringList steps;
    for (const ElementType type : conversion.integerTypes)
        steps << shortTypeName(type);
    if (conversion.conditioning)
        steps.insert(std::max<qsizetype>(steps.size() - 1, 0), conditioningLettersOf(*conversion.conditioning));
    if (conversion.isHalf)
        steps << shortTypeName(ElementType::Float16);
    return steps.join("›");
}

bool converts(const Conversion& conversion)
{
    return conversion.isHalf || !conversion.integerTypes.empty() || conversion.conditioning;
}

QColor colourOfConversion(const Conversion& conversion, const Theme& theme)
{
    if (conversion.isHalf || conversion.integerTypes.empty())
        return theme.floats;
    return bitsOf(conversion.integerTypes.back()) == 16 ? theme.wide : theme.narrow;
}

bool isLit(const Overlay& overlay, std::size_t wire)
{
    return wire == overlay.selectedWire || wire == overlay.hoveredWire;
}

QPainterPath withRoundCorners(const QPolygonF& line)
{
    QPainterPath path(line.front());
    for (qsizetype index = 1; index + 1 < line.size(); ++index) {
        const QPointF corner = line[index];
        const QPointF back = line[index - 1] - corner;
        const QPointF ahead = line[index + 1] - corner;
        // A stretch between two corners gives half of its length to each.
        const double radius = std::min({wireCornerRadius, back.manhattanLength() / (index > 1 ? 2 : 1),
                                        ahead.manhattanLength() / (index + 2 < line.size() ? 2 : 1)});
        if (radius <= 0) {
            path.lineTo(corner);
            continue;
        }
        path.lineTo(corner + back * radius / back.manhattanLength());
        path.quadTo(corner, corner + ahead * radius / ahead.manhattanLength());
    }
    path.lineTo(line.back());
    return path;
}

class WireDecorator {
public:
    WireDecorator(SceneInk& ink, std::size_t index, const QRectF& area)
        : m_ink(ink), m_index(index), m_wire(ink.scene.wires[index]), m_area(area),
          m_isHorizontal(ink.scene.view.isHorizontal)
    {
    }

    void paint()
    {
        for (const Wire::End& end : m_wire.ends) {
            if (m_area.contains(end.point))
                paintArrowhead(end.point);
        }
        const double badgeWidth = m_ink.overlay.showsConversions && !m_wire.ends.empty() ? paintConversions() : 0;
        if (m_area.contains(m_wire.labelPoint))
            paintLabel(badgeWidth);
    }

private:
    QPointF behind(const QPointF& point, double back, double across) const
    {
        return point + (m_isHorizontal ? QPointF(-back, across) : QPointF(across, -back));
    }

    void paintArrowhead(const QPointF& tip)
    {
        m_ink.painter.setPen(Qt::NoPen);
        m_ink.painter.setBrush(isLit(m_ink.overlay, m_index) ? m_ink.theme.accent : m_ink.theme.wire);
        m_ink.painter.drawConvexPolygon(QPolygonF({tip, behind(tip, 6.5, -3.6), behind(tip, 6.5, 3.6)}));
    }

    /// Into a block or a module, that of the first reader that has one.
    Conversion conversionAt(const Wire::End& end) const
    {
        const Overlay& overlay = m_ink.overlay;
        for (const Use& use : end.uses) {
            if (Conversion found = conversionInto(*overlay.model, *overlay.plan, use.node, use.slot); converts(found))
                return found;
        }
        if (m_ink.scene.cards[end.card].kind == Card::Kind::Output)
            return conversionOfOutput(*overlay.model, *overlay.plan, m_wire.value);
        return {};
    }

    /// One badge behind the source if all readers get the same, and otherwise one before each reader. Returns the width
    /// of the former.
    double paintConversions()
    {
        const Conversion first = conversionAt(m_wire.ends.front());
        const auto isAsFirst = [&](const Wire::End& end) {
            const Conversion conversion = conversionAt(end);
            return conversion.integerTypes == first.integerTypes && conversion.isHalf == first.isHalf &&
                   conversion.conditioning == first.conditioning;
        };
        if (m_wire.ends.size() <= mostEndsWithOneBadge &&
            std::all_of(m_wire.ends.begin() + 1, m_wire.ends.end(), isAsFirst)) {
            const bool hasRoom = std::min(m_wire.roomLeft, m_wire.roomRight) > metrics::conversionWidth / 2;
            return paintConversion(first, m_wire.labelPoint, hasRoom);
        }
        for (const Wire::End& end : m_wire.ends) {
            if (m_area.contains(end.point))
                paintConversion(conversionAt(end), behind(end.point, m_isHorizontal ? 22 : 14, 0), false);
        }
        return 0;
    }

    double paintConversion(const Conversion& conversion, const QPointF& centre, bool isSpelledOut)
    {
        if (!m_area.contains(centre) || !converts(conversion))
            return 0;
        const bool namesPair = isSpelledOut && !conversion.integerTypes.empty() && !conversion.conditioning;
        const QString text = (namesPair ? "Q·DQ " : "") + stepsOf(conversion);
        QRectF rect(0, 0, m_ink.widthOf(text, SceneInk::Face::Conversion) + 13, metrics::labelHeight);
        rect.moveCenter(centre);
        m_ink.pill(rect, text, SceneInk::Face::Conversion, colourOfConversion(conversion, m_ink.theme));
        return rect.width();
    }

    /// Beside its edge, on whichever side has room. Where neither has, the edge's tooltip says it.
    void paintLabel(double badgeWidth)
    {
        const auto sampled = m_ink.overlay.sampleShapes.find(m_index);
        const QString text =
            sampled == m_ink.overlay.sampleShapes.end() ? m_wire.label : toQt(formatDims(sampled->second));
        const double offset = badgeWidth / 2 + labelGap;
        QRectF rect(0, 0, m_ink.widthOf(text, SceneInk::Face::Small), metrics::labelHeight);
        rect.moveCenter(m_wire.labelPoint);
        if (m_isHorizontal)
            rect.moveBottomLeft(m_wire.labelPoint - QPointF(metrics::conversionWidth / 2, badgeWidth > 0 ? 8 : 2));
        else if (offset + rect.width() < m_wire.roomRight)
            rect.moveLeft(m_wire.labelPoint.x() + offset);
        else if (offset + rect.width() < m_wire.roomLeft)
            rect.moveRight(m_wire.labelPoint.x() - offset);
        else
            return;
        m_ink.write(rect, text, SceneInk::Face::Small,
                    isLit(m_ink.overlay, m_index) ? m_ink.theme.accent : m_ink.theme.faintInk);
    }

    SceneInk& m_ink;
    std::size_t m_index;
    const Wire& m_wire;
    QRectF m_area;
    bool m_isHorizontal;
};

} // namespace

void paintWireLine(SceneInk& ink, std::size_t wire, const QPolygonF& line, bool isHairline)
{
    const bool lit = isLit(ink.overlay, wire);
    QPen pen(lit ? ink.theme.accent : ink.theme.wire, lit ? 2 : 1, Qt::SolidLine, Qt::FlatCap);
    // Hairlines take Qt's fast path, and stay visible at any zoom.
    pen.setCosmetic(isHairline);
    ink.painter.strokePath(withRoundCorners(line), pen);
}

void decorateWire(SceneInk& ink, std::size_t wire, const QRectF& area)
{
    WireDecorator(ink, wire, area).paint();
}

std::optional<std::pair<QString, QColor>> storedTypeOf(const SceneInk& ink, NodeId node, std::size_t slot)
{
    if (!ink.overlay.showsConversions)
        return std::nullopt;
    const Conversion conversion = conversionInto(*ink.overlay.model, *ink.overlay.plan, node, slot);
    if (!converts(conversion) || conversion.conditioning)
        return std::nullopt;
    return std::pair(shortTypeName(conversion.isHalf ? ElementType::Float16 : conversion.integerTypes.back()),
                     colourOfConversion(conversion, ink.theme));
}

} // namespace quantscope
