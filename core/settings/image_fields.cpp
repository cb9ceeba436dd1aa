#include "core/samples/channel_order.h"
#include "core/settings/data_fields.h"
#include "core/settings/field_builder.h"

#include <fmt/format.h>

namespace quantscope {
namespace {

template <class Value>
FieldBuilder<PictureOptions, Value> imageField(std::string key, Value PictureOptions::* member,
                                               ValueSyntax<Value> syntax)
{
    return {std::move(key), member, std::move(syntax), SettingStage::Calibration};
}

ValueSyntax<std::vector<double>> channelSyntax()
{
    const auto read = [](const JsonReader& json, const Path&) {
        std::vector<double> values;
        for (const JsonReader& item : json.items())
            values.push_back(item.number());
        if (values.size() != 1 && values.size() != 3)
            json.fail(Message("expected one number or three"));
        return values;
    };
    return {.read = read,
            .write = [](const std::vector<double>& values, const Path&) { return Json(values); },
            .parse = parseChannelValues,
            .spell = formatNumbers};
}

ValueSyntax<double> cropSyntax()
{
    ValueSyntax<double> share = syntax::number();
    share.read = [](const JsonReader& json, const Path&) {
        if (json.number() <= 0 || json.number() > 1)
            json.fail(Message("expected a number above 0, up to 1"));
        return json.number();
    };
    share.parse = [](const std::string& text) { return parseNumber(text, 0.05, 1.0); };
    return share;
}

std::vector<std::string> presetNames()
{
    std::vector<std::string> names;
    for (const auto& [name, options] : imagePresets())
        names.push_back(name);
    return names;
}

PictureOptions presetNamed(const std::string& text)
{
    static const std::map<std::string, std::string> aliases{
        {"0–1", "0-1"},   {"0..1", "0-1"}, {"0,1", "0-1"},  {"unit", "0-1"},    {"±1", "+-1"},     {"pm1", "+-1"},
        {"-1..1", "+-1"}, {"-1-1", "+-1"}, {"-1,1", "+-1"}, {"yolov5", "yolo"}, {"yolov8", "yolo"}};
    const std::string lower = lowerCase(trimmed(text));
    for (const auto& [name, options] : imagePresets()) {
        if (name == (aliases.contains(lower) ? aliases.at(lower) : lower))
            return options;
    }
    throw Error("'{}' is not one of {}", text, joined(presetNames()));
}

/// It replaces every setting, and so comes before the other options.
SettingOption<PictureOptions> presetOption()
{
    const auto parse = [](const std::string& name, const GivenValues& given) {
        PictureOptions preset = presetNamed(name);
        // The preset's values are in RGB order.
        if (!given("--bgr").empty())
            reverseChannelValues(preset);
        return [preset](PictureOptions& options) { options = preset; };
    };
    return {.flag = "--preprocess",
            .valueName = "PRESET",
            .help = Message("imagenet for its mean, deviation and 224/256 crop; 0-1 or +-1 for pixels in that range; "
                            "yolo or yolox for their letterboxes"),
            .choices = presetNames(),
            .parse = parse};
}

/// It sets the height too.
SettingOption<PictureOptions> sizeOption()
{
    const auto parse = [](const std::string& text, const GivenValues&) {
        std::string spelled = lowerCase(text);
        for (const char* times : {"×", ",", "*"})
            spelled = joined(split(spelled, times), "x");
        std::erase_if(spelled,
                      [](char letter) { return std::string_view("[]()").find(letter) != std::string_view::npos; });
        const std::vector<std::string> sides =
            split(trimmed(spelled), spelled.find('x') == std::string::npos ? " " : "x");
        if (sides.size() > 2)
            throw Error("'{}' is not a size such as 640x480", text);
        const auto width = parseNumber<std::size_t>(trimmed(sides.front()), 1, 16384);
        const auto height = parseNumber<std::size_t>(trimmed(sides.back()), 1, 16384);
        return [width, height](PictureOptions& options) {
            options.width = width;
            options.height = height;
        };
    };
    const auto spell = [](const PictureOptions& options) -> std::vector<std::string> {
        if (options.width == 0)
            return {};
        return {fmt::format("{}x{}", options.width, options.height)};
    };
    return {.flag = "--size",
            .valueName = "WxH",
            .help = Message("Resize to this, where the model leaves it open"),
            .parse = parse,
            .spell = spell};
}

} // namespace

const Fields<PictureOptions>& imageFields()
{
    static const Fields<PictureOptions> fields{
        imageField("mean", &PictureOptions::mean, channelSyntax())
            .exactOption(presetOption())
            .option({"--mean", "R,G,B", Message("Subtract these, in 0-255 units and the model's channel order")}),
        imageField("std", &PictureOptions::deviation, channelSyntax())
            .option({"--std", "R,G,B", Message("Then divide by these")}),
        imageField("bgr", &PictureOptions::isBgr, syntax::boolean())
            .flag({.flag = "--bgr", .help = Message("The model takes blue first")}),
        imageField("crop", &PictureOptions::cropFraction, cropSyntax())
            .option({"--crop", "FRACTION", Message("Keep this share of the centre (1)")}),
        imageField("stretch", &PictureOptions::stretch, syntax::boolean())
            .flag({.flag = "--stretch", .help = Message("Change the proportions instead of cropping")}),
        imageField("letterbox", &PictureOptions::letterbox, syntax::boolean())
            .writtenUnlessDefault()
            .flag({.flag = "--letterbox", .help = Message("Keep the whole image, and pad it with grey on both sides")}),
        imageField("letterbox_from_corner", &PictureOptions::letterboxFromCorner, syntax::boolean())
            .writtenUnlessDefault()
            .flag({.flag = "--letterbox-corner",
                   .help = Message("The same with all padding at the right and the bottom, as in YOLOX"),
                   .excludes = "--letterbox"}),
        imageField("interpolation", &PictureOptions::interpolation, syntax::oneOf(interpolationNames))
            .option({"--interpolation", "NAME", Message("bilinear or bicubic (bilinear)")}),
        imageField("layout", &PictureOptions::layout, syntax::oneOf(pictureLayoutNames))
            .option({"--layout", "NAME", Message("nchw or nhwc (detected)")}),
        imageField("width", &PictureOptions::width, syntax::count()).exactOption(sizeOption()),
        imageField("height", &PictureOptions::height, syntax::count()),
    };
    return fields;
}

} // namespace quantscope
