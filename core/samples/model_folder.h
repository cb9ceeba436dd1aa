#pragma once

// The files that Hugging Face publishes beside a model, and that say how its inputs are prepared.

#include "core/samples/sample_set.h"

namespace quantscope {

/// The file of this name in the model's folder or one folder up. Empty if there is none.
Path fileBesideModel(const Path& modelFolder, std::string_view name);

/// The tokenizer that the spec names, or else the tokenizer.json beside the model or one folder up. Fails without one.
Path tokenizerFileFor(const DataSpec& spec);
/// The preprocessor_config.json in those two places. Empty if there is none, or if the spec does not want it read.
Path preprocessorFileFor(const DataSpec& spec);
/// Those of both that exist.
std::vector<Path> preparationFilesOf(const DataSpec& spec);

/// These give the spec with what the configuration says, wherever the user has said nothing.
/// They fail with the cause alone.
DataSpec withImageConfiguration(DataSpec spec, std::string_view configuration, const Value& input);
DataSpec withAudioConfiguration(DataSpec spec, std::string_view configuration);

} // namespace quantscope
