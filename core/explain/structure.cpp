// Finds repeated layers in two ways. Modules whose paths differ only in a number, as "layer.0" and "layer.1" do, are a
// stack if they hold the same weighted parts. Where the paths show none, the shapes of the weights may still repeat
// along the graph. Each period is then given a made-up path, and goes through the first way too.

#include "core/explain/structure.h"

#include "core/base/text.h"
#include "core/graph/constants.h"
#include "core/ops/learnt_weights.h"

namespace quantscope {
namespace {

constexpr std::string_view decimalDigits = "0123456789";

/// A module whose name ends in a number: "/encoder/layer." and "3", with "output/dense/MatMul" inside.
struct NumberedModule {
    std::string_view stem;
    std::string_view number;
    std::string_view inside;
};

/// Those that hold a node, outermost first.
std::vector<NumberedModule> numberedModulesOf(std::string_view path)
{
    const char separator = path.find('/') == std::string_view::npos ? '.' : '/';
    std::vector<NumberedModule> modules;
    for (std::size_t end = path.find(separator, 1); end != std::string_view::npos;
         end = path.find(separator, end + 1)) {
        const std::size_t start = path.substr(0, end).find_last_not_of(decimalDigits) + 1;
        if (start < end && end + 1 < path.size())
            modules.push_back({path.substr(0, start), path.substr(start, end - start), path.substr(end + 1)});
    }
    return modules;
}

/// The module inside a layer, or else the node's own name.
std::string roleNameOf(std::string_view inside)
{
    const std::size_t slash = inside.rfind('/');
    const std::size_t end = slash == std::string_view::npos ? inside.rfind('.') : slash;
    return std::string(inside.substr(0, end));
}

struct LayerCandidate {
    std::string number;
    /// With the name of each one's role.
    std::vector<std::pair<NodeId, std::string>> nodes{};
    std::set<std::string> weightedRoles{};
};

/// Modules that differ only in their number, in graph order.
struct LayerFamily {
    std::vector<LayerCandidate> layers;
    std::map<std::string, std::size_t, std::less<>> positions;
};

/// The first layer of a stage often has a part more than the others, so they need not be quite equal.
bool areAlike(const std::set<std::string>& one, const std::set<std::string>& other)
{
    const auto common = std::ranges::count_if(one, [&](const std::string& role) { return other.contains(role); });
    return 3 * static_cast<std::size_t>(common) >= 2 * std::max(one.size(), other.size());
}

/// Those that resemble the most frequent kind. Empty if there are not two.
std::vector<LayerCandidate> layersThatRepeat(std::vector<LayerCandidate> layers)
{
    std::map<std::set<std::string>, std::size_t> counts;
    for (const LayerCandidate& layer : layers) {
        if (layer.weightedRoles.size() > 1)
            ++counts[layer.weightedRoles];
    }
    if (counts.empty())
        return {};
    const std::set<std::string>& usual =
        std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
    std::erase_if(layers, [&](const LayerCandidate& layer) { return !areAlike(layer.weightedRoles, usual); });
    return layers.size() > 1 ? layers : std::vector<LayerCandidate>();
}

/// "layer." of "/encoder/layer.", and "blocks." of "model.blocks.". A bare number keeps its parent: "features/".
std::string lastNameOf(std::string_view stem)
{
    const char separator = stem.find('/') == std::string_view::npos ? '.' : '/';
    const std::size_t end = stem.size() < 2 ? std::string_view::npos : stem.rfind(separator, stem.size() - 2);
    return std::string(stem.substr(end + 1));
}

LayerStack stackOf(const std::string& name, const std::vector<LayerCandidate>& layers)
{
    LayerStack stack{.title = fmt::format("{}{}–{}", name, layers.front().number, layers.back().number)};
    std::map<std::string, LayerRole> roles;
    // How far into the first layer that has it each role ends.
    std::map<std::string, std::size_t> ends;
    for (std::size_t index = 0; index < layers.size(); ++index) {
        stack.numbers.push_back(layers[index].number);
        ModelPart& layer = stack.layers.emplace_back(ModelPart{name + layers[index].number});
        std::map<std::string, std::size_t> endsInLayer;
        for (const auto& [id, roleName] : layers[index].nodes) {
            LayerRole& role = roles.try_emplace(roleName, LayerRole{roleName}).first->second;
            role.nodesByLayer.resize(layers.size());
            role.nodesByLayer[index].push_back(id);
            layer.nodes.push_back(id);
            endsInLayer[roleName] = layer.nodes.size();
        }
        ends.merge(endsInLayer);
    }
    for (auto& [roleName, role] : roles)
        stack.roles.push_back(std::move(role));
    std::ranges::stable_sort(stack.roles, {}, [&](const LayerRole& role) { return ends[role.name]; });
    return stack;
}

class StackFinder {
public:
    explicit StackFinder(const Model& model) : m_model(model), m_isLayer(model.source().nodes().size(), false)
    {
        for (const NodeId id : model.source().order()) {
            if (isConstantNode(model.source(), id))
                continue;
            m_nodes.push_back(id);
            m_isLayer[id] = isLearntSourceLayer(model, id);
            if (m_isLayer[id])
                m_layers.push_back(id);
        }
    }

