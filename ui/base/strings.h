#pragma once

#include "core/base/files.h"

#include <QString>

namespace quantscope {

inline QString toQt(const std::string& text)
{
    return QString::fromStdString(text);
}

inline QString pathToQt(const Path& path)
{
    return toQt(toUtf8(path));
}

inline Path pathFromQt(const QString& text)
{
    return pathFromUtf8(text.toStdString());
}

/// Tooltips guess whether they hold HTML. This shows a name from a model as it is.
inline QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text
                          : QStringLiteral("<div style='white-space:pre-wrap'>%1</div>").arg(text.toHtmlEscaped());
}

/// Menus and tabs take "&" for a shortcut mark.
inline QString plainMenuText(QString text)
{
    return text.replace('&', "&&");
}

inline QString formatNumber(double value)
{
    return QString::number(value, 'g', 5);
}

} // namespace quantscope
