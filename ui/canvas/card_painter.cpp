#include "ui/base/painting.h"
#include "ui/base/strings.h"
#include "ui/canvas/card_colours.h"
#include "ui/canvas/scene_ink.h"
#include "ui/canvas/view_choices.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace quantscope {
namespace {

/// A smaller share of the error is not written out, and from the larger one on it is called by its name.
constexpr double smallestWrittenShare = 0.03;
constexpr double smallestStressedShare = 0.1;
constexpr double mixBarWidth = 76;

double radiusOf(const Card& card)
{
    return card.value ? card.rect.height() / 2 : controlRadius;
}

class CardPainter {
public:
    CardPainter(SceneInk& ink, std::size_t index)
        : m_ink(ink), m_theme(ink.theme), m_overlay(ink.overlay), m_card(ink.scene.cards[index]),
          m_look(ink.overlay.cards[index]), m_fill(headerColour(ink.scene, ink.overlay, ink.theme, index)),
          m_header(m_card.rect.topLeft(), QSizeF(m_card.rect.width(), metrics::headerHeight))
    {
    }

    void paint()
    {
        paintShape();
        if (m_ink.detail == SceneInk::Detail::Shapes)
            return;
        if (m_card.value) {
            m_ink.write(m_header, m_card.title, Face::Title, m_theme.ink, Qt::AlignHCenter);
            return;
        }
        if (m_ink.detail == SceneInk::Detail::Titles) {
            paintTitle(m_header.right() - metrics::textInset);
            return;
        }
        paintTitle(m_card.module ? paintCount() : paintBadges());
        if (m_card.module)
            paintMix();
        if (m_card.hasSummaryLine())
            paintSummary();
        paintRows();
        paintFigures();
    }

private:
    using Face = SceneInk::Face;

    void paintShape()
    {
        const double radius = radiusOf(m_card);
        if (m_look.isFound)
            m_ink.fill(m_card.rect.adjusted(-5, -5, 5, 5), m_theme.found, radius + 4);
        const bool hasBody = m_card.rect.height() > m_header.height();
        m_ink.fill(m_card.rect, hasBody ? m_theme.paper : m_fill, radius);
        if (hasBody) {
            m_ink.fill(m_header, m_fill, radius);
            m_ink.painter.fillRect(m_header.adjusted(0, radius, 0, 0), m_fill);
        }
        const bool isDashed = m_card.kind == Card::Kind::Captured;
        m_ink.outline(m_card.rect, QPen(m_theme.outline, 1, isDashed ? Qt::DashLine : Qt::SolidLine), radius);
    }

    void paintTitle(double right)
    {
        const bool opens = m_card.module || m_card.canEnter;
        const QColor colour = m_theme.textOn(m_fill);
        if (opens)
            m_ink.chevron({m_header.left() + metrics::foldMarkWidth / 2, m_header.center().y()}, false, colour);
        QRectF room = m_header.adjusted(opens ? metrics::foldMarkWidth : metrics::textInset, 0, 0, 0);
        room.setRight(right);
        m_ink.write(room, m_card.title, Face::Title, colour);
        if (!m_card.aside.isEmpty() && m_ink.detail == SceneInk::Detail::Everything)
            m_ink.write(room.adjusted(m_ink.widthOf(m_card.title, Face::Title) + 6, 0, 0, 0), m_card.aside, Face::Small,
                        mutedOnHeader());
    }

    QColor mutedOnHeader() const
    {
        const bool isPale = m_fill == m_theme.fillOfShare(0) || m_fill == m_theme.paper;
        return isPale ? m_theme.faintInk : m_theme.textOn(m_fill);
    }

    /// This and paintBadges() return where the title has to end.
    double paintCount()
    {
        const QRectF room = m_header.adjusted(0, 0, -metrics::textInset, 0);
        m_ink.write(room, m_card.subtitle, Face::Small, mutedOnHeader(), Qt::AlignRight);
        return room.right() - m_ink.widthOf(m_card.subtitle, Face::Small);
    }

