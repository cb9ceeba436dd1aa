#include "tests/fuzz/parsers.h"

#include "core/base/digest.h"
#include "core/calibration/ranges.h"
#include "core/calibration/statistics_file.h"
#include "core/formats/import.h"
#include "core/methods/reconstruction.h"
#include "core/onnx/onnx_file.h"
#include "core/runs/history_file.h"
#include "core/runs/run_details.h"
#include "core/samples/box_labels.h"
#include "core/samples/labels.h"
#include "core/samples/model_folder.h"
#include "core/samples/text_table.h"
#include "core/text/tokenizer.h"
#include "core/workflow/project.h"
#include "core/workflow/verdict_text.h"
#include "images/decoder.h"
#include "tests/support/bench.h"
#include "tests/support/run_fixtures.h"

#include <fstream>

namespace quantscope::test {
namespace {

using namespace std::string_literals;
using Seeds = std::vector<std::string>;

Path fileWith(const std::string& name, std::string_view bytes)
{
    static const Scratch scratch;
    std::ofstream(scratch.path(name), std::ios::binary) << bytes;
    return scratch.path(name);
}

Path sourceFile(const std::string& name)
{
    return pathFromUtf8(QUANTSCOPE_SOURCE_FOLDER) / name;
}

const Model& classifier()
{
    static const Model model(smallClassifier());
    return model;
}

void loadSamples(const Graph& graph, const DataSpec& spec)
{
    SampleSet(graph, spec, decodeImage).loadSome(3);
}

void readModel(std::string_view bytes)
{
    const Model model = Model::load(fileWith("model.onnx", bytes));
    makePlan(model, {});
    serializeOnnx(model.tidied());
}

Seeds models()
{
    const char* withBodies = R"(g (float[2,3] x, bool c) => (float[2,3] y) {
        s = Shape(x)
        k = Constant <value = float[1] {2}> ()
        e = Expand(k, s)
        y = If(c) <then_branch = a () => (float[2,3] p) { p = Mul(x, e) },
                   else_branch = b () => (float[2,3] q) { q = Relu(x) }>
    })";
    const char* withNorm = R"(g (float[1,2,4,4] x, float[2,2,1,1] W, float[2] S, float[2] B, float[2] M, float[2] V)
        => (float[1,2,2,2] y) {
        c = Conv <strides = [1, 1]> (x, W)
        n = BatchNormalization(c, S, B, M, V)
        d = Dropout(n)
        y = MaxPool <kernel_shape = [2, 2], strides = [2, 2]> (d)
    })";
    const char* withFunction = R"(g (float16[3] x) => (float16[3] y) { y = local.Twice(x) }
        <domain: "local", opset_import: ["": 17]> Twice (a) => (b) { b = Add(a, a) })";
    return {serializeOnnx(graphFrom(withBodies)), serializeOnnx(graphFrom(withNorm, 9)),
            serializeOnnx(parseOnnxText(R"(<ir_version: 8, opset_import: ["": 17, "local": 1]>)"s + withFunction))};
}

void readProject(std::string_view bytes)
{
    const Project project = openRecipeOrProject(fileWith("project.json", bytes));
    commandLineFor(project);
    // Any other target is a path, and could lead anywhere.
    if (!isTargetFile(project.recipe.target))
        makePlan(classifier(), project.recipe);
}

Seeds projects()
{
    return {readFile(sourceFile("tests/files/version-1.quantscope")),
            readFile(sourceFile("tests/files/version-1.recipe.json")),
            R"({"format": "quantscope-recipe", "version": 1, "target": "qnn-htp", "chip": "v68", "max_opset": 19,
                "shapes": {"x": [1, 3, 8, 8]}, "remainder": "float32", "runtime": "env"})"};
}

void readTarget(std::string_view bytes)
{
    makePlan(classifier(), {}, parseTarget(bytes));
}

Seeds targets()
{
    Seeds seeds;
    for (const Target& target : builtInTargets())
        seeds.push_back(readFile(sourceFile("resources/targets/" + target.name + ".json")));
    return seeds;
}

void readOverrides(std::string_view bytes)
{
    const OverrideCheck check = checkOverrides(classifier(), fileWith("overrides.txt", bytes));
    describeProblems(check, 3);
    Recipe recipe;
    importOverrides(classifier(), check, recipe);
    makePlan(classifier(), recipe);
}

