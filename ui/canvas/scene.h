#pragma once

#include "core/layout/module_paths.h"
#include "core/tidy/model.h"
#include "core/workflow/project.h"
#include "ui/canvas/span_index.h"

#include <QFont>
#include <QPolygonF>

namespace quantscope {

/// The graph, or part of one, that the canvas draws.
struct Subject {
    enum class Kind { Source, Quantized, Executed, Function };

    Kind kind = Kind::Source;
    std::shared_ptr<const Graph> graph{};
    ScopeId scope = mainScope;
    QString title{};
    /// For a function's body: the source nodes of the call.
    std::vector<NodeId> callers{};
    /// Without data, no room is left for SNRs, and scales are placeholders that are not shown.
    bool hasData = false;
    /// The room that wrapping aims at.
    QSizeF page{1240, 560};

    std::vector<NodeId> sourceNodesOf(NodeId id) const;
    std::vector<NodeId> sourceNodesOf(const std::vector<NodeId>& ids) const;
};

/// A line under a card's header: a weight, an attribute or the node's name.
struct Row {
    QString name{};
    QString text{};
    /// For a constant, the input that it fills.
    std::optional<std::size_t> slot{};
};

/// A module or a block, as something that is drawn either as one card or as a frame around its parts.
struct Fold {
    enum class Kind { Module, Block };

    Kind kind = Kind::Module;
    /// A module's prefix, or the name of a block's main node.
    std::string name{};

    bool operator==(const Fold&) const = default;
};

struct Card {
    /// A captured value comes from outside the body that is shown.
    enum class Kind { Node, Block, Module, Input, Output, Captured };

    Kind kind = Kind::Node;
    QString title{};
    /// Among blocks, one line stands for the rows: a short name at the left, and the weight at the right.
    QString subtitle{};
    Row summary{};
    std::vector<Row> rows{};
    /// Among blocks, a node's only constant follows its title, if it is short: "B = 2".
    QString aside{};
    /// Whichever of these the kind calls for, in the subject's graph. A block has its main node.
    NodeId node{};
    ValueId value{};
    ModuleId module{};
    std::vector<NodeId> sourceNodes{};
    std::optional<Fold> fold{};
    /// The node holds bodies, or calls a local function.
    bool canEnter = false;
    /// A Q, DQ, Cast or guard that quantization put in. It serves its source nodes, but does not stand for them.
    bool isAdded = false;
    QRectF rect{};
    /// The cards at the other ends of its edges.
    std::vector<std::size_t> before{};
    std::vector<std::size_t> after{};

    bool hasSummaryLine() const { return kind != Kind::Module && !(subtitle.isEmpty() && summary.text.isEmpty()); }
};

/// An unfolded module or an opened block. Wrapping can cut it into several frames.
struct Frame {
    Fold fold{};
    QString title{};
    std::vector<NodeId> sourceNodes{};
    /// 1 for an outermost one.
    int depth = 1;
    QRectF rect{};
    QRectF titleRect{};
};

/// A tensor, drawn from its producer to each reader.
struct Wire {
    struct End {
        std::size_t card = 0;
        /// The readers, of which a block or a folded module may hold several. None for an output, or a body's capture.
        std::vector<Use> uses{};
        QPointF point{};
    };

    ValueId value{};
    std::size_t source = 0;
    /// The shape as the file has it.
    QString label{};
    /// The place just behind the source for its Q/DQ badge and its label, and how much is free on either side.
    QPointF labelPoint{};
    double roomLeft = 0;
    double roomRight = 0;
    std::vector<End> ends{};
};

/// Straight stretches at right angles.
struct WirePiece {
    std::size_t wire = 0;
    QPolygonF line{};
};

/// Everything about a drawing that marks and figures do not change.
struct Scene {
    Subject subject{};
    /// As it is drawn, and with `folded` filled in unless no modules are shown.
    ViewSettings view{};
    /// Of the source graph.
    ModulePaths paths{};
    ModuleTree modules{};
    /// By node of the subject's graph: it is shape arithmetic, and left out.
    IdVector<NodeId, bool> isHidden{};
    /// One operator for each category that a card has.
    std::map<OpCategory, std::string> categories{};
    QRectF bounds{};

    std::vector<Card> cards{};
    /// Outer ones first.
    std::vector<Frame> frames{};
    std::vector<Wire> wires{};
    std::vector<WirePiece> pieces{};

    SpanIndex cardIndex{};
    SpanIndex frameIndex{};
    SpanIndex pieceIndex{};
    /// The first card that shows each source node.
    std::map<NodeId, std::size_t> cardOfSourceNode{};
};

/// Sizes that building and painting must agree on, in pixels at full zoom.
namespace metrics {
constexpr double headerHeight = 23;
constexpr double summaryHeight = 22;
constexpr double rowHeight = 15;
constexpr double rowPadding = 3;
constexpr double textInset = 8;
/// Room for a badge such as "i16*". A longer one shortens the title.
constexpr double badgeWidth = 40;
constexpr double badgeHeight = 15;
constexpr double blockWidth = 184;
constexpr double frameTitleHeight = 26;
constexpr double foldMarkWidth = 22;
/// Of the figures beside a card.
constexpr double tagWidth = 84;
constexpr double tagLineHeight = 15;
constexpr double labelHeight = 14;
constexpr double conversionWidth = 58;
/// Labels are looked after up to this far from their edge.
constexpr double labelReach = 200;

/// The smallest zoom at which a drawing is shown unasked.
constexpr double readableZoom = 0.72;

QFont titleFont();
QFont smallFont(bool isBold = false);
QFont conversionFont();
} // namespace metrics

/// Measures text and lays out. Safe off the UI thread.
Scene buildScene(const Subject& subject, const Model& model, const ViewSettings& view, const Progress& progress = {});

} // namespace quantscope
