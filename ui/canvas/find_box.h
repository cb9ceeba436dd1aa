#pragma once

#include "core/recipe/search.h"
#include "ui/document/workspace.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace quantscope {

/// Searches as the user types. Enter steps through the results, and Ctrl+Enter selects them all.
class FindBox : public QWidget {
    Q_OBJECT

public:
    explicit FindBox(Workspace& workspace, QWidget* parent = nullptr);

    /// It is wider while it also shows a count.
    QSize sizeHint() const override;

    void activate();
    void step(int direction);
    void selectAll();
    /// Highlights these nodes in place of the results; with none, the results again.
    void showInstead(const std::vector<NodeId>& nodes) { emit found(nodes.empty() ? m_result.nodes : nodes); }

signals:
    void found(const std::vector<NodeId>& sourceNodes);
    /// The keys should go back to the canvas.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void startSearch();
    void showResult(SearchResult result);
    void showCount();

    Workspace& m_workspace;
    QLineEdit* m_field;
    QLabel* m_count;
    QToolButton* m_selectAll;
    JobRunner m_jobs{this};
    SearchResult m_result;
    std::optional<std::size_t> m_position;
    bool m_isSearching = false;
    /// Enter can come before the result does.
    std::function<void()> m_whenFound;
};

} // namespace quantscope
