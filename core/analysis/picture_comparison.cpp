#include "core/analysis/picture_comparison.h"

#include "core/samples/preview.h"
#include "core/tasks/shapes.h"

#include <cmath>
#include <numeric>

namespace quantscope {

Picture inputPictureOf(const Sample& inputs, bool isBgr)
{
    const Tensor* image = imageAmong(inputs);
    if (!image || !image->isNumeric())
        return {};
    Dims dims = image->dims();
    if (dims.size() == 3)
        dims.insert(dims.begin(), 1);
    const auto [low, high] = std::ranges::minmax(image->toDoubles());
    return pictureOf(image->reshaped(dims), {low, high}, isBgr);
}

std::optional<PictureComparison> comparePictures(const Tensor& reference, const Tensor& actual)
{
    if (!holdsImages(reference) || reference.dims() != actual.dims() || !reference.isNumeric() || !actual.isNumeric())
        return std::nullopt;
    const std::vector<double> expected = reference.toDoubles();
    std::vector<double> errors = actual.toDoubles();
    std::ranges::transform(errors, expected, errors.begin(),
                           [](double one, double other) { return std::abs(one - other); });
    const auto [low, high] = std::ranges::minmax(expected);
    const double largest = std::ranges::max(errors);
    return PictureComparison{
        pictureOf(reference, {low, high}), pictureOf(actual, {low, high}),
        pictureOf(Tensor::fromDoubles(ElementType::Float32, reference.dims(), errors), {0, largest}), largest};
}

} // namespace quantscope
