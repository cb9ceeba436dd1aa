#include "core/explain/error_shares.h"
#include "core/explain/reasons.h"
#include "core/explain/share_table.h"
#include "core/report/markup.h"
#include "core/report/sections.h"

#include <algorithm>

namespace quantscope {
namespace {

constexpr std::size_t mostGuiltyNodes = 12;

std::string tableOfShares(const Graph& source, const ErrorShares& shares)
{
    std::vector<std::pair<NodeId, ErrorShare>> nodes(shares.bySourceNode.begin(), shares.bySourceNode.end());
    if (nodes.empty())
        return {};
    std::ranges::stable_sort(nodes, std::greater(), [](const auto& entry) { return entry.second.total(); });
    nodes.resize(std::min(nodes.size(), mostGuiltyNodes));
    std::vector<std::vector<std::string>> rows{{escaped(phrase("Node")), escaped(phrase("Share of error")),
                                                escaped(phrase("Weights")), escaped(phrase("Activations"))}};
    const auto part = [](double share) { return share > 0 ? escaped(percentOf(share).text()) : "–"; };
    for (const auto& [id, share] : nodes)
        rows.push_back({joined(split(escaped(source[id].name), "/"), "/<wbr>") + ' ' + element("small", source[id].op),
                        goalBarOf(share.total() / nodes.front().second.total(), std::nullopt, false) +
                            element("b", percentOf(share.total()).text()),
                        part(share.weights), part(share.activations)});
    return tableOfMarkup(rows, "shares");
}

/// The leading causes, and why the worst node does harm.
std::string summaryOfShares(const Model& model, const ErrorShares& shares)
{
    if (shares.bySourceNode.empty())
        return {};
    const Headline headline = headlineOf(model.source(), structureOf(model), shares);
    std::string markup =
        enclosed("p", element("b", headline.text.text()) + element("span", headline.detail.text(), "faint"));
    const NodeId worst = Suspects::of(headline.nodes, shares).worst;
    if (const Cause* cause = shares.causeOf(worst))
        markup += element("p", phrase("The worst is {}. {}", model.source()[worst].name,
                                      whyOf(shares.of(worst).total(), *cause).sentence()));
    return markup;
}

std::string tablesOfSensitivity(const Graph& source, std::vector<Sensitivity> results)
{
    if (results.empty())
        return {};
    const bool isByTask = std::ranges::any_of(
        results, [](const Sensitivity& result) { return result.task.rank() != result.output.rank(); });
    std::string markup = element("h3", phrase("Sensitivity"));
    markup += element(
        "p",
        isByTask ? phrase("The task's loss, as an SNR, with only one node or module quantized. Low is harmful.")
                 : phrase("The SNR of the worst output with only one node or module quantized. Low is harmful."),
        "faint");
    std::ranges::stable_sort(results, {},
                             [](const Sensitivity& result) { return std::pair(result.task.rank(), result.node); });
    for (const bool ofNodes : {true, false}) {
        std::vector<std::vector<std::string>> rows{{ofNodes ? phrase("Worst nodes") : phrase("Worst modules"),
                                                    phrase("Both"), phrase("Weights"), phrase("Activations"),
                                                    phrase("Samples")}};
        for (const Sensitivity& result : results) {
            if (!!result.node == ofNodes)
                rows.push_back({ofNodes ? source[result.node].name : result.module, result.task.text(),
                                result.taskWeights.text(), result.taskActivations.text(),
                                std::to_string(result.samples)});
        }
        if (rows.size() > 1)
            markup += tableOf(std::move(rows));
    }
    return markup;
}

} // namespace

std::string errorSection(const ReportContents& contents, std::span<const TopModule> modules)
{
    const Graph& source = contents.model.source();
    const std::string legend =
        contents.shares
            ? phrase("Each box is a part of the model, with its share of the output's error, the precisions "
                     "of its nodes and the SNR behind it.")
            : phrase("Each box is a part of the model, with the precisions of its nodes and the SNR behind "
                     "it. The shares of the error were not measured.");
    const std::string shares = contents.shares ? tableOfShares(source, *contents.shares) : "";
    return element("h2", contents.shares ? phrase("What causes the error?") : phrase("The model")) +
           (contents.shares ? summaryOfShares(contents.model, *contents.shares) : "") +
           enclosed("div", enclosed("div", modelDrawing(contents, modules)) + enclosed("div", shares), "columns") +
           element("p", legend, "faint") +
           element("p", contents.shares ? methodOf(*contents.shares, source).text() : "", "faint") +
           tablesOfSensitivity(source, contents.sensitivity);
}

} // namespace quantscope
