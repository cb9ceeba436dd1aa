// Layer-wise reconstruction: each layer's parameters are chosen so that its result in the quantized model comes
// closest to its result in the float model, min ‖W·x − Ŵ·x̂ − Δb‖² over some samples. The inputs x̂ come from the
// quantized layers before it, so a layer also makes up for their errors. gptq_rounding.cpp chooses Ŵ, and
// bias_error.cpp chooses Δb.
//
// A layer's fit depends only on the nodes before it. So bias correction leaves checkpoints on its way, and after an
// edit it starts from the last one that the edit has not touched.

#include "core/methods/reconstruction.h"

#include "core/analysis/probes.h"
#include "core/base/digest.h"
#include "core/evaluate/input_walk.h"
#include "core/evaluate/layer_walk.h"
#include "core/graph/graph_digest.h"
#include "core/graph/lineage.h"
#include "core/methods/bias_error.h"
#include "core/methods/changeable.h"
#include "core/methods/gptq_rounding.h"
#include "core/methods/reconstruction_memory.h"
#include "core/numeric/encoding_digest.h"
#include "core/ops/im2col.h"
#include "core/runtime/subgraph_session.h"
#include "core/samples/padding.h"

#include <utility>

namespace quantscope {
namespace {

/// More output positions than this, in all or for each input of a layer, tell GPTQ nothing new.
constexpr std::size_t enoughPositions = 32768;
constexpr std::size_t enoughPositionsPerInput = 256;
/// One sample in this many is held out, to check each channel's rounding on.
constexpr std::size_t heldOutStride = 8;

/// The constant that shifts a layer's channels: its own bias, or that of an Add behind it.
struct LayerBias {
    ValueId constant{};
    QuantizerId quantizer{};
    bool isInLayer = true;
};

/// Puts the samples' columns side by side, with those that are held out at the end.
GptqObservations joinObservations(std::vector<GptqObservations>& samples, Eigen::Index inputs, Eigen::Index channels)
{
    Eigen::Index total = 0;
    for (const GptqObservations& sample : samples)
        total += sample.inputs.cols();
    GptqObservations all{Eigen::MatrixXf(inputs, total), Eigen::MatrixXf(channels, total)};
    Eigen::Index fitted = 0;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const GptqObservations sample = std::move(samples[index]);
        const Eigen::Index count = sample.inputs.cols();
        if (count == 0)
            continue;
        Eigen::Index first = fitted;
        if (index % heldOutStride == 1 && fitted > 0) {
            all.heldOut += count;
            first = total - all.heldOut;
        } else {
            fitted += count;
        }
        all.inputs.middleCols(first, count) = sample.inputs;
        all.residuals.middleCols(first, count) = sample.residuals;
    }
    return all;
}

void addToDigest(const RoundingSite& site, Digest& digest)
{
    const Rounding& rounding = site.rounding;
    digest.add(site.value.index()).add(site.reader.slot).add(rounding.isHalf).add(rounding.isDynamic);
    digest.add(rounding.encoding ? digestOf(*rounding.encoding) : "").add(digestOf(rounding.conditioned));
    for (const Tensor* preset : {site.fitted, site.integers})
        digest.add(preset ? digestOf(*preset) : "");
}

class LayerReconstructor {
public:
    LayerReconstructor(const Model& model, const Plan& plan, std::span<const Sample> samples,
                       const ReconstructionOptions& options, QuantizationParameters& parameters,
                       const Progress& progress)
        : m_model(model), m_graph(parameters.floats), m_plan(plan), m_options(options), m_parameters(parameters),
          m_progress(progress), m_samples(samples),
          m_memory(options.memory ? options.memory : std::make_shared<ReconstructionMemory>()),
          m_walk(m_graph, options.usesGptq ? LayerWalk::Models::QuantizedAndFloat : LayerWalk::Models::Quantized,
                 samples,
                 options.usesGptq ? options.budget.activationsForGptq : options.budget.activationsForBiasCorrection,
                 progress),
          m_paddings(samples.begin(), samples.end()), m_limits{.samplesGiven = samples.size()}
    {
    }

