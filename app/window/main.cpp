#include "app/options.h"
#include "core/base/platform.h"
#include "images/bundled_plugins.h"
#include "translations/languages.h"
#include "ui/base/desktop_appearance.h"
#include "ui/base/strings.h"
#include "ui/base/theme.h"
#include "ui/base/widgets.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QBuffer>
#include <QIcon>
#include <QImageWriter>
#include <QTimer>

namespace quantscope {
namespace {

constexpr int pollMilliseconds = 50;

int fail(const QString& message)
{
    printError(message.toStdString());
    return exitFailure;
}

/// Events still arrive after a call to exit(), and a later success must not replace a failure.
void exitWith(int code)
{
    static int worst = 0;
    worst = std::max(worst, code);
    QApplication::exit(worst);
}

void writeScreenshot(MainWindow& window, const Path& path)
{
    if (const Document& document = window.workspace().document; document.model())
        document.checkDestination({path});
    const QByteArray format = toQt(extensionOf(path)).mid(1).toLatin1();
    QBuffer bytes;
    if (!QImageWriter::supportedImageFormats().contains(format) || !window.grab().save(&bytes, format.constData()))
        throw Error("Cannot write {}: its name has to end in that of an image format, such as .png", toUtf8(path));
    writeFileAtomically(path, bytes.data().toStdString());
}

int saveScreenshot(MainWindow& window, const Path& path)
{
    const Workspace& workspace = window.workspace();
    try {
        writeScreenshot(window, path);
    } catch (const Error& error) {
        return fail(error.what());
    }
    // The image shows the problem, and a script has to hear of it too.
    const Plan* plan = workspace.document.plan().get();
    if (plan && !plan->errors.empty() && (plan->errors.size() > 1 || workspace.document.model()->obstacle().empty()))
        return fail(toQt(joined(plan->errors, "\n")));
    return workspace.results.failure().isEmpty() ? 0 : fail(workspace.results.failure());
}

void screenshotWhenIdle(MainWindow& window, const Path& path)
{
    auto* timer = new QTimer(&window);
    const auto giveUp = [timer](const QString& message) {
        // Without a model, nothing says which files are its inputs.
        timer->stop();
        exitWith(fail(message));
    };
    QObject::connect(&window.files(), &FileCommands::failed, &window, giveUp, Qt::QueuedConnection);
    // Idle twice in a row, so that whatever the last job queued has been painted.
    QObject::connect(timer, &QTimer::timeout, &window, [&window, timer, path, wasIdle = false]() mutable {
        if (std::exchange(wasIdle, !window.isBusy()) && wasIdle) {
            timer->stop();
            exitWith(saveScreenshot(window, path));
        }
    });
    timer->start(pollMilliseconds);
}

void failToOpen(const Options& options, MainWindow& window, const QString& title, const QString& cause)
{
    if (options.screenshot.empty())
        showError(&window, title, cause);
    else
        exitWith(fail(cause));
}

void saveRecipeIfAsked(const Options& options, MainWindow& window)
{
    if (options.saveRecipeTo.empty())
        return;
    const Document& document = window.workspace().document;
    try {
        const Path& original = options.recipeFile.empty() ? document.file() : options.recipeFile;
        document.pipeline()->checkFiles(
            {}, {document.ownFiles().reads, {{options.saveRecipeTo, original}, {options.screenshot}}});
        saveRecipe(document.recipe(), options.saveRecipeTo);
    } catch (const Error& error) {
        failToOpen(options, window, MainWindow::tr("The recipe was not saved."), describeFailure(error));
    }
}

/// Overrides can be read, and the files that are written can be checked, only once the model is there.
void finishOpening(const Options& options, const Recipe& stored, MainWindow& window)
{
    if (options.overridesFile.empty()) {
        saveRecipeIfAsked(options, window);
        return;
    }
    Document& document = window.workspace().document;
    auto* jobs = new JobRunner(&window);
    QObject::connect(&document, &Document::aboutToOpen, jobs, &JobRunner::cancel);
    QObject::connect(jobs, &JobRunner::failed, &window, [&](const QString& cause) {
        failToOpen(options, window, MainWindow::tr("Nothing was imported."), cause);
    });
    const auto read = [options, stored, model = document.model(), pipeline = document.pipeline()](const Progress&) {
        std::vector<std::string> notes;
        const Recipe recipe = options.recipeFor(*model, stored, notes);
        pipeline->plan(recipe);
        return std::pair(recipe, toQt(joined(notes, " ")));
    };
    jobs->start(read, [&](const std::pair<Recipe, QString>& imported) {
        document.editRecipe(MainWindow::tr("Import overrides"), imported.first);
        emit window.workspace().noticed(imported.second);
        saveRecipeIfAsked(options, window);
    });
}

int runWindow(const Options& options, char** argv)
{
    const bool hasDisplay = !qEnvironmentVariableIsEmpty("DISPLAY") ||
                            !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
                            !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") || QSysInfo::kernelType() != "linux";
    if (!hasDisplay && options.screenshot.empty())
        return fail(
            toQt(phrase("There is no display. Use --screenshot FILE.png, or the command line: quantscope-cli --help")));
    if (!hasDisplay)
        qputenv("QT_QPA_PLATFORM", "offscreen");

    useBundledPlugins();
    int argumentCount = 1;
    const QApplication application(argumentCount, argv);
    QApplication::setDesktopFileName("org.quantscope.Quantscope");
    QApplication::setWindowIcon(QIcon(":/icons/org.quantscope.Quantscope.svg"));
    translateApplication();
    QApplication::setApplicationVersion(QUANTSCOPE_VERSION);
    applyTheme(options.theme.empty() ? rememberedTheme() : valueIn(themeNames, options.theme));

    std::optional<DesktopAppearance> appearance;
    if (hasDisplay)
        appearance.emplace();

    options.setUpRuntime();
    for (const std::string& warning : options.warnings)
        std::fputs((printableLine(phrase("Warning: {}", warning)) + '\n').c_str(), stderr);
    MainWindow window;
    window.workspace().document.setCache(options.cache());
    window.workspace().document.allowCommand(options.typedRecipe().metricCommand);
    window.workspace().document.allowRuntime(options.typedRecipe().runtime);
    if (options.screenshot.empty())
        window.restoreSession();
    else
        screenshotWhenIdle(window, options.screenshot);
    if (!options.windowSize.empty()) {
        window.setWindowState(Qt::WindowNoState);
        window.resize(options.windowSize.front(), options.windowSize.back());
    }
    if (!options.page.empty())
        window.showPage(valueIn(pageNames, options.page));
    window.show();
    Recipe storedRecipe;
    const auto adjust = [&](Project stored) {
        storedRecipe = stored.recipe;
        return options.appliedTo(std::move(stored));
    };
    for (const Path& file : options.files().reads)
        window.workspace().document.protect(file);
    QObject::connect(
        &window.workspace().document, &Document::opened, &window, [&] { finishOpening(options, storedRecipe, window); },
        static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    if (!options.compared.empty())
        QObject::connect(
            &window.workspace().document, &Document::opened, &window,
            [&] { window.workspace().results.compareWith(options.compared); }, Qt::SingleShotConnection);
    if (options.openExample)
        window.files().openExample(adjust);
    else if (!options.model.empty())
        window.files().open(options.model, adjust);
    return QApplication::exec();
}

} // namespace
} // namespace quantscope

int main(int argc, char** argv)
{
    try {
        quantscope::platform::surviveFailedWrites();
        QApplication::setOrganizationName("quantscope");
        QApplication::setApplicationName("quantscope");
        quantscope::speak(quantscope::windowLanguage());
        const auto parsed = quantscope::parseWindowArguments(argc, argv);
        const auto* options = std::get_if<quantscope::Options>(&parsed);
        return options ? quantscope::runWindow(*options, argv) : std::get<int>(parsed);
    } catch (const std::exception& error) {
        return quantscope::fail(error.what());
    }
}
