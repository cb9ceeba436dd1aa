#pragma once

#include "core/explain/outline.h"
#include "ui/base/theme.h"
#include "ui/explain/inquiry.h"

#include <QWidget>

namespace quantscope {

/// Draws the model as one chain of boxes in the colours of their shares, with repeated layers once. A click on a box
/// chooses the row that holds its worst node.
class OutlineView : public QWidget {
    Q_OBJECT

public:
    explicit OutlineView(Inquiry& inquiry, QWidget* parent = nullptr);

    /// Empty if no box has this title.
    QRectF rectOf(const std::string& title) const;

signals:
    /// The chosen box, which a scroll area should keep in view.
    void moved(const QRectF& box);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A box with its place and its figures.
    struct PlacedBox {
        const OutlineBox* box = nullptr;
        Suspects suspects{};
        QRectF rect{};
        /// Where the wire into it starts, inside any frame.
        double entry = 0;
        /// The type that its input is rounded to on the way, such as "u8". Empty if it is not.
        QString rounding{};
    };

    void reload();
    void place();
    void followChoice();
    const PlacedBox* boxAt(const QPointF& point) const;
    /// From the first box of the stack that starts there up to its last.
    QRectF frameFrom(std::size_t first) const;
    bool startsStack(std::size_t index) const;
    bool endsStack(std::size_t index) const;

    void paintStack(QPainter& painter, std::size_t first, const Theme& theme) const;
    void paintWires(QPainter& painter, std::size_t index, const Theme& theme) const;
    void paintRounding(QPainter& painter, std::size_t index, const Theme& theme) const;
    void paintCard(QPainter& painter, const PlacedBox& placed, const Theme& theme) const;
    void paintCardDetails(QPainter& painter, const PlacedBox& placed, const QRectF& line, const Theme& theme) const;

    Inquiry& m_inquiry;
    Workspace& m_workspace;
    std::vector<OutlineBox> m_outline;
    std::vector<PlacedBox> m_boxes;
    std::optional<std::size_t> m_chosen;
};

} // namespace quantscope
