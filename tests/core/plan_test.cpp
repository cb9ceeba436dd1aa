#include "core/validation/kernels.h"
#include "tests/support/fixtures.h"

#include <algorithm>

using namespace quantscope;
using namespace quantscope::test;

namespace {

/// `middle` turns a into b, between two convolutions.
Graph betweenConvs(const std::string& middle, const std::string& constants = "")
{
    return graphFrom(fmt::format(
        "g (float[1,4,8,8] x, float[4,4,1,1] W, float[4,4,1,1] Wb, float[4,4,1,1] Wc, float[4] B, float[4,1,1] K) => "
        "(float[1,4,?,?] y) <float zero = {{0}}, float six = {{6}}{}> {{ a = Conv(x, W, B) {} y = Conv(b, Wc) }}",
        constants, middle));
}

} // namespace

class PlanTest : public QObject {
    Q_OBJECT

private slots:
    static void saysWhyAMarkOnEverythingLeavesSmallWeights()
    {
        const Graph graph = graphFrom("g (float[1,64,8,8] x, float[64,64,1,1] W, float[2,64,1,1] U) => (float[1,2,8,8] "
                                      "y) { a = Conv(x, W) y = Conv(a, U) }");
        const Plan plan = Bench(graph).plan(recipeWith({"*=w8"}));
        QVERIFY(plan.nodes[NodeId(0)].storesWeightsOnly);
        VERIFY_HOLDS(plan.warnings.at(0), "it cannot apply to y. Its table or weight is too small");
    }

    static void fusesEveryKernelOfTheTarget()
    {
        const std::vector<std::pair<std::string, std::string>> cases = {
            {"b = Add(a, x)", "QLinearAdd"},
            {"r = Relu(a) b = Add(r, K)", "QLinearAdd"},
            {"b = Mul(a, a)", "QLinearMul"},
            {"b = Concat<axis = 2>(a, x)", "QLinearConcat"},
            {"b = Sigmoid(a)", "QLinearSigmoid"},
            {"b = LeakyRelu(a)", "QLinearLeakyRelu"},
            {"b = Softmax(a)", "QLinearSoftmax"},
            {"b = AveragePool<kernel_shape = [2, 2]>(a)", "QLinearAveragePool"},
            {"b = GlobalAveragePool(a)", "QLinearGlobalAveragePool"},
            {"b = MatMul(a, a)", "QLinearMatMul"},
            {"b = MaxPool<kernel_shape = [2, 2]>(a)", "MaxPool"},
            {"b = ReduceMax<axes = [3]>(a)", "ReduceMax"}};
        for (const auto& [middle, kernel] : cases) {
            const Trial trial(betweenConvs(middle));
            QCOMPARE(trial.node("b").kernel, kernel);
            QCOMPARE(trial.executed(kernel), 1);
            QCOMPARE(trial.executed("QLinearConv"), 2);
            QCOMPARE(trial.executed("DequantizeLinear"), 1);
            QVERIFY2(trial.deployedSnr() > 25, middle.c_str());
        }
    }

    static void foldsClampsIntoTheRange()
    {
        for (const char* clamp :
             {"b = Relu(a)", "b = Clip(a, zero, six)", "b = Clip(a, low, high)", "b = Clip(a, low, zero)"}) {
            const Trial trial(betweenConvs(clamp, ", float low = {-0.3}, float high = {0.41}"));
            QVERIFY(trial.node("b").foldedInto);
            QCOMPARE(trial.executed("QLinearConv"), 2);
            QCOMPARE(trial.executed("Relu") + trial.executed("Clip"), 0);
            QVERIFY(trial.deployedSnr() > 25);
        }
    }

    static void keepsAClampThatTheRangeCannotReplace()
    {
        for (const char* middle : {"r = Relu(a) b = Add(r, a)", "r = Clip(a, half, six) b = Add(r, r)"}) {
            const Trial trial(betweenConvs(middle, ", float half = {0.5}"));
            QVERIFY(!trial.node("r").foldedInto);
            QCOMPARE(trial.executed("QLinearConv"), 2);
            QVERIFY(trial.deployedSnr() > 25);
        }
    }

