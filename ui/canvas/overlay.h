#pragma once

#include "ui/canvas/scene.h"
#include "ui/document/workspace.h"

#include <QColor>
#include <QString>

namespace quantscope {

/// What the plan and the figures say about one card.
struct CardLook {
    /// How many of its nodes have each precision.
    std::array<std::size_t, precisionNames.size()> mix{};
    bool isMarked = false;
    /// For a node whose precision does not say it all, such as "w4".
    QString badge{};
    /// The target's backend leaves it, or a node in it, to the CPU.
    bool fallsBack = false;
    /// The number of its partition on the backend, if there are several.
    QString partition{};
    /// Of the kind that the view is coloured by, or else the cumulative SNR. A module has its worst.
    std::optional<double> figure{};
    /// Why there is no figure, if something was measured.
    std::optional<Snr::State> state{};
    bool isSelected = false;
    bool isFound = false;

    /// The commonest one, if the card has any.
    std::optional<Precision> precision() const;
};

/// All that is painted over a scene and can change without a new layout.
struct Overlay {
    std::shared_ptr<const Model> model{};
    std::shared_ptr<const Plan> plan{};
    Colouring colouring = Colouring::Operator;
    bool showsConversions = false;
    bool isStale = false;
    std::vector<CardLook> cards{};
    /// By frame: all its nodes are selected.
    std::vector<bool> selectedFrames{};
    std::optional<std::size_t> selectedWire{};
    std::optional<std::size_t> hoveredWire{};
    /// Some card has the badge of the CPU, or the number of a partition.
    bool showsFallbacks = false;
    bool showsPartitions = false;
};

Overlay makeOverlay(const Scene& scene, const Workspace& workspace, const std::vector<NodeId>& found);

/// SNR colours run from the worst figure to the best; changes from minus to plus the largest.
constexpr double worstColouredSnr = 10;
constexpr double bestColouredSnr = 50;
constexpr double largestColouredChange = 12;

QColor colourOfFigure(Colouring colouring, double figure);

} // namespace quantscope
