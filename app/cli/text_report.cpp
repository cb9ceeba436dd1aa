#include "app/cli/report.h"
#include "core/plan/explain.h"

#include <algorithm>

namespace quantscope {
namespace {

constexpr std::size_t worstTensorsShown = 10;

class TextReport {
public:
    explicit TextReport(const Report& report) : m_report(report), m_source(report.model.source()) {}

    std::string write() &&
    {
        if (m_report.options.command == Command::Inspect)
            describeModel();
        if (m_report.model.obstacle().empty())
            describePlan();
        else
            line("Note", m_report.model.obstacle());
        if (m_report.options.command == Command::Inspect && m_report.options.listNodes)
            listNodes();
        if (m_report.analysis)
            listTensors(*m_report.analysis);
        if (!m_report.sensitivity.empty())
            listSensitivity();
        if (m_report.verdict)
            describeVerdict(*m_report.verdict);
        if (m_report.overrides)
            describeOverrides(*m_report.overrides);
        for (const std::string& warning : m_report.plan.warnings)
            line("Warning", warning);
        return std::move(m_text);
    }

private:
    void line(std::string_view heading, const std::string& text) { m_text += fmt::format("{:<12}{}\n", heading, text); }

    void describeModel()
    {
        const ModelHeader& header = m_source.header();
        line("Model", phrase("{} ({}, opset {}, IR {}{}{})", toUtf8(m_report.model.path()),
                             formatBytes(m_report.model.sizeOnDisk()), m_source.opset(), header.irVersion,
                             header.producer.empty() ? "" : ", ", header.producer));
        for (const ValueId id : m_source.requiredInputs())
            line("Input", describeValue(m_source[id]));
        for (const ValueId id : m_source.main().outputs)
            line("Output", describeValue(m_source[id]));

        std::map<std::string, std::size_t> operators;
        std::map<std::string, std::size_t> modules;
        for (const Node& node : m_source.nodes()) {
            ++operators[node.op];
            if (const std::vector<Selector> enclosing = enclosingModules(node.name); !enclosing.empty())
                ++modules[formatSelector(enclosing.back())];
        }
        line("Nodes", phrase("{}: {}", m_source.nodes().size(), joined(byCount(operators))));
        if (!modules.empty())
            line("Modules", abridged(byCount(modules), 16));
    }

    static std::string describeValue(const Value& value)
    {
        return phrase("{}  {} {}", value.name, nameOf(value.type), value.shape ? formatShape(*value.shape) : "");
    }

    static std::vector<std::string> byCount(const std::map<std::string, std::size_t>& counts)
    {
        std::vector<std::pair<std::string, std::size_t>> sorted(counts.begin(), counts.end());
        std::ranges::stable_sort(sorted, std::greater(), [](const auto& entry) { return entry.second; });
        std::vector<std::string> items(sorted.size());
        std::ranges::transform(sorted, items.begin(),
                               [](const auto& entry) { return phrase("{} {}", entry.second, entry.first); });
        return items;
    }

    void describePlan()
    {
        for (const std::string& note : m_report.model.notes())
            line("Tidying", note);
        const Plan& plan = m_report.plan;
        for (std::size_t index = 0; index < plan.rules.size(); ++index) {
            const Rule& rule = m_report.recipe.rules[index];
            line(phrase("Rule {}", index + 1),
                 phrase("{}  {}", formatRule(rule),
                        rule.isEnabled
                            ? phrase("matches {}", counted(plan.rules[index].matches.size(), "node", "nodes"))
                            : phrase("is switched off")));
        }
        const PlanSummary summary = summarize(m_report.model, plan);
        std::map<std::string, std::size_t> precisions;
        for (const auto& [precision, count] : summary.nodes)
            precisions[nameOf(precision)] = count;
        line("Plan", phrase("for {}, nodes: {}", plan.target.name, joined(byCount(precisions))));
        for (const auto& [reason, nodes] : summary.leftFloat) {
            std::map<std::string, std::size_t> operators;
            for (const NodeId id : nodes)
                ++operators[m_source[id].op];
            line("Left float", phrase("{}. {}", abridged(byCount(operators), 6), describe(reason, plan.target)));
        }
    }

    void listNodes()
    {
        std::size_t width = 0;
        for (const Node& node : m_source.nodes())
            width = std::max(width, std::min<std::size_t>(node.name.size(), 60));
        m_text += '\n';
        for (const NodeId id : m_source.nodes().ids()) {
            const NodePlan& outcome = outcomeOf(m_report.model, m_report.plan, id);
            m_text += fmt::format("{:<{}}  {:<20}{:<9}{}\n", m_source[id].name, width, m_source[id].op,
                                  hasNothingToQuantize(outcome.reason) ? "-" : nameOf(outcome.precision),
                                  explain(m_report.model, m_report.recipe, m_report.plan, id));
        }
    }

