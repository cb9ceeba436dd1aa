#include "core/samples/text_table.h"

#include "core/base/contains.h"
#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/samples/table.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace quantscope {

namespace {

/// What data sets call their text: pairs first, and then single columns.
constexpr auto usualTextColumns = std::to_array<std::string_view>(
    {"sentence1 sentence2", "sentence_a sentence_b", "text1 text2", "text_a text_b", "premise hypothesis",
     "question1 question2", "question sentence", "question context", "question passage", "query passage", "text",
     "sentence", "content", "prompt", "review", "question"});

constexpr auto usualLabelColumns =
    std::to_array<std::string_view>({"label", "labels", "class", "sentiment", "category"});

struct TextColumns {
    std::vector<std::string> headings{};
    Table rows{};

    std::size_t width() const { return std::max(headings.size(), rows.empty() ? 0 : rows.front().cells.size()); }
    std::optional<std::size_t> find(std::string_view name) const
    {
        const auto found = std::ranges::find(headings, lowerCase(trimmed(name)),
                                             [](const std::string& heading) { return lowerCase(trimmed(heading)); });
        return found == headings.end() ? std::nullopt : std::optional<std::size_t>(found - headings.begin());
    }
    std::string nameOf(std::size_t column) const
    {
        return column < headings.size() ? headings[column] : std::to_string(column + 1);
    }
};

/// As rows without cells.
Table filledLinesOf(std::string_view text)
{
    Table lines;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        if (!trimmed(line).empty())
            lines.push_back({number, line});
        text.remove_prefix(std::min(text.size(), line.size() + 1));
    }
    return lines;
}

/// Data sets put no quotes around the cells of such a table, but pandas and Excel do where a cell holds quotes.
Table tabbedRowsOf(std::string_view text)
{
    Table rows = filledLinesOf(text);
    for (TableRow& row : rows) {
        row.cells = split(row.text, "\t");
        for (std::string& cell : row.cells) {
            if (cell.size() < 2 || !cell.starts_with('"') || !cell.ends_with('"'))
                continue;
            const std::vector<std::string> parts = split(cell.substr(1, cell.size() - 2), "\"\"");
            if (std::ranges::none_of(parts, [](const std::string& part) { return contains(part, '"'); }))
                cell = joined(parts, "\"");
        }
    }
    return rows;
}

const TableRow* firstRaggedRow(const Table& rows)
{
    const auto ragged =
        std::ranges::find_if(rows, [&](const TableRow& row) { return row.cells.size() != rows.front().cells.size(); });
    return ragged == rows.end() ? nullptr : &*ragged;
}

/// The separator is the first one that gives every row the same number of cells.
Table separatedRowsOf(std::string_view text)
{
    const std::string_view firstLine = text.substr(0, text.find('\n'));
    const bool namesSeparator = firstLine.starts_with("sep=") && firstLine.size() == 5;
    for (const char separator : namesSeparator ? firstLine.substr(4) : ",;\t") {
        Table rows = csvRowsOf(text, separator);
        if (namesSeparator)
            rows.erase(rows.begin());
        if (namesSeparator || (!rows.empty() && rows.front().cells.size() > 1 && !firstRaggedRow(rows)))
            return rows;
    }
    return csvRowsOf(text, ',');
}

bool isNumberCell(std::string_view cell)
{
    return numberFrom<double>(trimmed(cell)).has_value();
}

/// The share of the rows for which `holds` is true of this column.
double shareOfCells(std::span<const TableRow> rows, std::size_t column, bool (*holds)(std::string_view))
{
    const auto count = std::ranges::count_if(rows, [&](const TableRow& row) { return holds(row.cell(column)); });
    return rows.empty() ? 0 : static_cast<double>(count) / static_cast<double>(rows.size());
}

/// Several words, or writing that needs no spaces.
bool isProse(std::string_view cell)
{
    return std::ranges::any_of(trimmed(cell), [](unsigned char byte) { return byte == ' ' || byte >= 0xE0; });
}

