#include "core/report/html_report.h"
#include "core/workflow/task_choices.h"
#include "tests/support/sample_models.h"
#include "tests/support/window_driver.h"
#include "ui/base/grade_badge.h"
#include "ui/base/strings.h"
#include "ui/dialogs/data_dialog.h"
#include "ui/dialogs/export_dialog.h"

#include "ui/plots/trade_off_chart.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>
#include <QTreeWidget>

#include <cstdlib>

using namespace quantscope;
using namespace quantscope::test;

namespace {

std::string labelText(WindowDriver& ui, const QString& name)
{
    return ui.textOf(name).toStdString();
}

void activate(WindowDriver& ui, const QString& name, const QString& text)
{
    auto* box = ui.find<QComboBox>(name);
    QVERIFY2(box->findText(text) >= 0, qPrintable(text));
    box->setCurrentIndex(box->findText(text));
    emit box->activated(box->currentIndex());
    ui.settle();
}

void acceptDialog(WindowDriver& ui, QDialogButtonBox::StandardButton button = QDialogButtonBox::Ok)
{
    QPushButton* accept = QApplication::activeModalWidget()->findChild<QDialogButtonBox*>()->button(button);
    QTRY_VERIFY_WITH_TIMEOUT(accept->isEnabled(), 60000);
    accept->click();
    ui.settle();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

std::string outputRow(WindowDriver& ui, int row)
{
    return ui.find<QTreeWidget>("outputs")->topLevelItem(row)->text(1).toStdString();
}

void editRecipe(WindowDriver& ui, const std::function<void(Recipe&)>& change)
{
    Recipe recipe = ui.document.recipe();
    change(recipe);
    ui.document.editRecipe("edit", recipe);
    ui.settle();
}

/// Class scores, and two more outputs.
void openWithThreeOutputs(WindowDriver& ui)
{
    ui.open(graphFrom("g (float[2,32] x, float[32,32] V, float[32,8] W) => (float[2,8] y, float[2,32] a, float[2,32] "
                      "t) { a = MatMul(x, V) t = Tanh(a) z = MatMul(t, W) y = Softmax(z) }"));
    ui.document.editData("data", {{.isRandom = true}});
    ui.settle();
}

Graph oneConvolution()
{
    return graphFrom("g (float[1,3,16,16] x, float[3,3,1,1] W) => (float[1,3,16,16] y) { y = Conv(x, W) }");
}

/// Leaves a file behind when it runs.
std::string tracedCommand(const Scratch& scratch)
{
    return "touch " + shellQuoted(toUtf8(scratch.path("ran"))) + "; echo 0.75 # <b>";
}

/// Three pictures of 40×20, in red, green and blue.
Path writePhotos(const Scratch& scratch)
{
    create_directories(scratch.path("photos"));
    for (int index = 0; const QColor colour : {Qt::red, Qt::green, Qt::blue}) {
        QImage photo(40, 20, QImage::Format_RGB32);
        photo.fill(colour);
        photo.save(pathToQt(scratch.path(fmt::format("photos/{}.png", index++))));
    }
    return scratch.path("photos");
}

/// A photo that is red when read as BGR, with one box of each kind.
SampleFigures sampleWithBoxes()
{
    constexpr std::size_t side = 16;
    Picture photo{side, side};
    for (std::size_t pixel = 0; pixel < side * side; ++pixel)
        photo.rgb.insert(photo.rgb.end(), {0, 0, 255});
    const Detection kept{{0.1F, 0.1F, 0.4F, 0.4F}};
    return {.name = "street.jpg",
            .remark = Message::verbatim("1 kept, 1 lost, 1 new"),
            .excerpt = "<i>",
            .detections = BoxComparison{
                photo, {{{kept, kept}}, {Detection{{0.6F, 0.1F, 0.9F, 0.4F}}}, {Detection{{0.1F, 0.6F, 0.4F, 0.9F}}}}}};
}

Assessment assessmentOfF1(double f1)
{
    JudgedOutput output{"boxes", OutputRole::Detections};
    output.task.add({Figure::BoxF1, f1});
    return assess({&output, 1});
}

} // namespace

class TaskUiTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { WindowDriver::isolate(); }