    static void sharesParametersAcrossShapeOperators()
    {
        const Trial trial(betweenConvs(
            "r = Reshape(a, flat) s = Slice(r, start, end, axis) b = Unsqueeze(s, axis)",
            ", int64[3] flat = {1, 4, 64}, int64[1] start = {0}, int64[1] end = {3}, int64[1] axis = {2}"));
        QVERIFY(trial.encoding("b") == trial.encoding("a"));
        QCOMPARE(trial.executed("QuantizeLinear"), 1);
    }

    static void quantizesWeightsOnTheirOutputAxis()
    {
        const Trial trial(
            graphFrom("g (float[2,3] x, float[5,3] W, float[1,5] B, float[5,7] Wb, float[7,2] Wc) => (float[2,2] y) "
                      "{ a = Gemm<transB = 1>(x, W, B) b = Gemm(a, Wb) y = MatMul(b, Wc) }"));
        QVERIFY(trial.encoding("W").axis == 0);
        QVERIFY(trial.encoding("Wb").axis == 1);
        QVERIFY(trial.encoding("Wc").axis == 1);
        QVERIFY(trial.encoding("B").type == ElementType::Int32);
        QCOMPARE(trial.encoding("B").scales[3], trial.encoding("x").scales[0] * trial.encoding("W").scales[3]);
        QCOMPARE(trial.executed("QGemm"), 2);
        QCOMPARE(trial.executed("MatMulIntegerToFloat"), 1);
        QVERIFY(trial.deployedSnr() > 30);
    }

    static void runsALoneMarkedNodeInFloat()
    {
        for (const char* middle :
             {"b = Conv(a, Wb, B)", "b = Sigmoid(a)", "b = Add(a, a)", "b = Relu(a)", "b = MatMul(a, a)",
              "b = MaxPool<kernel_shape = [2, 2]>(a)", "b = Concat<axis = 2>(a, a)"}) {
            const Trial trial(betweenConvs(middle), {"b=float32"});
            const Graph executed = executedGraph(trial.quantization.graph, trial.plan.target);
            const Node& node = executed[executed.findNode("b")];
            QCOMPARE(node.op, trial.model.source()[trial.model.source().findNode("b")].op);
            QVERIFY2(executedPrecision(executed, node) == Precision::Float32, middle);
            QCOMPARE(trial.executed("QLinearConv"), 2);
        }
    }

    static void keepsAMarkedNodeFromAKernelThatCannotTakeIt()
    {
        const Trial trial(graphFrom("g (float[1,2,4,4] x) => (float[1,2,3,3] y) { y = AveragePool<kernel_shape = [2, "
                                    "2], dilations = [1, 1]>(x) }",
                                    19),
                          {"y=int8"});
        QVERIFY(Trial(betweenConvs("b = AveragePool<kernel_shape = [3, 3], strides = [2, 2], ceil_mode = 1, "
                                   "count_include_pad = 1>(a)"))
                    .node("b")
                    .reason == Reason::NoKernel);
        QCOMPARE(trial.executed("AveragePool"), 1);
        QVERIFY(trial.encoding("y").type == ElementType::UInt8);
        QVERIFY(trial.deployedSnr() > 35);
    }

