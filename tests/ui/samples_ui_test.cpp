#include "tests/support/sample_models.h"
#include "tests/support/window_driver.h"
#include "ui/base/strings.h"
#include "ui/dialogs/data_dialog.h"
#include "ui/help/help_window.h"
#include "ui/help/manual.h"
#include "ui/samples/photo.h"
#include "ui/samples/sample_card.h"
#include "ui/samples/sample_gallery.h"

#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSpinBox>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace quantscope;
using namespace quantscope::test;

namespace {

constexpr int patience = 60'000;

template <class Widget>
Widget* partOf(const QWidget& parent, const QString& name)
{
    return parent.findChild<Widget*>(name);
}

QString textIn(const QWidget& parent, const QString& name)
{
    return partOf<QLabel>(parent, name)->text();
}

void clickIn(const QWidget& parent, const QString& name)
{
    QTest::mouseClick(partOf<QAbstractButton>(parent, name), Qt::LeftButton);
}

void pickIn(const QWidget& parent, const QString& name, const QString& text)
{
    auto* box = partOf<QComboBox>(parent, name);
    QVERIFY2(box->findText(text) >= 0, qPrintable(text));
    box->setCurrentIndex(box->findText(text));
    emit box->activated(box->currentIndex());
}

QPushButton* acceptButtonOf(const QWidget& dialog)
{
    return dialog.findChild<QDialogButtonBox*>(QString(), Qt::FindDirectChildrenOnly)->button(QDialogButtonBox::Ok);
}

/// Of a detector that takes BGR. Each photo is red, and has a kept, a lost and a new box.
std::shared_ptr<const Analysis> analysisWithBoxes(std::size_t photos, float kept = 1)
{
    constexpr std::size_t side = 16;
    Picture photo{side, side};
    for (std::size_t pixel = 0; pixel < side * side; ++pixel)
        photo.rgb.insert(photo.rgb.end(), {0, 0, 255});
    const Detection same{{0.1F, 0.2F, 0.4F, 0.4F}, 0, 0.9F};
    const BoxMatching boxes{
        {{same, same}}, {{{0.6F, 0.2F, 0.9F, 0.4F}, 0, 0.31F}}, {{{0.1F, 0.7F, 0.4F, 0.9F}, 0, 0.4F}}};
    OutputFigures output{.name = "boxes", .meaning = {.task = {OutputRole::Detections}}};
    for (std::size_t index = 0; index < photos; ++index) {
        output.worstSamples.push_back({.name = fmt::format("/photos/<b>{}.jpg", index),
                                       .index = index,
                                       .detections = BoxComparison{photo, boxes},
                                       .isBgr = true});
        output.sampleScores.push_back(kept);
    }
    return std::make_shared<const Analysis>(Analysis{{.outputs = {output}}});
}

int pixelsOf(const QColor& colour, QWidget& widget, const QRect& area)
{
    const QImage image = widget.grab(area).toImage();
    int count = 0;
    for (int pixel = 0; pixel < image.width() * image.height(); ++pixel)
        count += image.pixelColor(pixel % image.width(), pixel / image.width()) == colour ? 1 : 0;
    return count;
}

} // namespace

class SamplesUiTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { WindowDriver::isolate(); }

    static void drawsLostBoxesOnlyOnTheQuantizedPhoto()
    {
        SampleGallery gallery;
        gallery.resize(1300, 280);
        gallery.show();
        gallery.setAnalysis(analysisWithBoxes(7), "Run 4");
        gallery.setQuotedRun(analysisWithBoxes(7, 2), "Run 8");
        auto* card = partOf<SampleCard>(gallery, "sampleCard0");
        QCOMPARE(card->accessibleName(), "<b>0.jpg");
        QCOMPARE(card->accessibleDescription(), "1 of 2 kept, 1 new; Run 8 keeps 2; Float; Quantized, Run 4");
        const QRect left(0, 0, card->width() / 2, card->height());
        const QRect right = left.translated(left.width(), 0);
        QVERIFY(pixelsOf(Qt::red, *card, left) > left.width() * left.height() / 3);
        for (const QColor& colour : {themeOnPhotos().hot, themeOnPhotos().narrow}) {
            QCOMPARE(pixelsOf(colour, *card, left), 0);
            QVERIFY(pixelsOf(colour, *card, right) > 0);
        }

        const int sideBySide = card->width();
        clickIn(gallery, "galleryArrangement1");
        QVERIFY(card->width() < sideBySide);
        QVERIFY(!card->accessibleDescription().contains("Float;"));
    }

    static void pagesAndEnlargesByMouseAndKeys()
    {
        SampleGallery gallery;
        gallery.resize(1300, 280);
        gallery.show();
        QVERIFY(QTest::qWaitForWindowActive(&gallery));
        QVERIFY(partOf<QWidget>(gallery, "galleryEmpty")->isVisible());
        gallery.setAnalysis(analysisWithBoxes(7), {});
        QCOMPARE(textIn(gallery, "galleryPlace"), "1–3 of 7");
        clickIn(gallery, "galleryNext");
        clickIn(gallery, "galleryNext");
        QCOMPARE(textIn(gallery, "galleryPlace"), "7 of 7");
        QVERIFY(!partOf<QWidget>(gallery, "galleryNext")->isEnabled());

        partOf<SampleCard>(gallery, "sampleCard6")->setFocus();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Left);
        QCOMPARE(textIn(gallery, "galleryPlace"), "4–6 of 7");
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "<b>5.jpg");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        const auto* large = partOf<QDialog>(gallery, "enlargedSample");
        QCOMPARE(textIn(*large, "galleryPlace"), "6 of 7");
        QTest::keyClick(large->focusWidget(), Qt::Key_Right);
        QCOMPARE(textIn(*large, "galleryPlace"), "7 of 7");
    }

    static void guessesHowADetectorTakesItsPhotos()
    {
        const Scratch scratch;
        WindowDriver ui;
        ui.open(gridDetector());
        ui.choose("chooseData");
        const auto* dialog = ui.find<DataDialog>({});
        QVERIFY(ui.find<QWidget>("imagePage")->isVisible());
        for (const char* part : {"textPage", "streamPage", "measuringPage", "width"})
            QVERIFY2(!dialog->findChild<QWidget*>(part)->isVisible(), part);
        ui.find<QLineEdit>("dataPath")->setText(pathToQt(writePhotosOfSquares(scratch, 10)));
        QTRY_COMPARE_WITH_TIMEOUT(textIn(*dialog, "sampleRemark"), "The float model finds 1 object here.", patience);
        QVERIFY(dialog->choice().calibration.pictures == imagePresetNamed("yolox"));
        QCOMPARE(ui.find<QComboBox>("imagePreset")->currentText(), "YOLOX");
        QVERIFY(textIn(*dialog, "imageNotice").contains("BGR 0–255"));
        QCOMPARE(textIn(*dialog, "dataSummary"),
                 "Quantscope calibrates on 8 samples, and measures on 2 held-out samples. So few give only rough "
                 "figures, so add more if you have any.");
        clickIn(*dialog, "sampleNext");
        QTRY_COMPARE(textIn(*dialog, "sampleName"), "1.ppm");

        // The user's own choice stays with other photos, until they ask for a guess.
        pickIn(*dialog, "imageValues", "0 to 1");
        const Scratch other;
        ui.find<QLineEdit>("dataPath")->setText(pathToQt(writePhotosOfSquares(other, 10)));
        QTRY_COMPARE_WITH_TIMEOUT(textIn(*dialog, "sampleRemark"), "The float model finds no object here.", patience);
        clickIn(*dialog, "guessPreparation");
        QTRY_VERIFY_WITH_TIMEOUT(acceptButtonOf(*dialog)->isEnabled(), patience);
        acceptButtonOf(*dialog)->click();
        ui.settle();
        QVERIFY(ui.document.data().value_or(DataChoice()).calibration.pictures == imagePresetNamed("yolox"));
        QVERIFY(ui.workspace.results.verdict()->outputs.at(0).sampleScores == std::vector<float>({1, 1}));
    }

    static void keepsTheColourOrderWhenTheValuesChange()
    {
        DataDialog dialog(std::make_shared<const Model>(Model::unsaved(gridDetector(), "model.onnx")), {}, nullptr);
        dialog.show();
        clickIn(dialog, "colourOrder1");
        pickIn(dialog, "imageValues", "ImageNet's mean and deviation");
        QCOMPARE(dialog.choice().calibration.pictures.mean.front(), PictureOptions::imageNet().mean.back());
        clickIn(dialog, "colourOrder0");
        QVERIFY(dialog.choice().calibration.pictures.mean == PictureOptions::imageNet().mean);
        clickIn(dialog, "colourOrder1");
        pickIn(dialog, "imageValues", "0 to 255");
        QVERIFY(dialog.choice().calibration.pictures == PictureOptions{.isBgr = true});
    }

    static void takesTypedSentencesAndShowsTheWorst()
    {
        const Scratch scratch;
        WindowDriver ui;
        ui.open(writeTextEncoder(scratch));
        ui.showTab("Samples");
        clickIn(*ui.find<QWidget>("samplesPanel"), "galleryEmptyButton");
        const auto* dialog = ui.find<DataDialog>({});
        QVERIFY(ui.find<QWidget>("textPage")->isVisible());
        for (const char* part : {"imagePage", "streamPage", "textColumn"})
            QVERIFY2(!dialog->findChild<QWidget*>(part)->isVisible(), part);
        clickIn(*dialog, "typeText");
        ui.find<QPlainTextEdit>("typedText")->setPlainText("playing cafe\ncafe playing");
        acceptButtonOf(*ui.find<QWidget>("typedText")->window())->click();
        QTRY_COMPARE_WITH_TIMEOUT(ui.find<QWidget>("sampleView")->accessibleDescription(), "play ##ing cafe", patience);
        QVERIFY(textIn(*dialog, "dataSummary").contains("on the same"));
        acceptButtonOf(*dialog)->click();
        ui.settle();

        const auto* card = partOf<SampleCard>(*ui.find<QWidget>("samplesPanel"), "sampleCard0");
        QVERIFY(card->isVisible());
        QVERIFY(card->accessibleName().startsWith("sentences.txt, line"));
        QVERIFY(card->accessibleDescription().contains("Largest change: “"));
        clickIn(ui.window, "showOutputs");
        QVERIFY(ui.find<QComboBox>("outputRole")->isVisible());
        QCOMPARE(ui.find<QTreeWidget>("outputs")->topLevelItem(0)->child(0)->text(0), "cosine");
    }

    static void leavesOutOptionsThatDoNotSuitTheSamples()
    {
        const Scratch scratch;
        DataDialog dialog(std::make_shared<const Model>(Model::unsaved(gridDetector(), "model.onnx")), {{.frame = 512}},
                          nullptr);
        dialog.show();
        QVERIFY(partOf<QSpinBox>(dialog, "frame")->isVisible());
        dialog.setPath(scratch.path("none"));
        QTRY_VERIFY(textIn(dialog, "dataSummary").contains("no such file"));
        dialog.setPath(writePhotosOfSquares(scratch, 2));
        QTRY_VERIFY_WITH_TIMEOUT(acceptButtonOf(dialog)->isEnabled(), patience);
        QVERIFY(!partOf<QSpinBox>(dialog, "frame")->isVisible());
        QCOMPARE(dialog.choice().calibration.frame, 0U);
        clickIn(dialog, "moreDataOptions");
        QVERIFY(partOf<QLineEdit>(dialog, "labelsPath")->isVisible());
        clickIn(dialog, "dataHelp");
        QCOMPARE(dialog.findChild<HelpWindow*>()->address(), "data.md");
    }

    static void followsLinksInTheManual()
    {
        QWidget owner;
        showHelp(&owner, "recipes.md#selectors");
        const auto* help = owner.findChild<HelpWindow*>();
        auto* page = partOf<QTextBrowser>(*help, "manualText");
        QCOMPARE(page->textCursor().block().text(), "Selectors");
        QCOMPARE(partOf<QTreeWidget>(*help, "manualContents")->currentItem()->text(0), "Selectors");

        QTextCursor link = page->document()->find("blocks");
        link.movePosition(QTextCursor::Left, QTextCursor::MoveAnchor, 2);
        QTest::mouseClick(page->viewport(), Qt::LeftButton, {}, page->cursorRect(link).center() + QPoint(8, 0));
        QCOMPARE(help->address(), "recipes.md#blocks");
        clickIn(*help, "manualKeys");
        QCOMPARE(page->textCursor().block().text(), "Mouse and keys");
        QVERIFY(page->viewport()->rect().contains(page->cursorRect().center()));
        clickIn(*help, "manualBack");
        QCOMPARE(help->address(), "recipes.md#blocks");
        showHelp(&owner);
        QCOMPARE(owner.findChildren<HelpWindow*>().size(), 1);
        QCOMPARE(help->address(), "recipes.md#blocks");
    }

    static void opensTheManualWithF1()
    {
        WindowDriver ui;
        QTest::keyClick(&ui.window, Qt::Key_F1);
        const auto* help = ui.find<HelpWindow>("manual");
        QVERIFY(help && help->isVisible());
        QVERIFY(!partOf<QTextBrowser>(*help, "manualText")->toPlainText().isEmpty());

        ui.open(smallClassifier());
        ui.window.showPage(Page::Runs);
        ui.find<QAction>("help")->trigger();
        QCOMPARE(help->address(), "runs.md");
        QVERIFY(partOf<QTreeWidget>(*help, "manualContents")->findItems("Architecture", Qt::MatchExactly).isEmpty());
    }

    static void searchesTheManual()
    {
        QWidget owner;
        showHelp(&owner);
        const auto* help = owner.findChild<HelpWindow*>();
        QCOMPARE(help->address(), "walk-through.md");
        auto* search = partOf<QLineEdit>(*help, "manualSearch");
        QTest::keyClicks(search, "HELD-OUT samples");
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(help->address(), "data.md#held-out-samples");
        QVERIFY(!partOf<QTextBrowser>(*help, "manualText")->extraSelections().isEmpty());
        QTest::keyClicks(search, " zzzz");
        QVERIFY(partOf<QWidget>(*help, "manualNoMatch")->isVisible());
    }

    static void hasATargetForEveryLinkInTheManual()
    {
        QStringList addresses;
        for (const ManualPage& page : manualPages()) {
            for (const ManualSection& section : page.sections)
                addresses << section.address;
        }
        QStringList broken;
        for (const ManualPage& page : manualPages()) {
            for (const auto& link : QRegularExpression(R"(\]\(([\w-]+\.md)?(#[^)]*)?\))").globalMatch(page.markdown)) {
                const QString address = (link.hasCaptured(1) ? link.captured(1) : page.file) + link.captured(2);
                if (!addresses.contains(address))
                    broken << page.file + " → " + address;
            }
        }
        QVERIFY(addresses.contains("window.md#mouse-and-keys"));
        QCOMPARE(broken.join(", "), "");
    }
};

QTEST_MAIN(SamplesUiTest)
#include "samples_ui_test.moc"
