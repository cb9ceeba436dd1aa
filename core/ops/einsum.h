#pragma once

#include "core/graph/graph.h"

namespace quantscope {

/// The equation of an Einsum, such as "bij,jk->bik".
class EinsumEquation {
public:
    explicit EinsumEquation(const Node& node);

    /// The letters of each input's axes.
    const std::vector<std::string>& operands() const { return m_operands; }
    /// The result has this axis, so it is not summed over.
    bool keeps(char letter) const;

private:
    std::vector<std::string> m_sides;
    std::vector<std::string> m_operands;
};

} // namespace quantscope
