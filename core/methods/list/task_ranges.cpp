// Chooses anew how much a clipping error counts in the ranges. A task may rest on a few large values, such as those at
// an object, or on the many small ones, and only its own loss can tell which. That was measured once before, but then
// the sensitive layers were still in 8 bits, and their error hid all else.

#include "core/methods/range_method.h"

namespace quantscope {

namespace {

constexpr std::array clippingWeightsTried{1.0, 4.0, 16.0};

class TaskRangesAdjustment : public Adjustment {
public:
    explicit TaskRangesAdjustment(double clippingWeight) : m_clippingWeight(clippingWeight) {}

    void setUpEncodings(EncodingSetup& setup) const override { setup.clippingWeight = m_clippingWeight; }
    Message describe() const override { return Message("Clipping as much as gives the best result for the task"); }
    void write(BinaryWriter& file) const override { file.real(m_clippingWeight); }

private:
    double m_clippingWeight;
};

class TaskRangesMethod : public RangeMethod {
public:
    MethodInfo info() const override
    {
        return {.name = "task_ranges", .title = Message("Ranges by the task's loss"), .leastGainDb = 0.3};
    }

    std::optional<Message> conflict(const Recipe& recipe) const override
    {
        return conflictWhenUndoing(recipe, {"cautious_clipping", "tight_ranges"});
    }

    /// It would bring back what the user has refused.
    bool isPromising(const MethodContext& context) const override
    {
        return context.wasPoorAt8Bits() && !context.isRefused("ranges") && !context.isRefused("cautious_clipping");
    }

    std::unique_ptr<Adjustment> propose(MethodContext& context) const override
    {
        const Scorer* scorer = context.bench().scorer.get();
        std::map<double, double> weightsByMerit;
        for (const double weight : clippingWeightsTried) {
            if (!scorer || weight == context.adjustments().encodingSetup().clippingWeight)
                continue;
            Adjustments trial = context.adjustments();
            trial.add(info().name, std::make_shared<TaskRangesAdjustment>(weight));
            weightsByMerit.emplace(
                context.measure(context.plan(), trial.parametersFor(context.inputs()), *scorer).meritDb, weight);
        }
        return weightsByMerit.empty() ? nullptr
                                      : std::make_unique<TaskRangesAdjustment>(weightsByMerit.rbegin()->second);
    }

    std::unique_ptr<Adjustment> read(BinaryReader& file, MethodContext& /*context*/) const override
    {
        return std::make_unique<TaskRangesAdjustment>(file.real());
    }
};

} // namespace

std::unique_ptr<Method> makeTaskRangesMethod()
{
    return std::make_unique<TaskRangesMethod>();
}

} // namespace quantscope
