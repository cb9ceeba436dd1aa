#pragma once

#include "ui/document/workspace.h"
#include "ui/panels/rules_model.h"

#include <QWidget>

class QComboBox;

class QLineEdit;
class QTableView;
class QPushButton;

namespace quantscope {

class EmptyState;
class TextLabel;

/// Lists the rules, and takes a typed pattern for a new one.
class RulesPanel : public QWidget {
    Q_OBJECT

public:
    explicit RulesPanel(Workspace& workspace, QWidget* parent = nullptr);

    void startTyping();

signals:
    /// The source nodes that the pattern being typed matches.
    void previewed(const std::vector<NodeId>& nodes);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeHeader();
    void setUpTable();
    void setUpFolding();
    QWidget* makeRangesRow();
    QLayout* makeNewRuleRow();
    Rule typedRule() const;
    /// Matches the typed pattern in the background. One that matches nothing is refused, with the nearest names.
    void check(const std::function<void(const Rule&, const std::vector<NodeId>&)>& onMatch);
    void refuse(const QString& message);
    void previewPattern();
    void addRule();
    void moveCurrent(int by);
    void followCurrent();
    void followRows();
    void updateButtons();
    void say(const QString& text, bool isProblem);

    Workspace& m_workspace;
    RulesModel* m_model;
    QTableView* m_table;
    QLineEdit* m_pattern;
    QComboBox* m_precision;
    QPushButton* m_add;
    TextLabel* m_hint;
    EmptyState* m_empty;
    /// How many rules the recipe had when the rows last changed.
    std::size_t m_ruleCount = 0;
    QAction* m_up = nullptr;
    QAction* m_down = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_unfold = nullptr;
    JobRunner m_jobs{this};
};

} // namespace quantscope
