#include "core/explain/error_shares.h"
#include "core/report/cost_points.h"
#include "core/report/module_bands.h"
#include "core/report/run_report.h"
#include "core/report/run_words.h"
#include "core/report/signal_loss.h"
#include "core/report/version.h"
#include "tests/support/bench.h"

#include <QRegularExpression>

using namespace quantscope;
using namespace quantscope::test;

namespace {

/// Five layers. The second has a SiLU, and the fourth lies on a residual branch with the fifth.
Graph chainOfLayers()
{
    return graphFrom(R"(g (float[1,4] x, float[4,4] W) => (float[1,4] y) {
        a = MatMul(x, W)
        b = MatMul(a, W)
        gate = Sigmoid(b)
        silu = Mul(b, gate)
        c = MatMul(silu, W)
        d = MatMul(c, W)
        e = MatMul(d, W)
        sum = Add(c, e)
        y = MatMul(sum, W)
    })");
}

/// With these SNRs at x, a, b, gate, silu, c, d, e, sum and y.
Analysis analysisWith(const Graph& graph, const std::vector<double>& decibels)
{
    const std::vector<std::string> names{"x", "a", "b", "gate", "silu", "c", "d", "e", "sum", "y"};
    Analysis analysis;
    for (std::size_t at = 0; at < names.size(); ++at) {
        TensorReport& tensor = analysis.tensors.emplace_back();
        tensor.name = names[at];
        tensor.node = graph[graph.findValue(names[at])].producer;
        tensor.figures.cumulative = {Snr::State::Measured, decibels[at]};
    }
    const Snr atOutput = analysis.tensors.back().figures.cumulative;
    analysis.verdict.outputs.push_back({.name = "y", .simulated = atOutput, .deployed = atOutput});
    return analysis;
}

std::string namesAt(const SignalPath& path, const std::vector<std::size_t>& places)
{
    std::vector<std::string> names;
    std::ranges::transform(places, std::back_inserter(names),
                           [&](std::size_t place) { return path.tensors[place]->name; });
    return joined(names, " ");
}

std::string summaryFor(const std::vector<double>& decibels)
{
    const Graph graph = chainOfLayers();
    const Analysis analysis = analysisWith(graph, decibels);
    return findSignalLoss(graph, findSignalPath(graph, analysis)).summary.text();
}

/// A run of a detector whose float model finds 171 boxes.
Run detectorRun(int number, double kept, double cost, double snrDb = 20)
{
    OutputFigures output{.name = "y", .deployed = {Snr::State::Measured, snrDb}};
    output.meaning.task.role = OutputRole::Detections;
    output.task.all = {{Figure::BoxF1, 2 * kept / (kept + 171)},
                       {Figure::BoxRecall, kept / 171},
                       {Figure::BoxesKept, kept},
                       {Figure::BoxesLost, 171 - kept}};
    Analysis analysis;
    analysis.verdict.outputs = {output};
    analysis.verdict.bytes = 1000;
    analysis.verdict.cost = CostFigures{.macs = {1, 0, 0}, .totalMacs = 1, .bitOperations = cost};
    analysis.verdict.assessment = assess(analysis.verdict.judgedOutputs());
    return {.number = number, .analysis = std::make_shared<const Analysis>(analysis)};
}

std::vector<const Run*> pointersTo(const std::vector<Run>& runs)
{
    std::vector<const Run*> pointers;
    std::ranges::transform(runs, std::back_inserter(pointers), [](const Run& run) { return &run; });
    return pointers;
}

