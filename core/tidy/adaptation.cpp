#include "core/base/error.h"
#include "core/onnx/onnx_tools.h"
#include "core/runtime/session.h"
#include "core/target/fallbacks.h"
#include "core/tidy/model.h"
#include "core/tidy/passes.h"
#include "core/tidy/target_passes.h"

namespace quantscope {
namespace {

Message shapesOfInputs(const Graph& graph, const std::vector<ValueId>& inputs)
{
    std::vector<Message> shapes;
    shapes.reserve(inputs.size());
    for (const ValueId id : inputs)
        shapes.push_back(Message("{} to {}", graph[id].name, formatShape(graph[id].shape.value_or(Shape()))));
    return Message::list(std::move(shapes));
}

Message fusedBlocksOf(const FusedGraph& fused)
{
    std::vector<Message> parts;
    for (const auto& [kind, count] : fused.counts) {
        if (kind == Rewrite::Gelu)
            parts.push_back(countOf(count, "GELU", "GELUs"));
        else
            parts.push_back(kind == Rewrite::LayerNorm ? countOf(count, "LayerNorm", "LayerNorms")
                                                       : countOf(count, "RMSNorm", "RMSNorms"));
    }
    return Message::list(std::move(parts));
}

/// The runtime checks every branch against the fixed shapes, also one that was written for other shapes.
void requireLoadableBranches(const Graph& graph)
{
    if (std::ranges::all_of(graph.nodes(), [](const Node& node) { return node.bodies().empty(); }))
        return;
    concerning(phrase("The shapes cannot be fixed, because a branch of the model does not take them"),
               [&] { Session(graph, graph.main().outputs, Optimization::Full); });
}

} // namespace

Adaptation adaptationFor(const Target& target)
{
    Adaptation adaptation{
        .rewrites = target.rewrites, .foldsShapes = target.needsFixedShapes, .highestRank = target.highestRank};
    for (const auto& [op, known] : target.operators) {
        if (const std::optional<std::size_t> rank = target.highestRankOf(op); rank && rank < target.highestRank)
            adaptation.lowerRanks[op] = *rank;
    }
    return adaptation;
}

std::shared_ptr<const Model> Model::adapted(const std::shared_ptr<const Model>& model, const Adaptation& adaptation)
{
    if (adaptation == Adaptation() || !model->obstacle().empty())
        return model;
    auto changed = std::make_shared<Model>(*model);
    try {
        if (!changed->adapt(adaptation))
            return model;
        changed->index();
    } catch (const Error& error) {
        changed = std::make_shared<Model>(*model);
        changed->m_adaptationFailure = error.message();
    }
    changed->m_unadapted = model;
    return changed;
}

bool Model::adapt(const Adaptation& adaptation)
{
    const std::size_t notesBefore = m_notes.size();
    if (!adaptation.shapes.empty()) {
        const std::vector<ValueId> open = openInputsOf(m_source);
        m_source = fixInputShapes(m_source, adaptation.shapes);
        m_tidied = fixInputShapes(m_tidied, adaptation.shapes);
        if (!open.empty())
            addNote(Message("Fixed the shape of {}.", shapesOfInputs(m_source, open)));
    }
    if (!adaptation.shapes.empty() || (adaptation.foldsShapes && openInputsOf(m_tidied).empty())) {
        if (const Rewritten folded = foldShapes(m_tidied); folded.count > 0) {
            m_tidied = folded.graph;
            addNote(Message("Computed in advance what follows from the fixed shapes."));
        }
    }
    if (!adaptation.shapes.empty())
        requireLoadableBranches(m_tidied);
    // Before the opset is lowered, because older ones lack the operator.
    if (adaptation.rewrites.contains(Rewrite::GroupNorm)) {
        if (const Rewritten spelled = spellOutGroupNorms(m_tidied); spelled.count > 0) {
            m_tidied = spelled.graph;
            addNote(Message("Wrote GroupNormalization with InstanceNormalization, because the target cannot load it."));
        }
    }
    if (const std::optional<std::int64_t> last = adaptation.lastOpset; last && m_tidied.opset() > *last) {
        addNote(Message("Converted from opset {} to {}.", m_tidied.opset(), *last));
        m_tidied = concerning(phrase("The highest opset cannot be {}", *last),
                              [&] { return inferShapes(liftConstants(lowerOpset(m_tidied, *last))); });
    }
    if (!adaptation.rewrites.empty())
        rewrite(adaptation);
    return !adaptation.shapes.empty() || m_notes.size() > notesBefore;
}

void Model::rewrite(const Adaptation& adaptation)
{
    const FusedGraph fused = fuseBlocks(m_tidied, adaptation.rewrites, adaptation.lastOpset);
    if (fused.graph.opset() != m_tidied.opset())
        addNote(Message("Converted from opset {} to {}.", m_tidied.opset(), fused.graph.opset()));
    if (!fused.counts.empty())
        addNote(
            Message("Fused {} for the target. A mark on any node of one applies to all of it.", fusedBlocksOf(fused)));
    if (fused.leftOut > 0)
        addNote(Message("Left {} written out, because the fused operators need a later opset.",
                        countOf(fused.leftOut, "block", "blocks")));
    m_tidied = fused.graph;

    const auto apply = [&](Rewrite kind, const auto& pass, Message note) {
        if (!adaptation.rewrites.contains(kind))
            return;
        if (const Rewritten result = pass(m_tidied); result.count > 0) {
            m_tidied = result.graph;
            addNote(std::move(note));
        }
    };
    apply(Rewrite::Masks, softenMasks, Message("Raised the attention masks to -10000, which float16 holds."));
    apply(Rewrite::Softplus, spellOutSoftplus,
          Message("Wrote Softplus and Mish with Sigmoid, because the target's own are unreliable."));
    apply(Rewrite::Clip, spellOutClips,
          Message("Wrote each Clip that excludes zero as Max and Min, because the target computes it wrongly."));

    apply(
        Rewrite::Ranks, [&](const Graph& graph) { return lowerRanks(graph, adaptation); },
        Message("Merged axes where the target takes fewer of them."));
}

} // namespace quantscope
