#pragma once

#include "core/layout/modules.h"
#include "core/tidy/model.h"
#include "core/workflow/project.h"
#include "ui/canvas/span_index.h"

#include <QFont>
#include <QLineF>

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
    /// Without data, no room is left for figures, and scales are placeholders that are not shown.
    bool hasData = false;

    std::vector<NodeId> sourceNodesOf(NodeId id) const;
};

/// A line under a card's header: a weight, an attribute or the node's name.
struct Row {
    QString name{};
    QString text{};
    /// For a constant, the input that it fills.
    std::optional<std::size_t> slot{};
};

struct Card {
    /// A captured value comes from outside the body that is shown.
    enum class Kind { Node, Module, Input, Output, Captured };

    Kind kind = Kind::Node;
    QString title{};
    std::vector<Row> rows{};
    /// Whichever of these the kind calls for, in the subject's graph.
    NodeId node{};
    ValueId value{};
    ModuleId module{};
    std::vector<NodeId> sourceNodes{};
    /// The node holds bodies, or calls a local function.
    bool canEnter = false;
    /// A Q, DQ, Cast or guard that quantization put in. It serves its source nodes, but does not stand for them.
    bool isAdded = false;
    QRectF rect{};
    /// The cards at the other ends of its edges.
    std::vector<std::size_t> before{};
    std::vector<std::size_t> after{};
};

/// An unfolded module.
struct Frame {
    ModuleId module{};
    QString title{};
    QRectF rect{};
    QRectF titleRect{};
};

/// A tensor, drawn from its producer to each reader.
struct Wire {
    struct End {
        std::size_t card = 0;
        /// The reader, which may be inside a folded module. None for an output, or a body's capture.
        Use use{};
        QPointF point{};
        QPointF badge{};
    };

    ValueId value{};
    std::size_t source = 0;
    QString label{};
    QRectF labelRect{};
    bool isLabelCrossed = false;
    std::vector<End> ends{};
};

struct WirePiece {
    std::size_t wire = 0;
    QLineF line{};
};

/// Everything about a drawing that marks and figures do not change.
struct Scene {
    Subject subject{};
    /// With `folded` filled in.
    ViewSettings view{};
    ModuleTree modules{};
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

    std::vector<NodeId> sourceNodesOf(ModuleId module) const;
};

/// Sizes that building and painting must agree on, in pixels at full zoom.
namespace metrics {
constexpr double headerHeight = 21;
constexpr double rowHeight = 13;
constexpr double rowPadding = 3;
constexpr double textInset = 7;
constexpr double badgeWidth = 27;
constexpr double moduleHeight = 46;
constexpr double frameTitleHeight = 21;
constexpr double foldMarkWidth = 17;
constexpr double tagWidth = 58;
constexpr double tagHeight = 15;
constexpr double labelHeight = 12;

QFont titleFont();
QFont moduleFont();
QFont smallFont(bool isBold = false);
} // namespace metrics

/// Measures text and lays out. Safe off the UI thread.
Scene buildScene(const Subject& subject, const Model& model, const ViewSettings& view, const Progress& progress = {});

} // namespace quantscope
