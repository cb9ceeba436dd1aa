#include "core/runs/history_file.h"
#include "tests/support/bench.h"
#include "tests/support/window_driver.h"
#include "ui/base/strings.h"

#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

using namespace quantscope;
using namespace quantscope::test;

namespace {

/// A small model with its samples, open in the window and analyzed.
struct SmallProject {
    SmallProject()
    {
        ui.open(bench.model->path());
        ui.document.editData("Choose data", bench.pipeline.data());
        ui.settle();
    }

    void mark(const std::string& selector, Precision precision)
    {
        ui.workspace.mark(parseSelector(selector), precision);
        ui.settle();
    }

    Path save()
    {
        WindowDriver::willPick(file);
        ui.choose("saveAs");
        ui.settle();
        return file;
    }

    Bench bench{smallClassifier()};
    Path file = bench.scratch.path("work.quantscope");
    WindowDriver ui;
    Runs& runs = ui.workspace.runs;
    Results& results = ui.workspace.results;
};

/// Collects the stages of work that the results go through.
struct StageLog {
    explicit StageLog(WindowDriver& ui)
    {
        QObject::connect(&ui.workspace.results.jobs(), &JobRunner::progressed, &listening,
                         [this](const QString& stage) { stages << stage; });
    }

    bool hasMeasured() const { return stages.contains("Comparing layers") || stages.contains("Comparing outputs"); }

    QStringList stages;
    QObject listening;
};

int numberOf(const Run* run)
{
    return run ? run->number : 0;
}

} // namespace

class HistoryUiTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { WindowDriver::isolate(); }

    static void undoesToARunWithoutMeasuring()
    {
        SmallProject work;
        const double plain = work.ui.outputSnr();
        work.mark("op:Conv", Precision::Float32);
        const double marked = work.ui.outputSnr();
        QVERIFY(marked != plain);
        QCOMPARE(work.runs.current()->name, "op:Conv in float32");
        QCOMPARE(work.runs.current()->parent, 1);

        const StageLog log(work.ui);
        work.ui.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(numberOf(work.runs.current()), 1);
        QCOMPARE(work.ui.outputSnr(), plain);
        work.ui.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(work.ui.outputSnr(), marked);
        QCOMPARE(log.stages, QStringList());

        work.ui.press(Qt::Key_F5);
        QVERIFY(log.hasMeasured());
        QCOMPARE(work.runs.all().size(), 2U);
    }

    static void restoresRecipeAndDataAsOneStep()
    {
        SmallProject work;
        const double first = work.ui.outputSnr();
        work.mark("op:Conv", Precision::Float32);
        DataChoice fewer = work.bench.pipeline.data();
        fewer.evaluationLimit = 2;
        work.ui.document.editData("Choose data", fewer);
        work.ui.settle();
        QVERIFY(!whyNotComparable(*work.runs.find(2), *work.runs.find(3)).empty());

        const StageLog log(work.ui);
        work.runs.restore(1);
        work.ui.settle();
        QCOMPARE(work.ui.outputSnr(), first);
        QVERIFY(work.ui.rules().empty());
        work.ui.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(numberOf(work.runs.current()), 3);
        QVERIFY(!log.hasMeasured());
    }

    static void judgesTheSameRunByANewGoal()
    {
        SmallProject work;
        const auto aimAt = [&](const std::string& goal) {
            Recipe recipe = work.ui.document.recipe();
            recipe.goals = {parseFigureGoal(goal)};
            work.ui.document.editRecipe("Set a goal", recipe);
        };
        aimAt("snr_db>=100");
        QCOMPARE(numberOf(work.runs.current()), 1);
        QVERIFY(!work.results.verdict()->assessment.meetsGoals());
        aimAt("snr_db>=5");
        QVERIFY(work.results.verdict()->assessment.grade == Grade::Good);
        work.ui.settle();
        QCOMPARE(work.runs.all().size(), 1U);

        work.mark("op:Conv", Precision::Float32);
        aimAt("snr_db>=6");
        work.runs.restore(1);
        work.ui.settle();
        QCOMPARE(numberOf(work.runs.current()), 1);
        QCOMPARE(work.results.verdict()->assessment.goals.at(0).goal.bound, 6.0);

        aimAt("box_f1>=0.9");
        work.ui.settle();
        QVERIFY(work.results.failure().contains("fits no output"));
    }

    static void comparesWithTheRunThatWasShown()
    {
        SmallProject work;
        work.ui.press(Qt::Key_P, Qt::ControlModifier);
        QVERIFY(work.runs.isTicked(1));
        work.mark("op:Conv", Precision::Float32);
        QCOMPARE(numberOf(work.runs.baseline()), 1);
        const auto outputDb = [&](int run) { return work.runs.find(run)->verdict().outputs[0].simulated.db; };
        const ValueId output = work.ui.document.model()->tidied().findValue("y");
        QVERIFY(std::abs(work.results.changeOf(output).value_or(99) - (outputDb(2) - outputDb(1))) < 0.01);

        QVERIFY(!work.runs.canRemove(2));
        work.runs.remove(1);
        QVERIFY(!work.results.baseline());
        QVERIFY(work.runs.ticked().empty());
    }

    static void reopensWithItsRunsWithoutMeasuring()
    {
        SmallProject work;
        work.mark("op:Conv", Precision::Float32);
        const double snr = work.ui.outputSnr();
        work.save();
        // Runs are kept without another Save.
        work.runs.rename(1, "Start");
        work.runs.setTicked(1, true);
        work.mark("op:MatMul", Precision::Float16);
        work.ui.open(graphFrom("g (float[2] x) => (float[2] y) { y = Relu(x) }"));
        QVERIFY(work.runs.all().empty());

        const StageLog log(work.ui);
        work.ui.open(work.file);
        QCOMPARE(work.runs.all().size(), 3U);
        QCOMPARE(work.runs.ticked().at(0)->name, "Start");
        QCOMPARE(numberOf(work.runs.current()), 2);
        QCOMPARE(work.ui.outputSnr(), snr);
        QVERIFY(work.ui.workspace.costs.hasTimes());
        work.runs.restore(3);
        work.ui.settle();
        QCOMPARE(numberOf(work.runs.current()), 3);
        QVERIFY(!log.hasMeasured());
    }

    static void measuresAgainIfTheSamplesHaveChanged()
    {
        SmallProject work;
        work.save();
        work.bench.scratch.write("samples/000.npy", npyOf({1, 3, 32, 32}, std::vector<float>(3072, 0.5F)));
        work.ui.open(work.file);
        QCOMPARE(numberOf(work.runs.current()), 2);
        QCOMPARE(work.runs.current()->name, "The samples have changed");
    }

    static void keepsTheRunsOfAModelThatWasExportedAgain()
    {
        SmallProject work;
        work.bench.scratch.write("model.onnx", withWeight(smallClassifier(), "B", std::vector<float>(8, 0.1F)));
        work.ui.window.files().reload();
        work.ui.settle();
        QCOMPARE(work.runs.current()->name, "Another version of the model");
        VERIFY_HOLDS(whyNotComparable(*work.runs.find(1), *work.runs.find(2)).text(), "different versions");
    }

    static void opensAProjectWhoseRunsAreDamaged()
    {
        SmallProject work;
        work.mark("op:Conv", Precision::Float32);
        resize_file(historyFileOf(work.save()), 500);
        work.ui.open(work.file);
        QCOMPARE(work.ui.rules(), "op:Conv=float32");
        QCOMPARE(work.runs.all().size(), 1U);
        QVERIFY(work.ui.find<QLabel>("noticeText")->isVisible());
        VERIFY_HOLDS(work.ui.find<QLabel>("noticeText")->text().toStdString(), "open without its earlier runs");
    }

    static void asksBeforeLosingRunsThatHaveNoProject()
    {
        SmallProject work;
        work.mark("op:Conv", Precision::Float32);
        work.ui.document.undoStack().setIndex(0);
        QVERIFY(!work.ui.document.isModified());
        WindowDriver::willAnswer(QMessageBox::Cancel);
        QVERIFY(!work.ui.window.close());
    }

    static void bringsRunsBackAfterACrash()
    {
        const Path folder =
            pathFromQt(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) / "recovery";
        const Scratch kept;
        {
            WindowDriver ui;
            ui.open(kept.write("model.onnx", smallClassifier()));
            ui.document.editData("Choose data", {{.isRandom = true}});
            ui.settle();
            ui.workspace.mark(parseSelector("op:Conv"), Precision::Float32);
            ui.settle();
            const auto holdsBothRuns = [&](const Path& file) {
                return extensionOf(file) == ".runs" && parseHistory(readFile(file), folder).runs.size() == 2;
            };
            QTRY_VERIFY_WITH_TIMEOUT(std::ranges::any_of(std::filesystem::directory_iterator(folder), holdsBothRuns),
                                     60000);
            ui.settle();
            copy(folder, kept.path("left"));
        }
        // A crash leaves all but a lock that is still held.
        for (const auto& entry : std::filesystem::directory_iterator(kept.path("left"))) {
            const Path& file = entry.path();
            if (extensionOf(file) != ".lock")
                copy_file(file, folder / file.filename());
        }
        WindowDriver ui;
        ui.window.restoreSession();
        QTest::mouseClick(ui.find<QPushButton>("recoveryButton"), Qt::LeftButton);
        ui.settle();
        QCOMPARE(ui.workspace.runs.all().size(), 2U);
        QCOMPARE(numberOf(ui.workspace.runs.current()), 2);
        QVERIFY(Recovery::findAbandoned().empty());
    }

    static void restoresARunOfTheModelAsAnotherRecipeAdaptedIt()
    {
        WindowDriver ui;
        ui.open(graphFrom(
            "g (float[N,4] x, float[4,4] W) => (float[N,4] y) { m = MatMul(x, W)  s = Shape(x)  y = Reshape(m, s) }"));
        ui.document.editData("Choose data", {{.isRandom = true}});
        ui.settle();
        const std::shared_ptr<const Model> open = ui.document.model();
        ui.document.editRecipe("Fix shapes", {.shapes = {{"x", {1, 4}}}});
        ui.settle();
        QVERIFY(ui.document.model() != open);

        const StageLog log(ui);
        for (const int number : {1, 2}) {
            ui.workspace.runs.restore(number);
            ui.settle();
            QCOMPARE(numberOf(ui.workspace.runs.current()), number);
            QCOMPARE(ui.workspace.results.current()->ofTensor(ui.document.model()->tidied().findValue("y"))->name, "y");
        }
        QVERIFY(!log.hasMeasured());
    }

    static void neverMixesAFileWithTheRecipe()
    {
        SmallProject work;
        const Verdict* ofRecipe = work.results.verdict();
        work.bench.write({.perChannel = false, .effort = Effort::Fast}, "other.onnx");
        work.results.compareWith(work.bench.scratch.path("other.onnx"));
        QVERIFY(!work.results.verdict());
        work.ui.settle();
        QCOMPARE(work.runs.current()->name, "other.onnx");

        work.ui.workspace.mark(parseSelector("op:Conv"), Precision::Float32);
        QTRY_VERIFY(work.results.comparedFile().empty());
        QVERIFY(!work.results.isStale() || work.results.verdict() == ofRecipe);
        work.ui.settle();
        QCOMPARE(work.runs.current()->parent, 1);

        work.runs.restore(2);
        work.ui.settle();
        QVERIFY(work.results.comparedGraph());
        QCOMPARE(numberOf(work.runs.current()), 2);
        QCOMPARE(work.ui.rules(), "op:Conv=float32");
    }

    static void triesARecipeWithoutEditing()
    {
        SmallProject work;
        work.runs.tryRecipe(recipeWith({"op:Conv=float32"}), "An idea");
        work.ui.settle();
        QVERIFY(work.ui.rules().empty());
        QCOMPARE(numberOf(work.runs.current()), 1);
        QCOMPARE(work.runs.ticked().at(0)->name, "An idea");

        const StageLog log(work.ui);
        work.mark("op:Conv", Precision::Float32);
        QCOMPARE(numberOf(work.runs.current()), 2);
        QVERIFY(!log.hasMeasured());
    }

    static void showsAPlainResultWhileRepairsAreTried()
    {
        WindowDriver ui;
        const Results& results = ui.workspace.results;
        std::optional<double> plain;
        const QObject listening;
        connect(&results, &Results::changed, &listening, [&] {
            if (results.isPreliminary() && !results.isStale() && !ui.workspace.runs.shown())
                plain = ui.outputSnr();
        });
        ui.openExample();
        QVERIFY(plain);
        QVERIFY(!results.isPreliminary());
        QVERIFY(ui.outputSnr() != plain);
        QCOMPARE(ui.workspace.runs.all().size(), 1U);
    }

    static void quotesTuningInsteadOfEstimating()
    {
        SmallProject work;
        TradeOffs& tradeOffs = work.ui.workspace.tradeOffs;
        std::set<double> estimates;
        const QObject listening;
        const auto note = [&] {
            if (const std::optional<Snr>& estimate = work.results.estimate())
                estimates.insert(estimate->db);
        };
        connect(&work.results, &Results::changed, &listening, note);
        connect(&work.results, &Results::estimateChanged, &listening, note);
        tradeOffs.tune({.cost = Cost::Size, .figures = {parseFigureGoal("snr_db>=60")}});
        work.ui.settle();
        QCOMPARE(estimates, std::set{tradeOffs.tuning().choice().score.snr.db});
        QVERIFY(work.runs.current()->name.starts_with("Tuned for "));
    }
};

QTEST_MAIN(HistoryUiTest)
#include "history_ui_test.moc"
