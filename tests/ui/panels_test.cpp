#include "tests/support/window_driver.h"
#include "ui/base/strings.h"
#include "ui/dialogs/override_dialog.h"
#include "ui/plots/plot.h"
#include "ui/plots/snr_chart.h"

#include <QMenu>
#include <QTreeWidget>
#include <qcustomplot.h>

using namespace quantscope;
using namespace quantscope::test;

namespace {

constexpr const char* flowConv = "/flow/flow.0/Conv";

void clickCell(WindowDriver& ui, QAbstractItemView* view, int row, int column, int fromLeft = 40)
{
    const QRect cell = view->visualRect(view->model()->index(row, column));
    view->setFocus();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                      {cell.left() + std::min(fromLeft, cell.width() / 2), cell.center().y()});
    ui.settle();
}

QString textAt(const QAbstractItemView* view, int row, int column)
{
    return view->model()->index(row, column).data().toString();
}

void typeRule(WindowDriver& ui, const QString& text)
{
    ui.press(Qt::Key_L, Qt::ControlModifier);
    ui.type(text);
    ui.press(Qt::Key_Return);
}

QString fact(WindowDriver& ui, const QString& name)
{
    const QList<QTreeWidgetItem*> items =
        ui.find<QTreeWidget>("details")->findItems(name, Qt::MatchExactly | Qt::MatchRecursive);
    return items.isEmpty() ? "absent" : items.front()->text(1);
}

