#pragma once

#include "core/workflow/sample_viewer.h"

#include <QWidget>

namespace quantscope {

struct Theme;

/// Draws one sample as the model receives it: an image with the objects in it, a text with its tokens, or a curve.
class InputView : public QWidget {
    Q_OBJECT

public:
    InputView();

    void setSample(ViewedSample sample);
    /// Shows this in place of a sample.
    void setPlaceholder(const QString& sentence);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintTokens(QPainter& painter, QRectF room, const Theme& theme) const;
    void paintCurve(QPainter& painter, const QRectF& room, const Theme& theme) const;

    ViewedSample m_sample;
    QString m_placeholder;
};

} // namespace quantscope
