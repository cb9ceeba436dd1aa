#include "core/workflow/planning_time.h"
#include "tests/support/window_driver.h"
#include "ui/base/strings.h"
#include "ui/window/import_commands.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>

using namespace quantscope;
using namespace quantscope::test;

namespace {

/// It has 2,000 nodes.
std::shared_ptr<const Model> largeModel()
{
    static const auto model = std::make_shared<const Model>(Model::unsaved(transformer(40), "large.onnx"));
    return model;
}

void openLargeModel(Document& document)
{
    document.open(std::make_shared<Pipeline>(largeModel()), {}, {});
}

void chooseQualcomm(Project& project)
{
    project.recipe.target = "qnn-htp";
}

} // namespace

class BackgroundEditsTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { WindowDriver::isolate(); }

    static void waitsOnlyWhereALargeModelIsAdaptedAnew()
    {
        const Project forQualcomm{.recipe = {.target = "qnn-htp"}};
        QVERIFY(isSlowToPlan(*largeModel(), {}, forQualcomm));
        QVERIFY(isSlowToPlan(*largeModel(), {}, {.data = DataChoice{{.isRandom = true}}}));
        QVERIFY(!isSlowToPlan(*largeModel(), {}, {.recipe = recipeWith({"op:Add=float32"})}));
        QVERIFY(!isSlowToPlan(Model(transformer(1)), {}, forQualcomm));
    }

    static void keepsAMarkThatIsMadeWhileTheTargetChanges()
    {
        Document document;
        openLargeModel(document);
        document.edit("target", chooseQualcomm);
        document.edit("effort", [](Project& project) { project.recipe.effort = Effort::Fast; });
        QCOMPARE(document.plan()->target.name, Recipe().target);
        document.editRecipe("mark", recipeWith({"op:Add=float32"}));
        QCOMPARE(document.recipe().rules.size(), 1U);

        QTRY_VERIFY_WITH_TIMEOUT(!document.jobs().isBusy(), 60'000);
        QCOMPARE(document.plan()->target.name, "qnn-htp");
        QVERIFY(document.recipe().effort == Effort::Fast);
        QCOMPARE(document.recipe().rules.size(), 1U);
        QCOMPARE(document.undoStack().count(), 3);
    }

    static void changesDataAndRecipeInOneStep()
    {
        Document document;
        openLargeModel(document);
        const DataChoice data{{.isRandom = true}};
        bool isDone = false;
        const auto change = [&](Project& project) {
            chooseQualcomm(project);
            project.data = data;
        };
        document.edit("both", change, [&] { isDone = true; });
        QVERIFY(!document.data());
        QTRY_VERIFY_WITH_TIMEOUT(isDone, 60'000);
        QVERIFY(document.pipeline()->data().calibration.isRandom);
        QCOMPARE(document.plan(), document.pipeline()->plan(document.recipe()));
        document.undoStack().undo();
        QVERIFY(!document.data() && document.recipe() == Recipe());
    }

    static void dropsAnEditThatIsStopped()
    {
        Document document;
        openLargeModel(document);
        document.edit("target", chooseQualcomm);
        document.jobs().cancel();
        document.edit("effort", [](Project& project) { project.recipe.effort = Effort::Fast; });
        QVERIFY(document.recipe() == Recipe{.effort = Effort::Fast});
    }

    static void keepsAMarkThatIsMadeDuringAnImport()
    {
        const Scratch scratch;
        WindowDriver ui;
        ui.open(graphFrom("g (float[1,8] x, float[8,8] W) => (float[1,8] y) { a = MatMul(x, W) y = Sigmoid(a) }"));
        ui.window.imports().importFile(scratch.write("o.json", R"({"W": [{"axis": 1, "quant_type": "QUInt8"}]})"));
        QVERIFY(ui.document.recipe().overrides.empty());
        ui.workspace.mark(parseSelector("y"), Precision::Float32);
        ui.settle();
        QCOMPARE(ui.document.recipe().overrides.size(), 1U);
        QCOMPARE(ui.rules(), "y=float32");

        ui.window.imports().importFile(scratch.write("broken.json", "{"));
        ui.settle();
        QVERIFY(ui.dismissMessage().contains("broken.json"));
        WindowDriver::willPick(scratch.path("o.json"));
        ui.window.imports().askToCheck();
        ui.settle();
        QCOMPARE(QApplication::activeModalWidget()->windowTitle(), "Check Overrides");
    }

    static void suggestsNoFileInsideTheInstallation()
    {
        WindowDriver ui;
        ui.openExample();
        QVERIFY(ui.document.besideModel(".html").parent_path() != folderOf(ui.document.model()->path()));
        ui.open(smallClassifier());
        QVERIFY(ui.document.besideModel(".html").parent_path() == folderOf(ui.document.model()->path()));
    }
};

QTEST_MAIN(BackgroundEditsTest)
#include "background_edits_test.moc"
