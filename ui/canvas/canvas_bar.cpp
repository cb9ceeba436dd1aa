#include "ui/canvas/canvas_bar.h"

#include "ui/base/panel.h"
#include "ui/base/segments.h"
#include "ui/base/widgets.h"
#include "ui/canvas/view_choices.h"

#include <QAction>
#include <QCheckBox>
#include <QEvent>
#include <QPainter>

#include <algorithm>
#include <numeric>

namespace quantscope {
namespace {

constexpr int barMargin = 12;
constexpr int barPadding = 8;
constexpr int barRowGap = 4;
constexpr int narrowestBarOfTwoRows = 560;

QSize preferredSizeOf(const QWidget& widget)
{
    return widget.sizeHint().expandedTo(widget.minimumSize()).boundedTo(widget.maximumSize());
}

} // namespace

CanvasBar::CanvasBar(Workspace& workspace, GraphCanvas& canvas, QWidget* parent)
    : QWidget(parent), m_workspace(workspace),
      m_modules(makeButton("showModulesPanel", tr("Modules"), "list-nested", ButtonKind::Small)),
      m_modes(new Segments("viewModes", tr("View"), {tr("Model"), tr("QDQ preview"), tr("As executed")})),
      m_rawNodes(named(new QCheckBox(tr("As nodes")), "rawNodes", tr("Draw Q and DQ as nodes"))),
      m_colourCaption(new TextLabel(tr("Colour"), TextRole::Body, &Theme::faintInk)),
      m_colouring(named(new QComboBox, "colouring", tr("Colour by")))
{
    // In the order of the Tab key.
    for (QWidget* control :
         std::initializer_list<QWidget*>{m_modules, m_modes, m_rawNodes, m_colourCaption, m_colouring})
        control->setParent(this);
    m_modules->setCheckable(true);
    m_modules->setAccessibleName(tr("Modules"));
    m_modules->setToolTip(tr("Show the tree of modules"));
    m_rawNodes->setToolTip(m_rawNodes->accessibleName());
    addColourings();
    addSwitch("blocks", tr("Blocks"),
              tr("Draw a layer with its normalization and activation as one card, and hide shape arithmetic"),
              &ViewSettings::showsBlocks);
    addSwitch("wrap", tr("Wrap"), tr("Cut a long chain into columns"), &ViewSettings::wraps);
    addSwitch("plain", tr("Plain"), tr("Draw every node by itself in its operator's colour, as Netron does"),
              &ViewSettings::isPlain);
    m_findBox = new FindBox(workspace, this);
    addZoom(canvas);
    showView();

    connect(m_modes, &Segments::chosen, this, [this](int index) {
        changeView([index](ViewSettings& view) { view.mode = static_cast<ViewMode>(index); });
    });
    connect(m_rawNodes, &QCheckBox::clicked, this,
            [this](bool isOn) { changeView([isOn](ViewSettings& view) { view.showsRawQdq = isOn; }); });
    for (const auto signal : {&Document::opened, &Document::planChanged, &Document::viewChanged})
        connect(&workspace.document, signal, this, &CanvasBar::showView);
}

void CanvasBar::addColourings()
{
    using enum Colouring;
    for (const auto& group : {std::vector{ErrorShare, Operator, Precision},
                              {LocalSnr, CumulativeSnr, Sensitivity, Change},
                              {Macs, Parameters, Bytes, Time}}) {
        if (m_colouring->count() > 0)
            m_colouring->insertSeparator(m_colouring->count());
        for (const Colouring colouring : group)
            m_colouring->addItem(titleOf(colouring), static_cast<int>(colouring));
    }
    m_colouring->setMaxVisibleItems(m_colouring->count());
    m_colouring->setToolTip(m_colouring->accessibleName());
    connect(m_colouring, &QComboBox::activated, this, [this] {
        changeView([this](ViewSettings& view) {
            const auto chosen = static_cast<Colouring>(m_colouring->currentData().toInt());
            if (chosen != asDrawn(view).colouring) {
                view.colouring = chosen;
                view.isPlain = false;
            }
        });
    });
}

void CanvasBar::addSwitch(const QString& name, const QString& text, const QString& help, bool ViewSettings::* setting)
{
    auto* box = named(new QCheckBox(text, this), name, text);
    box->setToolTip(help);
    connect(box, &QCheckBox::clicked, this,
            [this, setting] { changeView([setting](ViewSettings& view) { view = toggled(view, setting); }); });
    m_switches.emplace_back(box, setting);
}

void CanvasBar::addZoom(GraphCanvas& canvas)
{
    const auto add = [&](const QString& name, const QString& title, const QString& icon, auto act) {
        QToolButton* button = makeIconButton(name, title, icon);
        button->setParent(this);
        connect(button, &QToolButton::clicked, &canvas, act);
        return button;
    };
    m_zoomSteps = {
        add("zoomOutButton", tr("Zoom out (Ctrl+-)"), "zoom-out", [&canvas] { canvas.zoomBy(1 / zoomStep); }),
        add("zoomLevel", tr("Actual size (Ctrl+0)"), "search", [&canvas] { canvas.zoomBy(1 / canvas.zoom()); }),
        add("zoomInButton", tr("Zoom in (Ctrl++)"), "zoom-in", [&canvas] { canvas.zoomBy(zoomStep); })};
    m_fit = add("fitButton", tr("Fit everything (Ctrl+9)"), "arrows-fullscreen", [&canvas] { canvas.fitAll(); });

    QToolButton* level = m_zoomSteps[1];
    level->setIcon({});
    level->setToolButtonStyle(Qt::ToolButtonTextOnly);
    level->setFixedSize(level->fontMetrics().horizontalAdvance("400%") + scaled(12), m_fit->height());
    const auto showZoom = [level, &canvas] {
        level->setText(QStringLiteral("%1%").arg(std::max(1, qRound(100 * canvas.zoom()))));
    };
    showZoom();
    connect(&canvas, &GraphCanvas::cameraChanged, level, showZoom);
}

void CanvasBar::setModulesAction(QAction* action)
{
    m_modulesAction = action;
    m_modules->setChecked(action->isChecked());
    connect(action, &QAction::toggled, m_modules, &QPushButton::setChecked);
    connect(m_modules, &QPushButton::clicked, action, &QAction::trigger);
    arrange();
}

void CanvasBar::changeView(const std::function<void(ViewSettings&)>& change)
{
    ViewSettings view = m_workspace.document.view();
    change(view);
    m_workspace.document.setView(std::move(view));
}

void CanvasBar::showView()
{
    const ViewSettings view = asDrawn(m_workspace.document.view());
    describeExecutedView();
    m_modes->setCurrent(static_cast<int>(view.mode));
    m_rawNodes->setChecked(view.showsRawQdq);
    m_colouring->setCurrentIndex(m_colouring->findData(static_cast<int>(view.colouring)));
    for (const auto& [box, setting] : m_switches)
        box->setChecked(view.*setting);
    arrange();
}

void CanvasBar::describeExecutedView()
{
    const Plan* plan = m_workspace.document.plan().get();
    const bool runsHere = !plan || plan->target.runsHere;
    const bool isPredicted = !runsHere && !m_workspace.document.usesRuntime();
    // The word takes room only while it matters.
    const bool isShown = m_workspace.document.view().mode == ViewMode::Executed;
    QAbstractButton* button = m_modes->button(static_cast<int>(ViewMode::Executed));
    button->setText(isPredicted && isShown ? tr("As executed (predicted)") : tr("As executed"));
    if (runsHere)
        button->setToolTip(tr("The graph that ONNX Runtime runs, after it has fused the quantized model"));
    else if (isPredicted)
        button->setToolTip(tr("This target cannot run here, so its kernels are predicted from its file"));
    else
        button->setToolTip(
            tr("The partitions are those of your runtime. The kernels' names come from the target's file"));
}

std::vector<CanvasBar::Slot> CanvasBar::slotsAt(Density density) const
{
    std::vector<Slot> items;
    const auto add = [&](QWidget* widget, int gap) {
        items.push_back({widget, scaled(gap), preferredSizeOf(*widget).width()});
    };
    const int caption = m_modules->fontMetrics().horizontalAdvance(m_modules->accessibleName()) + scaled(12);
    if (m_modulesAction)
        items.push_back({m_modules, 0, scaled(32) + (density == Density::Tight ? 0 : caption)});
    add(m_modes, 8);
    if (m_workspace.document.view().mode == ViewMode::Preview)
        add(m_rawNodes, 8);
    if (density == Density::Full)
        add(m_colourCaption, 16);
    add(m_colouring, 8);
    for (const auto& [box, setting] : m_switches)
        add(box, density == Density::Full ? 12 : 8);
    items.push_back({m_findBox, scaled(8), scaled(130)});
    for (QToolButton* step : density == Density::Tight ? std::vector<QToolButton*>() : m_zoomSteps)
        add(step, step == m_zoomSteps.front() ? 8 : 0);
    add(m_fit, 4);
    return items;
}

void CanvasBar::arrange()
{
    const auto fits = [&](Density density) {
        const std::vector<Slot> items = slotsAt(density);
        const auto addUp = [](int sum, const Slot& item) { return sum + item.gapBefore + item.width; };
        return std::accumulate(items.begin(), items.end(), 2 * barMargin, addUp) <= width();
    };
    Density density = fits(Density::Full) ? Density::Full : Density::WithoutCaptions;
    // In two rows there is room for the zoom again, but not in more.
    if (!fits(density) && (fits(Density::Tight) || width() < scaled(narrowestBarOfTwoRows)))
        density = Density::Tight;
    m_modules->setText(density == Density::Tight ? QString() : m_modules->accessibleName());
    const std::vector<Slot> items = slotsAt(density);
    for (QWidget* control : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        control->setVisible(std::ranges::find(items, control, &Slot::widget) != items.end());
    setFixedHeight(placeInRows(items));
}

int CanvasBar::placeInRows(const std::vector<Slot>& items)
{
    const int rowHeight = scaled(26);
    const int room = width() - 2 * barMargin;
    int y = barPadding;
    for (auto first = items.begin(); first != items.end(); y += rowHeight + barRowGap) {
        int used = first->width;
        auto last = first + 1;
        for (; last != items.end() && used + last->gapBefore + last->width <= room; ++last)
            used += last->gapBefore + last->width;
        int x = barMargin - first->gapBefore;
        for (; first != last; ++first) {
            int itemWidth = std::min(first->width, room);
            // Find takes some of what is left, and stands at the right with all that follows it.
            if (first->widget == m_findBox) {
                itemWidth = std::min(itemWidth + room - used, m_findBox->sizeHint().width());
                x += room - used - (itemWidth - first->width);
            }
            const int itemHeight = std::min(rowHeight, preferredSizeOf(*first->widget).height());
            first->widget->setGeometry(x + first->gapBefore, y + (rowHeight - itemHeight) / 2, itemWidth, itemHeight);
            x += first->gapBefore + itemWidth;
        }
    }
    return y;
}

bool CanvasBar::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        arrange();
    return QWidget::event(event);
}

void CanvasBar::paintEvent(QPaintEvent*)
{
    QPainter(this).fillRect(rect(), Theme(palette()).background);
}

} // namespace quantscope
