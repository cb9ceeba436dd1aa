#pragma once

#include "ui/base/theme.h"

#include <QWidget>

class QCustomPlot;

namespace quantscope {

/// What all plots share: the theme, tooltips, a logarithmic scale, and saving as PNG or CSV.
class Plot : public QWidget {
    Q_OBJECT

public:
    Plot(const QString& objectName, const QString& title, QWidget* parent);

    /// The plotted numbers. Tooltips and CSV files both come from here.
    struct Table {
        QStringList columns{};
        std::vector<QStringList> rows{};
        /// Each row's place on the x axis, ascending.
        std::vector<double> positions{};
    };

    const Table& table() const { return m_table; }
    QCustomPlot& chart() const { return *m_chart; }
    bool isLogarithmic() const { return m_isLogarithmic; }
    void setLogarithmic(bool isLogarithmic);

    /// As CSV or PNG, by the extension. Throws if it cannot be written.
    void save(const QString& path);

protected:
    /// Adds the plottables to a cleared chart, and returns their numbers.
    virtual Table draw(const Theme& theme) = 0;
    virtual bool canBeLogarithmic() const { return false; }

    void redraw();
    /// A warning about the figures, at the top of the chart.
    void showNote(const QString& text, const Theme& theme);
    std::optional<std::size_t> rowAt(const QPoint& position) const;

    bool event(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void showMenu(const QPoint& onScreen);
    void askToSave(const QString& extension);

    QCustomPlot* m_chart;
    QWidget* m_focusRing;
    Table m_table;
    bool m_isLogarithmic = false;
};

} // namespace quantscope
