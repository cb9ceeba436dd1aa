#pragma once

#include "core/base/files.h"
#include "core/graph/graph.h"

namespace quantscope {

/// A model and its external data, which wait in a folder beside their destination until commit().
class StagedModel {
public:
    /// Fails if either file is one of `inputs`, or if ONNX's checker refuses the model.
    StagedModel(const Graph& graph, const Path& destination, bool withExternalData, const std::vector<Path>& inputs);

    const Path& stagedPath() const { return m_staged; }
    /// Of both files.
    std::uint64_t bytes() const;
    /// Wherever it is killed, the destination holds the whole of the old model or of the new one.
    void commit();

private:
    Path m_destination;
    TemporaryFile m_folder;
    Path m_staged;
    /// Two files cannot be replaced in one step. Meanwhile this copy stands in, whose data has a name of its own.
    Path m_standIn;
};

} // namespace quantscope
