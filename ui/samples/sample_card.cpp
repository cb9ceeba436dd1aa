#include "ui/samples/sample_card.h"

#include "ui/base/fonts.h"
#include "ui/base/painting.h"
#include "ui/base/strings.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace quantscope {
namespace {

// In pixels, for a font of 12.
constexpr int cardMargin = 4;
constexpr int cardTitleHeight = 21;
constexpr int cardCaptionHeight = 19;
constexpr int gapBetweenPanes = 4;
constexpr int widthOfChartPane = 250;
constexpr int widthOfLonePane = 340;
constexpr int widthOfSideCaptions = 144;
constexpr int narrowestCard = 230;
constexpr int widthOfSideTitle = 124;
constexpr int leastHeightForTopTitle = 150;

/// Pictures that are this wide lie one above the other, with their captions at the side.
bool areStacked(const SamplePanes& panes)
{
    constexpr double widestSideBySide = 3;
    return std::ranges::all_of(panes, [](const SamplePane& pane) { return pane.aspect > widestSideBySide; });
}

double idealWidthOf(const SamplePane& pane, std::size_t panes, double height)
{
    // The cards of a row are equally wide, so an odd photo must not decide for all.
    constexpr double narrowestPicture = 0.9;
    constexpr double widestPicture = 1.8;
    if (pane.aspect > 0)
        return height * std::clamp(pane.aspect, narrowestPicture, widestPicture);
    return scaled(panes == 1 ? widthOfLonePane : widthOfChartPane);
}

double idealWidthOf(const SamplePanes& panes, double height)
{
    double sum = 0;
    for (const SamplePane& pane : panes)
        sum += idealWidthOf(pane, panes.size(), height);
    return sum;
}

} // namespace

SampleCard::SampleCard(QWidget* parent) : QAbstractButton(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
}

void SampleCard::setContents(SampleCardContents contents)
{
    m_contents = std::move(contents);
    QStringList words{m_contents.result, m_contents.quote};
    for (const SamplePane& pane : m_contents.panes)
        words << pane.caption;
    words.removeAll(QString());
    setAccessibleName(m_contents.name);
    setAccessibleDescription(words.join("; "));
    update();
}

int SampleCard::margin()
{
    return scaled(cardMargin);
}

bool SampleCard::isLow() const
{
    return std::ranges::all_of(m_contents.panes, &SamplePane::isLow);
}

bool SampleCard::hasTitleAtSide(int height) const
{
    return height < scaled(leastHeightForTopTitle) &&
           std::ranges::any_of(m_contents.panes, [](const SamplePane& pane) { return pane.aspect > 0; });
}

QRectF SampleCard::roomOfPanes(const QSize& size) const
{
    const bool isAtSide = hasTitleAtSide(size.height());
    return QRectF({}, size).adjusted(margin() + (isAtSide ? scaled(widthOfSideTitle) : 0),
                                     margin() + (isAtSide ? 0 : scaled(cardTitleHeight)), -margin(), 0);
}

int SampleCard::widthFor(int height) const
{
    const SamplePanes& panes = m_contents.panes;
    const QRectF room = roomOfPanes({0, height});
    const double width = areStacked(panes) ? scaled(widthOfSideCaptions) + panes.front().aspect * room.height() /
                                                                               static_cast<double>(panes.size())
                                           : idealWidthOf(panes, room.height() - scaled(cardCaptionHeight));
    return std::max(qRound(room.left() + width) + margin(), scaled(narrowestCard));
}

std::vector<SampleCard::PanePlace> SampleCard::placePanes() const
{
    const SamplePanes& panes = m_contents.panes;
    const double gap = scaled(gapBetweenPanes);
    const auto count = static_cast<double>(panes.size());
    const QRectF room = roomOfPanes(size());
    std::vector<PanePlace> places;
    QPointF corner = room.topLeft();
    for (const SamplePane& pane : panes) {
        if (areStacked(panes)) {
            const double side = std::min<double>(scaled(widthOfSideCaptions), room.width() / 3);
            const double tall = std::min(room.height() / count - gap, (room.width() - side) / pane.aspect);
            const QRectF picture(corner, QSizeF(tall * pane.aspect, tall));
            places.push_back({picture, {picture.right() + 2 * gap, corner.y(), side - 2 * gap, tall}});
            corner.ry() += tall + gap;
        } else {
            const double tall = room.height() - scaled(cardCaptionHeight);
            const double share = idealWidthOf(pane, panes.size(), tall) / idealWidthOf(panes, tall);
            const QRectF picture(corner, QSizeF(share * (room.width() - gap * (count - 1)), tall));
            places.push_back({picture, {picture.bottomLeft(), QSizeF(picture.width(), scaled(cardCaptionHeight))}});
            corner.rx() += picture.width() + gap;
        }
    }
    return places;
}