    static void convertsAtEveryBoundary()
    {
        const Graph graph = graphFrom("g (float[1,4,8,8] x, float[4,4,1,1] W) => (float[1,4,8,8] a, float[1,4,8,8] f, "
                                      "float[1,4,8,8] h, float[1,4,8,8] w, float[1,4,8,8] n) "
                                      "{ a = Conv(x, W) f = Conv(a, W) h = Conv(a, W) w = Conv(a, W) n = Conv(a, W) }");
        const Trial trial(graph, {"f=float32", "h=float16", "w=int16"});
        const Graph& written = trial.quantization.graph;
        const auto inputOf = [&](const char* node, std::size_t slot) -> const Value& {
            return written[written[written.findNode(node)].inputs[slot]];
        };
        const auto storedAs = [&](const Value& value) { return written[written[value.producer].inputs[2]].type; };
        QVERIFY(inputOf("f", 1).constant);
        QVERIFY(inputOf("f", 1).type == ElementType::Float32);
        QVERIFY(inputOf("h", 0).type == ElementType::Float16);
        QVERIFY(inputOf("h", 1).type == ElementType::Float16);
        QVERIFY(storedAs(inputOf("w", 0)) == ElementType::UInt16);
        QVERIFY(storedAs(inputOf("w", 1)) == ElementType::Int16);
        QVERIFY(storedAs(inputOf("n", 0)) == ElementType::UInt8);
        QVERIFY(written.namesOf(written.main().outputs) == graph.namesOf(graph.main().outputs));
        QCOMPARE(written.opset(), 21);
        QCOMPARE(trial.executed("QLinearConv"), 2);
        QVERIFY(trial.deployedSnr() > 30);
    }

    static void marksEverythingAsTheGlobalSettingDoes()
    {
        const Graph graph = betweenConvs("r = Relu(a) t = Tanh(r) p, q = Split<axis = 2>(t) b = Sub(p, q)");
        const Trial marked(graph, {"*=int16"});
        const Trial global(graph, Recipe{.activations = ElementType::UInt16});
        QVERIFY(std::ranges::equal(marked.quantization.numbers.encodings, global.quantization.numbers.encodings));
        QVERIFY(global.deployedSnr() > 65);
    }

    static void offersEveryTypeOfTheTarget()
    {
        for (const auto& [precision, support] : loadTarget("ort-cpu").integers) {
            for (const ElementType activations : support.activations) {
                for (const ElementType weights : support.weights) {
                    for (const bool perChannel : {true, false}) {
                        if (activations == ElementType::Int8 && !isSigned(weights))
                            continue;
                        const Trial trial(betweenConvs("b = Relu(a)"),
                                          {.activations = activations, .weights = weights, .perChannel = perChannel});
                        QVERIFY(trial.encoding("b").type == activations);
                        QVERIFY(trial.encoding("W").type == weights);
                        QCOMPARE(trial.executed("QLinearConv"), precision == Precision::Int8 ? 2 : 0);
                        QVERIFY(trial.deployedSnr() > (bitsOf(weights) == 4 ? 15 : 30));
                    }
                }
            }
        }
        QVERIFY(problemsOf(betweenConvs("b = Relu(a)"), {.weights = ElementType::Int16})
                    .starts_with("errors: The target ort-cpu has no int16 weights for activations of uint8"));
    }

    static void leavesShapesAndParametersExact()
    {
        const Trial trial(
            betweenConvs("s = Shape(a) f = Cast<to = 1>(s) k = Div(f, f) m = Mul(k, grow) b = Resize(a, , m)",
                         ", float[4] grow = {1, 1, 2, 2}"),
            {"*=int8"});
        QVERIFY(trial.node("m").reason == Reason::NotData);
        QVERIFY(!trial.plan.values[trial.model.tidied().findValue("m")].primary());
        QVERIFY(trial.plan.warnings.empty());
        QVERIFY(trial.deployedSnr() > 30);
    }

    static void keepsTheTailInFloat()
    {
        const Trial trial(graphFrom("g (float[2,4] x, float[4,4] W, float[4] B) => (float[2,4] y) { a = MatMul(x, W) b "
                                    "= Add(a, B) y = Softmax(b) }"));
        QVERIFY(trial.node("b").precision == Precision::Float32);
        QVERIFY(
            Trial(graphFrom(
                      "g (float[1,2,4,4] x, float[2,2,1,1] W) => (float[1,2,4,4] y) { a = Conv(x, W) y = Sigmoid(a) }"))
                .node("y")
                .reason == Reason::AfterLastLayer);
        QCOMPARE(trial.executed("MatMulIntegerToFloat"), 1);
    }