    /// None, unless they hold half of the weighted nodes.
    std::vector<LayerStack> stacksIn(const ModulePaths& paths) const
    {
        IdVector<NodeId, bool> isTaken(paths.size(), false);
        std::vector<LayerStack> stacks;
        // A stem sorts before those of the modules inside it, so the outermost repetition wins.
        for (auto& [stem, family] : familiesIn(paths)) {
            std::erase_if(family.layers, [&](const LayerCandidate& one) { return isTaken[one.nodes.front().first]; });
            const std::vector<LayerCandidate> layers = layersThatRepeat(std::move(family.layers));
            if (layers.empty())
                continue;
            stacks.push_back(stackOf(lastNameOf(stem), layers));
            for (const ModelPart& layer : stacks.back().layers) {
                for (const NodeId id : layer.nodes)
                    isTaken[id] = true;
            }
        }
        const auto covered = std::ranges::count_if(m_layers, [&](NodeId id) { return isTaken[id]; });
        return 2 * static_cast<std::size_t>(covered) >= m_layers.size() ? stacks : std::vector<LayerStack>();
    }

    /// "layer 2/MatMul #5/node" for the nodes from the fifth weighted one of the third period up to the sixth.
    ModulePaths pathsOfPeriods() const
    {
        const Repetition repetition = longestRepetition();
        ModulePaths paths(m_isLayer.size());
        std::size_t seen = 0;
        for (const NodeId id : m_nodes) {
            seen += m_isLayer[id] ? 1 : 0;
            if (seen <= repetition.first || seen > repetition.first + repetition.length)
                continue;
            const std::size_t position = seen - 1 - repetition.first;
            paths[id] = fmt::format("layer {}/{} #{}/node", position / repetition.period,
                                    m_model.source()[m_layers[seen - 1]].op, position % repetition.period + 1);
        }
        return paths;
    }

private:
    /// Of the weighted nodes.
    struct Repetition {
        std::size_t first = 0;
        std::size_t length = 0;
        std::size_t period = 1;
    };

    std::map<std::string, LayerFamily> familiesIn(const ModulePaths& paths) const
    {
        std::map<std::string, LayerFamily> families;
        for (const NodeId id : m_nodes) {
            for (const auto& [stem, number, inside] : numberedModulesOf(paths[id])) {
                LayerFamily& family = families[std::string(stem)];
                const auto [position, isNew] = family.positions.emplace(number, family.layers.size());
                if (isNew)
                    family.layers.push_back({std::string(number)});
                LayerCandidate& layer = family.layers[position->second];
                layer.nodes.emplace_back(id, roleNameOf(inside));
                if (m_isLayer[id])
                    layer.weightedRoles.insert(layer.nodes.back().second);
            }
        }
        return families;
    }

    /// "MatMul 384×1536".
    std::string signatureOf(NodeId sourceLayer) const
    {
        return m_model.source()[sourceLayer].op + ' ' + formatDims(weightShapeOf(m_model, sourceLayer));
    }

