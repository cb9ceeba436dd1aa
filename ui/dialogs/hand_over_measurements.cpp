#include "ui/dialogs/hand_over_measurements.h"

#include "ui/base/strings.h"

namespace quantscope {
namespace {

HandOverResult resultOfAssessment(const Assessment& assessment)
{
    return {toQt(assessment.shortMessage()), toQt(assessment.message()), assessment.grade};
}

} // namespace

HandOverMeasurements::HandOverMeasurements(std::shared_ptr<Pipeline> pipeline, Recipe recipe, QObject* parent)
    : QObject(parent), m_pipeline(std::move(pipeline)), m_recipe(std::move(recipe))
{
    connect(&m_jobs, &JobRunner::failed, this, [this](const QString& message) { keep({.failure = message}); });
}

HandOverMeasurements::Key HandOverMeasurements::keyOf(const OverrideOptions& file)
{
    return {file.format, file.isPrecisionsOnly, file.tool};
}

bool HandOverMeasurements::canMeasure() const
{
    return m_pipeline->data().calibration.namesSamples() && !m_pipeline->model()->isQuantized();
}

void HandOverMeasurements::want(std::vector<OverrideOptions> files)
{
    m_wanted = std::move(files);
    measureNext();
}

void HandOverMeasurements::setStopped(bool isStopped)
{
    m_isStopped = isStopped;
    m_jobs.cancel();
    m_running.reset();
    measureNext();
}

std::optional<HandOverFigures> HandOverMeasurements::figuresOf(const OverrideOptions& file) const
{
    const auto found = m_measured.find(keyOf(file));
    return found == m_measured.end() ? std::nullopt : found->second.figures;
}

bool HandOverMeasurements::isPending(const OverrideOptions& file) const
{
    return canMeasure() && !m_isStopped && !m_measured.contains(keyOf(file));
}

HandOverResult HandOverMeasurements::resultOf(const OverrideOptions& file) const
{
    if (!canMeasure())
        return {};
    const auto found = m_measured.find(keyOf(file));
    if (found == m_measured.end())
        return {m_running == keyOf(file) ? tr("Measuring…") : tr("Not measured yet")};
    const std::optional<HandOverFigures>& figures = found->second.figures;
    if (!figures || figures->asRead.grade == Grade::Unknown)
        return {tr("Cannot be measured"), found->second.failure};
    if (!file.withRepairs)
        return resultOfAssessment(figures->asRead);
    if (figures->withRepairs)
        return resultOfAssessment(*figures->withRepairs);
    return {tr("Adds nothing"), tr("No method has changed the weights, or this file has no ranges to go with them.")};
}

HandOverResult HandOverMeasurements::ownResult() const
{
    for (const auto& [key, measured] : m_measured) {
        if (measured.figures)
            return resultOfAssessment(measured.figures->own);
    }
    return {isMeasuring() ? tr("Measuring…") : tr("Not measured yet")};
}

void HandOverMeasurements::measureNext()
{
    const auto next = std::ranges::find_if(m_wanted, [this](const OverrideOptions& file) { return isPending(file); });
    if (next != m_wanted.end() && (next == m_wanted.begin() || !m_running))
        measure(*next);
    emit changed();
}

void HandOverMeasurements::measure(OverrideOptions file)
{
    if (m_running == keyOf(file))
        return;
    m_running = keyOf(file);
    // One job gives the figures both without and with a repaired model. Neither depends on an input list.
    file.withRepairs = false;
    file.inputListFolder.clear();
    const jobs::Export job{.recipe = m_recipe, .options = std::move(file), .isDryRun = true, .measures = true};
    m_jobs.start(
        [pipeline = m_pipeline, job](const Progress& progress) {
            return pipeline->run(job, {progress}).overrides.value_or(OverrideFile()).figures;
        },
        [this](const std::optional<HandOverFigures>& figures) { keep({figures}); });
}

void HandOverMeasurements::keep(const Measured& measured)
{
    if (m_running)
        m_measured[*m_running] = measured;
    m_running.reset();
    measureNext();
}

} // namespace quantscope
