#pragma once

// What changed in one sample, in the forms that people know: classes, tokens, masks and curves.

#include "core/recipe/output_task.h"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace quantscope {

/// The probabilities that the float model and the quantized one give to a class.
struct ClassRating {
    std::int64_t label = 0;
    float expected = 0;
    float actual = 0;
};

/// One token of a text, and how the result at its place has changed.
struct TokenChange {
    /// As it is read, with a space in front if it starts a word.
    std::string text{};
    /// One minus the cosine of the two vectors, or the KL divergence of the two rows of scores.
    float error = 0;
    /// The float model's answer and the quantized model's, if they differ.
    std::string expected{};
    std::string actual{};
};

/// The class of each pixel from both models, in rows. A large map is thinned out.
struct MaskComparison {
    std::size_t width = 0;
    std::size_t height = 0;
    std::vector<std::uint16_t> expected{};
    std::vector<std::uint16_t> actual{};

    /// One that was read from a damaged file may not be.
    bool isWhole() const
    {
        return width > 0 && height > 0 && expected.size() / width == height && actual.size() == expected.size();
    }
};

/// The stretch of an output around its largest error, from both models.
struct ValueComparison {
    /// The position of its first value, and the number of values in the whole output.
    std::size_t first = 0;
    std::size_t total = 0;
    std::vector<float> expected{};
    std::vector<float> actual{};
};

/// Whether the score of a single sample is its SNR. OutputFigures::sampleScores has the other kinds.
constexpr bool isScoredBySnr(OutputRole role)
{
    return role == OutputRole::Image || role == OutputRole::Audio || role == OutputRole::Values;
}

struct ClassNames {
    std::map<std::int64_t, std::string> byLabel{};
    /// No file names them. They are COCO's, since the model is a detector with as many classes.
    bool areGuessed = false;
};

} // namespace quantscope
