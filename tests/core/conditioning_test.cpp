#include "core/calibration/rounding.h"
#include "core/methods/block_rounding.h"
#include "core/methods/product_groups.h"
#include "core/numeric/conditioning_nodes.h"
#include "core/runtime/session.h"
#include "core/validation/kernels.h"
#include "core/workflow/project.h"
#include "tests/support/bench.h"

#include <nlohmann/json.hpp>
#include <random>

using namespace quantscope;
using namespace quantscope::test;

namespace {

Tensor noiseOfShape(const Dims& dims, std::uint32_t seed)
{
    std::minstd_rand generator(seed);
    std::normal_distribution<float> normal;
    return Tensor::filled(
        dims, [&](float* values) { std::generate_n(values, elementCount(dims), [&] { return normal(generator); }); });
}

Tensor productOf(const Tensor& rows, const Tensor& weight)
{
    const Graph graph = graphFrom("g (float[T,K] x, float[K,N] w) => (float[T,N] y) { y = MatMul(x, w) }");
    return Session(graph, graph.main().outputs, Optimization::None).run({{"x", rows}, {"w", weight}}).front();
}

double snrBetween(const Tensor& expected, const Tensor& actual)
{
    SnrMeter meter;
    meter.add(expected, actual);
    return meter.result().rank();
}

/// With every part, on 96 channels.
std::shared_ptr<const Conditioning> fullConditioning()
{
    Conditioning conditioning{.channels = 96, .outliers = {3, 40}, .hadamardBlock = 32, .scalesTokens = true};
    for (int channel = 0; channel < conditioning.channels; ++channel)
        conditioning.gains.push_back(0.5F + static_cast<float>(channel % 5));
    conditioning.range = {-1, 1};
    return std::make_shared<const Conditioning>(conditioning);
}

Recipe recipeFromJson(const std::string& members)
{
    const Scratch scratch;
    return openRecipeOrProject(
               scratch.write("r.json", R"({"format": "quantscope-recipe", "version": 1)" + members + "}"))
        .recipe;
}

} // namespace

class ConditioningTest : public QObject {
    Q_OBJECT

private slots:
    static void keepsTheProductAndCanBeUndone()
    {
        Conditioning withoutOutliers = *fullConditioning();
        withoutOutliers.outliers.clear();
        const auto shared = std::make_shared<const Conditioning>(withoutOutliers);
        const Tensor rows = noiseOfShape({7, 96}, 1);
        const Tensor weight = noiseOfShape({96, 10}, 2);
        const Tensor conditionedWeight = Conditioned{shared, 0}.transformed(weight);
        QVERIFY(snrBetween(weight, conditionedWeight) < 10);
        QVERIFY(snrBetween(productOf(rows, weight),
                           productOf(Conditioned{shared}.transformed(rows), conditionedWeight)) > 100);
        QVERIFY(snrBetween(conditionedWeight.transposed(), Conditioned{shared, 1}.transformed(weight.transposed())) >
                100);

        for (const auto& [operand, values] :
             {std::pair(Conditioned{fullConditioning()}, rows), {Conditioned{fullConditioning(), 0}, weight}})
            QVERIFY(snrBetween(values, operand.restored(operand.transformed(values), values)) > 100);
    }

    static void roundsAlikeInNodesAndInNumbers_data()
    {
        QTest::addColumn<int>("opset");
        QTest::newRow("axes as an attribute") << 13;
        QTest::newRow("axes as an input") << 18;
    }

    static void roundsAlikeInNodesAndInNumbers()
    {
        QFETCH(int, opset);
        const Graph graph = graphFrom("g (float[2,4,96] x) => (float[2,4,96] y) { y = Identity(x) }", opset);
        const Encoding encoding = encodeRange({-1, 1}, ElementType::UInt8);
        const std::vector<RoundingSite> sites{{graph.findValue("x"),
                                               {graph.findNode("y"), 0},
                                               {.encoding = &encoding, .conditioned = {fullConditioning()}}}};
        // The last token is all zeros.
        const Tensor noise = noiseOfShape({7, 96}, 3);
        std::vector<float> values(noise.floats().begin(), noise.floats().end());
        values.resize(values.size() + 96);
        Sample tensors{{"x", Tensor::fromFloats({2, 4, 96}, values)}};
        SubgraphSession(graph, graph.main().nodes, graph.main().outputs, Optimization::None,
                        simulatedRounding(graph, sites))
            .run(tensors);
        const double ofRounding = snrBetween(tensors["x"], tensors["y"]);
        QVERIFY(ofRounding > 30 && ofRounding < 50);
        QVERIFY(snrBetween(sites.front().rounded(tensors["x"]), tensors["y"]) > ofRounding + 20);
    }

