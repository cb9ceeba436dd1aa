#pragma once

#include "core/formats/overrides.h"
#include "ui/canvas/graph_canvas.h"

namespace quantscope {

/// Writes the model, override files and drawings, in the background.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    ExportCommands(Workspace& workspace, const GraphCanvas& canvas, QWidget* window);

    void exportModel();
    void exportOverrides(const OverrideFormat& format);
    void exportDrawing(const QString& extension);
    /// Of the run in use and the ticked ones.
    void exportReport();
    /// These three leave the document's recipe as it is.
    void exportModelOfRun(int number);
    void exportOverridesOfRun(int number, const OverrideFormat& format);
    void exportReportOfRuns(const std::vector<int>& numbers);
    void copyCommandLine();

    JobRunner& jobs() { return m_jobs; }

signals:
    void needsData();
    void said(const QString& message);
    /// A model or an override file of the present recipe was written.
    void exported(const QString& fileName);
    /// An override file was written for the present recipe. The text says how good the model is that it gives.
    void handedOver(const QString& outcome);

private:
    /// A recipe, the pipeline that has its data, and what its files are named after.
    struct Subject {
        std::shared_ptr<Pipeline> pipeline{};
        Recipe recipe{};
        /// Goes in front of a file's ending, such as ".run4".
        std::string infix{};
    };

    Subject subjectInUse() const;
    Subject subjectOf(const Run& run) const;
    void askForModel(const Subject& subject);
    void askForOverrides(const Subject& subject, const OverrideFormat& format);
    void announceReport(const Path& path, const Message& contents);
    void noteExport(const Recipe& recipe, const Path& path);
    bool isReady(bool requiresData);
    bool isIdle();
    void writeOverrides(const std::shared_ptr<Pipeline>& pipeline, const jobs::Export& job,
                        const std::optional<HandOverFigures>& knownFigures);
    void announceOverrides(const OverrideFile& file, const Recipe& recipe);
    Path ask(const QString& title, const std::string& ending, const QString& filter);

    Workspace& m_workspace;
    const GraphCanvas& m_canvas;
    QWidget* m_window;
    JobRunner m_jobs{this};
};

} // namespace quantscope
