#include "core/samples/preview.h"

#include "core/samples/resize.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace quantscope {

constexpr std::size_t previewedSamples = 4;

Picture pictureOf(const Tensor& tensor, Range range, bool isBgr)
{
    const auto isChannelCount = [](std::int64_t size) { return size == 1 || size == 3; };
    const Dims& dims = tensor.dims();
    if (dims.size() != 4 || tensor.size() == 0 || (!isChannelCount(dims[1]) && !isChannelCount(dims[3])))
        return {};
    const bool channelsFirst = isChannelCount(dims[1]);
    const auto channels = static_cast<std::size_t>(dims[channelsFirst ? 1 : 3]);
    Picture image{static_cast<std::size_t>(dims[channelsFirst ? 3 : 2]),
                  static_cast<std::size_t>(dims[channelsFirst ? 2 : 1])};
    const std::vector<double> values = tensor.toDoubles();
    const auto [low, high] = range;
    const std::size_t pixels = image.width * image.height;
    for (std::size_t pixel = 0; pixel < pixels; ++pixel) {
        for (std::size_t colour = 0; colour < 3; ++colour) {
            const std::size_t channel = std::min(isBgr ? 2 - colour : colour, channels - 1);
            const double level =
                (values[channelsFirst ? channel * pixels + pixel : pixel * channels + channel] - low) / (high - low);
            image.rgb.push_back(
                std::isfinite(level) ? static_cast<std::uint8_t>(std::lround(255 * std::clamp(level, 0.0, 1.0))) : 0);
        }
    }
    return image;
}

Picture shrunkTo(Picture picture, std::size_t longestSide)
{
    const std::size_t longer = std::max(picture.width, picture.height);
    if (longer <= longestSide)
        return picture;
    const auto shrunk = [&](std::size_t side) { return std::max<std::size_t>(side * longestSide / longer, 1); };
    const Window whole{0, 0, static_cast<double>(picture.width), static_cast<double>(picture.height)};
    return resized(picture, whole, shrunk(picture.width), shrunk(picture.height), Interpolation::Bilinear);
}

BoundingBox areaInsideLetterbox(const Picture& picture)
{
    constexpr BoundingBox whole{0, 0, 1, 1};
    // Every kind of letterbox fills the last corner.
    const std::span<const std::uint8_t> rgb = picture.rgb;
    if (rgb.size() < 3 || std::ranges::count(rgb.last(3), rgb.back()) < 3)
        return whole;
    const auto width = static_cast<float>(picture.width);
    const auto height = static_cast<float>(picture.height);
    BoundingBox area{1, 1, 0, 0};
    for (std::size_t pixel = 0; pixel < rgb.size() / 3; ++pixel) {
        if (std::ranges::count(rgb.subspan(3 * pixel, 3), rgb.back()) == 3)
            continue;
        const std::size_t row = pixel / picture.width;
        const auto x = static_cast<float>(pixel % picture.width);
        const auto y = static_cast<float>(row);
        area = {std::min(area.left, x / width), std::min(area.top, y / height), std::max(area.right, (x + 1) / width),
                std::max(area.bottom, (y + 1) / height)};
    }
    // The photo fills one side of a letterbox. Anything smaller is a drawing on an even ground.
    const bool fillsOneSide = area.right - area.left == 1 || area.bottom - area.top == 1;
    return fillsOneSide ? area : whole;
}

std::vector<InputPreview> previewInputs(SampleSet& samples, bool isBgr)
{
    std::vector<Sample> loaded;
    for (std::size_t index = 0; index < std::min(previewedSamples, samples.size()); ++index)
        loaded.push_back(samples.load(index));

    std::vector<InputPreview> previews;
    for (const auto& [name, first] : loaded.front()) {
        InputPreview& preview = previews.emplace_back(InputPreview{name, first.type(), first.dims()});
        if (!first.isNumeric())
            continue;
        if (first.size() > 0) {
            const auto [low, high] = std::ranges::minmax(first.toDoubles());
            preview.picture = pictureOf(first, {low, high}, isBgr);
        }
        std::vector<double> values;
        for (const Sample& sample : loaded)
            std::ranges::copy(sample.at(name).toDoubles(), std::back_inserter(values));
        if (!values.empty()) {
            preview.range = {std::ranges::min(values), std::ranges::max(values)};
            preview.mean = std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
        }
    }
    return previews;
}

} // namespace quantscope
