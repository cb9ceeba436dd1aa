#include "core/tuning/min_cut.h"
#include "tests/support/bench.h"

#include <random>

using namespace quantscope;
using namespace quantscope::test;

namespace {

const Recipe exposed{.protects = false};

std::string rulesOf(const Recipe& recipe)
{
    std::vector<std::string> rules(recipe.rules.size());
    std::ranges::transform(recipe.rules, rules.begin(), formatRule);
    return joined(rules, " ");
}

Graph chain()
{
    return graphFrom("g (float[8,64] x, float[64,64] W, float[64,64] U, float[64,8] T) => (float[8,8] y) { a = "
                     "MatMul(x, W) b = MatMul(a, U) y = MatMul(b, T) }");
}

} // namespace

class TuningTest : public QObject {
    Q_OBJECT

private slots:
    static void findsTheCheapestCut()
    {
        constexpr std::size_t items = 7;
        std::mt19937 generator(3);
        for (int round = 0; round < 50; ++round) {
            MinCut cut;
            std::array<std::array<double, items + 2>, items> prices{};
            for (std::size_t item = 0; item < items; ++item)
                cut.addItem();
            for (std::size_t item = 0; item < items; ++item) {
                std::ranges::generate(prices.at(item), [&] { return generator() % 9; });
                cut.price(item, 4 * prices.at(item)[items], 4 * prices.at(item)[items + 1]);
                for (std::size_t other = 0; other < items; ++other)
                    cut.link(item, other, prices.at(item).at(other) / 4);
            }
            const auto priceOf = [&](const std::function<bool(std::size_t)>& isSecond) {
                double sum = 0;
                for (std::size_t index = 0; index < items * items; ++index) {
                    const std::size_t item = index / items;
                    sum += !isSecond(item) && isSecond(index % items) ? prices.at(item).at(index % items) / 4 : 0;
                    sum += index % items == 0 ? 4 * prices.at(item).at(items + static_cast<std::size_t>(isSecond(item)))
                                              : 0;
                }
                return sum;
            };
            double least = 1e9;
            for (std::size_t choice = 0; choice < 1U << items; ++choice)
                least = std::min(least, priceOf([&](std::size_t item) { return (choice >> item & 1U) != 0; }));
            const std::vector<bool> found = std::move(cut).solve();
            QCOMPARE(priceOf([&](std::size_t item) { return found[item]; }), least);
        }
    }

    static void meetsAFloorWithAShortRecipe()
    {
        Bench bench = Bench::ofExample();
        const Tuning tuning = bench.tune({.leastSnrDb = 35, .cost = Cost::BitOperations}, exposed);
        const Recipe recipe = tuning.choice().recipe;
        QVERIFY(tuning.choice().meetsGoal);
        QVERIFY(tuning.points.size() >= 3);
        QVERIFY2(!recipe.rules.empty(), "no rules");
        QVERIFY2(recipe.rules.size() <= 2, rulesOf(recipe).c_str());
        QVERIFY2(recipe.rules[0].isTuned, rulesOf(recipe).c_str());
        const Analysis analysis = bench.analyze(recipe);
        QVERIFY(Bench::snrOf(analysis) >= 35);
        QCOMPARE(analysis.verdict.kernels.integerLayers, 6U);
        QVERIFY(std::ranges::is_sorted(tuning.points, {}, &TradeOff::cost));
        VERIFY_HOLDS(tuning.summary(), "is met");

        // Tuning again starts over, and here needs nothing.
        QVERIFY(bench.tune({.leastSnrDb = 5, .cost = Cost::Size}, recipe).choice().recipe.rules.empty());
    }

    static void triesMoreThanTheFastestWhereIntegersGainNoTime()
    {
        Bench bench(chain());
        QVERIFY(bench.tune({.leastSnrDb = bench.snr() + 3}).choice().meetsGoal);
    }

    static void respectsMarksAndSaysWhatCannotBeMet()
    {
        Bench bench = Bench::ofExample();
        const Recipe marked = recipeWith({"/warp/Add=int8"});
        const Tuning tuning = bench.tune({.leastSnrDb = 35}, marked);
        QVERIFY(!tuning.choice().meetsGoal);
        VERIFY_HOLDS(tuning.summary(), "cannot be met");
        for (const TradeOff& point : tuning.points) {
            QVERIFY(outcomeOf(*bench.model, bench.plan(point.recipe), bench.model->source().findNode("/warp/Add"))
                        .precision == Precision::Int8);
            QVERIFY(point.score.snr.db <= tuning.choice().score.snr.db);
        }
        QVERIFY(bench.analyze(bench.tune({.leastSnrDb = 200}).choice().recipe).verdict.kernels.integerLayers > 0);
    }

    static void tellsOfRecipesThatTheRuntimeHasNotConfirmed()
    {
        Tuning tuning{.goal = {.leastSnrDb = 30}, .points = {{.snrBeforeConfirming = Snr()}}};
        VERIFY_HOLDS(tuning.summary(), "cannot be met by any quantized model");
        tuning.points.push_back({.meetsGoal = true});
        VERIFY_HOLDS(tuning.summary(), "another recipe meets it");
    }

    static void makesTheMostOfABudget()
    {
        Bench bench(chain());
        const Recipe narrow{.mode = Mode::WeightOnly, .weights = ElementType::Int4};
        const Tuning tuning = bench.tune({.budget = 0.35}, narrow);
        QVERIFY(tuning.goal.cost == Cost::Size);
        QVERIFY(tuning.choice().meetsGoal);
        QVERIFY(tuning.choice().size <= 0.35);
        QVERIFY(tuning.choice().score.snr.db > bench.snr(narrow) + 10);
        VERIFY_HOLDS(rulesOf(tuning.choice().recipe), "=int8");
        QVERIFY(!bench.tune({.budget = 0.01}, narrow).choice().meetsGoal);
    }

    static void promotesTo16BitsWhereTheTargetHasKernels()
    {
        Bench bench = Bench::ofExample();
        const Recipe recipe{.target = "qnn-htp", .protects = false};
        const Tuning tuning = bench.tune({.leastSnrDb = 30}, recipe);
        QVERIFY(tuning.goal.cost == Cost::BitOperations);
        QVERIFY(tuning.choice().meetsGoal);
        QVERIFY(tuning.choice().bitOperations < 0.1);
        VERIFY_HOLDS(rulesOf(tuning.choice().recipe), "=int16");
        VERIFY_FAILS(bench.tune({.leastSnrDb = 30, .cost = Cost::Latency}, recipe), "cannot be measured here");
    }

    static void tunesForAgreementWhereThereAreClasses()
    {
        Bench bench(chain());
        const Tuning tuning = bench.tune({.leastAgreement = 95, .cost = Cost::Size}, {.weights = ElementType::Int4});
        QVERIFY(tuning.choice().meetsGoal);
        QVERIFY(tuning.choice().score.task.agreement >= 0.95);
        QVERIFY(tuning.choice().promotedNodes > 0);
        VERIFY_FAILS(bench.tune({.mostTop1Drop = 1}), "needs class scores and labels");
        VERIFY_FAILS(Bench::ofExample().tune({.leastAgreement = 99}), "no agreement");
        VERIFY_FAILS(bench.tune({}), "needs a floor");
    }
};

QTEST_GUILESS_MAIN(TuningTest)
#include "tuning_test.moc"
