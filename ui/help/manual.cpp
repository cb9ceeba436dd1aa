#include "ui/help/manual.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace quantscope {
namespace {

/// Other pages follow by the alphabet.
qsizetype readingPlaceOf(const ManualPage& page)
{
    static const QStringList order{"walk-through.md",
                                   "guide-detector.md",
                                   "guide-text-encoder.md",
                                   "guide-language-model.md",
                                   "python.md",
                                   "window.md",
                                   "graph.md",
                                   "panels.md",
                                   "explain.md",
                                   "runs.md",
                                   "data.md",
                                   "recipes.md",
                                   "tasks.md",
                                   "findings.md",
                                   "repair.md",
                                   "how-to.md",
                                   "modes.md",
                                   "targets.md",
                                   "execution.md",
                                   "export.md",
                                   "hand-over.md",
                                   "import.md",
                                   "glossary.md",
                                   "command-line.md"};
    return order.contains(page.file) ? order.indexOf(page.file) : order.size();
}

QString withoutMarkup(QString line)
{
    static const QRegularExpression link(R"(!?\[([^\]]*)\]\([^)]*\))");
    static const QRegularExpression marks(R"(`|\*\*|^\|[-|: ]+$|^\| | \|$)");
    return line.replace(link, "\\1").remove(marks).replace(" | ", " · ");
}

ManualPage readManualPage(const QString& file)
{
    QFile source(manualFolder() + file);
    ManualPage page{file, source.open(QFile::ReadOnly) ? QString::fromUtf8(source.readAll()) : QString()};
    page.sections.push_back({file, file});

    static const QRegularExpression heading("^(#+) (.+)");
    bool isInCode = false;
    for (const QString& line : page.markdown.split('\n')) {
        const QRegularExpressionMatch match = heading.match(line);
        const QString title = withoutMarkup(match.captured(2));
        if (line.startsWith("```"))
            isInCode = !isInCode;
        else if (isInCode || !match.hasMatch())
            page.sections.back().text += withoutMarkup(line) + ' ';
        else if (match.capturedLength(1) == 1)
            page.sections.front().title = title;
        else
            page.sections.push_back({title, file + '#' + anchorOf(title), static_cast<int>(match.capturedLength(1))});
    }
    return page;
}

QString excerptAround(const QString& text, const QString& word)
{
    constexpr qsizetype lettersBefore = 16;
    constexpr qsizetype lettersShown = 120;
    const qsizetype found = text.indexOf(word, 0, Qt::CaseInsensitive);
    const qsizetype start = found > lettersBefore ? text.lastIndexOf(' ', found - lettersBefore) + 1 : 0;
    return (start > 0 ? "…" : "") + text.mid(start, lettersShown).simplified();
}

} // namespace

bool ManualPage::isForUsers() const
{
    return !QStringList{"architecture.md", "development.md", "library.md"}.contains(file);
}

QString manualFolder()
{
    return ":/manual/";
}

const std::vector<ManualPage>& manualPages()
{
    static const std::vector<ManualPage> all = [] {
        std::vector<ManualPage> pages;
        for (const QString& file : QDir(manualFolder()).entryList({"*.md"}, QDir::Files, QDir::Name))
            pages.push_back(readManualPage(file));
        std::ranges::stable_sort(pages, {}, readingPlaceOf);
        return pages;
    }();
    return all;
}

const ManualPage* findManualPage(const QString& file)
{
    const auto found = std::ranges::find(manualPages(), file, &ManualPage::file);
    return found == manualPages().end() ? nullptr : &*found;
}

QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

std::vector<ManualMatch> searchManual(const QStringList& words)
{
    if (words.isEmpty())
        return {};
    const auto countIn = [&](const QString& text) {
        return std::ranges::count_if(words,
                                     [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    std::vector<ManualMatch> matches;
    for (const ManualPage& page : manualPages()) {
        for (const ManualSection& section : page.sections) {
            if (page.isForUsers() && countIn(section.title + ' ' + section.text) == words.size())
                matches.push_back({&page, &section, excerptAround(section.text, words.front())});
        }
    }
    std::ranges::stable_sort(matches, std::greater(),
                             [&](const ManualMatch& match) { return countIn(match.section->title); });
    return matches;
}

} // namespace quantscope
