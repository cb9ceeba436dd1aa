#pragma once

// Private to this folder: the texts in a file, before they are tokenized.

#include "core/base/files.h"
#include "core/base/message.h"

namespace quantscope {

struct TextItem {
    /// Where it starts in its file, counted from 1.
    std::size_t line = 0;
    std::string text{};
    std::optional<std::string> second{};
};

struct TextTable {
    std::vector<TextItem> items{};
    /// The names of the columns that were read, or their numbers. Empty for plain text.
    std::vector<std::string> columns{};
    /// One for each item, if there is a column with a heading such as "label".
    std::vector<std::string> labels{};
    /// The rows whose text is empty.
    std::size_t emptyRows = 0;
};

/// Each line of plain text, or each row of a table, is an item. `columns` names one column or a pair, by heading or by
/// number from 1. Without any, it takes those that hold text. Fails with the cause alone.
TextTable parseTextTable(std::string_view contents, const std::string& extension,
                         const std::vector<std::string>& columns);

/// With \n at the end of every line, whichever system wrote it.
std::string withPlainLineEnds(std::string_view text);

} // namespace quantscope
