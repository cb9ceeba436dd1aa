#include "core/findings/tensor_facts.h"
#include "tests/support/bench.h"
#include "tests/support/window_driver.h"
#include "ui/base/segments.h"
#include "ui/base/strings.h"
#include "ui/panels/executed_nodes.h"
#include "ui/panels/fact_list.h"
#include "ui/panels/tensor_table.h"
#include "ui/plots/plot.h"
#include "ui/plots/title_menu.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QTableView>
#include <QTreeWidget>

using namespace quantscope;
using namespace quantscope::test;

namespace {

constexpr const char* flowConv = "/flow/flow.0/Conv";

/// The first has 7,776 MACs and 224 parameters, and the second 1,152 and 32.
Graph twoConvolutions(const std::string& height = "8")
{
    return graphFrom("g (float[1,3," + height +
                     ",8] x, float[8,3,3,3] W, float[8] B, float[4,8,1,1] U) => (float[1,4,h,6] y) "
                     "{ a = Conv(x, W, B) r = Relu(a) y = Conv(r, U) }");
}

void useRandomData(WindowDriver& ui)
{
    ui.document.editData("data", {{.isRandom = true}});
    ui.settle();
}

void click(WindowDriver& ui, const QString& name)
{
    auto* button = ui.find<QAbstractButton>(name);
    QVERIFY2(button->isVisible() && button->isEnabled(), qPrintable(name));
    QTest::mouseClick(button, Qt::LeftButton);
    ui.settle();
}

/// Opens the menu of a button, and clicks the entry that starts so.
void pickFromMenu(WindowDriver& ui, const QString& button, const QString& entry)
{
    QTest::mouseClick(ui.find<QAbstractButton>(button), Qt::LeftButton);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu);
    for (QAction* action : menu->actions()) {
        if (menu->isVisible() && action->text().startsWith(entry))
            WindowDriver::clickInMenu(menu, action);
    }
    QVERIFY2(!QApplication::activePopupWidget(), qPrintable(entry));
    ui.settle();
}

QString factsLine(WindowDriver& ui)
{
    return ui.textOf("inspectorFacts").replace(QChar::Nbsp, ' ');
}

QString fact(WindowDriver& ui, const QString& list, const QString& name)
{
    return static_cast<FactList*>(ui.find<QWidget>(list))->valueOf(name);
}

QString cellText(const QAbstractItemView* view, int row, int column)
{
    return view->model()->index(row, column).data().toString();
}

} // namespace

class InspectorTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { WindowDriver::isolate(); }

    static void marksWithOneClickAndTellsAMarkFromTheDefault()
    {
        WindowDriver ui;
        ui.open(twoConvolutions());
        ui.clickNode("y");
        auto* segments = ui.find<Segments>("inspectorPrecision");
        QCOMPARE(segments->current(), 0);
        QCOMPARE(segments->button(0)->text(), "Default (i8)");
        click(ui, "inspectorPrecision1");
        QCOMPARE(ui.rules(), "nodes:y=int8");
        QCOMPARE(segments->current(), 1);
        QCOMPARE(segments->button(0)->text(), "Default");

        pickFromMenu(ui, "otherMarks", "w4a8: 4-bit weights and 8-bit activations");
        QCOMPARE(ui.rules(), "nodes:y=w4a8");
        QCOMPARE(segments->button(segments->current())->text(), "w4a8");
        click(ui, "inspectorPrecision0");
        QCOMPARE(ui.rules(), "");
        QCOMPARE(segments->current(), 0);
    }

    static void givesCostsWithoutSamplesAndFollowsEachMark()
    {
        WindowDriver ui;
        ui.open(twoConvolutions());
        QCOMPARE(factsLine(ui), "3 nodes · 256 parameters · 8.93 k MACs");
        QCOMPARE(ui.find<QTreeWidget>("nodeRanking")->topLevelItem(0)->text(0), "Conv a");
        ui.clickNode("y");
        QCOMPARE(factsLine(ui), "Conv · 32 parameters · 1.15 k MACs");
        // No empty axes, but a way on.
        QVERIFY(!ui.find<Plot>("valuesPlot")->isVisible());
        QCOMPARE(ui.find<QPushButton>("noTensorButton")->text(), "Choose Samples…");

        ui.workspace.markSelection({Precision::Float32});
        QCOMPARE(ui.workspace.costs.plannedShares().value_or(MacShares()).floats, 1152.0 / 8928);
        ui.workspace.selectNamed({"r", "y"}, nullptr);
        QCOMPARE(fact(ui, "groupFacts", "Size of weights"), "128 bytes, 34% of all");
        QCOMPARE(ui.textOf("groupMacs"), "8-bit 0%, 16-bit 0%, float 100%");
    }

    static void takesOpenShapesFromTheFirstSample()
    {
        const Scratch scratch;
        WindowDriver ui;
        ui.open(twoConvolutions("n"));
        QVERIFY(!ui.workspace.costs.plannedShares());
        ui.document.editData("data", {{scratch.write("x.npy", npyOf({1, 3, 5, 8}, std::vector<float>(120, 1)))}});
        ui.settle();
        QTRY_COMPARE(ui.workspace.costs.total().macs, 8928.0 / 2);
        const Dims* shape = ui.workspace.costs.sampleShapeOf(ui.workspace.source()->findValue("r"));
        QCOMPARE(shape ? *shape : Dims(), (Dims{1, 8, 3, 6}));
    }

    static void namesAModuleAndLeadsToItsWorstNode()
    {
        WindowDriver ui;
        ui.openExample();
        ui.click(ui.frameOf("warp").rect.topLeft() + QPointF(60, 10));
        ui.settle();
        QCOMPARE(ui.textOf("inspectorTitle"), "warp");
        QVERIFY(fact(ui, "groupFacts", "Cumulative SNR").endsWith(" dB"));
        QVERIFY(fact(ui, "groupFacts", "Share of the error").chopped(1).toInt() > 90);

        auto* ranking = ui.find<QTreeWidget>("nodeRanking");
        // The rows leave out the module that they share.
        const std::string worst = "/warp/" + ranking->topLevelItem(0)->text(0).toStdString();
        QTest::mouseClick(ranking->viewport(), Qt::LeftButton, {},
                          ranking->visualItemRect(ranking->topLevelItem(0)).center());
        ui.settle();
        QCOMPARE(ui.selected(), worst);
        QCOMPARE(ui.textOf("inspectorPlace"), "in warp");
    }

    static void opensTheTensorThatCausesTheError()
    {
        WindowDriver ui;
        ui.open(twoConvolutions());
        ui.workspace.mark(parseSelector("nodes:y"), parseMarkName("w4a8"));
        useRandomData(ui);
        ui.clickNode("y");
        const auto* tabs = ui.find<QTabBar>("inspectorTensor");
        QCOMPARE(tabs->tabText(tabs->currentIndex()), "Weights");
        QVERIFY(fact(ui, "tensorFacts", "Stored as").startsWith("int4"));
        VERIFY_HOLDS(ui.textOf("inspectorWhy").toStdString(), "in its weights");
    }

    static void switchesTensorsAndPlots()
    {
        WindowDriver ui;
        ui.openExample();
        ui.clickNode(flowConv);
        auto* tabs = ui.find<QTabBar>("inspectorTensor");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(2).center());
        QCOMPARE(ui.find<TitleMenu>("errorPlotTitle")->text(), "Error, in steps");
        tabs->setFocus();
        ui.press(Qt::Key_Left);
        QCOMPARE(fact(ui, "tensorFacts", "Stored as"), "int8, a scale for each of 2 channels");
        pickFromMenu(ui, "errorPlotTitle", "Range of each channel");
        QCOMPARE(ui.find<Plot>("errorPlot")->table().rows.size(), 2U);
        pickFromMenu(ui, "valuesPlotTitle", "flow.0.bias");
        QVERIFY(fact(ui, "tensorFacts", "Stored as").startsWith("int32"));
    }

    static void saysThatNoSampleReachesABranch()
    {
        WindowDriver ui;
        ui.open(graphFrom("g (float[1,4] x, float[4,4] W) => (float[1,4] y) { s = ReduceSumSquare<keepdims=0>(x) "
                          "z = Constant<value=float {-1}>() c = Less(s, z) y = If(c) <"
                          "then_branch = t () => (float[1,4] never) { never = Tanh(x) }, "
                          "else_branch = e () => (float[1,4] always) { always = MatMul(x, W) }> }"));
        useRandomData(ui);
        ui.workspace.selectNamed({"never"}, nullptr);
        ui.settle();
        QVERIFY(!ui.find<Plot>("valuesPlot")->isVisible());
        QCOMPARE(ui.textOf("noTensorText"), "No sample reaches this tensor, so it has no values.");
    }

    static void editsTheTypeOfARuleInABoxThatFits()
    {
        WindowDriver ui;
        ui.open(twoConvolutions());
        ui.workspace.mark(parseSelector("nodes:a,r,y"), Precision::Float32);
        ui.press(Qt::Key_L, Qt::ControlModifier);
        auto* table = ui.find<QTableView>("rulesTable");
        QCOMPARE(cellText(table, 0, 0), "a, r and 1 more");
        table->setFocus();
        table->setCurrentIndex(table->model()->index(0, 1));
        ui.press(Qt::Key_F2);
        const auto* editor = ui.find<QComboBox>("ruleType");
        QVERIFY(editor->width() >= editor->sizeHint().width());
        ui.press(Qt::Key_Down);
        QCOMPARE(ui.rules(), "nodes:a,r,y=float16");
    }

    static void foldsTheRulesOfTuningIntoOneRow()
    {
        WindowDriver ui;
        ui.open(twoConvolutions());
        Recipe recipe =
            recipeWith({"nodes:a=int16", "nodes:r=int16", "nodes:y=int16", "op:Conv=int16", "op:Relu=float32"});
        for (Rule& rule : std::span(recipe.rules).first(4))
            rule.isTuned = true;
        ui.document.editRecipe("tune", recipe);
        ui.press(Qt::Key_L, Qt::ControlModifier);
        auto* table = ui.find<QTableView>("rulesTable");
        QCOMPARE(table->model()->rowCount(), 2);
        QCOMPARE(cellText(table, 0, 0), "Tuned: 4 rules");
        QCOMPARE(cellText(table, 0, 2), "2 nodes");

        table->setFocus();
        table->selectRow(0);
        ui.press(Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(ui.rules(), "op:Relu=float32 nodes:a=int16 nodes:r=int16 nodes:y=int16 op:Conv=int16");
        ui.press(Qt::Key_Delete);
        QCOMPARE(ui.rules(), "op:Relu=float32");
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        table->selectRow(1);
        ui.press(Qt::Key_Return);
        QTRY_COMPARE(table->model()->rowCount(), 5);
    }

    static void givesEachNodesCostInTheTableAndInExecution()
    {
        WindowDriver ui;
        ui.open(twoConvolutions());
        useRandomData(ui);
        const auto* table = ui.find<QTableView>("tensorTable");
        QCOMPARE(cellText(table, 1, TensorModel::Name), "a");
        QCOMPARE(cellText(table, 1, TensorModel::Macs), "7.78 k");
        QCOMPARE(cellText(table, 1, TensorModel::Bytes), "248 bytes");
        QVERIFY(!table->isColumnHidden(TensorModel::Time));

        ui.showTab("Execution");
        auto* nodes = ui.find<QTableView>("executedNodes");
        QCOMPARE(cellText(nodes, 1, ExecutedNodes::Kernel), "QLinearConv");
        QVERIFY(!cellText(nodes, 1, ExecutedNodes::Time).isEmpty());
        QTest::mouseClick(nodes->viewport(), Qt::LeftButton, {},
                          nodes->visualRect(nodes->model()->index(1, 0)).center());
        QCOMPARE(ui.selected(), "y");

        // This CPU says nothing about an NPU's speed.
        ui.document.editRecipe("target", {.target = "qnn-htp"});
        ui.settle();
        QVERIFY(nodes->isColumnHidden(ExecutedNodes::Time));
    }

    static void findsTheChannelThatStandsOut()
    {
        const std::optional<StandoutChannel> found = standoutChannelOf({{-1, 1}, {-9, 2}, {0, 3}, {-2, 1}});
        QCOMPARE(found.value_or(StandoutChannel()).channel, 1U);
        QVERIFY(found.value_or(StandoutChannel()).beyondOthers == (Range{-9, -3}));
        QVERIFY(!standoutChannelOf({{-1, 1}, {-5, 2}, {0, 3}, {-2, 1}}));
    }
};

QTEST_MAIN(InspectorTest)
#include "inspector_test.moc"
