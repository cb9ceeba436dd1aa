// Blocks, wrapping, the plain view, the colourings that add up, and the Modules panel.

#include "tests/support/window_driver.h"
#include "ui/canvas/card_colours.h"
#include "ui/panels/module_model.h"
#include "ui/panels/module_panel.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>

#include <algorithm>

using namespace quantscope;
using namespace quantscope::test;

namespace {

constexpr const char* firstConv = "/encoder/encoder.0/encoder.0.0/Conv";
constexpr const char* firstRelu = "/encoder/encoder.0/encoder.0.1/Relu";

void clickSwitch(WindowDriver& ui, const QString& name)
{
    auto* box = ui.find<QCheckBox>(name);
    QTest::mouseClick(box, Qt::LeftButton, {}, {6, box->height() / 2});
    ui.settle();
}

void colourBy(WindowDriver& ui, Colouring colouring)
{
    auto* box = ui.find<QComboBox>("colouring");
    box->setFocus();
    ui.press(Qt::Key_Home);
    for (int step = 0; step < box->count() && box->currentData() != static_cast<int>(colouring); ++step)
        QTest::keyClick(box, Qt::Key_Down);
    ui.settle();
}

QString legendOf(WindowDriver& ui)
{
    return ui.find<QWidget>("legend")->accessibleDescription();
}

bool hasCard(const WindowDriver& ui, const std::string& node)
{
    return ui.canvas.scene()->cardOfSourceNode.contains(ui.workspace.source()->findNode(node));
}

/// Three stages of layers whose nodes have no paths.
Graph namelessNetwork(int layersPerStage)
{
    std::string body;
    std::string last = "x";
    for (int layer = 0; layer < 3 * layersPerStage; ++layer) {
        const int stride = layer > 0 && layer % layersPerStage == 0 ? 2 : 1;
        body += fmt::format("c{0} = Conv<strides = [{1}, {1}]>({2}, W) r{0} = Relu(c{0})\n", layer, stride, last);
        last = fmt::format("r{}", layer);
    }
    return graphFrom(fmt::format("g (float[1,4,8,8] x, float[4,4,1,1] W) => (float[1,4,2,2] {}) {{ {} }}", last, body));
}

Graph reshaping()
{
    return graphFrom(R"(g (float[n,2,4] x) => (float[n,m] y) <int64[1] first = {0}, int64[1] rest = {-1}> {
        r = Relu(x) shape = Shape(r) count = Gather(shape, first) wanted = Concat<axis = 0>(count, rest)
        y = Reshape(r, wanted) })");
}

void analyzeOnRandomData(WindowDriver& ui)
{
    ui.document.editData("Data", {.calibration = {.isRandom = true}});
    ui.workspace.results.analyze();
    ui.settle();
}

} // namespace

class GraphViewTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { WindowDriver::isolate(); }

    static void marksAndOpensABlock()
    {
        WindowDriver ui;
        ui.open(exampleFolder() / "model.onnx");
        QCOMPARE(ui.cardOf(firstRelu).title, "Conv · Relu");
        QCOMPARE(ui.cardOf(firstRelu).subtitle, "encoder.0.0");
        QCOMPARE(ui.cardOf(firstRelu).summary.text, "16×6×3×3");
        ui.clickNode(firstConv);
        QVERIFY(ui.workspace.selection.focus().node == ui.workspace.source()->findNode(firstConv));
        ui.press(Qt::Key_1);
        QCOMPARE(ui.rules(), "/encoder/encoder.0/*=float32");
        QVERIFY(ui.lookOf(firstConv).precision() == Precision::Float32);

        ui.doubleClick(ui.cardOf(firstConv).rect.center());
        QCOMPARE(ui.cardOf(firstRelu).title, "Relu");
        QVERIFY(ui.frameOf("Conv · Relu").rect.contains(ui.cardOf(firstRelu).rect));
        ui.clickNode(firstRelu);
        ui.press(Qt::Key_Return);
        QVERIFY(ui.cardOf(firstRelu).kind == Card::Kind::Block);
        ui.press(Qt::Key_Return);
        QVERIFY(ui.cardOf(firstRelu).kind == Card::Kind::Node);
    }

    static void showsBothPrecisionsOfAMixedBlock()
    {
        WindowDriver ui;
        ui.open(graphFrom("g (float[1,2,4,4] x, float[2,2,1,1] W) => (float[1,2,4,4] y) { c = Conv(x, W) "
                          "s = Sigmoid(c) m = Mul(c, s) y = Conv(m, W) }"));
        QVERIFY(!ui.lookOf("c").other);
        ui.workspace.mark(parseSelector("nodes:s"), Precision::Float32);
        ui.settle();
        QCOMPARE(ui.lookOf("c").main.value_or(NodeBadge()).text(), "i8");
        QCOMPARE(ui.lookOf("c").other.value_or(NodeBadge{Precision::Int16}).text(), "f32");
    }

    static void badgesWhatTheRuntimeMovesInIntegers()
    {
        WindowDriver ui;
        ui.open(graphFrom("g (float[1,8,8] x, float[8,8] W) => (float[8,8] y) <int64[2] rows = {8, 8}> { "
                          "e = Erf(x) r = Reshape(e, rows) t = Transpose(r) y = MatMul(t, W) }"));
        QCOMPARE(ui.lookOf("t").main.value_or(NodeBadge{Precision::Int16}).text(), "f32");
        analyzeOnRandomData(ui);
        QVERIFY(ui.workspace.results.current()->runOf(ui.workspace.source()->findNode("t"))->isInteger);
        QCOMPARE(ui.lookOf("t").badge, "int");
        QVERIFY(ui.lookOf("e").precision() == Precision::Float32);
    }

    static void callsAGuardByItsName()
    {
        WindowDriver ui;
        ui.open(graphFrom("g (float[1,2,2,4,4] x, float[2,2,1,1,1] W) => (float[1,2,2,4,4] y) { a = Conv(x, W) "
                          "b = Conv(a, W) y = Conv(b, W) }"));
        ui.choose("target-qnn-htp");
        ui.workspace.mark(parseSelector("nodes:b"), Precision::Float32);
        ui.choose("mode1");
        clickSwitch(ui, "rawNodes");
        const std::vector<Card>& cards = ui.canvas.scene()->cards;
        const auto guard = std::ranges::find(cards, QString("Guard (Concat)"), &Card::title);
        QVERIFY(guard != cards.end() && guard->isAdded);
    }

    static void selectsEverythingBetweenTwoBlocks()
    {
        WindowDriver ui;
        ui.open(namelessNetwork(2));
        ui.clickNode("c3");
        ui.clickNode("c1", Qt::ControlModifier);
        ui.press(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(ui.selected(), "c1 r1 c2 r2 c3 r3");
    }

    static void hidesShapeArithmeticUntilItIsWanted()
    {
        WindowDriver ui;
        ui.open(reshaping());
        QVERIFY(!hasCard(ui, "count"));
        QCOMPARE(ui.cardOf("y").before.size(), 1U);
        ui.press(Qt::Key_F, Qt::ControlModifier);
        ui.type("gather");
        ui.press(Qt::Key_Return);
        QVERIFY(ui.lookOf("count").isSelected);
        ui.choose("showShapeArithmetic");
        QVERIFY(!hasCard(ui, "count"));
        clickSwitch(ui, "blocks");
        QCOMPARE(ui.cardOf("y").before.size(), 2U);
    }

    static void wrapsALongChainIntoTheWindow()
    {
        WindowDriver ui;
        ui.window.resize(1600, 960);
        ui.open(namelessNetwork(7));
        const auto bounds = [&] { return ui.canvas.scene()->bounds; };
        QVERIFY(bounds().width() > bounds().height());
        QVERIFY(ui.canvas.visibleArea().contains(bounds()));
        QVERIFY(!ui.find<QWidget>("minimap")->isVisible());
        for (const Card& card : ui.canvas.scene()->cards) {
            const QRectF inView(ui.canvas.toView(card.rect.topLeft()), ui.canvas.toView(card.rect.bottomRight()));
            QVERIFY(!inView.intersects(ui.find<QWidget>("legend")->geometry()));
        }
        ui.clickNode("c0");
        for (int step = 0; step < 20; ++step)
            ui.press(Qt::Key_Down);
        QCOMPARE(ui.selected(), "c20 r20");

        clickSwitch(ui, "wrap");
        QVERIFY(bounds().height() > 3 * bounds().width());
        QVERIFY(ui.find<QWidget>("minimap")->isVisible());
    }

    static void marksADerivedModuleWithOneRule()
    {
        WindowDriver ui;
        ui.open(namelessNetwork(5));
        ui.click(ui.frameOf("stage1").titleRect.center());
        ui.press(Qt::Key_3);
        ui.clickNode("c11");
        ui.press(Qt::Key_M, Qt::ControlModifier);
        ui.press(Qt::Key_1);
        QCOMPARE(ui.rules(), "stage1/*=int16 stage2/*=float32");
        QVERIFY(ui.lookOf("c6").precision() == Precision::Int16);
        QVERIFY(ui.lookOf("c4").precision() == Precision::Int8);
    }

    static void goesToThePlainViewAndBackInOneClick()
    {
        WindowDriver ui;
        ui.openExample();
        const ViewSettings before = ui.document.view();
        clickSwitch(ui, "plain");
        QCOMPARE(ui.cardOf(firstRelu).title, "Relu");
        QVERIFY(ui.canvas.scene()->frames.empty());
        QVERIFY(ui.canvas.overlay().colouring == Colouring::Operator);
        QVERIFY(!ui.find<QCheckBox>("blocks")->isChecked());
        ui.clickNode(firstConv);
        ui.press(Qt::Key_1);
        QCOMPARE(ui.rules(), std::string("nodes:") + firstConv + "=float32");
        clickSwitch(ui, "plain");
        QVERIFY(ui.document.view() == before);

        clickSwitch(ui, "plain");
        clickSwitch(ui, "wrap");
        QVERIFY(ui.document.view() == before);
    }

    static void coloursByShareOfErrorAfterAnalysis()
    {
        WindowDriver ui;
        ui.open(exampleFolder() / "model.onnx");
        QVERIFY(ui.canvas.overlay().colouring == Colouring::Operator);
        QVERIFY(legendOf(ui).contains("After an analysis"));

        ui.openExample();
        const Overlay& overlay = ui.canvas.overlay();
        QVERIFY(overlay.colouring == Colouring::ErrorShare);
        QVERIFY(legendOf(ui).contains("Share of the output error"));
        double sum = 0;
        for (const CardLook& look : overlay.cards)
            sum += look.amount;
        QVERIFY(std::abs(sum - 1) < 1e-6);
        const auto worst = std::ranges::max_element(overlay.cards, {}, &CardLook::amount);
        const auto card = static_cast<std::size_t>(worst - overlay.cards.begin());
        QCOMPARE(worst->amount,
                 ui.workspace.explanations.shares()->sumOf(ui.canvas.scene()->cards[card].sourceNodes).total());
        const Theme theme(ui.canvas.palette());
        QCOMPARE(headerColour(*ui.canvas.scene(), overlay, theme, card), theme.fillOfShare(worst->amount));
    }

    static void unfoldsTheModuleWithMostOfTheError()
    {
        WindowDriver ui;
        std::string body;
        for (int node = 0; node < 130; ++node)
            body += fmt::format("[\"/m{}/n{}\"] t{} = Add(t{}, B)\n", node / 13, node, node + 1, node);
        ui.open(graphFrom(fmt::format("g (float[4,8] t0, float[8] B) => (float[4,8] t130) {{ {} }}", body)));
        QVERIFY(ui.cardOf("/m3/n40").kind == Card::Kind::Module);
        ui.document.editRecipe("Marks", recipeWith({"*=float32", "/m3/*=int8"}));
        analyzeOnRandomData(ui);
        QVERIFY(ui.cardOf("/m3/n40").kind == Card::Kind::Node);
        QVERIFY(ui.cardOf("/m5/n70").kind == Card::Kind::Module);
    }

    static void showsFreshSharesAfterANewGoal()
    {
        WindowDriver ui;
        ui.openExample();
        Recipe recipe = ui.document.recipe();
        recipe.goals = {parseFigureGoal("psnr>=10")};
        ui.document.editRecipe("Goal", recipe);
        ui.settle();
        QCOMPARE(ui.workspace.explanations.failure(), "");
        QVERIFY(!ui.canvas.overlay().isStale);
        QVERIFY(!ui.canvas.overlay().areAmountsStale);
    }

    static void saysThatStoppedSharesAreOld()
    {
        WindowDriver ui;
        ui.openExample();
        JobRunner& jobs = ui.workspace.explanations.jobs();
        connect(&jobs, &JobRunner::progressed, &jobs, &JobRunner::cancel);
        ui.workspace.mark(parseSelector("/refine/*"), Precision::Float32);
        ui.settle();
        QVERIFY(ui.canvas.overlay().areAmountsStale);
        QVERIFY(legendOf(ui).contains("measure them on the Explain page"));
    }

    static void opensLegiblyAtTheWorstCard()
    {
        WindowDriver ui;
        ui.window.resize(1100, 640);
        ui.window.files().openExample();
        ui.settle();
        QVERIFY(ui.canvas.zoom() >= 0.7);
        QVERIFY(ui.cardOf(firstConv).kind == Card::Kind::Module);
        QVERIFY(ui.cardOf("/warp/Add").kind == Card::Kind::Node);
        QVERIFY(ui.canvas.visibleArea().contains(ui.cardOf("/warp/Add").rect));
    }

    static void coloursByCostsWithoutData()
    {
        WindowDriver ui;
        ui.open(namelessNetwork(2));
        colourBy(ui, Colouring::Macs);
        QCOMPARE(ui.lookOf("c0").amount, 8 * 8 * 4 * 4.0);
        QCOMPARE(ui.lookOf("c5").amount, 2 * 2 * 4 * 4.0);
        QCOMPARE(ui.canvas.overlay().total, 2 * (64 + 16 + 4) * 16.0);
        colourBy(ui, Colouring::Parameters);
        QCOMPARE(ui.lookOf("c0").amount, 16.0);
        colourBy(ui, Colouring::Time);
        QVERIFY(ui.canvas.overlay().colouring == Colouring::Operator);
        QVERIFY(legendOf(ui).contains("Times are measured after an analysis"));
    }

    static void labelsEdgesWithTheShapesOfASample()
    {
        WindowDriver ui;
        ui.open(reshaping());
        QVERIFY(ui.canvas.overlay().sampleShapes.empty());
        analyzeOnRandomData(ui);
        const std::vector<Wire>& wires = ui.canvas.scene()->wires;
        const auto wire = std::ranges::find(wires, ui.workspace.source()->findValue("y"), &Wire::value);
        QCOMPARE(formatDims(ui.canvas.overlay().sampleShapes.at(static_cast<std::size_t>(wire - wires.begin()))),
                 "1×8");
    }

    static void keepsEveryControlWithinANarrowWindow()
    {
        WindowDriver ui;
        ui.open(exampleFolder() / "model.onnx");
        ui.press(Qt::Key_2, Qt::ControlModifier);
        QTest::mouseClick(ui.find<QPushButton>("showModulesPanel"), Qt::LeftButton);
        QVERIFY(ui.find<QWidget>("moduleTree")->isVisible());
        ui.window.resize(900, 600);
        ui.settle();
        const auto* bar = ui.window.findChild<CanvasBar*>();
        for (const char* name : {"viewModes", "rawNodes", "colouring", "blocks", "wrap", "plain", "fitButton"}) {
            const auto* control = ui.find<QWidget>(name);
            QVERIFY2(control->isVisible() && bar->rect().contains(control->geometry()), name);
        }
    }

    static void zoomsWithItsButtonsAndFoldsItsLegend()
    {
        WindowDriver ui;
        ui.window.resize(1800, 1000);
        ui.open(exampleFolder() / "model.onnx");
        const auto click = [&](const char* name) { QTest::mouseClick(ui.find<QWidget>(name), Qt::LeftButton); };
        click("zoomLevel");
        click("zoomInButton");
        QCOMPARE(ui.find<QAbstractButton>("zoomLevel")->text(), "125%");
        click("zoomOutButton");
        QCOMPARE(ui.canvas.zoom(), 1.0);
        click("fitButton");
        ui.window.resize(1100, 900);
        ui.settle();
        QVERIFY(ui.canvas.visibleArea().contains(ui.canvas.scene()->bounds));
        const int height = ui.find<QWidget>("legend")->height();
        click("legend");
        QVERIFY(ui.find<QWidget>("legend")->height() < height);
    }

    static void listsOperatorsFiguresAndBodiesInModules()
    {
        WindowDriver ui;
        ModulePanel panel(ui.workspace);
        auto* model = qobject_cast<ModuleModel*>(panel.model());
        const QAbstractItemModelTester tester(model);
        panel.resize(200, 400);
        panel.show();
        ui.open(namelessNetwork(5));
        QTRY_COMPARE(model->rowCount(), 3);
        const QModelIndex stem = model->index(0, 0);
        QCOMPARE(stem.data().toString(), "stem");
        QCOMPARE(model->operatorAt(model->index(1, 0, stem)), "Relu");
        constexpr int macs = ModuleModel::firstFigureColumn + 1;
        QCOMPARE(model->amountAt(stem.siblingAtColumn(macs)).value_or(0), 5 * 64 * 16.0);
        QVERIFY(panel.isColumnHidden(macs));
        QVERIFY(panel.columnWidth(ModuleModel::nameColumn) >= 110);
        panel.resize(500, 400);
        QTRY_VERIFY(!panel.isColumnHidden(macs));

        ui.open(graphFrom("g (bool c, float[2] x) => (float[2] y) { y = If(c) <then_branch = t () => (float[2] u) "
                          "{ u = Neg(x) }, else_branch = e () => (float[2] v) { v = Abs(x) }> }"));
        QTRY_COMPARE(model->rowCount(), 1);
        const QModelIndex otherwise = model->index(1, 0, model->index(0, 0));
        QCOMPARE(otherwise.data().toString(), "else_branch");
        QTest::mouseClick(panel.viewport(), Qt::LeftButton, {}, panel.visualRect(otherwise).center());
        ui.settle();
        QCOMPARE(ui.selected(), "v");
        QCOMPARE(ui.cardOf("v").title, "Abs");
    }
};

QTEST_MAIN(GraphViewTest)
#include "graph_view_test.moc"
