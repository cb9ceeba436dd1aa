#include "tests/support/window_driver.h"
#include "ui/base/count_badge.h"
#include "ui/base/strings.h"
#include "ui/guide/guide_bar.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QTabBar>

using namespace quantscope;
using namespace quantscope::test;

namespace {

QString highlightedStep(WindowDriver& ui)
{
    for (const QWidget* widget : ui.window.guide().findChildren<QToolButton*>()) {
        if (const auto* step = dynamic_cast<const GuideButton*>(widget); step && step->isHighlighted())
            return step->accessibleName();
    }
    return {};
}

void dropOn(WindowDriver& ui, const std::vector<Path>& paths)
{
    QList<QUrl> urls;
    for (const Path& path : paths)
        urls << QUrl::fromLocalFile(pathToQt(path));
    QMimeData contents;
    contents.setUrls(urls);
    QDragEnterEvent enter({400, 300}, Qt::CopyAction, &contents, Qt::LeftButton, {});
    QDropEvent event({400, 300}, Qt::CopyAction, &contents, Qt::LeftButton, {});
    QApplication::sendEvent(&ui.window, &enter);
    QApplication::sendEvent(&ui.window, &event);
    ui.settle();
}

double canvasShare(WindowDriver& ui)
{
    const auto area = [](const QWidget& widget) { return static_cast<double>(widget.width()) * widget.height(); };
    return area(ui.window.pane()) / area(ui.window);
}

} // namespace

class GuideTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { WindowDriver::isolate(); }

    static void leadsFromTheStartPageToTheExport()
    {
        WindowDriver ui;
        QVERIFY(ui.find<QWidget>("startPage")->isVisible());
        QVERIFY(!ui.window.card().isVisible());
        QVERIFY(!ui.find<QWidget>("recentRow"));
        QCOMPARE(highlightedStep(ui), "Model");

        WindowDriver::willPick(exampleFolder() / "model.onnx");
        ui.clickButton("stepModel");
        QVERIFY(ui.canvas.isVisible());
        QCOMPARE(ui.textOf("stepModel"), "model.onnx");
        QCOMPARE(ui.textOf("cardTitle"), "No result yet");
        QCOMPARE(highlightedStep(ui), "Data");

        ui.openExample();
        QCOMPARE(ui.textOf("cardTitle"), "Broken");
        QVERIFY(ui.textOf("cardSnr").startsWith(toQt(fmt::format("{:.1f} dB", ui.outputSnr()))));
        VERIFY_HOLDS(ui.textOf("cardSize").toStdString(), "% of float");
        QVERIFY(ui.textOf("cardMacs").startsWith("8-bit 100%"));
        QVERIFY(ui.textOf("cardEvidence").startsWith("CPU backend"));
        QCOMPARE(highlightedStep(ui), "Result");

        ui.clickButton("cardButton");
        QCOMPARE(ui.rules(), "/warp/*=float32");
        QCOMPARE(ui.textOf("cardTitle"), "Good");
        QCOMPARE(tabCount(ui.window.topBar().pages(), static_cast<int>(Page::Runs)), 2);
        QVERIFY(ui.textOf("runStatus").startsWith("Run 2 · 4 evaluation samples"));
        QCOMPARE(highlightedStep(ui), "Export");
        ui.clickButton("cardButton");
        QCOMPARE(QApplication::activePopupWidget(), ui.find<QMenu>("exportMenu"));
        QApplication::activePopupWidget()->close();
    }

    static void keepsATargetThatWasChosenBeforeTheModel()
    {
        WindowDriver ui;
        ui.choose("target-qnn-htp");
        ui.choose("effort-fast");
        QCOMPARE(ui.textOf("stepTarget"), "Qualcomm HTP v73");
        ui.clickButton("startExample");
        QCOMPARE(ui.document.recipe().target, "qnn-htp");
        QVERIFY(ui.document.recipe().effort == Effort::Fast);
        QVERIFY(ui.textOf("cardEvidence").startsWith("Simulated"));

        ui.workspace.mark(parseSelector("/warp/*"), Precision::Int16);
        ui.settle();
        QCOMPARE(ui.textOf("cardHeadline"), "Ready to export");
        ui.clickButton("cardButton");
        QVERIFY(ui.find<QLineEdit>("exportPath")->text().endsWith(".json"));
    }

    static void listsASavedProjectWithItsResult()
    {
        const Scratch scratch;
        QString figure;
        {
            WindowDriver ui;
            ui.openExample();
            figure = ui.textOf("cardTask").section(',', 0, 0);
            ui.document.save(scratch.path("<b>warp.quantscope"));
        }
        WindowDriver ui;
        QCOMPARE(ui.find<QWidget>("recentRow")->accessibleName(), "<b>warp");
        QCOMPARE(ui.textOf("recentRow"), "ONNX Runtime CPU · 1 run, " + figure + ", Today");
        ui.clickButton("recentRow");
        QVERIFY(ui.document.file() == scratch.path("<b>warp.quantscope"));
    }

    static void takesSamplesThatAreDroppedWithOrBeforeTheModel()
    {
        const Path model = exampleFolder() / "model.onnx";
        const Path samples = exampleFolder() / "calib";
        for (const bool together : {true, false}) {
            WindowDriver ui;
            if (together) {
                dropOn(ui, {samples, model});
            } else {
                dropOn(ui, {samples});
                QVERIFY(ui.textOf("noticeText").startsWith("Now open the model"));
                dropOn(ui, {model});
            }
            QTRY_VERIFY(ui.find<QLineEdit>("dataPath"));
            QCOMPARE(ui.find<QLineEdit>("dataPath")->text(), pathToQt(samples));
        }
    }

    static void saysWhatIsOutOfDateAndWhatFailed()
    {
        WindowDriver ui;
        ui.openExample();
        const int height = ui.window.card().height();
        const QRect exportStep = ui.find<QWidget>("stepExport")->geometry();
        ui.workspace.mark(parseSelector("/warp/*"), Precision::Int16);
        ui.workspace.results.cancel();
        ui.workspace.mark(parseSelector("/refine/*"), Precision::Int16);
        QCOMPARE(ui.textOf("cardTitle"), "Out of date");
        VERIFY_HOLDS(ui.textOf("cardSentence").toStdString(), " changed since run ");
        QCOMPARE(ui.window.card().height(), height);
        ui.clickButton("cardButton");
        QVERIFY(ui.workspace.runs.current());

        ui.workspace.mark(parseSelector("/wrap/*"), Precision::Float32);
        ui.settle();
        QCOMPARE(ui.textOf("cardTitle"), "The recipe cannot be used");
        VERIFY_HOLDS(ui.textOf("cardSentence").toStdString(), "Nearest: /warp/*");
        QCOMPARE(ui.window.card().height(), height);
        ui.clickButton("cardDetails");
        QVERIFY(ui.dismissMessage().contains("/wrap/*"));
        ui.clickButton("cardButton");
        QVERIFY(ui.workspace.runs.current());

        const Scratch scratch;
        ui.document.editData("data", {{scratch.write("a_sample_with_a_very_long_name.npz", "damaged")}});
        ui.settle();
        QCOMPARE(ui.textOf("cardTitle"), "Analysis failed");
        QCOMPARE(highlightedStep(ui), "Data");
        QCOMPARE(ui.find<QPushButton>("cardButton")->text(), "Choose samples…");
        QCOMPARE(ui.find<QWidget>("stepExport")->geometry(), exportStep);
    }

    static void showsWorkUntilItIsStopped()
    {
        WindowDriver ui;
        ui.openExample();
        ui.workspace.results.jobs().launch([](const Progress& progress, const JobRunner::Post&) {
            for (;; std::this_thread::sleep_for(std::chrono::milliseconds(20)))
                progress.report("Trying repairs", 2, 7);
        });
        QTRY_COMPARE_WITH_TIMEOUT(ui.textOf("cardHeadline"), "Trying repairs, 3 of 7", 60000);
        QVERIFY(ui.find<QProgressBar>("progress")->isVisible());
        QVERIFY(!ui.find<QWidget>("cardButton")->isVisible());
        ui.clickButton("cancel");
        QVERIFY(!ui.find<QWidget>("cancel")->isVisible());
        QVERIFY(ui.find<QWidget>("cardButton")->isVisible());
    }

    static void switchesPagesByKeysAndKeepsTheCard()
    {
        WindowDriver ui;
        ui.openExample();
        for (const auto& [page, name] : pageNames) {
            ui.press(static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(page)), Qt::AltModifier);
            QVERIFY(ui.window.page() == page);
            QCOMPARE(ui.canvas.isVisible(), page == Page::Graph);
            QVERIFY(ui.window.card().isVisible());
        }
        ui.press(Qt::Key_L, Qt::ControlModifier);
        ui.type("/warp/*");
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.rules(), "/warp/*=float32");
    }

    static void reachesTheStepsAndTheCardWithTab()
    {
        WindowDriver ui;
        ui.openExample();
        ui.find<QWidget>("helpIcon")->setFocus();
        QStringList reached;
        while (reached.size() < 30 && !reached.contains("cardButton")) {
            ui.press(Qt::Key_Tab);
            reached << QApplication::focusWidget()->objectName();
        }
        QCOMPARE(reached.join(' '), "stepModel stepData stepTarget recipe moreSettings stepResult analyzeButton "
                                    "tuneButton stepExport cardGoal cardButton");
        ui.press(Qt::Key_Space);
        QCOMPARE(ui.rules(), "/warp/*=float32");
    }

    static void leavesHalfOfTheWindowToTheGraph()
    {
        WindowDriver ui;
        ui.openExample();
        for (const QSize size : {QSize(1366, 700), QSize(1600, 960), QSize(1920, 1020)}) {
            ui.window.resize(size);
            ui.settle();
            QVERIFY2(canvasShare(ui) >= 0.5, qPrintable(QString::number(canvasShare(ui))));
            QCOMPARE(ui.find<QWidget>("snrChart")->height() > 100, size.height() > 700);
            QCOMPARE(ui.find<QWidget>("recipe")->isVisible(), size.width() < 1600);
        }
        ui.window.resize(900, 600);
        ui.showTab("Layer SNR");
        QCOMPARE(ui.window.size(), QSize(900, 600));
        QVERIFY(ui.find<QWidget>("snrChart")->height() > 100);
        QVERIFY(ui.find<QWidget>("cardTask")->isVisible());
        ui.clickButton("cardMore");
        QVERIFY(ui.find<QMenu>("cardMoreMenu")->actions().front()->text().contains("% of float"));
        QApplication::activePopupWidget()->close();
    }

    static void neverEditsWithTheWheel()
    {
        WindowDriver ui;
        ui.openExample();
        ui.clickNode("/warp/GridSample");
        ui.choose("tune");
        const QList<QWidget*> widgets = ui.window.findChildren<QWidget*>();
        const auto values = [&] {
            QStringList texts;
            for (const QWidget* widget : widgets)
                texts << widget->property("currentText").toString() << widget->property("cleanText").toString();
            return texts;
        };
        const QStringList before = values();
        int turned = 0;
        for (QWidget* widget : widgets) {
            if (!qobject_cast<QComboBox*>(widget) && !qobject_cast<QAbstractSpinBox*>(widget))
                continue;
            widget->ensurePolished();
            QWheelEvent notch({5, 5}, widget->mapToGlobal(QPoint(5, 5)), {}, {0, -120}, {}, {}, Qt::NoScrollPhase,
                              false);
            QApplication::sendEvent(widget, &notch);
            ++turned;
        }
        QVERIFY(turned > 2);
        QCOMPARE(values(), before);
        QCOMPARE(ui.document.undoStack().count(), 0);
    }
};

QTEST_MAIN(GuideTest)
#include "guide_test.moc"