    ReconstructionLimits run()
    {
        const std::vector<std::size_t> positions = positionsOfLayers();
        const std::string activity = m_options.usesGptq ? phrase("Rounding weights") : phrase("Correcting biases");
        const std::map<std::size_t, std::string> keys = checkpointKeys();
        const std::size_t start = resume(keys);
        std::size_t reached = start;
        const auto walkTo = [&](std::size_t position) {
            std::vector<RoundingSite> sites;
            for (const NodeId id : m_walk.nodesAt(reached, position))
                addRoundings(id, sites);
            m_walk.run(std::exchange(reached, position), position, sites);
        };
        auto cut = keys.upper_bound(start);
        for (std::size_t index = 0; index < positions.size(); ++index) {
            if (positions[index] < start)
                continue;
            m_progress.report(activity, index, positions.size());
            for (; cut != keys.end() && cut->first <= positions[index]; ++cut) {
                walkTo(cut->first);
                leaveCheckpoint(cut->second);
            }
            walkTo(positions[index]);
            reconstruct(reached++);
        }
        m_limits.samplesUsed = m_walk.sampleCount();
        return m_limits;
    }

private:
    std::vector<std::size_t> positionsOfLayers()
    {
        const std::vector<NodeId>& nodes = m_graph.main().nodes;
        std::vector<std::size_t> positions;
        for (std::size_t position = 0; position < nodes.size(); ++position) {
            if (!m_walk.canStopAt(position))
                continue;
            const std::optional<Im2col> layout = layoutForGptq(nodes[position]);
            if (layout && layout->order().reductionLength() > m_options.budget.hessianSize)
                ++m_limits.layersTooWide;
            if (biasOf(nodes[position]).constant || layout)
                positions.push_back(position);
        }
        return positions;
    }

    /// By each position that is worth a checkpoint: a digest of all that happens before it.
    std::map<std::size_t, std::string> checkpointKeys() const
    {
        if (!m_options.memory || m_options.usesGptq)
            return {};
        const Lineages lineages = lineagesOf(m_graph);
        std::map<std::size_t, std::string> keys;
        Digest digest;
        std::size_t reached = 0;
        for (const std::size_t position : checkpointPositions(m_graph)) {
            for (const NodeId id : m_walk.nodesAt(std::exchange(reached, position), position))
                addNodeToDigest(id, lineages, digest);
            keys[position] = digest.text();
        }
        return keys;
    }

    void addNodeToDigest(NodeId id, const Lineages& lineages, Digest& digest) const
    {
        for (const ValueId result : m_graph[id].outputs)
            digest.add(result ? lineages[result] : "");
        std::vector<RoundingSite> sites;
        addRoundings(id, sites);
        for (const RoundingSite& site : sites)
            addToDigest(site, digest);
        // The bias may be that of the Add behind the layer, which the lineage does not cover.
        const LayerBias bias = biasOf(id);
        digest.add(bias.constant ? lineages[bias.constant] : "");
        digest.add(bias.quantizer ? digestOf(m_parameters.encodings[bias.quantizer]) : "");
    }

    void leaveCheckpoint(const std::string& key)
    {
        const auto grids = [&](const std::string& name) { return gridOf(m_graph.findValue(name)); };
        m_memory->add({key, Checkpoint::tensorsOf(m_walk, grids), m_corrected},
                      m_options.budget.keptRoundedActivations);
    }

    /// The integer encoding that holds the walk's values of a tensor exactly, if there is one.
    const Encoding* gridOf(ValueId id) const
    {
        const NodeId producer = m_graph[id].producer;
        if (!producer || !biasOf(producer).isInLayer)
            return nullptr;
        const Rounding rounding = roundingOfResult(m_plan, m_parameters.encodings, id).rounding;
        return rounding.encoding && isInteger(rounding.encoding->type) ? rounding.encoding : nullptr;
    }

    /// Goes to the last of these checkpoints that the memory has, and returns its position. Without one, that is 0.
    std::size_t resume(const std::map<std::size_t, std::string>& keys)
    {
        const auto [position, found] = m_memory->latestAmong(keys);
        if (!found)
            return 0;
        found->restoreTensors(m_walk);
        m_corrected = found->biases;
        for (const auto& [id, bias] : m_corrected)
            m_parameters.fitted[id] = bias;
        return position;
    }

    /// Rounded to 8 bits, the constant of such an Add is too coarse to be corrected. One that the user marked is
    /// theirs.
    bool isFloatAdd(NodeId id) const
    {
        const NodePlan& planned = m_plan.nodes[id];
        return infoOf(m_graph[id]).algebra == Algebra::Sum && planned.precision == Precision::Float32 &&
               planned.reason != Reason::Marked;
    }

