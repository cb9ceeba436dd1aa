#pragma once

#include <cstddef>
#include <vector>

namespace quantscope {

/// Splits items into two sides at the least total price.
class MinCut {
public:
    std::size_t addItem();
    /// What an item pays on the first side, and on the second.
    void price(std::size_t item, double first, double second);
    /// Paid if `from` is on the first side while `to` is on the second.
    void link(std::size_t from, std::size_t to, double price);

    /// By item: it is on the second side. Where prices tie, as few as possible are.
    std::vector<bool> solve() &&;

private:
    struct Edge {
        std::size_t to = 0;
        double room = 0;
    };

    void addEdge(std::size_t from, std::size_t to, double room);
    /// Counts the steps to the sink, and tells whether the source has a way there.
    bool measureDistances();
    bool augment();

    static constexpr std::size_t source = 0;
    static constexpr std::size_t sink = 1;

    /// Each is followed or preceded by its reverse.
    std::vector<Edge> m_edges;
    std::vector<std::vector<std::size_t>> m_edgesFrom{2};
    std::vector<std::size_t> m_distances;
    std::vector<std::size_t> m_nextEdges;
};

} // namespace quantscope
