#pragma once

#include "ui/document/document.h"

#include <QAbstractTableModel>

namespace quantscope {

/// The recipe's rules in order, with what each matches. Every edit is one undo step.
class RulesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { PatternColumn, PrecisionColumn, MatchesColumn, ColumnCount };

    RulesModel(Document& document, QObject* parent);

    void moveRule(int row, int by);
    void removeRule(int row);

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rules.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void editRefused(const QString& message);

private:
    void reload();
    QString matchesOf(int row) const;

    Document& m_document;
    /// Copies, so that rows change only when the views are told.
    std::vector<Rule> m_rules;
    std::vector<RuleReport> m_reports;
};

} // namespace quantscope
