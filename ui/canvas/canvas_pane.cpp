#include "ui/canvas/canvas_pane.h"

#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/canvas/legend.h"
#include "ui/canvas/minimap.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QMenu>
#include <QTabBar>
#include <QToolBar>

namespace quantscope {

CanvasPane::CanvasPane(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_canvas(new GraphCanvas(workspace)),
      m_navigator(new Navigator(workspace, *m_canvas, this)), m_findBox(new FindBox(workspace)),
      m_modes(named(new QTabBar, "viewModes", tr("View"))),
      m_rawNodes(named(new QCheckBox(tr("As nodes")), "rawNodes", tr("Draw Q and DQ as nodes"))),
      m_colouring(named(new QComboBox, "colouring", tr("Colour by"))),
      m_trail(named(new QToolBar, "trail", tr("Entered bodies")))
{
    for (const QString& title : {tr("Model"), tr("QDQ preview"), tr("As executed")})
        m_modes->addTab(title);

    m_modes->setDrawBase(false);
    m_modes->setUsesScrollButtons(false);
    m_rawNodes->setToolTip(m_rawNodes->accessibleName());
    m_colouring->addItems({tr("Operator"), tr("Precision"), tr("Local SNR"), tr("Cumulative SNR"), tr("Sensitivity"),
                           tr("Change"), tr("Share of error"), tr("MACs"), tr("Parameters"), tr("Bytes"), tr("Time")});
    m_colouring->setToolTip(m_colouring->accessibleName());
    m_canvas->setPlaceholder(tr("Open an ONNX model (Ctrl+O), or drop one here."));
    new Minimap(*m_canvas);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(2, 2, 4, 2);
    bar->setSpacing(6);
    bar->addWidget(m_modes);
    bar->addWidget(m_rawNodes);
    bar->addWidget(m_colouring);
    bar->addWidget(m_findBox, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_trail);
    layout->addWidget(m_canvas, 1);
    layout->addWidget(new Legend(*m_canvas, workspace));
    showView();
    showTrail();

    connect(m_modes, &QTabBar::currentChanged, this, &CanvasPane::applyView);
    connect(m_rawNodes, &QCheckBox::clicked, this, &CanvasPane::applyView);
    connect(m_colouring, &QComboBox::activated, this, &CanvasPane::applyView);
    connect(&workspace.document, &Document::opened, this, &CanvasPane::showView);
    connect(&workspace.document, &Document::planChanged, this, &CanvasPane::showView);
    connect(&workspace.document, &Document::viewChanged, this, &CanvasPane::showView);
    connect(m_navigator, &Navigator::trailChanged, this, &CanvasPane::showTrail);
    connect(m_canvas, &GraphCanvas::cardOpened, this, &CanvasPane::openCard);
    connect(m_findBox, &FindBox::found, m_canvas, &GraphCanvas::setFound);
    connect(m_findBox, &FindBox::finished, m_canvas, qOverload<>(&QWidget::setFocus));
}

void CanvasPane::showView()
{
    const ViewSettings& view = m_workspace.document.view();
    const QSignalBlocker blocker(m_modes);
    const Plan* plan = m_workspace.document.plan().get();
    const bool runsHere = !plan || plan->target.runsHere;
    const bool isPredicted = !runsHere && !m_workspace.document.usesRuntime();
    m_modes->setTabText(2, isPredicted ? tr("As executed (predicted)") : tr("As executed"));
    if (runsHere)
        m_modes->setTabToolTip(2, tr("The graph that ONNX Runtime runs, after it has fused the quantized model"));
    else if (isPredicted)
        m_modes->setTabToolTip(2, tr("This target cannot run here, so its kernels are predicted from its file"));
    else
        m_modes->setTabToolTip(
            2, tr("The partitions are those of your runtime. The kernels' names come from the target's file"));
    m_modes->setCurrentIndex(static_cast<int>(view.mode));
    m_rawNodes->setChecked(view.showsRawQdq);
    m_rawNodes->setVisible(view.mode == ViewMode::Preview);
    m_colouring->setCurrentIndex(static_cast<int>(view.colouring));
}

void CanvasPane::applyView()
{
    ViewSettings view = m_workspace.document.view();
    view.mode = static_cast<ViewMode>(m_modes->currentIndex());
    view.showsRawQdq = m_rawNodes->isChecked();
    view.colouring = static_cast<Colouring>(m_colouring->currentIndex());
    m_workspace.document.setView(std::move(view));
}

void CanvasPane::showTrail()
{
    const std::vector<Subject>& trail = m_navigator->trail();
    for (QAction* action : m_trail->actions()) {
        m_trail->removeAction(action);
        action->deleteLater();
    }
    for (std::size_t depth = 1; depth <= trail.size(); ++depth) {
        const QString title = (depth > 1 ? "› " : "") + trail[depth - 1].title;
        QAction* action =
            m_trail->addAction(plainMenuText(title), this, [this, depth] { m_navigator->leaveTo(depth); });
        action->setToolTip(tr("Go back here (Backspace)"));
    }
    m_trail->setVisible(trail.size() > 1);
}

void CanvasPane::openCard(std::size_t index)
{
    const Card& card = m_canvas->scene()->cards[index];
    if (card.kind == Card::Kind::Captured) {
        m_navigator->showOriginOf(card.value);
        return;
    }
    const std::vector<Subject> bodies = m_navigator->bodiesOf(card);
    if (bodies.size() == 1) {
        m_navigator->enter(bodies.front());
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Subject& body : bodies)
        menu->addAction(plainMenuText(body.title), this, [this, body] { m_navigator->enter(body); });
    menu->popup(m_canvas->viewport()->mapToGlobal(m_canvas->toView(card.rect.bottomLeft()).toPoint()));
}

} // namespace quantscope
