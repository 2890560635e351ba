#include "core/ingest/data_set_reader.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/capture/frame_reader.h"
#include "core/ingest/chunk_builder.h"
#include "core/ingest/input_limits.h"
#include "core/ingest/inputs.h"

#include <algorithm>
#include <cmath>
#include <future>

namespace flowsieve {

namespace {

/// The start of a file, or of a part of it that has its own header.
struct Head
{
    TextBlock block;
    std::optional<Layout> layout;
    std::optional<Sample> sample;
    Tally titles;
};

/// Reads until there is a row to judge by, so that a slow pipe need not fill a block first.
Head readHead(TextBlocks& blocks, const QString& file, const Dialects& dialects)
{
    Head head{.block = blocks.next(), .titles = Tally(file)};
    for (std::size_t studied = 0;; head.block.text += blocks.next().text) {
        std::string& text = head.block.text;
        if (constexpr std::string_view byteOrderMark = "\uFEFF"; text.starts_with(byteOrderMark))
            text.erase(0, byteOrderMark.size());
        if (std::exchange(studied, text.size()) != text.size()) {
            head.titles = Tally(file);
            head.sample.reset();
            head.layout = findLayout(head.block, dialects, head.titles);
            if (head.layout && std::size_t(head.layout->names.size()) > limits::columns) {
                throw Error(
                    {file},
                    Tr::tr("The table has more than %1 columns, which is the limit.").arg(limits::columns));
            }
            if (head.layout)
                head.sample.emplace(head.block, *head.layout);
        }
        if ((head.sample && !head.sample->isEmpty()) || blocks.atEnd() || text.size() > limits::mebibyte)
            return head;
    }
}

QString whyNoTable(std::string_view text)
{
    text = unpadded(text);
    if (text.empty())
        return Tr::tr("The file is empty.");
    if (looksLikeJson(text))
        return Tr::tr("JSON must have one whole object on each line. “jq -c” writes that, and “jq -c '.[]'” "
                      "does for a list.");
    return Tr::tr("No table was found. Its cells must be separated by commas, semicolons, tabs, bars or "
                  "blanks.");
}

/// A JSON record leaves out what is unset, so a later file of the same kind need not show the same keys.
bool adoptColumns(Layout& layout, const Schema& first)
{
    QStringList added = layout.names;
    added.removeIf([&](const QString& name) { return first.header.contains(name, Qt::CaseInsensitive); });
    const auto matters = [&](const QString& name) {
        const DialectColumn* column = layout.dialect->find(name);
        return column && column->field.role == Role::Label;
    };
    const bool sameKind =
        layout.dialect == first.dialect
        && (layout.dialect ? std::ranges::none_of(added, matters) : 2 * added.size() < layout.names.size());
    if (sameKind)
        layout.names = first.header;
    return sameKind;
}

struct ParsedBlock
{
    Table chunk;
    Tally tally;
    LineCursor unread; ///< From a new header on.
};

ParsedBlock parseBlock(const TextBlock& block, const QString& file, const Layout& layout,
                       const Schema& schema)
{
    Tally tally(file);
    // A row has a separator for each cell, so blank lines cannot make this reserve much.
    ChunkBuilder builder(
        schema, std::min<std::size_t>(block.lineCount + 1, block.text.size() / schema.columns.size()), tally);
    const LineCursor unread = readRecords({block.text, block.firstLine}, layout, tally,
                                          [&](const Records& records) { builder.add(records); });
    return {std::move(builder).finish(file), tally, unread};
}

struct BlockJob
{
    TextBlock block;
    std::future<ParsedBlock> result; ///< Destroyed first, which waits for the thread that reads the block.
};

QString formatName(const Layout& layout)
{
    if (layout.dialect)
        return layout.dialect->name;
    switch (layout.syntax) {
    case Layout::Zeek:
        return Tr::tr("Zeek log");
    case Layout::Arff:
        return Tr::tr("ARFF");
    case Layout::JsonLines:
        return Tr::tr("JSON lines");
    case Layout::Delimited:
        break;
    }
    return Tr::tr("Table");
}

} // namespace

DataSetReader::DataSetReader(const Source& source, Task& task, const std::function<void(Table&&)>& consume)
    : m_source(source)
    , m_task(task)
    , m_consume(consume)
    , m_dialects(source.dialectFolder)
{}

void DataSetReader::read()
{
    if (m_source.paths.isEmpty())
        throw Error(Tr::tr("No file was given."));
    const auto readStream = [this](ByteStream& stream, bool found) {
        capture::isCapture(stream.peek()) ? readCapture(stream) : readLog(stream, found);
    };
    forEachInput(m_source.paths, m_task, m_summary.skippedFiles, readStream,
                 std::bind_front(&DataSetReader::startOfLog, this));
    if (m_captures)
        m_captures->finish();
    if (m_captures && m_summary.rows == 0)
        m_consume(Table::withFields(m_schema->fields()));
    else
        m_summary.requireRows(m_source.paths);
    if (!m_captures)
        checkRules();
}

ImportSummary DataSetReader::summary() const
{
    ImportSummary summary = m_summary;
    summary.fields = m_schema->fields();
    summary.foreignColumns = m_schema->foreignColumns;
    summary.rememberedChoices = m_schema->remembered;
    summary.classes = m_labeller.classes();

    QStringList ruleColumns = m_captures ? m_captures->ruleColumns() : QStringList();
    for (const AttackRule& rule : m_source.attackRules) {
        summary.attackRules.append(rule.text());
        if (!m_captures || rule.fits(summary.fields))
            ruleColumns += rule.columnsAmong(filterFields(summary.fields));
    }
    summary.revealingColumns = featuresAmong(ruleColumns, summary.fields);
    if (m_captures) {
        const QStringList& labelFiles = summary.capture.emplace(m_captures->summary()).labelFiles;
        std::erase_if(summary.skippedFiles,
                      [&](const SkippedFile& skipped) { return labelFiles.contains(skipped.file); });
    }
    return summary;
}

/// The median of its first times, which neither a long flow nor a wrong time moves.
std::optional<double> DataSetReader::startOfLog(const QString& path) const
{
    constexpr std::size_t mostTimes = 31;
    Source alone = m_source;
    alone.paths = {path};
    alone.threads = 1;
    std::vector<double> times;
    const std::function<void(Table&&)> look = [&](const Table& chunk) {
        const Column* clock = chunk.find(Role::Time);
        for (std::size_t row = 0; clock && row < chunk.rowCount() && times.size() < mostTimes; ++row) {
            if (std::isfinite(clock->numbers[row]))
                times.push_back(clock->numbers[row]);
        }
        throw NotALog(path, {});
    };
    try {
        Task peeking(m_task.stopToken());
        DataSetReader(alone, peeking, look).read();
    } catch (const Error&) { // either seen enough, or a fault that reading the file will report
        std::ranges::sort(times);
    }
    return times.empty() ? std::nullopt : std::optional(times[times.size() / 2]);
}

void DataSetReader::readCapture(ByteStream& stream)
{
    if (m_schema && !m_captures)
        throw NotALog(stream.name(), Tr::tr("This is a capture among logs. Open it by itself."));
    if (!m_captures) {
        const CaptureRows rows = m_source.capture.rows;
        m_schema = Schema::plan(stream.name(), captureFields(rows), m_source);
        m_summary.format =
            rows == CaptureRows::Flows ? Tr::tr("Capture, as flows") : Tr::tr("Capture, as packets");
        m_summary.isKnownFormat = true;
        m_captures.emplace(m_source, m_schema->labels, m_task, [this](Table&& chunk) {
            m_schema->impose(chunk);
            handOn(std::move(chunk));
        });
    }
    m_summary.files.append(stream.name());
    m_captures->read(stream);
}

void DataSetReader::readLog(ByteStream& stream, bool found)
{
    requireText(stream);
    if (m_captures)
        throw NotALog(stream.name(), Tr::tr("This is not a capture, as the files before it are."));
    if (m_source.capture.rows == CaptureRows::Packets && m_source.knownFields.empty())
        throw NotALog(stream.name(), Tr::tr("This is a log. Only a capture can be read as packets."));
    if (!m_source.labelFiles.isEmpty()) {
        throw NotALog(stream.name(), Tr::tr("This is a log, and a label file is for the frames of a capture. "
                                            "Label its rows with attack rules (--attack-if)."));
    }
    const QString& file = stream.name();
    TextBlocks blocks(stream);
    Layout layout = startSection(blocks, file, found);
    m_summary.files.append(file);
    qint64 lastHeader = 0;
    while (const std::optional<qint64> header = readSection(blocks, file, layout)) {
        if (std::exchange(lastHeader, *header) == *header)
            throw Error({file, *header}, Tr::tr("Another table starts here. Save it as a file of its own."));
        layout = startSection(blocks, file, found);
    }
}

Layout DataSetReader::startSection(TextBlocks& blocks, const QString& file, bool found)
{
    Head head = readHead(blocks, file, m_dialects);
    const bool isFirst = head.block.firstLine == 1;
    const Place place{file, isFirst ? 0 : head.block.firstLine};
    if (!head.layout && !isFirst)
        throw Error(place, whyNoTable(head.block.text));
    if (!head.layout)
        throw NotALog(file, whyNoTable(head.block.text));

    Layout& layout = *head.layout;
    const std::string_view rows = std::string_view(head.block.text).substr(layout.rowsOffset);
    if (isFirst && blocks.atEnd()
        && (unpadded(rows).empty() || (layout.syntax == Layout::Zeek && head.sample->isEmpty())))
        throw NotALog(file, Tr::tr("There is a header, but no rows."));
    if (isFirst && found && !layout.dialect
        && (file.section(u'/', -1).contains(u".log") || layout.syntax == Layout::Zeek
            || (layout.syntax == Layout::Delimited && !layout.rowsHoldNumbers))) {
        throw NotALog(file,
                      Tr::tr("This is not a known flow log. To read it as a table, open it by itself."));
    }

    if (isFirst && found && layout.names.join(u',').contains(u",score,flagged,"))
        throw NotALog(file, Tr::tr("FlowSieve wrote this file. To read it, open it by itself."));

    if (m_schema && layout.syntax == Layout::JsonLines && adoptColumns(layout, *m_schema))
        head.sample.emplace(head.block, layout);
    if (m_schema) {
        m_schema = m_schema->carriedTo(place, layout, *head.sample);
    } else {
        m_schema = Schema::plan(file, layout, *head.sample, m_source, m_dialects);
        checkRules();
        m_summary.format = formatName(layout);
        m_summary.isKnownFormat = static_cast<bool>(layout.dialect);
    }
    head.titles.addTo(m_summary.findings);
    blocks.putBack(rows, layout.rowsLine);
    blocks.setQuote(layout.punctuation.quote);
    return layout;
}

/// Returns the line of the next header that differs, or nothing at the end of the file.
std::optional<qint64> DataSetReader::readSection(TextBlocks& blocks, const QString& file,
                                                 const Layout& layout)
{
    constexpr int mostThreads = 16; // past that, the one thread that reads cannot keep them busy
    const std::size_t threads = std::min(m_source.threads > 0 ? m_source.threads : coreCount(), mostThreads);
    std::deque<BlockJob> jobs;
    while (!blocks.atEnd()) {
        BlockJob& newest = jobs.emplace_back(blocks.next());
        const bool moreAtHand = newest.block.full && !blocks.atEnd();
        const auto policy = threads > 1 && moreAtHand ? std::launch::async : std::launch::deferred;
        newest.result = std::async(policy, parseBlock, std::cref(newest.block), std::cref(file),
                                   std::cref(layout), std::cref(*m_schema));

        for (const std::size_t keptBusy = policy == std::launch::async ? threads : 0; jobs.size() > keptBusy;
             jobs.pop_front()) {
            m_task.check();
            ParsedBlock parsed = jobs.front().result.get();
            deliver(std::move(parsed.chunk), parsed.tally);
            if (!parsed.unread.atEnd()) {
                for (; jobs.size() > 1; jobs.pop_back())
                    blocks.putBack(jobs.back().block.text, jobs.back().block.firstLine);
                blocks.putBack(parsed.unread.rest, parsed.unread.number);
                return parsed.unread.number;
            }
        }
    }
    return std::nullopt;
}

void DataSetReader::deliver(Table chunk, Tally& tally)
{
    m_labeller.label(chunk, m_schema->labels, tally);
    tally.addTo(m_summary.findings);
    if (!m_source.attackRules.empty()) {
        m_held.add(chunk);
        applyAttackRules(m_source.attackRules, chunk,
                         labelColumnOf(chunk) ? Unmatched::StayUnlabelled : Unmatched::AreBenign);
    }
    handOn(std::move(chunk));
}

void DataSetReader::checkRules() const
{
    for (const AttackRule& rule : m_source.attackRules)
        rule.columnsAmong(m_held.narrow(filterFields(m_schema->fields())));
}

void DataSetReader::handOn(Table chunk)
{
    m_labeller.count(chunk);
    m_summary.rows += qint64(chunk.rowCount());
    if (chunk.rowCount() > 0)
        m_consume(std::move(chunk));
}

} // namespace flowsieve
