#include "core/base/text.h"
#include "core/formats/import.h"
#include "core/graph/constants.h"
#include "core/onnx/onnx_tools.h"
#include "core/plan/explain.h"
#include "core/validation/stored_encodings.h"
#include "core/workflow/handover.h"
#include "core/workflow/project.h"
#include "tests/support/fixtures.h"
#include <random>

using namespace quantscope;
using namespace quantscope::test;

namespace {

class Dice {
public:
    explicit Dice(int seed) : m_generator(seed) {}

    std::size_t below(std::size_t count) { return m_generator() % count; }
    bool oneIn(std::size_t count) { return below(count) == 0; }
    template <class T>
    T pick(const std::vector<T>& items)
    {
        return items[below(items.size())];
    }

private:
    std::mt19937 m_generator;
};

/// Every tensor between the steps is 1×8×4×4, so that any step can read any.
class GraphMaker {
public:
    explicit GraphMaker(Dice& dice) : m_dice(dice) {}

    std::string make(bool mayBranch)
    {
        std::vector<std::string> tensors{"x"};
        std::string body = steps(tensors, 4 + m_dice.below(8), mayBranch);
        body += "last = Conv(" + tensors.back() + ", " + weight("8,8,1,1") + ")\n";
        const std::string second = m_dice.pick(tensors);
        return fmt::format("g (float[1,8,4,4] x, bool flag, int64[4] ids, float[32,32] T{}) => (float[1,8,4,4] last{}) "
                           "<int64[2] flat = {{4, 32}}, int64[4] full = {{1, 8, 4, 4}}, int64[3] rows = {{1, 4, 32}}, "
                           "float zero = {{0}}, float six = {{6}}> {{\n{}}}",
                           m_weights, second == "x" ? "" : ", float[1,8,4,4] " + second, body);
    }

private:
    std::string weight(const std::string& shape, char kind = 'W')
    {
        const std::string name = kind + std::to_string(m_count++);
        m_weights += fmt::format(", float[{}] {}", shape, name);
        return name;
    }

    std::string steps(std::vector<std::string>& tensors, std::size_t count, bool mayBranch)
    {
        std::string body;
        for (; count > 0; --count) {
            const std::string name = "t" + std::to_string(m_count++);
            const std::string input = m_dice.oneIn(4) ? m_dice.pick(tensors) : tensors.back();
            body += mayBranch && m_dice.oneIn(8)
                        ? branch(name, tensors)
                        : fmt::format(fmt::runtime(step()), fmt::arg("y", name), fmt::arg("a", input),
                                      fmt::arg("b", m_dice.pick(tensors))) +
                              '\n';
            tensors.push_back(name);
        }
        return body;
    }

    std::string branch(const std::string& name, const std::vector<std::string>& outer)
    {
        std::vector<std::string> bodies;
        for (const char* side : {"then", "else"}) {
            std::vector<std::string> tensors = outer;
            const std::string body = steps(tensors, 1 + m_dice.below(3), false);
            bodies.push_back(fmt::format("{0}_branch = {0}_{1} () => (float[1,8,4,4] {2}) {{\n{3}}}", side, name,
                                         tensors.back(), body));
        }
        return fmt::format("{} = If<{}>(flag)\n", name, joined(bodies));
    }