/// Whether it holds the heading that the user has named, or a usual one.
bool namesTextColumn(const TableRow& row, const std::vector<std::string>& wanted)
{
    const TextColumns headed{row.cells};
    const auto isHeading = [&](std::string_view name) { return !isNumberCell(name) && headed.find(name); };
    const auto areHeadings = [&](std::string_view names) { return std::ranges::all_of(split(names, " "), isHeading); };
    return std::ranges::any_of(wanted, isHeading) || std::ranges::any_of(usualTextColumns, areHeadings);
}

/// A spreadsheet may have a few rows of them above its headings.
void dropTitles(Table& rows, const std::vector<std::string>& wanted)
{
    constexpr std::ptrdiff_t mostTitleRows = 5;
    const auto end = rows.begin() + std::min(std::ssize(rows), mostTitleRows + 1);
    const auto headings =
        std::find_if(rows.begin(), end, [&](const TableRow& row) { return namesTextColumn(row, wanted); });
    // In a single column, a heading cannot be told from a text of one word.
    if (headings != end && headings->cells.size() > 1)
        rows.erase(rows.begin(), headings);
}

bool startsWithHeadings(const Table& rows, const std::vector<std::string>& wanted)
{
    const TextColumns first{rows.front().cells};
    if (namesTextColumn(rows.front(), wanted))
        return true;

    const std::span<const TableRow> others = std::span(rows).subspan(1);
    bool hasProseBelow = false;
    for (std::size_t column = 0; column < first.width(); ++column) {
        if (!isNumberCell(first.headings[column]) && shareOfCells(others, column, isNumberCell) == 1)
            return true;
        hasProseBelow = hasProseBelow || shareOfCells(others, column, isProse) == 1;
    }
    return hasProseBelow && std::ranges::none_of(first.headings, isProse);
}

bool hasSeparatedHeadings(std::string_view text, const std::vector<std::string>& wanted)
{
    const Table rows = separatedRowsOf(text.substr(0, text.find('\n')));
    return !rows.empty() && rows.front().cells.size() > 1 && namesTextColumn(rows.front(), wanted);
}

TextColumns withHeadings(Table rows, const std::vector<std::string>& wanted)
{
    std::erase_if(rows, [](const TableRow& row) {
        return std::ranges::all_of(row.cells, [](const std::string& cell) { return trimmed(cell).empty(); });
    });
    dropTitles(rows, wanted);
    if (const TableRow* ragged = firstRaggedRow(rows))
        throw Error("line {} has {}, but line {} has {}. Put quotes around text that holds the separator", ragged->line,
                    countOf(ragged->cells.size(), "cell", "cells"), rows.front().line, rows.front().cells.size());
    TextColumns table{.rows = std::move(rows)};
    if (!table.rows.empty() && startsWithHeadings(table.rows, wanted)) {
        table.headings = table.rows.front().cells;
        table.rows.erase(table.rows.begin());
    }
    return table;
}

/// Each line is an object, whose keys serve as headings, a list, or a string.
TextColumns jsonRowsOf(std::string_view text)
{
    TextColumns table{.rows = filledLinesOf(text)};
    std::map<std::string, std::size_t> columns;
    const auto cellOf = [](const Json& value) {
        if (value.is_string())
            return value.get<std::string>();
        return value.is_number() || value.is_boolean() ? value.dump() : std::string();
    };
    for (TableRow& row : table.rows) {
        const JsonReader line = concerning(phrase("line {}", row.line), [&] { return JsonReader::parse(row.text); });
        for (const auto& [key, value] : line.value().items()) {
            if (!line.isObject()) {
                row.cells.push_back(cellOf(value));
                continue;
            }
            const auto [column, isNew] = columns.emplace(key, columns.size());
            if (isNew)
                table.headings.push_back(key);
            if (columns.size() > limits::tableColumns)
                throw Error("line {}: a table may have {} columns at most", row.line, limits::tableColumns);
            row.cells.resize(std::max(row.cells.size(), column->second + 1));
            row.cells[column->second] = cellOf(value);
        }
    }
    return table;
}

