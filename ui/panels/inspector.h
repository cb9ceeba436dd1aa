#pragma once

#include "ui/document/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace quantscope {

class DetailsTree;
class GroupOverview;
class InspectorHeading;
class PrecisionChooser;
class RemarkBox;
class TensorView;

/// The selection: its precision, why it causes error, and either the plots of its tensors or all its details.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace, QWidget* parent = nullptr);

    /// It needs no title where a tab names it.
    void setHeaderVisible(bool isVisible) { m_header->setVisible(isVisible); }

private:
    void layOut();
    void showSelection();
    void refresh();
    void showSentences();
    QString reasonForPrecision() const;
    void showDetails();

    Workspace& m_workspace;
    QWidget* m_header;
    InspectorHeading* m_heading;
    PrecisionChooser* m_precision;
    RemarkBox* m_why;
    QLabel* m_reason;
    TensorView* m_tensors;
    GroupOverview* m_overview;
    DetailsTree* m_details;
    QPushButton* m_detailsSwitch;
    bool m_showsDetails = false;
};

} // namespace quantscope
