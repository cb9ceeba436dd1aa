#include "core/onnx/onnx_file.h"
#include "core/pipeline/pipeline.h"
#include "core/runtime/session.h"
#include "tests/support/fixtures.h"

using namespace quantscope;
using namespace quantscope::test;

namespace {

Graph dense()
{
    return graphFrom("g (float[2,8] x, float[8,8] W) => (float[2,8] y) { y = MatMul(x, W) }");
}

} // namespace

class StructureTest : public QObject {
    Q_OBJECT

private slots:
    static void quantizesInsideLoopAndScan()
    {
        for (const char* body : {"y = Loop(three, yes, x) <body = b (int64 i, bool c, float[2,8] h) => (bool d, "
                                 "float[2,8] n) { d = Identity(c) m = MatMul(h, W) n = Tanh(m) }>",
                                 "y = Scan<num_scan_inputs = 1, body = b (float[8] h) => (float[8] n) { m = MatMul(h, "
                                 "W) n = Tanh(m) }>(x)"}) {
            Trial trial(graphFrom(fmt::format(
                "g (float[2,8] x, float[8,8] W) => (float[2,8] y) <int64 three = {{3}}, bool yes = {{1}}> {{ {} }}",
                body)));
            QCOMPARE(trial.verdict.kernels.integerLayers, 1U);
            QVERIFY(trial.deployedSnr() > 30);
            const Analysis analysis =
                analyze({trial.model, trial.recipe, trial.plan, trial.statistics, trial.quantization}, trial.samples);
            const auto inner = std::ranges::find(analysis.tensors, "h", &TensorReport::name);
            QVERIFY(inner != analysis.tensors.end());
            QVERIFY(inner->figures.local.db > 35);
        }
    }

    static void leavesABranchThatNoSampleEntersInFloat()
    {
        const Graph graph = graphFrom("g (bool flag, float[2,32] x, float[32,32] W) => (float[2,32] y) { y = If(flag) "
                                      "<then_branch = a () => (float[2,32] r) { [taken] r = MatMul(x, W) }, "
                                      "else_branch = b () => (float[2,32] r) { [other] r = MatMul(x, W) }> }");
        QCOMPARE(Trial(graph).verdict.kernels.integerLayers, 2U);
        const Trial trial(graph, {}, {.isRandom = true, .constants = {{"flag", 1}}});
        QVERIFY(trial.node("other").reason == Reason::NotCalibrated);
        QCOMPARE(trial.verdict.kernels.floatLayers, 1U);
        QCOMPARE(trial.findings(), "not_calibrated");
        QVERIFY(trial.verdict.bytes < 32UL * 32 * 4);
    }

    static void givesEachCallOfAFunctionItsOwnRange()
    {
        const Trial trial(
            graphFrom("g (float[2,4] x, float[4,4] W) => (float[2,4] y) <float big = {50}> { a = local.Dense(x, W) b = "
                      "Div(big, a) c = Tanh(b) d = Sub(c, big) y = local.Dense(d, W) }<domain: \"local\", "
                      "opset_import: [\"\": 11]> Dense (p, q) => (r) { r = MatMul(p, q) }",
                      11));
        QCOMPARE(trial.verdict.kernels.integerLayers, 2U);
        QVERIFY(trial.encoding("d").scales[0] > 10 * trial.encoding("x").scales[0]);
    }

    static void takesEveryOpset()
    {
        for (int opset = 7; opset <= 25; ++opset) {
            for (const ElementType activations : {ElementType::UInt8, ElementType::UInt16}) {
                const Trial trial(
                    graphFrom("g (float[1,2,6,6] x, float[4,2,1,1] W, float[36,3] Wb, float[3] B) => (float[1,3] y) { "
                              "a = Conv(x, W) r = Relu(a) p = MaxPool<kernel_shape = [2, 2], strides = [2, 2]>(r) f = "
                              "Flatten(p) m = Gemm(f, Wb, B) y = Softmax(m) }",
                              opset),
                    Recipe{.activations = activations});
                QVERIFY2(trial.deployedSnr() > 30, qPrintable(QString::number(opset)));
                QVERIFY2(trial.findings().empty(), qPrintable(QString::number(opset)));
            }
        }
    }

