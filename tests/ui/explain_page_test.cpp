#include "tests/support/repeated_layers.h"
#include "tests/support/window_driver.h"
#include "ui/base/strings.h"
#include "ui/explain/explain_page.h"
#include "ui/explain/heat_map.h"
#include "ui/explain/outline_view.h"
#include "ui/explain/remedy_card.h"
#include "ui/explain/share_view.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>

using namespace quantscope;
using namespace quantscope::test;

namespace {

/// The window on its Explain page.
struct Explaining : WindowDriver {
    Explaining()
    {
        window.resize(1600, 960);
        new QAbstractItemModelTester(table->model(), table);
    }

    void openLayers()
    {
        open(bench.model->path());
        Recipe recipe;
        recipe.setEffort(Effort::Fast);
        document.editRecipe("effort", recipe);
        document.editData("data", bench.pipeline.data());
        choose("page-explain");
    }

    void clickCell(int row, int column)
    {
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(row, column)).center());
        settle();
    }

    QString cell(int row, int column) const { return table->model()->index(row, column).data().toString(); }

    Bench bench{layersWithOutlier()};
    ShareView* table = find<ShareView>("shares");
    HeatMap* heatMap = find<HeatMap>("heatMap");
    Inquiry& inquiry = find<ExplainPage>("explainPage")->inquiry();
};

} // namespace

class ExplainPageTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { WindowDriver::isolate(); }

    static void asksForSamplesFirst()
    {
        Explaining ui;
        ui.open(layersWithOutlier());
        ui.choose("page-explain");
        QCOMPARE(ui.textOf("noSharesText"), "Add samples to see what causes the error.");
        QCOMPARE(ui.find<QPushButton>("noSharesButton")->text(), "Choose samples…");
        QVERIFY(!ui.table->isVisible());
        QVERIFY(!ui.find<OutlineView>("outline")->rectOf("down").isEmpty());
    }

    static void opensOnTheGuiltyTensor()
    {
        Explaining ui;
        ui.openLayers();
        ui.clickButton("grouping0");
        QCOMPARE(ui.cell(0, ShareModel::Name), "down in 4 layers");
        QCOMPARE(ui.inquiry.layer(), 2U);
        QVERIFY(ui.textOf("suspectWhy").contains("channel 5 in its input is 40 times as wide"));
        QCOMPARE(ui.heatMap->map().outliers.channels, std::vector<std::size_t>{5});
        QVERIFY(ui.heatMap->isVisible());

        const NodeId worst = ui.workspace.source()->findNode("/layer.2/down/MatMul");
        QCOMPARE(ui.document.model()->tidied()[ui.workspace.explanations.guiltyTensorOf(worst)].name,
                 "/layer.2/act/Mul");
        ui.clickButton("grouping1");
        QCOMPARE(ui.cell(0, ShareModel::Name), "layer.2");
        ui.clickButton("grouping2");
        QCOMPARE(ui.cell(0, ShareModel::Name), "/layer.2/down/MatMul");
    }

    static void choosesRowsAndLayersByMouseAndKeys()
    {
        Explaining ui;
        ui.openLayers();
        ui.clickButton("grouping0");
        ui.clickCell(0, ShareModel::FirstLayer);
        QCOMPARE(ui.inquiry.layer(), 0U);
        QVERIFY(ui.heatMap->map().outliers.channels.empty());
        QCOMPARE(ui.workspace.selection.nodes().size(), 4U);
        ui.table->setFocus();
        ui.press(Qt::Key_Right);
        QCOMPARE(ui.inquiry.layer(), 1U);
        ui.press(Qt::Key_Down);
        QCOMPARE(ui.inquiry.rowIndex(), 1U);

        auto* outline = ui.find<OutlineView>("outline");
        QTest::mouseClick(outline, Qt::LeftButton, {}, outline->rectOf("up").center().toPoint());
        QCOMPARE(ui.textOf("suspectPattern"), "/layer.?/up/*");
        outline->setFocus();
        ui.press(Qt::Key_Up);
        QCOMPARE(ui.textOf("suspectName"), "stem");
        ui.clickButton("showSuspects");
        QVERIFY(ui.canvas.isVisible());
        QCOMPARE(ui.selected(), "/stem/MatMul /stem/Erf");

        ui.workspace.selectNamed({"/layer.3/down/MatMul"}, nullptr);
        ui.choose("page-explain");
        QCOMPARE(ui.textOf("suspectName"), "down");
        QCOMPARE(ui.inquiry.layer(), 3U);
    }

    static void stepsThroughSamplesAndZoomsIntoChannels()
    {
        Explaining ui;
        ui.openLayers();
        const std::vector<float> first = ui.heatMap->map().values;
        QVERIFY(ui.textOf("evidencePosition").startsWith("Worst samples, 1 of"));
        ui.clickButton("nextEvidence");
        QVERIFY(ui.textOf("evidencePosition").startsWith("Worst samples, 2 of"));
        QVERIFY(ui.heatMap->map().values != first);
        ui.clickButton("previousEvidence");
        QCOMPARE(ui.heatMap->map().values, first);

        const QImage values = ui.heatMap->grab().toImage();
        ui.clickButton("heatQuantity1");
        QVERIFY(ui.heatMap->grab().toImage() != values);
        ui.clickButton("heatQuantity0");
        ui.heatMap->setFocus();
        ui.press(Qt::Key_Plus);
        QCOMPARE(ui.heatMap->channelCount(), 32U);
        QVERIFY(ui.heatMap->firstChannel() <= 5);
        ui.press(Qt::Key_Right);
        QVERIFY(ui.heatMap->firstChannel() >= 8);
        QTest::mouseDClick(ui.heatMap, Qt::LeftButton);
        QCOMPARE(ui.heatMap->channelCount(), 64U);
    }

    static void marksARoleInEveryLayerWithOneRule()
    {
        Explaining ui;
        ui.openLayers();
        ui.clickButton("grouping0");
        const double before = ui.outputSnr();
        auto* button = ui.find<QPushButton>("markSuspects");
        QCOMPARE(button->text(), "Mark in every layer");
        button->menu()->popup(ui.window.pos());
        WindowDriver::clickInMenu(button->menu(), ui.find<QAction>("markSuspects-float32"));
        QCOMPARE(ui.rules(), "/layer.?/down/*=float32");
        QVERIFY(ui.workspace.explanations.isStale());
        ui.settle();
        QVERIFY(!ui.workspace.explanations.isStale());
        QVERIFY(ui.outputSnr() > before + 3);
        QVERIFY(ui.cell(0, ShareModel::Name) != "down in 4 layers");
    }

    static void appliesAFixAndUndoesItWithoutMeasuring()
    {
        Explaining ui;
        ui.openLayers();
        ui.clickButton("grouping0");
        const ErrorShares* shares = ui.workspace.explanations.shares();
        const double estimate = ui.inquiry.effects().at(0).value_or(RemedyEffect()).snr.rank();
        ui.clickButton("remedy0");
        QVERIFY(ui.find<RemedyCard>("remedy0")->accessibleDescription().contains("SNR: about"));
        QVERIFY(ui.find<QWidget>("rulePreview")->accessibleDescription().contains("/layer.?/down/*, w8, preview"));
        ui.clickButton("applyRemedy");
        QCOMPARE(ui.rules(), "/layer.?/down/*=w8");
        QVERIFY(std::abs(ui.outputSnr() - estimate) < 0.5);

        const Explainer* ofFix = ui.workspace.explanations.explainer().get();
        const QSignalSpy measuring(&ui.workspace.explanations.jobs(), &JobRunner::busyChanged);
        ui.table->setFocus();
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(ui.workspace.explanations.shares(), shares);
        QVERIFY(measuring.empty());
        ui.document.undoStack().redo();
        QCOMPARE(ui.workspace.explanations.explainer().get(), ofFix);
    }

    static void triesAFixAsARun()
    {
        Explaining ui;
        ui.openLayers();
        ui.clickButton("grouping0");
        const std::size_t runs = ui.workspace.runs.all().size();
        QVERIFY(ui.find<RemedyCard>("remedy0")->isChecked());
        ui.clickButton("remedy1");
        const QRect before = ui.find<QWidget>("applyRemedy")->geometry();
        ui.clickButton("tryRemedy");
        QCOMPARE(ui.find<QWidget>("applyRemedy")->geometry(), before);
        QCOMPARE(ui.rules(), "");
        QCOMPARE(ui.workspace.runs.all().size(), runs + 1);
        QCOMPARE(ui.workspace.runs.all().back().name, "down in layer 2 as w8");
        ui.clickButton("showTrial");
        QVERIFY(!ui.table->isVisible());
    }

    static void offersToMeasureAgainAfterStop()
    {
        Explaining ui;
        ui.openLayers();
        Explanations& explanations = ui.workspace.explanations;
        ui.workspace.mark(parseSelector("/stem/*"), Precision::Float32);
        const auto stopping = QObject::connect(&explanations.jobs(), &JobRunner::busyChanged, &explanations,
                                               [&] { explanations.jobs().cancel(); });
        ui.settle();
        QObject::disconnect(stopping);
        QVERIFY(explanations.isStale());
        ui.clickButton("noSharesButton");
        QVERIFY(!explanations.isStale());
        QVERIFY(ui.table->isVisible());
    }

    static void explainsAModelWithoutRepeatedLayers()
    {
        Explaining ui;
        ui.openExample();
        ui.choose("page-explain");
        QVERIFY(!ui.find<QAbstractButton>("grouping0")->isVisible());
        QCOMPARE(ui.find<QAbstractButton>("grouping1")->text(), "By module");
        QVERIFY(ui.heatMap->isVisible());
        QVERIFY(!ui.workspace.explanations.headline().isEmpty());
        ui.clickButton("grouping2");
        ui.clickCell(0, ShareModel::Share);
        const std::string worst = ui.selected();
        ui.table->setFocus();
        ui.press(Qt::Key_1);
        QCOMPARE(ui.rules(), "nodes:" + worst + "=float32");
    }

    static void explainsAnotherToolsFileAndOffersItsNames()
    {
        Explaining ui;
        ui.openLayers();
        const ErrorShares* ofRecipe = ui.workspace.explanations.shares();
        ui.bench.write(ui.document.recipe(), "q.onnx");
        ui.workspace.results.compareWith(ui.bench.scratch.path("q.onnx"));
        QVERIFY(!ui.workspace.explanations.shares());
        ui.settle();
        QVERIFY(ui.workspace.explanations.shares() != ofRecipe);
        ui.clickButton("grouping2");
        QCOMPARE(ui.heatMap->map().outliers.channels, std::vector<std::size_t>{5});
        QVERIFY(!ui.find<QPushButton>("applyRemedy")->isVisible());
        ui.clickButton("copySuspects");
        QCOMPARE(QApplication::clipboard()->text(), "/layer.2/down/MatMul");
    }

    static void putsTheStructureUnderATabInANarrowWindow()
    {
        Explaining ui;
        ui.openLayers();
        ui.window.resize(900, 600);
        ui.settle();
        const auto* outline = ui.find<OutlineView>("outline");
        QVERIFY(!outline->isVisible());
        QVERIFY(ui.heatMap->height() >= ui.heatMap->minimumSizeHint().height());
        ui.clickButton("explainTabs1");
        QVERIFY(outline->isVisible());
        QVERIFY(!ui.table->isVisible());
    }
};

QTEST_MAIN(ExplainPageTest)
#include "explain_page_test.moc"
