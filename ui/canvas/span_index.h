#pragma once

#include <QRectF>

#include <vector>

namespace quantscope {

/// Finds the rectangles that touch an area. Drawings are long in the direction of flow, so it sorts along that
/// alone, apart for each order of magnitude of length: one very long edge does not slow the search for short ones.
class SpanIndex {
public:
    SpanIndex() = default;
    SpanIndex(const std::vector<QRectF>& rects, bool isHorizontal);

    std::vector<std::size_t> touching(const QRectF& area) const;

private:
    struct Entry {
        double start = 0;
        QRectF rect;
        std::size_t index = 0;
    };

    bool m_isHorizontal = false;
    /// Class n holds lengths up to 64·4ⁿ.
    std::vector<std::vector<Entry>> m_classes;
};

} // namespace quantscope
