// The libFuzzer program. Usage: fuzzer --parser=NAME CORPUS_FOLDER [libFuzzer's options]

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/parallel.h"
#include "tests/fuzz/parsers.h"

#include <algorithm>

namespace {

const quantscope::test::Parser* chosen = nullptr;

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming, readability-non-const-parameter): libFuzzer declares it so.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    using namespace quantscope;
    const std::vector<std::string> arguments(*argv, *argv + *argc);
    const auto parser = std::ranges::find_if(test::parsers(), [&](const test::Parser& candidate) {
        return arguments.size() > 2 && arguments[1] == "--parser=" + candidate.name;
    });
    if (parser == test::parsers().end()) {
        for (const test::Parser& each : test::parsers())
            fmt::print("{}\n", each.name);
        std::fflush(stdout);
        std::_Exit(0);
    }
    chosen = &*parser;
    setThreadCount(1);
    if (const Path corpus = pathFromUtf8(arguments[2]); is_directory(corpus)) {
        for (int index = 0; const std::string& seed : chosen->seeds())
            writeFileAtomically(corpus / fmt::format("seed-{}", index++), seed);
    }
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer declares it so.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    try {
        chosen->read({bytes, size});
    } catch (const quantscope::Error&) {
        return 0;
    }
    return 0;
}
