#include "ui/samples/samples_panel.h"

#include "ui/base/panel.h"
#include "ui/document/workspace.h"
#include "ui/panels/outputs_panel.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>

namespace quantscope {
namespace {

/// It is not modal, so that the result card shows what a change of role does.
QDialog* makeOutputsDialog(Workspace& workspace, QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("outputsDialog");
    dialog->setWindowTitle(SamplesPanel::tr("Roles and Figures"));
    dialog->resize(scaled(760), scaled(440));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(panelPadding, panelPadding, panelPadding, panelPadding);
    layout->addWidget(new OutputsPanel(workspace), 1);
    layout->addWidget(buttons);
    return dialog;
}

} // namespace

SamplesPanel::SamplesPanel(Workspace& workspace, QWidget* parent) : SampleGallery(parent), m_workspace(workspace)
{
    setObjectName("samplesPanel");
    QDialog* outputs = makeOutputsDialog(workspace, this);
    QPushButton* figures = makeButton("showOutputs", tr("Roles and figures…"), {}, ButtonKind::Small);
    addControl(figures);
    connect(figures, &QPushButton::clicked, outputs, [outputs] {
        outputs->show();
        outputs->activateWindow();
    });
    connect(this, &SampleGallery::emptyButtonClicked, this,
            [this] { emit m_workspace.actionWanted(m_workspace.document.data() ? "analyze" : "chooseData"); });
    connect(&workspace.results, &Results::changed, this, &SamplesPanel::followResults);
    connect(&workspace.runs, &Runs::changed, this, &SamplesPanel::followResults);
    connect(&workspace.results.jobs(), &JobRunner::busyChanged, this, &SamplesPanel::followResults);
    followResults();
}

void SamplesPanel::followResults()
{
    Results& results = m_workspace.results;
    const std::shared_ptr<const Measurement>& shown = results.current();
    const Run* run = m_workspace.runs.shown();
    setAnalysis(shown ? std::shared_ptr<const Analysis>(shown, &shown->analysis()) : nullptr,
                run ? tr("Run %1").arg(run->number) : QString());
    const Run* baseline = m_workspace.runs.baseline();
    if (run && baseline && baseline != run && baseline->samples.evaluation == run->samples.evaluation)
        setQuotedRun(baseline->analysis, tr("Run %1").arg(baseline->number));
    else
        setQuotedRun(nullptr, {});
    setCaveat(results.isStale() ? tr("These are from before your last change.") : QString());

    const std::shared_ptr<const Model>& model = m_workspace.document.model();
    if (model && model->isQuantized())
        setEmptyMessage(tr("This model is quantized already, so there is no float model to compare its results with."));
    else if (!m_workspace.document.data())
        setEmptyMessage(tr("Add samples to see those on which the quantized model does worst."), tr("Choose samples…"));
    else if (results.jobs().isBusy())
        setEmptyMessage(tr("The worst samples appear here when the analysis is done."));
    else
        setEmptyMessage(tr("The worst samples appear here after an analysis."), tr("Analyze"));
}

} // namespace quantscope
