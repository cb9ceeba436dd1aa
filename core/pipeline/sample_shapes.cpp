#include "core/pipeline/sample_shapes.h"

#include "core/samples/padding.h"
#include "core/target/fallbacks.h"

namespace quantscope {

SampleShapes findSampleShapes(const Graph& graph, const SampleSource& samples, const Progress& progress)
{
    const std::vector<std::string> open = graph.namesOf(openInputsOf(graph));
    SampleShapes found;
    const auto include = [&](const Sample& sample) {
        found.canBePadded = found.canBePadded && takesPadding(sample);
        for (const std::string& name : open) {
            const Dims& dims = sample.at(name).dims();
            Dims& largest = found.largest.try_emplace(name, dims).first->second;
            found.areEqual = found.areEqual && largest == dims;
            if (elementCount(dims) > elementCount(largest))
                largest = dims;
        }
    };
    const auto read = [&](SampleSet set) {
        set.forEach(phrase("Reading the shapes of the samples"), progress,
                    [&](std::size_t, const Sample& sample) -> Conclusion { return [&, sample] { include(sample); }; });
    };
    // A file that does not fit is refused even if its samples are not chosen, so all of them count.
    for (SampleSet& set : samples.wholeSets(progress))
        read(std::move(set));

    // No shape that a user can give has an axis without elements.
    const auto isEmpty = [](const auto& entry) { return entry.second.empty() || elementCount(entry.second) == 0; };
    if (std::erase_if(found.largest, isEmpty) > 0)
        found.areEqual = found.canBePadded = false;
    return found;
}

} // namespace quantscope