Seeds overrideFiles()
{
    const Trial trial(smallClassifier(), {"op:Add=float32"});
    const std::string node = classifier().source().nodes().begin()->name;
    const std::string input = classifier().source()[classifier().source().requiredInputs().front()].name;
    Seeds seeds{node + '\n', "[\"" + node + "\"]", input + " 3.5\n",
                "TRT-8501-MinMaxCalibration\n" + input + ": 3d000000\nONNXTRT_Broadcast_1_output: 3b000000\n"};
    for (const OverrideFormat& format : overrideFormats()) {
        const OverrideOptions options{format.name, "overrides.json"};
        const Encodings* encodings = format.hasEncodings ? &trial.quantization.numbers.encodings : nullptr;
        seeds.push_back(prepareOverrides({trial.model, trial.recipe, trial.plan, options, encodings,
                                          encodings ? &trial.statistics : nullptr})
                            .text);
    }
    return seeds;
}

/// The first byte chooses the kind of value.
void readOption(std::string_view bytes)
{
    const std::string_view text = bytes.substr(bytes.empty() ? 0 : 1);
    Recipe recipe;
    DataSpec spec;
    switch (bytes.empty() ? 0 : bytes.front()) {
    case 'm':
        recipe.rules = {parseMark(text)};
        break;
    case 'r':
        recipe.ranges.insert(parseTensorRange(text));
        break;
    case 'o':
        recipe.overrides.insert(parseTensorOverride(text));
        break;
    case 'k':
        recipe.tasks.insert(parseNamedTask(text));
        break;
    case 'g':
        recipe.goals = {parseFigureGoal(text)};
        break;
    case 's':
        parseShard(text);
        return;
    case 'v':
        parseChannelValues(text);
        return;
    case 'i':
        addConstantInput(text, spec);
        return;
    case 'c':
        addCarriedState(text, spec);
        return;
    default:
        printable(decodeText(text));
        return;
    }
    commandLineFor({.recipe = recipe});
    makePlan(classifier(), recipe);
}

Seeds optionValues()
{
    return {"m/a/*=float32",
            "mre:^c[0-9]+$=int16",
            "mop:Conv,Relu=FP16",
            "mnodes:a,b=w4a8",
            "ky=detections:yolox",
            "gbox_f1>=97%",
            "mbetween:r..y=float32",
            "rx=-1,2.5e3",
            "oW:type=int4,axis=0,block=16,symmetric=true",
            "ox:scale=0.1,zero_point=3",
            "s2/8",
            "v104, 117.5,-3",
            "v[1 2 3]",
            "isr=16000",
            "chn=h",
            "t\xFF\xFEx\0\r\0\n\0"s};
}

void readArrays(std::string_view bytes)
{
    static const Graph graph = graphFrom("g (float[N,2,M] x) => (float[N,2,M] y) { y = Relu(x) }");
    static const Graph ofStrings = graphFrom("g (string[N] x) => (string[N] y) { y = Identity(x) }");
    const char* name = bytes.starts_with("\x93") ? "x.npy" : "input_0.pb";
    const bool holdsStrings =
        bytes.find("'<U") != std::string_view::npos || bytes.find("'|S") != std::string_view::npos;
    loadSamples(holdsStrings ? ofStrings : graph, {fileWith(bytes.starts_with("PK") ? "x.npz" : name, bytes)});
}

Seeds arrays()
{
    const std::string plain = npyOf({2, 2, 2}, {1, 2, 3, 4, 5, 6, 7, 8});
    const std::string zeros = npyOf({2}, {0, 0});
    return {plain,
            joined(split(zeros, "<f4"), "<U1"),
            joined(split(zeros, "<f4"), "|S4"),
            joined(split(joined(split(plain, "False"), "True "), "<f4"), ">f4"),
            readFile(sourceFile("tests/fuzz/sample.npz")),
            "\x08\x01\x08\x02\x08\x01\x10\x01\x4A\x08\0\0\0\0\0\0\0\0"s};
}

void readList(std::string_view bytes)
{
    static const Graph graph = graphFrom("g (float[1] a, float[1] b) => (float[1] y) { y = Add(a, b) }");
    static const Path raw = fileWith("0.raw", std::string(sizeof(float), '\0'));
    // Listing opens none of the paths, which could lead anywhere.
    SampleSet(graph, {fileWith("list.txt", bytes)}).nameOf(0);
}

