// The commands and options of each program.

#include "app/option_parser.h"

namespace quantscope {
namespace {

void addGate(CLI::App& command, Options& options)
{
    OptionParser::add(command, "--fail-below", "DB",
                      phrase("Exit with 1 unless every output that is judged reaches this SNR"),
                      [&options](Text text) { options.failBelow = parseNumber(text, -100.0, 300.0); });
}

void addStatistics(CLI::App& command, Options& options)
{
    const auto take = [&options, model = command.get_option("MODEL")](Text text) {
        // The list runs up to the next option, so it also gets a model that is named behind it.
        if (model->empty() && lowerCase(text).ends_with(".onnx")) {
            model->add_result(text);
            options.model = typedPath(text);
        } else {
            options.statisticsFiles.push_back(typedPath(text));
        }
    };
    OptionParser::add(command, "--statistics,--stats", "FILE...",
                      phrase("Files from the command calibrate, merged and used in place of calibration"), take)
        ->expected(1, CLI::detail::expected_max_vector_size)
        ->allow_extra_args()
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

/// Fails unless the command has the samples that it needs, or a project that may name some.
void requireSamples(const OptionParser& parser, const Options& options)
{
    const Command command = options.command;
    const Recipe recipe = parser.givenRecipe();
    const DataChoice data = parser.givenData();
    const bool hasStatistics = !options.statisticsFiles.empty();
    const bool mayNeedNoSamples =
        recipe.mode != Mode::Static || !recipe.overrides.empty() || !options.overridesFile.empty();
    const bool hasToCalibrate =
        !hasStatistics && (command == Command::Calibrate || (command == Command::Quantize && !mayNeedNoSamples));
    const bool needsSamples = hasToCalibrate || command == Command::Analyze || command == Command::Compare ||
                              command == Command::Tune || !options.dataEdits.empty();
    if (!needsSamples || data.calibration.namesSamples() || !options.recipeFile.empty())
        return;
    const bool onlyMeasures =
        hasStatistics || mayNeedNoSamples || command == Command::Compare || command == Command::Validate;
    if (onlyMeasures && !data.evaluationPath.empty())
        return;

    if (hasStatistics && options.dataEdits.empty())
        throw CLI::ValidationError(
            phrase("This needs samples to measure on, and statistics hold none: give --eval PATH or --data PATH"));
    if (hasStatistics)
        throw CLI::ValidationError(
            phrase("The data options need samples, and statistics hold none: give --eval PATH or --data PATH"));
    if (hasToCalibrate && command == Command::Quantize)
        throw CLI::ValidationError(
            phrase("Static quantization needs samples: give --data PATH, or --random-data to try things out"));
    throw CLI::ValidationError(phrase("This needs samples: give --data PATH, or --random-data to try things out"));
}

bool namesEvaluation(const DataChoice& data)
{
    return !data.evaluationPath.empty() || data.evaluationLimit > 0 || !data.labelsPath.empty();
}

void addGoal(CLI::App& command, Goal& goal)
{
    CLI::App& group = *command.add_option_group(
        phrase("Goal"),
        phrase("Floors to meet at the least cost, a budget to make the most of, or both. --goal is a floor too"));
    OptionParser::add(group, "--min-snr", "DB", phrase("Every output that is judged reaches this SNR"),
                      [&goal](Text text) { goal.leastSnrDb = parseNumber(text, -100.0, 300.0); });
    OptionParser::add(group, "--min-agreement", "PERCENT", phrase("Top-1 agrees with the float model this often"),
                      [&goal](Text text) {
                          goal.leastAgreement = parseNumber(text, 0.0, 100.0);
                          if (goal.leastAgreement > 0 && goal.leastAgreement <= 1)
                              throw Error("it is in percent, such as 99");
                      });
    OptionParser::add(group, "--max-top1-drop", "POINTS",
                      phrase("Top-1 accuracy falls by this much at most; needs labels"),
                      [&goal](Text text) { goal.mostTop1Drop = parseNumber(text, 0.0, 100.0); });
    const auto setCost = [&goal](Cost cost) {
        if (goal.cost.value_or(cost) != cost)
            throw Error("there can be only one kind of cost");
        goal.cost = cost;
    };
    for (const auto& [cost, name] : costNames)
        OptionParser::add(group, fmt::format("--max-{}", name), "RATIO",
                          phrase("The budget, as a share of the float model's {}", name),
                          [&goal, setCost, kind = cost](Text text) {
                              setCost(kind);
                              goal.budget = parseNumber(text, 0.001, 10.0);
                          });
    OptionParser::add(group, "--cost", "KIND",
                      phrase("latency, size or bitops (latency on ort-cpu, size for weights alone, else bitops)"),
                      [setCost](Text name) { setCost(valueIn(costNames, name)); });
}

} // namespace

void declareCliOptions(OptionParser& parser)
{
    parser.app()
        .name("quantscope-cli")
        ->description(phrase("Quantizes ONNX models, and shows what that does to them."));
    Options& options = parser.options();
    const auto addCommand = [&](Command command, Text name, Text help) -> CLI::App& {
        CLI::App& app = *parser.app().add_subcommand(name, help);
        app.callback([&options, command] { options.command = command; });
        OptionParser::addPath(app, "MODEL", "",
                              command == Command::Validate ? phrase("A quantized ONNX model")
                                                           : phrase("A float ONNX model"),
                              options.model)
            ->required();
        app.add_flag("--json", options.asJson, phrase("Print one JSON object instead of a summary"));
        CLI::Option* quiet = app.add_flag("-q,--quiet", options.isQuiet, phrase("Print no progress"));
        if (command != Command::Inspect)
            app.add_flag("--json-progress", options.hasJsonProgress,
                         phrase("Print progress as lines of JSON, and stop once nobody reads them"))
                ->excludes(quiet);
        parser.addRuntimeOptions(app);
        parser.addRecipeOptions(app);
        parser.addDataOptions(app);
        return app;
    };
    parser.app().require_subcommand(1);

    addCommand(Command::Inspect, "inspect", phrase("Describe a model and the plan for it; needs no data"))
        .add_flag("--nodes", options.listNodes, phrase("List every node with its precision and the reason"));

    CLI::App& quantize =
        addCommand(Command::Quantize, "quantize", phrase("Write a quantized model, checked and measured"));
    OptionParser::addPath(quantize, "-o,--output", "FILE", phrase("The model to write"), options.output)->required();
    quantize.add_flag("--nodes", options.listNodes, phrase("List how every node runs"));
    addGate(quantize, options);

    CLI::App& tune =
        addCommand(Command::Tune, "tune",
                   phrase("Find the marks that meet a floor at the least cost, or make the most of a budget"));
    OptionParser::addPath(tune, "-o,--output", "FILE", phrase("The model to write"), options.output);
    addGoal(tune, options.goal);
    parser.offer("--cost", namesIn(costNames));

    CLI::App& analyze = addCommand(Command::Analyze, "analyze", phrase("Measure the error of every tensor and output"));
    CLI::App& compare = addCommand(Command::Compare, "compare",
                                   phrase("Analyze a quantized model from any tool against its float original"));
    OptionParser::addPath(compare, "QUANTIZED", "", phrase("The quantized model"), options.compared)->required();

    for (CLI::App* command : {&analyze, &compare}) {
        command->add_flag("--all,--nodes", options.listNodes,
                          phrase("List every tensor, not just the worst, and how every node runs"));
        command->add_flag("--sensitivity", options.withSensitivity,
                          phrase("Also measure the output with each node and module quantized alone"));
        command->add_flag("--histograms", options.withHistograms, phrase("Add each tensor's histograms to the JSON"))
            ->needs("--json");
        OptionParser::addPath(*command, "--report", "FILE.html",
                              phrase("Also write one page with the charts, findings and recipe"), options.reportFile);
        addGate(*command, options);
    }

    addCommand(Command::Validate, "validate",
               phrase("Check a quantized model from any tool against a target's rules, and for saturation"))
        .add_flag("--nodes", options.listNodes, phrase("List how every node runs"));

    CLI::App& exporting = addCommand(Command::Export, "export",
                                     phrase("Write overrides for another tool; without data, precisions only"));
    OptionParser::addPath(exporting, "-o,--output", "FILE", phrase("The file to write"), options.output)->required();
    std::vector<std::string> formats;
    for (const OverrideFormat& format : overrideFormats())
        formats.push_back(format.name);
    exporting.add_option("--format", options.exporting.format, phrase("The other tool's format"))
        ->required()
        ->type_name("NAME")
        ->transform(CLI::IsMember(formats, CLI::ignore_case));
    exporting.add_flag("--precisions-only", options.exporting.isPrecisionsOnly,
                       phrase("Leave out ranges and scales, even if there are any"));
    exporting.add_flag("--with-repairs", options.exporting.withRepairs,
                       phrase("Also write a float model with the repaired weights, and make the encodings fit that"));
    OptionParser::add(exporting, "--tool", "NAME",
                      phrase("For the next step and the input list: qairt, qnn or snpe (qairt)"),
                      [&](Text name) { options.exporting.tool = valueIn(qualcommToolNames, name); });
    parser.offer("--tool", namesIn(qualcommToolNames));
    OptionParser::addPath(exporting, "--input-list", "FOLDER",
                          phrase("Also write the calibration samples there, as input_list.txt and .raw files"),
                          options.exporting.inputListFolder);
    exporting.add_flag("--no-measure{false}", options.measuresExport,
                       phrase("Do not build and measure the model that the file gives"));
    exporting.add_flag("--dry-run", options.isDryRun, phrase("Report the counts and the warnings, and write nothing"));

    CLI::App& calibrate = addCommand(Command::Calibrate, "calibrate",
                                     phrase("Write the statistics of some samples to a file, or merge such files"));
    OptionParser::addPath(calibrate, "-o,--output", "FILE", phrase("The statistics to write"), options.output)
        ->required();
    for (CLI::App* command : {&quantize, &tune, &analyze})
        command->add_flag("-v,--verbose", options.isVerbose,
                          phrase("Also list the methods that were tried and not kept"));
    for (CLI::App* command : {&quantize, &tune, &analyze, &exporting, &calibrate})
        addStatistics(*command, options);
    OptionParser::add(calibrate, "--shard", "I/N",
                      phrase("Take the I-th of N stretches of the samples; 0 stands for N"),
                      [&](Text text) { options.shard = parseShard(text); })
        ->excludes("--statistics");

    CLI::App& check = *parser.app().add_subcommand(
        "check", phrase("Find the entries of an override file that the other tool would ignore or misread"));
    check.callback([&] { options.command = Command::Check; });
    OptionParser::addPath(check, "MODEL", "", phrase("The float ONNX model that the file is for"), options.model)
        ->required();
    OptionParser::addPath(check, "--overrides", "FILE", phrase("The file to check, in any dialect"),
                          options.overridesFile)
        ->required();
    CLI::Option* fix = check.add_flag("--fix", options.shouldFix, phrase("Write the repaired file"));
    fix->needs(
        OptionParser::addPath(check, "-o,--output", "FILE", phrase("Where to write it"), options.output)->needs(fix));
    check.add_flag("--json", options.asJson, phrase("Print one JSON object instead of a summary"));
    check.add_flag("-q,--quiet", options.isQuiet, phrase("Print no progress"));
}

namespace {

void warnOfIdleOptions(const OptionParser& parser, Options& options)
{
    const Recipe given = parser.givenRecipe();
    if (options.command == Command::Inspect && (options.threads > 0 || !options.provider.empty() || !options.usesCache))
        options.warnings.push_back(
            phrase("inspect runs no model, so --provider, --threads and --no-cache have no effect."));
    const bool judgesNothing =
        options.command == Command::Validate || (options.command == Command::Inspect && options.saveRecipeTo.empty());
    if (judgesNothing && (!given.tasks.empty() || !given.goals.empty() || !given.metricCommand.empty()))
        options.warnings.push_back(
            phrase("This command compares no outputs, so --task, --goal and --metric-command have no effect."));
    if (options.command == Command::Inspect && options.saveRecipeTo.empty() && !given.runtime.empty())
        options.warnings.push_back(phrase("inspect runs no model, so --runtime has no effect."));
    if (options.command == Command::Validate && (!given.shapes.empty() || given.lastOpset))
        options.warnings.push_back(
            phrase("validate takes the file as it is, so --shape and --max-opset have no effect."));
    if (options.command == Command::Compare && given.lastOpset)
        options.warnings.push_back(phrase("compare writes no model, so --max-opset has no effect."));
    if (options.command == Command::Inspect && !options.dataEdits.empty())
        options.warnings.push_back(phrase("inspect reads no samples, so the data options have no effect."));
    if (options.command == Command::Export && !options.measuresExport &&
        (namesEvaluation(parser.givenData()) || !given.goals.empty()))
        options.warnings.push_back(phrase("With --no-measure, a goal is not checked, and evaluation options only "
                                          "decide what is held out of calibration."));
    if (options.command == Command::Calibrate &&
        (!options.recipeEdits.empty() || !options.overridesFile.empty() || !options.saveRecipeTo.empty()))
        options.warnings.push_back(
            phrase("Statistics serve every recipe, so the recipe options have no effect, and no recipe is saved."));
}

} // namespace

std::variant<Options, int> parseCliArguments(int argc, const char* const* argv)
{
    OptionParser parser;
    declareCliOptions(parser);
    Options& options = parser.options();
    return parser.parse(argc, argv, [&] {
        options.exporting.path = options.output;
        const bool mayHaveGoal = options.goal.hasFloor() || options.goal.budget ||
                                 !parser.givenRecipe().goals.empty() || !options.recipeFile.empty();
        if (options.command == Command::Tune && !mayHaveGoal)
            throw CLI::ValidationError(phrase("tune needs a floor such as --min-snr DB or --goal 'box_f1>=0.97', or a "
                                              "budget such as --max-latency RATIO"));
        if (options.command == Command::Calibrate && !options.statisticsFiles.empty() && !options.dataEdits.empty())
            throw CLI::ValidationError(
                phrase("calibrate either reads samples or merges statistics. Give --data or --statistics"));
        warnOfIdleOptions(parser, options);
        requireSamples(parser, options);
    });
}

void declareWindowOptions(OptionParser& parser)
{
    parser.app().name("quantscope")->description(phrase("A workbench for quantizing ONNX models."));
    Options& options = parser.options();
    CLI::App& app = parser.app();
    auto* model = OptionParser::addPath(app, "MODEL", "", phrase("The model or project to open"), options.model);
    app.add_flag("--example", options.openExample, phrase("Open the bundled example with its data"))->excludes(model);
    OptionParser::addPath(app, "--screenshot", "FILE",
                          phrase("Wait for the layout and any analysis, save the window, and exit"),
                          options.screenshot);
    OptionParser::addPath(app, "--compare", "FILE", phrase("Show the figures of this quantized model, from any tool"),
                          options.compared)
        ->needs(model);
    app.add_option("--theme", options.theme, phrase("Override the colours of the system"))
        ->type_name("NAME")
        ->transform(CLI::IsMember({"system", "light", "dark"}, CLI::ignore_case));
    app.add_option("--page", options.page, phrase("Open on this page"))
        ->type_name("NAME")
        ->transform(CLI::IsMember({"graph", "explain", "runs"}, CLI::ignore_case));
    app.add_option("--window-size", options.windowSize, phrase("The window's size in pixels, such as 1600x960"))
        ->type_name("WIDTHxHEIGHT")
        ->delimiter('x')
        ->expected(2)
        ->allow_extra_args(false)
        ->check(CLI::Range(600, 8192));
    parser.addRuntimeOptions(app);
    parser.addRecipeOptions(app);
    parser.addDataOptions(app);
}

std::variant<Options, int> parseWindowArguments(int argc, const char* const* argv)
{
    OptionParser parser;
    declareWindowOptions(parser);
    const Options& options = parser.options();
    return parser.parse(argc, argv, [&] {
        if (options.model.empty() && !options.openExample &&
            (!options.dataEdits.empty() || !options.recipeEdits.empty() || !options.recipeFile.empty() ||
             !options.overridesFile.empty()))
            throw CLI::ValidationError(phrase("Recipe and data options need a model"));
        if (options.model.empty() && !options.openExample && !options.saveRecipeTo.empty())
            throw CLI::ValidationError(phrase("--save-recipe needs a model"));
    });
}

} // namespace quantscope
