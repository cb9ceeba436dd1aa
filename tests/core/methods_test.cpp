#include "core/calibration/ranges.h"
#include "core/methods/names.h"
#include "core/methods/responses.h"
#include "core/runtime/session.h"
#include "tests/support/bench.h"

#include <cmath>

using namespace quantscope;
using namespace quantscope::test;

namespace {

const Recipe fast{.effort = Effort::Fast, .calibration = CalibrationMethod::MinMax};

/// One channel of `a` is 30 times wider than the others, and the next layer undoes that.
Graph lopsided(const std::string& middle = "r = Relu(a)")
{
    const Graph graph = graphFrom("g (float[1,4,8,8] x, float[8,4,3,3] W, float[8] B, float[4,8,1,1] U, float[4] C) => "
                                  "(float[1,4,8,8] y) { a = Conv<pads = [1,1,1,1]>(x, W, B) " +
                                  middle + " y = Conv(r, U, C) }");
    return withScaledChannels(withScaledChannels(graph, "W", 0, {30, 1, 1, 1, 1, 1, 1, 1}), "U", 1,
                              {1 / 30.0F, 1, 1, 1, 1, 1, 1, 1});
}

/// Neighbouring values are alike, as in images, and not centred on zero.
float smooth(std::size_t sample, std::size_t position, float random)
{
    return 1 + std::sin(0.05F * static_cast<float>(position) + static_cast<float>(sample)) + 0.05F * random;
}

double agreementOf(const Graph& one, const Graph& other, const Sample& sample)
{
    SnrMeter meter;
    meter.add(Session(one, one.main().outputs, Optimization::None).run(sample)[0],
              Session(other, other.main().outputs, Optimization::None).run(sample)[0]);
    return meter.result().rank();
}

} // namespace

class MethodsTest : public QObject {
    Q_OBJECT

private slots:
    static void equalizesChannelsAcrossLayers()
    {
        Bench bench(lopsided());
        const Analysis analysis = bench.analyze();
        QVERIFY(gainOf(analysis, "equalization") > 8);
        QVERIFY(Bench::snrOf(analysis) > bench.snr(fast) + 8);
        QCOMPARE(analysis.verdict.kernels.integerLayers, 2U);
        const TensorReport& middle = *std::ranges::find(analysis.tensors, "r", &TensorReport::name);
        QVERIFY(middle.isRescaled);
        QVERIFY(middle.figures.cumulative.db > 30);
        QVERIFY(bench.analyze(fast).verdict.repairs.empty());
    }

    static void rescalesOnlyWhereTheFloatModelStaysTheSame_data()
    {
        QTest::addColumn<QString>("middle");
        QTest::addColumn<bool>("canRescale");
        QTest::newRow("pooling") << "p = LeakyRelu(a) r = MaxPool<kernel_shape = [3,3], pads = [1,1,1,1]>(p)" << true;
        QTest::newRow("residual") << "p = Relu(a) r = Add(p, a)" << true;
        QTest::newRow("gate") << "g = GlobalAveragePool(x) h = ReduceMean<axes = [1]>(g) s = Sigmoid(h) r = Mul(a, s)"
                              << true;
        QTest::newRow("SiLU") << "s = Sigmoid(a) r = Mul(a, s)" << false;
        QTest::newRow("square") << "r = Mul(a, a)" << false;
        QTest::newRow("offset") << "k = Constant<value = float {3}>() r = Add(a, k)" << false;
        QTest::newRow("Relu6")
            << "l = Constant<value = float {0}>() h = Constant<value = float {6}>() r = Clip(a, l, h)" << false;
        QTest::newRow("transposed") << "r = Transpose<perm = [0,2,1,3]>(a)" << false;
        QTest::newRow("softmax") << "r = Softmax<axis = 1>(a)" << false;
    }

    static void rescalesOnlyWhereTheFloatModelStaysTheSame()
    {
        QFETCH(QString, middle);
        QFETCH(bool, canRescale);
        Bench bench(lopsided(middle.toStdString()));
        const QuantizationParameters numbers = bench.quantize().numbers;
        QCOMPARE(!numbers.gains.empty(), canRescale);
        QVERIFY(agreementOf(bench.model->source(), numbers.floats, bench.pipeline.calibrationSamples().load(0)) > 100);
    }

