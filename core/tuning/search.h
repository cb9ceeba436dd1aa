#pragma once

#include "core/base/budget.h"
#include "core/export/qdq_writer.h"
#include "core/tasks/meaning.h"
#include "core/tuning/tuner.h"

namespace quantscope {

/// A model and a recipe to start from, with the means to quantize it under other marks.
struct TuningProblem {
    const Model& model;
    const Recipe& recipe;
    const Target& target;
    /// Null if nothing is calibrated.
    const CalibrationSummary* summary;
    /// The first leaves out what takes samples, and serves the estimates.
    std::function<QuantizationParameters(const Recipe&, const Plan&)> parametersOf;
    std::function<Quantization(const Recipe&, const Plan&, const Progress&)> quantize;
    Budget budget{};
    /// Without them, every output holds plain values.
    OutputMeanings meanings{};
    /// The user's own metric of a quantized model. It is needed only for a goal on that.
    std::function<TaskFigure(const Graph&)> scriptOf{};
    /// If set, the choice is confirmed in the user's runtime there.
    Path runtime{};
};

/// Estimates on `calibration` which nodes to promote, then builds and measures a few such recipes on `evaluation`.
/// The rules of an earlier tuning are replaced, and the user's own are kept.
Tuning searchMarks(const TuningProblem& problem, const Goal& goal, SampleSet calibration, SampleSet evaluation,
                   const TuningListener& listener, const Progress& progress);

} // namespace quantscope
