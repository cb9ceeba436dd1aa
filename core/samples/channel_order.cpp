#include "core/samples/channel_order.h"

#include <algorithm>

namespace quantscope {
namespace {

std::int64_t pixelsPerImage(const Tensor& images)
{
    return static_cast<std::int64_t>(elementCount({images.dims().begin() + 2, images.dims().end()}));
}

/// Reads each image as a matrix of this shape.
std::string withEachImageTransposed(const Tensor& images, const Dims& matrix)
{
    const std::size_t size = images.byteCount() / images.dims()[0];
    std::string bytes;
    for (std::size_t start = 0; start < images.byteCount(); start += size) {
        const Tensor moved = Tensor(images.type(), matrix, images.bytes().substr(start, size), nullptr).transposed();
        bytes += moved.bytes();
    }
    return bytes;
}

} // namespace

std::string bytesWithChannelsLast(const Tensor& images)
{
    return withEachImageTransposed(images, {images.dims()[1], pixelsPerImage(images)});
}

Tensor withChannelsFirst(const Tensor& images)
{
    return Tensor::fromBytes(images.type(), images.dims(),
                             withEachImageTransposed(images, {pixelsPerImage(images), images.dims()[1]}));
}

void reverseChannelValues(PictureOptions& options)
{
    std::ranges::reverse(options.mean);
    std::ranges::reverse(options.deviation);
}

} // namespace quantscope
