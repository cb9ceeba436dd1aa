#include "core/workflow/result_cache.h"

#include "core/base/digest.h"
#include "core/base/language.h"
#include "core/base/platform.h"
#include "core/calibration/statistics_file.h"
#include "core/graph/graph_digest.h"
#include "core/repair/repairs_file.h"
#include "core/repair/study.h"
#include "core/runtime/providers.h"

#include <nlohmann/json.hpp>

namespace quantscope {

std::string ResultCache::keyOf(std::string_view kind, const std::string& subject)
{
    std::call_once(m_digesting, [&] {
        const Graph& graph = m_model.tidied();
        Digest digest;
        // Results hold ids.
        for (const Value& value : graph.values())
            digest.add(value.name);
        for (const Node& node : graph.nodes())
            digest.add(node.name);
        m_setting =
            digestOfAll(digest.text(), digestOf(graph), engineDigest(), runtimeVersion(), platform::processorKind());
    });
    return digestOfAll(m_setting, currentProvider(), kind, subject);
}

ResultCache::Calibration ResultCache::calibrate(SampleSet& samples, const Progress& progress)
{
    const Graph& graph = m_model.tidied();
    if (!m_disk)
        return {quantscope::calibrate(graph, samples, progress)};

    progress.report(phrase("Looking in the cache"));
    const std::string digest = samples.digest(progress);
    const std::string key = keyOf("statistics", digest);
    if (const std::optional<std::string> bytes = m_disk->find(key)) {
        progress.report(phrase("Using cached statistics"));
        Statistics found = parseStatistics(*bytes, key, graph).statistics;
        // The same samples may lie elsewhere by now.
        found.nameSamples(samples);
        return {std::move(found), digest};
    }
    LabelledStatistics made{key, {{}}, quantscope::calibrate(graph, samples, progress)};
    if (samples.digest(progress) != digest)
        return {std::move(made.statistics)};
    m_disk->store(key, serializeStatistics(made, graph));
    return {std::move(made.statistics), digest};
}

Repairs ResultCache::study(const Recipe& defaults, const Target& target, const Calibration& calibration,
                           const std::function<SampleSet()>& samples, const Progress& progress)
{
    const auto work = [&] {
        return quantscope::study(m_model, defaults, target, calibration.statistics, samples, progress);
    };
    if (calibration.digest.empty())
        return work();

    Recipe settings = defaults;
    settings.target = target.digest;
    // The steps are described in words.
    const std::string key = keyOf("repairs", calibration.digest + currentLanguage() + toJson(settings, {}).dump());
    if (const std::optional<std::string> bytes = m_disk->find(key))
        return parseRepairs(*bytes, samples, progress);
    Repairs made = work();
    // A window stays open while files change.
    if (samples().digest(progress) == calibration.digest)
        m_disk->store(key, serializeRepairs(made));
    return made;
}

std::optional<Fit> ResultCache::knownFit(const std::string& key)
{
    const std::optional<std::string> bytes = m_disk ? m_disk->find(keyOf("fit", key)) : std::nullopt;
    return bytes ? std::optional(parseFit(*bytes)) : std::nullopt;
}

Fit ResultCache::fit(const std::string& key, const std::function<Fit()>& work)
{
    if (std::optional<Fit> known = knownFit(key))
        return std::move(*known);
    Fit made = work();
    if (m_disk)
        m_disk->store(keyOf("fit", key), serializeFit(made));
    return made;
}

} // namespace quantscope
