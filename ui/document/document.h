#pragma once

#include "core/pipeline/pipeline.h"
#include "core/workflow/project.h"
#include "ui/base/job_runner.h"

#include <QUndoStack>

namespace quantscope {

/// The open model and all that the user decided about it. Views listen; edits arrive as undoable commands.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    /// Replaces everything, and forgets the undo history. `file` is the project's own, if it has one.
    void open(std::shared_ptr<Pipeline> pipeline, const Project& project, const Path& file);
    /// Takes the model and the samples as they are now, and keeps all that the user decided, with its undo history.
    void reload(std::shared_ptr<Pipeline> pipeline);
    /// What the pipeline for such data is made with.
    PipelineInputs inputsFor(const std::optional<DataChoice>& data) const;

    /// These three are null until a model is open. Jobs keep copies.
    const std::shared_ptr<const Model>& model() const { return m_model; }
    const std::shared_ptr<const Plan>& plan() const { return m_plan; }
    const std::shared_ptr<Pipeline>& pipeline() const { return m_pipeline; }

    const Recipe& recipe() const { return m_project.recipe; }
    const std::optional<DataChoice>& data() const { return m_project.data; }
    const ViewSettings& view() const { return m_project.view; }
    const Project& project() const { return m_project; }
    const Path& file() const { return m_file; }

    /// The mark of the rule that decides a node, or else its precision.
    Mark markOf(const NodePlan& outcome) const;
    /// As badgeOf(), but with the width of the weights wherever a rule has asked for it and got it.
    std::string badgeFor(const NodePlan& outcome) const;

    /// Where to suggest saving a file: the model's path with another ending. For the example, and for a folder that
    /// cannot be written, the file goes among the user's documents.
    Path besideModel(std::string_view ending) const;

    /// Each is one undo step, unless it changes nothing.
    void editRecipe(const QString& description, Recipe recipe);
    void editData(const QString& description, DataChoice data);
    /// One undo step, for a change of the recipe or the data that may need the model adapted anew. For a large model
    /// that is done in the background, and the document stays as it is until then. `change` may therefore be called
    /// again later, on top of the edits that were made meanwhile. `afterwards` follows the step.
    void edit(const QString& description, std::function<void(Project&)> change, std::function<void()> afterwards = {});
    /// Of those edits. Cancelling drops all that wait.
    JobRunner& jobs() { return m_jobs; }
    /// Lets the plan follow what calibration has found, or has forgotten with new data.
    void refinePlan();
    /// Forgets the calibration.
    void restartPipeline();
    /// For the models and the data that are chosen from now on. There is none at first.
    void setCache(std::shared_ptr<DiskCache> cache) { m_cache = std::move(cache); }

    /// Lets this metric command run from now on, with any model. Only for one that the user has typed or confirmed.
    void allowCommand(const std::string& command);
    /// The recipe has a metric command that only a file has named.
    bool hasUnconfirmedCommand() const;

    /// The same for a runtime, whose libraries then run on this machine.
    void allowRuntime(const Path& runtime);
    bool hasUnconfirmedRuntime() const;
    /// The recipe names a runtime, and the user has agreed to it.
    bool usesRuntime() const { return !recipe().runtime.empty() && !hasUnconfirmedRuntime(); }

    /// Nothing is written over this file from now on, since it was read: a recipe, overrides or a compared model.
    void protect(const Path& file);
    /// What the window has read besides the inputs of its pipeline, for Pipeline::checkFiles().
    FileUse ownFiles() const;
    /// Fails if the file cannot be written, or is an input. It may be the new version of a recipe or of the project.
    void checkDestination(const Destination& destination) const;

    /// These are saved with the project, but are not edits.
    void setView(ViewSettings view);
    void setCamera(const Camera& camera) { m_project.camera = camera; }
    void setGuessedTasks(OutputTasks tasks) { m_project.guessedTasks = std::move(tasks); }

    /// Throws if the file cannot be written.
    void save(const Path& file);

    QUndoStack& undoStack() { return m_undoStack; }
    bool isModified() const { return !m_undoStack.isClean(); }

signals:
    /// Another model is opened, or the same one is read again.
    void aboutToOpen();
    /// Follows aboutToOpen(). It also comes alone, if the recipe adapts the model anew, as fixed shapes and fusions do.
    /// The ids of the source graph then stay, and those of the tidied graph do not.
    void aboutToChangeModel();
    /// Follows aboutToChangeModel(), and stands for all the changes below.
    void opened();
    void planChanged();
    void dataChanged();
    void viewChanged();
    void saved();

private:
    struct WaitingEdit {
        QString description{};
        std::function<void(Project&)> change{};
        std::function<void()> afterwards{};
    };

    Project projectAfter(const WaitingEdit& waiting) const;
    void startNextEdit();
    void finishEdit(const Project& wanted);
    void usePipeline(std::shared_ptr<Pipeline> pipeline);
    void usePlanned(const Result& planned);
    /// Returns whether the model has changed with the plan. All views have heard of it then.
    bool replan();

    Project m_project;
    Path m_file;
    std::set<Path> m_protectedFiles;
    std::set<std::string> m_allowedCommands;
    std::set<Path> m_allowedRuntimes;

    std::shared_ptr<const Model> m_model;
    std::shared_ptr<const Plan> m_plan;
    std::shared_ptr<DiskCache> m_cache;
    std::shared_ptr<Pipeline> m_pipeline;
    QUndoStack m_undoStack;
    std::deque<WaitingEdit> m_waiting;
    /// It has planned in the background, for the data that is just being chosen.
    std::shared_ptr<Pipeline> m_nextPipeline;
    JobRunner m_jobs{this};
};

} // namespace quantscope
