#pragma once

#include "core/recipe/selector.h"

#include <QObject>

#include <memory>

namespace quantscope {

/// The one node or tensor whose details are shown. It can belong to a derived graph, such as the executed one.
struct Focus {
    std::shared_ptr<const Graph> graph{};
    NodeId node{};
    ValueId value{};
};

/// What the user picked, shared by every view.
class Selection : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    struct Contents {
        /// Of the source graph, in the order in which they were picked.
        std::vector<NodeId> nodes{};
        Focus focus{};
        /// Describes exactly these nodes, if they were picked by a pattern or a path.
        std::optional<Selector> selector{};
    };

    const std::vector<NodeId>& nodes() const { return m_contents.nodes; }
    const Focus& focus() const { return m_contents.focus; }
    const std::optional<Selector>& selector() const { return m_contents.selector; }

    /// `origin` is the view that the user acted in, which need not scroll to follow.
    void set(Contents contents, const QObject* origin)
    {
        m_contents = std::move(contents);
        emit changed(origin);
    }

signals:
    void changed(const QObject* origin);

private:
    Contents m_contents;
};

} // namespace quantscope
