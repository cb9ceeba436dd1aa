#include "core/base/parallel.h"
#include "tests/support/fixtures.h"

#include <atomic>
#include <latch>
#include <numeric>
#include <thread>

using namespace quantscope;
using namespace quantscope::test;

class ParallelTest : public QObject {
    Q_OBJECT

private slots:
    static void init() { setThreadCount(4); }

    static void nestsWithoutMoreThreadsThanWereAskedFor()
    {
        std::mutex noting;
        std::set<std::thread::id> threads;
        std::vector<int> visits(400);
        parallelFor(20, [&](std::size_t outer) {
            parallelFor(20, [&](std::size_t inner) {
                std::this_thread::yield();
                const std::scoped_lock lock(noting);
                threads.insert(std::this_thread::get_id());
                ++visits[20 * outer + inner];
            });
        });
        QCOMPARE(visits, std::vector(400, 1));
        QVERIFY(threads.size() <= 4);
    }

    static void usesEveryThread()
    {
        std::latch allAreThere(4);
        parallelFor(4, [&](std::size_t) { allAreThere.arrive_and_wait(); });
        QVERIFY(allAreThere.try_wait());
    }

    static void reportsTheFailureThatOneThreadWouldMeetFirst()
    {
        std::latch secondFailed(1);
        const auto work = [&](std::size_t index) {
            index == 0 ? secondFailed.wait() : secondFailed.count_down();
            throw Error("item {}", index);
        };
        VERIFY_FAILS(parallelFor(2, work), "item 0");
    }

    static void concludesInOrderWithFewItemsUnderWay()
    {
        std::vector<std::size_t> concluded;
        std::atomic<std::size_t> underWay = 0;
        std::size_t most = 0;
        pipeline(200, [&](std::size_t index) {
            most = std::max(most, ++underWay);
            return [&, index]() -> Conclusion {
                if (index % 50 == 3)
                    std::this_thread::sleep_for(std::chrono::milliseconds(5));
                return [&, index] {
                    concluded.push_back(index);
                    --underWay;
                };
            };
        });
        std::vector<std::size_t> expected(200);
        std::iota(expected.begin(), expected.end(), 0);
        QCOMPARE(concluded, expected);
        QVERIFY(most <= 8);
    }

    static void concludesNothingBehindAFailure()
    {
        std::size_t concluded = 0;
        const auto start = [&](std::size_t index) {
            return [&, index]() -> Conclusion {
                if (index >= 7)
                    throw Error("item {}", index);
                return [&] { ++concluded; };
            };
        };
        VERIFY_FAILS(pipeline(100, start), "item 7");
        QCOMPARE(concluded, 7U);
    }
};

QTEST_GUILESS_MAIN(ParallelTest)
#include "parallel_test.moc"
