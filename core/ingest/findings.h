// What reading left out or could not understand, counted by kind and column.
#pragma once

#include "core/base/enum_names.h"
#include "core/base/error.h"

#include <vector>

namespace flowsieve {

struct Finding
{
    enum Kind {
        // Rows that were skipped.
        RaggedRow,
        OpenQuote,
        BrokenJson,
        NotARecord,
        OtherEvent,
        // Lines that are no rows.
        Title,
        RepeatedHeader,
        // Cells of rows that were kept.
        EmptyCell,
        InfiniteCell,
        UnreadableCell,
        AmbiguousNumber,
        AmbiguousDate,
        LateKey,
        SurplusClass,
        DayNumber,
    };
    static constexpr std::size_t placesKept = 10;

    Kind kind = RaggedRow;
    QString column;  ///< Empty for whole lines.
    QString example; ///< The start of the text at the first place.
    qint64 count = 0;
    std::vector<Place> places; ///< The first few.

    bool skipsRow() const { return kind <= OtherEvent; }
};

inline constexpr EnumNames<Finding::Kind, 15> findingNames{
    {"ragged-row", "open-quote", "broken-json", "not-a-record", "other-event", "title", "repeated-header",
     "empty-cell", "infinite-cell", "unreadable-cell", "ambiguous-number", "ambiguous-date", "late-key",
     "surplus-class", "day-number"}};

/// Collects the findings of one part of one file.
class Tally
{
public:
    explicit Tally(QString file);

    void add(Finding::Kind kind, qint64 line, std::string_view text, const QString& column = {});

    /// Adds these findings to those of the parts before.
    void addTo(std::vector<Finding>& findings) const;

private:
    QString m_file;
    std::vector<Finding> m_findings;
    std::size_t m_latest = 0; ///< Findings come in runs, so this one is tried first.
};

/// One sentence for each kind of finding, with its count, columns and first places.
QStringList sentencesFor(const std::vector<Finding>& findings, bool nameFiles);

} // namespace flowsieve
