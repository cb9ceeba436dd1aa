#include "core/base/text.h"
#include "core/formats/import.h"
#include "core/graph/constants.h"
#include "core/onnx/onnx_tools.h"
#include "core/pipeline/stages.h"
#include "core/plan/explain.h"
#include "core/validation/stored_encodings.h"
#include "core/workflow/project.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_graphs.h"

using namespace quantscope;
using namespace quantscope::test;

namespace {

/// The integer type, or else the float type, in which a written node gets an input.
ElementType typeArriving(const Graph& graph, ValueId id)
{
    while (graph[id].producer && graph[graph[id].producer].name.ends_with('/' + graph[graph[id].producer].op) &&
           !dequantizerOf(graph, id) && graph[id].type == ElementType::Float32 && !graph[graph[id].producer].is("Cast"))
        id = graph[graph[id].producer].input(0);
    if (const NodeId cast = graph[id].producer; cast && graph[cast].is("Cast") &&
                                                graph.constantOf(graph[cast].input(0)) &&
                                                isInteger(graph[graph[cast].input(0)].type))
        return graph[graph[cast].input(0)].type;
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

/// With all that is needed to repeat it.
std::string faultOfCase(const RandomCase& random, Trial::Methods methods)
{
    std::string fault;
    const auto run = [&] { fault = faultOf(Trial(random.graph, random.recipe, {.isRandom = true}, methods)); };
    if (const std::string failure = failureOf(run); failure != "no failure")
        fault = failure;
    return fault.empty() ? fault : fault + '\n' + commandLineFor({"m", {}, random.recipe}) + '\n' + random.text;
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
    const PipelineInputs inputs{.data = {{.isRandom = true}}};
    const auto plan = std::make_shared<const Plan>(makePlan(*model, recipe));
    const OverrideFile file = Pipeline(model, inputs)
                                  .run(jobs::Export{recipe, {format, scratch.path("o.json")}})
                                  .overrides.value_or(OverrideFile());
    const Encodings before =
        computeEncodings(model->tidied(), *plan, recipe, Stages(model, inputs).calibration({})->statistics);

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
        // Of a weight that is stored in two widths, a file can hold only one, and has to say so.
        const bool saysThatOneIsLost = std::ranges::any_of(file.warnings, [&](const std::string& warning) {
            return warning.ends_with("in different ways.") && warning.find(' ' + name) != std::string::npos;
        });
        std::vector<QuantizerId> wanted = saysThatOneIsLost ? plan->values[id].others : std::vector<QuantizerId>();
        wanted.push_back(one);
        const auto cameBack = [&](QuantizerId twin) {
            return twin && std::ranges::any_of(
                               wanted, [&](QuantizerId own) { return gridOf(after[twin]) == gridOf(before[own]); });
        };
        if (std::ranges::none_of(all, cameBack))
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
        const std::string text = randomGraphText(dice, false);
        const Graph graph = graphFrom(text, 21);
        const Model model(graph);
        Recipe recipe{.mode = Mode::Dynamic};
        // No format has the dynamic kernels that ort-cpu gives a table.
        const auto isDynamic = [](const NodePlan& node) { return node.mode != Mode::Static; };
        while (recipe.mode != Mode::Static || std::ranges::any_of(makePlan(model, recipe).nodes, isDynamic))
            recipe = randomRecipe(model, dice);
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
        // Two Relu in a row, a marked layer without a kernel, and one weight in two widths.
        for (const int seed : {366, 391, 576}) {
            if (seed >= count)
                QTest::addRow("%d", seed) << seed;
        }
    }

    static void randomRecipesGiveWhatTheyShow()
    {
        QFETCH(const int, seed);
        const std::string fault = faultOfCase(randomCase(seed), Trial::Methods::None);
        QVERIFY2(fault.empty(), fault.c_str());
    }

    static void theDefaultMethodsKeepThat_data() { randomRecipesGiveWhatTheyShow_data(); }

    static void theDefaultMethodsKeepThat()
    {
        QFETCH(const int, seed);
        RandomCase random = randomCase(seed);
        random.recipe.effort = Recipe().effort;
        random.recipe.calibration = Recipe().calibration;
        const std::string fault = faultOfCase(random, Trial::Methods::OfRecipe);
        QVERIFY2(fault.empty(), fault.c_str());
    }
};

QTEST_GUILESS_MAIN(RandomTest)
#include "random_test.moc"
