// The account of an import: what was read, and everything that was not.
#pragma once

#include "core/table/table.h"

#include <QJsonObject>
#include <QStringList>

namespace flowsieve {

struct ClassCount
{
    QString name;
    Label label = Label::Unknown;
    qint64 rows = 0;
};

struct ImportSummary
{
    QString format; ///< The dialect's name for people, such as "NetFlow v2".
    QStringList files;
    std::vector<Field> fields;
    qint64 rows = 0;
    std::vector<ClassCount> classes; ///< Largest first; empty without labels.

    qint64 skippedRows() const;
    qint64 count(Label label) const;

    /// One sentence for each kind of thing that was skipped or unreadable, with its count and first places.
    QStringList notes() const;

    /// What `inspect --json` prints, and what a workspace keeps.
    QJsonObject toJson() const;
    static ImportSummary fromJson(const QJsonObject& json);
};

} // namespace flowsieve
