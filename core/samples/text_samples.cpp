// Turns text into the inputs of a model: a sample for each line if it is an encoder, and windows of running text if it
// is a decoder.

#include "core/base/text.h"
#include "core/samples/model_folder.h"
#include "core/samples/padding.h"
#include "core/samples/readers.h"
#include "core/samples/text_table.h"
#include "core/text/tokenizer.h"

#include <algorithm>
#include <numeric>

namespace quantscope {

namespace {

/// BERT and its relatives have positions for this many tokens.
constexpr std::size_t usualTokensInLine = 512;
constexpr std::size_t usualTokensInWindow = 256;
constexpr std::size_t lettersQuoted = 120;

const Value* tokenInputAmong(const Inputs& inputs)
{
    const auto named = std::ranges::find(inputs, TextInput::TokenIds,
                                         [](const Value& input) { return textInputOf(input.name, input.type); });
    if (named != inputs.end())
        return &*named;
    const bool isAlone = inputs.size() == 1 && isInteger(inputs[0].type) && bitsOf(inputs[0].type) >= 32;
    return isAlone && inputs[0].shape.value_or(Shape(2)).size() == 2 ? inputs.data() : nullptr;
}

/// Its start, on one line and cut between two characters.
std::string excerptOf(const std::string& text)
{
    std::size_t end = std::min(text.size(), lettersQuoted);
    while (end < text.size() && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U)
        ++end;
    return joined(split(text.substr(0, end), "\n"), " ") + (end < text.size() ? "…" : "");
}

/// Keys and values of no tokens, which is what a decoder starts from.
Tensor emptyCacheFor(const Value& input, std::size_t rows)
{
    const Shape shape = input.shape.value_or(Shape());
    Dims dims;
    std::size_t openAxes = 0;
    for (const Dimension& dimension : shape) {
        const bool isBatch = !dimension.isFixed() && openAxes == 0 &&
                             (dims.empty() || dimension.symbol.find("batch") != std::string::npos);
        openAxes += dimension.isFixed() || isBatch ? 0 : 1;
        dims.push_back(isBatch ? static_cast<std::int64_t>(rows) : std::max<std::int64_t>(dimension.size, 0));
    }
    if (openAxes != 1)
        throw Error(
            "the cache '{}' ({}) cannot be left empty, because that takes exactly one open axis besides the batch. "
            "Save samples as .npz",
            input.name, formatShape(shape));
    return Tensor::fromBytes(input.type, dims, {});
}

class TextSamples : public SampleReader {
public:
    TextSamples(Inputs inputs, const DataSpec& spec, const std::vector<Path>& files)
        : m_inputs(std::move(inputs)), m_root(spec.path), m_tokenizerFile(tokenizerFileFor(spec)),
          m_tokenizer(Tokenizer::load(m_tokenizerFile)), m_idsName(tokenInputAmong(m_inputs)->name)
    {
        // A tokenizer that ends no text with a special token is made for text that runs on.
        m_isDecoder = spec.text.isForDecoder || (spec.text.mayBeForDecoder && m_tokenizer.encode("").ids.size() < 2);
        chooseLength(spec.text.maxTokens);
        for (const Path& file : files)
            concerning(toUtf8(file), [&] { add(file, spec.text.columns); });
        requireSampleCount(m_texts.size());
        if (m_texts.empty())
            throw Error("{}: it holds no text", toUtf8(m_root));
        requireKnownTokens(spec.text.tableRows);
        concerning(toUtf8(m_root), [&] { sampleAt(0); });
    }

    std::size_t size() const override { return (m_texts.size() + m_rows - 1) / m_rows; }
    bool readsConcurrently() const override { return true; }
    std::string nameOf(std::size_t index) const override { return describe(index).text(); }
    Sample read(std::size_t index) override { return sampleAt(index); }

    Message origin() const override
    {
        const Message form =
            m_isDecoder ? Message("windows of {} tokens", m_length) : Message("up to {} tokens each", m_length);
        if (m_columns.empty())
            return Message("{} (text as {}, by {})", toUtf8(m_root), form, toUtf8(m_tokenizerFile));
        return Message("{} (text from {} as {}, by {})", toUtf8(m_root),
                       m_columns.size() == 1 ? Message("the column {}", m_columns[0])
                                             : Message("the columns {} and {}", m_columns[0], m_columns[1]),
                       form, toUtf8(m_tokenizerFile));
    }

    Message describe(std::size_t index) const override
    {
        const Encoded& text = m_texts[index * m_rows];
        const std::string file = toUtf8(m_files[text.file]);
        return m_isDecoder ? Message("{}, window {}", file, text.place) : Message("{}, line {}", file, text.place);
    }

