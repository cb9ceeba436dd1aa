#include "ui/runs/runs_panel.h"

#include "core/report/run_words.h"
#include "ui/base/icons.h"
#include "ui/base/panel.h"
#include "ui/base/remark_box.h"
#include "ui/base/strings.h"
#include "ui/document/runs.h"
#include "ui/runs/run_table.h"

#include <QBoxLayout>
#include <QMenu>
#include <QMessageBox>

namespace quantscope {
namespace {

/// The words stay its accessible name while it shows only its icon.
void setWords(QPushButton& button, const QString& words, const QString& toolTip)
{
    button.setAccessibleName(words);
    button.setToolTip(toolTip);
}

} // namespace

RunsPanel::RunsPanel(Runs& runs, QWidget* parent)
    : QWidget(parent), m_runs(runs), m_header(new PanelHeader(tr("Runs"))), m_warning(new RemarkBox("runsWarning")),
      m_warningRow(new QWidget), m_table(new RunTable(runs)), m_exportMenu(makeExportMenu()),
      m_restore(makeButton("restoreRun", {}, "arrow-counterclockwise", ButtonKind::Small)),
      m_export(makeButton("exportRun", {}, "box-arrow-up", ButtonKind::Small)),
      m_rename(makeButton("renameRun", {}, "pencil", ButtonKind::Small)),
      m_remove(makeIconButton("removeRun", tr("Delete the run"), "trash3")),
      m_report(makeButton("reportRuns", {}, "file-text", ButtonKind::Small))
{
    fillAsPanel(*this);
    QWidget* divider = makeDivider(Qt::Vertical);
    divider->setFixedHeight(scaled(16));
    for (QWidget* control : std::initializer_list<QWidget*>{m_restore, m_export, m_rename, m_remove, divider, m_report})
        m_header->addControl(control);
    m_header->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* warningLayout = new QVBoxLayout(m_warningRow);
    warningLayout->setContentsMargins(panelPadding, 2, 8, 2);
    warningLayout->addWidget(m_warning);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 3, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(m_header);
    layout->addWidget(m_warningRow);
    layout->addWidget(m_table, 1);

    connect(m_restore, &QPushButton::clicked, this, [this] {
        // The button is about to be disabled, and would hand the focus on to Export.
        m_table->setFocus();
        m_runs.restore(m_table->selectedRun());
    });
    connect(m_export, &QPushButton::clicked, this,
            [this] { m_exportMenu->popup(m_export->mapToGlobal(m_export->rect().bottomLeft())); });
    connect(m_rename, &QPushButton::clicked, m_table, &RunTable::renameSelected);
    connect(m_remove, &QToolButton::clicked, this, &RunsPanel::askToRemove);
    connect(m_report, &QPushButton::clicked, this, [this] { emit reportWanted(m_table->comparedRuns()); });
    connect(m_table, &RunTable::removalWanted, this, &RunsPanel::askToRemove);
    connect(m_table, &QWidget::customContextMenuRequested, this, &RunsPanel::showContextMenu);
}

QMenu* RunsPanel::makeExportMenu()
{
    auto* menu = new QMenu(tr("Export"), this);
    menu->setObjectName("exportRunMenu");
    menu->addAction(tr("Quantized Model…"), this, [this] { emit modelWanted(m_table->selectedRun()); });
    menu->addSeparator();
    for (const OverrideFormat& format : overrideFormats())
        menu->addAction(plainMenuText(toQt(format.title)) + "…", this,
                        [this, &format] { emit overridesWanted(m_table->selectedRun(), format); });
    menu->addSeparator();
    menu->addAction(tr("Report as HTML…"), this, [this] { emit reportWanted({m_table->selectedRun()}); });
    return menu;
}

void RunsPanel::refresh()
{
    const std::vector<const Run*> ticked = m_runs.ticked();
    const QString samples = toQt(describeSamplesOf(m_runs.all()));
    m_header->setNote(m_runs.all().size() > 1 && ticked.size() < 2 ? tr("Tick runs to compare them. %1").arg(samples)
                                                                   : samples);
    const Message obstacle = ticked.size() > 1 ? whyNotComparable(ticked) : Message();
    m_warning->showWarning(toQt(obstacle));
    m_warningRow->setVisible(!obstacle.empty());
    showButtons();
}

void RunsPanel::showButtons()
{
    const int number = m_table->selectedRun();
    const Run* run = m_runs.find(number);
    const bool isInUse = run && run == m_runs.current();
    setWords(*m_restore, tr("Restore run %1").arg(number),
             isInUse ? tr("This run is in use already.")
                     : tr("Go back to this run's recipe and figures (Enter). Undo takes that back."));
    setWords(*m_export, tr("Export run %1…").arg(number),
             run && run->isOfFile() ? tr("Another tool has made this model, so there is no recipe to export.")
                                    : tr("Write this run's model or overrides. The recipe in use stays as it is."));
    setWords(*m_rename, tr("Rename"), tr("Rename the run (F2)"));
    setWords(*m_report, wordsOfReportButton(),
             tr("Write one web page that you can send. Tick several runs to compare them in it."));
    m_remove->setToolTip(m_runs.canRemove(number) ? tr("Delete the run (Del)")
                                                  : tr("The run on the screen cannot be deleted."));

    m_restore->setEnabled(run && !isInUse);
    m_export->setEnabled(run && !run->isOfFile());
    m_exportMenu->setEnabled(m_export->isEnabled());
    m_rename->setEnabled(run);
    m_remove->setEnabled(m_runs.canRemove(number));
    m_report->setEnabled(run);
    fitButtons();
}

void RunsPanel::fitButtons()
{
    const std::array buttons{m_rename, m_export, m_restore};
    for (QPushButton* button : {m_rename, m_export, m_restore, m_report})
        button->setText(button->accessibleName());
    for (QPushButton* button : buttons) {
        m_header->layout()->invalidate();
        if (m_header->layout()->sizeHint().width() > width())
            button->setText({});
    }
}

void RunsPanel::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    fitButtons();
}

