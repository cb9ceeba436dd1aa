#include "tests/fuzz/parsers.h"
#include "tests/support/fixtures.h"

using namespace quantscope;
using namespace quantscope::test;

namespace {

/// What was thrown, unless that is an Error.
std::string strayException(const Parser& parser, std::string_view bytes)
{
    try {
        failureOf([&] { parser.read(bytes); });
    } catch (const std::exception& error) {
        return parser.name + ": " + error.what();
    }
    return "";
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    static void readsEverySeed()
    {
        for (const Parser& parser : parsers()) {
            for (const std::string& seed : parser.seeds())
                VERIFY_HOLDS(parser.name + ": " + failureOf([&] { parser.read(seed); }), "no failure");
        }
    }

    static void explainsSeedsThatAreCutShort()
    {
        for (const Parser& parser : parsers()) {
            for (const std::string& seed : parser.seeds()) {
                for (std::size_t length = 0; length < seed.size(); length += 1 + seed.size() / 60)
                    QCOMPARE(strayException(parser, seed.substr(0, length)), "");
            }
        }
    }

    static void survivesWhatTheFuzzerFound()
    {
        const Path folder = pathFromUtf8(QUANTSCOPE_SOURCE_FOLDER) / "tests/fuzz/found";
        for (const auto& file : std::filesystem::directory_iterator(folder)) {
            const std::string name = toUtf8(file.path().filename());
            const auto parser = std::ranges::find(parsers(), split(name, "-").front(), &Parser::name);
            QVERIFY2(parser != parsers().end(), name.c_str());
            QCOMPARE(name + strayException(*parser, readFile(file)), name);
        }
    }
};

QTEST_GUILESS_MAIN(ReplayTest)
#include "replay_test.moc"
