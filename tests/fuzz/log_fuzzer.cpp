// The input is a flow log of any dialect, perhaps packed.
#include "core/base/error.h"
#include "core/ingest/log_reader.h"
#include "tests/fuzz/input_file.h"

#include <algorithm>

using namespace flowsieve;

namespace {

bool isRectangular(const Table& table)
{
    const std::size_t rows = table.rowCount();
    return table.lines.size() == rows && table.classes.codes().size() == rows
           && std::ranges::all_of(table.columns, [&](const Column& column) {
                  return column.numbers.size() + column.text.codes().size() == rows;
              });
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const InputFile file(data, size);
    try {
        Task task;
        const Import import = readTable({.paths = {file.path()}, .threads = 1}, task);
        if (!isRectangular(import.table) || std::cmp_not_equal(import.summary.rows, import.table.rowCount()))
            qFatal("The columns and the summary disagree about the number of rows");
        for (const Column& column : import.table.columns)
            column.cell(import.table.rowCount() - 1);
        import.summary.notes();
        return 0;
    } catch (const Error&) {
        return 0;
    }
}
