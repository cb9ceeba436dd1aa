#include "core/base/message.h"

#include "core/base/binary.h"
#include "core/base/error.h"
#include "core/base/text.h"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace quantscope {
namespace {

/// A number in a message. Rounded to three digits, 1972 reads 1970, and not 1.97e+03.
struct ReadableNumber {
    double value = 0;
};

} // namespace
} // namespace quantscope

template <>
struct fmt::formatter<quantscope::ReadableNumber> : fmt::formatter<double> {
    auto format(quantscope::ReadableNumber number, fmt::format_context& context) const
    {
        constexpr double smallestWithExponent = 1e6;
        fmt::memory_buffer buffer;
        fmt::format_context inner(fmt::appender(buffer), context.args());
        fmt::formatter<double>::format(number.value, inner);
        const std::string text = fmt::to_string(buffer);
        if (text.find("e+") == std::string::npos || std::abs(number.value) >= smallestWithExponent)
            return fmt::format_to(context.out(), "{}", text);
        return fmt::format_to(context.out(), "{:.0f}", quantscope::numberFrom<double>(text).value_or(number.value));
    }
};

namespace quantscope {

struct Message::Content {
    enum class Kind {
        /// `pattern` is filled with the arguments.
        Formatted,
        /// `pattern` is the text.
        Verbatim,
        /// `pattern` stands between the arguments.
        List,
        /// The arguments are the number, the singular and the plural.
        Count,
        /// There is an argument for each Audience.
        ByAudience,
    };

    Kind kind = Kind::Formatted;
    std::string pattern{};
    std::vector<Argument> arguments{};

    auto tied() const { return std::tie(kind, pattern, arguments); }

