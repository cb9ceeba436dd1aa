#include "core/validation/validator.h"

#include "core/base/contains.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/onnx/onnx_tools.h"
#include "core/ops/operators.h"
#include "core/runtime/session.h"
#include "core/target/fallbacks.h"
#include "core/validation/fusion.h"
#include "core/validation/stored_encodings.h"
#include <cmath>

namespace quantscope {

namespace {

bool areClose(double one, double other)
{
    return std::abs(one - other) <= 1e-4 * std::max(std::abs(one), std::abs(other));
}

class Validator {
public:
    Validator(const Graph& graph, const Target& target) : m_graph(inferShapes(graph)), m_target(target) {}

    std::vector<Violation> run() &&
    {
        if (m_target.needsFixedShapes)
            checkShapes();
        if (const std::vector<std::string> missing = missingOperators(m_graph); !missing.empty())
            report(Message("It needs custom operators, and nothing behind them was run: {}.", someOf(missing)));
        for (const NodeId id : m_graph.order()) {
            m_node = &m_graph[id];
            if (isQuantize(*m_node) || isDequantize(*m_node))
                checkConversion();
            else if (!m_target.hasOperatorForm && isIntegerOperator())
                report(Message("The target does not take {}. Use Q/DQ.", m_node->op));
            else
                checkOperator(id);
        }
        return std::move(m_violations);
    }

private:
    /// Of the current node, or before the first of the whole model.
    void report(const Message& reason) { m_violations.push_back({m_node ? m_node->name : "", reason.text(), reason}); }

    void checkShapes()
    {
        for (const ValueId id : openInputsOf(m_graph))
            report(Message("The input '{}' needs a fixed shape.", m_graph[id].name));
    }

    bool isIntegerOperator() const
    {
        const IntegerSignature& signature = infoOf(*m_node).integer;
        return signature.isKernel() || signature.role == IntegerSignature::Role::DynamicQuantize;
    }

    std::optional<Encoding> inputEncoding(std::size_t slot) const
    {
        const Node* conversion = dequantizerOf(m_graph, m_node->input(slot));
        return conversion ? encodingOf(m_graph, *conversion) : std::nullopt;
    }

    bool readsOnlyIntegers() const
    {
        return std::ranges::all_of(m_node->dependencies(), [&](ValueId id) {
            return !m_graph[id].producer || !isFloat(m_graph[id].type) || dequantizerOf(m_graph, id);
        });
    }

    std::vector<ElementType> typesFor(bool isConstant) const
    {
        std::set<ElementType> types;
        for (const auto& [precision, support] : m_target.integers) {
            types.insert(support.activations.begin(), support.activations.end());
            if (isConstant)
                types.insert(support.weights.begin(), support.weights.end());
        }
        for (const auto& [mode, support] : m_target.modes) {
            if (isConstant)
                types.insert(support.weights.begin(), support.weights.end());
        }
        if (isConstant && !m_target.hasFloatBias)
            types.insert(ElementType::Int32);
        return {types.begin(), types.end()};
    }

    void checkConversion()
    {
        const std::optional<Encoding> encoding = encodingOf(m_graph, *m_node);
        if (!encoding) {
            if (m_target.needsKernels)
                report(Message("It needs an integer type, and a constant scale and zero point."));
            return;
        }
        if (!std::ranges::all_of(encoding->scales, [](float scale) { return std::isfinite(scale) && scale > 0; }))
            report(Message("Its scale is not a positive number."));
        // A pair is reported once, at its Q.
        const NodeId producer = m_graph[m_node->input(0)].producer;
        if (isDequantize(*m_node) && producer && isQuantize(m_graph[producer]))
            return;
        const bool isConstant = isStored(m_graph, m_node->input(0));
        if (const std::vector<ElementType> types = typesFor(isConstant); !contains(types, encoding->type))
            report(Message("It is {}, but {} must be one of {}.", nameOf(encoding->type),
                           isConstant ? Message("constants") : Message("activations"), listed(types)));
        else if (m_target.isSymmetric && !encoding->isSymmetric)
            report(Message("Its zero point must be 0."));
        if (m_target.needsKernels && encoding->axis && !isConstant)
            report(Message("An activation must have one scale."));
    }

