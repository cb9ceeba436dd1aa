#pragma once

#include "core/analysis/scorer.h"
#include "core/methods/adjustment.h"

#include <any>
#include <typeindex>

namespace quantscope {

/// What methods are selected for.
struct MethodSubject {
    const Model& model;
    /// The recipe's defaults, as methodSettingsOf() gives them.
    const Recipe& settings;
    const Target& target;
    const Statistics& statistics;
    /// Opens the calibration samples.
    std::function<SampleSet()> openSamples{};
    Budget budget{};
    /// Otherwise only the methods that the recipe asks for apply. See presetApplies().
    bool usesPreset = true;
    /// Without it, the meanings of the outputs are found from the settings' tasks and the calibration samples.
    std::function<OutputMeanings()> meanings{};
    /// Hears what the methods have gained so far, from the moment that one has to be tried.
    std::function<void(double gainDb)> onGain{};
    /// The result has to fit the Repairs of version 0.1.0, which hold no conditioning and no rounded blocks.
    bool isForRepairs = false;
};

/// As much of a Score as decides about methods.
struct MethodScore {
    double meritDb = 0;
    /// Of the worst output, or group of columns.
    double snrDb = 0;
    /// An output with a role is below good.
    bool failsTask = false;
    /// Every output is good by a figure that leaves no doubt, whatever its SNR.
    bool passesTask = false;
    /// The loss is below lossAsGoodAsFloat().
    bool isAsGoodAsFloat = false;
    /// It was measured on a model for which isMostlyProducts() holds.
    bool isOfProducts = false;

    static MethodScore of(const Score& score);
};

/// What a method may look at: the subject, and where the methods before it have brought the model.
class MethodContext {
public:
    MethodContext(const MethodSubject& subject, const Progress& progress);

    const MethodSubject& subject() const { return m_subject; }
    const Graph& graph() const { return m_subject.model.tidied(); }
    const Progress& progress() const { return m_progress; }
    /// By its own name, or by that of one of its parts.
    bool isAskedFor(std::string_view method) const;
    bool isRefused(std::string_view method) const;

    /// Those that were kept so far, and the plan with them.
    const Adjustments& adjustments() const { return m_adjustments; }
    const Plan& plan() const { return m_plan; }
    QuantizationInputs inputs() const { return {m_subject.model, m_plan, m_subject.settings, m_subject.statistics}; }
    Plan planWith(const Adjustments& adjustments) const;
    /// Whether the default is 8-bit integers with calibrated ranges, and the outputs were measured to be poor, by their
    /// SNR or by their task.
    bool isPoorAt8Bits() const;
    /// Whether that was so after any of the methods so far.
    bool wasPoorAt8Bits() const { return m_wasPoor; }
    /// Whether this is a large transformer that the methods so far have served. Each further one would take longer than
    /// its calibration, and gain next to nothing.
    bool isSettled() const;
    /// On the bench's samples, and the same on every CPU.
    MethodScore measure(Plan plan, QuantizationParameters parameters, const Scorer& scorer) const;
    void keep(Adjustments adjustments, std::optional<MethodScore> score);
    const std::optional<MethodScore>& score() const { return m_score; }
    /// These say what a score means. The first runs the float model on first use.
    const OutputMeanings& meanings();
    std::string objectiveKey();

    /// What scores are measured with.
    struct Bench {
        /// Where probes measure: the evaluation tensors, and any feature tensors.
        std::vector<ValueId> evaluated;
        Workload workload;
        /// Null if the model has no float result to measure at.
        std::unique_ptr<Scorer> scorer;
    };
    /// Runs the float model on first use.
    const Bench& bench();

    /// For work that several methods need. `make` runs once for each type of result.
    template <class Result>
    const Result& shared(const std::function<Result()>& make)
    {
        std::any& result = m_shared[typeid(Result)];
        if (!result.has_value())
            result = make();
        return std::any_cast<const Result&>(result);
    }

private:
    bool savesTime() const;
    std::size_t scoredSampleCount(const Workload& workload, const Sample& first, std::size_t available);

    const MethodSubject& m_subject;
    const Progress& m_progress;
    CalibrationSummary m_summary;
    Adjustments m_adjustments;
    Plan m_plan;
    std::optional<MethodScore> m_score;
    bool m_wasPoor = false;
    std::optional<OutputMeanings> m_meanings;
    std::unique_ptr<Bench> m_bench;
    std::map<std::type_index, std::any> m_shared;
};

} // namespace quantscope