QString SampleCard::toolTipAt(const QPointF& point) const
{
    const std::vector<PanePlace> places = placePanes();
    for (std::size_t index = 0; index < places.size(); ++index) {
        const SamplePane& pane = m_contents.panes[index];
        if (places[index].caption.contains(point))
            return pane.caption;
        if (pane.toolTipAt && places[index].picture.contains(point))
            return pane.toolTipAt(point, places[index].picture);
    }
    QStringList lines{m_contents.path, m_contents.result, m_contents.quote, m_contents.footnote};
    lines.removeAll(QString());
    return lines.join('\n');
}

bool SampleCard::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), this);
        return true;
    }
    if (event->type() != QEvent::KeyPress)
        return QAbstractButton::event(event);

    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        click();
        return true;
    }
    // The gallery moves from card to card, since it also turns the page.
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        event->ignore();
        return true;
    }
    return QAbstractButton::event(event);
}

void SampleCard::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasTitleAtSide(height()))
        paintTitleAtSide(painter, theme);
    else
        paintTitle(painter, theme);
    const std::vector<PanePlace> places = placePanes();
    for (std::size_t index = 0; index < places.size(); ++index) {
        if (places[index].picture.isEmpty())
            continue;
        painter.save();
        painter.setClipRect(places[index].picture);
        m_contents.panes[index].paint(painter, places[index].picture, theme);
        painter.restore();
        paintCaption(painter, places[index].caption, m_contents.panes[index], theme);
    }
    if (hasKeyboardFocus(*this))
        paintFocusRing(painter, rect(), theme);
}

void SampleCard::paintTitle(QPainter& painter, const Theme& theme) const
{
    QRect room(scaled(cardMargin), scaled(cardMargin) / 2, width() - 2 * scaled(cardMargin), scaled(cardTitleHeight));
    const QFontMetrics body(fontFor(TextRole::Body));
    const QFontMetrics strong(fontFor(TextRole::Strong));
    const int gap = scaled(8);
    const int keptForName = std::min(strong.horizontalAdvance(m_contents.name), room.width() / 4) + gap;
    const auto writeAtRight = [&](const QString& text, const QColor& colour) {
        const QString shown = body.elidedText(text, Qt::ElideRight, room.width() - keptForName);
        painter.setPen(colour);
        painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight, shown);
        room.setRight(room.right() - body.horizontalAdvance(shown) - gap);
    };

    painter.setFont(fontFor(TextRole::Body));
    const int both = body.horizontalAdvance(m_contents.result + m_contents.quote) + gap;
    if (!m_contents.quote.isEmpty() && both <= room.width() - keptForName)
        writeAtRight(m_contents.quote, theme.faintInk);
    writeAtRight(m_contents.result, theme.ink);
    painter.setFont(fontFor(TextRole::Strong));
    painter.drawText(room, Qt::AlignVCenter, strong.elidedText(m_contents.name, Qt::ElideLeft, room.width()));
}

void SampleCard::paintTitleAtSide(QPainter& painter, const Theme& theme) const
{
    QRect room(margin(), margin(), scaled(widthOfSideTitle - 8), height() - 2 * margin());
    const auto write = [&](const QString& text, TextRole role, const QColor& colour) {
        QRect written;
        painter.setFont(fontFor(role));
        painter.setPen(colour);
        painter.drawText(room, Qt::TextWordWrap, text, &written);
        room.setTop(written.bottom() + scaled(4));
    };
    write(QFontMetrics(fontFor(TextRole::Strong)).elidedText(m_contents.name, Qt::ElideLeft, room.width()),
          TextRole::Strong, theme.ink);
    write(m_contents.result, TextRole::Body, theme.ink);
    write(m_contents.quote, TextRole::Body, theme.faintInk);
}

void SampleCard::paintCaption(QPainter& painter, QRectF rect, const SamplePane& pane, const Theme& theme) const
{
    if (pane.showsRun && m_contents.marker) {
        paintRunMarker(painter, {rect.left() + scaled(5), rect.center().y()}, *m_contents.marker, theme, scaled(8));
        rect.setLeft(rect.left() + scaled(16));
    }
    painter.setFont(fontFor(TextRole::Caption));
    painter.setPen(theme.faintInk);
    const bool dropsRunName = pane.showsRun && painter.fontMetrics().horizontalAdvance(pane.caption) > rect.width();
    painter.drawText(rect, Qt::AlignVCenter | Qt::TextDontClip,
                     painter.fontMetrics().elidedText(dropsRunName ? tr("Quantized") : pane.caption, Qt::ElideRight,
                                                      qRound(rect.width())));
}

} // namespace quantscope
