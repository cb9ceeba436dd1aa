#pragma once

// The worst samples of an output, in people's words.

#include "core/analysis/verdict.h"

namespace quantscope {

/// Its name, or else "class 7".
Message nameOfClass(const ClassNames& names, std::int64_t label);

/// One sentence on what the output's worst samples have in common.
Message summaryOfWorstSamples(const OutputFigures& output);
/// Says why samples are missing among the worst, if all that change are there. Otherwise empty.
Message summaryOfOtherSamples(const OutputFigures& output);
/// "2 of 5 kept, 1 new", "dog instead of cat" or "28.1 dB".
Message resultOfSample(const OutputFigures& output, const SampleFigures& sample);
/// "Run 8 keeps 4": how the sample at this position fares in another run. Empty if that is not known.
Message resultInOtherRun(const OutputFigures& output, std::size_t index, const std::string& runName);

/// The new box that has taken a lost one's place with another class. Null if there is none.
const Detection* replacementOf(const Detection& lost, const BoxMatching& boxes);

/// From the median error of the tokens in the worst samples to the largest, which is the scale for showing them. Both
/// are 0 if the tokens have no results of their own.
Range scaleOfTokenErrors(const OutputFigures& output);
/// "“##ing”: cosine 0.912", or what the answer at this token has become.
Message describeToken(const OutputFigures& output, const TokenChange& token);
/// Names the token that changes most. Empty if the tokens have no results of their own.
Message summaryOfTokens(const OutputFigures& output, const SampleFigures& sample);

} // namespace quantscope
