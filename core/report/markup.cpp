#include "core/report/markup.h"

#include "core/report/run_words.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace quantscope {
namespace {

constexpr std::size_t longestPictureSide = 320;
constexpr std::size_t mostRowsOfTable = 15;

std::string base64(std::string_view bytes)
{
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t first = 0; first < bytes.size(); first += 3) {
        const std::size_t count = std::min<std::size_t>(3, bytes.size() - first);
        std::uint32_t bits = 0;
        for (std::size_t index = 0; index < 3; ++index)
            bits = bits << 8U | (index < count ? static_cast<unsigned char>(bytes[first + index]) : 0U);
        for (std::size_t index = 0; index < 4; ++index)
            text += index <= count ? digits[bits >> (18 - 6 * index) & 63U] : '=';
    }
    return text;
}

/// BMP needs no compressor, and every browser shows it.
std::string bitmapOf(const Picture& image, std::size_t stride)
{
    const std::size_t width = image.width / stride;
    const std::size_t height = image.height / stride;
    std::string pixels;
    for (std::size_t row = height; row-- > 0;) {
        for (std::size_t column = 0; column < width; ++column) {
            for (std::size_t colour = 3; colour-- > 0;)
                pixels += static_cast<char>(image.rgb[(row * image.width + column) * stride * 3 + colour]);
        }
        pixels.resize((pixels.size() + 3) / 4 * 4);
    }
    constexpr std::size_t headerSize = 54;
    constexpr std::size_t planesAndDepth = 1 + (24U << 16U);
    std::string file = "BM";
    for (const std::size_t field :
         std::initializer_list<std::size_t>{headerSize + pixels.size(), 0, headerSize, 40, width, height,
                                            planesAndDepth, 0, pixels.size(), 0, 0, 0, 0}) {
        for (unsigned byte = 0; byte < 4; ++byte)
            file += static_cast<char>(field >> (8 * byte));
    }
    return file + pixels;
}

} // namespace

std::string escaped(std::string_view text)
{
    std::string safe;
    for (const char letter : text)
        safe += std::string_view("<>&\"'").find(letter) == std::string_view::npos
                    ? std::string(1, letter)
                    : fmt::format("&#{};", static_cast<int>(letter));
    return safe;
}

std::string imageOf(const Picture& image, const std::string& caption)
{
    const std::size_t stride =
        std::min({(std::max(image.width, image.height) + longestPictureSide - 1) / longestPictureSide, image.width,
                  image.height});
    return fmt::format(
        R"(<figure><img alt="{0}" src="data:image/bmp;base64,{1}"><figcaption>{0}</figcaption></figure>)",
        escaped(caption), base64(bitmapOf(image, stride)));
}

std::string element(std::string_view tag, std::string_view text, std::string_view classes)
{
    return enclosed(tag, escaped(text), classes);
}

std::string enclosed(std::string_view tag, std::string_view markup, std::string_view classes)
{
    if (markup.empty())
        return {};
    return classes.empty() ? fmt::format("<{0}>{1}</{0}>\n", tag, markup)
                           : fmt::format("<{0} class=\"{2}\">{1}</{0}>\n", tag, markup, classes);
}

std::string tableOfMarkup(std::span<const std::vector<std::string>> rows, std::string_view classes)
{
    std::string markup;
    for (const std::vector<std::string>& row : rows) {
        markup += "<tr>";
        for (const std::string& cell : row)
            markup += fmt::format("<{0}>{1}</{0}>", &row == rows.data() ? "th" : "td", cell);
        markup += "</tr>\n";
    }
    return enclosed("div", enclosed("table", markup, classes), "scrolls");
}

std::string tableOf(std::vector<std::vector<std::string>> rows)
{
    rows.resize(std::min(rows.size(), mostRowsOfTable + 1));
    for (std::vector<std::string>& row : rows)
        std::ranges::transform(row, row.begin(), escaped);
    return tableOfMarkup(rows);
}

std::string tableOf(const std::vector<ReportLine>& lines)
{
    std::string markup;
    for (const auto& [title, text] : lines)
        markup += fmt::format("<tr><th>{}</th><td>{}</td></tr>\n", escaped(title), escaped(text));
    return enclosed("table", markup, "lines");
}

std::string folded(std::string_view title, std::string_view markup)
{
    return markup.empty() ? "" : enclosed("details", element("summary", title) + std::string(markup));
}

std::string goalBarOf(double value, std::optional<double> goal, bool isMet)
{
    return fmt::format(R"(<span class="bar{}"><i style="width:{:.1f}%"></i>{}</span>)", isMet ? " met" : "",
                       100 * std::clamp(value, 0.0, 1.0),
                       goal ? fmt::format(R"(<u style="left:{:.1f}%"></u>)", 100 * std::clamp(*goal, 0.0, 1.0)) : "");
}

std::string macBarOf(const MacShares& macs)
{
    std::string parts;
    for (const auto& [name, share] : {std::pair("narrow", macs.narrow), {"wide", macs.wide}, {"floats", macs.floats}}) {
        if (share > 0)
            parts += fmt::format(R"(<i class="{}" style="flex:{:.1f}"></i>)", name, 1000 * share);
    }
    return fmt::format(R"(<span class="macs" title="{}">{}</span>)", escaped(describeMacs(macs).text()), parts);
}

std::string_view classOfShare(double share)
{
    if (share < 0.1)
        return share < 0.03 ? "share0" : "share1";
    return share < 0.3 ? "share2" : "share3";
}

std::string startOfSvg(double width, double height, std::string_view title)
{
    return fmt::format(R"(<svg viewBox="0 0 {0:.0f} {1:.0f}" style="max-width:{0:.0f}px" role="img" aria-label="{2}">)",
                       width, height, escaped(title));
}

std::string svgText(double x, double y, std::string_view text, std::string_view classes)
{
    return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" dy="4" class="{}">{}</text>)", x, y, classes, escaped(text));
}

std::string svgLine(double x1, double y1, double x2, double y2, std::string_view classes)
{
    return fmt::format(R"(<path class="{}" d="M{:.1f} {:.1f}L{:.1f} {:.1f}"/>)", classes, x1, y1, x2, y2);
}

std::string svgMarker(double x, double y, std::size_t place)
{
    constexpr std::array outlines{"m-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0z", "m-4-4h8v8h-8z", "m0-5l5 9h-10z"};
    return fmt::format(R"(<path class="marker {}{}" d="M{:.1f} {:.1f}{}"/>)", classOfRun(place),
                       place < outlines.size() ? "" : " hollow", x, y, outlines[place % outlines.size()]);
}

std::string classOfRun(std::size_t place)
{
    return fmt::format("run{}", place % 3);
}

std::string cutAtFront(std::string_view text, std::size_t letters)
{
    if (text.size() <= letters)
        return std::string(text);
    std::size_t start = text.size() - letters + 1;
    // Not within a character of UTF-8.
    while (start < text.size() && (static_cast<unsigned char>(text[start]) & 0xC0U) == 0x80U)
        ++start;
    return "…" + std::string(text.substr(start));
}

} // namespace quantscope
