#pragma once

#include "core/report/module_bands.h"
#include "core/report/signal_loss.h"
#include "ui/base/theme.h"
#include "ui/plots/labels.h"

namespace quantscope {

/// One run in the Layer SNR chart.
struct SnrLine {
    std::shared_ptr<const Analysis> analysis{};
    /// 0 for a result that is no run yet.
    int run = 0;
    /// Its place for paintRunMarker(). The only line of a chart has none.
    std::optional<std::size_t> marker{};
    SignalLevels levels{};
};

/// All that the Layer SNR chart shows. The path and the drops are those of the first line.
struct SnrContents {
    std::vector<SnrLine> lines{};
    /// The path points into it.
    std::shared_ptr<const Model> model{};
    SignalPath path{};
    std::vector<ModuleBand> bands{};
    std::vector<SnrDrop> drops{};
    /// One for each drop.
    QStringList culprits{};
    SnrAxis axis{};
    std::optional<double> goalDb{};
    QString goalText{};

    QString headline{};
    QString detail{};
    bool isWarning = false;
    /// The station and the line that the headline speaks of.
    std::optional<std::pair<std::size_t, std::size_t>> subject{};
    bool isStale = false;
};

/// Lays out and paints the Layer SNR chart for one size and one zoom. The contents have to outlive it.
class SnrDrawing {
public:
    /// `places` is the stretch of the signal path that is in view, and `isSelected` has an entry for each place.
    SnrDrawing(const SnrContents& contents, const QRect& canvas, Range places, std::vector<bool> isSelected,
               const Theme& theme);

    /// Where the lines are drawn.
    const QRect& area() const { return m_area; }
    /// Of the label of a drop, or an empty one if that is out of sight.
    QRectF labelOfDrop(std::size_t drop) const { return m_dropLabels[drop]; }
    QRectF rectOf(const ModuleBand& band) const;
    const QRectF& rectOfRemark() const { return m_remark; }

    /// The drop whose label or dot is there. Null if there is none.
    const SnrDrop* dropAt(const QPointF& position) const;
    /// The place of a station nearby.
    std::optional<std::size_t> stationAt(const QPointF& position) const;
    /// Null if there is none.
    const ModuleBand* bandAt(const QPointF& position) const;

    /// The stripes and the selection, which lie below the grid.
    void paintGround(QPainter& painter) const;
    void paintData(QPainter& painter) const;

private:
    struct EndLabel {
        double y = 0;
        std::vector<TextPiece> pieces{};
        std::optional<std::size_t> marker{};
    };

    double xOf(double place) const;
    double yOf(double db) const;
    QPointF pointOf(std::size_t place, double db) const { return {xOf(static_cast<double>(place)), yOf(db)}; }
    QPolygonF polygonOf(const SnrLine& line) const;
    QColor colourOfLine(const SnrLine& line) const;
    QColor colourOfLoss() const { return m_contents.isStale ? m_theme.faintInk : m_theme.hot; }

    std::vector<TextPiece> piecesOfDrop(std::size_t drop) const;
    std::vector<TextPiece> piecesOfRemark() const;
    /// The places off the line that get a dot.
    std::vector<std::size_t> dottedPlaces() const;
    /// Says what those are. Empty if there are none.
    std::vector<TextPiece> legendOfDots() const;
    std::vector<EndLabel> endLabels() const;
    /// Returns whether the remark has found room among the data.
    bool placeLabels();
    std::vector<QRectF> placesForRemark() const;

    void paintBands(QPainter& painter) const;
    void paintDots(QPainter& painter) const;
    void paintLine(QPainter& painter, const SnrLine& line) const;
    void paintDrops(QPainter& painter) const;
    void paintEndLabels(QPainter& painter) const;
    void paintRemark(QPainter& painter) const;
    void paintLeader(QPainter& painter, const QPointF& point, const QRectF& label) const;

    const SnrContents& m_contents;
    QRect m_canvas;
    Range m_places;
    std::vector<bool> m_isSelected;
    Theme m_theme;
    QRect m_area;
    std::vector<QRectF> m_dropLabels;
    QRectF m_remark;
};

} // namespace quantscope
