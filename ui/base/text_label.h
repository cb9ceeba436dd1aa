#pragma once

#include "ui/base/fonts.h"
#include "ui/base/theme.h"

#include <QLabel>

namespace quantscope {

/// Plain text in one of the type's roles and one of the theme's colours. Unless it wraps, it is one line that shrinks
/// with its layout; it is then elided, and its tooltip has all of it.
class TextLabel : public QLabel {
public:
    explicit TextLabel(const QString& text = {}, TextRole role = TextRole::Body, QColor Theme::* colour = &Theme::ink,
                       QWidget* parent = nullptr);

    void setColour(QColor Theme::* colour);
    /// Names are elided at the front, and all else at the end.
    void setElideMode(Qt::TextElideMode mode) { m_elideMode = mode; }
    /// Lets it wrap to this many lines, and elides the last. Its height is then that of all of them.
    void setLineLimit(int lines);
    bool isElided() const;

    QSize sizeHint() const override;

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList shownLines() const;

    int m_lineLimit = 1;
    QColor Theme::* m_colour;
    Qt::TextElideMode m_elideMode = Qt::ElideRight;
};

} // namespace quantscope
