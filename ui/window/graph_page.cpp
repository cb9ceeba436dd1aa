#include "ui/window/graph_page.h"

#include "ui/base/count_badge.h"
#include "ui/base/panel.h"
#include "ui/base/widgets.h"
#include "ui/panels/inspector.h"
#include "ui/panels/module_panel.h"
#include "ui/panels/rules_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QSettings>
#include <QTabBar>

namespace quantscope {
namespace {

constexpr int lowestResults = 170;
constexpr int highestResults = 240;
/// Boxes on a photo need more room than a chart.
constexpr int samplesHeight = 290;
/// A page that is lower than this has no room for Rules below the Inspector.
constexpr int heightForRules = 680;

} // namespace

GraphPage::GraphPage(Workspace& workspace, QWidget* parent)
    : QSplitter(parent), m_workspace(workspace), m_pane(new CanvasPane(workspace)), m_tabs(new ResultTabs(workspace)),
      m_middle(new QSplitter(Qt::Vertical)), m_modules(new ModulePanel(workspace)),
      m_inspector(new Inspector(workspace)), m_rules(new RulesPanel(workspace)),
      m_sideTabs(named(new QTabBar, "sideTabs", tr("Inspector or Rules"))), m_sidePanels(new QSplitter(Qt::Vertical)),
      m_side(makeSide()), m_showModules(new QAction(tr("&Modules"), this)),
      m_showSide(new QAction(tr("&Inspector and Rules"), this)), m_modulesWidth(scaled(280))
{
    setObjectName("graphPage");
    m_middle->addWidget(m_pane);
    m_middle->addWidget(m_tabs);
    m_middle->setStretchFactor(0, 1);
    addWidget(m_modules);
    addWidget(m_middle);
    addWidget(m_side);
    setStretchFactor(1, 1);
    for (QSplitter* splitter : std::initializer_list<QSplitter*>{this, m_middle, m_sidePanels})
        splitter->setChildrenCollapsible(false);

    m_showModules->setObjectName("panel-modules");
    m_showSide->setObjectName("panel-inspector");
    m_modules->hide();
    m_pane->setModulesAction(m_showModules);
    for (const auto& [action, panel] : {std::pair(m_showModules, m_modules), std::pair(m_showSide, m_side)}) {
        action->setCheckable(true);
        action->setChecked(panel == m_side);
        connect(action, &QAction::toggled, this, [this, shown = panel](bool isOn) {
            shown->setVisible(isOn);
            arrange();
        });
    }

    connect(this, &QSplitter::splitterMoved, this, [this] {
        if (m_side->isVisible())
            m_sideWidth = m_side->width();
        if (m_modules->isVisible())
            m_modulesWidth = m_modules->width();
    });
    connect(m_middle, &QSplitter::splitterMoved, this, [this] { m_resultsHeight = m_tabs->height(); });
    connect(m_tabs, &ResultTabs::heightWanted, this, &GraphPage::sizeResults);
    connect(m_sideTabs, &QTabBar::currentChanged, this, &GraphPage::arrangeSide);
    connect(&workspace.document, &Document::opened, this, &GraphPage::arrange);
    connect(&workspace.document, &Document::dataChanged, this, &GraphPage::arrange);
    connect(&workspace.selection, &Selection::changed, this, [this](const QObject* origin) {
        if (origin == &m_pane->canvas())
            m_sideTabs->setCurrentIndex(0);
    });
    connect(&workspace.document, &Document::planChanged, this,
            [this] { setTabCount(*m_sideTabs, 1, static_cast<int>(m_workspace.document.recipe().rules.size())); });
    connect(m_rules, &RulesPanel::previewed, &m_pane->findBox(), &FindBox::showInstead);
}

QWidget* GraphPage::makeSide()
{
    m_sideTabs->addTab(tr("Inspector"));
    m_sideTabs->addTab(tr("Rules"));
    m_sideTabs->setExpanding(false);
    m_sidePanels->addWidget(m_inspector);
    m_sidePanels->addWidget(m_rules);
    m_sidePanels->setStretchFactor(0, 1);
    auto* side = new QWidget;
    fillAsPanel(*side);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_sideTabs);
    column->addWidget(m_sidePanels, 1);
    return side;
}

void GraphPage::showRules()
{
    m_showSide->setChecked(true);
    m_sideTabs->setCurrentIndex(1);
}

void GraphPage::resizeEvent(QResizeEvent* event)
{
    QSplitter::resizeEvent(event);
    arrange();
    m_sidePanels->setSizes({height() - heightForResults(), heightForResults()});
}

void GraphPage::arrange()
{
    const int side = m_sideWidth.value_or(std::clamp(width() / 5, scaled(288), scaled(340)));
    const int taken = (m_modules->isHidden() ? 0 : m_modulesWidth) + (m_side->isHidden() ? 0 : side);
    setSizes({m_modulesWidth, width() - taken, side});
    arrangeSide();
    if (!m_tabs->isUsersChoice())
        m_tabs->setOpen(m_workspace.document.data() && height() >= scaled(heightForRules));
    sizeResults();
}

void GraphPage::arrangeSide()
{
    const bool takeTurns = height() < scaled(heightForRules);
    m_sideTabs->setVisible(takeTurns);
    m_inspector->setHeaderVisible(!takeTurns);
    m_inspector->setVisible(!takeTurns || m_sideTabs->currentIndex() == 0);
    m_rules->setVisible(!takeTurns || m_sideTabs->currentIndex() == 1);
}

int GraphPage::heightForResults() const
{
    const double halfOfWindow = 0.505 * window()->width() * window()->height();
    const int canvasWidth = std::max(width() - m_side->width(), 1);
    return std::clamp(height() - qRound(halfOfWindow / canvasWidth), scaled(lowestResults), scaled(highestResults));
}

void GraphPage::sizeResults()
{
    int wanted = m_resultsHeight.value_or(heightForResults());
    if (m_tabs->currentIndex() == static_cast<int>(ResultTab::Samples))
        wanted = std::max(wanted, std::min(scaled(samplesHeight), height() * 3 / 5));
    wanted = std::min(wanted, m_tabs->maximumHeight());
    m_middle->setSizes({height() - wanted, wanted});
}

void GraphPage::restoreLayout(const QSettings& settings)
{
    m_showModules->setChecked(settings.value("panels/modules", false).toBool());
    m_showSide->setChecked(settings.value("panels/inspector", true).toBool());
    m_modulesWidth = settings.value("panels/modulesWidth", m_modulesWidth).toInt();
    for (const auto& [key, size] :
         {std::pair("panels/sideWidth", &m_sideWidth), std::pair("panels/resultsHeight", &m_resultsHeight)}) {
        if (const int stored = settings.value(key).toInt(); stored > 0)
            *size = stored;
    }
    arrange();
}

void GraphPage::saveLayout(QSettings& settings) const
{
    settings.setValue("panels/modules", m_showModules->isChecked());
    settings.setValue("panels/inspector", m_showSide->isChecked());
    settings.setValue("panels/modulesWidth", m_modulesWidth);
    settings.setValue("panels/sideWidth", m_sideWidth.value_or(0));
    settings.setValue("panels/resultsHeight", m_resultsHeight.value_or(0));
}

} // namespace quantscope
