#pragma once

// What happens to a struct once it is read from a file of runs. Each function fails on values that the program could
// not safely use, and puts the struct's messages into the words of the present language.

#include "core/runs/run.h"

namespace quantscope {

void checkAndComplete(const Snr& snr);
void checkAndComplete(const TaskFigure& figure);
void checkAndComplete(const FigureGoal& goal);
void checkAndComplete(const Assessment& assessment);
void checkAndComplete(const OutputTask& task);
void checkAndComplete(const Picture& picture);
void checkAndComplete(const PictureComparison& pictures);
void checkAndComplete(const TensorFigures& figures);
void checkAndComplete(TensorReport& tensor);

void checkAndComplete(SampleFigures& sample);
void checkAndComplete(DataLabel& label);
void checkAndComplete(NodeRun& run);
void checkAndComplete(Violation& violation);
void checkAndComplete(StoragePart& part);
void checkAndComplete(Fix& fix);
void checkAndComplete(Finding& finding);
void checkAndComplete(RepairStep& step);
void checkAndComplete(Run& run);

} // namespace quantscope
