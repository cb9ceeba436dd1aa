#include "core/samples/model_folder.h"

#include "core/base/json.h"
#include "core/base/limits.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace quantscope {

namespace {

constexpr std::int64_t longestConfiguredSide = 16384;

/// A key that is null counts as absent.
class Configuration {
public:
    explicit Configuration(std::string_view text) : m_root(JsonReader::parse(text)) {}

    std::optional<JsonReader> find(const std::string& key) const
    {
        const std::optional<JsonReader> value = m_root.find(key);
        return value && !value->value().is_null() ? value : std::nullopt;
    }
    bool flag(const std::string& key, bool absent) const
    {
        const std::optional<JsonReader> value = find(key);
        return value ? value->flag() : absent;
    }
    double number(const std::string& key, double absent) const
    {
        const std::optional<JsonReader> value = find(key);
        return value ? value->number() : absent;
    }
    bool isOfKind(std::string_view part) const
    {
        return std::ranges::any_of(std::array{"image_processor_type", "feature_extractor_type"}, [&](const char* key) {
            const std::optional<JsonReader> kind = find(key);
            return kind && kind->text().find(part) != std::string::npos;
        });
    }

private:
    JsonReader m_root;
};

std::size_t wholeNumberIn(const JsonReader& value, std::int64_t lowest, std::int64_t highest)
{
    if (value.integer() < lowest || value.integer() > highest)
        value.fail(Message("expected a number from {} to {}", lowest, highest));
    return static_cast<std::size_t>(value.integer());
}

/// A size is one number, or an object with a height and a width, or with a shortest and a longest edge.
struct ConfiguredSize {
    std::size_t width = 0;
    std::size_t height = 0;
    std::size_t shortest = 0;
    std::size_t longest = 0;

    static ConfiguredSize of(const std::optional<JsonReader>& size, bool isSquare)
    {
        if (!size)
            return {};
        if (!size->isObject()) {
            const std::vector<JsonReader> sides = size->isList() ? size->items() : std::vector{*size};
            if (sides.empty())
                size->fail(Message("the list is empty"));
            const std::size_t first = wholeNumberIn(sides.front(), 1, longestConfiguredSide);
            const std::size_t last = wholeNumberIn(sides.back(), 1, longestConfiguredSide);
            return isSquare || size->isList() ? ConfiguredSize{last, first} : ConfiguredSize{.shortest = first};
        }
        const auto side = [&](const std::string& key) -> std::size_t {
            const std::optional<JsonReader> value = size->find(key);
            return value && !value->value().is_null() ? wholeNumberIn(*value, 1, longestConfiguredSide) : 0;
        };
        return {side("width"), side("height"), side("shortest_edge"), side("longest_edge")};
    }
};

void adoptNormalization(const Configuration& configuration, PictureOptions& options)
{
    // Their mean and deviation are for pixels that were rescaled first.
    const double factor =
        configuration.flag("do_rescale", true) ? configuration.number("rescale_factor", 1.0 / 255) : 1;
    if (factor <= 0)
        throw Error("its rescale_factor is not above 0");
    const auto inPixels = [&](const std::string& key, double absent) {
        const std::optional<JsonReader> given =
            configuration.flag("do_normalize", true) ? configuration.find(key) : std::nullopt;
        std::vector<double> values = given ? given->numbers() : std::vector{absent};
        if (given && values.size() != 1 && values.size() != 3)
            given->fail(Message("expected one number or three"));
        for (double& value : values)
            value = std::round(value / factor * 1e6) / 1e6;
        if (std::ranges::count(values, values.front()) == std::ssize(values))
            values.resize(1);
        return values;
    };
    options.mean = inPixels("image_mean", 0);
    options.deviation = inPixels("image_std", 1);
}

void adoptGeometry(const Configuration& configuration, bool hasFixedSize, PictureOptions& options)
{
    const bool crops = configuration.find("crop_size") && configuration.flag("do_center_crop", true);
    const bool keepsProportions =
        crops || configuration.find("max_size") || configuration.isOfKind("ConvNext") || configuration.find("crop_pct");
    ConfiguredSize size = ConfiguredSize::of(
        configuration.flag("do_resize", true) ? configuration.find("size") : std::nullopt, !keepsProportions);
    if (const std::optional<JsonReader> longest = configuration.find("max_size"))
        size.longest = wholeNumberIn(*longest, 1, longestConfiguredSide);

    ConfiguredSize result = size;
    options.stretch = size.width > 0;
    if (crops) {
        result = ConfiguredSize::of(configuration.find("crop_size"), true);
        if (const std::size_t resized = std::max(size.shortest, size.height);
            resized > result.height && result.height > 0)
            options.cropFraction = static_cast<double>(result.height) / static_cast<double>(resized);
    } else if (size.shortest > 0 && size.longest == 0 && keepsProportions) {
        // ConvNeXt and ResNet crop up to this size, and stretch from there on.
        constexpr std::size_t smallestStretched = 384;
        result = {size.shortest, size.shortest};
        options.stretch = size.shortest >= smallestStretched;
        options.cropFraction = options.stretch ? 1 : std::clamp(configuration.number("crop_pct", 0.875), 0.05, 1.0);
    }

    if (!hasFixedSize && options.width == 0) {
        options.width = result.width;
        options.height = result.height;
        options.shortestSide = result.shortest;
        options.longestSide = result.longest;
    } else {
        options.stretch = options.stretch || result.shortest > 0;
    }
}

} // namespace

