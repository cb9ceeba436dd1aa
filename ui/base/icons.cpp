#include "ui/base/icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace quantscope {
namespace {

QPixmap renderIcon(const QString& name, const QSize& size, const QColor& colour)
{
    const QString key =
        QStringLiteral("icon %1 %2 %3 %4").arg(name).arg(size.width()).arg(size.height()).arg(colour.rgba());
    QPixmap pixmap(size);
    if (size.isEmpty() || QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer renderer(":/icons/" + name + ".svg");
    renderer.setAspectRatioMode(Qt::KeepAspectRatio);
    renderer.render(&painter);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(pixmap.rect(), colour);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, QColor Theme::* colour) : m_name(std::move(name)), m_colour(colour) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override
    {
        paintIcon(*painter, rect, m_name, colourFor(mode));
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        return renderIcon(m_name, size, colourFor(mode));
    }
    QIconEngine* clone() const override { return new TintedIcon(m_name, m_colour); }

private:
    QColor colourFor(QIcon::Mode mode) const
    {
        const Theme theme(QApplication::palette());
        return mode == QIcon::Disabled ? theme.buttonBorder : theme.*m_colour;
    }

    QString m_name;
    QColor Theme::* m_colour;
};

} // namespace

QIcon iconNamed(const QString& name, QColor Theme::* colour)
{
    return QIcon(new TintedIcon(name, colour));
}

void paintIcon(QPainter& painter, const QRectF& rect, const QString& name, const QColor& colour)
{
    const QSize size = painter.deviceTransform().mapRect(rect).size().toSize();
    const QPixmap pixmap = renderIcon(name, size, colour);
    painter.drawPixmap(rect, pixmap, pixmap.rect());
}

} // namespace quantscope
