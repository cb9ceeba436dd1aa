#pragma once

#include "core/base/progress.h"
#include "core/graph/graph.h"

namespace quantscope {

/// The seconds that each node takes on one thread, with all of the runtime's optimizations. Each is the fastest of a
/// few runs, since other work on the machine only ever adds time. `executed` has to be fused already, so that its nodes
/// keep their names. Changes of layout that the runtime adds belong to no node.
IdVector<NodeId, double> profileNodes(const Graph& executed, const Sample& sample, const Progress& progress = {});

} // namespace quantscope