    static void followsChannelsThroughConcatAndDepthwiseLayers()
    {
        Graph graph = graphFrom(
            "g (float[1,4,8,8] x, float[4,4,1,1] W, float[4,4,1,1] U, float[8,1,3,3] D, float[8] B, float[8,3] F) => "
            "(float[1,3] y) { a = Conv(x, W) b = Conv(x, U) c = Concat<axis = 1>(a, b) d = Conv<group = 8>(c, D, B) r "
            "= Relu(d) p = GlobalAveragePool(r) f = Flatten(p) y = MatMul(f, F) }");
        graph = withScaledChannels(withScaledChannels(graph, "W", 0, {25}), "D", 0,
                                   {0.04F, 0.04F, 0.04F, 0.04F, 1, 1, 1, 1});
        Bench bench(graph);
        const QuantizationParameters numbers = bench.quantize().numbers;
        QVERIFY(numbers.gains.contains(bench.model->tidied().findValue("c")));
        QVERIFY(agreementOf(bench.model->source(), numbers.floats, bench.pipeline.calibrationSamples().load(0)) > 100);
        QVERIFY(bench.snr() > bench.snr(fast) + 5);
    }

    static void movesOutliersIntoTheWeights()
    {
        Graph graph = graphFrom("g (float[1,8,16] x, float[16] V, float[16] B, float[16,16] W) => (float[1,8,16] y) { "
                                "n = LayerNormalization(x, V, B) y = MatMul(n, W) }");
        std::vector<float> outliers(16, 1);
        outliers[3] = 60;
        graph = withScaledChannels(graph, "V", 0, outliers);
        outliers[3] = 1 / 60.0F;
        Bench bench(withScaledChannels(graph, "W", 0, outliers));
        const Analysis analysis = bench.analyze();
        QVERIFY(gainOf(analysis, "smoothquant") > 10);
        QVERIFY(Bench::snrOf(analysis) > bench.snr(fast) + 10);
    }

    static void leavesAloneWhatTheUserSet()
    {
        Bench bench(lopsided());
        const ValueId middle = bench.model->tidied().findValue("r");
        Recipe ranged;
        ranged.ranges["r"] = {0, 51};
        const QuantizationParameters numbers = bench.quantize(ranged).numbers;
        QVERIFY(numbers.gains.empty());
        QCOMPARE(numbers.encodings[bench.plan(ranged).values[middle].primary()].scales[0], 0.2F);
        QVERIFY(!bench.quantize(overriding({"W:type=int8,axis=0"}))
                     .numbers.fitted.contains(bench.model->tidied().findValue("W")));
        QVERIFY(bench.analyze(recipeWith({"*=float32"})).verdict.outputs[0].simulated.rank() > 120);
        QVERIFY(bench.quantize(recipeWith({"*=float32"})).numbers.gains.empty());
    }

    static void selectsOnceForAllMarks()
    {
        Bench bench(lopsided());
        const auto repairsFor = [&](const Recipe& recipe) {
            return bench.stages.methods(bench.stages.draft(recipe), {});
        };
        QVERIFY(repairsFor({}) == repairsFor(recipeWith({"y=float32"})));
        QVERIFY(repairsFor({}) == repairsFor({.protects = false}));
        QVERIFY(repairsFor({}) != repairsFor({.perChannel = false}));
    }

    static void correctsBiasesAndRoundsKernelsAdaptively()
    {
        const Recipe narrow{.weights = ElementType::Int4};
        Bench product(graphFrom("g (float[4,64] x, float[64,8] W, float[8] B) => (float[4,8] y) { y = Gemm(x, W, B) }"),
                      [](std::size_t, std::size_t, float random) { return 1 + 0.1F * random; });
        QVERIFY(gainOf(product.analyze(narrow), "bias_correction") > 10);
        Bench image(graphFrom("g (float[1,2,16,16] x, float[8,2,5,5] W) => (float[1,8,12,12] y) { y = Conv(x, W) }"),
                    smooth);
        QVERIFY(gainOf(image.analyze(narrow), "adaptive_rounding") > 4);
    }

