#include "ui/guide/recipe_menus.h"

#include "core/methods/names.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"

#include <QActionGroup>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>

namespace quantscope {
namespace {

/// As QMenu::clear(), but safe while one of the entries is being triggered.
void empty(QMenu& menu)
{
    for (QAction* action : menu.actions())
        menu.removeAction(action);
    for (QObject* child : menu.findChildren<QObject*>()) {
        if (child == menu.menuAction())
            continue;
        child->setObjectName({});
        if (child->parent() == &menu)
            child->deleteLater();
    }
}

std::vector<ElementType> withChosen(std::vector<ElementType> types, std::optional<ElementType> chosen)
{
    if (chosen && std::ranges::find(types, *chosen) == types.end())
        types.push_back(*chosen);
    return types;
}

} // namespace

RecipeMenus::RecipeMenus(Document& document, QWidget* parent)
    : QObject(parent), target{new QMenu(tr("Target"), parent)}, mode{new QMenu(tr("Mode"), parent)},
      activations{new QMenu(tr("Activations"), parent)}, weights{new QMenu(tr("Weights"), parent)},
      effort{new QMenu(tr("Effort"), parent)}, summary{new QMenu(parent)}, more(new QMenu(tr("More Settings"), parent)),
      m_document(document), m_parent(parent)
{
    for (const Setting* setting : {&mode, &activations, &weights, &effort})
        summary.menu->addMenu(setting->menu);
    reload();

    connect(&document, &Document::opened, this, &RecipeMenus::reload);
    connect(&document, &Document::planChanged, this, &RecipeMenus::reload);
    const auto applyWaiting = [this] {
        edit(tr("Change settings"), [changes = std::exchange(m_waiting, {})](Recipe& changed) {
            for (const Change& change : changes)
                change(changed);
        });
    };
    connect(&document, &Document::opened, this, applyWaiting,
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

Recipe RecipeMenus::recipe() const
{
    Recipe now = m_document.recipe();
    for (const Change& change : m_waiting)
        change(now);
    return now;
}

void RecipeMenus::edit(const QString& description, const Change& change)
{
    if (m_document.model())
        m_document.edit(description, [change](Project& project) { change(project.recipe); });
    else
        m_waiting.push_back(change);
    // A click has toggled its entry, even if the recipe is as it was.

    reload();
}

void RecipeMenus::reload()
{
    const Recipe now = recipe();
    const Plan* plan = m_document.plan().get();
    const Target chosen = plan ? plan->target : loadTarget(now.target);
    for (QMenu* menu : {target.menu, mode.menu, activations.menu, weights.menu, effort.menu, more})
        empty(*menu);
    fillTarget(now, chosen);
    fillMode(now);
    fillTypes(now, chosen);
    fillScales(now);
    fillEffort(now);
    fillCalibration(now);
    fillMethods(now);
    fillFileSettings(now, chosen);
    emit changed();
}

QAction* RecipeMenus::addChoice(QMenu& menu, const QString& name, const QString& text, bool isChosen,
                                const QString& description, const Change& change)
{
    // The group makes it a radio button.
    auto* group = menu.findChild<QActionGroup*>("choices", Qt::FindDirectChildrenOnly);
    if (!group) {
        group = new QActionGroup(&menu);
        group->setObjectName("choices");
    }
    QAction* action = group->addAction(menu.addAction(text));
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(isChosen);
    if (change)
        connect(action, &QAction::triggered, this, [this, description, change] { edit(description, change); });
    return action;
}

QAction* RecipeMenus::addSwitch(QMenu& menu, const QString& name, const QString& text, bool isOn, const Change& change)
{
    QAction* action = menu.addAction(text, this, [this, text, change] { edit(text, change); });
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(isOn);
    return action;
}

void RecipeMenus::fillTarget(const Recipe& now, const Target& chosen)
{
    QMenu& menu = *target.menu;
    for (const Target& offered : builtInTargets()) {
        QAction* action =
            addChoice(menu, "target-" + toQt(offered.name), toQt(offered.title), offered.name == now.target, {}, {});
        connect(action, &QAction::triggered, this, [this, name = offered.name] { chooseTarget(name); });
    }
    target.value = toQt(chosen.title);
    if (isTargetFile(now.target)) {
        target.value = QFileInfo(toQt(now.target)).fileName();
        addChoice(menu, "target-own", plainMenuText(target.value), true, {}, {});
    }
    menu.addAction(tr("Target file…"), this,
                   [this] {
                       const QString path =
                           QFileDialog::getOpenFileName(m_parent, tr("Open Target"), {}, tr("Target files (*.json)"));
                       if (!path.isEmpty())
                           chooseTarget(path.toStdString());
                   })
        ->setEnabled(m_document.model() != nullptr);
    menu.addSeparator();
    if (!chosen.chips.empty()) {
        QMenu* chips = menu.addMenu(tr("Chip: %1").arg(toQt(chosen.chip)));
        for (const std::string& chip : chosen.chips)
            addChoice(*chips, "chip-" + toQt(chip), toQt(chip), chip == chosen.chip, tr("Change chip"),
                      [chip](Recipe& changed) { changed.chip = chip; });
        target.value += ' ' + toQt(chosen.chip);
    }
    for (const char* name : {"shapes", "runtime"})
        menu.addAction(m_parent->window()->findChild<QAction*>(name));
}

void RecipeMenus::chooseTarget(const std::string& name)
{
    if (name == recipe().target)
        return;
    // No runtime can run the files of such a target.
    const auto chosen = std::ranges::find(builtInTargets(), name, &Target::name);
    const bool dropsRuntime =
        !recipe().runtime.empty() && chosen != builtInTargets().end() && !chosen->runsHere && chosen->provider.empty();
    edit(tr("Change target"), [name, dropsRuntime](Recipe& changed) {
        changed.target = name;
        changed.chip.clear();
        if (dropsRuntime)
            changed.runtime.clear();
    });
    if (dropsRuntime)
        showInformation(m_parent, tr("Your runtime is no longer used."),
                        tr("No provider of ONNX Runtime runs the files of this target. Undo brings back the "
                           "earlier target and the runtime."));
}

void RecipeMenus::fillMode(const Recipe& now)
{
    const QStringList titles{tr("Static"), tr("Dynamic"), tr("Weights only")};
    const QStringList meanings{tr("the samples set the ranges"), tr("layers measure their ranges as they run"),
                               tr("activations stay in float")};
    const auto choosing = [](std::optional<Mode> chosen) {
        return [chosen](Recipe& changed) {
            changed.setMode(chosen.value_or(Mode::Static));
            changed.nameMode(chosen);
        };
    };
    addChoice(*mode.menu, "mode-auto", tr("Automatic: static, with a scale per token where a layer needs one"),
              now.hasAutomaticMode(), tr("Change mode"), choosing(std::nullopt));
    for (const auto& [offered, name] : modeNames) {
        const auto place = static_cast<int>(offered);
        addChoice(*mode.menu, "mode-" + toQt(std::string(name)), tr("%1: %2").arg(titles[place], meanings[place]),
                  offered == now.mode && !now.hasAutomaticMode(), tr("Change mode"), choosing(offered));
    }
    mode.value = now.hasAutomaticMode() ? tr("Auto") : titles[static_cast<int>(now.mode)];
}

void RecipeMenus::fillTypes(const Recipe& now, const Target& chosen)
{
    // The first type is the target's own choice, which the recipe then leaves open.
    const auto fill = [this](Setting& setting, const QString& prefix, const std::vector<ElementType>& offered,
                             std::optional<ElementType> picked, const QString& description,
                             void (*set)(Recipe&, std::optional<ElementType>)) {
        const std::vector<ElementType> types = withChosen(offered, picked);
        for (const ElementType type : types) {
            const QString name = toQt(nameOf(type));
            const bool isUsual = type == types.front();
            const bool isChosen = picked ? type == *picked : isUsual;
            addChoice(*setting.menu, prefix + name, isUsual ? tr("%1: the target's default").arg(name) : name, isChosen,
                      description,
                      [=](Recipe& changed) { set(changed, isUsual ? std::nullopt : std::optional(type)); });
            if (isChosen)
                setting.value = name;
        }
    };
    const Plan* plan = m_document.plan().get();
    const auto* support =
        chosen.supportFor(plan ? plan->defaultPrecision : Precision::Int8, plan ? plan->mode : Mode::Static);
    fill(activations, "activations-", chosen.activationTypes(), now.activations, tr("Change activations"),
         [](Recipe& changed, std::optional<ElementType> type) { changed.setActivations(type); });
    fill(weights, "weights-", support ? support->weights : std::vector<ElementType>(), now.weights,
         tr("Change weights"), [](Recipe& changed, std::optional<ElementType> type) { changed.weights = type; });

    const bool isStatic = now.mode == Mode::Static;
    activations.menu->menuAction()->setEnabled(isStatic);
    summary.value =
        (isStatic ? QStringList{mode.value, activations.value, weights.value} : QStringList{mode.value, weights.value})
            .join(" · ");
    if (!isStatic)
        activations.value = now.mode == Mode::Dynamic ? tr("per run") : tr("float");
}

void RecipeMenus::fillScales(const Recipe& now)
{
    if (now.perChannel)
        weights.value = tr("%1 per channel").arg(weights.value);

    weights.menu->addSeparator();
    addSwitch(*weights.menu, "perChannel", tr("One scale for each channel of a weight"), now.perChannel,
              [isOn = !now.perChannel](Recipe& changed) { changed.perChannel = isOn; });
    addSwitch(*weights.menu, "fullRange", tr("Full-range weights (can saturate without VNNI)"), now.usesFullRange,
              [isOn = !now.usesFullRange](Recipe& changed) { changed.usesFullRange = isOn; });
    QMenu* blocks = weights.menu->addMenu(tr("Blocks of weights"));
    for (const std::optional<std::int64_t> size :
         std::initializer_list<std::optional<std::int64_t>>{std::nullopt, 0, 16, 32, 64, 128, 256}) {
        const QString number = size == 0 ? tr("None") : QString::number(size.value_or(0));
        addChoice(*blocks, "blocks-" + QString::number(size.value_or(-1)), size ? number : tr("Automatic"),
                  size == now.blockSize, blocks->title(), [size](Recipe& changed) { changed.blockSize = size; });
    }
}

void RecipeMenus::fillEffort(const Recipe& now)
{
    const QStringList names{"fast", "standard", "best"};
    const QStringList titles{tr("Fast"), tr("Standard"), tr("Best")};
    const QStringList meanings{tr("only rounds"), tr("also tries repairs, and keeps those that help"),
                               tr("also fits the weights, which takes longest")};
    for (int place = 0; place < names.size(); ++place) {
        const auto offered = static_cast<Effort>(place);
        addChoice(*effort.menu, "effort-" + names[place], tr("%1: %2").arg(titles[place], meanings[place]),
                  offered == now.effort, tr("Change effort"),
                  [offered](Recipe& changed) { changed.setEffort(offered); });
    }
    effort.value = titles[static_cast<int>(now.effort)];
}

void RecipeMenus::fillCalibration(const Recipe& now)
{
    const QStringList names{"minmax", "percentile", "entropy", "mse"};
    const QStringList titles{tr("Min-max: clips nothing"), tr("Percentile: clips the rarest values"),
                             tr("Entropy: keeps the shape of the histogram"), tr("MSE: has the least squared error")};
    QMenu* menu = more->addMenu(tr("Ranges of activations"));
    menu->setEnabled(now.mode == Mode::Static);
    for (int place = 0; place < names.size(); ++place) {
        const auto offered = static_cast<CalibrationMethod>(place);
        addChoice(*menu, "calibration-" + names[place], titles[place], offered == now.calibration,
                  tr("Change calibration"), [offered](Recipe& changed) { changed.calibration = offered; });
    }
    menu->addSeparator();
    menu->addAction(tr("Percentile %1…").arg(now.percentile, 0, 'g', 8), this, &RecipeMenus::askForPercentile)
        ->setObjectName("percentile");
}

void RecipeMenus::askForPercentile()
{
    bool isAccepted = false;
    const double percentile =
        QInputDialog::getDouble(m_parent, tr("Percentile"), tr("The share of values to keep, in percent:"),
                                recipe().percentile, 50, 100, 4, &isAccepted, {}, 0.001);
    if (isAccepted)
        edit(tr("Change percentile"), [percentile](Recipe& changed) {
            changed.calibration = CalibrationMethod::Percentile;
            changed.percentile = percentile;
        });
}

void RecipeMenus::fillMethods(const Recipe& now)
{
    QMenu* methods = more->addMenu(tr("Methods"));
    methods->setObjectName("methods");
    for (const std::string& name : methodNames()) {
        const auto found = now.methods.find(name);
        const std::optional<bool> picked = found == now.methods.end() ? std::nullopt : std::optional(found->second);
        const QString title = toQt(titleOfMethod(name));
        QMenu* menu = methods->addMenu(title);
        if (picked)
            menu->setTitle((*picked ? tr("%1 (always)") : tr("%1 (never)")).arg(title));
        const auto offer = [&](const QString& key, const QString& text, std::optional<bool> choice) {
            addChoice(*menu, "method-" + toQt(name) + '-' + key, text, choice == picked, tr("Change methods"),
                      [name, choice](Recipe& changed) {
                          changed.methods.erase(name);
                          if (choice)
                              changed.methods[name] = *choice;
                      });
        };
        offer("effort",
              presetIncludes(now.effort, name) ? tr("As the effort has it: apply where it helps")
                                               : tr("As the effort has it: do not apply"),
              std::nullopt);
        offer("always", tr("Always apply"), true);
        offer("never", tr("Never apply"), false);
    }
    addSwitch(*more, "protect", tr("Apply automatic rules"), now.protects,
              [isOn = !now.protects](Recipe& changed) { changed.protects = isOn; });
}

void RecipeMenus::fillFileSettings(const Recipe& now, const Target& chosen)
{
    // A setting that is on can always be switched off.
    const bool isHalf = m_document.plan() ? m_document.plan()->hasHalfRemainder : now.remainder == Precision::Float16;
    addSwitch(*more, "remainder", tr("Float16 remainder"), isHalf, [isHalf](Recipe& changed) {
        changed.remainder = isHalf ? Precision::Float32 : Precision::Float16;
    })->setEnabled(chosen.hasHalfRemainder || now.remainder == Precision::Float16);
    more->addSeparator();
    const bool hasOperators = now.form == Form::Operators;
    addSwitch(*more, "operatorForm", tr("Write integer operators, not Q/DQ"), hasOperators,
              [hasOperators](Recipe& changed) {
                  changed.form = hasOperators ? std::nullopt : std::optional(Form::Operators);
              })
        ->setEnabled(chosen.hasOperatorForm || hasOperators);
    addSwitch(*more, "externalData", tr("Write the weights to a second file"), now.usesExternalData,
              [isOn = !now.usesExternalData](Recipe& changed) { changed.usesExternalData = isOn; });
    QMenu* opsets = more->addMenu(tr("Highest opset"));
    for (const std::optional<std::int64_t> opset :
         std::initializer_list<std::optional<std::int64_t>>{std::nullopt, 13, 17, 19, 21, 23})
        addChoice(*opsets, "opset-" + QString::number(opset.value_or(0)),
                  opset ? QString::number(*opset) : tr("Automatic"), opset == now.lastOpset, opsets->title(),
                  [opset](Recipe& changed) { changed.lastOpset = opset; });
}

} // namespace quantscope
