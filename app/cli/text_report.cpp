#include "app/cli/report.h"
#include "core/base/language.h"
#include "core/plan/explain.h"

#include "core/findings/next_step.h"
#include "core/workflow/task_choices.h"
#include "core/workflow/verdict_text.h"
#include <algorithm>

namespace quantscope {
namespace {

constexpr int headingWidth = 11;
constexpr int translatedHeadingWidth = 14;
constexpr std::size_t worstTensorsShown = 10;
constexpr std::size_t worstLayersShown = 5;

class TextReport {
public:
    explicit TextReport(const Report& report) : m_report(report), m_source(report.model.source()) {}

    std::string write() &&
    {
        openWithVerdict();
        if (m_report.options.command == Command::Inspect)
            describeModel();
        if (m_report.plan() && m_report.model.obstacle().empty())
            describePlan();
        else if (m_report.plan())
            line(phrase("Note"), m_report.model.obstacle());
        if (m_report.options.command == Command::Inspect && m_report.options.listNodes)
            listNodes();
        if (m_report.analysis())
            listTensors(*m_report.analysis());
        if (m_report.result.sensitivity && !m_report.result.sensitivity->results.empty())
            listSensitivity(*m_report.result.sensitivity);
        if (m_report.result.tuning)
            describeTuning(*m_report.result.tuning);
        if (m_report.verdict())
            describeVerdict(*m_report.verdict());
        for (const std::string& warning : m_report.warnings())
            line(phrase("Warning"), warning);
        if (m_report.result.overrides)
            describeOverrides(*m_report.result.overrides);
        return std::move(m_text);
    }

private:
    void line(std::string_view heading, const std::string& text) { m_text += reportLine(heading, text); }
    void row(const std::string& text) { m_text += printableLine(text) + '\n'; }

    void openWithVerdict()
    {
        if (!m_report.assessment() || m_report.options.command == Command::Validate)
            return;
        if (const Verdict* verdict = m_report.verdict()) {
            const std::optional<Fix>& fix = verdict->nextStep.fix;
            for (const auto& [heading, text] : quantscope::describeVerdict(*verdict, m_report.model.sizeOnDisk()))
                line(heading, text);
            if (fix && m_report.data)
                line("", optionsFor(*fix, m_report.recipe(), *m_report.data));
        } else {
            Verdict assessed;
            assessed.assessment = *m_report.assessment();
            if (const std::optional<Tuning>& tuning = m_report.result.tuning)
                assessed.latency = tuning->choice().score.latency;
            line(phrase("Verdict"), verdictMessage(assessed, 0).text());
        }
        if (const std::optional<OverrideFile>& file = m_report.result.overrides; file && file->figures)
            describeHandOver(*file->figures);
        else if (!m_report.verdict() && !m_report.assessment()->meetsGoals())
            line(phrase("Next"), adviceOnMissedGoal(*m_report.assessment()).text());
        else if (!m_report.verdict() && m_report.options.saveRecipeTo.empty())
            line(phrase("Next"),
                 phrase("Keep the result: -o FILE writes the model, and --save-recipe FILE its marks."));
        m_text += '\n';
    }

    void describeHandOver(const HandOverFigures& figures)
    {
        line("",
             phrase("That is the model which this file gives. Quantscope's own is {}.", figures.own.shortMessage()));
        if (figures.withRepairs)
            line(shouldHandOverRepairs(figures) ? phrase("Next") : "",
                 phrase("--with-repairs hands over the repaired weights too, and then it is {}.",
                        figures.withRepairs->shortMessage()));
    }

    void describeModel()
    {
        const ModelHeader& header = m_source.header();
        line(phrase("Model"), phrase("{} ({}, opset {}, IR {}{}{})", toUtf8(m_report.model.path()),
                                     formatBytes(m_report.model.sizeOnDisk()), m_source.opset(), header.irVersion,
                                     header.producer.empty() ? "" : ", ", header.producer));
        for (const ValueId id : m_source.requiredInputs())
            line(phrase("Input"), describeValue(m_source[id]));
        for (const ValueId id : m_source.main().outputs)
            line(phrase("Output"), describeValue(m_source[id]));

        std::map<std::string, std::size_t> operators;
        std::map<std::string, std::size_t> modules;
        for (const Node& node : m_source.nodes()) {
            ++operators[node.op];
            if (const std::vector<Selector> enclosing = enclosingModules(node.name); !enclosing.empty())
                ++modules[formatSelector(enclosing.back())];
        }
        line(phrase("Nodes"), phrase("{}: {}", m_source.nodes().size(), joined(byCount(operators))));
        if (!modules.empty())
            line(phrase("Modules"), abridged(byCount(modules), 16));
    }