    std::string step()
    {
        const std::string flatten = "{y}f = Reshape({a}, flat) ";
        const std::string restore = " {y} = Reshape({y}m, full)";
        switch (m_dice.below(17)) {
        case 0:
            return "{y} = Conv<pads=[1,1,1,1]>({a}, " + weight("8,8,3,3") + ", " + weight("8") + ")";
        case 1:
            return "{y} = Conv<pads=[1,1,1,1], group=8>({a}, " + weight("8,1,3,3") + ")";
        case 2:
            return "{y} = ConvTranspose({a}, " + weight("8,8,1,1") + ", " + weight("8") + ")";
        case 3:
            return "{y} = BatchNormalization({a}, " + weight("8", 'V') + ", " + weight("8") + ", " + weight("8") +
                   ", " + weight("8", 'V') + ")";
        case 4:
            return "{y}c = Conv({a}, " + weight("8,8,1,1") +
                   ") {y} = " + m_dice.pick<std::string>({"Relu({y}c)", "Clip({y}c, zero, six)"});
        case 5:
            return "{y} = " +
                   m_dice.pick<std::string>({"Relu", "Sigmoid", "Tanh", "LeakyRelu", "Softmax", "Identity"}) + "({a})";
        case 6:
            return "{y} = " + m_dice.pick<std::string>({"Add", "Mul", "Sub"}) + "({a}, {b})";
        case 7:
            return "{y} = " + m_dice.pick<std::string>({"Add", "Mul"}) + "({a}, " +
                   weight(m_dice.oneIn(2) ? "8,1,1" : "4", 'V') + ")";
        case 8:
            return "{y} = " + m_dice.pick<std::string>({"MaxPool", "AveragePool"}) +
                   "<kernel_shape=[3,3], pads=[1,1,1,1]>({a})";
        case 9:
            return "{y} = Transpose<perm=[0,1,3,2]>({a})";
        case 10:
            return "{y}c = Concat<axis=1>({a}, {b}) {y} = Conv({y}c, " + weight("8,16,1,1") + ")";
        case 11:
            return flatten + "{y}m = MatMul({y}f, " + (m_dice.oneIn(2) ? "T" : weight("32,32")) + ")" + restore;
        case 12:
            return flatten + "{y}m = Gemm<transB=" + std::to_string(m_dice.below(2)) + ">({y}f, " +
                   (m_dice.oneIn(2) ? "T" : weight("32,32")) + ", " + weight("32") + ")" + restore;
        case 13:
            return "{y}f = Reshape({a}, rows) {y}w = Transpose(T) {y}p = MatMul({y}f, {y}w) {y}m = Add({y}p, " +
                   weight("32") + ")" + restore;
        case 14:
            return "{y}m = Gather(" + (m_dice.oneIn(2) ? "T" : weight("128,32")) +
                   ", ids) {y}r = Reshape({y}m, full) {y} = Add({a}, {y}r)";
        case 15:
            return "{y} = MatMul({a}, {b})";
        default:
            return "{y}p = GlobalAveragePool({a}) {y} = Mul({b}, {y}p)";
        }
    }

