#pragma once

#include "ui/explain/inquiry.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace quantscope {

/// A row for each role, layer or node: its name, its share, and for a role its share in each layer.
class ShareModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Share, FirstLayer };

    ShareModel(const Inquiry& inquiry, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rowCount; }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : FirstLayer + m_layerCount;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// Null for a cell that is no layer of its row.
    const Suspects* layerAt(const QModelIndex& index) const;
    void reload();

private:
    const Inquiry& m_inquiry;
    int m_rowCount = 0;
    int m_layerCount = 0;
};

/// Draws that model as bars and tiles. The current cell is the inquiry's choice.
class ShareView : public QTableView {
    Q_OBJECT

public:
    explicit ShareView(Inquiry& inquiry, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;

private:
    void fitColumns();
    void chooseCell(const QModelIndex& index);
    void followChoice();

    Inquiry& m_inquiry;
    ShareModel* m_model;
    bool m_isFollowing = false;
};

/// Says which bars are solid and which are hatched.
class ShareLegend : public QWidget {
    Q_OBJECT

public:
    explicit ShareLegend(QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace quantscope
