#pragma once

#include "core/methods/method.h"

namespace quantscope {

/// What cross-layer equalization and SmoothQuant have in common. They share one search, and each takes its own regions
/// from the result.
class ScalingMethod : public Method {
public:
    /// A rescaled model no longer shares its scales with the user's, which has to be worth more than chance.
    static constexpr double leastGainDb = 0.5;

    bool isPromising(const MethodContext& context) const override;
    std::unique_ptr<Adjustment> propose(MethodContext& context) const override;
    std::unique_ptr<Adjustment> read(BinaryReader& file, MethodContext& context) const override;

protected:
    virtual bool takes(const ChannelScaling& scaling) const = 0;
    virtual Message describe(std::size_t regions) const = 0;
};

/// Both are in the order of the scaling's members.
void writeScaling(const ChannelScaling& scaling, BinaryWriter& file);
ChannelScaling readScaling(BinaryReader& file);

} // namespace quantscope
