#pragma once

#include <QFont>

namespace quantscope {

/// What a piece of text is. The sizes are for a desktop font of 12 pixels, and grow with it.
enum class TextRole {
    Badge,      ///< 10, semibold: only on the canvas and on boxes.
    Caption,    ///< 11: captions and axes.
    Pill,       ///< 11, semibold.
    Body,       ///< 12.
    Strong,     ///< 12, semibold.
    Pattern,    ///< 12, monospaced.
    PanelTitle, ///< 13, semibold.
    Name,       ///< 15, semibold: the selection's name.
    Figure,     ///< 18, semibold: the verdict and figures.
    TaskFigure, ///< 24, semibold.
};

QFont fontFor(TextRole role);

/// A length that suits a font of 12 pixels, for the desktop's font.
int scaled(int pixels);

void useInterIfInstalled();

} // namespace quantscope
