#include "tests/support/run_fixtures.h"

#include "core/pipeline/run_records.h"

namespace quantscope::test {

Run measuredRun(Pipeline& pipeline, const Recipe& recipe, const Path& comparedFile)
{
    const Job job = comparedFile.empty() ? Job(jobs::Analyze{recipe}) : Job(jobs::Compare::of(comparedFile, recipe));
    return runOfResult(pipeline, pipeline.run(job), comparedFile, identifySamples(pipeline, {}, {}));
}

} // namespace quantscope::test