    static std::string describeValue(const Value& value)
    {
        return phrase("{}  {} {}", value.name, nameOf(value.type), value.shape ? formatShape(*value.shape) : "");
    }

    void describePlan()
    {
        for (const std::string& note : m_report.model.notes())
            line(phrase("Tidying"), note);
        const Plan& plan = *m_report.plan();
        for (std::size_t index = 0; index < plan.rules.size(); ++index) {
            const Rule& rule = m_report.recipe().rules[index];
            line(phrase("Rule {}", index + 1),
                 phrase("{}  {}",
                        rule.selector.terms.size() > 3
                            ? phrase("{} as {}", abridged(rule.selector.terms), rule.mark().name())
                            : formatRule(rule),
                        rule.isEnabled
                            ? phrase("matches {}", counted(plan.rules[index].matches.size(), "node", "nodes"))
                            : phrase("is switched off")));
        }
        for (const AutomaticRule& rule : plan.automatic)
            line(phrase("Automatic"),
                 phrase("{} ({})", describe(m_report.model, rule), nameIn(protectionNames, rule.kind)));
        if (!m_report.recipe().overrides.empty())
            line(phrase("Overrides"), counted(m_report.recipe().overrides.size(), "tensor", "tensors"));
        const PlanSummary summary = summarize(m_report.model, plan);
        std::map<std::string, std::size_t> precisions;
        for (const NodeId id : m_source.nodes().ids()) {
            if (const NodePlan& outcome = outcomeOf(m_report.model, plan, id); !hasNothingToQuantize(outcome.reason))
                ++precisions[badgeOf(outcome)];
        }
        const std::string mode =
            plan.scalesTokens() ? phrase("static with scales per token") : nameIn(modeNames, plan.mode);
        line(phrase("Plan"),
             phrase("for {}, {}, nodes: {}", plan.target.nameWithChip(), mode, joined(byCount(precisions))));
        // A verdict tells this from what really runs.
        if (m_report.verdict() || m_report.result.tuning)
            return;
        if (const std::vector<std::string> onCpu = fallbackNamesOf(m_report.model, plan); !onCpu.empty())
            line(phrase("On the CPU"), abridged(onCpu, 6));
        for (const auto& [reason, nodes] : summary.leftFloat) {
            // Each automatic rule has a sentence of its own.
            std::map<std::string, std::map<std::string, std::size_t>> operatorsByReason;
            for (const NodeId id : nodes)
                ++operatorsByReason[reasonOf(m_report.model, plan, id).text()][m_source[id].op];
            for (const auto& [why, operators] : operatorsByReason)
                line(phrase("Left float"), phrase("{}. {}", abridged(byCount(operators), 6), why));
        }
    }

    void listNodes()
    {
        std::size_t width = 0;
        for (const Node& node : m_source.nodes())
            width = std::max(width, std::min<std::size_t>(node.name.size(), 60));
        m_text += '\n';
        for (const NodeId id : m_source.nodes().ids()) {
            const NodePlan& outcome = outcomeOf(m_report.model, *m_report.plan(), id);
            row(fmt::format("{:<{}}  {:<20}{:<9}{}", printableLine(m_source[id].name), width, m_source[id].op,
                            hasNothingToQuantize(outcome.reason) ? "-" : badgeOf(outcome),
                            explain(m_report.model, m_report.recipe(), *m_report.plan(), id)));
        }
    }

