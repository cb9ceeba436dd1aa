#pragma once

#include "core/layout/module_paths.h"
#include "core/report/signal_path.h"

namespace quantscope {

struct ErrorShares;

/// A stretch of the Layer SNR chart whose tensors one module computes.
struct ModuleBand {
    /// Its position among the modules that the bands were made from.
    std::size_t module = 0;
    std::string title{};
    /// Its first and its last place on the signal path.
    std::size_t first = 0;
    std::size_t last = 0;
    /// The module's share of the output's error. Of several bands of one module, only the widest has it.
    std::optional<double> share{};
};

/// From input to output. Tensors of no module join the band around them, or else leave a gap.
std::vector<ModuleBand> bandsAlong(const SignalPath& path, std::span<const TopModule> modules,
                                   const ErrorShares* shares = nullptr);

} // namespace quantscope
