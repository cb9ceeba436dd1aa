#include "core/findings/tensor_facts.h"

#include <algorithm>

namespace quantscope {

Message storageMessageOf(const TensorReport& tensor)
{
    if (tensor.isFused)
        return Message("part of an integer kernel");
    const std::string type = nameOf(tensor.heldAs);
    if (!tensor.encoding)
        return tensor.heldAs == ElementType::Float32 ? Message("{}, not rounded", type) : Message::verbatim(type);
    const Encoding& encoding = *tensor.encoding;
    if (encoding.blockSize > 0)
        return Message("{}, a scale for each block of {}", type, encoding.blockSize);
    if (encoding.axis)
        return Message("{}, a scale for each of {} channels", type, encoding.scales.size());
    // The range of a bias is far wider than any value, and says nothing.
    if (encoding.type == ElementType::Int32)
        return Message::verbatim(type);
    return Message("{}, from {:.4g} to {:.4g}", type, encoding.range().low, encoding.range().high);
}

std::optional<StandoutChannel> standoutChannelOf(const std::vector<Range>& channels)
{
    constexpr std::size_t fewestToCompare = 4;
    constexpr double leastRatio = 2;
    if (channels.size() < fewestToCompare)
        return std::nullopt;
    const auto reachOf = [](const Range& range) { return std::max(-range.low, range.high); };
    const auto widest = std::ranges::max_element(channels, {}, reachOf);
    double others = 0;
    for (auto channel = channels.begin(); channel != channels.end(); ++channel) {
        if (channel != widest)
            others = std::max(others, reachOf(*channel));
    }
    if (others <= 0 || reachOf(*widest) < leastRatio * others)
        return std::nullopt;
    return StandoutChannel{static_cast<std::size_t>(widest - channels.begin()),
                           widest->high >= -widest->low ? Range{others, widest->high} : Range{widest->low, -others}};
}

} // namespace quantscope
