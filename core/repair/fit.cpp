#include "core/repair/fit.h"

#include "core/base/digest.h"

namespace quantscope {

Fit Fit::between(const Numbers& before, const Numbers& after, std::string key)
{
    Fit fit{std::move(key)};
    for (const auto& [id, constant] : after.fitted) {
        if (!before.fitted.contains(id) || before.fitted.at(id).floats().data() != constant.floats().data())
            fit.constants[id] = constant;
    }
    for (const QuantizerId id : after.encodings.ids()) {
        if (after.encodings[id] != before.encodings[id])
            fit.encodings[id] = after.encodings[id];
    }
    return fit;
}

void Fit::applyTo(Numbers& numbers) const
{
    for (const auto& [id, constant] : constants)
        numbers.fitted[id] = constant;
    for (const auto& [id, encoding] : encodings)
        numbers.encodings[id] = encoding;
}

std::string digestForFitting(const Plan& plan, const Numbers& numbers)
{
    Digest digest;
    for (const NodePlan& node : plan.nodes) {
        digest.add(node.precision)
            .add(node.kernel.empty())
            .add(!isInteger(node.precision) && node.reason == Reason::Marked);
        for (const Feed& feed : node.feeds)
            digest.add(feed.quantizer.index()).add(feed.isDynamic).add(feed.isHalf);
    }
    for (const ValuePlan& value : plan.values)
        digest.add(value.produced.index()).add(value.isHalf);
    for (const QuantizerId id : plan.quantizers.ids()) {
        const Quantizer& quantizer = plan.quantizers[id];
        const Encoding& encoding = numbers.encodings[id];
        digest.add(quantizer.role).add(quantizer.given.has_value()).add(quantizer.guardedSums.has_value());
        digest.add(encoding.type).add(encoding.scales).add(encoding.zeroPoint).add(encoding.zeroPoints);
        digest.add(encoding.axis.value_or(-1)).add(encoding.blockSize).add(encoding.isSymmetric);
    }
    for (const auto& [id, gains] : numbers.gains)
        digest.add(id.index()).add(gains.values);
    return digest.text();
}

} // namespace quantscope
