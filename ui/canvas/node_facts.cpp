#include "ui/canvas/node_facts.h"

#include "core/ops/operators.h"
#include "core/plan/explain.h"
#include "ui/base/painting.h"
#include "ui/base/strings.h"
#include "ui/canvas/view_choices.h"

#include <QCoreApplication>

#include <cmath>

namespace quantscope {
namespace {

double amountIn(const NodeCost& cost, Colouring colouring)
{
    if (colouring == Colouring::Macs)
        return cost.macs;
    if (colouring == Colouring::Parameters)
        return cost.parameters;
    return colouring == Colouring::Bytes ? cost.bytes : cost.seconds;
}

} // namespace

QString NodeBadge::text() const
{
    return detail.isEmpty() ? shortNameOf(precision) : detail;
}

std::optional<NodeBadge> badgeOfNode(const Workspace& workspace, NodeId sourceNode)
{
    const Document& document = workspace.document;
    const Model& model = *document.model();
    const Results& results = workspace.results;
    if (!model.obstacle().empty())
        return std::nullopt;
    const NodeRun* run = results.current() && !results.isStale() ? results.current()->runOf(sourceNode) : nullptr;
    if (results.comparedGraph()) {
        if (!run || run->kernel.empty())
            return std::nullopt;
        return NodeBadge{run->isInteger ? Precision::Int8 : Precision::Float32};
    }

    const NodePlan& outcome = outcomeOf(model, *document.plan(), sourceNode);
    if (hasNothingToQuantize(outcome.reason))
        return std::nullopt;
    NodeBadge badge{.precision = outcome.precision, .isMarked = outcome.reason == Reason::Marked};
    if (!isQuantized(outcome.precision)) {
        // The runtime moves a Q or a DQ across a node that only rearranges values, which then runs in integers.
        if (run && run->isInteger && behaviourOf(model.source()[sourceNode]) == Behaviour::Rearranging)
            return NodeBadge{.precision = Precision::Int8, .detail = QStringLiteral("int"), .isMarked = badge.isMarked};
        return badge;
    }
    badge.computesInFloat = outcome.activations == ElementType::Float32;
    if (const std::string detail = document.badgeFor(outcome); detail != nameOf(outcome.precision))
        badge.detail = toQt(detail);
    return badge;
}

QString shortNameOf(Precision precision)
{
    return pillTextOf(nameOf(precision));
}

double NodeAmounts::of(const std::vector<NodeId>& sourceNodes) const
{
    double sum = 0;
    for (const NodeId id : sourceNodes)
        sum += byNode[id];
    return sum;
}

std::optional<NodeAmounts> amountsOf(const Workspace& workspace, Colouring colouring)
{
    const ErrorShares* shares = colouring == Colouring::ErrorShare ? workspace.explanations.shares() : nullptr;
    if (!workspace.document.model() || (!shares && !isCost(colouring)))
        return std::nullopt;
    const Graph& graph = workspace.document.model()->source();
    NodeAmounts amounts{IdVector<NodeId, double>(graph.nodes().size())};
    // A body comes before the node that owns it.
    for (const NodeId id : graph.order()) {
        const double own = shares ? shares->of(id).total() : amountIn(workspace.costs.of(id), colouring);
        amounts.total += own;
        amounts.byNode[id] += own;
        if (const NodeId owner = graph[graph[id].scope].owner)
            amounts.byNode[owner] += amounts.byNode[id];
    }
    return shares || amounts.total > 0 ? std::optional(std::move(amounts)) : std::nullopt;
}

QString formatAmount(Colouring colouring, double amount)
{
    if (colouring == Colouring::ErrorShare)
        return toQt(percentOf(amount));
    if (colouring == Colouring::Bytes)
        return toQt(formatBytes(static_cast<std::uint64_t>(std::llround(amount))));
    return toQt(colouring == Colouring::Time ? formatSeconds(amount) : formatCount(amount));
}

QString describeAmount(Colouring colouring, double amount)
{
    QString figure = formatAmount(colouring, amount);
    if (colouring == Colouring::ErrorShare)
        return QCoreApplication::translate("Canvas", "%1 of error").arg(figure);
    if (colouring == Colouring::Macs)
        return QCoreApplication::translate("Canvas", "%1 MACs").arg(figure);
    if (colouring == Colouring::Parameters)
        return QCoreApplication::translate("Canvas", "%1 params").arg(figure);
    return figure;
}

} // namespace quantscope
