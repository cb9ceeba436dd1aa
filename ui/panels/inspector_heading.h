#pragma once

#include "ui/document/workspace.h"

#include <QWidget>

class QBoxLayout;

namespace quantscope {

class TextLabel;

/// Names the selection, and says where it lies, what it computes and what that costs.
class InspectorHeading : public QWidget {
    Q_OBJECT

public:
    explicit InspectorHeading(const Workspace& workspace, QWidget* parent = nullptr);

    void refresh();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Words {
        QString name{};
        /// The module that holds it.
        QString place{};
        QStringList facts{};
    };

    Words ofTensor(const Focus& focus) const;
    Words ofNode(const Focus& focus) const;
    Words ofGroup(const std::vector<NodeId>& nodes);
    /// The selection's own, or that of the module which it fills.
    Selector selectorOfGroup(const std::vector<NodeId>& nodes);
    Words ofModel() const;
    static QStringList costFacts(const NodeCost& cost);
    /// The place stands beside the name if both fit, and otherwise below it.
    void arrange();

    const Workspace& m_workspace;
    QBoxLayout* m_names;
    TextLabel* m_name;
    TextLabel* m_place;
    TextLabel* m_facts;
    /// Finding the module takes too long to repeat after every mark.
    std::vector<NodeId> m_namedNodes;
    Selector m_selector;
};

} // namespace quantscope
