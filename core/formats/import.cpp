#include "core/formats/import.h"

#include "core/base/contains.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/graph/constants.h"
#include "core/plan/edits.h"
#include "core/plan/explain.h"
#include "core/recipe/node_finder.h"
#include "core/validation/stored_encodings.h"
#include <ranges>

namespace quantscope {

namespace {

using Kind = Entry::Kind;

Precision precisionOf(ElementType type)
{
    if (isFloat(type))
        return type == ElementType::Float32 ? Precision::Float32 : Precision::Float16;
    return bitsOf(type) >= 16 ? Precision::Int16 : Precision::Int8;
}

class Importer {
public:
    Importer(const Model& model, const Entries& file, Recipe& recipe)
        : m_model(model), m_graph(model.source()), m_finder(m_graph), m_file(file), m_recipe(recipe)
    {
        for (const Entry& entry : file.entries) {
            if (entry.isTensor())
                m_tensors[m_graph.findValue(entry.name)] = &entry;
        }
    }

    std::vector<std::string> run() &&
    {
        if (m_file.activations)
            m_recipe.activations = m_file.activations;
        if (m_file.weights)
            m_recipe.weights = m_file.weights;
        m_recipe.perChannel = m_file.perChannel.value_or(m_recipe.perChannel);
        for (const auto& [value, entry] : m_tensors) {
            if (isFloat(m_graph[value].type))
                concerning(entry->name, [&] { addTensor(value, *entry); });
        }
        for (const Entry& entry : m_file.entries) {
            if (entry.isTensor())
                continue;
            for (const NodeId node : nodesOf(m_finder, entry))
                m_marks[node] = precisionOf(entry.type);
        }
        markOmitted();
        addRules();
        std::vector<std::string> notes;
        notes.reserve(m_file.notes.size() + m_notes.size());
        for (const Message& note : m_file.notes)
            notes.push_back(note.text());
        for (const auto& [note, names] : m_notes)
            notes.push_back(phrase("{}: {}.", note, abridged(names)));
        return notes;
    }

private:
    const Entry* entryOf(ValueId id) const { return m_tensors.contains(id) ? m_tensors.at(id) : nullptr; }

    void addTensor(ValueId id, const Entry& entry)
    {
        const Value& value = m_graph[id];
        const bool isConstant = isStored(m_graph, id);
        if (isFloat(entry.type)) {
            markFloat(id, precisionOf(entry.type));
            return;
        }
        if (isConstant && isBias(id)) {
            if (entry.type != ElementType::Int32)
                m_notes[phrase(
                            "A bias is int32 with its input's scale times its weight's, so these entries are not used")]
                    .push_back(entry.name);
            return;
        }
        markReadersOfConversion(id, entry);
        // Without a sign or numbers, an entry of Qualcomm's is a mark.
        if (entry.kind == Kind::Activation && !isConstant && !entry.given.hasNumbers() && value.producer) {
            m_marks[value.producer] = precisionOf(entry.type);
            return;
        }
        // The tensor between a node and the clamp that it absorbs is never rounded. A clamp absorbs no other.
        const auto isClamp = [&](NodeId node) { return behaviourOf(m_graph[node]) == Behaviour::Clamp; };
        if (const NodeId next = m_graph.soleConsumer(id);
            next && isClamp(next) && value.producer && !isClamp(value.producer)) {
            const Entry* clamped = entryOf(m_graph[next].output());
            if (clamped && clamped->type == entry.type && clamped->given == entry.given)
                return;
        }
        if (const TensorOverride given = overrideFor(id, entry); given != TensorOverride()) {
            given.check();
            m_recipe.overrides[entry.name] = given;
        }
    }

