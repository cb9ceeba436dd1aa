#pragma once

#include "ui/document/workspace.h"

#include <QTabWidget>

class QToolButton;

namespace quantscope {

enum class ResultTab { LayerSnr, Findings, Samples, Table, Execution, Messages };

inline constexpr auto resultTabNames = std::to_array<Named<ResultTab>>({
    {ResultTab::LayerSnr, "snr"},
    {ResultTab::Findings, "findings"},
    {ResultTab::Samples, "samples"},
    {ResultTab::Table, "table"},
    {ResultTab::Execution, "execution"},
    {ResultTab::Messages, "messages"},
});

/// The panel below the canvas. Closed, it is only its tabs.
class ResultTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit ResultTabs(Workspace& workspace, QWidget* parent = nullptr);

    bool isOpen() const { return m_isOpen; }
    void setOpen(bool isOpen);
    /// The user has opened or closed it, so it no longer follows the window's size.
    bool isUsersChoice() const { return m_isUsersChoice; }
    void showTab(ResultTab tab);

signals:
    /// It has opened or closed, or shows another tab.
    void heightWanted();

private:
    QToolButton* m_toggle;
    bool m_isOpen = true;
    bool m_isUsersChoice = false;
};

} // namespace quantscope
