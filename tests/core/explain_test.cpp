#include "core/explain/outline.h"
#include "core/explain/reasons.h"
#include "core/explain/share_measurement.h"
#include "core/pipeline/explainer.h"
#include "tests/support/repeated_layers.h"

#include <nlohmann/json.hpp>

using namespace quantscope;
using namespace quantscope::test;

namespace {

const Recipe unrepaired{.effort = Effort::Fast, .calibration = CalibrationMethod::MinMax};

/// A recipe or a file, analyzed and explained.
struct Explained {
    Explained(Bench& bench, const Recipe& recipe, const Path& file = {})
        : model(*bench.model), source(model.source()),
          explainer({std::shared_ptr<Pipeline>(), &bench.pipeline}, recipe, file,
                    bench.pipeline.run(file.empty() ? Job(jobs::Analyze{recipe}) : jobs::Compare{file}).analysis),
          shares(explainer.measureShares({})), structure(structureOf(model))
    {
    }

    std::vector<ShareRow> rows(Grouping grouping) const { return shareRowsOf(source, structure, shares, grouping); }
    const Cause& causeAt(const std::string& node) const { return shares.causes.at(source.findNode(node)); }
    double total() const { return shares.sumOf(source.order()).total(); }

    const Model& model;
    const Graph& source;
    Explainer explainer;
    ErrorShares shares;
    ModelStructure structure;
};

/// Otherwise, what is calibrated and what is not would be measured on different samples.
Bench measuringOnAll(const Bench& files)
{
    const DataSpec& samples = files.pipeline.data().calibration;
    return {files.model->path(), {samples, samples.path}};
}

template <class Items, class Name>
QString namesOf(const Items& items, const Name& name)
{
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const auto& item : items)
        names.push_back(std::invoke(name, item));
    return QString::fromStdString(joined(names, ", "));
}

Cause diagnosisOf(const std::vector<float>& values, const Dims& dims, const Encoding& encoding)
{
    TensorProfile profile({.rounding = {&encoding}}, -1);
    profile.add(Tensor::fromFloats(dims, values));
    Cause cause;
    profile.diagnose(cause);
    return cause;
}

/// 1000 rows of 16 channels, spread evenly over -1 to 1.
std::vector<float> evenValues()
{
    std::vector<float> values(16000);
    for (std::size_t index = 0; index < values.size(); ++index)
        values[index] = static_cast<float>(index * 37 % 201) / 100 - 1;
    return values;
}

} // namespace

class ExplainTest : public QObject {
    Q_OBJECT

private slots:
    static void blamesTheLayerThatReadsAnOutlierChannel()
    {
        Bench bench(layersWithOutlier());
        const Explained explained(bench, unrepaired);
        QVERIFY(std::abs(explained.total() - 1) < 1e-9);
        const ShareRow worst = explained.rows(Grouping::Node).front();
        QCOMPARE(worst.name, "/layer.2/down/MatMul");
        // The small weights that read the channel are rounded coarsely too, but that does less harm.
        QVERIFY(worst.whole.share.total() > 0.5);
        QVERIFY(worst.whole.share.activations > 2 * worst.whole.share.weights);

        const Cause& cause = explained.causeAt(worst.name);
        QCOMPARE(cause.tensor, "/layer.2/act/Mul");
        QCOMPARE(cause.kind, Cause::Kind::OutlierChannels);
        QCOMPARE(whyOf(0.41, cause).sentence().text(),
                 "It causes 41% of the error, because channel 5 in its input is 40 times as wide as all the others, "
                 "and stretches their 8-bit range.");
        const ShareRow role = explained.rows(Grouping::Role).front();
        QCOMPARE(role.title().text(), "down in 4 layers");
        QCOMPARE(joined(role.layersWithOutliers(explained.structure, explained.shares)), "2");
        QCOMPARE(explained.rows(Grouping::Layer).front().name, "layer.2");
        QCOMPARE(readErrorShares(JsonReader::of(toJson(explained.shares))), explained.shares);
    }

