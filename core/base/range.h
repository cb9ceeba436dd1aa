#pragma once

namespace quantscope {

struct Range {
    double low = 0;
    double high = 0;

    bool operator==(const Range&) const = default;
};

} // namespace quantscope