    Dice& m_dice;
    std::string m_weights;
    int m_count = 0;
};

TensorOverride randomOverride(const Value& value, Dice& dice)
{
    if (!value.constant)
        return parseOverride(dice.pick<std::string>(
            {"type=uint16", "type=int8", "symmetric", "min=-2,max=3", "type=uint8,scale=0.05,zero_point=100"}));
    return parseOverride(
        dice.pick<std::string>({"type=uint8", "type=int4,axis=0", "type=int8,axis=1", "per_tensor", "symmetric=false",
                                "reduce_range", "type=int16", "block=16", "min=-0.4,max=0.4"}));
}

Recipe randomRecipe(const Model& model, Dice& dice)
{
    using enum ElementType;
    const Graph& graph = model.source();
    Recipe recipe{dice.pick<std::string>({"ort-cpu", "ort-cpu", "ort-cpu", "qnn-htp", "tensorrt"}),
                  dice.pick<Mode>({Mode::Static, Mode::Static, Mode::Static, Mode::Dynamic, Mode::WeightOnly})};
    if (dice.oneIn(3))
        recipe.form = Form::Operators;
    if (dice.oneIn(3))
        recipe.activations = dice.pick<ElementType>({Int8, Int8, UInt16, Int16});
    if (dice.oneIn(3))
        recipe.weights = dice.pick<ElementType>({UInt8, Int4, UInt4, Int16});
    if (dice.oneIn(10))
        recipe.blockSize = 16;
    recipe.perChannel = !dice.oneIn(4);
    recipe.calibration = CalibrationMethod::MinMax;
    for (std::size_t marks = dice.below(4); marks > 0; --marks)
        recipe.rules.push_back({{Selector::Kind::Nodes, {graph[NodeId(dice.below(graph.nodes().size()))].name}},
                                precisionNames[dice.below(precisionNames.size())].value});
    if (const Value& value = graph[ValueId(dice.below(graph.values().size()))]; value.type == Float32 && dice.oneIn(2))
        recipe.overrides[value.name] = randomOverride(value, dice);
    return recipe;
}

/// One that is refused says so, and is of no more interest here.
Recipe usableRecipe(const Model& model, Dice& dice)
{
    while (true) {
        Recipe recipe = randomRecipe(model, dice);
        const Plan plan = makePlan(model, recipe);
        if (plan.errors.empty() && plan.quantizers.size() > 0)
            return recipe;
    }
}

/// The integer type, or else the float type, in which a written node gets an input.
ElementType typeArriving(const Graph& graph, ValueId id)
{
    while (graph[id].producer && graph[graph[id].producer].name.ends_with('/' + graph[graph[id].producer].op) &&
           !dequantizerOf(graph, id) && graph[id].type == ElementType::Float32 && !graph[graph[id].producer].is("Cast"))
        id = graph[graph[id].producer].input(0);
    const Node* conversion = dequantizerOf(graph, id);
    if (!conversion)
        return graph[id].type;
    const NodeId widening = graph[conversion->input(0)].producer;
    return graph[widening && graph[widening].is("Cast") ? graph[widening].input(0) : conversion->input(0)].type;
}

std::string faultOfPreview(const Trial& trial, const Graph& written, NodeId id)
{
    const Node& node = trial.model.source()[id];
    const NodeId twin = written.findNode(node.name);
    if (!twin || hasNothingToQuantize(outcomeOf(trial.model, trial.plan, id).reason) ||
        written[twin].origins.size() != 1 || written[twin].op != node.op)
        return {};
    for (std::size_t slot = 0; slot < std::min<std::size_t>(node.inputs.size(), 2); ++slot) {
        if (trial.model.source()[node.inputs[slot]].type != ElementType::Float32)
            continue;
        const Conversion shown = conversionInto(trial.model, trial.plan, id, slot);
        ElementType expected = shown.integerTypes.empty() ? ElementType::Float32 : shown.integerTypes.back();
        if (shown.isHalf)
            expected = ElementType::Float16;
        if (const ElementType found = typeArriving(written, written[twin].inputs[slot]); found != expected)
            return fmt::format("The preview shows {} into {}, but the file has {}", nameOf(expected), node.name,
                               nameOf(found));
    }
    return {};
}

std::string faultOf(const Trial& trial)
{
    const Verdict& verdict = trial.verdict;
    const Graph written = inferShapes(trial.quantization.simulated());
    for (const Finding& finding : verdict.findings) {
        if (finding.kind == "fusion" || (finding.kind == "saturation" && trial.recipe.overrides.empty()))
            return finding.message;
    }
    if (!verdict.violations.empty())
        return verdict.violations[0].node + ": " + verdict.violations[0].message;
    for (const OutputFigures& output : verdict.outputs) {
        if (!verdict.isPredicted && verdict.saturation.empty() &&
            output.deployed.rank() < std::min(output.simulated.rank() - 6, 25.0))
            return fmt::format("{} is {} deployed, but {} simulated", output.name, output.deployed.text(),
                               output.simulated.text());
    }
    for (const NodeId id : trial.model.source().nodes().ids()) {
        const NodePlan& planned = outcomeOf(trial.model, trial.plan, id);
        if (planned.rule && !hasNothingToQuantize(planned.reason) &&
            planned.precision != trial.recipe.rules[*planned.rule].precision &&
            trial.plan.rules[*planned.rule].problem.empty() && trial.plan.rules[*planned.rule].governed > 0)
            return "A mark was dropped silently on " + trial.model.source()[id].name;
        if (std::string fault = faultOfPreview(trial, written, id); !fault.empty())
            return fault;
    }
    return {};
}

/// The real values that the integers stand for, whatever their sign.
std::string gridOf(const Encoding& encoding)
{
    std::string text = fmt::format("{} bits, blocks of {}:", bitsOf(encoding.type), encoding.blockSize);
    for (std::size_t group = 0; group < encoding.scales.size(); ++group)
        text +=
            fmt::format(" {} {}", encoding.scales[group], limitsOf(encoding.type).lowest - encoding.zeroPointOf(group));
    return text;
}

std::string faultOfRoundTrip(const Graph& graph, const Recipe& recipe, const std::string& format)
{
    const Scratch scratch;
    const auto model = std::make_shared<const Model>(Model::load(scratch.write("m.onnx", graph)));
    const auto workbench = std::make_shared<Workbench>(model, DataChoice{{.isRandom = true}}, nullptr);
    const auto plan = std::make_shared<const Plan>(makePlan(*model, recipe));
    const Handover handover(model, recipe, plan, workbench);
    const OverrideFile file = handover.prepare({format, scratch.path("o.json")});
    handover.write(file, {});
    const Encodings before = computeEncodings(model->tidied(), *plan, recipe, workbench->statistics({}));

    const Model other = Model::load(file.floatModel ? file.floatModelPath : model->path());
    const OverrideCheck check = checkOverrides(other, file.path);
    if (check.dialect != format || !check.problems.empty())
        return check.dialect + ": " + joined(describeProblems(check, 2));
    Recipe imported{recipe.target};
    importOverrides(other, check, imported);
    const Plan again = makePlan(other, imported);
    again.requireUsable();
    // With fewer samples, a range that the file lost does not come out right by chance.
    SampleSet samples(other.source(), {.isRandom = true, .limit = 1});
    const Encodings after = computeEncodings(other.tidied(), again, imported, calibrate(other.tidied(), samples));
    const std::string warnings = joined(file.warnings);
    for (const ValueId id : model->tidied().values().ids()) {
        const QuantizerId one = plan->values[id].primary();
        const std::string& name = model->tidied()[id].name;
        const auto isInteger = [&](const Use& use) { return plan->nodes[use.node].isStatic(); };
        // A bias follows from the others, and a float reader needs no encoding.
        if (!one || before[one].type == ElementType::Int32 ||
            (!plan->values[id].produced && std::ranges::none_of(model->tidied()[id].uses, isInteger)))
            continue;
        const auto entry = std::ranges::find(check.contents.entries, name, &Entry::name);
        const bool isListed = entry != check.contents.entries.end() && entry->given.hasNumbers();
        if (!isListed &&
            (warnings.find("in different ways") != std::string::npos ||
             warnings.find("no blocks") != std::string::npos || warnings.find("name an axis") != std::string::npos))
            continue;
        const ValuePlan& found = again.values[other.tidied().findValue(name)];
        std::vector<QuantizerId> all = found.others;
        all.push_back(found.produced);
        if (std::ranges::none_of(all,
                                 [&](QuantizerId twin) { return twin && gridOf(after[twin]) == gridOf(before[one]); }))
            return fmt::format("{} was {:.60}, and is {:.60}", name, gridOf(before[one]),
                               found.primary() ? gridOf(after[found.primary()]) : "float");
    }
    return {};
}

} // namespace

