#pragma once

// What the two forms of GPTQ have in common. gptq_rounding.cpp explains the algorithm.

#include "core/base/parallel.h"

#include <Eigen/Core>

namespace quantscope {

/// Errors go to the columns outside a block of this many in one matrix product: the paper's lazy updates.
inline constexpr Eigen::Index lazyBlockWidth = 128;

/// Calls `work(first, count)` for stretches of fixed length, so that no sum depends on the number of threads.
template <class Work>
void inStretches(Eigen::Index total, Eigen::Index length, const Work& work)
{
    parallelFor(static_cast<std::size_t>((total + length - 1) / length), [&](std::size_t index) {
        const Eigen::Index first = static_cast<Eigen::Index>(index) * length;
        work(first, std::min(length, total - first));
    });
}

/// X Xᵀ, for inputs with a column for each position. `damping` is added to its diagonal, so that it can be
/// factorized though an input is dead.
Eigen::MatrixXf hessianOf(const Eigen::Ref<const Eigen::MatrixXf>& inputs, float damping);

/// The length of the parts in which a sum of `terms` is rounded, each with a Hessian of its own. It is even.
Eigen::Index partLengthFor(Eigen::Index terms, std::size_t mostTerms);

/// Rounds from the last column to the first, and lets each column make up for the errors of those behind it. `factor`
/// is the Hessian's L with ones on its diagonal. `roundColumn(column, aims)` returns the column's rounded weights.
template <class RoundColumn>
void roundColumns(const Eigen::MatrixXf& wanted, const Eigen::MatrixXf& factor, const RoundColumn& roundColumn)
{
    Eigen::MatrixXf aims = wanted;
    Eigen::MatrixXf errors = wanted;
    for (Eigen::Index end = wanted.cols(); end > 0; end -= lazyBlockWidth) {
        const Eigen::Index start = std::max<Eigen::Index>(end - lazyBlockWidth, 0);
        for (Eigen::Index column = end - 1; column >= start; --column) {
            const Eigen::Index done = end - column - 1;
            aims.col(column).noalias() +=
                errors.middleCols(column + 1, done) * factor.col(column).segment(column + 1, done);
            errors.col(column) = wanted.col(column) - roundColumn(column, aims.col(column));
        }
        aims.leftCols(start).noalias() +=
            errors.middleCols(start, end - start) * factor.block(start, 0, end - start, start);
    }
}

} // namespace quantscope
