#pragma once

#include "core/recipe/figure.h"

#include <QWidget>
#include <map>

class QComboBox;
class QLabel;
class QDoubleSpinBox;
class QVBoxLayout;

namespace quantscope {

/// What goals can be chosen from.
struct GoalOffers {
    /// One for each figure, with a bound to start from. There has to be one.
    std::vector<FigureGoal> goals{};
    /// What the model reaches now, as far as that is known.
    std::map<Figure, double> present{};
};

/// Edits one goal: a figure, a direction and a bound.
class GoalRow : public QWidget {
    Q_OBJECT

public:
    /// Choosing a figure takes the bound that is offered for it.
    GoalRow(GoalOffers offers, const FigureGoal& initial);

    const FigureGoal& goal() const { return m_goal; }

signals:
    void changed();
    void removalWanted();

private:
    void showGoal(const FigureGoal& goal);

    GoalOffers m_offers;
    /// Kept beside the fields, which would round a bound that the user never touched.
    FigureGoal m_goal;
    QComboBox* m_figure;
    QComboBox* m_direction;
    /// It stands for the direction where only one makes sense.
    QLabel* m_fixedDirection;
    QDoubleSpinBox* m_bound;
    QLabel* m_meaning;
};

/// Edits any number of goals.
class GoalList : public QWidget {
    Q_OBJECT

public:
    GoalList(GoalOffers offers, const std::vector<FigureGoal>& initial);

    std::vector<FigureGoal> goals() const;

signals:
    void changed();

private:
    void addRow(const FigureGoal& goal);
    void addUnusedOffer();

    GoalOffers m_offers;
    std::vector<GoalRow*> m_rows;
    QVBoxLayout* m_layout;
};

} // namespace quantscope
