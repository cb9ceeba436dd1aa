#pragma once

#include "core/numeric/mark.h"

#include <QString>

namespace quantscope {

/// The precisions, and then the marks that name the width of the weights.
std::vector<Mark> allMarks();

/// "i8", "f16" or "w4a8", as on a badge.
QString shortNameOf(Mark mark);
/// "w4a8: 4-bit weights and 8-bit activations".
QString describeMark(Mark mark);
/// The precision whose colour its badge has. Where only the weights are integers, a node computes in float.
Precision arithmeticOf(Mark mark);

} // namespace quantscope
