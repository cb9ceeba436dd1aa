#pragma once

// The metric of each role. Each has a file of its own, and a row in task_metric.cpp.

#include "core/tasks/shapes.h"
#include "core/tasks/tally.h"
#include "core/tasks/task_metric.h"

namespace quantscope {

std::unique_ptr<TaskMetric> makeClassMetric(const OutputMeaning& meaning);
std::unique_ptr<TaskMetric> makeBoxMetric(const OutputMeaning& meaning);
std::unique_ptr<TaskMetric> makeEmbeddingMetric(const OutputMeaning& meaning);
std::unique_ptr<TaskMetric> makeTokenMetric(const OutputMeaning& meaning);
std::unique_ptr<TaskMetric> makeSegmentationMetric(const OutputMeaning& meaning);
std::unique_ptr<TaskMetric> makeImageMetric(const OutputMeaning& meaning);
std::unique_ptr<TaskMetric> makeAudioMetric(const OutputMeaning& meaning);
std::unique_ptr<TaskMetric> makeValueMetric(const OutputMeaning& meaning);

/// A metric that compares one output, place by place.
class OneOutputMetric : public TaskMetric {
public:
    explicit OneOutputMetric(OutputMeaning meaning) : m_meaning(std::move(meaning)) {}

    SampleOutcome add(const TaskSample& sample) final;

protected:
    /// The two hold float32, have one shape and are not empty.
    virtual SampleOutcome compare(const Tensor& expected, const Tensor& actual, const TaskSample& sample) = 0;

    const OutputMeaning& meaning() const { return m_meaning; }
    /// Before it was converted.
    ElementType typeIn(const TaskSample& sample) const { return sample.expected[m_meaning.output].type(); }

private:
    OutputMeaning m_meaning;
};

/// The number of tokens in each text of the sample, if an output with so many rows has one for each token. Otherwise 0.
std::size_t tokensInText(const TaskSample& sample, std::size_t rows);

/// Σ expected², and Σ (actual − expected)² times the weight. Places where `expected` is not finite are left out.
LossPart squaredErrorOf(std::span<const float> expected, std::span<const float> actual, double weight = 1);

} // namespace quantscope
