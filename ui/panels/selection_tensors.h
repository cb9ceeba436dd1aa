#pragma once

#include "ui/document/workspace.h"

namespace quantscope {

/// A tensor that belongs to the selection.
struct ListedTensor {
    QString name{};
    /// In the graph of the focus, and in the tidied one. It may lack either.
    ValueId shown{};
    ValueId tidied{};
};

enum class TensorGroup { Input, Weights, Output };

/// By TensorGroup, each with the most telling tensor first.
using SelectionTensors = std::array<std::vector<ListedTensor>, 3>;

/// The tensors around and inside the focused node or block. A tensor that is itself the focus is listed alone.
SelectionTensors tensorsOfSelection(const Workspace& workspace);

/// The tensor of the tidied graph that causes most of the selection's error, if the shares are known.
ValueId guiltyTensorOfSelection(const Workspace& workspace);

} // namespace quantscope
