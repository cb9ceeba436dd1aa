// The expected ids are those of Python's `tokenizers`. tests/interop/test_tokenizers.py compares far more with it.

#include "core/base/text.h"
#include "core/text/tokenizer.h"
#include "tests/support/fixtures.h"

#include <future>

using namespace quantscope;
using namespace quantscope::test;

namespace {

using Ids = std::vector<std::int64_t>;

constexpr std::string_view smallBert = R"({
    "added_tokens": [
        {"id": 0, "content": "[PAD]", "single_word": false, "lstrip": false, "rstrip": false, "normalized": false,
         "special": true},
        {"id": 10, "content": "New", "single_word": true, "lstrip": false, "rstrip": false, "normalized": true,
         "special": false}],
    "normalizer": {"type": "BertNormalizer", "clean_text": true, "handle_chinese_chars": true, "lowercase": true},
    "pre_tokenizer": {"type": "BertPreTokenizer"},
    "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 2], "sep": ["[SEP]", 3]},
    "model": {"unk_token": "[UNK]", "continuing_subword_prefix": "##", "max_input_chars_per_word": 10,
        "vocab": {"[PAD]": 0, "[UNK]": 1, "[CLS]": 2, "[SEP]": 3, "play": 4, "##ing": 5, "##s": 6, "cafe": 7, "!": 8,
                  "好": 9}}})";

constexpr std::string_view smallGpt = R"({
    "pre_tokenizer": {"type": "ByteLevel", "add_prefix_space": false, "trim_offsets": true},
    "model": {"dropout": null, "vocab": {"a": 0, "b": 1, "Ġ": 2, "ab": 3, "aa": 4, "Ġab": 5, "Ã": 6, "©": 7},
        "merges": ["a b", "a a", "Ġ ab"]}})";

constexpr std::string_view smallT5 = R"({
    "pre_tokenizer": {"type": "Metaspace", "replacement": "▁", "add_prefix_space": true},
    "model": {"unk_id": 0, "byte_fallback": true,
        "vocab": [["<unk>", 0], ["▁", -2], ["a", -3], ["b", -3], ["▁a", -4], ["ab", -2.5], ["<0x63>", -9]]}})";

Tokenizer tokenizerWith(std::string_view json, std::string_view before, std::string_view after)
{
    return Tokenizer::parse(joined(split(json, before), after));
}

Tokenizer t5NormalizedBy(const std::string& normalizer)
{
    return Tokenizer::parse(R"({"normalizer": )" + normalizer + ',' + std::string(smallT5.substr(1)));
}

std::string replacing(const std::string& expression, const std::string& content)
{
    return fmt::format(R"({{"type": "Replace", "pattern": {{"Regex": "{}"}}, "content": "{}"}})", expression, content);
}

/// A Precompiled normalizer whose one key is "A". Its replacement is "ab" if that starts at 0.
std::string characterMapWith(std::uint32_t trieBytes, std::uint32_t offset, std::uint32_t start)
{
    std::vector<std::uint32_t> units(257);
    units[0] = trieBytes;
    units[1 + 'A'] = (offset << 10U) | 0x100U | 'A';
    units[1 + ('A' ^ 1)] = 0x80000000U | start;
    const QByteArray bytes = QByteArray(reinterpret_cast<const char*>(units.data()), std::ssize(units) * 4) + "ab";
    return R"({"type": "Precompiled", "precompiled_charsmap": ")" + (bytes + '\0').toBase64().toStdString() + "\"}";
}

} // namespace

class TokenizerTest : public QObject {
    Q_OBJECT

private slots:
    static void cutsWordsIntoTheLongestPieces()
    {
        const Tokenizer bert = Tokenizer::parse(smallBert);
        QCOMPARE(bert.encode("Playing CAFÉS!好好").ids, (Ids{2, 4, 5, 7, 6, 8, 9, 9, 3}));
        QCOMPARE(bert.encode("playx playinginging").ids, (Ids{2, 1, 1, 3}));
        QCOMPARE(bert.encode("").ids, (Ids{2, 3}));
    }

    static void findsAddedTokens()
    {
        QCOMPARE(Tokenizer::parse(smallBert).encode("play[PAD]NEW news [pad]").ids, (Ids{2, 4, 0, 10, 1, 1, 1, 1, 3}));
    }

    static void mergesPairsInTheOrderOfTheirList()
    {
        QCOMPARE(Tokenizer::parse(smallGpt).encode("aab ab  aaaé").ids, (Ids{0, 3, 5, 2, 2, 4, 0, 6, 7}));
        const Tokenizer withPairs = tokenizerWith(smallGpt, R"("a b", "a a", "Ġ ab")", R"(["a", "a"], ["a", "b"])");
        QCOMPARE(withPairs.encode("aab").ids, (Ids{4, 1}));
    }

    static void choosesTheTokensWithTheBestScore()
    {
        QCOMPARE(Tokenizer::parse(smallT5).encode("ab a cc xyb").ids, (Ids{1, 5, 4, 1, 6, 6, 1, 0, 3}));
        QCOMPARE(t5NormalizedBy(characterMapWith(1024, 1, 0)).encode("Ab").ids, (Ids{1, 5, 3}));
    }

