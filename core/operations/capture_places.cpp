#include "core/operations/capture_places.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/ingest/byte_stream.h"

#include <QDir>

namespace flowsieve {

namespace {

DatasetInfo keptInfo(Workspace& workspace, DatasetId dataset)
{
    for (DatasetInfo& info : listDatasets(workspace)) {
        if (info.id == dataset)
            return std::move(info);
    }
    throw Error(Tr::tr("The data set is no longer in the workspace."));
}

} // namespace

QString placeOf(const QString& capture, const ImportSummary& summary)
{
    const QDir folder(summary.capture ? summary.capture->workingFolder : QString());
    return summary.movedCaptures.value(capture, folder.absoluteFilePath(capture));
}

std::optional<QString> containerOf(const QString& place)
{
    if (wasPiped(place)) // what has that name now is something else
        return std::nullopt;
    if (QFileInfo::exists(place))
        return place;
    for (QString path = place; path.contains(u'/');) {
        path.truncate(path.lastIndexOf(u'/'));
        if (QFileInfo(path).isFile())
            return path;
    }
    return std::nullopt;
}

bool wasPiped(const QString& name)
{
    return name == standardInputName || name == u"/dev/stdin" || name.startsWith(u"/dev/fd/");
}

ImportSummary keptSummary(Workspace& workspace, DatasetId dataset)
{
    return keptInfo(workspace, dataset).summary;
}

ImportSummary attachCaptures(Workspace& workspace, DatasetId dataset, const QStringList& paths)
{
    DatasetInfo info = keptInfo(workspace, dataset);
    info.summary.attachedCaptures = paths;
    info.summary.movedCaptures.clear();
    updateSummary(workspace, info);
    return info.summary;
}

ImportSummary relocateCapture(Workspace& workspace, DatasetId dataset, const QString& capture,
                              const QString& path)
{
    DatasetInfo info = keptInfo(workspace, dataset);
    ImportSummary& summary = info.summary;
    const QDir folder = QFileInfo(path).absoluteDir();
    for (const QString& name : summary.capture ? summary.files : summary.attachedCaptures) {
        const QString beside = folder.filePath(QFileInfo(name).fileName());
        if (!containerOf(placeOf(name, summary)) && QFileInfo::exists(beside))
            summary.movedCaptures[name] = beside;
    }
    summary.movedCaptures[capture] = QFileInfo(path).absoluteFilePath();
    updateSummary(workspace, info);
    return summary;
}

} // namespace flowsieve
