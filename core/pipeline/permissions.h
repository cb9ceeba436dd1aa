#pragma once

#include "core/base/files.h"

#include <mutex>
#include <set>

namespace quantscope {

/// The commands and the runtimes that the user has typed or confirmed. A recipe may name others, which never run.
/// Several threads may use it at once.
class Permissions {
public:
    void allowCommand(const std::string& command) { allow(m_commands, command); }
    bool allowsCommand(const std::string& command) const { return holds(m_commands, command); }
    void allowRuntime(const Path& path) { allow(m_runtimes, absoluteText(path)); }
    bool allowsRuntime(const Path& path) const { return holds(m_runtimes, absoluteText(path)); }

private:
    void allow(std::set<std::string>& allowed, const std::string& text)
    {
        const std::scoped_lock lock(m_lock);
        if (!text.empty())
            allowed.insert(text);
    }

    bool holds(const std::set<std::string>& allowed, const std::string& text) const
    {
        const std::scoped_lock lock(m_lock);
        return allowed.contains(text);
    }

    mutable std::mutex m_lock;
    std::set<std::string> m_commands;
    std::set<std::string> m_runtimes;
};

} // namespace quantscope
