#include "core/report/run_words.h"

#include <algorithm>

namespace quantscope {

Message nameOf(const Run& run)
{
    return run.isNamedByUser ? Message::verbatim(run.name) : run.label;
}

std::vector<const Run*> newestFirst(std::vector<const Run*> runs)
{
    std::ranges::sort(runs, std::greater(), &Run::number);
    return runs;
}

Message describeSamplesOf(std::span<const Run> runs)
{
    if (runs.empty())
        return {};
    if (!std::ranges::all_of(runs, [&](const Run& run) { return haveSameSamples(runs.front(), run); }))
        return Message("Not all on the same samples");
    const Message samples = runs.front().verdict().evaluation.shortMessage();
    return runs.size() == 1 ? Message("Measured on {}", samples) : Message("All on the same {}", samples);
}

Message describeSameness(const Difference& difference)
{
    const Message rules = countOf(difference.sameRules, "rule", "rules");
    const Message settings = countOf(difference.sameSettings, "setting", "settings");
    if (difference.sameRules > 0 && difference.sameSettings > 0)
        return Message("The same in both: {} and {}", rules, settings);
    if (difference.sameRules + difference.sameSettings == 0)
        return {};
    return Message("The same in both: {}", difference.sameRules > 0 ? rules : settings);
}

Message describeMacs(const MacShares& macs)
{
    return Message("8-bit {}, 16-bit {}, float {}", formatPercent(macs.narrow), formatPercent(macs.wide),
                   formatPercent(macs.floats));
}

} // namespace quantscope
