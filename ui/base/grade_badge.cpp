#include "ui/base/grade_badge.h"

#include "ui/base/icons.h"
#include "ui/base/strings.h"
#include "ui/base/theme.h"

#include <QMessageBox>

namespace quantscope {

GradeLook lookOf(Grade grade)
{
    constexpr auto looks = std::to_array<GradeLook>({{"check-circle-fill", &Theme::good, &Theme::goodGround},
                                                     {"exclamation-triangle-fill", &Theme::below, &Theme::belowGround},
                                                     {"x-octagon-fill", &Theme::failed, &Theme::failedGround},
                                                     {"question-circle", &Theme::faintInk, &Theme::stripe}});
    return looks[static_cast<std::size_t>(grade)];
}

QIcon iconOf(Grade grade)
{
    return iconNamed(lookOf(grade).icon, lookOf(grade).colour);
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
