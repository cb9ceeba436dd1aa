#include "core/formats/qdq_import.h"

#include "core/analysis/matching.h"
#include "core/base/error.h"
#include "core/graph/graph_editor.h"
#include "core/onnx/onnx_tools.h"
#include "core/tidy/passes.h"
#include "core/validation/stored_encodings.h"

namespace quantscope {

namespace {

/// With the integers of each weight in a constant directly before its DQ.
Graph prepared(const Graph& quantized)
{
    return inferShapes(foldConstants(inferShapes(liftConstants(withOwnOrigins(quantized)))));
}

/// The float tensor that went into a chain of Q and DQ.
ValueId sourceOf(const Graph& graph, ValueId id)
{
    while (const Node* conversion = dequantizerOf(graph, id)) {
        const NodeId rounding = graph[conversion->input(0)].producer;
        if (!rounding || !isQuantize(graph[rounding]))
            break;
        id = graph[rounding].input(0);
    }
    return id;
}

} // namespace

Entries readEncodings(const Model& model, const Graph& quantized)
{
    const Graph& tidied = model.tidied();
    const Counterparts counterparts = matchTensorsByName(model, prepared(quantized));
    Entries file{.omitsFloat = true};
    for (const ValueId id : tidied.values().ids()) {
        const std::optional<Encoding>& encoding = counterparts[id].encoding;
        if (!encoding || !model.source().findValue(tidied[id].name))
            continue;
        file.entries.push_back({Entry::Kind::Tensor, tidied[id].name, encoding->type, overrideOf(*encoding)});
        file.entries.back().given.isForFolded = model.changesValuesOf(model.source().findValue(tidied[id].name));
    }
    if (file.entries.empty())
        throw Error("it has no Q/DQ on any tensor of the float model");
    return file;
}

Graph withoutQdq(const Graph& quantized)
{
    const Graph graph = prepared(quantized);
    GraphEditor editor(graph);
    std::map<ValueId, ValueId> renamed;
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        if (!isDequantize(node))
            continue;
        const ValueId result = node.output();
        const ValueId source = sourceOf(graph, result);
        const std::optional<Encoding> encoding = encodingOf(graph, node);
        if (const Tensor* integers = graph.constantOf(node.input(0)); integers && encoding) {
            editor.makeConstant(result, dequantized(*integers, *encoding));
            continue;
        }
        if (source == result || !encoding)
            throw Error(
                "the node '{}' dequantizes what no Q with a constant scale made. Only Q/DQ models give their encodings",
                node.name);
        for (const Use& use : graph[result].uses)
            editor[use.node].inputs[use.slot] = source;
        if (!graph[result].isOutput)
            continue;
        // An output keeps its name, so its producer writes it.
        editor[id].outputs.clear();
        if (!graph[source].producer || graph[source].isOutput || renamed.contains(source)) {
            editor.moveTo(node.scope);
            editor.compute("Identity", {source}, result);
            continue;
        }
        renamed[source] = result;
    }
    const auto rename = [&](ValueId& id) { id = renamed.contains(id) ? renamed.at(id) : id; };
    for (const NodeId id : graph.nodes().ids()) {
        std::ranges::for_each(editor[id].inputs, rename);
        std::ranges::for_each(editor[id].outputs, rename);
    }
    return std::move(editor).finish();
}

Entries encodingsOfQdq(const Graph& quantized, const Graph& stripped)
{
    const Graph graph = prepared(quantized);
    Entries file{.omitsFloat = true};
    std::set<std::string> seen;
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        const std::optional<Encoding> encoding = isDequantize(node) ? encodingOf(graph, node) : std::nullopt;
        if (!encoding)
            continue;
        const std::string& source = graph[sourceOf(graph, node.output())].name;
        const std::string& name = stripped.findValue(source) ? source : graph[node.output()].name;
        if (stripped.findValue(name) && seen.insert(name).second)
            file.entries.push_back({Entry::Kind::Tensor, name, encoding->type, overrideOf(*encoding)});
    }
    return file;
}

} // namespace quantscope
