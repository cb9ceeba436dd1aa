#include "core/pipeline/pipeline.h"
#include "core/runtime/session.h"
#include "core/target/fallbacks.h"
#include "tests/support/fixtures.h"

using namespace quantscope;
using namespace quantscope::test;

namespace {

std::shared_ptr<const Model> adaptedForHtp(const Graph& graph, std::map<std::string, Dims> shapes = {},
                                           std::optional<std::int64_t> lastOpset = {})
{
    Adaptation adaptation = adaptationFor(loadTarget("qnn-htp"));
    adaptation.shapes = std::move(shapes);
    adaptation.lastOpset = lastOpset;
    return Model::adapted(std::make_shared<const Model>(graph), adaptation);
}

std::string operatorsOf(const Graph& graph)
{
    std::vector<std::string> types;
    types.reserve(graph.order().size());
    for (const NodeId id : graph.order())
        types.push_back(graph[id].op);
    return joined(types, " ");
}

/// The largest difference between the first outputs of the model as it was given and as it was adapted.
double changeOfResult(const Model& model)
{
    const Graph& source = model.source();
    const Graph& adapted = model.tidied();
    Sample sample;
    for (const ValueId id : source.requiredInputs()) {
        const Dims dims = fixedDimsOf(source[id].shape).value_or(Dims());
        std::vector<float> values(elementCount(dims));
        for (std::size_t index = 0; index < values.size(); ++index)
            values[index] = 3 * std::sin(1.7F * static_cast<float>(index));
        sample[source[id].name] = Tensor::fromFloats(dims, values);
    }
    const Tensor expected = Session(source, source.main().outputs, Optimization::None).run(sample).front();
    const Tensor actual = Session(adapted, adapted.main().outputs, Optimization::None).run(sample).front();
    double largest = expected.dims() == actual.dims() ? 0 : INFINITY;
    for (std::size_t index = 0; index < std::min(expected.size(), actual.size()); ++index)
        largest = std::max<double>(largest, std::abs(expected.floats()[index] - actual.floats()[index]));
    return largest;
}

std::size_t fallbackCount(const Graph& graph)
{
    return std::ranges::count_if(predictFallbacks(graph, loadTarget("qnn-htp")), &std::optional<Message>::has_value);
}

Graph geluWith(const std::string& divisor)
{
    return graphFrom("g (float[2,8] x) => (float[2,8] y) <float root = {" + divisor +
                     "}, float one = {1}, float half = {0.5}> { d = Div(x, root) e = Erf(d) a = Add(e, one) "
                     "m = Mul(x, a) y = Mul(m, half) }");
}

/// Its mean square is far beyond float16.
Graph normalizationOfLargeValues(const std::string& last)
{
    return graphFrom("g (float[4,64] x, float[64,64] W) => (float[4,64] y) <float gain = {2000}> { a = MatMul(x, W) "
                     "big = Mul(a, gain) square = Mul(big, big) " +
                     last + " }");
}

} // namespace

