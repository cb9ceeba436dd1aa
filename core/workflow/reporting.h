#pragma once

#include "core/report/html_report.h"

namespace quantscope {

class Workbench;

/// Reports are in English, like every other file. Where `contents` were worded in another language, the analysis is
/// made again for that. Without a `workbench`, they are taken as they are.
void writeReport(const ReportContents& contents, const Target& target, const Workbench* workbench, const Path& path,
                 const Progress& progress);

} // namespace quantscope