void RunsPanel::showContextMenu(const QPoint& position)
{
    const int number = m_table->selectedRun();
    if (number == 0)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addActionOf = [menu](QAbstractButton* button, const QString& text) {
        menu->addAction(button->icon(), text, button, &QAbstractButton::click)->setEnabled(button->isEnabled());
    };
    addActionOf(m_restore, tr("Restore"));
    QAction* baseline = menu->addAction(tr("Compare the Result with This Run"), this,
                                        [this, number](bool isOn) { m_runs.setBaseline(isOn ? number : 0); });
    baseline->setCheckable(true);
    baseline->setChecked(m_runs.baseline() == m_runs.find(number));
    menu->addMenu(m_exportMenu);
    menu->addSeparator();
    addActionOf(m_rename, tr("Rename"));
    addActionOf(m_remove, tr("Delete…"));
    menu->popup(m_table->viewport()->mapToGlobal(position));
}

void RunsPanel::askToRemove()
{
    const int number = m_table->selectedRun();
    if (!m_runs.canRemove(number))
        return;
    auto* box = new QMessageBox(QMessageBox::Question, "Quantscope",
                                tr("Delete run %1, “%2”? Undo does not bring back a deleted run.")
                                    .arg(number)
                                    .arg(toQt(m_runs.find(number)->name)),
                                QMessageBox::Yes | QMessageBox::Cancel, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->button(QMessageBox::Yes)->setText(tr("Delete"));
    connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, this, [this, number] { m_runs.remove(number); });
    box->open();
}

QString RunsPanel::wordsOfReportButton() const
{
    if (const std::size_t ticked = m_runs.ticked().size(); ticked > 1)
        return tr("Report of %1 ticked…").arg(ticked);
    const std::vector<int> numbers = m_table->comparedRuns();
    return numbers.size() == 2 ? tr("Report of runs %1 and %2…").arg(numbers[0]).arg(numbers[1])
                               : tr("Report of run %1…").arg(m_table->selectedRun());
}

} // namespace quantscope
