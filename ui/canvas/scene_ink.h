#pragma once

#include "ui/base/theme.h"
#include "ui/canvas/overlay.h"

#include <QHash>
#include <QStaticText>

#include <array>

class QPainter;

namespace quantscope {

/// What the painters of cards, frames and wires share for one picture. Unlike ui/base/painting.h, it keeps no state of
/// the painter, and shapes each text once, since it draws thousands of things in a frame.
class SceneInk {
public:
    /// Struck ones are for figures that are out of date.
    enum class Face { Title, Small, Bold, Conversion, SmallStruck, BoldStruck };
    /// How much is drawn: boxes and lines only, also titles, or all text.
    enum class Detail { Shapes, Titles, Everything };

    SceneInk(QPainter& target, const Scene& shown, const Overlay& looks, const Theme& colours, Detail wanted);

    double widthOf(const QString& text, Face face);
    /// Vertically centred in `rect`. Text that is too long is elided.
    void write(const QRectF& rect, const QString& text, Face face, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignLeft);
    void fill(const QRectF& rect, const QColor& colour, double radius);
    void outline(const QRectF& rect, const QPen& pen, double radius);
    void pill(const QRectF& rect, const QString& text, Face face, const QColor& colour);
    /// It points right when closed, and down when open.
    void chevron(const QPointF& centre, bool isOpen, const QColor& colour);

    QPainter& painter;
    const Scene& scene;
    const Overlay& overlay;
    const Theme& theme;
    const Detail detail;

private:
    struct Shaped {
        QStaticText text{};
        double width = 0;
    };
    struct Type {
        explicit Type(const QFont& chosen) : font(chosen), metrics(chosen) {}

        QFont font;
        QFontMetricsF metrics;
        QHash<QString, Shaped> texts;
    };

    const Shaped& shaped(const QString& text, Face face);

    std::array<Type, 6> m_types;
    std::optional<Face> m_face;
};

void paintCard(SceneInk& ink, std::size_t card);
/// The ring around a selected card. It is painted after all cards.
void paintSelectionRing(SceneInk& ink, std::size_t card);

/// `line` is a piece of the wire, or as much of one as is in sight.
void paintWireLine(SceneInk& ink, std::size_t wire, const QPolygonF& line, bool isHairline);
/// Its arrowheads, Q/DQ badges and label, as far as they lie in `area`.
void decorateWire(SceneInk& ink, std::size_t wire, const QRectF& area);

/// "u8" or "f16", and its colour, for the type in which a constant is stored. Nothing if it stays as it is.
std::optional<std::pair<QString, QColor>> storedTypeOf(const SceneInk& ink, NodeId node, std::size_t slot);

} // namespace quantscope