    LayerBias biasOf(NodeId id) const
    {
        const Node& layer = m_graph[id];
        const NodePlan& planned = m_plan.nodes[id];
        const Tensor* weight = m_graph.constantOf(layer.input(weightSlot));
        const bool isLayer =
            behaviourOf(layer) == Behaviour::Layer || (hasChannelGain(layer) && !planned.kernel.empty());
        if (!m_options.correctsBiases || !isLayer || !weight || !planned.isQuantized() ||
            layer.attribute("beta", 1.0F) != 1)
            return {};

        LayerBias bias{layer.input(biasSlot)};
        const NodeId next = m_graph.soleConsumer(layer.output());
        if (bias.constant)
            bias.quantizer = planned.feeds[biasSlot].quantizer;
        else if (infoOf(layer).weights == WeightKind::Matrix && next && isFloatAdd(next))
            bias = {.constant = otherOperand(m_graph[next], layer.output()), .isInLayer = false};
        if (!isFreeToChange(m_model, m_plan, bias.constant, bias.quantizer))
            return {};

        const Tensor& values = *m_graph.constantOf(bias.constant);
        const std::int64_t channels = outputChannels(layer, weight->dims());
        const bool hasOnePerChannel =
            std::ssize(values.floats()) == channels && !values.dims().empty() && values.dims().back() == channels;
        return hasOnePerChannel ? bias : LayerBias();
    }

    /// Nothing if GPTQ may not round the node's weight.
    std::optional<Im2col> layoutForGptq(NodeId id) const
    {
        const Node& layer = m_graph[id];
        if (!m_options.usesGptq || !m_plan.nodes[id].isQuantized() || behaviourOf(layer) != Behaviour::Layer)
            return std::nullopt;
        const QuantizerId quantizer = m_plan.nodes[id].feeds[weightSlot].quantizer;
        if (!quantizer || !isFreeToChange(m_model, m_plan, layer.input(weightSlot), quantizer) ||
            m_plan.quantizers[quantizer].role != Quantizer::Role::Weight)
            return std::nullopt;
        return Im2col::of(layer, m_graph.constantOf(layer.input(weightSlot))->dims());
    }

    /// Whether the node rounds this input in another way than its producer did.
    bool roundsAgain(Use use) const
    {
        const InputEdge& edge = m_plan.nodes[use.node].feeds[use.slot];
        return edge.isDynamic || edge.quantizer != m_plan.values[m_graph[use.node].inputs[use.slot]].produced;
    }

    RoundingSite roundingAt(Use use) const { return siteOfInput(m_plan, m_parameters, use); }

    void addRoundings(NodeId id, std::vector<RoundingSite>& sites) const
    {
        const Node& node = m_graph[id];
        for (std::size_t slot = 0; slot < node.inputs.size(); ++slot) {
            if (node.inputs[slot] && (m_plan.nodes[id].feeds[slot].isHalf || roundsAgain({id, slot})))
                sites.push_back(roundingAt({id, slot}));
        }
        for (const ValueId result : node.outputs) {
            if (result)
                sites.push_back(roundingOfResult(m_plan, m_parameters.encodings, result));
        }
        for (const ScopeId body : node.bodies()) {
            for (const NodeId inner : m_graph[body].nodes)
                addRoundings(inner, sites);
        }
    }

    /// The quantized model's tensors, with the layer's input as the layer reads it.
    Sample inputsOf(NodeId id, const LayerWalk::Activations& activations) const
    {
        Sample tensors = activations.rounded;
        const ValueId input = m_graph[id].input(0);
        if (!m_graph.constantOf(input) && roundsAgain({id, 0})) {
            Tensor& tensor = tensors[m_graph[input].name];
            tensor = roundingAt({id, 0}).rounding.rounded(tensor);
        }
        return tensors;
    }

