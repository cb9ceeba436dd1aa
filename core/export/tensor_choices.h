#pragma once

#include "core/export/overrides.h"

namespace quantscope {

/// The one precision of a tensor, for formats that list tensors and let the other tool add conversions.
struct TensorChoice {
    std::string name{};
    /// An initializer, as opposed to an input or a node's result.
    bool isParameter = false;
    ElementType type = ElementType::Float32;
    /// Absent for float, and for a tensor that tidying merged away.
    QuantizerId quantizer{};
};

struct TensorChoices {
    /// The names are those of the tidied model, because the encodings do not fit the weights in the user's file.
    bool needsTidiedModel = false;
    std::vector<TensorChoice> tensors{};
    std::vector<std::string> warnings{};
};

TensorChoices chooseForTensors(const OverrideRequest& request);

} // namespace quantscope
