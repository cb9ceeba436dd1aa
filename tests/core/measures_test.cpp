#include "core/samples/labels.h"
#include "tests/support/bench.h"

#include <cmath>

using namespace quantscope;
using namespace quantscope::test;

namespace {

const Recipe fast{.protects = false, .effort = Effort::Fast, .calibration = CalibrationMethod::MinMax};
const std::string classifier = "g (float[1,8] x, float[8,8] W) => (float[1,8] y) { y = MatMul(x, W) }";

Graph identityClassifier()
{
    std::vector<float> identity(64);
    for (std::size_t index = 0; index < identity.size(); index += 9)
        identity[index] = 1;
    return withWeight(graphFrom(classifier), "W", identity);
}

/// Sample n has class n % 8 first, and the next one second.
float scoresOf(std::size_t sample, std::size_t position, float)
{
    return static_cast<float>(8 - (position + 8 - sample % 8) % 8);
}

std::set<std::string> namesIn(const SampleSet& samples)
{
    std::set<std::string> names;
    for (std::size_t index = 0; index < samples.size(); ++index)
        names.insert(samples.nameOf(index));
    return names;
}

} // namespace

class MeasuresTest : public QObject {
    Q_OBJECT

private slots:
    static void sensitivityEqualsOneModelForEachNode()
    {
        Bench bench = Bench::ofExample();
        const std::map<std::string, Sensitivity> results = bench.sensitivity(fast);
        const auto alone = [&](const std::vector<std::string>& marks) {
            Recipe recipe = fast;
            recipe.rules = recipeWith({"*=float32"}).rules;
            std::ranges::copy(recipeWith(marks).rules, std::back_inserter(recipe.rules));
            return bench.analyze(recipe).verdict.outputs[0].simulated.db;
        };
        for (const char* node : {"/warp/Add", "/flow/flow.0/Conv", "/refine/refine.1/Conv"})
            QVERIFY2(std::abs(results.at(node).output.db - alone({node + std::string("=int8")})) < 0.1, node);
        QVERIFY(std::abs(results.at("/encoder/*").output.db - alone({"/encoder/*=int8"})) < 0.1);
        QVERIFY(results.at("/warp/*").output.db < 20);
        QVERIFY(results.at("/warp/Gather").weights.state == Snr::State::Exact);
    }

    static void tellsWeightsFromActivations()
    {
        Bench bench(graphFrom("g (float[4,32] x, float[32,32] W) => (float[4,32] y) { y = MatMul(x, W) }"));
        const Sensitivity narrow = bench.sensitivity({.weights = ElementType::Int4}).at("y");
        QVERIFY(narrow.activations.db > narrow.weights.db + 15);
        QVERIFY(std::abs(narrow.weights.db - narrow.output.db) < 0.5);
        const Sensitivity wide = bench.sensitivity({.mode = Mode::WeightOnly}).at("y");
        QVERIFY(wide.activations.state == Snr::State::Exact);
        QVERIFY(wide.weights.db > 40);
    }

    static void reachesIntoBodies()
    {
        Bench bench(
            graphFrom("g (float[4,8] x, float[8,8] W) => (float[4,8] y) <float low = {-1000}> { s = ReduceSum<keepdims "
                      "= 0>(x) c = Greater(s, low) y = If(c) <then_branch = t () => (float[4,8] p) { p = MatMul(x, W) "
                      "}, else_branch = e () => (float[4,8] q) { q = Neg(x) }> }"));
        QVERIFY(std::abs(bench.sensitivity(fast).at("p").output.db - bench.snr(fast)) < 0.1);
    }

    static void computesTaskFigures()
    {
        const auto figuresAs = [](OutputRole role, const Tensor& expected, const Tensor& actual,
                                  std::span<const std::int64_t> labels = {}) {
            const auto metric = makeTaskMetric({.task = {role}, .holdsProbabilities = true});
            metric->add({Sample(), Padding(), std::array{expected}, std::array{actual}, labels});
            TaskFigures figures;
            metric->report(figures);
            return figures;
        };
        const TaskFigures task =
            figuresAs(OutputRole::Classes, Tensor::fromFloats({2, 2}, {0.5F, 0.5F, 0.75F, 0.25F}),
                      Tensor::fromFloats({2, 2}, {0.5F, 0.5F, 0.25F, 0.75F}), std::array<std::int64_t, 2>{0, 0});
        QCOMPARE(task.agreement, 0.5);
        QCOMPARE(task.top1Drop(), 50.0);
        QVERIFY(std::abs(task.divergence.value_or(0) - 0.25 * std::log(3)) < 1e-6);
        QVERIFY(!task.cosine);
        QVERIFY(!task.psnr);

        const Tensor white = Tensor::fromFloats({1, 1, 8, 8}, std::vector(64, 2.0F));
        const Tensor grey = Tensor::fromFloats({1, 1, 8, 8}, std::vector(64, 1.75F));
        const TaskFigures pictures = figuresAs(OutputRole::Image, white, grey);
        QCOMPARE(pictures.psnr, 20 * std::log10(8));
        QVERIFY(!pictures.agreement);
        QCOMPARE(comparePictures(white, grey).value_or(PictureComparison()).largestDifference, 0.25);
    }

