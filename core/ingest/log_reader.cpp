#include "core/ingest/log_reader.h"

#include "core/base/random.h"
#include "core/ingest/class_draw.h"
#include "core/ingest/data_set_reader.h"
#include "core/ingest/input_limits.h"

#include <algorithm>

namespace flowsieve {

namespace {

std::vector<LabelValue> labelValuesOf(const TextCells& cells, const LabelRules& rules)
{
    std::vector<qint64> rowsOfLevel(cells.levels().size());
    for (const TextCells::Code code : cells.codes())
        ++rowsOfLevel[code];

    std::vector<LabelValue> values;
    QHash<QString, std::size_t> indexOfKey;
    for (std::size_t code = 0; code < rowsOfLevel.size() && values.size() < limits::classes; ++code) {
        const std::string_view level = cells.levels()[code];
        const std::size_t index = indexOfKey.value(labelKey(level), values.size());
        if (index == values.size()) {
            indexOfKey.insert(labelKey(level), index);
            values.push_back({toQString(level), rules.understand(level)});
        }
        values[index].rows += rowsOfLevel[code];
    }
    std::ranges::sort(values, {}, [](const LabelValue& value) { return std::pair(-value.rows, value.text); });
    return values;
}

} // namespace

ImportSummary readChunks(const Source& source, Task& task, const std::function<void(Table&&)>& consume)
{
    DataSetReader reader(source, task, consume);
    reader.read();
    return reader.summary();
}

Import readTable(const Source& source, Task& task, const std::function<void(Table&)>& extend)
{
    if (source.cut.isSet()) {
        ClassDraw draw(source.cut);
        ImportSummary summary = readChunks(source, task, [&](Table&& chunk) {
            extend(chunk);
            draw.add(chunk);
        });
        summary.requireRows(source.paths);
        Table table = std::move(draw).finish(summary);
        return {std::move(table), std::move(summary)};
    }
    Import import;
    import.summary = readChunks(source, task, [&](Table&& chunk) {
        extend(chunk);
        if (import.table.columns.empty())
            import.table = std::move(chunk);
        else
            import.table.append(chunk);
    });
    import.summary.requireRows(source.paths);
    return import;
}

Preview preview(const Source& source, Task& task, std::size_t rowsShown)
{
    struct SeenEnough : std::exception
    {};
    constexpr std::size_t rowsLookedAt = 100'000;
    constexpr double secondsLookedAtCaptures = 3;

    Preview result;
    TextCells labelCells;
    std::size_t rows = 0;
    const Stopwatch stopwatch;
    std::optional<DataSetReader> reader;
    const std::function<void(Table&&)> look = [&](Table&& chunk) {
        if (rows == 0)
            result.firstRows = Table::withFields(chunk.fields());
        result.firstRows.append(
            chunk.select(indices(std::min(rowsShown - result.firstRows.rowCount(), chunk.rowCount()))));
        if (const Column* labels = labelColumnOf(chunk))
            labelCells.append(labels->text);
        rows += chunk.rowCount();
        // A capture of a few long flows may be huge.
        if (rows > rowsLookedAt || (reader->readsCaptures() && stopwatch.seconds() > secondsLookedAtCaptures))
            throw SeenEnough();
    };
    reader.emplace(source, task, look);
    try {
        reader->read();
        result.complete = true;
    } catch (const SeenEnough&) {
        result.complete = false;
    }
    result.summary = reader->summary();
    result.labelValues = labelValuesOf(labelCells, reader->schema().labels);
    result.header = reader->schema().header;
    result.choices = reader->schema().choices;
    return result;
}

} // namespace flowsieve
