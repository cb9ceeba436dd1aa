#pragma once

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/graph/element_type.h"
#include <map>
#include <optional>

namespace quantscope {

/// What the user demands of one tensor's encoding. Whatever is absent is chosen as usual.
struct TensorOverride {
    std::optional<ElementType> type{};
    std::optional<bool> isSymmetric{};
    /// Constants: one scale for each position along this axis, or for each block of positions.
    std::optional<std::int64_t> axis{};
    std::int64_t blockSize = 0;
    bool isPerTensor = false;
    /// Constants: use half of the type's values, or all of them even where a CPU could saturate.
    std::optional<bool> reducesRange{};
    /// Each has one value, or one for each channel or block.
    std::vector<double> lows{};
    std::vector<double> highs{};
    std::vector<double> scales{};
    std::vector<double> zeroPoints{};
    /// The numbers are for the weight after a BatchNorm was folded into it.
    bool isForFolded = false;

    bool hasNumbers() const { return !lows.empty() || !highs.empty() || !scales.empty(); }
    /// It leaves nothing to calibration.
    bool isComplete() const { return !scales.empty() || (!lows.empty() && !highs.empty()); }
    /// The real values that a complete override of one scale covers, if it has this type.
    Range range(ElementType as) const;
    /// Fails if it contradicts itself.
    void check() const;
    bool operator==(const TensorOverride&) const = default;
};

/// By tensor name.
using TensorOverrides = std::map<std::string, TensorOverride>;

/// Reads settings such as `type=int4,axis=0,block=32`, whose keys are those of a recipe. Lists hold spaces.
TensorOverride parseOverride(std::string_view settings);
std::string formatOverride(const TensorOverride& given);
/// Reads `TENSOR:SETTINGS`.
std::pair<std::string, TensorOverride> parseTensorOverride(std::string_view text);

TensorOverride readOverride(const JsonReader& json);
Json toJson(const TensorOverride& given);

} // namespace quantscope
