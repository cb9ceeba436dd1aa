#include "ui/panels/outputs_panel.h"

#include "core/workflow/task_choices.h"
#include "ui/base/panel.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/panels/role_chooser.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace quantscope {
namespace {

/// In the first column of an output's row and of its figures' rows.
constexpr int outputNameRole = Qt::UserRole;

QTreeWidgetItem* addOutputRow(QTreeWidgetItem* parent, const QStringList& cells, const std::string& output)
{
    auto* item = new QTreeWidgetItem(parent, cells);
    item->setData(0, outputNameRole, toQt(output));
    for (int column = 0; column < cells.size(); ++column)
        item->setToolTip(column, plainToolTip(cells[column]));
    if (!item->parent())
        item->setFont(0, fontFor(TextRole::Strong));
    return item;
}

QString textOfInterval(Figure figure, const std::optional<Range>& interval)
{
    if (!interval)
        return {};
    return OutputsPanel::tr("%1 to %2")
        .arg(toQt(valueOf(figure, interval->low)), toQt(valueOf(figure, interval->high)));
}

} // namespace

OutputsPanel::OutputsPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_document(workspace.document), m_results(workspace.results),
      m_roles(new RoleChooser(workspace.document)),
      m_rows(named(new QTreeWidget, "outputs", tr("Outputs and their figures"))),
      m_footnote(new TextLabel({}, TextRole::Body, &Theme::faintInk))
{
    m_rows->setHeaderLabels({tr("Output and figure"), tr("Role and value"), tr("Float model"), tr("Likely range")});
    m_rows->setAlternatingRowColors(true);
    m_rows->setTextElideMode(Qt::ElideMiddle);
    m_rows->header()->resizeSection(0, scaled(250));
    m_rows->header()->resizeSection(1, scaled(210));
    m_footnote->setObjectName("outputsFootnote");
    m_footnote->setWordWrap(true);
    auto* advice = new TextLabel(tr("An output's role decides which figures judge it, and what Quantscope protects."));
    advice->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(scaled(8));
    layout->addWidget(advice);
    layout->addWidget(m_roles);
    layout->addWidget(m_rows, 1);
    layout->addWidget(m_footnote);
    connect(&m_results, &Results::changed, this, &OutputsPanel::reload);
    connect(m_rows, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item)
            m_roles->setOutput(item->data(0, outputNameRole).toString());
    });
    reload();
}

const OutputFigures* OutputsPanel::figuresOf(const std::string& output) const
{
    const Verdict* verdict = m_results.verdict();
    if (!verdict)
        return nullptr;
    const auto found = std::ranges::find(verdict->outputs, output, &OutputFigures::name);
    return found == verdict->outputs.end() ? nullptr : &*found;
}

void OutputsPanel::reload()
{
    const QSignalBlocker blocker(m_rows);
    m_rows->clear();
    // The roles stay within reach, since a wrong one may be why there are no new figures.
    m_rows->setEnabled(!m_results.isStale());
    m_roles->reload();
    if (m_document.model())
        listOutputs();
    const Verdict* verdict = m_results.verdict();
    if (!m_results.failure().isEmpty())
        m_footnote->setText(m_results.failure());
    else if (!verdict || verdict->outputs.empty())
        m_footnote->setText(tr("The figures appear here after an analysis."));
    else
        m_footnote->setText(tr("The figures are measured on %1. On other such samples, each would lie in its likely "
                               "range 19 times out of 20.")
                                .arg(toQt(verdict->evaluation.shortMessage())));
}

void OutputsPanel::listOutputs()
{
    const Project& project = m_document.project();
    const Graph& source = m_document.model()->source();
    // By their role in words, such as "state (guessed)".
    std::map<QString, std::vector<std::string>> unjudged;
    for (const std::string& name : source.namesOf(source.main().outputs)) {
        std::optional<OutputTask> task = chosenTaskOf(project, name);
        const QString pattern = task ? tr("%1 (chosen)") : tr("%1 (guessed)");
        if (const OutputFigures* measured = figuresOf(name); measured && !m_results.isStale())
            task = measured->meaning.task;
        else if (!task && project.guessedTasks.contains(name))
            task = project.guessedTasks.at(name);

        const QString role = task ? pattern.arg(toQt(task->text())) : tr("Its role is not known yet");
        if (task && !isJudged(task->role))
            unjudged[role].push_back(name);
        else
            addOutput(name, role);
    }
    if (unjudged.empty())
        return;
    QStringList parts;
    for (const auto& [role, names] : unjudged)
        parts << tr("%1: %2").arg(role, toQt(abridged(names)));
    addOutputRow(m_rows->invisibleRootItem(), {tr("Not judged"), parts.join("; ")}, unjudged.begin()->second.front());
}

void OutputsPanel::addOutput(const std::string& name, const QString& role)
{
    const OutputFigures* output = figuresOf(name);
    QTreeWidgetItem* row = addOutputRow(m_rows->invisibleRootItem(), {toQt(name), role}, name);
    if (!output)
        return;
    for (const auto& [figure, value, floatValue, interval] : output->task.all)
        addOutputRow(row,
                     {toQt(infoOf(figure).title), toQt(valueOf(figure, value)),
                      floatValue ? toQt(valueOf(figure, *floatValue)) : QString(), textOfInterval(figure, interval)},
                     name);
    addOutputRow(row,
                 {toQt(infoOf(Figure::SnrDb).title),
                  toQt(m_results.verdict()->snrOf(*output).message()),
                  {},
                  textOfInterval(Figure::SnrDb, output->task.snrInterval)},
                 name);
    row->setExpanded(true);
}

} // namespace quantscope