Message listOfColumns(const TextColumns& table)
{
    return table.headings.empty()
               ? Message("It has no headings, and its columns are numbered from 1 to {}", table.width())
               : Message("Its columns are {}", someOf(table.headings, 8));
}

std::size_t columnNamed(const TextColumns& table, const std::string& name)
{
    if (const std::optional<std::size_t> column = table.find(name))
        return *column;
    if (const std::size_t number = numberFrom<std::size_t>(name).value_or(0); number >= 1 && number <= table.width())
        return number - 1;
    throw Error("it has no column '{}'. {}", name, listOfColumns(table));
}

std::vector<std::size_t> textColumnsOf(const TextColumns& table, std::vector<std::string> names)
{
    for (const std::string_view usual : usualTextColumns) {
        const std::vector<std::string> parts = split(usual, " ");
        if (names.empty() &&
            std::ranges::all_of(parts, [&](const std::string& name) { return table.find(name).has_value(); }))
            names = parts;
    }
    std::vector<std::size_t> columns(names.size());
    std::ranges::transform(names, columns.begin(), [&](const std::string& name) { return columnNamed(table, name); });
    for (std::size_t column = 0; names.empty() && column < table.width(); ++column) {
        if (table.width() == 1 || shareOfCells(table.rows, column, isProse) > 0.5)
            columns.push_back(column);
    }
    if (columns.empty() || columns.size() > 2)
        throw Error(
            "it is unclear which column holds the text. {}. {}", listOfColumns(table),
            Message::byAudience(Message("Choose one with --text-column"), Message("Choose one as the text column")));
    return columns;
}

TextTable textsOf(const TextColumns& table, const std::vector<std::string>& names)
{
    TextTable texts;
    if (table.rows.empty())
        return texts;
    const std::vector<std::size_t> columns = textColumnsOf(table, names);
    for (const std::size_t column : columns)
        texts.columns.push_back(table.nameOf(column));

    std::optional<std::size_t> labelColumn;
    for (const std::string_view name : usualLabelColumns) {
        if (const std::optional<std::size_t> column = table.find(name);
            !labelColumn && column && !contains(columns, *column))
            labelColumn = column;
    }
    for (const TableRow& row : table.rows) {
        TextItem item{row.line, std::string(row.cell(columns.front()))};
        if (columns.size() > 1)
            item.second = row.cell(columns.back());
        if (trimmed(item.text).empty()) {
            ++texts.emptyRows;
            continue;
        }
        texts.items.push_back(std::move(item));
        if (labelColumn)
            texts.labels.emplace_back(trimmed(row.cell(*labelColumn)));
    }
    return texts;
}

} // namespace

std::string withPlainLineEnds(std::string_view text)
{
    std::string plain = joined(split(text, "\r\n"), "\n");
    std::ranges::replace(plain, '\r', '\n');
    return plain;
}

TextTable parseTextTable(std::string_view contents, const std::string& extension,
                         const std::vector<std::string>& columns)
{
    const std::string text = withPlainLineEnds(contents);
    // A file called .tsv may have been saved with commas.
    const bool hasOtherSeparator = extension == ".tsv" && !contains(text, '\t') && hasSeparatedHeadings(text, columns);
    if (extension == ".csv" || hasOtherSeparator)
        return textsOf(withHeadings(separatedRowsOf(text), columns), columns);
    if (extension == ".tsv")
        return textsOf(withHeadings(tabbedRowsOf(text), columns), columns);
    if (extension != ".txt") {
        TextTable texts = textsOf(jsonRowsOf(text), columns);
        if (texts.items.empty() && texts.emptyRows > 0)
            throw Error("no row has a string under '{}'. Join lists, such as the messages of a chat, into one string",
                        texts.columns.front());
        return texts;
    }

    if (!columns.empty())
        throw Error("plain text has no columns, so a text column would have no effect");
    TextTable lines;
    for (const TableRow& line : filledLinesOf(text))
        lines.items.push_back({line.line, std::string(trimmed(line.text))});
    return lines;
}

} // namespace quantscope
