#include "core/operations/dataset.h"

#include "core/features/recent_activity.h"
#include "core/ingest/frame_labels.h"
#include "core/operations/checksums.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

#include <future>

namespace flowsieve {

namespace {

Dataset datasetFrom(const Source& source, const QDateTime& start, Import import)
{
    Dataset dataset = Dataset::of(std::move(import));
    dataset.readAt = start;
    dataset.inputs = inputsOf(source);
    if (!source.paths.contains(u"-")) {
        for (const QString& path : source.paths)
            dataset.summary.paths.append(QFileInfo(path).absoluteFilePath());
    }
    return dataset;
}

} // namespace

Dataset Dataset::read(const Source& source, Task& task)
{
    const Stopwatch stopwatch;
    const QDateTime start = QDateTime::currentDateTimeUtc();
    RecentActivity activity;
    Dataset dataset =
        datasetFrom(source, start, readTable(source, task, [&](Table& chunk) { activity.extend(chunk); }));
    dataset.readSeconds = stopwatch.seconds();
    return dataset;
}

Dataset Dataset::of(Import import)
{
    for (const Field& field : import.table.fields()) {
        if (field.role == Role::Context)
            import.summary.fields.push_back(field);
    }
    const QStringList& files = import.summary.files;
    QString name = QFileInfo(files.value(0)).fileName();
    if (files.size() > 1)
        name = Tr::tr("%1 and %2 more").arg(name, QString::number(files.size() - 1));
    return {name, std::move(import.summary), std::make_shared<const Table>(std::move(import.table))};
}

Dataset Dataset::sample(Task& task)
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    folder.mkpath("."); // If this fails, so does the file, which says why.
    const QString path = folder.filePath("simulated-office.pcap");
    Task simulating = task.part(0.4, Tr::tr("Simulating an office"));
    captureOffice({}, path, simulating);

    Task reading = task.part(0.6);
    Dataset dataset = read({{path}}, reading);
    dataset.name = Tr::tr("Simulated office");
    return dataset;
}

void Dataset::loadFrom(OptionalWorkspace& workspace, Task task)
{
    if (table)
        return;
    Task loading = task.part(1, Tr::tr("Loading the data"));
    table = std::make_shared<const Table>(loadTable(*workspace, id.value(), loading));
}

DatasetId Dataset::keepIn(OptionalWorkspace& workspace, Task task)
{
    if (!id) {
        Task storing = task.part(1, Tr::tr("Storing the data"));
        // Hashing takes a fraction of the time that storing does, and goes on beside it.
        auto checksums = std::async(std::launch::async, checksumsOf, summary.files, readAt, std::cref(task));
        DatasetInfo kept = addDataset(*workspace, name, *table, summary, storing);
        summary.checksums = checksums.get();
        if (kept.summary.checksums.empty()) {
            kept.summary.checksums = summary.checksums;
            updateSummary(*workspace, kept);
        }
        id = kept.id;
    }
    return *id;
}

GatheredRows::GatheredRows(Source source)
    : m_source(std::move(source))
{}

void GatheredRows::add(Table chunk)
{
    if (isEmpty())
        m_table = std::move(chunk);
    else
        m_table.append(chunk);
}

Dataset GatheredRows::finish(ImportSummary summary) &&
{
    return datasetFrom(m_source, m_start, {std::move(m_table), std::move(summary)});
}

QStringList inputsOf(const Source& source)
{
    QStringList inputs = source.paths + source.labelFiles;
    for (const QString& path : source.paths) {
        if (const std::optional<QString> labels = labelFileBeside(path))
            inputs.append(*labels);
    }
    return inputs;
}

QString dialectFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/dialects";
}

ImportSummary inspect(const Source& source, const Context& context, Task& task)
{
    OptionalWorkspace workspace(context, task);
    if (!workspace)
        return readChunks(source, task, [](const Table&) {});
    Task reading = task.part(0.2);
    Dataset dataset = Dataset::read(source, reading);
    dataset.keepIn(workspace, task.part(0.8));
    return dataset.summary;
}

} // namespace flowsieve
