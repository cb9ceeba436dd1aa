#pragma once

#include "core/formats/overrides.h"

namespace quantscope {

/// What a tensor's entry means to the other tool.
enum class Meaning {
    /// It sets the precision of the node that computes the tensor, and the tool adds conversions. Qualcomm's way.
    Producer,
    /// The tensor is rounded there, as by a Q and DQ. Float tensors are not listed.
    Rounding,
};

/// One entry for each float32 tensor, in the names of the model that the other tool will read. Where that has to be
/// the tidied one, the file brings it.
std::vector<Entry> chooseForTensors(const OverrideRequest& request, Meaning meaning, OverrideFile& file);

/// For a format without blocks: such weights keep their type and lose their numbers.
void dropBlocks(std::vector<Entry>& entries, OverrideFile& file);

/// The listed tensors that the plan rounds for their integer readers only, while float nodes read them as they are.
std::vector<std::string> roundedForSomeReaders(const OverrideRequest& request, const std::vector<Entry>& entries);

} // namespace quantscope
