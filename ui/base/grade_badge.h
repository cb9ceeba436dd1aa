#pragma once

#include "core/analysis/assessment.h"
#include "ui/base/theme.h"

#include <QIcon>

class QWidget;

namespace quantscope {

/// How a grade is shown everywhere: an icon's name, and the colours of text and of its ground.
struct GradeLook {
    const char* icon;
    QColor Theme::* colour;
    QColor Theme::* ground;
};

GradeLook lookOf(Grade grade);
QIcon iconOf(Grade grade);

/// As showInformation(), but it opens with the verdict, in words and in colour.
void showVerdictMessage(QWidget* parent, Grade grade, const QString& verdict, const QString& title,
                        const QString& details);

} // namespace quantscope
