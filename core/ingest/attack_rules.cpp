#include "core/ingest/attack_rules.h"

#include <QRegularExpression>

#include <algorithm>

namespace flowsieve {

AttackRule AttackRule::parse(const QString& text)
{
    // No filter starts with a word and a colon, and none has a colon and a blank before its first operator.
    static const QRegularExpression named(R"(^\s*(?|([\w/-]+):|([^:=<>!"'(){}]+):\s))",
                                          QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch name = named.match(text);
    if (!name.hasMatch())
        return {Filter::parse(text.trimmed()), QStringLiteral("Attack")};
    return {Filter::parse(text.sliced(name.capturedEnd()).trimmed()), name.captured(1).simplified()};
}

QString AttackRule::text() const
{
    return className + ": " + filter.text();
}

QStringList AttackRule::columnsAmong(std::span<const FilterField> fields) const
{
    try {
        QStringList names;
        for (const std::size_t position : filter.check(fields)) {
            if (fields[position].isColumn)
                names.append(fields[position].name);
        }
        return names;
    } catch (const FilterError& mistake) {
        throw Error(Tr::tr("The attack rule “%1” cannot be used. %2").arg(filter.text(), mistake.reason()));
    }
}

bool AttackRule::fits(std::span<const Field> fields) const
{
    try {
        filter.check(filterFields(fields));
        return true;
    } catch (const FilterError&) {
        return false;
    }
}

void applyAttackRules(std::span<const AttackRule> rules, Table& table, Unmatched unmatched)
{
    std::vector<std::vector<char>> matches;
    for (const AttackRule& rule : rules)
        matches.push_back(rule.filter.matches(table));

    std::vector<std::string> names;
    for (const AttackRule& rule : rules)
        names.push_back(rule.className.toStdString());
    TextCells classes;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const auto first =
            std::ranges::find_if(matches, [&](const auto& matched) { return matched[row] != 0; });
        if (first != matches.end()) {
            table.labels[row] = Label::Attack;
            classes.push(names[first - matches.begin()]);
        } else if (table.labels[row] == Label::Unknown && unmatched == Unmatched::AreBenign) {
            table.labels[row] = Label::Benign;
            classes.push("Benign");
        } else {
            classes.push(table.classes[row]);
        }
    }
    table.classes = std::move(classes);
}

QStringList featuresAmong(const QStringList& columns, std::span<const Field> fields)
{
    QStringList features;
    for (const Field& field : fields) {
        const auto isMadeFrom = [&](const QString& column) {
            return sameName(field.name, column) || field.name == column + "_class";
        };
        if (field.isFeature() && std::ranges::any_of(columns, isMadeFrom))
            features.append(field.name);
    }
    return features;
}

} // namespace flowsieve
