#include "core/ingest/cell_text.h"

#include "core/base/spreadsheet.h"

#include <algorithm>

namespace flowsieve {

std::string_view unpadded(std::string_view text)
{
    const auto plain = [](char c) { return c > ' ' && c <= '~'; };
    constexpr std::array<std::string_view, 6> pads{" ", "\t", "\r", "\n", "\u00A0", "\uFEFF"};
    while (!text.empty() && !(plain(text.front()) && plain(text.back()))) {
        const std::size_t before = text.size();
        for (const std::string_view pad : pads) {
            if (text.starts_with(pad))
                text.remove_prefix(pad.size());
            if (text.ends_with(pad))
                text.remove_suffix(pad.size());
        }
        if (text.size() == before)
            break;
    }
    return text;
}

QString printable(std::string_view text)
{
    QString result = toQString(text);
    std::ranges::replace_if(result, [](QChar c) { return c.category() == QChar::Other_Control; }, u' ');
    return result;
}

bool isAscii(std::string_view text)
{
    return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
}

bool sameWord(std::string_view a, std::string_view b)
{
    return a.size() == b.size() && QByteArrayView(a).compare(b, Qt::CaseInsensitive) == 0;
}

bool isMissing(std::string_view text)
{
    constexpr std::array<std::string_view, 11> words{"",    "-",    "?",    "---",  "na",     "n/a",
                                                     "nan", "null", "#n/a", "<na>", "(empty)"};
    return std::ranges::any_of(words, [&](std::string_view word) { return sameWord(text, word); });
}

std::string_view unguarded(std::string_view text)
{
    return text.starts_with('\'') && looksLikeFormula(text.substr(1)) ? text.substr(1) : text;
}

std::string validUtf8(std::string_view text)
{
    return isAscii(text) ? std::string(text) : toQString(text).toStdString();
}

QString nameKey(QStringView name)
{
    return name.toString().toCaseFolded().removeIf([](QChar c) { return !c.isLetterOrNumber(); });
}

} // namespace flowsieve
