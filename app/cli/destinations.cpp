#include "app/cli/destinations.h"

#include "pictures/decoder.h"

namespace quantscope {
namespace {

bool liesIn(const Path& file, const Path& folder)
{
    std::error_code missing;
    const Path relative = canonical(file, missing).lexically_relative(weakly_canonical(absolute(folder)));
    return !missing && !relative.empty() && *relative.begin() != "..";
}

/// A result may go into the folder of the samples, but not over one of them.
void checkAgainstSamples(const Path& destination, const DataChoice& data, const Model& model)
{
    for (const Path& path : {data.calibration.path, data.evaluationPath}) {
        if (path.empty() || !liesIn(destination, path))
            continue;
        DataSpec spec = data.calibration;
        spec.path = path;
        spec.limit = 0;
        spec.isRandom = false;
        const SampleSet samples(model.source(), spec, decodePicture);
        std::vector<Path> files{path};
        for (std::size_t index = 0; index < samples.size(); ++index)
            files.push_back(pathFromUtf8(samples.nameOf(index)));
        checkDestination(destination, files);
    }
}

void checkRecipeDestination(const Options& options, const Project& project)
{
    if (options.saveRecipeTo.empty() || options.isDryRun)
        return;
    if (!options.output.empty() &&
        weakly_canonical(absolute(options.output)) == weakly_canonical(absolute(options.saveRecipeTo)))
        throw Error("The recipe and the output cannot both go to {}", toUtf8(options.output));
    if (!project.fingerprint.empty())
        checkDestination(options.saveRecipeTo, {options.recipeFile});
}

} // namespace

void checkDestinations(const Options& options, const Project& project, const Model& model)
{
    const DataChoice data = project.data.value_or(DataChoice());
    for (const Path& destination :
         {options.output, options.reportFile, options.isDryRun ? Path() : options.saveRecipeTo}) {
        if (destination.empty())
            continue;
        checkDestination(destination, model.files());
        checkDestination(destination, options.statisticsFiles);
        checkDestination(destination, {options.overridesFile, data.labelsPath});
        checkAgainstSamples(destination, data, model);
    }
    if (!options.output.empty())
        checkDestination(options.output, {options.recipeFile});
    checkRecipeDestination(options, project);
}

} // namespace quantscope
