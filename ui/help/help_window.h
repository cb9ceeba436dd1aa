#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;
class QStackedWidget;
class QToolButton;
class QTreeWidget;

namespace quantscope {

class EmptyState;
class ManualView;

/// Opens the manual beside `parent`'s window, at a page such as "walk-through.md" or "window.md#mouse-and-keys".
/// Without a page, it stays where the reader left it.
void showHelp(QWidget* parent, const QString& page = {});

/// The manual, with its contents and a search.
class HelpWindow : public QDialog {
    Q_OBJECT

public:
    explicit HelpWindow(QWidget* parent);

    /// An address that the manual does not have gives its first page.
    void visit(const QString& address);
    /// Empty before the first visit.
    QString address() const { return m_visits.empty() ? QString() : m_visits[m_place].address; }

private:
    struct Visit {
        QString address{};
        /// Where the reader had scrolled to on leaving.
        int scrolled = 0;
    };

    QWidget* makeBar();
    void listContents();
    void search();
    QStringList searchedWords() const;
    void follow(const QUrl& link);
    void stepThroughVisits(int step);
    void showVisit();

    QToolButton* m_back;
    QToolButton* m_forward;
    QLineEdit* m_search;
    QStackedWidget* m_side;
    QTreeWidget* m_contents;
    QListWidget* m_matches;
    EmptyState* m_noMatch;
    ManualView* m_view;
    std::vector<Visit> m_visits;
    std::size_t m_place = 0;
};

} // namespace quantscope
