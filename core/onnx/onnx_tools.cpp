#include "core/onnx/onnx_tools.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/onnx/proto.h"
#include "core/onnx/reconcile.h"

#include <onnx/checker.h>
#include <onnx/inliner/inliner.h>
#include <onnx/shape_inference/implementation.h>
#include <onnx/version_converter/convert.h>
#include <ranges>

namespace quantscope {
namespace {

/// What was inferred before a failure stays in the model.
void tryInference(onnx::ModelProto& model)
{
    try {
        const onnx::ShapeInferenceOptions lenientWithShapeData(false, 0, true);
        onnx::shape_inference::InferShapes(model, onnx::OpSchemaRegistry::Instance(), lenientWithShapeData);
    } catch (const std::exception&) {
        return;
    }
}

void copyTypes(const onnx::GraphProto& proto, const Graph& graph, GraphParts& parts)
{
    for (const auto* infos : {&proto.input(), &proto.output(), &proto.value_info()}) {
        for (const auto& info : *infos) {
            const ValueId id = graph.findValue(info.name());
            if (id && (graph[id].producer || graph[id].scope != mainScope))
                readType(info.type(), parts.values[id]);
        }
    }
    for (const onnx::NodeProto& node : proto.node()) {
        for (const onnx::AttributeProto& attribute : node.attribute()) {
            if (attribute.has_g())
                copyTypes(attribute.g(), graph, parts);
        }
    }
}

const onnx::OpSchema* schemaOf(const Graph& graph, const Node& node)
{
    const auto& opsets = graph.header().opsets;
    const std::int64_t opset = opsets.contains(node.domain) ? opsets.at(node.domain) : 1;
    return onnx::OpSchemaRegistry::Schema(node.op, static_cast<int>(opset), node.domain);
}

/// Gives the tensors of a node that must have one type the type that any of them is known to have.
void shareTypes(const Graph& graph, const Node& node, GraphParts& parts)
{
    const auto isUnknown = [&](ValueId id) { return id && parts.values[id].type == ElementType::Undefined; };
    const bool isOpen = std::ranges::any_of(node.inputs, isUnknown) || std::ranges::any_of(node.outputs, isUnknown);
    const onnx::OpSchema* schema = isOpen ? schemaOf(graph, node) : nullptr;
    if (!schema)
        return;
    std::map<std::string, std::vector<ValueId>> groups;
    for (const auto& [ids, formals] :
         {std::pair(&node.inputs, &schema->inputs()), std::pair(&node.outputs, &schema->outputs())}) {
        for (std::size_t slot = 0; slot < ids->size() && !formals->empty(); ++slot) {
            const auto& formal = (*formals)[std::min(slot, formals->size() - 1)];
            if ((*ids)[slot] && formal.GetIsHomogeneous())
                groups[formal.GetTypeStr()].push_back((*ids)[slot]);
        }
    }
    for (const auto& [constraint, ids] : groups) {
        const auto known = std::ranges::find_if_not(ids, isUnknown);
        for (const ValueId id : ids) {
            if (known != ids.end() && isUnknown(id))
                parts.values[id].type = parts.values[*known].type;
        }
    }
}

/// Inference stops at an operator that it does not know. What reads that operator's results often tells their type.
void completeTypes(const Graph& graph, GraphParts& parts)
{
    const auto share = [&](NodeId id) { shareTypes(graph, graph[id], parts); };
    std::ranges::for_each(graph.order(), share);
    std::ranges::for_each(graph.order() | std::views::reverse, share);
    std::ranges::for_each(graph.order(), share);
}

/// ONNX Runtime has operators in ONNX's own domains that libonnx does not know, such as SimplifiedLayerNormalization.
/// In a domain with this prefix, libonnx's tools pass over them as over any custom operator.
constexpr std::string_view hidingPrefix = "quantscope.hidden.";

void forEachNode(onnx::GraphProto& graph, const std::function<void(onnx::NodeProto&)>& visit)
{
    for (onnx::NodeProto& node : *graph.mutable_node()) {
        visit(node);
        for (onnx::AttributeProto& attribute : *node.mutable_attribute()) {
            if (attribute.has_g())
                forEachNode(*attribute.mutable_g(), visit);
        }
    }
}

/// False if there are none.
bool hideUnknownOperators(onnx::ModelProto& model)
{
    std::map<std::string, int> opsets;
    for (const auto& entry : model.opset_import())
        opsets[canonicalDomain(entry.domain())] = static_cast<int>(entry.version());
    std::set<std::string> hiding;
    forEachNode(*model.mutable_graph(), [&](onnx::NodeProto& node) {
        const std::string domain = canonicalDomain(node.domain());
        if ((domain.empty() || domain == "ai.onnx.ml") &&
            !onnx::OpSchemaRegistry::Schema(node.op_type(), opsets[domain], domain))
            node.set_domain(*hiding.insert(std::string(hidingPrefix) + domain).first);
    });
    for (const std::string& domain : hiding) {
        onnx::OperatorSetIdProto& entry = *model.add_opset_import();
        entry.set_domain(domain);
        entry.set_version(1);
    }
    return !hiding.empty();
}

void revealUnknownOperators(GraphParts& parts)
{
    for (Node& node : parts.nodes) {
        if (node.domain.starts_with(hidingPrefix))
            node.domain.erase(0, hidingPrefix.size());
    }
    std::erase_if(parts.header.opsets, [](const auto& entry) { return entry.first.starts_with(hidingPrefix); });
}

/// The checker's objection, if it has one.
std::optional<std::string> objectionTo(const Path& path)
{
    try {
        onnx::checker::check_model(toUtf8(path));
        return std::nullopt;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& error) {
        return joined(split(trimmed(error.what()), "\n"), " ");
    }
}

bool isOlder(const Graph& graph, std::int64_t opset)
{
    return graph.opset() != 0 && graph.opset() < opset;
}

std::int64_t irVersionFor(std::int64_t opset)
{
    // Each of these opsets brought new types, which came with a new version of the file format.
    constexpr std::array<std::pair<std::int64_t, std::int64_t>, 5> versions{
        {{25, 13}, {24, 12}, {23, 11}, {21, 10}, {19, 9}}};
    const auto* const found = std::ranges::find_if(versions, [&](const auto& entry) { return opset >= entry.first; });
    return found == versions.end() ? 7 : found->second;
}

/// Inlines local functions, and with `changesOpset` converts the nodes.
Graph converted(const Graph& graph, std::int64_t opset, bool changesOpset)
{
    onnx::ModelProto model = toOutline(graph);
    try {
        if (!graph.header().functions.empty()) {
            onnx::inliner::InlineLocalFunctions(model, true);
            tryInference(model);
        }
        if (changesOpset) {
            hideUnknownOperators(model);
            model = onnx::version_conversion::ConvertVersion(model, static_cast<int>(opset));
        }
    } catch (const std::exception& error) {
        // A failed assertion starts with its place in libonnx's source.
        const std::string cause = split(error.what(), " failed: ").back();
        throw Error("the model cannot be converted from opset {} to {}: {}", graph.opset(), opset, cause);
    }
    ExternalData none;
    GraphParts parts = takeGraphParts(model, none);
    revealUnknownOperators(parts);

    // The converter drops much of the header, and only the opsets and the functions have changed.
    onnx::ModelProto extras;
    if (!extras.ParseFromString(graph.header().extras.bytes))
        throw Error("the model's header cannot be read back");
    extras.clear_functions();
    ModelHeader header = graph.header();
    header.opsets = parts.header.opsets;
    header.irVersion =
        changesOpset && opset < graph.opset() ? irVersionFor(opset) : std::max(header.irVersion, irVersionFor(opset));
    header.functions.clear();
    header.extras.bytes = extras.SerializeAsString();
    parts.header = std::move(header);
    return reconcile(Graph(std::move(parts)), graph);
}

} // namespace

Graph inferShapes(const Graph& graph)
{
    // A file's own annotations can be stale, so they count only where inference finds nothing.
    GraphParts bare = graph.parts();
    for (Value& value : bare.values) {
        if (value.producer)
            value.shape.reset();
    }
    onnx::ModelProto model = toOutline(Graph(std::move(bare)));
    tryInference(model);
    GraphParts parts = graph.parts();
    copyTypes(model.graph(), graph, parts);
    completeTypes(graph, parts);
    return Graph(std::move(parts));
}

bool needsConversion(const Graph& graph, std::int64_t opset)
{
    return isOlder(graph, opset) || !graph.header().functions.empty();
}

Graph convertOpset(const Graph& graph, std::int64_t opset)
{
    if (!needsConversion(graph, opset))
        return graph;
    return converted(graph, opset, isOlder(graph, opset));
}

Graph lowerOpset(const Graph& graph, std::int64_t opset)
{
    return converted(graph, opset, true);
}

std::vector<std::string> inputNamesOf(const Graph& graph, const Node& node)
{
    std::vector<std::string> names(node.inputs.size());
    const onnx::OpSchema* schema = schemaOf(graph, node);
    // The last name also serves the rest of a variadic input.
    for (std::size_t slot = 0; schema && !schema->inputs().empty() && slot < names.size(); ++slot)
        names[slot] = schema->inputs()[std::min(slot, schema->inputs().size() - 1)].GetName();
    return names;
}

void checkOnnxFile(const Path& path)
{
    std::optional<std::string> objection = objectionTo(path);
    if (onnx::ModelProto model; objection && model.ParseFromString(readFile(path)) && hideUnknownOperators(model)) {
        // Beside the file, where its external data is.
        const TemporaryFile copy(folderOf(path));
        writeNewFile(copy.path(), {model.SerializeAsString()}, Durability::SurvivesCrash);
        objection = objectionTo(copy.path());
    }
    if (objection)
        throw Error("ONNX's checker refuses the model: {}", *objection);
}

} // namespace quantscope
