#include "ui/plots/painted_item.h"

#include <qcustomplot.h>

namespace quantscope {
namespace {

class PaintedItem : public QCPAbstractItem {
public:
    PaintedItem(QCustomPlot& chart, std::function<void(QPainter&)> paint)
        : QCPAbstractItem(&chart), m_paint(std::move(paint))
    {
        setClipToAxisRect(false);
        // QCustomPlot would shift an antialiased item by half a pixel, which blurs boxes.
        setAntialiased(false);
    }

    double selectTest(const QPointF&, bool, QVariant*) const override { return -1; }

protected:
    void draw(QCPPainter* painter) override
    {
        painter->setRenderHint(QPainter::Antialiasing);
        m_paint(*painter);
    }

private:
    std::function<void(QPainter&)> m_paint;
};

} // namespace

void addPaintedItem(QCustomPlot& chart, const QString& layer, std::function<void(QPainter&)> paint)
{
    // The chart owns it.
    auto* item = new PaintedItem(chart, std::move(paint));
    item->setLayer(layer);
}

} // namespace quantscope