    void listTensors(const Analysis& analysis)
    {
        std::vector<const TensorReport*> tensors;
        tensors.reserve(analysis.tensors.size());
        for (const TensorReport& tensor : analysis.tensors)
            tensors.push_back(&tensor);
        if (!m_report.options.listNodes && tensors.size() > worstTensorsShown) {
            m_text += phrase("\nThe {} tensors, of {}, with the lowest cumulative SNR (--all lists every one):",
                             worstTensorsShown, tensors.size());
            std::ranges::stable_sort(tensors, {},
                                     [](const TensorReport* tensor) { return tensor->figures.cumulative.rank(); });
            tensors.resize(worstTensorsShown);
            std::ranges::sort(tensors);
        }
        m_text += fmt::format("\n{:>13}  {:>13}  {:<8} {}\n", "Local", "Cumulative", "Type", "Tensor (node)");
        for (const TensorReport* tensor : tensors)
            m_text += fmt::format("{:>13}  {:>13}  {:<8} {} ({})\n", tensor->figures.local.text(),
                                  tensor->figures.cumulative.text(), tensor->typeText(), tensor->name,
                                  tensor->node ? m_source[tensor->node].name : phrase("input"));
        m_text += '\n';
        if (!analysis.constants.empty()) {
            const TensorReport& worst = *std::ranges::min_element(
                analysis.constants, {}, [](const TensorReport& constant) { return constant.figures.local.rank(); });
            line("Constants", phrase("{} rounded; the worst is {} at {}", analysis.constants.size(), worst.name,
                                     worst.figures.local.text()));
        }
    }

    void listSensitivity()
    {
        m_text += phrase("Output SNR with one node quantized alone, the worst first:\n");
        const std::size_t shown = m_report.options.listNodes ? m_report.sensitivity.size() : worstTensorsShown;
        for (const Sensitivity& result :
             std::span(m_report.sensitivity).first(std::min(shown, m_report.sensitivity.size())))
            m_text += fmt::format("{:>13}  {}\n", result.output.text(), m_source[result.node].name);
        m_text += '\n';
    }

    void describeVerdict(const Verdict& verdict)
    {
        const std::optional<DataChoice>& data = m_report.data;
        line("Calibrated", phrase("by {} on {}", nameIn(calibrationMethodNames, m_report.recipe.calibration),
                                  verdict.calibration.text()));
        line("Measured",
             data && data->evaluationPath.empty()
                 ? phrase("on {} of the calibration samples (--eval gives unseen ones)", verdict.evaluation.count)
                 : phrase("on {}", verdict.evaluation.text()));
        for (const OutputFigures& output : verdict.outputs)
            line("Output SNR",
                 phrase("{}: {} deployed, {} simulated", output.name, output.deployed.text(), output.simulated.text()));
        line("Kernels",
             phrase("{} of {} convolutions and matrix products run in integers", verdict.kernels.integerLayers,
                    verdict.kernels.integerLayers + verdict.kernels.floatLayers));
        line("Size", phrase("{}, {:.2f}× the float model", formatBytes(verdict.bytes),
                            static_cast<double>(verdict.bytes) / static_cast<double>(m_report.model.sizeOnDisk())));
        if (!m_report.analysis)
            line("Wrote", phrase("{} (checked, loaded and run)", toUtf8(m_report.options.output)));
        for (const Finding& finding : verdict.findings)
            line("Warning", finding.message);
    }

    void describeOverrides(const OverrideFile& file)
    {
        line("Wrote",
             phrase("{}: {} and {}, {}", toUtf8(file.path), counted(file.activations, "activation", "activations"),
                    counted(file.parameters, "parameter", "parameters"),
                    m_report.data ? phrase("with full encodings") : phrase("precisions only")));
        if (!file.floatModelPath.empty())
            line("Wrote", toUtf8(file.floatModelPath));
        for (const std::string& command : split(file.nextStep, "\n"))
            line("Next", command);
        for (const std::string& warning : file.warnings)
            line("Warning", warning);
    }

    const Report& m_report;
    const Graph& m_source;
    std::string m_text;
};

} // namespace

std::string formatAsText(const Report& report)
{
    return TextReport(report).write();
}

} // namespace quantscope