    /// Of at least three whole periods.
    Repetition longestRepetition() const
    {
        constexpr std::size_t longestPeriod = 32;
        constexpr std::size_t fewestPeriods = 3;
        std::vector<std::string> signatures(m_layers.size());
        std::ranges::transform(m_layers, signatures.begin(), [&](NodeId id) { return signatureOf(id); });

        Repetition best;
        for (std::size_t period = 1; period <= longestPeriod; ++period) {
            std::size_t matches = 0;
            for (std::size_t at = period; at < signatures.size(); ++at) {
                matches = signatures[at] == signatures[at - period] ? matches + 1 : 0;
                const std::size_t periods = matches / period + 1;
                if (periods >= fewestPeriods && periods * period > best.length)
                    best = {at + 1 - matches - period, periods * period, period};
            }
        }
        return best;
    }

    const Model& m_model;
    IdVector<NodeId, bool> m_isLayer;
    /// These two are in graph order.
    std::vector<NodeId> m_nodes;
    std::vector<NodeId> m_layers;
};

/// The top modules without the stacks. Neighbours that lie in no module make up a part, named after its first layer.
std::vector<ModelPart> partsBeside(const Model& model, const ModelStructure& structure)
{
    const Graph& source = model.source();
    IdVector<NodeId, bool> isStacked(source.nodes().size(), false);
    for (const LayerStack& stack : structure.stacks) {
        for (const ModelPart& layer : stack.layers)
            std::ranges::for_each(layer.nodes, [&](NodeId id) { isStacked[id] = true; });
    }
    const std::vector<TopModule> modules = topModulesOf(source, structure.paths);
    IdVector<NodeId, const TopModule*> moduleOf(source.nodes().size());
    for (const TopModule& module : modules)
        std::ranges::for_each(module.nodes, [&](NodeId id) { moduleOf[id] = &module; });

    std::vector<ModelPart> parts;
    // The run of nodes without a module is the entry of null, for as long as it lasts.
    std::map<const TopModule*, std::size_t> positions;
    for (const NodeId id : source.order()) {
        if (isConstantNode(source, id))
            continue;
        const TopModule* module = moduleOf[id];
        if (module || isStacked[id] || isLearntSourceLayer(model, id))
            positions.erase(nullptr);
        if (isStacked[id])
            continue;
        const auto [position, isNew] = positions.emplace(module, parts.size());
        if (isNew)
            parts.push_back({module ? module->title : source[id].name});
        parts[position->second].nodes.push_back(id);
    }
    return parts;
}

} // namespace

std::vector<NodeId> LayerRole::nodes() const
{
    std::vector<NodeId> all;
    for (const std::vector<NodeId>& ofLayer : nodesByLayer)
        all.insert(all.end(), ofLayer.begin(), ofLayer.end());
    return all;
}

std::size_t LayerRole::layerCount() const
{
    return static_cast<std::size_t>(
        std::ranges::count_if(nodesByLayer, [](const std::vector<NodeId>& nodes) { return !nodes.empty(); }));
}

bool isLearntSourceLayer(const Model& model, NodeId sourceNode)
{
    const NodeId id = model.tidiedNode(sourceNode);
    if (!id)
        return false;
    const Node& node = model.tidied()[id];
    return !node.origins.empty() && node.origins.front() == sourceNode && isLearntLayer(model.tidied(), node) &&
           !learntWeightsOf(model.tidied(), node).empty();
}

Dims weightShapeOf(const Model& model, NodeId sourceLayer)
{
    const Graph& graph = model.tidied();
    const Node& layer = graph[model.tidiedNode(sourceLayer)];
    const Tensor* weight = graph.constantOf(layer.input(learntWeightsOf(graph, layer).front().slot));
    return weight ? weight->dims() : Dims();
}

ModelStructure structureOf(const Model& model)
{
    ModelStructure structure{modulePathsOf(model.source())};
    const StackFinder finder(model);
    structure.stacks = finder.stacksIn(structure.paths);
    if (structure.stacks.empty())
        structure.stacks = finder.stacksIn(finder.pathsOfPeriods());
    structure.parts = partsBeside(model, structure);
    return structure;
}

} // namespace quantscope