class AdaptationTest : public QObject {
    Q_OBJECT

private slots:
    static void rewritesWithoutChangingTheResult_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("opset");
        QTest::addColumn<QString>("operators");
        QTest::newRow("LayerNorm")
            << "g (float[2,8] x, float[8] V, float[8] B) => (float[2,8] y) <float eps = {1e-5}> { "
               "m = ReduceMean<axes=[-1]>(x) c = Sub(x, m) s = Mul(c, c) v = ReduceMean<axes=[-1]>(s) e = Add(v, eps) "
               "r = Sqrt(e) n = Div(c, r) p = Mul(n, V) y = Add(p, B) }"
            << 13 << "LayerNormalization";
        QTest::newRow("RMSNorm")
            << "g (float[2,8] x, float[8] V) => (float[2,8] y) <float eps = {1e-5}> { s = Mul(x, x) "
               "v = ReduceMean<axes=[-1]>(s) e = Add(v, eps) r = Sqrt(e) n = Div(x, r) y = Mul(n, V) }"
            << 17 << "RMSNormalization";
        QTest::newRow("Softplus") << "g (float[2,8] x) => (float[2,8] y) { y = Softplus(x) }" << 17
                                  << "Relu Abs Sigmoid Log Sub";
        QTest::newRow("GroupNorm") << "g (float[2,6,3,3] x, float[6] V, float[6] B) => (float[2,6,3,3] y) { "
                                      "y = GroupNormalization<num_groups=2>(x, V, B) }"
                                   << 21 << "Reshape InstanceNormalization Reshape Mul Add";
        QTest::newRow("pixel shuffle")
            << "g (float[1,8,3,5] x) => (float[1,2,6,10] y) <int64[6] six = {1,2,2,2,3,5}, int64[4] four = {0,0,6,10}> "
               "{ "
               "r = Reshape(x, six) t = Transpose<perm=[0,1,4,2,5,3]>(r) y = Reshape(t, four) }"
            << 17 << "Reshape Transpose Reshape";
        QTest::newRow("windows")
            << "g (float[2,4,6,3] x) => (float[8,6,3] y) <int64[6] six = {2,2,2,2,3,3}, int64[3] three = {8,6,3}> { "
               "r = Reshape(x, six) t = Transpose<perm=[0,1,3,2,4,5]>(r) y = Reshape(t, three) }"
            << 17 << "Reshape Transpose Reshape";
        QTest::newRow("Tanh on a volume")
            << "g (float[2,3,2,4,4] x) => (float[2,3,2,4,4] y) { y = Tanh(x) }" << 17 << "Reshape Tanh Reshape";
        QTest::newRow("InstanceNorm on a volume")
            << "g (float[2,3,2,4,4] x, float[3] V, float[3] B) => (float[2,3,2,4,4] y) { "
               "y = InstanceNormalization(x, V, B) }"
            << 17 << "Reshape InstanceNormalization Reshape";
        QTest::newRow("If on a shape")
            << "g (float[2,8] x) => (float[2,8] y) <int64 sixteen = {16}> { n = Size(x) c = Equal(n, sixteen) "
               "t = If(c) <then_branch = a () => (float[2,8] p) { p = Tanh(x) }, "
               "else_branch = b () => (float[2,8] q) { q = Neg(x) }> y = Abs(t) }"
            << 17 << "Tanh Abs";
    }

    static void rewritesWithoutChangingTheResult()
    {
        QFETCH(const QString, text);
        QFETCH(const int, opset);
        QFETCH(const QString, operators);
        const auto model = adaptedForHtp(graphFrom(text.toStdString(), opset));
        QCOMPARE(model->adaptationFailure().text(), "");
        QCOMPARE(QString::fromStdString(operatorsOf(model->tidied())), operators);
        QVERIFY(changeOfResult(*model) < 1e-4);
        QCOMPARE(fallbackCount(model->tidied()), 0U);
    }

    static void fusesAGeluButNoLookAlike()
    {
        const auto model = adaptedForHtp(geluWith("1.4142135"));
        QCOMPARE(operatorsOf(model->tidied()), "Gelu");
        QVERIFY(changeOfResult(*model) < 1e-4);
        QCOMPARE(operatorsOf(adaptedForHtp(geluWith("1.3"))->tidied()), "Div Erf Add Mul Mul");
        QCOMPARE(operatorsOf(adaptedForHtp(geluWith("1.4142135"), {}, 19)->tidied()), "Div Erf Add Mul Mul");
    }

    static void appliesAMarkOnAPartToTheFusedNode()
    {
        const auto model = adaptedForHtp(geluWith("1.4142135"));
        const Plan plan = makePlan(*model, {.target = "qnn-htp", .rules = {parseRule("e=int16")}});
        QVERIFY(!plan.hasErrors());
        for (const NodeId id : model->source().order())
            QVERIFY(outcomeOf(*model, plan, id).precision == Precision::Int16);
    }

    static void leavesAShuffleThatNeedsAllItsAxes()
    {
        const auto model = adaptedForHtp(
            graphFrom("g (float[64] x) => (float[64] y) <int64[6] six = {2,2,2,2,2,2}, int64[1] one = {64}> { "
                      "r = Reshape(x, six) t = Transpose<perm=[5,4,3,2,1,0]>(r) y = Reshape(t, one) }"));
        QCOMPARE(fallbackCount(model->tidied()), 3U);
    }

    static void keepsShapesOpenThatABranchCannotTake()
    {
        const Graph graph = graphFrom(
            "g (bool flag, float[1,n] x, float[8,4] W, float[6,4] V) => (float[1,4] y) { y = If(flag) <then_branch = "
            "a () => (float[1,4] p) { p = MatMul(x, W) }, else_branch = b () => (float[1,4] q) { q = MatMul(x, V) }> "
            "}");
        VERIFY_HOLDS(adaptedForHtp(graph, {{"x", {1, 8}}})->adaptationFailure().text(),
                     "a branch of the model does not take them");
    }

    static void leavesShapesOpenIfASampleThatIsNotChosenDiffers()
    {
        const Scratch scratch;
        const auto model =
            std::make_shared<const Model>(graphFrom("g (float[1,n] x) => (float[1,n] y) { y = Tanh(x) }"));
        for (std::int64_t index = 0; index < 9; ++index) {
            const std::int64_t length = index == 3 ? 5 : 4;
            scratch.write(fmt::format("{}.npy", index), npyOf({1, length}, std::vector(length, 1.0F)));
        }
        Pipeline pipeline(model, {.data = {.calibration = {.path = scratch.path(), .limit = 1}, .evaluationLimit = 1}});
        QVERIFY(pipeline.run(jobs::Analyze{{"qnn-htp"}}).plan->has(codes::needsFixedShapes));
    }

    static void scalesWhatWouldOverflowFloat16()
    {
        const Graph graph =
            normalizationOfLargeValues("mean = ReduceMean<axes=[-1]>(square) root = Sqrt(mean) y = Div(big, root)");
        const Trial trial(graph, Recipe{.target = "qnn-htp", .rules = {parseRule("*=float32"), parseRule("a=int16")}});
        QVERIFY(trial.plan.values[trial.model.tidied().findValue("square")].halfExponent > 0);
        QVERIFY(!trial.plan.has(codes::float16Overflow));
        QVERIFY(trial.verdict.outputs[0].simulated.db > 35);
    }

    static void warnsOfAnOverflowThatScalingCannotRepair()
    {
        const Trial trial(normalizationOfLargeValues("y = Log(square)"),
                          Recipe{.target = "qnn-htp", .rules = {parseRule("square=float32"), parseRule("y=float32")}});
        QVERIFY(trial.plan.has(codes::float16Overflow));
        QVERIFY(trial.verdict.outputs[0].simulated.rank() < 10);
    }

    static void keepsAResidualStreamInSixteenBits()
    {
        const Graph graph =
            graphFrom("g (float[8,32] x, float[32] V, float[32] B, float[32,32] W) => (float[8,32] y) { "
                      "n = LayerNormalization(x, V, B) m = MatMul(n, W) y = Add(x, m) }");
        const Trial trial(graph, Recipe{"qnn-htp"});
        QVERIFY(trial.isProtected("n", Protection::ResidualStream));
        QVERIFY(trial.node("y").precision == Precision::Int16);
        QVERIFY(trial.node("m").precision == Precision::Int8);
        const Trial plain(graph, Recipe{.target = "qnn-htp", .protects = false});
        QVERIFY(trial.verdict.outputs[0].simulated.db > plain.verdict.outputs[0].simulated.db + 2);
        QVERIFY(Trial(graph).plan.automatic.empty());
    }

    static void keepsTheGridWhereOnlyTheSignChanges()
    {
        const Trial trial(graphFrom("g (float[4,8] x, float[8,8] W, float[8,8] V) => (float[4,8] y) { a = MatMul(x, W) "
                                    "h = HardSigmoid(a) y = MatMul(h, V) }"),
                          Recipe{.target = "qnn-htp", .activations = ElementType::Int8});
        const Encoding& read = trial.quantization.numbers.encodings[trial.node("y").feeds[0].quantizer];
        QVERIFY(trial.encoding("h").type == ElementType::UInt8);
        QVERIFY(read == (Encoding{ElementType::Int8, trial.encoding("h").scales, -128}));
    }

    static void givesAllNodesUint16IfOneNeedsIt()
    {
        const auto planWith = [](const std::string& op) {
            return makePlan(Model(graphFrom("g (float[4,8] x, float[8,8] W) => (float[4,8] y) { a = MatMul(x, W) y = " +
                                            op + "(a) }")),
                            {.target = "qnn-htp", .activations = ElementType::Int16});
        };
        QVERIFY(planWith("Tanh").nodes[NodeId(0)].activations == ElementType::Int16);
        const Plan mixed = planWith("HardSigmoid");
        QVERIFY(mixed.nodes[NodeId(0)].activations == ElementType::UInt16);
        QVERIFY(mixed.has(codes::adjustedSetting));
    }

    static void warnsOfAFigureThatTheBackendMayNotReach()
    {
        const Graph graph = graphFrom("g (float[4,8] x, float[8,8] W) => (float[4,8] y) { y = MatMul(x, W) }");
        QCOMPARE(Trial(graph, Recipe{"qnn-htp"}).findings().find("beyond_prediction"), std::string::npos);
        VERIFY_HOLDS(Trial(graph, Recipe{.target = "qnn-htp", .rules = {parseRule("*=w16a16")}}).findings(),
                     "beyond_prediction");
    }

    static void writesAFloatHardSigmoidOut()
    {
        const Graph graph = graphFrom("g (float[4,8] x, float[8,8] W) => (float[4,8] y) { a = MatMul(x, W) "
                                      "h = HardSigmoid<alpha=0.3, beta=0.4>(a) y = HardSwish(h) }");
        const Trial trial(graph, Recipe{.target = "qnn-htp",
                                        .activations = ElementType::UInt16,
                                        .rules = {parseRule("h=float32"), parseRule("y=float16")}});
        QCOMPARE(trial.written("HardSigmoid") + trial.written("HardSwish"), 0);
        QVERIFY(trial.verdict.outputs[0].simulated.db > 45);
        QCOMPARE(Trial(graph, Recipe{"qnn-htp"}).written("HardSigmoid"), 1);
    }

    static void takesAWeightInsideABranchForAStoredOne()
    {
        const Trial trial(graphFrom("g (bool flag, float[2,4] x, float[4,4] W) => (float[2,4] y) { y = If(flag) "
                                    "<then_branch = a () => (float[2,4] p) { p = MatMul(x, W) }, "
                                    "else_branch = b () => (float[2,4] q) { q = Tanh(x) }> }"),
                          Recipe{.target = "qnn-htp", .activations = ElementType::Int16});
        QVERIFY(trial.node("p").activations == ElementType::Int16);
        QVERIFY(trial.verdict.violations.empty());
    }

    static void measuresAndTunesFp8LikeAnyOtherFormat()
    {
        const auto model = std::make_shared<const Model>(smallClassifier());
        Pipeline pipeline(model, {.data = {{.isRandom = true}}});
        const Recipe recipe{.target = "tensorrt", .activations = ElementType::Float8E4M3FN};
        const Result result = pipeline.run(jobs::Analyze{recipe});
        const auto rounded =
            std::ranges::find(result.analysis->tensors, ElementType::Float8E4M3FN, &TensorReport::heldAs);
        QVERIFY(rounded != result.analysis->tensors.end());
        // Three stored bits of mantissa give about 31.5 dB, whatever the values are.
        QVERIFY(std::abs(rounded->figures.local.db - 31.5) < 1.5);

        const double floor = result.analysis->verdict.worstOutput().simulated.db + 6;
        const Result tuned = pipeline.run(jobs::Tune{recipe, {.leastSnrDb = floor}});
        QVERIFY(!tuned.failure);
        QVERIFY(pipeline.run(jobs::Analyze{tuned.recipe}).analysis->verdict.worstOutput().simulated.db >= floor);
    }
};

QTEST_GUILESS_MAIN(AdaptationTest)
#include "adaptation_test.moc"
#include "tests/support/bench.h"
