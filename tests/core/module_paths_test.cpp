#include "core/layout/module_paths.h"
#include "tests/support/fixtures.h"

using namespace quantscope;
using namespace quantscope::test;

namespace {

/// Writes a network whose nodes are called n0, n1 and so on.
class Network {
public:
    std::string add(const std::string& call)
    {
        const std::string name = fmt::format("n{}", m_count++);
        m_body += fmt::format("{} = {}\n", name, call);
        return name;
    }

    /// A Conv and a Relu.
    std::string layer(const std::string& input, int stride = 1, const std::string& weight = "W")
    {
        m_weights.insert(weight);
        const std::string conv = add(fmt::format(R"(Conv<strides = [{0}, {0}]>({1}, "{2}"))", stride, input, weight));
        return add(fmt::format("Relu({})", conv));
    }

    std::string residual(const std::string& input)
    {
        return add(fmt::format("Add({}, {})", layer(layer(input)), input));
    }

    Graph graph(const std::string& output) const
    {
        std::vector<std::string> weights{"float[4] up = {1, 1, 2, 2}"};
        for (const std::string& weight : m_weights)
            weights.push_back(fmt::format(R"(float[2,2,1,1] "{}" = {{1, 2, 3, 4}})", weight));
        return graphFrom(fmt::format("g (float[1,2,16,16] x) => (float[a,b,c,d] {}) <{}> {{ {} }}", output,
                                     joined(weights), m_body));
    }

private:
    int m_count = 0;
    std::string m_body;
    std::set<std::string> m_weights;
};

/// Two stages behind a stem, a neck that goes up again, and a head on each of two resolutions.
Graph detector()
{
    Network net;
    const std::string stem = net.layer("x");
    const std::string fine = net.residual(net.layer(stem, 2));
    const std::string coarse = net.residual(net.residual(net.layer(fine, 2)));
    const std::string raised = net.add(fmt::format("Resize({}, , up)", coarse));
    const std::string neck = net.layer(net.add(fmt::format("Mul({}, {})", raised, fine)));
    const std::string first = net.add(fmt::format("GlobalAveragePool({})", net.layer(coarse)));
    const std::string second = net.add(fmt::format("GlobalAveragePool({})", net.layer(neck)));
    return net.graph(net.add(fmt::format("Concat<axis = 1>({}, {})", first, second)));
}

std::string outlineOfTopModules(const Graph& graph)
{
    std::vector<std::string> parts;
    for (const TopModule& module : topModulesOf(graph, modulePathsOf(graph)))
        parts.push_back(fmt::format("{}:{}", module.title, module.nodes.size()));
    return joined(parts, " ");
}

} // namespace

class ModulePathsTest : public QObject {
    Q_OBJECT

private slots:
    static void keepsNamesThatArePaths()
    {
        const Graph graph = transformer(3);
        const ModulePaths paths = modulePathsOf(graph);
        for (const NodeId id : graph.nodes().ids())
            QCOMPARE(paths[id], graph[id].name);
        VERIFY_HOLDS(outlineOfTopModules(graph), "layer.0:50 layer.1:50 layer.2:50");
    }

    static void leavesASmallModelWithoutModules() { QCOMPARE(outlineOfTopModules(smallClassifier()), ""); }

    static void findsStagesNeckAndHeadsInTheTopology()
    {
        const Graph graph = detector();
        QCOMPARE(outlineOfTopModules(graph), "stem:2 stage1:7 stage2:12 neck1:4 head:7");
        const ModulePaths paths = modulePathsOf(graph);
        QCOMPARE(paths[graph.findNode("n2")], "stage1/n2");
        QCOMPARE(paths[graph.findNode("n8")], "stage1/residual1/n8");
        QCOMPARE(paths[graph.findNode("n16")], "stage2/residual2/n16");
        QCOMPARE(paths[graph.findNode("n30")], "head/head2/n30");
        QCOMPARE(paths[graph.findNode("n31")], "head/n31");
    }

    static void findsModulesInTheNamesOfWeights()
    {
        Network net;
        std::string last = "x";
        for (int index = 0; index < 12; ++index)
            last = net.layer(last, 1, fmt::format("body.{}.conv{}.weight", index / 4, index % 4));
        const Graph graph = net.graph(net.layer(last, 1, "fc.weight"));
        QCOMPARE(outlineOfTopModules(graph), "body.0:8 body.1:8 body.2:8");
        QCOMPARE(modulePathsOf(graph)[graph.findNode("n9")], "body/body.1/n9");
        QCOMPARE(modulePathsOf(graph)[graph.findNode("n25")], "n25");
    }

    static void marksADerivedModuleWithOneRule()
    {
        const Graph graph = detector();
        const TopModule stage = topModulesOf(graph, modulePathsOf(graph)).at(2);
        QCOMPARE(formatSelector(selectorFor(graph, stage.nodes)), "stage2/*");
        QVERIFY(selectNodes(graph, parseSelector("stage2/*")) == stage.nodes);
        QCOMPARE(selectNodes(graph, parseSelector("stage?/residual1/*")).size(), 10U);
        VERIFY_FAILS(selectNodes(graph, parseSelector("stage3/*")), "Nearest: stage1/*, stage2/*");
    }

    static void findsTheModulesOfBodies()
    {
        const Graph graph = graphFrom(R"(g (bool c, float[2] x) => (float[2] y) { y = If(c) <
            then_branch = t () => (float[2] u) { ["/a/1"] p = Neg(x) ["/a/2"] q = Neg(p) ["/b"] u = Neg(q) },
            else_branch = e () => (float[2] v) { v = Abs(x) }> })");
        QCOMPARE(outlineOfTopModules(graph), "a:2");
    }
};

QTEST_GUILESS_MAIN(ModulePathsTest)
#include "module_paths_test.moc"
