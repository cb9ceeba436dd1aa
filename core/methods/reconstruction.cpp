#include "core/methods/reconstruction.h"

#include "core/base/binary.h"

namespace quantscope {
namespace {

constexpr BinaryFormat reconstructionFormat{"quantscope-fit", 3};

} // namespace

void writeEncoding(const Encoding& encoding, BinaryWriter& file)
{
    file.integer(static_cast<std::uint64_t>(encoding.type));
    file.floats(encoding.scales);
    file.signedInteger(encoding.zeroPoint);
    file.flag(encoding.axis.has_value());
    if (encoding.axis)
        file.signedInteger(*encoding.axis);
    file.flag(encoding.isSymmetric);
    file.signedInteger(encoding.blockSize);
    file.each(encoding.zeroPoints, [&](std::int64_t point) { file.signedInteger(point); });
}

Encoding readEncoding(BinaryReader& file)
{
    Encoding encoding{static_cast<ElementType>(file.integer()), file.floats(), file.signedInteger()};
    if (file.flag())
        encoding.axis = file.signedInteger();
    encoding.isSymmetric = file.flag();
    encoding.blockSize = file.signedInteger();
    file.each([&] { encoding.zeroPoints.push_back(file.signedInteger()); });
    return encoding;
}

void writeTensor(const Tensor& tensor, BinaryWriter& file)
{
    file.integer(static_cast<std::uint64_t>(tensor.type()));
    file.each(tensor.dims(), [&](std::int64_t length) { file.signedInteger(length); });
    file.text(tensor.bytes());
}

Tensor readTensor(BinaryReader& file)
{
    const auto type = static_cast<ElementType>(file.integer());
    Dims dims;
    file.each([&] { dims.push_back(file.signedInteger()); });
    return Tensor::fromBytes(type, std::move(dims), file.text());
}

Reconstruction Reconstruction::between(const QuantizationParameters& before, const QuantizationParameters& after,
                                       std::string key)
{
    Reconstruction changes{std::move(key)};
    for (const auto& [id, constant] : after.fitted) {
        if (!before.fitted.contains(id) || before.fitted.at(id).floats().data() != constant.floats().data())
            changes.constants[id] = constant;
    }
    for (const QuantizerId id : after.encodings.ids()) {
        if (after.encodings[id] != before.encodings[id])
            changes.encodings[id] = after.encodings[id];
    }
    for (const auto& [id, stored] : after.integers) {
        if (!before.integers.contains(id))
            changes.integers[id] = stored;
    }
    return changes;
}

void Reconstruction::applyTo(QuantizationParameters& parameters) const
{
    for (const auto& [id, constant] : constants)
        parameters.fitted[id] = constant;
    for (const auto& [id, encoding] : encodings)
        parameters.encodings[id] = encoding;
    parameters.integers.insert(integers.begin(), integers.end());
}

std::string serializeReconstruction(const Reconstruction& reconstruction)
{
    BinaryWriter file(reconstructionFormat);
    file.text(reconstruction.key);
    file.each(reconstruction.constants, [&](const auto& entry) {
        file.integer(entry.first.index());
        file.each(entry.second.dims(), [&](std::int64_t length) { file.signedInteger(length); });
        file.floats(entry.second.floats());
    });
    file.each(reconstruction.encodings, [&](const auto& entry) {
        file.integer(entry.first.index());
        writeEncoding(entry.second, file);
    });
    const ReconstructionLimits& limits = reconstruction.limits;
    for (const std::size_t count :
         {limits.samplesGiven, limits.samplesUsed, limits.layersTooWide, limits.layersThinned})
        file.integer(count);
    file.each(reconstruction.integers, [&](const auto& entry) {
        file.integer(entry.first.index());
        writeTensor(entry.second, file);
    });
    return std::move(file).finish();
}

Reconstruction parseReconstruction(std::string_view bytes)
{
    BinaryReader file(bytes, reconstructionFormat);
    Reconstruction reconstruction{file.text()};
    file.each([&] {
        const ValueId id(file.integer());
        Dims dims;
        file.each([&] { dims.push_back(file.signedInteger()); });
        reconstruction.constants[id] = Tensor::fromFloats(dims, file.floats());
    });
    file.each([&] {
        const QuantizerId id(file.integer());
        reconstruction.encodings[id] = readEncoding(file);
    });
    // Version 1 ends here.
    if (!file.isAtEnd())
        reconstruction.limits = {file.integer(), file.integer(), file.integer(), file.integer()};
    // Version 2 ends here.
    if (!file.isAtEnd()) {
        file.each([&] {
            const QuantizerId id(file.integer());
            reconstruction.integers[id] = readTensor(file);
        });
    }
    return reconstruction;
}

} // namespace quantscope