    static void roundsWithGptq_data()
    {
        QTest::addColumn<QString>("graph");
        QTest::newRow("matrix") << "g (float[16,48] x, float[48,8] W) => (float[16,8] y) { y = MatMul(x, W) }";
        QTest::newRow("transposed")
            << "g (float[16,48] x, float[8,48] W, float[8] B) => (float[16,8] y) { y = Gemm<transB = 1>(x, W, B) }";
        QTest::newRow("strided") << "g (float[2,6,12,12] x, float[4,6,3,3] W) => (float[2,4,6,6] y) { y = Conv<strides "
                                    "= [2,2], auto_pad = \"SAME_LOWER\">(x, W) }";
        QTest::newRow("grouped") << "g (float[1,8,12,12] x, float[4,4,3,3] W) => (float[1,4,10,12] y) { y = Conv<group "
                                    "= 2, dilations = [2,1], pads = [2,1,0,1]>(x, W) }";
        QTest::newRow("1-D") << "g (float[1,6,64] x, float[4,6,5] W) => (float[1,4,60] y) { y = Conv(x, W) }";
    }

    static void roundsWithGptq()
    {
        QFETCH(QString, graph);
        Bench bench(graphFrom(graph.toStdString()), smooth);
        const Analysis best = bench.analyze({.weights = ElementType::Int4, .effort = Effort::Best});
        QVERIFY(gainOf(best, "gptq") > 3);
        QVERIFY(Bench::snrOf(best) > bench.snr({.weights = ElementType::Int4}) + 3);
        QCOMPARE(best.verdict.kernels.integerLayers, 1U);
        QVERIFY(best.verdict.violations.empty());
    }

    static void roundsWeightsAloneInBlocksWithGptq()
    {
        Bench bench(graphFrom("g (float[16,64] x, float[64,16] W) => (float[16,16] y) { y = MatMul(x, W) }"), smooth);
        Recipe recipe{.mode = Mode::WeightOnly, .weights = ElementType::Int4};
        const double plain = bench.snr(withMethod(withMethod(recipe, "gptq", false), "bias_correction", false));
        QVERIFY(bench.snr(recipe) > plain + 5);
        recipe.effort = Effort::Best;
        QVERIFY(bench.snr(recipe) > plain + 5);
        VERIFY_FAILS(exportWithoutSamples(*bench.model, recipe, bench.scratch.path("q.onnx")), "there are none");
    }

    static void noMethodLetsWeightsSaturate()
    {
        for (const char* text :
             {"g (float[1,4,12,12] x, float[8,4,3,3] V) => (float[1,8,10,10] y) { y = Conv(x, V) }",
              "g (float[1,3,12,12] x, float[8,3,3,3] V) => (float[1,8,10,10] y) { y = Conv(x, V) }"}) {
            Bench bench(graphFrom(text), smooth);
            for (const Effort effort : {Effort::Standard, Effort::Best}) {
                Recipe recipe = withMethod({.effort = effort}, "adaptive_rounding");
                recipe.methods["gptq"] = effort == Effort::Best;
                QVERIFY(!bench.quantize(recipe).numbers.fitted.empty());
                QVERIFY(bench.analyze(recipe).verdict.saturation.empty());
            }
        }
    }

    static void appliesOrExplainsEachMethodThatIsAskedFor_data()
    {
        QTest::addColumn<QString>("method");
        for (const std::string& name : methodNames())
            QTest::newRow(name.c_str()) << QString::fromStdString(name);
    }

    static void appliesOrExplainsEachMethodThatIsAskedFor()
    {
        QFETCH(QString, method);
        const std::string name = method.toStdString();
        Bench bench(lopsided());
        for (const Recipe& base : {Recipe(), fast, Recipe{.effort = Effort::Fast}, Recipe{.mode = Mode::WeightOnly}}) {
            const Analysis analysis = bench.analyze(withMethod(base, name));
            const auto step = std::ranges::find(analysis.verdict.repairs, name, &RepairStep::method);
            if (step == analysis.verdict.repairs.end()) {
                const std::string warnings = joined(bench.plan(withMethod(base, name)).warnings);
                VERIFY_HOLDS(warnings + findingOf(analysis, "method_not_applied").message, method + " was asked for");
            } else {
                QVERIFY(step->isKept);
                QVERIFY(step->isAskedFor);
            }
        }
    }

