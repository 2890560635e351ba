// What a user has decided about a kind of file, in the import dialog or with options.
#pragma once

#include "core/ingest/time_cells.h"
#include "core/table/field.h"

#include <QMap>
#include <QStringList>

namespace flowsieve {

struct ImportChoices
{
    QMap<QString, Role> roles; ///< By column name, matched as in sameName().
    QString labelColumn;       ///< Any other label column is then ignored.

    /// Label values in any letter case. The rest keep their usual sense, but 0 is an attack once 1 is benign.
    QStringList benignValues;
    QStringList attackValues;
    QStringList unlabelledValues;

    std::optional<DateOrder> dateOrder;
    std::optional<DecimalMark> decimalMark;

    bool operator==(const ImportChoices&) const = default;

    /// These choices, except where `later` says otherwise.
    ImportChoices overriddenBy(const ImportChoices& later) const;

    /// The file is a dialect file without a signature. Both throw Error.
    void save(const QString& path) const;
    static ImportChoices load(const QString& path);
};

/// Keeps `choices` for every file with this header, such as Preview::header. No choices forgets them.
void rememberChoices(const QString& folder, const QStringList& header, const ImportChoices& choices);
std::optional<ImportChoices> rememberedChoices(const QString& folder, const QStringList& header);

} // namespace flowsieve
