#include "app/options.h"

#include <CLI/CLI.hpp>

#include "core/formats/import.h"
#include <charconv>

namespace quantscope {
namespace {

using Text = const std::string&;

template <class Number>
Number parseNumber(Text text, Number lowest, Number highest)
{
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !(value >= lowest && value <= highest))
        throw Error("'{}' is not a number from {} to {}", text, lowest, highest);
    return value;
}

std::size_t parseCount(Text text)
{
    return parseNumber<std::size_t>(text, 1, 1'000'000'000);
}

/// Declares the options that both programs share. CLI11 applies them in the order of their declaration.
class Parser {
public:
    Parser(Text description, Text program) : m_app(description, program)
    {
        m_app.set_version_flag("--version", "Quantscope " QUANTSCOPE_VERSION);
    }

    CLI::App& app() { return m_app; }
    Options& options() { return m_options; }

    /// An Error from `apply` becomes a usage error that names the option.
    static CLI::Option* add(CLI::App& app, Text name, Text valueName, Text help, const std::function<void(Text)>& apply)
    {
        const auto applyAll = [name, apply](const CLI::results_t& values) {
            try {
                std::ranges::for_each(values, apply);
            } catch (const Error& error) {
                throw CLI::ValidationError(name, error.what());
            }
            return true;
        };
        return app.add_option(name, applyAll, help)->type_name(valueName);
    }

    static CLI::Option* addPath(CLI::App& app, Text name, Text valueName, Text help, Path& path)
    {
        return add(app, name, valueName, help, [&path](Text text) { path = pathFromUtf8(text); });
    }

    void addRecipeOptions(CLI::App& command)
    {
        CLI::App& group = *command.add_option_group("Recipe");
        addPath(group, "--recipe", "FILE", "Start from this recipe, or from a project and its data",
                m_options.recipeFile);
        addPath(group, "--save-recipe", "FILE", "Save the recipe with these options applied", m_options.saveRecipeTo);
        add(group, "--mark", "PATTERN=PRECISION",
            "Set nodes to float32, float16, int16 or int8. Repeatable; later wins. PATTERN is a glob over node "
            "names, re:REGEX, op:TYPE,..., nodes:NAME,... or between:FIRST..LAST",
            [this](Text text) { edit([rule = parseRule(text)](Recipe& recipe) { recipe.rules.push_back(rule); }); })
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
        add(group, "--range", "TENSOR=LOW,HIGH", "Use this range instead of the calibrated one. Repeatable",
            [this](Text text) {
                edit([entry = parseTensorRange(text)](Recipe& recipe) { recipe.ranges[entry.first] = entry.second; });
            })
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
        add(group, "--target", "NAME|FILE", "The runtime to quantize for (ort-cpu)",
            [this](Text name) { set(&Recipe::target, name); });
        add(group, "--activations", "TYPE", "The type of unmarked activations (uint8)",
            [this](Text name) { set(&Recipe::activations, parseElementType(name)); });
        add(group, "--weights", "TYPE", "The type of unmarked weights (as wide as the activations, signed)",
            [this](Text name) { set(&Recipe::weights, parseElementType(name)); });
        group.add_flag_callback(
            "--per-tensor", [this] { set(&Recipe::perChannel, false); }, "One scale per weight, not per channel");
        add(group, "--effort", "LEVEL",
            "fast only rounds; standard repairs ranges, channels and biases; best also fits the weights (standard)",
            [this](Text name) {
                edit([level = valueIn(effortNames, name)](Recipe& recipe) { recipe.setEffort(level); });
            });
        auto* percentile = add(group, "--percentile", "P", "Percentile calibration that keeps P% at each end (99.999)",
                               [this](Text text) {
                                   set(&Recipe::percentile, parseNumber(text, 50.0, 100.0));
                                   set(&Recipe::calibration, CalibrationMethod::Percentile);
                               });
        add(group, "--calibration", "METHOD", "minmax, percentile, entropy or mse (mse)",
            [this, percentile](Text name) {
                const CalibrationMethod method = valueIn(calibrationMethodNames, name);
                if (percentile->count() > 0 && method != CalibrationMethod::Percentile)
                    throw Error("--percentile would have no effect with {}", name);
                set(&Recipe::calibration, method);
            });
        addEncodingOptions(group);
    }

    void addProviderOption(CLI::App& command)
    {
        command
            .add_option("--provider", m_options.provider, "The execution provider that calibrates and measures (CPU)")
            ->type_name("NAME");
    }

    void addDataOptions(CLI::App& command)
    {
        CLI::App& group = *command.add_option_group("Data");
        auto* path =
            add(group, "--data", "PATH",
                "Calibration samples: .npz, .npy, .raw, .wav, pictures, input_list.txt, or a folder for each input",
                [this](Text text) {
                    setSpec(&DataSpec::path, pathFromUtf8(text));
                    setSpec(&DataSpec::isRandom, false);
                    m_namesSamples = true;
                });
        group
            .add_flag_callback(
                "--random-data",
                [this] {
                    setSpec(&DataSpec::isRandom, true);
                    m_namesSamples = true;
                },
                "Calibrate on random numbers, only to try things out")
            ->excludes(path);
        add(group, "--samples", "N", "Calibrate on N samples, spread evenly (all)",
            [this](Text text) { setSpec(&DataSpec::limit, parseCount(text)); });
        add(group, "--eval", "PATH", "Samples to measure on (a fifth of --data is held back, up to 32)",
            [this](Text text) {
                setEvaluation(&DataChoice::evaluationPath, pathFromUtf8(text));
                m_namesEvaluationPath = true;
            });
        add(group, "--eval-samples", "N", "Measure on N samples",
            [this](Text text) { setEvaluation(&DataChoice::evaluationLimit, parseCount(text)); });
        add(group, "--labels", "FILE",
            "The classes of the evaluation samples, for top-1 and top-5 (labels.txt or class folders)",
            [this](Text text) { setEvaluation(&DataChoice::labelsPath, pathFromUtf8(text)); });
        group.add_flag("--no-cache")->description("Reuse no statistics from earlier runs");
        addStreamOptions(group);
        addPictureOptions(*command.add_option_group("Pictures"));
    }

    std::variant<Options, int> parse(int argc, const char* const* argv, const std::function<void()>& validate)
    {
        try {
            m_app.parse(argc, argv);
            validate();
        } catch (const CLI::ParseError& error) {
            return m_app.exit(error) == 0 ? 0 : exitUsage;
        }
        return m_options;
    }

    bool namesSamples() const { return m_namesSamples; }
    bool namesEvaluation() const { return m_namesEvaluation; }
    bool namesEvaluationPath() const { return m_namesEvaluationPath; }
    bool mayNeedNoSamples() const { return m_mayNeedNoSamples; }

private:
    void addEncodingOptions(CLI::App& group)
    {
        add(group, "--mode", "MODE", "static, or without calibration dynamic or weight-only (static)",
            [this](Text name) {
                const Mode mode = valueIn(modeNames, name);
                m_mayNeedNoSamples = mode != Mode::Static;
                set(&Recipe::mode, mode);
            });
        add(group, "--form", "FORM", "qdq, or qoperator for the integer operators themselves (qdq)",
            [this](Text name) { set(&Recipe::form, valueIn(formNames, name)); });
        add(group, "--block-size", "N",
            "A scale for every N weights of a matrix product; 0 for none (32 for weight-only int4)",
            [this](Text text) { set(&Recipe::blockSize, parseNumber<std::int64_t>(text, 0, 65536)); });
        addSwitch(group, "--full-range", "Use all of int8 for weights, though x86 CPUs without VNNI may saturate",
                  &Recipe::usesFullRange, true);
        addSwitch(group, "--no-protect", "Switch off all automatic rules", &Recipe::protects, false);
        add(group, "--unprotect", "RULE",
            fmt::format("Switch off one automatic rule: {}. Repeatable", joined(namesIn(protectionNames))),
            [this](Text name) {
                edit([kind = valueIn(protectionNames, name)](Recipe& recipe) { recipe.unprotected.insert(kind); });
            })
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
        addSwitch(group, "--external-data", "Write the weights to FILE.data, as happens anyway near 2 GB",
                  &Recipe::usesExternalData, true);
        add(group, "--overrides", "FILE",
            "Import another tool's overrides or exclusions, or the encodings of a Q/DQ model", [this](Text text) {
                m_mayNeedNoSamples = true;
                m_options.overridesFile = pathFromUtf8(text);
            });
        add(group, "--override", "TENSOR:SETTINGS",
            "Such as w:type=int4,axis=0. Also symmetric, block, per_tensor, reduce_range, min, max, scale, zero_point. "
            "Repeatable",
            [this](Text text) {
                m_mayNeedNoSamples = true;
                const auto entry = parseTensorOverride(text);
                if (!m_overridden.insert(entry.first).second)
                    throw Error("'{}' is given twice. Put all its settings into one", entry.first);
                edit([entry](Recipe& recipe) { recipe.overrides[entry.first] = entry.second; });
            })
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }

    void addSwitch(CLI::App& group, Text name, Text help, bool Recipe::* field, bool value)
    {
        group.add_flag_callback(name, [this, field, value] { set(field, value); }, help);
    }

    void addStreamOptions(CLI::App& group)
    {
        const auto addRepeatable = [&](Text name, Text valueName, Text help,
                                       void (*addTo)(std::string_view, DataSpec&)) {
            add(group, name, valueName, help, [this, addTo](Text text) {
                DataSpec trial;
                addTo(text, trial);
                m_options.dataEdits.emplace_back([addTo, text](DataChoice& data) { addTo(text, data.calibration); });
            })->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
        };
        addRepeatable("--input", "INPUT=NUMBER", "Fill this input with one value. Repeatable", addConstantInput);
        addRepeatable("--carry", "OUTPUT=INPUT",
                      "Feed this output into the next sample, starting from zeros. Repeatable", addCarriedState);
        add(group, "--frame", "N", "Cut sound into frames of N values (as the model or the file has it)",
            [this](Text text) { setSpec(&DataSpec::frame, parseCount(text)); });
        add(group, "--hop", "N", "Start a frame every N values (the frame's length)",
            [this](Text text) { setSpec(&DataSpec::hop, parseCount(text)); });
        add(group, "--raw-layout", "NAME", "nhwc if .raw files hold their channels last; model otherwise (model)",
            [this](Text name) {
                constexpr auto layouts = std::to_array<Named<bool>>({{false, "model"}, {true, "nhwc"}});
                setSpec(&DataSpec::rawIsNhwc, valueIn(layouts, name));
            });
    }

    void addPictureOptions(CLI::App& group)
    {
        auto* preset =
            add(group, "--preprocess", "imagenet", "ImageNet's mean, deviation and 224/256 crop", [this](Text name) {
                if (lowerCase(name) != "imagenet")
                    throw Error("'{}' is not imagenet", name);
                setSpec(&DataSpec::pictures, PictureOptions::imageNet());
            });
        group.add_flag_callback(
            "--bgr",
            [this, preset] {
                setPicture(&PictureOptions::isBgr, true);
                if (preset->count() == 0)
                    return;
                // The preset's values are in RGB order.
                PictureOptions reversed = PictureOptions::imageNet();
                std::ranges::reverse(reversed.mean);
                std::ranges::reverse(reversed.deviation);
                setPicture(&PictureOptions::mean, reversed.mean);
                setPicture(&PictureOptions::deviation, reversed.deviation);
            },
            "The model takes blue first");
        add(group, "--mean", "R,G,B", "Subtract these, in 0-255 units and the model's channel order",
            [this](Text text) { setPicture(&PictureOptions::mean, parseChannelValues(text)); });
        add(group, "--std", "R,G,B", "Then divide by these",
            [this](Text text) { setPicture(&PictureOptions::deviation, parseChannelValues(text)); });
        add(group, "--crop", "FRACTION", "Keep this share of the centre (1)",
            [this](Text text) { setPicture(&PictureOptions::cropFraction, parseNumber(text, 0.05, 1.0)); });
        group.add_flag_callback(
            "--stretch", [this] { setPicture(&PictureOptions::stretch, true); },
            "Change the proportions instead of cropping");
        add(group, "--size", "WxH", "Resize to this, where the model leaves it open", [this](Text text) {
            const std::vector<std::string> sides = split(lowerCase(text), "x");
            if (sides.size() > 2)
                throw Error("'{}' is not a size such as 640x480", text);
            setPicture(&PictureOptions::width, parseNumber<std::size_t>(sides.front(), 1, 16384));
            setPicture(&PictureOptions::height, parseNumber<std::size_t>(sides.back(), 1, 16384));
        });
        add(group, "--interpolation", "NAME", "bilinear or bicubic (bilinear)",
            [this](Text name) { setPicture(&PictureOptions::interpolation, valueIn(interpolationNames, name)); });
        add(group, "--layout", "NAME", "nchw or nhwc (detected)",
            [this](Text name) { setPicture(&PictureOptions::layout, valueIn(pictureLayoutNames, name)); });
    }

    void edit(std::function<void(Recipe&)> change) { m_options.recipeEdits.push_back(std::move(change)); }

    template <class Field, class T>
    void set(Field Recipe::* field, const T& value)
    {
        edit([field, value](Recipe& recipe) { recipe.*field = value; });
    }

    template <class T>
    void setSpec(T DataSpec::* field, const T& value)
    {
        m_options.dataEdits.emplace_back([field, value](DataChoice& data) { data.calibration.*field = value; });
    }

    template <class T>
    void setPicture(T PictureOptions::* field, const T& value)
    {
        m_options.dataEdits.emplace_back(
            [field, value](DataChoice& data) { data.calibration.pictures.*field = value; });
    }

    template <class T>
    void setEvaluation(T DataChoice::* field, const T& value)
    {
        m_options.dataEdits.emplace_back([field, value](DataChoice& data) { data.*field = value; });
        m_namesEvaluation = true;
    }

    CLI::App m_app;
    Options m_options;
    bool m_namesSamples = false;
    bool m_namesEvaluation = false;
    bool m_namesEvaluationPath = false;
    bool m_mayNeedNoSamples = false;
    std::set<std::string> m_overridden;
};

void addGate(CLI::App& command, Options& options)
{
    Parser::add(command, "--fail-below", "DB", "Exit with 1 unless every output reaches this SNR",
                [&options](Text text) { options.failBelow = parseNumber(text, -100.0, 300.0); });
}

void addGoal(CLI::App& command, Goal& goal)
{
    CLI::App& group =
        *command.add_option_group("Goal", "Floors to meet at the least cost, a budget to make the most of, or both");
    Parser::add(group, "--min-snr", "DB", "Every output reaches this SNR",
                [&goal](Text text) { goal.leastSnrDb = parseNumber(text, -100.0, 300.0); });
    Parser::add(group, "--min-agreement", "PERCENT", "The first class is the float model's this often",
                [&goal](Text text) {
                    goal.leastAgreement = parseNumber(text, 0.0, 100.0);
                    if (goal.leastAgreement > 0 && goal.leastAgreement <= 1)
                        throw Error("it is in percent, such as 99");
                });
    Parser::add(group, "--max-top1-drop", "POINTS", "Top-1 accuracy falls by this much at most; needs labels",
                [&goal](Text text) { goal.mostTop1Drop = parseNumber(text, 0.0, 100.0); });
    const auto setCost = [&goal](Cost cost) {
        if (goal.cost.value_or(cost) != cost)
            throw Error("there can be only one kind of cost");
        goal.cost = cost;
    };
    for (const auto& [cost, name] : costNames)
        Parser::add(group, fmt::format("--max-{}", name), "RATIO",
                    fmt::format("The budget, as a share of the float model's {}", name),
                    [&goal, setCost, kind = cost](Text text) {
                        setCost(kind);
                        goal.budget = parseNumber(text, 0.001, 10.0);
                    });
    Parser::add(group, "--cost", "KIND",
                "latency, size or bitops (latency on ort-cpu, size for weights alone, else bitops)",
                [setCost](Text name) { setCost(valueIn(costNames, name)); });
}

} // namespace

Project Options::appliedTo(Project base) const
{
    if (!recipeFile.empty()) {
        Project stored = loadRecipeOrProject(recipeFile);
        base.recipe = std::move(stored.recipe);
        if (base.model.empty())
            base.fingerprint = stored.fingerprint;
        if (stored.data)
            base.data = std::move(stored.data);
    }
    for (const auto& change : recipeEdits)
        change(base.recipe);
    for (const auto& change : dataEdits)
        change(base.data ? *base.data : base.data.emplace());
    // What is not calibrated needs samples only to be measured on.
    const bool calibrates = base.recipe.mode == Mode::Static && compared.empty() && command != Command::Validate;
    if (base.data && !calibrates && base.data->calibration.path.empty() && !base.data->calibration.isRandom)
        base.data->calibration.path = base.data->evaluationPath;
    if (base.data && base.data->calibration.path.empty() && !base.data->calibration.isRandom)
        throw Error("The data options need --data PATH or --random-data");
    return base;
}

Recipe Options::recipeFor(const Model& loaded, Recipe base, std::vector<std::string>& notes) const
{
    if (!recipeFile.empty())
        base = loadRecipeOrProject(recipeFile).recipe;
    if (!overridesFile.empty())
        std::ranges::move(importOverrides(loaded, checkOverrides(loaded, overridesFile), base),
                          std::back_inserter(notes));
    for (const auto& change : recipeEdits)
        change(base);
    return base;
}

std::variant<Options, int> parseCliArguments(int argc, const char* const* argv)
{
    Parser parser("Quantizes ONNX models, and shows what that does to them.", "quantscope-cli");
    Options& options = parser.options();
    const auto addCommand = [&](Command command, Text name, Text help) -> CLI::App& {
        CLI::App& app = *parser.app().add_subcommand(name, help);
        app.callback([&options, command] { options.command = command; });
        Parser::addPath(app, "MODEL", "",
                        command == Command::Validate ? "A quantized ONNX model" : "A float ONNX model", options.model)
            ->required();
        app.add_flag("--json", options.asJson, "Print one JSON object instead of a summary");
        app.add_flag("-q,--quiet", options.isQuiet, "Print no progress");
        parser.addProviderOption(app);
        parser.addRecipeOptions(app);
        parser.addDataOptions(app);
        return app;
    };
    parser.app().require_subcommand(1);

    addCommand(Command::Inspect, "inspect", "Describe a model and the plan for it; needs no data")
        .add_flag("--nodes", options.listNodes, "List every node with its precision and the reason");

    CLI::App& quantize = addCommand(Command::Quantize, "quantize", "Write a quantized model, checked and measured");
    Parser::addPath(quantize, "-o,--output", "FILE", "The model to write", options.output)->required();
    quantize.add_flag("--nodes", options.listNodes, "List how every node runs");
    addGate(quantize, options);

    CLI::App& tune = addCommand(Command::Tune, "tune",
                                "Find the marks that meet a floor at the least cost, or make the most of a budget");
    Parser::addPath(tune, "-o,--output", "FILE", "The model to write", options.output);
    addGoal(tune, options.goal);

    CLI::App& analyze = addCommand(Command::Analyze, "analyze", "Measure the error of every tensor and output");
    analyze.add_flag("--all,--nodes", options.listNodes,
                     "List every tensor, not just the worst, and how every node runs");
    analyze.add_flag("--sensitivity", options.withSensitivity,
                     "Also measure the output with each node and module quantized alone");
    analyze.add_flag("--histograms", options.withHistograms, "Add each tensor's histograms to the JSON")
        ->needs("--json");

    CLI::App& compare =
        addCommand(Command::Compare, "compare", "Analyze a quantized model from any tool against its float original");
    Parser::addPath(compare, "QUANTIZED", "", "The quantized model", options.compared)->required();
    compare.add_flag("--all,--nodes", options.listNodes,
                     "List every tensor, not just the worst, and how every node runs");
    compare.add_flag("--histograms", options.withHistograms, "Add each tensor's histograms to the JSON")
        ->needs("--json");

    for (CLI::App* command : {&analyze, &compare}) {
        Parser::addPath(*command, "--report", "FILE.html", "Also write one page with the charts, findings and recipe",
                        options.reportFile);
        addGate(*command, options);
    }

    addCommand(Command::Validate, "validate",
               "Check a quantized model from any tool against a target's rules, and for saturation")
        .add_flag("--nodes", options.listNodes, "List how every node runs");

    CLI::App& exporting =
        addCommand(Command::Export, "export", "Write overrides for another tool; without data, precisions only");
    Parser::addPath(exporting, "-o,--output", "FILE", "The file to write", options.output)->required();
    std::vector<std::string> formats;
    for (const OverrideFormat& format : overrideFormats())
        formats.push_back(format.name);
    exporting.add_option("--format", options.exporting.format, "The other tool's format")
        ->required()
        ->type_name("NAME")
        ->check(CLI::IsMember(formats));
    exporting.add_flag("--precisions-only", options.exporting.isPrecisionsOnly,
                       "Leave out ranges and scales, even if there are any");
    exporting.add_flag("--with-repairs", options.exporting.withRepairs,
                       "Also write a float model with the repaired weights, and make the encodings fit that");
    Parser::add(exporting, "--tool", "NAME", "For the next step and the input list: qairt, qnn or snpe (qairt)",
                [&](Text name) { options.exporting.tool = valueIn(qualcommToolNames, name); });
    Parser::addPath(exporting, "--input-list", "FOLDER",
                    "Also write the calibration samples there, as input_list.txt and .raw files",
                    options.exporting.inputListFolder);
    exporting.add_flag("--dry-run", options.isDryRun, "Report the counts and the warnings, and write nothing");

    CLI::App& check = *parser.app().add_subcommand(
        "check", "Find the entries of an override file that the other tool would ignore or misread");
    check.callback([&] { options.command = Command::Check; });
    Parser::addPath(check, "MODEL", "", "The float ONNX model that the file is for", options.model)->required();
    Parser::addPath(check, "--overrides", "FILE", "The file to check, in any dialect", options.overridesFile)
        ->required();
    CLI::Option* fix = check.add_flag("--fix", options.shouldFix, "Write the repaired file");
    fix->needs(Parser::addPath(check, "-o,--output", "FILE", "Where to write it", options.output)->needs(fix));
    check.add_flag("--json", options.asJson, "Print one JSON object instead of a summary");
    check.add_flag("-q,--quiet", options.isQuiet, "Print no progress");

    return parser.parse(argc, argv, [&] {
        options.exporting.path = options.output;
        if (options.command == Command::Tune && !options.goal.hasFloor() && !options.goal.budget)
            throw CLI::ValidationError(
                "tune needs a floor such as --min-snr DB, or a budget such as --max-latency RATIO");
        if (options.command == Command::Inspect && !options.dataEdits.empty())
            options.warnings.push_back(phrase("inspect reads no samples, so the data options have no effect."));
        if (options.command == Command::Export && parser.namesEvaluation())
            options.warnings.push_back(phrase(
                "export measures nothing, so evaluation options only decide what is held back from calibration."));
        const bool calibratesNothing =
            parser.mayNeedNoSamples() || options.command == Command::Compare || options.command == Command::Validate;
        const bool needsSamples = (options.command == Command::Quantize && !parser.mayNeedNoSamples()) ||
                                  options.command == Command::Analyze || options.command == Command::Compare ||
                                  options.command == Command::Tune || !options.dataEdits.empty();
        if (needsSamples && !parser.namesSamples() && !(calibratesNothing && parser.namesEvaluationPath()) &&
            options.recipeFile.empty())
            throw CLI::ValidationError(std::string(options.command == Command::Quantize && !parser.mayNeedNoSamples()
                                                       ? "Static quantization"
                                                       : "This") +
                                       " needs samples: give --data PATH, or --random-data to try things out");
    });
}

std::variant<Options, int> parseWindowArguments(int argc, const char* const* argv)
{
    Parser parser("A workbench for quantizing ONNX models.", "quantscope");
    Options& options = parser.options();
    CLI::App& app = parser.app();
    auto* model = Parser::addPath(app, "MODEL", "", "The model or project to open", options.model);
    app.add_flag("--example", options.openExample, "Open the bundled example with its data")->excludes(model);
    Parser::addPath(app, "--screenshot", "FILE", "Wait for the layout and any analysis, save the window, and exit",
                    options.screenshot);
    Parser::addPath(app, "--compare", "FILE", "Show the figures of this quantized model, from any tool",
                    options.compared)
        ->needs(model);
    app.add_option("--theme", options.theme, "Override the colours of the system")
        ->type_name("NAME")
        ->check(CLI::IsMember({"system", "light", "dark"}));
    parser.addProviderOption(app);
    parser.addRecipeOptions(app);
    parser.addDataOptions(app);
    return parser.parse(argc, argv, [&] {
        if (options.model.empty() && !options.openExample &&
            (!options.dataEdits.empty() || !options.recipeEdits.empty() || !options.recipeFile.empty() ||
             !options.overridesFile.empty()))
            throw CLI::ValidationError("Recipe and data options need a model");
    });
}

} // namespace quantscope
