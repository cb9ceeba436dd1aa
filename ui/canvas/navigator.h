#pragma once

#include "ui/canvas/graph_canvas.h"

namespace quantscope {

/// Decides what the canvas draws: which graph for the view's mode, which body inside it, and which modules are
/// folded. It builds each scene in the background.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(Workspace& workspace, GraphCanvas& canvas, QObject* parent);

    /// The graph, then each body that was entered. Empty while the graph is being made.
    const std::vector<Subject>& trail() const { return m_trail; }

    /// The bodies of a card, or the function that it calls.
    std::vector<Subject> bodiesOf(const Card& card) const;
    void enter(const Subject& body);
    void leaveTo(std::size_t depth);
    /// Goes to where a captured value is defined.
    void showOriginOf(ValueId value);

    void toggleFold(const Fold& fold);
    void foldAll(bool isFolded);

    /// Stops making a derived graph, and returns to the model itself.
    void cancel();
    JobRunner& jobs() { return m_jobs; }

signals:
    void trailChanged();

private:
    void reopen();
    void followView();
    void followSelection(const QObject* origin);
    void followSize();
    void foldByError();
    void makeGraph();
    void layOut(bool keepPlace);
    QSizeF page() const;
    void show(const std::shared_ptr<const Scene>& scene, bool keepPlace);
    void setTrail(std::vector<Subject> trail);
    std::vector<Subject> trailTo(ScopeId scope) const;
    Subject::Kind wantedKind() const;

    Workspace& m_workspace;
    GraphCanvas& m_canvas;
    JobRunner m_jobs{this};
    std::vector<Subject> m_trail;
    /// What the newest scene was, or is being, built for.
    ViewSettings m_view;
    Subject::Kind m_kind = Subject::Kind::Source;
    Camera m_savedCamera;
    /// The other tool's model, while that is shown in place of the recipe's.
    std::shared_ptr<const Graph> m_compared;
    bool m_shouldReveal = false;
    /// The folds are still those that the first layout chose.
    bool m_hasFirstFolds = false;
};

} // namespace quantscope