QPoint placeIn(const Plot* plot, double x)
{
    plot->chart().replot();
    return {qRound(plot->chart().xAxis->coordToPixel(x)), plot->chart().axisRect()->center().y()};
}

} // namespace

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { WindowDriver::isolate(); }

    static void takesATypedPatternAndRefusesOneThatMatchesNothing()
    {
        WindowDriver ui;
        ui.openExample();
        typeRule(ui, "/wrap/*");
        QVERIFY(ui.find<QLabel>("ruleHint")->text().contains("Nearest: /warp/*"));
        QCOMPARE(ui.rules(), "");
        ui.press(Qt::Key_L, Qt::ControlModifier);
        ui.type("/warp/*");
        QVERIFY(ui.find<QLabel>("ruleHint")->text().startsWith("Matches 14 nodes"));
        QVERIFY(ui.lookOf("/warp/Add").isFound);
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.rules(), "/warp/*=float32");
        QVERIFY(ui.outputSnr() > 39);
    }

    static void takesAPrecisionAsOtherToolsSpellIt()
    {
        WindowDriver ui;
        ui.open(transformer(1));
        typeRule(ui, "op:MatMul=FP16");
        QCOMPARE(ui.rules(), "op:MatMul=float16");
    }

    static void keepsThatAnOverrideIsForTheFoldedWeight()
    {
        TensorOverride given{.type = ElementType::Int8, .scales = {0.5F}, .zeroPoints = {0}};
        given.isForFolded = true;
        const OverrideDialog dialog("weight", true, given, nullptr);
        QVERIFY(dialog.choice().value_or(TensorOverride()).isForFolded);
    }

    static void editsReordersSwitchesOffAndDeletesRules()
    {
        WindowDriver ui;
        ui.openExample();
        auto* table = ui.find<QTableView>("rulesTable");
        typeRule(ui, "/warp/Add=int16");
        typeRule(ui, "/warp/*");
        // The example's automatic rule comes first.
        QCOMPARE(textAt(table, 1, 2), "overruled");
        QCOMPARE(textAt(table, 2, 2), "14 nodes");
        clickCell(ui, table, 1, 2);
        QCOMPARE(ui.selected(), "/warp/Add");
        QVERIFY(!ui.find<QAction>("moveRuleUp")->isEnabled());
        ui.press(Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(ui.rules(), "/warp/*=float32 /warp/Add=int16");
        QCOMPARE(textAt(table, 1, 2), "13 of 14");

        clickCell(ui, table, 1, 0, 20);
        QCOMPARE(textAt(table, 1, 2), "off");
        clickCell(ui, table, 2, 0);
        ui.press(Qt::Key_F2);
        ui.type("/gone");
        ui.press(Qt::Key_Return);
        QCOMPARE(textAt(table, 2, 2), "no match");
        clickCell(ui, table, 2, 2);
        ui.press(Qt::Key_Delete);
        QCOMPARE(ui.rules(), "/warp/*=float32");
        QCOMPARE(ui.document.undoStack().count(), 6);
        for (int step = 0; step < 4; ++step)
            ui.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(ui.document.recipe().rules == recipeWith({"/warp/Add=int16", "/warp/*=float32"}).rules);
    }

    static void marksAModuleFromTheTreeAsTheExampleSays()
    {
        WindowDriver ui;
        ui.openExample();
        ui.find<QAction>("panel-modules")->trigger();
        ui.settle();
        auto* tree = ui.find<QTreeView>("moduleTree");
        QCOMPARE(textAt(tree, 3, 0), "warp");
        clickCell(ui, tree, 3, 0);
        ui.press(Qt::Key_1);
        QCOMPARE(ui.rules(), "/warp/*=float32");
        QCOMPARE(textAt(tree, 3, 1), "f32*");
        QVERIFY(ui.find<QWidget>("notice")->isHidden());
    }

    static void sharesOneSelection()
    {
        WindowDriver ui;
        ui.openExample();
        auto* chart = ui.find<Plot>("snrChart");
        auto* table = ui.find<QTableView>("tensorTable");
        QTest::mouseClick(&chart->chart(), Qt::LeftButton, {}, placeIn(chart, 9));
        ui.settle();
        QCOMPARE(ui.selected(), flowConv);
        QVERIFY(ui.lookOf(flowConv).isSelected);
        QVERIFY(ui.canvas.visibleArea().contains(ui.cardOf(flowConv).rect));
        QCOMPARE(ui.find<QTreeView>("moduleTree")->selectionModel()->selectedRows().at(0).data().toString(),
                 "flow.0/Conv");
        QCOMPARE(table->selectionModel()->selectedRows().at(0).row(), 9);

        ui.find<QTabWidget>("resultTabs")->setCurrentIndex(1);
        QTest::keyClicks(ui.find<QLineEdit>("tensorFilter"), "/warp/*output");
        const QHeaderView* header = table->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(5) + 20, 8});
        clickCell(ui, table, 0, 1);
        QCOMPARE(ui.selected(), "/warp/GridSample");
    }

    static void saysWhyAndSetsThePrecision()
    {
        WindowDriver ui;
        ui.openExample();
        ui.clickNode(flowConv);
        QVERIFY(ui.find<QLabel>("inspectorReason")->text().contains("QLinearConv"));
        auto* tensors = ui.find<QTabBar>("inspectorTensor");
        tensors->setCurrentIndex(2);
        QCOMPARE(ui.find<Plot>("errorPlot")->table().columns, (QStringList{"from", "to", "rounding", "clipping"}));
        QTest::mouseClick(ui.find<QPushButton>("allDetails"), Qt::LeftButton);
        QCOMPARE(fact(ui, "Operator"), "Conv");
        QCOMPARE(fact(ui, "kernel_shape"), "3, 3");
        QVERIFY(fact(ui, "Scale").toDouble() > 0);
        QVERIFY(fact(ui, "Zero point").toInt() > 0);

        tensors->setCurrentIndex(1);
        ui.settle();
        QCOMPARE(fact(ui, "Type"), "float32 2×24×3×3");
        QVERIFY(fact(ui, "Deviation").toDouble() > 0);
        QVERIFY(fact(ui, "[0]").count(',') == 3);

        QTest::mouseClick(ui.find<QToolButton>("inspectorPrecision4"), Qt::LeftButton);
        QCOMPARE(ui.rules(), "nodes:/flow/flow.0/Conv=float32");
        QVERIFY(ui.find<QLabel>("inspectorReason")->text().startsWith("Rule 1 marks it."));
    }

    static void setsARangeByDraggingItsEnd()
    {
        WindowDriver ui;
        ui.openExample();
        ui.clickNode(flowConv);
        ui.find<QTabBar>("inspectorTensor")->setCurrentIndex(2);
        const auto report = [&] {
            return *ui.workspace.results.current()->ofNode(ui.workspace.source()->findNode(flowConv));
        };
        const auto highEnd = [&] { return report().encoding.value_or(Encoding()).range().high; };
        const double before = highEnd();
        auto* plot = ui.find<Plot>("valuesPlot");
        WindowDriver::drag(&plot->chart(), placeIn(plot, before), placeIn(plot, before / 4));
        ui.settle();
        QVERIFY(std::abs(highEnd() / before - 0.25) < 0.03);
        QVERIFY(report().figures.clipped > 0.01);
        QTest::mouseClick(ui.find<QPushButton>("resetRange"), Qt::LeftButton);
        ui.settle();
        QCOMPARE(highEnd(), before);

        QTimer::singleShot(0, [] {
            QTest::keyClicks(QApplication::activeModalWidget()->focusWidget(), "0, 2.55");
            QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return);
        });
        QTest::keyClick(ui.find<QPushButton>("typeRange"), Qt::Key_Space);
        ui.settle();
        QVERIFY(std::abs(highEnd() - 2.55) < 1e-5);
        QTest::mouseClick(ui.find<QPushButton>("resetRanges"), Qt::LeftButton);
        QVERIFY(ui.document.recipe().ranges.empty());
    }

    static void opensAPlotsMenuOnARightClick()
    {
        WindowDriver ui;
        ui.openExample();
        auto* chart = ui.find<SnrChart>({})->findChild<QCustomPlot*>();
        QContextMenuEvent click(QContextMenuEvent::Mouse, chart->rect().center(), {100, 100});
        QApplication::sendEvent(chart, &click);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QCOMPARE(menu->actions().back()->text(), "Save as CSV…");
        menu->close();
    }

    static void savesNoNameAsAFormula()
    {
        const Scratch scratch;
        WindowDriver ui;
        const Path model = scratch.write(
            "m.onnx",
            graphFrom(
                R"onnx(g (float[1,4] "=cmd(1,2)", float[4,4] W) => (float[1,4] y) { y = MatMul( "=cmd(1,2)" , W) })onnx"));
        saveProject({.model = model, .data = DataChoice{{.isRandom = true}}}, scratch.path("p.quantscope"));
        ui.open(scratch.path("p.quantscope"));
        ui.find<Plot>("snrChart")->save(pathToQt(scratch.path("snr.csv")));
        VERIFY_HOLDS(readFile(scratch.path("snr.csv")), "\n\"'=cmd(1,2)\",uint8,");
    }

    static void comparesWithAPinnedResultAndSavesPlots()
    {
        const Scratch scratch;
        WindowDriver ui;
        ui.openExample();
        const QString before =
            QString::number(ui.workspace.results.current()->analysis().verdict.worstOutput().simulated.db, 'f', 2);
        ui.press(Qt::Key_P, Qt::ControlModifier);
        typeRule(ui, "/warp/*");
        auto* chart = ui.find<Plot>("snrChart");
        chart->save(pathToQt(scratch.path("snr.csv")));
        const std::vector<std::string> lines = split(trimmed(readFile(scratch.path("snr.csv"))), "\n");
        QCOMPARE(lines.front(), "tensor,type,run 2 dB,local dB,run 1 dB");
        QVERIFY(lines.back().starts_with("aligned,float32,4"));
        QVERIFY(lines.back().ends_with(',' + before.toStdString()));
        chart->save(pathToQt(scratch.path("snr.png")));
        QCOMPARE(QImage(pathToQt(scratch.path("snr.png"))).width(), 2 * chart->width());

        QHelpEvent help(QEvent::ToolTip, placeIn(chart, 28), {100, 100});
        QApplication::sendEvent(chart, &help);
        QVERIFY(QToolTip::text().contains("tensor: aligned"));
    }
};

QTEST_MAIN(PanelsTest)
#include "panels_test.moc"
