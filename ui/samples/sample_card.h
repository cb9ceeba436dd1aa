#pragma once

#include "ui/samples/sample_pane.h"

#include <QAbstractButton>

namespace quantscope {

/// All that a card shows.
struct SampleCardContents {
    QString name{};
    /// The sample's whole path.
    QString path{};
    QString result{};
    /// How another run does on it.
    QString quote{};
    SamplePanes panes{};
    /// The run's place among the ticked ones.
    std::optional<std::size_t> marker{};
    /// For the tooltip.
    QString footnote{};
};

/// One sample: its name and its result, over its panes and their captions.
class SampleCard : public QAbstractButton {
    Q_OBJECT

public:
    explicit SampleCard(QWidget* parent);

    void setContents(SampleCardContents contents);
    /// The width at which it shows its panes best, if it has this height.
    int widthFor(int height) const;
    /// All its panes need only a few lines.
    bool isLow() const;
    /// The room around its contents, for the focus ring.
    static int margin();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct PanePlace {
        QRectF picture{};
        QRectF caption{};
    };

    /// In a low card, the name and the result stand at the left, so that the pictures get all of the height.
    bool hasTitleAtSide(int height) const;
    /// For the panes with their captions.
    QRectF roomOfPanes(const QSize& size) const;
    std::vector<PanePlace> placePanes() const;
    QString toolTipAt(const QPointF& point) const;
    void paintTitle(QPainter& painter, const Theme& theme) const;
    void paintTitleAtSide(QPainter& painter, const Theme& theme) const;
    void paintCaption(QPainter& painter, QRectF rect, const SamplePane& pane, const Theme& theme) const;

    SampleCardContents m_contents;
};

} // namespace quantscope
