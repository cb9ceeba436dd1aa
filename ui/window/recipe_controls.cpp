#include "ui/window/recipe_controls.h"

#include "core/methods/names.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/dialogs/shapes_dialog.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QHBoxLayout>

#include <QActionGroup>
#include <QMenu>
#include <QToolButton>

namespace quantscope {
namespace {

/// The first entry is the target's own choice, which the recipe then leaves open.
std::optional<ElementType> chosenType(const QComboBox& box)
{
    return box.currentIndex() == 0 ? std::nullopt
                                   : std::optional(parseElementType(box.currentData().toString().toStdString()));
}

void showTypes(QComboBox& box, const QString& pattern, std::vector<ElementType> types,
               std::optional<ElementType> chosen)
{
    if (chosen && std::ranges::find(types, *chosen) == types.end())
        types.push_back(*chosen);
    box.clear();
    for (const ElementType type : types)
        box.addItem(pattern.arg(toQt(nameOf(type))), toQt(nameOf(type)));
    box.setCurrentIndex(chosen ? box.findData(toQt(nameOf(*chosen))) : 0);
}

} // namespace

RecipeControls::RecipeControls(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_target(named(new QComboBox, "target", tr("Target"))),
      m_chip(named(new QComboBox, "chip", tr("Chip"))), m_mode(named(new QComboBox, "mode", tr("Mode"))),
      m_activations(named(new QComboBox, "activations", tr("Type of unmarked activations"))),
      m_weights(named(new QComboBox, "weights", tr("Type of unmarked weights"))),
      m_perChannel(named(new QCheckBox(tr("Per channel")), "perChannel", tr("One scale for each channel of a weight"))),
      m_effort(
          named(new QComboBox, "effort", tr("Effort: fast only rounds, standard repairs, best also fits the weights"))),
      m_calibration(named(new QComboBox, "calibration", tr("Calibration method"))),
      m_percentile(named(new QDoubleSpinBox, "percentile", tr("Percentile"))),
      m_more(named(new QToolButton, "moreSettings", tr("Methods, form, blocks, range and protection")))
{
    m_mode->addItems({tr("static"), tr("dynamic"), tr("weight-only")});
    m_effort->addItems({tr("fast"), tr("standard"), tr("best")});
    m_more->setText(tr("More"));
    m_more->setAutoRaise(true);
    m_more->setPopupMode(QToolButton::InstantPopup);
    m_more->setMenu(new QMenu(m_more));
    fillMoreMenu();
    m_calibration->addItems({tr("Min-max"), tr("Percentile"), tr("Entropy"), tr("MSE")});
    m_percentile->setRange(50, 100);
    m_percentile->setDecimals(4);
    m_percentile->setSingleStep(0.001);
    m_percentile->setKeyboardTracking(false);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 0);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_target, m_chip, m_mode, m_activations, m_weights, m_perChannel, m_effort,
                                         m_calibration, m_percentile, m_more}) {
        widget->setToolTip(widget->accessibleName());
        layout->addWidget(widget);
    }
    for (QComboBox* box : {m_target, m_activations, m_weights})
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    showRecipe();

    connect(&document, &Document::opened, this, &RecipeControls::showRecipe);
    connect(&document, &Document::planChanged, this, &RecipeControls::showRecipe);
    connect(m_target, &QComboBox::activated, this, &RecipeControls::chooseTarget);
    connect(m_chip, &QComboBox::activated, this, [this] {
        edit(tr("Change chip"), [this](Recipe& recipe) { recipe.chip = m_chip->currentText().toStdString(); });
    });
    connect(m_mode, &QComboBox::activated, this, [this](int index) {
        edit(tr("Change mode"), [mode = static_cast<Mode>(index)](Recipe& recipe) { recipe.setMode(mode); });
    });
    connect(m_activations, &QComboBox::activated, this, [this] {
        edit(tr("Change activations"), [this](Recipe& recipe) { recipe.setActivations(chosenType(*m_activations)); });
    });
    connect(m_weights, &QComboBox::activated, this, [this] {
        edit(tr("Change weights"), [this](Recipe& recipe) { recipe.weights = chosenType(*m_weights); });
    });
    connect(m_perChannel, &QCheckBox::clicked, this,
            [this](bool isOn) { edit(tr("Change scales"), [isOn](Recipe& recipe) { recipe.perChannel = isOn; }); });
    connect(m_effort, &QComboBox::activated, this, [this](int index) {
        edit(tr("Change effort"), [index](Recipe& recipe) { recipe.setEffort(static_cast<Effort>(index)); });
    });
    connect(m_calibration, &QComboBox::activated, this, [this](int index) {
        edit(tr("Change calibration"),
             [index](Recipe& recipe) { recipe.calibration = static_cast<CalibrationMethod>(index); });
    });
    connect(m_percentile, &QDoubleSpinBox::valueChanged, this, [this](double value) {
        edit(tr("Change percentile"), [value](Recipe& recipe) { recipe.percentile = value; });
    });
}

