#include "core/base/language.h"

#include "core/base/error.h"

#include <fmt/format.h>

#include <utility>

namespace quantscope {
namespace {

struct Translation {
    std::string language;
    Translator translator;
};

Translation& installed()
{
    static Translation translation;
    return translation;
}

thread_local bool wantsEnglish = false;

} // namespace

void setTranslator(std::string language, Translator translator)
{
    installed() = {std::move(language), std::move(translator)};
}

std::string currentLanguage()
{
    return isTranslating() ? installed().language : "en";
}

bool isTranslating()
{
    return !wantsEnglish && installed().translator;
}

std::string translationOf(std::string_view text, int count)
{
    return isTranslating() ? installed().translator(std::string(text), count) : std::string();
}

InEnglish::InEnglish(bool isWanted) : m_wasWanted(std::exchange(wantsEnglish, isWanted)) {}

InEnglish::~InEnglish()
{
    wantsEnglish = m_wasWanted;
}

std::string formatPhrase(fmt::string_view text, fmt::format_args arguments)
{
    const std::string translation = translationOf({text.data(), text.size()});
    try {
        return fmt::vformat(translation.empty() ? text : translation, arguments);
    } catch (const fmt::format_error&) {
        // A faulty translation must not hide the message.
        return fmt::vformat(text, arguments);
    }
}

} // namespace quantscope
