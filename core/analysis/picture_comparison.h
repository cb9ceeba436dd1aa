#pragma once

#include "core/graph/tensor.h"
#include "core/samples/picture.h"

namespace quantscope {

/// An image output from both models. The first two share one scale of brightness.
struct PictureComparison {
    Picture reference{};
    Picture actual{};
    /// Black for no difference, and white for `largestDifference`.
    Picture difference{};
    double largestDifference = 0;
};

/// The image among a sample's inputs, stretched to its own range. Empty if there is none.
Picture inputPictureOf(const Sample& inputs, bool isBgr = false);

/// Nothing unless both are images of one size.
std::optional<PictureComparison> comparePictures(const Tensor& reference, const Tensor& actual);

} // namespace quantscope
