#include "ui/canvas/scene_painter.h"

#include "core/plan/explain.h"
#include "core/validation/fusion.h"
#include "ui/base/strings.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>
#include <numeric>

namespace quantscope {
namespace {

using namespace metrics;

constexpr double smallestZoomForRows = 0.5;
constexpr double smallestZoomForTitles = 0.3;
constexpr double smallestZoomForCurves = 0.12;
/// With more in sight than this, text and curves would make panning stutter.
constexpr std::size_t mostDetailedCards = 350;
constexpr double cornerRadius = 5;
/// Labels, badges and tags reach this far beyond their card.
constexpr double decorationReach = 160;

QString shortTypeName(ElementType type)
{
    if (isFloat(type) || type == ElementType::Float8E4M3FN)
        return QStringLiteral("f%1").arg(bitsOf(type));
    return QStringLiteral("%1%2").arg(limitsOf(type).lowest < 0 ? 'i' : 'u').arg(bitsOf(type));
}

QColor conversionColour(const Conversion& conversion)
{
    if (conversion.isHalf)
        return colourOf(Precision::Float16);
    if (conversion.integerTypes.back() == ElementType::Float8E4M3FN)
        return colourOf(Precision::Float8);
    return colourOf(bitsOf(conversion.integerTypes.back()) == 16 ? Precision::Int16 : Precision::Int8);
}

class ScenePainter {
public:
    ScenePainter(QPainter& painter, const Scene& scene, const Overlay& overlay, const Theme& theme, const QRectF& area,
                 double zoom)
        : m_painter(painter), m_scene(scene), m_overlay(overlay), m_theme(theme), m_area(area), m_zoom(zoom)
    {
    }

    void paint()
    {
        const QRectF near = m_area.adjusted(-decorationReach, -decorationReach, decorationReach, decorationReach);
        const std::vector<std::size_t> cards = m_scene.cardIndex.touching(near);
        std::vector<std::size_t> frames = m_scene.frameIndex.touching(m_area);
        const std::vector<std::size_t> pieces = m_scene.pieceIndex.touching(near);
        const bool isCrowded = cards.size() > mostDetailedCards && m_zoom < 1;
        if (m_zoom < smallestZoomForCurves || isCrowded) {
            paintOutline(cards, pieces);
            return;
        }
        m_painter.setRenderHint(QPainter::Antialiasing);
        std::ranges::sort(frames);
        for (const std::size_t frame : frames)
            paintFrame(frame);
        std::set<std::size_t> wires;
        for (const std::size_t piece : pieces) {
            paintPiece(m_scene.pieces[piece]);
            wires.insert(m_scene.pieces[piece].wire);
        }
        if (m_zoom >= smallestZoomForTitles) {
            for (const std::size_t frame : frames)
                paintFrameTitle(m_scene.frames[frame]);
        }
        for (const std::size_t card : cards)
            paintCard(card);
        if (m_zoom >= smallestZoomForRows) {
            for (const std::size_t wire : wires)
                decorateWire(wire, near);
        }
    }

private:
    /// Plain blocks and straight lines in device pixels, each pixel of a crowd drawn about once.
    void paintOutline(const std::vector<std::size_t>& cards, const std::vector<std::size_t>& pieces)
    {
        const QTransform toDevice = m_painter.transform();
        m_painter.save();
        m_painter.resetTransform();
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        std::vector<QLine> lines;
        for (const std::size_t index : pieces) {
            const QLine line = toDevice.map(clipped(m_scene.pieces[index].line)).toLine();
            if (line.p1() != line.p2() && (lines.empty() || lines.back() != line))
                lines.push_back(line);
        }
        m_painter.setPen(QPen(m_theme.frameOutline, 0));
        m_painter.drawLines(lines.data(), static_cast<int>(lines.size()));

        QRect last;
        std::vector<std::pair<QRect, QColor>> highlights;
        for (const std::size_t index : cards) {
            const QRectF exact = toDevice.mapRect(m_scene.cards[index].rect);
            const QRect rect(qRound(exact.x()), qRound(exact.y()), std::max(2, qRound(exact.width())),
                             std::max(1, qRound(exact.height())));
            if (const CardLook& look = m_overlay.cards[index]; look.isSelected || look.isFound)
                highlights.emplace_back(rect.adjusted(-1, -1, 1, 1),
                                        look.isSelected ? m_theme.selection : m_theme.found);
            else if (std::exchange(last, rect) != rect)
                m_painter.fillRect(rect, headerColour(m_scene, m_overlay, m_theme, index));
        }
        for (const auto& [rect, colour] : highlights)
            m_painter.fillRect(rect, colour);
        m_painter.restore();
    }

