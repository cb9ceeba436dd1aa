// Steps that should be straight join their vertices into rigid blocks, as in Brandes and Köpf's method, but chosen
// by weight so that the longest path wins. The blocks are packed from the left and from the right, start midway
// between the two, and then move towards their neighbours as far as there is room.

#include "core/base/range.h"
#include "core/layout/level.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace quantscope::layout {
namespace {

constexpr double itemSpacing = 22;
constexpr double lineSpacing = 12;
constexpr int relaxations = 24;

/// Block `other` lies at least `distance` away, or would ideally lie exactly that far.
struct Relation {
    std::size_t other = 0;
    double distance = 0;
};

struct Block {
    double x = 0;
    std::vector<Relation> left{};
    std::vector<Relation> right{};
    std::vector<Relation> pulls{};
};

class Positioner {
public:
    Positioner(const Level& level, Layers& layers)
        : m_level(level), m_layers(layers), m_blockOf(layers.vertices.size(), none), m_shifts(layers.vertices.size())
    {
    }

    void run()
    {
        for (const auto& rank : m_layers.ranks) {
            alignWithRankAbove(rank);
            for (const std::size_t vertex : rank) {
                if (m_blockOf[vertex] == none) {
                    m_blockOf[vertex] = m_blocks.size();
                    m_blocks.emplace_back();
                }
            }
        }
        relateBlocks();
        std::vector<std::size_t> order = blocksFromLeft();
        pack(order);
        for (int round = 0; round < relaxations; ++round) {
            for (const std::size_t block : order)
                relax(m_blocks[block]);
            relaxClusters();
            std::ranges::reverse(order);
        }
        for (std::size_t vertex = 0; vertex < m_layers.vertices.size(); ++vertex)
            m_layers.vertices[vertex].x = m_blocks[m_blockOf[vertex]].x + m_shifts[vertex];
        leaveBelowEntrance();
    }

private:
    bool isPlaceholder(std::size_t vertex) const { return vertex >= m_level.items.size(); }

    /// A group whose only exit is not in line with its main entrance would make a stack of such groups a staircase.
    void leaveBelowEntrance()
    {
        const auto isPinned = [&](std::size_t vertex, Item::Pin pin) {
            return !isPlaceholder(vertex) && m_level.items[vertex].pin == pin;
        };
        if (m_layers.ranks.empty() || m_layers.ranks.back().size() != 1 ||
            !isPinned(m_layers.ranks.back().front(), Item::Pin::Bottom))
            return;
        const Step* heaviest = nullptr;
        for (const Step& step : m_layers.steps) {
            if (isPinned(step.upper, Item::Pin::Top) && (!heaviest || step.weight > heaviest->weight))
                heaviest = &step;
        }
        if (heaviest)
            m_layers.vertices[m_layers.ranks.back().front()].x = m_layers.vertices[heaviest->upper].x;
    }

    /// A long edge that is under way stays straight above all else.
    std::size_t priorityOf(std::size_t index) const
    {
        const Step& step = m_layers.steps[index];
        if (isPlaceholder(step.upper) && isPlaceholder(step.lower))
            return none;
        return 2 * step.weight + (isPlaceholder(step.upper) || isPlaceholder(step.lower) ? 0 : 1);
    }

    /// Among equals the middle one, and none if there is no middle, so that a symmetric fork stays symmetric.
    std::size_t favouriteOf(const std::vector<std::size_t>& steps) const
    {
        if (steps.size() <= 1)
            return steps.empty() ? none : steps.front();
        const std::size_t highest =
            priorityOf(std::ranges::max(steps, {}, [&](std::size_t step) { return priorityOf(step); }));
        std::map<std::pair<std::size_t, std::size_t>, std::size_t> equals;
        for (const std::size_t index : steps) {
            const Step& step = m_layers.steps[index];
            if (priorityOf(index) == highest)
                equals.emplace(std::pair(m_layers.vertices[step.upper].order, m_layers.vertices[step.lower].order),
                               index);
        }
        return equals.size() % 2 == 0 ? none : std::next(equals.begin(), std::ssize(equals) / 2)->second;
    }

    void alignWithRankAbove(const std::vector<std::size_t>& rank)
    {
        std::vector<std::size_t> candidates;
        std::map<std::size_t, std::size_t> favouritesAbove;
        for (const std::size_t vertex : rank) {
            const std::size_t step = favouriteOf(m_layers.vertices[vertex].above);
            if (step == none)
                continue;
            const auto [upper, isNew] = favouritesAbove.emplace(m_layers.steps[step].upper, none);
            if (isNew)
                upper->second = favouriteOf(m_layers.vertices[upper->first].below);
            const std::size_t wanted = upper->second;
            if (wanted != none && m_layers.steps[wanted].lower == vertex)
                candidates.push_back(step);
        }
        std::ranges::stable_sort(candidates, std::greater(), [&](std::size_t step) { return priorityOf(step); });

        // Two steps that cross cannot both be straight.
        std::map<std::size_t, std::size_t> aligned;
        for (const std::size_t index : candidates) {
            const Step& step = m_layers.steps[index];
            const std::size_t upper = m_layers.vertices[step.upper].order;
            const std::size_t lower = m_layers.vertices[step.lower].order;
            const auto next = aligned.upper_bound(upper);
            if ((next != aligned.end() && next->second < lower) ||
                (next != aligned.begin() && std::prev(next)->second > lower))
                continue;
            aligned.emplace(upper, lower);
            m_blockOf[step.lower] = m_blockOf[step.upper];
            m_shifts[step.lower] = m_shifts[step.upper] + step.upperOffset - step.lowerOffset;
        }
    }

