#pragma once

namespace quantscope {

class MainWindow;

/// Adds every action, with its menu, shortcut and place on the toolbar.
void addMenus(MainWindow& window);

} // namespace quantscope
