#pragma once

#include <string>
#include <unordered_map>

namespace quantscope {

/// Hands out names that differ from every name seen so far.
class UniqueNames {
public:
    /// False if the name was taken already.
    bool reserve(const std::string& name) { return m_nextSuffix.emplace(name, 2).second; }

    /// `wanted`, or `wanted_2`, `wanted_3`…
    std::string make(const std::string& wanted)
    {
        std::string name = wanted;
        while (!reserve(name))
            name = wanted + '_' + std::to_string(m_nextSuffix[wanted]++);
        return name;
    }

private:
    std::unordered_map<std::string, int> m_nextSuffix;
};

} // namespace quantscope
