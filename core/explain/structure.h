#pragma once

// A model as people describe it: "embeddings, then six equal layers". Ids are those of the user's file.

#include "core/layout/module_paths.h"
#include "core/recipe/selector.h"
#include "core/tidy/model.h"

namespace quantscope {

struct ModelPart {
    std::string name{};
    /// In graph order, without Constant nodes.
    std::vector<NodeId> nodes{};
};

/// The same part of every layer, such as "output/dense".
struct LayerRole {
    std::string name{};
    /// Empty for a layer that lacks it.
    std::vector<std::vector<NodeId>> nodesByLayer{};

    std::vector<NodeId> nodes() const;
    std::size_t layerCount() const;
};

/// Layers that are built alike.
struct LayerStack {
    /// "layer.0–5".
    std::string title{};
    /// Each layer's own number, as its name has it.
    std::vector<std::string> numbers{};
    std::vector<ModelPart> layers{};
    /// In the order in which their results are ready.
    std::vector<LayerRole> roles{};
};

struct ModelStructure {
    ModulePaths paths{};
    /// Empty unless repeated layers make up most of the model.
    std::vector<LayerStack> stacks{};
    /// All that lies in no stack, by module.
    std::vector<ModelPart> parts{};
};

ModelStructure structureOf(const Model& model);

/// The node does the work of a convolution, a matrix product or the like with learnt weights.
bool isLearntSourceLayer(const Model& model, NodeId sourceNode);

/// The shape of such a node's weight.
Dims weightShapeOf(const Model& model, NodeId sourceLayer);

/// One selector for exactly these nodes, which are the same part of several layers: a pattern such as
/// `/encoder/layer.?/output/dense/*` if there is one, and otherwise their names.
Selector selectorAcrossLayers(const Graph& source, const ModulePaths& paths,
                              const std::vector<std::vector<NodeId>>& nodesByLayer);

} // namespace quantscope
