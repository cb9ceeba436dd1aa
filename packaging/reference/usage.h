#pragma once

// Manual pages and shell completion are written from the declared options, so they cannot fall behind.

#include <string>
#include <vector>

namespace quantscope {

struct OptionUsage {
    /// With their dashes. None for a positional argument.
    std::vector<std::string> names{};
    /// Such as FILE. Empty for a flag.
    std::string valueName{};
    std::string help{};
    std::string group{};
    std::vector<std::string> choices{};

    bool takesPath() const;
};

/// A program, or one of its commands.
struct Usage {
    std::string name{};
    std::string help{};
    std::vector<OptionUsage> options{};
    std::vector<Usage> commands{};
};

Usage cliUsage();
Usage windowUsage();

std::string manualPage(const Usage& program);
std::string bashCompletion(const Usage& program);
std::string zshCompletion(const Usage& program);
std::string fishCompletion(const Usage& program);

} // namespace quantscope
