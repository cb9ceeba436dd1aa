#pragma once

#include <QTabBar>

namespace quantscope {

/// Tabs with a figure behind each title, such as "Weights 17.2 dB". Where those do not fit, the units go first.
class TensorTabs : public QTabBar {
    Q_OBJECT

public:
    explicit TensorTabs(QWidget* parent = nullptr);

    /// That of the tensor which causes the error stands out. Either text may be empty.
    void setFigure(int tab, const QString& number, const QString& unit, bool isGuilty);

    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }
    void paintEvent(QPaintEvent* event) override;

private:
    struct TabFigure {
        QString number{};
        QString unit{};
        bool isGuilty = false;
    };

    QString figureText(int tab, bool withUnit) const;
    int widthOf(int tab, bool withUnit) const;
    bool showsUnits() const;

    std::map<int, TabFigure> m_figures;
};

} // namespace quantscope
