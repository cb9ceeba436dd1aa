#pragma once

#include "core/layout/display_blocks.h"
#include "ui/canvas/scene.h"

#include <QFontMetricsF>
#include <QHash>

namespace quantscope {

/// Large models repeat the same few texts.
class TextWidths {
public:
    explicit TextWidths(const QFont& font) : m_metrics(font) {}

    double operator()(const QString& text);

private:
    QFontMetricsF m_metrics;
    QHash<QString, double> m_known;
};

/// Writes the cards of one scene, each with the size that its text needs and with no place yet.
class CardMaker {
public:
    /// All three have to outlive it.
    CardMaker(const Subject& subject, const Model& model, const ViewSettings& view);

    /// A layer gets one line for its name and its weight if `isBrief`, and otherwise a row for each constant.
    Card ofNode(NodeId id, bool isBrief);
    Card ofBlock(const DisplayBlock& block);
    /// `cards` is how many it would be when unfolded.
    Card ofModule(ModuleId id, const Module& module, std::size_t cards);
    Card ofTerminal(Card::Kind kind, ValueId value);

    double widthOfFrameTitle(const QString& title);

private:
    bool isAdded(const Node& node) const;
    void summarize(Card& card) const;
    void measure(Card& card);

    const Subject& m_subject;
    const Graph& m_graph;
    const Graph& m_tidied;
    const ViewSettings& m_view;
    ViewSettings m_viewWithoutWeights;
    TextWidths m_titleWidths{metrics::titleFont()};
    TextWidths m_smallWidths{metrics::smallFont()};
    TextWidths m_boldWidths{metrics::smallFont(true)};
};

/// "Conv · BN · SiLU".
QString titleOf(const DisplayBlock& block);
QString titleOf(const Module& module);

} // namespace quantscope
