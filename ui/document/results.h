#pragma once

#include "ui/base/job_runner.h"
#include "ui/document/document.h"

#include <QTimer>

namespace quantscope {

/// An analysis, indexed by tensor and by node.
class Measurement {
public:
    Measurement(std::shared_ptr<const Analysis> analysis, const Model& model, const Plan& plan);
    /// The same analysis, indexed for the model as another recipe has adapted it.
    Measurement(const Measurement& other, const Model& model, const Plan& plan);
    Measurement(const Measurement&) = delete;
    Measurement& operator=(const Measurement&) = delete;
    ~Measurement() = default;

    const Analysis& analysis() const { return *m_analysis; }

    /// Null for what was not measured.
    const TensorReport* ofTensor(ValueId tidiedValue) const { return tidiedValue ? m_byValue[tidiedValue] : nullptr; }
    const TensorReport* ofNode(NodeId sourceNode) const { return m_byNode[sourceNode]; }
    const NodeRun* runOf(NodeId sourceNode) const { return m_runs[sourceNode]; }

private:
    std::shared_ptr<const Analysis> m_analysis;
    IdVector<ValueId, const TensorReport*> m_byValue;
    IdVector<NodeId, const TensorReport*> m_byNode;
    IdVector<NodeId, const NodeRun*> m_runs;
};

/// The figures for the document. Once asked for, they follow every edit in the background.
class Results : public QObject {
    Q_OBJECT

public:
    Results(Document& document, QObject* parent);

    void analyze();
    /// Stops the work, and the following of edits.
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

    /// These are null until there is something to show.
    const std::shared_ptr<const Measurement>& current() const { return m_current; }
    const Verdict* verdict() const { return m_current ? &m_current->analysis().verdict : nullptr; }
    const Measurement* pinned() const { return m_pinned.get(); }
    /// The figures belong to an earlier recipe or other data.
    bool isStale() const { return m_current && m_isStale; }
    const QString& failure() const { return m_failure; }
    /// Of measuring the sensitivity.
    const std::vector<Diagnostic>& warnings() const { return m_warnings; }
    /// Of the worst output under the present recipe. It comes before the other figures, and goes when they arrive.
    const std::optional<Snr>& estimate() const { return m_estimate; }

    void setPinned(bool isPinned);

    /// How much the cumulative SNR of a tensor has risen since the pinned result.
    std::optional<double> changeOf(ValueId tidiedValue) const;

    /// By source node, and by a module's glob. It is measured while something shows it, and fills in gradually.
    const std::map<NodeId, Sensitivity>& sensitivity() const { return m_sensitivity; }
    const std::map<std::string, Sensitivity>& moduleSensitivity() const { return m_moduleSensitivity; }
    /// It is of the task's loss, and not of the plain SNR.
    bool isSensitivityByTask() const { return m_isSensitivityByTask; }
    /// The tensors at which it was measured in place of outputs without an SNR.
    const std::vector<std::string>& standIns() const { return m_standIns; }
    /// For views other than the canvas.
    void setShowsSensitivity(bool isShown);

    JobRunner& jobs() { return m_jobs; }

signals:
    void changed();
    void estimateChanged();
    void sensitivityChanged();

private:
    void reset();
    void invalidate();
    void advance();
    void startPreparation();
    void startAnalysis();
    Job analysisJob() const;
    void setEstimate(std::optional<Snr> estimate);
    void startSensitivity();

    enum class Stage { Idle, Preparing, Analyzing, Ranking };

    Document& m_document;
    JobRunner m_jobs{this};
    QTimer m_announcement{this};
    Stage m_stage = Stage::Idle;
    bool m_isWanted = false;
    bool m_showsSensitivity = false;
    bool m_isStale = true;
    bool m_hasSensitivity = false;
    bool m_isSensitivityByTask = false;
    std::shared_ptr<const Measurement> m_current;
    std::shared_ptr<const Measurement> m_pinned;
    std::optional<Snr> m_estimate;
    std::map<NodeId, Sensitivity> m_sensitivity;
    std::map<std::string, Sensitivity> m_moduleSensitivity;
    std::vector<std::string> m_standIns;
    QString m_failure;
    Path m_comparedFile;
    Recipe m_comparedRecipe;
    /// What is being calibrated and repaired for.
    Recipe m_preparing;
    std::vector<Diagnostic> m_warnings;
};

} // namespace quantscope
