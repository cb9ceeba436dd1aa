#pragma once

#include "core/explain/remedies.h"
#include "ui/document/workspace.h"

#include <QWidget>

namespace quantscope {

/// The last rules of the recipe, and behind them those that a fix would add. The Graph page edits them.
class RulePreview : public QWidget {
    Q_OBJECT

public:
    explicit RulePreview(Workspace& workspace, QWidget* parent = nullptr);

    /// The remedy may be null.
    void showWith(const Remedy* remedy);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Line {
        QString text;
        QString badge;
        Precision colour = Precision::Float32;
        QString note;
        bool isPattern = true;
        bool isPreview = false;
    };

    static Line lineOf(const Rule& rule, const QString& note, bool isPreview);

    Workspace& m_workspace;
    std::vector<Line> m_lines;
};

} // namespace quantscope
