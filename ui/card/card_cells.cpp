#include "ui/card/card_cells.h"

#include "ui/base/icons.h"
#include "ui/base/painting.h"
#include "ui/base/panel.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"

#include <QHBoxLayout>
#include <QPainter>

namespace quantscope {
namespace {

int widthOf(const QString& text, TextRole role)
{
    return QFontMetrics(fontFor(role)).horizontalAdvance(text);
}

/// A large number, and smaller words behind it on the same baseline.
void paintNumber(QPainter& painter, const QRect& rect, const QString& number, const QString& words, TextRole role,
                 bool isStale, const Theme& theme)
{
    QFont font = fontFor(role);
    font.setStrikeOut(isStale);
    painter.setFont(font);
    painter.setPen(isStale ? theme.faintInk : theme.ink);
    const int baseline = rect.center().y() + painter.fontMetrics().capHeight() / 2 + 1;
    painter.drawText(rect.x(), baseline, painter.fontMetrics().elidedText(number, Qt::ElideRight, rect.width() + 1));
    const int x = rect.x() + widthOf(number, role) + scaled(5);
    painter.setFont(fontFor(TextRole::Body));
    painter.drawText(x, baseline, painter.fontMetrics().elidedText(words, Qt::ElideRight, rect.right() + 2 - x));
}

/// "18.6 dB" as its number and its unit. Words such as "not finite" stay whole, in the unit's smaller type.
std::pair<QString, QString> numberAndUnit(const QString& value)
{
    if (value.isEmpty())
        return {"–", {}};
    if (!value.front().isDigit() && value.front() != '-')
        return {{}, value};
    return {value.section(' ', 0, 0), value.section(' ', 1)};
}

} // namespace

CardCell::CardCell(const QString& objectName, const QString& caption)
{
    named(this, objectName, caption);
}

void CardCell::setText(const QStringList& lines)
{
    QStringList filled = lines;
    filled.removeAll({});
    setAccessibleDescription(filled.join(", "));
    setToolTip(plainToolTip(filled.join('\n')));
    updateGeometry();
    update();
}

QRect CardCell::lineAt(int line) const
{
    const int small = scaled(15);
    if (line == 1)
        return {0, small, width(), height() - 2 * small};
    return {0, line == 0 ? 0 : height() - small, width(), small};
}

void CardCell::paintCaption(QPainter& painter, const Theme& theme) const
{
    paintText(painter, lineAt(0), accessibleName(), TextRole::Caption, theme.faintInk);
}

void CardCell::paintNote(QPainter& painter, const CardFigure& figure, const Theme& theme) const
{
    const bool warns = figure.isWarning && !figure.isStale;
    paintText(painter, lineAt(2), figure.note, warns ? TextRole::Pill : TextRole::Caption,
              warns ? theme.below : theme.faintInk);
}

QPushButton* CardCell::addLink(const QString& objectName, Qt::Alignment side)
{
    QPushButton* link = makeButton(objectName, {}, {}, ButtonKind::Link);
    link->setFont(fontFor(TextRole::Caption));
    link->setFixedHeight(scaled(15));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(link, 0, side | Qt::AlignBottom);
    return link;
}

void FigureCell::setFigure(const CardFigure& figure)
{
    m_figure = figure;
    setText({figure.value, figure.note});
}

QSize FigureCell::sizeHint() const
{
    // As wide as the usual figures, so that the card stands still while they change.
    const auto [number, unit] = numberAndUnit(m_figure.value);
    return {std::max({scaled(76), widthOf(accessibleName(), TextRole::Caption), widthOf(m_figure.note, TextRole::Pill),
                      widthOf(number, TextRole::Figure) + scaled(5) + widthOf(unit, TextRole::Body)}),
            0};
}

void FigureCell::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    QPainter painter(this);
    const auto [number, unit] = numberAndUnit(m_figure.value);
    paintCaption(painter, theme);
    paintNumber(painter, lineAt(1), number, unit, TextRole::Figure, m_figure.isStale, theme);
    paintNote(painter, m_figure, theme);
}

MacCell::MacCell() : CardCell("cardMacs", tr("Share of MACs")) {}

void MacCell::setShares(const std::optional<MacShares>& shares, const QString& details)
{
    m_shares = shares;
    setText({shares ? tr("8-bit %1, 16-bit %2, float %3")
                          .arg(toQt(formatPercent(shares->narrow)), toQt(formatPercent(shares->wide)),
                               toQt(formatPercent(shares->floats)))
                    : QString(),
             details, tr("MACs are the multiply-accumulates of the layers.")});
}

