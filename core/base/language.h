#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace quantscope {

/// Gives the translation of a format string, or nothing. `count` picks a plural form, and is -1 where there is none.
using Translator = std::function<std::string(const std::string& text, int count)>;

/// Without one, the engine speaks English. Set it before any work starts.
void setTranslator(std::string language, Translator translator);

/// Of the text that this thread makes, such as "en" or "zh_CN".
std::string currentLanguage();
bool isTranslating();
/// Empty if there is none.
std::string translationOf(std::string_view text, int count = -1);

/// While it lives, this thread and the parallel work that it starts make English text. Files are written so.
class InEnglish {
public:
    explicit InEnglish(bool isWanted = true);
    ~InEnglish();
    InEnglish(const InEnglish&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;

private:
    bool m_wasWanted;
};

} // namespace quantscope