    TensorOverride overrideFor(ValueId id, const Entry& entry)
    {
        TensorOverride given = entry.given;
        if (entry.type != ElementType::Undefined)
            given.type = entry.type;
        if (!given.scales.empty())
            given.isSymmetric.reset();
        if (!isStored(m_graph, id))
            return given;
        given.axis = axisOf(m_graph, id, entry.given);
        given.isPerTensor = !given.axis && given.blockSize == 0 && (given.hasNumbers() || entry.kind == Kind::Tensor);
        if (entry.kind != Kind::Tensor && given.blockSize > 0 && given.axis == 0 &&
            fixedDimsOf(m_graph[id]).size() == 2)
            transposeBlocks(given, fixedDimsOf(m_graph[id])[1]);
        if (!given.hasNumbers() || given.isForFolded || !m_model.changesValuesOf(id))
            return given;
        m_notes[phrase("A BatchNorm is folded into these weights, so they keep their type and get new scales")]
            .push_back(entry.name);
        return {.type = given.type, .axis = given.axis, .blockSize = given.blockSize, .isPerTensor = given.isPerTensor};
    }

    bool isBias(ValueId id) const
    {
        return std::ranges::any_of(m_graph[id].uses, [&](const Use& use) {
            return use.slot == biasSlot && (hasWeights(m_graph[use.node]) || entryOf(id)->type == ElementType::Int32);
        });
    }

    /// A node is wholly float or wholly integer, and one float weight or bias makes a layer float.
    void markFloat(ValueId id, Precision precision)
    {
        if (m_graph[id].producer && !isStored(m_graph, id)) {
            m_marks[m_graph[id].producer] = precision;
            return;
        }
        if (!isStored(m_graph, id))
            return;
        for (const Use& use : m_graph[id].uses) {
            const Node& reader = m_graph[use.node];
            const Entry* result = entryOf(reader.output());
            // A bias may be float beside integers, and a shared weight is listed with the widest of its readers.
            const bool staysInteger =
                result && isInteger(result->type) && (use.slot == biasSlot || m_graph[id].uses.size() > 1);
            if (hasWeights(reader) && !staysInteger)
                m_marks.emplace(use.node, precision);
        }
    }

    void markReadersOfConversion(ValueId id, const Entry& entry)
    {
        if (entry.converted == ElementType::Undefined)
            return;
        for (const Use& use : m_graph[id].uses) {
            if (entry.others.empty() || contains(entry.others, m_graph[use.node].name))
                m_marks.emplace(use.node, precisionOf(entry.converted));
        }
        m_notes[phrase("Where readers convert these, the range is the tensor's own")].push_back(entry.name);
    }

    void markOmitted()
    {
        const bool listsWeights = m_file.omitsFloat && std::ranges::any_of(m_tensors, [&](const auto& listed) {
                                      return isStored(m_graph, listed.first);
                                  });
        for (const NodeId id : m_graph.order()) {
            const Node& node = m_graph[id];
            const NodeId tidied = m_model.tidiedNode(id);
            const ValueId weight = tidied && hasWeights(node) ? m_model.tidied()[tidied].input(weightSlot) : ValueId();
            const bool lacksWeight = listsWeights && m_model.tidied().constantOf(weight) &&
                                     !entryOf(m_graph.findValue(m_model.tidied()[weight].name)) &&
                                     !entryOf(node.input(weightSlot));
            const bool isOtherType = !m_file.quantizedOperators.empty() &&
                                     !contains(m_file.quantizedOperators, node.op) && tidied &&
                                     m_model.tidied()[tidied].op == node.op && hasWeights(node);
            if (lacksWeight || isOtherType)
                m_marks.emplace(id, Precision::Float32);
        }
    }

    /// A whole module becomes a glob. Nodes that compute on no floats may belong to it or not.
    void addRules()
    {
        std::map<Precision, std::set<NodeId>> marked;
        for (const auto& [node, precision] : m_marks)
            marked[precision].insert(node);
        // The floats come last, and so win on nodes that tidying merges.
        std::ranges::for_each(marked | std::views::reverse, [&](auto& group) {
            auto& [precision, nodes] = group;
            for (const Selector& module : wholeModules(nodes, precision)) {
                m_recipe = withMark(std::move(m_recipe), module, precision);
                for (const NodeId id : m_finder.select(module))
                    nodes.erase(id);
            }
            Selector rest{Selector::Kind::Nodes};
            for (const NodeId id : nodes)
                rest.terms.push_back(m_graph[id].name);
            if (!nodes.empty())
                m_recipe = withMark(m_recipe, rest, precision);
        });
    }

