#pragma once

#include "core/base/json.h"
#include "core/text/piece.h"

#include <array>
#include <functional>
#include <optional>
#include <vector>

namespace quantscope::tokenizing {

/// The character that stands for each byte in a byte-level vocabulary.
const std::array<std::string, 256>& charactersOfBytes();

/// Cuts a text into words. No token reaches from one word into the next.
class PreTokenizer {
public:
    /// Appends the parts of one piece.
    using Step = std::function<void(const Piece&, std::vector<Piece>&)>;

    explicit PreTokenizer(const std::optional<JsonReader>& json);

    std::vector<Piece> wordsOf(const Piece& piece) const;

private:
    std::vector<Step> m_steps;
};

} // namespace quantscope::tokenizing