    /// Straight pieces can be millions of pixels long.
    QLineF clipped(const QLineF& line) const
    {
        if (std::abs(line.dx()) < 1e-3)
            return {line.x1(), std::max(line.y1(), m_area.top() - 4), line.x2(),
                    std::min(line.y2(), m_area.bottom() + 4)};
        if (std::abs(line.dy()) < 1e-3)
            return {std::max(line.x1(), m_area.left() - 4), line.y1(), std::min(line.x2(), m_area.right() + 4),
                    line.y2()};
        return line;
    }

    void paintFrame(std::size_t index)
    {
        const bool isSelected = m_overlay.selectedFrames[index];
        const QRectF rect = m_scene.frames[index].rect & m_area.adjusted(-20, -20, 20, 20);
        m_painter.setPen(QPen(isSelected ? m_theme.selection : m_theme.frameOutline, isSelected ? 2 : 1));
        m_painter.setBrush(m_theme.frameFill);
        m_painter.drawRoundedRect(rect, 7, 7);
    }

    void paintFrameTitle(const Frame& frame)
    {
        if (!frame.titleRect.intersects(m_area))
            return;
        fill(frame.titleRect.adjusted(2, 2, 0, -2), m_theme.module, cornerRadius);
        paintFoldMark(frame.titleRect, false);
        write(frame.titleRect.adjusted(foldMarkWidth, 0, 0, 0), frame.title, m_moduleFont, m_theme.ink);
    }

    void paintFoldMark(const QRectF& title, bool isFolded)
    {
        const QPointF centre(title.left() + 10, title.top() + frameTitleHeight / 2);
        const auto corner = [&](double along, double across) {
            return centre + (isFolded ? QPointF(along, across) : QPointF(across, along));
        };
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_theme.faintInk);
        m_painter.drawPolygon(QPolygonF({corner(-2, -3.5), corner(-2, 3.5), corner(3, 0)}));
    }

    bool isLit(std::size_t wire) const { return wire == m_overlay.selectedWire || wire == m_overlay.hoveredWire; }
    QColor colourOfWire(std::size_t wire) const { return isLit(wire) ? m_theme.selection : m_theme.wire; }

    void paintPiece(const WirePiece& piece)
    {
        const QLineF line = clipped(piece.line);
        if (m_scene.view.isHorizontal ? line.dx() <= 0 : line.dy() <= 0)
            return;
        // Hairlines take Qt's fast path, and stay visible at any zoom.
        QPen pen(colourOfWire(piece.wire), isLit(piece.wire) ? 2 : 1);
        pen.setCosmetic(m_zoom < 1);
        pen.setCapStyle(Qt::FlatCap);
        m_painter.strokePath(pathOf(line, m_scene.view.isHorizontal), pen);
    }

    void decorateWire(std::size_t index, const QRectF& near)
    {
        const Wire& wire = m_scene.wires[index];
        if (wire.labelRect.intersects(m_area)) {
            QColor veil = m_theme.background;
            veil.setAlpha(215);
            if (wire.isLabelCrossed)
                m_painter.fillRect(wire.labelRect.adjusted(-1, 1, 1, -1), veil);
            write(wire.labelRect, wire.label, m_smallFont, isLit(index) ? m_theme.selection : m_theme.faintInk);
        }
        for (const Wire::End& end : wire.ends) {
            if (!near.contains(end.point))
                continue;
            const auto corner = [&](double back, double across) {
                return end.point + (m_scene.view.isHorizontal ? QPointF(-back, across) : QPointF(across, -back));
            };
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(colourOfWire(index));
            m_painter.drawPolygon(QPolygonF({end.point, corner(7, -3.2), corner(5, 0), corner(7, 3.2)}));
            if (m_overlay.showsConversions)
                paintConversion(wire, end);
        }
    }

    void paintConversion(const Wire& wire, const Wire::End& end)
    {
        Conversion conversion;
        if (end.use.node)
            conversion = conversionInto(*m_overlay.model, *m_overlay.plan, end.use.node, end.use.slot);
        else if (m_scene.cards[end.card].kind == Card::Kind::Output)
            conversion = conversionOfOutput(*m_overlay.model, *m_overlay.plan, wire.value);
        QStringList steps;
        for (const ElementType type : conversion.integerTypes)
            steps << shortTypeName(type);
        if (conversion.isHalf)
            steps << shortTypeName(ElementType::Float16);
        if (steps.isEmpty())
            return;
        // Where several edges arrive side by side, there is room for the types only.
        const bool hasRoom = !conversion.integerTypes.empty() && m_scene.cards[end.card].before.size() == 1;
        const QString text = (hasRoom ? "Q·DQ " : "") + steps.join("›");
        QRectF rect(0, 0, m_smallMetrics.horizontalAdvance(text) + 8, 12);
        rect.moveCenter(end.badge);
        paintPill(rect, text, conversionColour(conversion));
    }

