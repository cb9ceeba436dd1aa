#include "ui/document/document.h"

#include "core/plan/explain.h"
#include "core/workflow/planning_time.h"
#include "images/decoder.h"
#include "ui/base/strings.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace quantscope {
namespace {

/// Undo and redo are the same step: the stored value and the live one change places.
template <class T>
class Swap : public QUndoCommand {
public:
    Swap(const QString& description, T& live, T stored, std::function<void()> announce)
        : QUndoCommand(description), m_live(live), m_stored(std::move(stored)), m_announce(std::move(announce))
    {
    }

    void undo() override { redo(); }

    void redo() override
    {
        std::swap(m_live, m_stored);
        m_announce();
    }

private:
    T& m_live;
    T m_stored;
    std::function<void()> m_announce;
};

} // namespace

Document::Document(QObject* parent) : QObject(parent)
{
    // A job that ends without its edit was stopped, or has failed.
    connect(&m_jobs, &JobRunner::busyChanged, this, [this] {
        if (!m_jobs.isBusy())
            m_waiting.clear();
    });
    connect(this, &Document::aboutToOpen, &m_jobs, &JobRunner::cancel);
}

void Document::open(std::shared_ptr<Pipeline> pipeline, const Project& project, const Path& file)
{
    emit aboutToOpen();
    emit aboutToChangeModel();
    usePipeline(std::move(pipeline));
    m_model = m_pipeline->model();
    m_project = project;
    m_project.model = m_model->path();
    m_project.fingerprint = m_model->fingerprint();
    m_file = file;
    usePlanned(m_pipeline->planned(m_project.recipe));
    m_undoStack.clear();
    emit opened();
}

void Document::reload(std::shared_ptr<Pipeline> pipeline)
{
    emit aboutToOpen();
    emit aboutToChangeModel();
    usePipeline(std::move(pipeline));
    m_model = m_pipeline->model();
    // The user may have chosen other data while the model was loading.
    if (m_pipeline->data() != m_project.data.value_or(DataChoice()))
        usePipeline(std::make_shared<Pipeline>(m_model, inputsFor(m_project.data)));
    m_project.fingerprint = m_model->fingerprint();
    usePlanned(m_pipeline->planned(m_project.recipe));
    emit opened();
}

void Document::usePlanned(const Result& planned)
{
    m_model = planned.model;
    m_plan = planned.plan;
}

bool Document::replan()
{
    const Result planned = m_pipeline->planned(m_project.recipe);
    if (planned.model == m_model) {
        m_plan = planned.plan;
        return false;
    }
    emit aboutToChangeModel();
    usePlanned(planned);
    emit opened();
    return true;
}

void Document::usePipeline(std::shared_ptr<Pipeline> pipeline)
{
    m_pipeline = std::move(pipeline);
    for (const std::string& command : m_allowedCommands)
        m_pipeline->allowCommand(command);
    for (const Path& runtime : m_allowedRuntimes)
        m_pipeline->allowRuntime(runtime);
}

void Document::allowRuntime(const Path& runtime)
{
    const bool wasUnconfirmed = hasUnconfirmedRuntime();
    m_allowedRuntimes.insert(runtime);
    if (m_pipeline)
        m_pipeline->allowRuntime(runtime);
    // Consent changes what runs, though not the recipe.
    if (wasUnconfirmed && !hasUnconfirmedRuntime())
        emit planChanged();
}

bool Document::hasUnconfirmedRuntime() const
{
    return !recipe().runtime.empty() && !m_allowedRuntimes.contains(recipe().runtime);
}

void Document::allowCommand(const std::string& command)
{
    m_allowedCommands.insert(command);
    if (m_pipeline)
        m_pipeline->allowCommand(command);
}

bool Document::hasUnconfirmedCommand() const
{
    return !recipe().metricCommand.empty() && !m_allowedCommands.contains(recipe().metricCommand);
}

Mark Document::markOf(const NodePlan& outcome) const
{
    if (outcome.reason == Reason::Marked && outcome.rule && *outcome.rule < recipe().rules.size()) {
        if (const Mark mark = recipe().rules[*outcome.rule].mark(); mark.precision == outcome.precision)
            return mark;
    }
    return {outcome.precision};
}

std::string Document::badgeFor(const NodePlan& outcome) const
{
    const std::string badge = badgeOf(outcome);
    const Mark mark = markOf(outcome);
    const bool hasItsWeights = mark.weightBits > 0 && std::cmp_equal(bitsOf(outcome.weights), mark.weightBits);
    return hasItsWeights && badge == nameOf(outcome.precision) ? mark.name() : badge;
}

void Document::editRecipe(const QString& description, Recipe recipe)
{
    if (recipe == m_project.recipe)
        return;
    m_undoStack.push(new Swap<Recipe>(description, m_project.recipe, std::move(recipe), [this] {
        replan();
        emit planChanged();
    }));
}

