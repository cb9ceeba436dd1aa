#include "core/runtime/session.h"
#include "tests/support/fixtures.h"

#include <algorithm>

using namespace quantscope;
using namespace quantscope::test;

namespace {

/// Between the outputs of the user's graph and of the tidied one.
double tidyingSnr(const Model& model)
{
    const Sample sample = SampleSet(model.source(), {.isRandom = true}).load(0);
    const auto run = [&](const Graph& graph) {
        return Session(graph, graph.main().outputs, Optimization::None).run(sample).front();
    };
    SnrMeter meter;
    meter.add(run(model.source()), run(model.tidied()));
    return meter.result().rank();
}

std::ptrdiff_t countOf(const Model& model, const std::string& op)
{
    return std::ranges::count(model.tidied().nodes(), op, &Node::op);
}

Graph withBatchNorm(const std::string& input, const std::string& weight, const std::string& layer)
{
    return graphFrom(fmt::format(
        "g (float[{}] x, float[{}] W, float[6] B, float[6] G, float[6] O, float[6] M, float[6] V) => (float[] y) "
        "{{ c = {} n = BatchNormalization(c, G, O, M, V) y = Relu(n) }}",
        input, weight, layer));
}

} // namespace

class TidyTest : public QObject {
    Q_OBJECT

private slots:
    static void foldsBatchNormIntoEveryKindOfLayer()
    {
        for (const Graph& graph :
             {withBatchNorm("1,4,5,5", "6,4,3,3", "Conv(x, W, B)"),
              withBatchNorm("1,4,5,5", "6,2,3,3", "Conv<group = 2>(x, W)"),
              withBatchNorm("1,4,5,5", "4,3,2,2", "ConvTranspose<group = 2>(x, W, B)"),
              withBatchNorm("2,4", "4,6", "Gemm(x, W, B)"), withBatchNorm("2,4", "6,4", "Gemm<transB = 1>(x, W)")}) {
            const Model model(graph);
            QCOMPARE(countOf(model, "BatchNormalization"), 0);
            QVERIFY(tidyingSnr(model) > 100);
            QVERIFY(model.tidiedNode(graph.findNode("n")) == model.tidiedNode(graph.findNode("c")));
        }
    }

    static void foldsScalesAndShiftsPerChannelWithinAModule()
    {
        const Model model(graphFrom(
            "g (float[1,2,4,4] x, float[3,2,1,1] W, float[3,1,1] G, float[1,3,1,1] B, float[3,1,1] K) => "
            "(float[1,3,4,4] y) { c = Conv(x, W) m = Mul(G, c) a = Add(m, B) [\"/head/Mul\"] y = Mul(a, K) }"));
        QCOMPARE(countOf(model, "Add"), 0);
        QCOMPARE(countOf(model, "Mul"), 1);
        QVERIFY(tidyingSnr(model) > 100);
    }

    static void leavesWhatOthersStillNeed()
    {
        const Model model(
            graphFrom("g (float[1,2,4,4] x, float[2,2,1,1] W, float[2] G, float[2] V) => (float[1,2,4,4] y) {"
                      "a = Conv(x, W) n = BatchNormalization(a, G, G, G, V) b = Conv(n, W) m = BatchNormalization(b, "
                      "G, G, G, V) y = Add(m, b) }"));
        QCOMPARE(countOf(model, "BatchNormalization"), 1);
        QVERIFY(tidyingSnr(model) > 100);
    }

    static void convertsOldOpsetsAndKeepsNames()
    {
        const Graph graph = graphFrom(
            "g (float[1,2,4,4] x, float[300,2,1,1] W) => (float[1,300,2,8] y) <float[4] scales = {1, 1, 2, 2}> {"
            "[conv] c = Conv(x, W) [up] u = Upsample(c, scales) [cut] s = Slice<starts = [0], ends = [2], axes = "
            "[2]>(u) "
            "[drop] d = Dropout(s) [soft] y = Softmax(d) }",
            9);
        const Model model(graph);
        QCOMPARE(model.tidied().opset(), 13);
        QVERIFY(tidyingSnr(model) > 100);
        const Node& resize = model.tidied()[model.tidiedNode(graph.findNode("up"))];
        QCOMPARE(resize.op, "Resize");
        QCOMPARE(model.tidied()[resize.output()].name, "u");
        QCOMPARE(model.tidied()[model.tidiedNode(graph.findNode("soft"))].op, "Softmax");
        QVERIFY(!model.tidiedNode(graph.findNode("drop")));
        QVERIFY(model.tidiedValue(graph.findValue("d")) == model.tidied().findValue("s"));
        QCOMPARE(model.tidied().main().inputs.size(), 1U);
    }

