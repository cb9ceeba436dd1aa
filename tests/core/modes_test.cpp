#include "core/onnx/onnx_file.h"
#include "core/pipeline/pipeline.h"
#include "core/runtime/session.h"
#include "core/workflow/verdict_text.h"
#include "tests/support/fixtures.h"

using namespace quantscope;
using namespace quantscope::test;

namespace {

Graph dense()
{
    return graphFrom("g (float[2,48] x, float[48,40] W, float[40] B, float[40,6] Wb) => (float[2,6] y) { a = Gemm(x, "
                     "W, B) r = Relu(a) y = MatMul(r, Wb) }");
}

std::string textOf(const Trial& trial)
{
    std::string text;
    for (const ReportLine& line : describeExecution(trial.model.source(), trial.verdict, 0))
        text += line.text + '\n';
    return text;
}

} // namespace

class ModesTest : public QObject {
    Q_OBJECT

private slots:
    static void quantizesDynamicallyWithoutData()
    {
        const Model model(dense());
        const Recipe recipe{.mode = Mode::Dynamic};
        const Scratch scratch;
        const Verdict verdict = exportWithoutSamples(model, recipe, scratch.path("d.onnx"));
        QCOMPARE(verdict.kernels.integerLayers, 2U);
        QVERIFY(verdict.outputs.empty());
        VERIFY_FAILS(exportWithoutSamples(model, {}, scratch.path("s.onnx")), "needs samples");
        const Trial trial(dense(), recipe);
        QCOMPARE(trial.executed("DynamicQuantizeMatMul"), 2);
        QVERIFY(trial.deployedSnr() > 33);
    }

    static void keepsAMarkThroughRewriting()
    {
        const Trial trial(dense(), Recipe{.mode = Mode::Dynamic, .rules = {parseRule("a=float32")}});
        QCOMPARE(trial.verdict.kernels.floatLayers, 1U);
        QCOMPARE(trial.verdict.kernels.integerLayers, 1U);
        VERIFY_HOLDS(problemsOf(dense(), {.mode = Mode::Dynamic, .rules = {parseRule("a=int16")}}),
                     "has no int16 in dynamic mode");
        VERIFY_HOLDS(problemsOf(dense(), {.mode = Mode::Dynamic, .rules = {parseRule("r=int8")}}),
                     "errors: Rule 1 (r=int8): it cannot apply to r");
    }

    static void preservesEveryKindOfGemm()
    {
        for (const char* gemm :
             {"Gemm<transB = 1>(x, W, B)", "Gemm<transA = 1>(x, W)", "Gemm<alpha = 0.5>(x, W)", "Gemm(x, W, Brow)"}) {
            for (const auto& [mode, name] : modeNames) {
                const Trial trial(graphFrom(fmt::format("g (float[32,32] x, float[32,32] W, float[32] B, float[1,32] "
                                                        "Brow) => (float[32,32] y) {{ y = {} }}",
                                                        gemm)),
                                  Recipe{.mode = mode});
                QCOMPARE(trial.verdict.kernels.integerLayers, 1U);
                QVERIFY2(trial.deployedSnr() > 33, gemm);
            }
        }
    }

    static void skipsADynamicConvUnlessItIsMarked()
    {
        const Graph graph =
            graphFrom("g (float[1,4,6,6] x, float[3,4,3,3] W, float[3] B) => (float[1,3,4,4] y) { y = Conv(x, W, B) }");
        VERIFY_FAILS(Trial(graph, Recipe{.mode = Mode::Dynamic}), "Its dynamic kernel is slower than float");
        const Trial trial(graph, Recipe{.mode = Mode::Dynamic, .rules = {parseRule("y=int8")}});
        QCOMPARE(trial.executed("ConvInteger"), 1);
        QVERIFY(trial.encoding("W").type == ElementType::UInt8);
        QVERIFY(trial.deployedSnr() > 35);
    }

    static void explainsThatADynamicResultDependsOnItsBatch()
    {
        const Trial trial(dense(), Recipe{.mode = Mode::Dynamic});
        const Session session(trial.quantization.graph, trial.quantization.graph.main().outputs, Optimization::Full);
        std::vector<float> values(96, 0.3F);
        values[0] = -1;
        const auto firstResult = [&] {
            return session.run({{"x", Tensor::fromFloats({2, 48}, values)}})[0].floats()[0];
        };
        const float alone = firstResult();
        values.back() = 200;
        QVERIFY(firstResult() != alone);
        VERIFY_HOLDS(textOf(trial), "depends on the others in it");
    }

