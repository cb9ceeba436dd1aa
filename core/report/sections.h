#pragma once

// Private to this folder. Each gives markup, which is empty if there is nothing to show.

#include "core/layout/module_paths.h"
#include "core/report/html_report.h"

namespace quantscope {

/// The title, and what the page is of: model, target, samples, version and date.
std::string headerOfReport(const ReportContents& contents);
/// "yolox-nano.onnx". A file that is only called model.onnx is named with its folder.
std::string titleOfModel(const Model& model);
std::string verdictCard(const ReportContents& contents);

/// The runs' figures, their quality against their cost, their differences and their Layer SNR.
std::string runsSection(const ReportContents& contents, std::span<const TopModule> modules);

std::string signalSection(const ReportContents& contents, std::span<const TopModule> modules);
/// The Layer SNR of all the runs, with a sentence on where they part.
std::string signalsOfRuns(const ReportContents& contents, std::span<const TopModule> modules);

/// The model's modules as boxes, coloured by their share of the error.
std::string modelDrawing(const ReportContents& contents, std::span<const TopModule> modules);
/// That drawing beside the nodes that cause the most error, and any sensitivity.
std::string errorSection(const ReportContents& contents, std::span<const TopModule> modules);

std::string samplesSection(const ReportContents& contents);

} // namespace quantscope
