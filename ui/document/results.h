#pragma once

#include "ui/base/job_runner.h"
#include "ui/document/document.h"
#include "ui/document/runs.h"

#include <QElapsedTimer>
#include <QTimer>
#include <future>

namespace quantscope {

/// An analysis, indexed by tensor and by node.
class Measurement {
public:
    /// The analysis may be of the model as another recipe has adapted it.
    Measurement(std::shared_ptr<const Analysis> analysis, const Model& model, const Plan& plan);
    Measurement(const Measurement&) = delete;
    Measurement& operator=(const Measurement&) = delete;
    ~Measurement() = default;

    /// Its value ids are those of the model that it is indexed for.
    const Analysis& analysis() const { return *m_analysis; }
    const std::shared_ptr<const Analysis>& sharedAnalysis() const { return m_analysis; }
    /// Whether it was made from this analysis.
    bool isOf(const Analysis& analysis) const { return m_given.get() == &analysis; }

    /// Null for what was not measured.
    const TensorReport* ofTensor(ValueId tidiedValue) const { return tidiedValue ? m_byValue[tidiedValue] : nullptr; }
    const TensorReport* ofNode(NodeId sourceNode) const { return m_byNode[sourceNode]; }
    const NodeRun* runOf(NodeId sourceNode) const { return m_runs[sourceNode]; }

private:
    std::shared_ptr<const Analysis> m_given;
    std::shared_ptr<const Analysis> m_analysis;
    IdVector<ValueId, const TensorReport*> m_byValue;
    IdVector<NodeId, const TensorReport*> m_byNode;
    IdVector<NodeId, const NodeRun*> m_runs;
};

/// The figures for the document. Once asked for, they follow every edit: at once if a run has measured the same, and
/// otherwise in the background, which adds a run.
class Results : public QObject {
    Q_OBJECT

public:
    Results(Document& document, Runs& runs, QObject* parent);

    /// Measures anew, even if a run has the figures.
    void analyze();
    /// Stops the work, and the measuring after edits.
    void cancel();
    /// Shows the figures of this quantized file instead of the recipe's, until the recipe changes in more than its
    /// roles and goals. Empty returns to those.
    void compareWith(const Path& quantized);
    const Path& comparedFile() const { return m_comparedFile; }
    /// Null until a comparison is done.
    std::shared_ptr<const Graph> comparedGraph() const
    {
        return m_current && !m_isStale ? m_current->analysis().compared : nullptr;
    }

    /// These are null until there is something to show. They are never of the recipe while a file is compared, nor the
    /// other way round.
    const std::shared_ptr<const Measurement>& current() const { return m_current; }
    const Verdict* verdict() const { return m_current ? &m_current->analysis().verdict : nullptr; }
    /// The figures of Runs::baseline().
    const Measurement* baseline() const { return m_baseline.get(); }
    /// The figures belong to an earlier recipe or other data.
    bool isStale() const { return m_current && m_isStale; }
    /// The same for the figures of the tensors, which follow an edit sooner than the verdict does.
    bool areLayersStale() const { return isStale() && !m_hasNewLayers; }
    /// The figures are those of plain rounding, while the methods are tried. They have no findings, and are no run.
    bool isPreliminary() const { return m_current && m_isPreliminary; }
    const QString& failure() const { return m_failure; }
    /// Of measuring the sensitivity.
    const std::vector<Diagnostic>& warnings() const { return m_warnings; }
    /// Of the worst output under the present recipe. It comes before the other figures, and goes when they arrive.
    const std::optional<Snr>& estimate() const { return m_estimate; }
    /// What the methods have gained so far, on calibration samples. It promises nothing for the evaluation samples.
    double repairGainDb() const { return m_repairGainDb.value_or(0); }
    /// Tuning has measured this recipe, so that its figure takes the estimate's place.
    void setKnownSnr(const Recipe& recipe, const Snr& snr) { m_knownSnr = {recipe, snr}; }

