#include "core/numeric/scheme.h"

namespace quantscope {

std::string Scheme::name() const
{
    if (!isQuantized())
        return nameOf(activations.element);
    if (isWeightOnly())
        return fmt::format("w{}", weights.bits());
    if (isDynamic())
        return fmt::format("dyn{}", weights.bits());
    if (weights.isSubByte())
        return fmt::format("w{}a{}", weights.bits(), activations.bits());
    return nameOf(precisionFor(activations.element));
}

Precision precisionFor(ElementType activations)
{
    if (activations == ElementType::Float8E4M3FN)
        return Precision::Float8;
    if (isFloat(activations))
        return activations == ElementType::Float32 ? Precision::Float32 : Precision::Float16;
    return bitsOf(activations) >= 16 ? Precision::Int16 : Precision::Int8;
}

} // namespace quantscope
