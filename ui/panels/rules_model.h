#pragma once

#include "ui/document/document.h"

#include <QAbstractTableModel>

namespace quantscope {

/// The automatic rules, and below them the recipe's own in order, with what each matches. Many rules that Tune has
/// added for one mark are folded into one row, and are edited together. Every edit is one undo step.
class RulesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { PatternColumn, PrecisionColumn, MatchesColumn, ColumnCount };

    RulesModel(Document& document, QObject* parent);

    /// The row of the recipe's first rule. Those above it can only be switched on and off.
    int firstOwnRow() const { return m_firstOwnRow; }
    /// These two take a row of the recipe's.
    void moveRule(int row, int by);
    void removeRule(int row);
    bool isFolded(int row) const { return m_rows[row].ruleCount > 1; }
    /// Whether there are rules to fold.
    bool canFold() const { return m_canFold; }
    void setFoldsTunedRules(bool folds);

    /// The source nodes that a row matches.
    const std::vector<NodeId>& matchesOf(int row) const { return m_rows[row].matches; }
    /// Nothing for an automatic rule, and for folded ones.
    const std::optional<Selector>& selectorOf(int row) const { return m_rows[row].selector; }
    /// Why it does not apply in full. Empty if it does.
    const QString& problemOf(int row) const { return m_rows[row].problem; }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void editRefused(const QString& message);

private:
    /// A copy of all that is shown, so that rows change only when the views are told.
    struct RuleRow {
        QString title{};
        QString toolTip{};
        std::optional<Selector> selector{};
        Mark mark{};
        bool isEnabled = true;
        bool isTuned = false;
        std::vector<NodeId> matches{};
        /// "9 nodes", "22 of 23" or "off".
        QString count{};
        QString problem{};
        /// The recipe's rules that it stands for.
        std::ptrdiff_t firstRule = 0;
        std::ptrdiff_t ruleCount = 0;
    };

    void reload();
    RuleRow rowOf(const AutomaticRule& rule) const;
    void addOwnRows(std::vector<RuleRow>& rows);
    /// The plan's reports, without the Constant nodes that the canvas draws as rows of other nodes.
    std::vector<RuleReport> reportsOfDrawnNodes() const;
    static RuleRow rowOf(const Rule& rule, const RuleReport& report);
    static RuleRow rowOfTuned(std::span<const Rule> rules, std::span<const RuleReport> reports);
    static QVariant patternData(const RuleRow& row, int role);
    static QVariant precisionData(const RuleRow& row, int role);
    static QVariant matchesData(const RuleRow& row, int role);
    void switchAutomaticRule(int row, bool isOn);

    Document& m_document;
    std::vector<RuleRow> m_rows;
    int m_firstOwnRow = 0;
    bool m_foldsTunedRules = true;
    bool m_canFold = false;
};

} // namespace quantscope
