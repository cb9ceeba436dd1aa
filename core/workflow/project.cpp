#include "core/workflow/project.h"

#include "core/settings/data_fields.h"
#include "core/settings/field_builder.h"
#include "core/settings/judging_fields.h"

namespace quantscope {
namespace {

constexpr std::string_view projectFormat = "quantscope-project";
constexpr int projectVersion = 1;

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
    {Colouring::ErrorShare, "error_share"},
    {Colouring::Macs, "macs"},
    {Colouring::Parameters, "parameters"},
    {Colouring::Bytes, "bytes"},
    {Colouring::Time, "time"},
});

ValueSyntax<std::set<std::string>> modulePrefixes()
{
    const auto read = [](const JsonReader& json, const Path&) {
        const std::vector<std::string> prefixes = json.texts();
        return std::set<std::string>(prefixes.begin(), prefixes.end());
    };
    return {.read = read, .write = [](const std::set<std::string>& prefixes, const Path&) { return Json(prefixes); }};
}

template <class Part, class Value>
Field<Project> viewField(std::string key, Part Project::* part, Value Part::* member, ValueSyntax<Value> syntax)
{
    const auto access = [part, member](auto& project) -> auto& { return project.*part.*member; };
    return fieldOf<Project>(std::move(key), access, std::move(syntax), SettingStage::Presentation);
}

/// The view settings and the camera share one object in the file.
const Fields<Project>& viewFields()
{
    static const Fields<Project> fields{
        viewField("mode", &Project::view, &ViewSettings::mode, syntax::oneOf(viewModeNames)),
        viewField("colouring", &Project::view, &ViewSettings::colouring, syntax::oneOf(colouringNames)),
        viewField("horizontal", &Project::view, &ViewSettings::isHorizontal, syntax::boolean()),
        viewField("raw_qdq", &Project::view, &ViewSettings::showsRawQdq, syntax::boolean()),
        viewField("modules", &Project::view, &ViewSettings::showsModules, syntax::boolean()),
        viewField("names", &Project::view, &ViewSettings::showsNames, syntax::boolean()),
        viewField("attributes", &Project::view, &ViewSettings::showsAttributes, syntax::boolean()),
        viewField("weights", &Project::view, &ViewSettings::showsWeights, syntax::boolean()),
        viewField("folded", &Project::view, &ViewSettings::folded, syntax::optional(modulePrefixes())),
        viewField("blocks", &Project::view, &ViewSettings::showsBlocks, syntax::boolean()),
        viewField("opened_blocks", &Project::view, &ViewSettings::openedBlocks, modulePrefixes()),
        viewField("shape_arithmetic", &Project::view, &ViewSettings::showsShapeArithmetic, syntax::boolean()),
        viewField("wrap", &Project::view, &ViewSettings::wraps, syntax::boolean()),
        viewField("plain", &Project::view, &ViewSettings::isPlain, syntax::boolean()),
        viewField("zoom", &Project::camera, &Camera::zoom, syntax::number()),
        viewField("x", &Project::camera, &Camera::x, syntax::number()),
        viewField("y", &Project::camera, &Camera::y, syntax::number()),
    };
    return fields;
}

Project readProject(const JsonReader& root, const Path& folder)
{
    root.requireFormat(projectFormat, projectVersion);
    root.allowOnly({"format", "version", "model", "fingerprint", "recipe", "data", "view", "guessed_tasks"});
    Project project{pathFromFile(root["model"].text(), folder)};
    std::error_code error;
    if (const Path beside = folder / project.model.filename(); !exists(project.model, error) && exists(beside, error))
        project.model = beside;
    if (root.has("fingerprint"))
        project.fingerprint = root["fingerprint"].text();
    project.recipe = readRecipe(root["recipe"], folder);
    if (root.has("data"))
        project.data = readDataChoice(root["data"], folder);
    if (root.has("guessed_tasks"))
        project.guessedTasks = readOutputTasks(root["guessed_tasks"]);
    if (root.has("view"))
        readFields(viewFields(), root["view"], folder, project);
    return project;
}

} // namespace

Project parseRecipeOrProject(std::string_view contents, const Path& folder)
{
    const JsonReader root = JsonReader::parse(contents);
    if (root.has("format") && root["format"].text() == projectFormat)
        return readProject(root, folder);
    return Project{.recipe = readRecipe(root, folder)};
}

Project openRecipeOrProject(const Path& path)
{
    return concerning(toUtf8(path), [&] { return parseRecipeOrProject(readTextFile(path), folderOf(path)); });
}

void saveProject(const Project& project, const Path& path, Durability durability)
{
    checkDestination(path, {project.model});
    const Path folder = folderOf(path);
    Json json{{"format", projectFormat},
              {"version", projectVersion},
              {"model", pathForFile(project.model, folder)},
              {"fingerprint", project.fingerprint},
              {"recipe", toJson(project.recipe, folder)}};
    if (project.data)
        json["data"] = toJson(*project.data, folder);
    if (!project.guessedTasks.empty())
        json["guessed_tasks"] = toJson(project.guessedTasks);
    writeFields(viewFields(), project, folder, json["view"]);
    writeFileAtomically(path, formatJson(json), durability);
}

} // namespace quantscope