    static void tellsAddedNamesFromTheUsersOwn()
    {
        const Graph floats = graphFrom("g (float[4,96] x_conditioning, float[96,96] W_conditioned, "
                                       "float[96,8] U_outlier_rows) => (float[4,8] y) { "
                                       "a = MatMul(x_conditioning, W_conditioned) y = MatMul(a, U_outlier_rows) }");
        const ValueId weight = floats.findValue("W_conditioned");
        QVERIFY(!isConditionedWeight({"W_conditioned_quantized"}, floats));
        QCOMPARE(floatWeightOfConditioned({"W_conditioned_conditioned_quantized"}, floats), weight);
        QVERIFY(!isConditioningNode({"x_conditioning_quantized/QuantizeLinear"}, floats));

        GraphEditor editor(floats);
        const NodeId layer = floats.findNode("a");
        const std::shared_ptr<const Conditioning> conditioning = fullConditioning();
        ConditioningNodes nodes(editor, floats[layer].input(0), std::nullopt, *conditioning);
        editor[layer].inputs[0] = nodes.conditioned();
        nodes.complete(layer, floats[weight], 0);
        const Graph written = std::move(editor).finish();
        for (const Node& node : written.nodes())
            QCOMPARE(isConditioningNode(node, floats), !floats.findNode(node.name));
        const KernelCounts counts = countKernels(written, written);
        QCOMPARE(counts.operators.at("MatMul"), 4U);
        QCOMPARE(counts.floatLayers, 2U);
    }

    static void groupsProductsByInputAndByWeight()
    {
        const Model model(graphFrom("g (float[4,16] x, int64[4] ids, float[16,16] Q, float[16,16] K, float[16,16] U, "
                                    "float[16,16] T) => (float[4,16] y) { q = MatMul(x, Q) k = MatMul(x, K) "
                                    "s = Add(q, k) u = MatMul(s, U) v = MatMul(u, U) e = Gather(T, ids) "
                                    "w = Add(v, e) y = MatMul(w, T) }"));
        std::vector<std::string> groups;
        for (const ProductGroup& group : productGroupsOf(model, [](NodeId) { return true; }))
            groups.push_back(fmt::format("{}: {} inputs, {} weights{}", joined(sourceNamesOf(model, group.layers)),
                                         group.readers.size(), group.owners.size(),
                                         group.sharesWeights ? ", shared" : ""));
        QCOMPARE(joined(groups, "; "),
                 "q, k: 1 inputs, 2 weights; u, v: 2 inputs, 1 weights; y: 1 inputs, 1 weights, shared");
    }

    static void fitsBlocksOfAnyWidth_data()
    {
        QTest::addColumn<int>("mostTerms");
        QTest::addColumn<int>("axis");
        QTest::newRow("one Hessian") << 100 << 0;
        QTest::newRow("in parts") << 34 << 0;
        QTest::newRow("transposed") << 100 << 1;
    }

    static void fitsBlocksOfAnyWidth()
    {
        QFETCH(int, mostTerms);
        QFETCH(int, axis);
        // The inputs span only 12 directions, so most rounding errors can be made up for. The last block is short.
        const Tensor directions = noiseOfShape({12, 100}, 4);
        const Tensor weight = noiseOfShape({100, 50}, 5);
        const Tensor stored = axis == 0 ? weight : weight.transposed();
        const Quantizer quantizer{.role = Quantizer::Role::Weight,
                                  .type = ElementType::Int4,
                                  .axis = axis,
                                  .blockSize = 32,
                                  .hasCompactScales = true};
        const RoundedWeight fitted =
            BlockRounding(productOf(noiseOfShape({2000, 12}, 6), directions), mostTerms).rounded(stored, quantizer);
        QVERIFY(!fitted.encoding.zeroPoints.empty());
        QVERIFY(std::ranges::all_of(fitted.encoding.scales, [](float scale) { return roundedToHalf(scale) == scale; }));

        const Tensor unseen = productOf(noiseOfShape({200, 12}, 7), directions);
        const auto snrWith = [&](const Tensor& rounded) {
            return snrBetween(productOf(unseen, weight), productOf(unseen, axis == 0 ? rounded : rounded.transposed()));
        };
        QVERIFY(snrWith(dequantized(fitted.integers, fitted.encoding)) >
                snrWith(roundTrip(stored, encodeWeight(stored, quantizer, {}))) + 3);
    }

    static void aStoredStaticModeStaysStatic()
    {
        QVERIFY(recipeFromJson("").hasAutomaticMode());
        QVERIFY(!recipeFromJson(R"(, "mode": "static")").hasAutomaticMode());
        for (const std::optional<Mode> mode : {std::optional<Mode>(), {Mode::Static}, {Mode::Dynamic}}) {
            Recipe recipe;
            recipe.nameMode(mode);
            const Scratch scratch;
            saveRecipe(recipe, scratch.path("r.json"));
            QCOMPARE(openRecipeOrProject(scratch.path("r.json")).recipe, recipe);
            QVERIFY(toJson(recipe, {})["mode"] == (mode == Mode::Dynamic ? "dynamic" : "static"));
        }
    }
};

QTEST_GUILESS_MAIN(ConditioningTest)
#include "conditioning_test.moc"
