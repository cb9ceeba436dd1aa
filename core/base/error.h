#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <utility>

namespace quantscope {

/// Formats text for people to read. Text for files and programs uses fmt directly.
template <class... Args>
std::string phrase(fmt::format_string<Args...> text, Args&&... args)
{
    return fmt::format(text, std::forward<Args>(args)...);
}

/// The engine's one way to fail. The message names the cause and can be shown as it is.
class Error : public std::runtime_error {
public:
    template <class... Args>
    explicit Error(fmt::format_string<Args...> text, Args&&... args)
        : std::runtime_error(phrase(text, std::forward<Args>(args)...))
    {
    }
};

/// Runs `work`, and puts `subject`, such as a file's name, in front of any Error that it throws.
template <class Work>
auto concerning(const std::string& subject, const Work& work)
{
    try {
        return work();
    } catch (const Error& error) {
        throw Error("{}: {}", subject, error.what());
    }
}

} // namespace quantscope
