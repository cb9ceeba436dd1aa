#pragma once

#include "ui/document/workspace.h"

#include <QWidget>

class QHBoxLayout;
class QMenuBar;
class QTabBar;

namespace quantscope {

class TextLabel;

enum class Page { Graph, Explain, Runs };

inline constexpr auto pageNames = std::to_array<Named<Page>>({
    {Page::Graph, "graph"},
    {Page::Explain, "explain"},
    {Page::Runs, "runs"},
});

/// The window's first line: the menus, the pages, which run is shown, and undo, redo, the command line and help.
class TopBar : public QWidget {
    Q_OBJECT

public:
    explicit TopBar(Workspace& workspace, QWidget* parent = nullptr);

    QMenuBar& menus() const { return *m_menus; }
    /// In the order of Page.
    QTabBar& pages() const { return *m_pages; }
    /// Adds an icon at the right end.
    void addShortcutTo(QAction* action, const QString& icon);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void reload();

    Workspace& m_workspace;
    QHBoxLayout* m_row;
    QMenuBar* m_menus;
    QWidget* m_divider;
    QTabBar* m_pages;
    TextLabel* m_status;
};

} // namespace quantscope
