#include "core/explain/remedies.h"

#include "core/base/contains.h"
#include "core/ops/operators.h"
#include "core/plan/edits.h"
#include "core/plan/explain.h"
#include "core/plan/readable_rules.h"
#include "core/tuning/ladder.h"

#include <numeric>

namespace quantscope {
namespace {

constexpr Mark eightBitWeightsOnly{Precision::Int8, 8, true};

bool isMostlyWeights(const ShareRow& row)
{
    return row.whole.share.weights > row.whole.share.activations;
}

Precision colourOfMark(Mark mark)
{
    return mark.isWeightOnly ? Precision::Float32 : mark.precision;
}

/// The title and the description of giving some nodes this mark.
std::pair<Message, Message> wordsFor(Mark mark, bool isForWeights)
{
    if (!isQuantized(mark.precision))
        return {Message("Keep it in {}", nameOf(mark.precision)),
                Message("Nothing in it is rounded to integers, and its weights take more room.")};
    if (mark.precision == Precision::Int16 && mark.weightBits == 16)
        return {Message("Give it 16 bits throughout"),
                Message("It stays in integers, with 16 bits for its weights and its activations.")};
    if (mark.precision == Precision::Int16)
        return {Message("Give its activations 16 bits"), Message("It stays in integers, and the file does not grow.")};
    if (isForWeights)
        return {Message("Give its weights 8 bits"), Message("Only these weights take more room.")};
    return {Message("Keep its activations in float"),
            Message("The weights stay in 8 bits, so the file does not grow.")};
}

/// Lists of names with the same mark become one rule.
void addRule(std::vector<Rule>& rules, Rule rule)
{
    const auto isSameList = [&](const Rule& other) {
        return other.selector.kind == Selector::Kind::Nodes && rule.selector.kind == Selector::Kind::Nodes &&
               other.mark() == rule.mark();
    };
    if (const auto list = std::ranges::find_if(rules, isSameList); list != rules.end()) {
        std::vector<std::string>& names = list->selector.terms;
        const std::set<std::string> known(names.begin(), names.end());
        std::ranges::copy_if(rule.selector.terms, std::back_inserter(names),
                             [&](const std::string& name) { return !known.contains(name); });
    } else if (!contains(rules, rule)) {
        rules.push_back(std::move(rule));
    }
}

class RemedyFinder {
public:
    RemedyFinder(const RemedyProblem& problem, std::span<const ShareRow> rows, std::size_t row)
        : m_problem(problem), m_model(problem.model), m_rows(rows), m_row(rows[row])
    {
    }

    std::vector<Remedy> find() &&
    {
        const std::vector<Mark> marks = marksThatHelp(m_row);
        if (!marks.empty()) {
            addMark(marks.front());
            if (!addWorstLayers(marks.front()) && marks.size() > 1)
                addMark(marks[1]);
            addLargestCauses(marks.front());
        }
        addOtherDefaults();
        return std::move(m_remedies);
    }

private:
    Recipe recipeWith(const std::vector<Rule>& rules) const
    {
        Recipe recipe = m_problem.recipe;
        for (const Rule& rule : rules)
            recipe = withMark(std::move(recipe), rule.selector, rule.mark());
        return recipe;
    }

    Rule ruleFor(const std::vector<std::vector<NodeId>>& nodesByLayer, Mark mark) const
    {
        return Rule::of(selectorAcrossLayers(m_model.source(), m_problem.structure.paths, nodesByLayer), mark);
    }

