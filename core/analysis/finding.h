#pragma once

#include "core/base/diagnostic.h"
#include "core/recipe/recipe.h"
#include "core/samples/sample_set.h"

namespace quantscope {

/// One step that answers a finding: the recipe or the data as they would be afterwards.
struct Fix {
    /// `label` in words, for programs that print it as it is.
    std::string title{};
    std::optional<Recipe> recipe{};
    std::optional<DataChoice> data{};
    Message label{};

    static Fix ofRecipe(Message label, Recipe recipe);
    static Fix ofData(Message label, DataChoice data);

    /// In this thread's language.
    std::string text() const { return label.textOr(title); }
};

/// Something about a result that the user should know. The functions keep its strings and its messages alike.
struct Finding {
    /// The name of its code.
    std::string kind{};
    std::vector<std::string> nodes{};
    /// These two are `diagnostic` and `grounds` in words, for programs that print them as they are.
    std::string message{};
    std::string evidence{};
    std::optional<Fix> fix{};
    /// It is taken care of, by an automatic rule or otherwise.
    bool isProtected = false;
    Diagnostic diagnostic{};
    /// The figures behind it.
    Message grounds{};

    static Finding of(Code code, Message message, std::vector<std::string> nodes = {});

    /// These two are in this thread's language.
    std::string text(Audience audience = Audience::CommandLine) const
    {
        return diagnostic.message.textOr(message, audience);
    }
    std::string evidenceText(Audience audience = Audience::CommandLine) const
    {
        return grounds.textOr(evidence, audience);
    }
    bool is(Code code) const { return kind == code.name; }
    Finding& because(Message figures);
    Finding& withFix(std::optional<Fix> remedy);
    Finding& handled(bool isHandled = true);
};

/// The codes of findings. docs/findings.md explains each. Those of automatic rules are in protectionNames.
namespace codes {
inline constexpr Code biasOverflow{"bias_overflow"};
inline constexpr Code budget{"budget"};
inline constexpr Code clipping{"clipping"};
inline constexpr Code conversionDiffers{"conversion_differs"};
inline constexpr Code deployedDiffers{"deployed_differs"};
inline constexpr Code noDrift{"no_drift"};
inline constexpr Code duplicateWeight{"duplicate_weight"};
inline constexpr Code errorSource{"error_source"};
inline constexpr Code fallback{"fallback"};
inline constexpr Code beyondPrediction{"beyond_prediction"};
inline constexpr Code fewerSamples{"fewer_samples"};
inline constexpr Code floatIslands{"float_islands"};
inline constexpr Code floatMarks{"float_marks"};
inline constexpr Code floatWeights{"float_weights"};
inline constexpr Code fusion{"fusion"};
inline constexpr Code imageUnits{"picture_units"};
inline constexpr Code inputNormalization{"normalisation"};
inline constexpr Code harmfulOverride{"harmful_override"};
inline constexpr Code lowSnr{"low_snr"};
inline constexpr Code methodNotApplied{"method_not_applied"};
inline constexpr Code newerOpset{"newer_opset"};
inline constexpr Code noBoxes{"no_boxes"};
inline constexpr Code noSensitivity{"no_sensitivity"};
inline constexpr Code notCached{"not_cached"};
inline constexpr Code notCalibrated{"not_calibrated"};
inline constexpr Code notFinite{"not_finite"};
inline constexpr Code openShapes{"open_shapes"};
inline constexpr Code orderDiffers{"order_differs"};
inline constexpr Code otherSamples{"other_samples"};
inline constexpr Code otherTarget{"other_target"};
inline constexpr Code decoderSteps{"decoder_steps"};
inline constexpr Code outlierChannels{"outlier_channels"};
inline constexpr Code randomData{"random_data"};
inline constexpr Code randomOperators{"random_operators"};
inline constexpr Code rescaled{"rescaled"};
inline constexpr Code runtimeNotLoaded{"runtime_not_loaded"};
inline constexpr Code saturation{"saturation"};
inline constexpr Code scriptNotRun{"script_not_run"};
inline constexpr Code shapeDiffers{"shape_differs"};
inline constexpr Code slower{"slower"};
inline constexpr Code sparseData{"sparse_data"};
inline constexpr Code strayValue{"stray_value"};
inline constexpr Code unusedStatistics{"unused_statistics"};
} // namespace codes

} // namespace quantscope
