#include "core/base/language.h"
#include "tests/support/window_driver.h"
#include "translations/languages.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QApplication>
#include <QLabel>
#include <QLayout>
#include <QPushButton>

using namespace quantscope;
using namespace quantscope::test;

namespace {

QString pathOf(const QWidget* widget)
{
    QStringList names;
    for (; widget; widget = widget->parentWidget())
        names.prepend(widget->objectName().isEmpty() ? widget->metaObject()->className() : widget->objectName());
    return names.mid(std::max<qsizetype>(names.size() - 4, 0)).join('/');
}

bool scrolls(const QWidget& widget)
{
    const auto* area = qobject_cast<const QAbstractScrollArea*>(widget.parentWidget()->parentWidget());
    return area && area->viewport() == widget.parentWidget();
}

int neededWidthOf(const QAbstractButton& button)
{
    const int contents = button.fontMetrics().horizontalAdvance(button.text()) +
                         (button.icon().isNull() ? 0 : button.iconSize().width());
    return qobject_cast<const QPushButton*>(&button) ? contents : std::min(contents, button.minimumSizeHint().width());
}

/// Controls that are cut off by their parent, too narrow for their text, or nameless to a screen reader.
QStringList faultsIn(const QWidget& window)
{
    QStringList faults;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->isWindow() || widget->visibleRegion().isEmpty())
            continue;
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        const bool isControl = widget->focusPolicy() != Qt::NoFocus || qobject_cast<const QLabel*>(widget);
        if (isControl && !scrolls(*widget) && !widget->parentWidget()->rect().contains(widget->geometry()))
            faults << "cut off: " + pathOf(widget);
        if (button && !button->text().isEmpty() && widget->width() < neededWidthOf(*button))
            faults << "too narrow: " + pathOf(widget);
        if (button && button->text().isEmpty() && widget->accessibleName().isEmpty() &&
            widget->focusPolicy() != Qt::NoFocus)
            faults << "no name: " + pathOf(widget);
    }
    return faults;
}

/// At each size, and on each page and tab.
QStringList faultsEverywhere(WindowDriver& ui)
{
    QStringList faults;
    const auto look = [&] {
        ui.settle();
        // A new size travels up one layout with each round of events.
        for (int round = 0; round < 8; ++round)
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        for (const QString& fault : faultsIn(ui.window))
            faults << QString("%1 at %2").arg(fault).arg(ui.window.width());
    };
    for (const QSize size : {QSize(1920, 1020), QSize(1366, 700), QSize(900, 600)}) {
        ui.window.resize(size);
        for (const auto& [page, name] : pageNames) {
            ui.window.showPage(page);
            look();
        }
        ui.window.showPage(Page::Graph);
        for (const auto& [tab, name] : resultTabNames) {
            ui.window.graphPage().tabs().showTab(tab);
            look();
        }
        if (ui.window.size() != size)
            faults << "the window has grown";
    }
    faults.removeDuplicates();
    return faults;
}

} // namespace

class FitTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { WindowDriver::isolate(); }
    static void cleanup() { WindowDriver::switchLanguage("en"); }

    static void clipsNothingInAnyLanguage()
    {
        QStringList faults;
        for (const Language& language : languages()) {
            WindowDriver::switchLanguage(language.code);
            WindowDriver ui;
            QStringList found = faultsEverywhere(ui);
            ui.openExample();
            ui.choose("pin");
            ui.workspace.mark(parseSelector("/warp/*"), Precision::Int16);
            ui.settle();
            ui.workspace.selectNamed({"/encoder/encoder.0/Conv"}, nullptr);
            found << faultsEverywhere(ui);
            for (const QString& fault : found)
                faults << QString::fromStdString(language.code) + ": " + fault;
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

QTEST_MAIN(FitTest)
#include "fit_test.moc"