    static void readsLabels_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("names") << "a b.jpg 3\nc.jpg 1\n";
        QTest::newRow("spreadsheet") << "\uFEFFfile;label\r\n\"cat\\a b.jpg\";3\r\n\r\nc,1";
        QTest::newRow("folders") << "# classes\ndog\t1\ncat\t3\n";
        QTest::newRow("floats") << "3.000e+00\n1.0\n";
        QTest::newRow("order") << "3\r1\r";
        QTest::newRow("classes") << "ant\ndog a pet\nbee\ncat\n";
        QTest::newRow("Excel's separator line") << "sep=;\nfile;class\na b.jpg;3\nc.jpg;1\n";
    }

    static void readsLabels()
    {
        QFETCH(QString, text);
        const Scratch scratch;
        const Labels labels =
            Labels::read(scratch.write("l.txt", text.toStdString()), {{"set/cat/a b.jpg"}, {"set/dog/c.jpg"}});
        QCOMPARE(labels.of(0, 1, 4), std::vector<std::int64_t>{3});
        QCOMPARE(labels.of(1, 1, 4), std::vector<std::int64_t>{1});
        VERIFY_FAILS(labels.of(0, 1, 3), "names class 3");
    }

    static void refusesLabelsThatDoNotFit()
    {
        const Scratch scratch;
        const auto read = [&](const std::string& text) {
            return Labels::read(scratch.write("l.txt", text), {{"a.jpg"}, {"b.jpg"}});
        };
        VERIFY_FAILS(read("a.jpg 1").require(1), "no label for b.jpg");
        VERIFY_FAILS(read("1\n2\n3").of(0, 1, 9), "it has 3 labels");
        VERIFY_FAILS(read("a.jpg 1\nb.jpg one\nc.jpg 2"), "does not end in a class number");
        VERIFY_FAILS(read("a.jpg 1\na.jpg 2"), "two different classes");
        VERIFY_FAILS(read("a.jpg,\nb.jpg,").require(0), "no label for a.jpg");
        VERIFY_FAILS(read("1,a.jpg\n2,b.jpg").require(0), "its name and then its class number");
        VERIFY_FAILS(read("\n"), "no labels");
        const Labels folders = Labels::foundIn(scratch.path("none"), {{"dog/a.jpg"}, {"cat/b.jpg"}});
        QCOMPARE(folders.of(0, 1, 2), std::vector<std::int64_t>{1});
        QVERIFY(folders.of(0, 1, 1000).empty());
        QCOMPARE(Labels::foundIn(scratch.path("none"), {{"10/a.jpg"}, {"9/b.jpg"}}).of(0, 1, 1000),
                 std::vector<std::int64_t>{10});
    }

    static void measuresAccuracyOnHeldBackSamples()
    {
        Bench bench(identityClassifier(), scoresOf, 20);
        std::string labels;
        for (std::size_t sample = 0; sample < 20; ++sample)
            labels += fmt::format("{:03}.npy {}\n", sample, (sample + (sample == 19 ? 1 : 0)) % 8);
        bench.scratch.write("samples/labels.txt", labels);
        const Verdict verdict = bench.analyze().verdict;
        QCOMPARE(verdict.calibration.count, 16U);
        QCOMPARE(verdict.evaluation.shortMessage().text(), "4 held-out samples");
        const Accuracy accuracy = verdict.outputs[0].task.accuracy.value_or(Accuracy());
        QCOMPARE(std::pair(accuracy.top1, accuracy.top5), std::pair(0.75, 1.0));
    }

    static void doubtsLabelsThatTheFloatModelNeverMeets()
    {
        Bench bench(identityClassifier(), scoresOf, 8);
        bench.scratch.write("samples/labels.txt", "1\n2\n3\n4\n5\n6\n7\n0\n");
        VERIFY_HOLDS(findingOf(bench.analyze(), "labels").evidence, "only 0.0% right");
        VERIFY_FAILS(bench.tune({.mostTop1Drop = 0}), "gets no sample right");
        const Path folder = bench.scratch.path("samples");
        QCOMPARE(Pipeline(bench.model, {{{folder}, folder}}).evaluationSamples().label().shortMessage().text(),
                 "8 calibration samples");
    }

    static void keepsEvaluationApartFromCalibration()
    {
        const Bench bench(graphFrom(classifier), {}, 20);
        const auto sizesWith = [&](std::size_t limit, std::size_t evaluationLimit) {
            const DataChoice data{{.path = bench.scratch.path("samples"), .limit = limit}, {}, evaluationLimit};
            const Pipeline pipeline(bench.model, {data});
            std::set<std::string> all = namesIn(pipeline.calibrationSamples());
            all.merge(namesIn(pipeline.evaluationSamples()));
            return fmt::format("{} and {} of {}", pipeline.calibrationSamples().size(),
                               pipeline.evaluationSamples().label().shortMessage().text(), all.size());
        };
        QCOMPARE(sizesWith(0, 0), "16 and 4 held-out samples of 20");
        QCOMPARE(sizesWith(6, 0), "6 and 14 held-out samples of 20");
        QCOMPARE(sizesWith(0, 8), "12 and 8 held-out samples of 20");
        QCOMPARE(sizesWith(20, 5), "20 and 5 calibration samples of 20");
    }

    static void namesTheWorstSamples()
    {
        Bench bench(
            graphFrom(classifier),
            [](std::size_t sample, std::size_t, float random) { return random * (sample == 9 ? 0.02F : 1); }, 20);
        const std::vector<SampleFigures> worst = bench.analyze(fast).verdict.outputs[0].worstSamples;
        QVERIFY(worst[0].name.ends_with("009.npy"));
        QVERIFY(worst[0].snr.db < worst[1].snr.db - 20);
    }

    static void givesNoFigureForItemsInAnotherOrder()
    {
        Bench bench(graphFrom("g (float[300,8] x, float[8,1] W) => (float[100,8] picked, float[100] top) <int64[1] k = "
                              "{100}, int64[1] flat = {300}> { s = MatMul(x, W) f = Reshape(s, flat) top, places = "
                              "TopK(f, k) picked = Gather(x, places) }"));
        const Analysis analysis = bench.analyze();
        QVERIFY(analysis.verdict.outputs[0].deployed.state == Snr::State::OrderDiffers);
        QVERIFY(!analysis.verdict.outputs[0].task.cosine);
        QVERIFY(!findingOf(analysis, "order_differs").message.empty());
        QVERIFY(analysis.verdict.outputs[1].deployed.db > 30);
        QVERIFY(bench.sensitivity().at("s").output.db > 30);
        QVERIFY(bench.analyze(recipeWith({"*=float32"})).verdict.outputs[0].deployed.state == Snr::State::Exact);
    }

    static void comparesAnEqualizedFile()
    {
        Graph graph = graphFrom("g (float[1,4,8,8] x, float[4,4,1,1] W, float[4,4,1,1] U) => (float[1,4,8,8] y) { a = "
                                "Conv(x, W) y = Conv(a, U) }");
        Bench bench(withScaledChannels(withScaledChannels(graph, "W", 0, {20, 1, 1, 1}), "U", 1, {0.05F, 1, 1, 1}));
        const Path file = bench.scratch.write("q.onnx", bench.quantize().graph);
        const Analysis analysis = *bench.pipeline.run(jobs::Compare{file}).analysis;
        VERIFY_HOLDS(bench.pipeline.run(jobs::RankSensitivity{{}, file}).warnings.at(0).message.text(),
                     "There is no sensitivity for a, y");
        VERIFY_HOLDS(findingOf(analysis, "rescaled").message, "The channels of a have");
        QVERIFY(std::ranges::find(analysis.tensors, "a", &TensorReport::name)->figures.cumulative.db > 35);
        // The weights hold the scales, so what they differ by is no error.
        QVERIFY(analysis.constants.empty());
    }
};

QTEST_GUILESS_MAIN(MeasuresTest)
#include "core/tasks/task_metric.h"
#include "measures_test.moc"
