#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <utility>

namespace quantscope {

std::string formatPhrase(fmt::string_view text, fmt::format_args arguments);

/// Formats text for people to read, in their language. Text for files and programs uses fmt directly.
template <class... Args>
std::string phrase(fmt::format_string<Args...> text, Args&&... args)
{
    return formatPhrase(text, fmt::make_format_args(args...));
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
