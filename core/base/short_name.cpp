#include "core/base/short_name.h"

namespace quantscope {

std::string shortPathOf(const std::string& name)
{
    constexpr std::size_t longest = 30;
    const std::size_t cut = name.size() > longest ? name.find('/', name.size() - longest) : std::string::npos;
    if (cut == std::string::npos)
        return name;
    // The number of a repeated layer is what tells it from the others.
    const std::size_t digit = name.find_last_of("0123456789", cut);
    const std::size_t start = digit == std::string::npos ? cut : name.rfind('/', digit);
    return start == std::string::npos || start == 0 ? name : name.substr(start + 1);
}

} // namespace quantscope
