#pragma once

#include "core/analysis/verdict.h"

namespace quantscope {

/// One line of a report, such as "Kernels" and "6 of 6 layers run in integers".
struct ReportLine {
    std::string heading;
    std::string text;
};

/// What every result opens with: the grade, the task's figure against float, any loss of speed or size, and the best
/// next step. `floatBytes` is 0 without a float model.
std::vector<ReportLine> describeVerdict(const Verdict& verdict, std::uint64_t floatBytes,
                                        Audience audience = Audience::CommandLine);
/// "degraded: box F1 0.906 …", with "It is slower …" behind it.
Message verdictMessage(const Verdict& verdict, std::uint64_t floatBytes);
/// "detections:yolox (guessed)".
Message roleMessage(const OutputMeaning& meaning);
/// "000123.jpg (5 kept, 2 lost, 1 new)".
std::string describe(const SampleFigures& sample);

/// How a model runs and where its bytes go, in the words of both front ends. `source` names the verdict's nodes,
/// and `floatBytes` is 0 without a float model.
std::vector<ReportLine> describeExecution(const Graph& source, const Verdict& verdict, std::uint64_t floatBytes);

/// "5 of 6 layers in integers", or that they only have integer weights.
Message integerLayersMessage(const Verdict& verdict);

/// "12 of 4096 pairs of weights can saturate; 3.1% of its results are wrong".
std::string describe(const Saturation& layer);

/// Which samples were used for what, the repairs, and each output's figures. The methods that were tried and not kept
/// are listed only `withRejected`.
std::vector<ReportLine> describeQuality(const Recipe& recipe, const Verdict& verdict,
                                        Audience audience = Audience::CommandLine, bool withRejected = true);
/// "top-1 agreement 98.0%, cosine 0.9993". Empty if there are none.
std::string describe(const TaskFigures& task);
std::string describe(const RepairStep& step);
/// "Sampling coordinates: 13 nodes in float32", or that it is switched off.
std::string describe(const Model& model, const AutomaticRule& rule);

} // namespace quantscope
