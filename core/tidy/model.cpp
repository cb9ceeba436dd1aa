#include "core/tidy/model.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/onnx/onnx_file.h"
#include "core/onnx/onnx_tools.h"
#include "core/ops/operators.h"
#include "core/tidy/passes.h"

#include "core/base/parallel.h"
#include "core/graph/constants.h"
#include "core/ops/learnt_weights.h"
#include "core/runtime/session.h"
#include <algorithm>

namespace quantscope {
namespace {

/// The first opset whose Q and DQ have a channel axis.
constexpr std::int64_t perChannelOpset = 13;

NodeId firstQuantizedNode(const Graph& graph)
{
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        // A float model may scale some integers too, so only the name that an export gives tells a weight.
        const bool widensWeight = widenedWeightOf(graph, node) && graph[node.output()].name.ends_with("_dequantized");
        if (widensWeight || infoOf(node).integer.role != IntegerSignature::Role::None)
            return id;
    }
    return {};
}

void refuseQuantized(const Graph& graph)
{
    if (const NodeId id = firstQuantizedNode(graph))
        throw Error("it is quantized already: the node '{}' is a {}. Open the float model", graph[id].name,
                    graph[id].op);
}

std::size_t fusedCount(const Graph& graph, OpCategory category)
{
    return std::ranges::count_if(graph.nodes(), [&](const Node& node) {
        return !infoOf(node).plainType.empty() && infoOf(node).category == category;
    });
}

std::size_t batchNormCount(const Graph& graph)
{
    return std::ranges::count_if(graph.nodes(), hasChannelGain);
}

} // namespace

Model Model::load(const Path& path, const Progress& progress)
{
    progress.report(phrase("Reading the model"));
    OnnxFile file = readOnnxFile(path);
    progress.report(phrase("Tidying the model"));
    Model model = file.watch.guard([&] { return Model(file.graph, std::move(file.files)); });
    model.m_watch = std::move(file.watch);
    model.m_mappedFiles = std::move(file.mapped);
    return model;
}

Model Model::unsaved(const Graph& graph, const Path& path)
{
    Model model(graph);
    model.m_files = {path};
    return model;
}

Model::Model(const Graph& graph, std::vector<Path> files)
    : m_source(inferShapes(graph)), m_tidied(withOwnOrigins(m_source)), m_files(std::move(files))
{
    for (const Path& file : m_files)
        m_sizeOnDisk += fileSize(file);
    const auto tidyIfPossible = [&] {
        try {
            refuseQuantized(m_source);
            tidy();
            refuseQuantized(m_tidied);
        } catch (const Error& error) {
            m_obstacleMessage = Message("The model cannot be quantized: {}", error.message());
            m_obstacle = m_obstacleMessage.text();
        }
    };
    inParallel({tidyIfPossible, [&] { m_fingerprint = fingerprintOf(m_files); }});
    m_isQuantized = firstQuantizedNode(m_tidied) != NodeId();
    m_sourceBlocks = Blocks(m_source);
    index();
}

void Model::index()
{
    mapNodes();
    m_ties = findTies(m_tidied);
    m_blocks = Blocks(m_tidied);
    m_missingOperators = quantscope::missingOperators(m_tidied);
}

void Model::addNote(Message note)
{
    m_notes.push_back(note.text());
    m_noteMessages.push_back(std::move(note));
}

