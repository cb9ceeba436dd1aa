#pragma once

// Private to this folder: the formats, and what they share.

#include "core/formats/overrides.h"

#include <array>

namespace quantscope {

/// The model that the other tool is to read.
Path modelFor(const OverrideRequest& request, const OverrideFile& file);
/// Has the file bring a float model of its own, and says why.
void bringModel(const Graph& graph, const std::string& why, OverrideFile& file);

/// The two parts of Qualcomm's format, and of AIMET's before version 2.
inline constexpr auto encodingSections = std::to_array<std::pair<const char*, Entry::Kind>>(
    {{"activation_encodings", Entry::Kind::Activation}, {"param_encodings", Entry::Kind::Parameter}});
/// One for each of those that the file lacks.
std::vector<Problem> missingSectionsOf(const JsonReader& root);

/// Adds the counts, and reports what Qualcomm's unsigned grid cannot express. Scales on another axis than the usual
/// one are dropped.
void describeForQualcomm(const OverrideRequest& request, std::vector<Entry>& entries, OverrideFile& file);
std::string qualcommCommands(const OverrideRequest& request, const OverrideFile& file, bool needsCalibration);

/// A Python string with this text.
std::string pythonString(const std::string& text);
/// The first lines of a script: `config` is the file's JSON, `samples` a list of inputs, and `Reader()` yields those.
std::string pythonPreamble(const OverrideRequest& request, bool needsReader);

/// The nodes of the user's file that marks and protections single out, for the tools that choose all else themselves.
/// Those of a precision that the tool lacks are listed as float32, with a warning.
std::map<Precision, std::vector<std::string>>
singledOutNodes(const OverrideRequest& request, const std::vector<Precision>& offered, OverrideFile& file);

/// For lists of exact names.
void addNodes(const JsonReader& names, ElementType type, Entries& entries);

/// Qualcomm's older converters move the channels of images last. A model that transposes its input has them there
/// already.
bool turnsChannelsLast(const Graph& graph, ValueId input, QualcommTool tool);

} // namespace quantscope
