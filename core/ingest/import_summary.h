// The account of an import: what was read, and everything that was not.
#pragma once

#include "core/capture/capture_summary.h"
#include "core/ingest/findings.h"
#include "core/table/table.h"

#include <QJsonObject>
#include <QStringList>

#include <map>

namespace flowsieve {

struct ClassCount
{
    QString name;
    Label label = Label::Unknown;
    qint64 rows = 0;
};

/// Largest first, and equal ones by name.
void sortByRows(std::vector<ClassCount>& classes);

/// A file of a folder or an archive that was not read.
struct SkippedFile
{
    QString file;
    QString reason;
};

struct ImportSummary
{
    QString format;             ///< The dialect's name for people, such as "NetFlow v2".
    bool isKnownFormat = false; ///< If not, the roles were inferred.
    QStringList paths;          ///< What was asked for, if it can be read again: files, archives and folders.
    QStringList files;
    std::map<QString, QString> checksums; ///< SHA-256 by path, once the rows are in a workspace.
    std::vector<Field> fields;
    qint64 rows = 0;
    std::vector<ClassCount> classes; ///< Largest first; empty without labels.

    std::vector<Finding> findings;
    std::vector<SkippedFile> skippedFiles;
    QStringList foreignColumns;     ///< Ignored because the dialect does not know them.
    bool rememberedChoices = false; ///< Whether choices that were remembered for this header applied.

    /// Set when a cut to a count per class left rows out. `rows` and `classes` then count those kept.
    std::optional<qint64> rowsBeforeCut;

    std::optional<CaptureSummary> capture; ///< Set if the rows were made from captures.
    QStringList attackRules;               ///< As AttackRule::parse() reads them.
    QStringList revealingColumns;          ///< Those that a rule read and that reach the detector.

    QStringList attachedCaptures;         ///< Where the packets of a log's rows are looked for.
    QMap<QString, QString> movedCaptures; ///< Where some of those, or of `files`, are now.

    qint64 skippedRows() const;
    qint64 count(Label label) const;

    /// One sentence for each kind of thing that was skipped or unreadable, with its count and first places.
    QStringList warnings() const;

    /// What was done as it was asked for, such as reading a label file.
    QStringList facts() const;
    QStringList notes() const { return warnings() + facts(); }

    /// How the input could be read to better effect, for those who will train on it.
    QStringList advice() const;

    /// Throws Error, with the notes, if no row was read.
    void requireRows(const QStringList& inputs) const;

    /// What `inspect --json` prints, and what a workspace keeps.
    QJsonObject toJson() const;
    static ImportSummary fromJson(const QJsonObject& json);
};

} // namespace flowsieve