Seeds lists()
{
    return {"# y\na:=0.raw b:=0.raw\n", "0.raw 0.raw\r\n"};
}

void readLabels(std::string_view bytes)
{
    Labels labels = Labels::read(fileWith("labels.csv", bytes), {{"cat/a.jpg"}, {"dog/b.jpg"}});
    if (labels.hasUnnumberedNames())
        labels.numberNames({{0, {0}}, {1, {1}}});
    labels.note();
    labels.of(0, 1, 2);
    labels.of(1, 1, 2);
}

/// The first byte chooses the kind of file.
void readText(std::string_view bytes)
{
    const std::array<std::string, 4> extensions{".txt", ".csv", ".tsv", ".jsonl"};
    const std::string text = decodeText(bytes.substr(bytes.empty() ? 0 : 1));
    const auto choice = static_cast<unsigned char>(bytes.empty() ? 0 : bytes.front());
    parseTextTable(text, extensions[choice % extensions.size()],
                   choice >= '4' ? std::vector<std::string>{"a", "2"} : std::vector<std::string>());
}

Seeds texts()
{
    return {"0one line\r\n\r\nanother", "1text,label\n\"a, \"\"b\"\"\nc\",1\nd e,0\n", "5sep=;\na;b\nx y;z w\n",
            "2sentence1\tsentence2\n\"a\"\"b\"\tc d\n", "3{\"text\": \"a b\", \"label\": 1}\n\"c d\"\n"};
}

void readBoxes(std::string_view bytes)
{
    if (bytes.starts_with('{'))
        parseCocoBoxes(bytes);
    else
        parseYoloBoxes(decodeText(bytes));
}

Seeds boxFiles()
{
    return {"0 0.5 0.5 0.2 0.1\n3 0.1 0.1 0.4 0.1 0.3 0.6\n",
            R"({"images": [{"id": 1, "file_name": "a.jpg", "width": 4, "height": 3}], "categories": [{"id": 7}],
        "annotations": [{"image_id": 1, "category_id": 7, "bbox": [0, 1, 2, 2], "iscrowd": 0}]})"};
}

void readConfiguration(std::string_view bytes)
{
    const Value input{"x", ElementType::Float32, Shape{{1}, {3}, {}, {}}};
    withAudioConfiguration({}, bytes);
    PictureConverter(input, withImageConfiguration({}, bytes, input).pictures).placementOf({4, 3});
}

Seeds configurations()
{
    return {
        R"({"size": {"shortest_edge": 8, "longest_edge": 9}, "image_mean": [0.5], "image_std": [1, 2, 3], "resample": 3})",
        R"({"size": 8, "crop_size": {"height": 6, "width": 6}, "crop_pct": 0.9, "rescale_factor": 0.5})",
        R"({"feature_extractor_type": "WhisperFeatureExtractor", "feature_size": 80, "sampling_rate": 16000})"};
}

Seeds labelTables()
{
    return {"a.jpg 1\nb.jpg,0\n",
            "1\r\n0\r\n",
            "cat\ndog\n",
            "0 cat\n1 dog\n",
            "Title\n,file,label\n0,\"C:\\x\\a.jpg\",1\n1,b.jpg,0.0\n",
            "sep=;\nclass;image\ntabby;a\npug;b\n"};
}

void readAudio(std::string_view bytes)
{
    static const Graph graph = graphFrom("g (float[1,64] x) => (float[1,64] y) { y = Relu(x) }");
    loadSamples(graph, {.path = fileWith("sound.wav", bytes), .rate = 16000});
}

Seeds filesIn(const std::string& folder)
{
    Seeds seeds;
    for (const auto& entry : std::filesystem::directory_iterator(sourceFile(folder)))
        seeds.push_back(readFile(entry.path()));
    return seeds;
}

Seeds sounds()
{
    return filesIn("tests/fuzz/sounds");
}

constexpr std::size_t checksumLength = 32;

