#include "tests/support/window_driver.h"

#include "core/base/language.h"
#include "translations/languages.h"
#include "ui/base/strings.h"
#include "ui/base/theme.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>
#include <QTranslator>

#include <algorithm>

namespace quantscope::test {
namespace {

constexpr int patienceMilliseconds = 120'000;

template <class Dialog>
void whenShown(const std::function<void(Dialog&)>& answer)
{
    auto* timer = new QTimer(QCoreApplication::instance());
    QObject::connect(timer, &QTimer::timeout, timer, [timer, answer] {
        if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
            timer->stop();
            timer->deleteLater();
            answer(*dialog);
        }
    });
    timer->start(10);
}

} // namespace

void WindowDriver::isolate()
{
    static const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "QUANTSCOPE_CACHE"})
        qputenv(variable, home.path().toUtf8());
    QApplication::setOrganizationName("quantscope-tests");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    applyTheme(ThemeChoice::Light);
}

void WindowDriver::switchLanguage(const std::string& code)
{
    qDeleteAll(QApplication::instance()->findChildren<QTranslator*>());
    speak(code);
    translateApplication();
}

WindowDriver::WindowDriver()
{
    window.show();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not become active");
}

void WindowDriver::checkItemModels()
{
    for (const char* view : {"moduleTree", "rulesTable", "tensorTable"})
        new QAbstractItemModelTester(find<QAbstractItemView>(view)->model(), find<QAbstractItemView>(view));
}

void WindowDriver::settle()
{
    do {
        if (!QTest::qWaitFor([&] { return !window.isBusy(); }, patienceMilliseconds))
            qFatal("The window stayed busy");
        QCoreApplication::processEvents();
    } while (window.isBusy());
    // Without a window manager, nothing hands the focus back when a dialog closes.
    if (!QApplication::activeModalWidget() && !QApplication::activePopupWidget() && !window.isActiveWindow()) {
        window.activateWindow();
        QCoreApplication::processEvents();
    }
}

void WindowDriver::open(const Path& path)
{
    window.files().open(path);
    settle();
}

void WindowDriver::open(const Graph& graph)
{
    open(m_scratch.write("model.onnx", graph));
}

void WindowDriver::openExample()
{
    checkItemModels();
    window.files().openExample();
    settle();
    // The analysis folds the quiet modules, and tests click the nodes in them.
    window.pane().navigator().foldAll(false);
    settle();
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    settle();
}

void WindowDriver::type(const QString& text)
{
    QTest::keyClicks(QApplication::focusWidget(), text);
    settle();
}

QString WindowDriver::textOf(const QString& name)
{
    const auto* label = find<QLabel>(name);
    return label ? label->text() : find<QWidget>(name)->accessibleDescription();
}

void WindowDriver::clickButton(const QString& name)
{
    auto* button = find<QAbstractButton>(name);
    // A check box that a layout has stretched takes clicks only on its tick and its text.
    const QPoint place = button->inherits("QCheckBox") ? QPoint(6, button->height() / 2) : button->rect().center();
    QTest::mouseClick(button, Qt::LeftButton, {}, place);
    settle();
}

void WindowDriver::choose(const QString& action)
{
    auto* chosen = find<QAction>(action);
    auto* menu = qobject_cast<QMenu*>(chosen->parent());
    menu->popup(window.pos());
    clickInMenu(menu, chosen);
    menu->hide();
    settle();
}

void WindowDriver::clickInMenu(QMenu* menu, QAction* action)
{
    // A menu of Qt 6.8 ignores a click unless the pointer has moved in it.
    const QPoint entry = menu->actionGeometry(action).center();
    for (int distance = 8; distance >= 0; --distance) {
        const QPointF place = entry + QPoint(distance, 0);
        QMouseEvent move(QEvent::MouseMove, place, menu->mapToGlobal(place), Qt::NoButton, {}, {});
        QApplication::sendEvent(menu, &move);
    }
    QTest::mouseClick(menu, Qt::LeftButton, {}, entry);
}

void WindowDriver::showTab(const QString& title)
{
    window.showPage(Page::Graph);
    QTabBar* bar = find<QTabWidget>("resultTabs")->tabBar();
    for (int index = 0; index < bar->count(); ++index) {
        if (bar->tabText(index).startsWith(title))
            QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
    }
    settle();
}

void WindowDriver::willPick(const Path& path)
{
    whenShown<QFileDialog>([path](QFileDialog& dialog) {
        auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
        field->setText(pathToQt(path));
        QTest::keyClick(field, Qt::Key_Return);
    });
}

void WindowDriver::willAnswer(int standardButton)
{
    whenShown<QMessageBox>([standardButton](QMessageBox& box) {
        QTest::mouseClick(box.button(static_cast<QMessageBox::StandardButton>(standardButton)), Qt::LeftButton);
    });
}

QString WindowDriver::dismissMessage()
{
    auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    if (!box)
        return "no message";
    const QString text = box->text();
    QTest::mouseClick(box->button(QMessageBox::Ok), Qt::LeftButton);
    settle();
    return text;
}

const Card& WindowDriver::cardOf(const std::string& node) const
{
    return canvas.scene()->cards[canvas.scene()->cardOfSourceNode.at(workspace.source()->findNode(node))];
}

const CardLook& WindowDriver::lookOf(const std::string& node) const
{
    return canvas.overlay().cards[&cardOf(node) - canvas.scene()->cards.data()];
}

const Frame& WindowDriver::frameOf(const QString& title) const
{
    const std::vector<Frame>& frames = canvas.scene()->frames;
    return frames.at(std::ranges::find(frames, title, &Frame::title) - frames.begin());
}

QPoint WindowDriver::placeOf(const QPointF& point)
{
    if (!canvas.visibleArea().contains(point))
        canvas.centreOn(point);
    return canvas.toView(point).toPoint();
}

void WindowDriver::click(const QPointF& point, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    canvas.setFocus();
    QTest::mouseClick(canvas.viewport(), button, modifiers, placeOf(point));
    settle();
}

void WindowDriver::doubleClick(const QPointF& point)
{
    canvas.setFocus();
    QTest::mouseDClick(canvas.viewport(), Qt::LeftButton, {}, placeOf(point));
    settle();
}

void WindowDriver::drag(QWidget* widget, const QPoint& from, const QPoint& to, Qt::KeyboardModifiers modifiers)
{
    QTest::mousePress(widget, Qt::LeftButton, modifiers, from);
    QMouseEvent move(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, modifiers);
    QApplication::sendEvent(widget, &move);
    QTest::mouseRelease(widget, Qt::LeftButton, modifiers, to);
}

std::string WindowDriver::selected() const
{
    std::vector<std::string> names;
    for (const NodeId id : workspace.selection.nodes())
        names.push_back((*workspace.source())[id].name);
    return joined(names, " ");
}

std::string WindowDriver::rules() const
{
    std::vector<std::string> texts;
    for (const Rule& rule : document.recipe().rules)
        texts.push_back(formatRule(rule));
    return joined(texts, " ");
}

double WindowDriver::outputSnr() const
{
    const auto& current = workspace.results.current();
    return current && !workspace.results.isStale() ? current->analysis().verdict.worstOutput().deployed.db : -1000;
}

} // namespace quantscope::test
