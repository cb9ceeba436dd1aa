#include "ui/panels/awaited_results.h"

#include <QVBoxLayout>

namespace quantscope {

AwaitedResults::AwaitedResults(Workspace& workspace, const QString& objectName, QString withoutSamples, QWidget* parent)
    : EmptyState(objectName, parent), m_workspace(workspace), m_withoutSamples(std::move(withoutSamples))
{
    connect(&workspace.results, &Results::changed, this, &AwaitedResults::refresh);
    connect(&workspace.results.jobs(), &JobRunner::busyChanged, this, &AwaitedResults::refresh);
    connect(this, &EmptyState::clicked, this,
            [&workspace] { emit workspace.actionWanted(workspace.document.data() ? "analyze" : "chooseData"); });
    refresh();
}

void AwaitedResults::setSentenceForResult(const QString& sentence)
{
    m_withResult = sentence;
    refresh();
}

void AwaitedResults::refresh()
{
    Results& results = m_workspace.results;
    const Document& document = m_workspace.document;
    if (!document.model())
        setMessage({});
    else if (results.current() && !results.isPreliminary())
        setMessage(m_withResult);
    else if (!document.data())
        setMessage(m_withoutSamples, tr("Choose Samples…"));
    else if (results.jobs().isBusy())
        setMessage(tr("This fills in when the analysis is done."));
    else if (!results.failure().isEmpty() || document.plan()->hasErrors())
        setMessage(tr("There are no figures, because the analysis failed. The Messages tab says why."));
    else
        setMessage(tr("There are no figures, because the analysis has not run to its end."), tr("Analyze"));
}

void cover(QWidget& view, QWidget& sheet)
{
    auto* layout = new QVBoxLayout(&view);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(&sheet);
}

} // namespace quantscope
