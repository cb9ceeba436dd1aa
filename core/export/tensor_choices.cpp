#include "core/export/tensor_choices.h"

#include "core/plan/explain.h"
#include "core/target/operators.h"

#include <algorithm>

namespace quantscope {
namespace {

class Chooser {
public:
    Chooser(const OverrideRequest& request, bool useTidied)
        : m_request(request), m_model(request.model), m_plan(request.plan), m_tidied(m_model.tidied()),
          m_useTidied(useTidied), m_graph(useTidied ? m_tidied : m_model.source())
    {
    }

    TensorChoices run() &&
    {
        TensorChoices choices{m_useTidied};
        for (const ValueId id : m_graph.values().ids()) {
            const Value& value = m_graph[id];
            if (value.scope != mainScope || value.type != ElementType::Float32)
                continue;
            const ValueId planned = m_useTidied ? id : m_model.tidiedValue(id);
            if (std::optional<TensorChoice> choice = planned ? choose(planned) : chooseForMerged(value)) {
                choice->name = value.name;
                choice->isParameter = value.constant.has_value();
                choices.tensors.push_back(*choice);
            }
        }
        if (std::ranges::any_of(m_plan.quantizers, [&](const Quantizer& quantizer) {
                return m_tidied[quantizer.value].scope != mainScope;
            }))
            choices.warnings.push_back(
                phrase("The format cannot name the tensors inside If, Loop and Scan, so the file lacks them."));
        if (!m_conflicts.empty())
            choices.warnings.push_back(phrase("The format has one entry per tensor, but nodes need {} in different "
                                              "ways. Each is listed with the widest.",
                                              abridged(m_conflicts)));
        return choices;
    }

private:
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
        TensorChoice widest = std::ranges::max(wanted, {}, [](const TensorChoice& choice) {
            return std::pair(isFloat(choice.type), bitsOf(choice.type));
        });
        if (m_tidied[id].constant &&
            std::ranges::any_of(wanted, [&](const auto& other) { return differ(widest, other); }))
            m_conflicts.push_back(m_tidied[id].name);
        return widest;
    }

    /// A tensor of the user's file that tidying merged away goes with the node that it belonged to.
    std::optional<TensorChoice> chooseForMerged(const Value& value)
    {
        const bool isResult = value.producer && !m_graph[value.producer].is("Constant");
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

TensorChoices chooseForTensors(const OverrideRequest& request)
{
    const Model& model = request.model;
    const auto fitsOnlyTidied = [&](const Quantizer& quantizer) {
        const Value& value = model.tidied()[quantizer.value];
        return value.isDerived || (value.constant && !model.source().findValue(value.name));
    };
    return Chooser(request, request.encodings && std::ranges::any_of(request.plan.quantizers, fitsOnlyTidied)).run();
}

} // namespace quantscope
