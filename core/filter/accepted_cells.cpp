#include "core/filter/accepted_cells.h"

#include "core/base/number_text.h"
#include "core/base/tr.h"
#include "core/filter/filter_sql.h"
#include "core/filter/literals.h"
#include "core/filter/named_numbers.h"

#include <QRegularExpression>

#include <cmath>

namespace flowsieve::filtering {

namespace {

std::string foldedText(const Token& value)
{
    return caseFolded(value.text.toStdString());
}

std::optional<Interval<double>> numbersIn(const Token& value, const FilterField& field)
{
    if (field.kind == FilterField::Text)
        return std::nullopt;
    const std::vector<NamedNumber> names = namedNumbersOf(field);
    if (const auto named = std::ranges::find(names, foldedText(value), &NamedNumber::name);
        named != names.end())
        return {{double(named->number), double(named->number)}};
    const std::optional<Interval<double>> number = numberLiteral(value.text);
    return !number && field.kind == FilterField::Time ? timeLiteral(value.text) : number;
}

[[noreturn]] void refuseValue(const Token& value, const FilterField& field)
{
    QString wanted = numberOrNameText(field);
    if (field.kind == FilterField::Time)
        wanted = Tr::tr("a time such as 2025-03-31 or 2025-03-31T14:30:00+02:00");
    else if (field.kind == FilterField::Flag)
        wanted = Tr::tr("\"yes\" or \"no\"");
    else if (field.kind == FilterField::Truth)
        wanted = Tr::tr("\"attack\", \"benign\" or \"unknown\"");
    else if (field.holdsAddresses())
        wanted = Tr::tr("an address, or a network such as 10.0.0.0/8");
    else if (field.words && !field.words->isEmpty() && field.meaning != Meaning::Protocol)
        wanted = Tr::tr("one of %1").arg(field.words->join(u", "));
    value.refuse(Tr::tr("For %1, expected %2, not %3.").arg(field.name, wanted, value.shown()));
}

Interval<double> requiredNumbers(const Token& value, const FilterField& field)
{
    if (field.kind == FilterField::Text)
        value.refuse(
            Tr::tr("%1 is text, which has no order. Use ==, \"in\" or \"contains\".").arg(field.name));
    const std::optional<Interval<double>> numbers = numbersIn(value, field);
    if (!numbers)
        refuseValue(value, field);
    return *numbers;
}

/// Any text can stand in a column of text, but these are far likelier to be slips.
void refuseSlips(const Token& value, Relation relation, const FilterField& field)
{
    static const QRegularExpression dashedRange(QStringLiteral(R"(\A\d+-\d+\z)"));
    static const QRegularExpression addressLike(QStringLiteral(R"(\A\d+\.[\d.*]*\z|/)"));
    if (value.kind == Token::Quoted)
        return;
    if (relation == Relation::In && dashedRange.match(value.text).hasMatch())
        value.refuse(Tr::tr("Write a range with two dots: %1.").arg(QString(value.text).replace(u'-', "..")));
    if (field.holdsAddresses() && addressLike.match(value.text).hasMatch() && !addressLiteral(value.text))
        refuseValue(value, field);
}

/// False if there are none.
bool addCodes(CellSet& cells, const std::vector<Interval<double>>& codes)
{
    for (const Interval<double>& code : codes)
        cells.numbers.add(code);
    return !codes.empty();
}

void addPart(CellSet& cells, const Comparison& comparison, const FilterField& field)
{
    const Token& part = comparison.items.front().first;
    const bool isNamed = addCodes(cells, codesContaining(part.text, field));
    if (!field.holdsNumbers())
        cells.part = foldedText(part);
    else if (!holdsCodes(field))
        comparison.sign.refuse(Tr::tr("%1 is not text. Use ==, <, > or \"in\".").arg(field.name));
    else if (!isNamed)
        part.refuse(Tr::tr("No name of a value of %1 contains %2.").arg(field.name, part.shown()));
}

void addValue(CellSet& cells, const Token& value, Relation relation, const FilterField& field)
{
    if (value.text.isEmpty() || (field.kind == FilterField::Truth && foldedText(value) == "unknown")) {
        cells.missing = true;
        return;
    }
    refuseSlips(value, relation, field);
    const bool isNamed = addCodes(cells, codesNamed(value.text, field));
    if (field.holdsNumbers()) {
        if (!isNamed)
            cells.numbers.add(requiredNumbers(value, field));
        return;
    }

    // After ==, quotes keep "007" from meaning 7, and "10.0.0.0/8" from meaning a network.
    const bool literally = value.kind == Token::Quoted && relation == Relation::Equal;
    const bool isExactNumber =
        field.kind == FilterField::Category && parseExactNumber(value.text.toStdString()).has_value();
    const std::optional<Interval<double>> numbers = numbersIn(value, field);
    if (field.words && !numbers && !isNamed && !field.words->contains(value.text, Qt::CaseInsensitive))
        refuseValue(value, field);
    // As a number, a 64-bit ID would match its neighbours.
    const bool isRounded = numbers && !isExactNumber && std::abs(numbers->low) >= 0x1p53;
    if (numbers && !isRounded && (!literally || isExactNumber || !numberLiteral(value.text)))
        cells.numbers.add(*numbers);
    if (const auto addresses = addressLiteral(value.text);
        addresses && !(literally && value.text.contains(u'/')))
        cells.addresses.add(*addresses);
    else if (const std::vector<std::string> macs = macSpellings(value.text); !macs.empty())
        cells.texts.insert(macs.begin(), macs.end());
    else if (!isExactNumber)
        cells.texts.insert(foldedText(value));
}

void addRange(CellSet& cells, const Token& first, const Token& last, const FilterField& field)
{
    const auto add = [&](auto& intervals, const auto& from, const auto& to) {
        if (to.high < from.low)
            last.refuse(Tr::tr("The range ends before it starts."));
        intervals.add({from.low, to.high});
    };
    if (const auto from = field.holdsNumbers() ? std::nullopt : addressLiteral(first.text)) {
        const std::optional<Interval<Address>> to = addressLiteral(last.text);
        if (!to)
            last.refuse(Tr::tr("Expected an address, not %1.").arg(last.shown()));
        add(cells.addresses, *from, *to);
    } else {
        const Interval<double> low = requiredNumbers(first, field);
        add(cells.numbers, low, requiredNumbers(last, field));
    }
}

void addOrdered(CellSet& cells, const Comparison& comparison, const FilterField& field)
{
    if (field.holdsAddresses()) {
        comparison.sign.refuse(
            Tr::tr("Compare addresses with == or \"in\", as in 10.0.0.0/8 or 10.0.0.1..10.0.0.9."));
    }
    const auto [low, high] = requiredNumbers(comparison.items.front().first, field);
    if (comparison.relation == Relation::AtMost)
        cells.numbers.add({-HUGE_VAL, high});
    else if (comparison.relation == Relation::AtLeast)
        cells.numbers.add({low, HUGE_VAL});
    else if (comparison.relation == Relation::Less && low > -HUGE_VAL)
        cells.numbers.add({-HUGE_VAL, std::nextafter(low, -HUGE_VAL)});
    else if (comparison.relation == Relation::Greater && high < HUGE_VAL)
        cells.numbers.add({std::nextafter(high, HUGE_VAL), HUGE_VAL});
}

} // namespace

CellSet acceptedCells(const Comparison& comparison, const FilterField& field)
{
    CellSet cells;
    switch (comparison.relation) {
    case Relation::Equal:
    case Relation::In:
        for (const auto& [first, last] : comparison.items)
            last ? addRange(cells, first, *last, field) : addValue(cells, first, comparison.relation, field);
        break;
    case Relation::Less:
    case Relation::AtMost:
    case Relation::Greater:
    case Relation::AtLeast:
        addOrdered(cells, comparison, field);
        break;
    case Relation::Contains:
        addPart(cells, comparison, field);
        break;
    case Relation::Empty:
        cells.missing = true;
        break;
    case Relation::Alone:
        if (field.kind != FilterField::Flag) {
            comparison.field.refuse(
                Tr::tr("Expected a comparison after %1, such as == or \"is not empty\".").arg(field.name));
        }
        cells.numbers.add({1, 1});
        break;
    }
    for (const NamedNumber& named : namedNumbersOf(field)) {
        if (!field.holdsNumbers() && cells.numbers.has(named.number))
            cells.texts.emplace(named.name);
    }
    return cells;
}

} // namespace flowsieve::filtering
