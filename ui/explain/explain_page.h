#pragma once

#include "ui/document/workspace.h"

#include <QWidget>

class QStackedWidget;

namespace quantscope {

class EmptyState;
class Inquiry;
class PanelHeader;
class Segments;
class ShareView;
class SuspectSummary;
class TextLabel;

/// Answers "what causes the error, why, and what helps?" from left to right.
class ExplainPage : public QWidget {
    Q_OBJECT

public:
    explicit ExplainPage(Workspace& workspace, QWidget* parent = nullptr);

    Inquiry& inquiry() const { return *m_inquiry; }
    /// It collapses its parts as it shrinks, so the layout's own minimum does not hold.
    QSize minimumSizeHint() const override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// What stands in for the table, and what its button does.
    struct Absence {
        QString sentence;
        QString button{};
        /// The window's action. Without one, the button measures the shares.
        QString action{};
    };

    QWidget* makeStructure();
    QWidget* makeCauses();
    QWidget* makeSuspect();
    Absence absence() const;
    QString noteOnShares() const;
    void showState();
    void arrange();

    Workspace& m_workspace;
    Inquiry* m_inquiry;
    /// While the shares are measured.
    int m_percent = 0;
    /// In a narrow window, the structure and the causes take turns.
    QWidget* m_tabBar = nullptr;
    Segments* m_tabs = nullptr;
    QWidget* m_structure = nullptr;
    PanelHeader* m_structureHeader = nullptr;
    QWidget* m_structureDivider = nullptr;
    QStackedWidget* m_centre = nullptr;
    EmptyState* m_empty = nullptr;
    PanelHeader* m_causesHeader = nullptr;
    QWidget* m_legend = nullptr;
    Segments* m_groupings = nullptr;
    TextLabel* m_caveat = nullptr;
    ShareView* m_shares = nullptr;
    QWidget* m_suspect = nullptr;
    SuspectSummary* m_summary = nullptr;
    QWidget* m_rules = nullptr;
};

} // namespace quantscope
