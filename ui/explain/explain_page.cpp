#include "ui/explain/explain_page.h"

#include "core/explain/reasons.h"
#include "ui/base/panel.h"
#include "ui/base/segments.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/explain/evidence_panel.h"
#include "ui/explain/mark_bar.h"
#include "ui/explain/outline_view.h"
#include "ui/explain/remedy_panel.h"
#include "ui/explain/rule_preview.h"
#include "ui/explain/share_view.h"
#include "ui/explain/suspect_summary.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QScrollArea>
#include <QStackedWidget>

namespace quantscope {
namespace {

/// A header on the ground of the drawing below it.
class OutlineHeader : public PanelHeader {
public:
    using PanelHeader::PanelHeader;

protected:
    void paintEvent(QPaintEvent*) override { QPainter(this).fillRect(rect(), Theme(palette()).background); }
};

/// The parts without gaps. The one at `stretching` takes the room that is left.
QWidget* panelOf(QBoxLayout::Direction direction, std::initializer_list<QWidget*> parts, const QWidget* stretching)
{
    auto* panel = new QWidget;
    fillAsPanel(*panel);
    auto* layout = new QBoxLayout(direction, panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* part : parts)
        layout->addWidget(part, part == stretching ? 1 : 0);
    return panel;
}

} // namespace

ExplainPage::ExplainPage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_inquiry(new Inquiry(workspace, this))
{
    named(this, "explainPage", tr("Explain"));
    m_tabs = new Segments("explainTabs", tr("Part of the page"), {tr("Causes"), tr("Structure")});
    m_tabBar = panelOf(QBoxLayout::LeftToRight, {m_tabs, new QWidget}, nullptr);
    m_tabBar->setContentsMargins(panelPadding, 6, 0, 0);
    m_tabs->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_structure = makeStructure();
    m_structureDivider = makeDivider(Qt::Vertical);
    m_empty = new EmptyState("noShares");
    m_centre = new QStackedWidget;
    m_centre->addWidget(m_empty);
    m_centre->addWidget(makeCauses());
    m_suspect = makeSuspect();

    QWidget* both = panelOf(QBoxLayout::LeftToRight, {m_structure, m_structureDivider, m_centre}, m_centre);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(panelOf(QBoxLayout::TopToBottom, {m_tabBar, both}, both), 1);
    layout->addWidget(m_suspect);

    Explanations& explanations = workspace.explanations;
    connect(m_tabs, &Segments::chosen, this, &ExplainPage::arrange);
    connect(m_inquiry, &Inquiry::rowsChanged, this, &ExplainPage::showState);
    connect(&explanations, &Explanations::changed, this, &ExplainPage::showState);
    connect(&workspace.results, &Results::changed, this, &ExplainPage::showState);
    connect(&workspace.results.jobs(), &JobRunner::busyChanged, this, &ExplainPage::showState);
    connect(&explanations.jobs(), &JobRunner::busyChanged, this, [this] {
        m_percent = 0;
        showState();
    });
    connect(&explanations.jobs(), &JobRunner::progressed, this, [this](const QString&, int done, int total) {
        m_percent = total > 0 ? 100 * done / total : 0;
        showState();
    });
    connect(m_empty, &EmptyState::clicked, this, [this] {
        if (const QString action = absence().action; action.isEmpty())
            m_workspace.explanations.measure();
        else
            emit m_workspace.actionWanted(action);
    });
    showState();
}

QWidget* ExplainPage::makeStructure()
{
    m_structureHeader = new OutlineHeader(tr("Structure"));
    auto* outline = new OutlineView(*m_inquiry);
    auto* scroller = new QScrollArea;
    scroller->setWidget(outline);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(
        outline, &OutlineView::moved, scroller,
        [scroller](const QRectF& box) {
            scroller->ensureVisible(0, static_cast<int>(box.center().y()), 0, scaled(80));
        },
        Qt::QueuedConnection);
    return panelOf(QBoxLayout::TopToBottom, {m_structureHeader, scroller}, scroller);
}

QWidget* ExplainPage::makeCauses()
{
    m_causesHeader = new PanelHeader(tr("What causes the error?"));
    m_legend = new ShareLegend;
    m_groupings = new Segments("grouping", tr("Add the shares up"), {tr("By role"), tr("By layer"), tr("By node")});
    m_groupings->button(0)->setToolTip(tr("A role is the same part of every layer."));
    m_causesHeader->addControl(m_legend);
    m_causesHeader->addControl(m_groupings);
    connect(m_groupings, &Segments::chosen, this,
            [this](int index) { m_inquiry->setGrouping(static_cast<Grouping>(index)); });

    m_caveat = new TextLabel({}, TextRole::Body, &Theme::below);
    m_caveat->setObjectName("shareCaveat");
    m_caveat->setWordWrap(true);
    m_caveat->setContentsMargins(panelPadding, 0, panelPadding, 2);
    m_shares = new ShareView(*m_inquiry);
    m_shares->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto* marking = new MarkBar(*m_inquiry);
    auto* evidence = new EvidencePanel(*m_inquiry);
    return panelOf(QBoxLayout::TopToBottom,
                   {m_causesHeader, m_caveat, m_shares, makeDivider(), marking, makeDivider(), evidence}, evidence);
}

QWidget* ExplainPage::makeSuspect()
{
    m_summary = new SuspectSummary(*m_inquiry);
    auto* remedies = new RemedyPanel(*m_inquiry);
    auto* preview = new RulePreview(m_workspace);
    m_rules = panelOf(QBoxLayout::TopToBottom, {makeDivider(), new PanelHeader(tr("Rules")), preview}, nullptr);
    const auto showRules = [preview, remedies] { preview->showWith(remedies->chosen()); };
    connect(remedies, &RemedyPanel::choiceChanged, preview, showRules);
    connect(&m_workspace.document, &Document::planChanged, preview, showRules);
    QWidget* column = panelOf(QBoxLayout::TopToBottom, {m_summary, makeDivider(), remedies, m_rules}, remedies);
    return panelOf(QBoxLayout::LeftToRight, {makeDivider(Qt::Vertical), column}, column);
}

ExplainPage::Absence ExplainPage::absence() const
{
    const Document& document = m_workspace.document;
    Explanations& explanations = m_workspace.explanations;
    Results& results = m_workspace.results;
    if (!document.model())
        return {tr("Open a model to see what causes its error."), tr("Open a model…"), "open"};
    if (document.model()->isQuantized())
        return {tr("This model is quantized already. To see what causes its error, open its float model, and compare "
                   "that with this file."),
                tr("Open a model…"), "open"};
    if (!document.data())
        return {tr("Add samples to see what causes the error."), tr("Choose samples…"), "chooseData"};
    if (explanations.jobs().isBusy())
        return {tr("Trying each rounding alone, to see what causes the error: %1%").arg(m_percent)};
    if (!explanations.failure().isEmpty())
        return {tr("The causes could not be measured: %1").arg(explanations.failure()), tr("Try again")};
    if (explanations.canMeasure())
        return {tr("Finding the causes runs the model many times, which takes a while if it is large."),
                tr("Find the causes")};
    if (explanations.shares() && !explanations.isStale())
        return {
            (explanations.headline() + '\n' + toQt(caveatOf(*explanations.shares(), *m_workspace.source()))).trimmed()};
    if (results.jobs().isBusy())
        return {tr("The causes of the error are measured as soon as the analysis is done.")};
    return {tr("There is no result to explain yet."), tr("Analyze"), "analyze"};
}

QString ExplainPage::noteOnShares() const
{
    Explanations& explanations = m_workspace.explanations;
    if (!explanations.isStale())
        return {};
    return explanations.jobs().isBusy() ? tr("Out of date; measuring again: %1%").arg(m_percent) : tr("Out of date");
}

void ExplainPage::showState()
{
    const Explanations& explanations = m_workspace.explanations;
    const ModelStructure* structure = explanations.structure().get();
    const bool hasStacks = structure && !structure->stacks.empty();
    std::size_t layers = 0;
    for (std::size_t stack = 0; hasStacks && stack < structure->stacks.size(); ++stack)
        layers += structure->stacks[stack].layers.size();
    m_structureHeader->setNote(hasStacks ? tr("%1 repeated layers, drawn once").arg(layers) : QString());

    // Old shares stay in view while new ones are on their way, but not in place of the button that gets them.
    const bool hasTable = !m_inquiry->rows().empty() && explanations.shares() && !explanations.canMeasure();
    m_centre->setCurrentIndex(hasTable ? 1 : 0);
    m_suspect->setVisible(hasTable);
    if (hasTable) {
        m_causesHeader->setNote(noteOnShares());
        m_causesHeader->setToolTip(plainToolTip(toQt(methodOf(*explanations.shares(), *m_workspace.source()))));
        m_caveat->setText(toQt(caveatOf(*explanations.shares(), *m_workspace.source())));
        m_caveat->setVisible(!m_caveat->text().isEmpty());
        m_groupings->button(0)->setVisible(hasStacks);
        m_groupings->button(1)->setText(hasStacks ? tr("By layer") : tr("By module"));
        m_groupings->setCurrent(static_cast<int>(m_inquiry->grouping()));
    } else {
        const Absence shown = absence();
        m_empty->setMessage(shown.sentence, shown.button);
    }
    arrange();
}

void ExplainPage::arrange()
{
    const bool hasOutline = m_workspace.explanations.outline() != nullptr;
    const bool hasTabs = hasOutline && m_centre->currentIndex() == 1 && width() < scaled(1240);
    const bool showsOnlyStructure = hasTabs && m_tabs->current() == 1;
    const bool isWide = width() >= scaled(1500);
    m_tabBar->setVisible(hasTabs);
    m_structure->setVisible(hasOutline && (!hasTabs || showsOnlyStructure));
    m_structureDivider->setVisible(hasOutline && !hasTabs);
    m_centre->setVisible(!showsOnlyStructure);
    const int structureWidth = scaled(isWide ? 312 : 300);
    m_structure->setMinimumWidth(structureWidth);
    m_structure->setMaximumWidth(showsOnlyStructure ? QWIDGETSIZE_MAX : structureWidth);
    m_suspect->setFixedWidth(scaled(isWide ? 360 : 336));
    m_legend->setVisible(width() >= scaled(1060));

    // The table ends between two rows, and leaves the heat map at least half of the height.
    const int rowHeight = m_shares->verticalHeader()->defaultSectionSize();
    const int rows = std::max((height() / 2 - scaled(hasTabs ? 160 : 130)) / rowHeight, 2);
    m_shares->setMaximumHeight(m_shares->horizontalHeader()->height() + rows * rowHeight);
    m_rules->setVisible(height() >= scaled(760));
    m_summary->setBrief(height() < scaled(600));
}

QSize ExplainPage::minimumSizeHint() const
{
    return {scaled(800), scaled(380)};
}

void ExplainPage::showEvent(QShowEvent*)
{
    m_inquiry->setShown(true);
}

void ExplainPage::hideEvent(QHideEvent*)
{
    m_inquiry->setShown(false);
}

void ExplainPage::resizeEvent(QResizeEvent*)
{
    arrange();
}

} // namespace quantscope
