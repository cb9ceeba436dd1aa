#include "core/analysis/worst_samples.h"
#include "core/samples/data_needs.h"
#include "core/samples/preview.h"
#include "core/tasks/class_names.h"
#include "core/text/token_text.h"
#include "core/workflow/preparation_guess.h"
#include "core/workflow/sample_text.h"
#include "core/workflow/sample_viewer.h"
#include "images/decoder.h"
#include "tests/support/bench.h"
#include "tests/support/sample_models.h"

#include <cmath>

using namespace quantscope;
using namespace quantscope::test;

namespace {

Tensor floatsOf(const Dims& dims, const std::vector<double>& values)
{
    return Tensor::fromDoubles(ElementType::Float32, dims, values);
}

/// What is kept of the first sample, had the two models given these results for it.
OutputFigures figuresFor(const Model& model, SampleSet& samples, const OutputMeaning& meaning, const Tensor& expected,
                         const Tensor& actual)
{
    const Sample inputs = samples.load(0);
    const Padding padding(inputs);
    const TaskSample sample{inputs, padding, {&expected, 1}, {&actual, 1}};
    SnrMeter meter;
    meter.add(expected, actual);
    WorstSamples worst(model, meaning, samples);
    worst.add(0, sample, meter.result(), makeTaskMetric(meaning)->add(sample));
    OutputFigures figures{.meaning = meaning};
    worst.report(figures);
    return figures;
}

/// The detector with its photos, prepared as for YOLOX.
struct PhotoCase {
    Scratch scratch;
    Model model = Model::load(scratch.write("model.onnx", gridDetector()));
    SampleSet samples{
        model.source(), {.path = writePhotosOfSquares(scratch, 2), .pictures = imagePresetNamed("yolox")}, decodeImage};
};

struct TextCase {
    Scratch scratch;
    Model model = Model::load(writeTextEncoder(scratch));
    SampleSet samples{model.source(),
                      {.path = scratch.write("text.txt", "playing cafe\n"), .modelFolder = scratch.path()}};
};

PreparationGuess guessFor(const Graph& graph)
{
    const Scratch scratch;
    ModelTrial trial(std::make_shared<const Model>(graph));
    return guessPreparation(trial, {.path = writePhotosOfSquares(scratch, 4)}, decodeImage);
}

std::string readText(const std::vector<std::string>& tokens)
{
    const TokenReader reader(tokens);
    std::string text;
    for (const std::string& token : tokens)
        text += reader.textOf(token);
    return text;
}

} // namespace

class WorstSamplesTest : public QObject {
    Q_OBJECT

private slots:
    static void ratesTheClassesOfBothModels()
    {
        PhotoCase photos;
        photos.scratch.write("config.json", R"({"id2label": {"0": "ant", "1": "cat, house cat", "4": "dog"}})");
        const OutputFigures output =
            figuresFor(photos.model, photos.samples, {.task = {OutputRole::Classes}, .holdsProbabilities = true},
                       floatsOf({1, 5}, {0.02, 0.5, 0.25, 0.15, 0.08}), floatsOf({1, 5}, {0.1, 0.2, 0.1, 0.1, 0.5}));
        const SampleFigures& sample = output.worstSamples.at(0);
        QCOMPARE(sample.classes.size(), 4U);
        QCOMPARE(sample.classes[0].label, 1);
        QVERIFY(std::abs(sample.classes[0].expected - 0.5) < 1e-5 && std::abs(sample.classes[0].actual - 0.2) < 1e-5);
        QCOMPARE(sample.classes[3].label, 4);
        QCOMPARE(output.classNames.byLabel.size(), 2U);
        QCOMPARE(resultOfSample(output, sample).text(), "dog instead of cat");
        QCOMPARE(resultInOtherRun(output, 0, "Run 2").text(), "Run 2 changes it");
        QVERIFY(resultInOtherRun(output, 1, "Run 2").empty());
        QVERIFY(sample.isBgr);
        QVERIFY((areaInsideLetterbox(sample.photo) == BoundingBox{0, 0, 1, 0.75F}));
    }