void Document::editData(const QString& description, DataChoice data)
{
    // The pipeline finds the folder itself, wherever the model moves to.
    data.calibration.modelFolder.clear();
    if (data == m_project.data)
        return;
    m_undoStack.push(new Swap<std::optional<DataChoice>>(description, m_project.data, std::move(data),
                                                         [this] { restartPipeline(); }));
}

void Document::edit(const QString& description, std::function<void(Project&)> change, std::function<void()> afterwards)
{
    m_waiting.push_back({description, std::move(change), std::move(afterwards)});
    if (m_waiting.size() == 1)
        startNextEdit();
}

Project Document::projectAfter(const WaitingEdit& waiting) const
{
    Project wanted = m_project;
    waiting.change(wanted);
    if (wanted.data)
        wanted.data->calibration.modelFolder.clear();
    return wanted;
}

void Document::startNextEdit()
{
    const Project wanted = projectAfter(m_waiting.front());
    if (!isSlowToPlan(*m_model, m_project, wanted)) {
        finishEdit(wanted);
        return;
    }

    std::shared_ptr<Pipeline> pipeline = wanted.data == m_project.data
                                             ? m_pipeline
                                             : std::make_shared<Pipeline>(m_pipeline->model(), inputsFor(wanted.data));
    const auto plan = [pipeline, recipes = std::array{recipe(), wanted.recipe}](const Progress& progress) {
        // The data changes first, so its pipeline is asked for both plans. It remembers them.
        for (const Recipe& planned : recipes) {
            progress.report(phrase("Preparing the model for this change"));
            pipeline->plan(planned);
        }
        return pipeline;
    };
    m_jobs.start(plan, [this, data = wanted.data](const std::shared_ptr<Pipeline>& prepared) {
        const Project now = projectAfter(m_waiting.front());
        if (now.data == data && data != m_project.data)
            m_nextPipeline = prepared;
        finishEdit(now);
    });
}

void Document::finishEdit(const Project& wanted)
{
    // It stays in the queue for now, so that an edit which a view makes in answer waits its turn.
    const WaitingEdit waiting = m_waiting.front();
    const bool changesBoth = wanted.data != m_project.data && wanted.recipe != m_project.recipe;
    if (changesBoth)
        m_undoStack.beginMacro(waiting.description);
    if (wanted.data)
        editData(waiting.description, *wanted.data);
    editRecipe(waiting.description, wanted.recipe);
    if (changesBoth)
        m_undoStack.endMacro();
    if (waiting.afterwards)
        waiting.afterwards();

    if (!m_waiting.empty())
        m_waiting.pop_front();
    if (!m_waiting.empty())
        startNextEdit();
}

void Document::setView(ViewSettings view)
{
    if (view == m_project.view)
        return;
    m_project.view = std::move(view);
    emit viewChanged();
}

void Document::protect(const Path& file)
{
    if (!file.empty())
        m_protectedFiles.insert(resolved(file));
}

FileUse Document::ownFiles() const
{
    std::set<Path> files = m_protectedFiles;
    if (!m_file.empty())
        files.insert(resolved(m_file));
    if (isTargetFile(recipe().target))
        files.insert(resolved(pathFromUtf8(recipe().target)));
    return {{files.begin(), files.end()}};
}

void Document::checkDestination(const Destination& destination) const
{
    FileUse files = ownFiles();
    files.writes.push_back(destination);
    m_pipeline->checkFiles({}, files);
}

void Document::save(const Path& file)
{
    checkDestination({file, m_file});
    saveProject(m_project, file);
    m_file = file;
    m_undoStack.setClean();
    emit saved();
}

Path Document::besideModel(std::string_view ending) const
{
    const Path shared = resolved(pathFromQt(QCoreApplication::applicationDirPath()) / "../share/quantscope");
    Path folder = folderOf(m_project.model);
    if (resolved(folder).parent_path() == shared || !QFileInfo(pathToQt(folder)).isWritable()) {
        const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
        folder =
            m_file.empty() ? pathFromQt(QFileInfo(documents).isDir() ? documents : QDir::homePath()) : folderOf(m_file);
    }
    return folder / (m_project.model.stem() += pathFromUtf8(ending));
}

void Document::refinePlan()
{
    const std::shared_ptr<const Plan> before = m_plan;
    if (replan() || !std::ranges::equal(before->nodes, m_plan->nodes, {}, &NodePlan::reason, &NodePlan::reason) ||
        !std::ranges::equal(before->automatic, m_plan->automatic, {}, &AutomaticRule::nodes, &AutomaticRule::nodes))
        emit planChanged();
}

void Document::restartPipeline()
{
    usePipeline(m_nextPipeline ? std::exchange(m_nextPipeline, nullptr)
                               : std::make_shared<Pipeline>(m_pipeline->model(), inputsFor(m_project.data)));
    refinePlan();
    emit dataChanged();
}

PipelineInputs Document::inputsFor(const std::optional<DataChoice>& data) const
{
    return {data.value_or(DataChoice()), decodeImage, m_cache};
}

} // namespace quantscope
