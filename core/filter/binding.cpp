#include "core/filter/binding.h"

#include "core/filter/accepted_cells.h"
#include "core/filter/filter_error.h"

#include <numeric>

namespace flowsieve::filtering {

namespace {

/// Levenshtein's distance.
qsizetype editDistance(const QString& a, const QString& b)
{
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype at = 1; at <= b.size(); ++at) {
            const qsizetype replaced = diagonal + (letter == b[at - 1] ? 0 : 1);
            diagonal = std::exchange(row[at], std::min({replaced, row[at] + 1, row[at - 1] + 1}));
        }
    }
    return row.back();
}

[[noreturn]] void refuseName(const Token& name, std::span<const FilterField> fields)
{
    constexpr qsizetype compared = 64;
    constexpr qsizetype listed = 12;
    const QString typed = name.text.left(compared).toCaseFolded();
    const auto distance = [&](const QString& known) {
        const QString folded = known.left(compared).toCaseFolded();
        const qsizetype edits = editDistance(typed, folded);
        return typed.size() > 2 && folded.contains(typed) ? std::min<qsizetype>(edits, 2) : edits;
    };
    const QStringList names = filterNames(fields);
    const auto nearest = std::ranges::min_element(names, {}, distance);
    if (nearest != names.end() && distance(*nearest) <= std::min(typed.size() - 1, 2 + typed.size() / 5))
        name.refuse(Tr::tr("There is no field %1. Did you mean %2?").arg(name.shown(), spelt(*nearest)));
    name.refuse(
        Tr::tr("There is no field %1. There are %2.")
            .arg(name.shown(), names.mid(0, listed).join(u", ") + (names.size() > listed ? ", …" : "")));
}

Predicate testOf(const Comparison& comparison, std::span<const std::size_t> named,
                 std::span<const FilterField> fields)
{
    Predicate either{Logic::Any};
    for (const std::size_t field : named)
        either.parts.push_back({.leaf = {field, acceptedCells(comparison, fields[field])}});
    return either.parts.size() == 1 ? std::move(either.parts.front()) : std::move(either);
}

Predicate bindComparison(const Comparison& comparison, std::span<const FilterField> fields)
{
    const std::vector<std::size_t> named = fieldsNamed(comparison.field, fields);
    if (named.empty())
        refuseName(comparison.field, fields);
    try {
        return testOf(comparison, named, fields);
    } catch (const FilterError&) {
        // In "Label == DDoS", the input's own column of that name is meant.
        const std::vector<std::size_t> column = fieldsNamed({Token::Quoted, comparison.field.text}, fields);
        if (column == named)
            throw;
        return testOf(comparison, column, fields);
    }
}

Predicate bindTree(const Tree<Comparison>& node, std::span<const FilterField> fields)
{
    if (node.logic == Logic::Leaf)
        return bindComparison(node.leaf, fields);
    Predicate predicate{node.logic};
    for (const Tree<Comparison>& part : node.parts)
        predicate.parts.push_back(bindTree(part, fields));
    return predicate;
}

} // namespace

Predicate predicateOf(const Syntax& syntax, std::span<const FilterField> fields)
{
    return bindTree(syntax.root, fields);
}

std::vector<std::size_t> fieldsNamed(const Token& name, std::span<const FilterField> fields)
{
    // Where a column is called "line" or "score", quotes choose the column.
    const auto rank = [&](const FilterField& field) {
        return std::tuple(sameName(field.name, name.text), field.isColumn == (name.kind == Token::Quoted),
                          field.name == name.text);
    };
    const auto best = std::ranges::max_element(fields, {}, rank);
    if (best != fields.end() && sameName(best->name, name.text))
        return {static_cast<std::size_t>(best - fields.begin())};
    return fieldsCalled(name.text, fields);
}

} // namespace flowsieve::filtering