    static void findsTheTokenWhoseVectorTurns()
    {
        TextCase text;
        const OutputFigures output =
            figuresFor(text.model, text.samples, {.task = {OutputRole::Embedding}},
                       floatsOf({1, 3, 2}, {1, 0, 1, 0, 0, 1}), floatsOf({1, 3, 2}, {2, 0, 0.6, 0.8, 0, 1}));
        const std::vector<TokenChange>& tokens = output.worstSamples.at(0).tokens;
        QCOMPARE(tokens.at(0).text + tokens.at(1).text + tokens.at(2).text, " playing cafe");
        QVERIFY(tokens[0].error == 0 && std::abs(tokens[1].error - 0.4) < 1e-6 && tokens[2].error == 0);
        VERIFY_HOLDS(summaryOfTokens(output, output.worstSamples[0]).text(), "“ing”, with cosine 0.6");
        QVERIFY(scaleOfTokenErrors(output).low == 0 && scaleOfTokenErrors(output).high == tokens[1].error);
    }

    static void spellsTheTokensThatALanguageModelChanges()
    {
        TextCase text;
        const OutputFigures output = figuresFor(text.model, text.samples, {.task = {OutputRole::Tokens, "next"}},
                                                floatsOf({1, 3, 4}, {0, 0, 5, 0, 0, 0, 0, 5, 5, 0, 0, 0}),
                                                floatsOf({1, 3, 4}, {0, 0, 5, 0, 0, 5, 0, 0, 5, 0, 0, 0}));
        const SampleFigures& sample = output.worstSamples.at(0);
        QCOMPARE(summaryOfTokens(output, sample).text(), "Largest change: “play” instead of “cafe” after “ing”");
        QCOMPARE(resultOfSample(output, sample).text(), "1 of 3 answers change");
        QCOMPARE(output.sampleScores.at(0), 0.5F);
    }

    static void keepsBothMasks()
    {
        PhotoCase photos;
        const OutputFigures output = figuresFor(photos.model, photos.samples, {.task = {OutputRole::Segmentation}},
                                                floatsOf({1, 2, 2, 3}, {1, 1, 1, 0, 0, 0, 0, 0, 0, 1, 1, 1}),
                                                floatsOf({1, 2, 2, 3}, {1, 1, 1, 2, 0, 0, 0, 0, 0, 1, 1, 1}));
        const MaskComparison masks = output.worstSamples.at(0).masks.value_or(MaskComparison());
        QVERIFY(masks.width == 3 && masks.height == 2);
        QVERIFY((masks.expected == std::vector<std::uint16_t>{0, 0, 0, 1, 1, 1}));
        QVERIFY((masks.actual == std::vector<std::uint16_t>{0, 0, 0, 0, 1, 1}));
        QCOMPARE(resultInOtherRun(output, 0, "Run 2").text(), "Run 2 changes 16.7%");
    }

    static void keepsTheValuesAroundTheLargestError()
    {
        TextCase text;
        std::vector<double> changed(1000, 1);
        changed[700] = 3;
        const OutputFigures output = figuresFor(
            text.model, text.samples, {}, floatsOf({1000}, std::vector<double>(1000, 1)), floatsOf({1000}, changed));
        const ValueComparison values = output.worstSamples.at(0).values.value_or(ValueComparison());
        QCOMPARE(values.total, 1000U);
        QCOMPARE(values.actual.at(700 - values.first), 3.0F);
        QVERIFY(std::abs(output.sampleScores.at(0) - 10 * std::log10(1000.0 / 4)) < 1e-3);
    }

    static void scoresEverySampleAndKeepsTheWorstFew()
    {
        Bench bench(graphFrom("g (float[1,8] x, float[8,3] W) => (float[1,3] y) { y = MatMul(x, W) }"), {}, 100);
        const OutputFigures output =
            bench.analyze({.effort = Effort::Fast, .tasks = {{"y", {OutputRole::Values}}}}).verdict.outputs.at(0);
        QCOMPARE(output.sampleScores.size(), 20U);
        QCOMPARE(output.worstSamples.size(), 12U);
        QCOMPARE(output.veryWorstSamples().size(), 5U);
        QCOMPARE(output.sampleScores.at(output.worstSamples[0].index), std::ranges::min(output.sampleScores));
    }