    static void predictsWhatRemovingOneRoundingGains()
    {
        Bench bench(graphFrom("g (float[8,64] x, float[64,64] W, float[64,64] U) => (float[8,64] y) { a = MatMul(x, W) "
                              "y = MatMul(a, U) }"));
        Recipe recipe = recipeWith({"a=w4", "y=w8"});
        recipe.effort = Effort::Fast;
        const Explained explained(bench, recipe);
        const ErrorShare share = explained.shares.of(explained.source.findNode("a"));
        QCOMPARE(share.activations, 0.0);
        QCOMPARE(explained.causeAt("a").kind, Cause::Kind::FewBits);

        const double before = bench.snr(recipe);
        recipe.rules.front().setMark({Precision::Float32});
        QVERIFY(std::abs(bench.snr(recipe) - before + 10 * std::log10(1 - share.weights)) < 1.5);
    }

    static void narrowsDownOnTheWorstOfManyRoundings()
    {
        std::string inputs = "float[4,32] t0";
        std::string body;
        for (int layer = 1; layer <= 120; ++layer) {
            inputs += fmt::format(", float[32,32] W{}", layer);
            body += fmt::format("m{0} = MatMul(t0, W{0}) t{0} = Add(t{1}, m{0})\n", layer, layer - 1);
        }
        Bench bench(graphFrom(fmt::format("g ({}) => (float[4,32] y) {{ {} y = Neg(t120) }}", inputs, body)));
        Recipe recipe = recipeWith({"m77=w4"});
        recipe.mode = Mode::WeightOnly;
        recipe.effort = Effort::Fast;
        const Explained explained(bench, recipe);
        QCOMPARE(explained.shares.bySourceNode.size(), 120U);
        // Steps that are 16 times as wide give 256 times the error of each of the other 119.
        const double share = explained.shares.of(explained.source.findNode("m77")).weights;
        QVERIFY2(share > 0.55 && share < 0.8, qPrintable(QString::number(share)));
    }

    static void hasNoSharesIfNothingIsRounded()
    {
        Bench bench(smallClassifier());
        const Explained explained(bench, recipeWith({"*=float32"}));
        QVERIFY(explained.shares.bySourceNode.empty());
        QCOMPARE(headlineOf(explained.source, explained.structure, explained.shares).text.text(),
                 "No rounding causes any error");
    }

    static void explainsAnotherToolsFileAsItDoesTheRecipe()
    {
        const Bench files(layersWithOutlier());
        Bench bench = measuringOnAll(files);
        bench.write(unrepaired, "q.onnx");
        const Explained ofRecipe(bench, unrepaired);
        Explained ofFile(bench, {}, bench.scratch.path("q.onnx"));
        const std::vector<ShareRow> rows = ofFile.rows(Grouping::Node);
        QCOMPARE(rows.front().name, "/layer.2/down/MatMul");
        // The file's residual sums count as reading rounded tensors, so only the parts of the layers agree exactly.
        const auto timesTheStem = [&](const Explained& explained) {
            return explained.shares.of(rows.front().whole.worst).total() /
                   explained.shares.of(explained.source.findNode("/stem/MatMul")).total();
        };
        QVERIFY(std::abs(timesTheStem(ofFile) / timesTheStem(ofRecipe) - 1) < 0.01);
        QVERIFY(ofFile.explainer.remediesFor(ofFile.structure, ofFile.shares, rows, 0, {}).empty());
    }

    static void namesTheHazardThatNoRuleProtectsFrom()
    {
        Bench bench = Bench::ofExample();
        const Explained explained(bench, {.protects = false, .effort = Effort::Fast});
        VERIFY_HOLDS(whyOf(0.8, explained.causeAt("/warp/Add")).sentence().text(),
                     "It causes 80% of the error. It handles the coordinates of a GridSample");
        QCOMPARE(readErrorShares(JsonReader::of(toJson(explained.shares))), explained.shares);
        QCOMPARE(namesOf(outlineOf(explained.model, explained.structure), &OutlineBox::title),
                 "frame0 +1, encoder, flow, warp, refine, /Add, aligned");
    }

