#include "app/option_parser.h"

#include "core/base/language.h"

namespace quantscope {
namespace {

std::size_t parseCount(Text text)
{
    return parseNumber<std::size_t>(text, 1, 1'000'000'000);
}

/// CLI11 words its own errors, in English.
std::string reworded(Text message)
{
    const auto sidesOf = [&](std::string_view words) { return split(message, words); };
    if (message == "A subcommand is required")
        return phrase("A subcommand is required");
    if (const auto sides = sidesOf(" is required"); sides.size() == 2 && sides[1].empty())
        return phrase("{} is required", sides[0]);
    if (const auto sides = sidesOf(" not expected: "); sides.size() == 2)
        return phrase("The following argument was not expected: {}", sides[1]);
    if (const auto sides = sidesOf(" requires "); sides.size() == 2)
        return phrase("{} requires {}", sides[0], sides[1]);
    if (const auto sides = sidesOf(" excludes "); sides.size() == 2)
        return phrase("{} excludes {}", sides[0], sides[1]);
    if (const auto sides = sidesOf(" not in "); sides.size() == 2 && sides[1].starts_with('{'))
        return phrase("{} not in {}", sides[0], sides[1]);
    if (const auto sides = sidesOf(": "); sides.size() == 2 && sides[1].ends_with(" missing"))
        return phrase("{} needs a value", sides[0]);
    if (const auto sides = sidesOf(": At Most 1 "); sides.size() == 2)
        return phrase("{} may be given only once", sides[0]);
    return message;
}

std::string causeOf(const CLI::App& app, const CLI::Error& error)
{
    const std::vector<std::string> unknown = app.remaining();
    if (app.get_require_subcommand_min() > 0 && app.get_subcommands().empty() && !unknown.empty())
        return phrase("'{}' is not a command", unknown.front());
    return isTranslating() ? reworded(error.what()) : error.what();
}

} // namespace

OptionParser::OptionParser()
{
    m_app.option_defaults()->group(phrase("Options"));
    m_app.group(phrase("Subcommands"));
    m_app.set_help_flag("-h,--help", phrase("Print this help message and exit"));
    m_app.set_version_flag("--version", "Quantscope " QUANTSCOPE_VERSION, phrase("Print the version and exit"));
    const std::map<std::string, std::string> labels{{"Usage", phrase("Usage")},
                                                    {"Positionals", phrase("Positionals")},
                                                    {"REQUIRED", phrase("REQUIRED")},
                                                    {"Needs", phrase("Needs")},
                                                    {"Excludes", phrase("Excludes")}};
    for (const auto& [key, label] : labels)
        m_app.get_formatter()->label(key, label);
    m_app.failure_message([](const CLI::App* app, const CLI::Error& error) {
        return printable(causeOf(*app, error)) + '\n' + phrase("Run with --help for more information.") + '\n';
    });
}

CLI::Option* OptionParser::add(CLI::App& app, Text name, Text valueName, Text help,
                               const std::function<void(Text)>& apply)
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

CLI::Option* OptionParser::addPath(CLI::App& app, Text name, Text valueName, Text help, Path& path)
{
    return add(app, name, valueName, help, [&path](Text text) { path = pathFromUtf8(text); });
}

void OptionParser::addRecipeOptions(CLI::App& command)
{
    CLI::App& group = *command.add_option_group(phrase("Recipe"));
    addPath(group, "--recipe", "FILE", phrase("Start from this recipe, or from a project and its data"),
            m_options.recipeFile);
    addPath(group, "--save-recipe", "FILE", phrase("Save the recipe with these options applied"),
            m_options.saveRecipeTo);
    add(group, "--mark", "PATTERN=PRECISION",
        phrase("Set nodes to float32, float16, int16 or int8. Repeatable; later wins. PATTERN is a glob over node "
               "names, re:REGEX, op:TYPE,..., nodes:NAME,... or between:FIRST..LAST"),
        [this](Text text) { edit([rule = parseRule(text)](Recipe& recipe) { recipe.rules.push_back(rule); }); })
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    add(group, "--range", "TENSOR=LOW,HIGH", phrase("Use this range instead of the calibrated one. Repeatable"),
        [this](Text text) {
            edit([entry = parseTensorRange(text)](Recipe& recipe) { recipe.ranges[entry.first] = entry.second; });
        })
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    add(group, "--target", "NAME|FILE", phrase("The runtime to quantize for (ort-cpu)"),
        [this](Text name) { set(&Recipe::target, name); });
    add(group, "--activations", "TYPE", phrase("The type of unmarked activations (uint8)"),
        [this](Text name) { set(&Recipe::activations, parseElementType(name)); });
    add(group, "--weights", "TYPE", phrase("The type of unmarked weights (as wide as the activations, signed)"),
        [this](Text name) { set(&Recipe::weights, parseElementType(name)); });
    group.add_flag_callback(
        "--per-tensor", [this] { set(&Recipe::perChannel, false); }, phrase("One scale per weight, not per channel"));
    add(group, "--effort", "LEVEL",
        phrase("fast only rounds; standard repairs ranges, channels and biases; best also fits the weights (standard)"),
        [this](Text name) { edit([level = valueIn(effortNames, name)](Recipe& recipe) { recipe.setEffort(level); }); });
    auto* percentile = add(group, "--percentile", "P",
                           phrase("Percentile calibration that keeps P% at each end (99.999)"), [this](Text text) {
                               set(&Recipe::percentile, parseNumber(text, 50.0, 100.0));
                               set(&Recipe::calibration, CalibrationMethod::Percentile);
                           });
    add(group, "--calibration", "METHOD", phrase("minmax, percentile, entropy or mse (mse)"),
        [this, percentile](Text name) {
            const CalibrationMethod method = valueIn(calibrationMethodNames, name);
            if (percentile->count() > 0 && method != CalibrationMethod::Percentile)
                throw Error("--percentile would have no effect with {}", name);
            set(&Recipe::calibration, method);
        });
    addEncodingOptions(group);
}

void OptionParser::addRuntimeOptions(CLI::App& command)
{
    command
        .add_option("--provider", m_options.provider,
                    phrase("The execution provider that calibrates and measures (CPU)"))
        ->type_name("NAME");
    add(command, "--threads", "N", phrase("Work on N threads, which changes no result (all cores)"),
        [this](Text text) { m_options.threads = parseNumber<std::size_t>(text, 1, 4096); });
}

void OptionParser::addDataOptions(CLI::App& command)
{
    CLI::App& group = *command.add_option_group(phrase("Data"));
    auto* path =
        add(group, "--data", "PATH",
            phrase("Calibration samples: .npz, .npy, .raw, .wav, pictures, input_list.txt, or a folder for each input"),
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
            phrase("Calibrate on random numbers, only to try things out"))
        ->excludes(path);
    add(group, "--samples", "N", phrase("Calibrate on N samples, spread evenly (all)"),
        [this](Text text) { setSpec(&DataSpec::limit, parseCount(text)); });
    add(group, "--eval", "PATH", phrase("Samples to measure on (a fifth of --data is held back, up to 32)"),
        [this](Text text) {
            setEvaluation(&DataChoice::evaluationPath, pathFromUtf8(text));
            m_namesEvaluationPath = true;
        });
    add(group, "--eval-samples", "N", phrase("Measure on N samples"),
        [this](Text text) { setEvaluation(&DataChoice::evaluationLimit, parseCount(text)); });
    add(group, "--labels", "FILE",
        phrase("The classes of the evaluation samples, for top-1 and top-5 (labels.txt or class folders)"),
        [this](Text text) { setEvaluation(&DataChoice::labelsPath, pathFromUtf8(text)); });
    group.add_flag_callback(
        "--no-cache", [this] { m_options.usesCache = false; },
        phrase("Neither read nor write the cache of statistics and repairs"));
    addStreamOptions(group);
    addPictureOptions(*command.add_option_group(phrase("Pictures")));
}

std::variant<Options, int> OptionParser::parse(int argc, const char* const* argv, const std::function<void()>& validate)
{
    try {
        m_app.parse(argc, argv);
        validate();
    } catch (const CLI::ParseError& error) {
        return m_app.exit(error) == 0 ? 0 : exitUsage;
    }
    return m_options;
}

void OptionParser::addEncodingOptions(CLI::App& group)
{
    add(group, "--mode", "MODE", phrase("static, or without calibration dynamic or weight-only (static)"),
        [this](Text name) {
            const Mode mode = valueIn(modeNames, name);
            m_mayNeedNoSamples = mode != Mode::Static;
            set(&Recipe::mode, mode);
        });
    add(group, "--form", "FORM", phrase("qdq, or qoperator for the integer operators themselves (qdq)"),
        [this](Text name) { set(&Recipe::form, valueIn(formNames, name)); });
    add(group, "--block-size", "N",
        phrase("A scale for every N weights of a matrix product; 0 for none (32 for weight-only int4)"),
        [this](Text text) { set(&Recipe::blockSize, parseNumber<std::int64_t>(text, 0, 65536)); });
    addSwitch(group, "--full-range", phrase("Use all of int8 for weights, though x86 CPUs without VNNI may saturate"),
              &Recipe::usesFullRange, true);
    addSwitch(group, "--no-protect", phrase("Switch off all automatic rules"), &Recipe::protects, false);
    add(group, "--unprotect", "RULE",
        phrase("Switch off one automatic rule: {}. Repeatable", joined(namesIn(protectionNames))),
        [this](Text name) {
            edit([kind = valueIn(protectionNames, name)](Recipe& recipe) { recipe.unprotected.insert(kind); });
        })
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    addSwitch(group, "--external-data", phrase("Write the weights to FILE.data, as happens anyway near 2 GB"),
              &Recipe::usesExternalData, true);
    add(group, "--overrides", "FILE",
        phrase("Import another tool's overrides or exclusions, or the encodings of a Q/DQ model"), [this](Text text) {
            m_mayNeedNoSamples = true;
            m_options.overridesFile = pathFromUtf8(text);
        });
    add(group, "--override", "TENSOR:SETTINGS",
        phrase(
            "Such as w:type=int4,axis=0. Also symmetric, block, per_tensor, reduce_range, min, max, scale, zero_point. "
            "Repeatable"),
        [this](Text text) {
            m_mayNeedNoSamples = true;
            const auto entry = parseTensorOverride(text);
            if (!m_overridden.insert(entry.first).second)
                throw Error("'{}' is given twice. Put all its settings into one", entry.first);
            edit([entry](Recipe& recipe) { recipe.overrides[entry.first] = entry.second; });
        })
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void OptionParser::addSwitch(CLI::App& group, Text name, Text help, bool Recipe::* field, bool value)
{
    group.add_flag_callback(name, [this, field, value] { set(field, value); }, help);
}

void OptionParser::addStreamOptions(CLI::App& group)
{
    const auto addRepeatable = [&](Text name, Text valueName, Text help, void (*addTo)(std::string_view, DataSpec&)) {
        add(group, name, valueName, help, [this, addTo](Text text) {
            DataSpec trial;
            addTo(text, trial);
            m_options.dataEdits.emplace_back([addTo, text](DataChoice& data) { addTo(text, data.calibration); });
        })->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    };
    addRepeatable("--input", "INPUT=NUMBER", phrase("Fill this input with one value. Repeatable"), addConstantInput);
    addRepeatable("--carry", "OUTPUT=INPUT",
                  phrase("Feed this output into the next sample, starting from zeros. Repeatable"), addCarriedState);
    add(group, "--frame", "N", phrase("Cut sound into frames of N values (as the model or the file has it)"),
        [this](Text text) { setSpec(&DataSpec::frame, parseCount(text)); });
    add(group, "--hop", "N", phrase("Start a frame every N values (the frame's length)"),
        [this](Text text) { setSpec(&DataSpec::hop, parseCount(text)); });
    add(group, "--raw-layout", "NAME", phrase("nhwc if .raw files hold their channels last; model otherwise (model)"),
        [this](Text name) {
            constexpr auto layouts = std::to_array<Named<bool>>({{false, "model"}, {true, "nhwc"}});
            setSpec(&DataSpec::rawIsNhwc, valueIn(layouts, name));
        });
}

void OptionParser::addPictureOptions(CLI::App& group)
{
    auto* preset = add(group, "--preprocess", "imagenet", phrase("ImageNet's mean, deviation and 224/256 crop"),
                       [this](Text name) {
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
        phrase("The model takes blue first"));
    add(group, "--mean", "R,G,B", phrase("Subtract these, in 0-255 units and the model's channel order"),
        [this](Text text) { setPicture(&PictureOptions::mean, parseChannelValues(text)); });
    add(group, "--std", "R,G,B", phrase("Then divide by these"),
        [this](Text text) { setPicture(&PictureOptions::deviation, parseChannelValues(text)); });
    add(group, "--crop", "FRACTION", phrase("Keep this share of the centre (1)"),
        [this](Text text) { setPicture(&PictureOptions::cropFraction, parseNumber(text, 0.05, 1.0)); });
    group.add_flag_callback(
        "--stretch", [this] { setPicture(&PictureOptions::stretch, true); },
        phrase("Change the proportions instead of cropping"));
    add(group, "--size", "WxH", phrase("Resize to this, where the model leaves it open"), [this](Text text) {
        const std::vector<std::string> sides = split(lowerCase(text), "x");
        if (sides.size() > 2)
            throw Error("'{}' is not a size such as 640x480", text);
        setPicture(&PictureOptions::width, parseNumber<std::size_t>(sides.front(), 1, 16384));
        setPicture(&PictureOptions::height, parseNumber<std::size_t>(sides.back(), 1, 16384));
    });
    add(group, "--interpolation", "NAME", phrase("bilinear or bicubic (bilinear)"),
        [this](Text name) { setPicture(&PictureOptions::interpolation, valueIn(interpolationNames, name)); });
    add(group, "--layout", "NAME", phrase("nchw or nhwc (detected)"),
        [this](Text name) { setPicture(&PictureOptions::layout, valueIn(pictureLayoutNames, name)); });
}

} // namespace quantscope
