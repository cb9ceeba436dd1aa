#pragma once

#include <string>
#include <vector>

namespace quantscope {

struct Language {
    std::string code;
    /// In the language itself.
    std::string name;
};

/// English, then those with a translation.
const std::vector<Language>& languages();

/// The first of the locale's languages that is known, or else English.
std::string systemLanguage();

/// What the user chose in the window. Empty to follow the system.
std::string rememberedLanguage();
void rememberLanguage(const std::string& code);
std::string windowLanguage();

/// Makes the engine speak a language. It needs no QCoreApplication.
void speak(const std::string& code);
/// Makes tr() and Qt's own dialogs speak the engine's language.
void translateApplication();

} // namespace quantscope
