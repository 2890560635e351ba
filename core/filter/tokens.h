// The words and signs that a filter's text is made of.
#pragma once

#include <QString>

#include <algorithm>
#include <vector>

namespace flowsieve::filtering {

struct Token
{
    enum Kind { Word, Quoted, Unclosed, Sign, End };

    Kind kind = End;
    QString text; ///< Without its quotes.
    qsizetype position = 0;
    qsizetype length = 0;

    /// Whether it is one of these signs or unquoted words, in any letter case.
    bool is(std::initializer_list<QStringView> spellings) const
    {
        return (kind == Word || kind == Sign) && std::ranges::any_of(spellings, [this](QStringView spelling) {
                   return spelling.compare(text, Qt::CaseInsensitive) == 0;
               });
    }

    bool isNameOrValue() const { return kind == Quoted || (kind == Word && !is({u"and", u"or", u"not"})); }

    /// In quotes and cut short, for a message.
    QString shown() const;

    /// Throws a FilterError that points at this token.
    [[noreturn]] void refuse(const QString& reason) const;
};

/// Accepts any text. The last token is End.
std::vector<Token> tokenise(const QString& text);

QString quoted(QString text);

/// Text that reads back as one name or value: as it is if it can be, and otherwise quoted.
QString spelt(const QString& text);

} // namespace flowsieve::filtering
