#include "core/findings/diagnosis.h"
#include "core/report/html_report.h"
#include "tests/support/bench.h"

#include <cmath>

using namespace quantscope;
using namespace quantscope::test;

namespace {

const Recipe fast{.effort = Effort::Fast, .calibration = CalibrationMethod::MinMax};

Recipe unprotected(Recipe recipe = fast)
{
    recipe.protects = false;
    return recipe;
}

Recipe fixed(const Finding& finding)
{
    return finding.fix.value_or(Fix()).recipe.value_or(Recipe{.target = "there is no fix"});
}

/// The finding is open with evidence, and its fix ends it and gains this much.
bool isCured(Bench& bench, const Recipe& recipe, const std::string& kind, double gainDb)
{
    const Analysis before = bench.analyze(recipe);
    const Finding finding = findingOf(before, kind);
    const Analysis after = bench.analyze(fixed(finding));
    const Finding left = findingOf(after, kind);

    return !finding.isProtected && !finding.nodes.empty() && !finding.evidence.empty() &&
           (left.kind.empty() || left.isProtected) && Bench::snrOf(after) >= Bench::snrOf(before) + gainDb;
}

const std::string oneConv =
    "g (float[1,4,8,8] x, float[4,4,1,1] W, float[4] B) => (float[1,4,8,8] y) { y = Conv(x, W, B) }";

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    static void protectsCoordinatesOrOffersTo()
    {
        Bench bench = Bench::ofExample();
        const Analysis usual = bench.analyze();
        QVERIFY(findingOf(usual, "coordinates").isProtected);
        QVERIFY(Bench::snrOf(usual) > 42);
        const Recipe off{.unprotected = {Protection::Coordinates}};
        QVERIFY(fixed(findingOf(bench.analyze(off), "coordinates")).rules == recipeWith({"/warp/*=float32"}).rules);
        QVERIFY(isCured(bench, off, "coordinates", 25));
        QVERIFY(isCured(bench, recipeWith({"/warp/*=float16"}), "coordinates", 0));
        // This target's float is float16.
        const Plan plan = bench.plan({.target = "qnn-htp"});
        QVERIFY(outcomeOf(*bench.model, plan, bench.model->source().findNode("/warp/Add")).precision ==
                Precision::Int16);
    }

    static void findsBoxesBesideScores()
    {
        Bench bench(graphFrom(
            "g (float[1,2,4,4] x, float[2,2,1,1] W) => (float[1,64] y) <float size = {640}> { a = Conv(x, W) scores = "
            "Sigmoid(a) boxes = Mul(scores, size) c = Concat<axis = 1>(boxes, scores) y = Flatten(c) }"));
        const Recipe recipe = unprotected({.target = "qnn-htp"});
        VERIFY_HOLDS(findingOf(bench.analyze(recipe), "mixed_ranges").evidence, "and 0.0 dB");
        QVERIFY(isCured(bench, recipe, "mixed_ranges", 0));
    }

    static void findsMasksAndNormalizations()
    {
        Bench masked(graphFrom("g (float[8,4] x, float[4,4] W) => (float[8,4] y) <float[4] mask = {0, 0, 0, -10000}> { "
                               "a = MatMul(x, W) m = Add(a, mask) p = Softmax(m) y = MatMul(p, W) }"));
        VERIFY_HOLDS(findingOf(masked.analyze(), "mask").evidence, "step 39.2");
        QVERIFY(isCured(masked, unprotected({.target = "qnn-htp"}), "mask", 10));
        // With its variance as an output, it cannot be fused into one node.
        Bench normalized(
            graphFrom(
                "g (float[8,16] x, float[16,16] W) => (float[8,16] y, float[8,1] v) <float tiny = {0.00001}> { m = "
                "ReduceMean<axes = [1]>(x) c = Sub(x, m) s = Mul(c, c) v = ReduceMean<axes = [1]>(s) e = Add(v, "
                "tiny) d = Sqrt(e) n = Div(c, d) y = MatMul(n, W) }"),
            [](std::size_t, std::size_t position, float random) { return random * (position < 16 ? 20.0F : 1.0F); });
        QVERIFY(isCured(normalized, unprotected({.target = "qnn-htp"}), "normalization", 10));
    }

    static void findsLogarithmsNearZero()
    {
        Bench bench(
            graphFrom("g (float[1,4,8,8] x, float[4,4,1,1] W, float[4,4,1,1] U) => (float[1,4,8,8] y) <float gain = "
                      "{8}> { a = Conv(x, W) b = Mul(a, gain) p = Sigmoid(b) l = Log(p) y = Conv(l, U) }"));
        QVERIFY(findingOf(bench.analyze(), "near_zero").isProtected);
        QVERIFY(bench.snr() > 30);
        QVERIFY(isCured(bench, unprotected(), "near_zero", 10));
    }

