#include "tests/support/window_driver.h"
#include "ui/base/strings.h"
#include "ui/plots/trade_off_chart.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>
#include <QTreeWidget>
#include <qcustomplot.h>

using namespace quantscope;
using namespace quantscope::test;

namespace {

void clickRow(QTreeWidget* tree, int row)
{
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                      tree->visualItemRect(tree->topLevelItem(row)).topLeft() + QPoint(40, 5));
}

void showSensitivity(WindowDriver& ui)
{
    ViewSettings view = ui.document.view();
    view.colouring = Colouring::Sensitivity;
    ui.document.setView(view);
    ui.settle();
}

std::string mostSensitiveModule(const WindowDriver& ui)
{
    const auto& modules = ui.workspace.results.moduleSensitivity();
    const auto worst =
        std::ranges::min_element(modules, {}, [](const auto& entry) { return entry.second.task.rank(); });
    return worst == modules.end() ? "none" : worst->first;
}

} // namespace

class RepairUiTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { WindowDriver::isolate(); }

    static void showsTheLayersBeforeTheVerdict()
    {
        WindowDriver ui;
        ui.openExample();
        const Results& results = ui.workspace.results;
        const auto lastLayerDb = [&] { return results.current()->analysis().tensors.back().figures.cumulative.db; };
        const double before = lastLayerDb();
        std::optional<double> early;
        const QObject listening;
        connect(&results, &Results::changed, &listening, [&] {
            if (results.isStale() && !results.areLayersStale())
                early = lastLayerDb();
        });
        ui.workspace.mark(parseSelector("/warp/*"), Precision::Float32);
        QVERIFY(results.areLayersStale());
        ui.settle();
        QCOMPARE(early, lastLayerDb());
        QVERIFY(lastLayerDb() > before + 20);
    }

    static void showsAnEstimateUntilTheExactFiguresArrive()
    {
        WindowDriver ui;
        ui.openExample();
        const Results& results = ui.workspace.results;
        QString shown;
        double estimate = 0;
        const QObject listening;
        connect(&results, &Results::estimateChanged, &listening, [&] {
            shown = ui.textOf("cardSentence") + ui.textOf("cardSnr") + ui.textOf("cardEvidence");
            estimate = results.estimate().value_or(Snr()).rank();
        });
        ui.workspace.mark(parseSelector("/warp/*"), Precision::Float32);
        ui.settle();
        QVERIFY2(shown.startsWith("The output SNR is now about 4"), qPrintable(shown));
        QVERIFY2(shown.contains("was 1") && shown.contains("Estimated"), qPrintable(shown));
        QVERIFY(std::abs(estimate - ui.outputSnr()) < 2);
        QVERIFY(!results.estimate());
        QVERIFY(ui.textOf("cardEvidence").startsWith("CPU backend"));
    }

    static void reopensAProjectWithoutCalibrating()
    {
        const Scratch scratch;
        const auto stagesOf = [&](const std::function<void(WindowDriver&)>& work) {
            QStringList stages;
            WindowDriver ui;
            ui.document.setCache(std::make_shared<DiskCache>(scratch.path("cache"), 100'000'000));
            connect(&ui.workspace.results.jobs(), &JobRunner::progressed, &ui.window,
                    [&](const QString& stage) { stages << stage; });
            work(ui);
            return std::pair(stages, ui.outputSnr());
        };
        const auto [first, snr] = stagesOf([&](WindowDriver& ui) {
            ui.openExample();
            ui.workspace.mark(parseSelector("/warp/*"), Precision::Float32);
            ui.settle();
            ui.document.save(scratch.path("warp.quantscope"));
        });
        QVERIFY(first.contains("Calibrating"));
        QVERIFY(first.contains("Trying repairs"));
        const auto [second, sameSnr] = stagesOf([&](WindowDriver& ui) { ui.open(scratch.path("warp.quantscope")); });
        QVERIFY(!second.contains("Calibrating"));
        QVERIFY(!second.contains("Trying repairs"));
        QVERIFY(!second.contains("Correcting biases"));
        QCOMPARE(sameSnr, snr);
    }

    static void offersTheExamplesFindingAndUndoesItsFix()
    {
        WindowDriver ui;
        ui.openExample();
        QVERIFY(ui.outputSnr() < 20);
        QVERIFY(ui.rules().empty());
        QVERIFY(ui.find<QWidget>("cardButton")->toolTip().contains("/warp/GridSample samples"));
        ui.showTab("Findings");
        clickRow(ui.find<QTreeWidget>("findings"), 0);
        QVERIFY(ui.selected().find("/warp/Add") != std::string::npos);
        QTest::mouseClick(ui.find<QPushButton>("fix-coordinates"), Qt::LeftButton);
        ui.settle();
        QCOMPARE(ui.rules(), "/warp/*=float32");
        QVERIFY(ui.outputSnr() > 39);
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(ui.outputSnr() < 20);
        QVERIFY(ui.rules().empty());
    }

    static void switchesAnAutomaticRule()
    {
        WindowDriver ui;
        ui.openExample();
        ui.choose("typeRule");
        auto* rules = ui.find<QTableView>("rulesTable");
        const auto isTicked = [rules] { return rules->model()->index(0, 0).data(Qt::CheckStateRole) == Qt::Checked; };
        QVERIFY(!isTicked());
        QTest::mouseClick(rules->viewport(), Qt::LeftButton, {}, {20, rules->rowHeight(0) / 2});
        ui.settle();
        QVERIFY(ui.outputSnr() > 39);
        QVERIFY(ui.document.recipe() == Recipe());
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!isTicked());
    }

    static void measuresSensitivityWhileItIsShown()
    {
        WindowDriver ui;
        ui.openExample();
        QVERIFY(ui.workspace.results.sensitivity().empty());
        showSensitivity(ui);
        QCOMPARE(mostSensitiveModule(ui), "/warp/*");
        ui.workspace.mark(parseSelector("/warp/*"), Precision::Float32);
        ui.settle();
        QVERIFY(mostSensitiveModule(ui).starts_with("/flow/"));
    }

    static void asksForAMethodAndRefusesOne()
    {
        WindowDriver ui;
        ui.openExample();
        const auto stepOf = [&](const std::string& method) {
            const std::vector<RepairStep>& steps = ui.workspace.results.current()->analysis().verdict.repairs;
            const auto found = std::ranges::find(steps, method, &RepairStep::method);
            return found == steps.end() ? RepairStep() : *found;
        };
        QCOMPARE(stepOf("adaptive_rounding").kind, "balancing");
        ui.find<QAction>("method-adaptive_rounding-never")->trigger();
        ui.find<QAction>("method-cautious_clipping-always")->trigger();
        ui.settle();
        QCOMPARE(stepOf("adaptive_rounding").kind, "");
        QVERIFY(stepOf("cautious_clipping").isKept);
        VERIFY_HOLDS(commandLineFor(ui.document.project()), "cautious_clipping");

        QVERIFY(ui.find<QAction>("method-cautious_clipping-always")->isChecked());
        ui.find<QAction>("method-cautious_clipping-effort")->trigger();
        QCOMPARE(ui.document.recipe().methods.size(), 1U);
    }

    static void explainsAndRanksAComparedFile()
    {
        const Scratch scratch;
        WindowDriver ui;
        ui.openExample();
        ui.document.pipeline()->run(
            jobs::Quantize{{.protects = false, .effort = Effort::Fast}, scratch.path("q.onnx")});
        ui.workspace.results.compareWith(scratch.path("q.onnx"));
        ui.showTab("Findings");
        QVERIFY(ui.find<QTreeWidget>("findings")->topLevelItem(0)->text(0).startsWith("/warp/GridSample samples"));
        showSensitivity(ui);
        QCOMPARE(mostSensitiveModule(ui), "/warp/*");
    }

    static void namesNoCommandLineOption()
    {
        const Scratch scratch;
        WindowDriver ui;
        ui.document.setCache(
            std::make_shared<DiskCache>(scratch.write("cache", "a file in the folder's place"), 1'000'000));
        ui.openExample();
        const QTreeWidget* findings = ui.find<QTreeWidget>("findings");
        const QList<QTreeWidgetItem*> rows = findings->findItems("was not cached", Qt::MatchContains);
        QCOMPARE(rows.size(), 1);
        QVERIFY(!rows.front()->text(0).contains("--"));
    }

    static void growsTheSelectionToItsBlock()
    {
        WindowDriver ui;
        ui.open(graphFrom("g (float[1,2,4,4] x, float[2,2,1,1] W) => (float[1,2,4,4] y) { c = Conv(x, W) s = "
                          "Sigmoid(c) m = Mul(c, s) y = Neg(m) }"));
        ui.choose("showBlocks");
        ui.clickNode("s");
        ui.choose("selectBlock");
        QCOMPARE(ui.selected(), "s m");
        ui.choose("selectBlock");
        QCOMPARE(ui.selected(), "c s m");
    }

    static void showsPicturesSideBySideAndWritesAReport()
    {
        const Scratch scratch;
        WindowDriver ui;
        ui.openExample();
        ui.showTab("Samples");
        QCOMPARE(ui.find<QTreeWidget>("outputs")->topLevelItem(0)->child(0)->text(0), "PSNR");
        QVERIFY(ui.find<QLabel>("outputsFootnote")->text().contains("on 4 evaluation samples"));
        const auto* worst = ui.find<QWidget>("samplesPanel")->findChild<QWidget*>("sampleCard0");
        QVERIFY(worst->isVisible());
        QVERIFY(worst->accessibleDescription().contains("Difference ≤"));
        WindowDriver::willPick(scratch.path("r.html"));
        ui.choose("exportReport");
        ui.dismissMessage();
        VERIFY_HOLDS(readFile(scratch.path("r.html")), "Fix: Mark /warp/* float32");
    }

    static void tunesAndStepsAlongTheCurve()
    {
        WindowDriver ui;
        ui.openExample();
        ui.choose("tune");
        QCOMPARE(ui.find<QComboBox>("goalFigure")->findText("top-1 agreement"), -1);
        ui.find<QComboBox>("goalFigure")->setCurrentText("SNR");
        ui.find<QComboBox>("tuneCost")->setCurrentText("Size");
        QTest::mouseClick(
            QApplication::activeModalWidget()->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok),
            Qt::LeftButton);
        ui.settle();
        QVERIFY(ui.outputSnr() >= 30);
        QVERIFY(ui.document.undoStack().count() == 1);
        QVERIFY(ui.find<QLabel>("noticeText")->text().contains("is met"));

        const TradeOffs& tradeOffs = ui.workspace.tradeOffs;
        auto* chart = ui.find<TradeOffChart>("tradeOffChart");
        QVERIFY(chart->isVisible());
        chart->chart().replot();
        QTest::mouseClick(&chart->chart(), Qt::LeftButton, {}, chart->placeOf(tradeOffs.tuning().chosen));
        // The first point lies under the run that tuning started from, so only the keys reach it.
        chart->setFocus();
        for (std::size_t step = 0; step < tradeOffs.tuning().chosen; ++step)
            ui.press(Qt::Key_Left);
        QVERIFY(tradeOffs.appliedPoint() == 0);
        QVERIFY(ui.outputSnr() < 20);
        ui.workspace.mark(parseSelector("/refine/*"), Precision::Float32);
        QVERIFY(tradeOffs.isStale());
        QTest::mouseClick(&chart->chart(), Qt::LeftButton, {}, chart->placeOf(tradeOffs.tuning().chosen));
        QCOMPARE(ui.rules(), "/refine/*=float32");
    }

    static void survivesOpeningAnotherModelWhileTuning()
    {
        WindowDriver ui;
        ui.openExample();
        ui.workspace.tradeOffs.tune({.leastSnrDb = 50});
        ui.open(transformer(1));
        QVERIFY(ui.workspace.tradeOffs.tuning().points.empty());
        QVERIFY(ui.rules().empty());
    }
};

QTEST_MAIN(RepairUiTest)
#include "repair_ui_test.moc"
