#include "ui/panels/inspector.h"

#include "core/explain/reasons.h"
#include "core/plan/explain.h"
#include "ui/base/icons.h"
#include "ui/base/panel.h"
#include "ui/base/remark_box.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/panels/details_tree.h"
#include "ui/panels/group_overview.h"
#include "ui/panels/inspector_heading.h"
#include "ui/panels/precision_chooser.h"
#include "ui/panels/tensor_view.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace quantscope {
namespace {

/// What the focused node or block does to the error. Nothing if that is not known, or if it causes none.
std::optional<Why> whyOfSelection(const Workspace& workspace)
{
    const ErrorShares* shares = workspace.explanations.shares();
    const std::vector<NodeId>& nodes = workspace.selection.nodes();
    const Focus& focus = workspace.selection.focus();
    if (!shares || nodes.empty() || workspace.explanations.isStale() || !focus.node || focus.value)
        return {};
    const Cause* cause =
        shares->causeOf(std::ranges::max(nodes, {}, [&](NodeId id) { return shares->of(id).total(); }));
    if (!cause)
        return {};
    return whyOf(shares->sumOf(nodes).total(), *cause);
}

} // namespace

Inspector::Inspector(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_header(new QWidget), m_heading(new InspectorHeading(workspace)),
      m_precision(new PrecisionChooser(workspace)), m_why(new RemarkBox("inspectorWhy")),
      m_reason(new TextLabel({}, TextRole::Caption, &Theme::faintInk)), m_tensors(new TensorView(workspace)),
      m_overview(new GroupOverview(workspace)), m_details(new DetailsTree(workspace)),
      m_detailsSwitch(makeButton("allDetails", {}, {}, ButtonKind::Link))
{
    named(this, "inspector", tr("Inspector"));
    // A long name without spaces must not widen the panel.
    m_why->setMinimumWidth(1);
    m_reason->setObjectName("inspectorReason");
    m_reason->setWordWrap(true);
    layOut();

    connect(&workspace.selection, &Selection::changed, this, &Inspector::showSelection);
    connect(&workspace.document, &Document::opened, this, &Inspector::showSelection);
    // Costs change with every plan.
    connect(&workspace.costs, &Costs::changed, this, &Inspector::refresh);
    connect(&workspace.results, &Results::changed, this, &Inspector::refresh);
    connect(&workspace.explanations, &Explanations::changed, this, &Inspector::refresh);
    connect(m_tensors, &TensorView::changed, this, &Inspector::showDetails);
    connect(m_detailsSwitch, &QPushButton::clicked, this, [this] {
        m_showsDetails = !m_showsDetails;
        refresh();
        showDetails();
    });
    showSelection();
}

void Inspector::layOut()
{
    fillAsPanel(*this);
    auto* header = new QVBoxLayout(m_header);
    header->setContentsMargins(0, 0, 0, 0);
    header->setSpacing(0);
    auto* title = new PanelHeader(tr("Inspector"));
    title->setFixedHeight(scaled(29));
    header->addWidget(title);
    header->addWidget(makeDivider());

    auto* body = new QWidget;
    fillAsPanel(*body);
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(panelPadding, 10, panelPadding, 0);
    column->setSpacing(7);
    for (QWidget* part : std::initializer_list<QWidget*>{m_heading, m_precision, m_reason, m_why})
        column->addWidget(part);
    for (QWidget* page : std::initializer_list<QWidget*>{m_tensors, m_overview, m_details})
        column->addWidget(page, 1);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setWidget(body);

    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(panelPadding, 6, panelPadding - 3, 10);
    footer->setSpacing(0);
    footer->addStrut(scaled(24));
    footer->addWidget(m_tensors->buttons());
    footer->addStretch();
    footer->addWidget(m_detailsSwitch);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_header);
    layout->addWidget(scroller, 1);
    layout->addLayout(footer);
    setMinimumWidth(scaled(240));
}

void Inspector::showSelection()
{
    m_tensors->showSelection();
    refresh();
}

void Inspector::refresh()
{
    const bool hasModel = m_workspace.document.model() != nullptr;
    const bool hasFocus = m_workspace.selection.focus().graph != nullptr;
    m_heading->refresh();
    m_precision->refresh();
    showSentences();
    m_tensors->setVisible(hasFocus && !m_showsDetails);
    m_overview->setVisible(!hasFocus && !m_showsDetails);
    m_details->setVisible(m_showsDetails);
    if (!m_overview->isHidden())
        m_overview->refresh();
    m_detailsSwitch->setVisible(hasModel);
    m_detailsSwitch->setText(m_showsDetails ? tr("Back") : tr("All details"));
    m_detailsSwitch->setIcon(iconNamed(m_showsDetails ? "chevron-left" : "chevron-right"));
    m_detailsSwitch->setIconSize({scaled(11), scaled(11)});
    // That puts the arrow behind the text.
    m_detailsSwitch->setLayoutDirection(m_showsDetails ? Qt::LeftToRight : Qt::RightToLeft);
}

void Inspector::showSentences()
{
    const Document& document = m_workspace.document;
    const std::vector<NodeId>& nodes = m_workspace.selection.nodes();
    const QString reason = reasonForPrecision();
    const std::optional<Why> why = whyOfSelection(m_workspace);
    m_why->showRemark(why ? toQt(why->consequence) : QString(), why ? toQt(why->cause) : reason);

    // Beside the cause of its error, the usual case needs no words. The details have them.
    const auto isUsual = [&](NodeId id) {
        const NodePlan& outcome = outcomeOf(*document.model(), *document.plan(), id);
        return !outcome.fallback && (outcome.reason == Reason::Default || outcome.reason == Reason::FollowsInput);
    };
    m_reason->setText(reason);
    m_reason->setVisible(why && (m_showsDetails || !std::ranges::all_of(nodes, isUsual)));
}

QString Inspector::reasonForPrecision() const
{
    const Document& document = m_workspace.document;
    const Results& results = m_workspace.results;
    const std::vector<NodeId>& nodes = m_workspace.selection.nodes();
    const Focus& focus = m_workspace.selection.focus();
    if (!document.model())
        return {};
    if (nodes.empty() && !focus.graph)
        return tr("Click a node, an edge or a module's title to inspect it. Key 1 marks it float32, 2 float16, 3 int16 "
                  "and 4 int8.");
    const bool isSourceNode = focus.node && focus.graph == m_workspace.source();
    const NodeId node = isSourceNode || nodes.empty() ? focus.node : nodes.front();
    if (!results.comparedFile().empty()) {
        const NodeRun* run =
            focus.node && !nodes.empty() && results.current() ? results.current()->runOf(node) : nullptr;
        return run && !run->kernel.empty()
                   ? tr("In the compared file it runs as %1. %2").arg(toQt(run->kernel), toQt(run->reason))
                   : tr("The figures are those of the compared file.");
    }
    if (const ValueId tensor = focus.value ? m_workspace.focusedTensor() : ValueId())
        return toQt(tensorExplanationOf(*document.model(), *document.plan(), tensor));
    if (!focus.node || nodes.empty())
        return {};
    // The heading of a block names the nodes that are merged.
    const auto explanation = nodes.size() > 1 ? precisionExplanationOf : explanationOf;
    return toQt(explanation(*document.model(), document.recipe(), *document.plan(), node));
}

void Inspector::showDetails()
{
    if (!m_showsDetails)
        return;
    const ShownTensor tensor = m_tensors->shown();
    m_details->reload(tensor.measured, tensor.stored, tensor.summary);
}

} // namespace quantscope
