#pragma once

// A verdict in the few words that fit on a card.

#include "core/analysis/verdict.h"

namespace quantscope {

/// The figure that decides the verdict, as people say it.
struct TaskSummary {
    /// "127 of 171", and "boxes kept".
    Message value{};
    Message name{};
    /// "44 lost · 4 new".
    Message note{};
    /// "goal 154". Empty if the user has set none.
    Message goal{};
    /// The places of the value and of its bound on a bar from 0 to 1, on which further is better.
    double reach = 0;
    std::optional<double> bound{};

    /// "127 of 171 boxes kept".
    Message message() const { return Message::list({value, name}, " "); }
};

/// How the figures are known.
struct Evidence {
    /// The target's own kernels have run the model.
    bool hasRun = false;
    /// "Simulated", or "Qualcomm HTP v73".
    Message title{};
    Message note{};
    /// The note tells of something that the user will not like.
    bool isWarning = false;
};

/// What the button beside the next step does.
enum class NextAction { ApplyFix, Tune, ChooseSamples, ChooseGoal, ChooseRoles, FixShapes, Export };

struct ResultSummary {
    Grade grade = Grade::Unknown;
    /// "Below your goal", and one sentence on what that means.
    Message title{};
    Message sentence{};
    std::optional<TaskSummary> task{};
    /// Of the worst output. Empty if nothing was measured.
    Message snr{};
    Message snrNote{};
    Evidence evidence{};
    NextAction action = NextAction::Export;
    /// The finding that the next step answers, if there is one.
    Message cause{};
};

ResultSummary summarize(const Verdict& verdict);

struct OverrideFormat;

/// The built-in one for the hardware that a format with `isForQualcomm` is meant for.
const Target& qualcommTarget();
/// The overrides that this target's own tools read. Null where people deploy the quantized model itself.
const OverrideFormat* usualFormatFor(const Target& target);

/// How many of the float model's boxes have to be kept for this recall.
double boxesNeededFor(double recall, double total);

/// "33% of float".
Message shareOfFloatSize(std::uint64_t bytes, std::uint64_t floatBytes);
/// "95% of boxes, 22 dB".
Message shortMessageOf(std::span<const FigureGoal> goals);

} // namespace quantscope
