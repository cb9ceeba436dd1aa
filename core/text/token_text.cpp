#include "core/text/token_text.h"

#include "core/base/text.h"
#include "core/text/characters.h"
#include "core/text/pre_tokenizer.h"

#include <algorithm>

namespace quantscope {
namespace {

std::string textOfByteToken(const std::string& token)
{
    const std::array<std::string, 256>& characters = tokenizing::charactersOfBytes();
    const std::string spelled = tokenizing::validUtf8(token);
    std::string bytes;
    tokenizing::forEachCharacter(spelled, [&](const tokenizing::Character& character) {
        const auto byte = std::ranges::find(characters, character.in(spelled)) - characters.begin();
        if (byte < std::ssize(characters))
            bytes += static_cast<char>(byte);
        else
            bytes += character.in(spelled);
    });
    return tokenizing::validUtf8(bytes) == bytes ? bytes : token;
}

} // namespace

TokenReader::TokenReader(const std::vector<std::string>& tokens)
{
    const auto anyStartsWith = [&](std::string_view mark) {
        return std::ranges::any_of(tokens, [&](const std::string& token) { return token.starts_with(mark); });
    };
    if (anyStartsWith("Ġ") || anyStartsWith("Ċ"))
        m_spelling = Spelling::Bytes;
    else if (anyStartsWith("▁"))
        m_spelling = Spelling::Metaspace;
}

std::string TokenReader::textOf(const std::string& token) const
{
    constexpr std::string_view continuation = "##";
    switch (m_spelling) {
    case Spelling::Bytes:
        return textOfByteToken(token);
    case Spelling::Metaspace:
        return joined(split(token, "▁"), " ");
    case Spelling::WordPiece:
        break;
    }
    const bool continuesWord = token.starts_with(continuation) && token != continuation;
    return continuesWord ? token.substr(continuation.size()) : ' ' + token;
}

} // namespace quantscope