    void paintCard(std::size_t index)
    {
        const Card& card = m_scene.cards[index];
        const CardLook& look = m_overlay.cards[index];
        const QColor colour = headerColour(m_scene, m_overlay, m_theme, index);
        const QRectF header(card.rect.topLeft(), QSizeF(card.rect.width(), headerHeight));
        if (look.isFound)
            fill(card.rect.adjusted(-5, -5, 5, 5), m_theme.found, cornerRadius + 4);
        if (card.rect.height() > headerHeight) {
            fill(card.rect, m_theme.paper, cornerRadius);
            m_painter.fillRect(header.adjusted(0, cornerRadius, 0, 0), colour);
        }
        fill(header, colour, cornerRadius);
        m_painter.setPen(QPen(look.isSelected ? m_theme.selection : m_theme.outline, look.isSelected ? 2.5 : 1,
                              card.kind == Card::Kind::Captured ? Qt::DashLine : Qt::SolidLine));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRoundedRect(card.rect, cornerRadius, cornerRadius);
        if (m_zoom < smallestZoomForTitles)
            return;

        if (card.kind == Card::Kind::Module)
            paintModule(card, look, header, textColourOn(colour));
        else
            write(header.adjusted(textInset, 0, 0, 0), card.title, m_titleFont, textColourOn(colour));
        if (m_zoom < smallestZoomForRows)
            return;
        if (card.kind == Card::Kind::Node && (look.precision() || look.fallsBack))
            paintBadge(header, look.precision().value_or(Precision::Float32), look);
        paintRows(card);
        paintTag(card, look);
    }

    /// A mark shows as a ring and a star, not by colour alone.
    void paintBadge(const QRectF& header, Precision precision, const CardLook& look)
    {
        QString text = look.badge.isEmpty() ? shortNameOf(precision) : look.badge;
        if (look.isMarked)
            text += '*';
        if (!look.partition.isEmpty())
            text += " P" + look.partition;
        const bool isPlain = look.badge.isEmpty() && look.partition.isEmpty();
        const double width =
            isPlain ? badgeWidth : std::max<double>(badgeWidth, m_boldMetrics.horizontalAdvance(text) + 4);
        const QRectF rect(header.right() - width - 3, header.top() + 4, width, headerHeight - 8);
        if (look.isMarked)
            fill(rect.adjusted(-1.5, -1.5, 1.5, 1.5), Qt::white, 8);
        paintPill(rect, text, colourOf(precision));
    }

    void paintRows(const Card& card)
    {
        QRectF line(card.rect.left() + textInset, card.rect.top() + headerHeight + rowPadding,
                    card.rect.width() - textInset - 4, rowHeight);
        for (const Row& row : card.rows) {
            write(line, row.name, m_boldFont, m_theme.ink);
            write(line.adjusted(m_boldMetrics.horizontalAdvance(row.name), 0, 0, 0), row.text, m_smallFont,
                  m_theme.ink);
            if (row.slot && m_overlay.showsConversions) {
                const Conversion conversion = conversionInto(*m_overlay.model, *m_overlay.plan, card.node, *row.slot);
                if (conversion.isHalf || !conversion.integerTypes.empty())
                    paintPill({line.right() - 21, line.top() + 1, 22, rowHeight - 2},
                              shortTypeName(conversion.isHalf ? ElementType::Float16 : conversion.integerTypes.back()),
                              conversionColour(conversion));
            }
            line.translate(0, rowHeight);
        }
    }

