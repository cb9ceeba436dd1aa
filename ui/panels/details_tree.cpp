#include "ui/panels/details_tree.h"

#include "core/onnx/onnx_tools.h"
#include "core/plan/explain.h"
#include "ui/base/fonts.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/canvas/card_text.h"
#include "ui/panels/cell_delegates.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>

#include <algorithm>

namespace quantscope {
namespace {

constexpr std::size_t mostListed = 64;
constexpr std::size_t valuesPerLine = 4;

} // namespace

DetailsTree::DetailsTree(const Workspace& workspace, QWidget* parent) : QTreeWidget(parent), m_workspace(workspace)
{
    named(this, "details", tr("Details"));
    setColumnCount(2);
    setHeaderHidden(true);
    setIndentation(0);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setFrameShape(QFrame::NoFrame);
    setItemDelegate(new ParagraphDelegate(this));
    auto* copy = new QAction(tr("Copy Value"), this);
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    connect(copy, &QAction::triggered, this,
            [this] { QGuiApplication::clipboard()->setText(currentItem() ? currentItem()->text(1) : QString()); });
    addAction(copy);
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

void DetailsTree::resizeEvent(QResizeEvent* event)
{
    QTreeWidget::resizeEvent(event);
    header()->resizeSection(0, viewport()->width() * 2 / 5);
}

void DetailsTree::reload(const TensorReport* measured, const Tensor* stored, const std::optional<ValueSummary>& summary)
{
    clear();
    const Focus& focus = m_workspace.selection.focus();
    if (focus.value)
        describeValue(*focus.graph, (*focus.graph)[focus.value]);
    else if (focus.node)
        describeNode(*focus.graph, (*focus.graph)[focus.node]);
    else if (m_workspace.source() && m_workspace.selection.nodes().empty())
        describeModel();
    if (measured)
        describeMeasured(*measured);
    if (stored)
        describeStored(*stored, summary);
    if (focus.node && !focus.value)
        describeCost();
    if (!focus.graph && !m_workspace.selection.nodes().empty()) {
        startSection(tr("Selected nodes"));
        const std::vector<NodeId>& nodes = m_workspace.selection.nodes();
        for (const NodeId id : std::span(nodes).first(std::min(nodes.size(), mostListed)))
            addFact(toQt((*m_workspace.source())[id].op), toQt((*m_workspace.source())[id].name));
    }
    expandAll();
}

void DetailsTree::startSection(const QString& title)
{
    m_section = new QTreeWidgetItem(this, {title});
    m_section->setFont(0, fontFor(TextRole::Strong));
    m_section->setFirstColumnSpanned(true);
}

void DetailsTree::addFact(const QString& name, const QString& value)
{
    auto* item = new QTreeWidgetItem(m_section, {name, value});
    item->setData(0, cell::mutedRole, true);
    item->setTextAlignment(0, Qt::AlignTop);
}

void DetailsTree::describeModel()
{
    const Model& model = *m_workspace.document.model();
    const Graph& graph = model.source();
    startSection(tr("Model"));
    addFact(tr("Size"), toQt(formatBytes(model.sizeOnDisk())));
    addFact(tr("Nodes"), QString::number(graph.nodes().size()));
    addFact(tr("Producer"), toQt(graph.header().producer));
    addFact(tr("IR version"), QString::number(graph.header().irVersion));
    for (const auto& [domain, version] : graph.header().opsets)
        addFact(tr("Opset"), toQt(domain.empty() ? "ai.onnx" : domain) + ' ' + QString::number(version));
    for (const auto& [title, values] :
         {std::pair(tr("Inputs"), graph.requiredInputs()), std::pair(tr("Outputs"), graph.main().outputs)}) {
        startSection(title);
        for (const ValueId id : values)
            addFact(toQt(graph[id].name), formatType(graph[id]));
    }
    if (!graph.header().metadata.empty())
        startSection(tr("Metadata"));
    for (const auto& [key, value] : graph.header().metadata)
        addFact(toQt(key), toQt(value).simplified());
}

void DetailsTree::describeNode(const Graph& graph, const Node& node)
{
    startSection(tr("Node"));
    addFact(tr("Name"), toQt(node.name));
    addFact(tr("Operator"), toQt(node.op));
    if (!node.domain.empty())
        addFact(tr("Domain"), toQt(node.domain));
    const Model& model = *m_workspace.document.model();
    if (&graph == &model.source()) {
        for (const Block* block : model.sourceBlocks().containing(m_workspace.selection.focus().node)) {
            if (block->nodes.size() > 1 || block->kind == BlockKind::Residual)
                addFact(tr("Part of"),
                        toQt(titleOf(block->kind).text() + " (block:" + nameIn(blockKindNames, block->kind) + ')'));
        }
    }
    if (!node.attributes.empty())
        startSection(tr("Attributes"));
    for (const Attribute& attribute : node.attributes)
        addFact(toQt(attribute.name), formatAttribute(attribute));

    const auto addValue = [&](const QString& slot, ValueId id) {
        if (id)
            addFact(slot, toQt(graph[id].name) + '\n' + formatType(graph[id]));
    };
    startSection(tr("Inputs"));
    const std::vector<std::string> slotNames = inputNamesOf(graph, node);
    for (std::size_t slot = 0; slot < std::min(node.inputs.size(), mostListed); ++slot)
        addValue(slotNames[slot].empty() ? QString::number(slot) : toQt(slotNames[slot]), node.inputs[slot]);
    startSection(tr("Outputs"));
    for (std::size_t slot = 0; slot < std::min(node.outputs.size(), mostListed); ++slot)
        addValue(QString::number(slot), node.outputs[slot]);

    if (!node.origins.empty())
        startSection(tr("Stands for"));
    for (const NodeId origin : node.origins)
        addFact(toQt((*m_workspace.source())[origin].op), toQt((*m_workspace.source())[origin].name));
}

void DetailsTree::describeCost()
{
    const NodeCost cost = m_workspace.costs.of(m_workspace.selection.nodes());
    if (cost.macs + cost.parameters + cost.seconds <= 0)
        return;
    startSection(tr("Cost"));
    addFact(tr("MACs"), QLocale().toString(cost.macs, 'f', 0));
    addFact(tr("Parameters"), QLocale().toString(cost.parameters, 'f', 0));
    if (m_workspace.results.comparedFile().empty())
        addFact(tr("Size of weights"), toQt(formatBytes(static_cast<std::uint64_t>(cost.bytes))));
    if (m_workspace.costs.hasTimes())
        addFact(tr("Time"), toQt(formatSeconds(cost.seconds)));
}

void DetailsTree::describeValue(const Graph& graph, const Value& value)
{
    startSection(tr("Tensor"));
    addFact(tr("Name"), toQt(value.name));
    addFact(tr("Type"), formatType(value));
    if (value.producer)
        addFact(tr("From"), toQt(graph[value.producer].name));
    for (const Use& use : std::span(value.uses).first(std::min(value.uses.size(), mostListed)))
        addFact(tr("To"), toQt(graph[use.node].name));
}

void DetailsTree::describeMeasured(const TensorReport& tensor)
{
    const Document& document = m_workspace.document;
    startSection(m_workspace.results.areLayersStale() ? tr("Quantization (out of date)") : tr("Quantization"));
    addFact(m_workspace.results.comparedGraph()
                ? tr("As the compared file has it.")
                : toQt(tensorExplanationOf(*document.model(), *document.plan(), tensor.value)),
            {});
    m_section->child(0)->setFirstColumnSpanned(true);
    addFact(tr("Tensor"), toQt(tensor.name));
    addFact(tr("Held as"), toQt(tensor.typeText()));
    if (tensor.isRescaled)
        addFact(tr("Channels"), tr("rescaled by equalization; the figures are those after it"));
    addFact(tr("Local SNR"), toQt(tensor.figures.local.text()));
    if (!document.model()->tidied().constantOf(tensor.value))
        addFact(tr("Cumulative SNR"), toQt(tensor.figures.cumulative.text()));
    const std::optional<Encoding>& encoding = tensor.encoding;
    if (!encoding)
        return;
    const auto [smallest, largest] = std::ranges::minmax(encoding->scales);
    addFact(tr("Scale"),
            encoding->axis
                ? (encoding->blockSize > 0
                       ? tr("%1 to %2, in blocks of %3 on axis %4")
                             .arg(formatNumber(smallest), formatNumber(largest))
                             .arg(encoding->blockSize)
                       : tr("%1 to %2, per channel on axis %3").arg(formatNumber(smallest), formatNumber(largest)))
                      .arg(*encoding->axis)
                : formatNumber(largest));
    addFact(tr("Zero point"),
            encoding->zeroPoints.empty() ? QString::number(encoding->zeroPoint) : tr("one for each scale"));
    if (!encoding->axis)
        addFact(tr("Range"),
                tr("%1 to %2").arg(formatNumber(encoding->range().low), formatNumber(encoding->range().high)));
    addFact(tr("Clipped"), QString::number(100 * tensor.figures.clipped, 'g', 3) + " %");
}

void DetailsTree::describeStored(const Tensor& tensor, const std::optional<ValueSummary>& summary)
{
    startSection(tr("Stored values"));
    addFact(tr("Type"), toQt(nameOf(tensor.type()) + ' ' + formatDims(tensor.dims())));
    if (summary) {
        addFact(tr("Extremes"),
                tr("%1 to %2").arg(formatNumber(summary->range.low), formatNumber(summary->range.high)));
        addFact(tr("Mean"), formatNumber(summary->mean));
        addFact(tr("Deviation"), formatNumber(summary->deviation));
        addFact(tr("Zeros"), QString::number(100 * summary->zeros, 'g', 3) + " %");
    }
    if (!tensor.isNumeric())
        return;
    const std::vector<double> values = tensor.firstValues(mostListed).toDoubles();
    for (std::size_t first = 0; first < values.size(); first += valuesPerLine) {
        QStringList line;
        for (std::size_t index = first; index < std::min(first + valuesPerLine, values.size()); ++index)
            line << QString::number(values[index], 'g', isFloat(tensor.type()) ? 3 : 19);
        addFact(QStringLiteral("[%1]").arg(first), line.join(", "));
    }
}

} // namespace quantscope
