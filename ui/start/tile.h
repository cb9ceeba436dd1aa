#pragma once

#include "ui/base/theme.h"

#include <QWidget>

#include <functional>

class QVBoxLayout;

namespace quantscope {

/// A rounded card of the Start page, whose parts stand below each other.
class Tile : public QWidget {
public:
    enum class Kind { Plain, Current, DropZone };

    explicit Tile(Kind kind = Kind::Plain);

    QVBoxLayout& column() const { return *m_column; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Kind m_kind;
    QVBoxLayout* m_column;
};

/// A small drawing.
class Sketch : public QWidget {
public:
    using Painting = std::function<void(QPainter&, const QRectF&, const Theme&)>;

    Sketch(int height, Painting painting);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Painting m_painting;
};

} // namespace quantscope