    static void writesOnlyTheIrVersionAndDomainsThatItNeeds()
    {
        GraphParts parts = dense().parts();
        parts.header.irVersion = 99;
        const Scratch scratch;
        const ModelHeader header =
            readOnnxFile(scratch.write("m.onnx", Trial(Graph(parts)).quantization.graph)).graph.header();
        QCOMPARE(header.irVersion, 13);
        QCOMPARE(header.opsets.size(), 1U);
        QCOMPARE(Trial(dense()).quantization.graph.header().irVersion, 8);
        // A second import of the default domain, under its long name.
        const std::string twice = serializeOnnx(dense()) + "\x42\x0b\x0a\x07"
                                                           "ai.onnx\x10\x11";
        QCOMPARE(
            Trial(readOnnxFile(scratch.write("twice.onnx", twice)).graph).quantization.graph.header().opsets.size(),
            1U);
    }

    static void takesSixteenBitFloatModels()
    {
        for (const ElementType type : {ElementType::Float16, ElementType::BFloat16}) {
            GraphParts parts = graphFrom(fmt::format("g ({0}[2,16] x, float[16,16] W, float[16,16] Wb) => ({0}[2,16] "
                                                     "y) {{ a = MatMul(x, W) y = MatMul(a, Wb) }}",
                                                     nameOf(type)))
                                   .parts();
            for (Value& value : parts.values) {
                if (!value.constant)
                    continue;
                // Activations of up to about ±55000, near the end of float16.
                std::vector<double> numbers = value.constant->toDoubles();
                for (double& number : numbers)
                    number *= value.name == "W" ? 20000 : 0.001;
                value.constant = Tensor::fromDoubles(value.type = type, {16, 16}, numbers);
            }
            const Graph graph(parts);
            const Trial trial(graph);
            QCOMPARE(trial.verdict.kernels.integerLayers, 2U);
            QVERIFY(trial.deployedSnr() > 28);
            QVERIFY(trial.quantization.graph[trial.quantization.graph.main().outputs[0]].type == type);
            QCOMPARE(Trial(graph, {"a=float32"}).verdict.storage.at(1).bytes, 16U * 16 * 2);
        }
    }

    static void quantizesAroundACustomOperator()
    {
        GraphParts parts = graphFrom("g (float[2,8] x, float[8,8] W, float[8,8] Wb) => (float[2,8] a, float[2,8] y) { "
                                     "a = MatMul(x, W) c = acme.Magic(a) r = Relu(c) y = MatMul(r, Wb) }")
                               .parts();
        parts.header.opsets["acme"] = 1;
        const Graph graph(parts);
        const Trial trial(graph);
        QVERIFY(trial.node("a").precision == Precision::Int8);
        QVERIFY(trial.node("y").reason == Reason::NotCalibrated);
        QVERIFY(trial.verdict.outputs[0].deployed.db > 30);
        QVERIFY(trial.verdict.outputs[1].deployed.state == Snr::State::NotComputed);
        VERIFY_HOLDS(joined(trial.plan.warnings), "ONNX Runtime lacks acme::Magic");
        QCOMPARE(trial.written("Magic"), 1);
        QCOMPARE(Trial(graph, Recipe{.mode = Mode::Dynamic}).written("MatMulInteger"), 2);
    }

    static void quantizesBehindAnOperatorThatInferenceDoesNotKnow()
    {
        GraphParts parts = graphFrom("g (float[2,8] x, float[8,8] W) => (float[2,8] y) { c = com.microsoft.FastGelu(x) "
                                     "r = Relu(c) y = MatMul(r, W) }")
                               .parts();
        parts.header.opsets["com.microsoft"] = 1;
        QCOMPARE(Trial(Graph(parts)).verdict.kernels.integerLayers, 1U);
    }

    static void keepsAbsentInputsAndSkipsEmptyTensors()
    {
        const Trial trial(graphFrom(
            "g (float[0,8] past, float[2,8] x, float[8,8] W, float[8,8] Wb) => (float[2,8] y) <float high = {0.5}> { a "
            "= MatMul(x, W) k = Clip(a, , high) c = Concat<axis = 0>(past, k) y = MatMul(c, Wb) }"));
        const Graph& written = trial.quantization.graph;
        QVERIFY(!written[written.findNode("k")].input(1));
        QCOMPARE(trial.verdict.kernels.integerLayers, 2U);
        QVERIFY(trial.deployedSnr() > 30);
    }

    static void avoidsNamesThatAnyScopeUses()
    {
        const Trial trial(graphFrom("g (bool flag, float[2,8] x, float[8,8] W) => (float[2,8] y) { m = MatMul(x, W) y "
                                    "= If(flag) <then_branch = a () => (float[2,8] x_quantized) { x_quantized = Neg(m) "
                                    "}, else_branch = b () => (float[2,8] W_scale) { W_scale = Abs(m) }> }"));
        QVERIFY(trial.quantization.graph.findValue("x_quantized_2"));
        QVERIFY(trial.deployedSnr() > 30);
    }

