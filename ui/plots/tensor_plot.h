#pragma once

#include "core/analysis/analysis.h"
#include "ui/plots/plot.h"

class QCPItemStraightLine;

namespace quantscope {

/// One view of one tensor's figures.
class TensorPlot : public Plot {
    Q_OBJECT

public:
    enum class Kind { Values, LocalError, CumulativeError, Channels };

    TensorPlot(Kind kind, const QString& objectName, const QString& title, QWidget* parent = nullptr);

    struct Contents {
        std::optional<TensorReport> tensor{};
        /// Shown instead of the plot if there is no tensor, and otherwise above it.
        QString note{};
        /// The ends of the clip range can be dragged.
        bool isRangeEditable = false;
    };

    void setContents(Contents contents);
    void setKind(Kind kind);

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

    Table drawHistograms(const std::vector<Bars>& all);
    Table drawChannels(const TensorReport& tensor, const Theme& theme);
    void drawClipRange(const Encoding& encoding, const Theme& theme);
    QCPItemStraightLine* handleAt(const QPoint& position) const;
    void drag(const QPoint& position);
    void drop();

    Kind m_kind;
    Contents m_contents;
    /// The two ends of the clip range, while they are drawn.
    std::vector<QCPItemStraightLine*> m_handles;
    QCPItemStraightLine* m_dragged = nullptr;
    bool m_hasMoved = false;
};

} // namespace quantscope
