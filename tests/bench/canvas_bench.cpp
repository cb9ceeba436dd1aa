// Times the real window on a synthetic transformer. tests/bench/canvas.py runs it beside Netron's layout.
//
//   canvas_bench write BLOCKS MODEL.onnx     makes the model, with 50 nodes per block
//   canvas_bench time MODEL.onnx BOXES.json  prints milliseconds as JSON, and writes the boxes and edges it laid out

#include "core/onnx/onnx_file.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

using namespace quantscope;
using namespace quantscope::test;

namespace {

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double medianOf(int runs, const std::function<void(int)>& work)
{
    std::vector<double> times(runs);
    for (int run = 0; run < runs; ++run)
        times[run] = millisecondsOf([&] { work(run); });
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void writeBoxes(const Scene& scene, const Path& path)
{
    QJsonArray boxes;
    QJsonArray edges;
    for (const Card& card : scene.cards) {
        for (const std::size_t source : card.before)
            edges.append(QJsonArray{static_cast<int>(source), boxes.size()});
        boxes.append(QJsonArray{card.rect.width(), card.rect.height()});
    }
    writeFileAtomically(path, QJsonDocument(QJsonObject{{"boxes", boxes}, {"edges", edges}}).toJson().toStdString());
}

/// Everything that waits to be painted, as the event loop would before the next frame.
void paint(WindowDriver& ui)
{
    ui.canvas.viewport()->repaint();
    QCoreApplication::processEvents();
}

/// The slowest zoom's median, from the whole graph in sight up to the largest.
double slowestFrame(WindowDriver& ui)
{
    double slowest = 0;
    ui.canvas.fitAll();
    for (double last = 0; ui.canvas.zoom() > last; ui.canvas.zoomBy(1.25)) {
        last = ui.canvas.zoom();
        slowest = std::max(slowest, medianOf(9, [&](int run) {
                               ui.canvas.panBy({0, run % 2 == 0 ? 7.0 : -7.0});
                               paint(ui);
                           }));
    }
    return slowest;
}

double usualMark(WindowDriver& ui)
{
    ui.canvas.showInputs();
    return medianOf(9, [&](int run) {
        ui.workspace.mark(parseSelector("*/attention/*"), run % 2 == 0 ? Precision::Int16 : Precision::Float32);
        paint(ui);
    });
}

QJsonObject measure(const Path& model, const Path& boxes)
{
    WindowDriver ui;
    QJsonObject figures;
    figures["first_paint"] = millisecondsOf([&] {
        ui.window.files().open(model, [](Project project) {
            project.view.mode = ViewMode::Preview;
            project.view.folded.emplace();
            project.view.showsBlocks = false;
            project.view.wraps = false;
            return project;
        });
        ui.settle();
        paint(ui);
    });
    const Scene& scene = *ui.canvas.scene();
    figures["nodes"] = static_cast<int>(scene.subject.graph->nodes().size());
    figures["layout"] = medianOf(5, [&](int) { buildScene(scene.subject, *ui.document.model(), scene.view); });
    writeBoxes(scene, boxes);

    // The slowest of the ways to draw it counts. Columns bring many more cards into sight.
    double frame = 0;
    double mark = 0;
    for (const auto setting : {&ViewSettings::showsWeights, &ViewSettings::wraps, &ViewSettings::showsBlocks}) {
        ViewSettings view = ui.document.view();
        view.*setting = true;
        ui.document.setView(view);
        ui.settle();
        frame = std::max(frame, slowestFrame(ui));
        mark = std::max(mark, usualMark(ui));
    }
    figures["frame"] = frame;
    figures["mark"] = mark;
    return figures;
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() != 4)
        return 2;
    WindowDriver::isolate();
    try {
        if (arguments[1] == "write")
            writeFileAtomically(arguments[3].toStdString(), serializeOnnx(transformer(arguments[2].toInt())));
        else
            std::puts(
                QJsonDocument(measure(arguments[2].toStdString(), arguments[3].toStdString())).toJson().constData());
    } catch (const std::exception& error) {
        qFatal("%s", error.what());
    }
    return 0;
}
