#include "tests/support/window_driver.h"
#include "ui/base/strings.h"
#include "ui/canvas/scene_painter.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolTip>
#include <QXmlStreamReader>

#include <algorithm>

using namespace quantscope;
using namespace quantscope::test;

namespace {

constexpr const char* firstConv = "/encoder/encoder.0/encoder.0.0/Conv";

bool isNear(const QPointF& one, const QPointF& other)
{
    return (one - other).manhattanLength() < 1.5;
}

std::ptrdiff_t cardsTitled(const WindowDriver& ui, const QString& title)
{
    return std::ranges::count(ui.canvas.scene()->cards, title, &Card::title);
}

const Card& cardTitled(const WindowDriver& ui, const QString& title)
{
    const std::vector<Card>& cards = ui.canvas.scene()->cards;
    return cards.at(std::ranges::find(cards, title, &Card::title) - cards.begin());
}

void turnWheel(QWidget* widget, const QPointF& position, Qt::KeyboardModifiers modifiers)
{
    QWheelEvent event(position, widget->mapToGlobal(position), {}, {0, -120}, Qt::NoButton, modifiers,
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget, &event);
}

/// The example in one column, with a card for each node.
void openNodeByNode(WindowDriver& ui)
{
    ui.open(exampleFolder() / "model.onnx");
    ui.document.setView({.showsBlocks = false, .wraps = false});
    ui.settle();
    ui.canvas.showInputs();
}

void pickFromPopup(WindowDriver& ui, int index)
{
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu);
    WindowDriver::clickInMenu(menu, menu->actions().at(index));
    ui.settle();
}

} // namespace

class CanvasTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { WindowDriver::isolate(); }

    static void foldsConstantsIntoRows()
    {
        WindowDriver ui;
        openNodeByNode(ui);
        QCOMPARE(cardsTitled(ui, "Constant"), 0);
        QCOMPARE(ui.cardOf(firstConv).rows.at(0).name + ui.cardOf(firstConv).rows.at(0).text, "W ‹16×6×3×3›");
        QCOMPARE(ui.cardOf("/warp/Div").rows.at(0).text, " = 319");
        ui.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(ui.cardOf(firstConv).rows.back().name + ui.cardOf(firstConv).rows.back().text, "strides = 2, 2");
        ui.press(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(ui.canvas.scene()->bounds.width() > 4 * ui.canvas.scene()->bounds.height());
    }

    static void pansAndZoomsAtTheCursor()
    {
        WindowDriver ui;
        openNodeByNode(ui);
        QWidget* view = ui.canvas.viewport();
        const QPointF held = ui.canvas.toScene({60, 300});
        WindowDriver::drag(view, {60, 300}, {90, 100});
        QVERIFY(isNear(ui.canvas.toView(held), {90, 100}));
        turnWheel(view, {90, 100}, Qt::ControlModifier);
        QVERIFY(ui.canvas.zoom() < 0.9);
        QVERIFY(isNear(ui.canvas.toView(held), {90, 100}));
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, {90, 100},
                                  {90, 100}, {90, 100}, 0.2, {});
        QApplication::sendEvent(view, &pinch);
        QCOMPARE(ui.canvas.zoom(), 1.0);
        QVERIFY(isNear(ui.canvas.toView(held), {90, 100}));
        turnWheel(view, {90, 100}, {});
        QVERIFY(isNear(ui.canvas.toView(held), {90, 10}));

        auto* minimap = ui.find<QWidget>("minimap");
        QTest::mouseClick(minimap, Qt::LeftButton, {}, {minimap->width() / 2, minimap->height() - 5});
        QVERIFY(ui.canvas.visibleArea().contains(cardTitled(ui, "aligned").rect));
        ui.press(Qt::Key_9, Qt::ControlModifier);
        QVERIFY(ui.canvas.visibleArea().contains(ui.canvas.scene()->bounds));
        QVERIFY(!minimap->isVisible());
    }

    static void selectsByClickBandAndKeys()
    {
        WindowDriver ui;
        openNodeByNode(ui);
        ui.clickNode("/warp/Mul");
        ui.clickNode("/warp/Div", Qt::ControlModifier);
        QCOMPARE(ui.selected(), "/warp/Mul /warp/Div");
        ui.clickNode("/warp/Mul", Qt::ControlModifier);
        QCOMPARE(ui.selected(), "/warp/Div");
        ui.press(Qt::Key_Down);
        QCOMPARE(ui.selected(), "/warp/Sub");
        ui.press(Qt::Key_Right);
        ui.press(Qt::Key_Up, Qt::ShiftModifier);
        QCOMPARE(ui.selected(), "/warp/Sub_1 /warp/Div_1");
        ui.press(Qt::Key_Escape);
        QCOMPARE(ui.selected(), "");

        const QPoint from = ui.placeOf(ui.cardOf("/warp/Div").rect.topLeft() - QPointF(5, 5));
        WindowDriver::drag(ui.canvas.viewport(), from,
                           ui.canvas.toView(ui.cardOf("/warp/Div_1").rect.center()).toPoint(), Qt::ShiftModifier);
        QCOMPARE(ui.selected(), "/warp/Div /warp/Div_1");

        const QRectF conv = ui.cardOf(firstConv).rect;
        ui.click({conv.center().x(), conv.bottom() + 18});
        QCOMPARE(ui.find<QLabel>("inspectorTitle")->text(), firstConv + QString("_output_0"));
    }

    static void growsASelectionAlongTheGraph()
    {
        WindowDriver ui;
        openNodeByNode(ui);
        ui.clickNode("/warp/Gather");
        ui.clickNode("/warp/Sub", Qt::ControlModifier);
        ui.press(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(ui.selected(), "/warp/Gather /warp/Mul /warp/Div /warp/Sub");
        ui.press(Qt::Key_3);
        ui.press(Qt::Key_M, Qt::ControlModifier);
        ui.press(Qt::Key_1);
        QCOMPARE(ui.rules(), "between:/warp/Gather../warp/Sub=int16 /warp/*=float32");
        ui.clickNode("/warp/Add");
        ui.press(Qt::Key_0);
        QVERIFY(ui.find<QLabel>("noticeText")->text().startsWith("Rule 2, /warp/*, still applies"));
        // Escape takes the notice first, and leaves the selection.
        const std::string selected = ui.selected();
        ui.press(Qt::Key_Escape);
        QVERIFY(ui.find<QWidget>("notice")->isHidden());
        QCOMPARE(ui.selected(), selected);
        ui.press(Qt::Key_M, Qt::ControlModifier);
        ui.press(Qt::Key_0);
        QCOMPARE(ui.rules(), "");

        ui.clickNode(firstConv);
        ui.press(Qt::Key_Up, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(ui.selected(), std::string("/Concat ") + firstConv);
        ui.clickNode("/refine/refine.1/Conv");
        ui.choose("selectDownstream");
        QCOMPARE(ui.selected(), "/refine/refine.1/Conv /Add");
    }

    static void marksFromTheContextMenuWithoutANewLayout()
    {
        WindowDriver ui;
        openNodeByNode(ui);
        ui.press(Qt::Key_2, Qt::ControlModifier);
        const auto scene = ui.canvas.scene();
        const QPointF point = ui.cardOf(firstConv).rect.center();
        ui.click(point, {}, Qt::RightButton);
        const QImage before = ui.canvas.grab().toImage();
        QContextMenuEvent menu(QContextMenuEvent::Mouse, ui.placeOf(point), {100, 100});
        QApplication::sendEvent(ui.canvas.viewport(), &menu);
        pickFromPopup(ui, 2);
        QVERIFY(ui.lookOf(firstConv).precision() == Precision::Int16);
        QVERIFY(ui.lookOf(firstConv).isMarked);
        QVERIFY(ui.canvas.scene() == scene);
        QVERIFY(ui.canvas.grab().toImage() != before);
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(ui.canvas.grab().toImage(), before);
    }

    static void foldsModulesInPlace()
    {
        WindowDriver ui;
        ui.openExample();
        const QPointF corner = ui.frameOf("warp").rect.topLeft();
        ui.canvas.centreOn(corner);
        const QPointF place = ui.canvas.toView(corner);
        QVERIFY(ui.frameOf("warp").titleRect.left() > corner.x());
        ui.click(ui.frameOf("warp").titleRect.topLeft() + QPointF(9, 10));
        QVERIFY(ui.cardOf("/warp/Add").kind == Card::Kind::Module);
        QVERIFY(isNear(ui.canvas.toView(ui.cardOf("/warp/Add").rect.topLeft()), place));
        QVERIFY(ui.lookOf("/warp/Add").mix == (std::array<std::size_t, 5>{9, 0, 0, 5, 0}));
        QVERIFY(ui.lookOf("/warp/Add").figure == ui.workspace.results.current()
                                                     ->ofNode(ui.workspace.source()->findNode("/warp/GridSample"))
                                                     ->figures.cumulative.db);
        ui.clickNode("/warp/Add");
        ui.press(Qt::Key_Return);
        QVERIFY(isNear(ui.canvas.toView(ui.frameOf("warp").rect.topLeft()), place));
    }

    static void findsThroughFolds()
    {
        WindowDriver ui;
        ui.open(transformer(12));
        QVERIFY(ui.canvas.scene()->cards.size() < 30);
        ui.press(Qt::Key_F, Qt::ControlModifier);
        ui.type("layer.9 softmax");
        QCOMPARE(ui.find<QLabel>("findCount")->text(), "1 found");
        QCOMPARE(std::ranges::count_if(ui.canvas.overlay().cards, &CardLook::isFound), 1);
        ui.press(Qt::Key_Return);
        const Card& card = ui.cardOf(ui.selected());
        QVERIFY(card.title == "Softmax");
        QVERIFY(ui.canvas.visibleArea().contains(card.rect));

        ui.press(Qt::Key_F, Qt::ControlModifier);
        ui.type("op:Softmax");
        ui.press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(ui.workspace.selection.nodes().size(), 12U);
        ui.press(Qt::Key_1);
        QCOMPARE(ui.rules(), "op:Softmax=float32");
    }

    static void entersBodiesAndFunctions()
    {
        WindowDriver ui;
        ui.open(graphFrom("g (bool c, float[2] x) => (float[2] y) { a = local.Twice(x) y = If(c) <then_branch = t () "
                          "=> (float[2] u) { u = Neg(a) }, "
                          "else_branch = e () => (float[2] v) { v = Abs(x) }> } <domain: \"local\", opset_import: "
                          "[\"\": 17]> Twice (p) => (r) { r = Add(p, p) }"));
        ui.doubleClick(ui.cardOf("y").rect.center());
        pickFromPopup(ui, 0);
        QCOMPARE(cardsTitled(ui, "Neg"), 1);
        ui.doubleClick(cardTitled(ui, "↑ a").rect.center());
        QCOMPARE(ui.selected(), "a");
        ui.press(Qt::Key_Return);
        QCOMPARE(cardsTitled(ui, "Add"), 1);
        ui.press(Qt::Key_Backspace);
        QCOMPARE(cardsTitled(ui, "Add"), 0);
        ui.press(Qt::Key_F, Qt::ControlModifier);
        ui.type("abs");
        ui.press(Qt::Key_Return);
        QCOMPARE(cardsTitled(ui, "Abs"), 1);
    }

    static void keepsSelectionAndPlaceAcrossViews()
    {
        WindowDriver ui;
        openNodeByNode(ui);
        const std::string conv = "/flow/flow.0/Conv";
        ui.clickNode(conv);
        const auto place = [&] {
            return ui.canvas.toView({ui.cardOf(conv).rect.center().x(), ui.cardOf(conv).rect.top()});
        };
        const QPointF before = place();
        QTest::mouseClick(ui.find<QAbstractButton>("viewModes1"), Qt::LeftButton);
        QVERIFY(ui.canvas.overlay().showsConversions);
        QTest::keyClick(ui.find<QWidget>("rawNodes"), Qt::Key_Space);
        ui.settle();
        QVERIFY(cardsTitled(ui, "QuantizeLinear") >= 8);
        QVERIFY(ui.lookOf(conv).isSelected);
        QVERIFY(isNear(place(), before));
        QCOMPARE(ui.cardOf(conv).title, "Conv");

        QTest::mouseClick(ui.find<QAbstractButton>("viewModes2"), Qt::LeftButton);
        ui.settle();
        QCOMPARE(cardsTitled(ui, "QLinearConv"), 6);
        QVERIFY(ui.lookOf(conv).isSelected);
        QVERIFY(isNear(place(), before));
        ui.press(Qt::Key_1);
        QCOMPARE(ui.cardOf(conv).title, "Conv");
        QVERIFY(ui.lookOf(conv).precision() == Precision::Float32);
    }

    static void coloursByEachFigure()
    {
        WindowDriver ui;
        ui.openExample();
        const auto next = [&] {
            ui.find<QComboBox>("colouring")->setFocus();
            ui.press(Qt::Key_Down);
            return ui.lookOf("/warp/Add").figure.value_or(-1000);
        };
        const TensorFigures figures =
            ui.workspace.results.current()->ofNode(ui.workspace.source()->findNode("/warp/Add"))->figures;
        next();
        next();
        QCOMPARE(next(), figures.local.db);
        QCOMPARE(next(), figures.cumulative.db);
        const double sensitivity = next();
        QVERIFY(sensitivity > 5);
        QVERIFY(sensitivity < 25);
        QCOMPARE(next(), -1000.0);
        ui.press(Qt::Key_P, Qt::ControlModifier);
        ui.workspace.mark(parseSelector("/warp/*"), Precision::Float32);
        ui.settle();
        QVERIFY(ui.lookOf("/warp/GridSample").figure > 25);
        QVERIFY(ui.lookOf(firstConv).figure == 0);
    }

    static void followsADarkPalette()
    {
        WindowDriver ui;
        ui.open(transformer(1));
        const auto lightness = [&] { return ui.canvas.viewport()->grab().toImage().pixelColor(2, 2).lightness(); };
        QVERIFY(lightness() > 200);
        ui.choose("theme-dark");
        QVERIFY(lightness() < 100);
        QVERIFY(ui.find<QWidget>("errorPlot")->grab().toImage().pixelColor(2, 2).lightness() < 100);
        ui.choose("theme-system");
        QVERIFY(lightness() > 200);
    }

    static void keepsNamesAsTextInTooltipsAndExports()
    {
        const Scratch scratch;
        WindowDriver ui;
        ui.open(graphFrom(R"onnx(g (float[2] "<b>&x") => (float[2] y) { [ "<img src=a>" ] y = Relu( "<b>&x" ) })onnx"));
        QHelpEvent help(QEvent::ToolTip, ui.placeOf(ui.cardOf("<img src=a>").rect.center()), {100, 100});
        QApplication::sendEvent(ui.canvas.viewport(), &help);
        QVERIFY(QToolTip::text().contains("&lt;img src=a&gt;"));

        WindowDriver::willPick(scratch.path("view.svg"));
        ui.choose("exportSvg");
        QXmlStreamReader svg(QByteArray::fromStdString(readFile(scratch.path("view.svg"))));
        QVERIFY(svg.readNextStartElement());
        QVERIFY(svg.readElementText(QXmlStreamReader::IncludeChildElements).contains("<b>&x"));
        WindowDriver::willPick(scratch.path("view.png"));
        ui.choose("exportPng");
        QCOMPARE(QImage(pathToQt(scratch.path("view.png"))).size(), (ui.canvas.scene()->bounds.size() * 2).toSize());
    }
};

QTEST_MAIN(CanvasTest)
#include "canvas_test.moc"
