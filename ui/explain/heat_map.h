#pragma once

#include "core/explain/tensor_map.h"
#include "ui/base/theme.h"

#include <QWidget>

namespace quantscope {

/// A tensor with a row for each token or position and a column for each channel, under bars with each channel's largest
/// value. Where there are more channels than room, a column shows the largest of several.
class HeatMap : public QWidget {
    Q_OBJECT

public:
    explicit HeatMap(QWidget* parent = nullptr);

    /// The zoom stays if the number of channels does.
    void setMap(TensorMap map);
    const TensorMap& map() const { return m_map; }
    /// Shows what rounding changes, instead of the values.
    void setShowsErrors(bool showsErrors);

    /// The channels in view.
    std::size_t firstChannel() const { return m_first; }
    std::size_t channelCount() const { return m_count; }

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    /// Where the parts are, and how much each cell holds.
    struct Frame {
        QRectF caption;
        QRectF bars;
        QRectF cells;
        std::size_t columns = 0;
        std::size_t channelsPerColumn = 1;
        std::size_t rows = 0;
        std::size_t rowsPerCell = 1;

        QRectF columnRect(std::size_t column, const QRectF& part) const;
        QRectF cellRect(std::size_t row, std::size_t column) const;
    };

    Frame frame() const;
    const std::vector<float>& peaks() const { return m_showsErrors ? m_map.largestErrors : m_map.reaches; }
    std::size_t peakChannel() const;
    /// Some channel is always the widest, but only one that matters is marked.
    bool marksPeak() const { return m_showsErrors || m_map.hasWideChannel; }
    QString axisTitle(const Frame& frame) const;
    /// The top of the colour scale, which is never 0.
    double peak() const;
    std::optional<std::size_t> columnOf(const Frame& frame, std::size_t channel) const;
    /// The position in the map of the largest value that a cell covers.
    std::size_t largestIn(const Frame& frame, std::size_t row, std::size_t column) const;
    double channelAt(double x) const;
    QString titleOfRow(std::size_t row) const;
    QString toolTipAt(const QPointF& point) const;
    void showChannels(double first, double count);
    void zoom(double factor, double aroundChannel);

    void paintBars(QPainter& painter, const Frame& frame, const Theme& theme) const;
    void paintRemarks(QPainter& painter, const Frame& frame, const Theme& theme) const;
    void paintCells(QPainter& painter, const Frame& frame, const Theme& theme) const;
    /// Draws one channel of an image into its column.
    void paintPicture(QPainter& painter, const QRectF& rect, std::size_t channel, const Theme& theme) const;
    void paintRowTitles(QPainter& painter, const Frame& frame, const Theme& theme) const;
    void paintChannelAxis(QPainter& painter, const Frame& frame, const Theme& theme) const;
    void paintScale(QPainter& painter, const Frame& frame, const Theme& theme) const;

    TensorMap m_map;
    bool m_showsErrors = false;
    std::size_t m_first = 0;
    std::size_t m_count = 0;
    /// The channel under the pointer when a drag began.
    double m_grabbed = 0;
};

} // namespace quantscope
