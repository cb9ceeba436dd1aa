#include "core/text/pre_tokenizer.h"

#include "core/base/names.h"
#include "core/text/characters.h"
#include "core/text/reading.h"
#include "core/text/splitting.h"

#include <array>

namespace quantscope::tokenizing {
namespace {

using PreTokenizerSteps = std::vector<PreTokenizer::Step>;

DelimiterRule readDelimiterRule(const JsonReader& json)
{
    static constexpr std::array<Named<DelimiterRule>, 5> rules{
        {{DelimiterRule::Removed, "Removed"},
         {DelimiterRule::Isolated, "Isolated"},
         {DelimiterRule::MergedWithPrevious, "MergedWithPrevious"},
         {DelimiterRule::MergedWithNext, "MergedWithNext"},
         {DelimiterRule::Contiguous, "Contiguous"}}};
    for (const auto& [rule, name] : rules) {
        if (name == json.text())
            return rule;
    }
    failAsUnsupported(json, json.text());
}

PreTokenizer::Step splittingAtPattern(Pattern pattern, Splitting splitting)
{
    return [pattern = std::move(pattern), splitting](const Piece& piece, std::vector<Piece>& parts) {
        splitAt(pattern.matchesIn(piece.text), splitting, piece, parts);
    };
}

PreTokenizer::Step splittingAtCharacters(bool (*isDelimiter)(char32_t), DelimiterRule rule)
{
    return [isDelimiter, rule](const Piece& piece, std::vector<Piece>& parts) {
        std::vector<Span> matches;
        forEachCharacter(piece.text, [&](Character character) {
            if (isDelimiter(character.point))
                matches.push_back({character.begin, character.end});
        });
        splitAt(matches, {rule}, piece, parts);
    };
}

void spellBytes(const Piece& piece, std::vector<Piece>& parts)
{
    const std::array<std::string, 256>& characters = charactersOfBytes();
    Piece& spelled = parts.emplace_back();
    for (std::size_t at = 0; at < piece.text.size(); ++at)
        spelled.append(characters[static_cast<unsigned char>(piece.text[at])], piece, at);
}

/// GPT-2's way: a word keeps the space before it, and is spelled in bytes, so that 256 tokens cover any text.
PreTokenizerSteps readByteLevel(const JsonReader& json)
{
    PreTokenizerSteps steps;
    if (json["add_prefix_space"].flag()) {
        steps.emplace_back([](const Piece& piece, std::vector<Piece>& parts) {
            parts.push_back(piece.text.starts_with(' ') ? piece : piece.withPrefix(" "));
        });
    }
    if (flagOr(json, "use_regex", true)) {
        const char* words = R"('(?:[stmd]|re|ve|ll)| ?(?:\p{L}+|\p{N}+|[^\s\p{L}\p{N}]+)|\s+(?!\S)|\s+)";
        steps.push_back(splittingAtPattern(Pattern::regex(words), {DelimiterRule::Isolated}));
    }
    steps.emplace_back(spellBytes);
    return steps;
}

/// SentencePiece's way: a visible marker, usually ▁, takes the place of each space and starts a word.
PreTokenizerSteps readMetaspace(const JsonReader& json)
{
    const std::string marker = json["replacement"].text();
    if (marker.empty() || characterAt(marker, 0).end != marker.size())
        failAsDamaged(json["replacement"]);
    // Older files have the flag, and newer ones the scheme.
    const std::string scheme =
        flagOr(json, "add_prefix_space", true) ? textOr(json, "prepend_scheme", "always") : "never";
    if (scheme != "always" && scheme != "first" && scheme != "never")
        failAsUnsupported(json["prepend_scheme"], scheme);

    PreTokenizerSteps steps{[marker, space = Pattern::literal(" "), marksAll = scheme == "always",
                             marksFirst = scheme == "first"](const Piece& piece, std::vector<Piece>& parts) {
        const Piece marked = space.replacedIn(piece, marker);
        const bool needsMarker = marksAll || (marksFirst && marked.leadingBytes > 0);
        parts.push_back(needsMarker && !marked.text.starts_with(marker) ? marked.withPrefix(marker) : marked);
    }};
    if (flagOr(json, "split", true))
        steps.push_back(splittingAtPattern(Pattern::literal(marker), {DelimiterRule::MergedWithNext}));
    return steps;
}

PreTokenizerSteps readPreTokenizerSteps(const JsonReader& json)
{
    const std::string type = json["type"].text();
    const PreTokenizer::Step atSpaces = splittingAtCharacters(isSpace, DelimiterRule::Removed);
    if (type == "WhitespaceSplit")
        return {atSpaces};
    if (type == "Whitespace")
        return {atSpaces, splittingAtCharacters(isWordCharacter, DelimiterRule::Contiguous)};
    if (type == "BertPreTokenizer")
        return {atSpaces, splittingAtCharacters(isPunctuation, DelimiterRule::Isolated)};
    if (type == "ByteLevel")
        return readByteLevel(json);
    if (type == "Metaspace")
        return readMetaspace(json);
    if (type == "Split") {
        const Splitting splitting{readDelimiterRule(json["behavior"]), flagOr(json, "invert", false)};
        return {splittingAtPattern(Pattern::read(json["pattern"]), splitting)};
    }
    if (type == "Digits") {
        const bool isolates = json["individual_digits"].flag();
        return {splittingAtCharacters(isNumeric, isolates ? DelimiterRule::Isolated : DelimiterRule::Contiguous)};
    }
    if (type == "Punctuation") {
        const auto rule = json.has("behavior") ? readDelimiterRule(json["behavior"]) : DelimiterRule::Isolated;
        return {splittingAtCharacters(isPunctuation, rule)};
    }
    failAsUnsupported(json, type);
}

} // namespace

/// A byte that is visible in Latin-1 stands for itself, and the others get the characters from U+0100 on, so that a
/// space is Ġ.
const std::array<std::string, 256>& charactersOfBytes()
{
    static const std::array<std::string, 256> all = [] {
        std::array<std::string, 256> characters;
        char32_t spare = 0x100;
        for (char32_t byte = 0; byte < characters.size(); ++byte) {
            const bool isVisible = (byte > 0x20 && byte < 0x7F) || (byte > 0xA0 && byte != 0xAD);
            characters[byte] = utf8Of(isVisible ? byte : spare++);
        }
        return characters;
    }();
    return all;
}

PreTokenizer::PreTokenizer(const std::optional<JsonReader>& json)
{
    for (const JsonReader& item : stepsOf(json, "pretokenizers"))
        std::ranges::move(readPreTokenizerSteps(item), std::back_inserter(m_steps));
}

std::vector<Piece> PreTokenizer::wordsOf(const Piece& piece) const
{
    std::vector<Piece> words{piece};
    for (const Step& step : m_steps) {
        std::vector<Piece> parts;
        for (const Piece& word : words)
            step(word, parts);
        words = std::move(parts);

        std::size_t size = 0;
        for (const Piece& word : words)
            size += word.text.size();
        checkGrowth(piece.text.size(), size);
    }
    return words;
}

} // namespace quantscope::tokenizing
