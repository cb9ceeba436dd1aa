#pragma once

#include "core/report/yardstick.h"

#include <QAbstractTableModel>

namespace quantscope {

class Runs;
struct Run;

/// What the table shows of one run.
struct RunRow {
    int number = 0;
    QString name{};
    /// "in use", or empty.
    QString state{};
    /// "from 2", and what changed since that run.
    QString origin{};
    QString change{};
    std::optional<std::size_t> marker{};
    std::optional<double> quality{};
    bool meetsGoals = false;
    std::optional<FigureGoal> missedGoal{};
    Snr snr{};
    std::uint64_t bytes = 0;
    std::optional<double> latency{};
    std::optional<CostFigures> cost{};
    QString evidence{};
    /// It was run on the target's kernels, and not only simulated.
    bool hasRun = false;
    /// Why it cannot be compared with the leading run, if it cannot.
    QString caveat{};
    QString date{};
};

/// The runs, the newest first. Ticks and names are edited through it.
class RunModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column {
        Tick,
        Number,
        Name,
        WhatChanged,
        Quality,
        OutputSnr,
        FileSize,
        Latency,
        BitOperations,
        Macs,
        HowKnown,
        ColumnCount
    };
    /// The value that a column is sorted by.
    static constexpr int sortRole = Qt::UserRole;

    RunModel(Runs& runs, QObject* parent);

    /// Keeps the rows of the runs that stay, and with them the selection and an open editor.
    void refresh(const Run* leading, const Yardstick& yardstick);

    const RunRow& rowAt(int row) const { return m_rows[static_cast<std::size_t>(row)]; }
    /// Invalid if there is no such run.
    QModelIndex indexOf(int number, Column column) const;
    const Yardstick& yardstick() const { return m_yardstick; }
    /// Only a run on this machine's own kernels has one.
    bool hasLatencies() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    RunRow rowFor(const Run& run, const Run* leading) const;
    QString textOf(const RunRow& row, int column) const;
    QString toolTipOf(const RunRow& row, int column) const;
    QVariant sortKeyOf(const RunRow& row, int column) const;

    Runs& m_runs;
    Yardstick m_yardstick;
    std::vector<RunRow> m_rows;
};

} // namespace quantscope
