#include "core/explain/error_shares.h"

#include "core/base/names.h"
#include "core/recipe/recipe.h"

#include <nlohmann/json.hpp>

namespace quantscope {
namespace {

constexpr auto causeSideNames = std::to_array<Named<Cause::Side>>({
    {Cause::Side::Input, "input"},
    {Cause::Side::Output, "output"},
    {Cause::Side::Weights, "weights"},
});

constexpr auto causeKindNames = std::to_array<Named<Cause::Kind>>({
    {Cause::Kind::Unknown, "unknown"},
    {Cause::Kind::Plain, "plain"},
    {Cause::Kind::OutlierChannels, "outlier_channels"},
    {Cause::Kind::ClippedChannels, "clipped_channels"},
    {Cause::Kind::UnevenChannels, "uneven_channels"},
    {Cause::Kind::LongTail, "long_tail"},
    {Cause::Kind::Clipping, "clipping"},
    {Cause::Kind::FewBits, "few_bits"},
});

Json causeToJson(const Cause& cause)
{
    Json json{{"tensor", cause.tensor},
              {"side", nameIn(causeSideNames, cause.side)},
              {"kind", nameIn(causeKindNames, cause.kind)},
              {"bits", cause.bits},
              {"channel", cause.channel},
              {"outliers", cause.outliers},
              {"ratio", cause.ratio},
              {"snr_db", cause.snrDb}};
    if (cause.hazard)
        json["hazard"] = nameIn(protectionNames, *cause.hazard);
    return json;
}

std::size_t readCount(const JsonReader& value)
{
    if (value.integer() < 0)
        value.fail(Message("it may not be negative"));
    return static_cast<std::size_t>(value.integer());
}

Cause readCause(const JsonReader& root)
{
    std::optional<Protection> hazard;
    if (const std::optional<JsonReader> given = root.find("hazard"))
        hazard = given->parsed([](const std::string& name) { return valueIn(protectionNames, name); });
    return {.tensor = root["tensor"].text(),
            .side = root["side"].parsed([](const std::string& name) { return valueIn(causeSideNames, name); }),
            .kind = root["kind"].parsed([](const std::string& name) { return valueIn(causeKindNames, name); }),
            .bits = static_cast<int>(readCount(root["bits"])),
            .channel = readCount(root["channel"]),
            .outliers = readCount(root["outliers"]),
            .ratio = root["ratio"].number(),
            .snrDb = root["snr_db"].number(),
            .hazard = hazard};
}

} // namespace

Message percentOf(double share)
{
    constexpr double roundsToZero = 0.005;
    return share > 0 && share <= roundsToZero ? Message::verbatim("<1%") : Message("{:.0f}%", 100 * share);
}

Json toJson(const ErrorShares& shares)
{
    Json nodes = Json::array();
    for (const auto& [id, share] : shares.bySourceNode) {
        Json node{{"node", id.index()}, {"weights", share.weights}, {"activations", share.activations}};
        if (const Cause* cause = shares.causeOf(id))
            node["cause"] = causeToJson(*cause);
        nodes.push_back(std::move(node));
    }
    Json leftOut = Json::array();
    for (const NodeId id : shares.leftOut)
        leftOut.push_back(id.index());
    return {{"samples", shares.samples},
            {"by_task", shares.isByTask},
            {"nodes", nodes},
            {"left_out", leftOut},
            {"beyond_simulation", shares.beyondSimulation}};
}

ErrorShares readErrorShares(const JsonReader& root)
{
    ErrorShares shares{.samples = readCount(root["samples"]), .isByTask = root["by_task"].flag()};
    for (const JsonReader& node : root.itemsOf("nodes")) {
        const NodeId id(readCount(node["node"]));
        shares.bySourceNode[id] = {node["weights"].number(), node["activations"].number()};
        if (const std::optional<JsonReader> cause = node.find("cause"))
            shares.causes[id] = readCause(*cause);
    }
    for (const JsonReader& node : root.itemsOf("left_out"))
        shares.leftOut.emplace_back(readCount(node));
    if (const std::optional<JsonReader> part = root.find("beyond_simulation"))
        shares.beyondSimulation = part->number();
    return shares;
}

} // namespace quantscope
