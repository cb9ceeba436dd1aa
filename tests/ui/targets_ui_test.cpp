#include "tests/support/window_driver.h"
#include "ui/base/strings.h"
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTableView>
#include <QToolButton>
#include <QTreeWidget>

using namespace quantscope;
using namespace quantscope::test;

namespace {

Graph dense()
{
    return graphFrom("g (float[2,32] x, float[32,32] V, float[32,8] W) => (float[2,8] y) { a = MatMul(x, V) t = "
                     "Tanh(a) y = MatMul(t, W) }");
}

void pick(WindowDriver& ui, const QString& name, const QString& text)
{
    auto* box = ui.find<QComboBox>(name);
    box->setCurrentIndex(box->findText(text));
    emit box->activated(box->currentIndex());
    ui.settle();
}

void useData(WindowDriver& ui, const DataSpec& spec = {.isRandom = true})
{
    ui.document.editData("data", {spec});
    ui.settle();
}

std::string executionText(WindowDriver& ui)
{
    QString text;
    for (QTreeWidgetItemIterator item(ui.find<QTreeWidget>("execution")); *item; ++item)
        text += (*item)->text(0) + ": " + (*item)->text(1) + '\n';
    const QAbstractItemModel& nodes = *ui.find<QTableView>("executedNodes")->model();
    for (int row = 0; row < nodes.rowCount(); ++row)
        text += nodes.index(row, 0).data().toString() + ": " + nodes.index(row, 1).data().toString() + '\n';
    return text.toStdString();
}

} // namespace

class TargetsUiTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { WindowDriver::isolate(); }

    static void exportsWeightsAloneWithoutData()
    {
        WindowDriver ui;
        ui.open(dense());
        const Scratch scratch;
        ui.choose("mode-weight-only");
        ui.choose("weights-int4");
        ui.choose("blocks-16");
        QCOMPARE(ui.lookOf("a").badge, "w4");
        WindowDriver::willPick(scratch.path("w.onnx"));
        ui.choose("exportModel");
        VERIFY_HOLDS(ui.dismissMessage().toStdString(), "checked that it loads.");
        VERIFY_HOLDS(commandLineFor(ui.document.project()), "--mode weight-only --weights int4 --block-size 16 -o");
        ui.document.undoStack().setClean();
        ui.open(scratch.path("w.onnx"));
        VERIFY_HOLDS(executionText(ui), "a: MatMulNBits");
        ui.choose("mode2");
        QVERIFY(ui.lookOf("a").precision() == Precision::Int8);
    }

    static void showsWhatRunsAndWhatCanSaturate()
    {
        WindowDriver ui;
        ui.open(dense());
        useData(ui);
        VERIFY_HOLDS(executionText(ui), "t: Tanh in float");
        VERIFY_HOLDS(executionText(ui), "1 Tanh. ONNX Runtime CPU has no integer kernel");
        VERIFY_HOLDS(executionText(ui), "Latency: ");
        VERIFY_HOLDS(executionText(ui), "No layer can saturate");
        ui.choose("fullRange");
        VERIFY_HOLDS(executionText(ui), "2 layers can saturate");
        auto* tree = ui.find<QTreeWidget>("execution");
        tree->setCurrentItem(tree->findItems("y: ", Qt::MatchStartsWith, 1).at(0));
        QCOMPARE(ui.selected(), "y");
        ui.choose("target-qnn-htp");
        VERIFY_HOLDS(executionText(ui), "predicted from the target file");
        ui.choose("mode2");
        QCOMPARE(ui.find<QAbstractButton>("viewModes2")->text(), "As executed (predicted)");
        QVERIFY(ui.lookOf("t").precision() == Precision::Int8);
    }

    static void overridesATensorInTheInspectorAndFromAFile()
    {
        WindowDriver ui;
        ui.open(dense());
        ui.clickNode("y");
        ui.find<QTabBar>("inspectorTensor")->setCurrentIndex(1);
        QTest::mouseClick(ui.find<QPushButton>("override"), Qt::LeftButton);
        QPushButton* ok =
            QApplication::activeModalWidget()->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
        ui.find<QLineEdit>("overrideScale")->setText("0.1");
        QVERIFY(!ok->isEnabled());
        ui.find<QLineEdit>("overrideScale")->clear();
        pick(ui, "overrideType", "int4");
        QTest::mouseClick(ok, Qt::LeftButton);
        ui.settle();
        QCOMPARE(ui.lookOf("y").badge, "w4a8");
        const Scratch scratch;
        WindowDriver::willPick(scratch.write("o.json", R"({"V": [{"axis": 1, "quant_type": "QUInt8"}]})"));
        ui.choose("importOverrides");
        QCOMPARE(ui.document.recipe().overrides.size(), 2U);
        ui.choose("clearOverrides");
        QCOMPARE(ui.lookOf("y").badge, "");
    }

    static void turnsADroppedOverrideFileIntoRules()
    {
        WindowDriver ui;
        ui.openExample();
        const Scratch scratch;
        ui.window.files().take(scratch.write(
            "o.encodings",
            R"({"activation_encodings": {"/warp/Add": [{"bitwidth": 32, "dtype": "float"}]}, "param_encodings": {}})"));
        ui.settle();
        QCOMPARE(ui.rules(), "nodes:/warp/Add=float32");
        VERIFY_HOLDS(ui.find<QWidget>("notice")->findChild<QLabel*>()->text().toStdString(), "Repaired 1 entry");
        ui.window.files().take(scratch.write("bad.json", R"({"names": ["/wrap/Add"]})"));
        ui.settle();
        VERIFY_HOLDS(ui.dismissMessage().toStdString(), "Nearest: /warp/Add");
        ui.document.undoStack().undo();
        QCOMPARE(ui.rules(), "");
    }

    static void comparesWithAnotherFileUntilTheRecipeChanges()
    {
        WindowDriver ui;
        ui.open(dense());
        useData(ui);
        const Scratch scratch;
        const double own = ui.outputSnr();
        WindowDriver::willPick(scratch.write("theirs.onnx", Trial(dense(), {"a=float32"}).quantization.graph));
        ui.choose("compare");
        QVERIFY(ui.outputSnr() > own + 3);
        QVERIFY(ui.lookOf("a").precision() == Precision::Float32);
        QCOMPARE(ui.textOf("cardHeadline"), "These are the figures of theirs.onnx");
        ui.choose("copyCommand");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("quantscope-cli compare "));
        ui.choose("operatorForm");
        QCOMPARE(ui.outputSnr(), own);
        QVERIFY(!ui.textOf("cardHeadline").contains("theirs.onnx"));
    }

    static void showsInFloatWhatCalibrationDidNotReach()
    {
        WindowDriver ui;
        ui.open(graphFrom(
            "g (bool flag, float[2,4] x, float[4,4] W) => (float[2,4] y) { y = If(flag) <then_branch = a () => "
            "(float[2,4] p) { p = MatMul(x, W) }, else_branch = b () => (float[2,4] q) { q = MatMul(x, W) }> }"));
        const auto precision = [&] {
            return outcomeOf(*ui.document.model(), *ui.document.plan(), ui.workspace.source()->findNode("q")).precision;
        };
        useData(ui, {.isRandom = true, .constants = {{"flag", 1}}});
        QVERIFY(precision() == Precision::Float32);
        useData(ui);
        QVERIFY(precision() == Precision::Int8);
    }

    static void offersTheChipsOfTheTarget()
    {
        WindowDriver ui;
        ui.open(dense());
        ui.choose("target-qnn-htp");
        QCOMPARE(ui.textOf("stepTarget"), "Qualcomm HTP v73");
        ui.choose("chip-v79");
        QCOMPARE(toQt(ui.document.plan()->target.chip), "v79");
        ui.choose("target-tensorrt");
        QVERIFY(!ui.document.plan()->hasErrors());
        QVERIFY(!ui.find<QAction>("chip-v79"));
    }

    static void showsWhatGoesToTheCpuUntilTheShapesAreFixed()
    {
        WindowDriver ui;
        const auto isMeasured = [&] {
            const Verdict* verdict = ui.workspace.results.verdict();
            return verdict && !ui.workspace.results.isStale() && verdict->worstOutput().simulated.db > 30;
        };
        ui.open(graphFrom("g (float[n,32] x, float[32,8] W) => (float[n,8] y) { t = Tanh(x) y = MatMul(t, W) }"));
        ui.choose("target-qnn-htp");
        QCOMPARE(ui.lookOf("y").badge, "CPU");
        QVERIFY(ui.find<QWidget>("legend")->accessibleDescription().startsWith("CPU: "));

        ui.choose("shapes");
        auto* dialog = ui.find<QDialog>("shapesDialog");
        QPushButton* ok = dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
        QVERIFY(!ui.find<QPushButton>("shapesFromSamples")->isEnabled());
        ui.find<QLineEdit>("shape-x")->setText("2x31");
        QVERIFY(!ok->isEnabled());
        VERIFY_HOLDS(ui.find<QLabel>("shapesMessage")->text().toStdString(), "cannot be fixed to 2×31");
        ui.find<QLineEdit>("shape-x")->setText("2x32");
        ok->click();
        ui.settle();
        QVERIFY(ui.lookOf("y").badge.isEmpty());
        useData(ui);
        QVERIFY(isMeasured());

        // The samples have one shape, so they fix it just as well.
        Recipe recipe = ui.document.recipe();
        recipe.shapes.clear();
        ui.document.editRecipe("no shapes", recipe);
        ui.settle();
        QVERIFY(ui.lookOf("y").badge.isEmpty());
        QVERIFY(isMeasured());
    }

    static void takesTheShapesFromTheSamples()
    {
        WindowDriver ui;
        ui.open(graphFrom("g (float[n,32] x, float[32,8] W) => (float[n,8] y) { y = MatMul(x, W) }"));
        useData(ui);
        ui.choose("shapes");
        ui.find<QPushButton>("shapesFromSamples")->click();
        ui.settle();
        QCOMPARE(ui.find<QLineEdit>("shape-x")->text(), "1x32");
        ui.find<QDialog>("shapesDialog")->accept();
        QCOMPARE(ui.document.recipe().shapes.at("x"), Dims({1, 32}));
    }

    static void keepsTheSelectionAndThePinWhenATargetRewritesTheModel()
    {
        WindowDriver ui;
        ui.open(graphFrom("g (float[2,32] x, float[32,32] V, float[32,8] W) => (float[2,8] y) { a = MatMul(x, V) "
                          "s = Softplus(a) y = MatMul(s, W) }"));
        useData(ui);
        ui.clickNode("y");
        ui.workspace.runs.compareWithShown();
        const double before = ui.workspace.results.baseline()->analysis().verdict.outputs[0].simulated.db;
        ui.choose("target-qnn-htp");
        QVERIFY(ui.document.model()->unadapted());
        QCOMPARE(ui.selected(), "y");
        const double change = ui.workspace.results.changeOf(ui.document.model()->tidied().findValue("y")).value_or(99);
        QVERIFY(std::abs(before + change - ui.workspace.results.verdict()->outputs[0].simulated.db) < 0.01);
    }

    static void loadsARuntimeFromAFileOnlyAfterConsent()
    {
        WindowDriver ui;
        ui.open(dense());
        Recipe recipe = ui.document.recipe();
        recipe.runtime = "/no such environment";
        ui.document.editRecipe("as a file would", recipe);
        useData(ui);
        QVERIFY(ui.document.hasUnconfirmedRuntime());
        QVERIFY(ui.workspace.results.failure().isEmpty());

        ui.choose("runtime");
        VERIFY_HOLDS(ui.find<QLabel>("runtimeFound")->text().toStdString(), "no such environment");
        QVERIFY(!ui.find<QDialog>("runtimeDialog")
                     ->findChild<QDialogButtonBox*>()
                     ->button(QDialogButtonBox::Ok)
                     ->isEnabled());
        ui.find<QDialog>("runtimeDialog")->accept();
        ui.settle();
        QVERIFY(!ui.document.hasUnconfirmedRuntime());
        QVERIFY(ui.workspace.results.failure().contains("no such environment"));

        ui.choose("target-tensorrt");
        VERIFY_HOLDS(ui.dismissMessage().toStdString(), "no longer used");
        QVERIFY(ui.workspace.results.failure().isEmpty());
    }
};

QTEST_MAIN(TargetsUiTest)
#include "targets_ui_test.moc"
