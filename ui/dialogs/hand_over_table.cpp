#include "ui/dialogs/hand_over_table.h"

#include "ui/base/grade_badge.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"

#include <QHeaderView>

namespace quantscope {
namespace {

enum HandOverColumn { FormatColumn, AsReadColumn, WithRepairsColumn };

void showInCell(QTreeWidgetItem& row, int column, const HandOverResult& result)
{
    row.setText(column, result.text);
    row.setToolTip(column, plainToolTip(result.toolTip));
    row.setIcon(column, result.grade ? iconOf(*result.grade) : QIcon());
}

} // namespace

HandOverTable::HandOverTable(const HandOverMeasurements& measurements, std::vector<OverrideOptions> usual)
    : m_measurements(measurements), m_usual(std::move(usual))
{
    named(this, "handOvers", tr("What each format gives"));
    setHeaderLabels({tr("Format"), tr("The model that the file gives"), tr("With a repaired model")});
    setRootIsDecorated(false);
    setAlternatingRowColors(true);
    setFrameShape(QFrame::NoFrame);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    for (const OverrideOptions& file : m_usual) {
        const QString title = toQt(overrideFormat(file.format).title);
        addTopLevelItem(new QTreeWidgetItem({file.isPrecisionsOnly ? tr("%1, precisions only").arg(title) : title}));
    }
    connect(&measurements, &HandOverMeasurements::changed, this, &HandOverTable::showResults);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
        if (row)
            emit formatChosen(indexOfTopLevelItem(row));
    });
}

void HandOverTable::showFormat(int index)
{
    const QSignalBlocker blocker(this);
    setCurrentItem(topLevelItem(index));
}

void HandOverTable::showResults()
{
    for (int row = 0; OverrideOptions file : m_usual) {
        const HandOverResult asRead = m_measurements.resultOf(file);
        file.withRepairs = true;
        showInCell(*topLevelItem(row), AsReadColumn, asRead);
        showInCell(*topLevelItem(row++), WithRepairsColumn,
                   asRead.grade ? m_measurements.resultOf(file) : HandOverResult());
    }
}

} // namespace quantscope
