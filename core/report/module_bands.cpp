#include "core/report/module_bands.h"

#include "core/explain/error_shares.h"

namespace quantscope {
namespace {

void addSharesToWidestBands(std::vector<ModuleBand>& bands, std::span<const TopModule> modules,
                            const ErrorShares& shares)
{
    std::map<std::size_t, ModuleBand*> widestOfModule;
    for (ModuleBand& band : bands) {
        ModuleBand*& widest = widestOfModule[band.module];
        if (!widest || band.last - band.first > widest->last - widest->first)
            widest = &band;
    }
    for (const auto& [module, band] : widestOfModule)
        band->share = shares.sumOf(modules[module].nodes).total();
}

} // namespace

std::vector<ModuleBand> bandsAlong(const SignalPath& path, std::span<const TopModule> modules,
                                   const ErrorShares* shares)
{
    std::map<NodeId, std::size_t> moduleOfNode;
    for (std::size_t module = 0; module < modules.size(); ++module) {
        for (const NodeId id : modules[module].nodes)
            moduleOfNode.emplace(id, module);
    }
    std::vector<ModuleBand> bands;
    for (std::size_t place = 0; place < path.tensors.size(); ++place) {
        const auto found = moduleOfNode.find(path.tensors[place]->node);
        if (found == moduleOfNode.end())
            continue;
        if (bands.empty() || bands.back().module != found->second)
            bands.push_back({found->second, modules[found->second].title, place});
        bands.back().last = place;
    }
    if (shares && !shares->bySourceNode.empty())
        addSharesToWidestBands(bands, modules, *shares);
    return bands;
}

} // namespace quantscope
