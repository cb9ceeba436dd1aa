#pragma once

#include "ui/document/workspace.h"

#include <QWidget>

namespace quantscope {

class Segments;

/// Marks the selection with one click, and tells a mark from the precision that a node has by default.
class PrecisionChooser : public QWidget {
    Q_OBJECT

public:
    explicit PrecisionChooser(Workspace& workspace, QWidget* parent = nullptr);

    /// Hides it if the selection has nothing to mark.
    void refresh();

private:
    QWidget* makeMenuButton();
    void choose(int segment);

    Workspace& m_workspace;
    Segments* m_segments;
};

} // namespace quantscope
