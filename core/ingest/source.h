// What to read, and how.
#pragma once

#include "core/capture/capture_options.h"
#include "core/ingest/attack_rules.h"
#include "core/ingest/import_choices.h"

#include <cstdint>
#include <vector>

namespace flowsieve {

/// A random draw of at most so many rows of each class. Unlabelled rows count as one class.
struct ClassCut
{
    std::optional<qint64> everyClass;
    QMap<QString, qint64> named; ///< In any letter case. These counts win over `everyClass`.
    std::uint64_t seed = 0;

    bool isSet() const { return everyClass || !named.isEmpty(); }
};

/// The files that make up one data set, and how to read them.
struct Source
{
    QStringList paths; ///< Files, archives or folders. "-" is standard input.

    /// Columns that must get these roles whatever the file suggests: those of a model or a training set.
    /// A column that the dialect spells another way gets the known name. Only `choices` can overrule them.
    std::vector<Field> knownFields;

    int threads = 0; ///< 0: every core.

    /// Naming a column that the file lacks is an error, unless there are known fields.
    ImportChoices choices;
    QString choicesFolder; ///< Where rememberChoices() keeps them. They apply beneath `choices`.
    QString dialectFolder; ///< The user's own dialect files.

    ClassCut cut; ///< For readTable() alone.

    CaptureOptions capture;

    /// For captures: one for each path, or one for all. Without any, those beside the captures are used.
    QStringList labelFiles;

    /// They win over other labels. Where there are none, the rows that match no rule are benign.
    std::vector<AttackRule> attackRules;
};

} // namespace flowsieve
