#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QMenu;
class QToolButton;

namespace quantscope {

/// The recipe's defaults, in a row: target, mode, types, scales and calibration, and a menu of the rest.
class RecipeControls : public QWidget {
    Q_OBJECT

public:
    explicit RecipeControls(Document& document, QWidget* parent = nullptr);

private:
    void showRecipe();
    void showTargets();
    void fillMoreMenu();
    void askForShapes();
    void addMethodMenu(QMenu& methods, const std::string& name);
    void chooseTarget(int index);
    void edit(const QString& description, const std::function<void(Recipe&)>& change);

    Document& m_document;
    QComboBox* m_target;
    QComboBox* m_chip;
    QComboBox* m_mode;
    QComboBox* m_activations;
    QComboBox* m_weights;
    QCheckBox* m_perChannel;
    QComboBox* m_effort;
    QComboBox* m_calibration;
    QDoubleSpinBox* m_percentile;
    QToolButton* m_more;
};

} // namespace quantscope