    std::vector<Selector> wholeModules(const std::set<NodeId>& nodes, Precision precision) const
    {
        std::map<std::string, std::pair<std::size_t, bool>> modules;
        for (const NodeId id : m_graph.nodes().ids()) {
            const Node& node = m_graph[id];
            const bool isIdle = isConstantNode(m_graph, id) || std::ranges::none_of(node.outputs, [&](ValueId result) {
                                    return result && isFloat(m_graph[result].type);
                                });
            for (const Selector& module : enclosingModules(node.name)) {
                auto& [count, isBroken] = modules[module.terms[0]];
                count += nodes.contains(id) ? 1 : 0;
                isBroken = isBroken || (m_marks.contains(id) ? m_marks.at(id) != precision : !isIdle);
            }
        }
        std::vector<Selector> whole;
        std::string_view outer = "\n";
        // In this order, the modules inside one follow it directly.
        for (const auto& [glob, state] : modules) {
            if (state.first < 2 || state.second || glob.starts_with(outer))
                continue;
            whole.push_back({Selector::Kind::Glob, {glob}});
            outer = std::string_view(glob).substr(0, glob.size() - 1);
        }
        return whole;
    }

    const Model& m_model;
    const Graph& m_graph;
    NodeFinder m_finder;
    const Entries& m_file;
    Recipe& m_recipe;
    std::map<ValueId, const Entry*> m_tensors;
    std::map<NodeId, Precision> m_marks;
    std::map<std::string, std::vector<std::string>> m_notes;
};

} // namespace

std::vector<std::string> importOverrides(const Model& model, const OverrideCheck& check, Recipe& recipe)
{
    return concerning(toUtf8(check.path), [&] {
        OverrideCheck open{.problems = check.problems};
        std::erase_if(open.problems, [](const Problem& problem) { return problem.repair == Problem::Repair::Certain; });
        const bool canFix = std::ranges::all_of(
            open.problems, [](const Problem& problem) { return problem.repair == Problem::Repair::Likely; });
        const Message remedy =
            Message::byAudience(Message(" 'check --fix' repairs it."), Message(" File > Check Overrides repairs it."));
        if (!open.problems.empty())
            throw Error("it cannot be imported as it is.{}\n  {}", canFix ? remedy : Message(),
                        joined(describeProblems(open, 3), "\n  "));
        Recipe result = recipe;
        std::vector<std::string> notes = Importer(model, check.contents, result).run();
        if (!check.problems.empty())
            notes.insert(notes.begin(), phrase("Repaired {} that the other tool would ignore or misread. {}",
                                               counted(check.listed - check.applied, "entry", "entries"),
                                               joined(describeProblems(check, 1), " ")));
        recipe = std::move(result);
        return notes;
    });
}

std::vector<std::string> markNodesWithoutRange(const Model& model, Recipe& recipe)
{
    const CalibrationSummary nothingSeen(model.tidied().values().size());
    const Plan plan = makePlan(model, recipe, &nothingSeen);
    std::vector<NodeId> uncovered = model.tidied().order();
    std::erase_if(uncovered, [&](NodeId id) { return plan.nodes[id].reason != Reason::NotCalibrated; });
    if (uncovered.empty() || std::ranges::none_of(plan.nodes, &NodePlan::isStatic))
        return {};
    std::vector<std::string> names = sourceNamesOf(model, uncovered);
    recipe = withMark(std::move(recipe), {Selector::Kind::Nodes, names}, Precision::Float32);
    return names;
}

std::optional<std::string> markLayersWithoutRange(const Model& model, const OverrideCheck& check, Recipe& recipe)
{
    if (check.dialect != "tensorrt-cache" && check.dialect != "ort-calibration-table")
        return std::nullopt;
    const std::vector<std::string> names = markNodesWithoutRange(model, recipe);
    if (names.empty())
        return std::nullopt;
    return phrase("{} has no ranges for {}, and there are no calibration samples. Left in float, as TensorRT does: {}.",
                  toUtf8(check.path), counted(names.size(), "node", "nodes"), abridged(names));
}

} // namespace quantscope