void Model::tidy()
{
    const std::size_t defaults = m_source.main().inputs.size() - m_source.requiredInputs().size();
    if (defaults > 0 && m_source.header().irVersion >= 4)
        addNote(Message("Froze {}: weights that were also listed as inputs can no longer be overridden.",
                        countOf(defaults, "default", "defaults")));

    requireRunnableNesting(m_tidied);
    Graph graph = replaceOutdatedOperators(liftConstants(m_tidied));
    if (needsConversion(graph, perChannelOpset))
        graph = inferShapes(liftConstants(convertOpset(graph, perChannelOpset)));
    if (graph.opset() != m_source.opset())
        addNote(Message("Converted from opset {} to {}.", m_source.opset(), graph.opset()));
    if (!m_source.header().functions.empty())
        addNote(Message("Inlined the local functions."));

    const std::size_t fused = fusedCount(graph, OpCategory::Layer);
    const std::size_t attentions = fusedCount(graph, OpCategory::Attention);
    graph = spellOutOperators(graph);
    if (const std::size_t split = attentions - fusedCount(graph, OpCategory::Attention); split > 0)
        addNote(Message("Split Attention into a MatMul, and a MultiHeadAttention that stays in float, in {}.",
                        countOf(split, "place", "places")));
    if (const std::size_t unfused = fused - fusedCount(graph, OpCategory::Layer); unfused > 0)
        addNote(Message("Wrote {} out in standard operators.", countOf(unfused, "fused layer", "fused layers")));
    if (computesInHalf(graph)) {
        graph = widenToFloat32(graph);
        addNote(Message("Widened its 16-bit floats to float32. The inputs and outputs keep their types."));
    }
    graph = foldGemmFactors(foldComputedWeights(foldConstants(removeNoOps(graph))));
    const std::size_t norms = batchNormCount(graph);
    m_tidied = foldBatchNorm(graph);
    if (const std::size_t folded = norms - batchNormCount(m_tidied); folded > 0)
        addNote(Message("Folded {} into the weights.", countOf(folded, "BatchNorm", "BatchNorms")));
}

void Model::mapNodes()
{
    m_tidiedNodes = IdVector<NodeId, NodeId>(m_source.nodes().size());
    for (const NodeId id : m_tidied.nodes().ids()) {
        for (const NodeId origin : m_tidied[id].origins) {
            // Of the nodes that one was converted into, the last stands for it unless another has its operator.
            const NodeId chosen = m_tidiedNodes[origin];
            const Node& source = m_source[origin];
            // A fused block stands for its nodes, and not the Transposes around it.
            if (!chosen || (m_tidied[chosen].op != source.op && m_tidied[chosen].op != infoOf(source).plainType &&
                            !infoOf(m_tidied[chosen]).fuses))
                m_tidiedNodes[origin] = id;
        }
    }
}

bool Model::changesValuesOf(ValueId sourceValue) const
{
    const ValueId value = tidiedValue(sourceValue);
    const std::optional<Tensor> before = storedTensor(m_source, sourceValue);
    return before && m_tidied.constantOf(value) && m_tidied[value].isDerived &&
           before->converted(m_tidied[value].type).bytes() != m_tidied.constantOf(value)->bytes();
}

ValueId Model::tidiedValue(ValueId sourceValue) const
{
    while (sourceValue) {
        const Value& value = m_source[sourceValue];
        if (const ValueId found = m_tidied.findValue(value.name))
            return found;
        if (!value.producer)
            break;
        const Node& producer = m_source[value.producer];
        const Movement movement = infoOf(producer).movement;
        const bool passedOn =
            (movement == Movement::Copy || movement == Movement::CopyInInference) && producer.output() == sourceValue;
        sourceValue = passedOn ? producer.input(0) : ValueId();
    }
    return {};
}

const Tensor* ownConstant(const Model& model, ValueId id)
{
    const Graph& graph = model.tidied();
    const Tensor* constant = graph.constantOf(id);
    const bool isOwn = constant && constant->type() == ElementType::Float32 && graph[id].uses.size() == 1 &&
                       !graph[id].isOutput && !model.ties()[id].first;
    return isOwn ? constant : nullptr;
}

Graph withOwnOrigins(const Graph& graph)
{
    GraphParts parts = graph.parts();
    for (const NodeId id : parts.nodes.ids())
        parts.nodes[id].origins = {id};
    return Graph(std::move(parts));
}

} // namespace quantscope
