#include "app/cli/calibrate_command.h"

#include "app/cli/destinations.h"
#include "app/cli/report.h"
#include "core/base/text.h"
#include "pictures/decoder.h"

#include <nlohmann/json.hpp>

namespace quantscope {

std::string runCalibrate(const Options& options, const Project& project, const Progress& progress)
{
    const bool merges = !options.statisticsFiles.empty();
    const DataChoice data = merges ? DataChoice() : project.data.value_or(DataChoice());
    if (!merges && !data.calibration.namesSamples())
        throw Error("{} names no samples. Give --data PATH", toUtf8(options.recipeFile));
    const auto model = std::make_shared<const Model>(Model::load(options.model, progress));
    if (!model->obstacle().empty())
        throw Error("{}: {}", toUtf8(options.model), model->obstacle());
    checkDestinations(options, project, *model);

    Workbench workbench(model, data, decodePicture, options.earlierWork());
    const LabelledStatistics labelled = workbench.statisticsToStore(options.shard, progress);
    const DataLabel& samples = labelled.statistics.data;
    const DataLabel others =
        merges || !data.evaluationPath.empty() ? DataLabel() : workbench.evaluationSamples(progress).label();
    const std::size_t heldBack = others.kinship == DataLabel::Kinship::HeldBack ? others.count : 0;
    const std::string bytes = serializeStatistics(labelled, model->tidied());
    progress.report(phrase("Writing"));
    writeFileAtomically(options.output, bytes);

    std::vector<std::string> warnings = options.warnings;
    for (const Finding& finding : workbench.findingsOfData(labelled.statistics)) {
        if (finding.kind != "fewer_samples" || options.shard.count == 1)
            warnings.push_back(finding.message);
    }
    std::vector<std::string> shards;
    shards.reserve(labelled.parts.size());
    for (const LabelledStatistics::Part& part : labelled.parts)
        shards.push_back(part.shard.text());
    if (options.asJson)
        return formatJson({{"model", toUtf8(options.model)},
                           {"file", toUtf8(options.output)},
                           {"bytes", bytes.size()},
                           {"samples", samples.count},
                           {"held_back", heldBack},
                           {"shards", shards},
                           {"warnings", warnings}});

    std::string text = reportLine(phrase("Calibrated"), phrase("on {}", samples.text()));
    if (heldBack > 0)
        text += reportLine(phrase("Held back"),
                           phrase("{} to measure on (none with --eval PATH)", counted(heldBack, "sample", "samples")));
    if (shards != std::vector{Shard().text()})
        text += reportLine(phrase("Shards"), abridged(shards, 8));
    text += reportLine(phrase("Wrote"), phrase("{} ({})", toUtf8(options.output), formatBytes(bytes.size())));
    for (const std::string& warning : warnings)
        text += reportLine(phrase("Warning"), warning);
    return text;
}

} // namespace quantscope
