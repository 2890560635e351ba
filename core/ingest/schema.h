// What becomes of each of a file's columns, and how its cells are to be read.
#pragma once

#include "core/ingest/sample.h"
#include "core/ingest/source.h"

namespace flowsieve {

struct PlannedColumn
{
    Field field;
    std::size_t position = 0; ///< Among the file's cells.
    LetterCase letterCase = LetterCase::Lower;
    NumberStyle numbers;
    TimeCount timeCount = TimeCount::Unclear;
};

struct Schema
{
    std::vector<PlannedColumn> columns;
    std::optional<DateOrder> dateOrder;
    LabelRules labels;

    // Of the data set's first file.
    QString file;
    const Dialect* dialect = nullptr;
    QStringList header;
    QStringList foreignColumns;
    ImportChoices choices;
    bool remembered = false;

    std::vector<Field> fields() const;

    /// For the first file of a data set.
    static Schema plan(const QString& file, const Layout& layout, const Sample& sample, const Source& source,
                       const Dialects& dialects);

    /// For captures, whose rows are made with these fields.
    static Schema plan(const QString& file, std::vector<Field> fields, const Source& source);

    /// Gives a capture's rows the planned fields, turning numbers into text or back where a role asks for it.
    void impose(Table& chunk) const;

    /// The same fields, wherever a later file has them. Throws Error, with the difference, if it has others.
    Schema carriedTo(const Place& place, const Layout& layout, const Sample& sample) const;
};

} // namespace flowsieve
