#pragma once

#include "ui/canvas/node_facts.h"
#include "ui/canvas/scene.h"

#include <QString>

namespace quantscope {

/// What the plan and the figures say about one card.
struct CardLook {
    /// How many of its nodes have each precision.
    std::array<std::size_t, precisionNames.size()> mix{};
    /// Of a module: its MACs up to 8 bits, in 16-bit integers and in float. A node without MACs counts a little.
    std::array<double, 3> widths{};
    bool isMarked = false;
    /// That of a node, or of a block's main node, and a second one if part of the block computes otherwise.
    std::optional<NodeBadge> main{};
    std::optional<NodeBadge> other{};
    /// What the first badge says in place of a precision, such as "w4" or "CPU". A module adds it to its widths.
    QString badge{};
    /// The target's backend leaves it, or a node in it, to the CPU.
    bool fallsBack = false;
    /// The number of its partition on the backend, if there are several.
    QString partition{};
    /// In dB: the worst of the kind that the view is coloured by, or else the cumulative SNR behind the card.
    std::optional<double> figure{};
    /// Why there is no figure, if something was measured.
    std::optional<Snr::State> state{};
    /// Its share of the error, or its cost, if the view is coloured by one.
    double amount = 0;
    bool isSelected = false;
    bool isFound = false;

    /// That of its badge, or for a module the commonest one.
    std::optional<Precision> precision() const;
};

struct FrameLook {
    /// All its nodes are.
    bool isSelected = false;
    double amount = 0;
};

/// All that is painted over a scene and can change without a new layout.
struct Overlay {
    std::shared_ptr<const Model> model{};
    std::shared_ptr<const Plan> plan{};
    /// It is Operator while the shares or the costs that the view asks for are not known.
    Colouring colouring = Colouring::Operator;
    bool showsConversions = false;
    /// The figures in dB, and the amounts, belong to an earlier recipe.
    bool isStale = false;
    bool areAmountsStale = false;
    /// The amount of the whole model, or 0.
    double total = 0;
    std::vector<CardLook> cards{};
    std::vector<FrameLook> frames{};
    /// By wire, where the file leaves a size open and a sample has shown it.
    std::map<std::size_t, Dims> sampleShapes{};
    std::optional<std::size_t> selectedWire{};
    std::optional<std::size_t> hoveredWire{};
    /// Some card has the badge of the CPU, or the number of a partition.
    bool showsFallbacks = false;
    bool showsPartitions = false;
    /// One badge such as "w8", if any card has one.
    QString weightsOnlyBadge{};

    double shareOf(double amount) const { return total > 0 ? amount / total : 0; }
};

Overlay makeOverlay(const Scene& scene, const Workspace& workspace, const std::vector<NodeId>& found);

/// The colourings whose figure, for a block or a module, is the worst of its nodes.
bool showsWorstFigure(Colouring colouring);

} // namespace quantscope