    static void opensWithTheVerdictAndTakesItsNextStep()
    {
        WindowDriver ui;
        ui.openExample();
        QVERIFY(labelText(ui, "resultCard").starts_with("broken: PSNR "));
        VERIFY_HOLDS(ui.find<QWidget>("cardButton")->toolTip().toStdString(), "Mark /warp/* float32");
        VERIFY_HOLDS(labelText(ui, "cardTask"), " dB PSNR");
        QVERIFY(labelText(ui, "cardTask").find("agreement") == std::string::npos);

        const double before = ui.outputSnr();
        ui.choose("pin");
        ui.clickButton("cardButton");
        QCOMPARE(ui.rules(), "/warp/*=float32");
        QCOMPARE(labelText(ui, "cardTitle"), "Good");
        VERIFY_HOLDS(labelText(ui, "cardSnr"), toQt(fmt::format("run 1: {:.1f} dB", before)));
    }

    static void tucksAwayTheMethodsThatWereNotKept()
    {
        const Scratch scratch;
        WindowDriver ui;
        ui.openExample();
        const auto* messages = ui.find<QListWidget>("messages");
        const QList<QListWidgetItem*> rejected = messages->findItems("Tried, and not kept", Qt::MatchStartsWith);
        QVERIFY(!rejected.isEmpty());
        QVERIFY(std::ranges::all_of(rejected, &QListWidgetItem::isHidden));
        messages->findItems("Show the methods", Qt::MatchStartsWith).at(0)->setCheckState(Qt::Checked);
        QVERIFY(std::ranges::none_of(rejected, &QListWidgetItem::isHidden));

        WindowDriver::willPick(scratch.path("r.html"));
        ui.choose("exportReport");
        const std::string page = readFile(scratch.path("r.html"));
        QVERIFY(page.find("<div class=\"verdict ") < page.find("<table"));
        QVERIFY(page.find("<details>") < page.find("Not kept"));
        VERIFY_HOLDS(page, "Next: Mark /warp/* float32");
        QVERIFY(page.find(" --", page.find("<body>")) == std::string::npos);
    }

    static void changesARoleAndTakesItBack()
    {
        WindowDriver ui;
        openWithThreeOutputs(ui);
        QVERIFY(outputRow(ui, 0).starts_with("classes (guessed)"));
        const QTreeWidgetItem* figure = ui.find<QTreeWidget>("outputs")->topLevelItem(0)->child(0);
        QCOMPARE(figure->text(0), "top-1 agreement");
        QVERIFY(figure->text(3).contains(" to "));
        activate(ui, "outputRole", "embedding");
        QVERIFY(outputRow(ui, 0).starts_with("embedding (chosen)"));
        QVERIFY(labelText(ui, "cardTask").find("agreement") == std::string::npos);
        activate(ui, "outputDetail", "cls");
        QCOMPARE(ui.document.recipe().tasks.at("y").text(), "embedding:cls");
        ui.document.undoStack().undo();
        QCOMPARE(ui.document.recipe().tasks.at("y").text(), "embedding");
        activate(ui, "outputRole", "Guess");
        QVERIFY(ui.document.recipe().tasks.empty());

        editRecipe(ui, [](Recipe& recipe) { recipe.tasks[""] = {OutputRole::Classes}; });
        QVERIFY(outputRow(ui, 0).starts_with("classes (chosen)"));
        activate(ui, "outputRole", "Guess");
        QVERIFY(ui.document.recipe().tasks.empty());
    }

    static void letsARoleThatDoesNotFitBeTakenBack()
    {
        WindowDriver ui;
        openWithThreeOutputs(ui);
        activate(ui, "outputRole", "detections");
        VERIFY_HOLDS(labelText(ui, "cardSentence"), "were not found");
        QVERIFY(ui.find<QComboBox>("outputRole")->isEnabled());
        activate(ui, "outputRole", "Guess");
        QVERIFY(!ui.workspace.results.isStale());
    }

    static void listsUnjudgedOutputsInOneLine()
    {
        WindowDriver ui;
        openWithThreeOutputs(ui);
        activate(ui, "roleOutput", "a");
        activate(ui, "outputRole", "state");
        activate(ui, "roleOutput", "t");
        activate(ui, "outputRole", "ignore");
        QCOMPARE(ui.find<QTreeWidget>("outputs")->topLevelItemCount(), 2);
        QCOMPARE(outputRow(ui, 1), "ignore (chosen): t; state (chosen): a");
    }