    static void saysWhenTheKernelsCauseMostOfTheError()
    {
        const auto verdictWith = [](double deployedDb) {
            return Verdict{{{.simulated = {Snr::State::Measured, 30}, .deployed = {Snr::State::Measured, deployedDb}}}};
        };
        QCOMPARE(shareBeyondSimulation(verdictWith(29)), 0.0);
        const ErrorShares shares{.beyondSimulation = shareBeyondSimulation(verdictWith(20))};
        const Graph graph = smallClassifier();
        QCOMPARE(headlineOf(graph, {}, shares).text.text(), "The kernels cause 90% of the error");
        VERIFY_HOLDS(caveatOf(shares, graph).text(), "These shares divide only the rest.");
    }

    static void tellsTheKindsOfCauseApart()
    {
        const Dims dims{1000, 16};
        const auto upTo = [](double reach) { return encodeRange({-reach, reach}, ElementType::UInt8); };
        QCOMPARE(diagnosisOf(evenValues(), dims, upTo(1)).kind, Cause::Kind::Plain);
        QVERIFY(std::abs(diagnosisOf(evenValues(), dims, upTo(1)).snrDb - 48.1) < 1);
        QCOMPARE(diagnosisOf(evenValues(), dims, upTo(0.5)).kind, Cause::Kind::Clipping);
        QCOMPARE(diagnosisOf(evenValues(), dims, upTo(10)).kind, Cause::Kind::LongTail);

        std::vector<float> values = evenValues();
        values[3] = 8;
        QCOMPARE(diagnosisOf(values, dims, upTo(8)).kind, Cause::Kind::OutlierChannels);
        const Cause clipped = diagnosisOf(values, dims, upTo(1));
        QCOMPARE(clipped.kind, Cause::Kind::ClippedChannels);
        QCOMPARE(clipped.channel, 3U);
        QCOMPARE(clipped.ratio, 8.0);

        // Each channel is a third wider than the one before, so none stands apart.
        values = evenValues();
        for (std::size_t index = 0; index < values.size(); ++index)
            values[index] *= std::pow(1.33F, static_cast<float>(index % 16));
        QCOMPARE(diagnosisOf(values, dims, upTo(73)).kind, Cause::Kind::UnevenChannels);
    }

    static void mapsATensorByTokenAndChannel()
    {
        const Encoding encoding = encodeRange({0, 255}, ElementType::UInt8);
        const RoundingSite site{.rounding = {&encoding}};
        const Tensor text = Tensor::fromFloats({1, 2, 4}, {1, 2.25, 3, 4, 1, 1, 300, 2});
        const TensorMap map = mapOf(text, site, -1, false, {"a", "[SEP]"});
        QCOMPARE(map.rowKind, TensorMap::Rows::Tokens);
        QCOMPARE(map.reaches, (std::vector<float>{1, 2.25, 300, 4}));
        QCOMPARE(map.errors, (std::vector<float>{0, 0.25, 0, 0, 0, 0, 45, 0}));
        QCOMPARE(map.widestRemark.text(), "Channel 2 reaches 300 at “[SEP]”");
        QCOMPARE(map.rangeRemark.text(), "The 8-bit range cuts it off at 255.");

        QCOMPARE(mapOf(Tensor::fromFloats({1, 2}, {1, 25.5}), site, -1, false).rangeRemark.text(),
                 "That is only 10% of the 8-bit range.");

        const TensorMap mono = mapOf(Tensor::fromFloats({1, 1, 3}, {1, 200, 2}), site, 1, false);
        QCOMPARE(mono.widestRemark.text(), "Position 1 reaches 200");
        QVERIFY(map.hasWideChannel && !mono.hasWideChannel);

        std::vector<float> pixels(2048, 1);
        pixels[1024 + 1023] = 7;
        const TensorMap sound = mapOf(Tensor::fromFloats({1, 2, 1024}, pixels), site, 1, false);
        QCOMPARE(sound.rows, 128U);
        QCOMPARE(sound.firstPositionOf(127), 1016U);
        const TensorMap image = mapOf(Tensor::fromFloats({1, 2, 32, 32}, pixels), site, 1, false);
        QCOMPARE(image.rows, 32U);
        QCOMPARE(image.slices, 32U);
        QCOMPARE(image.slicedValues.back(), 7.0F);
        QCOMPARE(std::ranges::count(image.slicedValues, 7.0F), 1);
        QCOMPARE(image.values.back(), 7.0F);
        QCOMPARE(std::ranges::count(image.values, 7.0F), 1);
    }

