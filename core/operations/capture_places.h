// Where the captures of a data set are now: those that it was read from, or those attached to a log.
#pragma once

#include "core/workspace/datasets.h"

namespace flowsieve {

/// The path of a capture that the summary knows by this name.
QString placeOf(const QString& capture, const ImportSummary& summary);

/// The file or folder itself, or the archive that it is a member of. Nothing if it is gone.
std::optional<QString> containerOf(const QString& place);

/// Whether an input of this name was read from a pipe, and so never was a file.
bool wasPiped(const QString& name);

/// As the workspace has it now. The next two change it there, and return it.
ImportSummary keptSummary(Workspace& workspace, DatasetId dataset);

/// Makes these the captures in which the packets of a log's rows are looked for.
ImportSummary attachCaptures(Workspace& workspace, DatasetId dataset, const QStringList& paths);

/// Notes that a capture is now at `path`, and the same for any others of the data set that moved with it.
ImportSummary relocateCapture(Workspace& workspace, DatasetId dataset, const QString& capture,
                              const QString& path);

} // namespace flowsieve
