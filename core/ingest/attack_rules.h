// Labels by rule: the rows that match a filter are attacks of a class.
#pragma once

#include "core/filter/filter.h"

namespace flowsieve {

struct AttackRule
{
    Filter filter;
    QString className;

    /// From a filter that may be led by a class name and a colon: "Ping: protocol == icmp". Throws
    /// FilterError.
    static AttackRule parse(const QString& text);
    QString text() const;

    /// The names of the columns that it reads. Throws Error, with the rule, if it does not fit `fields`.
    QStringList columnsAmong(std::span<const FilterField> fields) const;
    bool fits(std::span<const Field> fields) const;
};

/// What becomes of the unlabelled rows that no rule matches.
enum class Unmatched { StayUnlabelled, AreBenign };

/// Makes attacks of the rows that match, each of the class of the first rule that does.
void applyAttackRules(std::span<const AttackRule> rules, Table& table, Unmatched unmatched);

/// Those of the columns that rules read which also reach the detector, themselves or through another.
QStringList featuresAmong(const QStringList& columns, std::span<const Field> fields);

} // namespace flowsieve
