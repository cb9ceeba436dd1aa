#include "ui/runs/run_model.h"

#include "core/report/cost_points.h"
#include "core/report/run_words.h"
#include "core/workflow/result_summary.h"
#include "ui/base/strings.h"
#include "ui/document/runs.h"
#include "ui/plots/labels.h"
#include "ui/plots/run_marker.h"

#include <QDateTime>
#include <QLocale>

#include <limits>

namespace quantscope {
namespace {

bool holdsNumbers(int column)
{
    return column == RunModel::Number || column == RunModel::OutputSnr || column == RunModel::FileSize ||
           column == RunModel::Latency || column == RunModel::BitOperations;
}

QVariant alignmentOfColumn(int column)
{
    return static_cast<int>((holdsNumbers(column) ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

} // namespace

RunModel::RunModel(Runs& runs, QObject* parent) : QAbstractTableModel(parent), m_runs(runs) {}

RunRow RunModel::rowFor(const Run& run, const Run* leading) const
{
    const Verdict& verdict = run.verdict();
    RunRow row{.number = run.number, .name = toQt(run.name), .change = toQt(run.change)};
    if (&run == m_runs.current())
        row.state = tr("in use");
    if (run.parent != 0)
        row.origin = tr("from %1").arg(run.parent);
    row.marker = markerOf(m_runs, run.number);
    row.quality = figureOf(verdict, m_yardstick.figure);
    row.meetsGoals = m_yardstick.isMetBy(verdict);
    row.missedGoal = m_yardstick.goalMissedBy(verdict);
    row.snr = verdict.snrOf(verdict.worstOutput());
    row.bytes = verdict.bytes;
    row.latency = costOf(verdict, Cost::Latency);
    row.cost = verdict.cost;
    const Evidence evidence = summarize(verdict).evidence;
    row.evidence = toQt(evidence.title);
    row.hasRun = evidence.hasRun;
    if (leading && !haveSameSamples(*leading, run))
        row.caveat = toQt(whyNotComparable(*leading, run));
    row.date = QLocale().toString(QDateTime::fromSecsSinceEpoch(std::chrono::system_clock::to_time_t(run.date)),
                                  QLocale::ShortFormat);
    return row;
}

void RunModel::refresh(const Run* leading, const Yardstick& yardstick)
{
    m_yardstick = yardstick;
    for (int row = rowCount(); row-- > 0;) {
        if (m_runs.find(rowAt(row).number))
            continue;
        beginRemoveRows({}, row, row);
        m_rows.erase(m_rows.begin() + row);
        endRemoveRows();
    }
    int row = 0;
    for (auto run = m_runs.all().rbegin(); run != m_runs.all().rend(); ++run, ++row) {
        if (row < rowCount() && rowAt(row).number == run->number) {
            m_rows[static_cast<std::size_t>(row)] = rowFor(*run, leading);
            continue;
        }
        beginInsertRows({}, row, row);
        m_rows.insert(m_rows.begin() + row, rowFor(*run, leading));
        endInsertRows();
    }
    // An editor would take a change of its one cell for a new text, and ignores that of several.
    if (!m_rows.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    emit headerDataChanged(Qt::Horizontal, Quality, Quality);
}

QModelIndex RunModel::indexOf(int number, Column column) const
{
    const auto found = std::ranges::find(m_rows, number, &RunRow::number);
    return found == m_rows.end() ? QModelIndex() : index(static_cast<int>(found - m_rows.begin()), column);
}

bool RunModel::hasLatencies() const
{
    return std::ranges::any_of(m_rows, [](const RunRow& row) { return row.latency.has_value(); });
}

int RunModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RunModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString RunModel::textOf(const RunRow& row, int column) const
{
    const QString absent = "–";
    switch (column) {
    case Number:
        return QString::number(row.number);
    case Name:
        return row.name;
    case WhatChanged:
        return row.change;
    case Quality:
        return row.quality ? toQt(valueOf(m_yardstick.figure, *row.quality)) : absent;
    case OutputSnr:
        return toQt(row.snr.message());
    case FileSize:
        return toQt(costMessage(static_cast<double>(row.bytes), Cost::Size));
    case Latency:
        return row.latency ? toQt(costMessage(*row.latency, Cost::Latency)) : absent;
    case BitOperations:
        return row.cost ? toQt(costMessage(row.cost->bitOperations, Cost::BitOperations)) : absent;
    case Macs:
        return row.cost ? toQt(describeMacs(row.cost->macs)) : absent;
    case HowKnown:
        return row.evidence;
    default:
        return {};
    }
}

QString RunModel::toolTipOf(const RunRow& row, int column) const
{
    switch (column) {
    case Tick:
        return tr("Tick runs to compare them in the charts and in the report (Space).");
    case Number:
    case Name:
        return QStringList{row.name, tr("Analyzed on %1").arg(row.date), tr("Double-click to restore it.")}.join('\n');
    case Quality:
    case OutputSnr:
        if (row.missedGoal)
            return tr("It misses your goal: %1.").arg(toQt(row.missedGoal->message()));
        return row.meetsGoals ? tr("It meets your goal.") : tr("No goal is set.");
    case Latency:
        return toQt(axisTitleOf(Cost::Latency));
    case BitOperations:
        return tr(
            "Bit operations, where a model that is all 8-bit has 1× and one in float32 has 16×. This is no time.");
    case HowKnown:
        return row.caveat.isEmpty() ? row.evidence : row.caveat;
    default:
        return textOf(row, column);
    }
}

QVariant RunModel::sortKeyOf(const RunRow& row, int column) const
{
    constexpr double absent = std::numeric_limits<double>::lowest();
    switch (column) {
    case Tick:
        return row.marker.has_value();
    case Number:
        return row.number;
    case Quality:
        return row.quality.value_or(absent);
    case OutputSnr:
        return row.snr.rank();
    case FileSize:
        return static_cast<double>(row.bytes);
    case Latency:
        return row.latency.value_or(absent);
    case BitOperations:
        return row.cost ? row.cost->bitOperations : absent;
    case Macs:
        return row.cost ? row.cost->macs.narrow : absent;
    default:
        return textOf(row, column);
    }
}

QVariant RunModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const RunRow& row = rowAt(index.row());
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return textOf(row, index.column());
    case Qt::ToolTipRole:
        return plainToolTip(toolTipOf(row, index.column()));
    case Qt::AccessibleDescriptionRole:
        return index.column() == Name ? row.state : toolTipOf(row, index.column());
    case Qt::TextAlignmentRole:
        return alignmentOfColumn(index.column());
    case Qt::CheckStateRole:
        return index.column() == Tick ? QVariant(row.marker ? Qt::Checked : Qt::Unchecked) : QVariant();
    case sortRole:
        return sortKeyOf(row, index.column());
    default:
        return {};
    }
}

QVariant RunModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOfColumn(section);
    if (role == Qt::ToolTipRole && (section == Latency || section == BitOperations))
        return toQt(axisTitleOf(section == Latency ? Cost::Latency : Cost::BitOperations));
    if (role == Qt::ToolTipRole && section == Macs)
        return tr("The shares of the multiply-accumulates in 8 bits, in 16 bits and in float");
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{{},
                       "#",
                       tr("Name"),
                       tr("What changed"),
                       sentenceCase(toQt(m_yardstick.title())),
                       tr("SNR"),
                       tr("Size"),
                       toQt(titleOf(Cost::Latency)),
                       tr("Cost vs 8-bit"),
                       tr("MACs"),
                       tr("Evidence")}
        .value(section);
}

Qt::ItemFlags RunModel::flags(const QModelIndex& index) const
{
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    flags.setFlag(Qt::ItemIsUserCheckable, index.column() == Tick);
    flags.setFlag(Qt::ItemIsEditable, index.column() == Name);
    return flags;
}

bool RunModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid())
        return false;
    const RunRow row = rowAt(index.row());
    if (index.column() == Tick && role == Qt::CheckStateRole)
        m_runs.setTicked(row.number, value.toInt() == Qt::Checked);
    else if (index.column() == Name && role == Qt::EditRole && value.toString() != row.name)
        m_runs.rename(row.number, value.toString().simplified());
    else
        return false;
    return true;
}

} // namespace quantscope