    void paintModule(const Card& card, const CardLook& look, const QRectF& header, const QColor& ink)
    {
        paintFoldMark(header, true);
        write(header.adjusted(foldMarkWidth, 0, 0, 0), card.title, m_moduleFont, ink);
        write(header.adjusted(0, 0, -textInset, 0),
              toQt(counted(m_scene.modules[card.module].nodes.size(), "node", "nodes")), m_smallFont, ink,
              Qt::AlignRight);
        const auto total = static_cast<double>(std::accumulate(look.mix.begin(), look.mix.end(), std::size_t{0}));
        const QRectF bar(card.rect.left() + textInset, card.rect.bottom() - 8, card.rect.width() - 2 * textInset, 4);
        double x = bar.left();
        QStringList parts;
        for (const auto& [precision, name] : precisionNames) {
            const std::size_t count = look.mix[static_cast<std::size_t>(precision)];
            if (count == 0)
                continue;
            const double width = bar.width() * static_cast<double>(count) / total;
            m_painter.fillRect(QRectF(x, bar.top(), width, bar.height()), colourOf(precision));
            x += width;
            parts << QStringLiteral("%1 %2").arg(count).arg(shortNameOf(precision));
        }
        write({bar.left(), header.bottom() + 2, bar.width(), rowHeight},
              parts.join(" · ") + (look.isMarked ? " *" : ""), m_smallFont, m_theme.ink);
    }

    void paintTag(const Card& card, const CardLook& look)
    {
        if (!look.state || look.state == Snr::State::Exact)
            return;
        const QPointF corner =
            m_scene.view.isHorizontal ? card.rect.bottomLeft() + QPointF(0, 3) : card.rect.topRight() + QPointF(4, 3);
        QString text = look.figure ? QStringLiteral("%1 dB").arg(*look.figure, 0, 'f', 1)
                                   : QCoreApplication::translate("Canvas", "no SNR");
        if (m_overlay.colouring == Colouring::Change && look.figure >= 0)
            text.prepend('+');
        else if (card.kind == Card::Kind::Module && look.figure)
            text.prepend("≥ ");
        QFont font = m_smallFont;
        font.setStrikeOut(m_overlay.isStale);
        write({corner, QSizeF(tagWidth, tagHeight)}, text, font, m_overlay.isStale ? m_theme.faintInk : m_theme.ink);
    }

    void paintPill(const QRectF& rect, const QString& text, const QColor& colour)
    {
        fill(rect, colour, rect.height() / 2);
        write(rect, text, m_smallFont, textColourOn(colour), Qt::AlignHCenter);
    }

    void fill(const QRectF& rect, const QColor& colour, double radius)
    {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        m_painter.drawRoundedRect(rect, radius, radius);
    }

    void write(const QRectF& rect, const QString& text, const QFont& font, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignLeft)
    {
        m_painter.setFont(font);
        m_painter.setPen(colour);
        m_painter.drawText(rect, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip | Qt::TextSingleLine,
                           text);
    }

    QPainter& m_painter;
    const Scene& m_scene;
    const Overlay& m_overlay;
    const Theme& m_theme;
    QRectF m_area;
    double m_zoom;
    QFont m_titleFont = titleFont();
    QFont m_moduleFont = moduleFont();
    QFont m_smallFont = smallFont();
    QFont m_boldFont = smallFont(true);
    QFontMetricsF m_smallMetrics{m_smallFont};
    QFontMetricsF m_boldMetrics{m_boldFont};
};

} // namespace

void paintScene(QPainter& painter, const Scene& scene, const Overlay& overlay, const Theme& theme, const QRectF& area,
                double zoom)
{
    ScenePainter(painter, scene, overlay, theme, area, zoom).paint();
}

QPainterPath pathOf(const QLineF& piece, bool isHorizontal)
{
    QPainterPath path(piece.p1());
    const QPointF half = isHorizontal ? QPointF(piece.dx() / 2, 0) : QPointF(0, piece.dy() / 2);
    if (std::abs(isHorizontal ? piece.dy() : piece.dx()) < 1e-3)
        path.lineTo(piece.p2());
    else
        path.cubicTo(piece.p1() + half, piece.p2() - half, piece.p2());
    return path;
}

QColor headerColour(const Scene& scene, const Overlay& overlay, const Theme& theme, std::size_t card)
{
    const Card& shown = scene.cards[card];
    const CardLook& look = overlay.cards[card];
    if (shown.value)
        return theme.terminal;
    if (overlay.colouring == Colouring::Operator)
        return shown.node ? colourOfOperator(operatorBehind((*scene.subject.graph)[shown.node]), theme.isDark)
                          : theme.module;
    if (const std::optional<Precision> precision = look.precision();
        precision && overlay.colouring == Colouring::Precision)
        return colourOf(*precision);
    if (overlay.colouring == Colouring::Precision || !look.figure)
        return theme.terminal;
    const QColor colour = colourOfFigure(overlay.colouring, *look.figure);
    return overlay.isStale ? QColor::fromHsl(colour.hslHue(), colour.hslSaturation() / 4, colour.lightness()) : colour;
}

QString shortNameOf(Precision precision)
{
    return toQt(nameOf(precision)).replace("float", "f").replace("int", "i");
}

} // namespace quantscope
