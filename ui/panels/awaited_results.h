#pragma once

#include "ui/base/panel.h"
#include "ui/document/workspace.h"

namespace quantscope {

/// Stands in for figures that need an analysis. It says what is missing, and its button supplies that.
class AwaitedResults : public EmptyState {
    Q_OBJECT

public:
    /// `withoutSamples` says what choosing samples would show here.
    AwaitedResults(Workspace& workspace, const QString& objectName, QString withoutSamples, QWidget* parent = nullptr);

    /// What to say if there is a whole result, and still nothing to show.
    void setSentenceForResult(const QString& sentence);

private:
    void refresh();

    Workspace& m_workspace;
    QString m_withoutSamples;
    QString m_withResult;
};

/// Lays `sheet` over all of `view` whenever it is shown.
void cover(QWidget& view, QWidget& sheet);

} // namespace quantscope