    static void saysWhatTheLostBoxesHaveInCommon()
    {
        const auto summaryFor = [](const Detection& lost) {
            const SampleFigures sample{.detections = BoxComparison{{}, {{}, {lost, lost}}}};
            return summaryOfWorstSamples({.worstSamples = {sample}}).text();
        };
        VERIFY_HOLDS(summaryFor({{0, 0, 1, 1}, 0, 0.32F}), "All 2 lost boxes scored just above");
        VERIFY_HOLDS(summaryFor({{0, 0, 0.02F, 0.02F}, 0, 0.9F}), "small object");
        VERIFY_HOLDS(summaryFor({{0, 0, 1, 1}, 0, 0.9F}), "well above");

        const BoxMatching renamed{{}, {{{0, 0, 1, 1}, 0, 0.9F}}, {{{0, 0, 1, 0.9F}, 1, 0.8F}}};
        QCOMPARE(replacementOf(renamed.lost[0], renamed), renamed.added.data());
        VERIFY_HOLDS(summaryOfWorstSamples({.worstSamples = {{.detections = BoxComparison{{}, renamed}}}}).text(),
                     "The lost box came back with another class");
        QCOMPARE(summaryOfOtherSamples({.worstSamples = {SampleFigures()}, .sampleScores = {1, 2}}).text(),
                 "1 other sample did not change.");
    }

    static void readsTokensAsText()
    {
        QCOMPARE(readText({"play", "##ing", "##"}), " playing ##");
        QCOMPARE(readText({"A", "Ġcaf", "Ã©", "Ċ", "Ã"}), "A café\nÃ");
        QCOMPARE(readText({"▁play", "ing", "▁it"}), " playing it");
    }

    static void findsTheNamesOfClasses()
    {
        const PhotoCase photos;
        const OutputMeaning detector{.task = {OutputRole::Detections}, .detector = {.scores = {.count = 80}}};
        const ClassNames coco = findClassNames(photos.model, photos.samples, detector);
        QVERIFY(coco.areGuessed && coco.byLabel.at(0) == "person" && coco.byLabel.at(79) == "toothbrush");
        QVERIFY(findClassNames(photos.model, photos.samples, {.task = {OutputRole::Detections}}).byLabel.empty());

        photos.scratch.write("config.json", "{broken");
        photos.scratch.write("classes.txt", "nut\r\nbolt\r\n");
        const ClassNames listed = findClassNames(photos.model, photos.samples, detector);
        QVERIFY(!listed.areGuessed && listed.byLabel.size() == 2 && listed.byLabel.at(1) == "bolt");

        GraphParts parts = gridDetector().parts();
        parts.header.metadata.emplace_back("names", "{0: 'screw', 1: \"potter's wheel\"}");
        QCOMPARE(findClassNames(Model(Graph(parts)), photos.samples, detector).byLabel.at(1), "potter's wheel");
    }

    static void guessesThePreparationThatTheModelSeesWith()
    {
        const PreparationGuess raw = guessFor(gridDetector());
        QVERIFY2(raw.options == imagePresetNamed("yolox"), raw.explanation.text().c_str());
        VERIFY_HOLDS(raw.explanation.text(), "BGR 0–255");

        // This one answers to negative values, which only a subtracted mean gives.
        const PreparationGuess normalized = guessFor(gridDetector(-110));
        QVERIFY2(normalized.options.value_or(PictureOptions()).mean == PictureOptions::imageNet().mean,
                 normalized.explanation.text().c_str());

        QVERIFY(!guessFor(gridDetector(0)).options);
        QVERIFY(!guessFor(graphFrom("g (float[1,3,16,16] x) => (float[1,3,16,16] y) { y = Relu(x) }")).options);
    }

