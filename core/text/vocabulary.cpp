#include "core/text/vocabulary.h"

#include "core/text/reading.h"

#include <algorithm>
#include <utility>

namespace quantscope::tokenizing {

TokenId readTokenId(const JsonReader& json)
{
    const std::int64_t id = json.integer();
    if (!std::in_range<TokenId>(id))
        failAsDamaged(json);
    return static_cast<TokenId>(id);
}

Vocabulary Vocabulary::read(const JsonReader& json)
{
    Vocabulary vocabulary;
    for (const auto& [token, id] : json.members())
        vocabulary.add(token, readTokenId(id));
    return vocabulary;
}

void Vocabulary::add(const std::string& token, TokenId id)
{
    m_ids[token] = id;
    m_tokens[id] = token;
}

std::optional<TokenId> Vocabulary::find(const std::string& token) const
{
    const auto found = m_ids.find(token);
    return found == m_ids.end() ? std::nullopt : std::optional(found->second);
}

TokenId Vocabulary::require(const std::string& token, const JsonReader& place) const
{
    const std::optional<TokenId> id = find(token);
    if (!id)
        place.fail(Message("the tokenizer has no token for '{}'", token));
    return *id;
}

bool Vocabulary::appendByteTokens(std::string_view bytes, TokenIds& ids) const
{
    const std::size_t sizeBefore = ids.size();
    for (const char byte : bytes) {
        const std::optional<TokenId> id = find(fmt::format("<0x{:02X}>", static_cast<unsigned char>(byte)));
        if (!id) {
            ids.resize(sizeBefore);
            return false;
        }
        ids.push_back(*id);
    }
    return true;
}

std::string_view Vocabulary::tokenOf(TokenId id) const
{
    const auto found = m_tokens.find(id);
    return found == m_tokens.end() ? std::string_view() : found->second;
}

} // namespace quantscope::tokenizing
