#pragma once

#include "ui/document/workspace.h"
#include "ui/panels/fact_list.h"

class QLabel;
class QTreeWidget;

namespace quantscope {

class MacShareBar;

/// Several nodes together, or with no selection the whole model: what they cost, and which of them matter most.
class GroupOverview : public QWidget {
    Q_OBJECT

public:
    explicit GroupOverview(Workspace& workspace, QWidget* parent = nullptr);

    void refresh();

private:
    std::vector<Fact> factsOfModel() const;
    std::vector<Fact> factsOfNodes(const std::vector<NodeId>& nodes) const;
    void rank(std::vector<NodeId> nodes);

    Workspace& m_workspace;
    MacShareBar* m_macs;
    FactList* m_facts;
    QLabel* m_rankingTitle;
    QTreeWidget* m_ranking;
};

} // namespace quantscope
