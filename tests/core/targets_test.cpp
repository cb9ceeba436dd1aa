#include "core/analysis/comparison.h"
#include "core/graph/graph_editor.h"
#include "core/onnx/onnx_tools.h"
#include "core/validation/fusion.h"
#include "core/validation/stored_encodings.h"
#include "tests/support/fixtures.h"

using namespace quantscope;
using namespace quantscope::test;

namespace {

Graph residual()
{
    return graphFrom(
        "g (float[1,4,6,6] x, float[4,4,1,1] W, float[4] B, float[4,4,1,1] Wb, float[4,4,1,1] Wc) => (float[1,4,6,6] "
        "y) { a = Conv(x, W, B) r = Relu(a) b = Conv(r, Wb) s = Add(b, r) t = Relu(s) y = Conv(t, Wc) }");
}

std::string violationsOf(const Graph& graph, const std::string& target)
{
    std::string text;
    for (const Violation& violation : validate(graph, loadTarget(target)))
        text += violation.node + ": " + violation.message + '\n';
    return text;
}

} // namespace

class TargetsTest : public QObject {
    Q_OBJECT

private slots:
    static void followsQualcommsRules()
    {
        const Trial trial(
            graphFrom("g (float[4,4] x, float[4,4] W, float[4] V, float[4] B) => (float[4,4] y) { a = MatMul(x, W) s = "
                      "Sigmoid(a) t = Tanh(a) m = MatMul(s, t) y = LayerNormalization(m, V, B) }"),
            Recipe{.target = "qnn-htp", .activations = ElementType::UInt16});
        QVERIFY(trial.encoding("s") == (Encoding{ElementType::UInt16, {1.0F / 65536}, 0}));
        QVERIFY(trial.encoding("t") == (Encoding{ElementType::UInt16, {1.0F / 32768}, 32768}));
        QVERIFY(trial.plan.quantizers[trial.node("m").feeds[1].quantizer].type == ElementType::UInt8);
        QVERIFY(trial.encoding("W").axis == 1);
        QVERIFY(trial.encoding("V").type == ElementType::UInt8);
        QVERIFY(trial.encoding("B").type == ElementType::Int32);
        QVERIFY(trial.verdict.isPredicted);
        QVERIFY(!trial.verdict.latency);
        QVERIFY(trial.verdict.violations.empty());
        QVERIFY(std::ranges::all_of(trial.verdict.nodes, &NodeRun::isInteger));
    }

    static void followsTensorRtsPlacement()
    {
        const Trial trial(residual(), Recipe{"tensorrt"});
        std::vector<std::string> rounded;
        for (const Node& node : trial.quantization.graph.nodes()) {
            if (isQuantize(node))
                rounded.push_back(trial.quantization.graph[node.input(0)].name);
        }
        QCOMPARE(joined(rounded), "x, r, t");
        QVERIFY(trial.encoding("r").isSymmetric);
        QVERIFY(trial.encoding("r").type == ElementType::Int8);
        QVERIFY(!trial.plan.values[trial.model.tidied().findValue("B")].primary());
        QVERIFY(trial.verdict.violations.empty());
        QCOMPARE(trial.verdict.kernels.integerLayers, 3U);
        QVERIFY(trial.verdict.outputs[0].simulated.db > 28);
    }

    static void refusesWhatATargetCannotHonour()
    {
        const Graph graph =
            graphFrom("g (float[n,4] x, float[4,4] W) => (float[n,4] y) { a = MatMul(x, W) y = Softplus(a) }");
        const auto problems = [&](const char* target, const char* mark) {
            return problemsOf(graph, {.target = target, .rules = {parseRule(mark)}});
        };
        VERIFY_HOLDS(problems("tensorrt", "a=int16"), "errors: Rule 1 (a=int16): the target tensorrt has no int16");
        VERIFY_HOLDS(problems("qnn-htp", "y=int8"),
                     "errors: Rule 1 (y=int8): it cannot apply to y. Qualcomm HTP has no integer kernel for it");
        VERIFY_HOLDS(problemsOf(residual(), {.target = "qnn-htp", .rules = {parseRule("op:Conv=float32")}}),
                     "runs float32 nodes in float16");
        VERIFY_HOLDS(problems("qnn-htp", "y=float32"), "needs fixed shapes");
        VERIFY_HOLDS(problemsOf(graph, {"qnn-htp", Mode::Dynamic}), "has no dynamic mode");
        VERIFY_HOLDS(problemsOf(graph, overriding({"x:symmetric=false"}, {"tensorrt"})), "symmetric encodings only");
    }

