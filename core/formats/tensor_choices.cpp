#include "core/formats/tensor_choices.h"

#include "core/plan/explain.h"
#include "core/target/operators.h"

#include "core/formats/units.h"
#include "core/graph/constants.h"
#include "core/tidy/passes.h"
#include <algorithm>

namespace quantscope {
namespace {

struct TensorChoice {
    ElementType type = ElementType::Float32;
    /// Absent for float, and for a tensor that tidying merged away.
    QuantizerId quantizer{};
};

class Chooser {
public:
    Chooser(const OverrideRequest& request, bool useTidied)
        : m_request(request), m_model(request.model), m_plan(request.plan), m_tidied(m_model.tidied()),
          m_useTidied(useTidied), m_graph(useTidied ? m_tidied : m_model.source())
    {
    }

    std::vector<Entry> run(Meaning meaning, OverrideFile& file) &&
    {
        std::vector<Entry> entries;
        for (const ValueId id : m_graph.values().ids()) {
            const Value& value = m_graph[id];
            if (value.scope != mainScope || !isFloat(value.type))
                continue;
            const ValueId planned = m_useTidied ? id : m_model.tidiedValue(id);
            std::optional<TensorChoice> choice;
            if (meaning == Meaning::Producer)
                choice = planned ? choose(planned) : chooseForMerged(value);
            else if (planned && m_plan.values[planned].primary() && m_tidied[planned].name == value.name)
                choice = integerChoice(m_plan.values[planned].primary());
            if (choice)
                entries.push_back(entryOf(value, *choice));
            if (choice && planned)
                noteSecondEncoding(planned, *choice);
        }
        if (std::ranges::any_of(m_plan.quantizers, [&](const Quantizer& quantizer) {
                return m_tidied[quantizer.value].scope != mainScope;
            }))
            file.warn(Message("The format cannot name the tensors inside If, Loop and Scan, so the file lacks them."));
        if (!m_conflicts.empty())
            file.warn(Message(
                "The other tool's model may differ from this one. The format holds one encoding for each tensor, while "
                "here the tensors named {} each have several readers that round them in different ways.",
                someOf(m_conflicts)));
        return entries;
    }

private:
    Entry entryOf(const Value& value, const TensorChoice& choice) const
    {
        Entry entry{value.constant ? Entry::Kind::Parameter : Entry::Kind::Activation, value.name, choice.type};
        if (!choice.quantizer)
            return entry;
        const Quantizer& quantizer = m_plan.quantizers[choice.quantizer];
        entry.given = m_request.encodings ? overrideOf((*m_request.encodings)[choice.quantizer])
                                          : TensorOverride{.isSymmetric = quantizer.isSymmetric,
                                                           .axis = quantizer.axis,
                                                           .blockSize = quantizer.blockSize};
        if (!m_request.encodings && quantizer.guardedSums)
            entry.given.reducesRange = true;
        return entry;
    }

    void noteSecondEncoding(ValueId id, const TensorChoice& choice)
    {
        const auto isOther = [&](const Use& use) {
            const QuantizerId read = m_plan.nodes[use.node].feeds[use.slot].quantizer;
            // Every tool converts the inputs of a Concat to its grid itself.
            if (read && m_plan.target.needsKernels && m_plan.quantizers[read].rangeOf == m_tidied[use.node].output())
                return false;
            if (!m_tidied[id].constant)
                return read && m_request.encodings && differ(choice, integerChoice(read));
            return read ? differ(choice, integerChoice(read)) : isInteger(choice.type);
        };
        if (std::ranges::any_of(m_tidied[id].uses, isOther))
            m_conflicts.push_back(m_tidied[id].name);
    }

    std::optional<TensorChoice> choose(ValueId id)
    {
        const Value& value = m_tidied[id];
        if (!value.producer)
            return chooseByReaders(id);
        const NodePlan& producer = m_plan.nodes[value.producer];
        if (hasNothingToQuantize(producer.reason))
            return chooseByReaders(id);
        if (!producer.isStatic())
            return producer.reason == Reason::Marked && !isInteger(producer.precision) ? floatChoice(producer.precision)
                                                                                       : chooseByReaders(id);

        if (const NodeId clamp = absorbedClampOf(m_tidied, m_plan, id))
            id = m_tidied[clamp].output();
        const QuantizerId produced = m_plan.values[id].produced;
        // These formats have no integer layer with a float result: a float entry would turn the whole layer float.
        return produced ? integerChoice(produced) : chooseWithoutQ(id, producer);
    }

    TensorChoice chooseWithoutQ(ValueId id, const NodePlan& producer) const
    {
        const QuantizerId read = m_plan.values[id].primary();
        return read ? integerChoice(read) : TensorChoice{.type = producer.activations};
    }

