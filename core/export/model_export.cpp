#include "core/export/model_export.h"

#include "core/onnx/onnx_file.h"
#include "core/onnx/onnx_tools.h"
#include "core/plan/explain.h"
#include "core/runtime/session.h"

#include <algorithm>

namespace quantscope {

Verdict exportModel(const Model& model, const Plan& plan, const Quantization& quantization, SampleSet& samples,
                    const Path& path, const Progress& progress)
{
    checkDestination(path, model.files());
    requireSomethingToQuantize(model, plan);
    progress.report(phrase("Writing"));
    StagedFile file(path, serializeOnnx(quantization.graph));
    Verdict verdict = concerning(phrase("{} was not written", toUtf8(path)), [&] {
        checkOnnxFile(file.stagedPath());
        const Session deployed(file.stagedPath(), model.source().namesOf(model.source().main().outputs));
        return judge(model, plan, quantization, deployed, samples, progress);
    });
    progress.throwIfCancelled();
    file.commit();
    return verdict;
}

void requireSomethingToQuantize(const Model& model, const Plan& plan)
{
    const auto isDecided = [](const NodePlan& node) {
        return node.precision != Precision::Float32 || node.reason == Reason::Marked;
    };
    if (std::ranges::any_of(plan.nodes, isDecided))
        return;
    std::vector<std::string> causes;
    for (const auto& [reason, nodes] : summarize(model, plan).leftFloat)
        causes.push_back(phrase("\n  {}, such as {}: {}", counted(nodes.size(), "node", "nodes"),
                                model.source()[nodes.front()].name, describe(reason, plan.target)));
    throw Error("No node of {} would be quantized.{}", toUtf8(model.path()), joined(causes, ""));
}

} // namespace quantscope
