#include "core/workflow/figure_text.h"
#include "core/workflow/task_choices.h"
#include "tests/support/window_driver.h"
#include "ui/base/strings.h"
#include "ui/dialogs/export_dialog.h"
#include "ui/dialogs/tune_dialog.h"

#include <QApplication>
#include <QDoubleSpinBox>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QTreeWidget>

using namespace quantscope;
using namespace quantscope::test;

namespace {

void click(WindowDriver& ui, const QString& name)
{
    auto* button = ui.find<QAbstractButton>(name);
    QVERIFY2(button->isVisible() && button->isEnabled(), qPrintable(name));
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
    ui.settle();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void openWithRandomData(WindowDriver& ui)
{
    ui.open(smallClassifier());
    ui.document.editData("data", {{.isRandom = true}});
    ui.settle();
}

} // namespace

class DialogsTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { WindowDriver::isolate(); }

    static void offersADetectorTheShareOfItsBoxesFirst()
    {
        Project project;
        project.guessedTasks["output"] = {OutputRole::Detections, "yolox"};
        QCOMPARE(offeredGoals(project, nullptr).front().text(), "box_recall>=0.95");
    }

    static void leadsFromAGoalToTuning()
    {
        WindowDriver ui;
        ui.openExample();
        ui.choose("goal");
        const double psnr = figuresIn(*ui.workspace.results.verdict()).at(Figure::PsnrDb);
        QCOMPARE(psnr, ui.workspace.results.verdict()->headlineOutput().task.psnr.value_or(0));
        QVERIFY(ui.textOf("goalMeaning").endsWith("It is " + QString::number(psnr, 'f', 1) + " dB now."));
        QVERIFY(!ui.find<QWidget>("metricCommand")->isVisible());
        click(ui, "ownMetric");
        QVERIFY(ui.find<QWidget>("metricCommand")->isVisible());

        ui.find<QDoubleSpinBox>("goalBound")->setValue(41);
        click(ui, "setAndTune");
        QCOMPARE(ui.document.recipe().goals.at(0).text(), "psnr_db>=41");
        const auto* tuning = qobject_cast<TuneDialog*>(QApplication::activeModalWidget());
        QVERIFY(tuning);
        QVERIFY(tuning->goal().figures == ui.document.recipe().goals);
        click(ui, "budgetIsSet");
        ui.find<QDoubleSpinBox>("budget")->setValue(75);
        QCOMPARE(tuning->goal().budget, 0.75);
    }

    static void switchesToTheTargetThatAFormatIsFor()
    {
        WindowDriver ui;
        ui.open(smallClassifier());
        ui.choose("export-qnn");
        QCOMPARE(ui.find<QPushButton>("switchTarget")->text(), "Switch to Qualcomm HTP");
        click(ui, "switchTarget");
        QCOMPARE(ui.document.recipe().target, "qnn-htp");
        // The dialog is back, for the new target.
        QVERIFY(qobject_cast<ExportDialog*>(QApplication::activeModalWidget()));
        QVERIFY(!ui.find<QPushButton>("switchTarget")->isVisible());
        QVERIFY(!findBetterTargetFor(overrideFormat("ort"), Recipe()));
    }

    static void givesEachChoiceItsOwnResult()
    {
        WindowDriver ui;
        openWithRandomData(ui);
        ui.choose("export-qnn");
        const auto* dialog = ui.find<ExportDialog>({});
        for (const QString choice : {"fullEncodings", "precisionsOnly"}) {
            click(ui, choice);
            QCOMPARE(dialog->options().isPrecisionsOnly, choice == "precisionsOnly");
            const jobs::Export job{ui.document.recipe(), dialog->options(), true, true};
            const std::optional<HandOverFigures> figures =
                ui.document.pipeline()->run(job).overrides.value_or(OverrideFile()).figures;
            QVERIFY(figures);
            QCOMPARE(ui.textOf(choice + "Result"), toQt(figures.value_or(HandOverFigures()).asRead.shortMessage()));
        }
    }

    static void measuresOtherFormatsOnlyWhenTheyAreShown()
    {
        WindowDriver ui;
        openWithRandomData(ui);
        ui.choose("export-qnn");
        const auto* table = ui.find<QTreeWidget>("handOvers");
        const auto unmeasured = [&] { return table->findItems("Not measured yet", Qt::MatchExactly, 1).size(); };
        QCOMPARE(unmeasured(), std::ssize(overrideFormats()) - 1);
        QTabBar* tabs = ui.find<QTabWidget>("exportTabs")->tabBar();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tabs->count() - 1).center());
        ui.settle();
        QCOMPARE(unmeasured(), 0);
    }
};

QTEST_MAIN(DialogsTest)
#include "dialogs_test.moc"
