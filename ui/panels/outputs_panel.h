#pragma once

#include "ui/document/workspace.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace quantscope {

class RoleChooser;

/// Each output's role, which can be changed, and all its figures.
class OutputsPanel : public QWidget {
    Q_OBJECT

public:
    explicit OutputsPanel(Workspace& workspace, QWidget* parent = nullptr);

private:
    void reload();
    void listOutputs();
    void addOutput(const std::string& name, const QString& role);
    /// Null if it was not measured.
    const OutputFigures* figuresOf(const std::string& output) const;

    const Document& m_document;
    const Results& m_results;
    RoleChooser* m_roles;
    QTreeWidget* m_rows;
    QLabel* m_footnote;
};

} // namespace quantscope