    static void letsAMarkSurviveFolding()
    {
        const Trial trial(
            betweenConvs("c = Conv(a, Wb) b = BatchNormalization(c, B, B, B, v)", ", float[4] v = {1, 2, 3, 4}"),
            {"b=float32"});
        QVERIFY(trial.node("c").precision == Precision::Float32);
        QCOMPARE(trial.verdict.kernels.floatLayers, 1U);
        QVERIFY(explain(trial.model, trial.recipe, trial.plan, trial.model.source().findNode("c"))
                    .starts_with("It is merged with b. Rule 1, b, marks it."));
    }

    static void reportsEveryRuleThatDoesNotApply()
    {
        const Graph graph = betweenConvs("k = Constant<value_float = 2.0>() f = Floor(a) b = Mul(f, k)");
        const auto problems = [&](const std::vector<std::string>& marks) {
            return problemsOf(graph, recipeWith(marks));
        };
        QCOMPARE(problems({"a=int16", "b=float16"}), "errors: ; warnings: ");
        QVERIFY(problems({"z=int16"}).starts_with("errors: Rule 1 (z=int16): 'z' matches no node"));
        QVERIFY(problems({"f=int16"}).starts_with("errors: Rule 1 (f=int16): it cannot apply to f."));
        QVERIFY(problems({"*=int16"}).starts_with("errors: ; warnings: Rule 1 (*=int16): it cannot apply to f."));
        QVERIFY(problems({"a=int16", "op:Conv=int8"})
                    .starts_with("errors: ; warnings: Rule 1 (a=int16): later rules override it"));
        QVERIFY(problems({"k=int16"}).starts_with("errors: ; warnings: Rule 1 (k=int16): it has no effect on k."));
    }

    static void appliesTheRangeThatTheUserSet()
    {
        const Graph graph = betweenConvs("r = Relu(a) b = Transpose<perm = [0, 1, 3, 2]>(r)");
        const Trial trial(graph, Recipe{.ranges = {{"b", {0, 2.55}}}});
        QCOMPARE(trial.encoding("r").scales[0], 0.01F);
        QVERIFY(trial.encoding("r") == trial.encoding("b"));
        QVERIFY(problemsOf(graph, {.ranges = {{"bb", {0, 1}}}})
                    .starts_with("errors: The range of 'bb' cannot be set: there is no such tensor"));
        QVERIFY(problemsOf(graph, {.ranges = {{"r", {-1, 1}}}})
                    .starts_with("errors: ; warnings: The range of 'r' becomes 0 to 1"));
    }

    static void followsATargetFile()
    {
        const Scratch scratch;
        const auto targetWith = [&](const std::string& op) {
            const std::string json = R"({"format": "quantscope-target", "version": 1, "name": "npu", "title": "NPU", )"
                                     R"("int8": {"activations": ["int8"], "weights": ["int8"], )"
                                     R"("kernels": {"OP": {"name": "conv8"}}}})";
            return toUtf8(scratch.write("npu.json", joined(split(json, "OP"), op)));
        };
        const Trial trial(betweenConvs("b = Sigmoid(a)"), Recipe{.target = targetWith("Conv")});
        QCOMPARE(trial.node("a").kernel, "conv8");
        QVERIFY(trial.node("b").reason == Reason::NoKernel);
        QVERIFY(trial.encoding("a").type == ElementType::Int8);
        QVERIFY(problemsOf(trial.model.source(), {.target = targetWith("Conv"), .rules = {parseRule("a=int16")}})
                    .find("has no int16") != std::string::npos);
        VERIFY_FAILS(loadTarget(targetWith("Convv")),
                     "npu.json: int8.kernels: 'Convv' is not an operator that can be quantized. Nearest: Conv");
    }
};

QTEST_GUILESS_MAIN(PlanTest)
#include "plan_test.moc"