const std::vector<FigureGoal> mostBoxes{{Figure::BoxRecall, false, 0.9}};

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    static void hasOneStationForEachLayerOrResidualBranch()
    {
        const Graph graph = chainOfLayers();
        Analysis analysis = analysisWith(graph, std::vector<double>(10, 30));
        const SignalPath path = findSignalPath(graph, analysis);
        QCOMPARE(namesAt(path, path.stations), "x a silu c sum y");
        QCOMPARE(namesAt(path, path.branches), "d");

        analysis.tensors[6].figures.cumulative.state = Snr::State::NotComputed;
        QCOMPARE(findSignalPath(graph, analysis).tensors.size(), 9);
        QVERIFY(findSignalPath(graph, Analysis()).stations.empty());
    }

    static void labelsOnlyTheDropsThatLast()
    {
        const Graph graph = chainOfLayers();
        const Analysis analysis = analysisWith(graph, {48, 47, 30, 40, 29, 15, 12, 11, 28, 28});
        const SignalPath path = findSignalPath(graph, analysis);
        const SignalLoss loss = findSignalLoss(graph, path);
        QCOMPARE(loss.drops.size(), 1);
        QCOMPARE(path.tensors[loss.drops[0].culprit]->name, "b");
        QCOMPARE(loss.drops[0].message().text(), "−18.0 dB");
        QCOMPARE(loss.summary.text(), "The SNR falls by 18 dB at b. The rest of the model adds little error.");

        const ErrorShares shares{{{graph.findNode("silu"), {0, 0.7}}, {graph.findNode("y"), {0.3, 0}}}};
        QCOMPARE(path.tensors[findSignalLoss(graph, path, &shares).drops.at(0).culprit]->name, "silu");
    }

    static void tellsWhereAnErrorShowsFromWhereItArises()
    {
        const Graph graph = chainOfLayers();
        const Analysis analysis = analysisWith(graph, {48, 47, 46, 46, 46, 20, 20, 20, 20, 20});
        const ErrorShares shares{{{graph.findNode("a"), {0, 0.99}}, {graph.findNode("c"), {0.01, 0}}}};
        QCOMPARE(findSignalLoss(graph, findSignalPath(graph, analysis), &shares).summary.text(),
                 "The SNR falls by 26 dB at c. The error arises elsewhere, most of all at a.");

        ErrorShares spread;
        for (const NodeId id : graph.order())
            spread.bySourceNode[id] = {0, graph[id].name == "c" ? 0.16 : 0.105};
        QCOMPARE(
            findSignalLoss(graph, findSignalPath(graph, analysis), &spread).summary.text(),
            "The SNR falls by 26 dB at c. Only 16% of the error arises there, and the rest is spread over the model.");
    }

    static void laysTheErrorOfABranchAtTheNodeWhereItJoins()
    {
        const Graph graph = graphFrom(R"(g (float[1,4] x, float[4,4] W) => (float[1,4] y) {
            side = MatMul(x, W)
            a = MatMul(x, W)
            b = MatMul(a, W)
            c = MatMul(b, W)
            y = Add(c, side)
        })");
        Analysis analysis;
        for (const auto& [name, db] : {std::pair("x", 50.0), {"side", 9}, {"a", 49}, {"b", 48}, {"c", 47}, {"y", 12}})
            analysis.tensors.push_back(
                {.name = name, .node = graph.findNode(name), .figures = {.cumulative = {Snr::State::Measured, db}}});
        const SignalPath path = findSignalPath(graph, analysis);
        QCOMPARE(namesAt(path, path.stations), "x a b y");
        const ErrorShares shares{{{graph.findNode("side"), {1, 0}}}};
        QCOMPARE(findSignalLoss(graph, path, &shares).summary.text(),
                 "The SNR falls by 36 dB at y. The error arises elsewhere, most of all at side.");
    }

    static void namesADropAfterItsConvolution()
    {
        const Model model(graphFrom(R"(g (float[1,3,8,8] x, float[3,3,1,1] W) => (float[1,3,8,8] y) {
            conv = Conv(x, W)
            gate = Sigmoid(conv)
            y = Mul(conv, gate)
        })"));
        const Graph& graph = model.source();
        Analysis analysis;
        for (const auto& [name, db] : {std::pair("x", 40.0), {"conv", 40}, {"gate", 40}, {"y", 20}})
            analysis.tensors.push_back(
                {.name = name, .node = graph.findNode(name), .figures = {.cumulative = {Snr::State::Measured, db}}});
        const SignalPath path = findSignalPath(graph, analysis, &model.sourceBlocks());
        QCOMPARE(findSignalLoss(graph, path).summary.text(), "The SNR falls by 20 dB at conv.");
        QCOMPARE(path.nodesAt(3).size(), 3);
    }

    static void givesTensorsWithoutErrorNoNumberOnTheAxis()
    {
        const Graph graph = chainOfLayers();
        const Analysis analysis = analysisWith(graph, {140, 30, 30, 30, 30, 20, 20, 20, 20, 20});
        const SignalPath path = findSignalPath(graph, analysis);
        const SignalLevels levels = levelsAlong(path, analysis);
        std::vector<std::string> labels;
        for (const SnrAxis::Tick& tick : snrAxisFor(path, {&levels, 1}, std::nullopt).ticks(3))
            labels.push_back(tick.label.text());
        QCOMPARE(joined(labels), "20 dB, 30 dB, exact");
        QCOMPARE((SnrAxis{{20, 110}, true}.heightOf(cleanLevelDb)), 1.0);
    }

    static void saysWhereTheSignalIsLost()
    {
        QCOMPARE(summaryFor({48, 46, 45, 45, 44, 42, 41, 41, 40, 38}),
                 "No layer stands out. The SNR falls in small steps, from 48 to 38 dB.");
        QCOMPARE(summaryFor({48, 38, 36, 36, 36, 34, 33, 33, 32, 30}),
                 "The SNR falls by 10 dB at a. The rest of the model loses another 8 dB.");
        QCOMPARE(summaryFor({140, 40, 40, 40, 40, 40, 40, 40, 40, 20}), "The SNR falls to 20 dB at a and y.");
        QCOMPARE(summaryFor(std::vector<double>(10, 140)), "Nowhere. The output has no error to speak of.");

        const Graph graph = chainOfLayers();
        Analysis broken = analysisWith(graph, std::vector<double>(10, 40));
        for (TensorReport& tensor : std::span(broken.tensors).subspan(5))
            tensor.figures.cumulative.state = Snr::State::NotFinite;
        QCOMPARE(findSignalLoss(graph, findSignalPath(graph, broken)).summary.text(),
                 "The values stop being finite at c.");
    }

    static void findsWhereOneRunPullsAhead()
    {
        const Graph graph = chainOfLayers();
        const Analysis worse = analysisWith(graph, {48, 47, 46, 46, 46, 20, 20, 20, 20, 19});
        const Analysis better = analysisWith(graph, {48, 47, 46, 46, 46, 44, 40, 40, 30, 28});
        const SignalPath path = findSignalPath(graph, worse);
        const SignalGain gain = compareSignals(
            graph, path, std::vector<RunSignal>{{2, levelsAlong(path, worse)}, {8, levelsAlong(path, better)}});
        QCOMPARE(gain.remark.headline.text(), "Run 8 pulls ahead of run 2 at c.");
        QCOMPARE(gain.remark.detail.text(), "It leads by 24.0 dB there, and by 9.0 dB at the output.");
        const std::vector<RunSignal> twins(2, {1, levelsAlong(path, worse)});
        QVERIFY(!compareSignals(graph, path, twins).place);
    }

    static void followsALeadThroughALayerThatIsAllNoise()
    {
        const Graph graph = chainOfLayers();
        const Analysis worse = analysisWith(graph, {48, 47, 46, 46, 46, 20, -1.5, -1.5, -1.5, 13});
        const Analysis better = analysisWith(graph, {48, 47, 46, 46, 46, 44, -1.4, -1.4, -1.4, 15});
        const SignalPath path = findSignalPath(graph, worse);
        const std::vector<RunSignal> runs{{2, levelsAlong(path, worse)}, {4, levelsAlong(path, better)}};
        QCOMPARE(compareSignals(graph, path, runs).remark.headline.text(), "Run 4 pulls ahead of run 2 at c.");
    }

    static void datesALeadFromItsStartAndQuotesTheVerdict()
    {
        const Graph graph = chainOfLayers();
        const Analysis worse = analysisWith(graph, {48, 30, 30, 30, 30, 20, 20, 20, 15, 13});
        Analysis better = analysisWith(graph, {48, 47, 46, 46, 46, 44, 40, 40, 22, 44.7});
        better.verdict.outputs.front().deployed.db = 41;
        const SignalPath path = findSignalPath(graph, worse);
        const Remark remark =
            compareSignals(graph, path, std::vector{signalOfRun(1, path, worse), signalOfRun(5, path, better)}).remark;
        QCOMPARE(remark.headline.text(), "Run 5 pulls ahead of run 1 at a.");
        QCOMPARE(remark.detail.text(), "It leads by 17.0 dB there, and by 28.0 dB at the output.");
        QCOMPARE(describeEndLevel(44.7, better.verdict).text(), "41.0 dB, simulated 44.7");
    }

    static void givesEachModuleABandWithItsShare()
    {
        const Graph graph = chainOfLayers();
        const Analysis analysis = analysisWith(graph, std::vector<double>(10, 30));
        const std::vector<TopModule> modules{
            {"stem", "", {graph.findNode("a"), graph.findNode("silu"), graph.findNode("y")}},
            {"body", "", {graph.findNode("c"), graph.findNode("sum")}}};
        const ErrorShares shares{{{graph.findNode("a"), {0.5, 0.25}}, {graph.findNode("c"), {0.25, 0}}}};
        std::vector<std::string> bands;
        for (const ModuleBand& band : bandsAlong(findSignalPath(graph, analysis), modules, &shares))
            bands.push_back(fmt::format("{} {}-{} {}", band.title, band.first, band.last, band.share.value_or(-1)));
        QCOMPARE(joined(bands), "stem 1-4 0.75, body 5-8 0.25, stem 9-9 -1");
    }

    static void countsBoxesAndJudgesAllRunsByOneGoal()
    {
        const std::vector<Run> runs{detectorRun(8, 156, 1.12, 23.5), detectorRun(4, 141, 1.86, 24.4)};
        const Yardstick yardstick = yardstickFor(verdictsOf(pointersTo(runs)), mostBoxes);
        QCOMPARE(yardstick.title().text(), "boxes kept, of 171");
        QCOMPARE(yardstick.bound, 154.0);
        QCOMPARE(yardstick.fillOf(57), 1.0 / 3);
        QVERIFY(yardstick.isMetBy(runs[0].verdict()) && !yardstick.isMetBy(runs[1].verdict()));
        QCOMPARE(yardstick.goalMissedBy(runs[1].verdict()), mostBoxes.front());
        const Remark remark = compareResults(8, runs[0].verdict(), runs[1].verdict(), yardstick);
        QCOMPARE(remark.headline.text(), "Run 8 keeps 15 more boxes and needs 40% fewer bit operations.");
        QCOMPARE(remark.detail.text(), "Its SNR is 0.9 dB lower.");

        const Yardstick byLoss = yardstickFor(verdictsOf(pointersTo(runs)), {}, Figure::BoxesLost);
        QVERIFY(byLoss.fillOf(15) > byLoss.fillOf(30));
        QVERIFY(!byLoss.isMetBy(runs[0].verdict()));
        QCOMPARE(yardstickFor(verdictsOf(pointersTo(runs)), {}, Figure::BoxF1).fillOfBound(), 0.95);
        QCOMPARE(yardstickFor(verdictsOf(pointersTo(runs)), {}, Figure::Cosine).figure, Figure::BoxesKept);
    }

    static void ranksOnlyRunsOnTheSameSamples()
    {
        std::vector<Run> runs{detectorRun(1, 118, 1), detectorRun(2, 160, 1.5), detectorRun(3, 141, 1.9),
                              detectorRun(4, 166, 2.2), detectorRun(5, 170, 1.1)};
        runs.back().samples.evaluation = "others";
        const Yardstick yardstick = yardstickFor(verdictsOf(pointersTo(runs)), mostBoxes);
        const std::vector<CostPoint> candidates = costPointsOf(pointersTo(runs), yardstick, Cost::BitOperations);
        std::vector<int> front;
        std::ranges::transform(frontOf(candidates, yardstick), std::back_inserter(front), &CostPoint::run);
        QCOMPARE(front, (std::vector{1, 2, 4}));
        QCOMPARE(cheapestThatMeetsGoals(candidates, yardstick)->run, 2);
        QCOMPARE(labelOfCheapest(2, Cost::Size).text(), "Run 2: smallest that meets the goal");
        QCOMPARE(describeSamplesOf(runs).text(), "Not all on the same samples");
        QVERIFY(costPointsOf(pointersTo(runs), yardstick, Cost::Latency).empty());
        QCOMPARE(qualityTicksWithin({110, 190}, 4, yardstick), (std::vector<double>{120, 140, 160}));
        // Tune counts in shares of float32, and all 8-bit is a sixteenth of that.
        QCOMPARE(costOfShare(1.0 / 16, Cost::BitOperations, 0), 1.0);
    }

    static void reportsOnTheRunInUseOrElseTheBestChoice()
    {
        const Model model(chainOfLayers());
        std::vector<Run> runs{detectorRun(1, 118, 1), detectorRun(2, 160, 1.5), detectorRun(4, 166, 2.2)};
        for (Run& run : runs)
            run.modelFingerprint = model.fingerprint();
        QCOMPARE(withSubjectFirst(runs, 1, mostBoxes, model).front().number, 1);
        QCOMPARE(withSubjectFirst(runs, 7, mostBoxes, model).front().number, 2);
        QCOMPARE(withSubjectFirst(runs, 7, {}, model).front().number, 4);
        for (Run& run : runs)
            run.modelFingerprint = "earlier";
        VERIFY_FAILS(withSubjectFirst(runs, 1, {}, model), "earlier version");
    }

    static void opensWithTheVerdictAndSaysWhatItIsOf()
    {
        Bench bench = Bench::ofExample();
        const Path path = bench.scratch.path("report.html");
        bench.pipeline.run(jobs::Report{.output = path});
        const std::string page = readFile(path);
        const std::string header = page.substr(0, page.find("<div class=\"verdict "));
        QVERIFY(header.find("<table") == std::string::npos && header.find("<section") == std::string::npos);
        VERIFY_HOLDS(header, "<h1>example/model.onnx</h1>");
        VERIFY_HOLDS(header, "ONNX Runtime");
        VERIFY_HOLDS(header, QString::fromStdString(fmt::format("Quantscope {}", programVersion())));
        QVERIFY(QString::fromStdString(header).contains(QRegularExpression(R"(>\d{4}-\d\d-\d\d<)")));
        for (const char* part :
             {"Where is the signal lost?", "What causes the error?", ">warp</text>", "Share of error"})
            VERIFY_HOLDS(page, part);
    }
};

QTEST_GUILESS_MAIN(ReportTest)
#include "report_test.moc"