Path fileBesideModel(const Path& modelFolder, std::string_view name)
{
    if (modelFolder.empty())
        return {};
    // Repositories keep their ONNX files in a folder of their own.
    for (const Path& folder : {modelFolder, modelFolder.parent_path()}) {
        if (std::error_code error; is_regular_file(folder / name, error))
            return folder / name;
    }
    return {};
}

Path tokenizerFileFor(const DataSpec& spec)
{
    if (std::error_code error; !spec.text.tokenizer.empty())
        return is_directory(spec.text.tokenizer, error) ? spec.text.tokenizer / "tokenizer.json" : spec.text.tokenizer;
    if (Path found = fileBesideModel(spec.modelFolder, "tokenizer.json"); !found.empty())
        return found;
    throw Error("{}: text needs a tokenizer, and there is no tokenizer.json beside the model or one folder up. {}",
                toUtf8(spec.path),
                Message::byAudience(Message("Give one with --tokenizer"), Message("Choose one in the data dialog")));
}

Path preprocessorFileFor(const DataSpec& spec)
{
    return spec.readsConfiguration ? fileBesideModel(spec.modelFolder, "preprocessor_config.json") : Path();
}

std::vector<Path> preparationFilesOf(const DataSpec& spec)
{
    std::vector<Path> files{preprocessorFileFor(spec), spec.text.tokenizer.empty()
                                                           ? fileBesideModel(spec.modelFolder, "tokenizer.json")
                                                           : tokenizerFileFor(spec)};
    std::erase(files, Path());
    return files;
}

DataSpec withImageConfiguration(DataSpec spec, std::string_view configuration, const Value& input)
{
    const Configuration given(configuration);
    if (!given.find("size") && !given.find("image_mean") && !given.find("rescale_factor"))
        return spec;

    const PictureOptions usual;
    PictureOptions& options = spec.pictures;
    if (options.mean == usual.mean && options.deviation == usual.deviation && isFloat(input.type))
        adoptNormalization(given, options);
    if (options.cropFraction == usual.cropFraction && !options.stretch && !options.isLetterboxed()) {
        const Shape shape = input.shape.value_or(Shape(4));
        // In either layout, the last axis but one is a side of the image.
        adoptGeometry(given, shape.size() > 2 && shape[shape.size() - 2].isFixed(), options);
    }
    constexpr double bicubicInPillow = 3;
    if (given.number("resample", 0) == bicubicInPillow)
        options.interpolation = Interpolation::Bicubic;
    options.isBgr = options.isBgr || given.flag("do_flip_channel_order", false);
    return spec;
}

DataSpec withAudioConfiguration(DataSpec spec, std::string_view configuration)
{
    const Configuration given(configuration);
    const std::optional<JsonReader> rate = given.find("sampling_rate");
    if (!rate)
        return spec;
    if (spec.rate == 0)
        spec.rate = wholeNumberIn(*rate, limits::lowestAudioRate, limits::highestAudioRate);

    const std::optional<JsonReader> bands = given.find("feature_size");
    if (given.isOfKind("Whisper") && spec.melBands == 0)
        spec.melBands = bands ? wholeNumberIn(*bands, 1, limits::melBands) : 80;
    else if (spec.melBands == 0 && bands && bands->integer() > 1)
        throw Error("it asks for other audio features than Whisper's. Compute those, and save them as .npz");
    spec.normalizesAudio = spec.melBands == 0 && given.flag("do_normalize", false);
    return spec;
}

} // namespace quantscope