    static void findsWhatBreaksATargetsRules()
    {
        const Graph good = Trial(residual()).quantization.graph;
        QCOMPARE(violationsOf(good, "ort-cpu"), "");
        QCOMPARE(violationsOf(good, "qnn-htp"), "");
        VERIFY_HOLDS(violationsOf(good, "tensorrt"), "It is uint8, but activations must be one of int8");
        VERIFY_HOLDS(violationsOf(good, "tensorrt"), "It is int32");
        VERIFY_HOLDS(
            violationsOf(Trial(residual(), Recipe{.activations = ElementType::Int8}).quantization.graph, "tensorrt"),
            "Its zero point must be 0");
        VERIFY_HOLDS(violationsOf(Trial(residual(), Recipe{.form = Form::Operators}).quantization.graph, "qnn-htp"),
                     "does not take QLinearConv");
        const auto broken = [&](const std::function<void(GraphEditor&)>& change) {
            GraphEditor editor(good);
            change(editor);
            return violationsOf(std::move(editor).finish(), "ort-cpu");
        };
        VERIFY_HOLDS(broken([&](GraphEditor& editor) {
                         editor.makeConstant(good.findValue("B_scale"), Tensor::fromFloats({4}, {1, 1, 1, 1}));
                     }),
                     "a: Its bias must be int32");
        VERIFY_HOLDS(broken([&](GraphEditor& editor) {
                         editor[good[good.findValue("Wb_dequantized")].producer].attributes.clear();
                     }),
                     "b: Its weight's scales run along axis 1");
        VERIFY_HOLDS(broken([&](GraphEditor& editor) {
                         editor.makeConstant(good.findValue("W_zero_point"),
                                             Tensor::fromBytes(ElementType::Int8, {4}, "\1\2\3\4"));
                     }),
                     "must be symmetric");
        VERIFY_HOLDS(broken([&](GraphEditor& editor) {
                         editor.makeConstant(good.findValue("x_scale"), Tensor::fromFloats({}, {0}));
                     }),
                     "not a positive number");
        VERIFY_HOLDS(
            violationsOf(
                Trial(graphFrom("g (float[4] x) => (float[4] y) { y = Sigmoid(x) }"), {"y=int16"}).quantization.graph,
                "qnn-htp"),
            "Its result must have the scale");
    }

    static void comparesAFileAsItAnalyzesARecipe()
    {
        for (const Form form : {Form::Qdq, Form::Operators}) {
            Trial trial(residual(), Recipe{.form = form});
            // Names say nothing here, so tensors have to be found by their values.
            GraphParts parts = trial.quantization.graph.parts();
            for (const ValueId id : parts.values.ids()) {
                if (Value& value = parts.values[id]; !value.isInput && !value.isOutput)
                    value.name = fmt::format("v{}", id.index());
            }
            const Scratch scratch;
            const Analysis theirs =
                compare(trial.model, scratch.write("q.onnx", Graph(parts)), trial.plan.target, trial.samples);
            const Analysis ours =
                analyze({trial.model, trial.recipe, trial.plan, trial.statistics, trial.quantization}, trial.samples);
            QCOMPARE(theirs.verdict.outputs[0].deployed.db, ours.verdict.outputs[0].deployed.db);
            QCOMPARE(theirs.constants.at(0).figures.local.db, ours.constants.at(0).figures.local.db);
            QVERIFY(std::ranges::all_of(theirs.verdict.nodes, &NodeRun::isInteger));
            for (const char* name : {"x", "r", "b", "t", "y"}) {
                const auto one = std::ranges::find(theirs.tensors, name, &TensorReport::name);
                const auto other = std::ranges::find(ours.tensors, name, &TensorReport::name);
                QVERIFY2(one != theirs.tensors.end(), name);
                QVERIFY2(one->heldAs == ElementType::UInt8, name);
                QCOMPARE(one->figures.local.db, other->figures.local.db);
                QVERIFY(std::abs(one->figures.cumulative.db - other->figures.cumulative.db) < 0.2);
            }
        }
    }

    static void refusesToCompareWhatDoesNotBelongTogether()
    {
        Trial trial(residual());
        const Scratch scratch;
        const Path other =
            scratch.write("other.onnx", graphFrom("g (float[2] image) => (float[2] y) { y = Relu(image) }"));
        VERIFY_FAILS(compare(trial.model, other, trial.plan.target, trial.samples),
                     "other.onnx: its inputs are image, but the float model's are x");
        VERIFY_FAILS(compare(Model(trial.quantization.graph), other, trial.plan.target, trial.samples),
                     "The float model comes first");
    }

    static void predictsNoFusionAcrossTheEdgeOfABody()
    {
        const Graph graph = inferShapes(graphFrom(R"(g (int8[1,2,4,4] x, bool flag) => (int8[1,2,4,4] y)
            <float scale = {0.1}, int8 zero = {0}, int8[2,2,1,1] w = {1, 2, 3, 4}> {
            a = DequantizeLinear(x, scale, zero)
            b = DequantizeLinear(w, scale, zero)
            c = Conv(a, b)
            y = If(flag) <then_branch = t () => (int8[1,2,4,4] q) { q = QuantizeLinear(c, scale, zero) },
                          else_branch = e () => (int8[1,2,4,4] same) { same = Identity(x) }>
        })"));
        for (const Target& target : builtInTargets()) {
            const Graph predicted = predictedGraph(graph, target);
            QCOMPARE(predicted[predicted[predicted.findValue("q")].producer].op, "QuantizeLinear");
        }
    }

    static void neverQuantizesAnyFormTwice()
    {
        for (const Recipe& recipe :
             {Recipe{.mode = Mode::WeightOnly}, Recipe{.form = Form::Operators}, Recipe{"tensorrt"}})
            VERIFY_HOLDS(problemsOf(Trial(residual(), recipe).quantization.graph, {}), "quantized already");
    }
};

QTEST_GUILESS_MAIN(TargetsTest)
#include "targets_test.moc"
