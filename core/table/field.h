// What a column is: its name, its role in detection, and what it says about a flow.
#pragma once

#include "core/base/enum_names.h"

#include <QString>

namespace flowsieve {

/// Numbers and categories reach every detector. Context is not read from a file, but worked out from the rows
/// before; only self-tuning detectors use it.
enum class Role { Number, Category, Identifier, Time, Label, Class, Ignored, Context };
inline constexpr EnumNames<Role, 8> roleNames{
    {"number", "category", "identifier", "time", "label", "class", "ignored", "context"}};

/// Those that a column of a file can be given.
inline constexpr auto fileRoleNames = roleNames.first<7>();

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
    Bytes,
    ReplyPackets
};
inline constexpr EnumNames<Meaning, 10> meaningNames{{"", "source-address", "source-port", "target-address",
                                                      "target-port", "protocol", "start", "end", "bytes",
                                                      "reply-packets"}};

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