    static Message read(BinaryReader& file, int depth);
    static Argument readArgument(BinaryReader& file, int depth);
    /// Whether the arguments are those that its kind takes.
    bool isWellFormed() const;
};

namespace {

std::string fillPattern(const std::string& pattern, const std::vector<Message::Argument>& arguments, Audience audience)
{
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    const auto add = [&]<class Value>(const Value& value) {
        if constexpr (std::is_same_v<Value, Message>)
            values.push_back(value.text(audience));
        else if constexpr (std::is_same_v<Value, double>)
            values.push_back(ReadableNumber{value});
        else
            values.push_back(value);
    };
    for (const Message::Argument& argument : arguments)
        std::visit(add, argument);
    return formatPhrase(pattern, values);
}

/// A pattern from a file could ask for gigabytes, by a huge width or by repeating a field.
bool isModestPattern(std::string_view pattern)
{
    constexpr std::ptrdiff_t mostFields = 32;
    constexpr std::size_t mostDigits = 2;
    bool isInField = false;
    std::size_t digits = 0;
    char previous = ' ';
    for (const char letter : pattern) {
        const bool isEscaped = letter == '{' && previous == '{';
        // A field within a field takes its width from an argument.
        if (letter == '{' && isInField && !isEscaped)
            return false;
        isInField = (isInField || letter == '{') && letter != '}' && !isEscaped;
        digits = isInField && letter >= '0' && letter <= '9' ? digits + 1 : 0;
        if (digits > mostDigits)
            return false;
        previous = isEscaped ? ' ' : letter;
    }
    return std::ranges::count(pattern, '{') <= mostFields;
}

bool canBePutIntoWords(const Message& message)
{
    constexpr std::size_t longestText = 1'000'000;
    try {
        return message.text(Audience::CommandLine).size() <= longestText &&
               message.text(Audience::Window).size() <= longestText;
    } catch (const fmt::format_error&) {
        return false;
    }
}

} // namespace

Message Message::holding(Content content)
{
    Message message;
    message.m_content = std::make_shared<const Content>(std::move(content));
    return message;
}

Message Message::formatted(std::string_view pattern, std::vector<Argument> arguments)
{
    return holding({Content::Kind::Formatted, std::string(pattern), std::move(arguments)});
}

Message Message::verbatim(std::string text)
{
    if (text.empty())
        return {};
    return holding({Content::Kind::Verbatim, std::move(text)});
}

Message Message::list(std::vector<Message> items, std::string_view separator)
{
    if (items.empty())
        return {};
    return holding({Content::Kind::List, std::string(separator), {items.begin(), items.end()}});
}

Message Message::byAudience(Message onCommandLine, Message inWindow)
{
    return holding({Content::Kind::ByAudience, {}, {std::move(onCommandLine), std::move(inWindow)}});
}

std::string Message::text(Audience audience) const
{
    if (empty())
        return {};
    const auto& [kind, pattern, values] = *m_content;
    switch (kind) {
    case Content::Kind::Formatted:
        return fillPattern(pattern, values, audience);
    case Content::Kind::Verbatim:
        return pattern;
    case Content::Kind::Count:
        return counted(std::get<std::uint64_t>(values[0]), std::string_view(std::get<std::string>(values[1])),
                       std::string_view(std::get<std::string>(values[2])));
    case Content::Kind::ByAudience:
        return std::get<Message>(values[static_cast<std::size_t>(audience)]).text(audience);
    case Content::Kind::List:
        break;
    }
    std::vector<std::string> items;
    items.reserve(values.size());
    for (const Argument& item : values)
        items.push_back(std::get<Message>(item).text(audience));
    return joined(items, pattern);
}

std::vector<Message::Argument> Message::arguments() const
{
    return empty() ? std::vector<Argument>() : m_content->arguments;
}

void Message::write(BinaryWriter& file) const
{
    file.flag(!empty());
    if (empty())
        return;
    const auto writeValue = [&]<class Value>(const Value& value) {
        if constexpr (std::is_same_v<Value, Message>)
            value.write(file);
        else if constexpr (std::is_same_v<Value, std::string>)
            file.text(value);
        else if constexpr (std::is_floating_point_v<Value>)
            file.real(value);
        else
            file.integer(static_cast<std::uint64_t>(value));
    };
    file.integer(static_cast<std::uint64_t>(m_content->kind));
    file.text(m_content->pattern);
    file.each(m_content->arguments, [&](const Argument& argument) {
        file.integer(argument.index());
        std::visit(writeValue, argument);
    });
}

Message Message::read(BinaryReader& file)
{
    return Content::read(file, 0);
}

Message Message::Content::read(BinaryReader& file, int depth)
{
    constexpr int deepest = 32;
    BinaryReader::require(depth < deepest);
    if (!file.flag())
        return {};
    Content content{static_cast<Kind>(file.integerBelow(static_cast<std::uint64_t>(Kind::ByAudience) + 1)),
                    file.text()};
    file.each([&] { content.arguments.push_back(readArgument(file, depth)); });
    BinaryReader::require(content.isWellFormed());
    Message message = holding(std::move(content));
    BinaryReader::require(canBePutIntoWords(message));
    return message;
}

Message::Argument Message::Content::readArgument(BinaryReader& file, int depth)
{
    switch (file.integerBelow(std::variant_size_v<Argument>)) {
    case 0:
        return file.signedInteger();
    case 1:
        return file.integer();
    case 2:
        return static_cast<float>(file.real());
    case 3:
        return file.real();
    case 4:
        return file.text();
    default:
        return read(file, depth + 1);
    }
}

bool Message::Content::isWellFormed() const
{
    constexpr std::size_t longestSeparator = 16;
    const auto isMessage = [](const Argument& argument) { return std::holds_alternative<Message>(argument); };
    switch (kind) {
    case Kind::Formatted:
        return isModestPattern(pattern);
    case Kind::List:
        return pattern.size() <= longestSeparator && std::ranges::all_of(arguments, isMessage);
    case Kind::Count:
        return arguments.size() == 3 && std::holds_alternative<std::uint64_t>(arguments[0]) &&
               std::holds_alternative<std::string>(arguments[1]) && std::holds_alternative<std::string>(arguments[2]);
    case Kind::ByAudience:
        return arguments.size() == 2 && std::ranges::all_of(arguments, isMessage);
    case Kind::Verbatim:
        break;
    }
    return true;
}

bool Message::operator==(const Message& other) const
{
    if (empty() || other.empty())
        return empty() == other.empty();
    return m_content->tied() == other.m_content->tied();
}

bool Message::operator<(const Message& other) const
{
    if (empty() || other.empty())
        return !other.empty();
    return m_content->tied() < other.m_content->tied();
}

Message countOf(std::size_t count, std::string_view singular, std::string_view plural)
{
    return Message::holding(
        {Message::Content::Kind::Count, {}, {std::uint64_t{count}, std::string(singular), std::string(plural)}});
}

Message someOf(const std::vector<std::string>& names, std::size_t shown)
{
    if (names.size() <= shown)
        return Message::verbatim(joined(names));
    const std::vector<std::string> first(names.begin(), names.begin() + static_cast<std::ptrdiff_t>(shown));
    return Message("{} and {} more", joined(first), names.size() - shown);
}

Message byteSize(std::uint64_t bytes)
{
    const auto size = static_cast<double>(bytes);
    if (size >= 1e9)
        return Message("{:.2f} GB", size / 1e9);
    if (size >= 1e6)
        return Message("{:.1f} MB", size / 1e6);
    if (size >= 1e3)
        return Message("{:.1f} kB", size / 1e3);
    return Message("{} bytes", bytes);
}

} // namespace quantscope