    static void keepsMaskedScoresInFloat()
    {
        for (const char* masking :
             {"m = Add(s, mild)", "m = Add(s, lowest)", "m = Where(keep, s, mild)",
              "k = Less(x, x) f = Cast<to = 1>(k) n = Mul(f, mild) m = Add(s, n)", "m = Add(s, given)"}) {
            for (const char* target : {"ort-cpu", "qnn-htp"}) {
                const Graph graph = graphFrom(
                    fmt::format("g (float[4,4] x, float[4] given, float[4,4] W) => (float[4,4] y) <float[4] mild = "
                                "{{0, 0, 0, -10000}}, float[4] lowest = {{0, 0, 0, -3.4e38}}, bool[4] keep = {{1, 1, "
                                "1, 0}}> {{ s = MatMul(x, x) {} p = Softmax(m) y = MatMul(p, W) }}",
                                masking));
                const Trial trial(graph, Recipe{target}, {.isRandom = true, .constants = {{"given", -10000}}});
                QVERIFY2(trial.isProtected("m", Protection::Mask), masking);
                QVERIFY2(trial.isProtected("p", Protection::Mask), masking);
                // `given` masks whole rows, and 16 bits cannot tell scores apart that all lie near -10000.
                const bool losesScores = std::string_view(target) == "qnn-htp" && QString(masking).contains("given");
                QVERIFY2((trial.verdict.outputs[0].simulated.db > 28) != losesScores, masking);
            }
        }
    }

    static void keepsTheInsideOfALayerNormInFloat()
    {
        const Graph graph =
            graphFrom("g (float[4,8] x, float[8,8] W, float[8,8] Wb) => (float[4,8] y) <float two = {2}, float tiny = "
                      "{1e-5}> { a = MatMul(x, W) mean = ReduceMean<axes = [1]>(a) centred = Sub(a, mean) square = "
                      "Pow(centred, two) variance = ReduceMean<axes = [1]>(square) safe = Add(variance, tiny) root = "
                      "Sqrt(safe) n = Div(centred, root) y = MatMul(n, Wb) }");
        const Trial trial(graph, Recipe{"qnn-htp"});
        for (const char* name : {"mean", "centred", "square", "variance", "safe", "root", "n"})
            QVERIFY2(trial.isProtected(name, Protection::Normalization), name);
        QVERIFY(Trial(graph, Recipe{.target = "qnn-htp", .protects = false}).node("square").precision ==
                Precision::Int8);
        QVERIFY(
            Trial(graph, Recipe{.target = "qnn-htp", .rules = {parseRule("square=int16")}}).node("square").precision ==
            Precision::Int16);
    }

    static void keepsBoxesAndScoresApart()
    {
        const Graph graph = graphFrom(
            "g (float[1,2,4,4] x, float[2,2,1,1] W) => (float[1,64] y) <float size = {640}> { a = Conv(x, W) scores = "
            "Sigmoid(a) boxes = Mul(scores, size) c = Concat<axis = 1>(boxes, scores) y = Flatten(c) }");
        const Trial trial(graph, Recipe{"qnn-htp"});
        QVERIFY(trial.isProtected("c", Protection::MixedRanges));
        QVERIFY(trial.isProtected("y", Protection::MixedRanges));
    }

    static void replacesExternalDataAndNeverTheSources()
    {
        const Scratch scratch;
        const Graph graph = graphFrom("g (float[2,64] x, float[64,64] W) => (float[2,64] y) { y = MatMul(x, W) }");
        writeOnnxFile(graph, scratch.path("模型 1.onnx"), true, Durability::SurvivesCrash);
        const Model model = Model::load(scratch.path("模型 1.onnx"));
        const Recipe recipe{.mode = Mode::Dynamic, .usesExternalData = true};
        const auto save = [&](const std::string& name) {
            return exportWithoutSamples(model, recipe, scratch.path(name)).bytes;
        };
        QCOMPARE(save("量化 2.onnx"), save("量化 2.onnx"));
        QCOMPARE(fileSize(scratch.path("量化 2.onnx.data")), 64U * 64);
        create_symlink(scratch.path("模型 1.onnx.data"), scratch.path("trap.onnx.data"));
        VERIFY_FAILS(save("trap.onnx"), "one of the input files");
        QCOMPARE(Model::load(scratch.path("模型 1.onnx")).fingerprint(), model.fingerprint());
    }
};

QTEST_GUILESS_MAIN(StructureTest)
#include "structure_test.moc"
