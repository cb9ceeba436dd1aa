#pragma once

// Tiny models of the kinds that have samples of their own, and such samples.

#include "tests/support/fixtures.h"

namespace quantscope::test {

/// Has YOLOX's output for an image of 64×64. It finds a box in each cell of its finest grid whose first channel, times
/// `gain`, is above 200.
Graph gridDetector(float gain = 1);
/// A folder of black photos of 64×48, each with a white square of 8×8 on that grid.
Path writePhotosOfSquares(const Scratch& scratch, std::size_t count);

/// Writes an encoder with a tokenizer beside it that knows "play", "##ing" and "cafe", and returns the model's path.
Path writeTextEncoder(const Scratch& scratch);

} // namespace quantscope::test
