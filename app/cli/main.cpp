#include "app/cli/commands.h"
#include "core/base/platform.h"
#include "images/bundled_plugins.h"
#include "translations/languages.h"

#include <algorithm>

// NOLINTNEXTLINE(bugprone-exception-escape): runCommand() catches all, and the JSON of its handler has a fixed shape.
int main(int argc, char** argv)
{
    using namespace quantscope;
    platform::surviveFailedWrites();
    useBundledPlugins();
    // JSON is for programs, and so the same in every locale.
    if (std::none_of(argv, argv + argc, [](std::string_view argument) { return argument == "--json"; }))
        speak(systemLanguage());
    const auto parsed = parseCliArguments(argc, argv);
    if (const auto* options = std::get_if<Options>(&parsed))
        return runCommand(*options);
    return *std::get_if<int>(&parsed);
}
