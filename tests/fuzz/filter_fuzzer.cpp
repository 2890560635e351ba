// The input is a filter. It must be refused, or choose the same rows in memory as in a workspace.
#include "core/base/random.h"
#include "core/filter/completion.h"
#include "core/workspace/datasets.h"
#include "core/workspace/flow_view.h"
#include "tests/filter/flows.h"

#include <QTemporaryDir>

using namespace flowsieve;

namespace {

struct StoredFlows
{
    Table table = test::fiveFlows();
    std::vector<FilterField> fields = filterFields(table.fields());
    QTemporaryDir folder;
    Workspace workspace{folder.filePath("flows"), Workspace::CreateIfMissing};
    Task task;
    DatasetId dataset = addDataset(workspace, "flows", table, {}, task).id;
};

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static StoredFlows flows;
    const QString text = QString::fromUtf8(data, qsizetype(size));
    for (const qsizetype cursor : {text.size() / 2, text.size()})
        completeFilter(text, cursor, flows.fields);
    try {
        const Filter filter = Filter::parse(text);
        const std::vector<char> matches = filter.matches(flows.table);
        Rows rows = indices(matches.size());
        std::erase_if(rows, [&](Row row) { return matches[row] == 0; });
        if (rows != rowsOf(flows.workspace, {.dataset = flows.dataset, .filter = filter}))
            qFatal("The filter chooses other rows in SQL");
        return 0;
    } catch (const FilterError&) {
        return 0;
    }
}
