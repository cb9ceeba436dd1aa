#include "core/formats/units.h"

#include "core/base/contains.h"
#include "core/base/text.h"
#include "core/plan/explain.h"
#include <nlohmann/json.hpp>

namespace quantscope {

Path modelFor(const OverrideRequest& request, const OverrideFile& file)
{
    return file.floatModel ? file.floatModelPath : request.model.path();
}

void bringModel(const Graph& graph, const std::string& why, OverrideFile& file)
{
    if (file.floatModel)
        return;
    file.floatModel = std::make_shared<const Graph>(graph);
    file.floatModelPath = Path(file.path).replace_extension(".float.onnx");
    file.warn(Message("{}, so these entries fit {}, not the original model. Give that file to the other tool.", why,
                      toUtf8(file.floatModelPath)));
    const IdVector<ValueId, Tie> ties = findTies(graph);
    if (std::ranges::any_of(ties, [](const Tie& tie) { return !!tie.first; }))
        file.warn(Message("That model holds tied weights once for each name, since the other tool takes "
                          "encodings for stored tensors only."));
}

std::string pythonString(const std::string& text)
{
    // Every escape of JSON means the same in Python.
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string pythonPreamble(const OverrideRequest& request, bool needsReader)
{
    std::error_code error;
    const bool hasArchives = std::ranges::any_of(std::filesystem::directory_iterator(request.samples, error),
                                                 [](const auto& file) { return file.path().extension() == ".npz"; });
    std::string text = fmt::format(
        "import json, pathlib, numpy\n"
        "config = json.loads(pathlib.Path({}).read_bytes())\n"
        "samples = [dict(numpy.load(path)) for path in sorted(pathlib.Path({}).glob(\"*.npz\"))]{}\n",
        pythonString(toUtf8(request.options.path)), pythonString(hasArchives ? toUtf8(request.samples) : "SAMPLES"),
        hasArchives ? "" : "  # a file for each sample, with a pre-processed array for each input");
    if (needsReader)
        text += "from onnxruntime import quantization\n"
                "class Reader(quantization.CalibrationDataReader):\n"
                "    def __init__(self): self.samples = iter(samples)\n"
                "    def get_next(self): return next(self.samples, None)\n";
    return text;
}

std::map<Precision, std::vector<std::string>> singledOutNodes(const OverrideRequest& request,
                                                              const std::vector<Precision>& offered, OverrideFile& file)
{
    const Graph& source = request.model.source();
    std::map<Precision, std::vector<std::string>> nodes;
    std::map<Precision, std::vector<std::string>> lacking;
    for (const NodeId id : source.order()) {
        const NodePlan& outcome = outcomeOf(request.model, request.plan, id);
        if (!contains(std::array{Reason::Marked, Reason::Overridden, Reason::Protected}, outcome.reason) ||
            outcome.precision == request.plan.defaultPrecision)
            continue;
        const bool isOffered = contains(offered, outcome.precision);
        nodes[isOffered ? outcome.precision : Precision::Float32].push_back(source[id].name);
        if (!isOffered)
            lacking[outcome.precision].push_back(source[id].name);
        if (source[id].name != source[id].nameInFile)
            bringModel(source, phrase("Some nodes have no name of their own"), file);
        if (source.header().functions.contains({source[id].domain, source[id].op}))
            file.warn(Message("{} calls a local function, whose nodes the other tool may name differently.",
                              source[id].name));
        ++file.nodes;
    }
    for (const auto& [precision, names] : lacking)
        file.warn(Message("The format has no {} for single nodes, so it leaves these in float32: {}.",
                          nameOf(precision), someOf(names)));
    if (!request.recipe.overrides.empty())
        file.warn(Message("The format names nodes, so it lacks the recipe's {}.",
                          countOf(request.recipe.overrides.size(), "override", "overrides")));
    if (!contains(offered, Precision::Int16) &&
        (request.recipe.activations || request.recipe.weights || !request.recipe.perChannel))
        file.warn(Message("The format does not hold the recipe's types and scales. Set those in the other tool."));
    return nodes;
}

std::vector<Problem> missingSectionsOf(const JsonReader& root)
{
    std::vector<Problem> problems;
    for (const auto& [key, kind] : encodingSections) {
        if (!root.has(key))
            problems.push_back({"missing_section", key, phrase("The section is required, even if it is empty."),
                                Problem::Repair::Certain});
    }
    return problems;
}

void addNodes(const JsonReader& names, ElementType type, Entries& entries)
{
    for (const std::string& name : names.texts())
        entries.entries.push_back({Entry::Kind::Node, name, type});
}

} // namespace quantscope
