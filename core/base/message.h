#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

namespace quantscope {

class BinaryReader;
class BinaryWriter;

/// Who reads a message. Files and programs get the wording of the command line.
enum class Audience { CommandLine, Window };

/// Something to tell the user, before it is put into words: an English pattern and the values that fill it.
/// Results hold messages and not text, so that one result can be shown in any language and in either front end.
class Message {
public:
    using Argument = std::variant<std::int64_t, std::uint64_t, float, double, std::string, Message>;

    /// An empty message.
    Message() = default;
    /// The pattern is a literal in fmt's syntax. An argument may be a message itself.
    template <class... Args>
    explicit Message(fmt::format_string<Args...> pattern, Args&&... args) : Message(withArguments(pattern, args...))
    {
    }

    /// Text that is never translated, such as a name or what another library said.
    static Message verbatim(std::string text);
    /// The messages one after another.
    static Message list(std::vector<Message> items, std::string_view separator = ", ");
    /// For advice that names an option on the command line and a control in the window.
    static Message byAudience(Message onCommandLine, Message inWindow);
    /// As the constructor, for a pattern that was checked before.
    template <class... Args>
    static Message withArguments(fmt::string_view pattern, const Args&... args)
    {
        return formatted({pattern.data(), pattern.size()}, {argumentFrom(args)...});
    }

    bool empty() const { return !m_content; }
    /// In this thread's language.
    std::string text(Audience audience = Audience::CommandLine) const;
    /// For a struct that holds a message beside its words, where a program may have set only the words.
    std::string textOr(const std::string& words, Audience audience = Audience::CommandLine) const
    {
        return empty() ? words : text(audience);
    }
    /// The values that fill the pattern.
    std::vector<Argument> arguments() const;

    /// A message that is read back can again be put into any language. Reading fails on one that cannot.
    void write(BinaryWriter& file) const;
    static Message read(BinaryReader& file);

    /// These compare patterns and arguments, and so give the same answer in every language.
    bool operator==(const Message& other) const;
    bool operator<(const Message& other) const;

private:
    struct Content;
    friend Message countOf(std::size_t count, std::string_view singular, std::string_view plural);

    static Message holding(Content content);
    static Message formatted(std::string_view pattern, std::vector<Argument> arguments);
    template <class Value>
    static auto argumentFrom(const Value& value);

    std::shared_ptr<const Content> m_content;
};

template <class Value>
auto Message::argumentFrom(const Value& value)
{
    constexpr bool isInteger =
        std::is_integral_v<Value> && !std::is_same_v<Value, bool> && !std::is_same_v<Value, char>;
    if constexpr (std::is_same_v<Value, Message> || std::is_same_v<Value, float> || std::is_same_v<Value, double>)
        return Argument(value);
    else if constexpr (isInteger && std::is_signed_v<Value>)
        return Argument(static_cast<std::int64_t>(value));
    else if constexpr (isInteger)
        return Argument(static_cast<std::uint64_t>(value));
    else
        return Argument(fmt::format("{}", value));
}

/// "1 node" or "3 nodes". Translators get "{} nodes".
Message countOf(std::size_t count, std::string_view singular, std::string_view plural);
/// "a, b, c and 4 more".
Message someOf(const std::vector<std::string>& names, std::size_t shown = 3);
/// "4.7 MB".
Message byteSize(std::uint64_t bytes);

} // namespace quantscope

template <>
struct fmt::formatter<quantscope::Message> {
    static constexpr auto parse(format_parse_context& context) { return context.begin(); }
    template <class Context>
    auto format(const quantscope::Message& message, Context& context) const
    {
        return fmt::format_to(context.out(), "{}", message.text());
    }
};
