#include "core/explain/share_table.h"

namespace quantscope {
namespace {

ShareRow rowOfRole(const LayerRole& role, std::size_t stack, const ModelStructure& structure, const ErrorShares& shares)
{
    // Several stacks may have roles of one name.
    const Message layers = structure.stacks.size() > 1 ? Message::verbatim(structure.stacks[stack].title)
                                                       : countOf(role.layerCount(), "layer", "layers");
    const auto isInside = [&](const LayerRole& other) {
        return other.name.starts_with(role.name + '/') || other.name.starts_with(role.name + '.');
    };
    // Without the remark, it would read as the whole module.
    const bool hasParts = std::ranges::any_of(structure.stacks[stack].roles, isInside);
    ShareRow row{hasParts ? phrase("{} (rest)", role.name) : role.name, Message("in {}", layers),
                 Suspects::of(role.nodes(), shares), stack};
    for (const std::vector<NodeId>& nodes : role.nodesByLayer)
        row.layers.push_back(Suspects::of(nodes, shares));
    return row;
}

std::vector<ShareRow> rowsOfNodes(const Graph& source, const ErrorShares& shares)
{
    std::vector<ShareRow> rows;
    for (const NodeId id : source.order()) {
        if (!shares.bySourceNode.contains(id))
            continue;
        const Node& node = source[id];
        const bool namesOperator = node.name.find(node.op) != std::string::npos;
        rows.push_back({node.name, namesOperator ? Message() : Message::verbatim(node.op), Suspects::of({id}, shares)});
    }
    return rows;
}

std::vector<ShareRow> rowsOfParts(const ModelStructure& structure, const ErrorShares& shares, Grouping grouping)
{
    std::vector<ShareRow> rows;
    const auto addPart = [&](const ModelPart& part) {
        rows.push_back({part.name, {}, Suspects::of(part.nodes, shares)});
    };
    std::ranges::for_each(structure.parts, addPart);
    for (std::size_t stack = 0; stack < structure.stacks.size(); ++stack) {
        if (grouping == Grouping::Layer) {
            std::ranges::for_each(structure.stacks[stack].layers, addPart);
            continue;
        }
        for (const LayerRole& role : structure.stacks[stack].roles)
            rows.push_back(rowOfRole(role, stack, structure, shares));
    }
    return rows;
}

/// The first rows of a table.
struct LeadingRows {
    std::span<const ShareRow> rows;
    double share = 0;
};

/// Up to three. A further row counts only if it is not much smaller than the first, or is needed to reach `enough`.
LeadingRows leadingRowsOf(std::span<const ShareRow> rows, double enough)
{
    constexpr std::size_t most = 3;
    constexpr double comparable = 0.4;
    LeadingRows leading;
    for (const ShareRow& row : rows.first(std::min(most, rows.size()))) {
        const double share = row.whole.share.total();
        if (leading.share >= enough && share < comparable * rows.front().whole.share.total())
            break;
        leading = {rows.first(leading.rows.size() + 1), leading.share + share};
    }
    return leading;
}

Message countedCause(Grouping grouping, std::size_t count, const Message& share)
{
    const auto pick = [&](const std::array<Message, 3>& messages) { return messages.at(count - 1); };
    if (grouping == Grouping::Role)
        return pick({Message("One role causes {} of the error", share),
                     Message("Two roles cause {} of the error", share),
                     Message("Three roles cause {} of the error", share)});
    if (grouping == Grouping::Layer)
        return pick({Message("One module causes {} of the error", share),
                     Message("Two modules cause {} of the error", share),
                     Message("Three modules cause {} of the error", share)});
    return pick({Message("One node causes {} of the error", share), Message("Two nodes cause {} of the error", share),
                 Message("Three nodes cause {} of the error", share)});
}

Headline headlineOfRows(const LeadingRows& leading, Grouping grouping)
{
    Headline headline{.text = countedCause(grouping, leading.rows.size(), percentOf(leading.share)),
                      .grouping = grouping};
    std::vector<std::string> names;
    for (const ShareRow& row : leading.rows) {
        names.push_back(row.name);
        headline.nodes.insert(headline.nodes.end(), row.whole.nodes.begin(), row.whole.nodes.end());
    }
    headline.detail = names.size() == 1 && grouping == Grouping::Role ? leading.rows.front().title() : someOf(names);
    return headline;
}

} // namespace

Suspects Suspects::of(std::vector<NodeId> nodes, const ErrorShares& shares)
{
    Suspects suspects{.share = shares.sumOf(nodes)};
    if (suspects.share.total() > 0)
        suspects.worst = std::ranges::max(nodes, {}, [&](NodeId id) { return shares.of(id).total(); });
    suspects.nodes = std::move(nodes);
    return suspects;
}

Message ShareRow::title() const
{
    return remark.empty() ? Message::verbatim(name) : Message::list({Message::verbatim(name), remark}, " ");
}

std::vector<std::vector<NodeId>> ShareRow::nodesByLayer() const
{
    if (layers.empty())
        return {whole.nodes};
    std::vector<std::vector<NodeId>> nodes(layers.size());
    std::ranges::transform(layers, nodes.begin(), &Suspects::nodes);
    return nodes;
}

std::vector<std::string> ShareRow::layersWithOutliers(const ModelStructure& structure, const ErrorShares& shares) const
{
    std::vector<std::string> numbers;
    for (std::size_t layer = 0; stack && layer < layers.size(); ++layer) {
        if (const Cause* cause = shares.causeOf(layers[layer].worst); cause && cause->hasOutliers())
            numbers.push_back(structure.stacks[*stack].numbers[layer]);
    }
    return numbers;
}

std::vector<ShareRow> shareRowsOf(const Graph& source, const ModelStructure& structure, const ErrorShares& shares,
                                  Grouping grouping)
{
    constexpr double leastShare = 0.0005;
    std::vector<ShareRow> rows =
        grouping == Grouping::Node ? rowsOfNodes(source, shares) : rowsOfParts(structure, shares, grouping);
    std::erase_if(rows, [](const ShareRow& row) { return row.whole.share.total() < leastShare; });
    std::ranges::stable_sort(rows, std::greater(), [](const ShareRow& row) { return row.whole.share.total(); });
    return rows;
}

Headline headlineOf(const Graph& source, const ModelStructure& structure, const ErrorShares& shares)
{
    if (shares.beyondSimulation > 0)
        return {Message("The kernels cause {} of the error", percentOf(shares.beyondSimulation)),
                Message("The simulation does not have that error")};
    if (shares.bySourceNode.empty())
        return {shares.leftOut.empty() ? Message("No rounding causes any error")
                                       : Message("The roundings of this file could not be measured")};

    // In a stack, one role in all layers is the better answer, unless a few nodes really hold nearly all of the error.
    const bool hasStacks = !structure.stacks.empty();
    const Grouping wider = hasStacks ? Grouping::Role : Grouping::Layer;
    const std::array<std::pair<Grouping, double>, 2> attempts{
        {{Grouping::Node, hasStacks ? 0.75 : 0.4}, {wider, hasStacks ? 0.4 : 0.5}}};
    for (const auto& [grouping, enough] : attempts) {
        const std::vector<ShareRow> rows = shareRowsOf(source, structure, shares, grouping);
        if (const LeadingRows leading = leadingRowsOf(rows, enough); leading.share >= enough)
            return headlineOfRows(leading, grouping);
    }

    Headline spread{.text = Message("The error is spread over many nodes"), .grouping = wider};
    if (const std::vector<ShareRow> rows = shareRowsOf(source, structure, shares, wider); !rows.empty()) {
        spread.detail = Message("Most in {}: {}", rows.front().name, percentOf(rows.front().whole.share.total()));
        spread.nodes = rows.front().whole.nodes;
    }
    return spread;
}

} // namespace quantscope
