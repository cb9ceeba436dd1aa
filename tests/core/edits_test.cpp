// An analysis that starts from what earlier ones have left has to give exactly what a fresh one gives.

#include "core/base/digest.h"
#include "core/evaluate/resuming_executor.h"
#include "core/findings/diagnosis.h"
#include "core/graph/graph_digest.h"

#include "tests/support/bench.h"
#include "tests/support/random_graphs.h"

using namespace quantscope;
using namespace quantscope::test;

namespace {

/// Eight residual blocks, whose nodes are named c0, r0, d0 and s0, c1, and so on.
Graph residualBlocks()
{
    std::string weights;
    std::string nodes;
    for (int block = 0; block < 8; ++block) {
        weights += fmt::format(", float[8,8,3,3] W{0}, float[8] B{0}, float[8,8,1,1] U{0}, float[8] C{0}", block);
        nodes += fmt::format("c{0} = Conv<pads=[1,1,1,1]>({1}, W{0}, B{0})  r{0} = Relu(c{0})  "
                             "d{0} = Conv(r{0}, U{0}, C{0})  s{0} = Add(d{0}, {1})\n",
                             block, block == 0 ? "x" : fmt::format("s{}", block - 1));
    }
    return graphFrom(fmt::format("g (float[1,8,6,6] x{}) => (float[1,8,6,6] s7) {{ {} }}", weights, nodes));
}

std::string textOf(const std::vector<TensorReport>& reports)
{
    std::string text;
    for (const TensorReport& report : reports) {
        const TensorFigures& figures = report.figures;
        text +=
            fmt::format("{} {} {} {}", report.name, figures.local.rank(), figures.cumulative.rank(), figures.clipped);
        for (const Distribution* plot : {&figures.floatValues, &figures.quantizedValues, &figures.roundingErrors,
                                         &figures.clippingErrors, &figures.cumulativeErrors})
            text += fmt::format(" {} {} {}", plot->range.low, plot->range.high, digestOfAll(plot->counts));
        text += fmt::format(" {}\n", figures.channels.size());
    }
    return text;
}

std::string layersOf(const Analysis& analysis)
{
    return textOf(analysis.tensors) + textOf(analysis.constants);
}

std::string figuresOf(const Analysis& analysis)
{
    std::string text = layersOf(analysis);
    for (const OutputFigures& output : analysis.verdict.outputs)
        text += fmt::format("{} {} {}\n", output.name, output.simulated.rank(), output.deployed.rank());
    return text;
}

/// The first pair of lines that differ, or nothing.
std::string firstDifference(const std::string& one, const std::string& other)
{
    if (one == other)
        return {};
    const std::size_t start = one.rfind('\n', std::ranges::mismatch(one, other).in1 - one.begin()) + 1;
    return fmt::format("{:.200}\nand not\n{:.200}", one.substr(start), other.substr(start));
}

/// Analyzes the recipes in turn as the window does, and holds each against a pipeline that has seen no other.
std::string faultOfEdits(const std::shared_ptr<const Model>& model, const PipelineInputs& inputs,
                         const std::vector<Recipe>& recipes)
{
    Pipeline editing(model, inputs);
    for (std::size_t step = 0; step < recipes.size(); ++step) {
        std::string early;
        const Result edited = editing.run(jobs::Analyze{recipes[step]},
                                          {.onLayers = [&](const Analysis& layers) { early = layersOf(layers); }});
        const Result fresh = Pipeline(model, inputs).run(jobs::Analyze{recipes[step]});
        const std::string difference = firstDifference(early, layersOf(*fresh.analysis)) +
                                       firstDifference(figuresOf(*edited.analysis), figuresOf(*fresh.analysis));
        if (!difference.empty())
            return fmt::format("Edit {} gives\n{}", step, difference);
    }
    return {};
}

/// The steps that a job reports for one activity.
struct StepsOf {
    std::string activity;
    std::vector<std::size_t> done{};