void RecipeControls::fillMoreMenu()
{
    const auto add = [this](QMenu* menu, const QString& name, const QString& text,
                            const std::function<bool(const Recipe&)>& isOn,
                            const std::function<void(Recipe&, bool)>& set) {
        QAction* action = menu->addAction(text, this, [this, text, set](bool isChecked) {
            edit(text, [&](Recipe& recipe) { set(recipe, isChecked); });
        });
        action->setObjectName(name);
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action,
                [this, action, isOn] { action->setChecked(isOn(m_document.recipe())); });
    };
    const auto addSwitch = [&](const QString& name, const QString& text, bool Recipe::* field) {
        add(
            m_more->menu(), name, text, [field](const Recipe& recipe) { return recipe.*field; },
            [field](Recipe& recipe, bool isOn) { recipe.*field = isOn; });
    };

    QMenu* methods = m_more->menu()->addMenu(tr("Methods"));
    methods->setObjectName("methods");
    for (const std::string& name : methodNames())
        addMethodMenu(*methods, name);
    add(
        m_more->menu(), "operatorForm", tr("Write integer operators, not Q/DQ"),
        [](const Recipe& recipe) { return recipe.form == Form::Operators; },
        [](Recipe& recipe, bool isOn) { recipe.form = isOn ? std::optional(Form::Operators) : std::nullopt; });
    addSwitch("fullRange", tr("Full-range weights (can saturate without VNNI)"), &Recipe::usesFullRange);
    addSwitch("protect", tr("Apply automatic rules"), &Recipe::protects);
    addSwitch("externalData", tr("Write the weights to a second file"), &Recipe::usesExternalData);
    QMenu* blocks = m_more->menu()->addMenu(tr("Blocks of weights"));
    for (const std::optional<std::int64_t> size :
         std::initializer_list<std::optional<std::int64_t>>{std::nullopt, 0, 16, 32, 64, 128, 256}) {
        const QString number = size == 0 ? tr("None") : QString::number(size.value_or(0));
        add(
            blocks, "blocks-" + QString::number(size.value_or(-1)), size ? number : tr("Automatic"),
            [size](const Recipe& recipe) { return recipe.blockSize == size; },
            [size](Recipe& recipe, bool) { recipe.blockSize = size; });
    }

    QMenu* opsets = m_more->menu()->addMenu(tr("Highest opset"));
    for (const std::optional<std::int64_t> opset :
         std::initializer_list<std::optional<std::int64_t>>{std::nullopt, 13, 17, 19, 21, 23}) {
        add(
            opsets, "opset-" + QString::number(opset.value_or(0)), opset ? QString::number(*opset) : tr("Automatic"),
            [opset](const Recipe& recipe) { return recipe.lastOpset == opset; },
            [opset](Recipe& recipe, bool) { recipe.lastOpset = opset; });
    }
    add(
        m_more->menu(), "remainder", tr("Float16 remainder"),
        [this](const Recipe&) { return m_document.plan() && m_document.plan()->hasHalfRemainder; },
        [](Recipe& recipe, bool isOn) { recipe.remainder = isOn ? Precision::Float16 : Precision::Float32; });
    m_more->menu()->addAction(tr("Input Shapes…"), this, &RecipeControls::askForShapes)->setObjectName("shapes");
}

void RecipeControls::askForShapes()
{
    auto* dialog = new ShapesDialog(m_document.pipeline(), m_document.recipe().shapes, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        edit(tr("Change input shapes"), [&](Recipe& recipe) { recipe.shapes = dialog->shapes(); });
    });
    connect(&m_document, &Document::aboutToOpen, dialog, &QDialog::reject);
    dialog->open();
}

