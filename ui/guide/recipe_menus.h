#pragma once

#include "ui/document/document.h"

class QAction;
class QMenu;

namespace quantscope {

/// The menus that set the recipe's target and defaults. A choice that is made before a model is open waits for it.
class RecipeMenus : public QObject {
    Q_OBJECT

public:
    RecipeMenus(Document& document, QWidget* parent);

    /// A menu, and the present choice in it in a word or two.
    struct Setting {
        QMenu* menu = nullptr;
        QString value{};
    };

    Setting target;
    Setting mode;
    Setting activations;
    Setting weights;
    Setting effort;
    /// The four above in one.
    Setting summary;
    /// Calibration, methods, and how the file is written.
    QMenu* more;

signals:
    void changed();

private:
    using Change = std::function<void(Recipe&)>;

    Recipe recipe() const;
    void edit(const QString& description, const Change& change);
    void reload();
    QAction* addChoice(QMenu& menu, const QString& name, const QString& text, bool isChosen, const QString& description,
                       const Change& change);
    QAction* addSwitch(QMenu& menu, const QString& name, const QString& text, bool isOn, const Change& change);

    void fillTarget(const Recipe& now, const Target& chosen);
    void fillMode(const Recipe& now);
    void fillTypes(const Recipe& now, const Target& chosen);
    void fillScales(const Recipe& now);
    void fillEffort(const Recipe& now);
    void fillCalibration(const Recipe& now);
    void fillMethods(const Recipe& now);
    void fillFileSettings(const Recipe& now, const Target& chosen);
    void chooseTarget(const std::string& name);
    void askForPercentile();

    Document& m_document;
    QWidget* m_parent;
    std::vector<Change> m_waiting;
};

} // namespace quantscope
