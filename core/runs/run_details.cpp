#include "core/runs/run_details.h"

#include "core/explain/error_shares.h"
#include "core/runs/stored_members.h"

#include <ranges>

namespace quantscope {
namespace {

/// What a value holds outside itself.
template <class Value>
std::size_t heapBytesOf(const Value& value)
{
    std::size_t bytes = 0;
    if constexpr (StoredRecord<Value>) {
        std::apply([&](auto... member) { bytes = (heapBytesOf(value.*member) + ...); }, storedMembers<Value>);
    } else if constexpr (requires { value.has_value(); }) {
        bytes = value ? heapBytesOf(*value) : 0;
    } else if constexpr (std::ranges::sized_range<Value>) {
        using Item = std::ranges::range_value_t<Value>;
        bytes = value.size() * sizeof(Item);
        if constexpr (!std::is_trivially_copyable_v<Item>) {
            for (const Item& item : value)
                bytes += heapBytesOf(item);
        }
    }
    return bytes;
}

Run withAnalysis(Run run, Analysis analysis)
{
    run.bytes = memoryOf(analysis);
    run.analysis = std::make_shared<const Analysis>(std::move(analysis));
    return run;
}

void dropPictures(SampleFigures& sample)
{
    sample.pictures.reset();
    sample.masks.reset();
    sample.photo = {};
    if (sample.detections)
        sample.detections->picture = {};
}

bool refersOnlyToNodesOf(const Graph& source, const Run& run)
{
    const auto exists = [&](NodeId id) { return id.index() < source.nodes().size(); };
    const auto existsIfAny = [&](NodeId id) { return !id || exists(id); };
    const Analysis& analysis = *run.analysis;

    return std::ranges::all_of(analysis.tensors, existsIfAny, &TensorReport::node) &&
           std::ranges::all_of(analysis.constants, existsIfAny, &TensorReport::node) &&
           std::ranges::all_of(analysis.verdict.nodes, exists, &NodeRun::node) &&
           std::ranges::all_of(analysis.verdict.fallbacks, exists, &Fallback::node) &&
           (!run.shares || run.shares->fits(source));
}

} // namespace

std::size_t memoryOf(const Analysis& analysis)
{
    return heapBytesOf(analysis.verdict) + heapBytesOf(analysis.tensors) + heapBytesOf(analysis.constants);
}

Run withoutDetails(Run run)
{
    Analysis slim{run.verdict()};
    for (OutputFigures& output : slim.verdict.outputs) {
        std::ranges::for_each(output.worstSamples, dropPictures);
    }
    slim.tensors.reserve(run.analysis->tensors.size());
    for (const TensorReport& tensor : run.analysis->tensors) {
        const TensorFigures figures{tensor.figures.local, tensor.figures.cumulative, tensor.figures.clipped};
        slim.tensors.push_back({tensor.value, tensor.name, tensor.node, tensor.heldAs, tensor.encoding, figures,
                                tensor.isFused, tensor.isRescaled});
    }
    run.hasDetails = false;
    return withAnalysis(std::move(run), std::move(slim));
}

Run withoutComparedGraph(Run run)
{
    Analysis figures{run.verdict(), run.analysis->tensors, run.analysis->constants};
    return withAnalysis(std::move(run), std::move(figures));
}

Run fittedTo(const Model& model, Run run)
{
    if (run.modelFingerprint == model.fingerprint() && refersOnlyToNodesOf(model.source(), run))
        return run;
    Analysis figures{run.verdict()};
    figures.verdict.nodes.clear();
    figures.verdict.fallbacks.clear();
    run.shares = nullptr;
    run.hasDetails = false;
    return withAnalysis(std::move(run), std::move(figures));
}

std::shared_ptr<const Analysis> withValuesOf(const Model& model, std::shared_ptr<const Analysis> analysis)
{
    const Graph& graph = model.tidied();
    const auto fits = [&](const TensorReport& tensor) {
        return tensor.value.index() < graph.values().size() && graph[tensor.value].name == tensor.name;
    };
    if (std::ranges::all_of(analysis->tensors, fits) && std::ranges::all_of(analysis->constants, fits))
        return analysis;
    auto fitted = std::make_shared<Analysis>(*analysis);
    for (std::vector<TensorReport>* reports : {&fitted->tensors, &fitted->constants}) {
        for (TensorReport& tensor : *reports)
            tensor.value = graph.findValue(tensor.name);
        std::erase_if(*reports, [](const TensorReport& tensor) { return !tensor.value; });
    }
    return fitted;
}

} // namespace quantscope
