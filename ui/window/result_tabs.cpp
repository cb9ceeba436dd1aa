#include "ui/window/result_tabs.h"

#include "ui/base/count_badge.h"
#include "ui/base/icons.h"
#include "ui/base/panel.h"
#include "ui/base/widgets.h"
#include "ui/panels/execution_panel.h"
#include "ui/panels/findings_panel.h"
#include "ui/panels/messages_panel.h"
#include "ui/panels/tensor_table.h"
#include "ui/plots/snr_chart.h"
#include "ui/runs/baseline_chooser.h"
#include "ui/samples/samples_panel.h"

#include <QHBoxLayout>

namespace quantscope {

ResultTabs::ResultTabs(Workspace& workspace, QWidget* parent)
    : QTabWidget(parent), m_toggle(makeIconButton("toggleResults", tr("Open or close the panel"), "chevron-down"))
{
    named(this, "resultTabs", tr("Results"));
    setDocumentMode(true);
    fillAsPanel(*this);
    auto* findings = new FindingsPanel(workspace);
    auto* messages = new MessagesPanel(workspace);
    addTab(new SnrChart(workspace), tr("Layer SNR"));
    addTab(findings, tr("Findings"));
    addTab(new SamplesPanel(workspace), tr("Samples"));
    addTab(new TensorTable(workspace), tr("Table"));
    addTab(new ExecutionPanel(workspace), tr("Execution"));
    addTab(messages, tr("Messages"));

    auto* corner = new QWidget;
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins(0, 2, 8, 3);
    row->setSpacing(8);
    row->addWidget(new BaselineChooser(workspace));
    row->addWidget(m_toggle);
    setCornerWidget(corner);
    setOpen(false);

    connect(findings, &FindingsPanel::openCountChanged, this,
            [this](int count) { setTabCount(*tabBar(), static_cast<int>(ResultTab::Findings), count); });
    connect(messages, &MessagesPanel::problemCountChanged, this,
            [this](int count) { setTabCount(*tabBar(), static_cast<int>(ResultTab::Messages), count); });
    connect(findings, &FindingsPanel::tuningWanted, this, [&workspace] { emit workspace.actionWanted("tune"); });
    const auto show = [this](int index) {
        if (index >= 0)
            showTab(static_cast<ResultTab>(index));
    };
    connect(this, &QTabWidget::tabBarClicked, this, show);
    connect(this, &QTabWidget::currentChanged, this, show);
    connect(m_toggle, &QToolButton::clicked, this, [this] {
        m_isUsersChoice = true;
        setOpen(!m_isOpen);
    });
}

void ResultTabs::setOpen(bool isOpen)
{
    if (std::exchange(m_isOpen, isOpen) == isOpen)
        return;
    const int tabsHeight = tabBar()->sizeHint().height();
    setMinimumHeight(isOpen ? 3 * tabsHeight : tabsHeight);
    setMaximumHeight(isOpen ? QWIDGETSIZE_MAX : tabsHeight);
    m_toggle->setIcon(iconNamed(isOpen ? "chevron-down" : "chevron-up", &Theme::faintInk));
    emit heightWanted();
}

void ResultTabs::showTab(ResultTab tab)
{
    m_isUsersChoice = true;
    setCurrentIndex(static_cast<int>(tab));
    setOpen(true);
    emit heightWanted();
}

} // namespace quantscope