    static void showsWhatTheFloatModelFinds()
    {
        PhotoCase photos;
        SampleViewer viewer(std::move(photos.samples),
                            std::make_shared<ModelTrial>(std::make_shared<const Model>(photos.model)));
        const ViewedSample second = viewer.view(1);
        QCOMPARE(second.name, "1.ppm");
        QCOMPARE(second.remark.text(), "The float model finds 1 object here.");
        QVERIFY(second.objects.at(0).box.iou({0.125F, 0, 0.25F, 0.125F}) > 0.8);
    }

    static void startsAtAPhotoWithObjects()
    {
        const PhotoCase photos;
        photos.scratch.write("photos/0.ppm", "P6 1 1 255\nAAA");
        const DataSpec spec{.path = photos.scratch.path("photos"), .pictures = imagePresetNamed("yolox")};
        SampleViewer viewer({photos.model.source(), spec, decodeImage},
                            std::make_shared<ModelTrial>(std::make_shared<const Model>(photos.model)));
        QVERIFY(viewer.view(0).objects.empty());
        QCOMPARE(viewer.viewTellingOne(0).index, 1U);
        QVERIFY(givesRoughFigures({.count = 9}) && !givesRoughFigures({.count = 10}));
    }

    static void saysWhenTheModelCannotRunOnASample()
    {
        const Scratch scratch;
        const auto model = std::make_shared<const Model>(
            graphFrom("g (float[1,N] x, float[4,2] W) => (float[1,2] y) { y = MatMul(x, W) }"));
        scratch.write("data/a.npy", npyOf({1, 4}, {1, -2, 3, 4}));
        scratch.write("data/b.npy", npyOf({1, 3}, {1, 2, 3}));
        SampleViewer viewer({model->source(), {scratch.path("data")}}, std::make_shared<ModelTrial>(model));
        QVERIFY(viewer.view(0).trouble.empty());
        QCOMPARE(viewer.view(0).curve.at(1).low, -2);
        VERIFY_HOLDS(viewer.view(1).trouble.text(), "cannot run on b.npy");
    }

    static void tellsWhatAModelNeeds()
    {
        const PhotoCase photos;
        const DataNeeds ofDetector = dataNeedsOf(photos.model.source());
        QVERIFY(ofDetector.kinds == DataKinds{.images = true} && !ofDetector.hasOpenImageSize);
        QVERIFY(dataKindsAt({photos.scratch.path("photos")}, ofDetector) == DataKinds{.images = true});
        QVERIFY(dataKindsAt({photos.scratch.write("list.txt", "photos/0.ppm\n")}, ofDetector).images);
        VERIFY_FAILS(dataKindsAt({photos.scratch.path("none")}, ofDetector), "no such file");

        const TextCase text;
        const DataNeeds ofEncoder = dataNeedsOf(text.model.source());
        QVERIFY(ofEncoder.kinds == DataKinds{.text = true});
        QVERIFY(dataKindsAt({text.scratch.path("text.txt")}, ofEncoder).text);
        QVERIFY(dataKindsAt({text.scratch.write("a.npz", "")}, ofEncoder) == DataKinds());

        const Graph voice = graphFrom("g (float[1,N] input, float[1,4] state, int64 sr) => (float[1,N] output, "
                                      "float[1,4] stateN) { output = Relu(input) stateN = Relu(state) }");
        QVERIFY(dataNeedsOf(voice).kinds.audio && dataNeedsOf(voice).hasSeveralInputs);
        QVERIFY((withUsualStreamInputs(voice, {}) ==
                 DataSpec{.constants = {{"sr", 16000}}, .carried = {{"state", "stateN"}}}));
    }

    static void shrinksOnlyLargePictures()
    {
        const Picture wide{40, 10, std::vector<std::uint8_t>(1200, 7)};
        QCOMPARE(shrunkTo(wide, 40).width, 40U);
        const Picture small = shrunkTo(wide, 20);
        QVERIFY(small.width == 20 && small.height == 5 && small.rgb == std::vector<std::uint8_t>(300, 7));
        QVERIFY((areaInsideLetterbox(wide) == BoundingBox{0, 0, 1, 1}));
    }
};

QTEST_GUILESS_MAIN(WorstSamplesTest)
#include "worst_samples_test.moc"
