#include "core/analysis/plan_costs.h"
#include "core/pipeline/profiling.h"
#include "tests/support/bench.h"

using namespace quantscope;
using namespace quantscope::test;

namespace {

/// 8×6×6 results of 3×3×3 products each, and then 4×6×6 of 8.
constexpr double firstMacs = 8 * 6 * 6 * 27;
constexpr double secondMacs = 4 * 6 * 6 * 8;

Graph twoConvolutions(const std::string& batch = "1")
{
    return graphFrom("g (float[" + batch + ",3,8,8] x, float[8,3,3,3] W, float[8] B, float[4,8,1,1] U) => (float[" +
                     batch + ",4,6,6] y) { a = Conv(x, W, B)\n r = Relu(a)\n y = Conv(r, U) }");
}

double macsIn(const std::string& text)
{
    const Model model(graphFrom(text));
    double sum = 0;
    for (const double macs : countMacs(model.tidied(), nullptr).value_or(MacCounts()))
        sum += macs;
    return sum;
}

} // namespace

class CostsTest : public QObject {
    Q_OBJECT

private slots:
    static void countsTheMacsOfEachKindOfLayer()
    {
        QCOMPARE(macsIn("g (float[1,4,5,5] x, float[4,1,3,3] W) => (float[1,4,3,3] y) { y = Conv<group=4>(x, W) }"),
                 4.0 * 9 * 9);
        QCOMPARE(macsIn("g (float[1,4,5,5] x, float[4,3,2,2] W) => (float[1,3,10,10] y) "
                        "{ y = ConvTranspose<strides=[2,2]>(x, W) }"),
                 4.0 * 25 * 3 * 4);
        QCOMPARE(macsIn("g (float[2,7] x, float[5,7] W) => (float[2,5] y) { y = Gemm<transB=1>(x, W) }"), 2.0 * 5 * 7);
        QCOMPARE(macsIn("g (float[2,3,7] x, float[2,7,5] z) => (float[2,3,5] y) { y = MatMul(x, z) }"), 6.0 * 5 * 7);
        QCOMPARE(macsIn("g (float[2,3,7] x, float[5,7] W) => (float[2,3,5] y) "
                        "{ y = Einsum<equation=\"...k,nk->...n\">(x, W) }"),
                 6.0 * 5 * 7);
        QCOMPARE(macsIn("g (float[6,1,3] x, float[1,20,3] W, float[1,20,5] R) => (float[6,1,1,5] y) "
                        "{ y = LSTM<hidden_size=5>(x, W, R) }"),
                 6.0 * 20 * (3 + 5));
    }

    static void takesOpenShapesFromASample()
    {
        const Model model(graphFrom("g (float[1,n,7] x, float[7,5] W) => (float[1,n,5] y) { y = MatMul(x, W) }"));
        QVERIFY(!countMacs(model.tidied(), nullptr));
        const Sample sample{{"x", Tensor::fromFloats({1, 3, 7}, std::vector<float>(21))}};
        QCOMPARE(*countMacs(model.tidied(), &sample).value_or(MacCounts(1)).begin(), 3.0 * 5 * 7);
        // An open batch alone counts as one sample.
        QCOMPARE(countMacs(Model(twoConvolutions("n")).tidied(), nullptr).value_or(MacCounts(1))[NodeId(0)], firstMacs);
    }

    static void dividesTheMacsByWidth()
    {
        constexpr double total = firstMacs + secondMacs;
        Bench bench(twoConvolutions());
        const auto costOf = [&](const Recipe& recipe) {
            return bench.analyze(recipe).verdict.cost.value_or(CostFigures());
        };
        QCOMPARE(costOf({}), (CostFigures{{1, 0, 0}, total, 1, 2}));

        const CostFigures withFloat = costOf(recipeWith({"y=float32"}));
        QCOMPARE(withFloat.macs.floats, secondMacs / total);
        QCOMPARE(withFloat.bitOperations, (firstMacs + 16 * secondMacs) / total);

        Recipe wide = recipeWith({"y=w8a16"});
        // ONNX Runtime's CPU has no 16-bit kernel, and the HTP has one.
        QCOMPARE(costOf(wide).macs.floats, secondMacs / total);
        wide.target = "qnn-htp";
        QCOMPARE(costOf(wide).macs.wide, secondMacs / total);
        QCOMPARE(costOf(wide).bitOperations, (firstMacs + 2 * secondMacs) / total);
    }

    static void givesAFileTheCostOfItsRecipe()
    {
        Bench bench(twoConvolutions());
        const std::optional<CostFigures> written = bench.write(recipeWith({"y=float32"}), "q.onnx").cost;
        QVERIFY(written);
        QCOMPARE(bench.pipeline.run(jobs::Compare{bench.scratch.path("q.onnx")}).analysis->verdict.cost, written);
    }

    static void countsParametersAndTheirBytes()
    {
        const Model model(twoConvolutions());
        const auto costs = nodeCostsOf(model, makePlan(model, recipeWith({"y=float32"})), nullptr);
        const NodeCost first = costs[model.source().findNode("a")];
        QCOMPARE(first.parameters, 216.0 + 8);
        QCOMPARE(first.bytes, 216.0 + 4 * 8);
        QCOMPARE(costs[model.source().findNode("y")].bytes, 4.0 * 32);
    }

    static void attributesTimeToTheNodesOfTheFile()
    {
        Bench bench(twoConvolutions());
        const Graph& source = bench.model->source();
        for (const Recipe& recipe : {Recipe(), recipeWith({"*=float32"})}) {
            const auto seconds = timeSourceNodes(bench.pipeline, recipe, {bench.pipeline.data()});
            QVERIFY(seconds[source.findNode("a")] > 0);
            QVERIFY(seconds[source.findNode("y")] > 0);
        }
    }

    static void writesFiguresForPeople()
    {
        QCOMPARE(formatCount(512), "512");
        QCOMPARE(formatCount(5'537'792), "5.54 M");
        QCOMPARE(formatCount(999'700), "1 M");
        QCOMPARE(formatSeconds(41e-6), "41 µs");
        QCOMPARE(formatSeconds(2.34e-3), "2.3 ms");
        QCOMPARE(formatPercent(0), "0%");
        QCOMPARE(formatPercent(0.0002), "<0.1%");
        QCOMPARE(formatPercent(0.97), "97%");
        QCOMPARE(formatPercent(0.9999), "99.9%");
        QCOMPARE(formatPercent(1), "100%");
    }
};

QTEST_GUILESS_MAIN(CostsTest)
#include "costs_test.moc"
