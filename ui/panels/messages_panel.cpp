#include "ui/panels/messages_panel.h"

#include "core/plan/explain.h"
#include "core/workflow/verdict_text.h"
#include "ui/base/icons.h"
#include "ui/base/panel.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/panels/awaited_results.h"
#include "ui/panels/cell_delegates.h"

#include <ranges>

namespace quantscope {
namespace {

QIcon iconOfNote()
{
    return iconNamed("info-circle", &Theme::faintInk);
}

} // namespace

MessagesPanel::MessagesPanel(const Workspace& workspace, QWidget* parent)
    : QListWidget(parent), m_workspace(workspace), m_empty(new EmptyState("noMessages"))
{
    named(this, "messages", tr("Messages"));
    setFrameShape(QFrame::NoFrame);
    setAlternatingRowColors(true);
    setItemDelegate(new ParagraphDelegate(this, panelPadding - 4));
    m_empty->setMessage(tr("There is no warning and no note."));
    cover(*viewport(), *m_empty);
    connect(&workspace.results, &Results::changed, this, &MessagesPanel::reload);
    connect(&workspace.results, &Results::sensitivityChanged, this, [this] {
        if (!m_workspace.results.warnings().empty())
            reload();
    });
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        if (item != m_rejectedSwitch)
            return;
        m_showsRejected = item->checkState() == Qt::Checked;
        showRejectedMethods();
    });
}

void MessagesPanel::reload()
{
    m_rejected.clear();
    m_rejectedSwitch = nullptr;
    clear();
    const Results& results = m_workspace.results;
    if (!m_workspace.document.model())
        return;
    listProblems();
    emit problemCountChanged(count());

    if (results.verdict())
        listRepairs(*results.verdict());
    for (const Message& note : m_workspace.document.model()->noteMessages())
        add(iconOfNote(), toQt(note));
    // What the plan says is not true of another tool's file.
    if (results.comparedFile().empty())
        listPlan();
    m_empty->setVisible(count() == 0);
}

QListWidgetItem* MessagesPanel::add(const QIcon& icon, const QString& text)
{
    return new QListWidgetItem(icon, text, this);
}

void MessagesPanel::listProblems()
{
    const Results& results = m_workspace.results;
    const Plan& plan = *m_workspace.document.plan();
    QStringList errors = toQt(plan.diagnosticsOf(Severity::Error));
    if (!results.failure().isEmpty())
        errors << results.failure();
    if (const Verdict* verdict = results.verdict(); verdict && !results.isStale() && !verdict->violations.empty())
        errors << tr("The model breaks the rules of %1 in %2. The Execution tab lists them.")
                      .arg(toQt(plan.target.title), toQt(counted(verdict->violations.size(), "place", "places")));
    for (const QString& error : errors)
        add(iconNamed("x-octagon-fill", &Theme::failed), error);

    const QStringList ofPlan =
        results.comparedFile().empty() ? toQt(plan.diagnosticsOf(Severity::Warning)) : QStringList();
    for (const QString& warning : ofPlan + toQt(results.warnings()))
        add(iconNamed("exclamation-triangle-fill", &Theme::below), warning);
}

void MessagesPanel::listRepairs(const Verdict& verdict)
{
    QStringList rejected;
    for (const RepairStep& step : verdict.repairs) {
        if (step.isKept)
            add(iconNamed("magic", &Theme::good), toQt(describe(step)));
        else if (step.method.empty())
            add(iconOfNote(), toQt(step.description));
        else
            rejected << tr("Tried, and not kept: %1").arg(toQt(describe(step)));
    }
    if (rejected.isEmpty())
        return;
    auto* tick = new QListWidgetItem(tr("Show the methods that were tried and not kept (%1)").arg(rejected.size()));
    tick->setCheckState(m_showsRejected ? Qt::Checked : Qt::Unchecked);
    addItem(tick);
    m_rejectedSwitch = tick;
    for (const QString& text : rejected)
        m_rejected.push_back(add(iconNamed("dash-circle", &Theme::faintInk), text));
    showRejectedMethods();
}

void MessagesPanel::listPlan()
{
    constexpr std::size_t mostListedOverrides = 200;
    const Document& document = m_workspace.document;
    const Model& model = *document.model();
    for (const auto& [reason, nodes] : summarize(model, *document.plan()).leftFloat) {
        std::vector<std::string> names;
        names.reserve(nodes.size());
        for (const NodeId id : nodes)
            names.push_back(model.source()[id].name);
        const QString pattern = nodes.size() == 1 ? tr("The node %1 stays in float. %2")
                                                  : tr("The nodes %1 stay in float. For each of them: %2");
        add(iconOfNote(), pattern.arg(toQt(someOf(names, 2)), toQt(messageOf(reason, document.plan()->target))));
    }
    const TensorOverrides& overrides = document.recipe().overrides;
    for (const auto& [tensor, given] : overrides | std::views::take(mostListedOverrides))
        add(iconOfNote(), tr("Override of %1: %2").arg(toQt(tensor), toQt(formatOverride(given)).left(160)));
    if (overrides.size() > mostListedOverrides)
        add(iconOfNote(), tr("The recipe has %1 more overrides.").arg(overrides.size() - mostListedOverrides));
}

void MessagesPanel::showRejectedMethods()
{
    for (QListWidgetItem* row : m_rejected)
        row->setHidden(!m_showsRejected);
}

} // namespace quantscope
