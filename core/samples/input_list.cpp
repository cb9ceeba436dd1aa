// Reads a list of files as Qualcomm's tools take it: a line for each sample, of `path` or `name:=path` for each input.

#include "core/base/contains.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/samples/readers.h"
#include "core/samples/text_table.h"

#include <sstream>

namespace quantscope {
namespace {

/// Lists are often made on another machine, so a file may also lie beside the list under the end of its path.
/// Empty if it is nowhere.
Path locate(const std::string& written, const Path& folder)
{
    const std::vector<std::string> parts = split(joined(split(written, "\\"), "/"), "/");
    std::vector<Path> candidates{pathFromFile(written, folder), pathFromFile(written, std::filesystem::current_path())};
    for (auto first = parts.begin() + 1; first < parts.end(); ++first)
        candidates.push_back(folder / pathFromUtf8(joined({first, parts.end()}, "/")));
    std::error_code error;
    const auto found = std::ranges::find_if(candidates, [&](const Path& path) { return is_regular_file(path, error); });
    return found == candidates.end() ? Path() : *found;
}

std::vector<std::string> wordsOf(const std::string& line)
{
    std::vector<std::string> words;
    std::istringstream stream(line);
    for (std::string word; stream >> word;)
        words.push_back(word);
    return words;
}

std::string pathIn(const std::string& word)
{
    const std::size_t mark = word.find(":=");
    const std::string path = mark == std::string::npos ? word : word.substr(mark + 2);
    // Windows copies a path with quotes.
    return path.size() > 2 && path.starts_with('"') && path.ends_with('"') ? path.substr(1, path.size() - 2) : path;
}

std::vector<Path> parseLine(const Inputs& inputs, const std::string& line, const Path& folder)
{
    std::vector<std::string> words = wordsOf(line);
    // With one input, a space can only be part of the path.
    if (inputs.size() == 1 && split(line, ":=").size() <= 2 && words.size() > 1 && !words.front().ends_with(".raw"))
        words = {line};
    if (words.size() != inputs.size())
        throw Error("it names {}, but the model has {}", counted(words.size(), "file", "files"),
                    counted(inputs.size(), "input", "inputs"));

    std::vector<std::string> names(inputs.size());
    std::ranges::transform(inputs, names.begin(), &Value::name);
    std::vector<Path> files(inputs.size());
    for (std::size_t position = 0; position < words.size(); ++position) {
        const std::size_t mark = words[position].find(":=");
        const std::string name = mark == std::string::npos ? names[position] : words[position].substr(0, mark);
        if (!contains(names, name))
            throw Error("the model has no input '{}'. It has {}", name, abridged(names, 8));
        Path& file = files[std::ranges::find(names, name) - names.begin()];
        if (!file.empty())
            throw Error("it names the input '{}' twice", name);
        file = locate(pathIn(words[position]), folder);
        if (file.empty())
            throw Error("there is no file {}", toUtf8(pathFromFile(pathIn(words[position]), folder)));
    }
    return files;
}

/// Calls `visit` with the number and the text of each line that names a sample.
void forEachSampleLine(const Path& list, const std::function<void(std::size_t, const std::string&)>& visit)
{
    const std::string text = withPlainLineEnds(readTextFile(list));
    std::size_t number = 0;
    for (const std::string& whole : split(text, "\n")) {
        const std::string line(trimmed(whole));
        ++number;
        // These two name the outputs that Qualcomm's tools save.
        if (!line.empty() && line[0] != '#' && line[0] != '%')
            visit(number, line);
    }
}

} // namespace

std::vector<std::vector<Path>> parseInputList(const Inputs& inputs, const Path& list)
{
    std::vector<std::vector<Path>> samples;
    const auto add = [&](std::size_t number, const std::string& line) {
        samples.push_back(
            concerning(phrase("line {}", number), [&] { return parseLine(inputs, line, folderOf(list)); }));
    };
    concerning(toUtf8(list), [&] { forEachSampleLine(list, add); });
    return samples;
}

std::vector<Path> filesNamedIn(const Path& list)
{
    std::vector<Path> files;
    forEachSampleLine(list, [&](std::size_t /*number*/, const std::string& line) {
        std::vector<std::string> words = wordsOf(line);
        if (words.size() > 1)
            words.push_back(line);
        for (const std::string& word : words)
            files.push_back(locate(pathIn(word), folderOf(list)));
    });
    std::erase(files, Path());
    return files;
}

} // namespace quantscope