    void checkOperator(NodeId id)
    {
        const std::optional<Encoding> input = inputEncoding(0);
        const Fusion fusion = predictFusion(m_graph, m_target, id);
        if (!fusion.kernel) {
            if (m_target.needsKernels && !m_target.quantizesInputsOnly && input && readsOnlyIntegers() &&
                quantizerOf(m_graph, m_node->output()) && !m_node->is(m_target.guard))
                report(
                    Message("It stands between a DQ and a Q, but cannot run in integers. {}", fusion.obstacleMessage));
            return;
        }
        if (const std::vector<ElementType>& types = fusion.kernel->activations;
            input && !types.empty() && !contains(types, input->type))
            report(Message("Its input is {}, but must be one of {}.", nameOf(input->type), listed(types)));
        const std::optional<Encoding> weight = inputEncoding(weightSlot);
        if (weight && (hasWeights(*m_node) || fusion.kernel->isWeighted)) {
            checkWeight(*fusion.kernel, *weight);
            if (input)
                checkBias(*input, *weight);
        }
        const Node* conversion = quantizerOf(m_graph, m_node->output());
        const std::optional<Encoding> output = conversion ? encodingOf(m_graph, *conversion) : std::nullopt;
        if (!output || !m_target.needsKernels || !fusion.kernel->outputRanges.contains(output->type))
            return;
        if (const Encoding demanded = encodeRange(fusion.kernel->outputRanges.at(output->type), output->type);
            demanded.zeroPoint != output->zeroPoint || !areClose(demanded.scales[0], output->scales[0]))
            report(Message("Its result must have the scale {} and the zero point {}.", demanded.scales[0],
                           demanded.zeroPoint));
    }

    void checkWeight(const Kernel& kernel, const Encoding& weight)
    {
        const ValueId value = m_node->input(weightSlot);
        if (!isStored(m_graph, value)) {
            if (weight.type != kernel.computedWeight.value_or(weight.type) && !kernel.convertsComputedWeight)
                report(Message("Its computed second input must be {}.",
                               nameOf(kernel.computedWeight.value_or(weight.type))));
            return;
        }
        if (m_target.needsKernels && !contains(kernel.weights, weight.type))
            report(Message("Its weight is {}, but must be one of {}.", nameOf(weight.type), listed(kernel.weights)));
        const std::optional<Shape>& shape = m_graph[dequantizerOf(m_graph, value)->input(0)].shape;
        const Dims dims = fixedDimsOf(shape).value_or(Dims(shape.value_or(Shape()).size(), 1));
        if (weight.axis)
            checkScales(kernel, weight, dims);
        else if (contains(kernel.perChannelWeights, weight.type) && outputChannels(*m_node, dims) > 1)
            report(Message("Its {} weight must have a scale per channel.", nameOf(weight.type)));
    }

    void checkScales(const Kernel& kernel, const Encoding& weight, const Dims& dims)
    {
        const Dims rank(dims.size(), 1);
        const std::optional<std::int64_t> axis =
            weight.blockSize > 0 ? blockAxis(*m_node, rank) : channelAxis(*m_node, rank);
        if (weight.blockSize > 0 && !contains(kernel.blockSizes, weight.blockSize))
            report(Message("{} takes no blocks of {}.", kernel.name, weight.blockSize));
        else if (!axis || kernel.perChannel == PerChannel::Never || contains(kernel.perTensorWeights, weight.type))
            report(Message("Its weight must have one scale."));
        else if (axis != weight.axis)
            report(Message("Its weight's scales run along axis {}, but the kernel reads them along axis {}.",
                           weight.axis.value_or(0), *axis));
        else if (weight.blockSize > 0 && kernel.needsWholeBlocks &&
                 (dims[*axis] % weight.blockSize != 0 || dims.back() % 2 != 0))
            report(Message("Its weight of {} does not divide into whole blocks of {}, in rows of an even length.",
                           formatDims(dims), weight.blockSize));
        else if (weight.blockSize == 0 &&
                 (m_target.needsKernels ? !weight.isSymmetric : isConvolution(*m_node) && !weight.zeroPoints.empty()))
            report(Message("A weight with a scale per channel must be symmetric."));
    }

    void checkBias(const Encoding& input, const Encoding& weight)
    {
        const std::optional<Encoding> bias = inputEncoding(biasSlot);
        if (!bias || m_target.hasFloatBias)
            return;
        bool isProduct =
            bias->scales.size() == 1 || weight.scales.size() == 1 || bias->scales.size() == weight.scales.size();
        for (std::size_t channel = 0; isProduct && channel < std::max(bias->scales.size(), weight.scales.size());
             ++channel)
            isProduct = areClose(bias->scales[channel % bias->scales.size()],
                                 input.scales[0] * weight.scales[channel % weight.scales.size()]);
        if (bias->type != ElementType::Int32 || !bias->isSymmetric || !isProduct)
            report(Message("Its bias must be int32 with the zero point 0 and the input's scale times the weight's."));
    }

    Graph m_graph;
    const Target& m_target;
    const Node* m_node = nullptr;
    std::vector<Violation> m_violations;
};

} // namespace

std::vector<Violation> validate(const Graph& graph, const Target& target)
{
    return Validator(graph, target).run();
}

} // namespace quantscope
