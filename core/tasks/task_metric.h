#pragma once

#include "core/samples/padding.h"
#include "core/tasks/changes.h"
#include "core/tasks/detections.h"
#include "core/tasks/task_figures.h"

#include <memory>

namespace quantscope {

/// What both models gave for one sample.
struct TaskSample {
    const Sample& inputs;
    const Padding& padding;
    /// In the order of the model's outputs. Those that the metric does not read may be empty.
    std::span<const Tensor> expected{};
    std::span<const Tensor> actual{};
    /// The true class of each row, and the true boxes of each image. Either may be empty.
    std::span<const std::int64_t> labels{};
    std::span<const std::vector<TrueBox>> boxes{};
    /// The metric may then skip the work that only its figures need.
    bool wantsOnlyLoss = false;
};

/// One part of a loss. Over many samples, it is the sum of the errors over the sum of the signals.
struct LossPart {
    double signal = 0;
    double error = 0;
};

/// Figures such as F1 jump, and so cannot tell two models apart on a few samples. A loss is their smooth stand-in: it
/// grows with every error that matters to the task, and with no other. Small losses of separate causes add up.
struct Loss {
    std::vector<LossPart> parts{};

    void add(const Loss& other);
    /// The sum of the parts' quotients. A result that is not finite counts as ten times the signal.
    double noise() const;
};

/// How the result at one token has changed.
struct PlaceChange {
    float error = 0;
    /// The class or the token that each model puts first. They are equal where there are no such answers.
    std::int64_t expected = 0;
    std::int64_t actual = 0;
};

/// How one sample fared.
struct SampleOutcome {
    Loss loss{};
    /// Orders the worst samples, where the loss's noise would do that badly.
    std::optional<double> severity{};
    /// What changed, such as "2 lost, 1 new". It may be empty.
    Message remark{};
    /// Of a detector: those of the first image.
    std::optional<BoxMatching> boxes{};
    /// As OutputFigures::sampleScores explains it. Without it, the SNR serves.
    std::optional<double> score{};
    /// Of the first result whose class changes, or else of the first result: the likeliest classes of both models.
    std::vector<ClassRating> classes{};
    std::optional<std::int64_t> trueClass{};
    /// For each token of the first text.
    std::vector<PlaceChange> places{};
    /// Of the first image.
    std::optional<MaskComparison> masks{};
};

/// Says what the error of an output means for one role. A detector's metric reads several outputs.
class TaskMetric {
public:
    TaskMetric() = default;
    virtual ~TaskMetric() = default;
    TaskMetric& operator=(const TaskMetric&) = delete;

    /// Outputs whose shapes differ count as entirely wrong, unless that is usual for the role.
    virtual SampleOutcome add(const TaskSample& sample) = 0;
    virtual void report(TaskFigures& figures) const = 0;
    virtual std::unique_ptr<TaskMetric> clone() const = 0;

protected:
    TaskMetric(const TaskMetric&) = default;
};

/// Null for an output without figures.
std::unique_ptr<TaskMetric> makeTaskMetric(const OutputMeaning& meaning);
/// Those that it can report, some only with labels.
std::vector<Figure> figuresOf(const OutputMeaning& meaning);

} // namespace quantscope
