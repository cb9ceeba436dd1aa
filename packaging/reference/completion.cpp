#include "core/base/text.h"
#include "packaging/reference/usage.h"

#include <fmt/core.h>

namespace quantscope {
namespace {

std::string escaped(std::string_view text, std::string_view special)
{
    std::string result;
    for (const char character : text) {
        if (special.find(character) != std::string_view::npos)
            result += '\\';
        result += character;
    }
    return result;
}

/// Sets `words` and `files` for the word after $previous.
std::string bashCase(const std::string& pattern, const Usage& usage)
{
    std::vector<std::string> names;
    std::string values;
    for (const OptionUsage& option : usage.options) {
        names.insert(names.end(), option.names.begin(), option.names.end());
        if (!option.names.empty() && !option.valueName.empty())
            values += fmt::format("        {}) words='{}' files={:d} ;;\n", joined(option.names, "|"),
                                  joined(option.choices, " "), option.takesPath());
    }
    std::string otherwise = "files=1";
    if (!usage.commands.empty()) {
        std::vector<std::string> commands;
        commands.reserve(usage.commands.size());
        for (const Usage& command : usage.commands)
            commands.push_back(command.name);
        otherwise = fmt::format("words='{}'", joined(commands, " "));
    }
    return fmt::format("    {})\n        case $previous in\n{}"
                       "        *) if [[ $current == -* ]]; then words='{}'; else {}; fi ;;\n        esac ;;\n",
                       pattern, values, joined(names, " "), otherwise);
}

std::string zshArguments(const Usage& usage)
{
    std::string text = "_arguments";
    for (const OptionUsage& option : usage.options) {
        std::string action = option.takesPath() ? "_files" : " ";
        if (!option.choices.empty())
            action = fmt::format("({})", joined(option.choices, " "));
        const std::string value =
            option.valueName.empty() ? "" : fmt::format(":{}:{}", escaped(option.valueName, ":"), action);
        if (option.names.empty())
            text += " \\\n    " + shellQuoted(value);
        for (const std::string& name : option.names)
            text += " \\\n    " + shellQuoted(fmt::format("*{}[{}]{}", name, escaped(option.help, "[]:\\"), value));
    }
    return text + '\n';
}

std::string fishLines(const std::string& start, const Usage& usage)
{
    std::string text;
    for (const OptionUsage& option : usage.options) {
        if (option.names.empty())
            continue;
        text += start;
        for (const std::string& name : option.names)
            text += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
        if (!option.valueName.empty())
            text += fmt::format(" {} -a '{}'", option.takesPath() ? "-r" : "-x", joined(option.choices, " "));
        text += fmt::format(" -d '{}'\n", escaped(option.help, "'\\"));
    }
    return text;
}

} // namespace

std::string bashCompletion(const Usage& program)
{
    std::string cases;
    for (const Usage& command : program.commands)
        cases += bashCase(command.name, command);
    return fmt::format(R"(_{0}() {{
    local current=$2 previous=$3 command= words= files=0
    ((COMP_CWORD < 2)) || command=${{COMP_WORDS[1]}}
    case $command in
{1}{2}    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current"; ((!files)) || compgen -f -- "$current")
}}
complete -o filenames -F _{0} {0}
)",
                       program.name, cases, bashCase("*", program));
}

std::string zshCompletion(const Usage& program)
{
    const std::string head = fmt::format("#compdef {}\n", program.name);
    if (program.commands.empty())
        return head + zshArguments(program);
    std::string commands;
    std::string cases;
    for (const Usage& command : program.commands) {
        commands += "\n        " + shellQuoted(command.name + ':' + command.help);
        cases += fmt::format("{}) {};;\n", command.name, zshArguments(command));
    }
    return fmt::format(R"({}if ((CURRENT == 2)); then
    local -a described=({})
    _describe command described
    return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                       head, commands, cases);
}

std::string fishCompletion(const Usage& program)
{
    const std::string start = "complete -c " + program.name;
    std::string text = fishLines(program.commands.empty() ? start : start + " -n __fish_use_subcommand", program);
    for (const Usage& command : program.commands) {
        text += fmt::format("{} -n __fish_use_subcommand -f -a {} -d '{}'\n", start, command.name,
                            escaped(command.help, "'\\"));
        text += fishLines(fmt::format("{} -n '__fish_seen_subcommand_from {}'", start, command.name), command);
    }
    return text;
}

} // namespace quantscope
