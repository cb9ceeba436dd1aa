#pragma once

#include "ui/base/theme.h"

#include <qcustomplot.h>

namespace quantscope {

/// A legend on one line, at the top right of a chart. It is an item, so that a saved picture has it too.
class PlotKeys : public QCPAbstractItem {
public:
    struct Key {
        enum class Symbol { Square, Line, DashedLine };

        QString name{};
        QColor colour{};
        Symbol symbol = Symbol::Square;
    };

    /// The chart owns it. Keys that would come within `reserved` pixels of the left edge are dropped from the end.
    PlotKeys(QCustomPlot* chart, std::vector<Key> keys, int reserved, const Theme& theme);

    double selectTest(const QPointF&, bool, QVariant*) const override { return -1; }

protected:
    void draw(QCPPainter* painter) override;

private:
    std::vector<Key> m_keys;
    int m_reserved;
    QColor m_ink;
};

} // namespace quantscope
