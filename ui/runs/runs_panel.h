#pragma once

#include "core/formats/overrides.h"

#include <QWidget>

class QMenu;
class QPushButton;
class QToolButton;

namespace quantscope {

class PanelHeader;
class RemarkBox;
class RunTable;
class Runs;

/// The table of the runs, with the buttons that act on the selected one and on the ticked ones.
class RunsPanel : public QWidget {
    Q_OBJECT

public:
    explicit RunsPanel(Runs& runs, QWidget* parent = nullptr);

    /// All but the table, which has to be up to date.
    void refresh();
    RunTable& table() const { return *m_table; }

signals:
    void modelWanted(int run);
    void overridesWanted(int run, const quantscope::OverrideFormat& format);
    void reportWanted(const std::vector<int>& runs);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QMenu* makeExportMenu();
    void showButtons();
    /// Takes the words off the buttons, the least important first, until the header fits.
    void fitButtons();
    void showContextMenu(const QPoint& position);
    void askToRemove();
    QString wordsOfReportButton() const;

    Runs& m_runs;
    PanelHeader* m_header;
    RemarkBox* m_warning;
    QWidget* m_warningRow;
    RunTable* m_table;
    QMenu* m_exportMenu;
    QPushButton* m_restore;
    QPushButton* m_export;
    QPushButton* m_rename;
    QToolButton* m_remove;
    QPushButton* m_report;
};

} // namespace quantscope
