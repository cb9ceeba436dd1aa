#include "core/export/packed_weights.h"

namespace quantscope {

namespace {

/// The largest that the fast kernels take and that needs no padding, since that stores the fewest scales.
std::int64_t blockSizeFor(std::int64_t depth)
{
    for (std::int64_t size = 128; size >= 16; size /= 2) {
        if (depth % size == 0)
            return size;
    }
    return 32;
}

} // namespace

PackedWeight packWeight(const Tensor& integers, const Encoding& encoding, std::int64_t channelAxis, bool isPadded)
{
    PackedWeight packed{integers.dims()[channelAxis], integers.dims()[1 - channelAxis]};
    packed.blockSize = encoding.blockSize > 0 ? encoding.blockSize : blockSizeFor(packed.depth);
    const int bits = bitsOf(encoding.type);
    const std::int64_t blocks = (packed.depth + packed.blockSize - 1) / packed.blockSize;
    const std::int64_t rowLength = isPadded ? blocks * packed.blockSize : packed.depth;
    const std::int64_t middle = 1 << (bits - 1);
    const std::int64_t shift = isSigned(encoding.type) ? middle : 0;
    const auto indexOf = [&](std::int64_t channel, std::int64_t along, std::int64_t length) {
        return channelAxis == 0 ? channel * length + along : along * packed.channels + channel;
    };

    const std::string_view stored = integers.bytes();
    std::string data(packed.channels * rowLength * bits / 8, '\0');
    const std::int64_t pointsPerRow = (blocks * bits + 7) / 8 * 8 / bits;
    std::string zeroPoints(packed.channels * pointsPerRow * bits / 8, '\0');
    std::vector<float> scales(packed.channels * blocks);
    for (std::int64_t block = 0; block < blocks; ++block) {
        for (std::int64_t channel = 0; channel < packed.channels; ++channel) {
            std::int64_t group = encoding.axis ? channel : 0;
            if (encoding.blockSize > 0)
                group = indexOf(channel, block, blocks);
            scales[channel * blocks + block] = encoding.scales[group];
            putBits(zeroPoints, bits, channel * pointsPerRow + block, encoding.zeroPointOf(group) + shift);
            for (std::int64_t along = block * packed.blockSize;
                 along < std::min((block + 1) * packed.blockSize, packed.depth); ++along)
                putBits(data, bits, channel * rowLength + along,
                        bitsAt(stored, bits, indexOf(channel, along, packed.depth)) ^ shift);
        }
    }

    packed.data = Tensor::fromBytes(ElementType::UInt8,
                                    isPadded ? Dims{packed.channels, blocks, packed.blockSize * bits / 8}
                                             : Dims{packed.channels, rowLength * bits / 8},
                                    std::move(data));
    packed.scales = Tensor::fromFloats({packed.channels, blocks}, std::move(scales));
    if (!encoding.zeroPoints.empty() || encoding.zeroPoint + shift != middle)
        packed.zeroPoints =
            Tensor::fromBytes(ElementType::UInt8, {packed.channels, pointsPerRow * bits / 8}, std::move(zeroPoints));
    return packed;
}

} // namespace quantscope
