#include "core/export/overrides.h"

#include "core/export/qnn_format.h"
#include "core/onnx/onnx_file.h"
#include "core/onnx/onnx_tools.h"
#include "core/runtime/session.h"

namespace quantscope {

const std::vector<OverrideFormat>& overrideFormats()
{
    static const std::vector<OverrideFormat> formats = {
        {"qnn", phrase("Qualcomm SNPE, QNN and QAIRT"), prepareQnnOverrides},
    };
    return formats;
}

OverrideFile prepareOverrides(const std::string& format, const OverrideRequest& request)
{
    request.plan.requireUsable();
    std::vector<std::string> names;
    for (const OverrideFormat& known : overrideFormats()) {
        if (known.name == format)
            return known.prepare(request);
        names.push_back(known.name);
    }
    throw Error("There is no format named '{}'. Use {}", format, joined(names));
}

void writeOverrides(const Model& model, const OverrideFile& file)
{
    checkDestination(file.path, model.files());
    StagedFile overrides(file.path, file.text);
    if (!file.floatModelPath.empty()) {
        checkDestination(file.floatModelPath, model.files());
        const Graph& graph = model.tidied();
        StagedFile floatModel(file.floatModelPath, serializeOnnx(graph));
        checkOnnxFile(floatModel.stagedPath());
        const Session loads(floatModel.stagedPath(), graph.namesOf(graph.main().outputs));
        floatModel.commit();
    }
    overrides.commit();
}

} // namespace quantscope
