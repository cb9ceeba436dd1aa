#pragma once

// The figures, for somebody who has to choose a goal among them.

#include "core/analysis/verdict.h"

namespace quantscope {

/// One sentence on what the figure measures.
Message definitionOf(Figure figure);

/// Each figure that the verdict has, from the output where it is worst.
std::map<Figure, double> figuresIn(const Verdict& verdict);

} // namespace quantscope
