// Times the real window from opening a model to its first figures, from a float32 mark to its new figures, and from an
// undo to the old ones. It prints seconds as JSON, and speed.py runs it.
//
//   edit_bench MODEL.onnx CALIBRATION EVALUATION EFFORT PATTERN...

#include "tests/support/window_driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>

using namespace quantscope;
using namespace quantscope::test;

namespace {

class Stopwatch {
public:
    explicit Stopwatch(WindowDriver& ui) : m_ui(ui) {}

    using Moments = std::map<QString, std::function<bool()>>;

    /// Does `step`, and notes when each of the moments has first come and the window has been painted.
    void time(const std::function<void()>& step, Moments moments)
    {
        QElapsedTimer timer;
        const auto look = [&] {
            std::erase_if(moments, [&](const auto& moment) {
                if (!moment.second())
                    return false;
                m_ui.window.repaint();
                figures[moment.first] = static_cast<double>(timer.nsecsElapsed()) / 1e9;
                return true;
            });
        };
        const QObject watching;
        QObject::connect(&m_ui.workspace.results, &Results::changed, &watching, look, Qt::QueuedConnection);
        timer.start();
        step();
        m_ui.settle();
    }

    QJsonObject figures;

private:
    WindowDriver& m_ui;
};

QJsonObject measure(const QStringList& arguments)
{
    WindowDriver ui;
    Stopwatch stopwatch(ui);
    const Results& results = ui.workspace.results;
    const auto hasVerdict = [&] { return results.current() && !results.isStale(); };
    const auto hasLayers = [&] {
        return results.current() && !results.areLayersStale() && !results.current()->analysis().tensors.empty();
    };

    const auto open = [&] {
        ui.window.files().open(arguments[1].toStdString(), [&](Project project) {
            project.data = DataChoice{{arguments[2].toStdString()}, arguments[3].toStdString()};
            project.recipe.setEffort(valueIn(effortNames, arguments[4].toStdString()));
            return project;
        });
    };
    stopwatch.time(open, {{"first verdict", hasVerdict}, {"first layers", hasLayers}});
    // Each mark adds to the ones before.
    for (const QString& pattern : arguments.mid(5))
        stopwatch.time([&] { ui.workspace.mark(parseSelector(pattern.toStdString()), Precision::Float32); },
                       {{"layers behind " + pattern, hasLayers}, {"verdict behind " + pattern, hasVerdict}});
    stopwatch.time([&] { ui.document.undoStack().undo(); }, {{"undo", hasVerdict}});
    return stopwatch.figures;
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (QApplication::arguments().size() < 6)
        return 2;
    WindowDriver::isolate();
    try {
        std::puts(QJsonDocument(measure(QApplication::arguments())).toJson(QJsonDocument::Compact).constData());
    } catch (const std::exception& error) {
        qFatal("%s", error.what());
    }
    return 0;
}
