#pragma once

#include "core/base/message.h"

namespace quantscope {

/// A short statement, and a sentence that backs it.
struct Remark {
    Message headline{};
    Message detail{};
};

} // namespace quantscope