    GptqObservations observe(NodeId id, const Im2col& layout, const SubgraphSession& floatLayer)
    {
        const Node& layer = m_graph[id];
        const std::string& resultName = m_graph[layer.output()].name;
        const std::size_t inputCount = layout.groups() * layout.order().reductionLength();
        const auto inputs = static_cast<Eigen::Index>(inputCount);
        const auto channels = static_cast<Eigen::Index>(layout.order().channels);
        const std::size_t wanted =
            std::min(enoughPositions, enoughPositionsPerInput * layout.order().reductionLength());
        const std::size_t allowed = std::min<std::size_t>(wanted, m_options.budget.valuesForHessian / inputCount);
        const std::size_t perSample = std::max<std::size_t>(1, allowed / m_walk.sampleCount());

        std::vector<GptqObservations> samples(m_walk.sampleCount());
        std::vector<std::size_t> available(samples.size());
        m_walk.forEachSample([&](std::size_t index, LayerWalk::Activations& activations) {
            Sample exact = activations.exact;
            Sample rounded = inputsOf(id, activations);
            floatLayer.run(exact, m_progress);
            floatLayer.run(rounded, m_progress);
            if (isMatrixProduct(layer)) {
                const Padding& padding = m_paddings[index];
                Tensor& input = rounded[m_graph[layer.input(0)].name];
                // The rows of the two have to stay in step.
                if (input.dims().size() <= 3) {
                    input = padding.removedFrom(input);
                    std::tie(exact[resultName], rounded[resultName]) =
                        padding.removedFrom(exact[resultName], rounded[resultName]);
                }
            }
            const Tensor& result = rounded[resultName];
            if (result.floats().empty() || result.dims() != exact[resultName].dims())
                return;
            available[index] = layout.positionsIn(result);
            const std::vector<std::size_t> positions = spreadPositions(perSample, available[index], index + 1);
            GptqObservations& seen = samples[index];
            seen.inputs.resize(inputs, std::ssize(positions));
            seen.residuals.resize(channels, std::ssize(positions));
            Eigen::MatrixXf given = seen.residuals;
            layout.gatherInputs(rounded[m_graph[layer.input(0)].name], positions, seen.inputs);
            layout.gatherResults(exact[resultName], positions, seen.residuals);
            layout.gatherResults(result, positions, given);
            seen.residuals -= given;
        });
        if (allowed < wanted && std::ranges::max(available) > perSample)
            ++m_limits.layersThinned;
        return joinObservations(samples, inputs, channels);
    }

    /// The weight's scales may change, and those of the bias with them.
    void roundWeight(NodeId id, const Im2col& layout, GptqObservations seen)
    {
        const std::vector<InputEdge>& edges = m_plan.nodes[id].feeds;
        const Quantizer& quantizer = m_plan.quantizers[edges[weightSlot].quantizer];
        Encoding& encoding = m_parameters.encodings[edges[weightSlot].quantizer];
        const bool hasStoredBias = edges.size() > biasSlot && m_graph.constantOf(m_graph[id].input(biasSlot));
        const QuantizerId bias = hasStoredBias ? edges[biasSlot].quantizer : QuantizerId();

        // Below these scales, the int32 bias would overflow.
        std::vector<float> leastScales(layout.order().channels);
        float inputScale = 0;
        if (bias) {
            inputScale = m_parameters.encodings[m_plan.quantizers[bias].input].scales[0];
            const std::span<const float> values = m_graph.constantOf(m_plan.quantizers[bias].value)->floats();
            for (std::size_t channel = 0; channel < leastScales.size(); ++channel)
                leastScales[channel] = std::abs(values[channel]) / (inputScale * static_cast<float>(largestBias));
        }

        // A conditioned layer is fitted as it will run, on its conditioned operands.
        const Tensor values = quantizer.conditioned.transformed(*m_graph.constantOf(quantizer.value));
        const Tensor nearest =
            quantizer.conditioned ? roundTrip(values, encoding) : roundingAt({id, weightSlot}).rounded(values);
        if (quantizer.conditioned) {
            const Tensor rows = Conditioned{quantizer.conditioned.by}.transformed(
                Tensor::fromFloats({seen.inputs.cols(), seen.inputs.rows()},
                                   {seen.inputs.data(), seen.inputs.data() + seen.inputs.size()}));
            std::ranges::copy(rows.floats(), seen.inputs.data());
        }
        const Tensor weight = roundWithGptq({.values = values,
                                             .nearest = nearest,
                                             .encoding = encoding,
                                             .leastScales = std::move(leastScales),
                                             .order = layout.order(),
                                             .groups = layout.groups(),
                                             .isSaturationSafe = quantizer.isSaturationSafe(),
                                             .hasBias = static_cast<bool>(biasOf(id).constant),
                                             .mostTerms = m_options.budget.hessianSize},
                                            std::move(seen));
        if (bias)
            std::ranges::transform(encoding.scales, m_parameters.encodings[bias].scales.begin(),
                                   [&](float scale) { return scale * inputScale; });
        if (quantizer.conditioned)
            m_parameters.integers[edges[weightSlot].quantizer] = quantized(weight, encoding);
        else
            m_parameters.fitted[quantizer.value] = weight;
    }

