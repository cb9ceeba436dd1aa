#pragma once

// Private to this folder: the passes that carry out an Adaptation. Each keeps the names of the tensors that remain.

#include "core/tidy/adaptation.h"

namespace quantscope {

/// A graph after a pass, and the number of places that the pass has changed.
struct Rewritten {
    Graph graph;
    std::size_t count = 0;
};

/// Keeps every id. An input that is not named follows those that share its symbols, such as `batch`. Fails if a shape
/// contradicts the model.
Graph fixInputShapes(const Graph& graph, const std::map<std::string, Dims>& shapes);

/// Computes the shapes that are fixed, and all small tensors that follow from them and from constants. An If whose
/// condition is then known is replaced with the branch that it takes.
Rewritten foldShapes(const Graph& graph);

struct FusedGraph {
    Graph graph;
    std::map<Rewrite, std::size_t> counts{};
    /// Blocks that stay as they are, because their operator needs an opset that the model cannot have.
    std::size_t leftOut = 0;
};

/// Makes one node of each GELU, LayerNorm and RMSNorm that is written out, as far as `rewrites` names them. That
/// raises the opset where the operator needs it, but not above `lastOpset`.
FusedGraph fuseBlocks(const Graph& graph, const std::set<Rewrite>& rewrites, std::optional<std::int64_t> lastOpset);

/// Gives attention masks the value `mildestMask`, which float16 holds.
Rewritten softenMasks(const Graph& graph);
/// Writes Softplus and Mish with Sigmoid.
Rewritten spellOutSoftplus(const Graph& graph);
/// Writes a Clip whose bounds exclude zero as a Max and a Min.
Rewritten spellOutClips(const Graph& graph);
/// Writes GroupNormalization with InstanceNormalization, as PyTorch exports it.
Rewritten spellOutGroupNorms(const Graph& graph);

/// Merges axes where a shuffle or an element-wise operator has more of them than the target takes.
Rewritten lowerRanks(const Graph& graph, const Adaptation& adaptation);

} // namespace quantscope
