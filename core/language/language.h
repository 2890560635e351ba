// The language of everything that people read: which one it is, and putting it to use.
#pragma once

#include "core/base/enum_names.h"

#include <QTranslator>

namespace flowsieve {

enum class Language { System, English, German };
inline constexpr EnumNames<Language, 3> languageNames{{"system", "en", "de"}};

/// The user's setting, which both programs follow.
Language chosenLanguage();
void chooseLanguage(Language language);

/// Translates for as long as it lives. It needs the application object.
class Translation
{
public:
    /// The system's language is the first of the user's locale that there is a translation for.
    explicit Translation(Language language);

    /// In the chosen language, unless LC_ALL=C asks for English, as scripts do.
    Translation();

private:
    QTranslator m_ofQt;
    QTranslator m_own;
};

} // namespace flowsieve