    static void changesARoleWhileComparing()
    {
        const Scratch scratch;
        WindowDriver ui;
        openWithThreeOutputs(ui);
        ui.document.pipeline()->run(jobs::Quantize{{}, scratch.path("q.onnx")});
        ui.workspace.results.compareWith(scratch.path("q.onnx"));
        ui.settle();
        activate(ui, "outputRole", "embedding");
        QVERIFY(ui.workspace.results.comparedGraph());
        QVERIFY(ui.workspace.results.verdict()->outputs.front().meaning.task.role == OutputRole::Embedding);
    }

    static void showsTheSavedGuessesUntilTheNextAnalysis()
    {
        const Scratch scratch;
        WindowDriver ui;
        ui.openExample();
        ui.document.save(scratch.path("p.quantscope"));
        Project project = openRecipeOrProject(scratch.path("p.quantscope"));
        QVERIFY(project.guessedTasks.begin()->second.role == OutputRole::Image);
        project.data.reset();
        // Under another name, it has no runs to show.
        saveProject(project, scratch.path("q.quantscope"));
        ui.open(scratch.path("q.quantscope"));
        QVERIFY(!ui.workspace.results.current());
        QCOMPARE(outputRow(ui, 0), "image (guessed)");
    }

    static void drawsBothSetsOfBoxesInTheReport()
    {
        const SampleFigures sample = sampleWithBoxes();
        WindowDriver ui;
        ui.openExample();
        Analysis analysis = ui.workspace.results.current()->analysis();
        analysis.verdict.outputs.front().worstSamples = {sample};
        const std::string page = htmlReport({*ui.document.model(), {}, {}, nullptr, analysis});
        for (const char* part : {R"(<rect class="kept")", R"(<rect class="lost")", R"(<rect class="new")",
                                 "1 kept, 1 lost, 1 new", "&#60;i&#62;"})
            VERIFY_HOLDS(page, part);
    }

    static void judgesByAGoal()
    {
        WindowDriver ui;
        ui.openExample();
        ui.clickButton("cardButton");
        ui.choose("goal");
        QCOMPARE(ui.find<QComboBox>("goalFigure")->currentText(), "PSNR");
        QVERIFY(ui.find<QComboBox>("goalFigure")->findText("SSIM") >= 0);
        QCOMPARE(ui.find<QComboBox>("goalFigure")->findText("box F1"), -1);
        ui.find<QDoubleSpinBox>("goalBound")->setValue(70);
        acceptDialog(ui);
        QCOMPARE(ui.document.recipe().goals.at(0).text(), "psnr_db>=70");
        QCOMPARE(labelText(ui, "cardTitle"), "Below your goal");
        VERIFY_HOLDS(labelText(ui, "resultCard"), "misses the goal");
        QVERIFY(ui.workspace.results.failure().isEmpty());
        QVERIFY(ui.find<QWidget>("cardButton")->toolTip().toStdString().find("--") == std::string::npos);
    }

    static void leadsFromNoDataToTuning()
    {
        const Scratch scratch;
        WindowDriver ui;
        ui.open(oneConvolution());
        QCOMPARE(labelText(ui, "cardTitle"), "No result yet");
        ui.clickButton("cardButton");
        ui.find<QLineEdit>("dataPath")->setText(pathToQt(writePhotos(scratch)));
        activate(ui, "imageValues", "0 to 1");
        acceptDialog(ui);
        editRecipe(ui, [](Recipe& recipe) { recipe.goals = {parseFigureGoal("snr_db>=110")}; });
        VERIFY_HOLDS(ui.find<QWidget>("cardButton")->toolTip().toStdString(), "Tune for SNR at least 110");
        ui.clickButton("cardButton");
        QCOMPARE(QApplication::activeModalWidget()->windowTitle(), "Tune");
        QCOMPARE(ui.find<QDoubleSpinBox>("goalBound")->value(), 110);
    }

    static void tunesForAnyFigureAndPlotsIt()
    {
        WindowDriver ui;
        ui.openExample();
        ui.choose("tune");
        QCOMPARE(ui.find<QComboBox>("goalFigure")->currentText(), "PSNR");
        QCOMPARE(ui.find<QDoubleSpinBox>("goalBound")->value(), usualGoalOf(OutputRole::Image).bound);
        activate(ui, "goalFigure", "SSIM");
        ui.find<QDoubleSpinBox>("goalBound")->setValue(0.98);
        activate(ui, "tuneCost", "Size");
        acceptDialog(ui);
        QCOMPARE(ui.document.undoStack().count(), 1);
        QCOMPARE(labelText(ui, "cardTitle"), "Meets your goal");
        VERIFY_HOLDS(labelText(ui, "resultCard"), "meets the goal of SSIM at least 0.98");
        QVERIFY(labelText(ui, "noticeText").starts_with("good: SSIM"));
        QCOMPARE(ui.find<TradeOffChart>("tradeOffChart")->table().columns.at(1), "SSIM");
    }