    std::vector<std::string> itemsOf(std::size_t index) const override
    {
        std::vector<std::string> names;
        for (std::size_t row = index * m_rows; row < (index + 1) * m_rows; ++row) {
            const Encoded& text = m_texts[row % m_texts.size()];
            names.push_back(fmt::format("{}[{}]", toUtf8(m_files[text.file]), text.place));
        }
        return names;
    }

    SampleText textOf(std::size_t index) const override
    {
        const Encoded& text = m_texts[index * m_rows];
        SampleText shown{text.excerpt};
        for (const std::int64_t id : text.tokens.ids)
            shown.tokens.push_back(m_tokenizer.tokenOf(id));
        return shown;
    }

    std::string spellingOf(std::int64_t token) const override { return m_tokenizer.tokenOf(token); }

    std::vector<std::string> ownLabels() const override
    {
        return m_labels.size() == m_texts.size() ? m_labels : std::vector<std::string>();
    }

    std::vector<Diagnostic> notes() const override
    {
        std::vector<Diagnostic> all;
        const auto note = [&](const Message& message) {
            all.push_back({codes::text, Message("{}: {}", toUtf8(m_root), message), Severity::Note});
        };
        if (const auto cut =
                std::ranges::count_if(m_texts, [](const Encoded& text) { return text.tokens.isTruncated; });
            cut > 0)
            note(Message("cut {} to {} tokens.", countOf(cut, "text", "texts"), m_length));
        if (m_emptyRows > 0)
            note(Message("skipped {} without text.", countOf(m_emptyRows, "row", "rows")));
        if (m_tokensLeftOver > 0)
            note(Message("left out {} at the end, too few for another window.",
                         countOf(m_tokensLeftOver, "token", "tokens")));
        return all;
    }

private:
    struct Encoded {
        EncodedText tokens{};
        std::size_t file = 0;
        /// The number of its line or window.
        std::size_t place = 0;
        std::string excerpt{};
    };

    void chooseLength(std::size_t wanted)
    {
        const Value& input = *tokenInputAmong(m_inputs);
        const Shape shape = input.shape.value_or(Shape(2));
        if (shape.size() != 2)
            throw Error("The input '{}' is {}, but text needs a batch of tokens", input.name, formatShape(shape));
        m_rows = static_cast<std::size_t>(std::max<std::int64_t>(shape[0].size, 1));
        m_fixedLength = static_cast<std::size_t>(std::max<std::int64_t>(shape[1].size, 0));
        if (m_fixedLength > 0 && wanted > m_fixedLength)
            throw Error("The input '{}' takes {} tokens, not {}", input.name, m_fixedLength, wanted);

        m_length = wanted > 0 ? wanted : m_fixedLength;
        if (m_length == 0)
            m_length = m_isDecoder ? usualTokensInWindow : usualTokensInLine;
        if (const std::size_t special = m_tokenizer.encode("").ids.size(); m_length <= special && !m_isDecoder)
            throw Error("{} leave no room for text beside the tokenizer's special tokens",
                        countOf(m_length, "token", "tokens"));
        requireSampleSize(input,
                          elementCount({static_cast<std::int64_t>(m_rows), static_cast<std::int64_t>(m_fixedLength)}));
    }

    void add(const Path& file, const std::vector<std::string>& columns)
    {
        m_files.push_back(file);
        const std::string contents = readTextFile(file);
        const TextTable table = parseTextTable(contents, extensionOf(file), columns);
        m_columns = table.columns;
        m_emptyRows += table.emptyRows;
        if (!m_isDecoder) {
            addLines(table);
            return;
        }

        std::vector<std::string> paragraphs;
        paragraphs.reserve(table.items.size());
        for (const TextItem& item : table.items)
            paragraphs.push_back(item.second ? item.text + '\n' + *item.second : item.text);
        if (!paragraphs.empty())
            addWindows(table.columns.empty() ? withPlainLineEnds(contents) : joined(paragraphs, "\n\n"));
    }

    void addLines(const TextTable& table)
    {
        const std::size_t first = m_texts.size();
        m_texts.resize(first + table.items.size());
        parallelFor(table.items.size(), [&](std::size_t index) {
            const TextItem& item = table.items[index];
            m_texts[first + index] = {m_tokenizer.encode(item.text, item.second, m_length), m_files.size() - 1,
                                      item.line, excerptOf(item.second ? item.text + " | " + *item.second : item.text)};
        });
        const auto empty = std::ranges::find_if(m_texts, [](const Encoded& text) { return text.tokens.ids.empty(); });
        if (empty != m_texts.end())
            throw Error("line {} gives no tokens", empty->place);
        m_labels.insert(m_labels.end(), table.labels.begin(), table.labels.end());
    }

