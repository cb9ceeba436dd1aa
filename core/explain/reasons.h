#pragma once

// Error shares, put into words.

#include "core/explain/error_shares.h"

namespace quantscope {

/// One sentence in two halves, so that a front end can stress the first.
struct Why {
    /// "It causes 41% of the error,".
    Message consequence{};
    /// "because channel 9 in its input is 4 times as wide as all the others …".
    Message cause{};

    Message sentence() const { return Message::list({consequence, cause}, " "); }
};

/// Of something that causes this share of the error, most of it in this way.
Why whyOf(double share, const Cause& cause);
/// The same where the cause is that of one part, such as "layer.2", which has a share of its own.
Why whyOf(double share, const std::string& part, double shareOfPart, const Cause& cause);

/// What the shares leave out. Empty if they tell the whole story.
Message caveatOf(const ErrorShares& shares, const Graph& source);
/// What they were measured on, with that caveat.
Message methodOf(const ErrorShares& shares, const Graph& source);

} // namespace quantscope
