// Chooses each range by the error that its consumers will see.
//
// The plain mse calibration minimizes Σ (x − round(x))² over the calibration values. This method minimizes
// Σ (f(x) − f(round(x)))² where one element-wise function f, such as SiLU or GELU, is all that reads the tensor, and it
// leaves room for the larger values that other samples will bring. calibration/ranges.cpp has the search.

#include "core/methods/range_method.h"
#include "core/methods/responses.h"

namespace quantscope {
namespace {

using Responses = std::map<ValueId, std::vector<float>>;

class RangesAdjustment : public Adjustment {
public:
    explicit RangesAdjustment(Responses responses) : m_responses(std::move(responses)) {}

    void setUpEncodings(EncodingSetup& setup) const override
    {
        setup.clippingWeight = 1;
        setup.responses = &m_responses;
    }

    Message describe() const override
    {
        return Message("Choosing each range so that the next nodes get the least error");
    }

    void write(BinaryWriter& file) const override
    {
        file.each(m_responses, [&](const auto& entry) {
            file.integer(entry.first.index());
            file.floats(entry.second);
        });
    }

private:
    Responses m_responses;
};

class RangesMethod : public RangeMethod {
public:
    MethodInfo info() const override
    {
        return {.name = "ranges", .title = Message("Range search"), .leastGainDb = std::nullopt};
    }

    std::unique_ptr<Adjustment> propose(MethodContext& context) const override
    {
        Responses responses;
        for (const ValueId id : activationsOf(context.graph())) {
            std::vector<float> response = responseTo(context.graph(), id, context.subject().statistics.values[id]);
            if (!response.empty())
                responses[id] = std::move(response);
        }
        return std::make_unique<RangesAdjustment>(std::move(responses));
    }

    std::unique_ptr<Adjustment> read(BinaryReader& file, MethodContext& /*context*/) const override
    {
        Responses responses;
        file.each([&] {
            const ValueId id(file.integer());
            responses[id] = file.floats();
        });
        return std::make_unique<RangesAdjustment>(std::move(responses));
    }
};

} // namespace

std::unique_ptr<Method> makeRangesMethod()
{
    return std::make_unique<RangesMethod>();
}

} // namespace quantscope
