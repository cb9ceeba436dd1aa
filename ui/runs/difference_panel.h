#pragma once

#include "core/report/yardstick.h"

#include <QWidget>

class QTreeWidget;

namespace quantscope {

class EmptyState;
class PanelHeader;
class RemarkBox;
class RunChooser;
class Runs;
class TextLabel;
struct Run;

/// The rules and settings in which two runs differ, and what that does to their figures.
class DifferencePanel : public QWidget {
    Q_OBJECT

public:
    explicit DifferencePanel(const Runs& runs, QWidget* parent = nullptr);

    /// Compares the selected run with the leading one, or that one with its parent. A pair that the user has chosen
    /// stays until another run is selected.
    void refresh(int selected, int leading, const Yardstick& yardstick);
    PanelHeader& header() const { return *m_header; }

private:
    std::pair<int, int> usualPair(int selected, int leading) const;
    void showPair(int before, int after);
    void listChanges(const Run& before, const Run& after);

    const Runs& m_runs;
    PanelHeader* m_header;
    RunChooser* m_before;
    RunChooser* m_after;
    QWidget* m_choosers;
    QWidget* m_body;
    QTreeWidget* m_changes;
    TextLabel* m_same;
    RemarkBox* m_remark;
    EmptyState* m_empty;
    Yardstick m_yardstick;
    int m_selected = 0;
    bool m_isChosenByUser = false;
};

} // namespace quantscope