    static void truncatesTheLongerTextFirst()
    {
        const Tokenizer bert = Tokenizer::parse(smallBert);
        const EncodedText whole = bert.encode("playing cafes", "!!", 9);
        QCOMPARE(whole.ids, (Ids{2, 4, 5, 7, 6, 3, 8, 8, 3}));
        QCOMPARE(whole.typeIds, (Ids{0, 0, 0, 0, 0, 0, 1, 1, 1}));
        QVERIFY(!whole.isTruncated);
        QVERIFY(bert.encode("playing cafes", "!!", 8).isTruncated);
        QCOMPARE(bert.encode("playing cafes", "!!", 6).ids, (Ids{2, 4, 5, 3, 8, 3}));
        QCOMPARE(bert.encode("playing", "!!", 6).ids, (Ids{2, 4, 3, 8, 8, 3}));
        QCOMPARE(bert.encode("playing cafes", {}, 5).ids, (Ids{2, 4, 5, 7, 3}));
        VERIFY_FAILS(bert.encode("play", "play", 2), "too short for the tokenizer's 3 special tokens");
    }

    static void describesItsVocabulary()
    {
        const Tokenizer bert = Tokenizer::parse(smallBert);
        QCOMPARE(bert.tokenOf(5), "##ing");
        QCOMPARE(bert.tokenOf(10), "New");
        QCOMPARE(bert.tokenOf(11) + bert.tokenOf(-1), "");
        QCOMPARE(bert.paddingId(), 0);
        QVERIFY(!Tokenizer::parse(smallGpt).paddingId());
        QCOMPARE(tokenizerWith(smallBert, R"("model")", R"("padding": {"pad_id": 3}, "model")").paddingId(), 3);
    }

    static void replacesBytesThatAreNotText()
    {
        const Tokenizer t5 = Tokenizer::parse(smallT5);
        QCOMPARE(t5.encode("a\xFF b\xE2\x96").ids, t5.encode("a\uFFFD b\uFFFD").ids);
    }

    static void encodesAHugeWordInSeveralThreads()
    {
        const std::string word(200'000, 'a');
        const Tokenizer gpt = Tokenizer::parse(smallGpt);
        auto other = std::async(std::launch::async, [&] { return gpt.encode(word).ids; });
        QVERIFY(gpt.encode(word).ids == Ids(word.size() / 2, 4));
        QVERIFY(other.get() == Ids(word.size() / 2, 4));
    }

    static void namesWhatItDoesNotSupport()
    {
        VERIFY_FAILS(Tokenizer::parse(R"({"model": {"type": "WordLevel"}})"), "model: 'WordLevel' is not supported");
        VERIFY_FAILS(tokenizerWith(smallGpt, "null", "0.1"), "model.dropout: 'dropout' is not supported");
        VERIFY_FAILS(tokenizerWith(smallGpt, "ByteLevel", "UnicodeScripts"), "pre_tokenizer: 'UnicodeScripts' is not");
        VERIFY_FAILS(tokenizerWith(smallBert, "BertNormalizer", "Other"), "normalizer: 'Other' is not supported");
        VERIFY_FAILS(tokenizerWith(smallBert, "BertProcessing", "Other"), "post_processor: 'Other' is not supported");
        VERIFY_FAILS(t5NormalizedBy(replacing("[a-z&&b]", "")), "normalizer.pattern.Regex: '&&' is not supported");
    }

    static void explainsADamagedFile()
    {
        const Scratch scratch;
        writeFileAtomically(scratch.path("tokenizer.json"), smallBert.substr(0, 100));
        VERIFY_FAILS(Tokenizer::load(scratch.path("tokenizer.json")), "tokenizer.json: not valid JSON");
        VERIFY_FAILS(Tokenizer::parse("{}"), "the key 'model' is missing");
        VERIFY_FAILS(tokenizerWith(smallBert, R"("[UNK]": 1,)", ""), "has no token for '[UNK]'");
        VERIFY_FAILS(tokenizerWith(smallGpt, "a a", "b b"), "model.merges[1]: the tokenizer has no token for 'bb'");
        VERIFY_FAILS(tokenizerWith(smallGpt, ": 7", ": -7"), "damaged");
        VERIFY_FAILS(tokenizerWith(smallT5, R"("unk_id": 0)", R"("unk_id": 7)"), "model.unk_id: this part");
        VERIFY_FAILS(tokenizerWith(smallT5, R"("unk_id": 0,)", "").encode("x"), "has no token for 'x'");
        VERIFY_FAILS(t5NormalizedBy(replacing("(", "")), "the regular expression '(' failed");
        VERIFY_FAILS(t5NormalizedBy(characterMapWith(4096, 1, 0)), "damaged");
        VERIFY_FAILS(t5NormalizedBy(characterMapWith(1024, 4096, 0)).encode("A"), "damaged");
        VERIFY_FAILS(t5NormalizedBy(characterMapWith(1024, 1, 99)).encode("A"), "damaged");
    }

    static void stopsWorkThatWouldNotEnd()
    {
        VERIFY_FAILS(t5NormalizedBy(replacing("(a|aa)+$", "")).encode(std::string(80, 'a') + 'b'), "limit");
        const std::string doublings = joined(std::vector(60, replacing("a", "aa")));
        VERIFY_FAILS(t5NormalizedBy(R"({"type": "Sequence", "normalizers": [)" + doublings + "]}").encode("a"),
                     "far too long");
    }
};

QTEST_GUILESS_MAIN(TokenizerTest)
#include "tokenizer_test.moc"
