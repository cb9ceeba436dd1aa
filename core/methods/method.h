#pragma once

#include "core/methods/method_context.h"

namespace quantscope {

struct MethodInfo {
    /// What recipes and --method call it.
    std::string_view name{};
    /// What version 0.1.0 called it, if that differs. It serves as an alias, and as `kind` in JSON.
    std::string_view formerName{};
    Message title{};
    /// The lowest effort whose preset includes it.
    Effort effort = Effort::Standard;
    /// A preset keeps it if it gains this much; less than the default is chance. Without it, it is kept untried.
    std::optional<double> leastGainDb = 0.05;
    /// The method that chooses where this one applies, if that is another. Asking for a part asks for that method.
    std::string_view partOf{};
};

/// One way to make a quantized model more accurate. It has no state: what it finds for a model is an Adjustment.
class Method {
public:
    Method() = default;
    virtual ~Method() = default;
    Method(const Method&) = delete;
    Method& operator=(const Method&) = delete;

    virtual MethodInfo info() const = 0;
    /// Why the recipe's own settings rule it out, as a clause. A user who asked for it is told so before any sample
    /// runs.
    virtual std::optional<Message> conflict(const Recipe& /*recipe*/) const { return std::nullopt; }
    /// The same for a reason that lies in the model.
    virtual std::optional<Message> obstacle(const MethodContext& /*context*/) const { return std::nullopt; }
    /// Whether anything that it changes is quantized in this plan, whose marks it was not selected under.
    virtual bool affects(const Graph& /*graph*/, const Plan& plan) const { return plan.quantizers.size() > 0; }
    /// What it does in such a plan, if marks can take some of its layers from it. Otherwise its adjustment tells.
    virtual std::optional<Message> describeIn(const Plan& /*plan*/) const { return std::nullopt; }
    /// Whether a preset should spend time on it. If the user asks for it, it is applied anyway.
    virtual bool isPromising(const MethodContext& /*context*/) const { return true; }
    /// Whether the standard effort should try it here, although it belongs to a higher one.
    virtual bool suitsStandardEffort(const MethodContext& /*context*/) const { return false; }
    /// Whether a method before it already does all that it would.
    virtual bool isCovered(const MethodContext& /*context*/) const { return false; }
    /// What the budget keeps it from, as a sentence.
    virtual std::optional<Message> limitation(const MethodContext& /*context*/) const { return std::nullopt; }

    /// The methods that the recipe may ask for or refuse, and on which its proposal depends.
    virtual std::vector<std::string_view> heededWishes() const { return {}; }
    /// Null if it finds nothing to change.
    virtual std::unique_ptr<Adjustment> propose(MethodContext& context) const = 0;
    /// Reads what Adjustment::write() wrote. If that is nothing, the adjustment is just proposed again.
    virtual std::unique_ptr<Adjustment> read(BinaryReader& /*file*/, MethodContext& context) const
    {
        return propose(context);
    }
};

/// The methods, in the order in which they are tried. Each line names a function in a file of core/methods/list.
#define QUANTSCOPE_METHODS(METHOD)                                                                                     \
    METHOD(makeRangesMethod)                                                                                           \
    METHOD(makeConditioningMethod)                                                                                     \
    METHOD(makeOutlierChannelsPart)                                                                                    \
    METHOD(makeSmoothingPart)                                                                                          \
    METHOD(makeHadamardPart)                                                                                           \
    METHOD(makeTokenScalesPart)                                                                                        \
    METHOD(makeAdaptiveRoundingMethod)                                                                                 \
    METHOD(makeEqualizationMethod)                                                                                     \
    METHOD(makeSmoothQuantMethod)                                                                                      \
    METHOD(makeCautiousClippingMethod)                                                                                 \
    METHOD(makeTightRangesMethod)                                                                                      \
    METHOD(makeSensitiveLayersMethod)                                                                                  \
    METHOD(makeTaskRangesMethod)                                                                                       \
    METHOD(makeGptqMethod)                                                                                             \
    METHOD(makeBiasCorrectionMethod)

#define QUANTSCOPE_DECLARE_METHOD(make) std::unique_ptr<Method> make();
QUANTSCOPE_METHODS(QUANTSCOPE_DECLARE_METHOD)
#undef QUANTSCOPE_DECLARE_METHOD

const std::vector<std::unique_ptr<Method>>& allMethods();

} // namespace quantscope
