#include "ui/base/grade_badge.h"

#include "ui/base/icons.h"
#include "ui/base/message_box.h"
#include "ui/base/strings.h"
#include "ui/base/theme.h"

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
    auto* box = makeMessageBox(parent, QMessageBox::NoIcon, title, QStringList{verdict, title, details}.join("\n\n"));
    box->setIconPixmap(iconOf(grade).pixmap(40));
    box->open();
}

} // namespace quantscope
