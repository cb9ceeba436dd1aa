#include "ui/panels/tensor_view.h"

#include "core/base/contains.h"
#include "core/findings/tensor_facts.h"
#include "core/graph/constants.h"
#include "core/plan/edits.h"
#include "core/plan/explain.h"
#include "ui/base/painting.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/canvas/card_text.h"
#include "ui/dialogs/override_dialog.h"
#include "ui/panels/awaited_results.h"
#include "ui/panels/fact_list.h"
#include "ui/panels/tensor_tabs.h"
#include "ui/plots/title_menu.h"

#include <QBoxLayout>
#include <QInputDialog>

namespace quantscope {

TensorView::TensorView(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_tabs(named(new TensorTabs, "inspectorTensor", tr("Tensor to plot"))),
      m_values(new TensorPlot("valuesPlot", tr("Histogram of values"), tr("Tensor to plot"))),
      m_errors(new TensorPlot("errorPlot", tr("Histogram of errors"), tr("Second plot"))),
      m_awaited(new AwaitedResults(workspace, "noTensor", tr("Choose samples to see the values of this tensor."))),
      m_facts(new FactList("tensorFacts")), m_buttons(new QWidget),
      m_typeRange(makeButton("typeRange", tr("Range…"), {}, ButtonKind::Small)),
      m_resetRange(makeButton("resetRange", {}, "arrow-counterclockwise", ButtonKind::Small)),
      m_override(makeButton("override", tr("Override…"), {}, ButtonKind::Small))
{
    for (const QString& title : {tr("Input"), tr("Weights"), tr("Output")})
        m_tabs->setTabToolTip(m_tabs->addTab(title),
                              tr("The figure is the SNR that the tensor's own rounding leaves."));
    m_typeRange->setToolTip(tr("Type this tensor's range, or drag a dashed line"));
    m_resetRange->setToolTip(tr("Return to the calibrated range"));
    m_resetRange->setAccessibleName(m_resetRange->toolTip());
    m_resetRange->setFixedWidth(scaled(26));
    m_override->setToolTip(tr("Set this tensor's type, symmetry, axis, blocks or scale"));
    // Rare values decide the range, and only a logarithmic scale shows them.
    m_values->setLogarithmic(true);
    layOut();

    connect(&workspace.results, &Results::changed, this, &TensorView::refresh);
    connect(&workspace.document, &Document::planChanged, this, &TensorView::showButtons);
    connect(&workspace.explanations, &Explanations::changed, this, &TensorView::followShares);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int tab) {
        m_isSettled = true;
        choose(tab, m_places.at(tab));
    });
    connect(&m_values->title(), &TitleMenu::chosen, this, [this](int place) {
        m_isSettled = true;
        choose(m_tabs->currentIndex(), place);
    });
    connect(&m_errors->title(), &TitleMenu::chosen, this, [this](std::size_t place) {
        if (place < m_kinds.size())
            m_preferredKind = m_kinds[place];
        refresh();
    });
    connect(m_values, &TensorPlot::rangeDragged, this, &TensorView::setRange);
    connect(m_typeRange, &QPushButton::clicked, this, &TensorView::askForRange);
    connect(m_resetRange, &QPushButton::clicked, this, [this] { setRange(std::nullopt); });
    connect(m_override, &QPushButton::clicked, this, &TensorView::askForOverride);
}

void TensorView::layOut()
{
    auto* buttons = new QHBoxLayout(m_buttons);
    buttons->setContentsMargins(0, 0, 0, 0);
    buttons->setSpacing(6);
    for (QPushButton* button : {m_typeRange, m_resetRange, m_override})
        buttons->addWidget(button);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(8);
    column->addWidget(m_tabs);
    column->addWidget(m_values, 30);
    column->addWidget(m_awaited, 30);
    column->addWidget(m_errors, 22);
    column->addWidget(m_facts);
    column->addStretch();
}

void TensorView::showSelection()
{
    m_tensors = tensorsOfSelection(m_workspace);
    m_places = {};
    const ValueId guilty = guiltyTensorOfSelection(m_workspace);
    m_isSettled = false;
    int opened = 0;
    const QSignalBlocker blocker(m_tabs);
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        const std::vector<ListedTensor>& listed = m_tensors.at(tab);
        m_tabs->setTabVisible(tab, !listed.empty());
        if (m_isSettled || listed.empty())
            continue;
        opened = tab;
        if (const auto found = std::ranges::find(listed, guilty, &ListedTensor::tidied);
            guilty && found != listed.end()) {
            m_places.at(tab) = found - listed.begin();
            m_isSettled = true;
        }
    }
    m_tabs->setVisible(!m_workspace.selection.focus().value);
    m_tabs->setCurrentIndex(opened);
    choose(opened, m_places.at(opened));
}

void TensorView::followShares()
{
    if (!m_isSettled && guiltyTensorOfSelection(m_workspace))
        showSelection();
    else
        showTabFigures();
}

