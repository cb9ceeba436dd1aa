#pragma once

#include "core/analysis/verdict.h"
#include "core/methods/method_context.h"

namespace quantscope {

/// The methods that one model gets under one set of defaults.
struct MethodSelection {
    Adjustments adjustments{};
    /// What came of each method that was tried or asked for.
    std::vector<RepairStep> steps{};
    /// Of methods that were asked for and could not apply, and of the budget.
    std::vector<Finding> findings{};
    /// Under the defaults, if the adjustments take one.
    std::shared_ptr<const Reconstruction> reconstruction{};
};

/// Results of earlier selections for the same model, statistics and budget. Both members may be left empty.
struct MethodCache {
    std::function<std::optional<std::string>(const std::string& key)> find{};
    std::function<void(const std::string& key, std::string bytes)> store{};
};

/// Whether the plan rounds any weight to 4 bits.
bool hasFourBitWeights(const Plan& plan);
/// Whether the recipe's effort tries any method on this plan.
bool presetApplies(const Recipe& recipe, const Plan& plan);
/// Whether that is so, or the recipe asks for a method by name and does not rule it out.
bool needsMethods(const Recipe& recipe, const Plan& plan);

/// Warns of each method that the recipe asks for and also rules out.
void warnOfConflictingMethods(const Recipe& recipe, Plan& plan);
/// The recipe without its requests for those.
Recipe withoutConflictingMethods(Recipe recipe);
/// Recipes that differ in their marks share a selection. This leaves out the steps that one of them rules out, and
/// those that it asks for but leaves nothing to work on. Each of the latter adds a finding.
std::vector<RepairStep> stepsInEffect(const MethodSelection& selection, const QuantizationInputs& inputs,
                                      std::vector<Finding>& findings);

/// Goes through the methods in order. One that the recipe asks for is applied, and one that it refuses is not. The
/// others of the effort's preset are tried on some calibration samples, and kept if the model then measures better.
MethodSelection selectMethods(const MethodSubject& subject, const MethodCache& cache, const Progress& progress);

/// Says where the budget changed a reconstruction's result.
std::vector<Finding> budgetFindingsOf(const ReconstructionLimits& limits, const Budget& budget);

} // namespace quantscope
