// Conditions the operands of matrix products, so that a transformer's outliers no longer decide their rounding.
// numeric/conditioning.h has the identity, and conditioning_search.cpp chooses for each layer.
//
// Its four parts are chosen together, since each does some of the others' work. Each has a name all the same, by which
// a recipe can ask for it in every layer or refuse it. Their sources:
//  - Outlier channels apart: Dettmers et al., "LLM.int8()", arXiv 2208.07339.
//  - Smoothing: Xiao et al., "SmoothQuant", arXiv 2211.10438. The gains get a node of their own here, so they also
//    apply where a residual sum reads the same tensor.
//  - Hadamard blocks: Ashkboos et al., "QuaRot", arXiv 2404.00456.
//  - Scales per token: Yao et al., "ZeroQuant", arXiv 2206.01861.

#include "core/base/contains.h"
#include "core/methods/conditioning_search.h"
#include "core/methods/method.h"
#include "core/methods/names.h"
#include "core/methods/selection.h"
#include "core/plan/explain.h"

namespace quantscope {
namespace {

constexpr std::string_view conditioningName = "conditioning";
constexpr std::string_view outliersName = "outlier_channels";
constexpr std::string_view smoothingName = "smoothing";
constexpr std::string_view hadamardName = "hadamard";
constexpr std::string_view tokenScalesName = "token_scales";
constexpr std::array<std::string_view, 2> rivalNames{"smoothquant", "equalization"};

bool hasPart(const Conditioning& conditioning, std::string_view part)
{
    return (part == outliersName && !conditioning.outliers.empty()) ||
           (part == smoothingName && !conditioning.gains.empty()) ||
           (part == hadamardName && conditioning.hadamardBlock > 0) ||
           (part == tokenScalesName && conditioning.scalesTokens);
}

void writeConditioning(const Conditioning& conditioning, BinaryWriter& file)
{
    file.signedInteger(conditioning.channels);
    file.each(conditioning.outliers, [&](std::int64_t channel) { file.signedInteger(channel); });
    file.floats(conditioning.gains);
    file.signedInteger(conditioning.hadamardBlock);
    file.flag(conditioning.scalesTokens);
    file.flag(conditioning.keepsWeights);
    file.real(conditioning.range.low);
    file.real(conditioning.range.high);
}

Conditioning readConditioning(BinaryReader& file)
{
    const std::int64_t channels = file.signedInteger();
    std::vector<std::int64_t> outliers;
    file.each([&] { outliers.push_back(file.signedInteger()); });
    return {
        channels, outliers, file.floats(), file.signedInteger(), file.flag(), file.flag(), {file.real(), file.real()}};
}

Message descriptionOf(const Conditionings& conditionings)
{
    return Message("Conditioning {}", conditioningSummaryOf(conditionings));
}

class ConditioningAdjustment : public Adjustment {
public:
    explicit ConditioningAdjustment(Conditionings conditionings) : m_conditionings(std::move(conditionings)) {}

    void informPlan(CalibrationSummary& summary) const override { summary.conditionings = m_conditionings; }

    bool tamesOutliers() const override { return true; }

    bool uses(std::string_view part) const override
    {
        return std::ranges::any_of(m_conditionings, [&](const auto& entry) { return hasPart(*entry.second, part); });
    }

    Message describe() const override { return descriptionOf(m_conditionings); }

    /// The layers of one group share their conditioning, and so their rounded input.
    void write(BinaryWriter& file) const override
    {
        std::map<const Conditioning*, std::size_t> numbers;
        file.each(m_conditionings, [&](const auto& entry) {
            const auto [numbered, isNew] = numbers.emplace(entry.second.get(), numbers.size());
            file.integer(entry.first.index());
            file.integer(numbered->second);
            if (isNew)
                writeConditioning(*entry.second, file);
        });
    }

private:
    Conditionings m_conditionings;
};

std::optional<Message> conflictOfConditioning(const Recipe& recipe)
{
    if (recipe.mode == Mode::Dynamic)
        return Message("it is for static and weight-only quantization");
    if (recipe.mode == Mode::Static && recipe.blockSize > 0)
        return Message("blocks leave a layer with 8-bit activations no integer kernel");
    if (recipe.mode == Mode::Static &&
        (recipe.calibration == CalibrationMethod::Percentile || recipe.calibration == CalibrationMethod::Entropy))
        return Message("it sets its own ranges, and the recipe uses {} calibration",
                       nameIn(calibrationMethodNames, recipe.calibration));
    return std::nullopt;
}

/// Those whose channels a method that was asked for is going to rescale. Their layers are left to that method.
std::set<ValueId> tensorsOfRivals(MethodContext& context)
{
    std::set<ValueId> tensors;
    for (const std::unique_ptr<Method>& method : allMethods()) {
        if (!contains(rivalNames, method->info().name) || !context.isAskedFor(method->info().name))
            continue;
        const std::unique_ptr<Adjustment> adjustment = method->propose(context);
        EncodingSetup setup;
        if (adjustment)
            adjustment->setUpEncodings(setup);
        for (const ChannelScaling* scaling : setup.scalings) {
            for (const auto& [id, gains] : scaling->tensors)
                tensors.insert(id);
        }
    }
    return tensors;
}

class ConditioningMethod : public Method {
public:
    MethodInfo info() const override
    {
        // The added nodes take time, so the gain has to be more than chance.
        return {.name = conditioningName, .title = Message("Conditioning of matrix products"), .leastGainDb = 0.5};
    }

