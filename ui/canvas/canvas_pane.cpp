#include "ui/canvas/canvas_pane.h"

#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/canvas/legend.h"
#include "ui/canvas/minimap.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolBar>

namespace quantscope {

CanvasPane::CanvasPane(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_canvas(new GraphCanvas(workspace)), m_navigator(new Navigator(workspace, *m_canvas, this)),
      m_bar(new CanvasBar(workspace, *m_canvas)), m_trail(named(new QToolBar, "trail", tr("Entered bodies")))
{
    m_canvas->setPlaceholder(tr("Open an ONNX model (Ctrl+O), or drop one here."));
    new Minimap(*m_canvas);
    new Legend(*m_canvas, workspace);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_bar);
    layout->addWidget(m_trail);
    layout->addWidget(m_canvas, 1);
    showTrail();

    connect(m_navigator, &Navigator::trailChanged, this, &CanvasPane::showTrail);
    connect(m_canvas, &GraphCanvas::cardOpened, this, &CanvasPane::openCard);
    connect(&findBox(), &FindBox::found, m_canvas, &GraphCanvas::setFound);
    connect(&findBox(), &FindBox::finished, m_canvas, qOverload<>(&QWidget::setFocus));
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
