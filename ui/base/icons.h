#pragma once

#include "ui/base/theme.h"

#include <QIcon>

namespace quantscope {

/// One of the Bootstrap Icons that icons.txt lists, in a colour of whichever theme is on when it is painted.
QIcon iconNamed(const QString& name, QColor Theme::* colour = &Theme::ink);

void paintIcon(QPainter& painter, const QRectF& rect, const QString& name, const QColor& colour);

} // namespace quantscope