    double separation(std::size_t left, std::size_t right) const
    {
        const Item before = isPlaceholder(left) ? Item() : m_level.items[left];
        const Item after = isPlaceholder(right) ? Item() : m_level.items[right];
        const double spacing = before.size.width + after.size.width > 0 ? itemSpacing : lineSpacing;
        return before.size.width / 2 + std::max(spacing, before.roomBeside) + after.size.width / 2;
    }

    void relateBlocks()
    {
        for (const auto& rank : m_layers.ranks) {
            for (std::size_t at = 1; at < rank.size(); ++at) {
                const std::size_t left = rank[at - 1];
                const std::size_t right = rank[at];
                const double distance = m_shifts[left] + separation(left, right) - m_shifts[right];
                m_blocks[m_blockOf[left]].right.push_back({m_blockOf[right], distance});
                m_blocks[m_blockOf[right]].left.push_back({m_blockOf[left], distance});
            }
        }
        for (const Step& step : m_layers.steps) {
            const double distance = m_shifts[step.upper] + step.upperOffset - m_shifts[step.lower] - step.lowerOffset;
            if (m_blockOf[step.upper] != m_blockOf[step.lower]) {
                m_blocks[m_blockOf[step.upper]].pulls.push_back({m_blockOf[step.lower], distance});
                m_blocks[m_blockOf[step.lower]].pulls.push_back({m_blockOf[step.upper], -distance});
            }
        }
    }

    std::vector<std::size_t> blocksFromLeft() const
    {
        std::vector<std::size_t> waiting;
        std::vector<std::size_t> order;
        for (const Block& block : m_blocks) {
            if (block.left.empty())
                order.push_back(waiting.size());
            waiting.push_back(block.left.size());
        }
        for (std::size_t next = 0; next < order.size(); ++next) {
            for (const Relation& relation : m_blocks[order[next]].right) {
                if (--waiting[relation.other] == 0)
                    order.push_back(relation.other);
            }
        }
        return order;
    }

    void pack(const std::vector<std::size_t>& order)
    {
        std::vector<double> fromLeft(m_blocks.size());
        std::vector<double> fromRight(m_blocks.size());
        for (const std::size_t block : order) {
            for (const Relation& relation : m_blocks[block].left)
                fromLeft[block] = std::max(fromLeft[block], fromLeft[relation.other] + relation.distance);
        }
        std::ranges::for_each(order | std::views::reverse, [&](std::size_t block) {
            for (const Relation& relation : m_blocks[block].right)
                fromRight[block] = std::min(fromRight[block], fromRight[relation.other] - relation.distance);
            m_blocks[block].x = (fromLeft[block] + fromRight[block]) / 2;
        });
    }

    void relax(Block& block) const
    {
        if (block.pulls.empty())
            return;
        double wanted = 0;
        for (const Relation& pull : block.pulls)
            wanted += (m_blocks[pull.other].x - pull.distance) / static_cast<double>(block.pulls.size());
        for (const Relation& relation : block.left)
            wanted = std::max(wanted, m_blocks[relation.other].x + relation.distance);
        for (const Relation& relation : block.right)
            wanted = std::min(wanted, m_blocks[relation.other].x - relation.distance);
        block.x = wanted;
    }

    /// Blocks that touch hold each other in place, so they also move together.
    void relaxClusters()
    {
        std::vector<std::size_t> clusterOf(m_blocks.size(), none);
        std::vector<std::size_t> members;
        for (std::size_t first = 0; first < m_blocks.size(); ++first) {
            if (clusterOf[first] != none)
                continue;
            members.assign(1, clusterOf[first] = first);
            for (std::size_t next = 0; next < members.size(); ++next)
                gatherTouching(members[next], clusterOf, members);
            if (members.size() > 1)
                moveCluster(members, clusterOf);
        }
    }

    void gatherTouching(std::size_t index, std::vector<std::size_t>& clusterOf, std::vector<std::size_t>& members) const
    {
        const Block& block = m_blocks[index];
        for (const auto& [neighbours, side] : {std::pair(&block.left, -1), std::pair(&block.right, 1)}) {
            for (const Relation& neighbour : *neighbours) {
                if (clusterOf[neighbour.other] == none &&
                    side * (m_blocks[neighbour.other].x - block.x) < neighbour.distance + 0.5) {
                    clusterOf[neighbour.other] = clusterOf[index];
                    members.push_back(neighbour.other);
                }
            }
        }
    }

    void moveCluster(const std::vector<std::size_t>& members, const std::vector<std::size_t>& clusterOf)
    {
        double pull = 0;
        double pulls = 0;
        Range room{-std::numeric_limits<double>::max(), std::numeric_limits<double>::max()};
        for (const std::size_t index : members) {
            const Block& block = m_blocks[index];
            const auto outside = std::views::filter(
                [&](const Relation& relation) { return clusterOf[relation.other] != clusterOf[index]; });
            for (const Relation& relation : block.pulls | outside) {
                pull += m_blocks[relation.other].x - relation.distance - block.x;
                ++pulls;
            }
            for (const Relation& relation : block.left | outside)
                room.low = std::max(room.low, m_blocks[relation.other].x + relation.distance - block.x);
            for (const Relation& relation : block.right | outside)
                room.high = std::min(room.high, m_blocks[relation.other].x - relation.distance - block.x);
        }
        for (const std::size_t index : members)
            m_blocks[index].x += std::min(std::max(pull / std::max(pulls, 1.0), room.low), room.high);
    }

    const Level& m_level;
    Layers& m_layers;
    std::vector<Block> m_blocks;
    std::vector<std::size_t> m_blockOf;
    /// Of each vertex's centre from its block's position.
    std::vector<double> m_shifts;
};

} // namespace

void assignPositions(const Level& level, Layers& layers)
{
    Positioner(level, layers).run();
}

} // namespace quantscope::layout
