#include "core/numeric/encoding_digest.h"

#include "core/base/digest.h"

namespace quantscope {

std::string digestOf(const Encoding& encoding)
{
    return digestOfAll(encoding.type, encoding.scales, encoding.zeroPoint, encoding.axis.has_value(),
                       encoding.axis.value_or(0), encoding.isSymmetric, encoding.blockSize, encoding.zeroPoints);
}

std::string digestOf(const Conditioned& conditioned)
{
    if (!conditioned)
        return {};
    const Conditioning& by = *conditioned.by;
    return digestOfAll(by.channels, by.outliers, by.gains, by.hadamardBlock, by.scalesTokens, by.keepsWeights,
                       by.range.low, by.range.high, conditioned.weightAxis.has_value(),
                       conditioned.weightAxis.value_or(0));
}

} // namespace quantscope
