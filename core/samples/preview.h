#pragma once

#include "core/base/range.h"
#include "core/samples/sample_set.h"

namespace quantscope {

/// What one input receives, to be looked at before anything runs.
struct InputPreview {
    std::string name{};
    ElementType type = ElementType::Undefined;
    Dims dims{};
    /// Over the first few samples.
    Range range{};
    double mean = 0;
    /// The first sample, stretched to its own range. Empty if the input does not look like an image.
    Picture picture{};
};

/// The first of a batch, with `range` from black to white. Empty if the tensor does not look like an image.
Picture pictureOf(const Tensor& tensor, Range range, bool isBgr = false);

/// The picture itself, unless one of its sides is longer than that.
Picture shrunkTo(Picture picture, std::size_t longestSide);

/// The part of a picture that is not the even grey of a letterbox.
BoundingBox areaInsideLetterbox(const Picture& picture);

std::vector<InputPreview> previewInputs(SampleSet& samples, bool isBgr);

} // namespace quantscope
