#pragma once

#include "core/calibration/channels.h"
#include "core/methods/product_groups.h"

namespace quantscope {

/// What a group of products read on some samples.
struct SeenInputs {
    /// Some tokens, picked at random, with a row for each.
    Tensor typical{};
    /// The largest tokens of each sample.
    Tensor largest{};
    /// Of all tokens.
    ChannelStatistics channels{};
};

/// Whether one part of conditioning has to be used, may be, or must not be.
enum class Wish { Required, Allowed, Refused };

struct ConditioningWishes {
    Wish outliers = Wish::Allowed;
    Wish smoothing = Wish::Allowed;
    Wish hadamard = Wish::Allowed;
    Wish tokenScales = Wish::Allowed;
};

/// One way to condition a group.
struct ConditioningForm {
    /// Null for the plain products.
    std::shared_ptr<const Conditioning> conditioning{};
    /// What rounding the input adds to the results' squared error, as a share of their squares. Then the same for the
    /// weights.
    double inputError = 0;
    double weightError = 0;
    /// The added work for one sample, in the unit of Workload.
    double cost = 0;

    double error() const { return inputError + weightError; }
};

/// Each form that the wishes allow and the group can take, tried on what it has read. Empty if that was nothing.
std::vector<ConditioningForm> conditioningFormsOf(const Graph& graph, const Plan& plan, const Workload& workload,
                                                  const ProductGroup& group, const SeenInputs& seen,
                                                  const ConditioningWishes& wishes);

} // namespace quantscope
