#include "ui/canvas/span_index.h"

#include <algorithm>
#include <cmath>

namespace quantscope {
namespace {

double longestIn(std::size_t lengthClass)
{
    return std::ldexp(64.0, 2 * static_cast<int>(lengthClass));
}

} // namespace

SpanIndex::SpanIndex(const std::vector<QRectF>& rects, bool isHorizontal) : m_isHorizontal(isHorizontal)
{
    for (std::size_t index = 0; index < rects.size(); ++index) {
        const QRectF rect = rects[index].normalized();
        std::size_t lengthClass = 0;
        while (longestIn(lengthClass) < (isHorizontal ? rect.width() : rect.height()))
            ++lengthClass;
        m_classes.resize(std::max(m_classes.size(), lengthClass + 1));
        m_classes[lengthClass].push_back({isHorizontal ? rect.left() : rect.top(), rect, index});
    }
    for (std::vector<Entry>& entries : m_classes)
        std::ranges::sort(entries, {}, &Entry::start);
}

std::vector<std::size_t> SpanIndex::touching(const QRectF& area) const
{
    const double from = m_isHorizontal ? area.left() : area.top();
    const double to = m_isHorizontal ? area.right() : area.bottom();
    std::vector<std::size_t> found;
    for (std::size_t lengthClass = 0; lengthClass < m_classes.size(); ++lengthClass) {
        const std::vector<Entry>& entries = m_classes[lengthClass];
        auto entry = std::ranges::lower_bound(entries, from - longestIn(lengthClass), {}, &Entry::start);
        for (; entry != entries.end() && entry->start <= to; ++entry) {
            // QRectF::intersects() never finds a straight line, which has no area.
            const QRectF& rect = entry->rect;
            if (rect.left() <= area.right() && rect.right() >= area.left() && rect.top() <= area.bottom() &&
                rect.bottom() >= area.top())
                found.push_back(entry->index);
        }
    }
    return found;
}

} // namespace quantscope