    static void runsATypedCommandWithEachNewPipeline()
    {
        const Scratch scratch;
        WindowDriver ui;
        ui.openExample();
        ui.choose("goal");
        ui.find<QLineEdit>("metricCommand")->setText(toQt(tracedCommand(scratch)));
        acceptDialog(ui);
        VERIFY_HOLDS(labelText(ui, "resultCard"), "your metric 0.75");
        QVERIFY(remove(scratch.path("ran")));
        ui.choose("reload");
        QVERIFY(remove(scratch.path("ran")));
        ui.document.editData("data", {{.isRandom = true}});
        ui.settle();
        QVERIFY(exists(scratch.path("ran")));
    }

    static void runsACommandFromAFileOnlyOnceItIsConfirmed()
    {
        const Scratch scratch;
        const std::string command = tracedCommand(scratch);
        const Project project{.model = exampleFolder() / "model.onnx",
                              .recipe = {.effort = Effort::Fast, .metricCommand = command},
                              .data = DataChoice{{exampleFolder() / "calib"}}};
        saveProject(project, scratch.path("p.quantscope"));
        WindowDriver ui;
        ui.open(scratch.path("p.quantscope"));
        QVERIFY(ui.workspace.results.current());
        ui.choose("copyCommand");
        QVERIFY(!QGuiApplication::clipboard()->text().contains("touch"));
        QVERIFY(ui.find<QWidget>("command")->isVisible());
        ui.clickButton("commandButton");
        QCOMPARE(ui.find<QPlainTextEdit>("wholeCommand")->toPlainText(), toQt(command));
        ui.clickButton("addGoal");
        acceptDialog(ui);
        QVERIFY(!exists(scratch.path("ran")));

        ui.choose("goal");
        ui.clickButton("confirmCommand");
        acceptDialog(ui);
        QVERIFY(exists(scratch.path("ran")));
        QVERIFY(!ui.find<QWidget>("command")->isVisible());

        // The tick is for that command alone.
        const Scratch other;
        saveRecipe({.effort = Effort::Fast, .metricCommand = tracedCommand(other)}, other.path("recipe.json"));
        ui.window.files().take(other.path("recipe.json"));
        ui.settle();
        QVERIFY(ui.find<QWidget>("command")->isVisible());
        QVERIFY(!exists(other.path("ran")));
    }

    static void runsACommandFromItsOwnCommandLine()
    {
        const Scratch scratch;
        saveRecipe({.metricCommand = tracedCommand(scratch)}, scratch.path("recipe.json"));
        const std::string window =
            shellQuoted(QCoreApplication::applicationDirPath().toStdString() + "/../bin/quantscope");
        const auto runWith = [&](const std::string& option, const std::string& value) {
            const std::string script =
                fmt::format("{} --example --screenshot {} {} {}", window,
                            shellQuoted(toUtf8(scratch.path("window.png"))), option, shellQuoted(value));
            return std::system(script.c_str()); // NOLINT(concurrency-mt-unsafe, bugprone-command-processor)
        };
        QCOMPARE(runWith("--recipe", toUtf8(scratch.path("recipe.json"))), 0);
        QVERIFY(!exists(scratch.path("ran")));
        QCOMPARE(runWith("--metric-command", tracedCommand(scratch)), 0);
        QVERIFY(exists(scratch.path("ran")));
    }

