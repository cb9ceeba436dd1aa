#include "core/workflow/result_summary.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace quantscope;

namespace {

Verdict verdictWith(OutputRole role, const std::vector<TaskFigure>& figures, const std::vector<std::string>& goalTexts)
{
    OutputFigures output{
        .name = "y", .simulated = {Snr::State::Measured, 18.6}, .deployed = {Snr::State::Measured, 17}};
    output.meaning.task.role = role;
    for (const TaskFigure& figure : figures)
        output.task.add(figure);
    std::vector<FigureGoal> goals;
    std::ranges::transform(goalTexts, std::back_inserter(goals), parseFigureGoal);
    Verdict verdict{.outputs = {output}, .isPredicted = true};
    verdict.assessment = assess(verdict.judgedOutputs(), goals);
    return verdict;
}

Verdict detectorWith(double kept, double lost, const std::vector<std::string>& goals)
{
    return verdictWith(OutputRole::Detections,
                       {{Figure::BoxF1, 2 * kept / (2 * kept + lost + 4)},
                        {Figure::BoxRecall, kept / (kept + lost)},
                        {Figure::BoxesKept, kept},
                        {Figure::BoxesLost, lost},
                        {Figure::BoxesNew, 4}},
                       goals);
}

TaskSummary taskSummaryOf(const Verdict& verdict)
{
    return summarize(verdict).task.value_or(TaskSummary());
}

} // namespace

class ResultSummaryTest : public QObject {
    Q_OBJECT

private slots:
    static void countsADetectorsBoxes()
    {
        const Verdict verdict = detectorWith(127, 44, {"box_recall>=0.9", "snr_db>=22"});
        const ResultSummary summary = summarize(verdict);
        QCOMPARE(summary.title.text(), "Below your goal");
        QCOMPARE(summary.sentence.text(), "The model loses 26% of the boxes that the float model finds.");
        QCOMPARE(summary.snr.text(), "18.6 dB");
        QCOMPARE(summary.snrNote.text(), "goal 22.0 dB");
        QCOMPARE(summary.evidence.title.text(), "Simulated");
        const TaskSummary task = taskSummaryOf(verdict);
        QCOMPARE(task.message().text(), "127 of 171 boxes kept");
        QCOMPARE(task.note.text(), "44 lost · 4 new");
        QCOMPARE(task.goal.text(), "goal 154");
        QCOMPARE(task.reach, 127.0 / 171);
        QCOMPARE(task.bound.value_or(0), 0.9);
    }

    static void namesAGoalThatCanBeMetExactly()
    {
        const Verdict verdict = detectorWith(153, 17, {"box_recall>=0.9"});
        QCOMPARE(taskSummaryOf(verdict).goal.text(), "goal 153");
        QCOMPARE(summarize(verdict).title.text(), "Meets your goal");
        QVERIFY(summarize(verdict).action == NextAction::Export);
    }

    static void passesTheTickOnlyWhenTheGoalIsMet()
    {
        struct Case {
            OutputRole role;
            TaskFigure better;
            double worse;
            std::string goal;
        };
        for (const auto& [role, better, worse, goal] :
             {Case{OutputRole::Embedding, {Figure::Cosine, 0.9992}, 0.9985, "cosine>=0.999"},
              Case{OutputRole::Tokens, {Figure::Kl, 0.019}, 0.021, "kl<=0.02"},
              Case{OutputRole::Tokens, {Figure::PerplexityRatio, 0.99}, 1.06, "perplexity_ratio<=1.05"},
              Case{OutputRole::Image, {Figure::PsnrDb, 70}, 34, "psnr_db>=35"}}) {
            const TaskSummary met = taskSummaryOf(verdictWith(role, {better}, {goal}));
            const TaskSummary missed = taskSummaryOf(verdictWith(role, {{better.figure, worse}}, {goal}));
            QVERIFY2(met.reach > met.bound && met.reach <= 1, goal.c_str());
            QVERIFY2(missed.reach < missed.bound && missed.reach > 0, goal.c_str());
        }
    }

    static void showsTheSnrWhereThereIsNoTask()
    {
        Verdict verdict = verdictWith(OutputRole::Values, {}, {});
        QCOMPARE(taskSummaryOf(verdict).message().text(), "18.6 dB SNR");
        QVERIFY(taskSummaryOf(verdict).goal.empty());
        QCOMPARE(summarize(verdict).title.text(), "Degraded");

        verdict.evaluation.isRandom = true;
        VERIFY_HOLDS(summarize(verdict).sentence.text(), "RANDOM");
        QVERIFY(summarize(verdict).action == NextAction::ChooseSamples);
    }

    static void saysWhenTheSamplesAreTooFew()
    {
        const Verdict verdict = verdictWith(OutputRole::Classes, {{Figure::Top1Agreement, 1, {}, Range{0.8, 1}}}, {});
        QCOMPARE(summarize(verdict).sentence.text(), "Few samples, so the top-1 agreement could be 80.0% to 100.0%.");
    }

    static void doesNotPassOffOpenShapesAsReady()
    {
        Verdict verdict = detectorWith(170, 1, {"box_recall>=0.9"});
        verdict.findings.push_back(Finding::of(codes::openShapes, {}));
        verdict.fallbacks.resize(3);
        const ResultSummary summary = summarize(verdict);
        VERIFY_HOLDS(summary.sentence.text(), "would run on the CPU");
        QCOMPARE(summary.evidence.note.text(), "3 nodes on the CPU");
        QVERIFY(summary.action == NextAction::FixShapes);
    }
};

QTEST_MAIN(ResultSummaryTest)
#include "result_summary_test.moc"