    /// Each gives the row's worst node more bits than the one before where it needs them, and leaves it on the target.
    std::vector<Mark> marksThatHelp(const ShareRow& row) const
    {
        const auto bitsIn = [&](const Plan& plan) {
            const Scheme scheme = outcomeOf(m_model, plan, row.whole.worst).scheme();
            // A node without weights holds its constants as it does its activations.
            const bool ownsWeights = isMostlyWeights(row) && scheme.weights.isQuantized();
            return (ownsWeights ? scheme.weights : scheme.activations).bits();
        };
        const NodeId worst = m_model.tidiedNode(row.whole.worst);
        int bits = bitsIn(m_problem.plan);
        std::vector<Mark> marks;
        for (const Mark mark : widerMarksFor(m_problem.plan)) {
            if (!worst || (mark.isWeightOnly && storedWeightSlots(m_model.tidied(), m_model.tidied()[worst]).empty()))
                continue;
            const Plan plan = m_problem.planOf(recipeWith({ruleFor(row.nodesByLayer(), mark)}));
            const bool fallsBack = plan.nodes[worst].fallback && !m_problem.plan.nodes[worst].fallback;
            if (!plan.hasErrors() && !fallsBack && bitsIn(plan) > bits) {
                marks.push_back(mark);
                bits = bitsIn(plan);
            }
        }
        return marks;
    }

    /// A tensor stays rounded while any node around it asks for that. These are the tidied nodes that would still round
    /// the guilty tensors of `marked`, after those have their mark.
    std::vector<NodeId> accomplicesOf(const Suspects& marked, const Plan& plan) const
    {
        constexpr double notablePart = 0.1;
        const std::set<NodeId> own(marked.nodes.begin(), marked.nodes.end());
        const auto isGuilty = [&](const RoundedTensor& tensor, NodeId blamed) {
            const NodeId id = sourceNodeOf(m_model, blamed);
            const Cause* cause = own.contains(id) ? m_problem.shares.causeOf(id) : nullptr;
            return cause && cause->tensor == m_model.tidied()[tensor.main.value].name &&
                   m_problem.shares.of(id).total() >= notablePart * m_problem.shares.of(marked.worst).total();
        };
        std::set<NodeId> accomplices;
        for (const RoundedTensor& tensor : m_problem.tensors) {
            if (tensor.isStored() ||
                std::ranges::none_of(tensor.blamed, [&](NodeId id) { return isGuilty(tensor, id); }))
                continue;
            for (const NodeId id : tensor.rounders) {
                const bool stillRounds =
                    plan.nodes[id].scheme().activations.bits() <= tensor.main.rounding.format().bits();
                // Another layer that reads the same input has a rounding, and a share, of its own.
                if (stillRounds && !contains(tensor.blamed, id) && !own.contains(sourceNodeOf(m_model, id)))
                    accomplices.insert(id);
            }
        }
        return {accomplices.begin(), accomplices.end()};
    }

    std::vector<Rule> rulesFor(const std::vector<std::vector<NodeId>>& nodesByLayer, Mark mark)
    {
        std::vector<NodeId> nodes;
        for (const std::vector<NodeId>& ofLayer : nodesByLayer)
            nodes.insert(nodes.end(), ofLayer.begin(), ofLayer.end());
        std::vector<Rule> rules{ruleFor(nodesByLayer, mark)};
        const Plan plan = m_problem.planOf(recipeWith(rules));
        std::vector<NodeId> layers = accomplicesOf(Suspects::of(nodes, m_problem.shares), plan);

        m_marksAccomplices = m_marksAccomplices || !layers.empty();

        // A mark on the weights alone says nothing to a node that has none.
        std::vector<NodeId> others;
        const auto takesMark = [&](NodeId id) {
            return !mark.isWeightOnly || !storedWeightSlots(m_model.tidied(), m_model.tidied()[id]).empty();
        };
        std::ranges::remove_copy_if(layers, std::back_inserter(others), takesMark);
        std::erase_if(layers, std::not_fn(takesMark));
        for (const auto& [group, wanted] : {std::pair(layers, mark), std::pair(others, Mark())}) {
            if (group.empty())
                continue;
            for (Rule& rule : readableRulesFor(m_model, plan, group, {}, wanted))
                addRule(rules, std::move(rule));
        }
        return rules;
    }