    static void findsRepeatedLayersByTheirPaths()
    {
        const Model model(layersWithOutlier());
        const ModelStructure structure = structureOf(model);
        QCOMPARE(namesOf(structure.stacks, &LayerStack::title), "layer.0–3");
        QCOMPARE(namesOf(structure.stacks.front().roles, &LayerRole::name), "up, act, down, Add");
        const std::vector<OutlineBox> outline = outlineOf(model, structure);
        QCOMPARE(namesOf(outline, &OutlineBox::title), "x, stem, up, act, down, Add, y, y");
        QCOMPARE(outline[4].weight, (Dims{64, 32}));
        QCOMPARE(outline[4].nodes.size(), 4U);
        QCOMPARE(outline[5].skipsFrom, std::set<std::size_t>{2});
    }

    static void findsRepeatedLayersByTheShapesOfTheirWeights()
    {
        const Model model(layersWithOutlier(false));
        const ModelStructure structure = structureOf(model);
        QCOMPARE(structure.stacks.size(), 1U);
        QCOMPARE(structure.stacks.front().layers.size(), 4U);
        const auto nameOfFirst = [&](const ModelPart& layer) { return model.source()[layer.nodes.front()].name; };
        QCOMPARE(namesOf(structure.stacks.front().layers, nameOfFirst), "n3, n8, n13, n18");
        QVERIFY(structureOf(Model(smallClassifier())).stacks.empty());
    }

    static void outlinesLayersThatShareTheirWeights()
    {
        QCOMPARE(structureOf(Model(transformer(3))).stacks.at(0).title, "layer.0–2");
        const Model single(transformer(1));
        QCOMPARE(outlineOf(single, structureOf(single)).back().title, "y");
    }

