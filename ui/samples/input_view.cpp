#include "ui/samples/input_view.h"

#include "core/base/text.h"
#include "ui/base/fonts.h"
#include "ui/base/painting.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/samples/sample_pane.h"
#include "ui/samples/text_flow.h"

#include <QPainter>

namespace quantscope {

InputView::InputView()
{
    named(this, "sampleView", tr("The sample as the model receives it"));
    setMinimumHeight(scaled(120));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void InputView::setSample(ViewedSample sample)
{
    m_sample = std::move(sample);
    m_placeholder.clear();
    setAccessibleDescription(toQt(m_sample.text.tokens.empty() ? m_sample.name : joined(m_sample.text.tokens, " ")));
    update();
}

void InputView::setPlaceholder(const QString& sentence)
{
    setSample({});
    m_placeholder = sentence;
}

void InputView::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(rect());
    if (!m_sample.picture.rgb.empty()) {
        objectPane(m_sample.picture, m_sample.objects, m_sample.classNames).paint(painter, rect(), theme);
        return;
    }

    paintBox(painter, rect(), theme.well);
    const QRectF room = rect().adjusted(scaled(12), scaled(12), -scaled(12), -scaled(12));
    if (!m_sample.text.tokens.empty()) {
        paintTokens(painter, room, theme);
    } else if (!m_sample.curve.empty()) {
        paintCurve(painter, room, theme);
    } else {
        painter.setPen(theme.faintInk);
        painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
    }
}

void InputView::paintTokens(QPainter& painter, QRectF room, const Theme& theme) const
{
    painter.setPen(theme.ink);
    if (!m_sample.text.excerpt.empty()) {
        QRectF written;
        painter.setFont(fontFor(TextRole::PanelTitle));
        painter.drawText(room, Qt::TextWordWrap, toQt(m_sample.text.excerpt), &written);
        room.setTop(written.bottom() + scaled(12));
    }

    painter.setFont(fontFor(TextRole::Body));
    const std::vector<std::string>& tokens = m_sample.text.tokens;
    std::vector<FlowPiece> pieces;
    pieces.reserve(tokens.size());
    for (const std::string& token : tokens)
        pieces.push_back({QFontMetricsF(painter.font()).horizontalAdvance(toQt(token)) + scaled(12), 4});
    const std::vector<QRectF> places = flowIntoLines(pieces, room.width(), scaled(26));
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const QRectF chip = places[index].translated(room.topLeft()).adjusted(0, 0, 0, -4);
        if (places.back().bottom() > room.height() && chip.bottom() + scaled(22) > room.bottom()) {
            painter.setPen(theme.faintInk);
            painter.drawText(room, Qt::AlignBottom, tr("and %1 more").arg(tokens.size() - index));
            return;
        }
        paintBox(painter, chip, theme.paper, theme.buttonBorder, 4);
        painter.drawText(chip, Qt::AlignCenter, toQt(tokens[index]));
    }
}

void InputView::paintCurve(QPainter& painter, const QRectF& room, const Theme& theme) const
{
    const std::vector<Range>& curve = m_sample.curve;
    const double low = std::min(0.0, std::ranges::min(curve, {}, &Range::low).low);
    const double high = std::max(0.0, std::ranges::max(curve, {}, &Range::high).high);
    const auto heightOf = [&](double value) {
        return high > low ? room.bottom() - (value - low) / (high - low) * room.height() : room.center().y();
    };
    const double step = room.width() / static_cast<double>(curve.size());
    for (std::size_t index = 0; index < curve.size(); ++index) {
        const double top = heightOf(std::max(curve[index].high, 0.0));
        const double bottom = heightOf(std::min(curve[index].low, 0.0));
        painter.fillRect(QRectF(room.left() + static_cast<double>(index) * step, top, std::max(step - 1, 1.0),
                                std::max(bottom - top, 1.0)),
                         theme.outline);
    }
    painter.setFont(fontFor(TextRole::Caption));
    painter.setPen(theme.ink);
    painter.drawText(room, Qt::AlignTop, QString::number(high, 'g', 3));
    painter.drawText(room, Qt::AlignBottom, QString::number(low, 'g', 3));
}

} // namespace quantscope
