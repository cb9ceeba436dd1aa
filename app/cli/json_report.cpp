#include "app/cli/report.h"
#include "core/base/json.h"
#include "core/plan/explain.h"
#include "core/runtime/providers.h"
#include "core/workflow/verdict_text.h"

#include <nlohmann/json.hpp>

namespace quantscope {
namespace {

/// A figure that is not a number is null, and its state says why.
void putSnr(Json& json, const std::string& numberKey, const std::string& stateKey, const Snr& snr)
{
    const std::optional<double> db = snr.value();
    json[numberKey] = db ? Json(*db) : Json();
    json[stateKey] = nameIn(snrStateNames, snr.state);
}

Json toJson(const Distribution& distribution)
{
    return {{"low", distribution.range.low}, {"high", distribution.range.high}, {"counts", distribution.counts}};
}

Json toJson(const DataLabel& label)
{
    return {{"samples", label.count},
            {"random", label.isRandom},
            {"origin", label.origin},
            {"files", label.fileCount},
            {"skipped_files", label.skippedFiles}};
}

Json orNull(const std::string& text)
{
    return text.empty() ? Json() : Json(text);
}

Json orNull(const std::optional<double>& number)
{
    return number ? Json(*number) : Json();
}

void putTask(Json& json, const TaskFigures& task)
{
    json["top1_agreement"] = orNull(task.agreement);
    for (const auto& [prefix, accuracy] : {std::pair("", task.accuracy), std::pair("float_", task.floatAccuracy)}) {
        json[fmt::format("{}top1", prefix)] = accuracy ? Json(accuracy->top1) : Json();
        json[fmt::format("{}top5", prefix)] = accuracy ? Json(accuracy->top5) : Json();
    }
    json["cosine"] = orNull(task.cosine);
    json["psnr_db"] = orNull(task.psnr);
    json["kl_divergence"] = orNull(task.divergence);
    for (const FigureInfo& info : figureTable()) {
        const std::string key(info.name);
        if (info.figure == Figure::SnrDb || info.figure == Figure::Script || json.contains(key))
            continue;
        const TaskFigure* figure = task.find(info.figure);
        json[key] = figure ? Json(figure->value) : Json();
        if (info.figure == Figure::Perplexity || info.figure == Figure::Map || info.figure == Figure::Map50)
            json["float_" + key] = figure ? orNull(figure->floatValue) : Json();
    }
    json["intervals"] = Json::object();
    if (task.snrInterval)
        json["intervals"]["snr_db"] = {task.snrInterval->low, task.snrInterval->high};
    for (const TaskFigure& figure : task.all) {
        if (figure.interval)
            json["intervals"][std::string(infoOf(figure.figure).name)] = {figure.interval->low, figure.interval->high};
    }
}

Json toJson(const std::optional<TaskFigure>& figure, const std::string& output)
{
    if (!figure)
        return {};
    const std::optional<Range> interval = figure->interval;
    return {{"name", infoOf(figure->figure).name},
            {"value", figure->value},
            {"float_value", orNull(figure->floatValue)},
            {"output", orNull(output)},
            {"interval", interval ? Json{interval->low, interval->high} : Json()}};
}

void putAssessment(Json& json, const Assessment& assessment)
{
    json["verdict"] = nameIn(gradeNames, assessment.grade);
    json["task"] = toJson(assessment.headline, assessment.output);
    json["uncertain"] = assessment.isUncertain;
    json["script"] = toJson(assessment.script, {});
    json["goals"] = Json::array();
    for (const GoalOutcome& outcome : assessment.goals)
        json["goals"].push_back({{"goal", outcome.goal.text()},
                                 {"met", outcome.isMet()},
                                 {"figure", toJson(outcome.figure, outcome.output)}});
}

Json toJson(const Report& report, const std::optional<Fix>& fix)
{
    if (!fix || !report.data)
        return {};
    const OptionChange change = optionChangeFor(*fix, report.recipe(), *report.data);
    Json json{{"title", fix->title}, {"options", change.added}, {"without", change.dropped}};
    if (fix->recipe)
        json["recipe"] = toJson(*fix->recipe, std::filesystem::current_path());
    return json;
}

Json describeFinding(const Report& report, const Finding& finding)
{
    return {{"kind", finding.kind},         {"nodes", finding.nodes},         {"message", finding.message},
            {"evidence", finding.evidence}, {"handled", finding.isProtected}, {"fix", toJson(report, finding.fix)}};
}

void describeSensitivity(const Report& report, Json& json)
{
    json["sensitivity"] = json["module_sensitivity"] = Json::array();
    const SensitivityRanking ranking = report.result.sensitivity.value_or(SensitivityRanking());
    json["sensitivity_stand_ins"] = ranking.proxyOutputs;
    for (const Sensitivity& result : ranking.results) {
        Json entry =
            result.node ? Json{{"node", report.model.source()[result.node].name}} : Json{{"module", result.module}};
        putSnr(entry, "output_snr_db", "state", result.output);
        putSnr(entry, "weights_snr_db", "weights_state", result.weights);
        putSnr(entry, "activations_snr_db", "activations_state", result.activations);
        putSnr(entry, "task_snr_db", "task_state", result.task);
        putSnr(entry, "task_weights_snr_db", "task_weights_state", result.taskWeights);
        putSnr(entry, "task_activations_snr_db", "task_activations_state", result.taskActivations);
        entry["samples"] = result.samples;
        json[result.node ? "sensitivity" : "module_sensitivity"].push_back(std::move(entry));
    }
}

Json describeTuning(const Tuning& tuning)
{
    Json json{{"met", tuning.choice().meetsGoal},
              {"summary", tuning.summary()},
              {"cost", nameIn(costNames, tuning.goal.cost.value_or(Cost::Latency))},
              {"evaluation", toJson(tuning.evaluation)},
              {"stand_ins", tuning.standIns},
              {"chosen", tuning.chosen}};
    for (const TradeOff& point : tuning.points) {
        Json entry;
        putSnr(entry, "snr_db", "state", point.score.snr);
        putTask(entry, point.score.task);
        putAssessment(entry, point.assessment);
        entry.update({{"latency_ratio", point.score.latency ? Json(point.score.latency->ratio()) : Json()},
                      {"size_ratio", point.size},
                      {"bitops_ratio", point.bitOperations},
                      {"promoted_nodes", point.promotedNodes},
                      {"conversions", point.conversions},
                      {"meets_goal", point.meetsGoal},
                      {"confirmed", point.snrBeforeConfirming.has_value()},
                      {"recipe", toJson(point.recipe, std::filesystem::current_path())}});
        json["points"].push_back(std::move(entry));
    }
    return json;
}

Json describeValues(const Graph& graph, const std::vector<ValueId>& ids)
{
    Json list = Json::array();
    for (const ValueId id : ids) {
        const Value& value = graph[id];
        Json shape = value.shape ? Json::array() : Json();
        for (const Dimension& dimension : value.shape.value_or(Shape())) {
            const Json symbol = dimension.symbol.empty() ? Json() : Json(dimension.symbol);
            shape.push_back(dimension.isFixed() ? Json(dimension.size) : symbol);
        }
        list.push_back({{"name", value.name}, {"type", nameOf(value.type)}, {"shape", shape}});
    }
    return list;
}

Json conditioningAsJson(const Conditioning& conditioning)
{
    return {{"outlier_channels", conditioning.outliers},
            {"smoothing", !conditioning.gains.empty()},
            {"hadamard_block", conditioning.hadamardBlock},
            {"token_scales", conditioning.scalesTokens}};
}

void describeModel(const Report& report, Json& json)
{
    const Graph& source = report.model.source();
    json["bytes"] = report.model.sizeOnDisk();
    json["opset"] = source.opset();
    json["ir_version"] = source.header().irVersion;
    json["producer"] = source.header().producer;
    json["obstacle"] = report.model.obstacle().empty() ? Json() : Json(report.model.obstacle());
    json["inputs"] = describeValues(source, source.requiredInputs());
    json["outputs"] = describeValues(source, source.main().outputs);
    Json nodes = Json::array();
    for (const NodeId id : source.nodes().ids()) {
        const NodePlan& outcome = outcomeOf(report.model, *report.plan(), id);
        nodes.push_back({{"name", source[id].name},
                         {"op", source[id].op},
                         {"precision", hasNothingToQuantize(outcome.reason) ? Json() : Json(nameOf(outcome.precision))},
                         {"weights", holdsSteps(outcome.weights) ? Json(nameOf(outcome.weights)) : Json()},
                         {"kernel", outcome.kernel.empty() ? Json() : Json(outcome.kernel)},
                         {"reason", explain(report.model, report.recipe(), *report.plan(), id)}});
    }
    json["nodes"] = std::move(nodes);
}

void describePlan(const Report& report, Json& json)
{
    json["mode"] = nameIn(modeNames, report.plan()->mode);
    json["run_time_scales"] = report.plan()->scalesTokens();
    json["form"] = nameIn(formNames, report.plan()->form);
    json["tidying"] = report.model.notes();
    json["rules"] = Json::array();
    for (std::size_t index = 0; index < report.plan()->rules.size(); ++index)
        json["rules"].push_back({{"rule", formatRule(report.recipe().rules[index])},
                                 {"matches", report.plan()->rules[index].matches.size()}});
    json["effort"] = nameIn(effortNames, report.recipe().effort);
    json["automatic_rules"] = Json::array();
    for (const AutomaticRule& rule : report.plan()->automatic)
        json["automatic_rules"].push_back({{"kind", nameIn(protectionNames, rule.kind)},
                                           {"enabled", rule.isEnabled},
                                           {"precision", nameOf(rule.precision)},
                                           {"nodes", sourceNamesOf(report.model, rule.nodes)}});
    json["fallback_nodes"] = fallbackNamesOf(report.model, *report.plan());
    json["conditioned_nodes"] = Json::object();
    for (const NodeId id : report.model.source().order()) {
        if (const auto& conditioning = outcomeOf(report.model, *report.plan(), id).conditioning)
            json["conditioned_nodes"][report.model.source()[id].name] = conditioningAsJson(*conditioning);
    }
    json["precisions"] = Json::object();
    for (const auto& [precision, count] : summarize(report.model, *report.plan()).nodes)
        json["precisions"][nameOf(precision)] = count;
}

void describeRuntime(const Report& report, const Verdict& verdict, Json& json)
{
    const RuntimeUsed used = verdict.runtime.value_or(RuntimeUsed{.version = runtimeVersion()});
    const std::string ofCpu = verdict.runtime ? "CPUExecutionProvider" : currentProvider() + "ExecutionProvider";
    json["runtime"] = {{"path", orNull(toUtf8(used.path))},
                       {"version", used.version},
                       {"provider", verdict.ranOnBackend() ? used.provider : ofCpu},
                       {"chip", verdict.ranOnBackend() ? orNull(report.result.target.chip) : Json()},
                       {"simulator", used.isSimulator}};
    json["partitions"] = verdict.ranOnBackend() ? Json(used.partitions) : Json();
    json["fallback_nodes"] = Json::array();
    json["fallback_reasons"] = Json::object();
    for (const Fallback& fallback : verdict.fallbacks) {
        const std::string& name = report.model.source()[fallback.node].name;
        json["fallback_nodes"].push_back(name);
        json["fallback_reasons"].get_ref<Json::object_t&>().emplace_back(name, fallback.reason.text());
    }
}

void describeExecution(const Report& report, const Verdict& verdict, Json& json)
{
    describeRuntime(report, verdict, json);

    json["predicted"] = verdict.isPredicted;
    for (const char* list : {"executed_nodes", "saturation", "violations", "storage"})
        json[list] = Json::array();
    for (const NodeRun& run : verdict.nodes)
        json["executed_nodes"].push_back({{"node", report.model.source()[run.node].name},
                                          {"kernel", orNull(run.kernel)},
                                          {"integer", run.isInteger},
                                          {"reason", orNull(run.why)}});
    for (const Saturation& layer : verdict.saturation)
        json["saturation"].push_back({{"node", layer.node},
                                      {"risky_pairs", layer.riskyPairs},
                                      {"pairs", layer.pairs},
                                      {"wrong_results", layer.share ? Json(*layer.share) : Json()}});
    for (const Violation& violation : verdict.violations)
        json["violations"].push_back({{"node", orNull(violation.node)}, {"message", violation.message}});
    for (const StoragePart& part : verdict.storage)
        json["storage"].push_back({{"what", part.what}, {"bytes", part.bytes}});
    const std::optional<CostFigures> cost = verdict.cost;
    json["macs"] = cost ? Json(cost->totalMacs) : Json();
    json["mac_shares"] =
        cost ? Json{{"8_bit", cost->macs.narrow}, {"16_bit", cost->macs.wide}, {"float", cost->macs.floats}} : Json();
    json["bit_operations"] = cost ? Json(cost->bitOperations) : Json();
    json["conversions"] = cost ? Json(cost->conversions) : Json();
    const std::optional<Latency> latency = verdict.latency;
    json["latency"] = latency ? Json{{"float_ms", latency->floatMs},
                                     {"quantized_ms", latency->quantizedMs},
                                     {"ratio", latency->ratio()},
                                     {"ratio_spread", {latency->spread.low, latency->spread.high}},
                                     {"slower", latency->isSlower()}}
                              : Json();
}

void describeVerdict(const Report& report, const Verdict& verdict, Json& json)
{
    const NextStep& next = verdict.nextStep;
    json["advice"] = {{"message", orNull(next.advice.text())},
                      {"fix", toJson(report, next.fix)},
                      {"goal", next.goal ? Json(next.goal->text()) : Json()}};
    json["calibration"] = toJson(verdict.calibration);
    json["evaluation"] = toJson(verdict.evaluation);
    json["evaluation"]["is_calibration_data"] = verdict.evaluation.kinship == DataLabel::Kinship::Same;
    json["evaluation"]["is_held_back"] = verdict.evaluation.kinship == DataLabel::Kinship::HeldBack;
    json["repairs"] = Json::array();
    for (const RepairStep& step : verdict.repairs)
        json["repairs"].push_back({{"kind", step.kind},
                                   {"what", step.what},
                                   {"kept", step.isKept},
                                   {"gain_db", step.gainDb},
                                   {"method", orNull(step.method)},
                                   {"asked_for", step.isAskedFor},
                                   {"measured", step.isMeasured}});
    json["outputs"] = Json::array();
    for (const OutputFigures& output : verdict.outputs) {
        Json& entry = json["outputs"].emplace_back(Json{{"name", output.name},
                                                        {"role", nameIn(outputRoleNames, output.meaning.task.role)},
                                                        {"role_detail", orNull(output.meaning.task.detail)},
                                                        {"role_guessed", output.meaning.isGuessed}});
        putSnr(entry, "snr_simulated_db", "simulated_state", output.simulated);
        putSnr(entry, "snr_deployed_db", "deployed_state", output.deployed);
        putTask(entry, output.task);
        entry["worst_samples"] = Json::array();
        for (const SampleFigures& sample : output.veryWorstSamples())
            putSnr(entry["worst_samples"].emplace_back(Json{{"sample", sample.name},
                                                            {"remark", orNull(sample.remark.text())},
                                                            {"text", orNull(sample.excerpt)}}),
                   "snr_db", "state", sample.snr);
    }
    json["integer_kernels"] = verdict.kernels.integerLayers;
    json["float_kernels"] = verdict.kernels.floatLayers;
    json["executed_operators"] = verdict.kernels.operators;
    json["bytes"] = verdict.bytes;
    describeExecution(report, verdict, json);
    if (report.options.command != Command::Validate)
        json["size_ratio"] = static_cast<double>(verdict.bytes) / static_cast<double>(report.model.sizeOnDisk());
    json["findings"] = Json::array();
    for (const Finding& finding : verdict.findings)
        json["findings"].push_back(describeFinding(report, finding));
}

Json describeTensors(const Report& report, const std::vector<TensorReport>& tensors)
{
    Json list = Json::array();
    for (const TensorReport& tensor : tensors) {
        const TensorFigures& figures = tensor.figures;
        Json entry{{"name", tensor.name},
                   {"node", tensor.node ? report.model.source()[tensor.node].name : ""},
                   {"type", nameOf(tensor.heldAs)}};
        putSnr(entry, "local_snr_db", "local_state", figures.local);
        putSnr(entry, "cumulative_snr_db", "cumulative_state", figures.cumulative);
        entry["fused"] = tensor.isFused;
        entry["rescaled"] = tensor.isRescaled;
        entry["clipped"] = figures.clipped;
        if (const std::optional<Encoding>& encoding = tensor.encoding) {
            entry["scale"] = encoding->axis ? Json(encoding->scales) : Json(encoding->scales[0]);
            entry["zero_point"] = encoding->zeroPoints.empty() ? Json(encoding->zeroPoint) : Json(encoding->zeroPoints);
            entry["axis"] = encoding->axis ? Json(*encoding->axis) : Json();
            entry["block_size"] = encoding->blockSize;
        }
        if (report.options.withHistograms)
            entry["histograms"] = {{"float_values", toJson(figures.floatValues)},
                                   {"quantized_values", toJson(figures.quantizedValues)},
                                   {"rounding_errors", toJson(figures.roundingErrors)},
                                   {"clipping_errors", toJson(figures.clippingErrors)},
                                   {"cumulative_errors", toJson(figures.cumulativeErrors)}};
        list.push_back(std::move(entry));
    }
    return list;
}

void describeOverrides(const Report& report, const OverrideFile& file, Json& json)
{
    json["format"] = report.options.exporting.format;
    json["has_encodings"] = file.hasEncodings;
    json["activations"] = file.activations;
    json["parameters"] = file.parameters;
    json["listed_nodes"] = file.nodes;
    const Path& folder = report.options.exporting.inputListFolder;
    json["input_list"] = folder.empty() ? Json() : Json(toUtf8(folder / "input_list.txt"));
    json["float_model"] = file.floatModelPath.empty() ? Json() : Json(toUtf8(file.floatModelPath));
    json["next_step"] = file.nextStep;
    if (file.figures) {
        putAssessment(json["own_model"], file.figures->own);
        json["with_repairs"] = Json();
        if (file.figures->withRepairs)
            putAssessment(json["with_repairs"], *file.figures->withRepairs);
    }
    for (const std::string& warning : file.warnings)
        json["warnings"].push_back(warning);
}

} // namespace

std::string formatAsJson(const Report& report)
{
    Json json;
    if (report.options.command != Command::Inspect) {
        const Assessment assessment = report.assessment() ? *report.assessment() : Assessment();
        putAssessment(json, assessment);
        json["verdict_message"] = (report.verdict() && report.options.command != Command::Validate
                                       ? verdictMessage(*report.verdict(), report.model.sizeOnDisk())
                                       : assessment.message())
                                      .text();
    }
    json["model"] = toUtf8(report.model.path());
    if (!report.options.output.empty())
        json["file"] = toUtf8(report.options.output);
    if (report.options.command == Command::Inspect)
        describeModel(report, json);
    if (!report.options.compared.empty())
        json["file"] = toUtf8(report.options.compared);
    json["target"] = report.result.target.name;
    json["chip"] = orNull(report.result.target.chip);
    if (report.plan())
        describePlan(report, json);
    json["warnings"] = report.warnings();
    if (report.verdict())
        describeVerdict(report, *report.verdict(), json);
    if (report.analysis()) {
        json["tensors"] = describeTensors(report, report.analysis()->tensors);
        json["constants"] = describeTensors(report, report.analysis()->constants);
        describeSensitivity(report, json);
    }
    if (report.result.tuning)
        json["tuning"] = describeTuning(*report.result.tuning);
    if (report.result.overrides)
        describeOverrides(report, *report.result.overrides, json);
    return formatJson(json);
}

std::string formatFailureAsJson(const std::string& message)
{
    return formatJson({{"error", message}});
}

} // namespace quantscope
