#include "core/onnx/onnx_file.h"
#include "tests/support/window_driver.h"
#include "ui/base/strings.h"
#include "ui/dialogs/data_dialog.h"
#include "ui/plots/plot.h"
#include "ui/start/recent_files.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>

#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStandardPaths>
#include <QToolButton>

#include <cstdlib>

using namespace quantscope;
using namespace quantscope::test;

namespace {

std::string quotedProgram(const std::string& name)
{
    return shellQuoted(QCoreApplication::applicationDirPath().toStdString() + "/../bin/" + name);
}

/// Not QProcess, whose way of starting a program ThreadSanitizer cannot follow.
int runInShell(const std::string& script)
{
    return std::system(script.c_str()); // NOLINT(concurrency-mt-unsafe, bugprone-command-processor)
}

int runCommandLine(const std::vector<std::string>& arguments)
{
    std::string command = quotedProgram("quantscope-cli");
    for (const std::string& argument : arguments)
        command += ' ' + shellQuoted(argument);
    return runInShell(command + " -q");
}

void confirmData(WindowDriver& ui)
{
    QPushButton* ok = QApplication::activeModalWidget()->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    QTRY_VERIFY_WITH_TIMEOUT(ok->isEnabled(), 60000);
    QTest::mouseClick(ok, Qt::LeftButton);
    ui.settle();
}

} // namespace

class WorkflowTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { WindowDriver::isolate(); }

    static void opensMarksAnalyzesAndExportsAsTheCommandLineDoes()
    {
        const Scratch scratch;
        const std::string model = toUtf8(exampleFolder() / "model.onnx");
        const std::string data = toUtf8(exampleFolder() / "calib");
        WindowDriver ui;
        WindowDriver::willPick(model);
        ui.press(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(ui.canvas.scene());

        ui.press(Qt::Key_F5);
        QTest::keyClicks(ui.find<QLineEdit>("dataPath"), toQt(data));
        QTRY_VERIFY_WITH_TIMEOUT(
            ui.find<QLabel>("sampleInputs")->text().contains("frame1: float32 1×3×32×320, from -0.89"), 60000);
        QTRY_VERIFY_WITH_TIMEOUT(ui.find<QLabel>("sampleName")->text().endsWith(".npz"), 60000);
        confirmData(ui);
        QVERIFY(ui.outputSnr() > 39);
        QVERIFY(ui.textOf("runStatus").contains("2 held-out samples"));

        ui.choose("unfoldAll");
        ui.click(ui.frameOf("warp").titleRect.center());
        ui.press(Qt::Key_1);
        QCOMPARE(ui.rules(), "/warp/*=float32");
        QVERIFY(ui.outputSnr() > 39);
        QVERIFY(ui.textOf("cardMacs").contains("6 of 6 layers in integers"));

        WindowDriver::willPick(scratch.path("window.onnx"));
        ui.press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(ui.dismissMessage().contains("Wrote window.onnx"));
        QCOMPARE(runCommandLine({"quantize", model, "--data", data, "--mark", "/warp/*=float32", "-o",
                                 toUtf8(scratch.path("script.onnx"))}),
                 0);
        QVERIFY(readFile(scratch.path("window.onnx")) == readFile(scratch.path("script.onnx")));

        ui.choose("export-qnn");
        ui.clickButton("fullEncodings");
        ui.find<QLineEdit>("exportPath")->setText(pathToQt(scratch.path("window.json")));
        QTRY_VERIFY_WITH_TIMEOUT(ui.find<QLabel>("exportSummary")->text().endsWith("with full encodings"), 60000);
        QVERIFY(ui.find<QPlainTextEdit>("exportPreview")->toPlainText().contains("/warp/Add_output_0"));
        QVERIFY(ui.find<QPlainTextEdit>("exportWarnings")->toPlainText().contains("has no range for"));
        QVERIFY(!exists(scratch.path("window.json")));
        QTest::mouseClick(
            QApplication::activeModalWidget()->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save),
            Qt::LeftButton);
        ui.settle();
        ui.clickButton("copyWrittenStep");
        QVERIFY(QGuiApplication::clipboard()->text().contains("--quantization_overrides"));
        QCOMPARE(runCommandLine({"export", model, "--data", data, "--mark", "/warp/*=float32", "--format", "qnn", "-o",
                                 toUtf8(scratch.path("script.json"))}),
                 0);
        QCOMPARE(readFile(scratch.path("window.json")), readFile(scratch.path("script.json")));
    }

    static void savesAProjectThatBothProgramsTakeUp()
    {
        const Scratch scratch;
        const Path file = scratch.path("work.quantscope");
        WindowDriver ui;
        ui.openExample();
        ui.workspace.mark(parseSelector("/warp/*"), Precision::Int16);
        ui.choose("calibration-entropy");
        ui.doubleClick(ui.frameOf("encoder").titleRect.center());
        ui.canvas.setCamera({0.8, 150, 400});
        QVERIFY(ui.window.isWindowModified());
        WindowDriver::willPick(file);
        ui.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!ui.window.isWindowModified());
        QCOMPARE(recentFiles().front().path, pathToQt(file));

        const std::string saved = readFile(file);
        ui.clickNode("/flow/flow.0/Conv");
        ui.press(Qt::Key_2);
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        ui.canvas.setCamera({0.8, 150, 400});
        ui.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(file), saved);

        WindowDriver::willPick(scratch.path("window.onnx"));
        ui.choose("exportModel");
        ui.dismissMessage();
        QCOMPARE(runCommandLine({"quantize", toUtf8(ui.document.model()->path()), "--recipe", toUtf8(file), "-o",
                                 toUtf8(scratch.path("project.onnx"))}),
                 0);
        ui.choose("copyCommand");
        const QString copied =
            QGuiApplication::clipboard()->text().replace("quantscope-cli", toQt(quotedProgram("quantscope-cli")));
        QCOMPARE(runInShell("cd " + shellQuoted(toUtf8(scratch.path())) + " && " + copied.toStdString() + " -q"), 0);
        for (const char* other : {"project.onnx", "model.qdq.onnx"})
            QVERIFY(readFile(scratch.path(other)) == readFile(scratch.path("window.onnx")));

        WindowDriver again;
        again.open(file);
        QVERIFY(again.document.recipe() == ui.document.recipe());
        QVERIFY(again.document.recipe().calibration == CalibrationMethod::Entropy);
        QVERIFY(again.cardOf("/encoder/encoder.0/encoder.0.0/Conv").kind == Card::Kind::Module);
        QVERIFY(again.canvas.camera() == (Camera{0.8, 150, 400}));
        QCOMPARE(again.outputSnr(), ui.outputSnr());
    }

    static void noticesAChangedOrMovedModel()
    {
        const Scratch scratch;
        const Path model = scratch.write("models/m.onnx", transformer(1));
        WindowDriver ui;
        ui.open(model);
        ui.document.save(scratch.path("p.quantscope"));
        scratch.write("models/m.onnx", transformer(2));
        ui.open(scratch.path("p.quantscope"));
        QVERIFY(ui.find<QLabel>("noticeText")->text().contains("has changed"));

        rename(model, scratch.path("models/renamed.onnx"));
        ui.open(scratch.path("p.quantscope"));
        QVERIFY(ui.find<QLabel>("noticeText")->text().contains("no longer at"));
        WindowDriver::willPick(scratch.path("models/renamed.onnx"));
        QTest::mouseClick(ui.find<QPushButton>("noticeButton"), Qt::LeftButton);
        ui.settle();
        QCOMPARE(toUtf8(ui.document.model()->path().filename()), "renamed.onnx");
        QVERIFY(ui.document.isModified());
    }

    static void offersToReloadAModelThatIsExportedAgain()
    {
        const Scratch scratch;
        WindowDriver ui;
        ui.open(scratch.write("m.onnx", transformer(1)));
        ui.workspace.mark(parseSelector("op:MatMul"), Precision::Float16);
        ui.settle();
        const std::size_t nodesBefore = ui.document.model()->source().nodes().size();
        scratch.write("m.onnx", transformer(2));
        QTRY_VERIFY_WITH_TIMEOUT(ui.find<QLabel>("changeText")->isVisible(), 60000);
        QVERIFY(ui.find<QLabel>("changeText")->text().startsWith("m.onnx has changed"));

        QTest::mouseClick(ui.find<QPushButton>("changeButton"), Qt::LeftButton);
        ui.settle();
        QVERIFY(ui.document.model()->source().nodes().size() > nodesBefore);
        QCOMPARE(ui.rules(), "op:MatMul=float16");
        QVERIFY(!ui.find<QLabel>("changeText")->isVisible());
    }

    static void showsNoFigureOfWeightsThatWereCutShort()
    {
        const Scratch scratch;
        const Graph graph = graphFrom("g (float[1,256] x, float[256,256] W) => (float[1,256] y) { y = MatMul(x, W) }");
        writeOnnxFile(graph, scratch.path("m.onnx"), true, Durability::SurvivesCrash);
        WindowDriver ui;
        ui.open(scratch.path("m.onnx"));
        ui.document.editData("random", {{.isRandom = true}});
        ui.settle();
        QVERIFY(ui.outputSnr() > 20);

        resize_file(scratch.path("m.onnx.data"), 0);
        ui.workspace.mark(parseSelector("op:MatMul"), Precision::Float16);
        ui.settle();
        QTRY_VERIFY_WITH_TIMEOUT(ui.find<QLabel>("changeText")->isVisible(), 60000);
        QVERIFY(ui.workspace.results.isStale());
        QCOMPARE(ui.rules(), "op:MatMul=float16");
    }

    static void savesNothingOverAnInput()
    {
        const Scratch scratch;
        const Path model = scratch.write("m.onnx", transformer(1));
        const std::string bytes = readFile(model);
        WindowDriver ui;
        ui.open(model);
        for (const char* name : {"link.quantscope", "link.json", "link.svg", "link.png"})
            create_symlink(model, scratch.path(name));
        for (const auto& [action, name] : {std::pair("saveAs", "link.quantscope"),
                                           {"saveRecipe", "link.json"},
                                           {"exportSvg", "link.svg"},
                                           {"exportPng", "link.png"}}) {
            WindowDriver::willPick(scratch.path(name));
            WindowDriver::willAnswer(QMessageBox::Yes);
            ui.choose(action);
            VERIFY_HOLDS(ui.dismissMessage().toStdString(), "it is one of the input files");
        }
        QVERIFY(readFile(model) == bytes);
    }

    static void asksBeforeLosingChanges()
    {
        WindowDriver ui;
        ui.open(transformer(1));
        ui.workspace.mark(parseSelector("op:MatMul"), Precision::Float32);
        WindowDriver::willAnswer(QMessageBox::Cancel);
        QVERIFY(!ui.window.close());
        WindowDriver::willAnswer(QMessageBox::Discard);
        QVERIFY(ui.window.close());
    }

    static void offersWhatACrashLeft()
    {
        const Path folder =
            pathFromQt(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) / "recovery";
        const Scratch kept;
        {
            WindowDriver ui;
            ui.open(exampleFolder() / "model.onnx");
            ui.document.save(kept.path("work.quantscope"));
            ui.workspace.mark(parseSelector("/warp/*"), Precision::Int16);
            QVERIFY(Recovery::findAbandoned().empty());
            for (const auto& entry : std::filesystem::directory_iterator(folder))
                kept.write("copy" + extensionOf(entry), readFile(entry));
        }
        QVERIFY(is_empty(folder));
        copy(kept.path("copy.json"), folder / "crashed.json");
        copy(kept.path("copy.origin"), folder / "crashed.json.origin");
        WindowDriver ui;
        ui.window.restoreSession();
        QTest::mouseClick(ui.find<QPushButton>("recoveryButton"), Qt::LeftButton);
        ui.settle();
        QCOMPARE(ui.rules(), "/warp/*=int16");
        QVERIFY(ui.document.file() == kept.path("work.quantscope"));
        QVERIFY(ui.document.isModified());
        QVERIFY(Recovery::findAbandoned().empty());
    }

    static void keepsTheMarksOfAWindowThatIsKilled()
    {
        const Scratch scratch;
        const Path overrides = scratch.write("exclusions.txt", "/warp/Add\n");
        const std::string awaitCopy =
            "for try in $(seq 1200); do "
            "ls \"$XDG_DATA_HOME\"/quantscope/quantscope/recovery/*.json 2>/dev/null && break; sleep 0.1; done";
        QCOMPARE(runInShell(fmt::format("{} --example --overrides {} & {}; kill -9 $!; wait $!; test $? = 137",
                                        quotedProgram("quantscope"), shellQuoted(toUtf8(overrides)), awaitCopy)),
                 0);

        const QString organization = QApplication::organizationName();
        const QString name = QApplication::applicationName();
        QApplication::setOrganizationName("quantscope");
        QApplication::setApplicationName("quantscope");
        const Path copy = Recovery::findAbandoned();
        QApplication::setOrganizationName(organization);
        QApplication::setApplicationName(name);
        QVERIFY(openRecipeOrProject(copy).recipe.rules == recipeWith({"nodes:/warp/Add=float32"}).rules);
    }

    static void remembersItsPanels()
    {
        {
            WindowDriver ui;
            ui.window.restoreSession();
            ui.window.graphPage().modulesAction()->trigger();
            ui.window.close();
        }
        WindowDriver ui;
        ui.window.restoreSession();
        ui.open(exampleFolder() / "model.onnx");
        QVERIFY(ui.find<QWidget>("moduleTree")->isVisible());
    }

    static void takesDroppedFiles()
    {
        WindowDriver ui;
        const auto drop = [&](const Path& path) {
            QMimeData contents;
            contents.setUrls({QUrl::fromLocalFile(pathToQt(path))});
            QDragEnterEvent enter({400, 300}, Qt::CopyAction, &contents, Qt::LeftButton, {});
            QDropEvent event({400, 300}, Qt::CopyAction, &contents, Qt::LeftButton, {});
            QApplication::sendEvent(&ui.window, &enter);
            QApplication::sendEvent(&ui.window, &event);
            ui.settle();
        };
        drop(exampleFolder() / "model.onnx");
        QVERIFY(ui.canvas.scene());
        drop(exampleFolder() / "eval");
        confirmData(ui);
        QCOMPARE(ui.workspace.results.current()->analysis().verdict.calibration.count, 3U);
    }

    static void explainsBadInputAndKeepsTheWork()
    {
        const Scratch scratch;
        WindowDriver ui;
        ui.openExample();
        ui.open(scratch.write("<b>broken.onnx", "not a model"));
        QVERIFY(ui.dismissMessage().contains("<b>broken.onnx: this is not an ONNX model"));
        QVERIFY(ui.canvas.scene());
        QVERIFY(ui.outputSnr() > 5);

        ui.choose("chooseData");
        ui.find<QLineEdit>("dataPath")->setText(pathToQt(scratch.path()));
        QTRY_VERIFY_WITH_TIMEOUT(ui.find<QLabel>("dataSummary")->text().contains("found no samples"), 60000);
        QVERIFY(!ui.find<DataDialog>({})->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled());
        ui.find<QCheckBox>("randomData")->click();
        confirmData(ui);
        QVERIFY(ui.textOf("cardSentence").contains("RANDOM data"));

        ui.workspace.mark(parseSelector("/wrap/*"), Precision::Float32);
        QVERIFY(ui.textOf("cardSentence").contains("Nearest: /warp/*"));
        ui.choose("exportModel");
        QVERIFY(ui.dismissMessage().startsWith("Nothing was exported."));
    }

    static void letsTheNewestRequestWinAndCancels()
    {
        WindowDriver ui;
        ui.openExample();
        QStringList stages;
        connect(&ui.workspace.results.jobs(), &JobRunner::progressed, &ui.window,
                [&](const QString& stage) { stages << stage; });
        ui.workspace.mark(parseSelector("/warp/*"), Precision::Float16);
        ui.workspace.mark(parseSelector("/warp/*"), Precision::Float32);
        QCOMPARE(ui.textOf("cardTitle"), "Out of date");
        QVERIFY(ui.canvas.overlay().isStale);
        ui.settle();
        QVERIFY(ui.outputSnr() > 39);
        QVERIFY(stages.contains("Comparing layers"));
        QVERIFY(!stages.contains("Calibrating"));

        ui.workspace.mark(parseSelector("/warp/*"), Precision::Int8);
        ui.find<QPushButton>("cancel")->click();
        ui.settle();
        QVERIFY(ui.workspace.results.isStale());

        ui.press(Qt::Key_F5);
        QVERIFY(ui.outputSnr() > 5);
        QVERIFY(ui.outputSnr() < 20);

        // Another model, and then the end of the window, in the middle of a job.
        ui.workspace.results.analyze();
        ui.open(transformer(2));
        QVERIFY(!ui.workspace.results.current());
        ui.window.files().openExample();
    }

    static void namesEveryControlForScreenReaders()
    {
        WindowDriver ui;
        for (const QWidget* widget : ui.window.findChildren<QWidget*>()) {
            const bool isControl = qobject_cast<const QComboBox*>(widget) || qobject_cast<const QLineEdit*>(widget) ||
                                   qobject_cast<const QAbstractScrollArea*>(widget) ||
                                   qobject_cast<const Plot*>(widget);
            if (isControl && !widget->objectName().isEmpty() && !widget->objectName().startsWith("qt_"))
                QVERIFY2(!widget->accessibleName().isEmpty(), qPrintable(widget->objectName()));
        }
    }
};

QTEST_MAIN(WorkflowTest)
#include "workflow_test.moc"
