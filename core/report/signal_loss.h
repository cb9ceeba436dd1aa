#pragma once

// The answer to "where is the signal lost?".
//
// The SNR along the main path falls and recovers many times. A fall matters only as far as the signal never recovers
// from it, so drops are ranked by that *lasting* part: the level before the drop, less the best level behind it.

#include "core/report/remark.h"
#include "core/report/signal_path.h"

namespace quantscope {

struct ErrorShares;

/// A fall of the SNR from one station to the next.
struct SnrDrop {
    /// The places of the two stations.
    std::size_t from = 0;
    std::size_t to = 0;
    /// The place of the tensor between them whose node is most to blame.
    std::size_t culprit = 0;
    double beforeDb = 0;
    double afterDb = 0;

    /// "−12.1 dB", or "to 37.2 dB" for the fall from a tensor without error.
    Message message() const;
};

struct SignalLoss {
    /// The three largest at most, in graph order.
    std::vector<SnrDrop> drops{};
    Message summary{};
};

/// `path` is that of the run. With error `shares`, a drop is blamed on the node that causes it and not on the one where
/// it shows.
SignalLoss findSignalLoss(const Graph& source, const SignalPath& path, const ErrorShares* shares = nullptr);

struct RunSignal {
    int number = 0;
    SignalLevels levels{};
    /// What the verdict quotes for the end of the line.
    std::optional<double> outputDb{};
};

RunSignal signalOfRun(int number, const SignalPath& path, const Analysis& analysis);

/// Tensors are measured in a simulation, and the verdict may quote the real kernels. This is its figure for the output
/// at which a line ends with this level. Nothing if the verdict is about another output.
std::optional<double> quotedLevelOf(double endLevel, const Verdict& verdict);

/// Where the best of several runs pulls ahead of the worst.
struct SignalGain {
    Remark remark{};
    /// The station behind that spot, and the run that leads there. Nothing if the runs end level.
    std::optional<std::size_t> place{};
    int leader = 0;
};

/// There have to be two runs or more.
SignalGain compareSignals(const Graph& source, const SignalPath& path, std::span<const RunSignal> runs);

/// The name of the node at a place, cut at the front to its last few parts. As on the canvas, a convolution's block has
/// the convolution's name. An input has its tensor's.
std::string shortNameOf(const Graph& source, const SignalPath& path, std::size_t place);

/// For the end of a run's line: the verdict's figure, and the line's own too where that is visibly another.
Message describeEndLevel(double level, const Verdict& verdict);

/// The SNR that the chart draws as a line: the user's goal, or else the bound for good if the SNR decides the verdict.
std::optional<double> snrGoalOf(const Assessment& assessment);
/// "Goal 22 dB", or "Good from 30 dB" for a bound that the user has not set.
Message describeSnrGoal(double db, bool isUsers);

} // namespace quantscope