    /// How much the cumulative SNR of a tensor has risen since the baseline.
    std::optional<double> changeOf(ValueId tidiedValue) const;

    /// By source node, and by a module's glob. It is measured while the canvas shows it, and fills in gradually.
    const std::map<NodeId, Sensitivity>& sensitivity() const { return m_sensitivity; }
    const std::map<std::string, Sensitivity>& moduleSensitivity() const { return m_moduleSensitivity; }
    /// It is of the task's loss, and not of the plain SNR.
    bool isSensitivityByTask() const { return m_isSensitivityByTask; }

    JobRunner& jobs() { return m_jobs; }

signals:
    void changed();
    void estimateChanged();
    void sensitivityChanged();

private:
    enum class Stage { Idle, CheckingSamples, Preparing, Analyzing, Ranking };

    void startOver();
    void followNewData();
    void follow();
    void stop();
    void invalidate();
    void forgetSensitivity();
    /// Shows the run that has measured the document as it is, or else the latest figures as stale ones.
    void showKnownFigures();
    bool isOutdated(const Run& run, const Run& wanted) const;
    void show(const Run* run, bool isStale);
    std::shared_ptr<const Measurement> measurementOf(const Run& run) const;
    /// Returns whether the baseline has changed.
    bool followBaseline();
    void announce();

    void advance();
    void startSampleCheck();
    void startPreparation();
    /// The repairs wait until every copy of it is gone.
    using Hold = std::shared_ptr<std::promise<void>>;
    void beginRepairs(const Hold& hold);
    void startPreliminaryAnalysis(const Hold& hold = {});
    void stopPreliminaryAnalysis();
    void showPreliminary(const std::shared_ptr<const Measurement>& measurement);
    void startAnalysis();
    /// Shows these tensors and constants beside the stale verdict.
    void showLayers(const std::shared_ptr<const Measurement>& measurement);
    void finishAnalysis(const std::shared_ptr<const Measurement>& measurement, std::optional<Run> run);
    Job analysisJob() const;
    std::optional<Snr> knownSnr() const;
    void setEstimate(std::optional<Snr> estimate);
    void startSensitivity();

    Document& m_document;
    Runs& m_runs;
    JobRunner m_jobs{this};
    /// It works beside the preparation, which an edit does not stop.
    JobRunner m_preliminaryJobs{this};
    QTimer m_announcement{this};
    Stage m_stage = Stage::Idle;
    bool m_isWanted = false;
    /// Also where the figures hold, but their run lacks its details.
    bool m_needsAnalysis = true;
    /// The recipe that the user wants measured anew.
    std::optional<Recipe> m_repeated;
    /// Unknown until the samples have been read for this pipeline.
    std::optional<SampleIdentity> m_samples;
    /// Runs from the start of the preparation to the end of the analysis.
    QElapsedTimer m_waiting;

    std::shared_ptr<const Measurement> m_current;
    std::shared_ptr<const Measurement> m_baseline;
    /// The run and the compared file that `m_current` is of.
    int m_shownRun = 0;
    Path m_currentFile;
    bool m_isStale = true;
    bool m_hasNewLayers = false;
    bool m_isPreliminary = false;
    std::optional<Snr> m_estimate;
    std::optional<std::pair<Recipe, Snr>> m_knownSnr;
    QString m_failure;

    Path m_comparedFile;
    Recipe m_comparedRecipe;
    /// What is being calibrated and repaired for, and what the methods have gained since they began.
    Recipe m_preparing;
    std::optional<double> m_repairGainDb;
    /// The recipe whose preliminary analysis has been started.
    std::optional<Recipe> m_preliminaryRecipe;

    bool m_hasSensitivity = false;
    bool m_isSensitivityByTask = false;
    std::map<NodeId, Sensitivity> m_sensitivity;
    std::map<std::string, Sensitivity> m_moduleSensitivity;

    std::vector<Diagnostic> m_warnings;
};

} // namespace quantscope