    static void runsWeightsAloneAsMatMulNBits()
    {
        using enum ElementType;
        for (const ElementType type : {Int8, UInt8, Int4, UInt4}) {
            for (const std::int64_t blockSize : {0, 16, 32}) {
                const Trial trial(dense(), Recipe{.mode = Mode::WeightOnly, .weights = type, .blockSize = blockSize});
                QCOMPARE(trial.executed("MatMulNBits"), 2);
                QCOMPARE(trial.encoding("W").blockSize, blockSize);
                QVERIFY(trial.deployedSnr() > (bitsOf(type) == 4 ? 18 : 36));
            }
        }
        QCOMPARE(Trial(dense(), Recipe{.mode = Mode::WeightOnly, .weights = Int4}).encoding("W").blockSize, 32);
        VERIFY_HOLDS(problemsOf(dense(), {.mode = Mode::WeightOnly, .blockSize = 24}),
                     "MatMulNBits takes blocks of 16, 32, 64, 128, 256, not 24");
    }

    static void saysWhereOnlyTheWeightsAreQuantized()
    {
        const std::string text = textOf(Trial(dense(), Recipe{.mode = Mode::WeightOnly}));
        VERIFY_HOLDS(text, "2 of 2 convolutions and matrix products read quantized weights and float activations");
        QCOMPARE(text.find("run in integers"), std::string::npos);
        VERIFY_HOLDS(textOf(Trial(dense(), Recipe{.mode = Mode::Dynamic})), "products run in integers");
    }

    static void namesOneOfTheNodesThatShareAReason()
    {
        const Graph graph = dense();
        Verdict verdict;
        for (const char* name : {"a", "y"}) {
            verdict.nodes.push_back({graph.findNode(name), "Gemm"});
            verdict.nodes.back().setReason(Message::verbatim("It is odd."));
        }
        const std::vector<ReportLine> lines = describeExecution(graph, verdict, 0);
        VERIFY_HOLDS(lines.at(1).text, ", such as 'a'. It is odd.");
    }

    static void looksUpEveryRowOfAPackedTable()
    {
        for (const ElementType type : {ElementType::UInt4, ElementType::Int4, ElementType::UInt8}) {
            const Trial trial(graphFrom("g (int64[8] ids, float[64,96] T) => (float[8,96] y) { y = Gather(T, ids) }"),
                              Recipe{.mode = Mode::WeightOnly, .weights = type});
            QCOMPARE(trial.executed("GatherBlockQuantized"), 1);
            QVERIFY(trial.deployedSnr() > 20);
        }
    }

    static void liftsAMarkedLayerFromFourBits()
    {
        const Trial trial(dense(), Recipe{.weights = ElementType::Int4, .rules = {parseRule("a=int8")}});
        QVERIFY(trial.encoding("W").type == ElementType::Int8);
        QVERIFY(trial.encoding("Wb").type == ElementType::Int4);
        QCOMPARE(trial.verdict.kernels.integerLayers, 2U);
        QCOMPARE(badgeOf(trial.node("y")), "w4a8");
    }

    static void givesLstmItsDynamicKernelAndSaysThatGruHasNone()
    {
        for (const Mode mode : {Mode::Static, Mode::Dynamic}) {
            const Trial trial(
                graphFrom("g (float[5,1,8] x, float[2,16,8] W, float[2,16,4] R, float[2,32] B, float[1,12,8] Wg, "
                          "float[1,12,4] Rg) => (float[5,2,1,4] y, float[5,1,1,4] z) { y = LSTM<hidden_size = 4, "
                          "direction = \"bidirectional\">(x, W, R, B) z = GRU<hidden_size = 4>(x, Wg, Rg) }"),
                Recipe{.mode = mode});
            QCOMPARE(trial.executed("DynamicQuantizeLSTM"), 1);
            QVERIFY(trial.node("z").reason == Reason::NoKernel);
            QVERIFY(trial.deployedSnr() > 30);
        }
    }

