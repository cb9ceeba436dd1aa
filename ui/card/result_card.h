#pragma once

#include "ui/card/activity.h"
#include "ui/card/card_cells.h"

class QProgressBar;
class QToolButton;

namespace quantscope {

class TextLabel;

/// Stands above every page, and says how good the model is, how that is known, and what to do next.
class ResultCard : public QWidget {
    Q_OBJECT

public:
    ResultCard(Workspace& workspace, Activity& activity, QWidget* parent = nullptr);

    const CardContent& content() const { return m_content; }
    /// Says how good an exported file is, until the recipe changes.
    void showHandOver(const QString& text);
    /// Its button is plain on a page that has a filled one of its own.
    void setLeading(bool isLeading);
    /// For a low window.
    void setCompact(bool isCompact);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeVerdictPart();
    QWidget* makeNextPart();
    void reload();
    void showNext();
    void showProgress();
    void fitHeadline();
    void showHiddenFigures();

    Workspace& m_workspace;
    Activity& m_activity;
    CardContent m_content;
    QString m_handOver;
    bool m_isLeading = true;

    TextLabel* m_title;
    TextLabel* m_sentence;
    QPushButton* m_details;
    TaskCell* m_task;
    FigureCell* m_snr;
    FigureCell* m_size;
    MacCell* m_macs;
    EvidenceCell* m_evidence;
    QToolButton* m_more;
    TextLabel* m_nextCaption;
    TextLabel* m_headline;
    TextLabel* m_note;
    QProgressBar* m_progress;
    QPushButton* m_button;
    QPushButton* m_stop;
    QWidget* m_verdictPart;
    QWidget* m_nextPart;
};

} // namespace quantscope