    static void warnsOfAMethodThatTheRecipeRulesOutWithoutSamples()
    {
        const Bench bench(lopsided());
        Pipeline withoutSamples(bench.model);
        const Recipe recipe = withMethod({.mode = Mode::WeightOnly}, "ranges");
        const Result result = withoutSamples.run(jobs::Quantize{recipe, bench.scratch.path("q.onnx")});
        VERIFY_HOLDS(joined(result.plan->warnings), "only static quantization has calibrated ranges");
        VERIFY_HOLDS(joined(withoutSamples.plan(withMethod(fast, "ranges"))->warnings), "Give --calibration mse");
    }

    static void reportsNoSensitiveLayersWhileTheirRuleIsOff()
    {
        Bench bench(lopsided());
        Recipe recipe = withMethod(fast, "sensitive_layers");
        recipe.unprotected = {Protection::Fragile};
        QVERIFY(bench.analyze(recipe).verdict.repairs.empty());
        VERIFY_HOLDS(joined(bench.plan(recipe).warnings), "is switched off");
    }

    static void saysWhenMarksLeaveAMethodNothingToDo()
    {
        Bench bench(lopsided());
        Recipe recipe = withMethod(fast, "adaptive_rounding");
        recipe.rules = recipeWith({"op:Conv=float32"}).rules;
        const Analysis analysis = bench.analyze(recipe);
        QVERIFY(analysis.verdict.repairs.empty());
        VERIFY_HOLDS(findingOf(analysis, "method_not_applied").message, "all that it would change stays in float");
    }

    static void saysThatTightRangesHaveNothingToUndo()
    {
        Bench bench(lopsided());
        const Recipe recipe = withMethod({.effort = Effort::Fast}, "tight_ranges");
        VERIFY_HOLDS(findingOf(bench.analyze(recipe), "method_not_applied").message, "nothing to change");
        const Result tuned = bench.pipeline.run(jobs::Tune{recipe, {.leastSnrDb = 10, .cost = Cost::Size}});
        QCOMPARE(std::ranges::count(tuned.warnings, codes::methodNotApplied, &Diagnostic::code), 1);
    }

    static void appliesNothingElseAtTheFastEffort()
    {
        Bench bench(lopsided());
        const Analysis analysis = bench.analyze(withMethod(fast, "equalization"));
        QCOMPARE(analysis.verdict.repairs.size(), 1U);
        QVERIFY(Bench::snrOf(analysis) > bench.snr(fast) + 8);
    }

    static void leavesOutAMethodThatIsRefused()
    {
        Bench bench(lopsided());
        const Recipe refusing = withMethod({}, "equalization", false);
        QVERIFY(bench.quantize(refusing).numbers.gains.empty());
        QVERIFY(bench.snr(refusing) < bench.snr() - 5);

        Recipe none;
        for (const std::string& name : methodNames())
            none.methods[name] = false;
        QVERIFY(serializeOnnx(bench.quantize(none).graph) ==
                serializeOnnx(bench.quantize({.effort = Effort::Fast}).graph));
    }

    static void gptqLeavesBiasesAloneIfTheirCorrectionIsRefused()
    {
        Bench bench(graphFrom("g (float[16,48] x, float[48,8] W, float[8] B) => (float[16,8] y) { y = Gemm(x, W, B) }"),
                    smooth);
        const Graph& graph = bench.model->tidied();
        const Recipe withGptq = withMethod({}, "gptq");
        QVERIFY(bench.quantize(withGptq).numbers.fitted.contains(graph.findValue("B")));
        const QuantizationParameters parameters =
            bench.quantize(withMethod(withGptq, "bias_correction", false)).numbers;
        QVERIFY(parameters.fitted.contains(graph.findValue("W")));
        QVERIFY(!parameters.fitted.contains(graph.findValue("B")));
    }

    static void knowsMethodsByTheirFormerNames()
    {
        QCOMPARE(canonicalMethodName("migration"), "smoothquant");
        QCOMPARE(canonicalMethodName("Bias-Correction"), "bias_correction");
        VERIFY_FAILS(canonicalMethodName("awq"), "There is no method 'awq'");
        Bench bench(lopsided());
        VERIFY_FAILS(bench.analyze(withMethod({}, "awq")), "There is no method 'awq'");
    }