    /// The layer's weight as the quantized model gets it, by GPTQ where that applies.
    Tensor chooseWeight(NodeId id, const SubgraphSession& floatLayer)
    {
        const Node& layer = m_graph[id];
        const std::optional<Im2col> layout = layoutForGptq(id);
        if (layout && !m_graph.constantOf(layer.input(0))) {
            if (GptqObservations seen = observe(id, *layout, floatLayer); seen.inputs.cols() > 1)
                roundWeight(id, *layout, std::move(seen));
        }
        return roundingAt({id, weightSlot}).rounded(*m_graph.constantOf(layer.input(weightSlot)));
    }

    void reconstruct(std::size_t position)
    {
        const std::span<const NodeId> nodes = m_walk.nodesAt(position, position + 1);
        const NodeId id = nodes.front();
        const Node& layer = m_graph[id];
        const SubgraphSession floatLayer(m_graph, nodes, {layer.output()}, Optimization::None);
        const Tensor weight = chooseWeight(id, floatLayer);
        const auto putWeight = [&](GraphEditor& editor, const Graph& part) {
            editor[part.findValue(m_graph[layer.input(weightSlot)].name)].constant = weight;
        };
        const SubgraphSession roundedLayer(m_graph, nodes, {layer.output()}, Optimization::None, putWeight);

        const LayerBias bias = biasOf(id);
        const std::shared_ptr<const FloatSums::OfLayer> exactSums =
            bias.constant ? m_memory->floatSums.of(id, m_model.tidied(), m_parameters, m_samples, m_progress) : nullptr;
        const std::string& name = m_graph[layer.output()].name;
        std::vector<ChannelErrors> errors(m_walk.sampleCount());
        m_walk.advance(position + 1, [&](std::size_t index, LayerWalk::Activations& activations) {
            Sample tensors = inputsOf(id, activations);
            if (m_options.usesGptq)
                floatLayer.run(activations.exact, m_progress);
            roundedLayer.run(tensors, m_progress);
            activations.rounded[name] = tensors[name];
            if (!bias.constant)
                return;
            const Tensor rounded = m_paddings[index].removedFrom(tensors[name]);
            errors[index] = channelErrorsOf((*exactSums)[index], channelSumsOfLayer(m_graph, layer, rounded));
        });

        PerChannelValues shift{resultChannelAxis(layer)};
        if (bias.constant)
            shift.values = correctBias(bias, errors);
        finishResults(layer, shift, bias.isInLayer);
    }

    /// Returns how far the bias moved, once it is rounded.
    std::vector<float> correctBias(const LayerBias& bias, const std::vector<ChannelErrors>& errors)
    {
        const Tensor& before = *m_graph.constantOf(bias.constant);
        const Rounding rounding{bias.quantizer ? &m_parameters.encodings[bias.quantizer] : nullptr};
        std::vector<float> shift = biasCorrectionFrom(errors, before.size());
        const Tensor after = rounding.rounded(shifted(before, {-1, shift}));
        std::ranges::transform(after.floats(), before.floats(), shift.begin(), std::minus());
        m_parameters.fitted[bias.constant] = after;
        m_corrected[bias.constant] = after;
        return shift;
    }

    /// Gives the layer's results their corrected bias and their rounding.
    void finishResults(const Node& layer, const PerChannelValues& shift, bool isBiasInLayer)
    {
        const Rounding rounding = roundingOfResult(m_plan, m_parameters.encodings, layer.output()).rounding;
        m_walk.forEachSample([&](std::size_t, LayerWalk::Activations& activations) {
            const auto found = activations.rounded.find(m_graph[layer.output()].name);
            if (found == activations.rounded.end())
                return;
            Tensor& result = found->second;
            result =
                isBiasInLayer ? rounding.rounded(shifted(result, shift)) : shifted(rounding.rounded(result), shift);
        });
    }

    const Model& m_model;
    const Graph& m_graph;
    const Plan& m_plan;
    const ReconstructionOptions& m_options;
    QuantizationParameters& m_parameters;
    const Progress& m_progress;
    std::span<const Sample> m_samples;
    std::shared_ptr<ReconstructionMemory> m_memory;
    LayerWalk m_walk;
    /// The biases so far.
    std::map<ValueId, Tensor> m_corrected;
    /// Of each sample.
    std::vector<Padding> m_paddings;
    ReconstructionLimits m_limits;
};

} // namespace

ReconstructionLimits reconstructLayers(const Model& model, const Plan& plan, std::span<const Sample> samples,
                                       const ReconstructionOptions& options, QuantizationParameters& parameters,
                                       const Progress& progress)
{
    if (samples.empty())
        return {};
    return LayerReconstructor(model, plan, samples, options, parameters, progress).run();
}

} // namespace quantscope
