#include "core/base/contains.h"
#include "core/base/text.h"
#include "packaging/reference/usage.h"

#include <fmt/core.h>

namespace quantscope {
namespace {

constexpr std::string_view ending = R"(.SH EXIT STATUS
0 is success, 1 a failure that standard error explains, 2 a usage error, and 130 an interruption.
.SH ENVIRONMENT
.TP
.B QUANTSCOPE_CACHE
The folder for cached statistics and repairs.
.TP
.BR LANGUAGE ", " LC_ALL ", " LC_MESSAGES ", " LANG
The language of messages: English, German or Simplified Chinese. Files and JSON are the same in all.
.SH SEE ALSO
.BR quantscope (1),
.BR quantscope\-cli (1),
and the manual in
.IR share/doc/quantscope .
)";

std::string roff(const std::string& text)
{
    return joined(split(joined(split(text, "\\"), "\\e"), "-"), "\\-");
}

std::string entriesOf(const Usage& usage, const std::string& group)
{
    std::string text;
    for (const OptionUsage& option : usage.options) {
        if (option.group != group)
            continue;
        const std::string names = option.names.empty() ? "" : fmt::format("\\fB{}\\fR ", roff(joined(option.names)));
        const std::string choices =
            option.choices.empty() ? "" : fmt::format(".br\nOne of: {}\n", roff(joined(option.choices)));
        text += fmt::format(".TP\n{}\\fI{}\\fR\n\\&{}\n{}", names, option.valueName, roff(option.help), choices);
    }
    return text;
}

std::string synopsisOf(const std::string& words, const Usage& usage)
{
    std::string text = fmt::format("\\fB{}\\fR", roff(words));
    for (const OptionUsage& option : usage.options) {
        if (option.names.empty())
            text += fmt::format(" \\fI{}\\fR", option.valueName);
    }
    return text + " [\\fIOPTIONS\\fR]\n.br\n";
}

} // namespace

std::string manualPage(const Usage& program)
{
    std::string text = fmt::format(".TH {0} 1 \"\" \"Quantscope {1}\"\n.SH NAME\n{0} \\- {2}\n.SH SYNOPSIS\n",
                                   roff(program.name), QUANTSCOPE_VERSION, roff(program.help));
    if (program.commands.empty())
        text += synopsisOf(program.name, program);
    for (const Usage& command : program.commands)
        text += synopsisOf(program.name + ' ' + command.name, command);
    text += ".SH OPTIONS\n" + entriesOf(program, "");

    // Commands share their groups, so each stands once.
    std::vector<std::string> groups{""};
    std::string grouped;
    const auto addGroupsOf = [&](const Usage& usage) {
        std::vector<std::string> own;
        for (const OptionUsage& option : usage.options) {
            if (!option.group.empty() && !contains(own, option.group))
                own.push_back(option.group);
            if (contains(groups, option.group))
                continue;
            groups.push_back(option.group);
            grouped += fmt::format(".SS {}\n{}", option.group, entriesOf(usage, option.group));
        }
        return own;
    };
    addGroupsOf(program);
    if (!program.commands.empty())
        text += ".SH COMMANDS\n";
    for (const Usage& command : program.commands) {
        text += fmt::format(".SS {}\n{}.\n", command.name, roff(command.help));
        if (const std::vector<std::string> own = addGroupsOf(command); !own.empty())
            text += fmt::format("It also takes these groups of options: {}.\n", joined(own));
        text += entriesOf(command, "");
    }
    return fmt::format("{}.SH GROUPS OF OPTIONS\n{}{}", text, grouped, ending);
}

} // namespace quantscope
