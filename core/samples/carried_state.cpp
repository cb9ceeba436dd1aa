#include "core/samples/carried_state.h"

#include "core/base/contains.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/samples/readers.h"
#include <cmath>

namespace quantscope {

Tensor filledInput(const Graph& graph, const std::string& name, double value)
{
    const std::vector<std::string> names = graph.namesOf(graph.requiredInputs());
    if (!contains(names, name))
        throw Error("The model has no input '{}'. It has {}", name, abridged(names, 8));
    const Value& input = graph[graph.findValue(name)];
    const IntegerLimits limits = input.type == ElementType::Bool ? IntegerLimits{0, 1} : limitsOf(input.type);
    if (!isFloat(input.type) && (value != std::rint(value) || value < static_cast<double>(limits.lowest) ||
                                 value > static_cast<double>(limits.highest)))
        throw Error("The input '{}' is {}, which cannot hold {}", name, nameOf(input.type), value);
    Dims dims;
    for (const Dimension& dimension : input.shape.value_or(Shape()))
        dims.push_back(dimension.isFixed() ? dimension.size : 1);
    requireSampleSize(input, elementCount(dims));
    return Tensor::fromDoubles(input.type, dims, std::vector(elementCount(dims), value));
}

CarriedState::CarriedState(const Graph& graph, const std::map<std::string, std::string>& outputByInput)
    : m_session(graph, graph.main().outputs, Optimization::None)
{
    const std::vector<std::string> outputs = graph.namesOf(graph.main().outputs);
    for (const auto& [input, output] : outputByInput) {
        if (!contains(outputs, output))
            throw Error("The model has no output '{}'. It has {}", output, abridged(outputs, 8));
        m_zeros[input] = filledInput(graph, input, 0);
        m_outputByInput[input] = std::ranges::find(outputs, output) - outputs.begin();
    }
    m_state = m_zeros;
}

Sample CarriedState::stateAt(std::size_t position, std::size_t streamStart,
                             const std::function<Sample(std::size_t)>& read)
{
    if (m_position > position || m_position <= streamStart) {
        m_position = streamStart;
        m_state = m_zeros;
    }
    for (; m_position < position; ++m_position) {
        Sample sample = read(m_position);
        sample.insert(m_state.begin(), m_state.end());
        m_state = stateFrom(m_session.run(sample));
        for (const auto& [input, tensor] : m_state) {
            if (tensor.type() != m_zeros[input].type() ||
                (!m_zeros[input].dims().empty() && tensor.dims().size() != m_zeros[input].dims().size()))
                throw Error("The output that is carried into '{}' is {} {}, which does not fit that input", input,
                            nameOf(tensor.type()), formatDims(tensor.dims()));
        }
    }
    return m_state;
}

Sample CarriedState::stateFrom(const std::vector<Tensor>& outputs) const
{
    Sample state;
    // A copy, since a result may outlive the session that made it.
    for (const auto& [input, output] : m_outputByInput)
        state[input] =
            Tensor::fromBytes(outputs[output].type(), outputs[output].dims(), std::string(outputs[output].bytes()));
    return state;
}

} // namespace quantscope
