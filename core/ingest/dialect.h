// A dialect is a data file that says how to recognise a log format, and what each of its columns is.
#pragma once

#include "core/ingest/import_choices.h"
#include "core/ingest/labels.h"

namespace flowsieve {

struct DialectColumn
{
    Field field;
    LetterCase letterCase = LetterCase::Lower;
    std::optional<QRegularExpression> pattern;   ///< Further names, as words_joined_by_underscores.
    std::optional<QRegularExpression> looksLike; ///< Tells a file without a header by its cells.
    QString only;                                ///< Records with another value here are not flows.
    QString except;                              ///< Records with this value here are not flows.
};

struct Dialect
{
    QString name;
    QStringList signature;           ///< A header that has all these columns is of this dialect.
    std::vector<std::size_t> widths; ///< A file without a header has this many of the first columns.
    std::vector<DialectColumn> columns;
    QHash<QString, std::size_t> columnOfKey; ///< By the nameKey() of each spelling.
    LabelRules labels;
    std::optional<DateOrder> dateOrder;
    std::optional<DecimalMark> decimalMark;
    std::optional<QRegularExpression> footer; ///< Lines of another width that are not rows.
    bool closed = false;                      ///< JSON keys that are not listed make no columns.

    /// The column that goes by this name in any of its spellings, or null.
    const DialectColumn* find(const QString& columnName) const;

    /// What it says about values, for the user's choices to be laid over.
    ImportChoices choices() const;

    /// Throws Error for a file that is not a valid dialect.
    static Dialect load(const QString& path);
};

class Dialects
{
public:
    /// The built-in dialects, and before them those in `userFolder`, which need not exist.
    explicit Dialects(const QString& userFolder = {});

    std::span<const Dialect> all() const { return m_dialects; }

    /// The dialect of a header, or null. A user's dialect wins, and then the longest signature.
    const Dialect* recognise(const QStringList& header) const;

    /// Knows the names that columns commonly have in any table.
    const Dialect& commonNames() const { return m_commonNames; }

private:
    std::vector<Dialect> m_dialects;
    Dialect m_commonNames;
};

} // namespace flowsieve
