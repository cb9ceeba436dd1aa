#include "core/ops/einsum.h"

#include "core/base/text.h"

#include <algorithm>

namespace quantscope {

EinsumEquation::EinsumEquation(const Node& node)
{
    auto equation = node.attribute<std::string>("equation", "");
    std::erase(equation, ' ');
    m_sides = split(equation, "->");
    m_operands = split(m_sides.front(), ",");
}

bool EinsumEquation::keeps(char letter) const
{
    // Without a right side, the letters that occur once are kept.
    return m_sides.size() > 1 ? m_sides[1].find(letter) != std::string::npos
                              : std::ranges::count(m_sides.front(), letter) == 1;
}

} // namespace quantscope
