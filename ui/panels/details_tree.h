#pragma once

#include "ui/document/workspace.h"

#include <QTreeWidget>

namespace quantscope {

/// The facts about the focused node and tensor, or about the model, as plain text that can be copied.
class DetailsTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit DetailsTree(const Workspace& workspace, QWidget* parent = nullptr);

    /// `measured` and `summary` describe the tensor that the plots show.
    void reload(const TensorReport* measured, const Tensor* stored, const std::optional<ValueSummary>& summary);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void startSection(const QString& title);
    void addFact(const QString& name, const QString& value);
    void describeModel();
    void describeNode(const Graph& graph, const Node& node);
    void describeCost();
    void describeValue(const Graph& graph, const Value& value);
    void describeMeasured(const TensorReport& tensor);
    void describeStored(const Tensor& tensor, const std::optional<ValueSummary>& summary);

    const Workspace& m_workspace;
    QTreeWidgetItem* m_section = nullptr;
};

} // namespace quantscope
