#include "ui/window/status_bar.h"

#include "core/plan/explain.h"
#include "core/workflow/task_choices.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"

#include <QProgressBar>
#include <QToolButton>

#include <algorithm>

namespace quantscope {
namespace {

/// "degraded: box F1 0.906 (pinned: 0.849)". `pinned` may be null.
QString describeHeadline(const Assessment& assessment, const Verdict* pinned)
{
    QString text = toQt(assessment.shortMessage());
    const std::optional<double> before = pinned ? headlineFigureIn(*pinned, assessment) : std::nullopt;
    if (before && assessment.headline)
        text += StatusBar::tr(" (pinned: %1)").arg(toQt(valueOf(assessment.headline->figure, *before)));
    return text;
}

QString describeWorstSnr(const Verdict& verdict, const Verdict* pinned)
{
    const OutputFigures& worst = verdict.worstOutput();
    const QString pattern =
        verdict.isPredicted ? StatusBar::tr("Output SNR %1 simulated") : StatusBar::tr("Output SNR %1 deployed");
    QString text = pattern.arg(toQt(verdict.snrOf(worst).text()));
    if (!pinned)
        return text;
    const auto before = std::ranges::find(pinned->outputs, worst.name, &OutputFigures::name);
    if (before != pinned->outputs.end())
        text += StatusBar::tr(" (pinned: %1)").arg(toQt(verdict.snrOf(*before).text()));
    return text;
}

} // namespace

StatusBar::StatusBar(Workspace& workspace, QWidget* parent)
    : QStatusBar(parent), m_workspace(workspace), m_figures(makePlainLabel("figures")),
      m_stage(makePlainLabel("stage")), m_progress(named(new QProgressBar, "progress", tr("Progress"))),
      m_cancel(named(new QToolButton, "cancel", tr("Cancel")))
{
    m_figures->setWordWrap(false);
    m_figures->setIndent(4);
    m_stage->setWordWrap(false);
    m_stage->setMinimumWidth(0);
    m_progress->setFixedSize(130, 14);
    m_progress->setTextVisible(false);
    m_cancel->setText(tr("Cancel"));
    // The bar keeps its height, so that the canvas does not jump when work starts.
    m_figures->setMinimumHeight(m_cancel->sizeHint().height());
    addWidget(m_figures, 1);
    addPermanentWidget(m_stage);
    addPermanentWidget(m_progress);
    addPermanentWidget(m_cancel);
    connect(&workspace.results, &Results::changed, this, &StatusBar::showFigures);
    connect(&workspace.results, &Results::estimateChanged, this, &StatusBar::showFigures);
    showActivity();
}

void StatusBar::watch(JobRunner& jobs, std::function<void()> cancel)
{
    m_watched.push_back(&jobs);
    connect(&jobs, &JobRunner::busyChanged, this, &StatusBar::showActivity);
    connect(&jobs, &JobRunner::progressed, this, [this](const QString& stage, int done, int total) {
        m_stage->setText(stage);
        m_progress->setRange(0, total);
        m_progress->setValue(done);
    });
    connect(m_cancel, &QToolButton::clicked, &jobs, [&jobs, cancel = std::move(cancel)] {
        if (jobs.isBusy())
            cancel ? cancel() : jobs.cancel();
    });
}

void StatusBar::showActivity()
{
    const bool isBusy = std::ranges::any_of(m_watched, &JobRunner::isBusy);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_stage, m_progress, m_cancel})
        widget->setVisible(isBusy);
    if (!isBusy) {
        m_stage->clear();
        m_progress->setRange(0, 0);
    }
}

void StatusBar::showFigures()
{
    const Document& document = m_workspace.document;
    const Results& results = m_workspace.results;
    if (!document.model())
        return;
    if (const std::optional<Snr>& estimate = results.estimate(); estimate && estimate->value()) {
        QString text = tr("Output SNR about %1").arg(toQt(estimate->text()));
        if (const Verdict* before = results.verdict(); before && !before->outputs.empty())
            text += tr(" (was %1)").arg(toQt(before->snrOf(before->worstOutput()).text()));
        m_figures->setText(text + "  ·  " + tr("the exact figures follow"));
        m_figures->setToolTip({});
        m_figures->setEnabled(true);
        return;
    }
    if (!results.current()) {
        const PlanSummary planned = summarize(*document.model(), *document.plan());
        m_figures->setText(tr("Planned: %1 of %2 layers in integers").arg(planned.integerLayers).arg(planned.layers));
        m_figures->setToolTip({});
        m_figures->setEnabled(true);
        return;
    }
    const Verdict& verdict = results.current()->analysis().verdict;
    QStringList parts;
    if (!verdict.outputs.empty()) {
        const Verdict* pinned = results.pinned() ? &results.pinned()->analysis().verdict : nullptr;
        parts << describeHeadline(verdict.assessment, pinned) << describeWorstSnr(verdict, pinned);
        parts << tr("size %1×")
                     .arg(static_cast<double>(verdict.bytes) / static_cast<double>(document.model()->sizeOnDisk()), 0,
                          'f', 2);
    }
    parts << (verdict.isPredicted || verdict.ranOnBackend() ? tr("%1 of %2 layers in integers (predicted)")
                                                            : tr("%1 of %2 layers in integers"))
                 .arg(verdict.kernels.integerLayers)
                 .arg(verdict.kernels.integerLayers + verdict.kernels.floatLayers);
    if (const std::optional<Latency> latency = verdict.latency)
        parts << tr("latency %1×").arg(latency->ratio(), 0, 'f', 2);
    if (verdict.evaluation.count > 0)
        parts << tr("on %1").arg(toQt(verdict.evaluation.shortMessage()));
    if (verdict.calibration.isRandom)
        parts.prepend(tr("RANDOM DATA"));
    if (results.isStale())
        parts.prepend(tr("Out of date"));
    m_figures->setText(parts.join("  ·  "));
    m_figures->setEnabled(!results.isStale());

    QStringList outputs;
    for (const OutputFigures& output : verdict.outputs)
        outputs << tr("%1: %2 deployed, %3 simulated")
                       .arg(toQt(output.name), toQt(output.deployed.text()), toQt(output.simulated.text()));
    m_figures->setToolTip(plainToolTip(outputs.join('\n')));
}

} // namespace quantscope
