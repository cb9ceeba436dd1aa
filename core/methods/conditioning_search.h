#pragma once

#include "core/methods/conditioning_forms.h"
#include "core/methods/method_context.h"

namespace quantscope {

/// The loss at which a quantized model is as good as the float one for its task. Conditioning stops there.
double lossAsGoodAsFloat(const OutputMeanings& meanings);

/// For each layer that needs one, the cheapest conditioning that suffices. With `sparesTime`, it also stops where more
/// would slow the model by more than it is worth. A layer that reads or computes one of `reserved` is left alone.
Conditionings findConditionings(MethodContext& context, const ConditioningWishes& wishes, bool sparesTime,
                                const std::set<ValueId>& reserved);

} // namespace quantscope