    /// A mark shows as a star, and not by colour alone.
    double paintBadges()
    {
        double right = m_header.right() - 4;
        if (!m_look.main && !m_look.fallsBack)
            return right;
        if (const std::optional<NodeBadge>& other = m_look.other)
            right = paintBadge(other->text() + (other->isMarked ? "*" : ""), other->arithmetic(), right) - 2;
        const NodeBadge main = m_look.main.value_or(NodeBadge());
        QString text = m_look.badge.isEmpty() ? main.text() : m_look.badge;
        if (m_look.other && m_look.other->isMarked ? main.isMarked : m_look.isMarked)
            text += '*';
        if (!m_look.partition.isEmpty())
            text += " P" + m_look.partition;
        return paintBadge(text, main.arithmetic(), right) - 3;
    }

    double paintBadge(const QString& text, Precision precision, double right)
    {
        const double width = std::max(26.0, std::ceil(m_ink.widthOf(text, Face::Bold)) + 10);
        const QRectF rect(right - width, m_header.center().y() - metrics::badgeHeight / 2, width, metrics::badgeHeight);
        // On its own colour, a badge needs a rim.
        if (m_overlay.colouring == Colouring::Precision)
            m_ink.fill(rect.adjusted(-1, -1, 1, 1), m_theme.paper, rect.height() / 2 + 1);
        m_ink.pill(rect, text, Face::Bold, m_theme.fillOf(precision));
        return rect.left();
    }

    QRectF summaryLine() const
    {
        return {m_header.left() + metrics::textInset, m_header.bottom(), m_header.width() - 2 * metrics::textInset,
                metrics::summaryHeight};
    }

    void paintSummary()
    {
        const QRectF line = summaryLine();
        const Row& summary = m_card.summary;
        m_ink.write(line, m_card.subtitle, Face::Small, m_theme.faintInk);
        m_ink.write(line, summary.text, Face::Small, summary.name.isEmpty() ? m_theme.faintInk : m_theme.ink,
                    Qt::AlignRight);
        m_ink.write(line.adjusted(0, 0, -m_ink.widthOf(summary.text, Face::Small), 0), summary.name, Face::Bold,
                    m_theme.ink, Qt::AlignRight);
    }

    /// The widths that a module's nodes compute in, in words and as a bar.
    void paintMix()
    {
        const std::array<double, 3>& counts = m_look.widths;
        const std::vector<Swatch> widths = swatchesOf(m_ink.scene, Colouring::Precision, m_theme);
        QStringList words;
        for (std::size_t index = 0; index < counts.size(); ++index) {
            if (counts[index] > 0)
                words << widths[index].text;
        }
        if (words.isEmpty())
            return;
        if (!m_look.badge.isEmpty())
            words << m_look.badge;
        const QString text = words.join(", ") + (m_look.isMarked ? "*" : "");
        const QRectF line = summaryLine();
        const double barWidth = std::clamp(line.width() - m_ink.widthOf(text, Face::Small) - 8, 24.0, mixBarWidth);
        m_ink.write(line.adjusted(0, 0, -barWidth - 4, 0), text, Face::Small, m_theme.faintInk);
        paintMacBar(m_ink.painter, {line.right() - barWidth, line.center().y() - 3.5, barWidth, 7}, counts[0],
                    counts[1], counts[2], m_theme);
    }

    void paintRows()
    {
        QRectF line = summaryLine();
        line.moveTop((m_card.hasSummaryLine() ? line.bottom() : line.top()) + metrics::rowPadding);
        line.setHeight(metrics::rowHeight);
        for (const Row& row : m_card.rows) {
            m_ink.write(line, row.name, Face::Bold, m_theme.ink);
            m_ink.write(line.adjusted(m_ink.widthOf(row.name, Face::Bold), 0, 2, 0), row.text, Face::Small,
                        m_theme.ink);
            if (const auto stored = row.slot ? storedTypeOf(m_ink, m_card.node, *row.slot) : std::nullopt)
                m_ink.pill({line.right() - 22, line.top() + 1, 26, metrics::rowHeight - 2}, stored->first,
                           Face::Conversion, stored->second);
            line.translate(0, metrics::rowHeight);
        }
    }

