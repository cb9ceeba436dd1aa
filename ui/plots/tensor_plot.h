#pragma once

#include "core/analysis/analysis.h"
#include "ui/plots/plot.h"

class QCPItemStraightLine;

namespace quantscope {

class TitleMenu;

/// One view of one tensor's figures.
class TensorPlot : public Plot {
    Q_OBJECT

public:
    enum class Kind { Values, LocalError, CumulativeError, Channels };

    /// Its title is named with "Title" behind `objectName`, and `choice` says what its menu chooses.
    TensorPlot(const QString& objectName, const QString& title, const QString& choice, QWidget* parent = nullptr);

    struct Contents {
        std::optional<TensorReport> tensor{};
        /// A warning about the figures, such as that they are out of date.
        QString note{};
        /// The ends of the clip range can be dragged.
        bool isRangeEditable = false;
    };

    /// Whether the tensor has anything to show in that kind of plot.
    static bool canShow(Kind kind, const TensorReport& tensor);
    static QString titleOf(Kind kind, const TensorReport& tensor);

    /// Set its choices first, since the legend leaves room for it.
    TitleMenu& title() const { return *m_title; }
    void setContents(Kind kind, Contents contents);

signals:
    void rangeDragged(quantscope::Range range);

protected:
    Table draw(const Theme& theme) override;
    bool canBeLogarithmic() const override { return m_kind != Kind::Channels; }

private:
    struct Bars {
        QString name;
        const Distribution& distribution;
        QColor colour;
        bool isFilled = true;
    };

    Table drawValues(const TensorReport& tensor, const Theme& theme);
    Table drawLocalError(const TensorReport& tensor, const Theme& theme);
    Table drawHistograms(const std::vector<Bars>& all);
    void scaleCounts(double highest);
    void countInSteps(double step);
    void pointAtChannel(const TensorFigures& figures, const Theme& theme);
    Table drawChannels(const TensorReport& tensor, const Theme& theme);
    void drawClipRange(const Encoding& encoding, const Theme& theme);
    QCPItemStraightLine* handleAt(const QPoint& position) const;
    void drag(const QPoint& position);
    void drop();

    TitleMenu* m_title;
    Kind m_kind = Kind::Values;
    Contents m_contents;
    /// The two ends of the clip range, while they are drawn.
    std::vector<QCPItemStraightLine*> m_handles;
    QCPItemStraightLine* m_dragged = nullptr;
    bool m_hasMoved = false;
};

} // namespace quantscope
