#include "tests/support/window_driver.h"
#include "ui/base/strings.h"
#include "ui/plots/snr_chart.h"
#include "ui/plots/trade_off_chart.h"
#include "ui/runs/run_chooser.h"
#include "ui/runs/run_table.h"

#include <qcustomplot.h>

#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QTabWidget>
#include <QTreeWidget>

using namespace quantscope;
using namespace quantscope::test;

namespace {

/// The example is run 1, and each mark makes one more run.
RunTable* openRuns(WindowDriver& ui, const std::vector<std::string>& marks)
{
    ui.window.resize(1600, 960);
    ui.openExample();
    for (const std::string& mark : marks) {
        const Rule rule = parseMark(mark);
        ui.workspace.mark(rule.selector, rule.mark());
        ui.settle();
    }
    ui.choose("page-runs");
    return ui.find<RunTable>("runTable");
}

void clickRun(RunTable* table, int number, RunModel::Column column = RunModel::Name)
{
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->rectOf(number, column).center());
}

void clickButton(WindowDriver& ui, const QString& name)
{
    QTest::mouseClick(ui.find<QAbstractButton>(name), Qt::LeftButton);
    ui.settle();
}

QString cellOf(const RunTable* table, int number, RunModel::Column column)
{
    return table->indexAt(table->rectOf(number, column).center()).data().toString();
}

void chooseRun(WindowDriver& ui, const QString& chooserName, int number)
{
    auto* chooser = ui.find<RunChooser>(chooserName);
    QTest::keyClick(chooser, Qt::Key_Home);
    for (int row = 0; row < chooser->findData(number); ++row)
        QTest::keyClick(chooser, Qt::Key_Down);
}

void clickInChart(Plot* plot, const QPointF& point)
{
    QTest::mouseClick(&plot->chart(), Qt::LeftButton, {}, point.toPoint());
}

} // namespace

class RunsPageTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { WindowDriver::isolate(); }

    static void showsLatenciesWhereTheyAreMeasured()
    {
        WindowDriver ui;
        const RunTable* table = openRuns(ui, {});
        const std::optional<Latency> latency = ui.workspace.runs.find(1)->verdict().latency;
        QCOMPARE(cellOf(table, 1, RunModel::Latency),
                 QString::number(latency.value_or(Latency{}).ratio(), 'f', 2) + "×");
    }

    static void returnsToTheSecondOfFiveRecipesAndReportsOnThree()
    {
        const Scratch scratch;
        WindowDriver ui;
        RunTable* table = openRuns(ui, {"/warp/*=float32", "/flow/*=int16", "/refine/*=float16", "/warp/*=int16"});
        const Runs& runs = ui.workspace.runs;
        QCOMPARE(table->model()->rowCount(), 5);
        QCOMPARE(table->selectedRun(), 5);
        QVERIFY(!ui.find<QPushButton>("restoreRun")->isEnabled());

        clickRun(table, 2);
        QCOMPARE(ui.find<QPushButton>("restoreRun")->text(), "Restore run 2");
        QTest::mouseClick(ui.find<QPushButton>("restoreRun"), Qt::LeftButton);
        QCOMPARE(ui.rules(), "/warp/*=float32");
        QVERIFY(runs.current() == runs.find(2));
        ui.settle();
        QCOMPARE(runs.all().size(), 5);

        for (const int number : {1, 2, 4})
            clickRun(table, number, RunModel::Tick);
        const SnrContents& overlay = ui.find<SnrChart>("runsSnrChart")->contents();
        QCOMPARE(overlay.lines.size(), 3);
        QVERIFY2(overlay.headline.contains("pulls ahead of run 1"), qPrintable(overlay.headline));
        QCOMPARE(ui.find<QPushButton>("reportRuns")->text(), "Report of 3 ticked…");

        WindowDriver::willPick(scratch.path("three.html"));
        clickButton(ui, "reportRuns");
        VERIFY_HOLDS(ui.dismissMessage().toStdString(), "It compares 3 runs, and gives the details of run 2.");
        const std::string page = readFile(scratch.path("three.html"));
        for (const char* part :
             {"3 runs compared", "<th>Run 1</th>", "<th>Run 4</th>", "<td>/refine/*</td>", "Share of error"})
            VERIFY_HOLDS(page, part);
        for (const int number : {1, 2, 4})
            VERIFY_HOLDS(page, cellOf(table, number, RunModel::Quality));
        QVERIFY(page.find("Run 5") == std::string::npos);
    }

    static void isWorkedByTheKeyboard()
    {
        WindowDriver ui;
        RunTable* table = openRuns(ui, {"/warp/*=float32", "/flow/*=int16"});
        const Runs& runs = ui.workspace.runs;
        table->setFocus();
        ui.press(Qt::Key_Down);
        ui.press(Qt::Key_Space);
        QVERIFY(runs.isTicked(2));
        ui.press(Qt::Key_Up);
        QCOMPARE(ui.find<QPushButton>("reportRuns")->text(), "Report of runs 3 and 2…");
        QCOMPARE(ui.find<SnrChart>("runsSnrChart")->contents().lines.size(), 2);
        ui.press(Qt::Key_Down);
        ui.press(Qt::Key_F2);
        ui.type("<b>best</b> 1");
        ui.press(Qt::Key_Return);
        QCOMPARE(runs.find(2)->name, "<b>best</b> 1");
        QCOMPARE(runs.current()->number, 3);

        ui.press(Qt::Key_Return);
        QCOMPARE(runs.current()->number, 2);
        ui.press(Qt::Key_Delete);
        QVERIFY(!QApplication::activeModalWidget());
        ui.press(Qt::Key_Up);
        ui.press(Qt::Key_Delete);
        auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        QVERIFY(question);
        QTest::mouseClick(question->button(QMessageBox::Yes), Qt::LeftButton);
        QVERIFY(!runs.find(3));
        QCOMPARE(table->model()->rowCount(), 2);
        QVERIFY(runs.find(table->selectedRun()));
    }

    static void restoresByADoubleClickAndPicksInTheChart()
    {
        WindowDriver ui;
        RunTable* table = openRuns(ui, {"/warp/*=float32"});
        auto* chart = ui.find<TradeOffChart>("tradeOffChart");
        chart->chart().replot();
        clickInChart(chart, chart->placeOfRun(1));
        QCOMPARE(table->selectedRun(), 1);
        QCOMPARE(ui.rules(), "/warp/*=float32");
        QTest::mouseDClick(table->viewport(), Qt::LeftButton, {}, table->rectOf(1, RunModel::Name).center());
        QVERIFY(ui.rules().empty());

        const QHeaderView* header = table->header();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(RunModel::Quality) + 20, 8});
        QVERIFY(table->rectOf(1, RunModel::Name).top() < table->rectOf(2, RunModel::Name).top());

        QTest::keyClick(ui.find<QComboBox>("runFigure"), Qt::Key_Down);
        QCOMPARE(table->model()->headerData(RunModel::Quality, Qt::Horizontal), "SSIM");
        QCOMPARE(chart->table().columns.at(1), "SSIM");
    }

    static void showsTheDifferenceOfAnyPair()
    {
        WindowDriver ui;
        RunTable* table = openRuns(ui, {"/warp/*=float32", "/flow/*=int16"});
        const auto* changes = ui.find<QTreeWidget>("runChanges");
        QCOMPARE(changes->topLevelItemCount(), 1);
        QCOMPARE(changes->topLevelItem(0)->text(1), "/flow/*");
        clickRun(table, 1);
        QCOMPARE(changes->topLevelItemCount(), 2);
        VERIFY_HOLDS(ui.find<QLabel>("differenceRemark")->text().toStdString(), "Run 3 raises PSNR from");

        chooseRun(ui, "differenceTo", 2);
        QCOMPARE(changes->topLevelItemCount(), 1);
        QCOMPARE(changes->topLevelItem(0)->text(3), "float32");
    }

    static void warnsOfRunsOnOtherSamples()
    {
        WindowDriver ui;
        RunTable* table = openRuns(ui, {});
        DataChoice data = ui.document.data().value_or(DataChoice());
        data.evaluationPath.clear();
        ui.document.editData("", data);
        ui.settle();
        const auto* warning = ui.find<QLabel>("runsWarning");
        clickRun(table, 1, RunModel::Tick);
        QVERIFY(!warning->isVisible());
        clickRun(table, 2, RunModel::Tick);
        QVERIFY(warning->isVisible());
        VERIFY_HOLDS(warning->text().toStdString(), "cannot be compared");
        VERIFY_HOLDS(ui.find<QLabel>("differenceRemark")->text().toStdString(), "cannot be compared");
        QVERIFY(ui.find<SnrChart>("runsSnrChart")->contents().isWarning);
    }

    static void exportsARunThatIsNotInUse()
    {
        const Scratch scratch;
        WindowDriver ui;
        RunTable* table = openRuns(ui, {});
        WindowDriver::willPick(scratch.path("first.onnx"));
        ui.choose("exportModel");
        ui.dismissMessage();
        ui.workspace.mark(parseSelector("/warp/*"), Precision::Float32);
        ui.settle();

        clickRun(table, 1);
        clickButton(ui, "exportRun");
        auto* menu = ui.find<QMenu>("exportRunMenu");
        WindowDriver::willPick(scratch.path("again.onnx"));
        WindowDriver::clickInMenu(menu, menu->actions().front());
        ui.settle();
        QVERIFY(readFile(scratch.path("again.onnx")) == readFile(scratch.path("first.onnx")));
        QCOMPARE(ui.rules(), "/warp/*=float32");
    }

    static void selectsByTheLabelsAndBandsOfLayerSnr()
    {
        WindowDriver ui;
        ui.openExample();
        auto* chart = ui.find<SnrChart>("snrChart");
        chart->chart().replot();
        const SnrContents& contents = chart->contents();
        QVERIFY(!contents.drops.empty());
        clickInChart(chart, chart->drawing()->labelOfDrop(contents.drops.size() - 1).center());
        QVERIFY2(ui.selected().starts_with("/warp/"), ui.selected().c_str());

        const auto band = std::ranges::find(contents.bands, "warp", &ModuleBand::title);
        QVERIFY(band != contents.bands.end() && band->share > 0.5);
        clickInChart(chart, chart->drawing()->rectOf(*band).center());
        ui.press(Qt::Key_1);
        QCOMPARE(ui.rules(), "/warp/*=float32");

        chooseRun(ui, "baseline", 1);
        QCOMPARE(contents.lines.size(), 2);
        QVERIFY2(contents.headline.startsWith("Run 2 pulls ahead of run 1 at /warp/"), qPrintable(contents.headline));
        chooseRun(ui, "baseline", 0);
        QCOMPARE(contents.headline, "Where is the signal lost?");
        chart->setFocus();
        ui.workspace.selection.set({}, nullptr);
        ui.press(Qt::Key_Down);
        QCOMPARE(ui.selected(), contents.culprits.front().toStdString());
    }

    static void keepsEveryPanelWithinReachInASmallWindow()
    {
        WindowDriver ui;
        openRuns(ui, {"/warp/*=float32"});
        const auto* tabs = ui.find<QTabWidget>("runsTabs");
        QCOMPARE(tabs->count(), 1);
        QVERIFY(ui.find<QWidget>("runSamples")->isVisible());
        ui.window.resize(900, 600);
        ui.settle();
        QCOMPARE(ui.window.size(), QSize(900, 600));
        QCOMPARE(tabs->count(), 4);
        ui.window.resize(1600, 960);
        ui.settle();
        QVERIFY(ui.find<QWidget>("runSamples")->isVisible() && ui.find<QWidget>("runChanges")->isVisible());
    }

    static void offersSamplesWhileThereIsNoRun()
    {
        WindowDriver ui;
        ui.open(smallClassifier());
        ui.choose("page-runs");
        QVERIFY(!ui.find<RunTable>("runTable")->isVisible());
        clickButton(ui, "runsEmptyButton");
        QVERIFY(ui.find<QLineEdit>("dataPath"));
    }
};

QTEST_MAIN(RunsPageTest)
#include "runs_page_test.moc"
