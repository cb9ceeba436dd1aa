#include "ui/guide/guide_bar.h"

#include "core/samples/data_needs.h"
#include "ui/base/icons.h"
#include "ui/base/panel.h"
#include "ui/base/strings.h"

#include <QFileInfo>
#include <QHBoxLayout>
#include <QMenu>
#include <QPainter>

namespace quantscope {
namespace {

constexpr int widthForSettings = 1560;
constexpr int widthForValues = 1180;
/// Between two steps, with a chevron in it.
constexpr int stepGap = 22;

QString describeData(const DataChoice& data, const Verdict* verdict)
{
    if (data.calibration.isRandom)
        return GuideBar::tr("RANDOM data");
    const Path& path = data.calibration.path.empty() ? data.evaluationPath : data.calibration.path;
    QString name = QFileInfo(pathToQt(path / ".").chopped(2)).fileName();
    if (!verdict || verdict->calibration.count == 0)
        return name;
    const bool isHeldBack = verdict->evaluation.kinship == DataLabel::Kinship::HeldBack;
    const std::size_t count = verdict->calibration.count + (isHeldBack ? verdict->evaluation.count : 0);
    // How pictures are prepared is easier to get wrong than where they are.
    const bool isPrepared = data.calibration.pictures != PictureOptions();
    return toQt(counted(count, "sample", "samples")) + " · " +
           (isPrepared ? toQt(shortMessageOf(data.calibration.pictures)) : name);
}

} // namespace

GuideBar::GuideBar(Workspace& workspace, const ResultCard& card, QWidget* window)
    : QWidget(window), m_workspace(workspace), m_card(card), m_recipe(new RecipeMenus(workspace.document, this)),
      m_model(new GuideButton("stepModel", tr("Model"), 1)), m_data(new GuideButton("stepData", tr("Data"), 2)),
      m_target(new GuideButton("stepTarget", tr("Target"), 3)),
      m_result(new GuideButton("stepResult", tr("Result"), 4)),
      m_export(new GuideButton("stepExport", tr("Export"), 5)),
      m_settings{{new GuideButton("mode", tr("Mode")), &m_recipe->mode},
                 {new GuideButton("activations", tr("Activations")), &m_recipe->activations},
                 {new GuideButton("weights", tr("Weights")), &m_recipe->weights},
                 {new GuideButton("effort", tr("Effort")), &m_recipe->effort}},
      m_summary(new GuideButton("recipe", tr("Recipe"))),
      m_modelMenu(menuOf({"open", "openRecent", "openExample", "reload", "shapes", "save"}))
{
    setObjectName("guide");
    setAccessibleName(tr("Steps"));
    setFixedHeight(scaled(46));
    m_target->setMenu(m_recipe->target.menu);
    m_summary->setMenu(m_recipe->summary.menu);
    m_result->setMenu(menuOf({"goal", "tune", "runtime", "compare"}));
    m_export->setMenu(window->findChild<QMenu*>("exportMenu"));
    QToolButton* more =
        makeIconButton("moreSettings", tr("More settings: ranges, methods and the file's form"), "sliders");
    connect(more, &QToolButton::clicked, this,
            [this, more] { m_recipe->more->popup(more->mapToGlobal(more->rect().bottomLeft())); });

    // Each step gets a fixed share of the width, so that nothing moves when a value changes.
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 8, 0);
    row->setSpacing(0);
    row->addWidget(m_model, 156);
    row->addSpacing(stepGap);
    row->addWidget(m_data, 190);
    row->addSpacing(stepGap);
    row->addWidget(m_target, 184);
    const std::array shares{74, 80, 126, 86};
    for (std::size_t index = 0; index < m_settings.size(); ++index) {
        m_settings[index].first->setMenu(m_settings[index].second->menu);
        row->addWidget(m_settings[index].first, shares[index]);
    }
    row->addWidget(m_summary, 150);
    row->addWidget(more);
    row->addSpacing(stepGap);
    row->addWidget(m_result, 224);
    for (QPushButton* button :
         {buttonFor("analyze", tr("Analyze"), "play-fill"), buttonFor("tune", tr("Tune…"), "bullseye")}) {
        row->addSpacing(8);
        row->addWidget(button);
    }
    row->addSpacing(stepGap);
    row->addWidget(m_export, 136);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(m_model, &QToolButton::clicked, actionNamed("open"), &QAction::trigger);
    connect(m_data, &QToolButton::clicked, actionNamed("chooseData"), &QAction::trigger);
    connect(m_recipe, &RecipeMenus::changed, this, &GuideBar::showSettings);
    connect(&card, &ResultCard::changed, this, &GuideBar::showSteps);
    connect(&workspace.document, &Document::opened, this, [this] { setExported({}); });
    connect(&workspace.document.undoStack(), &QUndoStack::indexChanged, this, [this] { setExported({}); });
    showSettings();
    showSteps();
}

