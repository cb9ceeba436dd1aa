#include "app/cli/commands.h"

int main(int argc, char** argv)
{
    const auto parsed = quantscope::parseCliArguments(argc, argv);
    if (const auto* options = std::get_if<quantscope::Options>(&parsed))
        return quantscope::runCommand(*options);
    return *std::get_if<int>(&parsed);
}