    void listTensors(const Analysis& analysis)
    {
        std::vector<const TensorReport*> tensors;
        tensors.reserve(analysis.tensors.size());
        for (const TensorReport& tensor : analysis.tensors)
            tensors.push_back(&tensor);
        if (!m_report.options.listNodes && tensors.size() > worstTensorsShown) {
            m_text += phrase("\nThe {} tensors, of {}, with the lowest cumulative SNR, in the model's order (--all "
                             "lists every one):",
                             worstTensorsShown, tensors.size());
            std::ranges::stable_sort(tensors, {},
                                     [](const TensorReport* tensor) { return tensor->figures.cumulative.rank(); });
            tensors.resize(worstTensorsShown);
            std::ranges::sort(tensors);
        }
        m_text += fmt::format("\n{:>13}  {:>13}  {:<10} {}\n", phrase("Local"), phrase("Cumulative"), phrase("Type"),
                              phrase("Tensor (node)"));
        for (const TensorReport* tensor : tensors)
            row(fmt::format("{:>13}  {:>13}  {:<10} {} ({})", tensor->figures.local.text(),
                            tensor->figures.cumulative.text(), tensor->typeText(), tensor->name,
                            tensor->node ? m_source[tensor->node].name : phrase("input")));
        m_text += '\n';
        if (!analysis.constants.empty()) {
            const TensorReport& worst = *std::ranges::min_element(
                analysis.constants, {}, [](const TensorReport& constant) { return constant.figures.local.rank(); });
            line(phrase("Constants"), phrase("{} rounded; the worst is {} at {}", analysis.constants.size(), worst.name,
                                             worst.figures.local.text()));
        }
    }

    void listSensitivity(const SensitivityRanking& ranking)
    {
        m_text +=
            ranking.isByTask
                ? phrase("The task's loss, as an SNR, with one node or module quantized alone, the worst first:\n")
                : phrase("Output SNR with one node or module quantized alone, the worst first:\n");
        if (!ranking.proxyOutputs.empty())
            m_text += phrase("For outputs without an SNR, it is measured at {}.\n",
                             printableLine(abridged(ranking.proxyOutputs)));
        for (const bool ofNodes : {true, false}) {
            std::vector<Sensitivity> results = ranking.results;
            std::erase_if(results, [&](const Sensitivity& result) { return !!result.node != ofNodes; });
            if (results.empty())
                continue;
            if (!m_report.options.listNodes)
                results.resize(std::min(results.size(), ofNodes ? worstTensorsShown : worstLayersShown));
            m_text +=
                fmt::format("{:>13}  {:>13}  {:>13}  {:>7}  {}\n", phrase("Both"), phrase("Weights"),
                            phrase("Activations"), phrase("Samples"), ofNodes ? phrase("Node") : phrase("Module"));
            for (const Sensitivity& result : results)
                row(fmt::format("{:>13}  {:>13}  {:>13}  {:>7}  {}", result.task.text(), result.taskWeights.text(),
                                result.taskActivations.text(), result.samples,
                                ofNodes ? m_source[result.node].name : result.module));
            m_text += '\n';
        }
    }

    void listRuns(const Verdict& verdict)
    {
        m_text += phrase("\nHow each node runs{}:\n", verdict.isPredicted ? phrase(" (predicted)") : "");
        for (const NodeRun& run : verdict.nodes)
            row(fmt::format("{:<9}{:<26}{}  {}", run.isInteger ? phrase("integer") : phrase("float"),
                            run.kernel.empty() ? phrase("(removed)") : run.kernel, m_source[run.node].name, run.why));
        m_text += '\n';
    }

    void describeTuning(const Tuning& tuning)
    {
        const std::optional<TaskFigure> quoted = tuning.choice().assessment.headline;
        const bool isByTask = quoted && quoted->figure != Figure::SnrDb && !tuning.goal.leastAgreement;
        const Figure shown = isByTask ? quoted->figure : Figure::Top1Agreement;
        const bool hasFigure = tuning.choice().valueOf(shown).has_value();
        const auto cellOfFigure = [&](std::string_view text) { return hasFigure ? fmt::format("  {:>16}", text) : ""; };
        m_text += fmt::format("\n  {:>13}{}  {:>7}  {:>6}  {:>7}  {:>8}  {:>11}\n", "SNR",
                              cellOfFigure(infoOf(shown).name), phrase("Latency"), phrase("Size"), phrase("Bit ops"),
                              phrase("Promoted"), phrase("Conversions"));
        for (const TradeOff& point : tuning.points) {
            const std::optional<double> figure = point.valueOf(shown);
            const std::optional<Latency> latency = point.score.latency;
            m_text += fmt::format("{} {:>13}{}  {:>7}  {:>6.3f}  {:>7.3f}  {:>8}  {:>11}\n",
                                  &point == &tuning.choice() ? '>' : ' ', point.score.snr.text(),
                                  cellOfFigure(figure ? valueOf(shown, *figure).text() : "-"),
                                  latency ? phrase("{:.2f}", latency->ratio()) : "-", point.size, point.bitOperations,
                                  point.promotedNodes, point.conversions);
        }
        m_text += "  " + phrase("Latency, size and bit operations are ratios to the float model.") + '\n';
        if (tuning.goal.cost == Cost::Latency && tuning.goal.hasFloor())
            m_text +=
                "  " +
                phrase(
                    "Timings scatter, so a recipe with more promoted nodes is chosen only if it is clearly faster.") +
                '\n';
        m_text += '\n';
        line(phrase("Tuned"), tuning.summary());
    }

