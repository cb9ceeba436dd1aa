#include "tests/support/window_driver.h"
#include "translations/languages.h"
#include "ui/base/strings.h"
#include "ui/plots/plot.h"

#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>

using namespace quantscope;
using namespace quantscope::test;

namespace {

/// The entries whose letter an earlier one of the menu has.
QStringList clashesIn(const QWidget& menu)
{
    QStringList clashes;
    QList<QKeySequence> taken;
    for (const QAction* action : menu.actions()) {
        const QKeySequence letter = QKeySequence::mnemonic(action->text());
        if (!letter.isEmpty() && taken.contains(letter))
            clashes << action->text();
        taken << letter;
        if (action->menu())
            clashes << clashesIn(*action->menu());
    }
    return clashes;
}

std::vector<std::string> filesOf(WindowDriver& ui, const Scratch& scratch)
{
    ui.find<Plot>("snrChart")->save(pathToQt(scratch.path("snr.csv")));
    ui.document.save(scratch.path("work.quantscope"));
    // A report that measured anew would fail without the samples.
    const Path samples = scratch.path("calib");
    rename(samples, scratch.path("away"));
    WindowDriver::willPick(scratch.path("report.html"));
    ui.choose("exportReport");
    rename(scratch.path("away"), samples);
    // Latency is measured anew each time, and judged by what was measured.
    const QRegularExpression measured(" It is SLOWER[^×]*× the time.|[\\d.]+(×| ms)");
    const QString report = toQt(readFile(scratch.path("report.html"))).remove(measured);
    remove(scratch.path("report.html"));
    return {readFile(scratch.path("snr.csv")), report.toStdString(),
            split(readFile(scratch.path("work.quantscope")), "\"view\"").front()};
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { WindowDriver::isolate(); }
    static void cleanup() { WindowDriver::switchLanguage("en"); }

    static void showsEachLanguageAndWritesTheSameFiles()
    {
        const Scratch scratch;
        std::filesystem::copy(exampleFolder() / "calib", scratch.path("calib"));
        std::set<QString> seen;
        std::vector<std::string> english;
        for (const Language& language : languages()) {
            WindowDriver::switchLanguage(language.code);
            WindowDriver ui;
            ui.openExample();
            ui.document.editData({}, {{scratch.path("calib")}});
            ui.settle();
            const Verdict& verdict = ui.workspace.results.current()->analysis().verdict;
            QVERIFY(seen.insert(ui.window.topBar().menus().actions().front()->text()).second);
            QVERIFY(seen.insert(toQt(verdict.findings.front().message)).second);
            QVERIFY(seen.insert(toQt(failureOf([&] { Model::load(scratch.write("empty.onnx", "")); }))).second);
            QCOMPARE(clashesIn(ui.window.topBar().menus()).join(", "), "");
            if (english.empty())
                english = filesOf(ui, scratch);
            else
                QVERIFY(filesOf(ui, scratch) == english);
        }
    }

    static void remembersTheChosenLanguage()
    {
        WindowDriver ui;
        ui.choose("language-zh_CN");
        QCOMPARE(windowLanguage(), "zh_CN");
        QVERIFY(ui.find<QLabel>("noticeText")->text().contains("starts again"));
        ui.choose("language-");
        QCOMPARE(windowLanguage(), systemLanguage());
    }
};

QTEST_MAIN(LanguageTest)
#include "language_test.moc"
