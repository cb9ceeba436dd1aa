// Times the real window from a float32 mark to its new figures, and prints seconds as JSON. speed.py runs it.
//
//   edit_bench MODEL.onnx CALIBRATION EVALUATION EFFORT PATTERN

#include "tests/support/window_driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>

using namespace quantscope;
using namespace quantscope::test;

namespace {

QJsonObject measure(const QStringList& arguments)
{
    WindowDriver ui;
    ui.window.files().open(arguments[1].toStdString(), [&](Project project) {
        project.data = DataChoice{{arguments[2].toStdString()}, arguments[3].toStdString()};
        project.recipe.setEffort(valueIn(effortNames, arguments[4].toStdString()));
        return project;
    });
    ui.settle();

    QJsonObject figures;
    QElapsedTimer timer;
    const auto seconds = [&] { return static_cast<double>(timer.elapsed()) / 1000; };
    const Results& results = ui.workspace.results;
    const auto watching = QObject::connect(&results, &Results::estimateChanged, &results, [&] {
        figures["output SNR"] = seconds();
        figures["estimated dB"] = results.estimate().value_or(Snr()).rank();
    });
    timer.start();
    ui.workspace.mark(parseSelector(arguments[5].toStdString()), Precision::Float32);
    ui.settle();
    QObject::disconnect(watching);
    figures["all figures"] = seconds();
    figures["exact dB"] = ui.outputSnr();
    return figures;
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (QApplication::arguments().size() != 6)
        return 2;
    WindowDriver::isolate();
    try {
        std::puts(QJsonDocument(measure(QApplication::arguments())).toJson(QJsonDocument::Compact).constData());
    } catch (const std::exception& error) {
        qFatal("%s", error.what());
    }
    return 0;
}
