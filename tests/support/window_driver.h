#pragma once

#include "tests/support/fixtures.h"
#include "ui/window/main_window.h"

#include <QAction>

namespace quantscope::test {

/// The real window, and the means to work it with mouse and keys as a user does.
class WindowDriver {
public:
    WindowDriver();

    /// Keeps settings and recovery copies of the tests apart from the user's. Call it once, first.
    static void isolate();

    /// For the windows that are made from now on.
    static void switchLanguage(const std::string& code);

    MainWindow window;
    Workspace& workspace = window.workspace();
    Document& document = workspace.document;
    GraphCanvas& canvas = window.pane().canvas();

    /// These wait until all background work is done.
    void settle();
    void open(const Path& path);
    void open(const Graph& graph);
    void openExample();
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);

    template <class Widget>
    Widget* find(const QString& name)
    {
        return window.findChild<Widget*>(name);
    }

    /// What a label says, or a painted widget such as a cell of the result card. "resultCard" gives the verdict in
    /// full.
    QString textOf(const QString& name);

    void clickButton(const QString& name);
    /// Picks an action from its menu.
    void choose(const QString& action);
    /// Clicks an entry of a menu that is open.
    static void clickInMenu(QMenu* menu, QAction* action);
    /// Clicks the tab of the results whose title starts so.
    void showTab(const QString& title);
    /// Answers the file dialog that the next step opens.
    static void willPick(const Path& path);
    /// Clicks a button of the message box that the next step opens.
    static void willAnswer(int standardButton);
    /// Closes the message that is showing, and returns its text.
    QString dismissMessage();

    /// The card of a source node, or of the folded module that holds it.
    const Card& cardOf(const std::string& node) const;
    const CardLook& lookOf(const std::string& node) const;
    const Frame& frameOf(const QString& title) const;
    /// Scrolls to a point of the scene if it is out of sight, and returns its place in the viewport.
    QPoint placeOf(const QPointF& point);
    void click(const QPointF& point, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void clickNode(const std::string& node, Qt::KeyboardModifiers modifiers = {})
    {
        click(cardOf(node).rect.center(), modifiers);
    }
    void doubleClick(const QPointF& point);
    static void drag(QWidget* widget, const QPoint& from, const QPoint& to, Qt::KeyboardModifiers modifiers = {});

    /// The names of the selected nodes, and the rules, each joined by spaces.
    std::string selected() const;
    std::string rules() const;
    double outputSnr() const;

private:
    void checkItemModels();

    Scratch m_scratch;
};

} // namespace quantscope::test
