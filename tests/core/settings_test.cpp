#include "core/methods/names.h"
#include "core/settings/data_fields.h"
#include "core/settings/option_words.h"
#include "core/settings/recipe_fields.h"
#include "core/workflow/project.h"
#include "tests/support/fixtures.h"

using namespace quantscope;
using namespace quantscope::test;

namespace {

/// Initializes a member of any type, in code that never runs.
struct AnyMember {
    template <class Type>
    operator Type() const
    {
        std::abort();
    }
};

/// The most initializers that the aggregate takes.
template <class Aggregate, class... Members>
constexpr std::size_t memberCount()
{
    if constexpr (requires { Aggregate{Members()..., AnyMember()}; })
        return memberCount<Aggregate, Members..., AnyMember>();
    else
        return sizeof...(Members);
}

/// By key: a change to that setting alone, or with what the command line cannot tell from it.
template <class Settings>
using Changes = std::map<std::string, SettingEdit<Settings>>;

Changes<Recipe> recipeChanges()
{
    return {
        {"target", [](Recipe& recipe) { recipe.target = "qnn-htp"; }},
        {"tasks",
         [](Recipe& recipe) {
             recipe.tasks = {{"", {OutputRole::Detections, "yolox"}}, {"a=b:0", {OutputRole::State}}};
         }},
        {"goals", [](Recipe& recipe) { recipe.goals = {{Figure::BoxF1, false, 0.97}, {Figure::Script, true, -2.5}}; }},
        {"chip", [](Recipe& recipe) { recipe.chip = "v75"; }},
        {"shapes", [](Recipe& recipe) { recipe.shapes = {{"image", {1, 3, 8, 8}}, {"ids:0", {1, 16}}}; }},
        {"max_opset", [](Recipe& recipe) { recipe.lastOpset = 19; }},
        {"remainder", [](Recipe& recipe) { recipe.remainder = Precision::Float16; }},
        {"runtime", [](Recipe& recipe) { recipe.runtime = "/my environment"; }},
        {"metric_command", [](Recipe& recipe) { recipe.metricCommand = "python3 'my metric.py'"; }},
        {"mode", [](Recipe& recipe) { recipe.mode = Mode::WeightOnly; }},
        {"run_time_scales", [](Recipe& recipe) { recipe.nameMode(Mode::Static); }},
        {"form", [](Recipe& recipe) { recipe.form = Form::Operators; }},
        {"activations", [](Recipe& recipe) { recipe.activations = ElementType::Int16; }},
        {"weights", [](Recipe& recipe) { recipe.weights = ElementType::Int4; }},
        {"per_channel", [](Recipe& recipe) { recipe.perChannel = false; }},
        {"block_size", [](Recipe& recipe) { recipe.blockSize = 0; }},
        {"full_range", [](Recipe& recipe) { recipe.usesFullRange = true; }},
        {"protect", [](Recipe& recipe) { recipe.protects = false; }},
        {"unprotect", [](Recipe& recipe) { recipe.unprotected = {Protection::Mask, Protection::NearZero}; }},
        {"external_data", [](Recipe& recipe) { recipe.usesExternalData = true; }},
        {"effort", [](Recipe& recipe) { recipe.effort = Effort::Fast; }},
        {"methods", [](Recipe& recipe) { recipe.methods = {{"gptq", true}, {"smoothquant", false}}; }},
        {"calibration", [](Recipe& recipe) { recipe.calibration = CalibrationMethod::Entropy; }},
        {"percentile",
         [](Recipe& recipe) {
             recipe.calibration = CalibrationMethod::Percentile;
             recipe.percentile = 99.5;
         }},
        {"rules", [](Recipe& recipe) { recipe.rules = recipeWith({"/a/*=int16", "op:Relu=float32"}).rules; }},
        {"ranges", [](Recipe& recipe) { recipe.ranges["x"] = {-0.5, 2}; }},
        {"overrides", [](Recipe& recipe) { recipe = overriding({"w:type=int4,axis=0"}); }},
    };
}

Changes<DataChoice> dataChanges()
{
    return {
        {"calibration", [](DataChoice& data) { data.calibration.path = "/other samples"; }},
        {"random", [](DataChoice& data) { data.calibration = {.isRandom = true}; }},
        {"samples", [](DataChoice& data) { data.calibration.limit = 7; }},
        {"mel_bands", [](DataChoice& data) { data.calibration.melBands = 128; }},
        {"tokenizer", [](DataChoice& data) { data.calibration.text.tokenizer = "/a model/tokenizer.json"; }},
        {"text_columns", [](DataChoice& data) { data.calibration.text.columns = {"first text", "2"}; }},
        {"max_tokens", [](DataChoice& data) { data.calibration.text.maxTokens = 64; }},
        {"preprocessor_config", [](DataChoice& data) { data.calibration.readsConfiguration = false; }},
        {"evaluation", [](DataChoice& data) { data.evaluationPath = "/evaluation"; }},
        {"evaluation_samples", [](DataChoice& data) { data.evaluationLimit = 3; }},
        {"labels", [](DataChoice& data) { data.labelsPath = "/labels.txt"; }},
        {"constants", [](DataChoice& data) { data.calibration.constants["rate"] = 16000; }},
        {"carried", [](DataChoice& data) { data.calibration.carried["state"] = "next"; }},
        {"frame", [](DataChoice& data) { data.calibration.frame = 512; }},
        {"hop", [](DataChoice& data) { data.calibration.hop = 128; }},
        {"rate", [](DataChoice& data) { data.calibration.rate = 22050; }},
        {"raw_nhwc", [](DataChoice& data) { data.calibration.rawIsNhwc = true; }},
        {"pictures", [](DataChoice& data) { data.calibration.pictures = PictureOptions::imageNet(); }},
    };
}

Changes<PictureOptions> pictureChanges()
{
    const auto resize = [](PictureOptions& options) {
        options.width = 640;
        options.height = 480;
    };
    return {
        {"mean", [](PictureOptions& options) { options.mean = {-1, 2, 3}; }},
        {"letterbox", [](PictureOptions& options) { options.letterbox = true; }},
        {"letterbox_from_corner", [](PictureOptions& options) { options.letterboxFromCorner = true; }},
        {"std", [](PictureOptions& options) { options.deviation = {255}; }},
        {"bgr", [](PictureOptions& options) { options.isBgr = true; }},
        {"crop", [](PictureOptions& options) { options.cropFraction = 0.5; }},
        {"stretch", [](PictureOptions& options) { options.stretch = true; }},
        {"interpolation", [](PictureOptions& options) { options.interpolation = Interpolation::Bicubic; }},
        {"layout", [](PictureOptions& options) { options.layout = PictureLayout::Nhwc; }},
        {"width", resize},
        {"height", resize},
    };
}

using Arguments = std::map<std::string, std::vector<std::string>, std::less<>>;

/// Applies the options of a table in its order, as the programs do.
template <class Settings>
Settings parsed(const Fields<Settings>& fields, Arguments arguments)
{
    const GivenValues given = [&](std::string_view flag) -> const std::vector<std::string>& {
        return arguments[std::string(flag)];
    };
    Settings settings;
    for (const Field<Settings>& field : fields) {
        for (const SettingOption<Settings>& option : field.options) {
            for (const std::string& value : given(option.flag))
                option.parse(value, given)(settings);
        }
    }
    return settings;
}

template <class Settings>
Settings throughOptions(const Fields<Settings>& fields, const Settings& settings)
{
    Arguments arguments;
    for (const Field<Settings>& field : fields) {
        for (const SettingOption<Settings>& option : field.options) {
            if (option.spell)
                arguments[option.flag] = option.spell(settings);
        }
    }
    return parsed(fields, arguments);
}

Project throughFile(const Project& project)
{
    const Scratch scratch;
    saveProject(project, scratch.path("p.quantscope"));
    return openRecipeOrProject(scratch.path("p.quantscope"));
}

DataChoice& dataOf(Project& project)
{
    if (!project.data)
        throw Error("The project has no data");
    return *project.data;
}

Project plainProject()
{
    return {.model = "/m.onnx", .data = DataChoice{{"/samples"}}};
}

Recipe recipeWithMethods(const std::string& methods)
{
    return readRecipe(JsonReader::parse(R"({"format": "quantscope-recipe", "version": 1, "methods": )" + methods + "}"),
                      {});
}

} // namespace

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    static void hasARowForEveryMember()
    {
        QCOMPARE(recipeFields().size(), memberCount<Recipe>());
        // The DataSpec and its TextOptions have no row of their own. Nor have the members that the engine sets:
        // keepsBatches,
        // normalizesAudio, modelFolder, three facts about a text model, and the two sides from a
        // preprocessor_config.json.
        QCOMPARE(dataFields().size(),
                 memberCount<DataChoice>() + memberCount<DataSpec>() + memberCount<TextOptions>() - 8);
        QCOMPARE(imageFields().size(), memberCount<PictureOptions>() - 2);
    }

    static void carriesEveryRecipeSettingThroughFileAndOptions()
    {
        for (const Field<Recipe>& field : recipeFields()) {
            QVERIFY2(recipeChanges().contains(field.key), field.key.c_str());
            Project project = plainProject();
            recipeChanges()[field.key](project.recipe);
            QVERIFY2(throughFile(project) == project, field.key.c_str());
            QVERIFY2(throughOptions(recipeFields(), project.recipe) == project.recipe, field.key.c_str());
            // The scales at run time go with the mode's option.
            const std::string flag = field.options.empty() ? "--mode" : field.options.front().flag;
            VERIFY_HOLDS(commandLineFor(project), QString::fromStdString(' ' + flag + ' '));
        }
    }

    static void carriesEveryDataSettingThroughFileAndOptions()
    {
        for (const Field<DataChoice>& field : dataFields()) {
            QVERIFY2(dataChanges().contains(field.key), field.key.c_str());
            Project project = plainProject();
            DataChoice& data = dataOf(project);
            dataChanges()[field.key](data);
            QVERIFY2(throughFile(project) == project, field.key.c_str());
            QVERIFY2(commandLineFor(project) != commandLineFor(plainProject()), field.key.c_str());
            DataChoice read = throughOptions(dataFields(), data);
            read.calibration.pictures = throughOptions(imageFields(), data.calibration.pictures);
            QVERIFY2(read == data, field.key.c_str());
        }
    }

    static void carriesEveryPictureSettingThroughFileAndOptions()
    {
        for (const Field<PictureOptions>& field : imageFields()) {
            QVERIFY2(pictureChanges().contains(field.key), field.key.c_str());
            Project project = plainProject();
            PictureOptions& options = dataOf(project).calibration.pictures;
            pictureChanges()[field.key](options);
            QVERIFY2(throughFile(project) == project, field.key.c_str());
            QVERIFY2(commandLineFor(project) != commandLineFor(plainProject()), field.key.c_str());
            QVERIFY2(throughOptions(imageFields(), options) == options, field.key.c_str());
        }
    }

    static void spellsNothingForTheDefaults() { QVERIFY(spelledOptions(Recipe()).empty()); }

    static void knowsWhatTheChoiceOfMethodsDependsOn()
    {
        std::vector<std::string> ignored;
        for (const auto& [key, change] : recipeChanges()) {
            Recipe recipe;
            change(recipe);
            if (settingsOfStage(recipeFields(), SettingStage::Methods, recipe) == Recipe())
                ignored.push_back(key);
        }
        QCOMPARE(joined(ignored),
                 "external_data, form, goals, metric_command, overrides, protect, ranges, rules, runtime, unprotect");
        QVERIFY(settingsOfStage(recipeFields(), SettingStage::Methods, recipeWith({"*=int16", "/a/*=int8"})) ==
                recipeWith({"*=int16"}));
    }

    static void takesMethodsByNameAndAlias()
    {
        const std::map<std::string, bool> expected{{"equalization", true}, {"gptq", true}, {"smoothquant", false}};
        const Arguments arguments{{"--method", {"GPTQ, equalization", "compensation"}}, {"--no-method", {"migration"}}};
        QVERIFY(parsed(recipeFields(), arguments).methods == expected);
        QVERIFY(recipeWithMethods(R"({"compensation": true, "equalization": true, "migration": false})").methods ==
                expected);
    }

    static void refusesMethodsThatMakeNoSense()
    {
        const QString known = QString::fromStdString(joined(methodNames()));
        VERIFY_FAILS(parsed(recipeFields(), {{"--method", {"awq"}}}), known);
        VERIFY_FAILS(parsed(recipeFields(), {{"--no-method", {"gptq,"}}}), known);
        VERIFY_FAILS(parsed(recipeFields(), {{"--method", {"gptq"}}, {"--no-method", {"ranges,compensation"}}}),
                     "gptq is also asked for");
        VERIFY_FAILS(recipeWithMethods(R"({"awq": true})"), known);
        VERIFY_FAILS(recipeWithMethods(R"({"gptq": true, "compensation": false})"), "gptq is named twice");
    }

    static void writesMethodsOnlyIfThereAreAny()
    {
        const Scratch scratch;
        saveRecipe({}, scratch.path("recipe.json"));
        QVERIFY(!JsonReader::parse(readTextFile(scratch.path("recipe.json"))).has("methods"));
    }

    static void appliesThePresetBeforeOtherPictureOptions()
    {
        const PictureOptions options =
            parsed(imageFields(), {{"--preprocess", {"imagenet"}}, {"--bgr", {""}}, {"--std", {"2"}}});
        QVERIFY(options.isBgr);
        QCOMPARE(options.mean.front(), PictureOptions::imageNet().mean.back());
        QCOMPARE(options.deviation, std::vector<double>{2});
    }

    static void decodesTextByItsMark()
    {
        using namespace std::string_literals;
        const std::string expected = "é\n\U0001F600";
        QCOMPARE(decodeText(expected), expected);
        QCOMPARE(decodeText("\xEF\xBB\xBF" + expected), expected);
        QCOMPARE(decodeText("\xFF\xFE\xE9\0\n\0\x3D\xD8\0\xDE"s), expected);
        QCOMPARE(decodeText("\xFE\xFF\0\xE9\0\n\xD8\x3D\xDE\0"s), expected);
        QCOMPARE(decodeText("\xFF\xFE\0\0\xE9\0\0\0\n\0\0\0\0\xF6\1\0"s), expected);
        QCOMPARE(decodeText("\xEF\xBB\xBF"), "");
        QCOMPARE(decodeText(""), "");
        const Scratch scratch;
        QCOMPARE(readTextFile(scratch.write("wide.txt", "\xFF\xFEo\0k\0"s)), "ok");
    }

    static void namesTheFileAndLineOfBadText()
    {
        using namespace std::string_literals;
        const Scratch scratch;
        VERIFY_FAILS(openRecipeOrProject(scratch.write("latin.json", "{\n\n// gr\xFCn\n}")),
                     "latin.json: line 3 is not valid UTF-8");
        VERIFY_FAILS(decodeText("a\n\xC3"), "line 2 is not valid UTF-8");
        VERIFY_FAILS(decodeText("\xFF\xFE\n\0\x3D\xD8x\0"s), "line 2 is not valid UTF-16LE");
        VERIFY_FAILS(decodeText("\xFF\xFEx"), "line 1 is not valid UTF-16LE");
        VERIFY_FAILS(decodeText("{\0}\0"s), "line 1 holds a zero byte, as UTF-16 without a byte order mark does");
    }
};

QTEST_GUILESS_MAIN(SettingsTest)
#include "settings_test.moc"
