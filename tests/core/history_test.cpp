#include "core/base/language.h"
#include "core/explain/error_shares.h"
#include "core/pipeline/run_records.h"
#include "core/runs/history_file.h"
#include "core/runs/record_reader.h"
#include "core/runs/record_writer.h"
#include "core/runs/run_details.h"
#include "core/settings/recipe_fields.h"
#include "tests/support/run_fixtures.h"

#include <nlohmann/json.hpp>

using namespace quantscope;
using namespace quantscope::test;

namespace {

constexpr BinaryFormat testFormat{"test", 1};

Recipe quick(const std::vector<std::string>& marks = {})
{
    Recipe recipe = recipeWith(marks);
    recipe.effort = Effort::Fast;
    return recipe;
}

std::string summaryOf(const Recipe& before, const Recipe& after)
{
    return differenceBetween(before, after).summary(9).text(Audience::Window);
}

std::string numbersIn(const History& history)
{
    std::string numbers;
    for (const Run& run : history.runs)
        numbers += fmt::format("{}{} ", run.number, run.hasDetails ? "" : "-");
    return numbers;
}

/// Runs that share one analysis, and differ in their recipes.
History copiesOf(Run run, int count)
{
    History history;
    for (int index = 0; index < count; ++index) {
        run.recipe.lastOpset = 13 + index;
        history.add(run, index);
    }
    return history;
}

Message readBack(const Message& message)
{
    BinaryWriter out(testFormat);
    message.write(out);
    const std::string bytes = std::move(out).finish();
    BinaryReader in(bytes, testFormat);
    return Message::read(in);
}

/// While it lives, every message ends in an exclamation mark.
struct OtherLanguage {
    OtherLanguage()
    {
        setTranslator("xx", [](const std::string& text, int) { return text + "!"; });
    }
    ~OtherLanguage() { setTranslator({}, {}); }
    OtherLanguage(const OtherLanguage&) = delete;
    OtherLanguage& operator=(const OtherLanguage&) = delete;
};

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    static void saysHowRulesDiffer()
    {
        const Recipe before = recipeWith({"/a/*=int16", "op:Add=float32", "nodes:p,q=float16"});
        const Recipe after = recipeWith({"/a/*=float16", "op:Add=float32", "nodes:r,s,t,u=w4a8"});
        const Difference difference = differenceBetween(before, after);
        QCOMPARE(summaryOf(before, after), "/a/* in float16; r and 3 more in w4a8; p, q no longer in float16");
        QCOMPARE(difference.sameRules, 1U);
        QCOMPARE(difference.sameSettings, 7U);
        QVERIFY(difference.changes[0].kind == Change::Kind::Changed);
        QVERIFY(difference.changes[0].markBefore == Mark{Precision::Int16});
        QVERIFY(difference.changes[1].kind == Change::Kind::Added);
        QVERIFY(difference.changes[2].kind == Change::Kind::Removed);
        QCOMPARE(difference.changes[2].after.text(), "default");
        QCOMPARE(difference.countMessage().text(), "3 rules changed");
        QCOMPARE(difference.summary(1).text(), "/a/* in float16; 2 more changes");

        Recipe reordered = before;
        std::swap(reordered.rules[0], reordered.rules[1]);
        QCOMPARE(summaryOf(before, reordered), "Order of the rules: changed");
        Recipe switchedOff = before;
        switchedOff.rules[0].isEnabled = false;
        QCOMPARE(summaryOf(before, switchedOff), "/a/* no longer in int16");
        QVERIFY(differenceBetween(before, before).changes.empty());
    }

    static void namesSettingsAsTheirControlsDo()
    {
        Recipe fast;
        fast.setEffort(Effort::Fast);
        QCOMPARE(differenceBetween({}, fast).summary(1).text(), "Effort: fast; 1 more change");
        QCOMPARE(summaryOf({}, fast), "Effort: fast; Calibration: min-max");
    }

