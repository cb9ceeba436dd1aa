#pragma once

#include "core/analysis/assessment.h"
#include "ui/base/theme.h"

#include <QLabel>

namespace quantscope {

/// How a grade is shown everywhere: an icon's name, and the colours of text and of its ground.
struct GradeLook {
    const char* icon;
    QColor Theme::* colour;
    QColor Theme::* ground;
};

GradeLook lookOf(Grade grade);
QColor colourOf(Grade grade);

QIcon iconOf(Grade grade);

/// The word of a grade, on its colour.
class GradeBadge : public QLabel {
public:
    explicit GradeBadge(const QString& objectName, QWidget* parent = nullptr);

    /// A grade that is out of date loses its colour.
    void setGrade(Grade grade, bool isStale = false);
};

/// A verdict without the word that it opens with, to stand beside a badge.
QString textBesideBadge(const QString& verdict, Grade grade);

/// As showInformation(), but it opens with the verdict, in words and in colour.
void showVerdictMessage(QWidget* parent, Grade grade, const QString& verdict, const QString& title,
                        const QString& details);

} // namespace quantscope
