#pragma once

#include "ui/explain/inquiry.h"

#include <QWidget>

class QStackedWidget;
class QToolButton;

namespace quantscope {

class EmptyState;
class HeatMap;
class PanelHeader;
class Segments;
class TextLabel;

/// "Why?": the guilty tensor of the inquiry's choice, on one sample after another.
class EvidencePanel : public QWidget {
    Q_OBJECT

public:
    explicit EvidencePanel(Inquiry& inquiry, QWidget* parent = nullptr);

private:
    void showEvidence();
    QString subject() const;
    QString obstacle() const;

    Inquiry& m_inquiry;
    PanelHeader* m_header;
    Segments* m_quantity;
    QToolButton* m_previous;
    TextLabel* m_position;
    QToolButton* m_next;
    TextLabel* m_sample;
    QStackedWidget* m_stack;
    HeatMap* m_map;
    EmptyState* m_empty;
};

} // namespace quantscope