    static void writesTheIntegerOperatorsThemselves()
    {
        const Graph graph =
            graphFrom("g (float[1,4,8,8] x, float[4,4,3,3] W, float[4] B, float[8,5] Wb) => (float[1,5] y) { a = "
                      "Conv<pads = [1,1,1,1]>(x, W, B) r = Relu(a) s = Sigmoid(r) m = Mul(r, s) p = Add(m, r) c = "
                      "Concat<axis = 1>(p, r) g = GlobalAveragePool(c) f = Flatten(g) y = Gemm(f, Wb) }");
        const Trial operators(graph, Recipe{.form = Form::Operators});
        for (const char* op : {"QLinearConv", "QLinearSigmoid", "QLinearMul", "QLinearAdd", "QLinearConcat",
                               "QLinearGlobalAveragePool", "QGemm", "QuantizeLinear"})
            QCOMPARE(operators.written(op), 1);
        QCOMPARE(operators.written("DequantizeLinear") + operators.written("Relu"), 0);
        QCOMPARE(operators.deployedSnr(), Trial(graph).deployedSnr());
        VERIFY_HOLDS(problemsOf(graph, {.target = "tensorrt", .form = Form::Operators}), "takes Q/DQ only");
    }

    static void keepsBatchNormInIntegers()
    {
        const Trial trial(
            graphFrom("g (float[1,4,6,6] x, float[4,4,1,1] W, float[4,8,1,1] Wb, float[8] G, float[8] V, float[8,1,1] "
                      "Vm) => (float[1,4,6,6] y) { a = Conv(x, W) c = Concat<axis = 1>(a, a) n = BatchNormalization(c, "
                      "G, G, G, V) m = Mul(n, Vm) r = Relu(m) y = Conv(r, Wb) }"));
        QCOMPARE(trial.executed("QLinearConv"), 3);
        QCOMPARE(trial.executed("BatchNormalization") + trial.executed("QLinearMul"), 0);
        QCOMPARE(trial.executed("DequantizeLinear"), 1);
        QVERIFY(std::ranges::all_of(trial.verdict.nodes, &NodeRun::isInteger));
        QVERIFY(trial.deployedSnr() > 30);
    }

    static void fusesSignedActivationsWithSeveralReaders()
    {
        const Trial trial(
            graphFrom("g (float[1,4,6,6] x, float[4,4,1,1] W, float[4,4,1,1] Wb, float[4,4,1,1] Wc) => (float[1,4,6,6] "
                      "a, float[1,4,6,6] y, float[1,4,6,6] z) { a = Conv(x, W) y = Conv(a, Wb) z = Conv(a, Wc) }"),
            Recipe{.activations = ElementType::Int8});
        QCOMPARE(trial.executed("QLinearConv"), 3);
    }

    static void reportsHowEachNodeRunsAndHowFast()
    {
        const Trial trial(graphFrom("g (float[1,4,6,6] x, float[4,4,1,1] W, float[4,4,1,1] Wb) => (float[1,4,6,6] y) { "
                                    "a = Conv(x, W) r = Relu(a) t = Tanh(r) y = Conv(t, Wb) }"),
                          {"y=float32"});
        std::vector<std::string> runs;
        runs.reserve(trial.verdict.nodes.size());
        for (const NodeRun& run : trial.verdict.nodes)
            runs.push_back(
                fmt::format("{} {} {}", trial.model.source()[run.node].name, run.kernel, run.why.substr(0, 22)));
        QCOMPARE(joined(runs, "|"),
                 "a QLinearConv |r QLinearConv |t Tanh ONNX Runtime CPU has n|y Conv Rule 1, y, marks it.");
        QVERIFY(trial.verdict.latency.value_or(Latency()).floatMs > 0);
        QVERIFY(!trial.verdict.isPredicted);
    }

    static void choosesOnlyAProviderThatTheRuntimeHas()
    {
        useProvider("cpuexecutionprovider");
        QCOMPARE(currentProvider(), "CPU");
        VERIFY_FAILS(useProvider("Abacus"), "has no provider 'Abacus'. It has");
    }
};

QTEST_GUILESS_MAIN(ModesTest)
#include "modes_test.moc"
