#include "ui/document/trade_offs.h"

#include "ui/base/strings.h"

namespace quantscope {

TradeOffs::TradeOffs(Document& document, Results& results, QObject* parent)
    : QObject(parent), m_document(document), m_results(results)
{
    connect(&document, &Document::aboutToChangeModel, this, &TradeOffs::forget);
    connect(&document, &Document::dataChanged, this, &TradeOffs::forget);
    connect(&document, &Document::planChanged, this, &TradeOffs::changed);
    connect(&m_jobs, &JobRunner::busyChanged, this, &TradeOffs::changed);
}

void TradeOffs::forget()
{
    m_tuning = {};
    m_jobs.cancel();
    emit changed();
}

void TradeOffs::tune(const Goal& goal)
{
    forget();
    m_goal = goal;
    m_start = m_document.recipe();
    Recipe aimed = m_start;
    aimed.goals = goal.figures;
    m_jobs.launch([this, pipeline = m_document.pipeline(), job = jobs::Tune{aimed, goal}](const Progress& progress,
                                                                                          const JobRunner::Post& post) {
        const auto deliver = [&](const Tuning& soFar) {
            post([this, soFar] {
                m_tuning = soFar;
                emit changed();
            });
        };
        const Result result = pipeline->run(job, {.progress = progress, .onTuning = deliver});
        deliver(result.tuning.value_or(Tuning()));
        post([this, warnings = result.warnings] {
            if (m_document.recipe() == m_start)
                apply(m_tuning.chosen);
            const QString verdict = tr("%1.").arg(toQt(m_tuning.choice().assessment.shortMessage()));
            emit finished((QStringList{verdict, toQt(m_tuning.message())} + toQt(warnings)).join(' '));
        });
    });
    emit started();
}

void TradeOffs::apply(std::size_t point)
{
    const TradeOff& chosen = m_tuning.points[point];
    m_results.setKnownSnr(chosen.recipe, chosen.score.snr);
    m_document.editRecipe(tr("Tune"), chosen.recipe);
}

std::optional<std::size_t> TradeOffs::appliedPoint() const
{
    const auto found = std::ranges::find(m_tuning.points, m_document.recipe(), &TradeOff::recipe);
    return found == m_tuning.points.end() ? std::nullopt : std::optional<std::size_t>(found - m_tuning.points.begin());
}

} // namespace quantscope
