#include "ui/canvas/card_maker.h"

#include "core/graph/constants.h"
#include "core/numeric/conditioning_nodes.h"
#include "core/ops/operators.h"
#include "ui/base/strings.h"
#include "ui/canvas/card_text.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace quantscope {
namespace {

constexpr qsizetype longestAside = 20;

/// The part of a name that tells a node from its neighbours: "query" of "/layer.0/attention/query/MatMul".
QString distinctivePartOf(const Node& node)
{
    QStringList parts = toQt(node.name).split('/', Qt::SkipEmptyParts);
    if (parts.size() > 1 && parts.back().startsWith(toQt(node.op)))
        parts.removeLast();
    return parts.isEmpty() ? QString() : shortened(parts.back(), 20);
}

} // namespace

double TextWidths::operator()(const QString& text)
{
    double& width = m_known[text];
    if (width == 0)
        width = std::ceil(m_metrics.horizontalAdvance(text));
    return width;
}

CardMaker::CardMaker(const Subject& subject, const Model& model, const ViewSettings& view)
    : m_subject(subject), m_graph(*subject.graph), m_tidied(model.tidied()), m_view(view), m_viewWithoutWeights(view)
{
    m_viewWithoutWeights.showsWeights = false;
}

Card CardMaker::ofNode(NodeId id, bool isBrief)
{
    const Node& node = m_graph[id];
    Card card{.title = shortened(toQt(node.op), 28), .node = id, .sourceNodes = m_subject.sourceNodesOf(id)};
    card.isAdded = isAdded(node);
    card.canEnter = m_graph.header().functions.contains({node.domain, node.op}) || !node.bodies().empty();
    if (card.isAdded && isConditioningNode(node, m_tidied))
        card.title = QCoreApplication::translate("Canvas", "Conditioning (%1)").arg(card.title);
    else if (card.isAdded && !hasTrait(node, Trait::ConvertsWithScale) && infoOf(node).movement != Movement::Convert)
        card.title = QCoreApplication::translate("Canvas", "Guard (%1)").arg(card.title);
    if (isBrief && behaviourOf(node) == Behaviour::Layer && !storedWeightSlots(m_graph, node).empty())
        summarize(card);
    else
        card.rows = rowsOf(m_subject, node, m_view);
    if (isBrief && card.rows.size() == 1 && card.rows.front().slot) {
        const Row& row = card.rows.front();
        if (row.name.size() + row.text.size() <= longestAside) {
            card.aside = row.name + row.text;
            card.rows.clear();
        }
    }
    measure(card);
    return card;
}

Card CardMaker::ofBlock(const DisplayBlock& block)
{
    Card card{.kind = Card::Kind::Block,
              .title = titleOf(block),
              .node = block.main,
              .sourceNodes = block.nodes,
              .fold = Fold{Fold::Kind::Block, m_graph[block.main].name}};
    summarize(card);
    if (card.summary.text.isEmpty())
        card.summary.text = toQt(counted(block.nodes.size(), "node", "nodes"));
    measure(card);
    return card;
}

Card CardMaker::ofModule(ModuleId id, const Module& module, std::size_t cards)
{
    using namespace metrics;
    const bool countsBlocks = m_view.showsBlocks && m_subject.kind == Subject::Kind::Source;
    Card card{.kind = Card::Kind::Module,
              .title = titleOf(module),
              .subtitle = toQt(countsBlocks ? counted(cards, "block", "blocks") : counted(cards, "node", "nodes")),
              .module = id,
              .sourceNodes = m_subject.sourceNodesOf(module.nodes),
              .fold = Fold{Fold::Kind::Module, module.prefix}};
    const double width = foldMarkWidth + m_titleWidths(card.title) + m_smallWidths(card.subtitle) + 3 * textInset;
    card.rect.setSize({std::max(blockWidth, width), headerHeight + summaryHeight});
    return card;
}

Card CardMaker::ofTerminal(Card::Kind kind, ValueId value)
{
    using namespace metrics;
    Card card{.kind = kind, .value = value};
    card.title = (kind == Card::Kind::Captured ? "↑ " : "") + shortened(toQt(m_graph[value].name), 36);
    card.rect.setSize({3.5 * textInset + m_titleWidths(card.title), headerHeight});
    return card;
}

double CardMaker::widthOfFrameTitle(const QString& title)
{
    return metrics::foldMarkWidth + m_titleWidths(title) + 2 * metrics::textInset;
}

/// A guard is an exact copy, which a join of one tensor is too.
bool CardMaker::isAdded(const Node& node) const
{
    const Movement movement = infoOf(node).movement;
    const bool isGuard = hasTrait(node, Trait::CanGuard) || (movement == Movement::Join && node.inputs.size() == 1);
    const bool isConversion = hasTrait(node, Trait::ConvertsWithScale) || movement == Movement::Convert;
    const bool isDerived = m_subject.kind == Subject::Kind::Quantized || m_subject.kind == Subject::Kind::Executed;
    return isDerived && (isConversion || isGuard || isConditioningNode(node, m_tidied)) &&
           !m_tidied.findNode(node.name);
}

void CardMaker::summarize(Card& card) const
{
    const Node& node = m_graph[card.node];
    card.subtitle = distinctivePartOf(node);
    card.rows = rowsOf(m_subject, node, m_viewWithoutWeights);
    if (!m_view.showsWeights || behaviourOf(node) != Behaviour::Layer)
        return;
    if (const std::optional<Tensor> weight = storedTensor(m_graph, node.input(weightSlot)))
        card.summary = {"W ", toQt(formatDims(weight->dims()))};
}

void CardMaker::measure(Card& card)
{
    using namespace metrics;
    // A block may need a second badge, and a node on a backend the number of its partition.
    const bool hasLongBadge = card.kind == Card::Kind::Block || m_subject.kind == Subject::Kind::Executed;
    const double badges = hasLongBadge ? 1.7 * badgeWidth : badgeWidth;
    const double indent = card.canEnter ? foldMarkWidth : textInset;
    const double aside = card.aside.isEmpty() ? 0 : m_smallWidths(card.aside) + textInset;
    QSizeF size(std::max(96.0, indent + m_titleWidths(card.title) + aside + textInset + badges), headerHeight);
    const auto makeRoomFor = [&](const Row& row, double more) {
        size.rwidth() = std::max(size.width(), 2 * textInset + m_boldWidths(row.name) + m_smallWidths(row.text) + more);
    };
    if (card.hasSummaryLine()) {
        size = {std::max(size.width(), blockWidth), headerHeight + summaryHeight};
        makeRoomFor(card.summary, m_smallWidths(card.subtitle) + textInset);
    }
    for (const Row& row : card.rows) {
        const bool hasStoredType = row.slot && isFloat(m_graph[m_graph[card.node].inputs[*row.slot]].type);
        makeRoomFor(row, hasStoredType ? badgeWidth - 10 : 0);
    }
    if (!card.rows.empty())
        size.rheight() += 2 * rowPadding + rowHeight * static_cast<double>(card.rows.size());
    card.rect.setSize(size);
}

QString titleOf(const DisplayBlock& block)
{
    return shortened(toQt(joined(block.steps, " · ")), 48);
}

QString titleOf(const Module& module)
{
    return shortened(toQt(shortTitleOf(module)), 40);
}

} // namespace quantscope
