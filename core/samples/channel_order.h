#pragma once

#include "core/samples/picture.h"

namespace quantscope {

/// The bytes of a batch of images with its channels moved from the second axis to the last.
std::string bytesWithChannelsLast(const Tensor& images);
/// The opposite, for a tensor that has the right shape already, but whose values lie with the channels last.
Tensor withChannelsFirst(const Tensor& images);

/// Puts the mean and the deviation from RGB order into BGR order, or back.
void reverseChannelValues(PictureOptions& options);

} // namespace quantscope
