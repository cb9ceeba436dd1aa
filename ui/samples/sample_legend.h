#pragma once

#include "core/analysis/verdict.h"

#include <QWidget>

namespace quantscope {

/// Says what the lines and colours on the cards of an output mean.
class SampleLegend : public QWidget {
public:
    /// It has to outlive the legend, or be replaced first. It may be null.
    void setOutput(const OutputFigures* output);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const OutputFigures* m_output = nullptr;
};

} // namespace quantscope