    static void writesOnePatternForTheSamePartOfEveryLayer()
    {
        std::string body;
        for (int layer = 0; layer < 12; ++layer)
            body += fmt::format(R"("/l.{0}/a/out/Neg" = Neg(x) "/l.{0}/out/Neg" = Neg(x) "/l.{0}/out/Abs" = Abs(x) )",
                                layer);
        const Graph graph = graphFrom(fmt::format("g (float[1] x) => (float[1] y) {{ {} y = Neg(x) }}", body));
        const auto patternFor = [&](const std::vector<int>& layers, const std::vector<std::string>& parts) {
            std::vector<std::vector<NodeId>> nodes;
            for (const int layer : layers) {
                nodes.emplace_back();
                for (const std::string& part : parts)
                    nodes.back().push_back(graph.findNode(fmt::format("/l.{}/{}", layer, part)));
            }
            return formatSelector(selectorAcrossLayers(graph, modulePathsOf(graph), nodes));
        };
        const std::vector all{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
        QCOMPARE(patternFor(all, {"a/out/Neg"}), "/l.*/a/out/*");
        // The glob would take in a/out too.
        QCOMPARE(patternFor(all, {"out/Neg", "out/Abs"}), R"(re:^/l\.\d+/out/)");
        QCOMPARE(patternFor({0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, {"out/Neg", "out/Abs"}), "/l.?/out/*");
        QCOMPARE(patternFor({0, 2}, {"out/Abs"}), "/l.[02]/out/Abs");
        QCOMPARE(patternFor({1, 11}, {"out/Neg", "out/Abs"}), R"(re:^/l\.(1|11)/out/)");
    }

    static void headlinesTheShortestAnswer()
    {
        const Model model(layersWithOutlier());
        const Graph& graph = model.source();
        const auto headlineFor = [&](const std::map<std::string, double>& large) {
            ErrorShares shares;
            double rest = 1;
            for (const auto& [name, share] : large) {
                shares.bySourceNode[graph.findNode(name)] = {0, share};
                rest -= share;
            }
            for (const NodeId id : graph.order())
                shares.bySourceNode.try_emplace(
                    id, ErrorShare{rest / static_cast<double>(graph.order().size() - large.size())});
            const Headline headline = headlineOf(graph, structureOf(model), shares);
            return headline.text.text() + ": " + headline.detail.text();
        };
        QCOMPARE(headlineFor({{"/stem/MatMul", 0.46}, {"/layer.0/Add", 0.22}, {"/layer.1/up/MatMul", 0.11}}),
                 "Three nodes cause 79% of the error: /stem/MatMul, /layer.0/Add, /layer.1/up/MatMul");
        QCOMPARE(headlineFor({{"/layer.0/up/MatMul", 0.2},
                              {"/layer.1/up/MatMul", 0.2},
                              {"/layer.2/up/MatMul", 0.2},
                              {"/layer.3/up/MatMul", 0.2}}),
                 "One role causes 80% of the error: up in 4 layers");
    }

    static void estimatesWhatAFixWillMeasure()
    {
        const Bench files(layersWithOutlier());
        Bench bench = measuringOnAll(files);
        Explained explained(bench, unrepaired);
        const std::vector<Remedy> remedies = explained.explainer.remediesFor(explained.structure, explained.shares,
                                                                             explained.rows(Grouping::Role), 0, {});
        QCOMPARE(formatRule(remedies.at(0).rules.at(0)), "/layer.?/down/*=w8");
        QCOMPARE(remedies.at(1).title.text(), "Only in layer 2");
        QCOMPARE(remedies.back().recipe.mode, Mode::WeightOnly);
        for (const Remedy& remedy : remedies) {
            const RemedyEffect effect = explained.explainer.estimate(remedy.recipe, {});
            const std::string name = remedy.name.text();
            const double miss = effect.snr.rank() - bench.snr(remedy.recipe);
            QVERIFY2(std::abs(miss) < 0.5, fmt::format("{}: {} dB", name, miss).c_str());
            QVERIFY2(remedy.rules.empty() || effect.gainDb > 3, name.c_str());
            QVERIFY2(bench.plan(remedy.recipe).warnings.empty(), name.c_str());
        }
        QCOMPARE(explained.explainer.estimate(remedies.back().recipe, {}).floatMacs, 1.0);
    }

    static void pricesWiderWeightsByTheSizeOfTheFile()
    {
        Bench bench(layersWithOutlier());
        const Recipe recipe{.mode = Mode::WeightOnly, .weights = ElementType::Int4, .effort = Effort::Fast};
        Explained explained(bench, recipe);
        const Remedy remedy =
            explained.explainer
                .remediesFor(explained.structure, explained.shares, explained.rows(Grouping::Role), 0, {})
                .at(0);
        QCOMPARE(remedy.badge, "w8");
        const RemedyEffect effect = explained.explainer.estimate(remedy.recipe, {});
        QVERIFY(!effect.floatMacs);
        QVERIFY(effect.burden > 0);
        const auto bytes = static_cast<double>(bench.analyze(remedy.recipe).verdict.bytes);
        QVERIFY(std::abs(static_cast<double>(effect.bytes) / bytes - 1) < 0.03);
    }

    static void suggestsTheCheapestFixThatIsGoodEnough()
    {
        const RemedyEffect idle{.gainDb = 0.1, .burden = 0};
        const RemedyEffect narrow{.gainDb = 3, .burden = 0.1};
        const RemedyEffect wasteful{.gainDb = 4, .burden = 0.9};
        const RemedyEffect enough{.gainDb = 6, .burden = 0.5, .isGoodEnough = true};
        const RemedyEffect all{.gainDb = 20, .burden = 1, .isGoodEnough = true};
        using Effects = std::vector<std::optional<RemedyEffect>>;
        QCOMPARE(bestOf(Effects{narrow, all, enough}), 2U);
        QCOMPARE(bestOf(Effects{std::nullopt, wasteful, narrow}), 2U);
        QVERIFY(!bestOf(Effects{idle, std::nullopt}));
        QCOMPARE(bestOf(Effects{RemedyEffect{.gainDb = 30, .burden = 1}, narrow}), 1U);
    }
};

QTEST_GUILESS_MAIN(ExplainTest)
#include "explain_test.moc"