const std::vector<ListedTensor>& TensorView::group() const
{
    return m_tensors.at(m_tabs->currentIndex());
}

ListedTensor TensorView::chosen() const
{
    const std::size_t place = m_places.at(m_tabs->currentIndex());
    return place < group().size() ? group()[place] : ListedTensor();
}

const TensorReport* TensorView::measured(const ListedTensor& tensor) const
{
    const auto& current = m_workspace.results.current();
    return current ? current->ofTensor(tensor.tidied) : nullptr;
}

ShownTensor TensorView::shown() const
{
    return {measured(chosen()), m_stored ? &*m_stored : nullptr,
            m_storedFigures ? std::optional(m_storedFigures->summary) : std::nullopt};
}

void TensorView::choose(int group, std::size_t place)
{
    m_places.at(group) = place;
    m_jobs.cancel();
    m_storedFigures.reset();
    const ValueId id = chosen().shown;
    m_stored = id ? storedTensor(*m_workspace.selection.focus().graph, id) : std::nullopt;
    if (m_stored && m_stored->isNumeric()) {
        m_jobs.start(
            [tensor = *m_stored](const Progress&) {
                return StoredFigures{summarizeValues(tensor),
                                     {.figures = measureConstant(tensor.converted(ElementType::Float32), {})}};
            },
            [this](const StoredFigures& figures) {
                m_storedFigures = figures;
                refresh();
            });
    }
    refresh();
}

void TensorView::refresh()
{
    const TensorReport* report = measured(chosen());
    showTabFigures();
    showPlots(report || !m_storedFigures ? report : &m_storedFigures->report);
    showFacts();
    showButtons();
    emit changed();
}

void TensorView::showTabFigures()
{
    // The canvas leaves a node grey below this share, too.
    constexpr double leastAlarmingShare = 0.03;
    const ErrorShares* shares = m_workspace.explanations.shares();
    const bool isAlarming = shares && shares->sumOf(m_workspace.selection.nodes()).total() >= leastAlarmingShare;
    const ValueId guilty = isAlarming ? guiltyTensorOfSelection(m_workspace) : ValueId();
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        const std::vector<ListedTensor>& listed = m_tensors.at(tab);
        const TensorReport* report = m_places.at(tab) < listed.size() ? measured(listed[m_places.at(tab)]) : nullptr;
        if (const std::optional<double> db = report ? report->figures.local.value() : std::nullopt)
            m_tabs->setFigure(tab, QString::number(*db, 'f', 1), tr("dB"), report->value == guilty);
        else
            m_tabs->setFigure(tab, {}, {}, false);
    }
}

void TensorView::showPlots(const TensorReport* report)
{
    using Kind = TensorPlot::Kind;
    const Results& results = m_workspace.results;
    const bool hasValues = report && TensorPlot::canShow(Kind::Values, *report);
    TensorPlot::Contents contents{.tensor = hasValues ? std::optional(*report) : std::nullopt};

    m_kinds.clear();
    QStringList kindTitles;
    for (const Kind kind : {Kind::LocalError, Kind::CumulativeError, Kind::Channels}) {
        // All the error of a stored tensor is its own.
        if (hasValues && TensorPlot::canShow(kind, *report) && (kind != Kind::CumulativeError || !m_stored)) {
            m_kinds.push_back(kind);
            kindTitles << TensorPlot::titleOf(kind, *report);
        }
    }
    const auto preferred = std::ranges::find(m_kinds, m_preferredKind);
    const int place = preferred == m_kinds.end() ? 0 : static_cast<int>(preferred - m_kinds.begin());
    m_errors->title().setChoices(kindTitles.value(place), kindTitles, place);
    m_errors->setContents(m_kinds.empty() ? m_preferredKind : m_kinds[place], contents);
    m_errors->setVisible(!m_kinds.empty());

    if (measured(chosen()) && results.areLayersStale())
        contents.note = tr("Out of date");
    else if (measured(chosen()) && results.verdict()->calibration.isRandom)
        contents.note = tr("From RANDOM data");
    contents.isRangeEditable = isRangeEditable();
    QStringList names;
    for (const ListedTensor& tensor : group())
        names << shortened(tensor.name, 60);
    const auto shownPlace = static_cast<int>(m_places.at(m_tabs->currentIndex()));
    m_values->title().setChoices(shownPlace == 0 ? tr("Values") : shortened(chosen().name, 18), names, shownPlace);
    m_values->setAccessibleDescription(contents.isRangeEditable ? tr("Drag a dashed line to set the range.")
                                                                : QString());
    m_values->setContents(Kind::Values, std::move(contents));
    // Its title stays, since that leads to the other tensors.
    m_values->setVisible(hasValues || names.size() > 1);
    m_values->setMinimumHeight(scaled(hasValues ? 104 : 18));
    m_values->setMaximumHeight(scaled(hasValues ? 240 : 18));

    m_awaited->setSentenceForResult(report
                                        ? tr("No sample reaches this tensor, so it has no values.")
                                        : tr("This tensor is not measured. It holds no floats, or it is merged away."));
    m_awaited->setVisible(!hasValues && !m_stored);
}

