#include "ui/base/grade_badge.h"

#include "ui/base/icons.h"
#include "ui/base/strings.h"
#include "ui/base/theme.h"

#include <QMessageBox>

#include <QApplication>

namespace quantscope {

GradeLook lookOf(Grade grade)
{
    constexpr auto looks = std::to_array<GradeLook>({{"check-circle-fill", &Theme::good, &Theme::goodGround},
                                                     {"exclamation-triangle-fill", &Theme::below, &Theme::belowGround},
                                                     {"x-octagon-fill", &Theme::failed, &Theme::failedGround},
                                                     {"question-circle", &Theme::faintInk, &Theme::stripe}});
    return looks[static_cast<std::size_t>(grade)];
}

QColor colourOf(Grade grade)
{
    return Theme(QApplication::palette()).*lookOf(grade).colour;
}

QIcon iconOf(Grade grade)
{
    return iconNamed(lookOf(grade).icon, lookOf(grade).colour);
}

GradeBadge::GradeBadge(const QString& objectName, QWidget* parent) : QLabel(parent)
{
    setObjectName(objectName);
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void GradeBadge::setGrade(Grade grade, bool isStale)
{
    const QColor fill = colourOf(isStale ? Grade::Unknown : grade);
    setText(toQt(titleOf(grade)));
    setStyleSheet(QStringLiteral("QLabel { background: %1; color: %2; font-weight: bold; border-radius: 4px; "
                                 "padding: 4px 8px; }")
                      .arg(fill.name(), textColourOn(fill).name()));
}

QString textBesideBadge(const QString& verdict, Grade grade)
{
    // Chinese has a colon of its own.
    for (const QString& colon : {QStringLiteral(":"), QStringLiteral("：")}) {
        if (const QString opening = toQt(titleOf(grade)) + colon; verdict.startsWith(opening))
            return verdict.mid(opening.size()).trimmed();
    }
    return verdict;
}

void showVerdictMessage(QWidget* parent, Grade grade, const QString& verdict, const QString& title,
                        const QString& details)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, QStringList{verdict, title, details}.join("\n\n"),
                                QMessageBox::Ok, parent);
    box->setIconPixmap(iconOf(grade).pixmap(40));
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace quantscope
