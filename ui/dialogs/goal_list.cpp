#include "ui/dialogs/goal_list.h"

#include "core/workflow/figure_text.h"
#include "ui/base/panel.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

namespace quantscope {
namespace {

/// How a spin box shows the bound of a figure.
struct BoundFormat {
    int decimals = 4;
    double step = 0.01;
    double lowest = -1e9;
    double highest = 1e9;
    QString suffix{};
    double scale = 1;
};

BoundFormat boundFormatOf(Figure figure)
{
    switch (infoOf(figure).unit) {
    case FigureInfo::Unit::Decibels:
        return {.decimals = 1, .step = 1, .lowest = -exactDb, .highest = exactDb, .suffix = GoalRow::tr(" dB")};
    case FigureInfo::Unit::Percent:
        return {.decimals = 1, .step = 0.5, .lowest = 0, .highest = 100, .suffix = "%", .scale = 100};
    case FigureInfo::Unit::Share:
        return {.decimals = 3, .lowest = 0, .highest = 1};
    case FigureInfo::Unit::Similarity:
        return {.step = 0.001, .lowest = 0, .highest = 1};
    case FigureInfo::Unit::Count:
        return {.decimals = 0, .step = 1, .lowest = 0};
    case FigureInfo::Unit::Ratio:
        return {.decimals = 3, .lowest = 0};
    case FigureInfo::Unit::Plain:
        break;
    }
    return {.decimals = 5};
}

} // namespace

GoalRow::GoalRow(GoalOffers offers, const FigureGoal& initial)
    : m_offers(std::move(offers)), m_figure(named(new QComboBox, "goalFigure", tr("Figure"))),
      m_direction(named(new QComboBox, "goalDirection", tr("Direction"))), m_fixedDirection(new TextLabel),
      m_bound(named(new QDoubleSpinBox, "goalBound", tr("Bound"))),
      m_meaning(new TextLabel({}, TextRole::Caption, &Theme::faintInk))
{
    // A goal from a file stays, even if no output is known to have its figure.
    std::vector<FigureGoal>& offered = m_offers.goals;
    if (std::ranges::find(offered, initial.figure, &FigureGoal::figure) == offered.end())
        offered.push_back(initial);
    for (const FigureGoal& goal : offered) {
        m_figure->addItem(toQt(infoOf(goal.figure).title), static_cast<int>(goal.figure));
        m_figure->setItemData(m_figure->count() - 1, toQt(definitionOf(goal.figure)), Qt::ToolTipRole);
    }
    m_figure->setCurrentIndex(m_figure->findData(static_cast<int>(initial.figure)));
    m_direction->addItems({tr("at least"), tr("at most")});
    m_bound->setFixedWidth(fontMetrics().horizontalAdvance("00000.00000") + scaled(30));
    m_meaning->setObjectName("goalMeaning");
    m_meaning->setWordWrap(true);
    QToolButton* remove = makeIconButton("removeGoal", tr("Remove this goal"), "trash3");

    auto* fields = new QHBoxLayout;
    fields->setSpacing(8);
    fields->addWidget(m_figure, 1);
    for (QWidget* field : std::initializer_list<QWidget*>{m_direction, m_fixedDirection, m_bound, remove})
        fields->addWidget(field);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(fields);
    layout->addWidget(m_meaning);
    showGoal(initial);

    connect(m_figure, &QComboBox::currentIndexChanged, this, [this](int index) {
        showGoal(m_offers.goals[index]);
        // A measured figure has more digits than the user gets to see.
        m_goal.bound = m_bound->value() / boundFormatOf(m_goal.figure).scale;
        emit changed();
    });
    connect(m_direction, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_goal.isUpperBound = index == 1; });
    connect(m_bound, &QDoubleSpinBox::valueChanged, this,
            [this](double value) { m_goal.bound = value / boundFormatOf(m_goal.figure).scale; });
    connect(remove, &QToolButton::clicked, this, &GoalRow::removalWanted);
}

void GoalRow::showGoal(const FigureGoal& goal)
{
    const BoundFormat format = boundFormatOf(goal.figure);
    m_direction->setCurrentIndex(goal.isUpperBound ? 1 : 0);
    const bool isDirectionOpen = infoOf(goal.figure).better == FigureInfo::Better::Unknown;
    m_direction->setVisible(isDirectionOpen);
    m_fixedDirection->setVisible(!isDirectionOpen);
    m_fixedDirection->setText(m_direction->currentText());
    const QString definition = toQt(definitionOf(goal.figure));
    const auto present = m_offers.present.find(goal.figure);
    m_meaning->setText(present == m_offers.present.end()
                           ? definition
                           : tr("%1 It is %2 now.").arg(definition, toQt(valueOf(goal.figure, present->second))));
    m_bound->setDecimals(format.decimals);
    m_bound->setRange(format.lowest, format.highest);
    m_bound->setSingleStep(format.step);
    m_bound->setSuffix(format.suffix);
    m_bound->setValue(goal.bound * format.scale);
    m_goal = goal;
}

GoalList::GoalList(GoalOffers offers, const std::vector<FigureGoal>& initial)
    : m_offers(std::move(offers)), m_layout(new QVBoxLayout(this))
{
    QPushButton* add = makeButton("addGoal", tr("&Add a Goal"), "plus-lg", ButtonKind::Link);
    m_layout->setContentsMargins(0, 0, 0, 0);
    m_layout->setSpacing(10);
    m_layout->addWidget(add, 0, Qt::AlignLeft);
    connect(add, &QPushButton::clicked, this, &GoalList::addUnusedOffer);
    for (const FigureGoal& goal : initial)
        addRow(goal);
}

std::vector<FigureGoal> GoalList::goals() const
{
    std::vector<FigureGoal> all(m_rows.size());
    std::ranges::transform(m_rows, all.begin(), &GoalRow::goal);
    return all;
}

void GoalList::addRow(const FigureGoal& goal)
{
    auto* row = new GoalRow(m_offers, goal);
    m_layout->insertWidget(static_cast<int>(m_rows.size()), row);
    m_rows.push_back(row);
    connect(row, &GoalRow::changed, this, &GoalList::changed);
    connect(row, &GoalRow::removalWanted, this, [this, row] {
        std::erase(m_rows, row);
        row->hide();
        row->deleteLater();
        emit changed();
    });
    emit changed();
}

void GoalList::addUnusedOffer()
{
    const std::vector<FigureGoal> used = goals();
    const std::vector<FigureGoal>& offered = m_offers.goals;
    const auto unused = std::ranges::find_if(offered, [&](const FigureGoal& offer) {
        return std::ranges::find(used, offer.figure, &FigureGoal::figure) == used.end();
    });
    addRow(unused == offered.end() ? offered.front() : *unused);
}

} // namespace quantscope
