#include "core/filter/filter_sql.h"

#include "core/filter/binding.h"

namespace flowsieve {

namespace {

using filtering::CellSet;
using filtering::Logic;
using filtering::Predicate;

BoundSql operator+(BoundSql left, const BoundSql& right)
{
    left.sql += right.sql;
    left.values.insert(left.values.end(), right.values.begin(), right.values.end());
    return left;
}

BoundSql sql(const char* text, std::vector<BoundSql::Value> values = {})
{
    return {QString::fromLatin1(text), std::move(values)};
}

BoundSql isAmong(const BoundSql& cell, std::vector<BoundSql::Value> values)
{
    const QString marks = QStringLiteral(", ?").repeated(std::ssize(values)).mid(2);
    return cell + BoundSql{" IN (" + marks + u')', std::move(values)};
}

/// As a balanced tree, since SQLite limits the depth of an expression.
BoundSql anyOf(std::span<const BoundSql> terms)
{
    if (terms.size() < 2)
        return terms.empty() ? sql("0") : terms.front();
    const std::size_t half = terms.size() / 2;
    return sql("(") + anyOf(terms.first(half)) + sql(" OR ") + anyOf(terms.subspan(half)) + sql(")");
}

/// SQLite orders all numbers before all text, and that before all bytes, so no other type falls in between.
template <typename Value>
void addIntervals(std::vector<BoundSql>& terms, const BoundSql& cell,
                  const filtering::Intervals<Value>& intervals)
{
    std::vector<BoundSql::Value> single;
    for (const auto& [low, high] : intervals.all()) {
        if (low == high)
            single.emplace_back(low);
        else
            terms.push_back(cell + sql(" BETWEEN ? AND ?", {low, high}));
    }
    if (!single.empty())
        terms.push_back(isAmong(cell, std::move(single)));
}

BoundSql levelTest(const SqlField& source, const CellSet& accepted)
{
    QStringList indices;
    for (qsizetype index = 0; index < source.levels.size(); ++index) {
        if (accepted.hasText(source.levels[index].toStdString(), source.field))
            indices.append(QString::number(index));
    }
    return sql("ifnull((") + source.cell
           + BoundSql{
               QStringLiteral(") IN (%1), %2)").arg(indices.join(u", "), accepted.missing ? "1" : "0")};
}

BoundSql cellTest(const SqlField& source, const CellSet& accepted)
{
    if (!source.levels.isEmpty())
        return levelTest(source, accepted);
    const BoundSql cell = sql("(") + source.cell + sql(")");
    const BoundSql folded = sql("folded_text") + cell;
    std::vector<BoundSql> terms;
    if (accepted.missing)
        terms.push_back(sql("ifnull(") + cell + sql(", '') = ''"));
    addIntervals(terms, cell, accepted.numbers);
    addIntervals(terms, source.field.holdsAddresses() ? cell : sql("address_bytes") + cell,
                 accepted.addresses);
    if (!accepted.texts.empty()) {
        terms.push_back(sql("(typeof") + cell + sql(" = 'text' AND ")
                        + isAmong(folded, {accepted.texts.begin(), accepted.texts.end()}) + sql(")"));
    }
    if (accepted.part)
        terms.push_back(sql("instr(") + folded + sql(", ?) > 0", {*accepted.part}));
    return anyOf(terms);
}

int heightOf(const Predicate& predicate)
{
    int height = 0;
    for (const Predicate& part : predicate.parts)
        height = std::max(height, 1 + heightOf(part));
    return height;
}

BoundSql conditionOf(Predicate& predicate, std::span<const SqlField> fields)
{
    if (predicate.logic == Logic::Leaf)
        return cellTest(fields[predicate.leaf.field], predicate.leaf.cells);

    // SQLite's parser has a stack of 100 entries, and needs least of it when the deepest part comes first.
    std::ranges::stable_sort(predicate.parts, std::greater(), heightOf);
    BoundSql joined;
    for (Predicate& part : predicate.parts) {
        if (!joined.sql.isEmpty())
            joined.sql += predicate.logic == Logic::All ? " AND " : " OR ";
        const BoundSql condition = conditionOf(part, fields);
        joined = std::move(joined) + (part.logic == Logic::Any ? sql("(") + condition + sql(")") : condition);
    }
    // Unlike NOT, this takes NULL for false.
    return predicate.logic == Logic::Not ? sql("(") + joined + sql(") IS NOT 1") : joined;
}

} // namespace

std::vector<FilterField> filterFields(std::span<const SqlField> fields)
{
    std::vector<FilterField> described(fields.size());
    std::ranges::transform(fields, described.begin(), &SqlField::field);
    return described;
}

BoundSql filterSql(const Filter& filter, std::span<const SqlField> fields)
{
    Predicate predicate = predicateOf(filter.syntax(), filterFields(fields));
    return sql("(") + conditionOf(predicate, fields) + sql(")");
}

std::string caseFolded(std::string_view text)
{
    std::string folded(text);
    for (char& letter : folded) {
        if (static_cast<unsigned char>(letter) >= 0x80)
            return QString::fromUtf8(QByteArrayView(text)).toCaseFolded().toStdString();
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
    }
    return folded;
}

} // namespace flowsieve
