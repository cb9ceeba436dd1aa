#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/sensitivity.h"
#include "core/workflow/project.h"

namespace quantscope {

struct ErrorShares;
struct Run;

struct ReportContents {
    const Model& model;
    const Recipe& recipe;
    const DataChoice& data;
    /// Null for another tool's file, which is then named in `compared`.
    const Plan* plan;
    const Analysis& analysis;
    std::vector<Sensitivity> sensitivity{};
    Path compared{};
    const ErrorShares* shares = nullptr;
    /// The run that all the above is of, if it is one, and then those that it is compared with.
    std::vector<const Run*> runs{};
    /// What those are all judged by.
    std::vector<FigureGoal> goalsOfRuns{};
};

/// One page with the verdict, the runs, charts, findings and recipe. It has no scripts and refers to no other file.
std::string htmlReport(const ReportContents& contents);
/// In English, as all files are.
void writeHtmlReport(const ReportContents& contents, const Path& path);

} // namespace quantscope
