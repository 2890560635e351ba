// What a column is: its name, its role in detection, and what it says about a flow.
#pragma once

#include "core/base/enum_names.h"

#include <QString>

namespace flowsieve {

/// Only numbers and categories reach a detector.
enum class Role { Number, Category, Identifier, Time, Label, Class, Ignored };
inline constexpr EnumNames<Role, 7> roleNames{
    {"number", "category", "identifier", "time", "label", "class", "ignored"}};

/// Lets code after ingest find a column without knowing what any log format calls it.
enum class Meaning {
    None,
    SourceAddress,
    SourcePort,
    TargetAddress,
    TargetPort,
    Protocol,
    Start,
    End,
    Bytes
};
inline constexpr EnumNames<Meaning, 9> meaningNames{{"", "source-address", "source-port", "target-address",
                                                     "target-port", "protocol", "start", "end", "bytes"}};

enum class Storage { Numbers, Text };

struct Field
{
    QString name;
    Role role = Role::Ignored;
    Meaning meaning = Meaning::None;

    /// Numbers, times (seconds since 1970, UTC) and ports that identify are numbers. All else is text.
    Storage storage() const;
    bool isFeature() const { return role == Role::Number || role == Role::Category; }
    bool isAddress() const { return meaning == Meaning::SourceAddress || meaning == Meaning::TargetAddress; }

    bool operator==(const Field&) const = default;
};

/// Whether two column names are the same to a person: letter case, blanks and underscores aside.
bool sameName(QStringView a, QStringView b);

} // namespace flowsieve