    static void seesAChangeInEverySetting()
    {
        const Json changed = Json::parse(R"({"target": "qnn-htp", "chip": "v68", "runtime": "env",
            "shapes": {"x": [1, 2]}, "max_opset": 19, "mode": "dynamic", "form": "qoperator", "activations": "int8",
            "weights": "int4", "remainder": "float16", "per_channel": false, "block_size": 32, "full_range": true,
            "protect": false, "unprotect": ["mask"], "external_data": true, "effort": "best",
            "methods": {"gptq": true}, "calibration": "entropy", "percentile": 99,
            "rules": [{"glob": "a", "precision": "int16"}], "ranges": {"x": [0, 1]},
            "overrides": {"x": {"type": "int8"}}, "tasks": {"y": "classes"}, "goals": ["snr_db>=20"],
            "metric_command": "true", "run_time_scales": false})");
        for (const Field<Recipe>& field : recipeFields()) {
            QVERIFY2(changed.contains(field.key), field.key.c_str());
            const Recipe usual{.calibration = CalibrationMethod::Percentile};
            Recipe edited = usual;
            field.read(JsonReader::of(changed[field.key]), "/", edited);
            QVERIFY2(differenceBetween(usual, edited).changes.size() == 1, field.key.c_str());
            QVERIFY2(differenceBetween(edited, usual).changes.size() == 1, field.key.c_str());
        }
    }

    static void gathersManyOverridesInOneLine()
    {
        Recipe before;
        for (int tensor = 0; tensor < 50; ++tensor)
            before.overrides[std::to_string(tensor)].type = ElementType::Int8;
        Recipe after = before;
        after.overrides["7"].type = ElementType::Int16;
        QCOMPARE(summaryOf(before, after), "Overrides: 50 tensors");
    }

    static void namesRunsByWhatChanged()
    {
        Bench bench(smallClassifier());
        const Run measured = measuredRun(bench.pipeline, quick());
        History history;
        const auto add = [&](const Recipe& recipe, int parent) {
            Run run = measured;
            run.recipe = recipe;
            return *history.find(history.add(run, parent));
        };
        const Run first = add({}, 0);
        QCOMPARE(first.name, "Default");
        QCOMPARE(first.change.text(), "The first run");
        const Run second = add(recipeWith({"op:Add=float16"}), 1);
        QCOMPARE(second.name, "op:Add in float16");
        QCOMPARE(second.parent, 1);

        Recipe tuned = recipeWith({"a=int16", "b=int16"});
        tuned.rules[0].isTuned = tuned.rules[1].isTuned = true;
        tuned.goals = {parseFigureGoal("snr_db>=24")};
        const Run third = add(tuned, 1);
        QCOMPARE(third.name, "Tuned for " + tuned.goals[0].message().text());
        QVERIFY(third.change.text().starts_with("Tuned: 2 rules in int16; Goal: "));

        QCOMPARE(add({}, 3).number, 1);
        history.remove(3);
        QCOMPARE(add(tuned, 2).number, 4);
        QCOMPARE(add({.perChannel = false}, 0).name, "Starting recipe");
        QCOMPARE(add({.effort = Effort::Fast, .calibration = CalibrationMethod::MinMax}, 1).name, "Effort: fast");
    }

    static void refusesToCompareAcrossSamplesTargetsAndEvidence()
    {
        Bench bench(smallClassifier(), {}, 48);
        History history;
        const auto add = [&](Pipeline& pipeline, const Recipe& recipe) {
            return *history.find(history.add(measuredRun(pipeline, recipe), history.lastNumber));
        };
        DataChoice data{bench.pipeline.data().calibration};
        Pipeline heldOut(bench.model, {data});
        const Run plain = add(heldOut, quick());
        const Run marked = add(heldOut, quick({"op:Add=float32"}));
        QVERIFY(whyNotComparable(plain, marked).empty());

        const Run weightOnly = add(heldOut, {.mode = Mode::WeightOnly});
        const std::string why = whyNotComparable(plain, weightOnly).text();
        VERIFY_HOLDS(why, "held-out samples, and run 3 on 32 evaluation samples. Choose separate evaluation samples");
        QCOMPARE(whyNotComparable({&plain, &marked, &weightOnly}).text(), why);

        const Run predicted = add(heldOut, {.target = "qnn-htp", .effort = Effort::Fast});
        VERIFY_HOLDS(whyNotComparable(plain, predicted).text(), "and run 4 for Qualcomm HTP.");
        VERIFY_HOLDS(whyNotComparable(plain, predicted).text(), "and those of run 4 from a simulation.");

        Bench other(smallClassifier(), [](std::size_t, std::size_t, float random) { return random / 2; });
        data.evaluationPath = other.pipeline.data().calibration.path;
        Pipeline separate(bench.model, {data});
        const Run onOthers = add(separate, quick());
        QVERIFY(!haveSameSamples(plain, onOthers));
        VERIFY_HOLDS(onOthers.change.text(), "Evaluation samples: ");
        QVERIFY(haveSameSamples(onOthers, add(separate, {.mode = Mode::WeightOnly})));
    }

    static void knowsSamplesByTheirContents()
    {
        const Bench one(smallClassifier());
        const Bench same(smallClassifier());
        const Bench other(smallClassifier(), [](std::size_t, std::size_t, float random) { return random / 2; });
        const SampleIdentity identity = identifySamples(one.pipeline, {}, {});
        QVERIFY(!identity.calibration.empty() && !identity.evaluation.empty());
        QVERIFY(identifySamples(same.pipeline, {}, {}) == identity);
        QVERIFY(identifySamples(other.pipeline, {}, {}).evaluation != identity.evaluation);
    }

    static void keepsAnotherToolsFileApartFromTheRecipe()
    {
        Bench bench(smallClassifier());
        const Recipe recipe = quick({"op:Add=float32"});
        bench.write(quick(), "q.onnx");
        History history;
        history.add(measuredRun(bench.pipeline, recipe), 0);
        history.add(measuredRun(bench.pipeline, recipe, bench.scratch.path("q.onnx")), 1);
        const Run& file = history.runs.back();
        QCOMPARE(file.name, "q.onnx");
        QCOMPARE(file.parent, 0);
        QVERIFY(file.recipe.rules.empty());
        QCOMPARE(differenceBetween(history.runs[0], file).summary().text(), "Quantized model: q.onnx");
        QVERIFY(recipeToRestore(file, recipe) == recipe);
        const Run wanted = runToMeasure(bench.pipeline, recipe, {}, loadTarget(recipe.target));
        QCOMPARE(history.findMeasured(wanted, {})->number, 1);
        QVERIFY(!history.findMeasured(wanted, SampleIdentity{"other", "other"}));
    }

    static void dropsTheLeastWantedRunsFirst()
    {
        Bench bench(smallClassifier());
        const Run run = measuredRun(bench.pipeline, quick());
        History history = copiesOf(run, 8);
        history.ticked = {2};
        history.find(3)->rename("Mine");
        history.trim(1, {.runs = 6, .bytesWithDetails = 4 * run.bytes});
        QCOMPARE(numbersIn(history), "1 2 3 6- 7- 8 ");

        const Run& slim = *history.find(6);
        QVERIFY(slim.bytes < run.bytes / 2);
        QCOMPARE(slim.analysis->tensors.back().figures.cumulative.db,
                 run.analysis->tensors.back().figures.cumulative.db);
        history.trim(1, {.bytesWithDetails = run.bytes, .bytes = run.bytes + 2 * slim.bytes});
        QCOMPARE(numbersIn(history), "1 2- 8- ");
    }

    static void readsBackAllThatItWrites()
    {
        Bench bench = Bench::ofExample();
        Recipe recipe = quick();
        recipe.unprotected = {Protection::Coordinates};
        Run run = measuredRun(bench.pipeline, recipe);
        run.shares = std::make_shared<const ErrorShares>(ErrorShares{{{NodeId(3), {0.25, 0.75}}}});
        History history = copiesOf(run, 2);
        history.ticked = {1};
        history.baseline = 2;
        history.find(2)->rename("Zwei – 二");
        const std::string bytes = serializeHistory(history, bench.scratch.path());
        const History read = parseHistory(bytes, bench.scratch.path());
        QVERIFY(serializeHistory(read, bench.scratch.path()) == bytes);

        QVERIFY(read.ticked == history.ticked);
        QCOMPARE(read.baseline, 2);
        QCOMPARE(read.runs[1].name, "Zwei – 二");
        const Run& back = read.runs[0];
        QVERIFY(back.recipe == history.runs[0].recipe);
        QVERIFY(*back.shares == *run.shares);
        QCOMPARE(back.verdict().worstOutput().deployed.db, run.verdict().worstOutput().deployed.db);
        QVERIFY(back.verdict().assessment.message() == run.verdict().assessment.message());
        const Finding finding = findingOf(*back.analysis, "coordinates");
        QVERIFY(finding.fix &&
                finding.fix->recipe == findingOf(*run.analysis, "coordinates").fix.value_or(Fix()).recipe);
        QVERIFY(finding.diagnostic.code == findingOf(*run.analysis, "coordinates").diagnostic.code);
        const auto pictureOf = [](const Run& one) {
            return one.verdict().worstOutput().worstSamples.at(0).pictures.value_or(PictureComparison()).actual.rgb;
        };
        QVERIFY(!pictureOf(back).empty() && pictureOf(back) == pictureOf(run));
        QVERIFY(back.analysis->tensors[5].node == run.analysis->tensors[5].node);
        QCOMPARE(back.analysis->tensors[5].figures.floatValues.counts.size(), 64U);

        // The second run adds no picture of its own, and beyond the limit no histograms either.
        QVERIFY(bytes.size() < 2 * serializeHistory(copiesOf(run, 1), "/").size() - pictureOf(run).size());
        QCOMPARE(numbersIn(parseHistory(serializeHistory(history, "/", {.fileBytesWithDetails = 1}), "/")), "1- 2 ");
    }

    static void speaksTheLanguageOfItsReader()
    {
        Bench bench(smallClassifier());
        History history;
        history.add(measuredRun(bench.pipeline, {}), 0);
        std::string bytes = serializeHistory(history, "/");
        const std::string english = history.runs[0].verdict().storage.front().what;
        {
            const OtherLanguage other;
            const History translated = parseHistory(bytes, "/");
            QCOMPARE(translated.runs[0].name, "Default!");
            QCOMPARE(translated.runs[0].verdict().storage.front().what, english + "!");
            bytes = serializeHistory(translated, "/");
        }
        QCOMPARE(parseHistory(bytes, "/").runs[0].name, "Default");
        QCOMPARE(parseHistory(bytes, "/").runs[0].verdict().storage.front().what, english);
    }

    static void storesEveryKindOfMessage()
    {
        const Message message("{{{}}} {:.1f} {} {} {}", -3, 0.25F, countOf(2, "node", "nodes"),
                              Message::list({Message::verbatim("{a}"), byteSize(1500)}),
                              Message::byAudience(Message("flag"), Message()));
        QVERIFY(readBack(message) == message);
        QVERIFY(readBack({}).empty());
        VERIFY_FAILS(readBack(Message::withArguments("{} {}", 1)), "damaged");
        VERIFY_FAILS(readBack(Message::withArguments("{:999999999}", 1)), "damaged");
        VERIFY_FAILS(readBack(Message::withArguments("{:{}}", 1, 999999999)), "damaged");
    }

    static void readsRecordsWithFewerMembersAndRefusesThoseWithMore()
    {
        const auto latencyWith = [](std::size_t members) {
            RecordWriter out(testFormat, {});
            out.write(members);
            out.write(2.5);
            const std::string bytes = std::move(out).finish();
            return RecordReader(bytes, testFormat, {}).next<Latency>();
        };
        QCOMPARE(latencyWith(1).floatMs, 2.5);
        QCOMPARE(latencyWith(1).quantizedMs, 0.0);
        VERIFY_FAILS(latencyWith(9), "newer version");
    }

    static void readsAFileOfVersion1()
    {
        const Path folder = pathFromUtf8(QUANTSCOPE_SOURCE_FOLDER) / "tests/files";
        const History history = parseHistory(readFile(folder / "version-1.runs"), folder);
        QCOMPARE(numbersIn(history), "1- 2 ");
        QVERIFY(history.ticked == std::set{1});
        const Run& run = history.runs[1];
        QCOMPARE(history.runs[0].name, "Start");
        QCOMPARE(run.name, "op:MatMul in float32");
        Recipe stored = quick({"op:MatMul=float32"});
        stored.nameMode(Mode::Static);
        QVERIFY(run.recipe == stored);
        QCOMPARE(run.shares->of(NodeId(0)).weights, 0.25);
        QCOMPARE(run.verdict().worstOutput().deployed.text(), "41.2 dB");
        QCOMPARE(run.verdict().kernels.integerLayers, 2U);
        QCOMPARE(run.analysis->tensors.back().name, "y");
        QCOMPARE(run.analysis->tensors.back().figures.floatValues.counts.size(), 64U);
    }

    static void leavesOutRunsThatCannotBeUsed()
    {
        Bench bench(smallClassifier());
        const History history = copiesOf(measuredRun(bench.pipeline, quick()), 2);
        const Path project = bench.scratch.path("p.quantscope");
        const std::vector<std::string> own{history.runs[0].modelFingerprint};
        QVERIFY(openHistory(project, own).problem.empty());
        saveHistory(history, project);
        QCOMPARE(numbersIn(openHistory(project, own).history), "1 2 ");
        VERIFY_HOLDS(openHistory(project, {"other"}).problem.text(), "its runs are of another model");

        std::string bytes = readFile(historyFileOf(project));
        bytes[bytes.size() / 2] ^= 1;
        bench.scratch.write("p.quantscope.runs", bytes);
        VERIFY_HOLDS(openHistory(project, own).problem.text(), "p.quantscope.runs cannot be used: the file is damaged");
        saveHistory({}, project);
        QVERIFY(!exists(historyFileOf(project)));

        bench.scratch.write("p.quantscope.runs", "quantscope-runs 99\nprecious");
        VERIFY_HOLDS(openHistory(project, own).problem.text(), "version 99");
        saveHistory(history, project);
        QCOMPARE(readFile(bench.scratch.path("p.quantscope.runs.old")), "quantscope-runs 99\nprecious");
        QCOMPARE(numbersIn(openHistory(project, own).history), "1 2 ");
    }

    static void keepsOnlyTheVerdictOfAnotherModel()
    {
        Bench bench(smallClassifier());
        const Run run = measuredRun(bench.pipeline, quick());
        QVERIFY(fittedTo(*bench.model, run).analysis == run.analysis);

        const Model smaller(graphFrom("g (float[1] x) => (float[1] y) { y = Relu(x) }"));
        Run claimed = run;
        claimed.modelFingerprint = smaller.fingerprint();
        const Run fitted = fittedTo(smaller, claimed);
        QVERIFY(fitted.analysis->tensors.empty() && fitted.verdict().nodes.empty() && !fitted.hasDetails);
        QCOMPARE(fitted.verdict().worstOutput().deployed.db, run.verdict().worstOutput().deployed.db);

        QVERIFY(withValuesOf(*bench.model, run.analysis) == run.analysis);
        const std::shared_ptr<const Analysis> moved = withValuesOf(smaller, run.analysis);
        QCOMPARE(moved->tensors.size(), 2U);
        QVERIFY(moved->tensors.back().value == smaller.tidied().findValue("y"));
    }

    static void givesAPlainResultWithoutTryingMethods()
    {
        Bench bench = Bench::ofExample();
        const Recipe recipe{.unprotected = {Protection::Coordinates}};
        const Result plain = bench.pipeline.run(jobs::Analyze{recipe, true});
        QVERIFY(!bench.pipeline.isPrepared(recipe));
        const Verdict& verdict = plain.analysis->verdict;
        QVERIFY(verdict.findings.empty() && verdict.repairs.empty() && !verdict.nextStep.fix);
        Recipe fast = recipe;
        fast.effort = Effort::Fast;
        QCOMPARE(Bench::snrOf(*plain.analysis), bench.snr(fast));
    }

    static void countsTheMethodsAndSaysWhatTheyGain()
    {
        Bench bench = Bench::ofExample();
        std::vector<std::pair<std::size_t, std::size_t>> steps;
        std::vector<double> gains;
        const auto count = [&](const std::string& stage, std::size_t done, std::size_t total) {
            if (stage == "Trying repairs")
                steps.emplace_back(done, total);
        };
        const Listener listener{.progress = {{}, count}, .onRepairs = [&](double gainDb) { gains.push_back(gainDb); }};
        bench.pipeline.run(jobs::Prepare{}, listener);
        QVERIFY(std::ranges::is_sorted(steps, {}, [](const auto& step) { return step.first; }));
        QVERIFY(std::ranges::all_of(steps, [](const auto& step) { return step.first < step.second; }));
        QCOMPARE(steps.front().first, 0U);
        QCOMPARE(steps.back().first + 1, steps.back().second);
        QCOMPARE(gains.front(), 0.0);
        QVERIFY(gains.back() > 0);

        gains.clear();
        bench.pipeline.run(jobs::Prepare{}, listener);
        QVERIFY(gains.empty());
    }

    static void countsTheRecipesThatTuningTries()
    {
        Bench bench(smallClassifier());
        std::vector<std::pair<std::size_t, std::size_t>> steps;
        const auto count = [&](const std::string& stage, std::size_t done, std::size_t total) {
            if (stage == "Tuning")
                steps.emplace_back(done, total);
        };
        const Result result =
            bench.pipeline.run(jobs::Tune{quick(), {.leastSnrDb = 50, .cost = Cost::Size}}, {{{}, count}});
        QCOMPARE(steps.size(), result.tuning.value_or(Tuning()).points.size());
        for (std::size_t step = 0; step < steps.size(); ++step)
            QVERIFY(steps[step].first == step && steps[step].second > step);
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "history_test.moc"