/// Statistics, and the entries of the cache. It adds the checksum, which the fuzzer could never get past.
void readResult(std::string_view unchecked)
{
    const std::string bytes = std::string(unchecked) + digestOfAll(unchecked);
    if (bytes.starts_with("quantscope-fit")) {
        parseReconstruction(bytes);
        return;
    }
    const Graph& graph = classifier().tidied();
    LabelledStatistics labelled = parseStatistics(bytes, "model", graph);
    labelled.statistics.merge(Statistics(labelled.statistics));
    labelled.statistics.summary();
    for (const auto& [method, name] : calibrationMethodNames)
        chooseRange(labelled.statistics.values[activationsOf(graph).front()], method, 99, 15);
    labelled.requireWholeSets();
}

Seeds results()
{
    const Graph& graph = classifier().tidied();
    SampleSet samples(graph, {.isRandom = true, .limit = 1});
    const Statistics statistics = calibrate(graph, samples);
    const ValueId input = activationsOf(graph).front();
    const Reconstruction reconstruction{
        "key", {{input, Tensor::fromFloats({2}, {1, 2})}}, {{QuantizerId(0), {ElementType::Int8, {1}}}}};
    Seeds seeds{serializeStatistics({"model", {{}}, statistics}, graph), serializeReconstruction(reconstruction)};
    for (std::string& seed : seeds)
        seed.resize(seed.size() - checksumLength);
    return seeds;
}

/// The runs of a project, with the checksum added likewise. It goes on to all that the window first does with them.
void readRuns(std::string_view unchecked)
{
    History history = parseHistory(std::string(unchecked) + digestOfAll(unchecked), "/");
    for (Run& run : history.runs) {
        run = fittedTo(classifier(), std::move(run));
        withValuesOf(classifier(), run.analysis);
        describeVerdict(run.verdict(), 1);
        describeQuality(run.recipe, run.verdict());
        describeExecution(classifier().source(), run.verdict(), 1);
        differenceBetween(history.runs.front(), run).summary().text();
        whyNotComparable(history.runs.front(), run).text();
    }
    history.trim(0, {.runs = 2, .bytesWithDetails = 0});
    serializeHistory(history, "/");
}

Seeds runFiles()
{
    Pipeline pipeline(std::make_shared<const Model>(smallClassifier()), {{{.isRandom = true, .limit = 2}}});
    History history;
    history.add(measuredRun(pipeline, {.effort = Effort::Fast}), 0);
    history.add(withoutDetails(measuredRun(pipeline, {.mode = Mode::Dynamic})), 1);
    history.ticked = {2};
    Seeds seeds{serializeHistory(history, "/")};
    for (std::string& seed : seeds)
        seed.resize(seed.size() - checksumLength);
    return seeds;
}

void readPicture(std::string_view bytes)
{
    static const Graph graph = graphFrom("g (float[1,3,4,6] x) => (float[1,3,4,6] y) { y = Relu(x) }");
    loadSamples(graph, {.path = fileWith("picture.jpg", bytes), .pictures = PictureOptions::imageNet()});
}

Seeds pictures()
{
    return filesIn("tests/fuzz/images");
}

void readTokenizer(std::string_view bytes)
{
    const std::string text = " A cab's  ab<s> [MASK] 12,3\t\r\nİΣ e\u0301 ﬁ 你好 한 👩\u200D👧 \0\xFF\xE2\x96 abab "s;
    const Tokenizer tokenizer = Tokenizer::parse(bytes);
    for (const std::int64_t id : tokenizer.encode(text).ids)
        tokenizer.tokenOf(id);
    tokenizer.encode("", text, 9);
}

Seeds tokenizers()
{
    return filesIn("tests/fuzz/tokenizers");
}

} // namespace

const std::vector<Parser>& parsers()
{
    static const std::vector<Parser> all{{"model", readModel, models},
                                         {"project", readProject, projects},
                                         {"target", readTarget, targets},
                                         {"overrides", readOverrides, overrideFiles},
                                         {"option", readOption, optionValues},
                                         {"array", readArrays, arrays},
                                         {"list", readList, lists},
                                         {"labels", readLabels, labelTables},
                                         {"text", readText, texts},
                                         {"boxes", readBoxes, boxFiles},
                                         {"configuration", readConfiguration, configurations},
                                         {"audio", readAudio, sounds},
                                         {"result", readResult, results},
                                         {"runs", readRuns, runFiles},
                                         {"picture", readPicture, pictures},
                                         {"tokenizer", readTokenizer, tokenizers}};
    return all;
}

} // namespace quantscope::test