void TensorView::showFacts()
{
    const Document& document = m_workspace.document;
    const ListedTensor tensor = chosen();
    std::vector<Fact> facts;
    const TensorReport* report = measured(tensor);
    if (!report || !TensorPlot::canShow(TensorPlot::Kind::Values, *report)) {
        if (tensor.shown)
            facts.push_back({tr("Type"), formatType((*m_workspace.selection.focus().graph)[tensor.shown])});
        m_facts->setFacts(facts);
        return;
    }
    const bool isConstant = document.model()->tidied().constantOf(tensor.tidied) != nullptr;
    const bool followsPlan = m_workspace.results.comparedFile().empty() && !m_workspace.results.areLayersStale();
    const NodeId reader =
        followsPlan ? conditionedReaderOf(document.model()->tidied(), *document.plan(), tensor.tidied) : NodeId();
    const NodePlan* conditioned = reader ? &document.plan()->nodes[reader] : nullptr;
    if (conditioned)
        facts.push_back({tr("Conditioning"), conditioningLettersOf(*conditioned->conditioning),
                         toQt(messageOf(*conditioned->conditioning))});
    const bool isRoundedLater = conditioned && conditioned->isStatic() && !report->encoding;
    facts.push_back(
        {isConstant ? tr("Stored as") : tr("Held as"),
         isRoundedLater ? tr("%1, once conditioned").arg(toQt(nameOf(conditioned->activations)))
                        : toQt(storageMessageOf(*report)),
         followsPlan ? toQt(tensorExplanationOf(*document.model(), *document.plan(), tensor.tidied)) : QString()});
    if (report->encoding)
        facts.push_back({tr("Clipped"), report->figures.clipped > 0
                                            ? tr("%1 of the values").arg(toQt(formatPercent(report->figures.clipped)))
                                            : tr("none of the values")});
    if (!isConstant)
        facts.push_back({tr("Cumulative SNR"), toQt(report->figures.cumulative.text()),
                         tr("Against the float model, with the errors of all nodes before it.")});
    m_facts->setFacts(facts);
}

void TensorView::showButtons()
{
    const Plan* plan = m_workspace.document.plan().get();
    const bool isEditable = isRangeEditable();
    m_typeRange->setVisible(isEditable);
    m_resetRange->setVisible(isEditable && plan->quantizers[plan->values[chosen().tidied].primary()].isUserRange);
    m_override->setVisible(!overriddenName().empty());
}

bool TensorView::isRangeEditable() const
{
    return chosen().tidied && m_workspace.results.comparedFile().empty() &&
           canSetRange(*m_workspace.document.plan(), chosen().tidied);
}

void TensorView::askForRange()
{
    const TensorReport* report = measured(chosen());
    const Range now = report && report->encoding ? report->encoding->range() : Range{-1, 1};
    const QString text = QInputDialog::getText(this, tr("Range"), tr("Lowest and highest value:"), QLineEdit::Normal,
                                               formatNumber(now.low) + ", " + formatNumber(now.high));
    try {
        if (!text.isEmpty())
            setRange(parseRange(text.toStdString()));
    } catch (const Error& error) {
        showError(this, tr("The range was not set."), describeFailure(error));
    }
}

void TensorView::setRange(std::optional<Range> range)
{
    if (!isRangeEditable())
        return;
    m_isSettled = true;
    Document& document = m_workspace.document;
    document.editRecipe(range ? tr("Set range") : tr("Reset range"),
                        withRange(document.recipe(), *document.model(), *document.plan(), chosen().tidied, range));
    refresh();
}

std::string TensorView::overriddenName() const
{
    const Document& document = m_workspace.document;
    const ValueId value = chosen().tidied;
    if (!value || !m_workspace.results.comparedFile().empty())
        return {};
    const std::string& name = document.model()->tidied()[value].name;
    const bool canHaveOne = document.plan()->values[value].primary() && document.model()->source().findValue(name);
    return canHaveOne || document.recipe().overrides.contains(name) ? name : "";
}

void TensorView::askForOverride()
{
    m_isSettled = true;
    const Document& document = m_workspace.document;
    const std::string name = overriddenName();
    const TensorOverrides& overrides = document.recipe().overrides;
    auto* dialog = new OverrideDialog(toQt(name), document.model()->tidied().constantOf(chosen().tidied) != nullptr,
                                      overrides.contains(name) ? overrides.at(name) : TensorOverride(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, name] {
        Recipe recipe = m_workspace.document.recipe();
        if (const std::optional<TensorOverride> given = dialog->choice())
            recipe.overrides[name] = *given;
        else
            recipe.overrides.erase(name);
        m_workspace.document.editRecipe(tr("Change override"), std::move(recipe));
    });
    connect(&document, &Document::aboutToOpen, dialog, &QDialog::reject);
    dialog->open();
}

} // namespace quantscope