    void listFindings(const std::vector<Finding>& findings)
    {
        for (const Finding& finding : findings) {
            line(finding.isProtected ? phrase("Handled") : phrase("Warning"), finding.message);
            if (!finding.evidence.empty())
                line("", finding.evidence);
            if (finding.fix && m_report.data)
                line("  " + phrase("Fix"),
                     phrase("{}: {}", finding.fix->title, optionsFor(*finding.fix, m_report.recipe(), *m_report.data)));
        }
    }

    void listSaturation(std::vector<Saturation> layers)
    {
        std::ranges::stable_sort(layers, std::greater(), &Saturation::share);
        const std::size_t shown =
            m_report.options.listNodes ? layers.size() : std::min(layers.size(), worstLayersShown);
        for (const Saturation& layer : std::span(layers).first(shown))
            line(phrase("Saturation"), phrase("{}: {}", layer.node, describe(layer)));
        if (shown < layers.size())
            line(phrase("Saturation"), phrase("and {} more (--nodes lists every one)", layers.size() - shown));
    }

    void describeVerdict(const Verdict& verdict)
    {
        const Command command = m_report.options.command;
        if (m_report.options.listNodes)
            listRuns(verdict);
        for (const auto& [heading, text] :
             describeQuality(m_report.recipe(), verdict, Audience::CommandLine, m_report.options.isVerbose))
            line(heading, text);
        const std::uint64_t floatBytes = command == Command::Validate ? 0 : m_report.model.sizeOnDisk();
        for (const auto& [heading, text] : describeExecution(m_source, verdict, floatBytes))
            line(heading, text);
        listSaturation(verdict.saturation);
        if (!m_report.plan() && verdict.violations.empty())
            line(phrase("Valid"), phrase("for {}", m_report.result.target.nameWithChip()));
        if (!m_report.options.reportFile.empty())
            line(phrase("Wrote"), toUtf8(m_report.options.reportFile));
        if (!m_report.options.output.empty())
            line(phrase("Wrote"),
                 phrase("{} ({})", toUtf8(m_report.options.output),
                        verdict.outputs.empty() ? phrase("checked and loaded") : phrase("checked, loaded and run")));
        listFindings(verdict.findings);
    }

    void describeOverrides(const OverrideFile& file)
    {
        const std::string verb = m_report.options.isDryRun ? phrase("Would write") : phrase("Wrote");
        for (const std::string& warning : file.warnings)
            line(phrase("Warning"), warning);
        line(verb, phrase("{}: {}", toUtf8(file.path), file.summary()));
        if (file.floatModel)
            line(verb, toUtf8(file.floatModelPath));
        if (const Path& folder = m_report.options.exporting.inputListFolder; !folder.empty())
            line(verb, phrase("{} and its .raw files", toUtf8(folder / "input_list.txt")));
        m_text += phrase("\nNext:\n\n{}\n", file.nextStep);
    }

    const Report& m_report;
    const Graph& m_source;
    std::string m_text;
};

} // namespace

std::string reportLine(std::string_view heading, const std::string& text)
{
    return fmt::format("{:<{}} {}\n", heading, isTranslating() ? translatedHeadingWidth : headingWidth,
                       printableLine(text));
}

std::string formatAsText(const Report& report)
{
    return TextReport(report).write();
}

} // namespace quantscope