    static void measuresEachHandOverAndSaysWhatWasExported()
    {
        const Scratch scratch;
        WindowDriver ui;
        ui.openExample();
        ui.clickButton("cardButton");
        ui.choose("export-qnn");
        QVERIFY(ui.textOf("ownModelResult").startsWith("good: PSNR"));
        auto* table = ui.find<QTreeWidget>("handOvers");
        ui.find<QTabWidget>("exportTabs")->setCurrentWidget(table);
        ui.settle();
        QCOMPARE(table->topLevelItemCount(), std::ssize(overrideFormats()));
        for (int row = 0; row < table->topLevelItemCount(); ++row)
            QVERIFY(table->topLevelItem(row)->text(1).contains(QRegularExpression(": PSNR|Cannot be measured")));
        const std::optional<HandOverFigures> figures = ui.find<ExportDialog>({})->figures();
        QVERIFY(figures && !shouldHandOverRepairs(*figures));
        VERIFY_HOLDS(labelText(ui, "exportVerdict"), "this file gives is good: PSNR");
        QVERIFY(ui.find<ExportDialog>({})->options().withRepairs);

        // The user's own choice stays, though it is the worse one.
        ui.clickButton("fullEncodings");
        const std::optional<HandOverFigures> plain = ui.find<ExportDialog>({})->figures();
        QVERIFY(plain && shouldHandOverRepairs(*plain));
        ui.find<QLineEdit>("exportPath")->setText(pathToQt(scratch.path("o.json")));
        acceptDialog(ui, QDialogButtonBox::Save);
        const QString outcome = toQt(plain.value_or(HandOverFigures()).asRead.shortMessage());
        VERIFY_HOLDS(ui.dismissMessage().toStdString(), "this file gives is " + outcome);
        VERIFY_HOLDS(labelText(ui, "cardHeadline"), "the exported o.json gives is " + outcome);
        ui.document.undoStack().undo();
        QVERIFY(!ui.textOf("cardHeadline").contains("o.json"));
    }

    static void stopsMeasuringHandOvers()
    {
        WindowDriver ui;
        ui.openExample();
        ui.find<QAction>("export-qnn")->trigger();
        QCOMPARE(ui.textOf("fullEncodingsResult"), "Measuring…");
        ui.clickButton("stopMeasuring");
        QVERIFY(!ui.find<ExportDialog>({})->figures());
        ui.clickButton("stopMeasuring");
        QVERIFY(ui.find<ExportDialog>({})->figures());
    }

    static void handsOverRepairsOnlyWhereTheyKeepTheFigure()
    {
        const Assessment own = assessmentOfF1(0.99);
        QVERIFY(shouldHandOverRepairs({own, assessmentOfF1(0.9), own}));
        QVERIFY(shouldHandOverRepairs({own, assessmentOfF1(0.96), own}));
        QVERIFY(!shouldHandOverRepairs({own, assessmentOfF1(0.989), own}));
        QVERIFY(!shouldHandOverRepairs({own, assessmentOfF1(0.9), assessmentOfF1(0.8)}));
        QVERIFY(!shouldHandOverRepairs({own, assessmentOfF1(0.9)}));
    }

    static void marksWeightsAndActivationsApart()
    {
        WindowDriver ui;
        openWithThreeOutputs(ui);
        ui.clickNode("z");
        ui.choose("mark-w8a16");
        QCOMPARE(ui.rules(), "nodes:z=w8a16");
        QCOMPARE(ui.find<QAbstractButton>("inspectorPrecision5")->text(), "w8a16");
        QCOMPARE(ui.lookOf("z").badge, "w8a16");
        ui.choose("inspectorMark-w4");
        QAbstractItemModel* rules = ui.find<QTableView>("rulesTable")->model();
        QCOMPARE(rules->index(0, 1).data().toString(), "w4");
        QVERIFY(rules->setData(rules->index(0, 1), "int16"));
        QCOMPARE(ui.rules(), "nodes:z=int16");

        activate(ui, "rulePrecision", "w4a8");
        ui.find<QLineEdit>("rulePattern")->setText("op:MatMul");
        ui.clickButton("addRule");
        QCOMPARE(ui.rules(), "nodes:z=int16 op:MatMul=w4a8");
    }

    static void ranksSensitivityByTheTask()
    {
        const Scratch scratch;
        WindowDriver ui;
        openWithThreeOutputs(ui);
        ViewSettings view = ui.document.view();
        view.colouring = Colouring::Sensitivity;
        view.showsBlocks = false;
        ui.document.setView(view);
        ui.settle();
        const Results& results = ui.workspace.results;
        QVERIFY(results.isSensitivityByTask());
        const auto& [node, worst] = *std::ranges::min_element(
            results.sensitivity(), {}, [](const auto& entry) { return entry.second.task.rank(); });
        QVERIFY(ui.lookOf((*ui.workspace.source())[node].name).figure == worst.task.value());
        WindowDriver::willPick(scratch.path("r.html"));
        ui.choose("exportReport");
        VERIFY_HOLDS(readFile(scratch.path("r.html")), "loss, as an SNR");
    }

