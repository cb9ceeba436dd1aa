#pragma once

#include "core/base/json.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace quantscope::tokenizing {

using TokenId = std::uint32_t;
using TokenIds = std::vector<TokenId>;

TokenId readTokenId(const JsonReader& json);

/// Tokens and their ids, which need not be consecutive.
class Vocabulary {
public:
    /// From an object with the id of each token.
    static Vocabulary read(const JsonReader& json);

    /// A token that is added again is found under its later id.
    void add(const std::string& token, TokenId id);

    std::optional<TokenId> find(const std::string& token) const;
    /// Fails at `place`, where the file names the token.
    TokenId require(const std::string& token, const JsonReader& place) const;
    /// Spells `bytes` with tokens such as <0xC3>. Adds nothing, and returns false, if one of them is missing.
    bool appendByteTokens(std::string_view bytes, TokenIds& ids) const;
    /// Empty if no token has this id.
    std::string_view tokenOf(TokenId id) const;

    const std::unordered_map<std::string, TokenId>& ids() const { return m_ids; }
    /// How many ids have a token.
    std::size_t size() const { return m_tokens.size(); }

private:
    std::unordered_map<std::string, TokenId> m_ids;
    std::unordered_map<TokenId, std::string> m_tokens;
};

} // namespace quantscope::tokenizing
