#pragma once

// What a model takes and what a path holds, so that a user is asked only what matters for them.

#include "core/samples/sample_set.h"

namespace quantscope {

/// Kinds of sample that have options of their own. Arrays have none.
struct DataKinds {
    bool images = false;
    bool text = false;
    bool audio = false;
    bool raw = false;

    bool operator==(const DataKinds&) const = default;
};

/// What the names, types and shapes of a model's inputs suggest.
struct DataNeeds {
    DataKinds kinds{};
    /// The images have to be given a size, or keep their own.
    bool hasOpenImageSize = false;
    /// The shape does not tell where the channels go.
    bool hasOpenLayout = false;
    /// Some may be constant, or take an output of the sample before.
    bool hasSeveralInputs = false;
    /// What to choose, for a newcomer.
    Message advice{};
};

DataNeeds dataNeedsOf(const Graph& graph);

/// By the names of the files in these folders or input lists. Empty paths are passed over, and others have to exist.
DataKinds dataKindsAt(const std::vector<Path>& paths, const DataNeeds& needs, const Progress& progress = {});

/// Audio files fill one input. This gives a rate to an input that is named like one, and carries each output such as
/// `stateN` into the input whose name it starts with.
DataSpec withUsualStreamInputs(const Graph& graph, DataSpec spec);

/// One of imagePresets(), which has to have it.
PictureOptions imagePresetNamed(const std::string& name);

/// They are random, too few, or those of the calibration.
bool givesRoughFigures(const DataLabel& evaluation);
/// Says how many samples calibrate and how many measure.
Message describeDivision(const DataLabel& calibration, const DataLabel& evaluation);

/// "BGR 0–255".
Message shortMessageOf(const PictureOptions& options);

} // namespace quantscope