    Progress progress()
    {
        return {{}, [this](const std::string& stage, std::size_t step, std::size_t) {
                    if (stage == activity)
                        done.push_back(step);
                }};
    }
};

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    static void aLineageChangesOnlyBehindAnEdit()
    {
        const Graph before = residualBlocks();
        const Graph after = withWeight(before, "B3", std::vector(8, 0.5F));
        const Lineages old = lineagesOf(before);
        const Lineages changed = lineagesOf(after);
        for (const char* name : {"x", "s2", "W3", "W5"})
            QCOMPARE(changed[after.findValue(name)], old[before.findValue(name)]);
        for (const char* name : {"B3", "c3", "s3", "s7"})
            QVERIFY(changed[after.findValue(name)] != old[before.findValue(name)]);
    }

    static void aLineageInALoopCoversTheNodesBehindIt()
    {
        const Graph before = graphFrom(R"(g (float[4] x, int64 n, bool go, float[4] W) => (float[4] y) {
            y = Loop(n, go, x) <body = b (int64 i, bool on, float[4] v) => (bool still, float[4] next) {
                still = Identity(on)  first = Neg(v)  next = Mul(first, W) }> })");
        const Graph after = withWeight(before, "W", {1, 2, 3, 4});
        QVERIFY(lineagesOf(after)[after.findValue("first")] != lineagesOf(before)[before.findValue("first")]);
    }

    static void aRunStartsFromTheKeptTensors()
    {
        const Model model(graphFrom("g (float[2] x) => (float[2] y) { a = Neg(x)  y = Add(a, a) }"));
        const Graph& graph = model.tidied();
        const Resumption resumption{std::make_shared<KeptTensors>(100), lineagesOf(graph), {graph.findValue("a")}};
        const ResumingExecutor executor(graph, graph.main().outputs, Footprint::Usual, {}, resumption);
        const Sample sample{{"x", Tensor::fromFloats({2}, {1, 2})}};
        QCOMPARE(executor.run(sample, {}, {}).front().toDoubles(), (std::vector<double>{-2, -4}));

        // Only a run that leaves out the first node can give what follows from a forged result of it.
        KeptTensors::OfSample kept = resumption.kept->of(digestOf(sample));
        QCOMPARE(kept.size(), 1U);
        kept.begin()->second = Tensor::fromFloats({2}, {10, 20});
        resumption.kept->replace(digestOf(sample), kept);
        QCOMPARE(executor.run(sample, {}, {}).front().toDoubles(), (std::vector<double>{20, 40}));
    }

    static void keepsNoMoreThanItsBudget()
    {
        KeptTensors kept(20);
        const KeptTensors::OfSample twelveBytes{{"t", Tensor::fromFloats({3}, {1, 2, 3})}};
        kept.replace("first", twelveBytes);
        kept.replace("second", twelveBytes);
        QCOMPARE(kept.of("first").size(), 1U);
        QVERIFY(kept.of("second").empty());
        kept.replace("first", {});
        kept.replace("second", twelveBytes);
        QCOMPARE(kept.of("second").size(), 1U);
    }

    static void editsGiveTheFiguresOfAFreshAnalysis_data()
    {
        QTest::addColumn<int>("bytes");
        QTest::addRow("all is kept") << 100'000'000;
        QTest::addRow("some is kept") << 12'000;
        QTest::addRow("nothing is kept") << 0;
    }

    static void editsGiveTheFiguresOfAFreshAnalysis()
    {
        QFETCH(const int, bytes);
        const Bench bench(residualBlocks());
        PipelineInputs inputs{bench.pipeline.data()};
        inputs.budget.keptFloatActivations = inputs.budget.keptRoundedActivations = bytes;
        std::vector<Recipe> recipes;
        for (const Recipe& marked : {Recipe(), recipeWith({"*5=float32"}), recipeWith({"*5=float32", "d2=int16"}),
                                     recipeWith({"c7=float16"}), overriding({"s4:min=-3,max=3"}), Recipe()})
            recipes.push_back(withMethod(withMethod(marked, "bias_correction"), "equalization"));
        const std::string fault = faultOfEdits(bench.model, inputs, recipes);
        QVERIFY2(fault.empty(), fault.c_str());
    }

    static void soDoRandomRecipesOnRandomGraphs()
    {
        for (int seed = 0; seed < 40; ++seed) {
            const RandomCase random = randomCase(seed);
            const auto model = std::make_shared<const Model>(random.graph);
            Dice dice(seed);
            Recipe unmarked = random.recipe;
            unmarked.rules.resize(unmarked.rules.size() / 2);
            std::vector recipes{random.recipe, randomRecipe(*model, dice), random.recipe};
            if (!makePlan(*model, unmarked).hasErrors())
                recipes.push_back(unmarked);
            const std::string fault = faultOfEdits(model, {{{.isRandom = true, .limit = 4}}}, recipes);
            QVERIFY2(fault.empty(), fmt::format("Seed {}. {}\n{}", seed, fault, random.text).c_str());
        }
    }

    static void refitsOnlyTheLayersBehindAMark()
    {
        Bench bench(residualBlocks());
        bench.analyze(withMethod({}, "bias_correction"));
        StepsOf steps{"Correcting biases"};
        bench.pipeline.run(jobs::Analyze{withMethod(recipeWith({"d6=float32"}), "bias_correction")},
                           {steps.progress()});
        // Of the 15 layers that are left in integers, 12 lie before the sixth block's end.
        QVERIFY(!steps.done.empty());
        QVERIFY2(steps.done.front() >= 10, qPrintable(QString::number(steps.done.front())));
    }

    static void noticesThatTheSamplesHaveChanged()
    {
        Bench bench(residualBlocks());
        Pipeline pipeline(bench.model, {{bench.pipeline.data().calibration, bench.scratch.path("other")}});
        const auto analyzeOn = [&](float value) {
            bench.scratch.write("other/0.npy", npyOf({1, 8, 6, 6}, std::vector(288, value)));
            return layersOf(*pipeline.run(jobs::Analyze{}, {.onLayers = [](const Analysis&) {}}).analysis);
        };
        const std::string first = analyzeOn(0.5F);
        QVERIFY(analyzeOn(0.25F) != first);
        QCOMPARE(analyzeOn(0.5F), first);
    }

    static void fourBitWeightsInABranchStayIntact()
    {
        const Graph graph = graphFrom(R"(g (float[4,32] x, bool flag, float[32,32] W) => (float[4,32] y) {
            y = If(flag) <then_branch = a () => (float[4,32] p) { p = MatMul(x, W) },
                          else_branch = b () => (float[4,32] q) { n = Neg(x)  q = MatMul(n, W) }> })",
                                      21);
        const Trial trial(graph,
                          {.activations = ElementType::UInt16, .weights = ElementType::UInt4, .perChannel = false});
        QVERIFY(trial.verdict.worstOutput().simulated.rank() > 15);
    }

    static void aSlowResultIsFixedByStoringTheWeightsAlone()
    {
        Bench bench(residualBlocks());
        for (const Recipe& recipe : {Recipe(), recipeWith({"c3=float32"})}) {
            const Prepared prepared = bench.stages.prepare(bench.stages.draft(recipe), {});
            const Quantization quantization = bench.quantize(recipe);
            SampleSet samples = bench.pipeline.evaluationSamples();
            Analysis analysis = bench.analyze(recipe);
            analysis.verdict.findings.clear();
            analysis.verdict.latency = Latency{10, 20};
            diagnose({*bench.model, recipe, *prepared.plan, prepared.statistics(), quantization}, bench.pipeline.data(),
                     samples, analysis);

            const auto slow = std::ranges::find_if(analysis.verdict.findings, [](const Finding& finding) {
                return finding.is(codes::slower) || finding.is(codes::floatIslands);
            });
            QVERIFY(slow != analysis.verdict.findings.end());
            const Trial fixed(residualBlocks(), slow->fix.value_or(Fix()).recipe.value_or(Recipe()));
            QCOMPARE(fixed.written("Cast"), recipe.rules.empty() ? 16 : 15);
            for (const char* op : {"Cast", "QuantizeLinear", "DequantizeLinear"})
                QCOMPARE(fixed.executed(op), 0);
        }
    }
};

QTEST_GUILESS_MAIN(EditsTest)
#include "edits_test.moc"
