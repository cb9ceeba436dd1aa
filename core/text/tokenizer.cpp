// A text goes through these steps. Each is a part of tokenizer.json, and has a file in this folder.
//
//   added tokens     such as [MASK] are cut out, and keep their ids whatever follows
//   normalizer       rewrites the rest, for example in lower case; some added tokens are looked for only now
//   pre-tokenizer    cuts it into words
//   model            turns each word into tokens: WordPiece, BPE or Unigram
//   post-processor   joins the texts of a pair, and puts special tokens around them
//
// A model has learned the ids that Hugging Face's `tokenizers` library gives. So each step does what that library
// does, also where another result would look more natural.

#include "core/text/tokenizer.h"

#include "core/base/text.h"
#include "core/text/added_tokens.h"
#include "core/text/characters.h"
#include "core/text/normalizer.h"
#include "core/text/post_processor.h"
#include "core/text/pre_tokenizer.h"
#include "core/text/reading.h"
#include "core/text/word_model.h"

#include <algorithm>

namespace quantscope {
namespace tokenizing {
namespace {

std::unique_ptr<const WordModel> readWordModel(const JsonReader& json)
{
    // Old files do not name the type.
    const std::string type = [&]() -> std::string {
        if (json.has("type"))
            return json["type"].text();
        if (json.has("merges"))
            return "BPE";
        if (json["vocab"].isList())
            return "Unigram";
        return json.has("max_input_chars_per_word") ? "WordPiece" : "WordLevel";
    }();
    if (type == "WordPiece")
        return readWordPiece(json);
    if (type == "BPE")
        return readBpe(json);
    if (type == "Unigram")
        return readUnigram(json);
    failAsUnsupported(json, type);
}

std::optional<TokenId> readPaddingId(const JsonReader& file, const AddedTokens& added)
{
    if (file.has("padding"))
        return readTokenId(file["padding"]["pad_id"]);
    for (const AddedToken& token : added.all()) {
        const std::string name = lowerCase(token.content);
        if (name == "[pad]" || name == "<pad>" || name == "<|pad|>" || name == "<|padding|>")
            return token.id;
    }
    return std::nullopt;
}

/// The shorter text keeps up to half of the room, and the longer one gets the rest. Of equals, the second is longer.
void truncateLongestFirst(TokenIds& first, TokenIds& second, std::size_t room)
{
    TokenIds& shorter = first.size() > second.size() ? second : first;
    TokenIds& longer = first.size() > second.size() ? first : second;
    shorter.resize(std::min(shorter.size(), room / 2));
    longer.resize(std::min(longer.size(), room - shorter.size()));
}

} // namespace
} // namespace tokenizing

struct Tokenizer::Parts {
    explicit Parts(const JsonReader& file)
        : model(tokenizing::readWordModel(file["model"])), normalizer(file.find("normalizer")),
          addedTokens(file.itemsOf("added_tokens"), model->vocabulary(), normalizer),
          preTokenizer(file.find("pre_tokenizer")), postProcessor(file.find("post_processor")),
          paddingId(tokenizing::readPaddingId(file, addedTokens))
    {
    }

    tokenizing::TokenIds idsOf(std::string_view text) const
    {
        using tokenizing::Piece;
        tokenizing::TokenIds ids;
        const auto encodeNormalized = [&](const Piece& normalized) {
            for (const Piece& word : preTokenizer.wordsOf(normalized))
                model->encode(word.text, ids);
        };
        const auto encodeRaw = [&](const Piece& raw) {
            addedTokens.cutNormalized(normalizer.apply(raw), ids, encodeNormalized);
        };
        addedTokens.cutRaw(Piece::whole(tokenizing::validUtf8(text)), ids, encodeRaw);
        return ids;
    }

    std::unique_ptr<const tokenizing::WordModel> model;
    tokenizing::Normalizer normalizer;
    tokenizing::AddedTokens addedTokens;
    tokenizing::PreTokenizer preTokenizer;
    tokenizing::PostProcessor postProcessor;
    std::optional<tokenizing::TokenId> paddingId;
};

Tokenizer::Tokenizer(std::shared_ptr<const Parts> parts) : m_parts(std::move(parts)) {}

Tokenizer Tokenizer::load(const Path& file)
{
    return concerning(toUtf8(file), [&] { return parse(readTextFile(file)); });
}

Tokenizer Tokenizer::parse(std::string_view json)
{
    const JsonReader file = JsonReader::parse(json);
    if (const auto version = file.find("version"); version && version->text() != "1.0")
        tokenizing::failAsUnsupported(*version, version->text());
    return Tokenizer(std::make_shared<const Parts>(file));
}

EncodedText Tokenizer::encode(std::string_view text, std::optional<std::string_view> second,
                              std::size_t maxTokens) const
{
    const tokenizing::Template& layout = m_parts->postProcessor.templateFor(second.has_value());
    const std::size_t specialCount = layout.specialCount();
    if (maxTokens > 0 && maxTokens < specialCount)
        throw Error("a length of {} is too short for the tokenizer's {} special tokens", maxTokens, specialCount);

    tokenizing::TokenIds firstIds = m_parts->idsOf(text);
    tokenizing::TokenIds secondIds = m_parts->idsOf(second.value_or(""));
    const bool isTooLong = maxTokens > 0 && firstIds.size() + secondIds.size() + specialCount > maxTokens;
    if (isTooLong)
        tokenizing::truncateLongestFirst(firstIds, secondIds, maxTokens - specialCount);
    EncodedText encoded = layout.filledWith(firstIds, secondIds);
    encoded.isTruncated = isTooLong;
    return encoded;
}

std::optional<std::int64_t> Tokenizer::paddingId() const
{
    return m_parts->paddingId;
}

std::string Tokenizer::tokenOf(std::int64_t id) const
{
    if (!std::in_range<tokenizing::TokenId>(id))
        return {};
    const auto tokenId = static_cast<tokenizing::TokenId>(id);
    const std::string_view added = m_parts->addedTokens.vocabulary().tokenOf(tokenId);
    return std::string(added.empty() ? m_parts->model->vocabulary().tokenOf(tokenId) : added);
}

} // namespace quantscope