    static void saysWhereTheBudgetChangedTheResult_data()
    {
        QTest::addColumn<int>("limit");
        QTest::addColumn<QString>("expected");
        QTest::newRow("baseline") << 0 << "The repairs were tried on 1 ";
        QTest::newRow("activations") << 1 << "Some layers were fitted to 1 ";
        QTest::newRow("Hessian") << 2 << "GPTQ rounded 2 layers in parts";
        QTest::newRow("positions") << 3 << "GPTQ looked at fewer positions in 2 layers";
        QTest::newRow("weights") << 4 << "only the effort best tries repairs";
        QTest::newRow("timing") << 5 << "The latency was not measured";
    }

    static void saysWhereTheBudgetChangedTheResult()
    {
        QFETCH(int, limit);
        QFETCH(QString, expected);
        constexpr std::array limits{&Budget::keptBaseline,     &Budget::activationsForGptq, &Budget::hessianSize,
                                    &Budget::valuesForHessian, &Budget::weightsForMethods,  &Budget::weightsForTiming};
        Bench bench(lopsided());
        const Recipe recipe = withMethod({}, "gptq");
        QVERIFY(findingOf(bench.analyze(recipe), "budget").kind.empty());
        Budget budget;
        budget.*limits.at(limit) = 1;
        Pipeline pipeline(bench.model, {.data = bench.pipeline.data(), .budget = budget});
        VERIFY_HOLDS(findingOf(*pipeline.run(jobs::Analyze{recipe}).analysis, "budget").message, expected);
    }

    static void cutsOffWhatTheNextFunctionIgnores()
    {
        const Graph graph = graphFrom("g (float[4001] x) => (float[4001] y) { s = Sigmoid(x) y = Mul(x, s) }");
        std::vector<float> values(4001);
        for (std::size_t index = 0; index < values.size(); ++index)
            values[index] = -90 + static_cast<float>(index) / 40;
        Histogram histogram;
        histogram.add(values);
        const Range range = leastSquaresRange(histogram, 255, {responseTo(graph, graph.findValue("x"), histogram)});
        QVERIFY(range.low > -12);
        QVERIFY(range.low < -4);
        QVERIFY(range.high > 9);
        QVERIFY(leastSquaresRange(histogram, 255).low < -85);
        QVERIFY(responseTo(graph, graph.findValue("s"), histogram).empty());
    }

    static void leavesRoomWhereSamplesDiffer()
    {
        const auto highEndFor = [](float spread) {
            Histogram histogram;
            for (int sample = 0; sample < 8; ++sample)
                histogram.add(std::array{0.5F, 1 / (1 + spread * static_cast<float>(sample))});
            return leastSquaresRange(histogram, 255, {.expectsGrowth = true}).high;
        };
        QVERIFY(highEndFor(0) < 1.01);
        QVERIFY(highEndFor(0.1F) > 1.3);
    }

    static void keepsSensitiveNodesOutOf8Bits()
    {
        std::string body = "a = Conv(x, W) s = Sigmoid(a) t0 = Mul(a, s) t1 = Conv(t0, U)";
        for (int layer = 1; layer < 18; ++layer)
            body += fmt::format(" p{0} = Conv(t{0}, D) t{1} = Add(p{0}, t{0})", layer, layer + 1);
        Graph graph = graphFrom(
            "g (float[1,4,8,8] x, float[4,4,1,1] W, float[4,4,1,1] U, float[4,4,1,1] D) => (float[1,4,8,8] t18) { " +
            body + " }");
        graph = withScaledChannels(
            withScaledChannels(withScaledChannels(graph, "W", 0, {400, 1, 1, 1}), "U", 1, {0.001F, 1, 1, 1}), "D", 0,
            {0.1F});
        Bench bench(graph);
        const Analysis analysis = bench.analyze();
        const Finding fragile = findingOf(analysis, "fragile");
        QVERIFY(fragile.isProtected);
        QVERIFY(fragile.nodes.front() == "a");
        QCOMPARE(analysis.verdict.kernels.floatLayers, 2U);
        const Analysis exposed = bench.analyze({.unprotected = {Protection::Fragile}});
        QVERIFY(Bench::snrOf(analysis) > Bench::snrOf(exposed) + 10);
        QVERIFY(findingOf(exposed, "fragile").fix.has_value());
    }
};

QTEST_GUILESS_MAIN(MethodsTest)
#include "core/onnx/onnx_file.h"
#include "methods_test.moc"
