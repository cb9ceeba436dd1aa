#include "ui/panels/tensor_tabs.h"

#include "ui/base/fonts.h"
#include "ui/base/painting.h"

#include <QPainter>

namespace quantscope {
namespace {

constexpr int gapBeforeFigure = 5;
constexpr int gapBetweenTabs = 12;

} // namespace

TensorTabs::TensorTabs(QWidget* parent) : QTabBar(parent)
{
    setExpanding(false);
    setUsesScrollButtons(false);
    setDrawBase(false);
}

void TensorTabs::setFigure(int tab, const QString& number, const QString& unit, bool isGuilty)
{
    m_figures[tab] = {number, unit, isGuilty};
    setAccessibleTabName(tab, (tabText(tab) + ' ' + figureText(tab, true)).trimmed());
    // Only this makes the bar ask for the sizes of its tabs again.
    setTabText(tab, tabText(tab));
}

QString TensorTabs::figureText(int tab, bool withUnit) const
{
    const auto found = m_figures.find(tab);
    if (found == m_figures.end())
        return {};
    const TabFigure& figure = found->second;
    return withUnit && !figure.unit.isEmpty() ? figure.number + ' ' + figure.unit : figure.number;
}

int TensorTabs::widthOf(int tab, bool withUnit) const
{
    const QString figure = figureText(tab, withUnit);
    const int title = QFontMetrics(fontFor(TextRole::Strong)).horizontalAdvance(tabText(tab));
    return figure.isEmpty() ? title
                            : title + gapBeforeFigure + QFontMetrics(fontFor(TextRole::Pill)).horizontalAdvance(figure);
}

bool TensorTabs::showsUnits() const
{
    int wanted = -gapBetweenTabs;
    for (int tab = 0; tab < count(); ++tab)
        wanted += isTabVisible(tab) ? widthOf(tab, true) + gapBetweenTabs : 0;
    return wanted <= width();
}

QSize TensorTabs::tabSizeHint(int index) const
{
    return {widthOf(index, showsUnits()) + (index + 1 < count() ? gapBetweenTabs : 0), scaled(26)};
}

void TensorTabs::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(0, height() - 1, width(), 1, theme.divider);
    const bool withUnits = showsUnits();
    for (int tab = 0; tab < count(); ++tab) {
        if (!isTabVisible(tab))
            continue;
        const bool isCurrent = tab == currentIndex();
        const QRect room(tabRect(tab).x(), 0, widthOf(tab, withUnits), height());
        const int baseline = (height() + QFontMetrics(fontFor(TextRole::Body)).capHeight()) / 2 - 1;
        painter.setFont(fontFor(isCurrent ? TextRole::Strong : TextRole::Body));
        painter.setPen(isCurrent ? theme.ink : theme.faintInk);
        painter.drawText(room.x(), baseline, tabText(tab));
        const int figureLeft = room.x() + painter.fontMetrics().horizontalAdvance(tabText(tab)) + gapBeforeFigure;

        const bool isGuilty = m_figures.contains(tab) && m_figures.at(tab).isGuilty;
        painter.setFont(fontFor(isGuilty ? TextRole::Pill : TextRole::Caption));
        painter.setPen(isGuilty ? theme.hot : theme.faintInk);
        painter.drawText(figureLeft, baseline, figureText(tab, withUnits));
        if (isCurrent)
            painter.fillRect(room.x(), height() - 2, room.width(), 2, theme.accent);
        if (isCurrent && hasKeyboardFocus(*this))
            paintFocusRing(painter, room.adjusted(-3, 1, 3, -3).intersected(rect()), theme);
    }
}

} // namespace quantscope
