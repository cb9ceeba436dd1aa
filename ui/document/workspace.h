#pragma once

#include "ui/document/change_watcher.h"
#include "ui/document/costs.h"
#include "ui/document/explanations.h"
#include "ui/document/results.h"
#include "ui/document/selection.h"
#include "ui/document/trade_offs.h"

namespace quantscope {

/// What all views of one window share.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(QObject* parent = nullptr);

    Document document{this};
    Selection selection{this};
    Runs runs{document, this};
    Results results{document, runs, this};
    Costs costs{document, results, this};
    Explanations explanations{document, runs, results, this};
    TradeOffs tradeOffs{document, results, this};
    ChangeWatcher changes{document, results, this};

    /// Null until a model is open.
    std::shared_ptr<const Graph> source() const;

    /// A single node gets the focus too.
    void selectNodes(std::vector<NodeId> nodes, const QObject* origin, std::optional<Selector> selector = {});
    /// Selects a measured tensor together with its node.
    void selectTensor(const TensorReport& tensor, const QObject* origin);

    /// Grows the selection to the smallest module that holds it and more.
    void selectEnclosingModule(const QObject* origin);
    /// The same for a pattern, such as a LayerNorm that is written out.
    void selectEnclosingBlock(const QObject* origin);

    /// The tensor of the tidied graph that the selection stands for, if it stands for one.
    ValueId focusedTensor() const;

    /// One rule, and one undo step, however many nodes.
    void mark(const Selector& selector, Mark wanted);
    void mark(const Selector& selector, Precision precision) { mark(selector, Mark{precision}); }
    void markSelection(Mark wanted);
    void clearMarksOfSelection();
    /// One undo step.
    void apply(const Fix& fix);
    /// Selects those of these nodes that the model has.
    void selectNamed(const std::vector<std::string>& names, const QObject* origin);

signals:
    /// A gesture did less than the user may expect.
    void noticed(const QString& message);
    /// A view asks the window for one of its menus' actions, by object name, such as "chooseData" or "page-graph".
    void actionWanted(const QString& name);

private:
    /// The selection, while the model changes.
    std::vector<NodeId> m_keptNodes;
    std::optional<Selector> m_keptSelector;
};

} // namespace quantscope
