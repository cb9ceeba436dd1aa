#include "core/workflow/project.h"

#include <nlohmann/json.hpp>

namespace quantscope {
namespace {

constexpr std::string_view formatName = "quantscope-project";
constexpr int formatVersion = 1;

constexpr auto viewModeNames = std::to_array<Named<ViewMode>>({
    {ViewMode::Model, "model"},
    {ViewMode::Preview, "preview"},
    {ViewMode::Executed, "executed"},
});

constexpr auto colouringNames = std::to_array<Named<Colouring>>({
    {Colouring::Operator, "operator"},
    {Colouring::Precision, "precision"},
    {Colouring::LocalSnr, "local_snr"},
    {Colouring::CumulativeSnr, "cumulative_snr"},
    {Colouring::Sensitivity, "sensitivity"},
    {Colouring::Change, "change"},
});

// Each of these leaves the field as it is if the key is absent.

void read(const JsonReader& json, const std::string& key, bool& field)
{
    field = json.has(key) ? json[key].flag() : field;
}

void read(const JsonReader& json, const std::string& key, double& field)
{
    field = json.has(key) ? json[key].number() : field;
}

void read(const JsonReader& json, const std::string& key, std::size_t& field)
{
    if (json.has(key) && json[key].integer() < 0)
        json[key].fail(phrase("it cannot be negative"));
    field = json.has(key) ? static_cast<std::size_t>(json[key].integer()) : field;
}

void read(const JsonReader& json, const std::string& key, std::vector<double>& field)
{
    if (!json.has(key))
        return;
    field.clear();
    for (const JsonReader& item : json[key].items())
        field.push_back(item.number());
    if (field.size() != 1 && field.size() != 3)
        json[key].fail(phrase("expected one number or three"));
}

template <class Enum, std::size_t Count>
void read(const JsonReader& json, const std::string& key, const std::array<Named<Enum>, Count>& names, Enum& field)
{
    field = json.has(key) ? json[key].parsed([&](const auto& name) { return valueIn(names, name); }) : field;
}

PictureOptions readPictureOptions(const JsonReader& json)
{
    json.allowOnly({"mean", "std", "bgr", "crop", "stretch", "interpolation", "layout", "width", "height"});
    PictureOptions options;
    read(json, "mean", options.mean);
    read(json, "std", options.deviation);
    read(json, "bgr", options.isBgr);
    read(json, "crop", options.cropFraction);
    read(json, "stretch", options.stretch);
    read(json, "interpolation", interpolationNames, options.interpolation);
    read(json, "layout", pictureLayoutNames, options.layout);
    read(json, "width", options.width);
    read(json, "height", options.height);
    if (options.cropFraction <= 0 || options.cropFraction > 1)
        json["crop"].fail(phrase("expected a number above 0, up to 1"));
    return options;
}

DataChoice readData(const JsonReader& json, const Path& folder)
{
    json.allowOnly({"calibration", "random", "samples", "evaluation", "evaluation_samples", "pictures", "constants",
                    "carried", "frame", "hop", "raw_nhwc", "labels"});
    DataChoice data;
    read(json, "random", data.calibration.isRandom);
    if (!data.calibration.isRandom)
        data.calibration.path = pathFromFile(json["calibration"].text(), folder);
    read(json, "samples", data.calibration.limit);
    if (json.has("evaluation"))
        data.evaluationPath = pathFromFile(json["evaluation"].text(), folder);
    read(json, "evaluation_samples", data.evaluationLimit);
    if (json.has("labels"))
        data.labelsPath = pathFromFile(json["labels"].text(), folder);
    if (json.has("pictures"))
        data.calibration.pictures = readPictureOptions(json["pictures"]);
    for (const std::string& input : json.has("constants") ? json["constants"].keys() : std::vector<std::string>())
        data.calibration.constants[input] = json["constants"][input].number();
    for (const std::string& input : json.has("carried") ? json["carried"].keys() : std::vector<std::string>())
        data.calibration.carried[input] = json["carried"][input].text();
    read(json, "frame", data.calibration.frame);
    read(json, "hop", data.calibration.hop);
    read(json, "raw_nhwc", data.calibration.rawIsNhwc);
    return data;
}

Json dataToJson(const DataChoice& data, const Path& folder)
{
    const DataSpec& spec = data.calibration;
    Json json = spec.isRandom ? Json{{"random", true}} : Json{{"calibration", pathForFile(spec.path, folder)}};
    json["samples"] = spec.limit;
    if (!data.evaluationPath.empty())
        json["evaluation"] = pathForFile(data.evaluationPath, folder);
    json["evaluation_samples"] = data.evaluationLimit;
    if (!data.labelsPath.empty())
        json["labels"] = pathForFile(data.labelsPath, folder);
    if (!spec.constants.empty())
        json["constants"] = spec.constants;
    if (!spec.carried.empty())
        json["carried"] = spec.carried;
    if (spec.frame > 0 || spec.hop > 0)
        json.update({{"frame", spec.frame}, {"hop", spec.hop}});
    if (spec.rawIsNhwc)
        json["raw_nhwc"] = true;
    if (const PictureOptions& options = spec.pictures; options != PictureOptions())
        json["pictures"] = {{"mean", options.mean},
                            {"std", options.deviation},
                            {"bgr", options.isBgr},
                            {"crop", options.cropFraction},
                            {"stretch", options.stretch},
                            {"interpolation", nameIn(interpolationNames, options.interpolation)},
                            {"layout", nameIn(pictureLayoutNames, options.layout)},
                            {"width", options.width},
                            {"height", options.height}};
    return json;
}

void readView(const JsonReader& json, ViewSettings& view, Camera& camera)
{
    json.allowOnly({"mode", "colouring", "horizontal", "raw_qdq", "modules", "names", "attributes", "weights", "folded",
                    "zoom", "x", "y"});
    read(json, "mode", viewModeNames, view.mode);
    read(json, "colouring", colouringNames, view.colouring);
    read(json, "horizontal", view.isHorizontal);
    read(json, "raw_qdq", view.showsRawQdq);
    read(json, "modules", view.showsModules);
    read(json, "names", view.showsNames);
    read(json, "attributes", view.showsAttributes);
    read(json, "weights", view.showsWeights);
    if (json.has("folded")) {
        const std::vector<std::string> prefixes = json["folded"].texts();
        view.folded.emplace(prefixes.begin(), prefixes.end());
    }
    read(json, "zoom", camera.zoom);
    read(json, "x", camera.x);
    read(json, "y", camera.y);
}

Json viewToJson(const ViewSettings& view, const Camera& camera)
{
    return {{"mode", nameIn(viewModeNames, view.mode)},
            {"colouring", nameIn(colouringNames, view.colouring)},
            {"horizontal", view.isHorizontal},
            {"raw_qdq", view.showsRawQdq},
            {"modules", view.showsModules},
            {"names", view.showsNames},
            {"attributes", view.showsAttributes},
            {"weights", view.showsWeights},
            {"folded", view.folded ? Json(*view.folded) : Json()},
            {"zoom", camera.zoom},
            {"x", camera.x},
            {"y", camera.y}};
}

Project readProject(const JsonReader& root, const Path& folder)
{
    root.requireFormat(formatName, formatVersion);
    root.allowOnly({"format", "version", "model", "fingerprint", "recipe", "data", "view"});
    Project project{pathFromFile(root["model"].text(), folder)};
    std::error_code error;
    if (const Path beside = folder / project.model.filename(); !exists(project.model, error) && exists(beside, error))
        project.model = beside;
    if (root.has("fingerprint"))
        project.fingerprint = root["fingerprint"].text();
    project.recipe = readRecipe(root["recipe"], folder);
    if (root.has("data"))
        project.data = readData(root["data"], folder);
    if (root.has("view"))
        readView(root["view"], project.view, project.camera);
    return project;
}

} // namespace

Project loadRecipeOrProject(const Path& path)
{
    return concerning(toUtf8(path), [&] {
        const JsonReader root = JsonReader::parse(readTextFile(path));
        if (root.has("format") && root["format"].text() == formatName)
            return readProject(root, folderOf(path));
        return Project{.recipe = readRecipe(root, folderOf(path))};
    });
}

void saveProject(const Project& project, const Path& path, Durability durability)
{
    checkDestination(path, {project.model});
    const Path folder = folderOf(path);
    Json json{{"format", formatName},
              {"version", formatVersion},
              {"model", pathForFile(project.model, folder)},
              {"fingerprint", project.fingerprint},
              {"recipe", toJson(project.recipe, folder)}};
    if (project.data)
        json["data"] = dataToJson(*project.data, folder);
    json["view"] = viewToJson(project.view, project.camera);
    writeFileAtomically(path, formatJson(json), durability);
}

} // namespace quantscope
