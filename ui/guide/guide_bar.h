#pragma once

#include "ui/card/result_card.h"
#include "ui/guide/guide_button.h"
#include "ui/guide/recipe_menus.h"

class QHBoxLayout;

namespace quantscope {

/// The toolbar: Model, Data, Target, Result and Export, each with its value. The next step is highlighted.
class GuideBar : public QWidget {
    Q_OBJECT

public:
    /// The window has to have its actions already, since the steps offer them.
    GuideBar(Workspace& workspace, const ResultCard& card, QWidget* window);

    void showExports();
    /// What was last exported for the present recipe.
    void setExported(const QString& what);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QAction* actionNamed(const QString& name) const;
    QMenu* menuOf(const QStringList& actions);
    QPushButton* buttonFor(const QString& action, const QString& text, const QString& icon);
    void showSettings();
    void showSteps();
    void showResult();
    GuideButton* nextStep() const;

    Workspace& m_workspace;
    const ResultCard& m_card;
    RecipeMenus* m_recipe;
    GuideButton* m_model;
    GuideButton* m_data;
    GuideButton* m_target;
    GuideButton* m_result;
    GuideButton* m_export;
    /// Mode, activations, weights and effort, and the one button that stands for them in a narrow window.
    std::vector<std::pair<GuideButton*, const RecipeMenus::Setting*>> m_settings;
    GuideButton* m_summary;
    QMenu* m_modelMenu;
    QString m_exported;
};

} // namespace quantscope
