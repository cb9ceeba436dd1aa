#pragma once

// The pages of docs/, which are built into the program.

#include <QString>

#include <vector>

namespace quantscope {

/// A heading, and the text up to the next one.
struct ManualSection {
    QString title{};
    /// Such as "window.md#mouse-and-keys".
    QString address{};
    /// 1 for the page's own title.
    int level = 1;
    /// Without its markup.
    QString text{};
};

struct ManualPage {
    /// Such as "window.md".
    QString file{};
    QString markdown{};
    /// The first has the page's title.
    std::vector<ManualSection> sections{};

    /// Pages for programmers are neither listed nor searched, and only links lead to them.
    bool isForUsers() const;
};

struct ManualMatch {
    const ManualPage* page = nullptr;
    const ManualSection* section = nullptr;
    /// The words around the first place where it matches.
    QString excerpt{};
};

/// In the order in which a newcomer would read them.
const std::vector<ManualPage>& manualPages();
/// Null if there is none.
const ManualPage* findManualPage(const QString& file);
/// Where the pages and their images are among the program's resources.
QString manualFolder();

/// What follows the # in a link to this heading.
QString anchorOf(const QString& heading);

/// The sections that hold all of the words, in any case. Those with the words in their titles come first.
std::vector<ManualMatch> searchManual(const QStringList& words);

} // namespace quantscope
