#pragma once

#include "core/base/files.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace quantscope {

struct EncodedText {
    std::vector<std::int64_t> ids{};
    /// One for each id. Most models use them to tell the two texts of a pair apart.
    std::vector<std::int64_t> typeIds{};
    bool isTruncated = false;
};

/// Turns text into the ids that a language model takes, as a tokenizer.json of Hugging Face describes.
/// It is cheap to copy, and several threads may encode at once.
class Tokenizer {
public:
    /// Failures name the file.
    static Tokenizer load(const Path& file);
    static Tokenizer parse(std::string_view json);

    /// One text or a pair, with the special tokens of the post-processor. Bytes that are not UTF-8 count as U+FFFD.
    /// With `maxTokens` above 0, the longer text loses tokens at its end first. The special tokens count too, and it
    /// fails if they alone do not fit. The file's own "truncation" and "padding" are not applied.
    EncodedText encode(std::string_view text, std::optional<std::string_view> second = {},
                       std::size_t maxTokens = 0) const;

    /// From "padding", or else an added token such as [PAD] or <pad>.
    std::optional<std::int64_t> paddingId() const;
    /// As the vocabulary spells it, for showing to a user. Empty if no token has this id.
    std::string tokenOf(std::int64_t id) const;

private:
    struct Parts;

    explicit Tokenizer(std::shared_ptr<const Parts> parts);

    std::shared_ptr<const Parts> m_parts;
};

} // namespace quantscope
