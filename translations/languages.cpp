#include "translations/languages.h"

#include "core/base/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

#include <algorithm>
#include <clocale>

namespace quantscope {
namespace {

constexpr const char* languageKey = "language";

/// Keeps silent while a file is being written.
class Catalogue : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* text, const char* disambiguation, int count) const override
    {
        return isTranslating() ? QTranslator::translate(context, text, disambiguation, count) : QString();
    }
};

QString catalogueOf(const std::string& code)
{
    return ":/translations/quantscope_" + QString::fromStdString(code) + ".qm";
}

} // namespace

const std::vector<Language>& languages()
{
    static const std::vector<Language> all{{"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}};
    return all;
}

std::string systemLanguage()
{
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QLocale wanted(name);
        for (const Language& language : languages()) {
            const QLocale offered(QString::fromStdString(language.code));
            if (wanted.language() == offered.language() && wanted.script() == offered.script())
                return language.code;
        }
        // Qt ends Traditional Chinese's list with plain "zh", which stands for the simplified script.
        if (wanted.language() == QLocale::Chinese)
            break;
    }
    return "en";
}

std::string rememberedLanguage()
{
    const std::string code = QSettings().value(languageKey).toString().toStdString();
    return std::ranges::count(languages(), code, &Language::code) > 0 ? code : "";
}

void rememberLanguage(const std::string& code)
{
    QSettings().setValue(languageKey, QString::fromStdString(code));
}

std::string windowLanguage()
{
    return rememberedLanguage().empty() ? systemLanguage() : rememberedLanguage();
}

void speak(const std::string& code)
{
    setTranslator("en", {});
    if (code == "en")
        return;
    // It is never destroyed, since it would outlive Qt.
    static auto* const catalogue = new QTranslator;
    if (catalogue->load(catalogueOf(code)))
        setTranslator(code, [](const std::string& text, int count) {
            return catalogue->translate("Engine", text.c_str(), nullptr, count).toStdString();
        });
}

void translateApplication()
{
    // Numbers have a point everywhere, as in files and options. Qt has just set the C library to the user's locale.
    std::setlocale(LC_NUMERIC, "C"); // NOLINT(concurrency-mt-unsafe): no job runs yet.
    QLocale::setDefault(QLocale::c());
    if (!isTranslating())
        return;
    // The archive carries Qt's catalogues, as it carries Qt.
    const QDir bundled(QCoreApplication::applicationDirPath() + "/../share/quantscope/translations");
    const QDir folder = bundled.exists() ? bundled : QDir(QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    const QString ofQt = folder.filePath("qtbase_" + QString::fromStdString(currentLanguage()) + ".qm");
    for (const QString& file : {ofQt, catalogueOf(currentLanguage())}) {
        if (auto* catalogue = new Catalogue(QCoreApplication::instance()); catalogue->load(file))
            QCoreApplication::installTranslator(catalogue);
    }
}

} // namespace quantscope
