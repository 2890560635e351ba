#include "core/filter/completion.h"

#include "core/filter/binding.h"
#include "core/filter/named_numbers.h"

namespace flowsieve {

namespace {

using filtering::Expectation;
using filtering::Token;

QStringList speltEach(QStringList texts)
{
    std::ranges::transform(texts, texts.begin(), filtering::spelt);
    return texts;
}

QStringList signsFor(const FilterField& field)
{
    if (field.kind == FilterField::Flag)
        return {"and", "or", "==", "!="};
    QStringList signs{"==", "!=", "in", "not in"};
    if (field.kind != FilterField::Text && field.kind != FilterField::Truth && !field.holdsAddresses())
        signs += {"<", "<=", ">", ">="};
    if (!field.holdsNumbers() || filtering::holdsCodes(field))
        signs.append("contains");
    return signs + QStringList{"is empty", "is not empty"};
}

QStringList valuesFor(const FilterField& field)
{
    QStringList values = field.suggestions + filtering::namesOfNumbers(field);
    values.removeDuplicates();
    return speltEach(values);
}

QStringList choicesFor(const Expectation& expectation, std::span<const FilterField> fields)
{
    const std::vector<std::size_t> named = fieldsNamed(expectation.field, fields);
    switch (expectation.kind) {
    case Expectation::Field:
        return speltEach(filterNames(fields)) << "not";
    case Expectation::Sign:
        return named.empty() ? QStringList() : signsFor(fields[named.front()]);
    case Expectation::NegatedSign:
        return {"in", "contains"};
    case Expectation::Emptiness:
        return {"empty"};
    case Expectation::Value:
        return named.empty() ? QStringList() : valuesFor(fields[named.front()]);
    case Expectation::Connective:
        return {"and", "or"};
    case Expectation::Nothing:
        break;
    }
    return {};
}

} // namespace

FilterCompletions completeFilter(const QString& text, qsizetype cursor, std::span<const FilterField> fields)
{
    cursor = std::clamp<qsizetype>(cursor, 0, text.size());
    FilterCompletions completions{cursor};
    QString typed;
    for (const Token& token : filtering::tokenise(text)) {
        if (token.kind != Token::Sign && token.position < cursor && cursor <= token.position + token.length) {
            completions = {token.position,
                           token.kind == Token::Unclosed ? cursor - token.position : token.length};
            typed = token.text.left(cursor - token.position - (token.kind == Token::Word ? 0 : 1));
        }
    }

    completions.choices = choicesFor(filtering::expectationAfter(text.left(completions.position)), fields)
                              .filter(typed, Qt::CaseInsensitive);
    std::stable_partition(completions.choices.begin(), completions.choices.end(), [&](const QString& choice) {
        return choice.startsWith(typed, Qt::CaseInsensitive)
               || choice.startsWith(u'"' + typed, Qt::CaseInsensitive);
    });
    return completions;
}

} // namespace flowsieve
