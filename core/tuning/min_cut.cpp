#include "core/tuning/min_cut.h"

#include <algorithm>
#include <limits>

namespace quantscope {
namespace {

constexpr std::size_t unreached = std::numeric_limits<std::size_t>::max();
constexpr std::size_t firstItem = 2;

} // namespace

std::size_t MinCut::addItem()
{
    m_edgesFrom.emplace_back();
    return m_edgesFrom.size() - 1 - firstItem;
}

void MinCut::price(std::size_t item, double first, double second)
{
    if (second > first)
        addEdge(source, item + firstItem, second - first);
    else
        addEdge(item + firstItem, sink, first - second);
}

void MinCut::link(std::size_t from, std::size_t to, double price)
{
    addEdge(from + firstItem, to + firstItem, price);
}

void MinCut::addEdge(std::size_t from, std::size_t to, double room)
{
    m_edgesFrom[from].push_back(m_edges.size());
    m_edges.push_back({to, room});
    m_edgesFrom[to].push_back(m_edges.size());
    m_edges.push_back({from, 0});
}

bool MinCut::measureDistances()
{
    m_distances.assign(m_edgesFrom.size(), unreached);
    m_distances[sink] = 0;
    std::vector<std::size_t> queue{sink};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const std::size_t edge : m_edgesFrom[queue[next]]) {
            if (const std::size_t other = m_edges[edge].to;
                m_edges[edge ^ 1U].room > 0 && m_distances[other] == unreached) {
                m_distances[other] = m_distances[queue[next]] + 1;
                queue.push_back(other);
            }
        }
    }
    return m_distances[source] != unreached;
}

bool MinCut::augment()
{
    std::vector<std::size_t> path;
    for (std::size_t at = source; at != sink; at = path.empty() ? source : m_edges[path.back()].to) {
        std::size_t& next = m_nextEdges[at];
        const std::vector<std::size_t>& edges = m_edgesFrom[at];
        while (next < edges.size() &&
               (m_edges[edges[next]].room <= 0 || m_distances[m_edges[edges[next]].to] != m_distances[at] - 1))
            ++next;
        if (next < edges.size()) {
            path.push_back(edges[next]);
        } else if (path.empty()) {
            return false;
        } else {
            m_distances[at] = unreached;
            path.pop_back();
        }
    }
    double flow = std::numeric_limits<double>::infinity();
    for (const std::size_t edge : path)
        flow = std::min(flow, m_edges[edge].room);
    for (const std::size_t edge : path) {
        m_edges[edge].room -= flow;
        m_edges[edge ^ 1U].room += flow;
    }
    return true;
}

// Dinic's algorithm. What can still reach the sink afterwards is its side.
std::vector<bool> MinCut::solve() &&
{
    while (measureDistances()) {
        m_nextEdges.assign(m_edgesFrom.size(), 0);
        while (augment()) {
        }
    }
    std::vector<bool> isSecond;
    for (std::size_t vertex = firstItem; vertex < m_distances.size(); ++vertex)
        isSecond.push_back(m_distances[vertex] != unreached);
    return isSecond;
}

} // namespace quantscope
