#include "core/layout/display_blocks.h"
#include "core/layout/module_paths.h"
#include "core/onnx/onnx_tools.h"
#include "tests/support/fixtures.h"

using namespace quantscope;
using namespace quantscope::test;

namespace {

/// Each block as its main node and its steps.
std::string blocksIn(const Graph& graph)
{
    std::vector<std::string> texts;
    for (const DisplayBlock& block : displayBlocksOf(graph, Blocks(graph), modulesOf(graph, modulePathsOf(graph))))
        texts.push_back(graph[block.main].name + ": " + joined(block.steps, " "));
    return joined(texts, "; ");
}

Graph convolutional(const std::string& body)
{
    return inferShapes(graphFrom("g (float[1,2,4,4] x, float[2,2,1,1] W, float[2] B, float[2] V) => (float[1,c,h,w] y) "
                                 "<int64[1] zero = {0}, int64[1] one = {1}, int64[1] two = {2}> {" +
                                 body + "}"));
}

} // namespace

class DisplayBlocksTest : public QObject {
    Q_OBJECT

private slots:
    static void joinsALayerWithItsNormalizationAndActivation()
    {
        const Graph graph =
            convolutional("c = Conv(x, W) n = BatchNormalization(c, V, B, B, V) s = Sigmoid(n) y = Mul(n, s)");
        QCOMPARE(blocksIn(graph), "c: Conv BN SiLU");
        QCOMPARE(describeOperators(graph, Blocks(graph), graph.main().nodes), "Conv + BN + SiLU");
        QCOMPARE(describeOperators(graph, Blocks(graph), {graph.findNode("s")}), "Sigmoid");
    }

    static void hidesNoTensorThatOthersRead()
    {
        QCOMPARE(blocksIn(convolutional("c = Conv(x, W) r = Relu(c) y = Add(r, c)")), "");
        QCOMPARE(blocksIn(convolutional("c = Conv(x, W) s = Sigmoid(c) m = Mul(c, s) y = Add(m, c)")), "m: SiLU");
    }

    static void takesNoPartOutOfAModule()
    {
        QCOMPARE(blocksIn(convolutional(R"(["/a/Conv"] c = Conv(x, W) ["/b/Relu"] y = Relu(c))")),
                 "/a/Conv: Conv Relu");
        QCOMPARE(blocksIn(convolutional(R"(["/a/Conv"] c = Conv(x, W) ["/b/Relu"] r = Relu(c) ["/b/Neg"] y = Neg(r))")),
                 "");
    }

    static void joinsSlicesOfOneTensor()
    {
        const Graph graph =
            convolutional("a = Slice(x, zero, one, two) b = Slice(x, one, two, two) y = Concat<axis = 1>(a, b)");
        QCOMPARE(blocksIn(graph), "y: Slice Concat");
        QCOMPARE(describeOperators(graph, Blocks(graph), graph.main().nodes), "2 Slice + Concat");
    }

    static void tellsShapeArithmeticFromData()
    {
        const Graph graph = inferShapes(graphFrom(R"(g (int64[n] ids, float[8,4] W) => (float[n,m] y, int64[2] size)
            <int64[1] first = {0}, int64[1] rest = {-1}> {
            rows = Gather(W, ids) shape = Shape(rows) count = Gather(shape, first)
            wanted = Concat<axis = 0>(count, rest) ones = ConstantOfShape(shape) sum = Add(rows, ones)
            y = Reshape(sum, wanted) size = Shape(y) })"));
        const IdVector<NodeId, bool> flags = shapeArithmeticOf(graph);
        std::vector<std::string> names;
        for (const NodeId id : graph.nodes().ids()) {
            if (flags[id])
                names.push_back(graph[id].name);
        }
        QCOMPARE(joined(names, " "), "shape count wanted");
    }
};

QTEST_GUILESS_MAIN(DisplayBlocksTest)
#include "display_blocks_test.moc"
