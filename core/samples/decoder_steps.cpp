#include "core/samples/decoder_steps.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/samples/padding.h"
#include "core/simd/loops.h"

namespace quantscope {
namespace {

/// With fewer tokens, the prompt could not be told from a step.
constexpr std::int64_t shortestPrompt = 2;

/// Exporters call the two ends of a cache "past_key_values.3.key" and "present.3.key", or the like.
std::string_view fromFirstDigit(std::string_view name)
{
    return name.substr(std::min(name.find_first_of("0123456789"), name.size()));
}

bool takesAnyLength(const Graph& graph)
{
    return std::ranges::any_of(graph.requiredInputs(), [&](ValueId id) {
        const Shape shape = graph[id].shape.value_or(Shape(2));
        return textInputOf(graph[id].name, graph[id].type) == TextInput::TokenIds && shape.size() == 2 &&
               shape[1].size < 0;
    });
}

std::int64_t tokenCountOf(const Sample& sample)
{
    const Tensor* ids = tokenIdsOf(sample);
    return ids ? ids->dims().back() : 0;
}

/// The mask of the encoder's tokens stays whole, although it may have the same length.
TextInput kindOfOwnInput(const std::string& name, const Tensor& tensor)
{
    return lowerCase(name).find("encoder") != std::string::npos && !isFloat(tensor.type())
               ? TextInput::Other
               : textInputOf(name, tensor.type());
}

Tensor lastAxisBetween(const Tensor& tensor, std::int64_t first, std::int64_t end)
{
    const std::size_t width = bitsOf(tensor.type()) / 8;
    Dims dims = tensor.dims();
    std::string bytes;
    for (std::size_t row = 0; row < tensor.size(); row += dims.back())
        bytes += tensor.bytes().substr((row + first) * width, (end - first) * width);
    dims.back() = end - first;
    return Tensor::fromBytes(tensor.type(), std::move(dims), std::move(bytes));
}

/// The inputs for the tokens from `first` up to `end`. The mask also covers those before, which are in the cache.
Sample tokensBetween(Sample sample, std::int64_t first, std::int64_t end)
{
    const std::int64_t length = tokenCountOf(sample);
    for (auto& [name, tensor] : sample) {
        const TextInput kind = kindOfOwnInput(name, tensor);
        if (kind != TextInput::Other && kind != TextInput::Cache && kind != TextInput::CacheSwitch &&
            !tensor.dims().empty() && tensor.dims().back() == length)
            tensor = lastAxisBetween(tensor, kind == TextInput::Mask ? 0 : first, end);
    }
    return sample;
}

/// Along axis 1, if that runs over the tokens. Otherwise the output is of the last token alone.
Tensor joinedTokens(const std::vector<Tensor>& parts, std::int64_t promptLength)
{
    Dims dims = parts.front().dims();
    if (dims.size() < 2 || dims[1] != promptLength || parts.back().dims().size() < 2 || parts.back().dims()[1] != 1)
        return parts.back();
    dims[1] += std::ssize(parts) - 1;
    std::string bytes;
    bytes.reserve(parts.back().byteCount() * dims[1]);
    for (std::int64_t row = 0; row < dims[0]; ++row) {
        for (const Tensor& part : parts)
            bytes += part.bytes().substr(part.byteCount() / dims[0] * row, part.byteCount() / dims[0]);
    }
    return Tensor::fromBytes(parts.front().type(), std::move(dims), std::move(bytes));
}

} // namespace

DecoderSteps::DecoderSteps(const Graph& graph)
{
    if (!takesAnyLength(graph))
        return;
    const std::vector<std::string> outputs = graph.namesOf(graph.main().outputs);
    for (const ValueId id : graph.requiredInputs()) {
        const std::string& name = graph[id].name;
        const TextInput kind = textInputOf(name, graph[id].type);
        if (kind == TextInput::CacheSwitch)
            m_switch = name;
        if (kind != TextInput::Cache)
            continue;
        const auto output = std::ranges::find_if(outputs, [&](const std::string& other) {
            const bool isNamedAsCache = lowerCase(other).find("present") != std::string::npos ||
                                        textInputOf(other, graph[id].type) == TextInput::Cache;
            return isNamedAsCache && fromFirstDigit(other) == fromFirstDigit(name);
        });
        // The cache then comes from another model.
        if (output == outputs.end()) {
            *this = {};
            return;
        }
        m_caches.push_back({name, static_cast<std::size_t>(output - outputs.begin())});
    }
}

bool DecoderSteps::isCache(std::size_t output) const
{
    return std::ranges::find(m_caches, output, &Cache::output) != m_caches.end();
}

bool DecoderSteps::suits(const Sample& sample) const
{
    if (!hasCache() || tokenCountOf(sample) <= shortestPrompt)
        return false;
    return std::ranges::all_of(sample, [&](const auto& entry) {
        const auto holdsOnly = [&](double value) {
            return std::ranges::count(entry.second.toDoubles(), value) ==
                   static_cast<std::ptrdiff_t>(entry.second.size());
        };
        const TextInput kind = kindOfOwnInput(entry.first, entry.second);
        if (kind == TextInput::Cache)
            return isMerged() || entry.second.size() == 0;
        return kind == TextInput::CacheSwitch ? holdsOnly(0) : kind != TextInput::Mask || holdsOnly(1);
    });
}

bool DecoderSteps::worksWith(const Sample& sample, const Run& floatModel) const
{
    constexpr std::int64_t tokensTried = 4;
    // Kernels add up in other orders for other shapes, which is all the difference that there may be.
    constexpr float largestRelativeError = 1e-4F;
    if (!suits(sample))
        return false;
    const Sample start = tokensBetween(sample, 0, std::min(tokensTried, tokenCountOf(sample)));
    try {
        const Tensor expected = floatModel(start).front().converted(ElementType::Float32);
        const Tensor actual = run(start, 2, floatModel).front().converted(ElementType::Float32);
        if (expected.dims() != actual.dims())
            return false;
        const simd::Energies energies = simd::energiesOf(expected.floats(), actual.floats().data());
        return energies.error <= largestRelativeError * energies.signal;
    } catch (const Error&) {
        return false;
    }
}

std::vector<Tensor> DecoderSteps::run(const Sample& sample, std::int64_t steps, const Run& model) const
{
    if (!suits(sample))
        return model(sample);
    const std::int64_t length = tokenCountOf(sample);
    const std::int64_t promptLength = std::max(length - steps, shortestPrompt);
    std::vector<Tensor> outputs = model(tokensBetween(sample, 0, promptLength));
    std::vector<std::vector<Tensor>> parts;
    parts.reserve(outputs.size());
    for (const Tensor& output : outputs)
        parts.push_back({output});

    for (std::int64_t token = promptLength; token < length; ++token) {
        Sample inputs = tokensBetween(sample, token, token + 1);
        for (const Cache& cache : m_caches)
            inputs[cache.input] = outputs[cache.output];
        if (isMerged()) {
            Tensor& usesCache = inputs[m_switch];
            usesCache = Tensor::fromDoubles(usesCache.type(), usesCache.dims(), std::vector(usesCache.size(), 1.0));
        }
        const std::vector<Tensor> results = model(inputs);
        for (std::size_t output = 0; output < outputs.size(); ++output) {
            // The keys and values of an encoder's tokens do not change, so a step returns empty ones.
            if (!isCache(output))
                parts[output].push_back(results[output]);
            else if (results[output].size() > 0)
                outputs[output] = results[output];
        }
    }
    for (std::size_t output = 0; output < outputs.size(); ++output) {
        if (!isCache(output))
            outputs[output] = joinedTokens(parts[output], promptLength);
    }
    return outputs;
}

Sample firstTokensOf(const Graph& graph, const Sample& sample, std::int64_t count)
{
    const auto isFilledCache = [](const auto& entry) {
        return textInputOf(entry.first, entry.second.type()) == TextInput::Cache && entry.second.size() > 0;
    };
    const bool canBeCut = takesAnyLength(graph) && tokenCountOf(sample) > count && Padding(sample).empty() &&
                          std::ranges::none_of(sample, isFilledCache);
    return canBeCut ? tokensBetween(sample, 0, count) : sample;
}

} // namespace quantscope
