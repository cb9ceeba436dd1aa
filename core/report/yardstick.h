#pragma once

// What several results are compared by. Each run was judged by its own recipe's goals, so here all are judged anew by
// the same ones.

#include "core/analysis/verdict.h"
#include "core/report/remark.h"

namespace quantscope {

/// One figure, with the goals and a scale for bars.
struct Yardstick {
    Figure figure = Figure::SnrDb;
    std::vector<FigureGoal> goals{};
    /// What those demand of this figure, if anything.
    std::optional<double> bound{};
    /// Without goals: from where on this figure counts as good, if it decides the first result's verdict.
    std::optional<double> usualBound{};
    /// For kept boxes: how many the float model finds.
    std::optional<double> total{};
    /// The values of an empty bar and of a full one.
    double empty = 0;
    double full = 1;

    bool isLowerBetter() const { return infoOf(figure).better == FigureInfo::Better::Lower; }
    /// "boxes kept, of 171".
    Message title() const;
    /// From 0 to 1, where more is better.
    double fillOf(double value) const;
    /// Where a bar has its tick: at the goal, or else at the usual bound.
    std::optional<double> fillOfBound() const;
    /// The first that the result misses.
    std::optional<FigureGoal> goalMissedBy(const Verdict& verdict) const;
    bool isWithinBound(double value) const { return bound && (isLowerBetter() ? value <= *bound : value >= *bound); }
    /// False without goals.
    bool isMetBy(const Verdict& verdict) const;
};

/// Without a `chosen` figure that some result has, it is that of the first goal, or else the first result's headline.
Yardstick yardstickFor(std::span<const Verdict* const> verdicts, std::span<const FigureGoal> goals,
                       std::optional<Figure> chosen = {});

/// The figures that any of these results has, the SNR last.
std::vector<Figure> figuresOfAny(std::span<const Verdict* const> verdicts);

/// Of the output where it is worst. Nothing if no output has it.
std::optional<double> figureOf(const Verdict& verdict, Figure figure);

/// "Run 8 keeps 15 more boxes and costs 40% less.", and how their SNR and size differ.
Remark compareResults(int number, const Verdict& verdict, const Verdict& other, const Yardstick& yardstick);

} // namespace quantscope
