// Goes back to the plain mse ranges, which leave no room for other samples. In a model that is poor at 8 bits, the
// finer steps can be worth more than that room.

#include "core/methods/range_method.h"

namespace quantscope {
namespace {

class TightRangesAdjustment : public Adjustment {
public:
    void setUpEncodings(EncodingSetup& setup) const override { setup.clippingWeight.reset(); }
    Message describe() const override { return Message("Narrowing the ranges to what the calibration samples need"); }
};

class TightRangesMethod : public RangeMethod {
public:
    MethodInfo info() const override
    {
        // The calibration samples cannot show what the room is worth, so the gain has to be large.
        return {.name = "tight_ranges", .formerName = "tightening", .title = Message("Tight ranges"), .leastGainDb = 2};
    }

    std::optional<Message> conflict(const Recipe& recipe) const override
    {
        return conflictWhenUndoing(recipe, {"ranges", "cautious_clipping"});
    }

    bool isPromising(const MethodContext& context) const override { return context.isPoorAt8Bits(); }

    std::unique_ptr<Adjustment> propose(MethodContext& context) const override
    {
        if (!context.adjustments().encodingSetup().clippingWeight)
            return nullptr;
        return std::make_unique<TightRangesAdjustment>();
    }
};

} // namespace

std::unique_ptr<Method> makeTightRangesMethod()
{
    return std::make_unique<TightRangesMethod>();
}

} // namespace quantscope
