// A text whose tokens are coloured by how much their results change.

#include "core/workflow/sample_text.h"
#include "ui/base/fonts.h"
#include "ui/base/painting.h"
#include "ui/base/strings.h"
#include "ui/samples/sample_gallery.h"
#include "ui/samples/sample_pane.h"
#include "ui/samples/text_flow.h"

#include <QPainter>

#include <cmath>

namespace quantscope {
namespace {

/// From no colour to the strongest.
std::array<QColor, 4> tokenFills(const Theme& theme)
{
    constexpr double shareOfMildFill = 0.05;
    return {theme.well, theme.fillOfShare(shareOfMildFill), theme.warm, theme.hot};
}

QString wordOf(const std::string& text)
{
    return toQt(text).replace('\n', "↵").trimmed();
}

/// Where the tokens of one text lie in a pane.
class TokenLayout {
public:
    TokenLayout(const std::vector<TokenChange>& tokens, const QRectF& pane)
        : m_font(fontFor(pane.height() > scaled(260) ? TextRole::Figure : TextRole::PanelTitle)),
          m_room(pane.adjusted(scaled(8), scaled(6), -scaled(8), -scaled(6)))
    {
        m_font.setWeight(QFont::Normal);
        const QFontMetricsF metrics(m_font);
        const QFontMetricsF small(fontFor(TextRole::Caption));
        std::vector<FlowPiece> pieces;
        for (const TokenChange& token : tokens) {
            const QString change = changeAt(token);
            const double ofChange = change.isEmpty() ? 0 : small.horizontalAdvance(change) + scaled(6);
            pieces.push_back({metrics.horizontalAdvance(wordOf(token.text)) + ofChange + 2 * padding,
                              token.text.starts_with(' ') ? 2.0 : 0.0});
        }
        const double lineHeight = std::ceil(metrics.height()) + scaled(6);
        m_places = flowIntoLines(pieces, m_room.width(), lineHeight);

        // A text that does not fit is shown around the token that changes most.
        const double lines = std::max(1.0, std::floor(m_room.height() / lineHeight));
        m_room.setHeight(lines * lineHeight);
        const auto worst = std::ranges::max_element(tokens, {}, &TokenChange::error) - tokens.begin();
        const double above = m_places[worst].top() - std::floor(lines / 2) * lineHeight;
        const double skipped = std::max(0.0, std::min(above, m_places.back().bottom() - m_room.height()));
        for (QRectF& place : m_places)
            place.translate(m_room.left(), m_room.top() - skipped);
    }

    static constexpr double padding = 2;

    /// Empty if both models give the same answer there.
    static QString changeAt(const TokenChange& token)
    {
        return token.expected == token.actual ? QString() : wordOf(token.expected) + " → " + wordOf(token.actual);
    }

    const QFont& font() const { return m_font; }
    const QRectF& placeOf(std::size_t token) const { return m_places[token]; }
    bool shows(std::size_t token) const
    {
        return m_places[token].center().y() > m_room.top() && m_places[token].center().y() < m_room.bottom();
    }

private:
    QFont m_font;
    QRectF m_room;
    std::vector<QRectF> m_places;
};

/// Among tokenFills(). A token with no more than the usual error has no colour.
std::size_t stepOfError(double error, const Range& scale)
{
    constexpr double colouredSteps = 3;
    if (!(error > scale.low) || scale.high <= scale.low)
        return 0;
    return static_cast<std::size_t>(
        std::ceil(std::min((error - scale.low) / (scale.high - scale.low), 1.0) * colouredSteps));
}

void paintTokens(QPainter& painter, const QRectF& rect, const Theme& theme, const std::vector<TokenChange>& tokens,
                 const Range& scale)
{
    paintBox(painter, rect, theme.well);
    const TokenLayout layout(tokens, rect);
    const std::array<QColor, 4> fills = tokenFills(theme);
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (!layout.shows(index))
            continue;
        const TokenChange& token = tokens[index];
        const QColor& fill = fills.at(stepOfError(token.error, scale));
        const QRectF place = layout.placeOf(index).adjusted(0, 2, 0, -2);
        paintBox(painter, place, fill, {}, 3);
        const QRectF text = place.adjusted(TokenLayout::padding, 0, -TokenLayout::padding, 0);
        painter.setPen(theme.textOn(fill));
        painter.setFont(layout.font());
        painter.drawText(text, Qt::AlignVCenter | Qt::TextDontClip, wordOf(token.text));
        painter.setFont(fontFor(TextRole::Caption));
        painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight, TokenLayout::changeAt(token));
    }
    if (!layout.shows(0) || !layout.shows(tokens.size() - 1)) {
        painter.setPen(theme.faintInk);
        painter.drawText(rect.adjusted(0, 0, -scaled(6), 0), Qt::AlignRight | Qt::AlignBottom, "…");
    }
}

} // namespace

SamplePane textPane(const PaneSource& source)
{
    const OutputFigures* output = &source.output;
    const std::vector<TokenChange>* tokens = &source.sample.tokens;
    constexpr std::size_t tokensOfSentence = 48;
    const Range scale = scaleOfTokenErrors(*output);
    const auto paint = [=](QPainter& painter, const QRectF& rect, const Theme& theme) {
        paintTokens(painter, rect, theme, *tokens, scale);
    };
    const auto toolTipAt = [=](const QPointF& point, const QRectF& rect) {
        const TokenLayout layout(*tokens, rect);
        for (std::size_t index = 0; scale.high > 0 && index < tokens->size(); ++index) {
            if (layout.shows(index) && layout.placeOf(index).contains(point))
                return toQt(describeToken(*output, (*tokens)[index]));
        }
        return QString();
    };
    return {.caption = toQt(summaryOfTokens(*output, source.sample)),
            .paint = paint,
            .toolTipAt = toolTipAt,
            .isLow = tokens->size() <= tokensOfSentence};
}

std::vector<LegendEntry> textLegend(const Theme& theme)
{
    const std::array<QColor, 4> fills = tokenFills(theme);
    return {{SampleGallery::tr("above the usual error"), Qt::NoPen, fills[1]},
            {SampleGallery::tr("more"), Qt::NoPen, fills[2]},
            {SampleGallery::tr("most"), Qt::NoPen, fills[3]}};
}

} // namespace quantscope