    void addRules(Message title, Message description, const Message& subject, std::vector<Rule> rules)
    {
        if (std::exchange(m_marksAccomplices, false))
            description =
                Message::list({description, Message("Neighbours that round the same tensors are marked too.")}, " ");
        const Mark mark = rules.front().mark();
        Recipe recipe = recipeWith(rules);
        if (recipe == m_problem.recipe || m_problem.planOf(recipe).hasErrors())
            return;
        m_remedies.push_back({.title = std::move(title),
                              .description = std::move(description),
                              .change = Message("Adds {}.", countOf(rules.size(), "rule", "rules")),
                              .recipe = std::move(recipe),
                              .name = Message("{} as {}", subject, mark.name()),
                              .rules = std::move(rules),
                              .badge = mark.name(),
                              .colour = colourOfMark(mark)});
    }

    void addMark(Mark mark)
    {
        auto [title, description] = wordsFor(mark, isMostlyWeights(m_row));
        addRules(std::move(title), std::move(description), m_row.title(), rulesFor(m_row.nodesByLayer(), mark));
    }

    /// Returns whether a few layers hold most of the role's share.
    bool addWorstLayers(Mark mark)
    {
        constexpr double mostOfTheRole = 0.6;
        std::vector<std::size_t> worst(m_row.layers.size());
        std::iota(worst.begin(), worst.end(), 0);
        std::ranges::stable_sort(worst, std::greater(), [&](std::size_t at) { return m_row.layers[at].share.total(); });
        double share = 0;
        std::size_t count = 0;
        while (count < worst.size() && share < mostOfTheRole * m_row.whole.share.total())
            share += m_row.layers[worst[count++]].share.total();
        if (!m_row.stack || 2 * count > worst.size())
            return false;

        worst.resize(count);
        std::ranges::sort(worst);
        std::vector<std::string> numbers;
        std::vector<std::vector<NodeId>> nodes;
        for (const std::size_t layer : worst) {
            numbers.push_back(m_problem.structure.stacks[*m_row.stack].numbers[layer]);
            nodes.push_back(m_row.layers[layer].nodes);
        }
        const Message layers =
            count == 1 ? Message("layer {}", numbers.front()) : Message("layers {}", someOf(numbers, 4));
        addRules(Message("Only in {}", layers), Message("The same fix, for {} of the error.", percentOf(share)),
                 Message("{} in {}", m_row.name, layers), rulesFor(nodes, mark));
        return true;
    }

    /// One cause alone often leaves so much error that fixing it hardly shows.
    void addLargestCauses(Mark markOfRow)
    {
        constexpr double mostOfTheError = 0.8;
        constexpr double leastShare = 0.02;
        const std::size_t mostRows = m_row.whole.nodes.size() == 1 ? 8 : 3;
        std::vector<Rule> rules = rulesFor(m_row.nodesByLayer(), markOfRow);
        std::vector<std::string> names{m_row.name};
        double share = m_row.whole.share.total();
        for (const ShareRow& row : m_rows.first(std::min(mostRows, m_rows.size()))) {
            if (share >= mostOfTheError || names.size() == mostRows || row.whole.share.total() < leastShare)
                break;
            const std::vector<Mark> marks = &row == &m_row ? std::vector<Mark>() : marksThatHelp(row);
            if (marks.empty())
                continue;
            for (Rule& rule : rulesFor(row.nodesByLayer(), marks.front()))
                addRule(rules, std::move(rule));
            names.push_back(row.name);
            share += row.whole.share.total();
        }
        if (names.size() > 1)
            addRules(Message("Fix {} causes together", names.size()),
                     Message("{} cause {} of the error.", someOf(names), percentOf(share)), someOf(names, 2),
                     std::move(rules));
    }

    void addDefault(Remedy remedy)
    {
        remedy.name = remedy.title;
        const Plan plan = m_problem.planOf(remedy.recipe);
        // A mode that has no kernel for any of the model's layers only stores the weights, as another remedy does.
        const auto isInMode = [&](const NodePlan& node) { return node.isQuantized() && node.mode == plan.mode; };
        if (!plan.hasErrors() && std::ranges::any_of(plan.nodes, isInMode))
            m_remedies.push_back(std::move(remedy));
    }

