#pragma once

// Text of several lengths is filled up with padding, whose results nobody uses. So it counts in no statistic or metric.

#include "core/graph/graph.h"

namespace quantscope {

/// What an input of a text model receives, by the names that exporters give them.
enum class TextInput { Other, TokenIds, Mask, TypeIds, Positions, Cache, CacheSwitch };
TextInput textInputOf(const std::string& name, ElementType type);

/// Batch × tokens. Null if the sample has none.
const Tensor* tokenIdsOf(const Sample& sample);

/// Fills up tokens that come with an attention mask to the fixed length of the inputs. Any other sample stays as it is.
Sample paddedToFit(Sample sample, const std::vector<Value>& inputs);
/// Whether paddedToFit() could lengthen it.
bool takesPadding(const Sample& sample);

/// Which tokens of a sample are padding, by its attention mask.
class Padding {
public:
    Padding() = default;
    explicit Padding(const Sample& sample);

    bool empty() const { return m_isReal.empty(); }
    /// By the token's position in the whole batch.
    bool isReal(std::size_t token) const { return token >= m_isReal.size() || m_isReal[token]; }
    /// Whether this is the number of tokens in the batch, and there is padding among them.
    bool covers(std::size_t tokens) const { return !empty() && tokens == m_isReal.size(); }

    /// The values at real tokens, or the tensor itself if none of its axes runs over the tokens.
    Tensor removedFrom(const Tensor& tensor) const;
    /// The same places of both.
    std::pair<Tensor, Tensor> removedFrom(const Tensor& expected, const Tensor& actual) const;

private:
    std::vector<std::size_t> tokenAxesOf(const Tensor& tensor) const;
    Tensor gathered(const Tensor& tensor, const std::vector<std::size_t>& axes) const;

    std::int64_t m_rows = 0;
    std::int64_t m_length = 0;
    /// Empty without padding.
    std::vector<bool> m_isReal;
};

} // namespace quantscope
