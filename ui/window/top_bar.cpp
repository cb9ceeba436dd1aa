#include "ui/window/top_bar.h"

#include "ui/base/count_badge.h"
#include "ui/base/icons.h"
#include "ui/base/panel.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"

#include <QHBoxLayout>
#include <QMenuBar>
#include <QPainter>
#include <QTabBar>

namespace quantscope {

namespace {

QString describeDuration(double seconds)
{
    const int whole = std::max(qRound(seconds), 1);
    return whole < 60 ? TopBar::tr("%1 s").arg(whole) : TopBar::tr("%1 min %2 s").arg(whole / 60).arg(whole % 60);
}

QString describeShownRun(const Workspace& workspace)
{
    if (workspace.results.isPreliminary())
        return TopBar::tr("Plain result, before any repair");
    const Run* run = workspace.runs.shown();
    if (!run)
        return {};
    return TopBar::tr("Run %1 · %2 · analyzed in %3")
        .arg(QString::number(run->number), toQt(run->verdict().evaluation.shortMessage()),
             describeDuration(run->seconds));
}

} // namespace

TopBar::TopBar(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_row(new QHBoxLayout(this)), m_menus(new QMenuBar),
      m_divider(makeDivider(Qt::Vertical)), m_pages(named(new QTabBar, "pages", tr("Pages"))),
      m_status(new TextLabel({}, TextRole::Caption, &Theme::faintInk))
{
    setFixedHeight(scaled(30));
    m_menus->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_divider->setFixedHeight(scaled(16));
    m_pages->addTab(iconNamed("diagram-3"), tr("Graph"));
    m_pages->addTab(iconNamed("lightbulb"), tr("Explain"));
    m_pages->addTab(iconNamed("clock-history"), tr("Runs"));
    m_pages->setTabToolTip(0, tr("The model, and where its signal is lost (Alt+1)"));
    m_pages->setTabToolTip(1, tr("What causes the error, and what helps (Alt+2)"));
    m_pages->setTabToolTip(2, tr("Every recipe that you have tried (Alt+3)"));
    m_pages->setDrawBase(false);
    m_pages->setExpanding(false);
    m_pages->setUsesScrollButtons(false);
    m_status->setObjectName("runStatus");
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_row->setContentsMargins(4, 0, 8, 0);
    m_row->setSpacing(8);
    m_row->addWidget(m_menus);
    m_row->addWidget(m_divider);
    m_row->addWidget(m_pages);
    m_row->addWidget(m_status, 1);

    connect(&workspace.document, &Document::opened, this, &TopBar::reload);
    connect(&workspace.results, &Results::changed, this, &TopBar::reload);
    connect(&workspace.runs, &Runs::changed, this, &TopBar::reload);
    reload();
}

void TopBar::addShortcutTo(QAction* action, const QString& icon)
{
    QToolButton* button = makeIconButton(action->objectName() + "Icon", {}, icon);
    const auto follow = [button, action] {
        button->setEnabled(action->isEnabled());
        button->setAccessibleName(action->iconText());
        button->setToolTip(
            plainToolTip(action->iconText() + " (" + action->shortcut().toString(QKeySequence::NativeText) + ')'));
    };
    follow();
    connect(action, &QAction::changed, button, follow);
    connect(button, &QToolButton::clicked, action, &QAction::trigger);
    m_row->addWidget(button);
    reload();
}

void TopBar::reload()
{
    const bool hasModel = m_workspace.document.model() != nullptr;
    m_divider->setVisible(hasModel);
    m_pages->setVisible(hasModel);
    for (QToolButton* button : findChildren<QToolButton*>(Qt::FindDirectChildrenOnly))
        button->setVisible(hasModel);
    setTabCount(*m_pages, static_cast<int>(Page::Runs), static_cast<int>(m_workspace.runs.all().size()));
    m_status->setText(describeShownRun(m_workspace));
}

void TopBar::paintEvent(QPaintEvent*)
{
    QPainter(this).fillRect(0, height() - 1, width(), 1, Theme(palette()).divider);
}

} // namespace quantscope
