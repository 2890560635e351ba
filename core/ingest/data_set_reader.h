// Reads the files of one data set: one schema, one account of classes and findings.
#pragma once

#include "core/filter/table_fields.h"
#include "core/ingest/capture_reader.h"
#include "core/ingest/schema.h"

#include <functional>

namespace flowsieve {

class DataSetReader
{
public:
    /// All three must outlive the reader.
    DataSetReader(const Source& source, Task& task, const std::function<void(Table&&)>& consume);

    void read();

    /// Of what has been read so far.
    ImportSummary summary() const;
    const Schema& schema() const { return *m_schema; }
    bool readsCaptures() const { return m_captures.has_value(); }

private:
    std::optional<double> startOfLog(const QString& path) const;
    void readCapture(ByteStream& stream);
    void readLog(ByteStream& stream, bool found);
    Layout startSection(TextBlocks& blocks, const QString& file, bool found);
    std::optional<qint64> readSection(TextBlocks& blocks, const QString& file, const Layout& layout);
    void deliver(Table chunk, Tally& tally);
    void handOn(Table chunk);
    void checkRules() const;

    const Source& m_source;
    Task& m_task;
    const std::function<void(Table&&)>& m_consume;
    Dialects m_dialects;
    std::optional<Schema> m_schema;
    std::optional<CaptureReader> m_captures;
    Labeller m_labeller;
    ImportSummary m_summary;
    HeldCells m_held; ///< Only the whole log shows that a rule asks for a word in a column of numbers.
};

} // namespace flowsieve