void RecipeControls::addMethodMenu(QMenu& methods, const std::string& name)
{
    const QString title = toQt(titleOfMethod(name));
    QMenu* menu = methods.addMenu(title);
    auto* choices = new QActionGroup(menu);
    const auto addChoice = [&](const QString& key, const QString& text, std::optional<bool> choice) {
        QAction* action = menu->addAction(text, this, [this, name, choice] {
            edit(tr("Change methods"), [&](Recipe& recipe) {
                recipe.methods.erase(name);
                if (choice)
                    recipe.methods[name] = *choice;
            });
        });
        action->setObjectName("method-" + toQt(name) + '-' + key);
        action->setCheckable(true);
        choices->addAction(action);
        return action;
    };
    QAction* byEffort = addChoice("effort", {}, std::nullopt);
    QAction* always = addChoice("always", tr("Always apply"), true);
    QAction* never = addChoice("never", tr("Never apply"), false);

    connect(&methods, &QMenu::aboutToShow, menu, [=, this] {
        const Recipe& recipe = m_document.recipe();
        byEffort->setText(presetIncludes(recipe.effort, name) ? tr("As the effort has it: apply where it helps")
                                                              : tr("As the effort has it: do not apply"));
        const auto choice = recipe.methods.find(name);
        if (choice == recipe.methods.end()) {
            byEffort->setChecked(true);
            menu->setTitle(title);
        } else {
            (choice->second ? always : never)->setChecked(true);
            menu->setTitle((choice->second ? tr("%1 (always)") : tr("%1 (never)")).arg(title));
        }
    });
}

void RecipeControls::edit(const QString& description, const std::function<void(Recipe&)>& change)
{
    Recipe recipe = m_document.recipe();
    change(recipe);
    m_document.editRecipe(description, std::move(recipe));
}

void RecipeControls::showRecipe()
{
    const Recipe& recipe = m_document.recipe();
    const Plan* plan = m_document.plan().get();
    const Target target = plan ? plan->target : loadTarget(recipe.target);
    setEnabled(plan != nullptr);
    showTargets();
    // A setting that is on can always be switched off.
    findChild<QAction*>("remainder")->setEnabled(target.hasHalfRemainder || recipe.remainder == Precision::Float16);
    findChild<QAction*>("operatorForm")->setEnabled(target.hasOperatorForm || recipe.form == Form::Operators);
    m_chip->clear();
    for (const std::string& chip : target.chips)
        m_chip->addItem(toQt(chip));
    m_chip->setCurrentText(toQt(target.chip));
    m_chip->setVisible(!target.chips.empty());
    showTypes(*m_activations, tr("%1 activations"), target.activationTypes(), recipe.activations);
    showTypes(
        *m_weights, tr("%1 weights"),
        target.supportFor(plan ? plan->defaultPrecision : Precision::Int8, plan ? plan->mode : Mode::Static)->weights,
        recipe.weights);
    const bool isStatic = recipe.mode == Mode::Static;
    m_mode->setCurrentIndex(static_cast<int>(recipe.mode));
    m_effort->setCurrentIndex(static_cast<int>(recipe.effort));
    m_activations->setVisible(isStatic);
    m_calibration->setVisible(isStatic);
    m_perChannel->setChecked(recipe.perChannel);
    m_calibration->setCurrentIndex(static_cast<int>(recipe.calibration));
    const QSignalBlocker blocker(m_percentile);
    m_percentile->setValue(recipe.percentile);
    m_percentile->setVisible(isStatic && recipe.calibration == CalibrationMethod::Percentile);
}

void RecipeControls::showTargets()
{
    const QString chosen = toQt(m_document.recipe().target);
    m_target->clear();
    for (const Target& target : builtInTargets())
        m_target->addItem(toQt(target.title), toQt(target.name));
    if (m_target->findData(chosen) < 0)
        m_target->addItem(QFileInfo(chosen).fileName(), chosen);
    m_target->addItem(tr("Target file…"));
    m_target->setCurrentIndex(m_target->findData(chosen));
}

void RecipeControls::chooseTarget(int index)
{
    QString target = m_target->itemData(index).toString();
    if (target.isEmpty())
        target = QFileDialog::getOpenFileName(this, tr("Open Target"), {}, tr("Target files (*.json)"));
    if (!target.isEmpty() && target != toQt(m_document.recipe().target)) {
        const bool hadRuntime = !m_document.recipe().runtime.empty();
        edit(tr("Change target"), [&](Recipe& recipe) {
            recipe.target = target.toStdString();
            recipe.chip.clear();
            // No runtime can run the files of such a target.
            const auto chosen = std::ranges::find(builtInTargets(), recipe.target, &Target::name);
            if (chosen != builtInTargets().end() && !chosen->runsHere && chosen->provider.empty())
                recipe.runtime.clear();
        });
        if (hadRuntime && m_document.recipe().runtime.empty())
            showInformation(this, tr("Your runtime is no longer used."),
                            tr("No provider of ONNX Runtime runs the files of this target. Undo brings back the "
                               "earlier target and the runtime."));
    }
    showTargets();
}

} // namespace quantscope