    std::optional<TensorChoice> chooseByReaders(ValueId id)
    {
        std::vector<TensorChoice> wanted;
        if (m_tidied[id].isOutput)
            wanted.push_back(floatChoice(Precision::Float32));
        for (const Use& use : m_tidied[id].uses) {
            const NodePlan& reader = m_plan.nodes[use.node];
            const bool isMarkedFloat = reader.reason == Reason::Marked && !isInteger(reader.precision);
            const bool isData = isDataSlot(m_tidied[use.node], use.slot) ||
                                (isMarkedFloat && followsNodeType(m_tidied[use.node], use.slot));
            if (const QuantizerId quantizer = reader.feeds[use.slot].quantizer)
                wanted.push_back(integerChoice(quantizer));
            else if (isData && !hasNothingToQuantize(reader.reason) && !isInteger(reader.precision))
                wanted.push_back(floatChoice(reader.precision));
        }
        if (wanted.empty())
            return std::nullopt;
        return std::ranges::max(wanted, {}, [](const TensorChoice& choice) {
            return std::pair(isFloat(choice.type), bitsOf(choice.type));
        });
    }

    /// A tensor of the user's file that tidying merged away goes with the node that it belonged to.
    std::optional<TensorChoice> chooseForMerged(const Value& value)
    {
        const bool isResult = value.producer && !isLiteral(m_graph[value.producer]);
        if (!isResult && value.uses.empty())
            return std::nullopt;
        const NodeId node = m_model.tidiedNode(isResult ? value.producer : value.uses.front().node);
        if (!node || !m_tidied[node].output() || (!isResult && isInteger(m_plan.nodes[node].precision)))
            return std::nullopt;
        if (!isInteger(m_plan.nodes[node].precision))
            return floatChoice(m_plan.nodes[node].precision);
        std::optional<TensorChoice> choice = choose(m_tidied[node].output());
        if (choice)
            choice->quantizer = {};
        return choice;
    }

    bool differ(const TensorChoice& one, const TensorChoice& other) const
    {
        const Encodings* encodings = m_request.encodings;
        return one.type != other.type ||
               (encodings && one.quantizer && (*encodings)[one.quantizer] != (*encodings)[other.quantizer]);
    }

    TensorChoice integerChoice(QuantizerId id) const { return {.type = m_plan.quantizers[id].type, .quantizer = id}; }

    static TensorChoice floatChoice(Precision precision)
    {
        return {.type = precision == Precision::Float16 ? ElementType::Float16 : ElementType::Float32};
    }

    const OverrideRequest& m_request;
    const Model& m_model;
    const Plan& m_plan;
    const Graph& m_tidied;
    bool m_useTidied;
    const Graph& m_graph;
    std::vector<std::string> m_conflicts;
};

} // namespace

std::vector<Entry> chooseForTensors(const OverrideRequest& request, Meaning meaning, OverrideFile& file)
{
    const Model& model = request.model;
    const auto fitsOnlyTidied = [&](const Quantizer& quantizer) {
        const Value& value = model.tidied()[quantizer.value];
        const ValueId source = model.source().findValue(value.name);
        // Tools take the result of a Constant node for an activation, which has one scale.
        const bool needsInitializer = value.constant && (quantizer.axis || meaning == Meaning::Rounding);
        return value.isDerived || !source || (needsInitializer && !model.source()[source].constant);
    };
    if (request.repaired) {
        file.floatModel.reset();
        bringModel(*request.repaired, phrase("Repairs changed some weights"), file);
    }
    const bool namesWeights = request.encodings || meaning == Meaning::Rounding;
    if (computesInHalf(model.source()) ||
        (namesWeights && std::ranges::any_of(request.plan.quantizers, fitsOnlyTidied)))
        bringModel(model.tidied(), phrase("Tidying changed some weights, or made initializers of them"), file);
    return Chooser(request, file.floatModel != nullptr).run(meaning, file);
}

void dropBlocks(std::vector<Entry>& entries, OverrideFile& file)
{
    std::vector<std::string> names;
    for (Entry& entry : entries) {
        if (entry.given.blockSize > 0) {
            entry.given = {.isSymmetric = entry.given.isSymmetric};
            names.push_back(entry.name);
        }
    }
    if (!names.empty())
        file.warn(Message("The format has no blocks, so it gives only the type of {}.", someOf(names)));
}

std::vector<std::string> roundedForSomeReaders(const OverrideRequest& request, const std::vector<Entry>& entries)
{
    const Graph& graph = request.model.tidied();
    std::vector<std::string> names;
    const auto readsExactly = [&](const Use& use) {
        const NodePlan& reader = request.plan.nodes[use.node];
        return !reader.feeds[use.slot].quantizer && !hasNothingToQuantize(reader.reason);
    };
    for (const Entry& entry : entries) {
        const ValueId id = graph.findValue(entry.name);
        if (id && isInteger(entry.type) && !graph[id].constant && std::ranges::any_of(graph[id].uses, readsExactly))
            names.push_back(entry.name);
    }
    return names;
}

} // namespace quantscope
