#pragma once

#include "core/analysis/analysis.h"

#include <QWidget>

class QComboBox;

namespace quantscope {

class EmptyState;
class Pager;
class PanelHeader;
class SampleCard;
class SampleLegend;
class Segments;
struct SampleCardContents;

/// The worst samples of a run as people know them, with a header of its own. It shows as many as fit side by side, and
/// a click on one enlarges it.
class SampleGallery : public QWidget {
    Q_OBJECT

public:
    explicit SampleGallery(QWidget* parent = nullptr);

    /// `analysis` may be null. `runName` is short, such as "Run 4", and `marker` is its place among the ticked runs.
    void setAnalysis(std::shared_ptr<const Analysis> analysis, const QString& runName,
                     std::optional<std::size_t> marker = {});
    /// Each sample also says how this run does on it. It has to be on the same samples, or null.
    void setQuotedRun(std::shared_ptr<const Analysis> analysis, const QString& runName);
    /// Goes in front of the header's sentence.
    void setCaveat(const QString& caveat);

    /// What stands in for the samples while there is no analysis.
    void setEmptyMessage(const QString& sentence, const QString& buttonText = {});
    /// At the end of the header.
    void addControl(QWidget* control);

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override;

signals:
    void emptyButtonClicked();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct ShownRun {
        std::shared_ptr<const Analysis> analysis{};
        QString name{};
        std::optional<std::size_t> marker{};
    };

    /// Null if there is nothing to show.
    const OutputFigures* output() const;
    std::size_t sampleCount() const;
    void listOutputs();
    void reload();
    void showHeader();
    SampleCardContents contentsOf(const SampleFigures& sample) const;
    /// The columns and the rows of a page.
    QSize gridThatFits() const;
    void showPage();
    void turnPage(int direction);
    void focusSample(std::size_t place);
    void enlarge(std::size_t place);

    ShownRun m_run;
    ShownRun m_quoted;
    QString m_caveat;
    QString m_emptySentence;
    QString m_emptyButton;
    PanelHeader* m_header;
    SampleLegend* m_legend;
    QComboBox* m_outputs;
    Segments* m_arrangement;
    Pager* m_pager;
    QWidget* m_row;
    EmptyState* m_empty;
    /// One for each worst sample. Only those of the present page are visible.
    std::vector<SampleCard*> m_cards;
    std::size_t m_first = 0;
    std::size_t m_cardsOnPage = 1;
    bool m_isEnlarged = false;
};

} // namespace quantscope
