#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <stop_token>
#include <string>

namespace quantscope {

/// Thrown out of work whose caller asked it to stop.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// How long work says where it is, and learns that it should stop.
struct Progress {
    std::stop_token stop{};
    /// `total` is 0 for a stage that cannot be counted. Called on any working thread, one at a time.
    std::function<void(const std::string& stage, std::size_t done, std::size_t total)> listener{};

    void throwIfCancelled() const
    {
        if (stop.stop_requested())
            throw Cancelled();
    }

    void report(const std::string& stage, std::size_t done = 0, std::size_t total = 0) const
    {
        throwIfCancelled();
        if (listener)
            listener(stage, done, total);
    }
};

} // namespace quantscope
