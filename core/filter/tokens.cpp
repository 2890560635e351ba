#include "core/filter/tokens.h"

#include "core/filter/filter_error.h"

#include <QRegularExpression>

namespace flowsieve::filtering {

namespace {

// Word processors and chat programs turn straight quotes into curly ones.
constexpr QStringView openingQuotes = u"\"'“‘";
constexpr QStringView closingQuotes = u"\"'”’";

qsizetype signLength(QStringView rest)
{
    for (const QStringView pair : {u"==", u"!=", u"<>", u"<=", u">=", u"&&", u"||", u".."}) {
        if (rest.startsWith(pair))
            return 2;
    }
    return QStringView(u"()[]{},=!<>&|").contains(rest.front()) ? 1 : 0;
}

qsizetype wordLength(QStringView rest)
{
    static const QRegularExpression dateAndClock(QStringLiteral(R"(^\d{4}-\d\d-\d\d \d\d:)"));
    constexpr qsizetype dateAndHour = 14;
    qsizetype length = dateAndClock.match(rest.left(dateAndHour).toString()).hasMatch() ? dateAndHour : 1;
    while (length < rest.size() && !rest[length].isSpace() && !openingQuotes.contains(rest[length])
           && signLength(rest.mid(length)) == 0)
        ++length;
    return length;
}

/// A backslash escapes only the closing quote and itself, so that most Windows paths can be pasted.
Token quotedAt(QStringView rest, qsizetype position)
{
    const QChar closing = closingQuotes[openingQuotes.indexOf(rest.front())];
    QString text;
    for (qsizetype at = 1; at < rest.size(); ++at) {
        if (rest[at] == closing)
            return {Token::Quoted, text, position, at + 1};
        if (rest[at] == u'\\' && at + 1 < rest.size() && (rest[at + 1] == closing || rest[at + 1] == u'\\'))
            ++at;
        text += rest[at];
    }
    return {Token::Unclosed, text, position, rest.size()};
}

Token tokenAt(QStringView rest, qsizetype position)
{
    if (openingQuotes.contains(rest.front()))
        return quotedAt(rest, position);
    const qsizetype sign = signLength(rest);
    const qsizetype length = sign > 0 ? sign : wordLength(rest);
    return {sign > 0 ? Token::Sign : Token::Word, rest.left(length).toString(), position, length};
}

} // namespace

QString Token::shown() const
{
    constexpr qsizetype longest = 60;
    return u'"' + (text.size() > longest ? text.left(longest) + u'…' : text) + u'"';
}

void Token::refuse(const QString& reason) const
{
    throw FilterError(reason, position, length);
}

std::vector<Token> tokenise(const QString& text)
{
    std::vector<Token> tokens;
    for (qsizetype at = 0; at < text.size();)
        at += text[at].isSpace() ? 1 : tokens.emplace_back(tokenAt(QStringView(text).mid(at), at)).length;
    tokens.push_back({Token::End, {}, text.size()});
    return tokens;
}

QString quoted(QString text)
{
    return u'"' + text.replace(u'\\', QStringLiteral(R"(\\)")).replace(u'"', QStringLiteral(R"(\")")) + u'"';
}

QString spelt(const QString& text)
{
    const Token first = tokenise(text).front();
    return first.kind == Token::Word && first.isNameOrValue() && first.text == text ? text : quoted(text);
}

} // namespace flowsieve::filtering
