#pragma once

#include "core/base/binary.h"
#include "core/methods/channel_scaling.h"
#include "core/methods/reconstruction.h"

namespace quantscope {

/// All that the parameters of a quantized model are computed from, besides the adjustments.
struct QuantizationInputs {
    const Model& model;
    const Plan& plan;
    const Recipe& recipe;
    const Statistics& statistics;
};

/// What adjustments settle before the scales and zero points are computed. It points into them.
struct EncodingSetup {
    std::vector<const ChannelScaling*> scalings{};
    /// The values of the activations that those scale.
    std::map<ValueId, const Histogram*> scaledValues{};
    /// Ranges minimize the squared error, with clipping weighed by this. Without it, the recipe's calibration decides.
    std::optional<double> clippingWeight{};
    /// As responseTo() gives them, so that an error counts as much as the tensor's consumers make of it.
    const std::map<ValueId, std::vector<float>>* responses = nullptr;
};

/// What one method does to one model. It is found once, under the recipe's defaults, and then holds under any marks.
/// It overrides the steps at which it acts. They are listed in the order in which they run.
class Adjustment {
public:
    Adjustment() = default;
    virtual ~Adjustment() = default;
    Adjustment(const Adjustment&) = delete;
    Adjustment& operator=(const Adjustment&) = delete;

    /// 1. Before the plan is made.
    virtual void informPlan(CalibrationSummary& /*summary*/) const {}
    /// 2. Before the encodings are computed.
    virtual void setUpEncodings(EncodingSetup& /*setup*/) const {}
    /// With it, for weights that it has rounded already.
    virtual void presetWeights(const QuantizationInputs& /*inputs*/, RoundedWeights& /*weights*/) const {}
    /// 3. Once the encodings are known, without running the model.
    virtual void roundWeights(const QuantizationInputs& /*inputs*/, QuantizationParameters& /*parameters*/) const {}
    /// 4. Only if it has samples. This step is slow, so its result is cached.
    virtual ReconstructionLimits reconstruct(const QuantizationInputs& /*inputs*/,
                                             QuantizationParameters& /*parameters*/, const Progress& /*progress*/) const
    {
        return {};
    }

    /// Those that reconstruct() runs.
    virtual std::span<const Sample> samples() const { return {}; }
    /// They are the first of this many, spread evenly over the calibration set.
    virtual std::size_t sampleSpread() const { return samples().size(); }
    /// Otherwise an override file for the user's own model can hold all that it does.
    virtual bool changesWeights() const { return false; }
    /// It chooses each weight's integers for the inputs that its layer gets, and so leaves no bias to correct.
    virtual bool fitsWeightsToInputs() const { return false; }
    /// It deals with the outliers in the operands of matrix products, wherever that helps.
    virtual bool tamesOutliers() const { return false; }
    /// Whether it does anywhere what this part of its method stands for.
    virtual bool uses(std::string_view /*part*/) const { return false; }
    /// "Correcting biases".
    virtual Message describe() const = 0;
    /// All that its method has found, for Method::read(). Its cache key is made from the same bytes.
    virtual void write(BinaryWriter& /*file*/) const {}
};

/// The adjustments of some methods, in the order of the methods.
class Adjustments {
public:
    void add(std::string_view method, std::shared_ptr<const Adjustment> adjustment);

    bool includes(std::string_view method) const;
    bool changesWeights() const;
    bool fitsWeightsToInputs() const;
    bool tamesOutliers() const;
    /// The samples that reconstruction runs. Empty if there is none.
    std::span<const Sample> samples() const;
    std::size_t sampleSpread() const;
    /// Only those that leave the user's weights as they are.
    Adjustments withWeightsKept() const;
    /// Differs whenever what they do differs.
    std::string key() const;

    CalibrationSummary informed(CalibrationSummary summary) const;
    EncodingSetup encodingSetup() const;
    /// All that needs no samples: steps 2 and 3.
    QuantizationParameters parametersFor(const QuantizationInputs& inputs) const;
    /// Step 4, for the result of parametersFor().
    Reconstruction reconstruct(const QuantizationInputs& inputs, const QuantizationParameters& parameters,
                               const Progress& progress) const;
    /// Names that step's result among all for one model and its statistics, if the plan was made from the recipe.
    std::string reconstructionKey(const QuantizationInputs& inputs) const;

private:
    struct Entry {
        std::string method;
        std::shared_ptr<const Adjustment> adjustment;
        std::string key;
    };

    std::vector<Entry> m_entries;
};

/// Names a recipe by its content, with its target's content in place of a path.
std::string digestOf(Recipe recipe, const Target& target);

} // namespace quantscope
