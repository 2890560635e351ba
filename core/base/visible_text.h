// Text from traffic must not steer a terminal, or turn the words around it backwards.
#pragma once

#include <QString>

namespace flowsieve {

/// Replaces control characters other than the line feed, and those that set the direction of writing.
inline QString withoutControls(QString text)
{
    for (QChar& character : text) {
        const bool turns = (character.unicode() >= 0x202A && character.unicode() <= 0x202E)
                           || (character.unicode() >= 0x2066 && character.unicode() <= 0x2069);
        if (turns || (character.category() == QChar::Other_Control && character != u'\n'))
            character = QChar::ReplacementCharacter;
    }
    return text;
}

} // namespace flowsieve
