#pragma once

#include "core/pipeline/pipeline.h"
#include "ui/base/job_runner.h"

namespace quantscope {

/// What an override file gives, in a few words.
struct HandOverResult {
    QString text{};
    QString toolTip{};
    /// Nothing while there is no figure.
    std::optional<Grade> grade{};
};

/// Builds and measures the model that each override file would give, one after another in the background.
class HandOverMeasurements : public QObject {
    Q_OBJECT

public:
    HandOverMeasurements(std::shared_ptr<Pipeline> pipeline, Recipe recipe, QObject* parent);

    /// It takes a float model and its samples.
    bool canMeasure() const;
    /// The first of these interrupts any other. The rest follow in order.
    void want(std::vector<OverrideOptions> files);
    void setStopped(bool isStopped);
    bool isStopped() const { return m_isStopped; }
    bool isMeasuring() const { return m_running.has_value(); }

    /// Of the file without a repaired model, and of it with one. Nothing until it is measured.
    std::optional<HandOverFigures> figuresOf(const OverrideOptions& file) const;
    /// Its measurement is neither done, stopped nor failed.
    bool isPending(const OverrideOptions& file) const;
    HandOverResult resultOf(const OverrideOptions& file) const;
    /// Of the model that Quantscope itself would write.
    HandOverResult ownResult() const;

signals:
    void changed();

private:
    /// The options that decide what a file says: the format, whether it has only precisions, and the tool.
    using Key = std::tuple<std::string, bool, QualcommTool>;
    struct Measured {
        std::optional<HandOverFigures> figures{};
        QString failure{};
    };

    static Key keyOf(const OverrideOptions& file);
    void measureNext();
    void measure(OverrideOptions file);
    void keep(const Measured& measured);

    std::shared_ptr<Pipeline> m_pipeline;
    Recipe m_recipe;
    std::vector<OverrideOptions> m_wanted;
    std::map<Key, Measured> m_measured;
    std::optional<Key> m_running;
    bool m_isStopped = false;
    JobRunner m_jobs{this};
};

} // namespace quantscope
