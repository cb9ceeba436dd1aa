#pragma once

#include "core/workflow/result_summary.h"
#include "ui/base/theme.h"
#include "ui/document/workspace.h"

namespace quantscope {

/// A figure with the line below it.
struct CardFigure {
    QString value{};
    QString note{};
    bool isWarning = false;
    /// The value belongs to an earlier recipe.
    bool isStale = false;
};

/// What to do next. `action` is the object name of one of the window's actions.
struct CardAdvice {
    QString headline{};
    QString note{};
    QString buttonText{};
    QString icon{};
    QString action{};
    QString details{};
};

/// All that the result card says at one moment.
struct CardContent {
    QString icon = "dash-circle";
    QColor Theme::* colour = &Theme::faintInk;
    QColor Theme::* ground = &Theme::stripe;
    QString title{};
    QString sentence{};
    /// The verdict or the failure in full.
    QString details{};
    bool hasFailed = false;
    bool isStale = false;
    bool isReadyToExport = false;

    std::optional<TaskSummary> task{};
    CardFigure snr{};
    CardFigure size{};
    std::optional<MacShares> macs{};
    QString macDetails{};
    CardFigure evidence{};
    QString evidenceIcon = "dash-circle";
    /// Offered where the figures are simulated and a backend could give real ones.
    QString backendOffer{};
    CardAdvice next{};
};

/// The analysis has failed, and its message names a file of the samples.
bool failureNamesSamples(const Workspace& workspace);

/// `isWorking` says that figures are on their way.
CardContent cardContentOf(Workspace& workspace, bool isWorking);

} // namespace quantscope
