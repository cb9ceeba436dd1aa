#include "core/tuning/promotion.h"

#include "core/plan/explain.h"
#include "core/tuning/min_cut.h"

#include <cmath>
#include <numeric>

namespace quantscope {
namespace {

/// The prices of noise that are tried run from where nothing is worth promoting to where everything is.
constexpr double lowestPrice = 1e-4;
constexpr double priceStep = 1.12;
constexpr int prices = 200;
/// More than any choice can cost.
constexpr double forbidding = 1e30;

} // namespace

bool isPromotable(const Recipe& recipe, const NodePlan& planned)
{
    return isQuantized(planned.precision) && planned.reason != Reason::Overridden &&
           planned.reason != Reason::Protected && (!planned.rule || recipe.rules[*planned.rule].marksEverything());
}

Plan withAllPromoted(const Model& model, const Recipe& recipe, const Plan& plan, const CalibrationSummary* summary,
                     Precision precision)
{
    return withAllPromoted(model, recipe, plan, summary, Mark{precision});
}

Plan withAllPromoted(const Model& model, const Recipe& recipe, const Plan& plan, const CalibrationSummary* summary,
                     Mark mark)
{
    std::vector<NodeId> nodes = model.tidied().order();
    std::erase_if(nodes, [&](NodeId id) { return !isPromotable(recipe, plan.nodes[id]); });
    Recipe promoted = recipe;
    promoted.rules.push_back(Rule::of({Selector::Kind::Nodes, sourceNamesOf(model, nodes)}, mark));
    return makePlan(model, promoted, plan.target, summary);
}

Promotions::Promotions(const Graph& graph, const Plan& plan, const Plan& promoted, const Recipe& recipe,
                       const NoiseMap& noise, const CostModel& costs)
    : Promotions(graph, plan, std::span(&promoted, 1), recipe, noise, costs)
{
}

Promotions::Promotions(const Graph& graph, const Plan& plan, std::span<const Plan> ladder, const Recipe& recipe,
                       const NoiseMap& noise, const CostModel& costs)
{
    for (const NodeId id : graph.order()) {
        const NodePlan& planned = plan.nodes[id];
        std::vector<Option> options;
        for (std::size_t rung = 0; rung < ladder.size(); ++rung) {
            const NodePlan& better = ladder[rung].nodes[id];
            // Wider activations do nothing for the error of the weights.
            const bool keepsWeights =
                better.isQuantized() && holdsSteps(better.weights) && bitsOf(better.weights) <= bitsOf(planned.weights);
            if (better.precision != planned.precision || better.weights != planned.weights)
                options.push_back({rung, costs.ofNode(id, better), keepsWeights ? noise.weights[id] : 0});
        }
        if (planned.foldedInto) {
            if (const auto unit = m_unitOfNode.find(planned.foldedInto);
                unit != m_unitOfNode.end() && isPromotable(recipe, planned))
                m_units[m_unitOfNode[id] = unit->second].nodes.push_back(id);
        } else if (isPromotable(recipe, planned) && !options.empty()) {
            m_unitOfNode[id] = m_units.size();
            m_units.push_back({{id}, costs.ofNode(id, planned), noise.weights[id], std::move(options)});
        } else {
            m_fixedCost += costs.ofNode(id, planned);
            m_fixedNoise += noise.weights[id];
        }
    }
    // Wider weights alone change no activation.
    const auto roundsAlike = [&](const auto& entry) {
        return ladder.front().nodes[entry.first].activations == plan.nodes[entry.first].activations;
    };
    if (!std::ranges::all_of(m_unitOfNode, roundsAlike)) {
        addJunctions(graph, plan, noise, costs);
        return;
    }
    for (const TensorNoise& tensor : noise.tensors)
        m_fixedNoise += tensor.noise;
}

void Promotions::addJunctions(const Graph& graph, const Plan& plan, const NoiseMap& noise, const CostModel& costs)
{
    const auto touch = [&](Junction& junction, NodeId id) {
        if (m_unitOfNode.contains(id))
            junction.units.push_back(m_unitOfNode.at(id));
        else
            (id && plan.nodes[id].isStatic() ? junction.staysInteger : junction.staysFloat) = true;
    };
    for (const TensorNoise& tensor : noise.tensors) {
        Junction& junction = m_junctions.emplace_back(Junction{.noise = tensor.noise});
        for (const NodeId id : tensor.nodes)
            touch(junction, id);
    }
    for (const ValueId id : graph.values().ids()) {
        if (graph[id].constant || !plan.values[id].primary())
            continue;
        Junction& junction =
            m_junctions.emplace_back(Junction{.staysFloat = graph[id].isOutput, .conversion = costs.ofConversion(id)});
        touch(junction, graph[id].producer);
        for (const Use& use : graph[id].uses) {
            if (!hasTrait(graph[use.node], Trait::GivesShape))
                touch(junction, use.node);
        }
    }
}

const Promotions::Option& Promotions::Unit::bestOptionAt(double priceOfNoise) const
{
    // Of two rungs with the same noise, the lower one keeps the node among its integer neighbours.
    const Option* best = options.data();
    for (const Option& option : options) {
        if (option.noise < best->noise &&
            option.cost + priceOfNoise * option.noise < best->cost + priceOfNoise * best->noise)
            best = &option;
    }
    return *best;
}

Promotion Promotions::estimate(const std::vector<bool>& isPromoted, double priceOfNoise) const
{
    Promotion promotion{.cost = m_fixedCost, .noise = m_fixedNoise};
    for (std::size_t index = 0; index < m_units.size(); ++index) {
        const Unit& unit = m_units[index];
        const Option& option = unit.bestOptionAt(priceOfNoise);
        promotion.cost += isPromoted[index] ? option.cost : unit.cost;
        promotion.noise += isPromoted[index] ? option.noise : unit.noise;
        if (isPromoted[index]) {
            promotion.nodes.insert(promotion.nodes.end(), unit.nodes.begin(), unit.nodes.end());
            promotion.rungs.resize(promotion.nodes.size(), option.rung);
        }
    }
    for (const Junction& junction : m_junctions) {
        const auto promoted = std::ranges::count_if(junction.units, [&](std::size_t unit) { return isPromoted[unit]; });
        if (junction.staysInteger || promoted < std::ssize(junction.units)) {
            promotion.noise += junction.noise;
            promotion.cost += junction.staysFloat || promoted > 0 ? junction.conversion : 0;
        }
    }
    return promotion;
}

// Integer is the first side. A conversion is paid if any is integer, and if any is promoted, less once in all.
std::vector<bool> Promotions::bestAt(double priceOfNoise) const
{
    MinCut cut;
    for (const Unit& unit : m_units) {
        const Option& option = unit.bestOptionAt(priceOfNoise);
        cut.price(cut.addItem(), unit.cost + priceOfNoise * unit.noise, option.cost + priceOfNoise * option.noise);
    }
    for (const Junction& junction : m_junctions) {
        if (!junction.staysInteger) {
            const std::size_t anyInteger = cut.addItem();
            cut.price(anyInteger, junction.conversion + priceOfNoise * junction.noise, 0);
            for (const std::size_t unit : junction.units)
                cut.link(unit, anyInteger, forbidding);
        }
        if (!junction.staysFloat && junction.conversion > 0) {
            const std::size_t anyPromoted = cut.addItem();
            cut.price(anyPromoted, 0, junction.conversion);
            for (const std::size_t unit : junction.units)
                cut.link(anyPromoted, unit, forbidding);
        }
    }
    std::vector<bool> isPromoted = std::move(cut).solve();
    isPromoted.resize(m_units.size());
    return isPromoted;
}

std::vector<Promotion> Promotions::frontier() const
{
    std::vector<Promotion> all{none(), estimate(std::vector(m_units.size(), true), forbidding)};
    const double noise = none().noise;
    for (int step = 0; noise > 0 && step < prices; ++step) {
        const double price = lowestPrice * std::pow(priceStep, step) / noise;
        all.push_back(estimate(bestAt(price), price));
    }

    // Cuts can leap from few nodes to many. Taking the noisiest nodes one by one fills some of those gaps.
    std::vector<double> exposure(m_units.size());
    for (std::size_t unit = 0; unit < m_units.size(); ++unit)
        exposure[unit] = m_units[unit].noise;
    for (const Junction& junction : m_junctions) {
        for (const std::size_t unit : junction.units)
            exposure[unit] += junction.noise;
    }
    std::vector<std::size_t> noisiest(m_units.size());
    std::iota(noisiest.begin(), noisiest.end(), 0);
    std::ranges::stable_sort(noisiest, std::greater(), [&](std::size_t unit) { return exposure[unit]; });
    std::vector<bool> isPromoted(m_units.size(), false);
    for (const std::size_t unit : std::span(noisiest).first(std::min<std::size_t>(noisiest.size(), prices))) {
        isPromoted[unit] = true;
        // The price at which this node has just become worth promoting.
        const double added = m_units[unit].options.front().cost - m_units[unit].cost;
        all.push_back(estimate(isPromoted, exposure[unit] > 0 ? std::max(added, 0.0) / exposure[unit] : 0));
    }

    std::ranges::stable_sort(all, {}, &Promotion::cost);
    std::vector<Promotion> frontier;
    for (Promotion& promotion : all) {
        if (frontier.empty() || promotion.noise < frontier.back().noise)
            frontier.push_back(std::move(promotion));
    }
    return frontier;
}

} // namespace quantscope