    /// A shorter window at the end would have less context than the others, so it is kept only if it is the only one.
    void addWindows(const std::string& text)
    {
        const std::vector<std::int64_t> ids = m_tokenizer.encode(text).ids;
        const std::size_t length = std::min(m_length, ids.size());
        for (std::size_t first = 0; length > 0 && first + length <= ids.size(); first += length) {
            const std::span<const std::int64_t> window = std::span(ids).subspan(first, length);
            m_texts.push_back({{{window.begin(), window.end()}, std::vector<std::int64_t>(length)},
                               m_files.size() - 1,
                               first / length + 1});
        }
        m_tokensLeftOver += length > 0 ? ids.size() % length : 0;
    }

    void requireKnownTokens(std::int64_t tableRows) const
    {
        for (const Encoded& text : m_texts) {
            if (const std::int64_t highest = std::ranges::max(text.tokens.ids); tableRows > 0 && highest >= tableRows)
                throw Error(
                    "{} gives the token {}, but the model knows only {}. It seems to be the tokenizer of another model",
                    toUtf8(m_tokenizerFile), highest, tableRows);
        }
    }

    /// A model with a fixed batch gets that many texts; the last batch is filled up from the start.
    Sample sampleAt(std::size_t index) const
    {
        std::vector<const EncodedText*> rows;
        std::size_t length = m_fixedLength;
        for (std::size_t row = index * m_rows; row < (index + 1) * m_rows; ++row) {
            rows.push_back(&m_texts[row % m_texts.size()].tokens);
            length = std::max(length, rows.back()->ids.size());
        }

        Sample sample;
        for (const Value& input : m_inputs) {
            const TextInput kind = input.name == m_idsName ? TextInput::TokenIds : textInputOf(input.name, input.type);
            if (kind == TextInput::Other || (kind == TextInput::TokenIds && input.name != m_idsName))
                throw Error("text does not fill the input '{}'. Give it a constant value, or save samples as .npz",
                            input.name);
            if (kind == TextInput::Cache)
                sample[input.name] = emptyCacheFor(input, m_rows);
            else if (kind == TextInput::CacheSwitch)
                sample[input.name] =
                    Tensor::fromDoubles(input.type, Dims(input.shape.value_or(Shape(1)).size(), 1), std::array{0.0});
            else
                sample[input.name] = perToken(input, kind, rows, length);
        }
        return sample;
    }

    Tensor perToken(const Value& input, TextInput kind, const std::vector<const EncodedText*>& rows,
                    std::size_t length) const
    {
        const double padding =
            kind == TextInput::TokenIds ? static_cast<double>(m_tokenizer.paddingId().value_or(0)) : 0;
        std::vector<double> values(rows.size() * length, padding);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const std::span<double> own = std::span(values).subspan(row * length, length);
            if (kind == TextInput::Positions)
                std::iota(own.begin(), own.end(), 0.0);
            else if (kind == TextInput::Mask)
                std::ranges::fill(own.first(rows[row]->ids.size()), 1.0);
            else
                std::ranges::copy(kind == TextInput::TypeIds ? rows[row]->typeIds : rows[row]->ids, own.begin());
        }
        const ElementType type = isInteger(input.type) ? ElementType::Int64 : input.type;
        const auto tokens = static_cast<std::int64_t>(length);
        if (input.shape && input.shape->size() == 1)
            return Tensor::fromDoubles(type, {tokens}, std::span(values).first(length));
        return Tensor::fromDoubles(type, {std::ssize(rows), tokens}, values);
    }

    Inputs m_inputs;
    Path m_root;
    Path m_tokenizerFile;
    Tokenizer m_tokenizer;
    std::string m_idsName;
    bool m_isDecoder = false;
    std::size_t m_rows = 1;
    /// The most tokens of a text, and the number that the model demands, if it does.
    std::size_t m_length = 0;
    std::size_t m_fixedLength = 0;

    std::vector<Path> m_files;
    std::vector<std::string> m_columns;
    std::vector<Encoded> m_texts;
    std::vector<std::string> m_labels;
    std::size_t m_emptyRows = 0;
    std::size_t m_tokensLeftOver = 0;
};

} // namespace

bool takesText(const Inputs& inputs)
{
    return tokenInputAmong(inputs) != nullptr;
}

std::unique_ptr<SampleReader> readText(const Inputs& inputs, const DataSpec& spec, const std::vector<Path>& files)
{
    return std::make_unique<TextSamples>(inputs, spec, files);
}

} // namespace quantscope