    static void findsOutlierChannels()
    {
        Graph graph = graphFrom("g (float[1,4,8,8] x, float[8,4,1,1] W, float[4,8,1,1] U) => (float[1,4,8,8] y) { a = "
                                "Conv(x, W) y = Conv(a, U) }");
        Bench bench(withScaledChannels(withScaledChannels(graph, "W", 0, {1, 1, 50, 1, 1, 1, 1, 1}), "U", 1,
                                       {1, 1, 0.02F, 1, 1, 1, 1, 1}));
        VERIFY_HOLDS(findingOf(bench.analyze(fast), "outlier_channels").evidence, "Channel 2 reaches");
        QVERIFY(isCured(bench, fast, "outlier_channels", 10));
    }

    static void findsHeavyClipping()
    {
        Bench bench(graphFrom(oneConv));
        Recipe recipe;
        recipe.ranges["x"] = {-0.3, 0.3};
        QVERIFY(isCured(bench, recipe, "clipping", 20));
        const Verdict exported = bench.write(recipe, "q.onnx");
        VERIFY_HOLDS(findingOf({exported}, "clipping").evidence, "the calibration samples reach");
        QVERIFY(bench.analyze().verdict.findings.empty());
    }

    static void findsSaturationAndBiasOverflow()
    {
        Bench bench(graphFrom("g (float[4,32] x, float[32,8] V) => (float[4,8] y) { y = MatMul(x, V) }"));
        QVERIFY(isCured(bench, {.usesFullRange = true}, "saturation", -10));
        Bench tiny(withWeight(withScaledChannels(graphFrom(oneConv), "W", 0, {1e-9F}), "B", {5, 0, 0, 0}));
        QVERIFY(findingOf(tiny.analyze(fast), "bias_overflow").isProtected);
        QVERIFY(isCured(tiny, {.perChannel = false}, "bias_overflow", 0));
    }

    static void findsFloatIslands()
    {
        Bench bench(graphFrom("g (float[1,2,64,64] x, float[2,2,1,1] W) => (float[1,2,64,64] y) { a = Conv(x, W) b = "
                              "Tanh(a) c = Conv(b, W) d = Tanh(c) y = Conv(d, W) }"));
        const Plan plan = bench.plan(fast);
        const Quantization quantization = bench.quantize(fast);
        SampleSet samples = bench.pipeline.evaluationSamples();
        const auto findingAt = [&](double ratio) {
            Analysis analysis{{.outputs = {{"y"}}, .latency = Latency{1, ratio}}};
            diagnose({*bench.model, fast, plan, bench.statistics(), quantization}, bench.pipeline.data(), samples,
                     analysis);
            return findingOf(analysis, "float_islands");
        };
        QCOMPARE(findingAt(1.5).nodes, (std::vector<std::string>{"b", "d"}));
        QVERIFY(fixed(findingAt(1.5)) != fast);
        QVERIFY(makePlan(*bench.model, fixed(findingAt(1.5))).errors.empty());
        QVERIFY(findingAt(0.5).kind.empty());
    }

    static void findsWrongAndSparseData()
    {
        Graph graph =
            graphFrom("g (float[1,4,8,8] x, float[4,4,1,1] W, float[4] V, float[4] B, float[4] M, float[4] Var) => "
                      "(float[1,4,8,8] y) { a = Conv(x, W) y = BatchNormalization(a, V, B, M, Var) }");
        const auto findingWith = [&](float scale, const std::string& kind, std::size_t count = 24) {
            return findingOf(
                Bench(
                    graph, [scale](std::size_t, std::size_t, float random) { return scale * random; }, count)
                    .analyze(fast),
                kind);
        };
        QVERIFY(findingWith(2, "normalisation").kind.empty());
        QVERIFY(findingWith(2, "sparse_data").kind.empty());
        VERIFY_HOLDS(findingWith(255, "normalisation").message, "too large");
        VERIFY_HOLDS(findingWith(0.01F, "normalisation").message, "too small");
        VERIFY_HOLDS(findingWith(0, "sparse_data").message, "nearly blank");
        VERIFY_HOLDS(findingWith(2, "sparse_data", 3).evidence, "3 samples");
    }

    static void writesOnePageThatShowsNamesAsText()
    {
        Bench bench(graphFrom(
            R"(g (float[1,3,8,8] x, float[3,3,1,1] W) => (float[1,3,8,8] "<script>") { "<script>" = Conv(x, W) })"));
        const Plan plan = bench.plan();
        const std::string html = htmlReport(
            {*bench.model, {}, bench.pipeline.data(), &plan, bench.analyze(), {bench.sensitivity().begin()->second}});
        for (const char* part :
             {"&#60;script&#62;", "<svg", "data:image/bmp;base64,Qk", "quantscope-recipe", "held-out", "Worst nodes"})
            VERIFY_HOLDS(html, part);
        QVERIFY(html.find("<script") == std::string::npos);
        QVERIFY(html.find("http") == std::string::npos);
    }
};

QTEST_GUILESS_MAIN(FindingsTest)
#include "findings_test.moc"
