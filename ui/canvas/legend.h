#pragma once

#include "ui/canvas/card_colours.h"
#include "ui/canvas/graph_canvas.h"

#include <QAbstractButton>

namespace quantscope {

/// Says what the canvas's colours and figures mean, in its lower left corner. A click folds or unfolds it.
class Legend : public QAbstractButton {
    Q_OBJECT

public:
    Legend(GraphCanvas& canvas, const Workspace& workspace);

    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString title() const;
    /// Why the colouring that was chosen is not shown. Empty if it is.
    QString shortcoming() const;
    QString shortcomingOfShares() const;
    QString shortcomingOfCosts(Colouring wanted) const;
    QStringList notes() const;
    bool isFolded() const;

    void place();
    /// These return the height at which they end. Without a painter, they only measure.
    double draw(QPainter* painter) const;
    double drawSwatches(QPainter* painter, double top) const;
    double drawBadges(QPainter* painter, double top) const;
    double drawText(QPainter* painter, double top, const QString& text, const QColor& colour) const;

    GraphCanvas& m_canvas;
    const Workspace& m_workspace;
    /// Until the user chooses, it is folded where the canvas is low.
    std::optional<bool> m_isFoldedByUser;
};

} // namespace quantscope
