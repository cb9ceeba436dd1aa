#pragma once

#include "core/explain/remedies.h"
#include "core/explain/remedy_effect.h"
#include "ui/base/fonts.h"
#include "ui/base/theme.h"

#include <QRadioButton>

namespace quantscope {

/// One fix among several, with what it would probably give.
class RemedyCard : public QRadioButton {
    Q_OBJECT

public:
    explicit RemedyCard(const Remedy& remedy, QWidget* parent = nullptr);

    /// Without an effect, it says that it is being estimated, or else that it could not be.
    void setEffect(const std::optional<RemedyEffect>& effect, bool isEstimating, bool isBest);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {scaled(160), scaled(60)}; }
    int heightForWidth(int width) const override;

protected:
    bool hitButton(const QPoint& point) const override { return rect().contains(point); }
    void paintEvent(QPaintEvent* event) override;

private:
    struct Figure {
        QString title;
        QString value;
        bool isGood = false;
    };
    /// The places of the parts, at one width.
    struct Frame {
        QRect title;
        QRect description;
        std::vector<QRect> figures{};
        int height = 0;
    };

    Frame frameFor(int width) const;
    void paintFigure(QPainter& painter, const Figure& figure, const QRect& place, const Theme& theme) const;

    QString m_cost;
    QString m_badge;
    Precision m_colour;
    QString m_description;
    std::vector<Figure> m_figures;
};

} // namespace quantscope
