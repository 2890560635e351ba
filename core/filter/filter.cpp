#include "core/filter/filter.h"

#include "core/base/number_text.h"
#include "core/filter/binding.h"
#include "core/filter/literals.h"

namespace flowsieve {

namespace {

using filtering::CellSet;
using filtering::Logic;
using filtering::Predicate;
using Matches = std::vector<char>;

template <typename Cells, typename Test>
Matches testEach(const Cells& cells, Test test)
{
    Matches matches(cells.size());
    std::ranges::transform(cells, matches.begin(), test);
    return matches;
}

class TableEvaluator
{
public:
    TableEvaluator(const Table& table, std::span<const ExtraField> extras)
        : m_table(table)
        , m_extras(extras)
        , m_fields(filterFields(table.fields()))
    {
        for (const ExtraField& extra : extras)
            m_fields.push_back(extra.field);
    }

    std::span<const FilterField> fields() const { return m_fields; }

    Matches evaluate(const Predicate& predicate) const
    {
        if (predicate.logic == Logic::Leaf)
            return testField(predicate.leaf.field, predicate.leaf.cells);
        Matches matches = evaluate(predicate.parts.front());
        if (predicate.logic == Logic::Not)
            return testEach(matches, std::logical_not());
        for (const Predicate& part : std::span(predicate.parts).subspan(1)) {
            if (predicate.logic == Logic::All)
                std::ranges::transform(matches, evaluate(part), matches.begin(), std::bit_and<char>());
            else
                std::ranges::transform(matches, evaluate(part), matches.begin(), std::bit_or<char>());
        }
        return matches;
    }

private:
    Matches testField(std::size_t index, const CellSet& accepted) const
    {
        const FilterField& field = m_fields[index];
        if (index < m_table.columns.size()) {
            const Column& column = m_table.columns[index];
            return field.holdsNumbers() ? test(column.numbers, field, accepted)
                                        : test(&column.text, field, accepted);
        }
        if (const std::size_t firstExtra = m_fields.size() - m_extras.size(); index >= firstExtra) {
            Matches matches = std::visit([&](const auto& cells) { return test(cells, field, accepted); },
                                         m_extras[index - firstExtra].cells);
            Q_ASSERT(matches.size() == m_table.rowCount());
            return matches;
        }
        if (field.kind == FilterField::Truth) {
            return testEach(m_table.labels, [&](Label label) {
                return label == Label::Unknown ? accepted.missing
                                               : accepted.hasNumber(label == Label::Attack);
            });
        }
        if (field.kind == FilterField::Number)
            return test(m_table.lines, field, accepted);
        return test(field.name == u"class" ? &m_table.classes : &m_table.files, field, accepted);
    }

    template <std::ranges::range Numbers>
    static Matches test(const Numbers& cells, const FilterField&, const CellSet& accepted)
    {
        return testEach(cells, [&](auto cell) { return accepted.hasNumber(static_cast<double>(cell)); });
    }

    static Matches test(const TextCells* cells, const FilterField& field, const CellSet& accepted)
    {
        const Matches byLevel =
            testEach(cells->levels(), [&](std::string_view level) { return accepted.hasText(level, field); });
        return testEach(cells->codes(), [&](TextCells::Code code) { return byLevel[code]; });
    }

    const Table& m_table;
    std::span<const ExtraField> m_extras;
    std::vector<FilterField> m_fields;
};

void collectFields(const Predicate& predicate, std::set<std::size_t>& fields)
{
    if (predicate.logic == Logic::Leaf)
        fields.insert(predicate.leaf.field);
    for (const Predicate& part : predicate.parts)
        collectFields(part, fields);
}

} // namespace

Filter::Filter(QString text, std::shared_ptr<const filtering::Syntax> syntax)
    : m_text(std::move(text))
    , m_syntax(std::move(syntax))
{}

Filter Filter::parse(const QString& text)
{
    return {text, std::make_shared<filtering::Syntax>(filtering::parseSyntax(text))};
}

std::vector<std::size_t> Filter::check(std::span<const FilterField> fields) const
{
    std::set<std::size_t> read;
    collectFields(predicateOf(*m_syntax, fields), read);
    return {read.begin(), read.end()};
}

std::vector<char> Filter::matches(const Table& table, std::span<const ExtraField> extras) const
{
    const TableEvaluator evaluator(table, extras);
    return evaluator.evaluate(predicateOf(*m_syntax, evaluator.fields()));
}

QString filterForValue(const FilterField& field, const QString& cell)
{
    using namespace filtering;
    // The fields that are not columns have such names, and would be taken for a column of the same name.
    constexpr std::array<QStringView, 8> contested{u"class", u"label",   u"file",    u"line",
                                                   u"score", u"flagged", u"verdict", u"note"};
    const bool isContested =
        std::ranges::any_of(contested, [&](QStringView name) { return sameName(name, field.name); });
    const QString name = field.isColumn && isContested ? quoted(field.name) : spelt(field.name);
    if (cell.isEmpty())
        return name + " is empty";

    const bool isAddress = !cell.contains(u'/') && addressLiteral(cell);
    const bool isPlainWord = cell.front().isLetter() && !cell.contains(u'/') && !numberLiteral(cell);
    const bool isPlainNumber = !field.holdsAddresses() && parseExactNumber(cell.toStdString());
    return name + " == "
           + (field.holdsNumbers() || isAddress || isPlainWord || isPlainNumber ? spelt(cell) : quoted(cell));
}

} // namespace flowsieve