    std::optional<Message> conflict(const Recipe& recipe) const override { return conflictOfConditioning(recipe); }

    std::optional<Message> obstacle(const MethodContext& context) const override
    {
        const Plan& plan = context.plan();
        if (context.subject().isForRepairs)
            return Message("the interface of version 0.1.0 cannot hold its result");
        if (!plan.target.conditionsLayers)
            return Message("the target {} does not run the nodes that it adds beside its integer kernels",
                           plan.target.name);
        if (std::ranges::none_of(context.graph().order(),
                                 [&](NodeId id) { return canBeConditioned(context.graph(), plan, id); }))
            return Message("no matrix product with a stored weight runs on uint8 activations, or on rounded weights "
                           "alone");
        return std::nullopt;
    }

    bool affects(const Graph& /*graph*/, const Plan& plan) const override { return conditionsAnyLayer(plan); }

    std::optional<Message> describeIn(const Plan& plan) const override { return descriptionOf(conditioningsOf(plan)); }

    bool isPromising(const MethodContext& context) const override
    {
        // Weights of 8 bits beside float activations lose next to nothing.
        const bool roundsCoarsely = context.plan().mode == Mode::Static || hasFourBitWeights(context.plan());
        const MethodScore score = context.score().value_or(MethodScore());
        return roundsCoarsely && score.isOfProducts && !score.isAsGoodAsFloat;
    }

    std::vector<std::string_view> heededWishes() const override
    {
        return {conditioningName, outliersName,  smoothingName, hadamardName,
                tokenScalesName,  rivalNames[0], rivalNames[1]};
    }

    std::unique_ptr<Adjustment> propose(MethodContext& context) const override
    {
        const auto wishFor = [&](std::string_view part, bool isUsual) {
            if (context.isAskedFor(part))
                return Wish::Required;
            return isUsual && !context.isRefused(part) ? Wish::Allowed : Wish::Refused;
        };
        const Recipe& settings = context.subject().settings;
        const bool isStatic = settings.mode == Mode::Static;
        // Beside 4-bit weights, the float rows of a thin product would take more bytes than they are worth.
        const ConditioningWishes wishes{wishFor(outliersName, isStatic), wishFor(smoothingName, true),
                                        wishFor(hadamardName, true),
                                        wishFor(tokenScalesName, isStatic && settings.mayScaleAtRunTime)};
        Conditionings found =
            findConditionings(context, wishes, !settings.asksFor(conditioningName), tensorsOfRivals(context));
        return found.empty() ? nullptr : std::make_unique<ConditioningAdjustment>(std::move(found));
    }

    std::unique_ptr<Adjustment> read(BinaryReader& file, MethodContext& /*context*/) const override
    {
        Conditionings conditionings;
        std::vector<std::shared_ptr<const Conditioning>> distinct;
        file.each([&] {
            const NodeId id(file.integer());
            const std::size_t number = file.integerBelow(distinct.size() + 1);
            if (number == distinct.size())
                distinct.push_back(std::make_shared<const Conditioning>(readConditioning(file)));
            conditionings[id] = distinct[number];
        });
        return std::make_unique<ConditioningAdjustment>(std::move(conditionings));
    }
};

class ConditioningPart : public Method {
public:
    ConditioningPart(std::string_view name, Message title) : m_name(name), m_title(std::move(title)) {}

    MethodInfo info() const override { return {.name = m_name, .title = m_title, .partOf = conditioningName}; }

    std::optional<Message> conflict(const Recipe& recipe) const override
    {
        if (recipe.refuses(conditioningName))
            return Message("it is a part of the method {}, which you have switched off",
                           nameOfMethod(conditioningName));
        if (m_name == tokenScalesName && recipe.mode == Mode::WeightOnly)
            return Message("weight-only mode rounds no activations");
        if (m_name == tokenScalesName && recipe.mode == Mode::Static && !recipe.mayScaleAtRunTime)
            return Message("it measures scales as the model runs, and the mode is static");
        return conflictOfConditioning(recipe);
    }

    bool affects(const Graph& /*graph*/, const Plan& plan) const override
    {
        return std::ranges::any_of(
            plan.nodes, [&](const NodePlan& node) { return node.conditioning && hasPart(*node.conditioning, m_name); });
    }

    std::unique_ptr<Adjustment> propose(MethodContext& /*context*/) const override { return nullptr; }

private:
    std::string_view m_name;
    Message m_title;
};

} // namespace

std::unique_ptr<Method> makeConditioningMethod()
{
    return std::make_unique<ConditioningMethod>();
}

std::unique_ptr<Method> makeOutlierChannelsPart()
{
    return std::make_unique<ConditioningPart>(outliersName, Message("Outlier channels apart"));
}

std::unique_ptr<Method> makeSmoothingPart()
{
    return std::make_unique<ConditioningPart>(smoothingName, Message("Smoothing before each product"));
}

std::unique_ptr<Method> makeHadamardPart()
{
    return std::make_unique<ConditioningPart>(hadamardName, Message("Hadamard blocks"));
}

std::unique_ptr<Method> makeTokenScalesPart()
{
    return std::make_unique<ConditioningPart>(tokenScalesName, Message("Scales per token"));
}

} // namespace quantscope
