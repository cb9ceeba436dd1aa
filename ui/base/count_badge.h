#pragma once

#include <QTabBar>

namespace quantscope {

/// Shows a number in a pill behind a tab's title, or takes it away if it is 0.
void setTabCount(QTabBar& tabs, int index, int count);
int tabCount(const QTabBar& tabs, int index);

} // namespace quantscope