QAction* GuideBar::actionNamed(const QString& name) const
{
    return window()->findChild<QAction*>(name);
}

QMenu* GuideBar::menuOf(const QStringList& actions)
{
    auto* menu = new QMenu(this);
    for (const QString& name : actions)
        menu->addAction(actionNamed(name));
    return menu;
}

QPushButton* GuideBar::buttonFor(const QString& action, const QString& text, const QString& icon)
{
    QAction* source = actionNamed(action);
    QPushButton* button = makeButton(action + "Button", text, icon);
    button->setToolTip(source->shortcut().toString(QKeySequence::NativeText));
    button->setEnabled(source->isEnabled());
    connect(source, &QAction::enabledChanged, button, &QWidget::setEnabled);
    connect(button, &QPushButton::clicked, source, &QAction::trigger);
    return button;
}

void GuideBar::showExports()
{
    QMenu* menu = m_export->menu();
    menu->popup(m_export->mapToGlobal(m_export->rect().bottomRight()) - QPoint(menu->sizeHint().width(), 0));
}

void GuideBar::setExported(const QString& what)
{

    m_exported = what;
    showSteps();
}

void GuideBar::showSettings()
{
    m_target->setValue(m_recipe->target.value);
    m_summary->setValue(m_recipe->summary.value);
    for (const auto& [button, setting] : m_settings) {
        button->setValue(setting->value);
        button->setEnabled(setting->menu->menuAction()->isEnabled());
    }
}

void GuideBar::showSteps()
{
    const Document& document = m_workspace.document;
    const Model* model = document.model().get();
    const QString done = model ? "check-circle" : "";
    m_model->setValue(model ? pathToQt(model->path().filename()) : tr("Open a model…"));
    m_model->setMenu(model ? m_modelMenu : nullptr);
    m_model->setStateIcon(done);
    m_target->setStateIcon(done);

    const std::optional<DataChoice>& samples = document.data();
    m_data->setValue(samples ? describeData(*samples, m_workspace.results.verdict()) : tr("No samples yet"),
                     samples.has_value());
    if (failureNamesSamples(m_workspace))
        m_data->setStateIcon("x-octagon-fill", &Theme::failed);
    else if (samples && samples->calibration.isRandom)
        m_data->setStateIcon("exclamation-triangle", &Theme::below);
    else
        m_data->setStateIcon(samples ? done : "");

    showResult();
    m_export->setValue(m_exported.isEmpty() ? tr("Pick a format") : m_exported, !m_exported.isEmpty());
    m_export->setStateIcon(m_exported.isEmpty() ? "" : done);
    for (GuideButton* step : {m_data, m_result, m_export})
        step->setEnabled(model != nullptr);
    for (GuideButton* step : {m_model, m_data, m_result, m_export})
        step->setHighlighted(step == nextStep());
}

void GuideBar::showResult()
{
    const std::vector<FigureGoal>& goals = m_workspace.document.recipe().goals;
    const Verdict* verdict = m_workspace.results.isStale() ? nullptr : m_workspace.results.verdict();
    if (goals.empty())
        m_result->setValue(m_workspace.results.verdict() ? tr("No goal yet") : tr("No result yet"), false);
    else
        m_result->setValue(tr("Goal: %1").arg(toQt(shortMessageOf(goals))));

    if (m_card.content().hasFailed && !failureNamesSamples(m_workspace))
        m_result->setStateIcon("x-octagon-fill", &Theme::failed);
    else if (!verdict || verdict->assessment.grade == Grade::Unknown)
        m_result->setStateIcon({});
    else if (verdict->assessment.grade == Grade::Good)
        m_result->setStateIcon("check-circle");
    else
        m_result->setStateIcon("exclamation-triangle", &Theme::below);
}

GuideButton* GuideBar::nextStep() const
{
    const Document& document = m_workspace.document;
    if (!document.model())
        return m_model;
    if (document.model()->isQuantized())
        return nullptr;
    if (!document.data() || failureNamesSamples(m_workspace))
        return m_data;
    if (!m_card.content().isReadyToExport)
        return m_result;
    return m_exported.isEmpty() ? m_export : nullptr;
}

void GuideBar::resizeEvent(QResizeEvent*)
{
    const bool showsSettings = width() >= scaled(widthForSettings);
    for (const auto& [button, setting] : m_settings)
        button->setVisible(showsSettings);
    m_summary->setVisible(!showsSettings);
    for (GuideButton* step : {m_model, m_data, m_target, m_summary, m_result, m_export})
        step->setShowsValue(width() >= scaled(widthForValues));
}

void GuideBar::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    QPainter painter(this);
    const int side = scaled(10);
    for (const GuideButton* step : {m_data, m_target, m_result, m_export})
        paintIcon(painter, QRect(step->x() - (stepGap + side) / 2, (height() - side) / 2, side, side), "chevron-right",
                  theme.outline);
}

} // namespace quantscope
