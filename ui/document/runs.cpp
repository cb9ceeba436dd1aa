#include "ui/document/runs.h"

#include "core/pipeline/run_records.h"
#include "core/runs/run_details.h"
#include "ui/base/strings.h"

#include <QElapsedTimer>

#include <ranges>

namespace quantscope {

Runs::Runs(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::aboutToOpen, this, [this] {
        m_jobs.cancel();
        m_isOpening = true;
    });
    connect(&document, &Document::opened, this, [this] {
        if (std::exchange(m_isOpening, false))
            adopt();
    });
}

/// Results announces the change, once it has dropped the figures of the model before.
void Runs::adopt()
{
    m_history = std::exchange(m_expected, {});
    for (Run& run : m_history.runs)
        run = fittedTo(*m_document.model(), std::move(run));
    m_shown = 0;
    m_isCurrent = false;
}

std::vector<const Run*> Runs::ticked() const
{
    std::vector<const Run*> runs;
    for (const int number : std::views::reverse(m_history.ticked))
        runs.push_back(find(number));
    return runs;
}

void Runs::announceEdit()
{
    emit edited();
    emit changed();
}

void Runs::setTicked(int number, bool isTicked)
{
    if (!find(number) || m_history.ticked.contains(number) == isTicked)
        return;
    if (isTicked)
        m_history.ticked.insert(number);
    else
        m_history.ticked.erase(number);
    announceEdit();
}

void Runs::setBaseline(int number)
{
    const int baseline = find(number) ? number : 0;
    if (std::exchange(m_history.baseline, baseline) == baseline)
        return;
    emit baselineChanged();
    announceEdit();
}

void Runs::compareWithShown()
{
    if (!shown() || m_history.baseline == m_shown) {
        setBaseline(0);
        return;
    }
    m_history.ticked.insert(m_shown);
    setBaseline(m_shown);
}

void Runs::rename(int number, const QString& name)
{
    const Run* run = find(number);
    const std::string wanted = name.simplified().toStdString();
    if (!run || wanted == run->name)
        return;
    m_history.find(number)->rename(wanted);
    announceEdit();
}

void Runs::remove(int number)
{
    if (!canRemove(number))
        return;
    if (m_history.baseline == number)
        setBaseline(0);
    m_history.remove(number);
    announceEdit();
}

void Runs::restore(int number)
{
    if (!find(number))
        return;
    // Each edit is heard by Results, which may change the history.
    const auto takeRun = [run = *find(number)](Project& project) {
        project.recipe = recipeToRestore(run, project.recipe);
        project.data = run.data;
    };
    m_document.edit(tr("Restore run %1").arg(number), takeRun, [this, number] { emit restored(number); });
}

void Runs::setShares(int number, std::shared_ptr<const ErrorShares> shares)
{
    if (Run* run = m_history.find(number)) {
        run->shares = std::move(shares);
        announceEdit();
    }
}

void Runs::tryRecipe(const Recipe& recipe, const QString& name)
{
    const auto measure = [pipeline = m_document.pipeline(), recipe,
                          known =
                              current() ? std::optional(current()->samples) : std::nullopt](const Progress& progress) {
        QElapsedTimer clock;
        clock.start();
        const Result result = pipeline->run(jobs::Analyze{recipe}, {progress});
        Run run = runOfResult(*pipeline, result, {}, identifySamples(*pipeline, known, progress));
        run.seconds = static_cast<double>(clock.elapsed()) / 1000;
        return run;
    };
    m_jobs.start(measure, [this, name, parent = m_history.latestShown](const Run& measured) {
        const int before = m_history.lastNumber;
        const int number = m_history.add(measured, parent);
        if (number > before)
            m_history.find(number)->rename(name.simplified().toStdString());
        m_history.ticked.insert(number);
        m_history.trim(m_shown);
        announceEdit();
        emit tried(number);
    });
}

int Runs::record(Run run)
{
    const int number = m_history.add(std::move(run), m_history.latestShown);
    m_history.trim(number);
    emit edited();
    return number;
}

const Run* Runs::rejudge(const Run& run, const std::vector<FigureGoal>& goals)
{
    std::optional<Run> judged = judgedBy(goals, run);
    if (!judged)
        return nullptr;
    Run* kept = m_history.find(run.number);
    *kept = std::move(*judged);
    emit edited();
    return kept;
}

void Runs::show(int number, bool isCurrent)
{
    m_shown = number;
    m_isCurrent = isCurrent;
    if (shown() && !shown()->isOfFile())
        m_history.latestShown = number;
    emit changed();
}

} // namespace quantscope