void MacCell::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    QPainter painter(this);
    paintCaption(painter, theme);
    const MacShares shares = m_shares.value_or(MacShares());
    paintMacBar(painter, QRectF(0, lineAt(1).center().y() - scaled(5), width(), scaled(12)), shares.narrow, shares.wide,
                shares.floats, theme);
    if (!m_shares)
        return;

    struct LegendEntry {
        QString name;
        double share;
        QColor colour;

        QString percent() const { return toQt(formatPercent(share)); }
        int width() const { return scaled(15) + widthOf(name, TextRole::Caption) + widthOf(percent(), TextRole::Pill); }
    };
    std::vector<LegendEntry> entries{{tr("8-bit"), shares.narrow, theme.narrow},
                                     {tr("16-bit"), shares.wide, theme.wide},
                                     {tr("float"), shares.floats, theme.floats}};
    const auto needed = [&entries] {
        int sum = 0;
        for (const LegendEntry& entry : entries)
            sum += entry.width() + scaled(8);
        return sum - scaled(8);
    };
    // The smallest shares leave the legend first. The tooltip has them all.
    while (entries.size() > 1 && needed() > width())
        entries.erase(std::ranges::min_element(entries, {}, &LegendEntry::share));
    QRect rest = lineAt(2);
    for (const LegendEntry& entry : entries) {
        paintBox(painter, QRectF(rest.x(), rest.center().y() - scaled(3), scaled(8), scaled(8)), entry.colour, {}, 2);
        paintText(painter, rest.adjusted(scaled(12), 0, 0, 0), entry.name, TextRole::Caption, theme.faintInk);
        paintText(painter, rest.adjusted(scaled(15) + widthOf(entry.name, TextRole::Caption), 0, 0, 0), entry.percent(),
                  TextRole::Pill, theme.ink);
        rest.setLeft(rest.x() + entry.width() + scaled(8));
    }
}

EvidenceCell::EvidenceCell() : CardCell("cardEvidence", tr("Evidence")), m_link(addLink("cardBackend", Qt::AlignLeft))
{
}

void EvidenceCell::setContent(const CardContent& content)
{
    m_figure = content.evidence;
    m_icon = content.evidenceIcon;
    m_link->setText(content.backendOffer);
    m_link->setVisible(!content.backendOffer.isEmpty());
    setMinimumWidth(sizeHint().width());
    setText({m_figure.value, m_figure.note});
}

QSize EvidenceCell::sizeHint() const
{
    return {std::max({scaled(132), scaled(20) + widthOf(m_figure.value, TextRole::PanelTitle),
                      widthOf(m_figure.note, m_figure.isWarning ? TextRole::Pill : TextRole::Caption)}),
            0};
}

void EvidenceCell::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    QPainter painter(this);
    const QRect line = lineAt(1);
    const QColor colour = m_figure.isStale ? theme.faintInk : theme.ink;
    paintCaption(painter, theme);
    paintIcon(painter, QRect(0, line.center().y() - scaled(6), scaled(14), scaled(14)), m_icon, colour);
    paintText(painter, line.adjusted(scaled(20), 0, 0, 0), m_figure.value, TextRole::PanelTitle, colour);
    paintNote(painter, m_figure, theme);
}

TaskCell::TaskCell() : CardCell("cardTask", tr("The task's figure")), m_link(addLink("cardGoal", Qt::AlignRight))
{
    m_link->setText(tr("Set a goal…"));
}

void TaskCell::setContent(const CardContent& content)
{
    m_task = content.task.value_or(TaskSummary());
    m_colour = content.colour;
    m_isStale = content.isStale;
    setVisible(content.task.has_value());
    m_link->setVisible(m_task.goal.empty());
    const int needed =
        widthOf(toQt(m_task.value), TextRole::TaskFigure) + scaled(6) + widthOf(toQt(m_task.name), TextRole::Body);
    setFixedWidth(std::clamp(needed, scaled(196), scaled(250)));
    setText({toQt(m_task.message()), toQt(m_task.note), toQt(m_task.goal)});
}

void TaskCell::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    QPainter painter(this);
    const QRect last = lineAt(2);
    const QRect bar(0, last.y() - scaled(9), width(), scaled(6));
    paintNumber(painter, {0, 0, width(), bar.y() - scaled(4)}, toQt(m_task.value), toQt(m_task.name),
                TextRole::TaskFigure, m_isStale, theme);
    if (m_task.bound)
        paintGoalBar(painter, bar, m_task.reach, m_task.bound, theme.*m_colour,
                     theme.isDark ? theme.window : theme.divider, theme);
    const QString goal = toQt(m_task.goal);
    const int taken = m_link->isVisible() ? m_link->width() : widthOf(goal, TextRole::Caption);
    const QColor colour = m_isStale ? theme.faintInk : theme.ink;
    paintText(painter, last.adjusted(0, 0, -taken - scaled(6), 0), toQt(m_task.note), TextRole::Caption, colour);
    paintText(painter, last.adjusted(std::max(0, width() - taken), 0, 0, 0), goal, TextRole::Caption, colour);
}

} // namespace quantscope
