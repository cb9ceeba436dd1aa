#pragma once

#include "ui/explain/inquiry.h"

#include <QWidget>

class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace quantscope {

class PanelHeader;
class RemedyCard;
class TextLabel;

/// The fixes for the inquiry's row, and the buttons that apply or try the chosen one.
class RemedyPanel : public QWidget {
    Q_OBJECT

public:
    explicit RemedyPanel(Inquiry& inquiry, QWidget* parent = nullptr);

    /// Null while there are none.
    const Remedy* chosen() const;

signals:
    void choiceChanged();

private:
    QLayout* makeButtons();
    void makeCards();
    void showEffects();
    void showChoice();

    /// Why there are no cards, or no figures on one. Otherwise empty.
    QString notice() const;
    void followTrials();
    void apply();
    void tryAsRun();
    void showTrial(int run);

    Inquiry& m_inquiry;
    Workspace& m_workspace;
    PanelHeader* m_header;
    QScrollArea* m_scroller;
    QVBoxLayout* m_list;
    TextLabel* m_notice;
    std::vector<RemedyCard*> m_cards;

    /// The hint says that a run is under way.
    bool m_awaitsTrial = false;
    QPushButton* m_apply;
    QPushButton* m_try;
    TextLabel* m_hint;
    QPushButton* m_showRuns;
};

} // namespace quantscope