    static void takesTextAndShowsItsTokens()
    {
        const Scratch scratch;
        WindowDriver ui;
        ui.open(writeTextEncoder(scratch));
        ui.window.files().take(scratch.write("text.csv", "one,two\nplay,playing cafe cafe\ncafe,cafe playing\n"));
        ui.find<QLineEdit>("textColumn")->setText("two");
        ui.find<QSpinBox>("maxTokens")->setValue(3);
        const auto* shown = ui.find<QWidget>("sampleView");
        QTRY_COMPARE_WITH_TIMEOUT(shown->accessibleDescription(), "play ##ing cafe", 20000);
        ui.clickButton("sampleNext");
        QCOMPARE(shown->accessibleDescription(), "cafe play ##ing");
        acceptDialog(ui);
        const DataSpec spec = ui.document.data().value_or(DataChoice()).calibration;
        QVERIFY(spec.text == (TextOptions{.columns = {"two"}, .maxTokens = 3}));
        QVERIFY(spec.modelFolder.empty());
        VERIFY_HOLDS(ui.workspace.results.verdict()->outputs.at(0).worstSamples.at(0).excerpt, "playing");
    }

    static void letterboxesPhotosAndSaysWhatItRead()
    {
        const Scratch scratch;
        scratch.write("preprocessor_config.json", R"({"rescale_factor": 0.5, "do_normalize": false})");
        WindowDriver ui;
        ui.open(scratch.write("m.onnx", oneConvolution()));
        ui.window.files().take(writePhotos(scratch));
        const auto* dialog = ui.find<DataDialog>({});
        const auto* summary = ui.find<QLabel>("dataSummary");
        QTRY_VERIFY_WITH_TIMEOUT(summary->text().contains("preprocessor_config.json"), 20000);
        ui.clickButton("readsConfiguration");
        QTRY_VERIFY_WITH_TIMEOUT(!summary->text().contains("preprocessor_config.json"), 20000);
        QVERIFY(!dialog->choice().calibration.readsConfiguration);

        for (int index = 0; const char* name : {"imagenet", "yolo", "yolox"}) {
            activate(ui, "imagePreset", ui.find<QComboBox>("imagePreset")->itemText(index));
            QVERIFY2(dialog->choice().calibration.pictures == imagePresetNamed(name), name);
            QCOMPARE(ui.find<QComboBox>("imagePreset")->currentIndex(), index++);
        }
        activate(ui, "imageFit", "Letterbox, centred");
        QVERIFY(dialog->choice().calibration.pictures.letterbox);
        QCOMPARE(ui.find<QComboBox>("imagePreset")->currentIndex(), -1);

        scratch.write("boxes/0.txt", "0 0.5 0.5 0.2 0.2\n");
        scratch.write("boxes/1.txt", "0 0.5 0.5 0.2 0.2\n");
        scratch.write("boxes/2.txt", "0 0.5 0.5 0.2 0.2\n");
        ui.find<QLineEdit>("labelsPath")->setText(pathToQt(scratch.path("boxes")));
        QTRY_VERIFY2_WITH_TIMEOUT(summary->text().contains("true boxes"), qPrintable(summary->text()), 20000);
    }

    static void keepsEveryPartOfTheData()
    {
        WindowDriver ui;
        ui.open(transformer(1));
        const DataChoice data{
            {.path = "/samples",
             .limit = 7,
             .pictures = {.cropFraction = 0.87654, .shortestSide = 800, .longestSide = 1333},
             .constants = {{"sr", 16000}},
             .carried = {{"state", "next"}},
             .rate = 8000,
             .keepsBatches = true,
             .text = {.tokenizer = "/tokenizer.json", .columns = {"a", "b"}, .maxTokens = 9, .tableRows = 5},
             .melBands = 80,
             .readsConfiguration = false,
             .normalizesAudio = true},
            "/evaluation",
            3,
            "/instances.json"};
        const DataDialog dialog(ui.document.model(), data, nullptr);
        QVERIFY(dialog.choice() == data);
        dialog.findChild<QSpinBox*>("melBands")->setValue(128);
        QCOMPARE(dialog.choice().calibration.melBands, 128U);
    }
};

QTEST_MAIN(TaskUiTest)
#include "task_ui_test.moc"