    struct Figure {
        QString text{};
        Face face = Face::Small;
        QColor colour{};
    };

    /// Its cost and that cost's share, or else its share of the error and its SNR.
    std::vector<Figure> figures()
    {
        std::vector<Figure> lines;
        if (isCost(m_overlay.colouring)) {
            if (m_look.amount > 0)
                lines = {{describeAmount(m_overlay.colouring, m_look.amount), Face::Bold, m_theme.ink},
                         {toQt(formatPercent(m_overlay.shareOf(m_look.amount))), Face::Small, m_theme.faintInk}};
            return lines;
        }
        if (m_look.amount >= smallestWrittenShare) {
            const QColor colour = m_look.amount >= smallestStressedShare ? m_theme.hot : m_theme.ink;
            lines.push_back(m_overlay.areAmountsStale ? Figure{textOfShare(), Face::BoldStruck, m_theme.faintInk}
                                                      : Figure{textOfShare(), Face::Bold, colour});
        }
        if (m_look.state && m_look.state != Snr::State::Exact)
            lines.push_back({textOfSnr(), m_overlay.isStale ? Face::SmallStruck : Face::Small, m_theme.faintInk});
        return lines;
    }

    void paintFigures()
    {
        const std::vector<Figure> lines = figures();
        // Beside a low card they move up, to stay clear of the label below it.
        const double spare = m_card.rect.height() - metrics::tagLineHeight * static_cast<double>(lines.size());
        const QPointF corner = m_ink.scene.view.isHorizontal
                                   ? m_card.rect.bottomLeft() + QPointF(0, 5)
                                   : m_card.rect.topRight() + QPointF(metrics::textInset + 1, std::min(4.0, spare / 2));
        QRectF line(corner, QSizeF(metrics::labelReach, metrics::tagLineHeight));
        for (const auto& [text, face, colour] : lines) {
            m_ink.write(line, text, face, colour);
            line.translate(0, metrics::tagLineHeight);
        }
    }

    QString textOfShare()
    {
        const QString percent = formatAmount(Colouring::ErrorShare, m_look.amount);
        const QString spelled = describeAmount(Colouring::ErrorShare, m_look.amount);
        const bool fits = m_ink.widthOf(spelled, Face::Bold) <= metrics::tagWidth + metrics::textInset;
        return m_look.amount >= smallestStressedShare && fits ? spelled : percent;
    }

    QString textOfSnr() const
    {
        if (!m_look.figure)
            return QCoreApplication::translate("Canvas", "no SNR");
        const QString text = QStringLiteral("%1 dB").arg(*m_look.figure, 0, 'f', 1);
        if (m_overlay.colouring == Colouring::Change && *m_look.figure >= 0)
            return '+' + text;
        return m_card.module && showsWorstFigure(m_overlay.colouring) ? "≥ " + text : text;
    }

    SceneInk& m_ink;
    const Theme& m_theme;
    const Overlay& m_overlay;
    const Card& m_card;
    const CardLook& m_look;
    QColor m_fill;
    QRectF m_header;
};

} // namespace

void paintCard(SceneInk& ink, std::size_t card)
{
    CardPainter(ink, card).paint();
}

void paintSelectionRing(SceneInk& ink, std::size_t card)
{
    constexpr double gap = 3.5;
    const Card& shown = ink.scene.cards[card];
    ink.outline(shown.rect.adjusted(-gap, -gap, gap, gap), QPen(ink.theme.accent, 2), radiusOf(shown) + gap);
}

} // namespace quantscope