class RandomTest : public QObject {
    Q_OBJECT

private slots:
    static void exportThenImportGivesTheSameEncodings_data() { randomRecipesGiveWhatTheyShow_data(); }

    static void exportThenImportGivesTheSameEncodings()
    {
        QFETCH(const int, seed);
        Dice dice(seed);
        const std::string text = GraphMaker(dice).make(false);
        const Graph graph = graphFrom(text, 21);
        const Model model(graph);
        Recipe recipe{.mode = Mode::Dynamic};
        // No format has the dynamic kernels that ort-cpu gives a table.
        const auto isDynamic = [](const NodePlan& node) { return node.mode != Mode::Static; };
        while (recipe.mode != Mode::Static || std::ranges::any_of(makePlan(model, recipe).nodes, isDynamic))
            recipe = usableRecipe(model, dice);
        const std::string format = std::array{"qnn", "aimet-1.0.0", "aimet-2.0.0", "ort"}[seed % 4];
        std::string fault;
        if (const std::string failure = failureOf([&] { fault = faultOfRoundTrip(graph, recipe, format); });
            failure != "no failure")
            fault = failure;
        QVERIFY2(fault.empty(), QByteArray::fromStdString(format + ": " + fault + '\n' +
                                                          commandLineFor({"m", {}, recipe}) + '\n' + text));
    }

    static void randomRecipesGiveWhatTheyShow_data()
    {
        QTest::addColumn<int>("seed");
        const int count =
            qEnvironmentVariableIsSet("QUANTSCOPE_SEEDS") ? qEnvironmentVariableIntValue("QUANTSCOPE_SEEDS") : 300;
        for (int seed = 0; seed < count; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    static void randomRecipesGiveWhatTheyShow()
    {
        QFETCH(const int, seed);
        Dice dice(seed);
        const std::string text = GraphMaker(dice).make(true);
        const Graph graph = graphFrom(text, dice.pick<int>({13, 17, 21, 23}));
        const Model model(graph);
        const Recipe recipe = usableRecipe(model, dice);
        const QByteArray context = QByteArray::fromStdString(commandLineFor({"m", {}, recipe}) + '\n' + text);
        std::string fault;
        if (const std::string failure = failureOf([&] { fault = faultOf(Trial(graph, recipe)); });
            failure != "no failure")
            fault = failure;
        QVERIFY2(fault.empty(), QByteArray::fromStdString(fault) + '\n' + context);
    }
};

QTEST_GUILESS_MAIN(RandomTest)
#include "random_test.moc"
