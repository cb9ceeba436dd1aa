#include "core/onnx/onnx_file.h"
#include "core/runtime/session.h"
#include "tests/support/fixtures.h"

using namespace quantscope;

/// This suite has a process of its own, in which ONNX Runtime has loaded nothing yet.
class FirstLoadTest : public QObject {
    Q_OBJECT

private slots:
    /// Otherwise two threads could try to add a domain at once, and the load on one of them would fail.
    static void runtimeKnowsOurDomainsBeforeAModelUsesThem()
    {
        const Graph plain =
            parseOnnxText(R"(<ir_version: 10, opset_import: ["": 17]> g (float[1] x) => (float[1] y) { y = Neg(x) })");
        // The runtime lists every domain that it knows in a model that it writes.
        const Graph written = optimizedByRuntime(plain);
        QVERIFY(written.header().opsets.contains("quantscope"));
        QVERIFY(written.header().opsets.contains("quantscope.noise"));
    }
};

QTEST_GUILESS_MAIN(FirstLoadTest)
#include "first_load_test.moc"