    /// What helps with the activations of all nodes at once.
    void addOtherDefaults()
    {
        const Plan& plan = m_problem.plan;
        if (isMostlyWeights(m_row) || plan.mode == Mode::WeightOnly)
            return;
        const auto inMode = [&](Mode mode) {
            Recipe recipe = m_problem.recipe;
            recipe.setMode(mode);
            // Another mode calibrates nothing, and would warn of a method that is chosen in vain.
            Recipe usual;
            usual.setEffort(recipe.effort);
            recipe.calibration = usual.calibration;
            return recipe;
        };
        const IntegerSupport* wide = plan.target.supportFor(Precision::Int16, plan.mode);
        if (plan.mode == Mode::Static && plan.defaultPrecision == Precision::Int8 && wide && !wide->kernels.empty()) {
            Recipe recipe = m_problem.recipe;
            recipe.setActivations(wide->activations.front());
            addDefault(
                {.title = Message("Give all activations 16 bits"),
                 .description = Message("The whole model stays in integers, but each layer does twice the work."),
                 .change = Message("Changes the type of the activations."),
                 .recipe = recipe,
                 .badge = nameOf(Precision::Int16),
                 .colour = Precision::Int16});
        }
        if (plan.mode == Mode::Static && plan.target.offers(Precision::Int8, Mode::Dynamic))
            addDefault({.title = Message("Quantize dynamically"),
                        .description = Message("Each layer measures the range of its input as it runs, and all else "
                                               "stays in float."),
                        .change = Message("Changes the mode."),
                        .recipe = inMode(Mode::Dynamic),
                        .badge = "dyn8",
                        .colour = Precision::Int8});
        if (plan.target.offers(Precision::Int8, Mode::WeightOnly))
            addDefault({.title = Message("Quantize weights only"),
                        .description = Message("Every layer runs in float. The file stays small, but do not expect it "
                                               "to be faster."),
                        .change = Message("Changes the mode."),
                        .recipe = inMode(Mode::WeightOnly),
                        .badge = eightBitWeightsOnly.name()});
    }

    const RemedyProblem& m_problem;
    const Model& m_model;
    std::span<const ShareRow> m_rows;
    const ShareRow& m_row;
    std::vector<Remedy> m_remedies;
    /// Of the remedy that is being put together.
    bool m_marksAccomplices = false;
};

} // namespace

std::vector<Mark> widerMarksFor(const Plan& plan)
{
    std::vector<Mark> marks;
    for (const Ladder& ladder : laddersFor(plan, Cost::Latency))
        std::ranges::copy_if(ladder, std::back_inserter(marks), [&](Mark mark) { return !contains(marks, mark); });
    // In that mode, int8 is only another name for w8.
    if (plan.mode == Mode::WeightOnly)
        std::erase(marks, Mark{Precision::Int8});
    // It lies between the integers and the floats.
    if (plan.target.offers(Precision::Int8, Mode::WeightOnly))
        marks.insert(std::ranges::find_if(marks, [](Mark mark) { return !isQuantized(mark.precision); }),
                     eightBitWeightsOnly);
    return marks;
}

Message meaningOf(Mark mark)
{
    if (!isQuantized(mark.precision))
        return Message("no integers at all");
    const int weightBits = mark.weightBits > 0 ? mark.weightBits : 8;
    if (mark.isWeightOnly)
        return Message("{}-bit weights, float activations", weightBits);
    return Message("{}-bit weights, {}-bit activations", weightBits, schemeOf(mark.precision).activations.bits());
}

std::vector<Remedy> remediesFor(const RemedyProblem& problem, std::span<const ShareRow> rows, std::size_t row)
{
    return RemedyFinder(problem, rows, row).find();
}

} // namespace quantscope