    static void keepsTheMeaningOfOutdatedOperators()
    {
        for (const auto& [opset, body] :
             std::vector<std::pair<int, std::string>>{{9, "y = Upsample<mode = \"linear\">(x, grow)"},
                                                      {10, "y = Resize<mode = \"linear\">(x, grow)"},
                                                      {10, "y = Resize(x, odd)"},
                                                      {9, "u = Upsample(x, grow) y = Softmax(u)"},
                                                      {11, "y = Hardmax(x)"},
                                                      {18, "y = GroupNormalization<num_groups = 2>(x, G, G)"}}) {
            const Model model(graphFrom("g (float[1,4,3,3] x, float[2] G) => (float[?,?,?,?] y) <float[4] grow = {1, "
                                        "1, 2, 2}, float[4] odd = {1, 1, 1.7, 2.4}> { " +
                                            body + " }",
                                        opset));
            QVERIFY2(model.obstacle().empty(), body.c_str());
            QVERIFY2(tidyingSnr(model) > 100, body.c_str());
        }
    }

    static void findsWeightsBehindOtherNodes()
    {
        const Trial trial(graphFrom(
            "g (float[2,3] x, float[5,3] W) => (float[2,2] y) { i = Identity(W) t = Transpose(i) a = MatMul(x, t) "
            "k = Constant<value = float[5,2] {1, 2, 3, 4, 5, 6, 7, 8, 9, 10}>() y = MatMul(a, k) }"));
        QCOMPARE(trial.verdict.kernels.integerLayers, 2U);
        QCOMPARE(trial.encoding("t").scales.size(), 5U);
        QCOMPARE(trial.encoding("k").scales.size(), 2U);
    }

    static void removesOnlyTheCastsThatChangeNothing()
    {
        const Model model(graphFrom("g (float[4] x) => (float[4] y) { a = Cast<to=1>(x) h = Cast<to=10>(a) "
                                    "b = Cast<to=1>(h) c = CastLike(b, x) y = Relu(c) }"));
        QCOMPARE(model.tidied().nodes().size(), 3U);
        QVERIFY(!model.tidied().findValue("a") && model.tidied().findValue("b"));
    }

    static void freezesDefaultsAndSaysSo()
    {
        const Model model(graphFrom("g (float[2] x, float[2] k = {1, 2}) => (float[2] y) { y = Add(x, k) }"));
        QCOMPARE(model.tidied().main().inputs.size(), 1U);
        QVERIFY(model.notes().at(0).starts_with("Froze 1 default"));
    }

    static void inlinesFunctionsUnderTheNameOfTheCall()
    {
        const Graph graph = graphFrom(
            "g (float[2,4] x, float[4,4] W) => (float[2,4] y) { a = local.Dense(x, W) y = local.Dense(a, W) }"
            "<domain: \"local\", opset_import: [\"\": 17]> Dense (p, q) => (r) { m = MatMul(p, q) r = Relu(m) }");
        QCOMPARE(Trial(graph).verdict.kernels.integerLayers, 2U);
        QCOMPARE(Trial(graph, {"a=float32"}).verdict.kernels.floatLayers, 1U);
    }

    static void neverQuantizesTwice()
    {
        const Trial trial(graphFrom("g (float[2,4] x, float[4,4] W) => (float[2,4] y) { y = MatMul(x, W) }"));
        VERIFY_FAILS(makePlan(Model(trial.quantization.graph), {}).requireUsable(), "quantized already");
    }
};

QTEST_GUILESS_MAIN(TidyTest)
#include "tidy_test.moc"
