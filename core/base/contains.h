#pragma once

#include <algorithm>

namespace quantscope {

template <class Items, class Item>
bool contains(const Items& items, const Item& item)
{
    return std::ranges::find(items, item) != std::ranges::end(items);
}

} // namespace quantscope
