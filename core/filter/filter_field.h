// What a filter can ask about: a table's columns, what every row has, and whatever the caller adds.
#pragma once

#include "core/table/field.h"

#include <QStringList>

#include <optional>
#include <span>
#include <vector>

namespace flowsieve {

struct FilterField
{
    enum Kind {
        Number,
        Time,     ///< Seconds since 1970.
        Category, ///< Text, some of which may spell numbers.
        Text,     ///< Never compared as a number.
        Flag,     ///< 0 or 1, also called no and yes.
        Truth,    ///< 0 or 1, also called benign and attack.
    };

    QString name;
    Kind kind = Number;
    QStringList suggestions; ///< Values to offer as completions.
    Meaning meaning = Meaning::None;
    bool isColumn = false;

    /// All that a Category can hold besides numbers, if that is known. Any other word is then a mistake.
    std::optional<QStringList> words;

    bool holdsNumbers() const { return kind != Category && kind != Text; }
    bool holdsAddresses() const { return kind == Category && Field{.meaning = meaning}.isAddress(); }
};

/// The columns in their order, and then class, label, file and line.
std::vector<FilterField> filterFields(std::span<const Field> columns);

/// The fields that a short name such as "src" or "port" stands for; none if it is no short name.
std::vector<std::size_t> fieldsCalled(QStringView shortName, std::span<const FilterField> fields);

/// The names of the fields, and the short names that apply to them.
QStringList filterNames(std::span<const FilterField> fields);

} // namespace flowsieve
