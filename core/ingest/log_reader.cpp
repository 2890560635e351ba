#include "core/ingest/log_reader.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/ingest/chunk_builder.h"
#include "core/ingest/unpack.h"

#include <future>

namespace flowsieve {

ImportSummary readChunks(const Source& source, Task& task, const std::function<void(Table&&)>& consume)
{
    const Dialects dialects;
    const std::size_t threads = source.threads > 0 ? source.threads : coreCount();
    ImportSummary summary;
    Labeller labeller;

    const auto readLog = [&](ByteStream& stream) {
        const QString name = stream.name();
        if (stream.peek().empty())
            throw Error({name}, Tr::tr("The file is empty."));
        TextBlocks blocks(stream);
        TextBlock head = blocks.next();
        while (!blocks.atEnd() && std::ranges::count(head.text, '\n') < 2)
            head.text += blocks.next().text;
        if (head.text.find('\0') < 1024)
            throw Error({name}, Tr::tr("This is a binary file, not a flow log."));
        Tally titles(name);
        const std::optional<Layout> layout = findLayout(head, dialects, titles);
        if (!layout || !layout->dialect)
            throw Error({name}, Tr::tr("The header is not that of a known flow log."));
        titles.addTo(summary.findings);
        const Schema schema = planSchema(*layout, source);
        if (!summary.files.isEmpty() && schema.fields() != summary.fields)
            throw Error({name}, Tr::tr("The columns differ from those of %1.").arg(summary.files.front()));
        summary.format = layout->dialect->name;
        summary.fields = schema.fields();
        summary.files.append(name);
        blocks.putBack(std::string_view(head.text).substr(layout->rowsOffset), layout->rowsLine);
        blocks.setQuote(layout->punctuation.quote);

        const auto parse = [&](const TextBlock& block) {
            Tally tally(name);
            ChunkBuilder builder(schema, 0, tally);
            const LineCursor rest = readRecords({block.text, block.firstLine}, *layout, tally,
                                                [&](const Records& records) { builder.add(records); });
            if (!rest.atEnd())
                throw Error({name, rest.number}, Tr::tr("A header with other columns starts here."));
            return std::pair(std::move(builder).finish(name), tally);
        };
        std::deque<std::future<std::pair<Table, Tally>>> pending;
        while (!blocks.atEnd()) {
            TextBlock block = blocks.next();
            const std::size_t keep = block.full && !blocks.atEnd() && threads > 1 ? threads : 0;
            pending.push_back(std::async(std::launch::async, parse, std::move(block)));
            for (; pending.size() > keep; pending.pop_front()) {
                task.check();
                auto [chunk, tally] = pending.front().get();
                labeller.label(chunk, schema.labels, tally);
                tally.addTo(summary.findings);
                summary.rows += qint64(chunk.rowCount());
                if (chunk.rowCount() > 0)
                    consume(std::move(chunk));
            }
        }
    };
    for (const QString& path : source.paths) {
        Task part = task.part(1.0 / double(source.paths.size()));
        FileStream file(path, part);
        unpack(file, readLog);
    }
    if (summary.rows == 0)
        throw Error({source.paths.join(u", ")}, Tr::tr("There is a header, but no rows."));
    summary.classes = labeller.classes();
    return summary;
}

Import readTable(const Source& source, Task& task)
{
    Import import;
    import.summary = readChunks(source, task, [&](Table&& chunk) {
        if (import.table.columns.empty())
            import.table = std::move(chunk);
        else
            import.table.append(chunk);
    });
    return import;
}

} // namespace flowsieve
