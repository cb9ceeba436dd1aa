#include "core/layout/level.h"

#include <algorithm>
#include <ranges>

namespace quantscope::layout {
namespace {

constexpr int sweeps = 8;

class Orderer {
public:
    Orderer(const Level& level, Layers& layers) : m_level(level), m_layers(layers), m_keys(layers.vertices.size()) {}

    void run(const Progress& progress)
    {
        orderDepthFirst();
        auto best = m_layers.ranks;
        std::size_t fewest = countCrossings();
        for (int sweep = 0; sweep < sweeps && fewest > 0; ++sweep) {
            progress.throwIfCancelled();
            const bool downwards = sweep % 2 == 0;
            const std::size_t count = m_layers.ranks.size();
            for (std::size_t rank = 1; rank < count; ++rank)
                sortByNeighbours(m_layers.ranks[downwards ? rank : count - 1 - rank], downwards);
            if (const std::size_t crossings = countCrossings(); crossings < fewest) {
                fewest = crossings;
                best = m_layers.ranks;
            }
        }
        m_layers.ranks = std::move(best);
        for (const auto& rank : m_layers.ranks)
            number(rank);
    }

private:
    /// Heavy steps go first, which puts the trunk on the left and what skips it on the right.
    void orderDepthFirst()
    {
        std::vector<bool> seen(m_layers.vertices.size());
        std::vector<std::size_t> stack;
        for (std::size_t item = m_level.items.size(); item-- > 0;) {
            if (m_layers.vertices[item].above.empty())
                stack.push_back(item);
        }
        while (!stack.empty()) {
            const std::size_t index = stack.back();
            stack.pop_back();
            if (seen[index])
                continue;
            seen[index] = true;
            Vertex& vertex = m_layers.vertices[index];
            vertex.order = m_layers.ranks[vertex.rank].size();
            m_layers.ranks[vertex.rank].push_back(index);
            if (vertex.below.size() > 1)
                std::ranges::stable_sort(vertex.below, std::greater(), [&](std::size_t step) {
                    return std::pair(-m_layers.steps[step].upperOffset, m_layers.steps[step].weight);
                });
            std::ranges::for_each(vertex.below | std::views::reverse,
                                  [&](std::size_t step) { stack.push_back(m_layers.steps[step].lower); });
        }
    }

    /// The vertex's place in its rank, plus a fraction for where on it the step ends.
    double placeOf(std::size_t vertex, double offset) const
    {
        const double fraction = offset == 0 ? 0 : offset / (m_level.items[vertex].size.width + 1);
        return static_cast<double>(m_layers.vertices[vertex].order) + fraction;
    }

    void sortByNeighbours(std::vector<std::size_t>& rank, bool lookUp)
    {
        if (rank.size() < 2)
            return;
        // A vertex without neighbours on that side keeps its place.
        std::vector<std::size_t> movable;
        std::vector<std::size_t> places;
        for (const std::size_t index : rank) {
            const Vertex& vertex = m_layers.vertices[index];
            const std::vector<std::size_t>& steps = lookUp ? vertex.above : vertex.below;
            double sum = 0;
            for (const std::size_t at : steps) {
                const Step& step = m_layers.steps[at];
                sum += lookUp ? placeOf(step.upper, step.upperOffset) : placeOf(step.lower, step.lowerOffset);
            }
            if (!steps.empty()) {
                m_keys[index] = sum / static_cast<double>(steps.size());
                movable.push_back(index);
                places.push_back(vertex.order);
            }
        }
        std::ranges::sort(movable, {},
                          [&](std::size_t index) { return std::pair(m_keys[index], m_layers.vertices[index].order); });
        for (std::size_t at = 0; at < movable.size(); ++at)
            rank[places[at]] = movable[at];
        number(rank);
    }

    void number(const std::vector<std::size_t>& rank)
    {
        for (std::size_t order = 0; order < rank.size(); ++order)
            m_layers.vertices[rank[order]].order = order;
    }

    std::size_t countCrossings() const
    {
        std::size_t crossings = 0;
        std::vector<std::pair<double, double>> ends;
        std::vector<double> passed;
        for (const auto& rank : m_layers.ranks) {
            ends.clear();
            for (const std::size_t vertex : rank) {
                for (const std::size_t at : m_layers.vertices[vertex].below) {
                    const Step& step = m_layers.steps[at];
                    ends.emplace_back(placeOf(step.upper, step.upperOffset), placeOf(step.lower, step.lowerOffset));
                }
            }
            std::ranges::sort(ends);
            // Each step crosses those that start before it and end after it.
            passed.clear();
            for (const auto& [upper, lower] : ends) {
                const auto place = std::ranges::upper_bound(passed, lower);
                crossings += passed.end() - place;
                passed.insert(place, lower);
            }
        }
        return crossings;
    }

    const Level& m_level;
    Layers& m_layers;
    std::vector<double> m_keys;
};

} // namespace

void orderRanks(const Level& level, Layers& layers, const Progress& progress)
{
    Orderer(level, layers).run(progress);
}

} // namespace quantscope::layout
