#pragma once

#include "core/graph/graph.h"

#include <functional>

namespace quantscope {

/// Runs a decoder as a program that generates text does: first on a prompt, with an empty cache, and then on one token
/// at a time, with the cache that the model itself has returned.
class DecoderSteps {
public:
    /// Gives the model's outputs in their order.
    using Run = std::function<std::vector<Tensor>(const Sample&)>;

    /// For a model that is no decoder.
    DecoderSteps() = default;
    explicit DecoderSteps(const Graph& graph);

    bool hasCache() const { return !m_caches.empty(); }
    /// A merged decoder holds one branch for the prompt and one for the steps, and an input chooses between them.
    bool isMerged() const { return !m_switch.empty(); }
    /// Whether the sample starts with an empty cache, has no padding, and has enough tokens.
    bool suits(const Sample& sample) const;
    /// Whether the float model gives in steps what it gives in one pass, on the first tokens of a sample that suits.
    bool worksWith(const Sample& sample, const Run& floatModel) const;

    /// Takes up to `steps` tokens at the end one by one, and joins the outputs into those that one pass would give.
    /// A sample that does not suit is run in one pass.
    std::vector<Tensor> run(const Sample& sample, std::int64_t steps, const Run& model) const;

private:
    struct Cache {
        std::string input;
        std::size_t output = 0;
    };

    bool isCache(std::size_t output) const;

    std::vector<Cache> m_caches;
    std::string m_switch;
};

/// The first `count` tokens of a text sample, if the model takes any number of tokens. Otherwise the sample itself.
Sample firstTokensOf(const Graph& graph, const Sample& sample, std::int64_t count);

} // namespace quantscope
