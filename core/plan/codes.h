#pragma once

// The codes of Plan::diagnostics, and of the obstacles that cost a node its kernel.

#include "core/base/diagnostic.h"

namespace quantscope::codes {

// Errors.
inline constexpr Code unquantizableModel{"unquantizable_model"};
inline constexpr Code unusableTarget{"unusable_target"};
inline constexpr Code unsupportedMode{"unsupported_mode"};
inline constexpr Code unsupportedForm{"unsupported_form"};
inline constexpr Code unsupportedActivations{"unsupported_activations"};
inline constexpr Code unsupportedWeights{"unsupported_weights"};
inline constexpr Code conflictingSettings{"conflicting_settings"};
inline constexpr Code invalidRule{"invalid_rule"};
inline constexpr Code invalidOverride{"invalid_override"};
inline constexpr Code invalidRange{"invalid_range"};
inline constexpr Code invalidShapeOrOpset{"invalid_shape_or_opset"};
inline constexpr Code needsFloat{"needs_float"};

// An error or a warning, by the rule and by the target.
inline constexpr Code refusedRule{"refused_rule"};
inline constexpr Code lostKernel{"lost_kernel"};

// Warnings.
inline constexpr Code shadowedRule{"shadowed_rule"};
inline constexpr Code idleRule{"idle_rule"};
inline constexpr Code idleOverride{"idle_override"};
inline constexpr Code idleRange{"idle_range"};
inline constexpr Code idleSetting{"idle_setting"};
inline constexpr Code adjustedRange{"adjusted_range"};
inline constexpr Code keptQdq{"kept_qdq"};
inline constexpr Code float32RunsAsFloat16{"float32_runs_as_float16"};
inline constexpr Code needsFixedShapes{"needs_fixed_shapes"};
inline constexpr Code missingOperators{"missing_operators"};
inline constexpr Code adjustedSetting{"adjusted_setting"};
inline constexpr Code float16Overflow{"float16_overflow"};
inline constexpr Code backendFault{"backend_fault"};

// What a kernel cannot take: NodePlan::kernelObstacle.
inline constexpr Code kernelWeightType{"kernel_weight_type"};
inline constexpr Code kernelGranularity{"kernel_granularity"};
inline constexpr Code kernelSymmetry{"kernel_symmetry"};
inline constexpr Code kernelInputFormat{"kernel_input_format"};
inline constexpr Code kernelSharedEncoding{"kernel_shared_encoding"};
inline constexpr Code kernelOutputRange{"kernel_output_range"};

} // namespace quantscope::codes
