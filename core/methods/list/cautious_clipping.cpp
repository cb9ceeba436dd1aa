// Widens the ranges, by counting a clipping error more than a rounding error of the same size. Rounding errors average
// out in the next layer's sums, while clipping always takes from the largest values.

#include "core/methods/range_method.h"

namespace quantscope {
namespace {

class CautiousClippingAdjustment : public Adjustment {
public:
    void setUpEncodings(EncodingSetup& setup) const override
    {
        constexpr double clippingWeight = 16;
        setup.clippingWeight = clippingWeight;
    }

    Message describe() const override { return Message("Widening the ranges, so that fewer values are clipped"); }
};

class CautiousClippingMethod : public RangeMethod {
public:
    MethodInfo info() const override
    {
        return {.name = "cautious_clipping", .formerName = "clipping", .title = Message("Cautious clipping")};
    }

    std::unique_ptr<Adjustment> propose(MethodContext& /*context*/) const override
    {
        return std::make_unique<CautiousClippingAdjustment>();
    }
};

} // namespace

std::unique_ptr<Method> makeCautiousClippingMethod()
{
    return std::make_unique<CautiousClippingMethod>();
}

} // namespace quantscope
