#include "core/language/language.h"

#include "core/base/user_settings.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace flowsieve {

namespace {

constexpr QLatin1String languageKey("language");

Language systemLanguage()
{
    for (const QString& tag : QLocale::system().uiLanguages()) {
        if (const std::optional<Language> language = languageNames.parse(tag.section(u'-', 0, 0)))
            return *language;
    }
    return Language::English;
}

bool isPlainLocaleForced()
{
    const QString name = qEnvironmentVariable("LC_ALL").section(u'.', 0, 0);
    return name == u"C" || name == u"POSIX";
}

} // namespace

Language chosenLanguage()
{
    return languageNames.parse(userSettings().value(languageKey).toString()).value_or(Language::System);
}

void chooseLanguage(Language language)
{
    userSettings().setValue(languageKey, languageNames(language));
}

Translation::Translation()
    : Translation(isPlainLocaleForced() ? Language::English : chosenLanguage())
{}

Translation::Translation(Language language)
{
    if (language == Language::System)
        language = systemLanguage();
    const QString code = languageNames(language);
    if (language != Language::English && QLocale().language() == QLocale::C)
        QLocale::setDefault(QLocale(code)); // the system has no preference for numbers
    if (m_ofQt.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_ofQt);
    if (m_own.load(":/translations/flowsieve_" + code)) // the English one has only the singular forms
        QCoreApplication::installTranslator(&m_own);
}

} // namespace flowsieve
