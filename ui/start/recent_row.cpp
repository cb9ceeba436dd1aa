#include "ui/start/recent_row.h"

#include "core/base/language.h"
#include "ui/base/fonts.h"
#include "ui/base/grade_badge.h"
#include "ui/base/icons.h"
#include "ui/base/painting.h"
#include "ui/base/strings.h"

#include <QDir>
#include <QPainter>

namespace quantscope {
namespace {

QString describeDay(const QDate& day)
{
    if (day == QDate::currentDate())
        return RecentRow::tr("Today");
    if (day == QDate::currentDate().addDays(-1))
        return RecentRow::tr("Yesterday");
    return day.toString(Qt::ISODate);
}

} // namespace

RecentRow::RecentRow(const RecentFile& file)
    : m_kind(file.target), m_result(file.result), m_date(describeDay(file.used.date())), m_grade(file.grade)
{
    const QFileInfo info(file.path);
    if (file.target.isEmpty())
        m_kind = QDir::toNativeSeparators(info.path());
    else if (file.runs > 0)
        m_kind += " · " + toQt(counted(static_cast<std::size_t>(file.runs), "run", "runs"));
    if (!info.exists()) {
        m_result = tr("The file is gone");
        m_grade = Grade::Unknown;
    } else if (!file.model.isEmpty() && !QFileInfo::exists(file.model)) {
        m_result = tr("The model has moved");
        m_date = tr("Locate it…");
        m_grade = Grade::Unknown;
        m_isMissing = true;
    }
    setObjectName("recentRow");
    setAccessibleName(file.target.isEmpty() ? info.fileName() : info.completeBaseName());
    setAccessibleDescription(QStringList{m_kind, m_result, m_date}.join(", "));
    setToolTip(plainToolTip(file.path));
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setFixedHeight(scaled(55));
}

void RecentRow::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    QPainter painter(this);
    if (underMouse())
        paintBox(painter, rect().adjusted(3, 3, -3, -3), theme.window);
    if (hasKeyboardFocus(*this))
        paintFocusRing(painter, rect().adjusted(2, 2, -2, -2), theme);
    paintIcon(painter, QRect(scaled(14), (height() - scaled(16)) / 2, scaled(16), scaled(16)), "diagram-3",
              theme.faintInk);

    // Writes at one end of a line, and takes what it used off the line.
    const auto write = [&painter](QRect& line, const QString& text, TextRole role, const QColor& colour,
                                  Qt::Alignment side) {
        painter.setFont(fontFor(role));
        painter.setPen(colour);
        const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideLeft, line.width());
        painter.drawText(line, static_cast<int>(side | Qt::AlignVCenter), shown);
        line.setWidth(line.width() - painter.fontMetrics().horizontalAdvance(shown) - scaled(20));
    };
    QRect upper(scaled(42), scaled(10), width() - scaled(56), scaled(18));
    QRect lower = upper.translated(0, scaled(17));
    write(upper, m_result, TextRole::Body, theme.ink, Qt::AlignRight);
    if (const GradeLook look = lookOf(m_grade); !m_result.isEmpty())
        paintIcon(painter, QRect(upper.right() + 2, upper.y() + scaled(2), scaled(14), scaled(14)), look.icon,
                  theme.*look.colour);
    write(upper, accessibleName(), TextRole::Strong, theme.ink, Qt::AlignLeft);
    write(lower, m_date, TextRole::Caption, m_isMissing ? theme.accent : theme.faintInk, Qt::AlignRight);
    write(lower, m_kind, TextRole::Caption, theme.faintInk, Qt::AlignLeft);
}

} // namespace quantscope
